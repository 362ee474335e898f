family: noodles
aka: [vermicelli bowl, bun cha, bun thit nuong, noodle salad, noodles, vietnamese noodles]
courses: [main, salad]
cuisines: [vietnamese]
title: "Vietnamese [{lemongrass:=lemongrass} ][{protein:=beef:if}Beef|{protein}] Noodle Bowls"
slots:
  protein: {as: wok_protein, pick: [pork tenderloin, chicken thigh, flank steak, shrimp], otherwise: [tofu],
      accept: [_quick_meat, _quick_seafood, any tofu, any mince, any mushroom], optional: null}
  lemongrass: {pick: [lemongrass], accept: [ginger, five-spice powder, turmeric, shallot], optional: 1, room: 2, amount: {lemongrass: 2, default: 1 dose}}
  marinade: {as: fish_sauce, accept: [soy sauce, hoisin sauce, oyster sauce], amount: 1 tbsp}
  glaze: {as: cooks_sugar, amount: 1 tbsp}
  oil: neutral_oil
  fish: {as: fish_sauce, amount: 3 tbsp}
  sweet: {as: cooks_sugar, optional: null, amount: 3 tbsp}
  sour: {as: fresh_lime, accept: [rice vinegar, lemon juice], optional: null, amount: 3 tbsp}
  water: [water, 1/2 cup]
  garlic: {as: garlic, amount: {garlic: 2, default: 1 dose}}
  chile: {as: thai_chile, accept: [any fresh_chile, sriracha, sambal oelek, chili garlic sauce, red pepper flake], amount: 0.7 dose}
  noodles: {pick: [rice vermicelli], accept: [rice noodle], star: true, quiet: true, amount: 280 g}
  veg: {accept: [broccoli, snow pea, sugar snap pea, green bean, asparagus, bok choy, edamame], optional: 0, amount: 200 g}
  raw: {pick: [cucumber, carrot, bean sprout], accept: [radish, daikon, bell pepper, any cabbage, mango, avocado, jicama], optional: 1, count: 2-3,
      amount: 340 g, cut: {cucumber, carrot, daikon, mango: cut into matchsticks}}
  leaves: {pick: [lettuce], accept: [romaine, salad greens], optional: 1, amount: 140 g, cut: shredded}
  herbs: asian_herbs
  nuts: {as: peanuts, accept: [cashew, crispy fried onion, scallion], room: 2}
steps:
  - {do: marinate, in: medium_bowl, add: protein, with: [lemongrass, marinade, glaze, pepper], minutes: 15}
  - {do: whisk, add: [fish, sweet, sour, water, garlic, chile], until: dissolved, meanwhile: true, then: This is the dressing.}
  - {do: boil, later: [noodles, veg], until: just tender, to: colander, meanwhile: true, then: "Drain, rinse until cold and shake dry."}
  - {do: wok_sear, in: skillet, from: medium_bowl, level: medium-high, fat: oil, add: protein, to: null, verb: sear,
     how: {any mince: breaking it up, default: turning once or twice},
     until: {any tofu, any mushroom, any steak: caramelized at the edges, default: "caramelized at the edges and {done}"}}
  - {do: serve, say: "Divide {leaves,noodles,veg,raw} among bowls. Top with {protein,herbs,nuts}, and pour on the dressing at the table."}
