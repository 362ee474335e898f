family: soup
aka: [cold soup, chilled soup, salmorejo]
courses: [soup, appetizer]
cuisines: [spanish]
title: "[{fruit:1} ]Gazpacho"
salt: 0.65
slots:
  tomato: {pick: [tomato], accept: [any tomato], star: true, amount: {by: fruit, none: 900 g, default: 600 g},
           cut: {cherry tomato: "", default: roughly chopped}, quiet: true}
  fruit: {accept: [watermelon, strawberry, peach, cantaloupe, cooked beet], optional: 0, star: true, amount: 340 g}
  cucumber: {pick: [cucumber], optional: 1, star: true, amount: 280 g, prep: peeled and chopped, quiet: true}
  peppers: {pick: [green bell pepper, red bell pepper], accept: [bell pepper, roasted red pepper, celery], optional: 1, amount: 150 g, cut: chopped, quiet: true}
  onion: {pick: [red onion], accept: [onion, shallot, scallion], reject: [pearl onion], optional: 0.7, amount: 40 g, quiet: true}
  garlic: {as: med_garlic, amount: {garlic: 1, default: 0.5 dose}}
  bread: {as: crusty_bread, optional: 0.7, exact: true, amount: 45 g, prep: crust removed and torn}
  spice: {accept: [cumin, smoked paprika, hot sauce, jalapeno, cayenne], optional: 0, amount: 0.5 dose}
  vinegar: {pick: [sherry vinegar], accept: [red wine vinegar, white wine vinegar, lemon juice, lime juice], amount: 2 tbsp, quiet: true}
  oil: {as: med_oil, amount: 1/3 cup}
  top: {accept: [cooked shrimp, crab, prosciutto, avocado, crouton, almond, feta, basil, parsley, mint, chive, cilantro], optional: 0, room: 2, each: true,
        amount: {any soft_herb: 8 g, any nut, crouton: 35 g, default: 85 g}}
steps:
  - {do: rest, in: bowl, add: [tomato, fruit, cucumber, peppers, onion, garlic, bread], minutes: 20, work: 3,
     say: "[Set aside a spoonful of {cucumber,peppers:ref}, finely diced, for the top. ]Toss {add} with {vinegar,spice,salt} in {vessel} and leave for {time:exact}."}
  - {do: blend, from: bowl, minutes: 2,
     say: "Blend in {vessel} until very smooth, {time}, then pour in {oil} with the motor running. Sieve it if you like it silky."}
  - {do: chill, minutes: 120, until: very cold}
  - {do: serve, say: "Stir, thin with cold water if need be, and serve in chilled bowls[{cucumber,peppers:if}, topped with the diced vegetables][ and with {top}].",
     join: true}
