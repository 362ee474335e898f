extends: world-saute
family: salsa
title: "[{cuisine}-Style ]{fruit} Chutney"
courses: [sauce]
serves: 8
salt: 0.6
sides: []
vessels: {main_pan: [a wide saucepan, the saucepan]}
slots:
  oil: {pick: {by: cuisine, italian, greek, spanish, moroccan, middle_eastern, french: [olive oil], default: [vegetable oil]}, amount: 1 1/2 tbsp}
  mince: null
  meat: null
  seafood: null
  ready: null
  beans: null
  cured: null
  soft: null
  veg: null
  greens: null
  jarred: null
  fruit: {pick: [apple], accept: [_baking_fruit, any tropical_fruit, any dried_fruit, any tomato, any onion, bell pepper, green tomato, green mango], room: 5, star: true,
          amount: 600 g, cut: {any berry, cranberry, raisin, currant: "", default: diced}}
  sugar: {pick: {by: cuisine, indian: [jaggery], thai, vietnamese: [palm sugar], greek, spanish, moroccan, middle_eastern, french: [honey], default: [brown sugar]},
          room: 0, amount: 1/3 cup}
  vinegar: {pick: {by: cuisine, italian: [balsamic vinegar], spanish: [sherry vinegar], french, greek: [red wine vinegar], british: [malt vinegar], chinese: [black vinegar],
                   japanese, korean, thai, vietnamese: [rice vinegar], default: [cider vinegar]}, room: 0, amount: 1/4 cup}
  water: {pick: [water], room: 0, amount: {by: fruit, any dried_fruit: 1 1/2 cup, default: 1/4 cup}}
  sweet: null
  fresh: {pick: {by: cuisine, italian: [basil], greek, middle_eastern: [mint], french: [tarragon], thai: [thai basil], mexican, moroccan, vietnamese: [cilantro],
                 chinese, japanese, korean, cajun, caribbean: [scallion]}, optional: 1, room: 0, amount: {scallion: 2, default: 2 tbsp}}
  late: {pick: {by: cuisine, japanese: [miso], british: [english mustard], french: [dijon mustard], moroccan: [preserved lemon], cajun: [hot sauce]},
         optional: 1, room: 0, amount: {miso: 1 tbsp, preserved lemon: 20 g, default: 2 tsp}}
steps:
  - part: world-base
  - {do: layer_simmer, add: [fruit, tomato, sugar, vinegar, water, sauce, salt], minutes: 25-30, finish: false, how: uncovered and stirring often, until: thick and glossy}
  - {do: stir, in: main_pan, add: late, join: true, say: "Off the heat, stir in {add}."}
  - {do: cool, in: main_pan, add: fresh, always: true, minutes: 30, say: "Cool for {time:exact}[ and stir in {add}]. It keeps for a week in the refrigerator."}
