family: fried_rice
aka: [egg fried rice, chicken fried rice, special fried rice]
means: {fried rice: [chinese]}
courses: [main, side]
cuisines: [chinese]
title: "[{protein:=beef:if}Beef|{protein}[ and {veg:seed:1}]|{veg:seed}|{eggs}|Vegetable] Fried Rice"
slots:
  rice:
    pick: [jasmine rice]
    accept: [any rice, cooked rice, cooked brown rice]
    reject: [arborio rice, paella rice, sticky rice, instant rice]
    star: true
    amount: {any cooked_grain: 4 1/2 cup, default: 1 1/2 cup}
    prep: {any cooked_grain: cold}
  rice_water: {pick: [water], room: 0, when: not rice = any cooked_grain,
      amount: {by: rice, jasmine rice, short-grain rice, basmati rice: 2 cup, brown rice, black rice, red rice, parboiled rice: 2 3/4 cup, default: 2 1/4 cup}}
  protein:
    as: wok_protein
    pick: [shrimp, chicken thigh, chinese sausage, ham, barbecued pork]
    accept: [_quick_meat, any shellfish, any tofu, any mince, any cooked_meat, any cooked_shellfish, bacon, smoked sausage, luncheon meat, salmon, tuna,
        hot dog]
    reject: [_imitation, _not_bite_size, snail, salami]
    optional: {by: course, main: 0.6}
    amount: {any cured, any smoked_sausage, any deli: 170 g, any canned_fish: 2 can, any cooked_meat, any cooked_shellfish: 225 g, default: 340 g}
    cut: {any poultry_cut, any chop, any steak, any deli, any cooked_meat, any tofu, any smoked_sausage: cut into 1/2-inch dice}
  oil: {as: neutral_oil, accept: [any oil, lard, any butter], amount: 3 tbsp, divided: true}
  eggs: {pick: [egg], exact: true, optional: 1, amount: 3, prep: beaten, quiet: true}
  onion: {as: wok_onion, cut: finely chopped}
  veg:
    as: wok_veg
    pick: [pea, carrot, corn]
    optional: 1
    count: 2
    star: false
    amount: 280 g
    cut: {carrot, bell pepper, zucchini, celery, yellow squash, eggplant: finely diced, green bean, asparagus, long bean, snow pea,
        sugar snap pea: thinly sliced, broccoli, cauliflower: cut into tiny florets}
    size: {any firm_veg, carrot, bell pepper: 0.75}
  kimchi: null
  garlic: garlic
  ginger: {as: ginger, optional: 0.7, amount: 2 tsp}
  chile: seed_heat
  spice: {pick: [white pepper], accept: [black pepper, five-spice powder, curry powder, garlic powder], optional: 1,
      amount: {any pepper: 1/4 tsp, default: 0.6 dose}}
  soy: {as: soy_sauce, otherwise: [salt], amount: {salt: 1 tsp, default: 2 tbsp}}
  savory: {pick: [oyster sauce], accept: [hoisin sauce, xo sauce, sweet soy sauce, dark soy sauce, fish sauce, teriyaki sauce], optional: 1, amount: 1 tbsp}
  sweet: {as: cooks_sugar, optional: 0, amount: 1 tsp}
  fruit: {accept: [pineapple], reject: [crushed pineapple], optional: 0, amount: 1 cup, cut: diced}
  sesame: sesame_oil
  scallions: {as: scallions, amount: 4}
  topping: {accept: [cashew, peanut, sesame seed, cilantro, basil, thai basil, nori, chive], optional: 0, room: 2}
  lime: {accept: [lime], optional: 0, amount: 1, prep: cut into wedges}
steps:
  - {do: absorb, add: rice, with: rice_water, when: rice_water, work: 20, to: sheet,
     then: "Spread it on a tray and refrigerate, uncovered, until cold and dry, at least 20 minutes."}
  - {do: fry, in: wok, level: high, fat: oil, add: eggs, finish: false, minutes: 1, verb: scramble, how: null, until: just set, to: plate}
  - {do: wok_sear, fat: oil, add: protein, join: true}
  - {do: wok_toss, fat: oil, later: [onion, veg, kimchi]}
  - {do: bloom, add: [garlic, ginger, chile], minutes: 0.5, join: true}
  - {do: stir_fry, in: wok, add: rice, start: "[{hot:if}|Heat {oil} in {vessel} over high heat. ]", finish: false, minutes: 4-5,
     how: breaking up the clumps and pressing it against the pan, until: steaming hot and lightly toasted}
  - {do: stir_fry, add: [soy, savory, sweet, spice, fruit], finish: false, minutes: 1,
     say: "Add {add}[, return {protein,eggs} to the pan] and toss until well mixed, {time}."}
  - {do: serve, before: "[Off the heat, toss in {scallions,sesame}.]", add: topping, with: lime, how: at once}
