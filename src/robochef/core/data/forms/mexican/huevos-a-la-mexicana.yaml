family: eggs
aka: [huevos revueltos, mexican eggs]
courses: [breakfast]
cuisines: [mexican]
title: "{chile:if}{tomato:if}Mexican Scrambled Eggs with [{meat,seafood,ready,hard,veg,greens,beans:plural}|{tomato,chile:plural}]"
sides: [side-sauce]
salt: 0.62
slots:
  eggs: {pick: [egg], exact: true, star: true, amount: 8, quiet: true}
  ready: {accept: [any cooked_meat, crab, crawfish, lobster, cooked shrimp, smoked mackerel, smoked trout, ham, corned beef], reject: [duck confit], optional: 0, star: true, amount: 170 g, cut: {crab, crawfish: "", default: chopped}}
  seafood: {pick: [shrimp], exact: true, optional: 0, star: true, amount: 225 g}
  meat: {pick: [mexican chorizo], accept: [any cured, any smoked_sausage, any sausage, any mince, prosciutto, salami], reject: [beef patty, chinese sausage], exact: true, optional: {by: ready, none: {by: seafood, none: 0.35}},
         star: true, amount: {prosciutto: 70 g, any cured, any deli, chorizo: 100 g, default: 170 g}, cut: {any mince: "", any sausage: casings removed, default: diced}, size: {any sausage: 0.55}}
  hard: {pick: [yukon gold potato], accept: [_hard_vegetable], reject: [_odd_vegetable, beet, daikon, lotus root, baby carrot], optional: 0, room: 2, star: true, amount: 340 g, size: 0.6,
         prep: {any winter_squash: "peeled, seeded and cut into 1/2-inch dice", default: peeled and cut into 1/2-inch dice}}
  veg: {pick: [poblano], accept: [_quick_vegetable, artichoke heart, roasted red pepper], reject: [_not_american_vegetable, red cabbage, coleslaw mix], optional: 0, room: 2, star: true,
        amount: {any small_veg, any jarred_veg, celery: 140 g, default: 225 g}, cut: {any small_veg: "", any mushroom, any cabbage: thinly sliced, asparagus, green bean: cut into short lengths, default: chopped small}}
  greens: {pick: [spinach], accept: [_greens, arugula, watercress], reject: [_not_american_vegetable], optional: 0, star: true, amount: {arugula, watercress: 85 g, default: 140 g}}
  beans: {accept: [any canned_bean], reject: [adzuki bean], optional: 0, star: true, amount: 1 cup}
  oil: {as: neutral_oil, accept: [_cooking_fat], amount: {by: meat, none, any deli: 2 tbsp, default: 2 tsp}}
  onion: {as: mex_onion, accept: [any onion, scallion], amount: 110 g}
  bell: {as: trinity_pepper, accept: [], optional: 0, room: 0}
  chile: mex_chile
  garlic: {as: med_garlic, optional: 0, amount: {garlic: 2, default: 1 dose}}
  spices: {pick: [cumin], optional: 0, each: true, room: 2, amount: 3/4 tsp, quiet: true}
  seed_spice: {as: cuisine_spice, pick: null, accept: [_savory_spice, _cooking_herb, ginger], reject: [_odd_spice, lavender, curry leaf], optional: 0, room: 2, amount: 0.5 dose}
  tomato: {pick: [plum tomato], accept: [any tomato, canned tomato, fire-roasted tomato, tomato with green chiles], optional: 1, amount: 250 g, quiet: true}
  milk: {accept: [milk, low-fat milk, skim milk, cream, half-and-half, sour cream, creme fraiche], optional: 0, amount: 3 tbsp, quiet: true}
  cheese: {pick: [queso fresco], accept: [_cheese, ricotta], exact: true, optional: {by: seafood, none: 1}, amount: {any hard_cheese: 30 g, default: 60 g}}
  toppings: {pick: [avocado], accept: [smoked salmon, salsa, salsa verde, pico de gallo, hot sauce, olive, caper, sun-dried tomato], optional: 0.6, room: 2, each: true, amount: {avocado: 1, default: 0.7 dose}, cut: {avocado: sliced}}
  squeeze: {accept: [any citrus_juice], optional: 0, amount: 2 tsp, quiet: true}
  fresh: {as: mex_cilantro, accept: [_european_herb], room: 2, amount: 0.7 dose}
  bread: {pick: [corn tortilla], accept: [any tortilla], optional: 1, amount: {corn tortilla: 8, default: 4}, prep: warmed, quiet: true}
  salt: {as: salt, divided: false}
steps:
  - {do: boil, in: saucepan, add: hard, until: barely tender, then: Drain well.}
  - {do: whisk, in: bowl, add: [eggs, milk, salt], say: "Beat {add} together in {vessel}."}
  - {do: layer, add: meat, when: "meat = prosciutto, salami", finish: false, minutes: 2, until: just crisp, to: plate}
  - {do: layer, add: meat, when: "not meat = prosciutto, salami", until: {any cured: crisp, any mince, any sausage: browned and cooked through, default: browned}, how: {any mince, any sausage: "breaking {add:it} up", default: stirring now and then}}
  - {do: layer, add: hard, finish: false, minutes: 6, until: golden at the edges, how: turning now and then}
  - {do: layer, add: [onion, bell, chile], finish: false, minutes: 5, until: softened}
  - {do: layer, later: veg, join: {by: onion, none: false, default: true}, until: tender, how: "{veg:=any firm_veg, any cabbage:if}with a splash of water"}
  - {do: layer_bloom, add: [garlic, spices, seed_spice]}
  - {do: layer, add: tomato, finish: false, minutes: 4-5, until: the juices have cooked away, join: true}
  - {do: layer, later: [greens, beans, seafood, ready], minutes: 2, how: null, join: true, until: "[{seafood:ref} {seafood:is} just opaque|{greens:if}wilted and dry|hot]"}
  - {do: fry, in: main_pan, from: bowl, finish: false, minutes: 3, say: "Turn the heat to medium-low, pour in {eggs:ref} and fold slowly until softly set, {time}.[ Fold in {meat:=prosciutto, salami}.]"}
  - {do: serve, say: "[Top with {cheese,toppings,fresh}[, sprinkle with {squeeze}] and serve|Sprinkle with {squeeze} and serve|Serve] at once[, with {bread}]."}
vessels: {main_pan: [a large nonstick skillet, the skillet]}
