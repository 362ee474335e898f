family: beans
aka: [french beans and sausage]
courses: [main]
cuisines: [french]
title: "[{meat,sausage}|{veg:1}] Cassoulet"
serves: 6
sides: [side-salad]
slots:
  beans: {pick: [cannellini bean, great northern bean], accept: [white bean, butter bean, navy bean, borlotti bean], star: true, quiet: true, amount: 3 can}
  meat: {pick: [chicken thigh, pork shoulder], accept: [bone-in chicken thigh, chicken leg, duck leg, lamb shoulder, pork belly], exact: true, optional: 1, star: true,
         amount: {any poultry_bone_in: 1000 g, default: 560 g}, cut: {chicken thigh: halved}}
  sausage: {pick: [pork sausage], accept: [any sausage, smoked sausage, kielbasa], reject: [breakfast sausage], exact: true, optional: 1, star: true, amount: 340 g, cut: cut into thirds}
  bacon: {as: med_bacon, accept: [bacon, pancetta, salt pork, ham], amount: 85 g}
  oil: {as: med_oil, accept: [any oil, duck fat], amount: 2 tbsp}
  onion: med_onion
  base: {pick: [carrot, celery], optional: 1, count: 2, each: true, amount: 2, cut: diced, quiet: true}
  veg: {pick: [cremini mushroom, fennel], accept: [any mushroom, leek, butternut squash, parsnip, celery root, savoy cabbage], reject: [enoki], optional: {by: meat, none: 1}, room: 2, star: true, amount: 400 g}
  garlic: {as: med_garlic, amount: {garlic: 6, default: 1 dose}}
  paste: {as: med_paste, pick: [tomato paste], optional: 1}
  herb: {as: med_herb, pick: [thyme], quiet: true}
  wine: med_wine
  tomato: {as: med_tomato, optional: 0}
  stock: {as: stock, amount: {by: meat, any tough_cut, duck leg: 3 cup, default: 2 cup}}
  bay: {as: bay_leaf, accept: [bouquet garni, clove], room: 2}
  crumbs: {pick: [fresh breadcrumb], accept: [any crumb], optional: 1, amount: 1 1/4 cup}
  crumb_oil: {as: melted_butter, when: crumbs, room: 0, amount: 2 tbsp}
  fresh: med_fresh
  salt: {as: salt, amount: 1/2 tsp}
steps:
  - {do: layer_brown, add: [meat, sausage], minutes: 10-12, how: in batches, before: "[Season {meat:ref} with {salt,pepper}.]", then: Spoon off all but a thin layer of fat.}
  - {do: layer_sweat, add: [bacon, onion, base, veg], minutes: 8-10, until: soft and golden}
  - {do: layer_bloom, add: [garlic, paste, herb]}
  - {do: layer_wine, add: wine}
  - {do: layer_simmer, add: [meat, tomato, stock, bay], minutes: 10, how: covered, until: "[{meat:=any tough_cut, any poultry_bone_in:ref} {meat:is} tender|the vegetables are tender]", then: "[Discard {bay:ref}.]"}
  - {do: bake, in: main_pan, add: [beans, sausage], minutes: 35-40, how: uncovered, until: thick and bubbling under a deep golden crust,
     before: "Stir in {add}, with a little water if the liquid doesn't come level with the top.[ Toss {crumbs} with {crumb_oil} and scatter over.][{meat:if}| Season with {salt,pepper}.]"}
  - {do: serve, before: Let it stand for 10 minutes., add: fresh, work: 10}
vessels: {main_pan: [a wide Dutch oven, the pot]}
