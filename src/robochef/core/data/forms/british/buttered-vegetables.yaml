extends: jardiniere
aka: [buttered greens, minted peas]
means: {minted peas: [pea, mint]}
cuisines: [british]
title: "{sharp,fresh:if}Buttered {veg:plural} with [{bacon:1} and {sharp:=any mustard:1}|{bacon,fresh}]"
slots:
  veg: {pick: [savoy cabbage, pea, carrot], count: 1, accept: [_cooked_vegetable, any hardy_leaf, leek, radish, collard greens], reject: [_odd_vegetable, mixed vegetable, any tender_veg, any mushroom, sweet potato, plantain, taro, true yam, lotus root, daikon, beet, red cabbage, coleslaw mix, broccoli slaw, cauliflower rice, spaghetti squash],
        amount: {any hardy_leaf: 450 g, default: 560 g}}
  onion: {pick: [leek, scallion], optional: {by: veg, leek: 0, default: 1}}
  stock: {accept: [any stock, hard cider], amount: {by: veg, any potato, any root, any winter_squash, any hardy_leaf: 1 cup, default: 1/2 cup}}
  leaves: {optional: 0}
  sharp: {pick: {by: veg, pea, fava bean: [lemon juice], default: [whole-grain mustard]}, accept: [english mustard, horseradish, cider vinegar, malt vinegar, honey], room: 2, each: true, amount: {english mustard: 1 tsp, default: 2 tsp}}
  fresh: {pick: {by: veg, pea, fava bean, any potato: [mint], default: [parsley, chive]}}
