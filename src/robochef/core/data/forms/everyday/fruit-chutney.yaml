family: salsa
aka: [chutney, apple chutney, fruit relish, cooked chutney]
courses: [sauce]
cuisines: [plain, british, american, french, italian, greek, spanish, moroccan, caribbean, indian, middle_eastern, mexican, chinese, japanese, korean, thai, vietnamese]
title:
  by: cuisine
  chinese, japanese, korean, thai, vietnamese, mexican: "[{cuisine}-Style ]Spicy {fruit,dried} Jam"
  default: "{onion,vinegar,ginger,spice,dried:if}[{cuisine}-Style |{spice:if}Spiced ]{fruit,dried}[{onion:seed:if} and {onion:1}] Chutney"
serves: 8
salt: 0.35
sides: [side-cutlet]
slots:
  dried:
    accept: [any dried_fruit]
    reject: [banana chip, candied cherry, candied fruit, candied ginger, candied peel, barberry]
    optional: 0
    room: 2
    star: true
    amount: 150 g
    cut: {raisin, golden raisin, currant, dried cranberry, dried cherry, dried blueberry, goji berry: "", default: chopped}
  fruit:
    pick: {by: cuisine, indian, caribbean, mexican, thai, vietnamese: [mango, pineapple], chinese, japanese, korean: [plum], moroccan, middle_eastern, french, italian, greek, spanish: [fig, pear, apricot], default: [apple, plum, peach, pear]}
    accept: [_baking_fruit, mango, pineapple, papaya, green mango, grape, orange, kumquat, green tomato, any tomato, bell pepper, corn, banana, beet, butternut squash, pumpkin, carrot]
    reject: [elderberry, acai, pomegranate, amla]
    optional: {by: dried, none: 1}
    room: 3
    star: true
    amount: {by: dried, none: {cranberry: 340 g, default: 500 g}, default: 340 g}
    cut: {corn, any berry, cranberry, black currant, gooseberry: "", strawberry, grape, cherry, sour cherry, cherry tomato: halved, any root: coarsely grated, kumquat: sliced and seeded,
          default: cut into 1/2-inch dice}
    prep: {apple, pear, quince: "peeled, cored and diced"}
  oil: {as: cuisine_oil, accept: [_cooking_fat], amount: 1 tbsp}
  onion: {as: med_onion, pick: [red onion, onion], amount: 120 g, room: 1}
  garlic: {as: garlic, optional: {by: cuisine, indian, caribbean: 1}, amount: 2, quiet: true}
  ginger: {as: ginger, accept: [candied ginger], optional: {by: cuisine, french, italian, spanish: 0, default: 1}}
  spice:
    pick:
      by: cuisine
      indian: [nigella seed, cumin seed]
      caribbean: [allspice]
      middle_eastern: [baharat]
      mexican: [cumin, cinnamon]
      chinese: [five-spice powder]
      thai, vietnamese: [lemongrass]
      moroccan: [ras el hanout, cinnamon]
      greek: [cinnamon]
      japanese: [shichimi togarashi]
      korean: [gochugaru]
      spanish: [smoked paprika]
      french: [thyme]
      italian: [rosemary, mustard seed]
      default: [mustard seed, allspice]
    accept: [_savory_spice, thyme, rosemary, sage, lemongrass]
    reject: [_odd_spice, taco seasoning, cajun seasoning, old bay seasoning, nutritional yeast, furikake]
    optional: 1
    count: 2
    room: 4
    each: true
    amount: {mustard seed, cumin seed: 1 tsp, allspice, cinnamon, nigella seed: 1/2 tsp, default: 0.5 dose}
  chile: {pick: {by: cuisine, caribbean: [scotch bonnet], indian: [green chile], mexican: [chipotle in adobo], thai, vietnamese: [thai chile], default: [red pepper flake]}, accept: [any fresh_chile, chipotle in adobo],
          optional: {by: cuisine, french, japanese, korean: 0, default: 1}, amount: {red pepper flake: 1/4 tsp, default: 0.7 dose}}
  whole: {accept: [cinnamon stick, star anise, bay leaf, clove, cardamom pod], optional: 0, room: 2, each: true, amount: 0.6 dose}
  sugar:
    pick: {by: cuisine, moroccan, spanish, french, greek: [honey], default: [brown sugar]}
    otherwise: [sugar]
    exact: true
    accept: [sugar, brown sugar, jaggery, palm sugar, coconut sugar, _table_syrup, molasses, marmalade, apricot jam]
    reject: [powdered sugar]
    room: 2
    amount: {by: fruit, none: 2 tbsp, any tart_fruit, green mango, green tomato: 2/3 cup, default: {by: dried, none: 1/3 cup, default: 3 tbsp}}
  vinegar:
    pick: {by: cuisine, spanish: [sherry vinegar], italian, french: [white wine vinegar], chinese, japanese, korean, thai, vietnamese: [rice vinegar], default: [cider vinegar]}
    accept: [_acid, tamarind paste]
    reject: [pickle brine, olive brine]
    optional: 1
    room: 2
    amount: {tamarind paste: 1 tbsp, any citrus_juice: 3 tbsp, default: {by: fruit, none: 3 tbsp, default: 1/3 cup}}
  liquid:
    pick: [water]
    accept: [orange juice, apple juice, apple cider, cranberry juice, pineapple juice, pomegranate juice, grapefruit juice, port, red wine, white wine, sherry, hard cider]
    optional: {by: dried, none: {by: fruit, any root, any winter_squash, any orchard_fruit, quince, cranberry, green mango, banana: 1}, default: 1}
    amount: {by: fruit, none, any root, quince: 1 cup, default: 1/2 cup}
  savory: {pick: {by: cuisine, chinese, japanese, korean: [soy sauce], thai, vietnamese: [fish sauce], middle_eastern: [pomegranate molasses]}, optional: 1, amount: 1 tbsp}
  zest: seed_zest
  last: {accept: [walnut, pecan, almond, pistachio, pine nut, mint, cilantro, any mustard, brandy, rum, bourbon], optional: 0, room: 2, each: true,
           amount: {any nut: 1/4 cup, any spirit: 1 tbsp, default: 0.6 dose}, prep: {any nut: toasted and chopped}}
steps:
  - {do: sweat, in: saucepan, fat: oil, add: onion, minutes: 6}
  - {do: bloom, in: saucepan, fat: oil, start: "[{hot:if}|Heat {fat} in {vessel} over medium heat. ]", add: [garlic, ginger, chile, spice, whole], join: true}
  - {do: simmer, in: saucepan, add: [fruit, dried, sugar, vinegar, liquid, savory, salt], finish: false,
     minutes: {by: fruit, none: 15-20, any berry, any tart_fruit, banana, corn: 20-25, default: 30-35},
     say: "[{hot:if}Add {add}|Put {add,oil} in {vessel}] and bring to a boil, stirring. Lower the heat and simmer uncovered, stirring often toward the end, until soft and so thick that a spoon leaves a trail, {time}."}
  - {do: serve, work: 20,
     goes: {by: cuisine, indian, caribbean: with a curry or anything fried, chinese, japanese, korean, thai, vietnamese, mexican: with anything grilled or fried,
            default: "with a roast, on a cold platter or in a sandwich"},
     before: "[Discard {whole:ref}. ][Stir in {zest,last}.]",
     say: "Cool to room temperature, where it will thicken further. [{side_cutlet:if}Serve it in a bowl, for spooning over|Serve {goes}]. It keeps for a week in the refrigerator."}
