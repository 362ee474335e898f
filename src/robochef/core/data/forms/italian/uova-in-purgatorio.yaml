extends: huevos-a-la-mexicana
aka: [eggs in purgatory]
cuisines: [italian]
title: "{garlic:if}{chile:if}Eggs in Purgatory[ with {meat,ready,seafood,hard,veg,greens,beans:plural}]"
salt: 0.55
slots:
  eggs: {amount: 6}
  meat: {pick: [italian sausage, pancetta]}
  veg: {reject: [_not_european_vegetable]}
  oil: {as: med_oil, amount: {by: meat, none, any deli: 3 tbsp, default: 1 tbsp}}
  onion: {pick: [onion]}
  chile: {as: med_chile, optional: 1, amount: 0.8 dose}
  garlic: {optional: 1, amount: {garlic: 3, default: 1 dose}}
  spices: {pick: [dried oregano], optional: 0.5}
  tomato: {pick: [crushed tomato], accept: [any tomato, any canned_tomato, marinara sauce], optional: null, amount: {any tomato: 680 g, marinara sauce: 2 1/2 cup, default: 794 g}}
  milk: {accept: [cream, mascarpone, creme fraiche], quiet: false}
  cheese: {pick: [parmesan, pecorino], amount: {any hard_cheese: 40 g, default: 85 g}}
  toppings: {accept: [olive, caper, pesto, hot sauce, avocado], optional: 0}
  fresh: {pick: [basil]}
  bread: {as: crusty_bread, prep: toasted}
  squeeze: null
steps:
  - {do: boil, in: saucepan, add: hard, until: barely tender, then: Drain well.}
  - {do: layer, add: meat, until: {any cured: crisp, any mince, any sausage: browned and cooked through, default: browned}, how: {any mince, any sausage: "breaking {add:it} up", default: stirring now and then}}
  - {do: layer, add: [onion, bell], finish: false, minutes: {by: bell, none: 6, default: 8-10}, until: soft}
  - {do: layer, later: veg, join: true, until: just tender, how: "{veg:=any firm_veg, any cabbage:if}with a splash of water"}
  - {do: layer_bloom, add: [garlic, chile, spices, seed_spice]}
  - {do: layer_simmer, add: [tomato, hard, beans, salt], minutes: 10-12, finish: false, until: a spoon leaves a trail}
  - {do: layer_last, add: greens}
  - {do: wilt, in: main_pan, add: eggs, minutes: 6-7, finish: false, before: "[Stir in {milk,ready,seafood}.]",
     say: "Make {6} hollows and crack in {add}. Cover and cook over medium-low heat until the whites are set[ and {seafood:ref} {seafood:is} opaque], {time}."}
  - {do: serve, say: "[Top with {cheese,toppings,fresh} and serve|Serve] from the pan[, with {bread}]."}
vessels: {main_pan: [a large skillet with a lid, the skillet]}
