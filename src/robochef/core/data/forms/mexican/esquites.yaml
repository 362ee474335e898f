family: vegetables
aka: [street corn, elote, elotes, mexican corn]
courses: [side, appetizer, salad]
cuisines: [mexican]
title: "{mayo,lime,cheese,chili:if}Mexican Street Corn[ with {veg:plural}]"
slots:
  corn: {pick: [corn], star: true, amount: 4 cup}
  veg: {as: mex_veg, accept: [zucchini, yellow squash, poblano, bell pepper, black bean], amount: 200 g}
  oil: {as: butter, accept: [any butter, any oil]}
  chile: mex_chile
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  mayo: {pick: [mayonnaise], accept: [crema, sour cream, greek yogurt], optional: 1, room: 2, amount: 3 tbsp, quiet: true}
  lime: {as: fresh_lime, amount: 1 1/2 tbsp}
  onion: {pick: [scallion], accept: [red onion], optional: 1, amount: 40 g, cut: finely chopped, quiet: true}
  cilantro: mex_cilantro
  extra: {accept: [avocado, cherry tomato, cooked bacon, radish], optional: 0, room: 2, amount: {cooked bacon: 40 g, default: 140 g}}
  cheese: {as: mex_crumble, pick: [cotija], accept: [queso fresco, feta, parmesan], optional: 1, amount: 60 g, quiet: true}
  chili: {as: mex_chili, accept: [chile-lime seasoning, smoked paprika, chipotle powder, cumin], amount: 1/2 tsp}
steps:
  - {do: fry, in: skillet, fat: oil, add: [corn, veg, salt], level: medium-high, minutes: 8-10, how: stirring only every 2 minutes, until: charred in spots}
  - {do: bloom, add: [chile, garlic]}
  - {do: do, in: bowl, from: skillet, work: 6, say: "Tip into {vessel} and cool for 5 minutes.[ Stir in {mayo,lime,onion,cilantro,extra}.]"}
  - {do: serve, say: "[Sprinkle with {cheese,chili} and serve|Serve] warm."}
