family: casserole
aka: [greek casserole]
courses: [main]
cuisines: [greek]
title: "{protein}[ and {base:!eggplant:1}] Moussaka"
serves: 6
pan: [dish, 9-by-13-inch]
sides: [side-salad]
slots:
  protein: {pick: [ground lamb, ground beef], otherwise: [canned lentil], accept: [any mince], reject: [_not_bite_size], exact: true, star: true,
            amount: {canned lentil: 2 can, default: 680 g}}
  base: {pick: [eggplant], accept: [zucchini, potato, sweet potato], room: 3, star: true, quiet: true, amount: 1100 g,
         cut: {any potato: cut into 1/4-inch slices, default: cut into 1/2-inch slices}, size: {any potato: 0.7}}
  base_oil: {as: med_oil, amount: 1/4 cup}
  oil: {as: med_oil, amount: 1 tbsp, room: 0}
  onion: med_onion
  veg: {as: med_veg, star: false, accept: [any mushroom, bell pepper, carrot, celery], room: 2, amount: 200 g, cut: finely chopped}
  garlic: med_garlic
  paste: {as: med_paste, pick: [tomato paste], optional: 1}
  herb: {as: med_herb, amount: 1.5 dose}
  spice: {pick: [cinnamon], accept: [allspice, cumin, paprika, ground clove], optional: 1, room: 2, each: true, amount: {cinnamon: 1 tsp, default: 1 dose},
          quiet: true}
  wine: {as: med_wine, pick: [red wine], accept: [white wine]}
  tomato: med_tomato
  fresh: {as: med_fresh, accept: [mint]}
  butter: {as: butter, amount: 1/4 cup}
  flour: {pick: [flour], amount: 1/2 cup}
  milk: {as: milk, amount: 3 cup}
  nutmeg: {pick: [nutmeg], optional: 1, amount: 1/4 tsp, quiet: true}
  eggs: {pick: [egg], exact: true, optional: 1, amount: 2}
  cheese: {as: grating_cheese, pick: [kefalotyri, feta], accept: [any hard_cheese, gruyere], amount: 100 g}
steps:
  - {do: roast, add: base, when: "not base = any short_pasta, any long_pasta", oven: 400, minutes: 25, unattended: true, until: soft and golden,
     say: "Brush {add} with {base_oil}, season with {salt} and spread in one layer on as many baking sheets as it takes. Roast, turning once, until {until}, {time}."}
  - {do: boil, add: base, when: "base = any short_pasta, any long_pasta", unattended: true, until: barely tender, then: Drain.}
  - {do: layer_sweat, add: [onion, veg]}
  - {do: layer, add: protein, when: protein = any mince, how: "breaking {add:it} up", until: well browned, minutes: 8, finish: false,
     join: {by: onion, none: false, default: true}}
  - {do: layer_bloom, add: [garlic, paste, herb, spice]}
  - {do: layer_wine, add: wine}
  - {do: layer_simmer, add: {by: protein, any mince: [tomato, salt, pepper], default: [protein, tomato, salt, pepper]}, minutes: 20,
     until: thick and almost dry, then: "[Stir in {fresh}.]"}
  - {do: simmer, in: saucepan, add: flour, minutes: 8, meanwhile: true, finish: false,
     say: "Meanwhile, melt {butter} in {vessel} over medium heat, stir in {add} and cook for 1 minute. Whisk in {milk} a little at a time and simmer until thick, about 5 minutes.",
     then: "Cool for 5 minutes, then whisk in {eggs,nutmeg,salt}.[ Stir in half of {cheese}.]"}
  - {do: do, in: pan, from: [main_pan, saucepan], work: 5,
     say: "Lay half of {base} in {vessel}, cover with the filling from the skillet, then with the other half. Spread the sauce from the saucepan on top[ and sprinkle with the rest of {cheese:ref}]."}
  - {do: bake, oven: 400, minutes: 30-35, until: puffed and deep golden}
  - {do: rest, minutes: 20, what: it, verb: stand, why: so that it cuts cleanly, join: true}
  - {do: serve, how: in squares}
