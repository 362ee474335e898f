family: casserole
aka: [scalloped potatoes, potato gratin, dauphinoise, vegetable gratin, au gratin]
courses: [side, main]
cuisines: [plain, french, british, american, italian]
title: "{hard,veg}[ and {meat:1}] Gratin[ with {cheese,herb:seed}]"
pan: [dish, 8-inch square]
sides: [side-salad]
slots:
  veg:
    pick: [cauliflower, leek, fennel, broccoli]
    accept: [broccoli, cauliflower, brussels sprout, leek, fennel, zucchini, yellow squash, any mushroom, cabbage, asparagus, spinach, kale, chard, celery]
    optional: 0.35
    room: 2
    star: true
    amount: {by: hard, none: {any cooking_leaf, any hardy_leaf: 500 g, broccoli, cauliflower: 600 g, default: 800 g}, default: 250 g}
  hard:
    pick: {by: veg, none: [yukon gold potato, sweet potato, celery root], default: [yukon gold potato]}
    accept: [_hard_vegetable]
    reject: [_odd_vegetable, daikon, lotus root, plantain, taro]
    optional: {by: veg, none: 1, leek, fennel, any mushroom, any cooking_leaf, any hardy_leaf: 1}
    room: 2
    star: true
    amount: {by: veg, none: 900 g, default: 700 g}
    prep: peeled and sliced 1/8 inch thick
  meat:
    pick: [ham, bacon]
    accept: [ham, prosciutto, any cured, smoked sausage, cooked chicken]
    optional: {by: course, main: 1}
    exact: true
    amount: {ham, cooked chicken, smoked sausage: 225 g, default: 115 g}
  butter: {as: butter, amount: {by: meat, any cured: 1 tsp, default: 2 tbsp}}
  onion: {as: onion, optional: 0.3, reject: [leek]}
  garlic: {as: garlic, amount: 2}
  herb: {pick: {by: cuisine, italian: [sage, rosemary], default: [thyme]}, accept: [_cooking_herb], reject: [lavender], optional: 0.8, room: 2}
  cream: {pick: [cream], accept: [any cream, creme fraiche, evaporated milk, sour cream], otherwise: [milk], amount: 1 cup}
  milk: {as: milk, accept: [any milk, chicken stock, vegetable stock, white wine], optional: {by: hard, none: 0, default: 1}, amount: 3/4 cup}
  spice:
    pick: {by: cuisine, british: [english mustard], american: [mustard powder], french: [nutmeg, dijon mustard], default: [nutmeg]}
    accept: [any mustard, paprika, cayenne, garlic powder, miso]
    optional: 1
    room: 2
    each: true
    amount: 0.7 dose
  cheese:
    pick: {by: cuisine, french: [gruyere], italian: [parmesan, fontina], british, american: [cheddar], default: [gruyere, cheddar]}
    accept: [_cheese]
    optional: 1
    room: 2
    amount: {any hard_cheese: 60 g, default: 115 g}
  crumbs: {pick: [panko], accept: [any crumb, walnut, hazelnut, pecan, sliced almond], optional: {by: hard, none: 1}, amount: 1/3 cup}
  fresh: {as: fresh_herb, optional: 0}
steps:
  - {do: sweat, in: deep_skillet, fat: butter, add: meat, minutes: 6, until: browned}
  - {do: sweat, in: deep_skillet, fat: butter, add: [onion, veg], join: true, always: true, minutes: {by: veg, none, broccoli, asparagus: 5, default: 8-10},
     say: "[{hot:if}|{start}][Add {add} and cook, [{veg:=any firm_veg:if}covered, with a splash of water|stirring now and then], until softened, {time}.]"}
  - {do: bloom, add: [garlic, herb], join: true}
  - {do: simmer, in: deep_skillet, add: [cream, milk, spice, salt, pepper, hard], finish: false, minutes: {by: hard, none: 3, default: 8},
     say: "Add {add} and simmer gently, stirring now and then, until the sauce thickens a little, {time}."}
  - {do: do, in: pan, from: deep_skillet, work: 2, say: "Tip into {vessel} and press level.[ Scatter {cheese,crumbs} over the top.]"}
  - {do: bake, join: true, oven: 375, minutes: {by: hard, none: 20-25, default: 35-40}, until: "golden, bubbling and tender when pierced with a knife"}
  - {do: rest, minutes: 10, verb: stand, why: to settle, join: true}
  - {do: serve, add: fresh, join: true, always: false}
