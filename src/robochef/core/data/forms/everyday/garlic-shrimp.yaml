family: skillet
aka: [sauteed shrimp, garlic prawns, shrimp skillet]
courses: [main, appetizer]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, japanese, korean,
           thai, vietnamese]
title: "[{cuisine}-Style ][{cream:=any cream:if}Creamy ][{paste:seed:1} |{spice:seed:!cayenne, red chile powder, red pepper flake, onion powder:1} |{garlic} |{water,wine,cream:if}Sautéed |{butter:if}Brown Butter |Sautéed ]{protein:plural}[ with {veg:plural}| with {acid:=any citrus_juice}]"
sides: [side-salad, side-sauce]
salt: 0.35
slots:
  protein:
    pick: [shrimp]
    accept: [shrimp, scallop, squid, lobster tail, langoustine]
    room: 2
    star: true
    amount: {by: course, appetizer: 450 g, default: 680 g}
    cut: {lobster tail: shelled and cut into chunks}
    size: {lobster tail: 0.55}
  side_pasta: {optional: 0}
  oil: {as: cuisine_oil, amount: 3 tbsp, divided: true}
  bacon: {as: seed_bacon, accept: [any cured, any smoked_sausage]}
  onion: {as: onion, optional: {by: cuisine, indian, mexican, caribbean, cajun: 1}, amount: 100 g}
  veg:
    pick: {by: cuisine, chinese, japanese, korean, thai, vietnamese: [snow pea, red bell pepper], indian, mexican, greek, moroccan: [tomato], middle_eastern, italian: [cherry tomato], british: [pea, asparagus], spanish: [red bell pepper], cajun, caribbean: [bell pepper], default: [cherry tomato, zucchini, asparagus]}
    accept: [_quick_vegetable, any cooking_leaf, any tomato, white bean, chickpea, pineapple, mango]
    reject: [_odd_vegetable]
    optional: {by: course, main: 1}
    room: 2
    star: true
    amount: {any canned_bean: 1 can, any cooking_leaf: 140 g, default: 340 g}
    cut: {green bean: cut into 1-inch pieces, broccoli, cauliflower: cut into small florets}
  garlic: {as: garlic, amount: 5-6}
  ginger: cuisine_ginger
  sauce: {as: cuisine_sauce, amount: {soy sauce: {by: cuisine, korean, chinese: 1 tbsp, default: 2 tbsp}, any thick_sauce: 0.6-0.8 dose, dijon mustard, whole-grain mustard, worcestershire sauce: 1 tbsp, default: 1 dose}}
  paste: fried_paste
  spice: {as: cuisine_spice, reject: [_odd_spice, dried red chile]}
  spice2: simmered_spice2
  chile:
    as: cuisine_chile
    accept: [any fresh_chile, any chile_powder, dried red chile]
    pick: {by: cuisine, indian: [green chile], mexican: [jalapeno], thai, vietnamese: [thai chile], plain, italian, spanish, greek: [red pepper flake], middle_eastern: [aleppo pepper]}
  herb: {as: cuisine_herb, optional: {by: cuisine, greek, cajun, caribbean: 1}}
  sweet: cuisine_sweet
  wine: {as: cuisine_wine, reject: [red wine], amount: {white wine, beer, hard cider: 1/2 cup, default: 2 tbsp}}
  cream: {accept: [cream, half-and-half, coconut milk, any stock, orange juice], optional: 0, amount: 1/2 cup}
  water: {pick: [water], optional: {by: wine, white wine: 0, beer, hard cider: 0, default: {by: cream, none: {by: garlic, none: {by: sauce, none: {by: paste, none: 0, default: 1}, default: 1}, default: 1}}},
          amount: {by: veg, any tomato, none: 1/4 cup, default: 1/3 cup}}
  butter:
    as: butter
    otherwise: []
    exact: true
    optional: {by: cuisine, chinese, korean, thai, vietnamese, spanish, greek, moroccan, middle_eastern: {by: side_pasta, none: 0, default: 1}, default: 1}
  acid: cuisine_acid
  zest: seed_zest
  fresh: cuisine_fresh
  brine: cuisine_brine
  cheese: {as: cuisine_cheese, pick: {by: cuisine, greek: [feta]}}
  crunch: {as: cuisine_crunch, optional: 0}
  drizzle: cuisine_drizzle
  grain: {optional: {by: course, main: {by: cuisine, chinese, japanese, korean, thai, vietnamese, indian, caribbean, cajun, mexican, moroccan, middle_eastern, plain, american: {by: side_pasta, none: {by: side_bread, none: 1}}}}}
  side_bread: {pick: {by: cuisine, mexican: [corn tortilla], middle_eastern, moroccan: [pita], default: [country bread]}, accept: [any bread, any flatbread, any tortilla, any bun], reject: [pizza crust, raisin bread],
               amount: {baguette: 225 g, corn tortilla: 8, default: 4}, prep: {any bread, any bun: toasted, default: warmed}, quiet: true,
               optional: {by: cuisine, chinese, japanese, korean, thai, vietnamese, indian: 0, default: {by: grain, none: {by: side_pasta, none: 1}}}}
  salt: {as: salt, optional: {by: sauce, soy sauce: 0, default: 1}, amount: {by: sauce, soy sauce, fish sauce: 1/8 tsp, default: {by: spice, cajun seasoning, taco seasoning, jerk seasoning, old bay seasoning, adobo seasoning, sazon, steak seasoning: 1/8 tsp, default: 1/2 tsp}}}
steps:
  - part: rice
  - {do: season, add: protein}
  - {do: fry, in: skillet, from: board, fat: oil, add: protein, level: medium-high, how: "in two batches, turning once", until: just opaque, pace: 0.75, to: plate}
  - {do: fry, fat: oil, add: [bacon, onion], later: veg, minutes: 3,
     how: "[{add:=any firm_veg:if}with a splash of water whenever the pan looks dry|stirring now and then]", until: "[{add:=any cooking_leaf:if}wilted|{add:=any tomato:if}just collapsing|{add:=any canned_bean:if}hot|{add:=any mushroom:if}browned|just tender]",
     then: "[Add {veg:=any firm_veg, any tender_veg:ref} to the plate.]"}
  - {part: side-pasta, then: "Save a mugful of the cooking water and drain."}
  - {do: bloom, in: skillet, fat: oil, add: [garlic, ginger, chile, paste, spice, spice2, herb], start: "Turn the heat[{side_pasta:if} under {vessel}] to medium and pour in {fat}. "}
  - {do: reduce, add: [wine, cream, water, sauce, sweet, brine], always: false, minutes: 2, finish: false, how: scraping up the browned bits, until: "[{cream:if}slightly thickened|reduced by half]", join: true}
  - {do: stir, add: protein, say: "[{water,wine,cream:if}|Add {butter} to {vessel} and swirl until the foam is flecked with brown, about 2 minutes. ]Return {add}[ and {veg:=any firm_veg, any tender_veg:bare}] to {vessel}[{water,wine,cream:if} with {butter,acid,zest,drizzle}| with {acid,zest,drizzle}] and toss for 30 seconds, until glossy.[ Add {side_pasta} and enough of the cooking water to coat.]"}
  - {do: serve, add: [cheese, crunch, fresh], how: "over {grain:ref}", with: side_bread, join: true}
