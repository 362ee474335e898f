family: roast
aka: [chermoula fish, fish tagine, moroccan fish, chermoula chicken]
courses: [main]
cuisines: [moroccan]
title: "Chermoula-Baked {protein} with {veg,potato:plural}"
pan: [dish, 9-by-13-inch]
sides: [rice, side-bread]
slots:
  protein:
    pick: [cod, sea bass, salmon, chicken thigh]
    otherwise: [chickpea]
    accept: [_quick_seafood, any poultry_cut, pork chop, lamb chop, merguez, tofu]
    reject: [_odd_seafood, smoked haddock, squid, duck breast, tuna steak]
    exact: true
    star: true
    amount: {chickpea: 2 can, tofu: 450 g, default: 640 g}
    cut: {tofu: cut into slabs, default: ""}
    size: {merguez: 0.75, default: 1.2}
  fresh: {pick: [cilantro, parsley], accept: [mint], count: 2, each: true, amount: 20 g, cut: finely chopped, quiet: true}
  garlic: med_garlic
  spices: {as: souk_spices, pick: [cumin, paprika], amount: {cumin, paprika: 2 tsp, default: 0.8 dose}}
  chile: {as: med_chile, pick: [harissa], optional: 1, amount: 0.5 dose}
  lemon: {as: med_lemon, amount: 3 tbsp, quiet: true}
  oil: {as: med_oil, amount: {by: protein, merguez, lamb chop: 3 tbsp, default: 1/3 cup}}
  potato: {pick: [yukon gold potato], accept: [_hard_vegetable], reject: [_not_european_vegetable], optional: 1, room: 2, amount: 600 g,
           cut: cut into 1/4-inch slices, size: 0.8}
  veg: {pick: [red bell pepper, tomato], accept: [any tender_veg, any tomato, fennel, onion, cauliflower, green bean],
        reject: [_not_european_vegetable, asparagus, snow pea, sugar snap pea], count: 2, room: 3, star: true, amount: 450 g,
        cut: {tomato, onion: sliced}}
  water: {pick: [water], accept: [any stock], amount: 1/2 cup}
  brine: {pick: [green olive, preserved lemon], accept: [olive, caper], optional: 1, count: 2, each: true, amount: 1 dose}
  salt: {as: salt, amount: {by: protein, chickpea, merguez, any shellfish: 1/4 tsp, default: 3/4 tsp}}
steps:
  - {do: mix, in: medium_bowl, add: [fresh, garlic, spices, chile, lemon, oil, salt], work: 5, say: "For the marinade, stir together {add} in {vessel}."}
  - {do: bake, in: pan, from: medium_bowl, add: [potato, veg], oven: 425, minutes: 30-35, until: nearly tender,
     before: "Toss {add} with half of it in {vessel} and add {water}. Turn {protein:ref} in the other half and refrigerate.", say: "Cover the dish with foil and bake until the vegetables are nearly tender, {time}."}
  - {do: bake, add: protein, oven: 425, finish: true, minutes: 10, before: "Uncover, lay {add} on top with all the marinade[ and scatter with {brine}].",
     until: {chickpea, tofu: sizzling and browned at the edges, default: "{done}"}}
  - {do: serve, how: with the juices spooned over}
