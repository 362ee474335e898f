family: braise
courses: [main]
title: "[{lift:if}Slow-Cooked {meat:plural} and Dumplings|Slow-Braised {meat:plural} in [{wine:=any canned_tomato:if}Peppery Tomato Sauce|Pepper Gravy]]"
slots:
  meat:
    pick: [beef chuck, lamb shoulder]
    accept: [any tough_cut, any poultry_bone_in, offal, giblet, any ribs]
    reject: [octopus, conch, frog leg, chicken wing]
    room: 2
    amount: {any poultry_bone_in, lamb shank, short rib, oxtail, veal shank, beef shank, any ribs: 1200 g, offal, giblet: 600 g, default: 800 g}
    cut: {offal: "preferably beef heart, trimmed and cut into bite-size pieces", giblet: trimmed and cut into bite-size pieces}
  sausage: {accept: [any sausage, any smoked_sausage, any cured], reject: [black pudding, hot dog], optional: 0, amount: 170 g, cut: cut into chunks}
  oil: {as: olive_oil, quiet: true}
  onion: {as: onion, optional: 0.95}
  garlic: {pick: [garlic], accept: [any aromatic, any fresh_chile, tomato paste], optional: 0.9, room: 3}
  spice: {as: cuisine_spice, optional: 0}
  woody: {pick: [thyme, bay leaf], accept: [_cooking_herb], reject: [lavender], optional: 1, count: 2, room: 2}
  roux: {pick: [flour], room: 0, star: true, amount: 2 tbsp}
  wine: {accept: [red wine, white wine, any beer, any canned_tomato], optional: 0, room: 2, each: true, amount: 1 cup}
  stock: {pick: [chicken stock], accept: [any stock], otherwise: [water], amount: {by: wine, none: 3 cup, default: 2 cup}}
  sauce: {as: cuisine_sauce, optional: 0}
  veg: {pick: [carrot, parsnip, mushroom], accept: [_hard_vegetable, any mushroom, any stalk, any cabbage, bell pepper, any hardy_leaf, prune], reject: [_odd_vegetable], optional: 0.9, room: 2, amount: {prune: 100 g, default: 400 g}}
  beans: {accept: [any canned_bean], optional: 0, amount: 1 can}
  # Unleavened dumplings are leaden, so without baking powder it is a plain braise.
  lift: {pick: [baking powder], optional: 1, amount: 1 1/2 tsp}
  flour: {pick: [flour], accept: [any flour], exact: true, when: lift, quiet: true, amount: 1 1/4 cup}
  dough_salt: {pick: [salt], room: 0, when: lift, amount: 1/4 tsp}
  butter: {as: cold_butter, accept: [any butter, suet, lard], when: lift, amount: 3 tbsp, quiet: true}
  herb: {pick: [parsley], accept: [any soft_herb, any hard_cheese], optional: 0.9, room: 2}
  liquid: {pick: [water], accept: [any milk, any buttermilk], when: lift, amount: 1/2 cup}
  pepper: {as: pepper, accept: [any pepper, peppercorn], amount: {white pepper: 1/2 tsp, peppercorn: 1 tbsp, default: 1 1/4 tsp}}
  vinegar: {pick: [red wine vinegar], accept: [_acid], optional: {by: meat, offal, giblet: 1}, amount: 1 tbsp, quiet: true}
steps:
  - {do: season, add: meat}
  - {do: layer_brown, from: board, add: [meat, sausage], minutes: {by: meat, offal: 5, default: 12-15}, until: {by: meat, offal: just starting to color, default: dark brown on all sides}}
  - {do: layer_sweat, add: onion, minutes: 10, until: golden}
  - {do: layer_bloom, add: [garlic, spice, roux], minutes: 2, until: browned and toasty}
  - {do: braise, in: main_pan, from: plate, minutes: {by: meat, any poultry_bone_in: 15, lamb shank, oxtail, short rib, brisket, beef shank: 135-150, default: 90-105}, finish: false,
     say: "Stir in {wine,stock} a little at a time, scraping up the browned bits. Add {meat,sausage,woody,sauce,vinegar}, cover and simmer gently until nearly tender, {time}."}
  - {do: simmer, add: [veg, beans], always: false, finish: false, minutes: 10, join: true, say: "Add {add} and simmer for {time}."}
  - {do: rub_in, when: lift, with: [flour, lift, dough_salt], add: butter, until: sandy, then: "Stir in {herb,liquid} to make a soft dough."}
  - {do: simmer, when: lift, in: main_pan, from: bowl, minutes: 15, until: "the dumplings are cooked in the middle and {meat:ref} {meat:is} tender[{meat:=any poultry_bone_in:if} (165°F)]",
     say: "Skim the fat from the pot and drop in spoonfuls of the dough. Cover and simmer until {until}, {time}.[ Discard {woody:=bay leaf:ref}.] Serve in bowls."}
  - {do: simmer, when: not lift, in: main_pan, minutes: 20-25, until: "{meat:ref} {meat:is} very tender[{meat:=any poultry_bone_in:if} (at least 165°F)] and the gravy is dark and glossy",
     say: "Skim off the fat and simmer uncovered, basting often, until {until}, {time}.[ Discard {woody:=bay leaf:ref}.][ Stir in {herb}.] Serve with the gravy spooned over."}
vessels: {main_pan: [a Dutch oven or heavy pot, the pot]}
