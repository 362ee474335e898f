family: sandwich
aka: [vietnamese sandwich, sandwich]
courses: [main]
cuisines: [vietnamese]
title: "[{lemongrass:=lemongrass} ][{protein:=beef:if}Beef|{protein}] Banh Mi"
slots:
  protein: {as: wok_protein, pick: [pork tenderloin, chicken thigh, flank steak], otherwise: [tofu],
      accept: [_quick_meat, shrimp, salmon, any tofu, any mince, any mushroom, any cooked_meat], optional: null}
  pickles: {pick: [carrot, daikon], accept: [radish, cabbage, red onion, jicama], count: 2, amount: 250 g,
      cut: {carrot, daikon: cut into matchsticks, default: thinly sliced}, quiet: true}
  vinegar: {as: rice_vinegar, accept: [any vinegar, lime juice], optional: null, amount: 1/3 cup}
  sugar: {as: cooks_sugar, optional: null, amount: 2 tbsp}
  salt: {as: salt, amount: 1/4 tsp}
  lemongrass: {pick: [lemongrass, five-spice powder], accept: [ginger], optional: 1, amount: {lemongrass: 2, default: 0.7 dose}}
  garlic: garlic
  fish: {as: fish_sauce, accept: [soy sauce, hoisin sauce], room: 2, amount: 1 1/2 tbsp}
  glaze: {same: sugar, amount: 2 tsp}
  oil: {as: neutral_oil, amount: 1 tbsp}
  bread: {pick: [baguette], accept: [hoagie roll, roll], star: true, quiet: true, amount: {any bun: 4, default: 340 g},
      prep: {any bun: split, default: cut into sandwich lengths and split}}
  mayo: {pick: [mayonnaise], accept: [any mayonnaise], optional: 1, amount: 1/4 cup, quiet: true}
  hot_sauce: {pick: [sriracha, maggi seasoning], accept: [chili garlic sauce, sambal oelek], optional: 0.6, amount: 2 tsp}
  cucumber: {pick: [cucumber], accept: [avocado], optional: 1, room: 2, amount: 150 g, cut: thinly sliced lengthwise}
  chile: {pick: [jalapeno], accept: [any fresh_chile], optional: 1, amount: 1, prep: thinly sliced}
  herb: {as: cilantro, accept: [mint, thai basil, scallion], amount: 20 g, cut: {cilantro: in sprigs}}
steps:
  - {do: toss, in: medium_bowl, add: pickles, with: [vinegar, sugar, salt], then: "Leave for 20 minutes, turning now and then, and drain."}
  - {do: marinate, add: protein, with: [lemongrass, garlic, fish, glaze, pepper], minutes: 20}
  - {do: wok_sear, in: skillet, from: bowl, level: medium-high, fat: oil, add: protein, to: null, verb: sear,
     how: {any mince: breaking it up, default: turning once or twice},
     until: {any tofu, any mushroom, any steak, any cooked_meat: caramelized at the edges, default: "caramelized at the edges and {done}"}}
  - {do: broil, in: sheet, add: bread, minutes: 1-2,
     say: "Crisp {add} under the broiler, {time}, and pull out a little of the soft middle.[ Spread with {mayo,hot_sauce}.]"}
  - {do: serve, say: "Fill with {protein,pickles,cucumber,chile,herb}, press closed and serve."}
