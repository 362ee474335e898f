family: sauce
aka: [nam jim gai, yangnyeom sauce, yakiniku sauce]
means: {nam jim gai: [thai], yangnyeom sauce: [korean], yakiniku sauce: [japanese]}
courses: [sauce]
cuisines: [thai, vietnamese, chinese, korean, japanese]
title:
  by: cuisine
  chinese: "{salty:if}Chinese Sweet-and-Sour {fruit,jam} Sauce"
  korean: "{paste:if}Korean {fruit,jam} Yangnyeom Sauce"
  japanese: "{salty:if}Japanese {fruit,jam} Yakiniku Sauce"
  vietnamese: "{salty:if}Vietnamese Sweet-and-Sour {fruit,jam} Sauce"
  default: "{chile:if}Thai {fruit,jam} Sweet Chili Sauce"
serves: 6
salt: 1.5
slots:
  jam: {accept: [apricot jam, plum jam, peach jam, pineapple jam, marmalade, cranberry sauce, applesauce, mango puree, orange juice, pineapple juice, apple juice, apple cider, pomegranate juice], optional: 0, star: true,
      amount: {any juice: 3/4 cup, default: 1/2 cup}}
  fruit:
    pick: {by: cuisine, chinese: [plum], korean: [asian pear], japanese: [apple], vietnamese: [pineapple], default: [mango, red bell pepper, pineapple]}
    accept: [apple, pear, asian pear, any stone_fruit, mango, pineapple, papaya, lychee, orange, mandarin, cranberry, rhubarb, strawberry, red bell pepper, yellow bell pepper, any tomato, dried apricot]
    optional: {by: jam, none: 1}
    room: 2
    star: true
    amount: {dried apricot: 85 g, cranberry: 170 g, default: 250 g}
    cut: {cranberry: "", default: chopped}
  onion: {pick: {by: cuisine, korean, japanese: [onion]}, accept: [onion, shallot], optional: 1, amount: 55 g, cut: finely chopped, quiet: true}
  aromatics: {pick: {by: cuisine, thai, vietnamese: [garlic], default: [garlic, ginger]}, accept: [ginger, lemongrass, orange zest, lime zest], optional: 1, count: 2, room: 3, each: true, amount: {garlic: 3, ginger: 2 tsp, default: 0.7 dose}, quiet: true}
  chile: {as: thai_chile, pick: {by: cuisine, thai, vietnamese: [red chile], chinese: [red pepper flake]}, amount: {red chile: 2, default: 0.7 dose}, quiet: true}
  spice: {pick: {by: cuisine, chinese: [five-spice powder]}, accept: [cinnamon, ground ginger, ground clove, allspice, mustard powder, ground coriander, black pepper, white pepper], optional: 1, room: 2, amount: 1/4 tsp, quiet: true}
  sweet: {as: cooks_sugar, pick: {by: cuisine, korean: [honey], chinese, japanese: [brown sugar], default: [sugar]}, otherwise: [sugar], accept: [brown sugar, palm sugar, honey, maple syrup], optional: {by: jam, any jam: 0, default: 1},
      amount: {by: fruit, cranberry, rhubarb: 1/2 cup, default: {by: cuisine, korean, japanese: 2 tbsp, thai: 1/3 cup, default: 1/4 cup}}, quiet: true}
  sour: {as: rice_vinegar, accept: [any vinegar, tamarind paste, lime juice, lemon juice], reject: [pickle brine, olive brine], optional: null,
      amount: {tamarind paste: 1 tbsp, default: {by: fruit, cranberry, rhubarb: 1 tbsp, default: {by: cuisine, korean, japanese: 1 tbsp, default: 1/4 cup}}}}
  wine: {as: mirin, pick: {by: cuisine, japanese: [mirin]}, accept: [sake, sherry, shaoxing wine, white wine], amount: 3 tbsp}
  water: {pick: [water], optional: {by: jam, any juice: 0, default: 1}, amount: {by: fruit, dried apricot: 1 cup, default: 1/2 cup}}
  paste: {pick: {by: cuisine, korean: [gochujang]}, accept: [ketchup, miso, hoisin sauce, any mustard], reject: [wasabi, horseradish], optional: 1, room: 2, each: true, amount: {gochujang, ketchup: 3 tbsp, default: 1 tbsp}, quiet: true}
  salty: {as: soy_sauce, pick: {by: cuisine, thai, vietnamese: [fish sauce], default: [soy sauce]}, accept: [soy sauce, worcestershire sauce], amount: {by: cuisine, japanese: 1/4 cup, default: 1 1/2 tbsp}}
  sesame: {as: sesame_oil, optional: {by: cuisine, korean, japanese: 1}}
  herbs: {pick: {by: cuisine, korean, japanese: [sesame seed]}, accept: [cilantro, mint, thai basil, basil, scallion, peanut], optional: 1, room: 2, each: true, amount: {sesame seed: 2 tsp, default: 2 tbsp}}
steps:
  - {do: simmer, in: saucepan, add: [fruit, jam, onion, aromatics, chile, spice, sweet, sour, wine, water], finish: false, minutes: {by: fruit, none: 8-10, default: 12-15},
     say: "Bring {add} to a boil in {vessel}. Simmer, stirring now and then, until [{fruit:if}very soft and ]lightly syrupy, {time}."}
  - {do: blend, in: saucepan, say: "Off the heat, blend until nearly smooth.", when: fruit}
  - {do: reduce, add: [paste, salty], finish: false, minutes: 2-3, join: true}
  - {do: serve, before: "Let it cool[, then stir in {sesame,herbs}].", say: "Serve as a dip for anything fried or grilled. It keeps for a week in the refrigerator.", work: 15}
