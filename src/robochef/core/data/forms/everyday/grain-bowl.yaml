family: bowl
aka: [bowl, buddha bowl, rice bowl, quinoa bowl]
courses: [main]
cuisines: [plain, american, greek, middle_eastern, moroccan, mexican, indian, japanese, korean, thai, vietnamese]
title: "[{cuisine}-Style ]{protein:1} and {grain} Bowls[ with {veg,raw:plural}]"
salt: 0.45
vessels: {sheet: [two rimmed baking sheets, the baking sheets]}
slots:
  grain:
    pick:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese, mexican, indian: [rice, brown rice]
      moroccan: [couscous]
      middle_eastern, greek: [bulgur]
      default: [quinoa, farro, brown rice]
    optional: null
    amount: {any cooked_grain: 3 cup, default: 1 cup}
  grain_water:
    amount:
      by: grain
      brown rice: 2 cup
      wild rice: 3 cup
      short-grain rice, jasmine rice, any couscous: 1 1/4 cup
      quinoa, bulgur: 1 3/4 cup
      any grain: 2 1/2 cup
      default: 1 1/2 cup
  protein:
    pick:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese: [tofu, salmon, chicken thigh]
      mexican: [chicken thigh, shrimp]
      default: [chickpea, chicken thigh, salmon]
    accept: [any poultry_cut, any oily_fish, shrimp, any tofu, any frying_cheese, any canned_bean, any smoked_sausage, pork tenderloin]
    reject: [_odd_seafood, duck breast, canned lentil, soy chorizo]
    exact: true
    otherwise: [chickpea]
    star: true
    amount: {any canned_bean: 2 can, chorizo: 225 g, default: 450 g}
    cut: {any oily_fish: cut into portions}
    size: {pork tenderloin: 0.55, any poultry_cut: 0.8}
  veg:
    pick:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese: [broccoli, shiitake, sweet potato]
      mexican: [sweet potato, red bell pepper]
      greek: [zucchini, red bell pepper, eggplant]
      moroccan: [carrot, zucchini, sweet potato]
      middle_eastern, indian: [cauliflower, carrot, eggplant]
      default: [sweet potato, cauliflower, broccoli, carrot, zucchini]
    accept: [_hard_vegetable, any firm_veg, any tender_veg, any mushroom, onion, fennel]
    reject: [_odd_vegetable, snow pea, samphire]
    optional: 1
    count: 2
    room: 3
    star: true
    each: true
    amount: {any potato, any winter_squash: 450 g, default: 340 g}
    size: {asparagus: 0.8, beet: 0.7}
    cut: {onion, fennel: cut into wedges, beet: cut into 1/2-inch dice}
  raw:
    pick:
      by: cuisine
      mexican: [avocado]
      greek, middle_eastern: [cucumber, cherry tomato]
      chinese, japanese, korean, thai, vietnamese, indian: [cucumber]
      default: [avocado, arugula, cucumber]
    accept: [any salad_leaf, any salad_veg, any tomato, avocado, any cabbage, mango, pomegranate, kimchi, pickled onion, cooked beet, apple]
    optional: 1
    count: 1-2
    room: 3
    each: true
    amount: {any salad_leaf: 85 g, avocado: 1, radish: 6, any pickle, pomegranate: 1/2 cup, default: 200 g}
  oil: {as: cuisine_oil, amount: 3 tbsp, divided: true}
  garlic: {as: garlic, amount: 1}
  ginger: {as: cuisine_ginger, pick: {by: cuisine, indian, japanese, korean, thai, vietnamese: [ginger]}, amount: 2 tsp}
  sauce: {as: cuisine_sauce, amount: 0.7 dose}
  marinade: {same: sauce, when: ["sauce = soy sauce", "protein = any tofu, any poultry_cut, any oily_fish"], room: 0, amount: 1 tbsp}
  paste:
    as: cuisine_paste
    accept: [harissa, gochujang, miso, chipotle in adobo]
    pick: {by: cuisine, korean: [gochujang], japanese: [miso], mexican: [chipotle in adobo], moroccan: [harissa]}
    optional: 1
  spice:
    as: cuisine_rub
    pick:
      by: cuisine
      plain, american: [smoked paprika, cumin]
      indian: [garam masala]
      mexican: [chili powder]
      moroccan: [ras el hanout]
      middle_eastern: [shawarma spice]
  spice2: cuisine_spice2
  chile: {as: cuisine_chile, optional: 0}
  herb: {as: cuisine_herb, optional: {by: cuisine, greek: 1}}
  sweet: cuisine_sweet
  creamy:
    pick:
      by: cuisine
      thai, vietnamese: [peanut butter]
      japanese, korean: [mayonnaise]
      mexican: [sour cream]
      greek, indian: [yogurt]
      middle_eastern: [tahini]
      default: [tahini, yogurt]
    accept: [any nut_butter, _dollop, any mayonnaise, hummus, pesto]
    reject: [flavored yogurt]
    amount: {any yogurt, any sour_cream, hummus: 1/2 cup, default: 1/4 cup}
  acid: {as: cuisine_acid, amount: 2 tbsp}
  zest: seed_zest
  fresh: cuisine_fresh
  brine: cuisine_brine
  cheese: {as: cuisine_cheese, pick: {by: cuisine, greek: [feta], mexican: [cotija]}}
  crunch: {as: cuisine_crunch, optional: 1, pick: {by: cuisine, korean, japanese: [sesame seed], thai, vietnamese: [peanut], moroccan: [sliced almond], middle_eastern: [pistachio], indian: [cashew],
                                                   plain, american, mexican: [pumpkin seed]}}
  drizzle: cuisine_drizzle
  salt: {as: salt, amount: {by: protein, any smoked_sausage, any frying_cheese, shrimp: 1/4 tsp, default: {by: sauce, soy sauce, fish sauce: 1/2 tsp, default: 3/4 tsp}}}
  dressing_salt: {pick: [salt], room: 0, optional: {by: sauce, any salty_sauce: 0, default: 1}, amount: 1/4 tsp}
steps:
  - part: rice
  - {do: roast, later: [veg, protein], minutes: 10, work: 2, until: "[{protein:=any tofu, any frying_cheese, any smoked_sausage:if}everything is browned at the edges and tender|{done}|browned at the edges]",
     before: "Toss {veg,protein:ref} with {oil,spice,spice2,herb,salt,pepper}[{veg:if}, keeping {protein:ref} separate].[ Turn {protein:ref} in {marinade}.]",
     say: "Spread {add} on {vessel} and roast[ until {until}, {time}| for {time}].",
     next: "Add {add} and roast[ until {until}, {time:exact} more| for {time}].", when: not protein = any canned_bean}
  - {do: roast, add: protein, later: veg, minutes: 20, with: [oil, spice, spice2, herb, salt, pepper], until: "[{veg:ref} {veg:is} tender and ]everything is browned at the edges",
     when: protein = chickpea}
  - {do: roast, later: veg, minutes: 20, with: [oil, spice, spice2, herb, salt, pepper], until: tender and browned at the edges, when: [protein = any canned_bean, not protein = chickpea],
     then: "Toss in {protein} and return to the oven until hot, about 5 minutes."}
  - {do: whisk, add: [creamy, acid, zest, garlic, ginger, chile, paste, sauce, sweet, drizzle, dressing_salt], meanwhile: true,
     then: "Thin with water, a spoonful at a time, until it pours."}
  - {do: serve, in: table,
     before: "[Toss {raw:=any cabbage:ref} with a spoonful of the dressing.]",
     say: "Divide {grain:ref} among bowls and top with {protein,veg:ref}[, then {raw,brine}]. Spoon on the dressing[ and finish with {cheese,crunch,fresh}]."}
