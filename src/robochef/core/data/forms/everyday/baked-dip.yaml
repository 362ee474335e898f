family: dip
aka: [hot dip, spinach dip, artichoke dip, cheese dip, crab dip, buffalo dip]
courses: [appetizer]
cuisines: [plain, american, mexican, cajun, italian, greek]
title: "[{cuisine}-Style ]Baked [{sauce:=buffalo sauce:if}Buffalo ][{mince,protein,veg,jarred}|{cheese}] Dip"
serves: 8
pan: [dish, 8-inch square]
slots:
  base: {pick: [cream cheese], accept: [ricotta, mascarpone], amount: 225 g, prep: softened, quiet: true}
  mince: {accept: [any mince, any sausage], reject: [beef patty], optional: 0, star: true, amount: 225 g, prep: {any sausage: casings removed}}
  protein:
    pick: {by: cuisine, cajun: [crab, crawfish], mexican: [black bean], american: [cooked chicken, crab]}
    accept: [any cooked_shellfish, cooked chicken, ham, cooked bacon, pepperoni, any canned_bean, refried bean]
    optional: {by: mince, none: 0.7}
    exact: true
    star: true
    amount: {any canned_bean: 1 can, cooked bacon, pepperoni: 85 g, default: 225 g}
  veg:
    pick: {by: cuisine, mexican: [corn, poblano], cajun: [red bell pepper], default: [spinach]}
    accept: [spinach, kale, any mushroom, corn, bell pepper, poblano, leek, broccoli, jalapeno]
    optional: {by: protein, none: 1}
    room: 2
    star: true
    amount: {jalapeno: 4, default: 280 g}
    cut: {corn, frozen spinach: "", spinach: chopped, default: finely chopped}
  jarred:
    pick: [artichoke heart]
    accept: [roasted red pepper, sun-dried tomato, canned green chile, pimiento, olive, pickled jalapeno, caramelized onion, water chestnut]
    optional: {by: veg, spinach: 1}
    room: 2
    star: true
    amount: {artichoke heart: 240 g, default: 1 dose}
    cut: chopped
  oil: {as: butter, accept: [any butter, any oil], amount: 1 tbsp}
  onion: {as: onion, amount: 75 g, reject: [leek]}
  garlic: garlic
  mayo:
    pick: {by: cuisine, greek: [greek yogurt], default: [sour cream, mayonnaise]}
    accept: [_dollop, any mayonnaise, ranch dressing]
    reject: [flavored yogurt]
    optional: 1
    room: 2
    amount: 1/2 cup
    quiet: true
  sauce:
    pick: {by: protein, chicken: [buffalo sauce], any cooked_shellfish: [worcestershire sauce], default: {by: cuisine, mexican: [salsa], greek: [lemon juice], default: [hot sauce]}}
    accept: [any hot_sauce, any mustard, lemon juice, lime juice, pesto]
    optional: 1
    room: 3
    each: true
    amount: {buffalo sauce, salsa: 1/3 cup, pesto: 3 tbsp, default: 2 tsp}
  spice:
    pick: {by: cuisine, mexican: [cumin, chili powder], cajun: [cajun seasoning], italian, greek: [dried oregano]}
    accept: [paprika, any chile_powder, garlic powder, onion powder, old bay seasoning, taco seasoning, nutmeg, _cooking_herb]
    optional: 1
    room: 3
    each: true
    amount: 0.7 dose
  cheese:
    pick: {by: cuisine, mexican: [monterey jack], italian, greek: [mozzarella], default: [cheddar, mozzarella, gruyere]}
    accept: [any melting_cheese]
    star: true
    amount: 170 g
    divided: true
  grated: {pick: {by: cuisine, greek: [feta], default: [parmesan]}, accept: [any hard_cheese, any crumbly_cheese], optional: {by: cuisine, mexican: 0, greek: 1, default: 0.7}, amount: {feta: 115 g, default: 45 g}}
  fresh: {pick: {by: cuisine, mexican: [cilantro], italian: [basil], greek: [dill], default: [scallion, chive]}, accept: [any soft_herb], optional: 1, amount: 0.6 dose}
  dipper:
    pick: {by: cuisine, mexican: [tortilla chip], greek: [pita chip], default: [baguette, tortilla chip]}
    accept: [cracker, pita chip, pita, celery]
    optional: 1
    amount: 225 g
    cut: {baguette: sliced, celery: cut into sticks}
    quiet: true
  salt: {as: salt, amount: 1/4 tsp, optional: {by: veg, none: 0, default: {by: mince, none: 1}}}
  pepper: {as: pepper, amount: 1/4 tsp}
steps:
  - {do: crumble, in: skillet, add: mince, then: "Spoon off the fat."}
  - {do: fry, in: skillet, fat: oil, add: [onion, garlic], later: veg, minutes: {by: veg, spinach, any mushroom: 7, default: 4}, until: "softened[{veg:if} and dry]",
     then: "[Press {veg:=spinach:ref} hard in a sieve to get out the last of the liquid.]"}
  - {do: mix, add: [base, mayo, sauce, spice, salt, pepper], say: "Beat {add} in {vessel} until smooth. Stir in {protein,jarred,grated,cheese}[{mince,onion,garlic,veg:if}, with everything from the skillet].", from: skillet}
  - {do: bake, in: pan, from: bowl, oven: 375, minutes: 20-25, before: "Spread in {vessel} and top with {cheese}.", until: bubbling and browned in spots}
  - {do: serve, work: 5, before: "Let cool for 5 minutes.", add: fresh, with: dipper}
