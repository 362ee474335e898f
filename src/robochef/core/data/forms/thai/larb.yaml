family: salad
aka: [laab, larb gai, thai salad, lettuce wraps, thai beef salad, nam tok, yam]
courses: [main, salad, appetizer]
cuisines: [thai]
title: "[{protein:=plant-based mince:if}Meatless Larb|{protein:=any mince, any tofu, any mushroom} Larb|{protein:=beef:if}Thai Beef Salad|Spicy Thai {protein} Salad]"
salt: 0.8
slots:
  protein: {as: wok_protein, pick: [ground pork, ground chicken, flank steak], otherwise: [tofu, mushroom],
      accept: [_quick_meat, any mince, any shellfish, salmon, any tofu, any mushroom, any cooked_meat, corned beef], optional: null,
            cut: {any steak: thinly sliced against the grain, any poultry_cut, any chop: thinly sliced, any tofu: crumbled, any mushroom: chopped}}
  powder: {pick: [sticky rice], optional: 1, room: 0, amount: 2 tbsp, prep: "", size: 0.7}
  oil: {as: neutral_oil, amount: 1 tbsp}
  aromatics: {pick: [lemongrass], accept: [garlic, ginger, galangal], optional: 0.7, room: 2, amount: 0.5 dose}
  fish: {as: fish_sauce, amount: 2 tbsp}
  sour: {as: fresh_lime, optional: null, amount: 1/4 cup}
  sweet: {as: cooks_sugar, pick: [palm sugar, sugar], amount: 1 tsp}
  chile: {as: thai_chile, amount: 1.3 dose}
  shallot: {pick: [shallot], accept: [red onion], optional: 1, amount: 80 g, cut: very thinly sliced}
  scallions: scallions
  herbs: {as: asian_herbs, accept: [thai basil, basil, culantro, shiso, parsley, dill], amount: 1/2 cup}
  raw: {pick: [cucumber], accept: [any tomato, radish, bell pepper, carrot, mango, green mango, celery, bean sprout, artichoke heart, heart of palm, water chestnut, fennel, avocado], optional: 0.8, room: 2, amount: 200 g,
      cut: {carrot, mango: cut into matchsticks, artichoke heart, fennel: thinly sliced}}
  nuts: {as: peanuts, optional: 0}
  leaves: {pick: [butter lettuce, little gem lettuce], accept: [lettuce, romaine, cabbage, napa cabbage], optional: 1,
      amount: {any cabbage: 250 g, default: 1 head}, prep: in whole leaves}
  grain: {optional: {by: course, main: 1}}
steps:
  - part: rice
  - {do: toast, in: skillet, add: powder, to: small_bowl, heat: simmer, pace: 0.3, minutes: 5-6,
     say: "Toast {add}, raw, in {vessel} over medium heat, shaking often, until deep golden, {time}. Grind to a coarse powder."}
  - {do: wok_sear, in: skillet, level: medium-high, fat: oil, add: protein, to: null, start: "Heat {fat} in {vessel} over {level} heat. ",
     then: "[Stir in {aromatics} for the last minute.]"}
  - {do: toss, in: skillet,
     say: "Off the heat, stir in {fish,sour,sweet,chile,shallot}. Let it cool for 5 minutes[, then toss with {scallions,herbs,raw}].[{powder:if} Stir in the toasted powder.]",
     work: 6}
  - {do: serve, add: nuts, say: "[Scatter {add} over the top and serve|Serve] warm[ with {grain}].[ Use {leaves} for scooping.]"}
