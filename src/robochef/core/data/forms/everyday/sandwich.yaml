family: sandwich
aka: [sandwiches, wrap, wraps, blt, club sandwich]
means: {blt: [mayonnaise, bacon, lettuce, tomato], club sandwich: [cooked turkey, bacon, lettuce, tomato]}
courses: [main]
cuisines: [plain, american, british, french, italian, greek, middle_eastern, mexican]
title: "[{cuisine}-Style ][{filling,bacon:1} and {cheese,veg,fruit:1}|{cheese,veg,fruit}|{filling,bacon}] [{bread:=any tortilla, any flatbread:if}Wraps|Sandwiches]"
slots:
  bread:
    pick:
      by: cuisine
      french: [baguette]
      italian: [ciabatta]
      greek, middle_eastern: [pita]
      mexican: [flour tortilla]
      default: [sourdough bread, whole wheat bread]
    accept: [any bread, any bun, any flatbread, flour tortilla, whole wheat tortilla]
    reject: [raisin bread, garlic bread, cornbread, pizza crust, bao bun, biscuit, hot dog bun]
    amount: {baguette, ciabatta, focaccia: 280 g, any bread, dinner roll: 8, default: 4}
    prep: {baguette, focaccia: cut into portions and split, ciabatta, any bun: split}
    quiet: true
  bacon: {as: seed_bacon, accept: [any cured], reject: [], pick: [bacon], optional: {by: cuisine, american: 0.2}, exact: true, star: true, amount: 8, cut: ""}
  filling:
    pick:
      by: cuisine
      french: [ham]
      italian: [prosciutto, salami]
      british: [roast beef, ham, smoked salmon]
      greek, middle_eastern, mexican: [cooked chicken]
      default: [deli turkey, cooked chicken, ham]
    accept: [any deli, any cooked_meat, smoked salmon, smoked trout, tuna, sardine, cooked shrimp, crab, smoked tofu]
    reject: [bacon bit]
    otherwise: [smoked tofu]
    optional: {by: bacon, none: {by: cuisine, italian, greek, middle_eastern: 0.7, default: 1}}
    exact: true
    room: 2
    star: true
    amount: {prosciutto, salami, pepperoni, capicola, cooked bacon: 85 g, any smoked_fish: 115 g, ham, deli turkey, corned beef, pastrami: 170 g, default: 300 g}
    cut: {any deli, roast beef, any tofu: thinly sliced}
  egg: {accept: [egg], optional: 0, exact: true, amount: 4}
  cheese:
    pick:
      by: filling
      any smoked_fish, any cooked_shellfish, sardine: []
      default:
        by: cuisine
        french: [brie, gruyere]
        italian: [fresh mozzarella, provolone]
        greek, middle_eastern: [feta]
        mexican: [monterey jack]
        default: [cheddar, swiss cheese]
    accept: [any melting_cheese, any crumbly_cheese, brie, manchego, parmesan]
    optional: 1
    exact: true
    star: true
    amount: {any hard_cheese: 45 g, any crumbly_cheese: 85 g, default: 115 g}
    cut: {any melting_cheese, brie: sliced, any hard_cheese: shaved}
  fruit: {accept: [apple, pear, peach, fig], optional: 0, amount: 150 g, cut: thinly sliced}
  veg:
    pick:
      by: cuisine
      greek, middle_eastern, british: [cucumber, tomato]
      italian: [tomato, roasted red pepper]
      french: [tomato, radish]
      default: [avocado, tomato]
    accept: [any tomato, avocado, cucumber, radish, roasted red pepper, artichoke heart, carrot, bell pepper, cooked beet, alfalfa sprout]
    optional: {by: fruit, none: 1}
    count: 1-2
    room: 3
    each: true
    star: true
    amount: {avocado: {by: filling, none: 2, default: 1}, any tomato: 170 g, alfalfa sprout: 40 g, default: 130 g}
    cut: {carrot: grated, alfalfa sprout: "", default: sliced}
  onion: {pick: [red onion], accept: [onion, scallion], optional: 0.6, amount: {shallot: 1, scallion: 3, default: 55 g}, cut: very thinly sliced, quiet: true}
  brine:
    pick: {by: cuisine, french: [cornichon], greek: [kalamata olive], mexican: [pickled jalapeno], italian: [pepperoncini], default: [pickle]}
    accept: [olive, caper, sun-dried tomato, pickled onion, sauerkraut, kimchi, giardiniera]
    optional: {by: filling, any deli, any smoked_fish: {by: bacon, none: 0.2}, default: 0.6}
    cut: {olive: finely chopped, pickle, cornichon, pepperoncini: sliced}
  leaves:
    pick: {by: cuisine, italian: [arugula], british: [watercress], default: [romaine, butter lettuce]}
    accept: [any salad_leaf, any cabbage]
    reject: [frozen spinach]
    optional: 1
    amount: {any cabbage: 115 g, default: 60 g}
    cut: {any cabbage: finely shredded}
    quiet: true
  spread:
    pick:
      by: filling
      any smoked_fish: [cream cheese]
      default:
        by: cuisine
        italian: [pesto]
        greek: [tzatziki]
        middle_eastern: [hummus]
        french: [butter]
        default: {by: filling, none: {by: bacon, none: [hummus], default: [mayonnaise]}, default: [mayonnaise]}
    accept: [any mayonnaise, cream cheese, hummus, guacamole, any dressing, sour cream, greek yogurt, tapenade, cranberry sauce, chutney, fig jam,
             barbecue sauce]
    otherwise: [olive oil]
    amount: {any butter, any oil: 3 tbsp, hummus, tzatziki, guacamole, cream cheese: 1/2 cup, default: 1/4 cup}
    prep: {any butter, cream cheese: softened}
  sauce:
    pick:
      by: cuisine
      mexican: [chipotle in adobo]
      middle_eastern: ["za'atar"]
      greek: [dried oregano]
      italian: []
      british: {by: filling, beef, any smoked_fish: [horseradish], default: [english mustard]}
      default: [dijon mustard]
    accept: [any mustard, any hot_sauce, honey, lemon juice, lime juice, garlic, curry powder, paprika, any soft_herb, balsamic vinegar]
    optional: 1
    room: 3
    each: true
    amount: {dijon mustard, mustard, whole-grain mustard: 1 tbsp, english mustard: 2 tsp, default: 0.6 dose}
  binder: {pick: [mayonnaise], room: 0, amount: 3 tbsp, optional: {by: filling, tuna, crab: 1}}
  pinch: {pick: [salt], optional: {by: veg, none: 0, default: {by: filling, any deli, any smoked_fish: 0, default: 1}}, amount: 1/8 tsp, room: 0}
  pepper: {as: pepper, amount: 1/4 tsp}
steps:
  - {do: render, in: skillet, add: bacon, how: turning once, until: crisp, then: "Drain on paper towels."}
  - {do: boil, in: saucepan, add: egg, minutes: 9,
     say: "Lower {add} into {vessel} of boiling water and cook for {time:exact}. Cool in cold water, peel and slice."}
  - {do: mash, in: medium_bowl, add: binder, always: false, say: "Mash {filling:=tuna, crab:ref} with {add} in {vessel}."}
  - {do: do, in: board, work: 4,
     say: "[Warm {bread:=any tortilla, any flatbread} in a dry pan until pliable|Toast {bread} lightly]. [Stir {sauce} into {spread} and spread it on|Spread with {spread}], right to the edges."}
  - {do: do, work: 4,
     say: "[{bread:=any tortilla, any flatbread:if}Down the middle of each, layer|{bread:=any bun, baguette, ciabatta, focaccia:if}On the bottom halves, layer|On half of the slices, layer] {leaves,filling,cheese,bacon,egg,fruit,veg,onion,brine}. Season with {pinch,pepper}, then [{bread:=any tortilla, any flatbread:if}roll up tightly|close and press gently]."}
  - {do: serve, say: "Cut the [{bread:=any tortilla, any flatbread:if}wraps|sandwiches] in half and serve."}
