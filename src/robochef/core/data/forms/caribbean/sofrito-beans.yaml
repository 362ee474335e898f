family: beans
aka: [habichuelas guisadas, cuban black beans, frijoles, frijoles charros, stew peas]
means: {cuban black beans: [black bean, caribbean], frijoles charros: [pinto bean, mexican]}
courses: [side, main]
cuisines: [caribbean, mexican]
title: {by: cuisine, mexican: "{cumin,garlic:if}Mexican Stewed {beans:plural:1}[ with {meat,hard:plural}]", default: "{cumin,garlic:if}Cuban Stewed {beans:plural:1}[ with {meat,hard:plural}]"}
slots:
  beans: {pick: {by: cuisine, mexican: [pinto bean], default: [black bean, kidney bean]}, accept: [any canned_bean, lentil, split pea], reject: [adzuki bean, urad dal], star: true, amount: {any lentil: 1 cup, default: 2 can}}
  meat: {pick: {by: cuisine, mexican: [bacon, mexican chorizo], default: [ham, bacon]}, accept: [any cured, any smoked_sausage, any mince, pork shoulder, beef chuck], reject: [beef patty, black pudding, chinese sausage], exact: true, optional: 0.6, star: true,
         amount: {any tough_cut: 340 g, any mince: 170 g, default: 115 g}, cut: {any mince: "", default: cut into 1/2-inch dice}, size: {any tough_cut: 0.6}}
  hard: {accept: [pumpkin, butternut squash, potato, sweet potato, carrot, plantain, corn, spinach, kale], optional: 0, room: 2, amount: {spinach, kale, corn: 140 g, default: 280 g}}
  oil: {as: olive_oil, accept: [_cooking_fat], amount: {by: meat, none, ham: 2 tbsp, default: 2 tsp}}
  salt: {as: salt, amount: {by: beans, any lentil: 1 tsp, default: 1/2 tsp}}
  onion: mex_onion
  bell: {as: trinity_pepper, pick: {by: cuisine, mexican: [jalapeno], default: [green bell pepper]}, accept: [bell pepper, poblano, any fresh_chile, celery], amount: {any fresh_chile: 1 dose, default: 150 g}}
  garlic: med_garlic
  cumin: mex_cumin
  oregano: mex_oregano
  spice: {as: pantry_spice, accept: [sazon, adobo seasoning, sofrito, ground coriander, paprika, smoked paprika, chili powder, allspice, turmeric, thyme, chipotle in adobo, tomato paste]}
  tomato: {as: med_tomato, pick: [plum tomato], reject: [], optional: {by: cuisine, mexican: 1, default: 0.3}, amount: 225 g}
  stock: {pick: [water], accept: [any stock, beer, coconut milk], amount: {by: beans, any lentil: 3 cup, default: {by: meat, any tough_cut: 2 1/2 cup, default: {by: hard, none: 1 cup, default: 1 3/4 cup}}}}
  bay: bay_leaf
  acid: {pick: {by: cuisine, mexican: [lime juice], default: [red wine vinegar]}, accept: [cider vinegar, lime juice], optional: 1, amount: 1 tbsp, quiet: true}
  cilantro: mex_cilantro
  grain: {optional: {by: course, main: 1}}
steps:
  - {part: rice, when: not meat = any tough_cut}
  - {do: layer_brown, add: meat, to: null, level: medium, minutes: 6, how: {any mince: "breaking {add:it} up", default: stirring now and then}, until: browned}
  - {do: layer_sweat, add: [onion, bell], minutes: 8, until: very soft, join: true, start: "[{hot:if}|Heat {fat} in {vessel} over medium heat. ]"}
  - {do: layer_bloom, add: [garlic, cumin, oregano, spice]}
  - {do: layer_simmer, add: {by: meat, any tough_cut: [tomato, stock, bay, salt], default: [beans, tomato, stock, bay, salt]}, later: {by: meat, any tough_cut: [hard, beans], default: [hard]}, minutes: 20, how: partly covered, until: everything is tender}
  - {part: rice, when: meat = any tough_cut, meanwhile: true, opening: "Toward the end of that time,"}
  - {do: reduce, in: main_pan, minutes: 3, finish: false, say: "[Discard {bay:ref}. ]Mash a ladleful of {beans:ref} and simmer until creamy, {time}.[ Stir in {acid}.]"}
  - {do: serve, add: cilantro, with: grain, join: true}
vessels: {main_pan: [a heavy saucepan, the saucepan]}
