extends: baked-pasta
aka: [lasagne, pasta, vegetable lasagna]
title: "[{meat,ready,veg,greens} |Classic ]Lasagna"
slots:
  ready: {accept: [cooked chicken, cooked turkey, canned lentil]}
  meat: {pick: [ground beef, italian sausage], optional: {by: ready, none: {by: veg, none: {by: greens, none: 0.8, default: 0.2}, default: 0.2}}}
  veg: {accept: [any tender_veg, any mushroom, any stalk, leek, any tomato, carrot, butternut squash], cut: diced}
  boiled: null
  pasta: {pick: [lasagna noodle], accept: [], reject: [_pasta], amount: 12, size: 0.8}
  greens: {pick: [spinach], optional: {by: meat, none: 0.6}, amount: 225 g}
  ricotta: {accept: [cottage cheese], optional: null, amount: 425 g, quiet: true}
  melting: {pick: [mozzarella], amount: 280 g, star: false, quiet: true}
  cheese: {amount: 60 g, quiet: true}
  egg: {pick: [egg], exact: true, optional: 1, amount: 1}
  nutmeg: {pick: [nutmeg], optional: 0.5, amount: 1/4 tsp, quiet: true}
steps:
  - {do: layer_meat, add: meat, to: null}
  - {do: layer_sweat, add: [bacon, onion], minutes: 6, join: true}
  - {do: layer, later: veg, join: true}
  - {do: layer_bloom, add: [garlic, chile, paste, herb, spice]}
  - {do: layer_wine, add: wine}
  - {do: layer_simmer, add: [tomato, salt], minutes: 20, finish: false, how: partly covered, until: thick but spoonable}
  - {do: layer_last, add: [greens, ready, brine]}
  - {do: boil_pasta, add: pasta, until: pliable but still firm, then: "Drain, rinse in cold water and lay flat."}
  - {do: mix, in: medium_bowl, add: [ricotta, egg, fresh, nutmeg, pepper], join: true}
  - {do: do, in: pan, from: [main_pan, pasta_pot, medium_bowl], work: 10,
     say: "Spread a ladleful of sauce in {vessel}. Build three layers, each of a quarter of {pasta:ref}, a third of the {ricotta:bare} mixture, a quarter of the sauce and a quarter of {melting}. Top with the last of {pasta:ref}, the sauce and {melting:ref}[, then {cheese}]."}
  - {do: bake, oven: 375, minutes: 45, say: "Cover with foil and bake for 25 minutes, then uncover and bake until bubbling and browned, about 20 minutes more."}
  - {do: rest, minutes: 15, what: it, verb: stand, why: before cutting, join: true}
