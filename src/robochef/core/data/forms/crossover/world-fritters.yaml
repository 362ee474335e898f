extends: world-sear
family: fritters
title: "[{cuisine}-Style ][{pulse,portion} ]Fritters"
courses: [appetizer, side]
sides: []
slots:
  portion:
    pick: [zucchini, corn]
    accept: [any potato, any root, any winter_squash, any small_veg, any cabbage, any onion, _greens, zucchini, yellow squash, bottle gourd, bell pepper, broccoli, cauliflower,
             any mushroom, paneer, ham, crab, cooked shrimp]
    reject: [_odd_vegetable]
    otherwise: [carrot]
    room: 6
    amount: 450 g
    cut: {any potato, zucchini, yellow squash, bottle gourd: grated and squeezed dry, any root, any winter_squash, paneer: grated, any small_veg: "", default: finely chopped}
    size: 0.15
    optional: 1
  roots: null
  cured: null
  veg: null
  pulse: {accept: [any lentil], optional: 0, room: 2, star: true, amount: 150 g, size: 0.05}
  pulse_water: {pick: [water], when: pulse, room: 0, amount: 1/3 cup}
  flour: {pick: {by: cuisine, indian, middle_eastern: [chickpea flour], default: [flour]}, otherwise: [rice flour], room: 0, amount: 3/4 cup}
  leavener: {pick: [baking powder], room: 0, amount: 1 tsp}
  egg: {pick: [egg], exact: true, otherwise: [water], room: 0, amount: {egg: 2, default: 1/3 cup}, size: 0.4}
  pan_oil: {amount: 1/4 cup}
  rub_salt: {amount: {by: cuisine, chinese, japanese, korean, thai, vietnamese, cajun, caribbean: 1 pinch, default: 1/2 tsp}}
  rub_oil: null
  rub_yogurt: null
  rub_acid: null
steps:
  - {do: soak, add: pulse, minutes: 180, then: "Blend with {pulse_water} to a coarse paste."}
  - part: world-dip
  - part: world-rub
  - {do: mix, in: rub_bowl, add: [egg, flour, leavener], join: true, work: 5,
     say: "Beat in {pulse,add}[, then fold in {portion,cheese}]. Add a spoonful or two of water if the batter is too stiff to drop."}
  - {do: sear, in: nonstick, from: [rub_bowl, medium_bowl], add: flour, fat: pan_oil, to: rack, heat: simmer, level: medium, minutes: 7, work: 12, until: deep golden and cooked in the middle,
     say: "Heat {fat} in {vessel} over {level} heat. In batches, drop in heaped tablespoons of the batter, flatten them and fry for {time:half} a side, until {until}."}
  - {do: serve, in: table, say: "Serve hot with the sauce[ and {salad,topping}]."}
