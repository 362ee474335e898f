extends: hand-cut-noodles
family: noodles
aka: [nokedli, drop dumplings]
courses: [side, main]
title: "Skillet Dumplings with [{meat,seafood,ready,cured,veg,boiled,fruit,onion,tomato,table,cheese,soft,paste}|{garlic,nuts,spice,woody,herb,chile,soaked,acid,zest,sauce,brine,dollop,whole,aroma,dried}|{butter:=butter:if}Butter and Cracked Pepper|Cracked Pepper]"
slots:
  flour: {amount: {by: meal, none: 2 1/2 cup, default: 2 cup}}
  egg: {amount: 3}
  liquid: {accept: [any milk, any buttermilk], amount: {by: egg, none: 1 1/4 cup, egg: 2/3 cup, default: 1 cup}}
  butter: {amount: 3 tbsp}
  tomato: {accept: [any canned_tomato, coconut milk, any cream]}
steps:
  - {do: mix, minutes: 15, work: 3,
     say: "Beat {flour,meal,dough_salt,egg,liquid} in {vessel} with a wooden spoon to a thick, stretchy batter. Let it rest for {time:exact}."}
  - {do: boil, from: bowl, finish: false, minutes: 8,
     say: "Bring {vessel} of salted water to a boil. Spread a third of the batter on a wet board and scrape thin slivers into the water with a knife. Simmer for 2 minutes after they float, then scoop out. Repeat, and save a mugful of the water."}
  - {do: fry, in: nonstick, from: pasta_pot, finish: false, minutes: 5-6, say: "Heat {butter} in {vessel} over medium-high heat and fry the well-drained dumplings until golden in spots, {time}. Set aside."}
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
  - {do: layer, from: [nonstick, plate], finish: false, minutes: 1,
     say: "[{hot:if}Tip in the dumplings|Return them to the heat with {oil}] and add {meat,table,sauce,sweet,brine,dried,salt,pepper}. Toss with a splash of the saved water until hot, {time}."}
  - {do: do, join: true, say: "[Pick out {whole:ref}. ][Off the heat, stir in {cheese,soft,dollop,herb,acid,zest,aroma}. ][Top with {nuts,crumbs} and serve|Serve] at once."}
vessels: {main_pan: [a second large skillet, the skillet]}
