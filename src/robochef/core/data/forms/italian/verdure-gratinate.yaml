family: vegetables
aka: [vegetables gratinati, italian baked vegetables]
courses: [side]
cuisines: [italian]
title: "{crumbs:if}{garlic:if}Italian Baked {veg:plural} with [{cheese:1} |Garlic ]Crumbs"
slots:
  veg: {pick: [cauliflower, fennel, zucchini], accept: [_cooked_vegetable, any tomato, leek, endive, radicchio], reject: [_not_european_vegetable, any small_veg, okra, celery, enoki, snow pea, sugar snap pea], room: 3, star: true, amount: 750 g,
        cut: {fennel, any cabbage, radicchio, tomato: cut into wedges, cherry tomato, plum tomato, endive, any mushroom: halved, leek: cut into thick rounds}}
  onion: {accept: [onion, shallot], reject: [pearl onion], optional: 0, amount: 150 g, cut: cut into wedges}
  bacon: {as: med_bacon, amount: 85 g}
  oil: {as: med_oil, amount: 2 tbsp}
  herb: {as: med_herb, pick: {by: veg, any potato, any root, any winter_squash: [rosemary, sage], default: [dried oregano]}, amount: 0.8 dose}
  spice: med_spice
  crumbs: {pick: [fresh breadcrumb, panko], accept: [any crumb], amount: 2/3 cup, quiet: true}
  crumb_oil: {as: med_oil, amount: 2 tbsp, room: 0}
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  cheese: {as: grating_cheese, accept: [_cheese], amount: {any hard_cheese: 40 g, default: 70 g}}
  extra: {accept: [olive, caper, anchovy, sun-dried tomato, pine nut, walnut, hazelnut, sliced almond, chestnut], optional: 0, room: 2, each: true, amount: 0.7 dose, prep: {pine nut, sliced almond, caper: "", default: chopped}}
  zest: {as: seed_zest, pick: [lemon zest], optional: 0.6, amount: 1 tsp, quiet: true}
  chile: {as: med_chile, amount: 0.5 dose}
  fresh: {as: med_fresh, amount: 3 tbsp}
  lemon: {as: med_lemon, accept: [balsamic vinegar, red wine vinegar], optional: 0, amount: 1 tbsp}
steps:
  - {do: roast, later: [veg, onion, bacon], with: [oil, herb, spice, salt, pepper], pace: 0.8, until: nearly tender and starting to brown}
  - {do: mix, in: small_bowl, add: [crumbs, crumb_oil, garlic, cheese, extra, zest, chile], meanwhile: true, say: "Meanwhile, rub {add} together in {vessel}."}
  - {do: bake, in: sheet, from: small_bowl, oven: 425, minutes: 7-8, before: "Push {veg:ref} close together and scatter with the mixture.", until: crisp and golden on top and tender beneath}
  - {do: serve, before: "[Sprinkle with {lemon}.]", add: fresh, join: true}
