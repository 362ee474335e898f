family: creamy_salad
aka: [tuna salad, egg salad, waldorf, crab salad, salmon salad]
courses: [salad, main]
cuisines: [plain, american, british, french, greek, cajun, mexican]
title: "[{spice:=curry powder:if}Curried |{cuisine}-Style ]{protein:1} Salad[{bread:=any tortilla:if} Wraps|{bread:=any bread, any bun, pita:if} Sandwiches][ with {fruit,crunch,brine,fresh:plural}]"
slots:
  protein:
    pick: [chicken breast, tuna, egg]
    accept: [hard-boiled egg, chicken breast, chicken thigh, turkey breast, cooked chicken, cooked turkey, ham, tuna, canned salmon, cooked salmon,
             smoked trout, smoked mackerel, kipper, shrimp, cooked shrimp, crab, lobster, chickpea]
    reject: [prosciutto]
    exact: true
    otherwise: [chickpea]
    star: true
    amount: {egg, hard-boiled egg: 8, tuna, canned salmon: 3 can, chickpea: 2 can, any poultry_cut: 570 g, default: 400 g}
    cut: {any poultry_cut: "", hard-boiled egg: chopped}
    size: {chicken tender, chicken cutlet: 0.7, any poultry_cut: 1.3}
  mayo:
    pick: {by: cuisine, greek: [greek yogurt], default: [mayonnaise]}
    accept: [any mayonnaise, _dollop, ranch dressing]
    reject: [flavored yogurt]
    room: 2
    otherwise: [greek yogurt, olive oil]
    amount: {any oil: 3 tbsp, default: 1/2 cup}
  sauce:
    pick: {by: cuisine, british: [mango chutney], cajun: [creole mustard], mexican: [chipotle in adobo], greek: [], default: [dijon mustard]}
    accept: [any mustard, any hot_sauce, worcestershire sauce, pesto, honey]
    optional: 1
    room: 2
    each: true
    amount: {mango chutney, pesto: 2 tbsp, default: 2 tsp}
  acid: {as: cuisine_acid, amount: 1 tbsp}
  spice:
    pick: {by: cuisine, british: [curry powder], cajun: [cajun seasoning], mexican: [cumin], greek: [dried oregano]}
    accept: [paprika, celery seed, garlic powder, onion powder, curry powder, cumin, cayenne, old bay seasoning, any dried_herb, garlic, lemon zest, poppy seed]
    optional: 1
    room: 3
    amount: {curry powder: 2 tsp, default: 0.7 dose}
    each: true
  veg:
    pick: {by: cuisine, greek: [cucumber], mexican: [avocado], default: [celery]}
    accept: [celery, cucumber, radish, bell pepper, fennel, avocado, carrot, water chestnut, jalapeno, cherry tomato, cabbage, red cabbage, napa cabbage]
    optional: 1
    room: 3
    amount: {jalapeno: 1, avocado: 1, any cabbage: 225 g, default: 100 g}
    cut: {any cabbage: finely shredded, cherry tomato: halved, carrot: grated, avocado: diced, default: finely diced}
  onion:
    pick: [red onion, scallion, shallot]
    accept: [onion]
    optional: 1
    amount: {shallot: 1, scallion: 3, default: 55 g}
    cut: finely chopped
    quiet: true
  fruit:
    pick: [grape, apple, dried cranberry]
    accept: [grape, apple, pear, mango, pineapple, mandarin, raisin, dried cranberry, dried cherry, dried apricot]
    room: 2
    optional: {by: cuisine, plain, american, british: {by: protein, chicken, turkey: 0.8}}
    amount: {any dried_fruit: 1/3 cup, default: 1 cup}
    cut: {grape: halved, any orchard_fruit: diced}
  crunch:
    pick: [pecan, walnut, sliced almond]
    accept: [any nut, sunflower seed, cooked bacon]
    optional: {by: fruit, none: 0, default: 1}
    exact: true
    amount: 1/3 cup
    prep: {sliced almond, slivered almond, pine nut, sunflower seed: toasted, pecan, walnut, almond, hazelnut: toasted and chopped}
  brine:
    pick: {by: cuisine, greek: [kalamata olive], french: [cornichon, caper], mexican: [pickled jalapeno], default: [pickle, caper]}
    accept: [pickle, pickle relish, caper, olive, pimiento, sun-dried tomato]
    optional: {by: cuisine, british: 0, default: {by: fruit, none: 0.7}}
    cut: {pickle, cornichon, pickled jalapeno: chopped}
  cheese: {pick: [feta], accept: [any crumbly_cheese, cheddar], optional: {by: cuisine, greek: 1}, exact: true, amount: 60 g}
  fresh: {pick: {by: cuisine, french: [tarragon], mexican, british: [cilantro], default: [dill, chive, parsley]}, accept: [any soft_herb], optional: 1, room: 2}
  leaves: {pick: [butter lettuce], accept: [any salad_leaf], reject: [frozen spinach], optional: 1, amount: 140 g, cut: {butter lettuce, little gem lettuce: leaves separated}, quiet: true}
  bread:
    accept: [any bread, any bun, pita, flour tortilla, cracker]
    reject: [raisin bread]
    pick: [bread]
    optional: {by: course, main: 1}
    amount: {baguette, ciabatta: 280 g, any bread: 8, any cracker: 200 g, default: 4}
    quiet: true
  salt: {as: salt, amount: {by: protein, any poultry_cut: 1/2 tsp, any smoked_fish, ham: 1 pinch, default: 1/4 tsp}}
steps:
  - {do: simmer, in: saucepan, add: protein, when: "protein = any poultry_cut, any shellfish", minutes: 2, work: 10,
     say: "Slip {add} into {vessel} of simmering salted water and poach gently until {until}, {time}. Drain, let cool and cut into bite-size pieces."}
  - {do: boil, in: saucepan, add: protein, when: protein = egg, minutes: 10, work: 8,
     say: "Lower {add} into {vessel} of boiling water and cook for {time:exact}. Cool in cold water, peel and chop."}
  - {do: mix, add: [mayo, sauce, acid, spice, salt, pepper], say: "Stir {add} together in {vessel}.",
     before: {by: mayo, any oil: "{acid,sauce,veg,fruit,brine,fresh,leaves:if}"}}
  - {do: fold, add: protein,
     say: "[Add {add:=any canned_bean} and crush about half with a fork|Add {add:=any canned_fish, any smoked_fish}, breaking it into flakes|Fold in {add}].[ Stir in {veg,onion,fruit,crunch,brine,cheese,fresh}.]"}
  - {do: chill, minutes: 20}
  - {do: serve, say: "Taste for salt[. Line {bread:=any tortilla} with {leaves}, spoon in the salad and roll up tightly|. Pile onto {bread:=any bread, any bun} with {leaves} to make sandwiches|. Tuck into {bread:=pita}[ with {leaves}]| and serve[ on {leaves}][ with {bread}]]."}
