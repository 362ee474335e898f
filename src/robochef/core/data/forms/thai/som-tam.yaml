family: slaw
aka: [papaya salad, green papaya salad, thai salad, som tum, mango salad]
courses: [salad, side, appetizer]
cuisines: [thai]
title: "Spicy Thai {veg} Salad"
salt: 0.9
slots:
  veg:
    pick: [green papaya, green mango, cucumber, carrot]
    accept: [any cabbage, kohlrabi, daikon, jicama, mango, apple, radish, bell pepper, zucchini, pineapple, grapefruit]
    reject: [crushed pineapple]
    room: 3
    star: true
    amount: 450 g
    cut: {any cabbage: finely shredded, grapefruit: cut into segments, pineapple: cut into small pieces, default: cut into fine matchsticks}
  garlic: {as: garlic, amount: {garlic: 2, default: 1 dose}, cut: peeled}
  chile: thai_chile
  sweet: {as: cooks_sugar, pick: [palm sugar, brown sugar], amount: 1 1/2 tbsp}
  fish: fish_sauce
  sour: {as: fresh_lime, optional: null, amount: 3 tbsp}
  tomato: {pick: [cherry tomato], accept: [any tomato], optional: 1, amount: 150 g}
  extra: {accept: [cooked shrimp, cooked chicken, shallot, red onion, bean sprout, scallion], optional: 0, room: 2,
      amount: {any onion, scallion: 50 g, default: 170 g}, cut: {any onion: thinly sliced}}
  herbs: {as: asian_herbs, pick: [cilantro, thai basil], count: 1, optional: 0.6}
  nuts: peanuts
steps:
  - {do: mash, in: bowl, add: [garlic, chile, sweet],
     say: "[Pound {add} to a rough paste in a mortar, or chop finely and crush, and scrape into {vessel}. Stir in {fish,sour}.|Mix {fish,sour} in {vessel}.]"}
  - {do: toss, add: [veg, tomato, extra], work: 3, say: "Add {add}. Toss and bruise lightly with the pestle or your hands, so that the dressing soaks in."}
  - {do: serve, add: [herbs, nuts], how: at once}
