family: cornbread
aka: [corn bread, johnnycake]
means: {cornbread: []}
courses: [bread, side]
cuisines: [american, cajun, mexican, plain]
serves: 9
pan: [square, 8-inch square]
baking: true
title: "[{chile,cheese,bacon} |{sweet:=honey, maple syrup} |{corn:if}Double-Corn |{dairy:=buttermilk} ]Cornbread"
slots:
  meal: {pick: [cornmeal], accept: [polenta], star: true, amount: 1 1/4 cup}
  flour: {as: flour, amount: 3/4 cup}
  powder: [baking powder, 2 tsp]
  salt: [salt, 3/4 tsp]
  chile: {pick: [jalapeno], accept: [serrano, green chile, canned green chile, pickled jalapeno], optional: {by: cuisine, mexican, cajun: 1, default: 0.3}, amount: {any fresh_chile: 2, default: 1/4 cup}, prep: {any fresh_chile: seeded and finely chopped}}
  cheese: {pick: {by: cuisine, mexican: [monterey jack], default: [cheddar]}, accept: [pepper jack, colby, mexican cheese blend, cotija, gouda], optional: {by: chile, none: 0.2, default: 1}, amount: 113 g}
  bacon: {accept: [cooked bacon, ham], optional: 0, amount: 60 g}
  corn: {pick: [corn], accept: [creamed corn], optional: {by: cuisine, mexican: 1, default: 0.3}, amount: 3/4 cup}
  herb: {pick: {by: cuisine, cajun: [scallion]}, accept: [chive, cilantro, onion, sage, rosemary, thyme], optional: 1, amount: {onion: 1/2 cup, default: 1 dose}, cut: {onion: finely chopped}}
  spice: {pick: {by: cuisine, cajun: [cayenne]}, accept: [cumin, chili powder, smoked paprika, black pepper, garlic powder, red pepper flake], optional: 1, amount: {cayenne: 1/4 tsp, default: 1/2 tsp}}
  sweet: {pick: [honey, sugar], accept: [maple syrup, molasses], optional: 1, amount: {by: chile, none: 3 tbsp, default: 1 tbsp}}
  dairy: {pick: [buttermilk], accept: [any milk, yogurt], amount: {by: corn, creamed corn: 3/4 cup, default: {any milk: 1 cup, default: 1 1/4 cup}}, quiet: true}
  tang: {accept: [sour cream], optional: 0, amount: 1/4 cup}
  soda: {as: seed_soda, pick: {by: dairy, any buttermilk, yogurt: [baking soda]}, optional: 1}
  eggs: eggs
  butter: {as: melted_butter, accept: [any butter, bacon fat, shortening, lard, canola oil, corn oil], amount: 6 tbsp}
  spray: seed_spray
steps:
  - {do: grease, fat: spray}
  - {do: whisk, in: bowl, add: [meal, flour, powder, soda, spice, salt], join: true}
  - {do: whisk, in: second_bowl, add: [eggs, dairy, tang, sweet, butter]}
  - {do: fold, in: bowl, from: second_bowl, join: true, say: "Stir the wet mixture into the dry until just combined.[ Fold in {corn,chile,cheese,bacon,herb}.]"}
  - {do: bake, in: pan, from: bowl, oven: 400, minutes: 23-28, before: "Scrape into {vessel}.", until: golden at the edges and a toothpick comes out clean}
  - {do: cool, minutes: 10, afterward: cut into squares and serve warm}
