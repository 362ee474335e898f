family: vegetables
aka: [roast vegetables, roasted veggies, roast potatoes, roasted potatoes, roasted]
courses: [side, appetizer]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, japanese, korean,
           thai, vietnamese]
title: "[{paste:seed:1}-|{sweet:seed:1}-|{spice:seed:1}-|{cuisine}-Style ][{fries:if}{veg:1} Oven Fries|Roasted {veg:plural}][ with {extra,bacon,raisins,brine,cheese,crunch,herb,fresh:plural}|{nutty:if} with [{garlic:=garlic} and ]Brown Butter]"
vessels: {sheet: ["a large rimmed baking sheet (or two, if it is crowded)", the baking sheet]}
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
    amount: {any mushroom, asparagus, green bean, broccolini, okra, shishito pepper, sugar snap pea, radish: 570 g, default: 800 g}
    cut:
      fennel, cabbage: cut into wedges
      any mushroom: halved
      bell pepper: cut into wide strips
      carrot, parsnip: cut into batons
      celery root, sweet potato, rutabaga, kohlrabi: {by: fries, none: cut into 3/4-inch pieces, default: cut into 1/2-inch batons}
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
  zest: {as: seed_zest, pick: {by: acid, lemon juice: [lemon zest]}, optional: {by: cuisine, plain, american: 1}}
  nutty: {pick: [butter], exact: true, room: 0, optional: 1, when: [not acid, not sauce, not paste, not bacon], amount: 2 tbsp}
  fresh: {as: cuisine_fresh, optional: {by: herb, none: 1, default: 0.4}}
  brine: cuisine_brine
  cheese:
    as: cuisine_cheese
    pick: {by: cuisine, italian, plain: [parmesan], greek: [feta], mexican: [cotija]}
    optional: {by: cuisine, plain: {by: sauce, none: {by: spice, any spice_blend, any sweet_spice: 0, default: 0.8}}, default: 1}
  crunch: cuisine_crunch
  drizzle: cuisine_drizzle
  scoop:
    pick: {by: cuisine, chinese, japanese, korean, thai, vietnamese: [butter lettuce], greek, middle_eastern, moroccan: [pita], indian: [naan], mexican: [corn tortilla], default: [baguette]}
    when: course = appetizer
    room: 0
    optional: {by: veg, potato: 0, default: 1}
    quiet: true
    amount: {butter lettuce: 1, baguette: 225 g, corn tortilla: 8, default: 4}
    prep: {butter lettuce: leaves separated, baguette: sliced and toasted, default: warmed}
  smear: {pick: {by: scoop, baguette: {by: spice, any spice_blend: [greek yogurt], default: [ricotta]}, pita: [hummus], naan: [greek yogurt], corn tortilla: [guacamole]}, when: scoop, room: 0, exact: true,
          optional: 1, amount: 3/4 cup}
  dip: {pick: {by: cuisine, italian, french, spanish: [aioli], default: [sour cream]}, when: [course = appetizer, not scoop], room: 0, optional: 1, quiet: true, amount: 1/2 cup}
  fries: {pick: [flour], exact: true, room: 0, optional: 1, when: [course = appetizer, not scoop, "veg = celery root, sweet potato, rutabaga, kohlrabi, parsnip"], amount: 1 tbsp}
steps:
  - {do: roast, later: [veg, extra, bacon], work: 2, until: {by: veg, any tomato: soft and wrinkled at the edges, default: browned at the edges and tender},
     before: "Toss {veg,extra:ref} with [{fries}, then with ]{oil,spice,spice2,herb,salt,pepper}.",
     say: "Spread {add} [{veg:!cherry tomato:=any tomato:if}cut side up|in one layer] on {vessel} and roast[[{veg:!any tomato:if}, turning once,] until {until}, {time}| for {time}].",
     next: "Add {add} and roast[ until {until}, {time:exact} more| for {time}]."}
  - {do: roast, add: [garlic, ginger, chile, paste, sauce, sweet], always: false, finish: false, minutes: 3,
     say: "[{veg:!any tomato:if}Add {add}, toss well|Spoon {add} over] and return to the oven until fragrant, {time}."}
  - {do: serve, add: [cheese, crunch, fresh], how: "[with {scoop} spread with {smear}, to pile it on|with {scoop} to pile it on|with toothpicks, and {dip} for dipping]{scoop,dip:if}",
     before: "[Cook {nutty} in a small pan until the foam is flecked with brown, about 3 minutes, and pour it over. ][Toss with {acid,zest,drizzle,brine,raisins}.]"}
