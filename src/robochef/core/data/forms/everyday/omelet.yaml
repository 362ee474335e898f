family: eggs
aka: [omelette]
courses: [breakfast, main]
cuisines: [plain, french, american, british, italian, greek, spanish, mexican, cajun]
title: "[{cuisine}-Style ][{meat,veg,greens,cheese}|{fresh}|{onion}|{butter:=butter:if}Buttery|Classic] Omelet[{meat,veg,greens,cheese:if} with {fresh:seed:plural}]"
serves: 2
makes: "{2} omelets"
sides: [side-sauce]
vessels: {omelet_pan: [an 8-inch nonstick skillet, the skillet]}
salt: 0.55
slots:
  egg: {pick: [egg], exact: true, star: true, amount: 6}
  meat:
    pick: {by: cuisine, spanish, mexican: [chorizo], cajun: [andouille], default: [ham]}
    accept: [any cured, any smoked_sausage, any deli, cooked chicken, crab, lobster, shrimp]
    optional: 0.35
    exact: true
    star: true
    room: 2
    each: true
    amount: {any cured, any smoked_sausage, any deli: 60 g, default: 100 g}
    cut: chopped
  greens: {pick: [spinach], accept: [spinach, kale, chard, arugula], optional: {by: cuisine, greek: 1}, star: true, amount: 60 g}
  veg:
    pick: {by: cuisine, plain, french, british: [mushroom, asparagus], italian, greek: [cherry tomato], default: [bell pepper]}
    accept: [any mushroom, any tomato, bell pepper, poblano, asparagus, zucchini, broccoli, leek, pea, corn]
    optional: {by: meat, none: 0.8}
    room: 3
    star: true
    amount: 115 g
    cut: {bell pepper, zucchini, broccoli: finely chopped, asparagus: thinly sliced}
  onion: {accept: [onion, shallot, garlic, any fresh_chile], optional: 0, room: 2, each: true, amount: 0.35 dose, cut: finely chopped}
  butter: {as: butter, accept: [any butter, any oil], divided: true}
  spice:
    pick: {by: cuisine, spanish: [smoked paprika], cajun: [cajun seasoning], greek: [dried oregano]}
    accept: [paprika, cumin, any chile_powder, _cooking_herb, hot sauce, dijon mustard]
    reject: [lavender]
    optional: 1
    room: 2
    amount: 0.25 dose
    each: true
  milk: {quiet: true, accept: [any milk, any cream, any stock], optional: 0, amount: 2 tbsp}
  cheese:
    pick:
      by: cuisine
      french: [gruyere, goat cheese]
      italian: [fontina, parmesan]
      greek: [feta]
      spanish: [manchego]
      mexican: [monterey jack]
      default: [cheddar]
    accept: [_cheese, cream cheese, brie, ricotta]
    optional: 1
    exact: true
    room: 2
    amount: 0.5 dose
  cold: {accept: [black bean, refried bean, smoked salmon, avocado, sun-dried tomato, roasted red pepper, olive], optional: 0,
         amount: {black bean, refried bean: 1/2 cup, default: 0.5 dose}, prep: {refried bean: warmed}}
  fresh:
    pick: {by: cuisine, french: [tarragon, chive], italian: [basil], greek: [dill], mexican: [cilantro], cajun: [scallion], default: [chive, parsley]}
    accept: [any soft_herb, scallion]
    optional: 1
    room: 2
    amount: 0.4 dose
  pepper: {as: pepper, amount: 1/8 tsp}
  side_salad: {pick: [salad greens], quiet: true, optional: {by: course, main: 1}, amount: {any salad_leaf, spinach: 70 g, radish: 115 g, default: 200 g}}
  side_sauce: {amount: {ssamjang, any mayonnaise, pesto: 2 tbsp, kimchi, sauerkraut, applesauce: 1/2 cup, default: 1/4 cup}}
  side_bread:
    pick: {by: cuisine, mexican: [corn tortilla], default: [country bread]}
    accept: [any bread, any flatbread, any tortilla, any bun]
    reject: [pizza crust, raisin bread]
    quiet: true
    amount: {any bread: 90 g, corn tortilla: 4, default: 2}
    prep: {any bread, any bun: toasted, default: warmed}
    optional: {by: cuisine, plain, american, british, french, italian, greek, spanish, cajun, mexican: 1}
steps:
  - {do: whisk, in: bowl, add: [egg, milk, spice, salt, pepper], until: no streaks remain}
  - {do: fry, in: omelet_pan, fat: butter, add: [meat, onion], later: [veg, greens], to: plate,
     until: "[{meat:=shrimp, any cured:if}{done}|{veg:if}tender|{greens:if}wilted|lightly browned]",
     start: "[{meat:=any cured, chorizo:if}Set {vessel} over medium heat. |Heat {fat} in {vessel} over medium heat. ]",
     say: "{start}[Add {add} and cook, stirring now and then,[ until {until}, {time}| for {time}].]", then: "Tip onto {vessel:to} and wipe out {vessel}."}
  - {do: fry, in: omelet_pan, from: bowl, fat: butter, finish: false, minutes: 3,
     say: "Make one omelet for each person. Heat a little of {fat} in {vessel} over medium heat, pour in about 2/3 cup of {egg:ref} and stir briskly for 20 seconds. Spread level and cook until just set, 1 to 2 minutes.",
     then: "[Scatter one half with its portion of {meat,onion,veg,greens,cheese,cold}. ]Fold over, cook for 30 seconds more and slide onto a plate. Repeat with the rest.",
     work: 4}
  - part: side-salad
  - {do: serve, say: "[Scatter the omelets with {fresh} and serve|Serve] at once[, with {side_salad,side_bread}]."}
