family: hash
aka: [breakfast hash, home fries, skillet potatoes, corned beef hash]
courses: [breakfast, main]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, korean, chinese, thai, vietnamese]
title: "[{cuisine}-Style ][{fish,meat:1} and {hard:1}|{hard:1} and {beans,veg:1}|Crisp {hard}] Hash[{egg:if} with Eggs]"
salt: 0.5
sides: [side-bread, side-sauce]
slots:
  hard:
    pick: {by: cuisine, plain, american, caribbean, moroccan: [yukon gold potato, sweet potato], default: [yukon gold potato]}
    accept: [potato, sweet potato, plantain, butternut squash, parsnip, carrot, turnip, rutabaga, celery root, beet]
    room: 2
    star: true
    amount: {carrot, parsnip, turnip, rutabaga, celery root, beet: 400 g, default: 700 g}
    cut: cut into 1/2-inch dice
  # Roots alone don't crisp.
  potato: {pick: [yukon gold potato], when: "not hard = any potato, plantain, butternut squash", room: 0, optional: 1, amount: 340 g, cut: cut into 1/2-inch dice}
  fish: {accept: [salmon, trout, arctic char, cod, haddock, smoked haddock, shrimp, scallop, lobster tail], optional: 0, star: true, amount: 340 g, cut: {shrimp, scallop: "", lobster tail: shelled and cut into chunks, default: skinned and cut into 1-inch pieces}}
  beans:
    pick: {by: cuisine, mexican, caribbean: [black bean], moroccan, middle_eastern, indian: [chickpea]}
    accept: [any canned_bean]
    optional: {by: fish, none: 0.5}
    amount: 1 can
  meat:
    pick:
      by: cuisine
      spanish: [chorizo]
      mexican: [mexican chorizo]
      cajun: [andouille]
      italian: [italian sausage]
      british: [corned beef, bacon]
      plain, american, french: [bacon, ham, breakfast sausage]
      moroccan: [merguez]
      chinese, vietnamese: [chinese sausage]
      thai: [ground pork]
    accept: [any cured, any smoked_sausage, any sausage, any mince, ham, corned beef, pastrami, any cooked_meat, any tofu]
    reject: [beef patty]
    optional: {by: fish, none: {by: beans, none: 1}}
    exact: true
    star: true
    amount: {any cured, chorizo, chinese sausage: 140 g, default: 280 g}
    prep: {any sausage: casings removed}
    size: {any sausage: 0.65}
  oil: {as: cuisine_oil, accept: [_cooking_fat], amount: {by: meat, any cured, chorizo, mexican chorizo, any sausage, chinese sausage: 1 tbsp, default: {by: fish, none: 3 tbsp, default: 2 tbsp}}}
  fish_oil: {as: cuisine_oil, when: fish, room: 0, amount: 1 tbsp}
  onion: {as: onion, cut: chopped}
  veg:
    pick:
      by: cuisine
      korean: [kimchi]
      mexican: [poblano]
      british: [cabbage, brussels sprout]
      indian: [pea]
      french: [mushroom]
      chinese, vietnamese, thai: [cabbage]
      greek, italian: [zucchini, red bell pepper]
      cajun: [green bell pepper]
      default: [red bell pepper]
    accept: [_quick_vegetable, _greens, apple, cherry tomato, sauerkraut]
    reject: [_odd_vegetable, arugula, watercress]
    optional: 1
    room: 3
    star: true
    amount: {by: beans, none: 170-225 g, default: 140 g}
    cut: {bell pepper, zucchini, apple: diced, brussels sprout: sliced}
  garlic: garlic
  ginger: cuisine_ginger
  sauce:
    as: cuisine_sauce
    pick: {by: cuisine, british: [worcestershire sauce], korean, chinese: [soy sauce], thai, vietnamese: [fish sauce], caribbean: [scotch bonnet sauce]}
    amount: 0.6 dose
    each: true
  paste: {as: cuisine_paste, pick: {by: cuisine, korean: [gochujang], thai: [red curry paste], chinese: [oyster sauce], moroccan: [harissa]}}
  spice:
    as: cuisine_spice
    reject: [_odd_spice, dried red chile, arbol chile]
    count: 3
    pick:
      by: cuisine
      plain, spanish, american: [smoked paprika]
      indian: [garam masala]
      mexican: [chili powder]
      moroccan: [ras el hanout]
      middle_eastern: [baharat]
      cajun: [cajun seasoning]
      caribbean: [allspice]
  spice2: {as: cuisine_spice2, optional: {by: meat, mexican chorizo, merguez: 0, default: 1}}
  chile: {as: second_chile, accept: [any fresh_chile, any chile_powder, dried red chile, arbol chile],
          amount: {jalapeno, green chile, dried red chile, arbol chile: 1, thai chile: 2, gochugaru: 2 tsp, default: 1 dose},
          prep: {dried red chile, arbol chile: seeded and finely crumbled}}
  herb: cuisine_herb
  sweet: {as: cuisine_sweet, optional: {by: cuisine, thai, vietnamese: 1}, amount: {any syrup: 1 tbsp, default: 1 tsp}}
  egg: {pick: [egg], exact: true, optional: 1, amount: 4, quiet: true}
  cheese: {as: cuisine_cheese, accept: [_cheese], optional: {by: fish, none: {by: cuisine, greek, mexican: 1}}}
  cold: {accept: [avocado, smoked salmon, smoked trout, smoked mackerel, arugula, watercress], optional: 0, amount: {any salad_leaf: 40 g, default: 1 dose}}
  fresh: cuisine_fresh
  side_bread: {optional: 0, amount: {corn tortilla: 8, baguette: 170 g, default: 4}}
  side_sauce: {pick: {by: cuisine, middle_eastern: [tahini sauce], moroccan, indian: [yogurt], mexican: [salsa], spanish: [aioli], greek: [tzatziki]}, exact: true, optional: 1,
               amount: {ssamjang: 2 tbsp, any mayonnaise, pesto: 1/3 cup, kimchi, sauerkraut, applesauce: 1 cup, default: 1/2 cup}}
steps:
  - {do: boil, in: saucepan, add: [hard, potato], finish: false, minutes: {beet, rutabaga: 12, default: 5},
     say: "Simmer {add} in {vessel} of salted water until barely tender, {time}. Drain and let the steam blow off."}
  - {do: fry, in: deep_skillet, fat: oil, add: meat, level: medium-high, minutes: 4,
     how: {any mince, any sausage: "breaking {add:it} up", default: stirring now and then}, to: plate,
     until: {any mince, any sausage: browned and cooked through, default: browned}}
  - {do: fry, in: deep_skillet, fat: fish_oil, add: fish, level: medium-high, how: turning gently, to: plate}
  - {do: fry, fat: oil, in: deep_skillet, add: [hard, potato, onion], minutes: 10, pace: 0.9, finish: false, when: not meat, level: medium-high,
     how: pressing flat and turning only every few minutes, until: crisp and golden}
  - {do: fry, add: [hard, potato, onion], minutes: 10, pace: 0.9, finish: false, when: meat, how: pressing flat and turning only every few minutes,
     until: crisp and golden}
  - {do: fry, later: veg, until: {any cooking_leaf: wilted, any pickle: sizzling, default: tender}}
  - {do: bloom, minutes: 2, until: hot and fragrant,
     say: "[{meat,beans,garlic,ginger,chile,paste,spice,herb,sauce:if}Add {add} and stir until {until}, {time}|Season with {add}].",
     add: [meat, beans, garlic, ginger, chile, paste, spice, spice2, herb, sauce, sweet, salt, pepper], join: true}
  - {do: fry, add: egg, finish: false, minutes: 5-6,
     say: "[Tuck {fish} in among the pieces. ]Make {4} hollows and crack in {add}. Cover and cook over medium-low heat until the whites are set, {time}."}
  - {do: serve, add: {by: egg, none: [fish, cheese, cold, fresh], default: [cheese, cold, fresh]}}
