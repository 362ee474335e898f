family: vegetables
aka: [glazed carrots, candied yams, candied sweet potatoes, glazed]
means: {glazed carrots: [carrot], candied yams: [sweet potato], candied sweet potatoes: [sweet potato]}
courses: [side]
cuisines: [plain, american, british, french, italian, spanish, moroccan, middle_eastern, cajun, caribbean]
title: "[{cuisine}-Style ][{liquid:!water, any stock:1}-|{sweet:!sugar:1}-]Glazed {veg:plural}[ with {fruit,bacon,crunch:plural}]"
salt: 0.5
slots:
  veg:
    pick: {by: cuisine, american, cajun, caribbean: [sweet potato, carrot], french: [turnip, carrot], british: [parsnip, carrot], default: [carrot, butternut squash]}
    accept: [carrot, parsnip, turnip, rutabaga, beet, celery root, kohlrabi, radish, sweet potato, any winter_squash, pearl onion, shallot, brussels sprout, fennel]
    reject: [spaghetti squash]
    room: 3
    star: true
    amount: {pearl onion, shallot, radish: 500 g, default: 680 g}
    cut: {baby carrot, pearl onion: "", carrot, parsnip: cut on a slant into 1/2-inch slices, radish, shallot, brussels sprout: halved, fennel: cut into wedges, default: cut into 3/4-inch pieces}
  fruit: {pick: [dried apricot, date], accept: [any dried_fruit, apple, pear, cranberry, pineapple, grape, chestnut], reject: [banana chip, candied fruit, candied cherry], optional: {by: cuisine, moroccan: 1},
          room: 2, star: true, amount: {candied ginger, candied peel: 2 tbsp, any dried_fruit: 1/3 cup, cranberry: 3/4 cup, default: 170 g}, cut: {apple, pear: cut into thick wedges}}
  bacon: {as: seed_bacon, amount: 85 g}
  butter: {as: butter, pick: {by: cuisine, italian, spanish, moroccan, middle_eastern: [olive oil], default: [butter]}, accept: [_cooking_fat], amount: {by: bacon, none: 2 tbsp, default: 1 tbsp}}
  aromatic: {pick: {by: cuisine, caribbean: [ginger], italian, spanish, middle_eastern: [garlic]}, accept: [ginger, garlic, any fresh_chile], optional: 1, room: 2, each: true, amount: 0.6 dose}
  spice:
    pick: {by: cuisine, moroccan: [cumin, cinnamon], middle_eastern: [cumin], spanish: [smoked paprika], caribbean: [allspice], cajun: [cinnamon, cayenne], italian: [rosemary],
           default: {by: veg, sweet potato: [cinnamon], any winter_squash: [sage], default: [thyme]}}
    accept: [any sweet_spice, ground coriander, cumin seed, caraway seed, fennel seed, coriander seed, mustard seed, cumin, turmeric, paprika, garam masala, ras el hanout, five-spice powder,
             curry powder, any chile_powder, cinnamon stick, star anise, _cooking_herb, miso, harissa]
    reject: [rose petal, thandai masala, lavender]
    optional: 1
    count: 2
    room: 3
    each: true
    amount: 0.6 dose
    prep: {coriander seed, fennel seed: lightly crushed}
  sweet: {pick: {by: cuisine, american: [maple syrup], cajun, caribbean: [brown sugar], french: [sugar], default: [honey]}, accept: [sugar, brown sugar, _table_syrup, molasses, marmalade, apricot jam, red currant jelly],
          reject: [powdered sugar], room: 2, amount: {sugar: 1 tbsp, default: 2 tbsp}}
  liquid: {pick: {by: cuisine, moroccan, caribbean: [orange juice], default: [water]}, amount: {any spirit: 1/4 cup, water: 1/2 cup, default: 3/4 cup},
           accept: [orange juice, apple juice, apple cider, pineapple juice, apricot nectar, peach nectar, pomegranate juice, cranberry juice, chicken stock, vegetable stock, white wine, hard cider, ginger ale]}
  splash: {accept: [bourbon, rum, brandy, sherry, marsala, orange liqueur, any mustard, soy sauce], reject: [wasabi], optional: 0, room: 2, each: true, amount: 1 tbsp}
  acid: {as: western_acid, pick: {by: cuisine, italian: [balsamic vinegar], spanish: [sherry vinegar], middle_eastern: [pomegranate molasses], caribbean: [lime juice], american, cajun: [cider vinegar], default: [lemon juice]},
         amount: 2 tsp}
  zest: seed_zest
  fresh: {as: western_fresh, optional: {by: spice, any woody_herb, cinnamon: 0, default: 1}, amount: 0.6 dose}
  crunch: {as: cuisine_crunch, pick: {by: cuisine, american, cajun: [pecan], moroccan, spanish: [sliced almond], middle_eastern: [pistachio]}, optional: 1,
           accept: [any nut, sesame seed, pumpkin seed, feta, goat cheese], prep: {pecan, walnut, hazelnut, almond: toasted and chopped}}
  pepper: {as: pepper, amount: 1/4 tsp}
steps:
  - {do: render, in: deep_skillet, add: bacon, to: plate}
  - {do: sweat, in: deep_skillet, fat: butter, add: veg, level: medium-high, minutes: 4-5, until: golden in places}
  - {do: bloom, add: [aromatic, spice], minutes: 0.5, join: true}
  - {do: simmer, add: [liquid, sweet, salt, pepper], pace: 0.7, minutes: 5, say: "Add {add}. Cover and simmer over medium-low heat until almost tender, {time}."}
  - {do: reduce, add: [fruit, splash], minutes: 5,
     say: "Uncover[, add {add}] and raise the heat to medium-high. Cook, turning gently, until {veg:ref} {veg:is} tender and the liquid has boiled down to a shiny glaze, {time}."}
  - {do: serve, say: "[Off the heat, toss with {acid,zest}. ]Taste for salt[, scatter with {bacon,crunch,fresh}] and serve hot."}
