family: dip
aka: [dip, yogurt dip, ranch dip, herb dip, yogurt sauce, creamy sauce]
courses: [appetizer, sauce]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, japanese, korean, thai, vietnamese]
title:
  by: course
  sauce: "[{cuisine}-Style |Creamy ]{body,cheese,fruit,paste,spice,sauce,fresh,onion,zest,garlic:!cajun seasoning, onion powder, soy sauce, fish sauce} Sauce"
  default: "[{cuisine}-Style |Creamy ]{body,cheese,fruit,paste,fresh,spice,sauce,onion,zest,garlic:!cajun seasoning, onion powder, soy sauce, fish sauce} Dip"
serves: 6
salt: 0.8
slots:
  cheese: {accept: [any crumbly_cheese, any hard_cheese, cheddar], optional: 0, star: true, amount: {goat cheese, feta: 170 g, default: 0.8 dose}}
  base:
    pick:
      by: cuisine
      greek, middle_eastern, moroccan, indian: [greek yogurt]
      french: [creme fraiche]
      italian: {by: course, sauce: [greek yogurt], default: [ricotta]}
      japanese, korean: [sour cream]
      thai, vietnamese: [greek yogurt]
      spanish: [greek yogurt]
      default: [sour cream, greek yogurt]
    accept: [_dollop, cream cheese, ricotta, cottage cheese, mascarpone, any mayonnaise]
    reject: [flavored yogurt, clotted cream]
    room: 2
    star: true
    quiet: true
    amount: {any mayonnaise: 1/2 cup, crema: 3/4 cup, default: {by: cheese, goat cheese, feta: 2/3 cup, default: {by: course, sauce: 3/4 cup, default: 1 1/4 cup}}}
    prep: {cream cheese: softened, greek yogurt: "", yogurt: {by: course, appetizer: drained in a lined sieve for 30 minutes}}
  mayo:
    pick: {by: base, any mayonnaise: [sour cream], default: [mayonnaise]}
    accept: [any mayonnaise, buttermilk]
    optional: {by: base, any mayonnaise, cream cheese: 1, default: {by: cuisine, japanese, korean, american, cajun, spanish, caribbean, british, thai, vietnamese: 1}}
    amount: {by: base, any mayonnaise: 2/3 cup, default: 1/4 cup}
    quiet: true
  body:
    pick:
      by: cuisine
      greek, indian: [cucumber]
      spanish, cajun: [roasted red pepper]
      italian: [sun-dried tomato, artichoke heart]
      mexican: [avocado]
      british: [smoked mackerel]
      plain, american: [caramelized onion, roasted red pepper]
    accept: [cucumber, radish, avocado, roasted red pepper, artichoke heart, sun-dried tomato, olive, pickle, cooked beet, caramelized onion,
             canned green chile, pimiento, frozen spinach, smoked salmon, smoked trout, smoked mackerel, crab, cooked shrimp, canned clam, tuna, cooked bacon,
             water chestnut]
    optional: {by: course, sauce: {by: cuisine, greek, indian: 1}, default: {by: cuisine, plain, american: 0.3, default: 1}}
    room: 2
    star: true
    amount: {any pickle, cooked bacon: 50 g, cucumber: 200 g, default: 130 g}
    cut:
      cucumber: grated and squeezed dry
      avocado: mashed
      frozen spinach, caramelized onion: ""
      any smoked_fish, crab, tuna: finely flaked
      default: finely chopped
  fruit: {accept: [apple, pear, mango, pineapple, peach, date, dried apricot, dried cranberry], optional: 0, star: true, amount: {any dried_fruit: 1/3 cup, default: 150 g},
          cut: {by: course, sauce: {any orchard_fruit: grated, default: minced}, default: finely diced}}
  onion: {accept: [red onion, shallot, onion, onion soup mix], optional: 0, amount: 25 g, cut: {any onion: minced}}
  garlic: {as: garlic, amount: 1}
  ginger: {as: cuisine_ginger, pick: {by: cuisine, japanese, caribbean: [ginger]}, accept: [ginger], reject: [lemongrass], amount: 1 tsp}
  sauce:
    as: cuisine_sauce
    pick:
      by: cuisine
      japanese, korean: [soy sauce]
      thai, vietnamese: [fish sauce, sriracha]
      french: [dijon mustard]
      british: [horseradish]
      cajun: [creole mustard]
      caribbean: [scotch bonnet sauce]
    amount: {horseradish: 1 1/2 tbsp, sriracha: 2 tbsp, default: 0.5 dose}
    each: true
  paste:
    as: cuisine_paste
    pick: {by: cuisine, korean: [gochujang], japanese: [miso], mexican: [chipotle in adobo], moroccan: [harissa], middle_eastern: [tahini]}
    accept: [pesto, anchovy, mango chutney]
    optional: 1
    amount: {tahini, pesto, mango chutney: 3 tbsp, default: 0.6 dose}
  spice:
    as: cuisine_rub
    pick:
      by: cuisine
      indian, mexican, moroccan: [cumin]
      middle_eastern: ["za'atar"]
      spanish: [smoked paprika]
      cajun: [cajun seasoning]
      caribbean: [jerk seasoning]
      american: [onion powder]
    amount: 0.6 dose
    each: true
  chile: {as: cuisine_chile, pick: {by: cuisine, indian: [green chile]}, amount: 0.6 dose}
  herb: {as: cuisine_herb, optional: 0, amount: 0.6 dose}
  sweet: {as: cuisine_sweet, optional: {by: cuisine, thai, vietnamese: 1}, amount: 2 tsp}
  acid: {as: cuisine_acid, amount: {by: cuisine, thai, vietnamese: 2 tbsp, default: 2-3 tsp}}
  zest: seed_zest
  fresh:
    as: cuisine_fresh
    pick:
      by: cuisine
      italian: [basil]
      french: [tarragon, chive]
      greek: [dill]
      indian, middle_eastern: [mint]
      mexican, moroccan, thai, vietnamese: [cilantro]
      spanish: [parsley]
      plain, american, british: [dill, chive]
      default: [scallion]
    star: true
    cut: {basil, mint: finely chopped}
  mint: {pick: [mint], room: 0, optional: {by: cuisine, thai, vietnamese: {by: fresh, mint: 0, default: 1}}, amount: 2 tbsp, cut: finely chopped}
  top:
    pick: {by: cuisine, thai, vietnamese: [crispy fried onion], greek, middle_eastern, italian, spanish, moroccan: [olive oil], korean, japanese: [sesame seed]}
    accept: [any finishing_oil, walnut, pistachio, pine nut, pecan, pomegranate]
    optional: 1
    amount: {any nut, pomegranate, crispy fried onion: 3 tbsp, any finishing_oil: 1 tsp, default: 1 tbsp}
    prep: {sesame seed, pine nut: toasted, walnut, pecan: toasted and chopped}
  dipper:
    pick: {by: cuisine, mexican: [tortilla chip], greek, middle_eastern, moroccan: [pita], japanese, korean, indian, thai, vietnamese: [carrot, cucumber], british, french, cajun, spanish, italian: [baguette, celery], caribbean: [plantain chip], default: [potato chip, carrot]}
    accept: [any cracker, baguette, any flatbread, celery, bell pepper]
    when: course = appetizer
    reject: [pizza crust, taco shell, crouton]
    optional: 1
    count: 2
    each: true
    amount: {any flatbread: 4, any cracker: 170 g, default: 300 g}
    cut: {carrot, celery, cucumber, bell pepper: cut into sticks, any flatbread: cut into wedges, baguette: sliced}
    quiet: true
  salt: {as: salt, optional: {by: sauce, soy sauce, fish sauce: 0, default: {by: body, any smoked_fish, olive, cooked bacon: 0, default: {by: cheese, feta: 0, default: 1}}}}
  pepper: {as: pepper, amount: 1/4 tsp}
steps:
  - {do: mash, in: medium_bowl, add: cheese, when: "cheese = goat cheese, feta", say: "Mash {add} in {vessel} until creamy."}
  - {do: do, in: medium_bowl, when: base = cottage cheese, work: 2, say: "Puree {base:=cottage cheese:ref} with an immersion blender until no curds remain."}
  - {do: mix, in: medium_bowl, add: [base, mayo, acid, zest, garlic, ginger, paste, sauce, sweet, spice, herb, salt, pepper],
     say: {by: course, sauce: "[{filled:if}Whisk in {add}|Whisk {add} together in {vessel}], thinning with a spoonful or two of cold water until it drizzles.", default: "[{filled:if}Beat in {add}|Stir {add} together in {vessel}] until smooth."}}
  - {do: fold, add: {by: cheese, goat cheese, feta: [body, fruit, onion, chile, fresh, mint], default: [body, fruit, cheese, onion, chile, fresh, mint]}, join: true}
  - {do: chill, minutes: 30, until: the flavors have blended}
  - {do: serve, say: "Taste for salt[, finish with {top}] and serve[ with {dipper}]."}
