family: soup
aka: [split pea soup, dried bean soup, lentil stew]
courses: [soup, main]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, korean]
title: "[{paste,spice:=curry paste, curry powder:if}Curried |{cuisine}-Style |{spice:seed:=cayenne, red chile powder, red pepper flake:if}Spicy |{spice:seed:!onion powder, garlic powder:1} ]{pulse:1}[ and {meat,hock,hard,grain:1}] Soup[ with {greens:plural}]"
sides: [side-bread, side-sauce]
slots:
  pulse:
    pick:
      by: cuisine
      indian, middle_eastern, moroccan: [red lentil]
      french: [green lentil]
      chinese, korean: [mung bean]
      british, caribbean: [split pea, red lentil]
      default: [lentil, red lentil]
    accept: [any lentil, any dried_bean]
    reject: [soybean]
    room: 2
    star: true
    amount: 1 1/4 cup
  meat:
    pick: {by: cuisine, spanish: [chorizo], cajun: [andouille], french, british, american: [bacon], italian: [pancetta]}
    accept: [any cured, any smoked_sausage, ham, italian sausage, pork sausage]
    prep: {any sausage: casings removed and broken up}
    optional: {by: cuisine, french, british, spanish, cajun: 1, default: 0.5}
    exact: true
    amount: {prosciutto: 85 g, any cured, chorizo: 115 g, default: 225 g}
  hock: {accept: [ham hock], optional: 0, star: true, amount: 400 g, size: 0.75}
  oil: {as: cuisine_oil, accept: [_cooking_fat], amount: {by: meat, none: 3 tbsp, default: 1 tbsp}}
  onion: {as: onion, pick: {by: cuisine, french, british: [leek], default: [onion]}}
  base:
    pick: {by: cuisine, indian, mexican, middle_eastern: [carrot], chinese, korean: [carrot, shiitake], default: [carrot, celery]}
    accept: [any stalk, bell pepper, any mushroom]
    optional: 1
    count: 2
    room: 3
    amount: {carrot: 150 g, default: 100 g}
    each: true
    cut: diced
  hard: {accept: [_hard_vegetable, cauliflower, any cabbage, zucchini], reject: [_odd_vegetable, carrot, beet], optional: 0, room: 2, star: true, amount: 340 g}
  grain: {accept: [rice, barley, bulgur, farro, quinoa, any small_pasta], optional: 0, amount: 1/4 cup}
  garlic: garlic
  ginger: cuisine_ginger
  sauce: {as: cuisine_sauce, pick: {by: cuisine, chinese, korean: [soy sauce], french: [dijon mustard], british: [worcestershire sauce], caribbean: [scotch bonnet sauce]}}
  paste:
    as: cuisine_paste
    pick: {by: cuisine, mexican: [chipotle in adobo], moroccan: [harissa], korean: [doenjang], chinese, indian, british, caribbean: [], default: [tomato paste]}
    optional: {by: pulse, split pea: 0, default: 1}
    amount: {tomato paste: 2 tbsp, default: 0.8 dose}
    quiet: true
  spice:
    as: cuisine_spice
    pick:
      by: cuisine
      plain: [cumin, smoked paprika]
      spanish, american: [smoked paprika]
      indian: [garam masala]
      mexican: [chili powder]
      moroccan: [ras el hanout]
      middle_eastern: [baharat]
      cajun: [cajun seasoning]
      caribbean: [allspice]
  spice2: cuisine_spice2
  chile: second_chile
  herb: cuisine_herb
  bay: {pick: [bay leaf], accept: [cinnamon stick, bouquet garni], optional: {by: cuisine, plain, french, british, greek, italian, cajun, spanish: 0.8}}
  stock: {as: stock, pick: {by: hock, none: [vegetable stock], default: [water]}, amount: {water: 7 cup, default: 4 cup}}
  water: {pick: [water], room: 0, when: not stock = water, amount: {by: pulse, any dried_bean, split pea, chana dal: 3 cup, default: 2 cup}}
  tomato:
    pick: [canned tomato]
    accept: [any canned_tomato, any tomato, salsa]
    room: 2
    optional: {by: pulse, split pea: 0, default: {by: cuisine, british, french, middle_eastern, chinese, korean: 0, default: 0.8}}
    amount: {any tomato: 280 g, salsa: 1 cup, default: 1 can}
    quiet: true
    size: 0.6
  greens: {as: seed_greens, reject: [_odd_vegetable], pick: [spinach, kale], optional: 0.35}
  cream: {accept: [coconut milk, cream], optional: 0, amount: 3/4 cup}
  acid:
    as: cuisine_acid
    pick: {by: cuisine, mexican, caribbean: [lime juice], chinese, korean: [rice vinegar], spanish: [sherry vinegar], french, greek: [red wine vinegar], default: [lemon juice]}
  zest: seed_zest
  fresh: cuisine_fresh
  cheese: cuisine_cheese
  drizzle: cuisine_drizzle
  nutty: {pick: [butter], exact: true, room: 0, optional: 1, when: [not acid, not fresh, not meat, not hock, not cream], amount: 3 tbsp}
  salt: {as: salt, amount: {by: stock, water: {by: hock, none: {by: meat, none: 1 1/2 tsp, default: 1 1/4 tsp}, default: 1/2 tsp},
                            default: {by: meat, none: {by: spice, cajun seasoning, taco seasoning: 1/4 tsp, default: {by: sauce, any salty_sauce: 1/4 tsp, default: 3/4 tsp}}, default: 1/4 tsp}}}
  side_bread: {pick: {by: cuisine, indian: [naan], mexican: [corn tortilla], middle_eastern, moroccan: [pita], default: [country bread]}, optional: {by: cuisine, chinese, korean: 0, default: {by: course, main: 1}}}
  side_sauce: {amount: {ssamjang: 2 tbsp, any mayonnaise, pesto: 1/3 cup, kimchi, sauerkraut, applesauce: 1 cup, default: 1/2 cup}}
steps:
  - {do: sweat, in: pot, fat: oil, add: meat, minutes: 5, until: browned}
  - {do: sweat, in: pot, fat: oil, add: [onion, base], minutes: 7-8, always: true, join: true,
     say: "[{hot:if}|{start}][Add {add} and cook, stirring now and then, until softened, {time}.]"}
  - {do: toast, add: pulse, when: [not onion, not base, not meat], minutes: 2, verb: stir, how: null, until: toasty, join: true}
  - {do: bloom, add: [garlic, ginger, chile, paste, spice, spice2, herb], join: true}
  - {do: simmer,
     add: {by: onion, none: {by: base, none: {by: meat, none: [hock, stock, water, bay, sauce, salt, pepper], default: &all [pulse, hock, stock, water, bay, sauce, salt, pepper]}, default: *all},
           default: *all},
     later: [hard, grain], minutes: {by: hock, none: 20, default: 90},
     until: "[{hock:if}{hock:ref} can be pulled from the bone|{pulse:ref} {pulse:is} completely soft]",
     say: "Add {add} and [{pulse:=any dried_bean:if}boil hard for 10 minutes|bring to a boil]. Lower the heat and simmer, partly covered,[ until {until}, {time}| for {time}]."}
  - {do: do, work: 2,
     say: "[Discard {bay:ref}. ][Lift out {hock:ref}. ]Mash or blend about a quarter of the soup to thicken it, and add water if it is too thick.[ Shred {hock:ref}, discarding skin and bone, and stir the pieces back in.]"}
  - {do: reduce, add: tomato, later: greens, always: false, minutes: {by: tomato, none: 2, default: 10}, until: "[{greens:ref} {greens:is} tender|the flavors have come together]", join: true}
  - {do: stir, add: [cream, acid, zest, drizzle]}
  - {do: serve, say: "Taste for salt, then ladle into bowls[ and top with {cheese,fresh}].[ Cook {nutty} in a small pan until the foam is flecked with brown, about 3 minutes, and spoon it over.]", join: true}
