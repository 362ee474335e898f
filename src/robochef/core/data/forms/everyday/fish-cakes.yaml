family: fritters
aka: [fishcakes, salmon cakes, salmon patties, tuna cakes, crab cakes, bean cakes]
courses: [main, appetizer]
cuisines: [plain, american, british, cajun, caribbean, spanish, moroccan, french, italian]
title: "[{cuisine}-Style |{spice:seed:!cayenne, red chile powder, red pepper flake, onion powder:1} |Crisp ]{protein:1}[ and {potato}] Cakes"
makes: "{8} cakes"
sides: [side-salad, side-vegetable]
slots:
  protein:
    pick: {by: cuisine, american, cajun: [crab, canned salmon], british: [smoked haddock, salmon], default: [salmon, cod, tuna]}
    accept: [any white_fish, salmon, trout, tuna, canned salmon, sardine, cooked salmon, smoked mackerel, smoked trout, crab, crawfish]
    star: true
    amount: {tuna, canned salmon, sardine: 425 g, default: 450 g}
    prep: {any white_fish, any oily_fish: skinned}
  potato:
    pick: [russet potato]
    accept: [potato, sweet potato]
    optional: {by: cuisine, british, spanish, french: 1}
    amount: 400 g
    prep: peeled and cut into chunks
  veg:
    pick: {by: cuisine, cajun, caribbean: [red bell pepper], american: [celery]}
    accept: [bell pepper, celery, corn, onion, shallot, jalapeno]
    optional: 1
    room: 3
    each: true
    amount: {jalapeno: 1, default: 60 g}
    cut: {corn: "", default: minced}
    quiet: true
  egg: {pick: [egg], optional: 1, amount: 1}
  mayo: {pick: [mayonnaise], accept: [any mayonnaise, sour cream, greek yogurt], optional: {by: potato, none: 1}, amount: 1/4 cup}
  sauce:
    pick: {by: cuisine, moroccan: [harissa], caribbean: [scotch bonnet sauce], italian, spanish: [garlic], default: [dijon mustard]}
    accept: [any mustard, any hot_sauce, worcestershire sauce, soy sauce, red curry paste, ginger]
    optional: 1
    room: 3
    each: true
    amount: 0.7 dose
  spice:
    as: cuisine_rub
    pick: {by: cuisine, american: [old bay seasoning], cajun: [cajun seasoning], caribbean: [allspice], spanish: [smoked paprika], moroccan: [ras el hanout]}
    accept: [_savory_spice, _cooking_herb]
    optional: 1
    amount: 0.6 dose
    each: true
  brine: {pick: [caper], accept: [cornichon, pickle, pickle relish], optional: {by: cuisine, british, french, italian: 0.8}, cut: chopped}
  zest: {as: seed_zest, pick: [lemon zest], optional: 0.7}
  scallions: scallions
  fresh:
    pick: {by: cuisine, french: [tarragon, chive], moroccan, caribbean: [cilantro], plain: [dill, parsley], default: [parsley]}
    accept: [any soft_herb]
    optional: 1
    room: 2
    amount: {tarragon, dill, chive: 2 tbsp, default: 1/4 cup}
    cut: finely chopped
  crumbs: {pick: [panko, breadcrumb], accept: [any crumb, saltine, butter cracker], amount: 1 cup, divided: true, prep: {any cracker: crushed}}
  oil: {as: neutral_oil, accept: [any oil, any butter], amount: 1/4 cup}
  lemon: {pick: [lemon], accept: [lime], optional: 1, amount: 1}
  dip:
    pick: {by: cuisine, cajun: [remoulade], spanish, french, italian: [aioli], caribbean: [mango chutney], moroccan: [greek yogurt], plain, american, british: [tartar sauce]}
    accept: [cocktail sauce, sweet chili sauce, tzatziki]
    optional: 1
    amount: 1/3 cup
    quiet: true
  side_salad: {pick: [arugula, watercress], quiet: true, optional: {by: course, main: {by: side_veg, none: 1}}}
  salt: {as: salt, amount: {by: protein, any smoked_fish, smoked haddock, any canned_fish, crab: 1/4 tsp, default: {by: spice, cajun seasoning, taco seasoning, jerk seasoning, old bay seasoning, adobo seasoning, sazon, steak seasoning: 1/4 tsp, default: {by: crumbs, any cracker: 1/4 tsp, default: 1/2 tsp}}}}
steps:
  - {do: boil, in: saucepan, add: potato, until: tender, then: "Drain, mash and let cool.", work: 5}
  - {do: simmer, in: skillet, add: protein, when: "protein = any white_fish, any oily_fish", minutes: 6-8, work: 3,
     say: "Poach {add} in barely simmering water in {vessel} until it flakes easily (145°F), {time}. Drain well and let cool."}
  - {do: mix, add: [egg, mayo, sauce, spice, zest, brine, veg, scallions, fresh, salt, pepper],
     say: "Stir {add} together in {vessel}. Flake in {protein}, add {potato,crumbs} and fold gently."}
  - {do: chill, minutes: 20, work: 5, say: "Shape into {8} cakes, 3/4 inch thick, and press both sides into {crumbs}. Refrigerate for {time:exact} to firm up."}
  - {do: fry, in: nonstick, from: bowl, fat: oil, finish: false, minutes: 8,
     say: "{start}Fry the cakes for {time:half} a side, until deep golden and hot through."}
  - {do: serve, in: platter, with: [lemon, dip]}
