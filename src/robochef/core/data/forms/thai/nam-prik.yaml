family: salsa
aka: [nam prik num, thai chile dip, thai dip]
courses: [sauce, appetizer]
cuisines: [thai]
title: "Thai Roasted {veg} Dip"
serves: 6
salt: 1.3
slots:
  veg:
    pick: [tomato, eggplant, anaheim pepper]
    accept: [any tomato, bell pepper, poblano, zucchini, yellow squash, any mushroom, tomatillo, green tomato, carrot, sweet potato, any winter_squash, cauliflower, pineapple, potato, beet]
    reject: [_odd_vegetable, enoki, crushed pineapple, canned pineapple]
    room: 2
    star: true
    amount: 450 g
    cut: {any tomato, tomatillo, any mushroom, bell pepper, poblano, anaheim pepper: halved}
  shallot: {pick: [shallot], accept: [onion], optional: 1, amount: 110 g, cut: quartered, quiet: true}
  garlic: {as: garlic, amount: {garlic: 4, default: 1 dose}, cut: peeled}
  oil: {as: neutral_oil, amount: 1 tbsp}
  chile: thai_chile
  salty: {as: fish_sauce, accept: [soy sauce], amount: 1 1/2 tbsp}
  sour: {as: fresh_lime, accept: [lemon juice, tamarind paste], amount: {tamarind paste: 1 tbsp, default: 2 tbsp}}
  sweet: {as: cooks_sugar, pick: [palm sugar], amount: 1 tsp}
  herbs: {pick: [cilantro], accept: [thai basil, basil, mint, scallion, parsley, peanut], optional: 1, room: 2}
  meat: {accept: [any mince, chicken breast, chicken thigh, pork tenderloin, shrimp, bacon, ham, corned beef, tofu], reject: [_not_bite_size], optional: 0, amount: {bacon, ham, corned beef: 85 g, default: 225 g},
      cut: {any mince: "", default: finely chopped}, size: 0.8}
  meat_oil: {as: neutral_oil, when: meat, room: 0, amount: 2 tsp}
  dippers: {pick: [cucumber, cabbage], accept: [lettuce, radish, celery, rice cracker], optional: {by: course, appetizer: 1}, count: 2, amount: 340 g,
      cut: {cucumber, celery: cut into sticks, cabbage: cut into small wedges}}
steps:
  - {do: roast, add: [veg, shallot], with: oil, oven: 450, minutes: 20, until: very soft and charred in spots, then: "[Add {garlic} and roast for 5 minutes more.]", work: 5}
  - {do: blend, in: processor, from: sheet, say: "Cool a little[, slip the skins off {veg:=bell pepper, poblano, anaheim pepper:ref}], then blitz it all in {vessel} with {chile,salty,sour,sweet} to a coarse paste.", work: 10}
  - {do: crumble, in: skillet, fat: meat_oil, add: meat, minutes: 3, until: cooked through, to: plate}
  - {do: serve, in: processor, say: "[Scrape into a bowl and stir in {meat,herbs}. ]Serve at room temperature[ with {dippers}]."}
