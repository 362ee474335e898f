family: pancakes
aka: [pancake, hotcakes, flapjacks, griddle cakes]
courses: [breakfast, dessert]
cuisines: [plain, american, caribbean, mexican]
makes: "{12} pancakes"
baking: true
title: "Fluffy [{cocoa:=matcha} |{zest:1} |{spice:seed:1} ][{puree:=sourdough starter:if}Sourdough |{puree} |{fruit:seed} |{fruit,extra:1} |{grain:!any other_flour} |{dairy:=buttermilk} ]Pancakes[ with {syrup:=dulce de leche}]"
slots:
  puree: {accept: [pumpkin puree, sweet potato puree, applesauce, cooked beet, beet, ricotta, cottage cheese, sourdough starter], optional: 0, star: true, amount: {beet: 1, default: 1/2 cup}, cut: {cooked beet: finely grated}, prep: {beet: peeled and diced}, quiet: true}
  fruit:
    pick: {by: cuisine, caribbean: [banana], plain, american: [blueberry, banana, apple, raspberry]}
    accept: [any berry, any orchard_fruit, any stone_fruit]
    reject: [_unbakeable_fruit, grape]
    optional: {by: puree, none: {by: cuisine, caribbean: 1, default: 0.6}, default: 0}
    room: 2
    star: true
    amount: {banana: 2, default: 150 g}
    cut: {banana: thinly sliced, any orchard_fruit, any stone_fruit, strawberry: finely diced}
  extra: {pick: {by: cuisine, caribbean: [coconut]}, accept: [_mix_in, poppy seed], reject: [banana chip], optional: 1, room: 2, amount: {poppy seed: 1 tbsp, default: 1/3 cup}}
  flour: {as: flour, accept: [any flour, self-rising flour], quiet: true, amount: {by: grain, none: 1 1/2 cup, default: 1 cup}}
  grain: {accept: [any oats, cornmeal, _nutty_flour], optional: 0, amount: 1/2 cup}
  cocoa: {accept: [cocoa powder, flaxseed, wheat germ, malted milk powder], optional: 0, amount: {matcha: 2 tsp, default: 2 tbsp}}
  sugar: {as: dessert_sugar, amount: 2 tbsp}
  dairy:
    pick: {by: cuisine, caribbean: [coconut milk], default: [buttermilk, milk]}
    accept: [any milk, any buttermilk]
    amount: {any buttermilk, coconut milk: 1 1/2 cup, default: 1 1/4 cup}
    quiet: true
  tang: {accept: [any yogurt, sour cream], optional: 0, amount: 1/4 cup}
  powder: {pick: [baking powder], when: not flour = self-rising flour, amount: {by: dairy, any buttermilk: 1 1/2 tsp, default: 2 1/2 tsp}}
  soda: {as: seed_soda, pick: {by: dairy, any buttermilk: [baking soda]}, optional: 1, amount: {by: dairy, any buttermilk: 1/2 tsp, default: 1/4 tsp}}
  salt: [salt, 1/2 tsp]
  spice: {as: warm_spice, pick: {by: puree, pumpkin puree, sweet potato puree, applesauce: [cinnamon], default: {by: cocoa, matcha: [], default: {by: fruit, any orchard_fruit, banana: [cinnamon, nutmeg]}}}}
  zest: {as: sweet_zest, pick: {by: fruit, any berry: [lemon zest]}, optional: 0.5, amount: 2 tsp}
  eggs: eggs
  butter: {as: melted_butter, amount: 3 tbsp}
  vanilla: plain_vanilla
  essence: essence
  oil: {as: neutral_oil, amount: 1 tbsp}
  syrup:
    pick: {by: cuisine, caribbean: [honey], mexican: [dulce de leche], default: [maple syrup]}
    accept: [_table_syrup, pancake syrup, jam, lemon curd, whipped cream, chocolate-hazelnut spread, peanut butter]
    optional: 1
    amount: {maple syrup, pancake syrup, dulce de leche: 1/2 cup, default: 1/4 cup}
    quiet: true
  scoop: {pick: [ice cream], accept: [any ice_cream], optional: {by: course, dessert: 1, default: 0}, amount: 2 cup}
steps:
  - {do: boil, in: small_saucepan, add: puree, when: [puree = beet, not puree = cooked beet], to: plate,
     say: "Boil {add} in {vessel} of water until very soft, {time}. Drain, mash smooth and cool."}
  - {do: whisk, in: bowl, add: [flour, grain, cocoa, sugar, powder, soda, spice, salt]}
  - {do: whisk, in: second_bowl, add: [eggs, dairy, tang, puree, butter, vanilla, essence, zest]}
  - {do: rest, in: bowl, from: second_bowl, minutes: 10, say: "Stir the wet mixture into the dry, leaving it lumpy.[ Fold in {extra}.] Rest the batter for {time:exact}."}
  - {do: fry, in: nonstick, from: bowl, minutes: 4, work: 12,
     say: "Heat {vessel} over medium heat and wipe it with a little of {oil}. Ladle in 1/4 cup of batter for each pancake[ and dot with {fruit}]. Cook until bubbles burst on top and the edges look dry, 2 to 3 minutes, then flip and cook for 1 to 2 minutes more."}
  - {do: serve, say: "Repeat with the rest, keeping the cooked ones warm under a towel.[ Serve with {scoop,syrup}.]"}
