family: beans
aka: [kosambari, dal salad, usli]
courses: [salad, side, snack]
cuisines: [indian]
title: "{seeds,chile:if}{pulses} Sundal[ with {raw:plural}]"
salt: 0.65
slots:
  pulses: {pick: [chickpea, chana dal, mung bean], accept: [any canned_bean, any lentil], reject: [red lentil, toor dal, urad dal], room: 2, star: true,
      amount: {any canned_bean: 2 can, default: 1 cup}, size: {moong dal: 0.2, chana dal, split pea: 0.35, any lentil: 0.55}}
  tempering: {pick: [urad dal], accept: [roasted gram, peanut, cashew], optional: 1, room: 2, each: true, amount: {urad dal: 1 tbsp, default: 3 tbsp}, prep: "", size: 0.008, quiet: true}
  oil: {as: indian_oil, pick: [coconut oil], otherwise: [vegetable oil], amount: 2 tbsp, quiet: true}
  seeds: {as: indian_seeds, pick: [mustard seed, curry leaf, asafoetida], accept: [cumin seed, dried red chile, turmeric], count: 3, room: 4}
  chile: {as: green_chile, quiet: true}
  ginger: {as: indian_ginger, accept: [garlic], amount: 2 tsp}
  raw: {pick: [carrot, cucumber], accept: [green mango, mango, radish, any tomato, bell pepper, pomegranate, red onion, cabbage], optional: 1, room: 3, each: true, amount: {red onion: 60 g, default: 140 g},
      cut: {carrot: coarsely grated, pomegranate: "", default: finely diced}}
  coconut: {pick: [fresh coconut], accept: [desiccated coconut], optional: 1, amount: 1/3 cup}
  sour: {as: lemon_juice, accept: [lime juice], amount: 2 tbsp}
  herb: cilantro
  salt: {as: salt, amount: {by: pulses, any canned_bean: 1/4 tsp, default: 1/2 tsp}}
steps:
  - {do: soak, in: saucepan, when: pulses = any lentil, minutes: 60, always: true, say: "Soak {pulses:=any lentil} in cold water for {time:exact}, then drain."}
  - {do: simmer, in: saucepan, when: pulses = any lentil, minutes: 4, to: colander, join: true,
     say: "Cover with fresh salted water in {vessel} and simmer until tender but still whole, {time}. Rinse and drain well."}
  - {do: bloom, in: skillet, heat: simmer, fat: oil, add: [tempering, seeds], always: true,
     say: "{start}[Add {add} and fry until crackling and golden, {time}. ][Stir in {chile,ginger} for 30 seconds.]"}
  - {do: fry, add: [pulses, salt], finish: false, minutes: 3-4, say: "Add {add} and toss until hot and dry, {time}. Cool for 5 minutes.", work: 5}
  - {do: serve, say: "[Toss with {raw,coconut,sour,herb}. ]Serve warm or at room temperature."}
