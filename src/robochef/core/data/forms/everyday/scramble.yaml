family: eggs
aka: [scrambled eggs, tofu scramble, breakfast scramble]
courses: [breakfast, main]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, japanese, korean, vietnamese]
title: "[{cuisine}-Style ][{egg:=any tofu} Scramble|{last_butter:if}Soft, Buttery Scrambled Eggs|Scrambled Eggs][ with {meat,cold,veg,greens,cheese,fresh:plural}| with Golden {onion:1:plural}]"
sides: [side-sauce]
salt: 0.6
slots:
  egg: {pick: [egg], accept: [tofu], exact: true, otherwise: [tofu], star: true, amount: {egg: 8, default: 560 g}, cut: {tofu: crumbled}}
  meat:
    pick: {by: cuisine, spanish, mexican: [chorizo], cajun: [andouille], american, british: [bacon]}
    accept: [any cured, any smoked_sausage, any deli, sausage meat, mexican chorizo, breakfast sausage, shrimp, crab, lobster, cooked chicken, paneer]
    optional: {by: egg, egg: 0.5}
    exact: true
    star: true
    amount: {shrimp, any sausage, any mince: 200 g, prosciutto: 60 g, default: 115 g}
    cut: {shrimp, crab: "", default: chopped}
  greens: {pick: [spinach], accept: [any cooking_leaf, kale, chard], optional: {by: cuisine, greek, korean: 1, plain: 0.3}, star: true, amount: 115 g}
  veg:
    pick:
      by: cuisine
      plain, french, british: [mushroom, asparagus]
      japanese, korean: [shiitake]
      cajun, spanish, american, caribbean: [bell pepper]
      default: [tomato]
    accept: [any mushroom, any tomato, any tender_veg, any small_veg, broccoli, leek, black bean, kimchi]
    reject: [_odd_vegetable]
    optional: {by: greens, none: 1, default: {by: cuisine, moroccan, middle_eastern, indian, mexican, greek: 1}}
    room: 3
    star: true
    amount: {kimchi, any small_veg: 150 g, black bean: 1 can, default: 225 g}
    cut: {bell pepper, zucchini, broccoli: finely chopped}
  oil:
    as: cuisine_oil
    pick:
      by: cuisine
      plain, french, british, american: [butter]
      chinese, japanese, korean, thai, vietnamese, indian, mexican, cajun, caribbean: [vegetable oil]
      default: [olive oil]
    accept: [_cooking_fat, garlic butter]
    amount: {by: meat, any cured, chorizo, mexican chorizo: 1 tsp, default: 2 tbsp}
  onion: {as: onion, amount: 75 g, optional: {by: cuisine, chinese, japanese, korean, thai, vietnamese, french, british: 0, default: 0.8}, reject: [leek]}
  garlic: {as: garlic, optional: {by: egg, tofu: 1, default: 0.3}, amount: 1-2}
  ginger: {as: cuisine_ginger, pick: {by: cuisine, indian, chinese: [ginger]}, amount: 1 tsp}
  sauce:
    as: cuisine_sauce
    pick: {by: cuisine, chinese, japanese, korean: [soy sauce], thai, vietnamese: [fish sauce], caribbean: [scotch bonnet sauce]}
    reject: [any thick_sauce, browning sauce]
    amount: 0.4 dose
    each: true
  paste: {as: cuisine_paste, pick: {by: cuisine, moroccan: [harissa]}, amount: 0.5 dose}
  spice: {as: cuisine_spice, amount: 0.5 dose, each: true}
  spice2: {as: cuisine_spice2, amount: 0.4 dose}
  chile: second_chile
  herb: {as: cuisine_herb, amount: 0.5 dose, optional: {by: cuisine, greek, caribbean: 1}}
  sweet: {as: cuisine_sweet, pick: {by: cuisine, japanese: [mirin], chinese: [sugar]}, room: 0, amount: {mirin: 1 tbsp, default: 1/2 tsp}}
  color: {pick: [turmeric, nutritional yeast], count: 2, when: egg = tofu, room: 0, optional: 1, each: true, amount: {turmeric: 1/2 tsp, default: 2 tbsp}}
  milk:
    quiet: true
    pick: {by: egg, tofu: [water], default: {by: cuisine, french: [creme fraiche], plain, british, american: [milk]}}
    accept: [any milk, any cream, any sour_cream, any stock]
    exact: true
    optional: 1
    amount: 3 tbsp
  cheese:
    pick: {by: cuisine, italian: [parmesan], greek: [feta], mexican: [queso fresco], plain, american: [cheddar]}
    accept: [_cheese, cream cheese, ricotta, cottage cheese]
    optional: {by: meat, shrimp, crab, lobster: 0, default: {by: egg, egg: 0.9}}
    exact: true
    amount: 0.6 dose
  cold: {accept: [smoked salmon, smoked trout, avocado, sun-dried tomato, olive], optional: 0, room: 2}
  fresh: cuisine_fresh
  acid: {accept: [_acid], optional: 0, amount: 2 tsp, quiet: true}
  crunch: {as: cuisine_crunch, optional: {by: cuisine, japanese, korean: 1}, amount: {sesame seed: 1 tbsp, default: 3 tbsp}}
  last_butter: {pick: [butter], exact: true, room: 0, optional: 1, when: [egg = egg, not milk, not cheese, not meat, not fresh], amount: 1 tbsp}
  drizzle: {as: cuisine_drizzle, amount: 1 tsp}
  grain: {quiet: true, optional: {by: cuisine, japanese, korean: 1}}
  bread:
    pick:
      by: cuisine
      mexican: [corn tortilla]
      middle_eastern, greek, moroccan: [pita]
      indian: [roti]
      vietnamese, french: [baguette]
      chinese, japanese, korean, thai: []
      default: [sourdough bread]
    accept: [any bread, any flatbread, any tortilla, english muffin, bagel]
    reject: [pizza crust, raisin bread]
    optional: {by: course, breakfast, main: {by: grain, none: 1}}
    amount: {baguette: 170 g, corn tortilla: 8, default: 4}
    prep: {baguette: sliced and toasted, any bread, any bun: toasted, default: warmed}
    quiet: true
  pepper: {as: pepper, amount: 1/4 tsp}
  salt: {as: salt, amount: {by: sauce, any salty_sauce: 1/8 tsp, default: {by: meat, none: {by: cheese, none: 1/2 tsp, default: 1/4 tsp}, default: 1/4 tsp}}}
steps:
  - part: rice
  - {do: whisk, in: bowl, add: [egg, milk, sauce, sweet, color, salt, pepper], say: "[{egg:=tofu:if}Toss|Beat] {add} together in {vessel}."}
  - {do: fry, in: nonstick, fat: oil, add: meat, when: "meat = any cured, any sausage, any mince", until: {any cured: crisp, default: browned and cooked through},
     then: "Spoon off all but a little of the fat."}
  - {do: fry, in: nonstick, fat: oil, add: meat, when: "meat = shrimp, crab, lobster, prosciutto", to: plate, until: {shrimp: just opaque, prosciutto: crisp, default: warm}}
  - {do: fry, in: nonstick, fat: oil, add: meat, when: "not meat = any cured, any sausage, any mince, shrimp, crab, lobster, prosciutto", minutes: 2, finish: false, until: sizzling}
  - {do: fry, in: nonstick, fat: oil, add: onion, later: [veg, greens], always: true,
     until: "[{veg:=any mushroom:if}browned|{veg:=any tomato:if}the juices have cooked away|{veg:ref} {veg:is} tender|{greens:ref} {greens:is} wilted|soft and golden]",
     say: "[{hot:if}|{start}][Add {add} and cook, stirring now and then,[ until {until}, {time}| for {time}].]"}
  - {do: bloom, add: [garlic, ginger, chile, paste, spice, spice2, herb], minutes: 0.5, join: true}
  - {do: stir, add: acid, join: true, say: "Splash in {add} and let it sizzle away."}
  - {do: fry, from: bowl, finish: false, minutes: {by: egg, tofu: 7-8, default: 3-4},
     say: "[Add {egg:=tofu:ref} and cook, stirring often, until hot and lightly golden|Turn the heat to medium-low and pour in {egg:ref}. Push slowly from the edges to the middle until softly set], {time}."}
  - {do: serve,
     say: "[Off the heat, fold in {meat:=shrimp, crab, lobster, prosciutto}[ with {last_butter,cheese,drizzle}]. |Off the heat, fold in {last_butter,cheese,drizzle}. ][Top with {cold,crunch,fresh} and serve|Serve] at once[, with {grain,bread}]."}
