family: vegetables
aka: [arnabeet, vegetables with tahini, roasted cauliflower with tahini]
courses: [side, appetizer]
cuisines: [middle_eastern]
title: "{spices:if}Roasted {veg:plural} with {sauce:1}[ and {jewels,nuts:1:plural}]"
salt: 0.8
slots:
  veg: {pick: [cauliflower, eggplant, carrot, butternut squash], accept: [_hard_vegetable, broccoli, broccolini, brussels sprout, green bean, asparagus, zucchini, yellow squash, bell pepper, any mushroom, fennel, okra, cabbage, radish, red onion, leek],
      reject: [_odd_vegetable, enoki, morel, plantain, taro, true yam, lotus root], room: 3, star: true, amount: {by: course, appetizer: 560 g, default: 700 g}, cut: {cabbage, red onion, fennel: cut into wedges, leek: cut into thick rounds, any mushroom, radish: halved}}
  oil: {as: med_oil, amount: 3 tbsp}
  spices: {as: souk_spices, pick: [cumin, baharat], accept: [_souk_spice, _cooking_herb], reject: [lavender, saffron], amount: {cumin, baharat, ground coriander, paprika: 1 tsp, default: 0.6 dose}}
  salt: {as: salt, amount: 3/4 tsp}
  sauce: {pick: [tahini], otherwise: [yogurt], accept: [yogurt, labneh, sour cream], reject: [flavored yogurt], room: 2, amount: {tahini: 1/4 cup, default: 1/2 cup}}
  lemon: {as: med_lemon, accept: [lime juice, orange juice, red wine vinegar, cider vinegar], optional: null, amount: {by: sauce, tahini: 2 tbsp, default: 1 tbsp}, quiet: true}
  garlic: {as: med_garlic, amount: {garlic: 1, default: 0.4 dose}, cut: grated}
  water: {pick: [water], room: 0, amount: {by: sauce, tahini: 1/4 cup, default: 1 tbsp}}
  syrup: {pick: [pomegranate molasses], accept: [honey, date syrup, maple syrup, balsamic glaze], optional: 0.7, amount: 1 tbsp}
  jewels: {pick: [pomegranate], accept: [date, raisin, currant, dried cranberry, dried apricot, dried fig, olive], optional: 0.8, amount: 1/4 cup}
  nuts: {as: med_nuts, pick: [pine nut, pistachio], optional: 1, amount: 3 tbsp}
  cheese: {accept: [feta, goat cheese], optional: 0, amount: 60 g}
  chile: {as: med_chile, pick: [aleppo pepper], accept: [any chile_powder, sumac, "za'atar"], optional: 0.6, amount: 0.5 dose}
  herbs: {pick: [parsley, mint], accept: [cilantro, dill, basil, chive, scallion], optional: 1, room: 2, amount: 1/4 cup}
steps:
  - {do: toss, add: veg, with: [oil, spices, salt]}
  - {do: roast, later: veg, until: tender and well browned, join: true, say: "Spread {add} on {vessel} and roast, turning once,[ until {until}, {time}| for {time}].", next: "Add {add} and roast[ until {until}, {time:exact} more| for {time}]."}
  - {do: whisk, add: [sauce, lemon, garlic, water, salt], until: smooth and pourable, meanwhile: true}
  - {do: serve, say: "Pile {veg:ref} on a platter and spoon the sauce over.[ Drizzle with {syrup}.][ Scatter with {cheese,jewels,nuts,herbs,chile}.] Serve warm."}
