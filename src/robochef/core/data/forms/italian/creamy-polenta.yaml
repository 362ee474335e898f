family: mash
aka: [soft polenta]
courses: [main]
cuisines: [italian, plain]
title: "Creamy {polenta} with [{meat,seafood:1:plural} and {veg,greens:1:plural}|{meat,seafood,veg,greens:plural}]"
slots:
  polenta: {pick: [polenta], accept: [cornmeal, grits], star: true, amount: 1 cup}
  liquid: {pick: [water], accept: [chicken stock, vegetable stock], amount: 3 1/2 cup}
  milk: {pick: [milk], otherwise: [water], accept: [half-and-half], amount: 1 cup}
  polenta_salt: {pick: [salt], room: 0, amount: {by: liquid, water: 1 tsp, default: 1/2 tsp}}
  butter: butter
  cheese: {as: grating_cheese, accept: [_cheese, mascarpone, taleggio], amount: 60 g}
  seafood: {as: med_seafood, accept: [shrimp, scallop, squid], room: 1}
  meat: {pick: [italian sausage], accept: [any sausage, chicken thigh, chicken breast], exact: true, optional: {by: seafood, none: 0.35}, star: true,
         amount: 400 g, prep: {any sausage: casings removed}, size: {any sausage: 0.55}}
  oil: med_oil
  bacon: med_bacon
  onion: {as: med_onion, pick: [shallot], amount: {shallot: 2, default: 110 g}}
  veg: {as: med_veg, pick: {by: seafood, none: {by: meat, none: [cremini mushroom, wild mushroom], default: [red bell pepper, cherry tomato]}, default: [cherry tomato]},
        accept: [any tender_veg, any mushroom, any tomato, fennel, leek, broccolini, broccoli rabe], optional: null, amount: 500 g}
  garlic: med_garlic
  chile: {as: med_chile, optional: {by: seafood, none: 0, default: 1}}
  herb: {as: med_herb, pick: {by: seafood, none: [thyme, rosemary, sage], default: [thyme]}}
  wine: {as: med_wine, accept: [marsala, red wine, sherry], otherwise: [water]}
  beans: {accept: [white bean, chickpea, borlotti bean], optional: 0, amount: 1 can}
  greens: med_greens
  vinegar: {pick: [balsamic vinegar, lemon juice], optional: 1, amount: 2 tsp}
  fresh: med_fresh
  salt: {as: salt, amount: {by: meat, any sausage: 1/4 tsp, default: {by: bacon, none: 1/2 tsp, default: 1/4 tsp}}}
steps:
  - {do: simmer, in: saucepan, add: polenta, minutes: 25, unattended: true, until: thick and no longer gritty,
     say: "Bring {liquid,milk,polenta_salt} to a boil in {vessel}. Pour in {add} in a thin stream, whisking. Turn the heat to low and cook, stirring every few minutes, until {until}, {time}."}
  - {do: layer_meat, add: [meat, seafood]}
  - {do: layer, add: [bacon, onion], later: veg, level: medium-high, until: {by: veg, any tomato: "{veg:ref} {veg:is} collapsing", default: tender and lightly browned}}
  - {do: layer_bloom, add: [garlic, chile, herb]}
  - {do: layer_wine, add: wine}
  - {do: layer_last, add: [greens, beans]}
  - {do: stir, in: main_pan, add: [meat, seafood, vinegar, salt, pepper], join: true}
  - {do: stir, in: saucepan, add: [butter, cheese], say: "Beat {add} into {polenta:ref}, with a splash of hot water if it is too stiff to pour."}
  - {do: serve, add: fresh, say: "Spoon into bowls and top with everything from the skillet[, then {add}].", join: true}
