family: slaw
aka: [coleslaw, cabbage salad, carrot salad]
courses: [side, salad]
cuisines: [plain, american, british, french, mexican, cajun, caribbean, middle_eastern, moroccan, indian, chinese, japanese, korean, thai, vietnamese]
title: "{acid,mayo,sauce,fruit:if}[{cuisine}-Style |{mayo:if}Creamy |{acid:if}Tangy ][{base:=coleslaw mix:if}Coleslaw|{base:=broccoli slaw}|{base:1}[ and {fruit,veg:1}] Slaw]"
salt: 0.7
slots:
  base:
    pick:
      by: cuisine
      french: [celery root, carrot]
      moroccan: [carrot]
      chinese, japanese, korean, thai, vietnamese: [napa cabbage, cabbage]
      default: [cabbage, red cabbage]
    accept: [any cabbage, carrot, celery root, kohlrabi, fennel, jicama, brussels sprout, beet, daikon, kale]
    room: 2
    star: true
    amount: {kale: 225 g, default: 450 g}
    cut: {coleslaw mix, broccoli slaw: "", any root, jicama: coarsely grated, default: finely shredded}
  veg:
    pick: [carrot]
    accept: [zucchini, bell pepper, radish, celery, cucumber, snow pea, sugar snap pea, bean sprout]
    optional: {by: base, carrot, celery root, coleslaw mix, broccoli slaw: 0, default: 1}
    room: 2
    amount: 130 g
    cut: {carrot: coarsely grated, bean sprout: "", default: thinly sliced}
  fruit:
    pick: {by: cuisine, caribbean: [mango, pineapple], moroccan: [raisin], plain, british: [apple]}
    accept: [apple, pear, asian pear, mango, pineapple, orange, pomegranate, raisin, dried cranberry]
    optional: {by: cuisine, plain, british: 0.4, default: 1}
    amount: {any dried_fruit, pomegranate: 1/3 cup, default: 170 g}
    cut: {any orchard_fruit, mango: cut into matchsticks}
  onion: {pick: [red onion], accept: [onion, shallot], optional: 0.3, amount: {shallot: 1, scallion: 3, default: 55 g}, cut: very thinly sliced, quiet: true}
  mayo:
    pick: {by: cuisine, middle_eastern: [tahini], default: [mayonnaise]}
    accept: [any mayonnaise, _dollop, buttermilk, tahini, peanut butter, coleslaw dressing]
    reject: [flavored yogurt]
    room: 2
    optional: {by: cuisine, american, british, french, cajun, middle_eastern: 1, plain: 0.6}
    amount: {any nut_butter: 3 tbsp, buttermilk: 1/3 cup, default: 1/2 cup}
  body: {pick: [mayonnaise], when: mayo = buttermilk, room: 0, optional: 1, amount: 1/4 cup}
  oil: {as: cuisine_oil, accept: [any oil], optional: {by: mayo, none: 1}}
  sauce:
    as: cuisine_sauce
    pick:
      by: cuisine
      chinese, japanese, korean: [soy sauce]
      thai, vietnamese: [fish sauce]
      plain, french, british: [dijon mustard]
      cajun: [creole mustard]
      caribbean: [scotch bonnet sauce]
    amount: 0.7 dose
    each: true
  ginger: {pick: [ginger], accept: [garlic], optional: {by: cuisine, chinese, japanese, korean: 1}, room: 2, amount: 1 tsp, each: true}
  chile: cuisine_chile
  spice:
    pick:
      by: cuisine
      american: [celery seed]
      mexican, moroccan: [cumin]
      middle_eastern: [sumac]
      indian: [chaat masala]
      cajun: [cajun seasoning]
      caribbean: [allspice]
    prep: {fennel seed, coriander seed, cumin seed, mustard seed: toasted and lightly crushed}
    accept: [fennel seed, coriander seed, cumin seed, mustard seed, nigella seed, any chile_powder, chili powder, old bay seasoning, sumac, turmeric, any dried_herb,
             celery seed, caraway seed, poppy seed, cumin, ground coriander, paprika, mustard powder, onion powder, garlic powder, curry powder]
    optional: 1
    room: 2
    amount: 0.6 dose
    each: true
  sweet:
    as: cuisine_sweet
    pick: {by: cuisine, chinese, japanese, korean, thai, vietnamese, american, cajun, indian: [sugar], default: [honey]}
    optional: {by: cuisine, french, middle_eastern: 0, default: 1}
    otherwise: [sugar]
    amount: 2 tsp
  acid:
    as: cuisine_acid
    pick:
      by: cuisine
      thai, vietnamese, mexican, caribbean: [lime juice]
      chinese, japanese, korean: [rice vinegar]
      plain, american, cajun, british: [cider vinegar]
      default: [lemon juice]
    amount: {by: mayo, buttermilk: 1 tbsp, none: 3 tbsp, default: 2 tbsp}
  zest: seed_zest
  fresh:
    as: cuisine_fresh
    pick: {by: cuisine, mexican, indian, thai, moroccan: [cilantro], vietnamese, middle_eastern: [mint], french: [parsley], default: [scallion]}
  cheese: {as: cuisine_cheese, optional: 0}
  crunch: {as: cuisine_crunch, optional: 1, pick: {by: cuisine, korean, japanese, chinese: [sesame seed], thai, vietnamese, indian: [peanut], mexican: [pumpkin seed], moroccan: [sliced almond],
                                                   middle_eastern: [pistachio], british, french: [walnut]}}
  drizzle: {as: cuisine_drizzle, pick: {by: cuisine, chinese, korean, japanese: [sesame oil]}}
  pepper: {as: pepper, amount: 1/4 tsp}
steps:
  - {do: toss, add: [base, veg, onion], work: 3, say: "Toss {add} with {salt} in {vessel}, squeezing lightly with your hands until it starts to soften."}
  - {do: whisk, add: [mayo, body, oil, acid, zest, drizzle, sauce, sweet, ginger, chile, spice, pepper]}
  - {do: toss, from: small_bowl, say: "Pour the dressing over[, add {fruit}] and toss until well coated."}
  - {do: chill, minutes: 20, join: true}
  - {do: serve, say: "Toss again[ with {fresh,cheese,crunch}] just before serving."}
