family: salsa
aka: [salsa, pico de gallo, mango salsa, fruit salsa, corn salsa, cowboy caviar]
means: {salsa: [mexican], pico de gallo: [tomato]}
courses: [appetizer, sauce]
cuisines: [mexican, caribbean]
title: "{onion,chile:if}[{base:=any tomato:if}Fresh ]{base,extra} Salsa"
serves: 6
slots:
  base:
    pick: {by: cuisine, caribbean: [mango, pineapple, papaya], default: [plum tomato]}
    accept: [any tomato, mango, pineapple, papaya, peach, nectarine, strawberry, watermelon, cantaloupe, kiwi, orange, canned pineapple, canned tomato, tomato with green chiles, black bean, black-eyed pea]
    room: 3
    star: true
    amount: 560 g
    cut: {any canned_bean: "", whole peeled tomato: chopped, any canned_tomato: drained, default: finely diced}
  extra: {pick: [red bell pepper], accept: [bell pepper, avocado, cucumber, jicama, radish, roasted red pepper, black olive], optional: {by: cuisine, caribbean: 1}, room: 3, amount: 150 g, cut: finely diced}
  corn: {accept: [corn], optional: 0, star: true, amount: 1 cup}
  onion: {pick: {by: base, any tomato: [white onion], default: [red onion]}, accept: [onion, shallot, scallion], reject: [pearl onion], optional: 1, amount: 75 g, cut: finely chopped, quiet: true}
  chile: {as: mex_chile, pick: {by: cuisine, caribbean: [scotch bonnet], default: [jalapeno, serrano]}, accept: [any fresh_chile, canned green chile, chipotle in adobo, pickled jalapeno, hot sauce]}
  garlic: {as: garlic, accept: [ginger], optional: 0, room: 2, each: true, amount: {garlic: 1, default: 2 tsp}}
  lime: {as: fresh_lime, accept: [lemon juice, red wine vinegar, cider vinegar, white vinegar, orange juice]}
  spice: {pick: {by: cuisine, caribbean: [allspice]}, accept: [cumin, chili powder, cayenne, garlic powder, dried oregano, chile-lime seasoning, lime zest], optional: 1, room: 2, each: true, amount: 1/4 tsp, quiet: true}
  sweet: {as: cooks_sugar, accept: [honey, agave syrup, maple syrup, molasses], optional: 0, amount: 1 tsp}
  oil: {as: olive_oil, optional: 0, amount: 1 tbsp}
  herb: {as: mex_cilantro, accept: [mint, basil, parsley], room: 2}
  chips: {pick: {by: cuisine, caribbean: [plantain chip], default: [tortilla chip]}, optional: {by: course, appetizer: 1}, amount: 170 g, quiet: true}
  salt: {as: salt, amount: {by: base, any tomato: 3/4 tsp, default: 1/4 tsp}}
steps:
  - {do: toast, in: skillet, add: corn, minutes: 5, level: high, until: spotted with brown, then: Let it cool.}
  - {do: mix, add: [onion, chile, garlic, lime, salt], say: "Stir {add} together in {vessel}[ and leave for 5 minutes to mellow {onion:ref}].", work: 6}
  - {do: fold, in: bowl, add: [base, corn, extra, spice, sweet, oil, herb], work: 6}
  - {do: rest, minutes: 15, what: it, verb: stand, why: for the flavors to mingle}
  - {do: serve, join: true, say: "Taste for salt, and serve[ with {chips}] the same day."}
