family: savory_pie
aka: [fisherman's pie, seafood pie, pie]
courses: [main]
cuisines: [british]
title: "{protein} Fisherman's Pie"
pan: [dish, 7-by-11-inch]
sides: [side-vegetable]
slots:
  protein: {pick: [smoked haddock, cod, salmon], accept: [_fish_fillet, shrimp, scallop], reject: [eel, fresh sardine, herring, tuna steak, mackerel, skate],
            exact: true, count: 2, room: 3, star: true, amount: 600 g}
  oil: {as: butter, amount: 3 tbsp}
  onion: {as: med_onion, pick: [leek], accept: [any onion, fennel, celery], quiet: false}
  flour: {pick: [flour], amount: 1/3 cup}
  wine: {as: med_wine, optional: 0, amount: 1/3 cup}
  milk: {as: milk, amount: 2 cup}
  cream: {accept: [cream, creme fraiche], optional: 0, amount: 1/4 cup}
  mustard: {pick: [english mustard], accept: [dijon mustard, whole-grain mustard, horseradish, nutmeg], optional: 1, amount: {nutmeg: 1/4 tsp, default: 2 tsp},
            quiet: true}
  peas: {pick: [pea], accept: [corn, spinach], optional: 1, amount: 140 g}
  extra: {accept: [caper, lemon zest, smoked salmon, cooked shrimp], optional: 0, amount: {cooked shrimp: 140 g, default: 1 dose}}
  fresh: {as: med_fresh, pick: [parsley, chive, dill]}
  cheese: {pick: [cheddar], accept: [gruyere, parmesan], exact: true, optional: 0.8, amount: 60 g}
  mash: {optional: null, quiet: true}
steps:
  - {do: layer_sweat, add: onion}
  - {do: layer_bloom, add: flour, until: null}
  - {do: layer_simmer, add: [wine, milk], minutes: 5, finish: false, join: true, say: "Stir in {add} a little at a time and simmer, stirring, until thick, {time}.",
     then: "Stir in {cream,mustard,salt,pepper}."}
  - {do: layer_last, add: peas, until: heated through, then: Take off the heat.}
  - {part: mashed-potatoes}
  - {do: do, in: pan, from: [main_pan, mash_pot], work: 5,
     say: "Pat {protein:ref} dry. Fold {protein,extra,fresh} into the sauce and spread in {vessel}. Spoon the mash on top, starting at the edges, and rough it up with a fork.[ Scatter with {cheese}.]"}
  - {do: bake, oven: 400, minutes: 25-30, pace: 1.8, until: "golden, bubbling and at least 145°F in the center"}
  - {do: serve, say: Let it stand for 5 minutes before serving., work: 5}
vessels: {main_pan: [a wide pot, the pot]}
