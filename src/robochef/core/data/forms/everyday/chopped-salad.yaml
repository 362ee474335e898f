family: salad
aka: [cucumber salad, tomato salad, fresh salad]
courses: [salad, side, appetizer]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, japanese, korean,
           thai, vietnamese]
title: "[{cuisine}-Style ]{veg,fruit,beans} Salad[ with {creamy:seed:!any dressing} Dressing| with {cheese,fresh,crunch:1:plural}]"
salt: 0.5
slots:
  fruit:
    accept: [any melon, peach, nectarine, strawberry, mango, pineapple, papaya, apple, pear, any sweet_citrus, pomegranate, grape]
    optional: 0
    room: 2
    star: true
    amount: {pomegranate: 3/4 cup, grapefruit: 2, default: 400 g}
    cut: {any orchard_fruit: diced}
  veg:
    pick:
      by: fruit
      none:
        by: cuisine
        chinese, japanese, korean, thai, vietnamese: [cucumber, radish, carrot]
        mexican, caribbean: [tomato, avocado, cucumber]
        italian, french, spanish: [tomato, cherry tomato, fennel, red bell pepper]
        default: [cucumber, tomato]
      pomegranate: [cucumber, tomato]
      any sweet_citrus: [avocado, cucumber]
      default: {by: cuisine, mexican, caribbean, american: [cucumber, avocado], default: [cucumber]}
    accept: [_raw_vegetable, cooked beet, zucchini, sugar snap pea, heart of palm]
    reject: [red onion, soybean sprout, alfalfa sprout]
    optional: 1
    count: 2
    room: 4
    star: true
    amount: {by: fruit, none: {radish, carrot, celery, avocado, fennel: 450 g, default: 700 g}, pomegranate: 600 g, default: 350 g}
    cut:
      cherry tomato: halved
      carrot, daikon: cut into matchsticks
      radish, fennel, celery, sugar snap pea, zucchini: thinly sliced
      bean sprout: ""
      default: cut into bite-size pieces
  beans:
    accept: [any canned_bean, tuna, cooked shrimp, cooked chicken, salami]
    optional: 0
    star: true
    room: 2
    each: true
    amount: {any canned_bean, tuna: 1 can, salami: 115 g, default: 225 g}
  leaves: {accept: [arugula, watercress, spinach], reject: [frozen spinach], optional: 0, amount: 60 g}
  onion:
    pick: [red onion]
    accept: [onion, shallot, pickled onion]
    optional: {by: cuisine, chinese, japanese, korean: 0, default: 0.8}
    amount: {shallot: 1, scallion: 3, default: 55 g}
    cut: {pickled onion: "", default: very thinly sliced}
    quiet: true
  garlic: {as: garlic, optional: {by: fruit, none: {by: cuisine, chinese, korean, thai, vietnamese, spanish: 1, default: 0.3}}, amount: 1}
  ginger: {pick: [ginger], optional: {by: cuisine, japanese: 1}, amount: 1 tsp}
  sauce:
    as: cuisine_sauce
    pick: {by: cuisine, chinese, japanese, korean: [soy sauce], thai, vietnamese: [fish sauce], french, british: [dijon mustard], cajun: [creole mustard]}
    reject: [any thick_sauce, browning sauce]
    amount: {soy sauce, fish sauce: 1 1/2 tbsp, default: 0.6 dose}
  oil:
    as: olive_oil
    pick: {by: sauce, soy sauce, fish sauce: [vegetable oil], default: [olive oil]}
    optional: {by: cuisine, chinese, japanese, korean, thai, vietnamese, indian: 0, default: 1}
    amount: {by: sauce, soy sauce, fish sauce: 1 tbsp, default: 3 tbsp}
  chile:
    as: cuisine_chile
    pick: {by: cuisine, indian: [green chile], mexican, caribbean: [jalapeno], thai, vietnamese: [thai chile], korean: [gochugaru], chinese: [chili crisp]}
    amount: 0.7 dose
  spice:
    pick:
      by: cuisine
      greek, italian: [dried oregano]
      moroccan, mexican: [cumin]
      middle_eastern: [sumac]
      indian: [chaat masala]
      cajun: [cajun seasoning]
      caribbean: [allspice]
    accept: [any dried_herb, oregano, thyme, cumin, ground coriander, paprika, sumac, "za'atar", chili powder, chile-lime seasoning, celery seed]
    optional: 1
    room: 2
    each: true
    amount: {chaat masala, sumac: 1 1/2 tsp, default: 0.6 dose}
  sweet: {as: cuisine_sweet, pick: {by: cuisine, chinese, japanese, korean, thai, vietnamese: [sugar], default: {by: sauce, soy sauce, fish sauce: [sugar]}}, amount: 2 tsp}
  creamy: {accept: [_dollop, any mayonnaise, tahini, any dressing, pesto], reject: [flavored yogurt], optional: 0, amount: 1/4 cup}
  acid:
    as: cuisine_acid
    pick:
      by: cuisine
      thai, vietnamese, mexican, caribbean: [lime juice]
      chinese, japanese, korean: [rice vinegar]
      italian, french, greek: [red wine vinegar]
      spanish: [sherry vinegar]
      default: [lemon juice]
    amount: 2 tbsp
  zest: seed_zest
  fresh: {as: cuisine_fresh, amount: 1.2-1.6 dose}
  brine: {as: cuisine_brine, optional: {by: fruit, none: {by: cuisine, greek, spanish: 1, default: 0.5}}}
  cheese:
    as: cuisine_cheese
    pick: {by: cuisine, italian: [fresh mozzarella], greek, plain, american: [feta], british: [cheddar], mexican: [queso fresco], french: [goat cheese]}
    accept: [any crumbly_cheese, any hard_cheese, mozzarella, provolone, burrata]
    amount: 1 dose
    cut: {any melting_cheese: cubed, any hard_cheese: shaved}
  crunch: cuisine_crunch
  drizzle: {as: cuisine_drizzle, pick: {by: cuisine, chinese, korean, japanese: [sesame oil]}}
  salt: {as: salt, optional: {by: sauce, soy sauce, fish sauce: 0, default: 1}}
  pepper: {as: pepper, amount: 1/4 tsp}
steps:
  # With only oil for a dressing, these are better browned in a warm salad.
  - {do: do, when: "veg = celery, radish, carrot, bell pepper, zucchini, fennel", say: "{acid,creamy,sauce,brine,cheese,beans:if}"}
  - {do: do, when: [not veg, "fruit = apple, pear"], say: "{acid,creamy,sauce,brine,cheese:if}"}
  - {do: do, in: skillet, when: [not acid, not creamy], work: 8,
     say: "[Char {veg:=bell pepper, carrot, zucchini, fennel, celery, sugar snap pea:ref} in {vessel}, dry, over high heat until blackened in spots and starting to soften, 6 to 8 minutes.]"}
  - {do: whisk, in: bowl, add: [acid, zest, oil, drizzle, sauce, creamy, sweet, garlic, ginger, chile, spice, salt, pepper],
     then: "[{creamy:=tahini:if}Thin with water until it pours. ][Stir in {onion} and leave for 5 minutes to take the edge off.]"}
  - {do: toss, add: [veg, fruit, beans, brine], say: "Add {add} and toss gently."}
  - {do: rest, verb: stand, what: the salad, minutes: 10, why: "so that the juices run into the dressing, then toss again[ with {leaves,fresh}]"}
  - {do: serve, add: [cheese, crunch], say: "Taste for salt[, scatter {add} over the top] and serve."}
