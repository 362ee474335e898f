family: yeast_bread
aka: [buns, mantou, hua juan, bao]
courses: [bread, breakfast]
cuisines: [chinese, vietnamese, thai]
serves: 8
makes: "{8} buns"
baking: true
title: {by: cuisine, chinese: "[{sweet,puree} |{savory:1} ]Hua Juan (Steamed Flower Rolls)", vietnamese: "Steamed [{sweet,puree} |{savory:1} ]Bánh Bao Rolls", thai: "Steamed [{sweet,puree} |{savory:1} ]Salapao Rolls"}
slots:
  sweet: {pick: {by: cuisine, thai, vietnamese: [coconut]}, accept: [_mix_in, sweet red bean paste, apple, pear, blueberry, black sesame seed, peanut butter, jam], reject: [trail mix, banana chip], optional: 1, room: 2, star: true, amount: {black sesame seed, candied ginger: 1/4 cup, apple, pear: 150 g, default: 1/2 cup}, cut: {apple, pear, any nut: finely chopped},
          prep: {apple, pear: "peeled, cored and finely diced"}}
  puree: {accept: [banana, pumpkin puree, sweet potato puree], optional: 0, star: true, amount: {banana: 1, default: 1/2 cup}, prep: {banana: well mashed}}
  savory: {pick: [scallion], accept: [chive, garlic chive, cilantro, ham, chinese sausage, cooked bacon, cheddar], when: not sweet, optional: {by: puree, none: 1, default: 0}, room: 2, each: true, star: true, amount: {scallion: 5, any soft_herb: 1/2 cup, default: 70 g}, cut: finely chopped}
  grain: {accept: [whole wheat flour, any oats, cornmeal, semolina, _nutty_flour, chickpea flour, wheat germ, wheat bran, oat bran], optional: 0, amount: 1/2 cup}
  flour: {as: dough_flour, pick: [flour], amount: {by: grain, none: 2 1/2 cup, default: 2 cup}}
  yeast: {as: instant_yeast, amount: {fresh yeast: 10 g, default: 1 1/2 tsp}}
  powder: [baking powder, 1 tsp]
  sugar: {as: dessert_sugar, accept: [honey, maple syrup], amount: {by: savory, none: 1/4 cup, default: 1 tbsp}}
  salt: {pick: [salt], amount: {by: savory, none: 1/4 tsp, default: 3/4 tsp}}
  eggs: {as: eggs, optional: 0, when: not puree, amount: 1}
  milk: {pick: {by: cuisine, thai, vietnamese: [coconut milk], default: [milk]}, otherwise: [water], accept: [any milk], amount: {by: puree, none: {by: eggs, none: {coconut milk: 1 cup, default: 14 tbsp}, default: {coconut milk: 3/4 cup, default: 2/3 cup}}, default: 1/2 cup}, prep: lukewarm, quiet: true}
  oil: {as: melted_butter, pick: {by: savory, none: [vegetable oil], default: [sesame oil]}, amount: 2 tbsp, prep: {any butter, coconut oil: melted, default: ""}}
  brown: {pick: [brown sugar], otherwise: [sugar], room: 0, when: "sweet = any nut, any coconut, apple, pear, blueberry, black sesame seed, peanut butter", amount: 3 tbsp}
  spice: {as: warm_spice, pick: {by: savory, scallion: [five-spice powder]}, amount: 0.5 dose}
steps:
  - {do: mix, add: [flour, grain, yeast, powder, sugar, salt], then: "Add {milk,eggs,puree} and stir to a firm dough."}
  - {do: knead, join: true}
  - {do: rise, minutes: 60}
  - {do: do, work: 12, say: "Knead out all the air and roll into a rectangle 1/4 inch thick. Brush with {oil}[ and cover evenly with {sweet,savory,brown,spice}]. Roll up and cut into {8} pieces, then press a chopstick across each so that the layers fan out."}
  - {do: rise, minutes: 20, until: puffy, before: "Set each on a square of parchment paper."}
  - {do: steam, from: bowl, finish: false, minutes: 12, work: 5, say: "Space them out in {vessel}, in two tiers or batches, and steam over medium heat for {time:exact}. Turn off the heat and wait 5 minutes before lifting the lid."}
