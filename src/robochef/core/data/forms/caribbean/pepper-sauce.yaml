family: sauce
aka: [caribbean hot sauce, bajan pepper sauce, mango hot sauce]
courses: [sauce]
cuisines: [caribbean]
title: "{chile:if}Caribbean {fruit,veg} Hot Sauce"
serves: 12
salt: 1.2
sides: [side-cutlet]
slots:
  veg: {pick: [carrot], accept: [bell pepper, any tomato, tomatillo, green tomato, chayote, butternut squash, pumpkin, roasted red pepper, beet], optional: 0, room: 2, star: true, amount: 280 g, cut: chopped small, size: 0.6}
  fruit: {pick: [mango, pineapple, papaya], accept: [peach, nectarine, apricot, plum, apple, pear, guava, banana, strawberry, cranberry, orange, canned pineapple, green mango, green papaya], optional: {by: veg, none: 1}, room: 2, star: true,
          amount: 280 g, cut: {cranberry: "", default: chopped}}
  oil: {as: neutral_oil, amount: 1 tbsp}
  onion: {as: med_onion, accept: [any onion, scallion], amount: 75 g}
  garlic: med_garlic
  ginger: {as: ginger, optional: 0.5, amount: 2 tsp}
  chile: {as: island_chile, accept: [any fresh_chile], optional: null, star: true, amount: {scotch bonnet, habanero: 2, default: 4}, prep: seeded and chopped (wear gloves)}
  spice: {pick: [turmeric, allspice], accept: [cumin, ground coriander, curry powder, cinnamon, ground clove, paprika, thyme, mustard seed], optional: 1, count: 2, room: 3, each: true, amount: 1/4 tsp, quiet: true}
  water: {pick: [water], accept: [orange juice, pineapple juice], amount: 3/4 cup}
  vinegar: {pick: [white vinegar], accept: [cider vinegar, white wine vinegar, rice vinegar], amount: 1/3 cup, quiet: true}
  sugar: {as: cooks_sugar, pick: [brown sugar], amount: {by: fruit, cranberry, green mango: 1/4 cup, default: 1 tbsp}}
  mustard: {pick: [yellow mustard], accept: [dijon mustard, english mustard], optional: 1, amount: 1 tbsp, quiet: true}
  lime: {as: fresh_lime, quiet: true}
  fresh: {accept: [cilantro, culantro, parsley, mint], optional: 0}
  salt: {as: salt, amount: 1 tsp}
steps:
  - {do: layer_sweat, add: onion, minutes: 4}
  - {do: layer_bloom, add: [garlic, ginger, spice]}
  - {do: layer_simmer, add: [fruit, veg, chile, water, vinegar, sugar, salt], minutes: 15, how: covered, until: completely soft}
  - {do: blend, from: main_pan, before: Cool for 10 minutes., work: 12, say: "Blend[ with {mustard,lime,fresh}] until smooth, adding water until it pours, and keep your face clear of the fumes."}
  - {do: serve, say: "Serve by the teaspoon, with anything grilled or fried. It keeps for a week in a clean jar in the refrigerator."}
vessels: {main_pan: [a saucepan, the saucepan]}
