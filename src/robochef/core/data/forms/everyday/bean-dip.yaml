family: dip
aka: [white bean dip, black bean dip, bean spread]
courses: [appetizer]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, japanese]
title: "[{cuisine}-Style |{spice:seed:1} ][{body:1} and {beans:1}|{beans:1}[ and {herb,fresh:1}]] Dip"
serves: 6
salt: 0.85
slots:
  beans:
    pick:
      by: cuisine
      mexican, caribbean: [black bean]
      cajun, american: [black-eyed pea, pinto bean]
      middle_eastern, moroccan, indian, spanish: [chickpea]
      japanese: [edamame]
      british: [pea, butter bean]
      default: [cannellini bean]
    accept: [any canned_bean, edamame, pea, fava bean]
    room: 2
    star: true
    amount: {any canned_bean: 1 can, default: 2 cup}
  body:
    pick: [roasted red pepper, sun-dried tomato, artichoke heart]
    accept: [cooked beet, avocado, olive, roasted garlic, salsa, pesto, walnut, feta, goat cheese, parmesan, spinach]
    reject: [frozen spinach]
    optional: {by: cuisine, spanish: 1, plain, italian, greek: 0.4}
    room: 2
    star: true
    amount: 0.8 dose
  rich:
    pick: {by: cuisine, middle_eastern, moroccan, japanese: [tahini], greek, indian: [greek yogurt], mexican, american: [sour cream]}
    accept: [_dollop, cream cheese, mayonnaise]
    reject: [flavored yogurt]
    optional: 1
    amount: 1/4 cup
  oil: {as: olive_oil, pick: {by: cuisine, japanese: [vegetable oil], default: [olive oil]}, amount: 1/4 cup, divided: true}
  garlic: {as: garlic, amount: 1}
  ginger: {as: cuisine_ginger, accept: [ginger], reject: [lemongrass], amount: 1 tsp}
  sauce: {as: cuisine_sauce, amount: 0.4 dose, each: true}
  paste: {as: cuisine_paste, amount: 0.4 dose}
  spice: {as: cuisine_rub, amount: 0.5 dose, each: true}
  spice2: {as: cuisine_spice2, pick: {by: cuisine, indian, mexican, moroccan, middle_eastern: [cumin]}, amount: 0.5 dose}
  chile: {as: cuisine_chile, amount: 0.5 dose}
  herb: {as: cuisine_herb, amount: 0.4 dose}
  acid: {as: cuisine_acid, amount: {any vinegar: 1 tbsp, default: 2 tbsp}}
  zest: seed_zest
  water: {pick: [water], amount: 2 tbsp, room: 0}
  onion: {accept: [red onion, shallot, tomato], optional: 0, room: 2, amount: 60 g, cut: finely diced}
  fresh: {as: cuisine_fresh, amount: 0.6 dose}
  crunch: {as: cuisine_crunch, amount: {sesame seed: 2 tsp, default: 2 tbsp}}
  dipper:
    pick:
      by: cuisine
      mexican, american: [tortilla chip]
      greek, middle_eastern, moroccan: [pita]
      indian: [naan]
      japanese: [rice cracker]
      caribbean: [plantain chip]
      default: [baguette, carrot]
    accept: [cracker, pita chip, celery, cucumber, bell pepper]
    optional: 1
    amount: {any flatbread: 4, any cracker: 170 g, default: 300 g}
    cut: {carrot, celery, bell pepper, cucumber: cut into sticks, any flatbread: cut into wedges, baguette: sliced}
    quiet: true
  pepper: {as: pepper, amount: 1/4 tsp}
steps:
  - {do: boil, in: saucepan, add: beans, when: beans = any small_veg, until: tender, then: "Drain and cool under cold water."}
  - {do: blend, in: processor, add: [beans, body, rich, acid, zest, garlic, ginger, chile, paste, spice, spice2, herb, sauce, salt, pepper],
     say: "Process {add} in {vessel} to a coarse paste."}
  - {do: blend, in: processor, add: [oil, water], minutes: 2, say: "With the motor running, pour in {add} and blend until very smooth, {time}. Taste for salt."}
  - {do: serve, say: "Spread in a shallow bowl and drizzle with {oil}.[ Top with {onion,crunch,fresh}.][ Serve with {dipper}.]"}
