family: pancakes
aka: [chilla, besan chilla, pudla]
courses: [breakfast, snack, appetizer]
cuisines: [indian]
title: "{veg} Cheela"
makes: "{8} pancakes"
salt: 0.7
slots:
  veg:
    pick: [spinach, carrot, zucchini]
    accept: [_greens, any cabbage, any mushroom, bell pepper, cauliflower, broccoli, asparagus, pea, corn, potato, sweet potato, parsnip, beet, daikon, radish, butternut squash,
        bottle gourd, leek, arugula]
    reject: [_odd_vegetable, collard greens, cauliflower rice]
    room: 2
    star: true
    amount: {any cooking_leaf, any hardy_leaf, any salad_leaf: 85 g, default: 170 g}
    cut: {any potato, any root, any winter_squash, zucchini, radish, bottle gourd, cauliflower: finely grated, any small_veg: "", default: finely chopped}
    size: 0.2
  besan: {pick: [chickpea flour], star: true, quiet: true, amount: 2 cup}
  turmeric: turmeric
  seeds: {as: indian_seeds, pick: [cumin seed, ajwain], accept: [fennel seed, nigella seed]}
  spices: {as: indian_spices, pick: [garam masala], amount: 0.5 dose}
  water: [water, 1 1/2 cup]
  onion: {pick: [red onion], accept: [onion, shallot, scallion], optional: 1, amount: 70 g, cut: finely chopped, quiet: true}
  tomato: {accept: [any tomato], optional: 0, amount: 120 g, cut: finely chopped}
  chile: green_chile
  ginger: {as: indian_ginger, accept: [garlic], amount: 2 tsp}
  herb: {as: cilantro, accept: [mint, dill, parsley, chive, basil]}
  oil: indian_oil
  filling: {pick: [paneer], accept: [cheddar, mozzarella, feta, cooked chicken, avocado], exact: true, optional: 0.4, star: true, amount: 140 g,
      prep: {paneer, feta: crumbled}}
  chutney: {pick: [green chutney, yogurt], accept: [mango chutney, tamarind chutney, raita], reject: [flavored yogurt], optional: 1, count: 2, each: true,
      amount: {yogurt: 3/4 cup, default: 1/3 cup}}
steps:
  - {do: whisk, in: bowl, add: [besan, turmeric, seeds, spices, salt, water], until: smooth, work: 10,
     then: "Stir in {veg,onion,tomato,chile,ginger,herb} and rest for 10 minutes. The batter should pour easily; thin it a little if not."}
  - {do: fry, in: nonstick, from: bowl, finish: false, minutes: 5, work: 20,
     say: "Heat a little of {oil} in {vessel} over medium heat. Ladle in 1/2 cup of batter, spread it to 7 inches and cook until set and browned, 2 to 3 minutes a side. Repeat with the rest."}
  - {do: serve, before: "[Scatter {filling} over each and fold in half.]", how: hot, with: chutney}
