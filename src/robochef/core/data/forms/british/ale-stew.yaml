family: stew
aka: [beef and ale stew, stew and dumplings, hotpot, stew, casserole]
courses: [main]
cuisines: [british]
title: "{protein}[ and {wine:!water}] Stew[{dumpling_flour:if} with [{hard:seed:1:plural} and ]Dumplings]"
sides: [side-vegetable, side-bread]
slots:
  protein:
    pick: [beef chuck, lamb shoulder, pork shoulder]
    otherwise: [portobello]
    accept: [_slow_meat, chicken thigh, pork sausage]
    reject: [octopus, conch, frog leg, chicken wing, pork belly]
    exact: true
    star: true
    amount: {short rib, oxtail, beef shank, lamb shank, veal shank: 1400 g, any poultry_bone_in: 1000 g, any sausage, any mushroom: 560 g, default: 800 g}
    cut: {chicken thigh: halved, any mushroom: thickly sliced}
  oil: {as: neutral_oil, accept: [any oil, beef dripping, lard], reject: [coconut oil]}
  bacon: {as: med_bacon, accept: [bacon, pancetta]}
  onion: {as: onion, amount: {pearl onion: 250 g, onion: 2, default: 250 g}, cut: {pearl onion: "", default: sliced}}
  veg: {pick: [celery, cremini mushroom], accept: [any mushroom], optional: {by: protein, any mushroom: 0, default: 0.6}, room: 2,
        amount: {celery: 100 g, default: 225 g}}
  garlic: {as: med_garlic, optional: 0}
  paste: {as: med_paste, pick: [tomato paste], optional: {by: protein, beef, any mushroom: 1}, amount: 1 tbsp}
  herb: {as: med_herb, pick: {by: protein, lamb: [rosemary], pork: [sage], default: [thyme]}}
  seed_spice: {as: cuisine_spice, pick: null, optional: 0, reject: [_odd_spice, any spice_blend], amount: 0.7 dose}
  flour: {pick: [flour], optional: 1, amount: 2 tbsp}
  wine: {pick: {by: protein, pork, chicken: [hard cider], default: [ale, stout]}, otherwise: [water], accept: [beer, red wine, apple cider], exact: true,
         amount: 1 1/2 cup}
  stock: {as: med_stock, amount: {by: protein, any tough_cut: 2 1/2 cup, default: 1 1/2 cup}}
  sauce: {pick: {by: protein, pork, chicken: [whole-grain mustard], default: [worcestershire sauce]},
          accept: [english mustard, yeast extract, red currant jelly, brown sugar], optional: 1, room: 2, each: true,
          amount: {yeast extract, english mustard: 2 tsp, default: 1 tbsp}, quiet: true}
  bay: bay_leaf
  hard: {pick: [carrot, parsnip, rutabaga], accept: [_hard_vegetable, savoy cabbage, cabbage, green bean, brussels sprout, apple, prune], reject: [_not_european_vegetable], count: 2,
         room: 3, optional: 1, star: true,
         amount: {prune: 150 g, default: 500 g}, cut: {prune: "", default: cut into 1-inch chunks}, size: {any cabbage: 0.6, default: {by: protein, any tough_cut: 0.85, default: 1}}}
  dumpling_flour: {pick: [flour], optional: {by: hard, any potato: 0, default: 1}, room: 0, amount: 1 cup}
  rising: {pick: [baking powder], when: dumpling_flour, amount: 1 1/2 tsp}
  suet: {pick: [butter], accept: [suet], when: dumpling_flour, amount: 1/4 cup, prep: {any butter: grated}}
  dumpling_water: {pick: [water], room: 0, when: dumpling_flour, amount: 1/3 cup}
  dumpling_salt: {pick: [salt], room: 0, when: dumpling_flour, amount: 1/4 tsp}
  fresh: {as: med_fresh, accept: [chive]}
  salt: braise_salt
steps:
  - {do: layer_brown, add: protein, minutes: 10, how: in batches, before: "Season {add:ref} with {salt,pepper}."}
  - {do: layer_sweat, add: [bacon, onion, veg], minutes: 8, until: golden}
  - {do: layer_bloom, add: [garlic, paste, herb, flour, seed_spice], until: null}
  - {do: layer_simmer, add: [wine, stock, sauce, bay, protein], later: hard, minutes: 15, how: covered,
     until: {by: protein, any mushroom: the gravy is dark and rich, default: {by: dumpling_flour, none: "{done}", default: "{protein:ref} {protein:is} tender"}}, then: "[Discard {bay:ref}.][{protein:=oxtail, short rib, beef shank, lamb shank, veal shank:if} Pull the meat from the bones in large pieces and return it to the pot.]"}
  - {do: rub_in, add: suet, with: [dumpling_flour, rising, dumpling_salt], until: crumbly, meanwhile: true,
     then: "Stir in {dumpling_water}, cold, to make a soft dough, and shape it lightly into {8} balls."}
  - {do: steam, in: main_pan, from: bowl, when: dumpling_flour, minutes: 18-20, finish: false,
     say: "Set the balls on the simmering stew, cover and cook without lifting the lid until doubled in size and dry in the middle, {time}."}
  - {do: serve, add: fresh, join: true}
vessels: {main_pan: [a Dutch oven or heavy pot, the pot]}
