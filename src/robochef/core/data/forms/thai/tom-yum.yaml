family: soup
aka: [tom yam, tom yum goong, thai soup, hot and sour soup]
courses: [soup, appetizer, main]
cuisines: [thai]
title: "[{coconut:if}Thai Coconut {protein} Soup|{coconut:if}Thai Coconut {veg:1} Soup|Tom Yum Soup with {protein,veg:plural}]"
slots:
  protein: {as: soup_protein, pick: [shrimp, chicken thigh], otherwise: [tofu],
      accept: [any poultry_cut, pork tenderloin, any shellfish, _fish_fillet, any bivalve, tofu, silken tofu, cooked chicken, cooked turkey, crab]}
  veg: {as: soup_veg, pick: [oyster mushroom, mushroom],
      accept: [_quick_vegetable, _greens, carrot, bamboo shoot, bean sprout, any winter_squash, sweet potato]}
  tomato: {pick: [cherry tomato], accept: [any tomato], optional: 0.9, amount: 170 g, size: 0.3}
  stock: {pick: [chicken stock], otherwise: [water], accept: [any stock],
      amount: {water: {by: coconut, none: 5 cup, default: 3 cup}, default: {by: coconut, none: 3 cup, default: 2 cup}}}
  water: {pick: [water], room: 0, when: not stock = water, amount: {by: coconut, none: 2 cup, default: 1 cup}}
  lemongrass: {pick: [lemongrass], amount: 3, prep: bruised and cut into 3-inch lengths, quiet: true}
  galangal: {pick: [galangal], accept: [ginger], optional: 1, amount: 30 g, prep: thinly sliced}
  leaves: {pick: [lime leaf], optional: 1, amount: 5, prep: torn}
  chile: {as: thai_chile, amount: {thai chile: 3, default: 1 dose}, cut: {thai chile: bruised}}
  onion: {as: wok_onion, pick: [shallot], accept: [onion, garlic], optional: 0.6, amount: {garlic: 3, default: 70 g}}
  paste: {pick: [tom yum paste], accept: [red curry paste, green curry paste, sambal oelek, chili garlic sauce, sriracha], optional: 0.4, amount: 1 tbsp}
  coconut: {accept: [coconut milk], optional: 0, amount: 1 can}
  fish: {as: fish_sauce, amount: 2 tbsp}
  sweet: {as: cooks_sugar, pick: [palm sugar, sugar]}
  sour: {as: fresh_lime, optional: null, amount: 1/4 cup}
  herb: {pick: [cilantro], accept: [thai basil, basil, scallion, culantro], optional: 1, room: 2}
  grain: {optional: {by: course, main: 1}}
steps:
  - part: rice
  - {do: simmer, in: pot, add: [stock, water, lemongrass, galangal, leaves, chile, onion], finish: false, minutes: 10,
     say: "Bring {add} to a boil in {vessel}. Cover and simmer for {time:exact} to perfume the broth."}
  - {do: reduce, add: [coconut, paste, fish, sweet], later: [veg, protein, tomato], until: "{done}",
     say: "Add {add} and simmer gently[ until {until}, {time}| for {time}].",
     then: "[{protein:=any bivalve:if}Discard any that stay shut.]"}
  - {do: stir, add: sour, say: "Off the heat, stir in {add}. [Lift out and discard {lemongrass,galangal,leaves:ref}.]"}
  - {do: serve, add: herb, with: grain}
