family: beans
aka: [rice and beans, beans and rice, "hoppin' john"]
courses: [main]
cuisines: [cajun, american]
title: "[{beans:=kidney bean, dried kidney bean:if}Red Beans|{beans:plural:1}] and Rice[ with {sausage,hock:1}]"
sides: [side-bread]
slots:
  beans: {pick: [kidney bean, dried kidney bean], accept: [any canned_bean, dried white bean, dried pinto bean, dried black bean, dried black-eyed pea, dried lima bean], reject: [canned lentil], star: true, amount: {any dried_bean: 340 g, default: 3 can}}
  hock: {accept: [ham hock], optional: 0, star: true, amount: 340 g}
  sausage: {as: cajun_sausage, optional: {by: hock, none: 1}, amount: {ham, bacon, chorizo: 140 g, default: 280 g}}
  oil: {as: neutral_oil, accept: [any oil, bacon fat, lard]}
  onion: med_onion
  bell: trinity_pepper
  celery: trinity_celery
  garlic: med_garlic
  cajun: {as: cajun_spice, amount: 2 tsp}
  herb: {as: cajun_herb, accept: [thyme, dried oregano, dried sage, sage]}
  spice: {as: pantry_spice, pick: [smoked paprika], optional: {by: sausage, none: 1}}
  bay: bay_leaf
  stock: {pick: [water], accept: [any stock], amount: {by: beans, any dried_bean: 6 cup, default: {by: hock, none: 2 1/2 cup, default: 5 cup}}}
  tomato: {as: med_tomato, optional: 0, reject: []}
  greens: {as: seed_greens, reject: [_not_american_vegetable]}
  vinegar: {pick: [cider vinegar], accept: [red wine vinegar, white vinegar, worcestershire sauce], optional: 1, amount: 2 tsp, quiet: true}
  kick: cajun_heat
  salt: {as: salt, amount: {by: beans, any dried_bean: 1 tsp, default: {by: sausage, none: 3/4 tsp, default: 1/4 tsp}}}
  tops: green_tops
  grain: {reject: [any grain, couscous, cooked quinoa, arborio rice, paella rice], optional: null, quiet: true}
steps:
  - {do: layer_brown, add: sausage, minutes: 5, how: turning now and then, to: null}
  - {do: layer_sweat, add: [onion, bell, celery]}
  - {do: layer_bloom, add: [garlic, cajun, herb, spice]}
  - {do: simmer, when: beans = any dried_bean, add: [beans, hock, stock, bay], later: [tomato, greens], minutes: 90, until: "{beans:ref} are completely soft",
     say: "Add {add} and boil hard for 10 minutes. Lower the heat and simmer, partly covered, adding water if the pot looks dry,[ until {until}, {time}| for {time}]."}
  - {do: layer_simmer, when: not beans = any dried_bean, add: [hock, stock, bay, tomato], later: [greens], minutes: 10, how: partly covered, until: "{hock:ref} {hock:is} tender", always: true, finish: true, join: false}
  - {do: layer_simmer, when: not beans = any dried_bean, add: beans, minutes: 20, join: true, until: null, say: "Add {add} and simmer for {time}."}
  - {part: rice, meanwhile: true, opening: "Toward the end of that time,"}
  - {do: reduce, in: main_pan, minutes: 5, until: creamy, then: "Stir in {vinegar,kick,salt}.",
     before: "[Discard {bay:ref}. ][Shred {hock:ref} into the pot, discarding the skin and bone. ]Mash about a quarter of {beans:ref} against the side of the pot."}
  - {do: serve, add: tops, how: "over {grain:ref}", join: true}
vessels: {main_pan: [a Dutch oven or heavy pot, the pot]}
