family: braise
aka: [kho, thit kho, ca kho, ga kho, caramel chicken, caramel pork, clay pot]
courses: [main]
cuisines: [vietnamese]
title: "Vietnamese Caramel [{protein:=pork belly:if}Pork Belly|{protein:plural}][ with {eggs,veg:plural}]"
slots:
  protein:
    pick: [pork belly, chicken thigh, catfish, salmon, pork shoulder]
    otherwise: [tofu]
    accept: [any poultry_cut, any poultry_bone_in, pork chop, pork tenderloin, any ribs, beef chuck, short rib, _fish_fillet, shrimp, tofu, tempeh, eggplant]
    reject: [_imitation, _not_bite_size, duck breast, tuna steak]
    star: true
    amount: {any poultry_bone_in, any ribs, short rib: 1000 g, any tofu, shrimp: 500 g, default: 680 g}
    cut: {any white_fish, any oily_fish: cut into thick portions, any ribs: cut into single ribs, short rib: ""}
    size: {any white_fish, any oily_fish: 2}
  fish: {as: fish_sauce, amount: 3 tbsp}
  shallot: {as: wok_onion, pick: [shallot], optional: 1}
  garlic: garlic
  ginger: {as: ginger, accept: [lemongrass, galangal], cut: {ginger: cut into matchsticks}, optional: {by: protein, pork belly, pork shoulder: 0, default: 1},
      amount: {ginger: 25 g, default: 1 dose}}
  oil: {as: neutral_oil, amount: 1 tbsp}
  sugar: {pick: [sugar], accept: [palm sugar], reject: [powdered sugar, vanilla sugar, cinnamon sugar], amount: 3 tbsp}
  liquid: {pick: [coconut water], otherwise: [water], accept: [chicken stock],
      amount: {by: protein, any tough_cut, any ribs: 2 1/2 cup, any poultry_bone_in: 1 1/4 cup, shrimp, chicken breast: 1/3 cup, default: 3/4 cup}}
  eggs: {pick: [egg], exact: true, when: "protein = any tough_cut, any ribs, any poultry_bone_in, tofu",
      optional: {by: protein, pork belly, pork shoulder: 0.7}, amount: 4}
  veg: {accept: [daikon, carrot, any mushroom, green bean, bok choy, cabbage, eggplant, pineapple, tomato, bamboo shoot, okra, turnip], optional: 0, room: 2,
      amount: 280 g}
  chile: {as: thai_chile, pick: [red chile]}
  scallions: scallions
  pickled: {optional: {by: veg, daikon, carrot: 0, default: 1}}
  herb: {as: cilantro, optional: 0.5}
  cucumber: {pick: [cucumber], accept: [lime], optional: 0, amount: 1, cut: {lime: cut into wedges}}
steps:
  - {do: toss, add: protein, with: [fish, shallot, garlic, ginger, pepper], then: "Let it stand for 10 minutes.", work: 10}
  - part: do-chua
  - {do: boil, in: small_saucepan, add: eggs, minutes: 9, to: plate, meanwhile: true,
     say: "Boil {add} in {vessel} of water for {time:exact}, cool in cold water and peel."}
  - {part: rice, when: "not protein = any tough_cut, any ribs"}
  - {do: bloom, in: dutch_oven, add: [oil, sugar], minutes: 3-5, say: "Heat {add} in {vessel} over medium heat, swirling, until melted and deep amber, {time}."}
  - {do: brown, from: bowl, minutes: {by: protein, shrimp, chicken breast, any white_fish, any oily_fish: 1, default: 3}, join: true,
     say: "Standing back, as it will spit, add {protein} with all the marinade and turn to coat for {time}."}
  - {do: simmer, add: [liquid, eggs], later: veg, minutes: {by: protein, shrimp: 2, chicken breast: 6, default: 10},
     how: {by: protein, any tough_cut, any ribs, any poultry_bone_in: partly covered, default: uncovered}}
  - {do: reduce, finish: false, minutes: {by: protein, any tough_cut, any ribs, any poultry_bone_in: 5-8, shrimp: 1, default: 2-3}, join: true,
     say: "Raise the heat and boil, basting, until the sauce is syrupy, {time}."}
  - {part: rice, when: "protein = any tough_cut, any ribs", meanwhile: true, before: "[When about 20 minutes remain, start {grain:!any cooked_grain:ref}.]"}
  - {do: serve, add: [chile, scallions, herb], with: [grain, cucumber, pickled]}
