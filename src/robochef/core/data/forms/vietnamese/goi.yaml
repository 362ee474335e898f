family: slaw
aka: [goi ga, vietnamese salad, vietnamese chicken salad, vietnamese slaw]
courses: [salad, side, main, appetizer]
cuisines: [vietnamese]
title: "Vietnamese [{protein} and {veg:1}|{veg}] Salad"
salt: 0.85
slots:
  protein: {pick: [chicken breast, shrimp], accept: [chicken thigh, squid, tofu, any cooked_meat, cooked shrimp, crab], reject: [_imitation, duck confit],
      optional: {by: course, side: 0, main: 1, default: 0.8}, star: true, amount: {any cooked_meat, any cooked_shellfish: 280 g, default: 400 g},
            cut: {any poultry_cut: ""}, size: {any poultry_cut: 1.25}}
  veg:
    pick: [cabbage, napa cabbage, green papaya, green mango]
    accept: [any cabbage, cucumber, kohlrabi, daikon, jicama, mango, apple, radish, bell pepper, celery, bean sprout, watercress, lettuce, any tomato,
        grapefruit, fennel]
    room: 3
    star: true
    amount: {any salad_leaf, bean sprout: 225 g, default: 450 g}
    cut: {any cabbage: finely shredded, mango, apple, daikon, kohlrabi: cut into matchsticks, grapefruit: cut into segments}
  carrot: {pick: [carrot], optional: 1, amount: 1, cut: cut into fine matchsticks}
  onion: {pick: [red onion], accept: [onion, shallot, scallion], optional: 1, amount: 70 g, cut: very thinly sliced}
  fish: {as: fish_sauce, amount: 2 tbsp}
  sour: {as: fresh_lime, pick: [lime juice, rice vinegar], optional: null, count: 2, amount: 1/4 cup}
  sweet: {as: cooks_sugar, optional: null, amount: 2 tbsp}
  garlic: {as: garlic, accept: [ginger], room: 2, amount: 0.5 dose}
  chile: {as: thai_chile, pick: [red chile]}
  herbs: {as: asian_herbs, amount: 1/2 cup}
  nuts: {as: peanuts, pick: [peanut, crispy fried onion], count: 2, each: true, amount: {sesame seed: 1 tbsp, default: 1/4 cup}}
steps:
  - {do: boil, in: saucepan, add: protein, when: "protein = any poultry_cut, any shellfish, tofu", to: plate, work: 5,
     say: "Poach {add} in {vessel} of barely simmering salted water until {until}, {time}. Drain and cool[{protein:=any poultry_cut:if}, then shred]."}
  - {do: whisk, in: bowl, add: [fish, sour, sweet, garlic, chile, pepper], until: dissolved, then: "[Add {onion} and leave for 5 minutes to mellow.]", work: 5}
  - {do: toss, add: [veg, carrot, protein, herbs], say: "Add {add} and toss well with your hands."}
  - {do: serve, add: nuts, how: at once}
