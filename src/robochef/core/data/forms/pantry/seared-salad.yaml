extends: hand-cut-noodles
family: salad
aka: [warm salad]
courses: [salad]
salt: 0.6
title: "[Warm {veg,boiled,meat,seafood,ready,cured,egg,onion} Salad|{browned:if}Wilted {leaves} Salad|{leaves} Salad]"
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
    reject: [_odd_vegetable, lima bean, collard greens, any salad_leaf, spinach, frozen spinach, any tomato, radish]
    optional: {by: meat, none: {by: seafood, none: {by: ready, none: {by: boiled, none: {by: cured, none: 0.9}}}}}
    cut: {any small_veg: "", green bean, asparagus: cut into short lengths, any hardy_leaf: torn, broccoli, cauliflower: cut into small florets, default: sliced}
  boiled: {accept: [any potato, any root, any winter_squash, green lentil, lentil, artichoke, lima bean, corn on the cob], reject: [spaghetti squash, carrot, breadfruit, burdock, red lentil],
           prep: {any lentil: rinsed, corn on the cob: kernels cut off, artichoke: trimmed to the heart and quartered, lima bean: "", any winter_squash: "peeled, seeded and diced", default: peeled and diced}}
  ready: {accept: [any cooked_meat, any cooked_shellfish, any canned_bean, any jarred_veg, any cooked_grain]}
  fruit: null
  leaves: {pick: [arugula, frisee], accept: [any salad_leaf, spinach], reject: [squash blossom], optional: 0.95, room: 2, star: true, amount: 140 g}
  raw:
    accept: [any tomato, any salad_veg, avocado, any melon, any sweet_citrus, apple, pear, peach, fig, mango, grape, strawberry, blueberry, pomegranate]
    optional: 0
    room: 2
    each: true
    amount: {pomegranate, radish, blueberry: 140 g, any melon: 450 g, default: 225 g}
  onion: {optional: 0, amount: 200 g}
  garlic: {optional: 0.5, amount: {garlic: 2, default: 1 dose}}
  spice: {optional: 0}
  cheese: {optional: 0, amount: 0.8 dose}
  cured: {amount: {prosciutto: 85 g, default: 140 g}}
  soft: {accept: [burrata, ricotta]}
  sauce: {pick: [dijon mustard], optional: 0.8, amount: 0.7 dose}
  table: {accept: [pesto, tahini, any mayonnaise, any dressing], amount: 3 tbsp}
  acid: {pick: [lemon juice, sherry vinegar], optional: 1, amount: 2 tbsp, quiet: true}
  dollop: {amount: 1/4 cup, prep: ""}
  herb: {amount: 1 dose}
  pepper: {amount: 1/2 tsp}
  dressing_oil: {pick: [olive oil], room: 0, amount: {by: browned, none: {by: cured, none: 2 tbsp, default: 1 tbsp}, default: 1 tsp}}
  # With nothing sharp at hand, browned butter is the dressing.
  browned: {pick: [butter], room: 0, exact: true, optional: 1, when: [not acid, not cured], amount: 2 tbsp}
  bread: {accept: [any bread, crouton], optional: 0, amount: 85 g, prep: {crouton: "", default: torn and toasted}}
steps:
  - {do: boil, in: small_saucepan, add: egg, finish: false, minutes: 9, say: "Boil {add} in {vessel} for {time:exact}. Cool in cold water, peel and quarter."}
  - {do: boil, in: saucepan, later: boiled, until: tender, then: Drain well.}
  - {do: soak, add: soaked, heat: simmer, water_is: boiling, then: Chop very finely.}
  - {do: whisk, in: bowl, add: [acid, sauce, table, dollop], say: "Whisk {add,zest,sweet,aroma,dressing_oil,salt,pepper} in {vessel}."}
  - {do: layer, add: cured, minutes: 5, until: crisp at the edges}
  - {do: layer_meat, add: [meat, seafood], before: null}
  - {do: layer, later: [onion, veg], level: medium-high, how: tossing only now and then, until: browned in spots and just tender}
  - {do: layer, add: [boiled, ready], finish: false, minutes: 6, until: hot and lightly browned}
  - {do: layer_bloom, add: [garlic, chile, soaked, spice, woody, paste]}
  - {do: layer, add: browned, finish: false, minutes: 2, say: "[{hot:if}Add {add}|Heat {add,oil} in {vessel} over medium heat] and cook until it foams and smells nutty, {time}."}
  - {do: do, in: bowl, from: [main_pan, plate, small_saucepan],
     dressed: "[{acid,sauce,table,dollop:if}the dressing and toss|{vessel} and toss with {zest,sweet,aroma,dressing_oil,salt,pepper}]",
     say: "[{meat,seafood,veg,boiled,ready,cured,onion,garlic,chile,soaked,spice,woody,paste,browned:if}Scrape it all, with the pan juices, into {dressed}.|{acid,sauce,table,dollop:if}Whisk in {oil}.]"}
  - {do: do, say: "[Fold in {leaves,raw,bread,brine,dried,herb}. ]Pile onto plates[, top with {egg,cheese,soft,nuts,crumbs}] and serve at once."}
