family: stew
aka: [giouvetsi, kokkinisto, baked orzo, greek stew]
courses: [main]
cuisines: [greek]
title: "Greek {protein} with [{pearls,veg:1:plural} and ]{pasta}"
slots:
  protein:
    pick: [beef chuck, lamb shoulder, bone-in chicken thigh]
    otherwise: [chickpea]
    accept: [_slow_meat, chicken thigh, any mince]
    reject: [conch, frog leg, chicken wing, pork belly, oxtail, beef patty, mexican chorizo, soy chorizo]
    exact: true
    star: true
    amount: {short rib, beef shank, lamb shank, veal shank: 1400 g, any poultry_bone_in: 1000 g, chickpea: 2 can, any mince: 450 g, default: 680 g}
  pasta: {pick: [orzo], accept: [pearl couscous, ditalini], star: true, amount: 1 1/2 cup}
  oil: med_oil
  onion: med_onion
  pearls: {accept: [pearl onion], optional: 0, star: true, amount: 280 g}
  veg: {as: med_veg, star: false, pick: [carrot, red bell pepper], accept: [any tender_veg, any mushroom, any stalk], optional: 0.5, room: 2, amount: 200 g}
  garlic: med_garlic
  paste: {as: med_paste, pick: [tomato paste], optional: 1}
  herb: med_herb
  spice: {pick: [cinnamon stick], accept: [cinnamon, allspice, clove, paprika, cumin, bay leaf], optional: 1, room: 3, quiet: true}
  seed_spice: {as: cuisine_spice, pick: null, optional: 0, reject: [_odd_spice, any spice_blend], amount: 0.7 dose}
  wine: {as: med_wine, pick: [red wine], accept: [white wine]}
  tomato: med_tomato
  stock: {as: med_stock, amount: {by: protein, any tough_cut: 2 1/2 cup, default: 1 1/2 cup}}
  water: {pick: [water], room: 0, amount: 2 cup}
  greens: med_greens
  olives: {as: med_brine, pick: [kalamata olive], optional: 0.5}
  cheese: {pick: [feta, kefalotyri], accept: [any hard_cheese], optional: 1, amount: 0.9 dose}
  fresh: med_fresh
  salt: braise_salt
steps:
  - {do: layer_brown, add: protein, when: not protein = chickpea, before: "Season {add:ref} with {salt,pepper}.",
     how: {any mince: "breaking {add:it} up", default: in batches if need be}}
  - {do: layer_sweat, add: [onion, pearls, veg], minutes: 8, until: lightly browned}
  - {do: layer_bloom, add: [garlic, paste, herb, spice, seed_spice]}
  - {do: layer_wine, add: wine}
  - {do: layer_simmer, add: [tomato, stock, protein], minutes: 15, how: covered,
     until: {by: protein, chickpea, any mince: the sauce is rich, any tough_cut: "{protein:ref} {protein:is} fork-tender", default: "{done}"}}
  - {do: simmer, add: [pasta, water], later: greens, minutes: 12,
     say: "Stir in {add} and simmer, uncovered and stirring often so that nothing sticks,[ until {until}, {time}| for {time}].", until: "{pasta:ref} {pasta:is} tender but still saucy"}
  - {do: serve, before: "[Discard {spice:=any infusion:ref}. ]Cover and let stand for 5 minutes.", add: [olives, cheese, fresh], work: 5}
vessels: {main_pan: [a Dutch oven or heavy pot, the pot]}
