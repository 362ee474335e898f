# The savory forms of this folder extend this one for its slots, which between them take almost any savory food.
family: flatbread
aka: [stuffed flatbread, gozleme]
courses: [breakfast, main, bread]
salt: 0.62
title: "{meat,seafood,ready,cured,veg,boiled,cheese,soft,onion:!any tomato:if}Skillet Flatbreads Stuffed with {meat,seafood,ready,cured,veg,boiled,cheese,soft,onion}"
slots:
  flour: {pick: [flour], accept: [any flour], exact: true, star: true, quiet: true, amount: {by: meal, none: 2 cup, default: 1 2/3 cup}}
  meal: {accept: [any other_flour, cornmeal, semolina, quick oat], reject: [coconut flour, vital wheat gluten], optional: 0, amount: 1/3 cup, quiet: true}
  lift: {accept: [any leavener, milk powder], optional: 0, room: 2, each: true, amount: {baking soda: 1/4 tsp, milk powder: 2 tbsp, default: 1 tsp}, quiet: true}
  egg: {accept: [egg, egg yolk, egg white], exact: true, optional: 0, amount: 1}
  liquid:
    pick: [water]
    accept: [any milk, any buttermilk, yogurt]
    reject: [flavored yogurt]
    amount: {by: egg, none: {any yogurt: 1 cup, any buttermilk: 3/4 cup, default: 2/3 cup}, default: {any yogurt: 3/4 cup, default: 1/2 cup}}
    quiet: true
  dough_salt: {pick: [salt], room: 0, amount: 1/2 tsp}
  oil: {pick: [olive oil], accept: [any oil, any solid_fat], reject: [suet, vegetable suet, cocoa butter], amount: {by: veg, none: {by: onion, none: 1 tbsp, default: 2 tbsp}, default: {by: cured, none: 2 tbsp, default: 1 tbsp}}, quiet: true}
  butter: {pick: [butter], otherwise: [olive oil], accept: [any butter, ghee], exact: true, amount: 3 tbsp, quiet: true}
  meat:
    accept: [any mince, any sausage, _quick_meat, any tofu, pork loin, chicken liver, liver]
    reject: [lamb chop, veal chop, t-bone steak, beef patty]
    optional: 0
    room: 2
    amount: {by: veg, none: {by: boiled, none: 400 g, default: 225 g}, default: 225 g}
    prep: {any mince: "", any sausage: casings removed, tofu: drained and crumbled, default: cut into 1/2-inch dice}
  seafood:
    accept: [_quick_seafood]
    reject: [_odd_seafood, fresh sardine, herring, skate, langoustine]
    optional: 0
    room: 2
    amount: {by: veg, none: {by: meat, none: 340 g, default: 170 g}, default: 225 g}
    cut: {any oily_fish: skinned and finely chopped, default: finely chopped}
    size: 1.7
  ready:
    accept: [any cooked_meat, any canned_fish, any smoked_fish, any cooked_shellfish, any canned_bean, any jarred_veg,
             refried bean, pumpkin puree, sweet potato puree, mashed potato, hard-boiled egg, sauerkraut, kimchi]
    reject: [salt cod, roe, sea urchin, pickled herring, snail, ackee]
    optional: 0
    room: 2
    amount: {any canned_bean: {by: veg, none: {by: meat, none: 2 can, default: 1 can}, default: 1 can}, pimiento, roasted red pepper, canned green chile: 115 g, smoked salmon: 225 g, default: {by: veg, none: {by: meat, none: 300 g, default: 170 g}, default: 200 g}}
    cut: {any jarred_veg, hard-boiled egg, kimchi: chopped}
  cured:
    accept: [any cured, any smoked_sausage, any deli]
    reject: [bacon bit]
    optional: 0
    room: 2
    amount: {prosciutto: 85 g, default: {by: meat, none: {by: veg, none: {by: boiled, none: 225 g, default: 140 g}, default: 140 g}, default: 85 g}}
    cut: chopped
  boiled:
    accept: [any potato, any root, any winter_squash, any lentil, artichoke, lima bean]
    reject: [spaghetti squash, carrot, breadfruit, burdock]
    optional: 0
    room: 2
    amount: {any lentil: 2/3 cup, artichoke: 6, default: {by: veg, none: {by: meat, none: {by: ready, none: 450 g, default: 225 g}, default: 225 g}, default: 280 g}}
    prep: {any lentil: rinsed, artichoke: trimmed to the heart and quartered, lima bean: "", baby potato: quartered, any winter_squash: "peeled, seeded and diced", default: peeled and diced}
  veg:
    pick: [spinach, mushroom, cabbage, zucchini]
    accept: [_quick_vegetable, _greens, carrot, any tomato, arugula, watercress, radicchio, endive, pea shoot, bean sprout, radish]
    reject: [_odd_vegetable, lima bean, collard greens]
    optional: {by: meat, none: {by: seafood, none: {by: ready, none: {by: boiled, none: 1}}}}
    room: 3
    amount:
      any salad_leaf: 140 g
      kale, spinach, chard: {by: meat, none: {by: boiled, none: {by: ready, none: 400 g, default: 170 g}, default: 170 g}, default: 170 g}
      celery: 4
      frozen spinach: 280 g
      any small_veg: 280 g
      any tomato: {by: meat, none: {by: boiled, none: 680 g, default: 340 g}, default: 340 g}
      default: {by: meat, none: {by: boiled, none: {by: ready, none: {by: seafood, none: 560 g, default: 280 g}, default: 280 g}, default: 280 g}, default: 280 g}
    cut: {any small_veg, frozen spinach: "", carrot: coarsely grated, any cabbage: finely shredded, broccoli rabe: "blanched for 2 minutes and chopped", any cooking_leaf, any hardy_leaf, any salad_leaf: chopped, cherry tomato: halved, default: finely chopped}
    size: {any tomato: 3, any mushroom: 1.5, any cabbage: 2, bell pepper, zucchini: 1.5, default: 1.2}
  fruit: {accept: [apple, pear, fig, pineapple, peach, grape, cherry, apricot, plum], optional: 0, amount: 200 g, cut: {grape, cherry: halved, default: diced}}
  onion:
    as: onion
    optional: 0.9
    quiet: false
    amount: {by: veg, none: {by: meat, none: {by: boiled, none: {by: ready, none: {by: seafood, none: {shallot, pearl onion: 450 g, default: 800 g}, default: 200 g}, default: 200 g}, default: 200 g}, default: 200 g}, default: 200 g}
    cut: {pearl onion: halved, default: thinly sliced}
  garlic: {pick: [garlic], accept: [any aromatic, any scallion], optional: 0.9, room: 3, each: true, amount: {garlic: 3, scallion: 4, ginger: 1 tbsp, default: 1 dose}}
  chile: {accept: [any fresh_chile], optional: 0, room: 2}
  soaked:
    accept: [ancho chile, guajillo chile, pasilla chile, dried mushroom, dried shrimp]
    optional: 0
    room: 2
    amount: {ancho chile, guajillo chile, pasilla chile: 2, default: 1 dose}
    prep: {ancho chile, guajillo chile, pasilla chile: stemmed and seeded, default: ""}
  spice:
    as: cuisine_spice
    pick: {by: boiled, any lentil, any potato: [cumin seed], default: {by: meat, any mince: [cumin, smoked paprika], none: [red pepper flake], default: [smoked paprika]}}
    optional: 0.7
    count: 1
  whole: {accept: [bay leaf, black cardamom, clove, cinnamon stick, star anise, cardamom pod, dried red chile, lime leaf], optional: 0, room: 2}
  woody: {accept: [_cooking_herb], reject: [lavender], optional: 0, room: 2}
  paste: {accept: [any paste], reject: [japanese curry roux, stout paste, red wine paste, creamed coconut], optional: 0, room: 2, amount: {tomato paste: 2 tbsp, default: 1 dose}}
  tomato: {accept: [any canned_tomato, marinara sauce, pizza sauce, enchilada sauce, coconut milk, any cream], optional: 0, amount: {any cream, coconut milk: 1/3 cup, default: 3/4 cup}}
  wine: {accept: [white wine, red wine, sherry, marsala, madeira, vermouth, shaoxing wine, sake, mirin, beer, brandy, any stock], optional: 0, amount: 1/4 cup}
  cheese:
    pick: {by: veg, spinach, zucchini: [feta], mushroom: [gruyere], default: [cheddar]}
    accept: [_cheese]
    exact: true
    optional: {by: seafood, none: {by: ready, none: {by: paste, none: 0.7}}}
    room: 2
    amount: {any hard_cheese: 60 g, default: {by: veg, none: {by: meat, none: {by: boiled, none: {by: cured, none: {by: ready, none: 280 g, default: 115 g}, default: 115 g}, default: 115 g}, default: 115 g}, default: 115 g}}
  soft: {accept: [any soft_cheese, any sour_cream, any frying_cheese], reject: [khoya, burrata, clotted cream], optional: 0, amount: {any sour_cream: 1/4 cup, paneer: 225 g, default: 140 g},
         cut: {brie, camembert, taleggio: diced, paneer: crumbled, halloumi: coarsely grated}}
  sauce: {as: cuisine_sauce, optional: 0, count: 1, amount: 0.6 dose}
  table: {accept: [pesto, tapenade, hummus, any dressing, chutney, salsa, onion marmalade, any mayonnaise, tahini, peanut butter], optional: 0, amount: 3 tbsp}
  sweet: {accept: [brown sugar, rock sugar, palm sugar, jaggery, honey, maple syrup], optional: 0, amount: 2 tsp, quiet: true}
  brine: {accept: [any pickle], reject: [natto, sauerkraut, kimchi, lupini bean], optional: 0, room: 2, cut: chopped}
  dried: {accept: [any dried_fruit], reject: [banana chip, candied fruit, candied cherry, candied peel], optional: 0, room: 3, amount: 1/3 cup}
  nuts: {accept: [any nut, any seed, any coconut], reject: [trail mix, candied nut, sweetened coconut, basil seed, cacao nib], optional: 0, room: 2, prep: {lotus seed: "the puffed kind, toasted and crushed", any seed, any coconut, pine nut, sliced almond: toasted, default: toasted and chopped}}
  herb: {pick: {by: spice, garam masala, curry powder, curry leaf, turmeric, cumin, cumin seed, chili powder: [cilantro], default: [parsley, dill, chive]},
         accept: [any soft_herb], reject: [edible flower], optional: 0.9, room: 2, amount: 1-1.5 dose}
  acid: {accept: [_acid, any souring], reject: [kokum], optional: 0, amount: {amchur, anardana: 1 tsp, default: 1 tbsp}}
  zest: seed_zest
  crumbs: {accept: [any crumb], optional: 0, amount: 1/3 cup, prep: toasted}
  aroma: {accept: [any finishing_oil], optional: 0, amount: 2 tsp}
  pepper: {as: pepper, accept: [any pepper, peppercorn], amount: {white pepper: 1/2 tsp, peppercorn: 2 tsp, default: 3/4 tsp}}
  glaze: {pick: [sugar], room: 0, optional: 1, when: ["veg = any cabbage, carrot, fennel, endive, radicchio", not sweet], amount: 2 tsp}
  rich: {pick: [butter], otherwise: [olive oil], room: 0, optional: {by: cured, none: {by: boiled, none: {by: ready, any canned_bean, any cooked_shellfish: 1}, default: 1}}, amount: 3 tbsp}
  binder:
    # A filling with nothing to hold it together gets a little gravy, made with this water.
    pick: [water]
    room: 0
    optional: 1
    when: [not cheese, not soft, not boiled, not table, not tomato, not seafood, not veg = any tomato, "not ready = any canned_bean, any puree, mashed potato, any cooked_shellfish, any smoked_fish, any canned_fish"]
    amount: {by: meat, none: 1/2 cup, default: 2/3 cup}
  binder_fat: {pick: [butter], room: 0, exact: true, optional: 1, when: [binder, not cured, not meat = any sausage], amount: 2 tbsp}
  dough_oil: {pick: [olive oil], room: 0, amount: 1 tbsp}
steps:
  - {do: knead, before: "[{binder:if}Set aside 1 tablespoon of {flour:ref} for the filling.]",
     in: bowl, minutes: 5, work: 3,
     say: "Mix {flour,meal,lift,dough_salt} in {vessel}, stir in {egg,liquid,dough_oil} and knead until smooth and soft, {time}. Cover and let rest for 30 minutes."}
  - {do: rest, minutes: 15, say: ""}
  - {do: boil, in: saucepan, later: boiled, until: just tender, then: Drain and let steam dry.}
  - {do: soak, add: soaked, heat: simmer, water_is: boiling, then: Chop very finely.}
  - {do: layer, add: cured, minutes: 5, until: crisp at the edges}
  - {do: layer_meat, add: meat, before: null}
  - {do: layer, add: onion, minutes: {by: veg, none: {by: meat, none: {by: ready, none: {by: boiled, none: 25-30, default: 15}, default: 15}, default: 8-10}, default: 8}, until: {by: veg, none: soft and deep golden, default: golden}}
  - {do: layer, later: [veg, fruit], join: {by: onion, none: false, default: true}, level: medium-high,
     how: {any firm_veg, any hardy_leaf, carrot: with a splash of water whenever the pan looks dry, default: stirring only now and then},
     until: {any cooking_leaf, any salad_leaf, any hardy_leaf: tender and dry, any tomato: thick and jammy, any small_veg: just tender, default: tender and well browned},
     then: "[Sprinkle with {glaze} and stir for 1 minute to caramelize.]"}
  - {do: layer_bloom, add: [garlic, chile, soaked, spice, whole, woody, paste], join: {by: veg, none: {by: onion, none: false, default: true}, default: true}}
  - {do: layer, add: [tomato, wine], minutes: {any canned_tomato: 10-12, default: 3-4}, finish: false, until: thick, join: {by: veg, none: {by: onion, none: false, default: true}, default: true}}
  - {do: layer, add: boiled, when: "ready = any cooked_shellfish, any smoked_fish, any canned_fish", finish: false, minutes: 3, until: dry, how: crushing with a fork}
  - {do: layer, add: [boiled, ready], when: "not ready = any cooked_shellfish, any smoked_fish, any canned_fish", finish: false, minutes: 5, until: hot and catching a little,
     how: "[{add:=any potato, any root, any winter_squash, any canned_bean, any lentil:if}crushing with a fork|stirring]", then: "[Beat in {rich}.]"}
  - {do: layer, add: binder, finish: false, minutes: 3,
     say: "{hot:if}Over medium heat, stir in [{binder_fat} and ]the reserved {flour:bare} for 1 minute. Add {binder}, scrape up the browned bits and simmer until thick and clinging, about 2 minutes."}
  - {do: do, in: main_pan, from: plate, work: 10,
     rest: {by: ready, any cooked_shellfish, any smoked_fish, any canned_fish: "{ready,rich,meat,seafood,cheese,soft,sauce,table,sweet,brine,dried,nuts,crumbs,herb,acid,zest,aroma,salt,pepper}",
            default: "{meat,seafood,cheese,soft,sauce,table,sweet,brine,dried,nuts,crumbs,herb,acid,zest,aroma,salt,pepper}"},
     say: "[Pick out {whole:ref}. ][{hot:if}Let it cool, then stir in {rest}|For the filling, mix {rest} with {oil} in a bowl]."}
  - {do: do, in: griddle, from: [bowl, main_pan], work: 12,
     say: "Cut the dough into {4} pieces and roll each into a thin 10-inch round. Spread the filling over one half of each, fold over, press out the air and pinch the edges shut."}
  - {do: fry, in: griddle, finish: false, minutes: 14-16,
     say: "[{butter:=any butter:if}Melt {butter} and brush it on both sides|Brush both sides with {butter}]. Cook two at a time in {vessel} over medium heat until crisp and blistered brown, 3 to 4 minutes a side. Cut into wedges and serve hot."}
vessels: {griddle: [a clean large skillet, the skillet]}
