family: braise
aka: [red braised pork, hong shao rou, red-cooked, soy sauce chicken, soy braise]
courses: [main]
cuisines: [chinese]
title: "Red-Braised [{protein:=pork belly:if}Pork Belly|{protein:plural}][ with {veg:plural}]"
sides: [side-vegetable]
slots:
  protein:
    pick: [pork belly, beef chuck, bone-in chicken thigh, pork rib]
    otherwise: [tofu, eggplant]
    accept: [_slow_meat, any ribs, chicken thigh]
    reject: [_imitation, octopus, conch, frog leg]
    star: true
    amount: {any poultry_bone_in, any ribs, short rib, oxtail, lamb shank, veal shank: 1100 g, tofu, eggplant: 560 g, default: 750 g}
    cut: {any ribs: cut into single ribs, short rib: "", chicken thigh: halved, tofu, eggplant: cut into large chunks}
    size: {chicken thigh: 1.5}
  oil: {as: neutral_oil, amount: {by: protein, tofu, eggplant: 3 tbsp, default: 1 tbsp}}
  ginger: {as: ginger, amount: 25 g, cut: sliced}
  garlic: {as: garlic, optional: 0.6, cut: smashed}
  onion: wok_onion
  whole: {pick: [star anise, cinnamon stick], accept: [bay leaf, dried red chile, sichuan peppercorn, five-spice powder, clove, orange zest], optional: 1,
      count: 2, room: 3}
  paste: {pick: [doubanjiang], accept: [hoisin sauce, oyster sauce, chili garlic sauce, black bean sauce], optional: {by: protein, beef: 0.7}, amount: 1 tbsp}
  sweet: {as: cooks_sugar, pick: [rock sugar, brown sugar], amount: 2 tbsp}
  wine: {as: shaoxing, amount: 1/4 cup}
  soy: {as: soy_sauce, amount: 3 tbsp}
  dark: {pick: [dark soy sauce], optional: 1, amount: 1 tbsp, quiet: true}
  liquid: {pick: [water], accept: [any stock], amount: {by: protein, any tough_cut, any ribs, duck leg, turkey leg, rabbit: 2 1/2 cup, default: 1 1/4 cup}}
  veg:
    pick: {by: protein, beef, lamb: [daikon, carrot, potato], default: [shiitake, potato, daikon]}
    accept: [_hard_vegetable, any mushroom, any cabbage, green bean, bamboo shoot, dried shiitake, chestnut, fried tofu]
    reject: [_not_asian_vegetable, coleslaw mix, broccoli slaw]
    optional: 0.8
    room: 2
    amount: {dried shiitake: 1 dose, any mushroom, chestnut, bamboo shoot: 225 g, default: 400 g}
    cut: {any potato, any root, any winter_squash: cut into large chunks, any mushroom: halved, any cabbage: cut into large pieces}
    size: 1.5
  scallions: scallions
  finishing: {accept: [sesame oil, black vinegar, rice vinegar, cilantro, sesame seed], optional: 0, room: 2, amount: {cilantro: 1/4 cup, default: 2 tsp}}
steps:
  - {do: brown, in: dutch_oven, fat: oil, add: protein, minutes: 8-10, how: in batches,
     then: "[{protein:=pork belly, duck leg, short rib, bone-in chicken thigh:if}Spoon off most of the fat.]"}
  - {do: bloom, add: [sweet, ginger, garlic, onion, whole, paste], start: "Turn the heat to medium. ", minutes: 2, until: fragrant and glossy, join: true}
  - {do: braise, add: [wine, soy, dark, liquid], later: veg, minutes: 12}
  - {part: rice, meanwhile: true, before: "[{protein:=any tough_cut, any ribs:if}When about 20 minutes remain, start {grain:!any cooked_grain:ref}.]"}
  - {do: reduce, in: dutch_oven, finish: false, minutes: 5-8,
     say: "Uncover {vessel}, raise the heat and boil, turning everything gently, until the sauce is dark and syrupy, {time}.[ Pick out {whole:ref:=any infusion}.]"}
  - {do: serve, add: [scallions, finishing], with: grain}
