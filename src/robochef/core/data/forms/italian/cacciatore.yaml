family: braise
aka: [chicken cacciatore, italian stew, sausage and peppers]
courses: [main]
cuisines: [italian]
title: {by: protein, veal shank: Osso Buco, any ribs: "Braised {protein:plural} with {tomato:plural}", any tough_cut: "Braised {protein} with {tomato:plural}[ and {herb}]", any sausage: "Braised {protein:plural} with {veg,tomato:plural}",
        default: "{protein} Cacciatore"}
sides: [side-pasta, side-salad]
slots:
  protein:
    pick: [bone-in chicken thigh, chicken leg, italian sausage, pork shoulder]
    accept: [_slow_meat, any ribs, chicken thigh, any sausage]
    reject: [octopus, conch, frog leg, chicken wing, pork belly]
    exact: true
    star: true
    amount: {any ribs, short rib, oxtail, beef shank, lamb shank, veal shank: 1400 g, any poultry_bone_in: 1100 g, any sausage: 600 g, default: 800 g}
    cut: {chicken thigh: "", any ribs: cut into pairs of ribs}
    size: {chicken thigh: 2}
  oil: {as: med_oil, amount: 2 tbsp}
  bacon: med_bacon
  onion: {as: med_onion, cut: sliced}
  base: {pick: [carrot, celery], accept: [fennel], optional: {by: protein, any tough_cut: 1}, count: 2, each: true, amount: 100 g, cut: finely chopped, quiet: true}
  veg: {as: med_veg, star: false, pick: [red bell pepper, cremini mushroom], accept: [bell pepper, any mushroom, eggplant, zucchini],
        optional: {by: protein, any tough_cut: 0, default: 1}, count: 1-2, amount: 340 g}
  hard: {accept: [potato, parsnip, any winter_squash, green bean, white bean, chickpea], reject: [_not_european_vegetable], optional: 0, room: 2,
         amount: {any canned_bean: 1 can, default: 450 g}, size: 1.6}
  garlic: med_garlic
  chile: {as: med_chile, optional: 0.4}
  paste: {as: med_paste, accept: [tomato paste, anchovy]}
  herb: {as: med_herb, pick: [rosemary, dried oregano, sage]}
  spice: med_spice
  seed_spice: {as: cuisine_spice, pick: null, optional: 0, reject: [_odd_spice, any spice_blend], amount: 0.7 dose}
  wine: {as: med_wine, pick: {by: protein, beef, lamb: [red wine], default: [white wine, red wine]}, accept: [marsala], amount: 3/4 cup}
  tomato: med_tomato
  stock: {as: med_stock, amount: {by: protein, any tough_cut, any ribs: 2 cup, default: {by: hard, none: 1/2 cup, default: 1 cup}}}
  bay: bay_leaf
  brine: {as: med_brine, pick: [kalamata olive, caper], optional: {by: protein, any tough_cut, any sausage: 0, default: 0.9}}
  vinegar: {accept: [balsamic vinegar, red wine vinegar, lemon juice], optional: 0, amount: 1 tbsp}
  zest: {as: seed_zest, pick: [lemon zest], accept: [orange zest], optional: {by: protein, any tough_cut: 1}}
  cheese: {as: grating_cheese, optional: 0}
  fresh: {as: med_fresh, pick: [parsley, basil]}
  bread: {as: crusty_bread, pick: [ciabatta], optional: {by: course, main: {by: side_pasta, none: 1}}}
  salt: braise_salt
steps:
  - {do: layer_brown, add: protein, minutes: 10, before: "Pat {add:ref} dry and season with {salt,pepper}."}
  - {do: layer_sweat, add: [bacon, onion, base, veg], minutes: 8, before: "[{protein:=any poultry_bone_in, any sausage:if}Spoon off most of the fat.]"}
  - {do: layer_bloom, add: [garlic, chile, paste, herb, spice, seed_spice]}
  - {do: layer_wine, add: wine, join: false}
  - {do: layer_simmer, add: [tomato, stock, bay, protein], later: hard, minutes: 25, how: partly covered, then: "[Discard {bay:ref}.]"}
  - {do: reduce, add: [brine, vinegar], minutes: 5, finish: false, how: uncovered, until: the sauce is thick, before: Skim off any fat.}
  - {do: serve, add: [zest, cheese, fresh], with: bread, join: true}
vessels: {main_pan: [a Dutch oven or heavy pot, the pot]}
