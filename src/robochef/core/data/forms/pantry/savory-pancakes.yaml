extends: stuffed-flatbreads
family: pancakes
courses: [breakfast, appetizer, side]
salt: 0.62
title: "{meat,seafood,ready,cured,veg,grated,boiled,onion,cheese,garlic,meal:if}Crisp {meat,seafood,ready,cured,veg,grated,boiled,onion,cheese,garlic,meal,herb,nuts} Pancakes"
slots:
  flour: {exact: false, amount: {by: meal, none: 1 cup, default: 1/2 cup}}
  meal: {amount: 1/2 cup}
  egg: {pick: [egg], optional: 0.9, amount: 2}
  liquid: {accept: [any milk, any buttermilk, club soda, beer], amount: {by: egg, none: {any buttermilk: 1 1/4 cup, default: 1 cup}, default: {any buttermilk: 3/4 cup, default: 1/2 cup}}}
  grated: {pick: [potato, sweet potato], accept: [beet, parsnip, celery root, turnip, rutabaga, kohlrabi, daikon, butternut squash, pumpkin], room: 2, star: true, size: 0.2,
           optional: {by: veg, none: {by: meat, none: {by: seafood, none: {by: ready, none: {by: boiled, none: 1}}}}},
           amount: {by: veg, none: 450 g, default: 225 g}, prep: "peeled, coarsely grated and squeezed dry"}
  boiled: {reject: [spaghetti squash, carrot, breadfruit, burdock, potato, sweet potato, beet, parsnip, celery root, turnip, rutabaga, kohlrabi, daikon, butternut squash, pumpkin]}
  veg: {amount: {any salad_leaf, any cooking_leaf: 140 g, celery: 4, default: {by: grated, none: {by: meat, none: {by: boiled, none: {by: ready, none: 450 g, default: 225 g}, default: 225 g}, default: 225 g}, default: 225 g}},
        optional: {by: meat, none: {by: seafood, none: {by: ready, none: {by: boiled, none: 0.6}}}}}
  onion: {amount: {by: grated, none: {by: veg, none: {by: meat, none: {by: ready, none: {by: seafood, none: 450 g, default: 150 g}, default: 150 g}, default: 150 g}, default: 150 g}, default: 150 g}}
  seafood: {size: 2.2}
  oil: {pick: [vegetable oil]}
  butter: {as: neutral_oil, amount: 1/4 cup, quiet: true}
  dollop: {pick: [yogurt, sour cream], accept: [_dollop], reject: [flavored yogurt], optional: 0.8, amount: 1/2 cup, quiet: true}
  dough_oil: null
  rich: null
  binder: null
  binder_fat: null
  dough_salt: {amount: 1/4 tsp}
steps:
  - {do: whisk, in: bowl, minutes: 10, say: "Whisk {flour,meal,lift,dough_salt,egg,liquid} in {vessel} to a smooth batter, and let it stand."}
  - {do: boil, in: saucepan, later: boiled, until: just tender, then: Drain and let steam dry.}
  - {do: soak, add: soaked, heat: simmer, water_is: boiling, then: Chop very finely.}
  - {do: layer, add: cured, minutes: 5, until: crisp at the edges}
  - {do: layer_meat, add: meat, before: null}
  - {do: layer, add: onion, minutes: {by: veg, none: 15, default: 8}, until: {by: veg, none: soft and deep golden, default: golden}}
  - {do: layer, later: [veg, fruit], join: {by: onion, none: false, default: true}, level: medium-high,
     how: {any firm_veg, any hardy_leaf, carrot: with a splash of water whenever the pan looks dry, default: stirring only now and then},
     until: {any cooking_leaf, any salad_leaf, any hardy_leaf: tender and dry, any tomato: thick and jammy, any small_veg: just tender, default: tender and well browned},
     then: "[Sprinkle with {glaze} and stir for 1 minute to caramelize.]"}
  - {do: layer_bloom, add: [garlic, chile, soaked, spice, whole, woody, paste], join: {by: veg, none: {by: onion, none: false, default: true}, default: true}}
  - {do: layer, add: [tomato, wine], minutes: {any canned_tomato: 10-12, default: 3-4}, finish: false, until: thick, join: {by: veg, none: {by: onion, none: false, default: true}, default: true}}
  - {do: layer, add: boiled, when: "ready = any cooked_shellfish, any smoked_fish, any canned_fish", finish: false, minutes: 3, until: dry, how: crushing with a fork}
  - {do: layer, add: [boiled, ready], when: "not ready = any cooked_shellfish, any smoked_fish, any canned_fish", finish: false, minutes: 5, until: hot and catching a little,
     how: "[{add:=any potato, any root, any winter_squash, any canned_bean, any lentil:if}crushing with a fork|stirring]"}
  - {do: do, in: main_pan, from: plate, work: 10,
     rest: {by: ready, any cooked_shellfish, any smoked_fish, any canned_fish: "{ready,grated,meat,seafood,cheese,soft,sauce,table,sweet,brine,dried,nuts,crumbs,herb,acid,zest,aroma,salt,pepper}",
            default: "{grated,meat,seafood,cheese,soft,sauce,table,sweet,brine,dried,nuts,crumbs,herb,acid,zest,aroma,salt,pepper}"},
     say: "[Pick out {whole:ref}. ][{hot:if}Let it cool, then stir in {rest}|Mix {rest} with {oil} in a bowl]."}
  - {do: fry, heat: {by: grated, none: saute, default: simmer}, in: nonstick, from: [bowl, main_pan], finish: false, minutes: 18-20,
     say: "Fold this into the batter. Heat a spoonful of {butter} in {vessel} over medium heat. Drop in 1/4 cup for each pancake, spread [{egg,lift,grated:if}1/4 inch thick|as thin as you can] and fry until crisp, brown and set in the middle, 3 to 4 minutes a side. Repeat with the rest, and serve hot[ with {dollop}]."}
