family: flatbread
aka: [paratha, thepla, parathas]
courses: [bread, breakfast]
cuisines: [indian]
makes: "{8} flatbreads"
baking: true
title: "[{sweet:if}Sweet {sweet} |{veg} |{cheese} |{seeds:1} ]Parathas"
slots:
  sweet: {accept: [banana, apple, pear, date, raisin, any coconut, almond, pistachio, cashew, walnut, pecan, pumpkin puree, sweet potato puree], optional: 0, room: 2, star: true, amount: {banana, apple, pear, any puree: 130 g, default: 1/2 cup},
          prep: {banana: well mashed, apple, pear: peeled and grated, any nut, date, raisin: very finely chopped}}
  cheese: {accept: [paneer, cheddar, mozzarella], exact: true, when: not sweet, optional: 0, star: true, amount: 100 g, cut: grated}
  veg: {pick: [spinach, carrot, fenugreek leaf], accept: [zucchini, cauliflower, cabbage, daikon, radish, beet, onion, scallion, kale, bottle gourd, mashed potato], when: not sweet, optional: {by: cheese, none: 0.8, default: 0}, room: 2, star: true, amount: {any cooking_leaf, any hardy_leaf, scallion: 60 g, default: 130 g},
        cut: {any cooking_leaf, any hardy_leaf, onion, scallion: very finely chopped, mashed potato: "", default: finely grated}, size: 0.2}
  grain: {accept: [chickpea flour, any oats, cornmeal, semolina, _nutty_flour, wheat germ, wheat bran], optional: 0, amount: 1/2 cup}
  flour: {pick: [whole wheat flour], accept: [flour], exact: true, star: true, quiet: true, amount: {by: grain, none: 2 cup, default: 1 1/2 cup}}
  sugar: {pick: [jaggery], accept: [sugar, honey], optional: {by: sweet, none: 0, default: 1}, amount: {by: sweet, none: 2 tsp, default: 3 tbsp}, prep: {jaggery: finely grated}}
  seeds: {pick: {by: sweet, none: [ajwain, cumin seed], default: [fennel seed]}, accept: [sesame seed, nigella seed, cumin seed, flaxseed], optional: 1, amount: 1 tsp}
  spice: {pick: {by: sweet, none: [turmeric, red chile powder], default: [cardamom]}, accept: [cinnamon, garam masala, cumin, ground coriander, ginger, green chile, garlic], count: 2, room: 3, each: true, optional: 1, amount: {ginger, green chile, garlic: 0.5 dose, default: 1/2 tsp}}
  herb: {pick: [cilantro], accept: [mint, dill], when: not sweet, optional: 1, amount: 1/4 cup}
  salt: {pick: [salt], amount: {by: sweet, none: 3/4 tsp, default: 1/4 tsp}}
  water: {pick: [water], accept: [any milk, any buttermilk, yogurt], amount: {by: sweet, banana, apple, pear, any puree: 1/3 cup, default: {by: veg, none, any cooking_leaf, any hardy_leaf, scallion: 2/3 cup, default: 1/2 cup}}, quiet: true}
  ghee: {as: melted_butter, pick: [ghee], amount: 1/4 cup, divided: true}
steps:
  - {do: mix, add: [flour, grain, sweet, veg, cheese, sugar, seeds, spice, herb, salt], then: "Work in {water} a splash at a time, stopping when you have a soft dough that is not sticky."}
  - {do: knead, join: true, minutes: 4, work: 15, until: smooth, then: "Cover and rest for 15 minutes."}
  - {do: do, work: 15, say: "Divide into {8} balls and roll each into a small round. Brush with {ghee}, fold into quarters and roll out again to a thin triangle."}
  - {do: fry, in: skillet, from: bowl, finish: false, minutes: 4, work: 20, say: "Heat {vessel} over medium-high heat. Cook one at a time for 1 minute a side, then brush with a little of {ghee} and cook, pressing and turning, until spotted brown, 1 to 2 minutes more. Keep them warm in a towel."}
