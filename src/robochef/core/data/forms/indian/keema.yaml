family: curry
aka: [keema matar, mince curry, kheema]
courses: [main]
cuisines: [indian]
title: "{spices,seeds,garam,turmeric,red:if}{protein} Keema[ with {potato,veg:plural}]"
salt: 0.55
slots:
  protein: {pick: [ground lamb, ground beef, ground chicken], accept: [any mince], reject: [_imitation, _not_bite_size], star: true, amount: 450 g}
  oil: {as: indian_oil, amount: 2 tbsp}
  seeds: {as: indian_seeds, count: 2}
  onion: {as: onion, reject: [pearl onion]}
  garlic: {as: garlic, quiet: true}
  ginger: indian_ginger
  chile: green_chile
  turmeric: turmeric
  spices: indian_spices
  red: indian_chile_powder
  tomato: {pick: [tomato], accept: [any tomato, any canned_tomato, tomato paste], optional: 1,
      amount: {tomato paste: 2 tbsp, any tomato: 250 g, default: 1 cup}, size: 0.3, quiet: true}
  potato: {pick: [potato], accept: [_hard_vegetable], reject: [_not_asian_vegetable], optional: 0.3, amount: {carrot: 170 g, default: 300 g}, cut: cut into 1/2-inch dice}
  veg: {pick: [pea], accept: [_quick_vegetable, _greens, any canned_bean], reject: [_not_asian_vegetable], optional: 1, room: 2,
      amount: {any canned_bean: 1 can, pea: 1 cup, default: 200 g}}
  liquid: {pick: [water], accept: [any stock], amount: {by: potato, none: 3/4 cup, default: 1 1/4 cup}}
  garam: garam_masala
  sour: {as: lemon_juice, accept: [lime juice, amchur, chaat masala], amount: {amchur, chaat masala: 1 tsp, default: 1 tbsp}}
  herb: cilantro
  yogurt: {accept: [yogurt, raita, mango chutney], reject: [flavored yogurt], optional: 0, amount: 1/2 cup}
  bread: roti
  grain: {optional: {by: bread, none: 1}}
steps:
  - part: rice
  - {do: sweat, in: deep_skillet, fat: oil, add: [seeds, onion], minutes: 8, until: golden}
  - {do: bloom, add: [garlic, ginger, chile], join: true}
  - {do: crumble, in: deep_skillet, add: protein, start: "[{hot:if}Turn the heat up. |Heat {oil} in {vessel} over medium-high heat. ]",
     until: browned and any liquid has cooked away}
  - {do: bloom, add: [turmeric, spices, red, salt, tomato], minutes: {by: tomato, none: 1, default: 4},
     until: {by: tomato, none: fragrant, default: thick and jammy}, verb: cook, join: true}
  - {do: braise, add: liquid, later: [potato, veg], minutes: 15, then: "Uncover and cook off any excess liquid: it should be moist, not soupy."}
  - {do: serve, before: "[Stir in {garam,sour}.]", add: herb, with: [grain, bread, yogurt]}
