extends: pancakes
aka: [waffle, belgian waffles]
means: {waffles: [], waffle: []}
cuisines: [plain, american, vietnamese, french]
makes: "{6} waffles"
vessels: {iron: [a waffle iron, the iron]}
title: "Crisp [{cocoa:=matcha} |{cocoa:=cocoa powder:if}Chocolate |{zest:1} |{spice:seed:1} ][{puree} |{extra:1} |{grain:!any other_flour} |{dairy:=buttermilk} |{dairy:=coconut milk:if}Coconut ]Waffles[ with {fruit:plural}]"
slots:
  puree: {accept: [pumpkin puree, sweet potato puree, applesauce, cooked beet, ricotta, cottage cheese, sourdough starter]}
  fruit:
    pick: {by: cuisine, vietnamese: [mango], default: [strawberry, blueberry, banana, raspberry]}
    accept: [any berry, any stone_fruit, banana, mango, pear]
    optional: 1
    amount: {banana: 2, default: 280 g}
    cut: {banana: sliced}
  extra: {pick: {by: cuisine, vietnamese: [coconut]}, amount: {poppy seed, black sesame seed: 1 tbsp, default: 1/3 cup}}
  starch: {pick: [cornstarch], accept: [rice flour, tapioca starch], optional: 1, amount: 1/4 cup, quiet: true}
  dairy: {pick: {by: cuisine, vietnamese: [coconut milk], french: [milk], default: [buttermilk]}}
  spice: {pick: {by: puree, pumpkin puree, sweet potato puree, applesauce: [cinnamon]}}
  butter: {amount: 6 tbsp}
  oil: {amount: 2 tsp}
  syrup: {pick: {by: cuisine, vietnamese: [condensed milk], french: [honey], default: [maple syrup]}}
steps:
  - {do: whisk, in: bowl, add: [flour, grain, starch, cocoa, sugar, powder, soda, spice, salt]}
  - {do: whisk, in: second_bowl, add: [eggs, dairy, tang, puree, butter, vanilla, essence, zest]}
  - {do: rest, in: bowl, from: second_bowl, minutes: 10, say: "Stir the wet mixture into the dry, leaving a few lumps.[ Fold in {extra}.] Rest the batter for {time:exact}, while a waffle iron heats."}
  - {do: fry, in: iron, from: bowl, minutes: 5, work: 20,
     say: "Brush the iron with a little of {oil}. Pour in enough batter to cover the grid, about 2/3 cup, close and cook until deep golden and the steam has almost stopped, 4 to 5 minutes."}
  - {do: serve, say: "Repeat with the rest, setting each on {vessel:rack} so that it stays crisp.[ Serve with {fruit,scoop,syrup}.]"}
