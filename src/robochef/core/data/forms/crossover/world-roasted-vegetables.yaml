extends: world-sear
family: roast
title: "[{cuisine}-Style ]Roasted {portion:plural}"
courses: [side]
slots:
  portion:
    pick: [cauliflower]
    accept: [_hard_vegetable, any firm_veg, any tender_veg, any mushroom, any stalk, any onion, any tomato, cabbage, chickpea, any orchard_fruit]
    reject: [_odd_vegetable]
    otherwise: [carrot]
    room: 6
    amount: 900 g
    cut: {cherry tomato, chickpea, green bean, asparagus, baby carrot: "", broccoli, cauliflower: cut into florets, brussels sprout, baby potato, any mushroom: halved,
          any potato: cut into thin wedges, default: cut into 1-inch pieces}
    size: 1
  roots: null
  veg: null
  pan_oil: null
  rub_salt: {}
  rub_oil: {amount: 3 tbsp}
  rub_yogurt: null
steps:
  - part: world-rub
  - {do: toss, in: rub_bowl, add: portion, to: board, join: true, say: "Toss {add} in it to coat."}
  - {do: roast, from: rub_bowl, later: [portion, cured], oven: 400, unattended: true, how: turning once, until: browned and tender,
     next: "Add {add} and roast[ until {until}, {time:exact} more| for {time}]."}
  - part: world-spoon
  - part: world-plate
