family: meatballs
aka: [kefta, moroccan meatballs, tagine, meatball tagine]
courses: [main]
cuisines: [moroccan]
title: "{protein} Kefta Tagine[ with {eggs:plural}]"
sides: [rice, side-salad]
slots:
  protein: {pick: [ground lamb, ground beef], accept: [any mince], reject: [_not_bite_size], star: true, amount: 500 g}
  grated: {pick: [onion], accept: [shallot], reject: [pearl onion], optional: 1, amount: 75 g, cut: grated, quiet: true}
  crumbs: {accept: [any crumb], optional: 0, amount: 1/4 cup}
  spices: {as: souk_spices, pick: [cumin, paprika, cinnamon], count: 3, optional: null}
  herbs: {pick: [parsley], accept: [mint], optional: 1, room: 2}
  oil: {as: med_oil, amount: 2 tbsp}
  veg: {as: med_veg, star: false, pick: [green bell pepper], accept: [bell pepper, zucchini, eggplant, carrot], optional: 0.3, room: 2, amount: 200 g, cut: diced}
  garlic: med_garlic
  blend: {pick: [ras el hanout], optional: 1, amount: 2 tsp, quiet: true}
  chile: {as: med_chile, pick: [harissa], accept: [any chile_powder, any fresh_chile], optional: 0.7, amount: 0.6 dose}
  paste: med_paste
  tomato: {as: med_tomato, pick: [crushed tomato], amount: {marinara sauce: 2 1/2 cup, default: 794 g}}
  water: [water, 1/2 cup]
  extra: {pick: [green olive], accept: [olive, preserved lemon, pea, chickpea, spinach, raisin, dried apricot], optional: 0.4, room: 2, each: true,
          amount: {chickpea: 1 can, default: 1 dose}}
  eggs: {pick: [egg], exact: true, optional: 0.6, amount: 4, size: 0.6}
  fresh: {pick: [cilantro], optional: 1}
  yogurt: {accept: [yogurt, feta], reject: [flavored yogurt], optional: 0, amount: 1/2 cup}
  bread: {as: crusty_bread, accept: [bread, flatbread, pita], reject: [pizza crust, raisin bread, cornbread], amount: {any flatbread: 4, default: 180 g}, optional: {by: course, main: {by: grain, none: 1}}}
  salt: {as: salt, amount: 1 tsp}
steps:
  - {do: mix, add: [protein, grated, crumbs, spices, herbs, salt, pepper], then: "Roll into {24} small balls with wet hands.", work: 8}
  - {do: layer_sweat, add: veg}
  - {do: layer_bloom, add: [garlic, blend, chile, paste], join: {by: veg, none: false, default: true}}
  - {do: layer_simmer, add: [tomato, water, salt], minutes: 10, finish: false, until: starting to thicken, join: true}
  - {do: simmer, from: bowl, add: extra, minutes: 15, finish: false,
     say: "Drop in the balls[ and {add}]. Cover and simmer, turning them once, until cooked through (165°F), {time}."}
  - {do: layer_last, add: eggs, join: false, say: "Make a hollow for each of {add} and crack them in. Cover and cook until the whites are set, {time}."}
  - {do: serve, add: fresh, with: [bread, yogurt], join: true}
