family: vegetables
aka: [roast vegetables, roasted veggies, roast potatoes, roasted potatoes, roasted]
courses: [side, appetizer]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, japanese, korean,
           thai, vietnamese]
title: "[{paste:seed:1}-|{sweet:seed:1}-|{spice:seed:1}-|{cuisine}-Style ]Roasted {veg:plural}[ with {bacon,raisins,brine,cheese,crunch,herb,fresh:plural}]"
sides: [side-sauce]
slots:
  veg:
    pick:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese: [broccoli, eggplant, green bean, sweet potato]
      italian, french, greek, spanish: [potato, zucchini, eggplant, fennel, red bell pepper]
      british: [parsnip, potato, carrot, brussels sprout]
      default: [cauliflower, carrot, sweet potato, broccoli, butternut squash, brussels sprout]
    accept: [_hard_vegetable, any firm_veg, any tender_veg, any mushroom, any tomato, fennel, leek, cabbage, radish]
    reject: [_odd_vegetable, snow pea, samphire, enoki, coleslaw mix, broccoli slaw]
    room: 4
    star: true
    amount: {any mushroom, asparagus, green bean, broccolini, okra, shishito pepper, radish: 570 g, default: 800 g}
    cut:
      fennel, cabbage: cut into wedges
      any mushroom: halved
      bell pepper: cut into wide strips
      carrot, parsnip: cut into batons
      leek: cut into 2-inch lengths
      zucchini: cut into thick rounds
      radish, any tomato: halved
      cherry tomato: ""
    size: {cherry tomato: 1, any tomato: 1.8}
  extra:
    accept: [onion, shallot, apple, pear, grape, cranberry, chestnut, artichoke heart, chickpea]
    optional: 0
    room: 2
    amount: {chickpea: 1 can, cranberry: 1 cup, default: 170 g}
    cut: {any onion, any orchard_fruit: cut into wedges}
  bacon: seed_bacon
  oil: {as: cuisine_oil, accept: [_cooking_fat], amount: 3 tbsp, prep: {any butter, any solid_fat: melted}}
  garlic: {as: garlic, amount: 1-2}
  ginger: {as: cuisine_ginger, pick: {by: cuisine, chinese, japanese, korean, indian: [ginger]}, amount: 2 tsp}
  sauce: {as: cuisine_sauce, amount: 0.8 dose}
  paste:
    as: cuisine_paste
    pick: {by: cuisine, korean: [gochujang], japanese: [miso], moroccan: [harissa]}
    accept: [harissa, gochujang, miso, chipotle in adobo, pesto]
    reject: [tomato paste]
  spice: cuisine_rub
  spice2: cuisine_spice2
  chile: second_chile
  herb: cuisine_herb
  sweet:
    as: cuisine_sweet
    pick: {by: cuisine, japanese: [mirin], korean, british, chinese: [honey], thai, vietnamese: [brown sugar], american: [maple syrup]}
    optional: {by: veg, potato: 0, default: 1}
    amount: {by: veg, any tomato: 2 tsp, default: 1-2 tbsp}
  salt: {as: salt, amount: {by: veg, any tomato: 1/2 tsp, default: {by: sauce, any salty_sauce: 1/4 tsp, default: {by: spice, cajun seasoning: 1/4 tsp, default: 3/4 tsp}}}}
  raisins: seed_dried_fruit
  acid: {as: cuisine_acid, optional: {by: cuisine, british: 0, default: 1}, amount: 1 tbsp}
  zest: seed_zest
  fresh: {as: cuisine_fresh, optional: {by: herb, none: 1, default: 0.4}}
  brine: cuisine_brine
  cheese:
    as: cuisine_cheese
    pick: {by: cuisine, italian, plain: [parmesan], greek: [feta], mexican: [cotija]}
    optional: {by: cuisine, plain: {by: sauce, none: 0.4}, default: 1}
  crunch: cuisine_crunch
  drizzle: cuisine_drizzle
steps:
  - {do: roast, later: [veg, extra, bacon], work: 2, until: {by: veg, any tomato: soft and wrinkled at the edges, default: browned at the edges and tender},
     before: "Toss {veg,extra:ref} with {oil,spice,spice2,herb,salt,pepper}.",
     say: "Spread {add} [{veg:!cherry tomato:=any tomato:if}cut side up|in one layer] on {vessel} and roast[[{veg:!any tomato:if}, turning once,] until {until}, {time}| for {time}].",
     next: "Add {add} and roast[ until {until}, {time:exact} more| for {time}]."}
  - {do: roast, add: [garlic, ginger, chile, paste, sauce, sweet], always: false, finish: false, minutes: 3,
     say: "[{veg:!any tomato:if}Add {add}, toss well|Spoon {add} over] and return to the oven until fragrant, {time}."}
  - {do: serve, before: "[Toss with {acid,zest,drizzle,brine,raisins}.]", add: [cheese, crunch, fresh]}
