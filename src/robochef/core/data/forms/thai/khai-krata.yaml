family: eggs
aka: [kai krata, thai pan eggs]
courses: [breakfast]
cuisines: [thai]
title: "{salty:if}Thai Pan Eggs with {meat,ready,hard,veg,leaves,beans,tomato:plural}"
salt: 0.75
slots:
  eggs: {pick: [egg], exact: true, star: true, quiet: true, amount: 6}
  ready: {accept: [any cooked_meat, any cooked_shellfish, ham, canadian bacon, corned beef, luncheon meat, mortadella, tuna, sardine], reject: [snail], optional: 0, star: true,
      amount: {any canned_fish: 1 can, default: 140 g}, cut: {any canned_fish, crab: "", default: diced}}
  beans: {accept: [any canned_bean], optional: 0, star: true, amount: 1 can}
  hard: {accept: [any potato, any winter_squash, carrot], reject: [_odd_vegetable, plantain, true yam, taro], optional: 0, star: true, amount: 300 g, prep: peeled and cut into 1/4-inch dice, size: 0.6}
  meat: {pick: [ground pork, chinese sausage], accept: [any mince, any sausage, any cured, any smoked_sausage, shrimp, chicken breast, chicken thigh, tofu], reject: [_not_bite_size, _imitation, black pudding],
      optional: {by: ready, none: {by: beans, none: 1}}, star: true, amount: {any cured, any smoked_sausage: 115 g, default: 225 g},
      cut: {any mince: "", any sausage: casings removed, any smoked_sausage: thinly sliced, tofu: crumbled, shrimp: "", default: chopped}, size: {shrimp: 1.1, any sausage: 0.5, default: 0.7}}
  leaves: {accept: [_asian_leaf], reject: [_odd_vegetable, sorrel], optional: 0, star: true, amount: 140 g, cut: chopped}
  veg: {pick: [pea, red bell pepper], accept: [_quick_vegetable, leek], reject: [_not_asian_vegetable, okra, red cabbage], optional: {by: hard, none: {by: leaves, none: 0.7}}, room: 2, star: true,
      amount: {any small_veg: 100 g, default: 200 g}, cut: {any small_veg: "", any mushroom, any cabbage: thinly sliced, default: diced}, size: 0.8}
  tomato: {pick: [cherry tomato], accept: [any tomato], optional: 0.5, amount: 170 g, cut: {cherry tomato: halved, default: chopped}}
  oil: {as: neutral_oil, amount: {by: meat, any cured, any sausage: 1 tbsp, default: 2 tbsp}}
  onion: {as: wok_onion, pick: [shallot], optional: 1, amount: 70 g}
  garlic: {pick: [garlic], accept: [ginger, lemongrass], optional: 1, room: 2, each: true, amount: {garlic: 3, default: 0.7 dose}}
  chile: {as: thai_chile, amount: 0.5 dose, quiet: true}
  spices: null
  salty: {as: fish_sauce, accept: [soy sauce, oyster sauce], amount: {by: meat, any cured, any sausage, any smoked_sausage: 2 tsp, default: {by: ready, any deli: 2 tsp, default: 4 tsp}}}
  sweet: {as: cooks_sugar, amount: 1 tsp, quiet: true}
  liquid: {pick: [water], accept: [any stock], amount: 2 tbsp}
  cheese: {accept: [any melting_cheese, feta, goat cheese], optional: 0, amount: 60 g}
  pepper: {as: pepper, pick: [white pepper], amount: 1/4 tsp}
  herbs: {pick: [scallion, cilantro], accept: [thai basil, basil, chive, parsley, dill, mint, avocado, crispy fried onion], optional: 1, count: 2, room: 3, each: true, amount: {scallion: 2, avocado: 1, default: 3 tbsp}}
  bread: {pick: [baguette], accept: [any bread, roll, english muffin, any tortilla], reject: [raisin bread, garlic bread, cornbread], optional: 1, amount: {baguette: 1, default: 4}, prep: warmed, quiet: true}
  dip: {pick: [sriracha], accept: [any hot_sauce, sweet chili sauce, ketchup], optional: 1, amount: 1 tbsp, quiet: true}
steps:
  - {do: layer, add: meat, when: not meat = shrimp, level: medium-high, how: {any mince, any sausage: "breaking {add:it} up", default: stirring often}, until: {any cured, any smoked_sausage, tofu: browned, default: cooked through}, to: plate}
  - {do: layer, later: [hard, onion, veg, leaves], until: tender, how: "[{hard:if}covered, stirring now and then|stirring now and then]", start: "[{hot:if}Turn the heat to medium. |Heat {fat} in {vessel} over medium heat. ]"}
  - {do: layer_bloom, add: [garlic, chile, spices]}
  - {do: layer_bloom, add: {by: meat, shrimp, any cured: [tomato, beans, ready, salty, sweet, liquid], default: [tomato, beans, meat, ready, salty, sweet, liquid]}, verb: cook,
     minutes: {by: tomato, any canned_tomato: 8-10, none: 1, cherry tomato: 2-3, default: 6-8}, until: {by: tomato, none: hot, cherry tomato: hot and juicy, default: thick and saucy}}
  - {do: fry, add: eggs, finish: false, minutes: 4-6, say: "[Stir in {meat:=shrimp}. ]Spread it out, make {6} gaps and crack in {add}.[ Scatter with {cheese}.] Cover and cook over medium-low heat until the whites are set, {time}."}
  - {do: serve, add: {by: meat, any cured: [meat, pepper, herbs], default: [pepper, herbs]}, how: from the pan, with: [bread, dip]}
vessels: {main_pan: [a large skillet with a lid, the skillet]}
