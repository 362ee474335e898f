family: meatballs
aka: [japanese meatballs, hambagu]
courses: [main, appetizer]
cuisines: [japanese]
title: "Glazed [{protein:!plant-based mince} ]Tsukune"
makes: "{12} patties"
salt: 0.75
sides: [side-vegetable]
slots:
  protein: {pick: [ground chicken], accept: [any mince], reject: [_not_bite_size, sausage meat], room: 2, star: true, amount: 500 g}
  veg: {accept: [any mushroom, carrot, water chestnut, celery, spinach], reject: [morel], optional: 0, amount: 85 g, cut: very finely chopped, size: 0.3}
  onion: {pick: [scallion], accept: [onion, shallot, leek, chive], optional: 1, amount: {scallion: 4, any soft_herb: 1/4 cup, default: 70 g}, cut: very finely chopped, size: 0.3,
      quiet: true}
  aromatics: {pick: [ginger], accept: [garlic], optional: 1, room: 2, each: true, amount: {ginger: 2 tsp, garlic: 3, lemongrass: 2, default: 1 dose}}
  binder: {pick: [panko], accept: [any crumb, cornstarch, potato starch], optional: 1, amount: {any starch: 1 tbsp, default: 1/2 cup}}
  eggs: {pick: [egg], exact: true, optional: 1, amount: 1}
  seasoning: {pick: [miso], accept: [white pepper, black pepper], otherwise: [salt], amount: {miso: 1 tbsp, default: 1/2 tsp}}
  oil: {as: neutral_oil, amount: 1 tbsp}
  salty: {as: soy_sauce, accept: [teriyaki sauce], amount: 3 tbsp}
  paste: null
  mirin: {as: mirin, amount: 3 tbsp}
  wine: {as: sake, otherwise: [water]}
  sweet: {as: cooks_sugar, amount: 1 tbsp}
  chile: {as: seed_heat, amount: 0.6 dose}
  topping: {pick: [sesame seed, shichimi togarashi], accept: [shiso, cilantro, parsley], optional: 1, room: 2, each: true, amount: 0.7 dose}
  fresh: {pick: [cabbage], accept: [lettuce, cucumber], optional: {by: course, main: 1}, amount: 200 g, cut: {cabbage, lettuce: finely shredded}}
  grain: {optional: {by: course, main: 1}}
  seed_spice: {accept: [cumin, ground coriander, cumin seed, paprika, smoked paprika, garlic powder, onion powder, ground ginger, turmeric, curry powder], optional: 0,
      room: 2, each: true, amount: 0.6 dose}
steps:
  - part: rice
  - {do: mix, add: [protein, veg, onion, aromatics, binder, eggs, seasoning, seed_spice], work: 8,
     say: "Knead {add} in {vessel} until sticky, about 2 minutes. With wet hands, shape into {12} oval patties, 1/2 inch thick."}
  - {do: whisk, add: [salty, paste, mirin, wine, sweet, chile]}
  - {do: fry, in: nonstick, from: bowl, fat: oil, minutes: 10,
     say: "{start}Cook the patties until well browned and cooked through[{protein:!plant-based mince:if} (165°F)], {time:half} a side."}
  - {do: reduce, from: small_bowl, finish: false, minutes: 2, say: "Pour in the sauce and let it bubble, turning the patties, until they are glazed, {time}."}
  - {do: serve, add: topping, with: [grain, fresh]}
