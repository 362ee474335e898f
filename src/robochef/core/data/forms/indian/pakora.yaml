family: fritters
aka: [pakoras, bhaji, onion bhaji, bhajji, pakoda]
courses: [appetizer, snack, side]
cuisines: [indian]
title: "{veg} Pakoras"
makes: "{16} pakoras"
salt: 0.8
slots:
  veg:
    pick: [onion, spinach, potato, cauliflower]
    accept: [cabbage, carrot, zucchini, sweet potato, kale, chard, fenugreek leaf, corn, pea, broccoli, bell pepper, leek, scallion, paneer, parsnip, mushroom]
    count: 1-2
    room: 3
    star: true
    amount: {any cooking_leaf, any hardy_leaf, scallion: 170 g, default: 350 g}
    cut: {any potato, any root, zucchini, paneer: coarsely grated, any onion, any cabbage: thinly sliced, any small_veg: "", default: finely chopped}
    size: 0.3
  chile: green_chile
  ginger: {as: indian_ginger, accept: [garlic, ginger-garlic paste], amount: 2 tsp}
  herb: cilantro
  besan: {pick: [chickpea flour], amount: 1 1/4 cup, star: true, quiet: true}
  crisp: {pick: [rice flour], accept: [cornstarch, semolina, cornmeal], optional: 0.7, amount: 2 tbsp}
  seeds: {as: indian_seeds, pick: [ajwain, cumin seed], accept: [nigella seed, fennel seed, coriander seed]}
  turmeric: turmeric
  red: indian_chile_powder
  spices: {as: indian_spices, accept: [cumin, garam masala, curry powder, asafoetida, baking powder], optional: 0.5, amount: 0.6 dose}
  water: [water, 1/3 cup]
  oil: {as: neutral_oil, accept: [], amount: 1/2 cup}
  chaat: {pick: [chaat masala], optional: 0.7, amount: 1/2 tsp}
  chutney: {pick: [green chutney, tamarind chutney], accept: [mango chutney, raita, yogurt, ketchup], optional: 1, amount: 1/2 cup}
steps:
  - {do: toss, add: [veg, chile, ginger, herb], with: salt, then: "Leave for 10 minutes to draw out some juice.", work: 10}
  - {do: mix, add: [besan, crisp, seeds, turmeric, red, spices],
     then: "Add up to {water}, a spoonful at a time, just until a thick batter clings to everything."}
  - {do: fry, in: skillet, from: bowl, level: medium-high, fat: oil, finish: false, minutes: 6-8, work: 7,
     say: "Heat {fat} in {vessel} over {level} heat until a drop of batter sizzles at once. In batches, drop in heaped tablespoons, flatten slightly and fry until deep golden and crisp, {time:half} a side. Drain on paper towels."}
  - {do: serve, add: chaat, how: hot, with: chutney}
