# The foods themselves, well browned and with no dough, in the amount of a side dish or a first course.
extends: hand-cut-noodles
family: vegetables
courses: [side, appetizer]
title: "{meat,cured,veg,boiled,ready,onion,seafood:if}[Pan-Browned {meat,cured,veg,boiled,ready,onion}|Sizzled {seafood}][{butter:=butter:if} in Pepper Butter]"
slots:
  flour: null
  meal: null
  egg: null
  liquid: null
  dough_salt: null
  butter: {star: true, amount: {by: cured, none: {by: meat, any sausage: 1 tbsp, default: 3 tbsp}, default: 1 tbsp}}
  oil: {amount: {by: veg, eggplant: 3 tbsp, any mushroom: 2 tbsp, default: 1 tbsp}}
  meat: {amount: {by: veg, none: {by: boiled, none: 340 g, default: 170 g}, default: 170 g}, prep: {any mince: "", any sausage: casings removed, tofu: drained and cubed, default: cut into bite-size pieces}}
  boiled:
    accept: [any potato, any root, any winter_squash, any lentil, artichoke, lima bean, _pasta, egg noodle, rice noodle]
    amount: {any lentil: 1 cup, artichoke: 6, any short_pasta, any long_pasta, any noodle: 225 g, default: {by: veg, none: 680 g, default: 340 g}}
    prep: {any lentil: rinsed, artichoke: trimmed to the heart and halved, lima bean, any short_pasta, any long_pasta, any noodle: "", baby potato: quartered,
           any winter_squash: "peeled, seeded and diced", default: peeled and diced}
  onion: {optional: 0.5, amount: {by: veg, none: {by: meat, none: {by: boiled, none: 680 g, default: 150 g}, default: 150 g}, default: 150 g}}
  garlic: {amount: {garlic: 4, scallion: 4, ginger: 1 tbsp, default: 1 dose}}
  tomato: {accept: [any canned_tomato, coconut milk, any cream], amount: {any canned_tomato: 1 cup, default: 1/2 cup}}
  wine: {amount: 1/4 cup}
  paste: {amount: 0.8 dose}
  cheese: {optional: 0, amount: 0.7 dose}
  table: {amount: 3 tbsp}
  dollop: {accept: [_dollop], amount: 1/2 cup, prep: ""}
  soft: {accept: [ricotta, burrata]}
  herb: {amount: 1 dose}
  nuts: {amount: {any seed: 1 tbsp, default: 1/3 cup}}
  acid: {pick: [lemon juice], optional: 0.9, amount: {amchur, anardana: 1 tsp, default: 1 tbsp}}
  pepper: {amount: {white pepper: 1/2 tsp, peppercorn: 1 1/2 tsp, default: 3/4 tsp}}
  splash: {pick: [water], room: 0, when: [not wine, not tomato, not boiled], amount: 2 tbsp}
  veg: {star: true, reject: [_odd_vegetable, lima bean, collard greens, any cooking_leaf, arugula, watercress, pea shoot, any tomato]}
  spice: {amount: 1 dose}
steps:
  - {do: boil, in: saucepan, later: boiled, until: just tender, then: Drain and let steam dry.}
  - {do: soak, add: soaked, heat: simmer, water_is: boiling, then: Chop very finely.}
  - {do: layer, add: cured, minutes: 5, until: crisp at the edges}
  - {do: layer_meat, add: [meat, seafood]}
  - {do: layer, add: onion, minutes: {by: veg, none: {by: meat, none: {by: ready, none: {by: boiled, none: 25-30, default: 15}, default: 15}, default: 8-10}, default: 8}, until: {by: veg, none: soft and deep golden, default: golden}}
  - {do: layer, later: [veg, fruit], join: {by: onion, none: false, default: true}, level: medium-high,
     how: {any firm_veg, any hardy_leaf, carrot: with a splash of water whenever the pan looks dry, default: stirring only now and then},
     until: {any cooking_leaf, any salad_leaf, any hardy_leaf: tender and dry, any tomato: thick and jammy, any small_veg: just tender, default: tender and well browned},
     then: "[Sprinkle with {glaze} and stir for 1 minute to caramelize.]"}
  - {do: layer, add: [boiled, ready], finish: false, level: medium-high, minutes: {any potato, any root, any winter_squash, artichoke, any frying_cheese, any puree: 8-10, any cooked_shellfish: 1, default: 4},
     until: {any potato, any root, any winter_squash, artichoke, any frying_cheese: crisp and brown at the edges, any puree: darker and toasty, default: hot}}
  - {do: layer, add: butter, finish: false, minutes: {by: butter, butter: 3, default: 1},
     until: {by: veg, any cooking_leaf, any salad_leaf, any hardy_leaf, any tomato, any small_veg: sizzling, default: "[{butter:=butter:if}it foams, browns and smells nutty|sizzling]"},
     say: "[{hot:if}Turn the heat to medium, add {butter} and cook|Heat {butter,oil} in {vessel} over medium heat] until {until}, {time}."}
  - {do: layer_bloom, add: [garlic, chile, soaked, spice, whole, woody, paste, pepper], minutes: {by: paste, tomato paste: 3, default: {by: garlic, garlic, any scallion: 2, default: 1}}}
  - {do: layer_wine, add: wine}
  - {do: layer_simmer, add: tomato, minutes: {any canned_tomato: 12-15, default: 3}, finish: false, until: thickened, always: false}
  - {do: layer, from: plate, finish: false, minutes: 1,
     say: "Add {meat,seafood,table,sauce,sweet,brine,dried,salt,splash} and toss, scraping up the browned bits, until glossy, {time}.[ Pick out {whole:ref}.]"}
  - {do: serve, say: "[Off the heat, stir in {herb,acid,zest,rind,aroma}. ]Spoon onto a warm dish with all the pan juices[, top with {cheese,soft,dollop,nuts,crumbs}] and serve."}
