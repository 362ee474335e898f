family: fried_rice
aka: [chitranna, south indian rice, tamarind rice, puliyodarai]
means: {tamarind rice: [tamarind paste], puliyodarai: [tamarind paste]}
courses: [side, breakfast]
cuisines: [indian]
title: "{seeds,turmeric:if}South Indian {sour} Rice[ with {veg,nuts:plural}]"
salt: 0.55
slots:
  rice: {pick: [basmati rice], accept: [rice, cooked rice, cooked brown rice], reject: [arborio rice, paella rice, sticky rice, instant rice, black rice, brown rice, red rice], star: true, quiet: true,
      amount: {any cooked_grain: 4 cup, default: 1 1/4 cup}}
  water: {pick: [water], room: 0, when: not rice = any cooked_grain, amount: 2 cup}
  tempering: {pick: [chana dal, urad dal], accept: [roasted gram], optional: 1, count: 2, room: 3, each: true, amount: {roasted gram: 3 tbsp, default: 1 tbsp}, prep: "", size: 0.008, quiet: true}
  nuts: {pick: [peanut, cashew], accept: [sesame seed, fresh coconut, desiccated coconut], optional: 1, exact: true, room: 2, amount: 1/3 cup, cut: ""}
  oil: indian_oil
  seeds: {as: indian_seeds, pick: [mustard seed, curry leaf, dried red chile], accept: [cumin seed, fenugreek seed], count: 3, room: 4}
  chile: {as: green_chile, quiet: true}
  ginger: {as: indian_ginger, accept: [garlic], amount: 2 tsp}
  onion: {as: wok_onion, cut: finely chopped}
  veg: {accept: [carrot, pea, bell pepper, green bean, cabbage, corn, spinach, tomato], optional: 0, room: 2, amount: 170 g, cut: {carrot: grated, any small_veg: "", default: finely chopped}, size: 0.6}
  turmeric: turmeric
  hing: {pick: [asafoetida], accept: [sambar powder, red chile powder], optional: 1, quiet: true}
  sour: {pick: [lemon juice], accept: [lime juice, tamarind paste], star: true, amount: {tamarind paste: 1 1/2 tbsp, default: 3 tbsp}}
  herb: cilantro
  yogurt: {accept: [yogurt, raita, indian pickle], reject: [flavored yogurt], optional: 0, amount: {indian pickle: 2 tbsp, default: 1 cup}, quiet: true}
steps:
  - {do: absorb, add: rice, with: water, when: water, to: sheet, work: 10, then: Spread on a tray and cool for 10 minutes.}
  - {do: bloom, in: skillet, heat: simmer, fat: oil, add: [tempering, nuts, seeds], minutes: 2, verb: fry, how: stirring, until: golden and crackling}
  - {do: fry, in: skillet, add: [onion, veg], until: just tender, join: true}
  - {do: bloom, add: [chile, ginger, turmeric, hing], minutes: 0.5, join: true}
  - {do: fry, add: [rice, salt], finish: false, minutes: 3-4, say: "Add {add} and fold gently until evenly colored and steaming hot, {time}. Off the heat, toss with {sour}."}
  - {do: serve, add: herb, with: yogurt, join: true}
