extends: stuffed-flatbreads
family: noodles
aka: [homemade noodles, homemade pasta]
courses: [main]
salt: 0.65
title: "Hand-Cut Noodles with [{meat,seafood,ready,cured,veg,boiled,fruit,onion,tomato,table,cheese,soft,paste}|{garlic,nuts,spice,woody,herb,chile,soaked,acid,zest,sauce,brine,dollop,whole,aroma}|{butter:=butter:if}Butter and Cracked Pepper|Cracked Pepper]"
slots:
  flour: {amount: {by: meal, none: 3 cup, default: 2 1/2 cup}}
  meal: {amount: 1/2 cup}
  lift: null
  egg: {pick: [egg], optional: 0.9, amount: 2}
  liquid: {accept: [], amount: {by: egg, none: 3/4 cup, egg: 6 tbsp, default: 2/3 cup}}
  butter: {amount: {by: tomato, none: {by: cured, none: 1/4 cup, default: 2 tbsp}, default: 1 tbsp}, prep: ""}
  meat: {prep: {any mince: "", any sausage: casings removed, tofu: drained and diced, default: cut into thin strips}}
  seafood: {size: 1, cut: {shrimp, bay scallop: "", scallop: halved, squid: cut into rings, default: cut into bite-size pieces}}
  veg:
    optional: {by: meat, none: {by: seafood, none: {by: ready, none: {by: boiled, none: 0.9}}}}
    cut: {any small_veg, frozen spinach, spinach: "", cherry tomato: halved, any tomato, any hardy_leaf, any salad_leaf: chopped, broccoli, cauliflower: cut into small florets, eggplant: diced, default: thinly sliced}
  garlic: {amount: {garlic: 5, scallion: 6, ginger: 2 tbsp, default: 1 dose}}
  tomato: {accept: [any canned_tomato, marinara sauce, coconut milk, any cream, any milk, evaporated milk], amount: {any cream, any milk, evaporated milk, coconut milk: 3/4 cup, default: 2 cup}}
  wine: {amount: {brandy, shaoxing wine, mirin: 3 tbsp, any stock: 1 cup, default: 1/2 cup}}
  cheese: {pick: [parmesan], optional: {by: seafood, none: {by: ready, none: {by: paste, none: {by: sauce, none: {by: table, none: 0.9}}}}}, amount: {any hard_cheese: 60 g, default: 115 g}}
  sauce: {amount: 1 dose}
  table: {accept: [pesto, tapenade, hummus, romesco, peanut sauce, any nut_butter], amount: 1/3 cup}
  herb: {amount: 1.5-2 dose}
  acid: {amount: {amchur, anardana: 1 tsp, any vinegar: 1 tbsp, default: 2 tbsp}}
  pepper: {amount: {white pepper: 1/2 tsp, peppercorn: 2 tsp, default: 3/4 tsp}}
  dollop: {accept: [any yogurt, any buttermilk], reject: [flavored yogurt], optional: 0, amount: {any buttermilk: 1/2 cup, default: 3/4 cup}, prep: at room temperature}
  crumbs: {accept: [any crumb], optional: 0, amount: 1/2 cup, prep: toasted}
steps:
  - {do: knead, in: bowl, minutes: 8, work: 3,
     say: "Mix {flour,meal,dough_salt} in {vessel} and stir in {egg,liquid}, adding more by the spoonful only if dry patches remain. Knead until firm and smooth, {time}."}
  - {do: rest, minutes: 30, join: true, say: "Cover and let rest for {time:exact}."}
  - {do: do, work: 12, say: "Roll out half at a time on a floured counter, 1/16 inch thick. Dust well, fold loosely, cut into 1/4-inch ribbons and shake them apart. Put {vessel:pasta_pot} of salted water on to boil."}
  - {do: boil, in: saucepan, later: boiled, until: tender, then: Drain well.}
  - {do: soak, add: soaked, heat: simmer, water_is: boiling, then: Chop very finely.}
  - {do: layer, add: cured, minutes: 4, until: browned at the edges}
  - {do: layer_meat, add: meat, before: null}
  - {do: layer, add: onion, minutes: {by: veg, none: {by: meat, none: 18-20, default: 6-8}, default: 5}, until: {by: veg, none: soft and golden, default: softened}}
  - {do: layer, later: [veg, fruit], join: {by: onion, none: false, default: true},
     until: {any cooking_leaf, any salad_leaf: wilted and dry, any tomato: thick and jammy, any small_veg: just tender, default: tender and lightly browned}}
  - {do: layer_bloom, add: [garlic, chile, soaked, spice, whole, woody, paste], join: {by: veg, none: {by: onion, none: false, default: true}, default: true}}
  - {do: layer_wine, add: wine}
  - {do: layer_simmer, add: tomato, minutes: {any canned_tomato: 12-15, default: 3}, finish: false, until: thickened, always: false}
  - {do: layer, add: [boiled, ready], finish: false, minutes: {any potato, any root, any winter_squash, any frying_cheese: 6-8, any cooked_shellfish: 1, default: 3},
     until: {any potato, any root, any winter_squash, any frying_cheese: golden at the edges, default: hot}}
  - {do: layer, add: seafood, until: just opaque}
  - {do: boil, in: pasta_pot, from: bowl, finish: false, minutes: 3-4,
     say: "Boil the ribbons until tender but chewy, {time}. Save a mugful of the water, then drain."}
  - {do: layer, from: [pasta_pot, plate], finish: false, minutes: 2,
     say: "[{hot:if}Add {butter} to {vessel}|Heat {butter,oil} in {vessel} until [{butter:=butter:if}golden and nutty|hot]. Take off the heat for a minute], then[{hot:if}| add] the ribbons and a ladleful of their water. Add {meat,table,sauce,sweet,brine,dried,salt,pepper} and toss over medium heat until glossy, {time}."}
  - {do: do, join: true, say: "[Pick out {whole:ref}. ][Off the heat, stir in {cheese,soft,dollop,herb,acid,zest,aroma}, loosening with more of the water. ][Top with {nuts,crumbs} and serve|Serve] at once."}
