family: curry
aka: [curry, fish curry, kerala curry, south indian curry, goan curry, moilee, prawn curry]
courses: [main]
cuisines: [indian]
title: "{spices,seeds,garam,turmeric,red:if}South Indian [{protein} and {veg:1}|{protein}|{veg}] Coconut Curry"
salt: 0.52
slots:
  veg:
    accept: [_cooked_vegetable, _greens, moringa pod, green mango, pineapple]
    reject: [_not_asian_vegetable, celery, coleslaw mix, broccoli slaw, arugula]
    optional: 0
    room: 3
    star: true
    cut: {green bean: halved}
    amount: {any cooking_leaf, any hardy_leaf, any small_veg, green mango: 170 g, default: {by: protein, none: 700 g, default: 350 g}}
  protein:
    pick: [shrimp, cod, salmon, chicken thigh]
    otherwise: [chickpea]
    accept: [_quick_seafood, any bivalve, any poultry_cut, any poultry_bone_in, any tofu, paneer, any canned_bean, crab]
    reject: [_imitation, _not_bite_size, tuna steak, duck breast, chicken wing]
    optional: {by: veg, any potato, any winter_squash, eggplant, cauliflower: 0.3, default: 1}
    star: true
    amount: {any canned_bean: 2 can, any tofu, paneer, crab: 400 g, any bivalve, any poultry_bone_in: 900 g, default: 600 g}
  oil: {as: indian_oil, pick: [coconut oil], otherwise: [vegetable oil], amount: 2 tbsp, quiet: true}
  seeds: {as: indian_seeds, pick: [mustard seed], accept: [cumin seed, fenugreek seed, fennel seed, dried red chile, cinnamon stick, cardamom pod, clove]}
  leaves: {pick: [curry leaf], optional: 1}
  onion: {as: wok_onion, optional: 1}
  garlic: garlic
  ginger: indian_ginger
  chile: {as: green_chile, cut: {green chile: slit lengthwise}}
  turmeric: turmeric
  spices: indian_spices
  red: indian_chile_powder
  tomato: {pick: [tomato], accept: [any tomato, canned tomato], optional: 0.8, amount: 200 g, size: 0.3}
  coconut: {pick: [coconut milk], accept: [coconut cream], amount: 1 can}
  creamed: seed_creamed_coconut
  liquid: {pick: [water], accept: [any stock], amount: 1/2 cup}
  sour: {pick: [tamarind paste, lime juice], accept: [lemon juice, kokum, white vinegar, cider vinegar], optional: 1,
      amount: {tamarind paste: 2 tsp, kokum: 1 dose, default: 1 tbsp}}
  garam: {as: garam_masala, optional: {by: protein, poultry: 1}, amount: 1/2 tsp}
  herb: cilantro
  nuts: {accept: [cashew, fresh coconut, desiccated coconut], optional: 0, amount: 1/4 cup}
steps:
  - part: rice
  - {do: sweat, in: deep_skillet, fat: oil, add: [seeds, leaves, onion], until: soft and pale gold,
     say: "{start}[Add {seeds,leaves} and wait for the crackle. ][Add {onion} and cook until {until}, {time}.]"}
  - {do: bloom, in: deep_skillet, add: [garlic, ginger, chile, turmeric, spices, red], join: true}
  - {do: reduce, add: tomato, always: false, finish: false, minutes: 3, say: "Add {add} and cook until collapsed, {time}.", join: true}
  - {do: simmer, add: [coconut, creamed, liquid, salt], later: [protein, veg], minutes: 10,
     say: "Add {add} and simmer gently[{protein:=any poultry_bone_in, any bivalve:if}, covered,][ until {until}, {time}| for {time}].", then: "[{protein:=any bivalve:if}Discard any that stay shut.]"}
  - {do: serve, before: "[Swirl in {sour,garam}.]", add: [herb, nuts], with: grain}
