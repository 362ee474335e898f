family: soup
aka: [red lentil soup, shorba, lebanese lentil soup]
courses: [soup, appetizer, main]
cuisines: [middle_eastern]
title: "[{meat} and |{veg:seed:1} and ]{lentils} Soup with [{lemon} and {spices:1}|{spices:1}|{onion}]"
salt: 0.6
sides: [side-salad]
slots:
  lentils: {pick: [red lentil], star: true, amount: 1 1/4 cup}
  meat: {accept: [chicken thigh, chicken breast, ground lamb, ground beef], optional: 0, star: true, amount: 340 g}
  oil: {as: med_oil, accept: [any oil, any butter, ghee]}
  onion: med_onion
  garlic: med_garlic
  paste: {as: med_paste, pick: [tomato paste], accept: [red pepper paste, harissa], optional: 1, amount: 1 tbsp}
  spices: {as: souk_spices, pick: [cumin, turmeric], amount: {cumin: 2 tsp, ground coriander, paprika: 1 tsp, default: 0.7 dose}}
  veg: {pick: [carrot], accept: [potato, sweet potato, any winter_squash, celery, zucchini, cauliflower, any tomato, red bell pepper, parsnip], reject: [spaghetti squash], optional: 1, room: 2, star: true, amount: 250 g, cut: diced}
  grain: {accept: [rice, bulgur], reject: [brown rice, black rice, red rice, sticky rice], optional: 0, amount: 3 tbsp}
  stock: {pick: {by: meat, none: [vegetable stock], default: [chicken stock]}, otherwise: [water], accept: [chicken stock], amount: 6 cup}
  greens: {as: med_greens, accept: [spinach, chard, kale]}
  lemon: {as: med_lemon, amount: 3 tbsp}
  top: {pick: [aleppo pepper, dried mint], accept: [red pepper flake, sumac], optional: 1, count: 2, each: true, amount: {red pepper flake: 1/2 tsp, default: 1 tsp}, quiet: true}
  top_oil: {as: butter, room: 0, when: top}
  yogurt: {accept: [yogurt, labneh, feta], reject: [flavored yogurt], optional: 0, amount: 1/2 cup}
  fresh: {pick: [parsley], accept: [cilantro, mint, dill], optional: 1}
  pita: {as: warm_pita, optional: {by: course, main: 1, default: 0}}
steps:
  - {do: layer_meat, add: meat}
  - {do: layer_sweat, add: onion, minutes: 8, until: soft and golden}
  - {do: layer_bloom, add: [garlic, paste, spices]}
  - {do: layer_simmer, add: [lentils, veg, grain, stock, salt, pepper], minutes: 25, how: partly covered, until: "{lentils:ref} have fallen apart",
     then: "Blend about half of the soup and stir it back in."}
  - {do: layer_last, add: [meat, greens], until: "[{greens:ref} {greens:is} tender|hot]", then: null}
  - {do: melt, add: top_oil, minutes: 1, say: "Warm {add} in {vessel} until sizzling, take it off the heat and stir in {top}."}
  - {do: serve, in: main_pan, from: small_saucepan, say: "[Stir {lemon} into the soup. ]Ladle into bowls[{top:if} and drizzle with the spiced {top_oil:bare}].[ Top with {yogurt,fresh}.][ Serve with {pita}.]"}
vessels: {main_pan: [a large pot, the pot]}
