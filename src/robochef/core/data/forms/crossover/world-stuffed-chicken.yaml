extends: world-roast
family: stuffed
title: "[{cuisine}-Style ]Stuffed {portion:plural}[{portion:=pork chop:if} Chops][ with {filling,roots,veg:1}]"
slots:
  portion: {pick: [chicken breast], accept: [pork chop], reject: [], amount: 800 g, size: {pork chop: 1.4, default: 1.25}}
  creamy: {pick: {by: cuisine, italian: [ricotta], greek, moroccan, middle_eastern: [feta], french, spanish: [goat cheese], indian: [paneer], default: [cream cheese]},
           room: 0, amount: 115 g, cut: {paneer: crumbled}, size: 0.5}
  filling: {accept: [spinach, any deli, any dried_fruit, any nut, artichoke heart, roasted red pepper, olive, sun-dried tomato], optional: 0, room: 3, amount: 70 g, cut: finely chopped}
  cured: null
  salad: {reject: [spinach, red onion, soybean sprout]}
  topping: null
steps:
  - {do: mix, in: small_bowl, add: [creamy, filling], to: rub_bowl, work: 10,
     say: "Mash {add} in {vessel}. Cut a deep pocket in the side of each piece of {portion:bare}, fill it with the mixture and close it with a toothpick."}
  - part: world-rub
  - {do: marinate, in: rub_bowl, add: portion, join: true, to: board, minutes: 15, say: "Rub this all over {add} and leave for {time:exact}."}
  - {do: toss, in: medium_bowl, add: [roots, veg], say: "Toss {add} with {veg_oil,salt}[{roots:if}{veg:if}, keeping them apart]."}
  - {do: roast, in: roasting_pan, add: roots, oven: 400, finish: false, join: true, when: roots, minutes: 15, say: "Roast {add} in {vessel} for {time:exact}."}
  - {do: roast, in: roasting_pan, from: rub_bowl, later: [portion, veg], oven: 400, unattended: true,
     say: "[{hot:if}Add {add} to|Put {add} in] {vessel} and roast[ until {until}, {time}| for {time}].",
     next: "Add {add} and roast[ until {until}, {time:exact} more| for {time}].", then: Pull out the toothpicks.}
  - {do: do, in: roasting_pan, from: medium_bowl}
  - part: world-spoon
  - part: world-plate
