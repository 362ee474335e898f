family: skillet
aka: [cuban picadillo, cuban mince]
courses: [main]
cuisines: [caribbean, mexican]
title: {by: cuisine, caribbean: "Cuban {protein} Picadillo", default: "{protein} Picadillo"}
sides: [side-bread, side-salad]
slots:
  protein: {pick: [ground beef, ground pork], accept: [any mince, canned lentil], reject: [beef patty], otherwise: [canned lentil], room: 2, star: true, amount: {canned lentil: 2 can, default: 500 g}}
  oil: {as: olive_oil, amount: 1 tbsp}
  onion: med_onion
  bell: {as: trinity_pepper, pick: {by: cuisine, mexican: [poblano], default: [green bell pepper]}}
  hard: {pick: [potato], accept: [sweet potato, carrot, chayote, zucchini, pea, corn], optional: {by: cuisine, mexican: 1, default: 0.3}, room: 3, amount: 250 g, cut: {pea, corn: "", default: cut into 1/2-inch dice}, size: 0.8}
  garlic: med_garlic
  chile: {as: mex_chile, optional: {by: cuisine, mexican: 1}}
  cumin: mex_cumin
  oregano: mex_oregano
  warm: {pick: {by: cuisine, caribbean: [allspice]}, accept: [cinnamon, ground clove], optional: 1, room: 2, each: true, amount: 1/4 tsp, quiet: true}
  spice: {as: pantry_spice, pick: {by: cuisine, caribbean: [sazon]}, optional: 1}
  paste: {as: med_paste, accept: [tomato paste, sofrito]}
  tomato: {as: med_tomato, pick: [tomato sauce], otherwise: [canned tomato], reject: [], amount: {tomato sauce: 227 g, default: 411 g}}
  stock: {pick: [water], accept: [any stock, white wine], amount: {by: hard, none: 1/2 cup, default: 1 cup}}
  bay: bay_leaf
  olives: {pick: [green olive], accept: [olive, caper], optional: {by: cuisine, caribbean: 1}, room: 2, amount: 1/3 cup, quiet: true}
  raisins: {pick: [raisin], accept: [currant], optional: {by: cuisine, caribbean: 1}, amount: 1/4 cup, quiet: true}
  beans: mex_beans
  plantain: {pick: [plantain], optional: {by: cuisine, caribbean: 0.7}, amount: 2, prep: "very ripe, peeled and thickly sliced"}
  plantain_oil: {as: neutral_oil, when: plantain, room: 0}
  lime: {as: fresh_lime, accept: [red wine vinegar, cider vinegar], amount: 1 tbsp}
  cilantro: mex_cilantro
steps:
  - part: rice
  - {do: layer_brown, add: protein, when: protein = any mince, how: "breaking {add:it} up", to: null}
  - {do: layer_sweat, add: [onion, bell, chile]}
  - {do: layer_bloom, add: [garlic, cumin, oregano, warm, spice, paste]}
  - {do: layer_simmer, add: {by: protein, any mince: [tomato, stock, bay, olives, raisins, beans, salt], default: [protein, tomato, stock, bay, olives, raisins, beans, salt]}, later: hard, minutes: 15,
     how: partly covered, until: "[{hard:ref} {hard:is} tender and ]the sauce clings"}
  - {do: sear, in: nonstick, fat: plantain_oil, add: plantain, level: medium, until: soft and caramelized, meanwhile: true}
  - {do: serve, in: main_pan, before: "[Discard {bay:ref}. ][Stir {lime} into the picadillo.]", add: cilantro, how: "with {grain,plantain:ref}"}
