family: curry
aka: [makhani, butter masala, paneer makhani, curry, creamy curry]
courses: [main]
cuisines: [indian]
title: "[{protein:=chicken thigh, chicken breast:if}{butter:!vegan butter, soy-free vegan butter, margarine, any oil, coconut oil, ghee:if}Butter Chicken|{protein} Makhani][ with {veg:plural}]"
salt: 0.44
slots:
  protein:
    pick: [chicken thigh, paneer]
    otherwise: [chickpea]
    accept: [any poultry_cut, shrimp, any tofu, chickpea, cauliflower, mushroom, salmon, monkfish, cooked chicken, cooked turkey]
    reject: [_imitation, duck breast, alligator]
    star: true
    amount: {any poultry_cut: 680 g, chickpea: 2 can, paneer, any tofu, any cooked_meat: 400 g, any mushroom: 450 g, default: 560 g}
    cut: {any mushroom: halved}
  yogurt: {pick: [yogurt], reject: [flavored yogurt], optional: 1, when: "protein = any poultry_cut", amount: 1/3 cup, quiet: true}
  garam: {as: garam_masala, amount: 2 tsp, divided: true, optional: null}
  red: {as: indian_chile_powder, amount: {kashmiri chile powder: 2 tsp, chili powder: 1 tsp, default: 1 dose}, divided: true}
  turmeric: turmeric
  oil: {as: neutral_oil, amount: 1 tbsp}
  butter: {as: butter, accept: [any butter, ghee], amount: 3 tbsp}
  onion: {as: onion, reject: [pearl onion, mirepoix]}
  ginger: indian_ginger
  garlic: {as: garlic, optional: {by: ginger, ginger-garlic paste, garlic paste: 0, default: 1}, amount: {garlic: 4, default: 1 dose}, quiet: true}
  chile: {as: green_chile, optional: 0}
  spices: {as: indian_spices, pick: [cumin, ground coriander], count: 2, amount: {indian curry paste: 2 tbsp, default: 0.8 dose}}
  tomato: {pick: [crushed tomato], accept: [any canned_tomato, any tomato], amount: {any tomato: 500 g, default: 400 g}, quiet: true}
  puree: {accept: [tomato paste], optional: 0, amount: 1 tbsp, quiet: true}
  cashews: {pick: [cashew], accept: [almond], optional: 0.5, exact: true, amount: 1/4 cup, cut: ""}
  water: [water, 3/4 cup]
  veg: {accept: [pea, spinach, bell pepper, green bean, kale, mushroom, cauliflower, broccoli, corn], optional: 0, room: 2, amount: 170 g}
  cream: {pick: [cream], otherwise: [coconut milk], accept: [coconut milk, coconut cream, half-and-half], amount: 1/2 cup, quiet: true}
  methi: {pick: [dried fenugreek leaf], optional: 1, amount: 2 tsp, prep: crumbled}
  sweet: {as: cooks_sugar, amount: 1 tsp}
  sour: {as: lemon_juice, accept: [lime juice], optional: 0, amount: 1 tbsp}
  herb: cilantro
  bread: roti
  grain: {optional: {by: bread, none: 1}}
steps:
  - {do: marinate, add: protein, with: [yogurt, garam, red, turmeric, salt], when: yogurt, minutes: 30, longest: overnight}
  - {do: toss, add: protein, with: [garam, red, turmeric, salt], when: not yogurt}
  - part: rice
  - {do: brown, in: deep_skillet, from: bowl, fat: oil, add: protein, to: plate,
     minutes: {shrimp, any oily_fish, any white_fish, any cooked_meat: 2, paneer, chickpea: 4, default: 6},
     how: in batches if need be, until: browned in spots}
  - {do: sweat, add: [butter, onion], start: "Turn the heat to medium. ", until: {by: onion, none: foaming, default: soft and golden},
     minutes: {by: onion, none: 1, default: 6-8}}
  - {do: bloom, add: [garlic, ginger, chile, spices, garam, red, puree], join: true}
  - {do: simmer, add: [tomato, cashews, water, salt], minutes: 15, finish: false, how: partly covered,
     until: {by: tomato, none: everything is very soft, default: thick and darkened}, then: "Blend until smooth and return the sauce to the pan."}
  - {do: reduce, add: [cream, protein], later: veg, minutes: {by: protein, shrimp: 2, cauliflower: 10, default: 4}, until: "[{done}|hot through]", how: gently,
     say: "Stir in {add}[{protein:=cauliflower:if}, cover] and simmer gently[ until {until}, {time}| for {time}].", then: "[Stir in {methi,sweet,sour}.]"}
  - {do: serve, add: herb, with: [grain, bread]}
