extends: world-grill
title: "[{cuisine}-Style ]{portion} Skewers[ with {veg,roots,salad:1}]"
slots:
  portion: {cut: {any shellfish: "", default: cut into 1-inch cubes}, size: {any steak, any chop: 1.8, default: 1.25}, room: 2}
  veg: {accept: [zucchini, yellow squash, bell pepper, poblano, onion, any mushroom, pineapple, canned pineapple, mango, peach], size: 0.7,
        cut: {any mushroom: halved, default: cut into 1-inch pieces}}
  veg_oil: null
steps:
  - part: world-rub
  - {do: marinate, in: rub_bowl, add: portion, join: true, minutes: {any white_fish, any oily_fish, any shellfish: 15, default: 30},
     say: "Add {add}, turn to coat and refrigerate for {time:exact}."}
  - part: world-spoon
  - {do: roast, later: roots, when: roots, unattended: true, how: turning once, until: golden and tender, before: "Toss {roots:ref} with {roots_oil,salt}."}
  - {do: grill, from: rub_bowl, add: [portion, veg], to: platter, work: 8, how: turning every few minutes,
     say: "Heat {vessel} to {level}. Thread {add} onto {8} metal skewers and grill, {how}, until {until}, {time}."}
  - {do: toss, in: medium_bowl, add: salad, with: [salad_acid, salad_oil], meanwhile: true}
  - {do: serve, in: table, say: "[Scatter {cheese,topping} over the skewers. Serve|Serve the skewers] with [{roots,salad:ref}. Pass the sauce at the table|the sauce]."}
