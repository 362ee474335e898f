family: stir_fry
aka: [pad kra pao, pad krapow, thai basil chicken, basil chicken, stir fry, kra pao]
courses: [main]
cuisines: [thai]
title: "Thai Basil [{protein:=beef:if}Beef|{protein:plural}|{veg:1:plural}][{protein:if} with {veg:plural}]"
slots:
  protein: {as: wok_protein, pick: [ground pork, ground chicken, chicken thigh, shrimp], otherwise: [tofu],
      accept: [_quick_meat, _quick_seafood, any tofu, any mince, any cooked_meat, corned beef, ham, any smoked_sausage]}
  veg: {as: wok_veg, pick: [green bean, red bell pepper], count: 1, optional: {by: protein, none: 1, default: 0.8},
      amount: {by: protein, none: 600 g, default: 225 g}, cut: {green bean, long bean, broccolini, chinese broccoli: cut into short lengths, carrot: cut into matchsticks}}
  oil: {as: neutral_oil, amount: 3 tbsp, divided: true}
  onion: {as: wok_onion, pick: [shallot], optional: 0.7, amount: {shallot: 2, default: 110 g}}
  garlic: {as: garlic, amount: {garlic: 5, default: 1 dose}}
  chile: {as: thai_chile, amount: 1.5 dose}
  aromatics: {accept: [ginger, lemongrass, galangal, red curry paste, white pepper, black pepper], optional: 0, room: 2, amount: 0.6 dose}
  fish: {as: fish_sauce, amount: 1 tbsp}
  oyster: {pick: [oyster sauce], accept: [sweet soy sauce, hoisin sauce, sweet chili sauce], optional: 1, amount: 1 1/2 tbsp}
  soy: {as: soy_sauce, optional: 1, reject: [], amount: 2 tsp}
  sweet: {as: cooks_sugar, pick: [palm sugar, brown sugar]}
  liquid: {pick: [water], accept: [any stock], amount: 1/4 cup}
  basil: {pick: [thai basil], accept: [basil], amount: 40 g, prep: "", star: true}
  eggs: {pick: [egg], exact: true, optional: {by: protein, any mince: 0.8}, amount: 4}
  nuts: {as: peanuts, accept: [cashew, sesame seed, crispy fried onion, roasted gram], optional: 0}
  fresh: {accept: [scallion, cilantro, mint], optional: 0}
  lime: {pick: [lime], optional: 0.6, amount: 1, prep: cut into wedges}
steps:
  - part: rice
  - part: do-chua
  - {do: whisk, add: [fish, oyster, soy, sweet, liquid]}
  - {do: fry, in: wok, level: medium-high, fat: oil, add: eggs, minutes: 2-3, finish: false, to: platter,
     say: "{start}Fry {add} until the whites are set and the edges lacy, {time}. Set aside."}
  - {do: wok_sear, fat: oil, add: protein}
  - {do: wok_toss, fat: oil, later: [onion, veg]}
  - {do: bloom, add: [garlic, chile, aromatics], minutes: 0.5, join: true}
  - {do: reduce, from: small_bowl, finish: false, minutes: 1,
     say: "[Return {protein} to the pan. ]Pour in the sauce and toss until it coats everything, {time}. Off the heat, fold in {basil} until just wilted."}
  - {do: serve, add: [nuts, fresh], how: "over {grain:ref}", with: [eggs, pickled], then: "[Pass {lime} for squeezing.]"}
