family: eggs
aka: [shakshouka, eggs in tomato sauce, eggs in purgatory]
courses: [main, breakfast]
cuisines: [middle_eastern, moroccan]
title: "Shakshuka[ with {meat,veg,greens,beans,cheese:plural}]"
slots:
  eggs: {pick: [egg], exact: true, star: true, amount: 6, size: 0.7}
  meat: {pick: [merguez], accept: [ground lamb, ground beef, chorizo, any sausage], exact: true, optional: {by: cuisine, moroccan: 0.3}, amount: 225 g,
         prep: {any sausage: casings removed}, size: {any sausage: 0.55}}
  oil: med_oil
  onion: med_onion
  peppers: {pick: [red bell pepper], accept: [bell pepper, roasted red pepper], optional: 1, room: 2, amount: 280 g, star: true}
  veg: {as: med_veg, reject: [_not_european_vegetable, asparagus, snow pea, sugar snap pea, okra, bell pepper], room: 2, amount: 225 g}
  garlic: med_garlic
  spices: {as: souk_spices, pick: [cumin, paprika]}
  chile: {as: med_chile, pick: {by: cuisine, moroccan: [harissa], default: [aleppo pepper, harissa]}, optional: 1, amount: 0.7 dose}
  paste: {as: med_paste, pick: [tomato paste], optional: 0.5}
  tomato: {as: med_tomato, pick: [whole peeled tomato], star: true, amount: {marinara sauce: 2 1/2 cup, default: 794 g}}
  beans: {accept: [chickpea, white bean, canned lentil], optional: 0, amount: 1 can}
  greens: med_greens
  brine: {as: med_brine, pick: [green olive], optional: {by: cuisine, moroccan: 0.8}}
  cheese: {pick: [feta], accept: [goat cheese, labneh, greek yogurt, avocado], exact: true, optional: {by: cuisine, middle_eastern: 0.8}, amount: 85 g}
  sprinkle: {pick: ["za'atar"], accept: [sumac, dukkah], exact: true, optional: {by: cuisine, middle_eastern: 0.8}, amount: 2 tsp}
  fresh: {pick: [cilantro, parsley], accept: [mint, dill, scallion], optional: 1, room: 2}
  pita: {as: warm_pita, pick: {by: cuisine, moroccan: [flatbread], default: [pita]}, accept: [flatbread, bread], reject: [raisin bread, cornbread], amount: {any flatbread: 4, default: 180 g}}
  salt: {as: salt, amount: {by: meat, none: 1/2 tsp, default: 1/4 tsp}}
steps:
  - {do: layer_meat, add: meat, to: null}
  - {do: layer, add: [onion, peppers], later: veg, minutes: 10, until: very soft}
  - {do: layer_bloom, add: [garlic, spices, chile, paste]}
  - {do: layer_simmer, add: [tomato, beans, brine, salt, pepper], minutes: 12-15, finish: false, until: thick enough to hold a hollow}
  - {do: layer_last, add: greens}
  - {do: simmer, add: eggs, minutes: 6-8, finish: false,
     say: "Make {6} hollows in the sauce and crack in {add}. Cover and cook over medium-low heat until the whites are set, {time}."}
  - {do: serve, add: [cheese, sprinkle, fresh], with: pita, how: from the pan}
