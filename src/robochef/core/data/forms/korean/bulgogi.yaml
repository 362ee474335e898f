family: stir_fry
aka: [korean barbecue, korean bbq, korean beef, beef bulgogi]
courses: [main]
cuisines: [korean]
title: "[{protein:=beef:if}Beef|{protein}] Bulgogi[ with {veg:seed:plural}]"
slots:
  protein: {as: wok_protein, pick: [rib eye steak, sirloin steak, chicken thigh], otherwise: [tofu, oyster mushroom],
      accept: [_quick_meat, any mince, any tofu, portobello], optional: null, amount: {any tofu, any mushroom: 500 g, default: 600 g},
      size: {any poultry_cut, any chop: thin, any steak: 0.45, any shellfish: 0.6}}
  pear: {pick: [asian pear], accept: [pear, apple], optional: {by: protein, any steak, any chop, any poultry_cut: 1}, amount: 110 g, prep: peeled and grated}
  paste: {accept: [gochujang], optional: 0, amount: 1 tbsp}
  flakes: {pick: [gochugaru], accept: [red pepper flake, any fresh_chile, sriracha, cayenne], optional: 0.5, amount: {gochugaru: 1 tsp, default: 1 dose}}
  soy: {as: soy_sauce, amount: 1/4 cup, accept: [bulgogi sauce]}
  sweet: {as: cooks_sugar, pick: [brown sugar], amount: 2 tbsp}
  mirin: {as: mirin, accept: [sake, rice wine, rice vinegar], optional: 0.5, amount: 1 tbsp}
  garlic: {as: garlic, amount: {garlic: 4, default: 1 dose}}
  ginger: {as: ginger, amount: 1 tsp}
  sesame: {as: sesame_oil, amount: 1 1/2 tbsp}
  oil: {as: neutral_oil, divided: true}
  onion: {as: wok_onion, optional: 1}
  veg: {as: wok_veg, pick: [carrot, shiitake], optional: 0.5, count: 1, star: false, amount: {carrot: 140 g, default: 225 g}}
  scallions: scallions
  seeds: sesame_seeds
  lettuce: {pick: [butter lettuce], accept: [lettuce, romaine, shiso], optional: 0.6, amount: {shiso: 15 g, default: 1 head}, prep: in whole leaves}
  kimchi: {pick: [kimchi], accept: [ssamjang, cucumber, pickled radish], optional: 1, room: 2, amount: {ssamjang: 1/4 cup, default: 1 cup}}
steps:
  - {do: marinate, add: protein, with: [pear, paste, flakes, soy, sweet, mirin, garlic, ginger, sesame, pepper], when: not protein = any mince,
     minutes: {any shellfish, any tofu, any mushroom: 15, default: 30}, longest: {any steak, any chop, any poultry_cut: overnight}}
  - {do: whisk, in: bowl, add: [pear, paste, flakes, soy, sweet, mirin, garlic, ginger, sesame, pepper], when: protein = any mince}
  - part: rice
  - {do: wok_toss, in: skillet, fat: oil, later: [onion, veg], to: plate, minutes: 3, next: "Add {add} and stir-fry[ until {until}, {time:exact} more| for {time}]."}
  - {do: wok_sear, in: skillet, fat: oil, add: protein, to: null, level: medium-high, when: not protein = any mince,
     start: "[{hot:if}Turn the heat to [{protein:=any tofu:if}medium|medium-high], so that the marinade doesn't scorch, and add {fat}. |Heat {fat} in {vessel} over {level} heat. ]",
     until: {any tofu, any mushroom, any steak: caramelized at the edges, default: "caramelized at the edges and {done}"},
     say: "{start}Lift {add} from the marinade and sear in two batches, in a single layer, until {until}, {time} a batch."}
  - {do: wok_sear, in: skillet, fat: oil, add: protein, to: null, when: protein = any mince}
  - {do: reduce, from: [bowl, plate], finish: false, minutes: 1-2,
     say: "[{protein:=any mince:if}Pour in the sauce[, add {onion,veg}]|Return everything to the pan, pour in any marinade] and boil, tossing, until glazed, {time}."}
  - {do: serve, add: [scallions, seeds], with: [grain, kimchi], then: "[Use {lettuce} to wrap each bite.]"}
