family: pilaf
aka: [pilau, pilau rice, vegetable pulao, jeera rice]
courses: [main, side]
cuisines: [indian]
title: "{spices,seeds,ginger,chile:if}[{protein} and {veg,beans:1}|{protein}|{veg,beans}] Pulao"
salt: 0.5
slots:
  beans: {accept: [any canned_bean], optional: 0, star: true, amount: 1 can}
  veg:
    pick: [pea, carrot, green bean]
    accept: [_cooked_vegetable, _greens]
    reject: [_not_asian_vegetable, any cabbage, okra, taro, plantain]
    optional: 1
    count: 1-2
    room: 3
    star: true
    amount: {any cooking_leaf, any hardy_leaf, any small_veg: 170 g, default: 280 g}
    cut: {any potato, any root, any winter_squash: cut into 1/2-inch dice, green bean: cut into short lengths}
    size: {any potato, any root, any winter_squash: 0.8, green bean: 3}
  protein: {pick: [chicken thigh, paneer], otherwise: [chickpea], accept: [any poultry_cut, any mince, pork tenderloin, any sausage, any cooked_meat, tofu],
      reject: [_not_bite_size, _imitation, duck breast], optional: {by: course, main: {by: beans, none: 1}}, star: true,
      amount: {chickpea: 1 can, paneer, tofu, any cooked_meat: 280 g, default: {by: course, main: 450 g, default: 280 g}}, cut: {any sausage: casings removed}}
  rice: {pick: [basmati rice], accept: [rice], reject: [arborio rice, paella rice, sticky rice, instant rice, short-grain rice, brown rice, black rice, red rice],
      star: true, quiet: true, amount: {by: course, main: 1 1/2 cup, default: 1 cup}}
  oil: {as: indian_oil, pick: [ghee], otherwise: [vegetable oil]}
  seeds: {as: indian_seeds, pick: [cumin seed, cardamom pod, cinnamon stick], accept: [bay leaf, clove, star anise, fennel seed, mustard seed, curry leaf], count: 3}
  onion: {as: wok_onion, optional: 1}
  garlic: garlic
  ginger: indian_ginger
  chile: green_chile
  spices: {as: indian_spices, pick: [garam masala], accept: [turmeric, saffron, cumin, ground coriander, curry powder, cinnamon, cardamom], amount: 0.8 dose}
  liquid: {pick: [water], accept: [chicken stock, vegetable stock, coconut milk], amount: {by: course, main: 2 1/4 cup, default: 1 2/3 cup}}
  herb: {as: cilantro, accept: [mint, dill, parsley, scallion]}
  nuts: {pick: [cashew], accept: [any nut, roasted gram, raisin, dried apricot, currant], reject: [trail mix, candied nut], optional: 0.6, room: 2, amount: 1/4 cup}
  sour: {as: lemon_juice, accept: [lime juice], amount: 1 tbsp}
  yogurt: {pick: [yogurt], accept: [raita], reject: [flavored yogurt], optional: {by: course, main: 1}, amount: 1 cup}
steps:
  - {do: sweat, in: dutch_oven, fat: oil, add: [seeds, onion], minutes: {by: onion, none: 1, default: 8}, until: {by: onion, none: fragrant, default: golden}}
  - {do: brown, in: dutch_oven, add: protein, until: lightly browned, how: {any mince, any sausage: "breaking {add:it} up", default: stirring},
     start: "[{hot:if}|Heat {oil} in {vessel} over medium heat. ]", join: true}
  - {do: bloom, in: dutch_oven, add: [garlic, ginger, chile, spices, rice], start: "[{hot:if}|Heat {oil} in {vessel} over medium heat. ]", until: fragrant and glossy}
  - {do: braise, add: [liquid, salt, beans], later: veg, minutes: 15, until: "{rice:ref} is tender and the liquid is absorbed",
     say: "Add {add} and bring to a boil. Cover tightly and cook on low[ until {until}, {time}| for {time}].",
     next: "Scatter {add} on top, cover again and cook[ until {until}, {time:exact} more| for {time}]."}
  - {do: rest, minutes: 5, say: "Rest off the heat, covered, for {time:exact}, then fluff with a fork[ and sprinkle with {sour}]."}
  - {do: serve, add: [herb, nuts], with: yogurt, join: true}
