family: casserole
aka: [broccoli cheese, cheesy bake]
means: {cauliflower cheese: [cauliflower], broccoli cheese: [broccoli]}
courses: [side, main]
cuisines: [british]
title: "{veg:plural} Baked in {cheese:1} Sauce"
pan: [dish, 7-by-11-inch]
slots:
  veg: {pick: [cauliflower, leek, broccoli], accept: [brussels sprout, savoy cabbage, celery root, parsnip, fennel, potato], room: 3, star: true, amount: 800 g,
        cut: {leek: cut into 1-inch lengths, savoy cabbage, fennel: cut into wedges}, size: {any firm_veg, leek, savoy cabbage: 0.6}}
  oil: {as: butter, amount: 3 tbsp}
  flour: {pick: [flour], amount: 1/4 cup}
  milk: {as: milk, accept: [any milk, half-and-half], amount: 2 cup}
  mustard: {pick: [english mustard], accept: [dijon mustard, whole-grain mustard, mustard powder], optional: 1, amount: 2 tsp, quiet: true}
  spice: {pick: [worcestershire sauce, nutmeg], accept: [cayenne, thyme, chive], optional: 1, room: 2, each: true,
          amount: {worcestershire sauce: 1 tsp, default: 0.7 dose}, quiet: true}
  cheese: {pick: [cheddar], accept: [gruyere, blue cheese, parmesan], room: 2, star: true, amount: 170 g}
  extra: {accept: [ham, cooked bacon, cooked chicken], optional: 0, amount: {cooked bacon: 60 g, default: 170 g}}
  crumbs: {pick: [fresh breadcrumb], accept: [any crumb], optional: 0.7, amount: 1/2 cup}
steps:
  - {do: boil, later: veg, to: pan, until: barely tender, then: "Drain, let steam dry for 5 minutes and spread in {vessel:pan}[ with {extra}]."}
  - {do: layer_bloom, add: flour, until: null, join: false}
  - {do: layer_simmer, add: milk, minutes: 5, finish: false, join: true, say: "Whisk in {add} a little at a time and simmer until thick and smooth, {time}.",
     then: "Off the heat, stir in {mustard,spice,salt,pepper}, then three-quarters of {cheese}."}
  - {do: bake, in: pan, from: [main_pan, pasta_pot], oven: 400, minutes: 20-25,
     before: "Pour the sauce over {veg:ref} and scatter with the rest of {cheese:ref}[ and {crumbs}].", until: bubbling and well browned}
vessels: {main_pan: [a saucepan, the saucepan]}
