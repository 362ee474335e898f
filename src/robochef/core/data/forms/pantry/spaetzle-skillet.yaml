extends: hand-cut-noodles
family: noodles
aka: [nokedli, drop dumplings]
courses: [main]
# Without eggs the dumplings are heavy.
title: "{egg:if}Crisp Little Dumplings with [{meat,seafood,ready,cured,veg,boiled,fruit,onion,tomato,table,cheese,soft,paste}|{garlic,nuts,spice,woody,herb,chile,soaked,acid,zest,sauce,brine,dollop,whole,aroma,dried}|{butter:=butter:if}Butter and Cracked Pepper|Cracked Pepper]"
slots:
  flour: {amount: {by: meal, none: 2 1/4 cup, default: 1 3/4 cup}}
  egg: {accept: [], optional: 1, amount: 4}
  liquid: {accept: [any milk, any buttermilk], amount: 1/2 cup}
  butter: {amount: 3 tbsp}
  tomato: {accept: [any canned_tomato, coconut milk, any cream]}
  frying: {pick: [butter], otherwise: [olive oil], room: 0, amount: 2 tbsp}
steps:
  - {do: mix, minutes: 15, work: 3,
     say: "Beat {flour,meal,dough_salt,egg,liquid} in {vessel} with a wooden spoon to a thick, stretchy batter. Let it rest for {time:exact}."}
  - {do: boil, from: bowl, finish: false, minutes: 8,
     say: "Bring {vessel} of salted water to a boil. Spread a third of the batter on a wet board and scrape thin slivers into the water with a knife. Simmer for 2 minutes after they float, then scoop out. Repeat, and save a mugful of the water."}
  - {do: fry, in: nonstick, from: pasta_pot, finish: false, minutes: 5-6, say: "Heat {frying} in {vessel} over medium-high heat and fry the well-drained dumplings until golden in spots, {time}. Set aside."}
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
  - {do: layer, from: [nonstick, plate], finish: false, minutes: 1,
     say: "Tip in the dumplings and add {meat,seafood,table,sauce,sweet,brine,dried,salt}. Toss with a splash of the saved water until hot and glossy, {time}."}
  - {do: do, join: true, say: "[Pick out {whole:ref}. ][Off the heat, stir in {cheese,soft,dollop,herb,acid,zest,rind,aroma}. ][Top with {nuts,crumbs} and serve|Serve] at once."}
vessels: {main_pan: [a second large skillet, the skillet]}
