family: bowl
aka: [oyakodon, gyudon, rice bowl, butadon, beef bowl]
courses: [main]
cuisines: [japanese]
title: "[{protein:=beef:if}Beef Donburi|{protein} and {eggs} Donburi|{protein} Donburi|{veg:1} and {eggs} Donburi|{veg} Donburi]"
slots:
  protein:
    as: soup_protein
    pick: [chicken thigh, rib eye steak, tofu]
    accept: [any poultry_cut, any steak, pork chop, pork tenderloin, shrimp, salmon, tofu, cooked chicken, cooked pork, crab]
    size: {any poultry_cut, any chop: thin}
  onion: {as: wok_onion, optional: 1, size: 0.4}
  veg: {as: soup_veg, pick: [shiitake], optional: {by: protein, none, tofu: 1, default: 0.3}, room: 2, amount: 170 g}
  dashi: {pick: [dashi], otherwise: [water], accept: [chicken stock, vegetable stock, beef stock], amount: 1 cup}
  soy: {as: soy_sauce, amount: 1/4 cup}
  mirin: {as: mirin, amount: 3 tbsp}
  sake: sake
  sweet: {as: cooks_sugar, amount: 1 tbsp}
  ginger: {as: ginger, amount: 2 tsp, optional: {by: protein, any steak, any chop: 1}}
  eggs: {pick: [egg], exact: true, optional: {by: protein, any steak, any chop: 0, default: 1}, amount: 5, prep: lightly beaten, star: true}
  scallions: scallions
  topping: {pick: {by: protein, any steak, any chop: [pickled ginger], default: [shichimi togarashi, nori]}, accept: [sesame seed, furikake], optional: 1,
      room: 2, amount: {shichimi togarashi: 1/2 tsp, default: 1 dose}}
  grain: {pick: [short-grain rice], optional: null, quiet: true}
steps:
  - part: rice
  - {do: simmer, in: deep_skillet, add: [dashi, soy, mirin, sake, sweet, ginger, onion], finish: false, minutes: 4,
     say: "Bring {add} to a simmer in {vessel} over medium heat and cook for {time:exact}."}
  - {do: reduce, later: {by: protein, any steak: [veg], default: [protein, veg]}, always: false,
     say: "[Add {add} and simmer|Simmer][ until {until}, {time}| for {time}].", until: "{done}"}
  - {do: fry, add: protein, when: protein = any steak, say: "Add {add}, separating the slices, and simmer, skimming the foam, until no longer pink, {time}."}
  - {do: fry, add: eggs, minutes: 3, say: "Drizzle {add} over the top in a spiral. Cover and cook on medium-low, without stirring, until just set, {time}."}
  - {do: serve, say: "Fill bowls with {grain:ref} and spoon everything over it, with some of the broth.[ Top with {scallions,topping}.]"}
