family: vegetables
aka: [creamed spinach, creamed greens, creamed leeks, creamed peas, creamed onions]
means: {creamed spinach: [spinach], creamed leeks: [leek], creamed peas: [pea], creamed onions: [pearl onion]}
courses: [side]
cuisines: [plain, american, british, french, italian, cajun, indian, thai, vietnamese, caribbean]
title: "[{cuisine}-Style ]Creamed {veg:plural}[ with {bacon,cheese:plural}]"
slots:
  veg:
    pick: {by: cuisine, british, french: [leek, spinach, savoy cabbage], cajun, indian, thai, vietnamese, caribbean: [corn, spinach], default: [spinach, corn, kale, leek]}
    accept: [spinach, kale, chard, leek, pearl onion, cabbage, brussels sprout, any mushroom, pea, corn, lima bean, fava bean, mixed vegetable, green bean, asparagus, broccoli,
             cauliflower, carrot, turnip, kohlrabi, celery root, parsnip, baby potato, red potato, any stalk, artichoke heart]
    reject: [red cabbage, enoki, coleslaw mix]
    room: 3
    star: true
    amount: {frozen spinach, any small_veg, any hardy_leaf, pearl onion, artichoke heart: 450 g, default: 570 g}
    cut: {carrot, parsnip, brussels sprout, leek, any stalk: sliced, turnip, kohlrabi, celery root: cut into 1/2-inch dice, pearl onion: ""}
    size: {any stalk, leek, turnip, kohlrabi, celery root, carrot, parsnip, brussels sprout: 0.6}
  bacon: {as: seed_bacon, accept: [any cured, ham, prosciutto], amount: 85 g}
  butter: {as: butter, accept: [_cooking_fat]}
  onion: {as: med_onion, pick: [shallot], reject: [leek, pearl onion], optional: {by: veg, any onion: 0, default: 1}, amount: 70 g, room: 1}
  garlic: {as: garlic, amount: 2, quiet: true}
  ginger: cuisine_ginger
  chile: {as: cuisine_chile, pick: {by: cuisine, indian: [green chile], thai, vietnamese: [thai chile]}, accept: [any fresh_chile], amount: 1}
  flour: {as: flour, amount: 1 tbsp}
  spice: {pick: {by: cuisine, cajun: [cajun seasoning], indian: [garam masala], caribbean: [allspice], thai, vietnamese: [], default: {by: veg, any cooking_leaf, any hardy_leaf, cabbage, cauliflower, any onion: [nutmeg], default: [thyme]}}, optional: 1, room: 3, each: true, amount: 0.6 dose,
          accept: [nutmeg, paprika, cayenne, red pepper flake, curry powder, garlic powder, onion powder, mustard powder, _cooking_herb, sugar], reject: [lavender], quiet: true}
  wine: {as: med_wine, accept: [sherry, vermouth, chicken stock, vegetable stock], optional: 0, amount: 1/4 cup}
  milk: {pick: {by: cuisine, thai, vietnamese, caribbean: [coconut milk], default: [half-and-half]}, accept: [any cream, milk, evaporated milk, coconut milk], otherwise: [oat cream, coconut milk], room: 2, star: true, quiet: true,
         amount: {by: cuisine, thai, vietnamese, caribbean: {any cream: 1/3 cup, default: 1 cup}, default: 1 cup}}
  coconut: {pick: [coconut milk], when: ["cuisine = thai, vietnamese, caribbean", milk = any cream], otherwise: [water], room: 0, amount: 2/3 cup}
  rich: {accept: [cream cheese, mascarpone, any sour_cream], optional: 0, amount: 1/4 cup, quiet: true}
  cheese: {as: grating_cheese, pick: {by: cuisine, french: [gruyere], british: [cheddar], indian, thai, vietnamese, caribbean: [], default: [parmesan]}, accept: [_cheese], reject: [fresh mozzarella], exact: true, optional: 0.7, amount: 45 g}
  sharp: {pick: {by: cuisine, french: [dijon mustard], british: [whole-grain mustard], cajun: [hot sauce], thai, vietnamese: [fish sauce], caribbean: [scotch bonnet sauce], default: [lemon juice]}, accept: [any mustard, lemon zest, worcestershire sauce],
          reject: [wasabi], optional: 1, room: 2, each: true, amount: 1 1/2 tsp}
  top: {pick: {by: cuisine, indian, thai, vietnamese: [cilantro], cajun, caribbean: [scallion], default: [chive]}, accept: [_european_herb, any nut, crispy fried onion], optional: {by: veg, any cooking_leaf, any hardy_leaf: 0, default: 1}, room: 2, each: true, amount: 0.7 dose, prep: {pine nut, sliced almond: toasted, any nut: toasted and chopped}}
  pepper: {as: pepper, amount: 1/4 tsp}
steps:
  - {do: boil, later: veg, when: "not veg = leek, any mushroom, frozen spinach, artichoke heart", to: colander, until: {any cooking_leaf: wilted, default: just tender},
     then: {any cooking_leaf, any hardy_leaf: "Drain, cool under cold water, squeeze dry and chop.", default: Drain well.}}
  - {do: render, in: skillet, add: bacon, to: plate, until: {any deli: browned, default: crisp}}
  - {do: fry, in: skillet, fat: butter, add: [onion, veg], when: "veg = leek, any mushroom, frozen spinach, artichoke heart", minutes: {by: veg, leek, any mushroom: 10, default: 5}, until: tender and the pan is dry}
  - {do: sweat, in: skillet, fat: butter, add: onion, minutes: 3, always: true, when: "not veg = leek, any mushroom, frozen spinach, artichoke heart",
     say: "{start}[Add {add} and cook until soft, {time}.]"}
  - {do: bloom, add: [garlic, ginger, chile, spice, flour], join: true, say: "Stir in {add} and cook for {time:exact}."}
  - {do: reduce, add: [wine, milk, coconut, salt, pepper], finish: false, minutes: 3, say: "Gradually stir in {wine,milk,coconut}, add {salt,pepper} and simmer until thick enough to coat a spoon, {time}."}
  - {do: reduce, from: colander, when: "not veg = leek, any mushroom, frozen spinach, artichoke heart", finish: false, minutes: 2, join: true, say: "Fold in {veg} and heat through, {time}."}
  - {do: serve, before: "[Off the heat, stir in {rich,cheese,sharp}.]", add: [bacon, top], how: hot}
