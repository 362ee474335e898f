family: stew
aka: [yakhneh, bamia, fasolia, lebanese stew, middle eastern stew, bazella]
means: {bamia: [okra], fasolia: [white bean], bazella: [pea]}
courses: [main]
cuisines: [middle_eastern]
title: "{blend,spices:if}{onion,tomato,paste:if}{protein,beans,hard,veg,leaves,mushrooms:if}Lebanese [{protein:=beef:if}Beef and {veg,beans,hard,leaves,mushrooms:1}|{protein} and {veg,beans,hard,leaves,mushrooms:1}|{beans,hard,veg,leaves,mushrooms}] Stew"
salt: 0.48
slots:
  mushrooms: {accept: [any mushroom], reject: [enoki], optional: 0, star: true, amount: 400 g, cut: quartered}
  beans: {accept: [any canned_bean, any lentil], reject: [adzuki bean], optional: 0, room: 2, star: true, amount: {any lentil: 3/4 cup, default: 2 can}}
  hard: {accept: [_hard_vegetable], reject: [_not_european_vegetable], optional: 0, room: 2, star: true, amount: 400 g, cut: cut into 1-inch chunks}
  leaves: {accept: [_greens], reject: [_odd_vegetable, bok choy, water spinach], optional: 0, star: true, amount: 280 g}
  veg: {pick: [okra, green bean, eggplant, pea], accept: [_quick_vegetable, artichoke heart], reject: [_not_european_vegetable, any mushroom], room: 2, star: true,
      optional: {by: mushrooms, none: {by: beans, none: {by: hard, none: {by: leaves, none: 1}}}}, amount: {celery: 170 g, bell pepper, any small_veg, any mushroom, any stalk: 340 g, default: 450 g},
      cut: {okra: left whole, green bean: halved, zucchini, eggplant: cut into large chunks}, size: {okra, green bean, zucchini: 2}}
  protein:
    pick: [lamb shoulder, beef chuck, chicken thigh]
    otherwise: [chickpea]
    accept: [_slow_meat, any poultry_cut, any mince, merguez, _fish_fillet, shrimp, any cooked_meat, tofu]
    reject: [_not_bite_size, _imitation, chicken wing, pork belly, duck breast, tuna steak]
    optional: {by: beans, none: 1, default: 0.4}
    star: true
    amount: {short rib, oxtail, beef shank, lamb shank, veal shank: 1200 g, any poultry_bone_in: 900 g, chickpea: 1 can, any cooked_meat, tofu: 340 g, any mince, merguez: 450 g, default: 600 g}
    size: {chicken thigh: 1.5}
  oil: {as: med_oil, accept: [any oil, ghee, any butter], amount: 2 tbsp}
  onion: med_onion
  blend: {pick: [baharat], optional: 1, amount: 2 tsp, quiet: true}
  spices: {as: souk_spices, pick: [allspice, cinnamon], accept: [_souk_spice, ground fenugreek, dried mint, _cooking_herb, bay leaf, dried lime], reject: [lavender]}
  chile: {as: med_chile, accept: [any chile_powder, any fresh_chile, harissa], amount: 0.7 dose}
  paste: {as: med_paste, pick: [tomato paste], accept: [red pepper paste], optional: 1}
  tomato: {as: med_tomato, optional: 1}
  stock: {pick: [water], accept: [any stock], reject: [dashi, clam juice], amount: {by: beans, any lentil: 4 cup, default: {by: protein, any tough_cut: 3 cup, default: 1 1/2 cup}}}
  top_oil: {as: med_oil, room: 0, amount: 2 tbsp}
  garlic: {as: med_garlic, amount: {garlic: 5, default: 1 dose}}
  fresh: {pick: [cilantro], accept: [parsley, mint, dill], optional: 1, room: 2, amount: 1/2 cup}
  sour: {pick: [lemon juice, pomegranate molasses], accept: [lime juice, tamarind paste, sumac], optional: 1, amount: {sumac: 2 tsp, any citrus_juice: 2 tbsp, default: 1 tbsp}}
  top: {accept: [pine nut, sliced almond, walnut, pistachio, roasted gram, pomegranate], optional: 0, amount: 1/4 cup}
  yogurt: {accept: [yogurt, labneh], reject: [flavored yogurt], optional: 0, amount: 1 cup, quiet: true}
steps:
  - {part: rice, when: "not protein = any tough_cut, any poultry_bone_in"}
  - {do: layer_brown, add: protein, when: "protein = any tough_cut, any poultry_bone_in, any mince, merguez, chicken thigh", to: null, how: {any mince: breaking it up, default: turning now and then}}
  - {do: layer_sweat, add: onion}
  - {do: layer, add: mushrooms, finish: false, minutes: 8, join: true}
  - {do: layer_bloom, add: [blend, spices, chile, paste]}
  - {do: layer_simmer, add: [tomato, stock, salt, pepper], minutes: 20, how: partly covered,
     later: {by: protein, any tough_cut, any poultry_bone_in, any mince, merguez, chicken thigh: [beans, hard, veg, leaves], default: [beans, hard, veg, leaves, protein]},
     until: {by: protein, none, chickpea, tofu, any cooked_meat: everything is tender and the sauce is rich, chicken thigh, any mince, merguez: everything is tender and the sauce is rich, default: "[{done}|thick and rich]"}}
  - {part: rice, when: "protein = any tough_cut, any poultry_bone_in", meanwhile: true, before: "[When about 20 minutes remain, start {grain:!any cooked_grain:ref}.]"}
  - {do: bloom, in: small_skillet, fat: top_oil, add: [garlic, fresh], minutes: 1-2, verb: sizzle, until: fragrant but not browned}
  - {do: stir, in: main_pan, from: small_skillet, say: "[{garlic,fresh:if}Stir this|Stir {top_oil}] into the stew[ with {sour}].", join: true}
  - {do: serve, in: main_pan, add: top, with: [grain, yogurt]}
vessels: {main_pan: [a Dutch oven or heavy pot, the pot]}
