extends: stuffed-flatbreads
family: noodles
aka: [homemade noodles, homemade pasta]
courses: [main]
salt: 0.65
# Without an egg they are called ribbons, since "noodles" would warn off someone who avoids eggs.
title: "Hand-Cut [{tomato:=any cream, any milk, evaporated milk:if}Creamy [{egg:if}Noodles|Pasta Ribbons] with [{meat,seafood,ready,cured,veg,boiled,onion,cheese}|Black Pepper]|[{egg:if}Noodles|Pasta Ribbons] with {meat,seafood,ready,cured,veg,boiled,fruit,onion,tomato,table,cheese,soft,paste}|[{butter:=butter:if}Browned Butter ][{egg:if}Noodles|Pasta Ribbons] with [{sauce,garlic,nuts,spice,woody,herb,chile,soaked,acid,zest,brine,dollop,whole,aroma}|Cracked Pepper]]"
slots:
  flour: {amount: {by: course, side: {by: meal, none: 1 1/2 cup, default: 1 1/4 cup}, default: {by: meal, none: 2 1/2 cup, default: 2 cup}}}
  meal: {amount: {by: course, side: 1/4 cup, default: 1/2 cup}}
  lift: null
  egg: {pick: [egg], optional: 0.9, amount: {by: course, side: 1, default: 2}}
  liquid: {accept: [], amount: {by: course, side: {by: egg, none: 6 tbsp, default: 1/4 cup}, default: {by: egg, none: 2/3 cup, egg: 1/4 cup, default: 1/2 cup}}}
  butter: {amount: {by: course, side: 3 tbsp, default: {by: cured, none: {any oil: 3 tbsp, default: 5 tbsp}, default: 2 tbsp}}, prep: ""}
  meat: {prep: {any mince: "", any sausage: casings removed, tofu: drained and diced, default: cut into thin strips}}
  seafood: {size: 1, cut: {shrimp, bay scallop: "", scallop: halved, squid: cut into rings, default: cut into bite-size pieces}}
  veg:
    reject: [_odd_vegetable, lima bean, collard greens, arugula, watercress, pea shoot]
    optional: {by: meat, none: {by: seafood, none: {by: ready, none: {by: boiled, none: 0.9}}}}
    cut: {any small_veg, frozen spinach, spinach: "", cherry tomato: halved, broccoli rabe: "blanched for 2 minutes and chopped", any tomato, any hardy_leaf, any salad_leaf: chopped, broccoli, cauliflower: cut into small florets, eggplant: diced, default: thinly sliced}
  garlic: {amount: {garlic: {by: veg, none: {by: meat, none: 8, default: 4}, default: 4}, scallion: {by: veg, none: 12, default: 6}, ginger: 2 tbsp, default: 1 dose}}
  tomato: {accept: [any canned_tomato, marinara sauce, coconut milk, any cream, any milk, evaporated milk], amount: {any cream, any milk, evaporated milk, coconut milk: 3/4 cup, default: 2 cup}}
  wine: {amount: {brandy, shaoxing wine, mirin: 3 tbsp, any stock: 1 cup, default: 1/2 cup}}
  cheese: {pick: [parmesan], optional: {by: seafood, none: {by: ready, none: {by: paste, none: {by: sauce, none: {by: table, none: {by: spice, garam masala, curry powder, curry leaf, turmeric, five-spice powder, ras el hanout: 0, default: 0.9}}}}}}, amount: {any hard_cheese: 85 g, any melting_cheese: 170 g, default: 115 g}}
  sauce: {amount: 1 dose}
  table: {accept: [pesto, tapenade, hummus, romesco, peanut sauce, any nut_butter], amount: 1/3 cup}
  herb: {accept: [any soft_herb, arugula, watercress, pea shoot], amount: {arugula, watercress, pea shoot: 115 g, parsley, basil, cilantro: 1/2 cup, default: 1.5 dose}}
  acid: {amount: {amchur, anardana: 1 tsp, any vinegar: 1 tbsp, default: 2 tbsp}}
  pepper: {amount: {white pepper: 1/2 tsp, peppercorn: 2 tsp, default: 3/4 tsp}}
  dollop: {accept: [any yogurt, any buttermilk], reject: [flavored yogurt], optional: 0, amount: {any buttermilk: 1/2 cup, default: 3/4 cup}, prep: at room temperature}
  crumbs: {accept: [any crumb], optional: 0, amount: 1/2 cup, prep: toasted}
  oil: {amount: {by: cured, none: 2 tbsp, default: 1 tbsp}}
  ready:
    accept: [any cooked_meat, any canned_fish, any smoked_fish, any cooked_shellfish, any canned_bean, any jarred_veg, any frying_cheese, pumpkin puree, sweet potato puree, sauerkraut, kimchi]
    cut: {any frying_cheese: diced, any jarred_veg, kimchi: chopped}
  soft: {accept: [any soft_cheese, any sour_cream], amount: {any sour_cream: 1/2 cup, default: 170 g}}
  paste: {amount: {tomato paste: 1/3 cup, default: 1.3 dose}}
  nuts: {amount: {any seed: 1/4 cup, default: 1/2 cup}}
  rind: {pick: [lemon zest], room: 0, optional: 1, when: [acid = lemon juice, not zest], amount: 2 tsp}
  dough_oil: null
  rich: null
  binder: null
  binder_fat: null
  spice: {amount: {curry leaf: 20, any chile_powder: 1.3 dose, any sweet_spice, asafoetida, saffron, turmeric: 1 dose, default: 1.4 dose}}
steps:
  - {do: knead, in: bowl, minutes: 8, work: 3,
     say: "Mix {flour,meal,dough_salt} in {vessel} and stir in {egg,liquid}, adding more by the spoonful only if dry patches remain. Knead until firm and smooth, {time}."}
  - {do: rest, minutes: 30, join: true, say: "Cover and let rest for {time:exact}."}
  - {do: do, work: 12, say: "Roll out half at a time on a floured counter, 1/16 inch thick. Dust well, fold loosely, cut into 1/4-inch ribbons and shake them apart. Put {vessel:pasta_pot} of salted water on to boil."}
  - {do: layer, add: oil, when: [not meat, not seafood, not ready, not cured, not veg, not boiled, not onion, not nuts, not crumbs], finish: false, minutes: 3,
     say: "Snip a handful of the ribbons into short bits. Fry them in {oil} in {vessel} over medium heat until golden and crisp, {time}, and scoop out for the topping."}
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
  - {do: boil, in: pasta_pot, from: bowl, finish: false, minutes: 3-4,
     say: "Take the skillet off the heat. Boil the ribbons until tender but chewy, {time}. Save a mugful of the water, then drain."}
  - {do: layer, from: [pasta_pot, plate], finish: false, minutes: 2,
     say: "Add the ribbons and a ladleful of the saved water to the skillet, then {meat,seafood,table,sauce,sweet,brine,dried,salt}. Toss over medium-high heat until the sauce turns glossy and clings, {time}."}
  - {do: do, join: true, say: "[Pick out {whole:ref}. ][Off the heat, stir in {cheese,soft,dollop,herb,acid,zest,rind,aroma}, loosening with more of the water. ][Top with {nuts,crumbs} and serve|{meat,seafood,ready,cured,veg,boiled,onion:if}Serve|Scatter with the crisp bits and serve] at once."}
