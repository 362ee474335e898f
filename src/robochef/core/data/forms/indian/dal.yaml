family: dal
aka: [dhal, daal, tarka dal, dal tadka, lentil curry]
means: {dal: [], dhal: [], daal: []}
courses: [main, side, soup]
cuisines: [indian]
title: "{spices,seeds,garam,turmeric,red:if}[{coconut:if}Coconut ][{lentils:=toor dal, moong dal, chana dal, urad dal} Tadka|{lentils:=red lentil:if}Red Lentil Dal|{lentils} Dal][ with {veg:plural}]"
salt: 0.42
slots:
  lentils: {pick: [red lentil, toor dal, moong dal], accept: [any lentil], room: 3, star: true, amount: 1 1/4 cup}
  liquid: {pick: [water], accept: [vegetable stock, chicken stock],
      amount: {by: lentils, toor dal, chana dal, split pea, mung bean, urad dal: 5 cup, default: 4 cup}}
  turmeric: turmeric
  veg:
    pick: [spinach]
    accept: [_cooked_vegetable, _greens, chickpea, kidney bean]
    reject: [_not_asian_vegetable, coleslaw mix, broccoli slaw]
    optional: 0.4
    room: 2
    amount: {any cooking_leaf, any hardy_leaf, any small_veg: 140 g, any canned_bean: 1 can, default: 300 g}
  coconut: {accept: [coconut milk, coconut cream, creamed coconut], optional: 0, amount: {creamed coconut: 50 g, default: 1 cup}}
  oil: {as: indian_oil, pick: [ghee], otherwise: [vegetable oil]}
  seeds: {as: indian_seeds, pick: [cumin seed, mustard seed, dried red chile], count: 2-3}
  onion: {as: onion, reject: [pearl onion]}
  garlic: {as: garlic, amount: {garlic: 4, default: 1 dose}, cut: thinly sliced}
  ginger: indian_ginger
  chile: green_chile
  spices: {as: indian_spices, pick: [asafoetida, ground coriander], optional: 0.7}
  red: indian_chile_powder
  tomato: {pick: [tomato], accept: [any tomato, any canned_tomato, tomato paste], optional: 1,
      amount: {tomato paste: 1 tbsp, any tomato: 250 g, default: 1 cup}}
  garam: {as: garam_masala, optional: 0.5, amount: 1/2 tsp}
  sour: {as: lemon_juice, accept: [lime juice, amchur, tamarind paste, kokum], amount: {amchur: 1 tsp, kokum: 1 dose, default: 1 tbsp}}
  sweet: {as: cooks_sugar, optional: 0, amount: 1 tsp}
  herb: cilantro
  yogurt: {accept: [yogurt, raita, cream, mango chutney], reject: [flavored yogurt], optional: 0, amount: 1/2 cup}
  bread: roti
  grain: {optional: {by: course, main: {by: bread, none: 1}}}
steps:
  - {do: simmer, in: pot, add: [lentils, liquid, turmeric], later: veg, minutes: 20, how: partly covered,
     say: "Put {add} in {vessel}, bring to a boil and skim off the foam. Simmer, {how}, stirring now and then,[ until {until}, {time}| for {time}].",
     then: "Stir in {salt,coconut}, and thin with hot water until it pours easily from a ladle."}
  - {part: rice, meanwhile: true, before: "[While it simmers, start {grain:!any cooked_grain:ref}.]"}
  - {do: temper, in: skillet, fat: oil, add: seeds, before: "Make the tadka while you wait.", meanwhile: true}
  - {do: sweat, in: skillet, add: [onion, garlic, ginger, chile], start: "[{hot:if}|Heat {oil} in {vessel} over medium heat. ]",
     minutes: {onion, shallot, leek: 7-8, default: 2}, until: golden at the edges, join: true, meanwhile: true}
  - {do: bloom, add: [spices, red, tomato], minutes: {by: tomato, none: 0.5, default: 4}, verb: cook,
     until: {by: tomato, none: fragrant, default: soft and jammy}, join: true, meanwhile: true}
  - {do: reduce, in: pot, from: skillet, finish: false, minutes: {by: sour, kokum: 10, default: 3},
     say: "Scrape it all into {vessel} and simmer[ with {sour:=kokum, tamarind paste}] for {time:exact}.[ Pick out {sour:=kokum:ref}.][ Stir in {garam,sour,sweet:!kokum, tamarind paste}.]"}
  - {do: serve, add: herb, with: [grain, bread, yogurt]}
