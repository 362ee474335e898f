family: salad
aka: [moroccan salad, taktouka, eggplant salad, cooked salad]
means: {zaalouk: [eggplant], taktouka: [green bell pepper]}
courses: [side, appetizer, salad]
cuisines: [moroccan]
title: {by: veg, eggplant: "Zaalouk (Moroccan Eggplant Salad)", default: "{cumin,spices:if}Moroccan {veg} Salad"}
salt: 0.55
slots:
  veg: {pick: [eggplant, carrot, green bell pepper],
        accept: [bell pepper, zucchini, cauliflower, any winter_squash, sweet potato, beet, green bean, potato, fava bean, _greens, fennel, any mushroom, artichoke heart, cabbage, turnip, parsnip, okra], reject: [_odd_vegetable], room: 2, star: true, amount: 680 g}
  oil: {as: med_oil, amount: 1/4 cup}
  garlic: med_garlic
  cumin: {pick: [cumin], accept: [cumin seed], optional: 1, amount: 1 1/2 tsp, quiet: true}
  spices: {as: souk_spices, pick: [paprika], reject: [cumin, cumin seed], count: 1}
  chile: {as: med_chile, pick: [harissa], optional: 1, amount: 0.4 dose}
  tomato: {as: med_tomato, pick: [tomato], optional: {by: veg, eggplant, bell pepper, zucchini: 1}, amount: 400 g}
  water: {pick: [water], room: 0, amount: {by: veg, beet: 1 1/4 cup, default: {by: tomato, none: 3/4 cup, default: 1/4 cup}}}
  beans: {accept: [chickpea], optional: 0, amount: 1 can}
  honey: {pick: [honey], optional: {by: veg, carrot, any winter_squash, sweet potato: 1}, amount: 1 tbsp}
  lemon: {as: med_lemon, accept: [red wine vinegar, sherry vinegar, white wine vinegar, orange juice], quiet: true}
  extra: {pick: [preserved lemon], accept: [olive, raisin, date, almond, feta], optional: 0.7, room: 2, each: true, amount: 0.7 dose, quiet: true}
  fresh: {pick: [cilantro], accept: [parsley, mint], optional: 1, room: 2}
  bread: {as: warm_pita, pick: [flatbread], accept: [pita], optional: {by: course, appetizer: 1}}
steps:
  - {do: layer, add: veg, minutes: 6, finish: false, until: starting to color}
  - {do: layer_bloom, add: [garlic, cumin, spices, chile]}
  - {do: layer_simmer, add: [tomato, water, beans, salt], minutes: {by: veg, eggplant: 20, bell pepper: 10, default: 6}, how: covered, until: tender}
  - {do: reduce, minutes: 5, finish: false, say: "Uncover and cook[{veg:=eggplant:if}, mashing with a fork,] until the liquid has gone, {time}.",
     then: "[Off the heat, stir in {honey,lemon,extra,fresh}.]"}
  - {do: serve, how: warm or at room temperature, with: bread}
