family: toast
aka: [bruschette]
courses: [appetizer]
cuisines: [italian]
title: "{garlic:if}{fresh:if}{meat,seafood,ready,hard,veg,greens,beans,fruit,raw,spread} Bruschetta"
serves: 6
makes: "{12} toasts"
salt: 0.8
slots:
  ready: {accept: [prosciutto, salami, ham, mortadella, smoked salmon, smoked trout, smoked mackerel, sardine, tuna, crab, cooked shrimp, roast beef], optional: 0, star: true, amount: {any canned_fish: 1 can, any cooked_shellfish: 170 g, prosciutto, salami: 85 g, default: 115 g}}
  seafood: {accept: [shrimp, bay scallop], optional: 0, star: true, amount: 280 g, cut: {shrimp: chopped}, size: 0.8}
  meat: {accept: [any sausage, bacon, pancetta, chorizo], reject: [mexican chorizo], optional: 0, star: true, amount: {any sausage: 170 g, default: 85 g}, cut: {any sausage: casings removed, default: finely diced}, size: {any sausage: 0.55}}
  hard: {accept: [butternut squash, pumpkin, sweet potato, carrot, parsnip], optional: 0, star: true, amount: 280 g, cut: cut into 1/4-inch dice}
  veg: {pick: [cremini mushroom], accept: [any mushroom, any tender_veg, pea, fava bean, broccoli, broccoli rabe, cauliflower, brussels sprout, leek, fennel, artichoke heart], reject: [_not_european_vegetable, okra, snow pea], optional: 0, room: 2, star: true,
        amount: {any mushroom, eggplant: 340 g, any small_veg: 1 cup, default: 250 g}, cut: {any small_veg: "", any mushroom, leek, brussels sprout, asparagus: thinly sliced, default: finely chopped}}
  greens: {as: med_greens, accept: [_greens, radicchio], amount: 200 g}
  beans: {accept: [white bean, butter bean, chickpea, borlotti bean], optional: 0, star: true, amount: 1 cup}
  fruit: {accept: [fig, peach, nectarine, pear, apple, strawberry, grape, apricot, plum, cherry], reject: [canned peach, canned pear], optional: 0, star: true, amount: 225 g, cut: finely diced}
  raw: {pick: [tomato], accept: [any tomato, roasted red pepper, avocado, cucumber, radish, cooked beet], optional: {by: veg, none: {by: hard, none: {by: greens, none: {by: fruit, none: 1}}}}, room: 2, star: true,
        amount: {by: veg, none: {by: seafood, none: {by: beans, none: {radish, roasted red pepper: 170 g, default: 340 g}, default: 170 g}, default: 170 g}, default: 170 g}, cut: finely diced}
  onion: {accept: [shallot, red onion, onion, scallion], reject: [pearl onion], optional: 0, amount: 40 g, cut: minced, quiet: true}
  oil: {as: med_oil, amount: {by: meat, none: 2 tbsp, default: 2 tsp}}
  herb: {as: med_herb, pick: [thyme], optional: {by: veg, any mushroom: 1, default: {by: hard, none: 0, default: 1}}, amount: 0.5 dose}
  chile: {as: med_chile, accept: [any chile_powder, any fresh_chile, paprika, smoked paprika], optional: {by: greens, none: {by: seafood, none: 0, default: 1}, default: 1}, amount: 0.5 dose}
  brine: {as: med_brine, accept: [olive, caper, sun-dried tomato, anchovy], amount: 0.6 dose, cut: {caper: "", default: chopped}}
  acid: {pick: {by: seafood, none: {by: ready, fish, shellfish: [lemon juice], default: [balsamic vinegar]}, default: [lemon juice]}, accept: [_acid], reject: [pickle brine, olive brine], optional: 1, amount: 2 tsp, quiet: true}
  fresh: {as: med_fresh, pick: {by: raw, any tomato: [basil], default: {by: fruit, none: [parsley], default: [basil]}}, amount: 0.7 dose}
  bread: {pick: [baguette], accept: [ciabatta, country bread, sourdough bread], amount: 170 g, prep: "", quiet: true}
  bread_oil: {as: med_oil, amount: 2 tbsp, room: 0}
  garlic: {pick: [garlic], optional: 1, amount: 1, cut: halved, quiet: true}
  spread: {pick: [ricotta], accept: [goat cheese, cream cheese, mascarpone, burrata, brie, gorgonzola, pesto, tapenade, hummus, romesco, aioli], exact: true, star: true,
           optional: {by: seafood, none: {by: beans, none: {by: raw, none: 1}}}, amount: {any table_sauce, any mayonnaise: 1/3 cup, default: 140 g}}
  cheese: {pick: [parmesan], accept: [any hard_cheese, any crumbly_cheese, fresh mozzarella, mozzarella, cheddar, gruyere], optional: 0, amount: {any hard_cheese: 30 g, default: 70 g}}
  nuts: {as: med_nuts, amount: 3 tbsp}
  honey: {accept: [honey, hot honey, balsamic glaze, truffle oil], optional: 0, amount: {truffle oil: 1 tsp, default: 1 tbsp}}
  pepper: {as: pepper, amount: 1/4 tsp}
  salt: {as: salt, amount: 1/4 tsp}
steps:
  - {do: layer, add: meat, until: {any sausage: browned and cooked through, default: crisp}, how: {any sausage: "breaking {add:it} up finely", default: stirring now and then}}
  - {do: layer, add: hard, finish: false, minutes: 12, how: covered and stirring now and then, until: golden and tender, join: true}
  - {do: layer, later: [veg, greens], until: tender and quite dry, how: "[{veg,greens:=any firm_veg, any hardy_leaf:if}with a splash of water|stirring now and then]", join: true}
  - {do: layer, add: seafood, until: just opaque, join: true}
  - {do: mix, in: bowl, from: main_pan, work: 12,
     say: "[{meat,hard,veg,greens,seafood:if}Tip into {vessel}, cool for 5 minutes and stir in {beans,fruit,raw,onion,brine,herb,chile,acid,fresh,salt,pepper}.|Stir {beans,fruit,raw,onion,brine,herb,chile,oil,acid,fresh,salt,pepper} together in {vessel} and leave for 10 minutes.][ Crush {beans:ref} lightly with a fork.]"}
  - {do: broil, in: sheet, add: [bread, bread_oil], minutes: 3, work: 3,
     say: "Cut {bread} into {12} slices, brush with {bread_oil} and toast on {vessel} under the broiler until golden, 1 to 2 minutes a side.[ Rub with {garlic}.]"}
  - {do: serve, work: 4, say: "[Spread the toasts with {spread} and spoon on the topping|Spoon the topping onto the toasts[{raw:=any tomato:if}, leaving the juice behind]].[ Finish with {ready,cheese,nuts,honey}.] Serve at once."}
vessels: {main_pan: [a large skillet, the skillet]}
