extends: world-crumbed
title: "[{cuisine}-Style ]Battered {portion:plural}[{bun:if} Burgers][ with {roots,veg,salad:1}]"
slots:
  coating: null
  egg: null
  crumbs: null
  flour: {pick: {by: cuisine, indian: [chickpea flour], default: [flour]}, amount: 1 cup}
  leavener: {pick: [baking powder], room: 0, amount: 1 tsp}
  fizz: {pick: {by: cuisine, british, american, mexican, cajun, caribbean: [beer], default: [club soda]}, otherwise: [water], room: 0, amount: 3/4 cup}
  pan_oil: {amount: 3 cup}
steps:
  - part: world-rub
  - {do: marinate, in: rub_bowl, add: portion, join: true, minutes: 15, unattended: true, say: "Add {add}, turn to coat and leave for {time:exact}."}
  - part: world-dip
  - part: world-trimmings
  - {do: whisk, in: second_bowl, add: [flour, leavener, fizz], until: as thick as pancake batter}
  - {do: sear, in: dutch_oven, from: [rub_bowl, second_bowl], fat: pan_oil, add: portion, to: rack, work: 10,
     say: "Heat {fat} to 350°F in {vessel}. Dip {add} in the batter and fry in batches until {until}, {time} a batch. Drain on {vessel:to}.",
     until: {any poultry_cut: deep golden and cooked through (165°F), any chop, any steak, any white_fish, salmon: deep golden and cooked through (145°F), default: deep golden and crisp}}
  - part: world-plate
