family: vegetables
aka: [jamaican greens, jamaican cabbage, steamed cabbage]
means: {callaloo: [caribbean]}
courses: [side, main, breakfast]
cuisines: [caribbean]
title: "{onion,scallion,chile,thyme:if}[{eggs:if}Jamaican Scrambled Eggs with {veg,fish:plural}|Jamaican-Style {veg:plural}[ with {fish}]]"
sides: [side-bread]
slots:
  veg: {pick: [spinach, cabbage, collard greens], accept: [_greens, _quick_vegetable, carrot, ackee], reject: [_not_american_vegetable, bell pepper], room: 3, star: true,
        amount: {by: course, breakfast: {any salad_leaf: 115 g, default: 225 g}, default: {any salad_leaf: 200 g, default: 450 g}}, cut: {any cabbage: shredded, carrot: cut into matchsticks}}
  eggs: {pick: [egg], exact: true, optional: {by: course, breakfast: 1}, star: true, amount: 8, prep: beaten}
  fish: {pick: [crab, smoked mackerel], accept: [cooked shrimp, canned mackerel, corned beef, bacon], exact: true, optional: {by: course, side: 0, default: {by: eggs, none: 1}}, star: true, amount: {bacon: 115 g, default: 225 g}}
  oil: {as: neutral_oil, pick: [coconut oil], accept: [_cooking_fat], amount: {by: fish, bacon: 1 tsp, default: 2 tbsp}}
  onion: {as: med_onion, cut: sliced}
  bell: {as: trinity_pepper, pick: [red bell pepper], cut: sliced}
  scallion: island_scallion
  garlic: med_garlic
  chile: island_chile
  thyme: island_thyme
  allspice: {as: island_allspice, amount: 1/4 tsp}
  spice: pantry_spice
  tomato: {pick: [tomato], accept: [any tomato], optional: 1, amount: 140 g, quiet: true}
  liquid: {pick: [water], accept: [coconut milk, vegetable stock, chicken stock], amount: {by: veg, any hardy_leaf: 3/4 cup, any cooking_leaf: 2 tbsp, default: 1/3 cup}}
  grain: {optional: {by: course, main: 1}}
steps:
  - part: rice
  - {do: layer, add: fish, when: fish = bacon, until: crisp}
  - {do: layer_sweat, add: [onion, bell, scallion], minutes: 5}
  - {do: layer_bloom, add: [garlic, chile, thyme, allspice, spice, tomato], minutes: 2}
  - {do: wilt, in: main_pan, add: [veg, liquid, salt, pepper], minutes: 4, say: "Add {add}, cover and cook, stirring once or twice, until just tender, {time}.", then: Uncover and let the liquid bubble away.}
  - {do: layer_last, add: fish, when: not fish = bacon, until: heated through, minutes: 2}
  - {do: fry, in: main_pan, add: eggs, minutes: 3, say: "Turn the heat to low, pour in {add} and fold gently until just set, {time}."}
  - {do: serve, how: hot, with: grain}
