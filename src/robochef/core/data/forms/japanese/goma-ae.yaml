family: vegetables
aka: [gomaae, sesame spinach, ohitashi]
courses: [side, salad, appetizer]
cuisines: [japanese]
title: "Japanese Sesame {veg:plural}"
salt: 0.9
slots:
  veg:
    pick: [spinach, green bean, broccoli, asparagus]
    accept: [_greens, broccolini, chinese broccoli, cauliflower, snow pea, sugar snap pea, okra, carrot, cabbage, bean sprout, soybean sprout, edamame,
        zucchini, brussels sprout, long bean, lotus root]
    reject: [_not_asian_vegetable, frozen spinach, arugula, red cabbage, coleslaw mix]
    room: 2
    star: true
    amount: 450 g
    cut: {carrot: cut into matchsticks, green bean: halved, cabbage: cut into bite-size pieces}
    size: {carrot, cabbage, lotus root: 0.25, zucchini, okra: 0.35, spinach: 0.5, default: 0.75}
  seeds: {pick: [sesame seed], accept: [black sesame seed], exact: true, amount: 1/4 cup}
  soy: {as: soy_sauce, amount: 1 1/2 tbsp}
  sweet: {as: cooks_sugar, amount: 1 tbsp}
  mirin: {as: mirin, accept: [sake], amount: 2 tsp}
  extra: {accept: [miso, rice vinegar, ginger, sesame oil, tahini], optional: 0, room: 2, amount: 1 tsp}
  topping: {pick: [bonito flake], accept: [shichimi togarashi, scallion], optional: 0.2, amount: 0.4 dose}
steps:
  - {do: toast, in: small_skillet, add: seeds, minutes: 2-3,
     say: "Toast {add} in {vessel} over medium heat, shaking, until fragrant, {time}. Grind coarsely in a mortar."}
  - {do: mix, add: [seeds, soy, sweet, mirin, extra]}
  - {do: boil, later: veg, until: barely tender,
     then: "Cool under cold water, then [{veg:=any cooking_leaf, any hardy_leaf, any cabbage:if}squeeze out as much as you can|drain and pat dry]."}
  - {do: serve, in: bowl, before: "Toss {veg} in the dressing.", add: topping, how: at room temperature}
