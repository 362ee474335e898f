extends: hand-cut-noodles
family: salad
aka: [warm salad]
courses: [salad]
salt: 0.5
title: "[Warm {veg,boiled,meat,seafood,ready,cured,egg,onion} Salad|{fish}[ and {leaves,raw,herb:1}] Salad|{browned:if}Wilted {leaves} Salad|{leaves} Salad]"
slots:
  flour: null
  meal: null
  liquid: null
  dough_salt: null
  butter: null
  tomato: null
  wine: null
  whole: null
  egg: {accept: [egg], optional: 0, amount: 4}
  oil: {amount: {by: cured, none: 1 1/2 tbsp, default: 1 tsp}}
  veg:
    pick: [green bean, asparagus, mushroom, zucchini]
    star: true
    amount: {anaheim pepper, poblano, shishito pepper, celery, any small_veg: 280 g, default: {by: meat, none: {by: boiled, none: {by: ready, none: {by: seafood, none: 500 g, default: 280 g}, default: 280 g}, default: 280 g}, default: 280 g}}
    reject: [_odd_vegetable, lima bean, collard greens, any salad_leaf, spinach, frozen spinach, sorrel, any tomato]
    accept: [_quick_vegetable, _greens, carrot, radish, apple, pear]
    optional: {by: meat, none: {by: seafood, none: {by: ready, none: {by: boiled, none: {by: cured, none: 0.9}}}}}
    cut: {any small_veg: "", green bean: halved, asparagus, zucchini, carrot, fennel: "", bok choy: quartered, radish: halved, apple, pear: cut into wedges, any hardy_leaf: torn, broccoli, cauliflower: cut into small florets, default: sliced}
  boiled: {accept: [any potato, any root, any winter_squash, green lentil, lentil, artichoke, lima bean, corn on the cob, _pasta, egg noodle, rice noodle], reject: [spaghetti squash, carrot, breadfruit, burdock, red lentil],
           amount: {any lentil: 2/3 cup, artichoke: 6, any short_pasta, any long_pasta, any noodle: 225 g, corn on the cob: 3, default: {by: veg, none: 450 g, default: 280 g}},
           prep: {any lentil: rinsed, corn on the cob: kernels cut off, artichoke: trimmed to the heart and quartered, lima bean, any short_pasta, any long_pasta, any noodle: "", any winter_squash: "peeled, seeded and diced", default: peeled and diced}}
  ready: {accept: [any cooked_meat, any cooked_shellfish, any canned_bean, any jarred_veg, any cooked_grain]}
  fruit: null
  fish: {accept: [any smoked_fish, any canned_fish], reject: [salt cod, roe, sea urchin, smoked haddock, anchovy], optional: 0, star: true, amount: 225 g}
  leaves: {pick: [arugula, frisee], accept: [any salad_leaf, spinach, sorrel], reject: [squash blossom], optional: 0.95, room: 2, star: true, amount: {endive, radicchio, romaine, any hardy_leaf: 280 g, default: 140 g}}
  raw:
    accept: [any tomato, any salad_veg, avocado, any melon, any sweet_citrus, apple, pear, peach, fig, mango, grape, strawberry, blueberry, pomegranate]
    optional: 0
    room: 2
    each: true
    amount: {pomegranate, radish: 140 g, blueberry: 280 g, any melon: 450 g, default: 225 g}
  onion: {optional: 0, amount: {by: veg, none: {by: meat, none: {by: boiled, none: 560 g, default: 200 g}, default: 200 g}, default: 200 g}, cut: {pearl onion, shallot: halved, leek: thickly sliced, default: cut into thin wedges}, size: 1.5}
  garlic: {optional: 0.5, amount: {garlic: 2, default: 1 dose}}
  spice: {optional: 0, amount: 0.5 dose}
  cheese: {optional: 0, amount: 0.8 dose}
  cured: {amount: {prosciutto: 85 g, default: 140 g}}
  soft: {accept: [burrata, ricotta]}
  sauce: {pick: [dijon mustard], optional: 0.8, amount: 0.7 dose}
  table: {accept: [pesto, tahini, any mayonnaise, any dressing], amount: 3 tbsp}
  acid: {pick: [lemon juice, sherry vinegar], optional: 1, amount: 2 tbsp, quiet: true}
  dollop: {accept: [_dollop, any buttermilk], amount: 1/3 cup, prep: ""}
  herb: {amount: {by: fish, none: 1 dose, default: {by: leaves, none: {parsley, cilantro: 2 cup, default: 2 dose}, default: 1 dose}}}
  pepper: {amount: 1/2 tsp}
  thinning: {pick: [water], room: 0, when: table = tahini, amount: 1/4 cup}
  # With nothing sharp at hand, browned butter is the dressing.
  browned: {pick: [butter], room: 0, exact: true, optional: 1, when: [not acid, not cured, not table, not dollop, not fish], amount: 3 tbsp}
  dressing_oil: {pick: [olive oil], room: 0, when: [not browned, not table, not dollop], amount: {by: cured, none: {by: fish, none: 2 tbsp, default: 1 1/2 tbsp}, default: 1 tbsp}}
  bread: {accept: [any bread, crouton], optional: 0, amount: 85 g, prep: {crouton: "", default: torn and toasted}}
  glaze: {when: ["veg = any cabbage, fennel, bell pepper", not sweet, not acid]}
  rind: null
  paste: {amount: 0.4 dose}
  nuts: {amount: {any seed: 2 tbsp, default: 1/2 cup}}
  candy: {pick: [sugar], room: 0, optional: 1, when: "nuts = walnut, pecan, almond, hazelnut", amount: 2 tbsp}
steps:
  - {do: toast, in: small_skillet, add: nuts, when: candy, to: rack, say: "Stir {add} with {candy} in {vessel} over medium heat until caramelized, {time}. Cool on parchment paper."}
  - {do: boil, in: small_saucepan, add: egg, finish: false, minutes: 9, say: "Boil {add} in {vessel} for {time:exact}. Cool in cold water, peel and quarter."}
  - {do: boil, in: saucepan, later: boiled, until: tender, then: Drain well.}
  - {do: soak, add: soaked, heat: simmer, water_is: boiling, then: Chop very finely.}
  - {do: whisk, in: bowl, add: [acid, sauce, table, dollop], say: "Whisk {add,zest,sweet,aroma,dressing_oil,thinning,salt,pepper} in {vessel}[{thinning:if} until smooth and pourable]."}
  - {do: whisk, in: bowl, when: [fish, not acid, not sauce, not table, not dollop, not veg, not boiled, not onion], say: "Whisk {dressing_oil,oil,zest,pepper} in {vessel}."}
  - {do: layer, add: cured, minutes: 5, until: crisp at the edges}
  - {do: layer_meat, add: [meat, seafood]}
  - {do: layer, later: [onion, veg], level: medium-high, how: tossing only now and then, until: charred in spots and just tender, then: "[Sprinkle with {glaze} and toss for 1 minute to caramelize.]",
     what: "{add}[{add:=asparagus, zucchini, carrot, fennel:if}, all but the ribbons,]",
     say: "{start}Add {what} and cook, {how},[ until {until}, {time}| for {time}].", next: "Add {what} and cook[ until {until}, {time:exact} more| for {time}].",
     before: "[Shave a quarter of {veg:=asparagus, zucchini, carrot, fennel:ref} into ribbons with a peeler, and keep them raw. Cut the rest into bite-size pieces.]"}
  - {do: layer, add: [boiled, ready], finish: false, minutes: 6, until: hot and lightly browned}
  - {do: layer_bloom, add: [garlic, chile, soaked, spice, woody, paste]}
  - {do: layer, when: ["raw = blueberry, grape, strawberry, cherry tomato", not acid, cured], finish: false, minutes: 3,
     say: "Add a third of {raw:ref} and cook until bursting, {time}. Crush into the fat to make a dressing."}
  - {do: layer, add: browned, finish: false, minutes: 2, say: "[{hot:if}Add {add}|Heat {add,oil} in {vessel} over medium heat] and cook until it foams and smells nutty, {time}."}
  - {do: do, in: bowl, from: [main_pan, plate, small_saucepan],
     dressed: "[{acid,sauce,table,dollop:if}the dressing and toss|{vessel} and toss with {zest,sweet,aroma,dressing_oil,salt,pepper}]",
     say: "[{meat,seafood,veg,boiled,ready,cured,onion,garlic,chile,soaked,spice,woody,paste,browned:if}Scrape it all, with the pan juices, into {dressed}.|{acid,sauce,table,dollop:if}Whisk in {oil}.]"}
  - {do: do, say: "[{leaves:=any hardy_leaf:if}Squeeze {leaves:=any hardy_leaf:ref} with your hands until dark and soft. |{leaves:if}{browned,veg,boiled,meat:if}Let it cool for 5 minutes. ][Fold in {fish,leaves,raw,bread,brine,dried,herb}. ][{veg:=asparagus, zucchini, carrot, fennel:if}Toss in the raw ribbons. ]Pile onto plates[, top with {egg,cheese,soft,nuts,crumbs}] and serve at once."}
