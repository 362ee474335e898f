family: chowder
aka: [japanese cream stew, white stew, kurimu shichu]
courses: [soup, main]
cuisines: [japanese]
title: "{miso:if}Japanese[{hard:=pumpkin:if}-Style] [{protein,ready:1} and {veg,hard:1}|{veg,hard}] White Stew"
salt: 0.48
slots:
  ready: {accept: [cooked chicken, cooked turkey, ham, crab, cooked shrimp, canned clam], optional: 0, star: true, amount: {canned clam: 2 can, ham: 170 g, default: 250 g}}
  protein: {pick: [chicken thigh, salmon], accept: [chicken breast, pork tenderloin, shrimp, scallop, cod, any cured, any smoked_sausage], reject: [_not_bite_size, _imitation, black pudding, chorizo], exact: true,
      optional: {by: ready, none: {by: course, main: 1, default: 0.5}}, star: true, amount: {any cured: 115 g, any smoked_sausage: 225 g, default: 400 g}, cut: {any cured: chopped, any smoked_sausage: sliced, shrimp, scallop: "", default: cut into bite-size pieces}}
  hard: {pick: [yukon gold potato, carrot], accept: [potato, sweet potato, any winter_squash, turnip, parsnip, daikon], reject: [_odd_vegetable], count: 2, room: 3, star: true, amount: 450 g, cut: cut into bite-size pieces}
  veg: {pick: [broccoli, mushroom, corn], accept: [any mushroom, cauliflower, asparagus, green bean, pea, edamame, napa cabbage, cabbage, spinach, bok choy, kale, celery, zucchini, bell pepper, creamed corn], room: 2, star: true, amount: 200 g}
  oil: {as: butter, otherwise: [vegetable oil], amount: 3 tbsp}
  onion: {as: med_onion, cut: sliced}
  garlic: {as: garlic, optional: 0, amount: {garlic: 2, default: 0.6 dose}}
  flour: {pick: [flour], amount: 1/4 cup, quiet: true}
  stock: {pick: [dashi], otherwise: [water], accept: [any stock], reject: [clam juice], amount: 2 1/2 cup}
  juice: {accept: [clam juice], optional: 0, amount: 1/2 cup, quiet: true}
  wine: {as: sake, optional: 0.6}
  bay: {as: bay_leaf, accept: [], amount: 1}
  milk: {pick: [milk], accept: [any milk, half-and-half, evaporated milk], amount: 1 1/2 cup, quiet: true}
  cream: {accept: [any cream, cream cheese, cheddar, gruyere, parmesan, sour cream], optional: 0, room: 2, amount: {any cream, sour cream: 1/2 cup, default: 60 g}, quiet: true}
  miso: {pick: [miso], amount: 1 1/2 tbsp, quiet: true}
  pepper: {as: pepper, pick: [white pepper], amount: 1/4 tsp}
  herbs: {pick: [scallion], accept: [parsley, chive, dill], optional: 1, amount: {scallion: 2, default: 2 tbsp}}
  grain: {optional: {by: course, main: 1}}
steps:
  - part: rice
  - {do: layer_sweat, add: {by: protein, chicken thigh, any cured, any smoked_sausage: [protein, onion], default: onion}, until: {by: protein, chicken thigh, any cured, any smoked_sausage: lightly colored, default: soft but not browned}}
  - {do: layer_bloom, add: [garlic, flour], until: no longer powdery}
  - {do: layer_simmer, add: [stock, juice, wine, bay, salt], later: {by: protein, chicken thigh, any cured, any smoked_sausage: [hard, veg], default: [hard, veg, protein]}, minutes: 12, how: covered and stirring now and then}
  - {do: reduce, finish: false, minutes: 3, say: "Stir in {milk,ready} and bring back to a bare simmer, {time}. Off the heat, loosen {miso} with a ladleful of the liquid and stir it in[ with {cream,pepper}].[ Discard {bay:ref}.]"}
  - {do: serve, add: herbs, with: grain}
vessels: {main_pan: [a large pot, the pot]}
