family: casserole
aka: [eggplant parmesan, eggplant parmigiana, chicken parmesan, chicken parm, parm, melanzane]
courses: [main]
cuisines: [italian, american]
title: {by: cheese, vegetarian hard cheese, vegan parmesan: "{main} Baked with {tomato:plural} and {melting}", parmesan: "{main} Parmigiana",
        default: "{main} Baked with {tomato:plural} and {melting}"}
pan: [dish, 9-by-13-inch]
sides: [side-pasta, side-salad, side-bread]
slots:
  main:
    pick: [eggplant, chicken breast, zucchini]
    accept: [chicken cutlet, turkey cutlet, veal cutlet, pork chop, portobello, cauliflower]
    exact: true
    star: true
    amount: {any poultry_cut, any chop: 600 g, portobello: 680 g, default: 1000 g}
    cut: {chicken breast: sliced into thin cutlets, pork chop: pounded thin, any poultry_cut, any chop, portobello: "", default: cut into 1/2-inch slices}
    size: {any tender_veg, any firm_veg, any mushroom: 1.1}
  slice_oil: {as: med_oil, amount: 1/4 cup}
  egg: {pick: [egg], exact: true, when: "main = any poultry_cut, any chop", amount: 2}
  crumbs: {pick: [breadcrumb], accept: [any crumb], when: "main = any poultry_cut, any chop", amount: 1 1/4 cup}
  oil: {as: med_oil, amount: 1 tbsp, room: 0}
  onion: {as: med_onion, optional: 0.4}
  garlic: med_garlic
  chile: {as: med_chile, optional: 0.3}
  herb: med_herb
  tomato: {as: med_tomato, pick: [crushed tomato], amount: {any tomato: 800 g, marinara sauce: 3 cup, default: 794 g}}
  melting: {pick: [fresh mozzarella, mozzarella], accept: [provolone, fontina, italian cheese blend], amount: 225 g, quiet: true}
  cheese: {as: grating_cheese, quiet: true}
  fresh: {as: med_fresh, pick: [basil]}
  salt: {as: salt, amount: 1/2 tsp}
steps:
  - {do: roast, add: main, when: "not main = any poultry_cut, any chop", unattended: true, until: golden and soft, minutes: 20,
     say: "Brush {add} with {slice_oil}, season with {salt} and spread in one layer on as many baking sheets as it takes. Roast, turning once, until {until}, {time}."}
  - {do: layer_sweat, add: onion}
  - {do: layer_bloom, add: [garlic, chile, herb], join: {by: onion, none: false, default: true}}
  - {do: layer_simmer, add: [tomato, salt, pepper], minutes: 15, finish: false, until: thick, join: true}
  - {do: do, in: shallow_dish, add: main, when: egg, work: 5,
     say: "Beat {egg} in {vessel}. Season {add} with {salt}, dip in the egg and press into {crumbs} to coat."}
  - {do: sear, in: skillet, from: shallow_dish, fat: slice_oil, add: main, when: egg, level: medium,
     until: "golden and [{main:=any poultry_cut:if}cooked through (165°F)|just cooked through (145°F)]",
     say: "{start}Fry {add} in batches for {time:half} a side, until {until}."}
  - {do: do, in: pan, from: main_pan, add: main, work: 5, when: not egg,
     say: "Spread a little sauce in {vessel}. Layer {add} with the rest of the sauce and {melting,cheese} in two or three layers, with {melting:ref} on top."}
  - {do: do, in: pan, from: [main_pan, skillet], add: main, work: 3, when: egg,
     say: "Spread half the sauce in {vessel} and lay {add} on it. Spoon the rest down the middle of each piece, and top with {melting,cheese}."}
  - {do: bake, oven: 425, minutes: {by: egg, none: 20, default: 10}, until: bubbling and browned in spots,
     then: "[{main:=any tender_veg:if}Let it settle for 10 minutes.]"}
  - {do: serve, add: fresh, join: true}
vessels: {main_pan: [a saucepan, the saucepan]}
