family: soup
aka: [vegetable soup, chicken soup, chicken noodle soup, bean soup]
courses: [soup, main]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, japanese, korean,
           thai, vietnamese]
title: "[{cuisine}-Style ][{cream:=any cream:if}Creamy ][{protein,late:1} and {starch,beans,veg,hard,greens:1}|{protein,late:1}|{veg,hard,greens:1} and {beans,starch:1}|{veg,hard,greens}|{beans}] Soup"
sides: [side-bread, side-sauce]
salt: 0.5
slots:
  late:
    accept: [any white_fish, salmon, shrimp, scallop, any cooked_shellfish, any cooked_meat, ham, any tofu]
    reject: [_odd_seafood]
    optional: 0
    star: true
    amount: 340 g
  protein:
    pick:
      by: cuisine
      italian: [italian sausage]
      spanish: [chorizo]
      cajun: [andouille]
      chinese, vietnamese: [ground pork, chicken thigh]
      default: [chicken thigh]
    accept: [any poultry_cut, any chop, any mince, any sausage, any smoked_sausage, any cured, beef chuck, pork shoulder, lamb shoulder]
    reject: [duck breast, lamb chop, beef patty]
    optional: {by: late, none: 0.55}
    exact: true
    star: true
    amount: {any cured, chorizo: 140 g, any smoked_sausage, gammon steak: 280 g, default: 400 g}
    prep: {any sausage: casings removed}
    cut: {any poultry_cut, any chop, any tough_cut: cut into 3/4-inch pieces}
    size: {any tough_cut: 0.6}
  beans:
    pick:
      by: cuisine
      mexican, caribbean: [black bean]
      moroccan, middle_eastern, indian, spanish: [chickpea]
      chinese, japanese, korean, thai, vietnamese: []
      default: [cannellini bean]
    accept: [any canned_bean, hominy]
    optional: {by: protein, none: {by: late, none: 1}}
    room: 2
    star: true
    amount: {hominy: 1 1/2 cup, default: 1 can}
    each: true
  oil: {as: cuisine_oil, accept: [any oil, any butter]}
  onion: onion
  base:
    pick: {by: cuisine, chinese, japanese, korean, thai, vietnamese, mexican, indian: [carrot], cajun: [celery, green bell pepper], default: [carrot, celery]}
    accept: [any stalk]
    optional: 1
    count: 2
    amount: {carrot: 150 g, default: 100 g}
    each: true
    cut: diced
    room: 3
  hard:
    pick: {by: cuisine, caribbean, moroccan: [sweet potato, butternut squash], japanese, korean: [daikon], chinese, thai, vietnamese: [], default: [potato]}
    accept: [_hard_vegetable]
    reject: [_odd_vegetable, carrot]
    optional: 0.3
    room: 2
    star: true
    amount: 340 g
  veg:
    pick:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese: [shiitake, napa cabbage, bok choy]
      mexican: [zucchini, corn]
      default: [zucchini, green bean, cabbage, mushroom, pea]
    accept: [_quick_vegetable, bok choy, bamboo shoot]
    reject: [_odd_vegetable]
    optional: {by: hard, none: 1, default: 0.4}
    room: 3
    star: true
    amount: 225-300 g
  greens:
    as: seed_greens
    reject: [_odd_vegetable]
    pick: [spinach, kale]
    optional: {by: cuisine, plain, italian, greek, indian: 0.3}
    star: true
    amount: 115 g
  starch:
    pick:
      by: cuisine
      italian: [ditalini]
      greek: [orzo]
      plain, american: [egg noodle, rice]
      british: [barley]
      chinese, japanese, korean, thai, vietnamese: [rice noodle]
    accept: [any small_pasta, any short_pasta, any filled_pasta, any noodle, any rice, any grain, vermicelli]
    reject: [sticky rice, black rice, steel-cut oat, wheat berry, amaranth]
    optional: {by: hard, none: 0.6}
    amount: {any filled_pasta: 250 g, any noodle, any short_pasta, vermicelli: 115 g, default: 1/2 cup}
  garlic: garlic
  ginger: cuisine_ginger
  sauce:
    as: cuisine_sauce
    pick: {by: cuisine, chinese, japanese, korean: [soy sauce], thai, vietnamese: [fish sauce], cajun: [hot sauce], caribbean: [scotch bonnet sauce]}
  paste: cuisine_paste
  spice: cuisine_spice
  spice2: cuisine_spice2
  chile: cuisine_chile
  herb: {as: cuisine_herb, optional: {by: sauce, any salty_sauce: 0, default: {by: cuisine, plain, american: {by: ginger, none: 1}, default: 1}}}
  sweet: {as: cuisine_sweet, optional: 0}
  bay: {pick: [bay leaf], accept: [star anise, cinnamon stick, bouquet garni, lime leaf], optional: {by: cuisine, plain, french, british, cajun, spanish: 0.6}}
  wine: {as: cuisine_wine, optional: {by: cuisine, chinese: 1}}
  tomato:
    pick: [canned tomato]
    accept: [any canned_tomato, any tomato, salsa]
    optional: {by: cuisine, italian, mexican, moroccan, spanish, cajun, indian: 1, plain, greek: 0.3}
    amount: {any canned_tomato: 1 can, default: 280 g}
    quiet: true
    size: 0.2
  stock: {as: cuisine_stock, amount: 4 cup}
  water: {pick: [water], room: 0, amount: {by: starch, none: {by: protein, any tough_cut: 3 cup, default: 1 cup}, default: 3 cup}}
  cube: {accept: [chicken bouillon, beef bouillon, vegetable bouillon], optional: 0, amount: 0.5 dose}
  cream:
    pick: {by: cuisine, thai: [coconut milk]}
    accept: [any cream, coconut milk, evaporated milk, milk]
    optional: 1
    amount: {any cream: 1/2 cup, default: 1 cup}
  acid: {as: cuisine_acid, optional: {by: cream, any cream, any milk: 0, default: 1}, amount: 1 tbsp}
  zest: seed_zest
  fresh: cuisine_fresh
  brine: {as: cuisine_brine, optional: 0}
  cheese: {as: cuisine_cheese, accept: [_cheese]}
  crunch: {as: cuisine_crunch, optional: 0, accept: [crouton, tortilla chip, avocado, pumpkin seed, sesame seed, peanut], amount: 1 dose}
  drizzle: cuisine_drizzle
steps:
  - {do: brown, in: pot, fat: oil, add: protein, how: {any mince, any sausage: "breaking {add:it} up", default: stirring now and then}, until: lightly browned}
  - {do: sweat, add: [onion, base], when: protein, start: "Turn the heat to medium. "}
  - {do: sweat, in: pot, fat: oil, add: [onion, base], when: not protein, always: true}
  - {do: bloom, add: [garlic, ginger, chile, paste, spice, spice2, herb], join: true}
  - {do: simmer, add: [wine, stock, water, cube, tomato, sauce, sweet, bay, beans, salt, pepper], later: [hard, veg, starch, greens], minutes: 15,
     how: partly covered}
  - {do: simmer, add: late, always: false, minutes: 2, say: "Slip in {add} and simmer gently until {until}, {time}.",
     until: {any tofu, any deli, any smoked_fish: heated through, default: "{done}"}}
  - {do: serve, before: "[Discard {bay:ref}. ][Stir in {cream,brine,acid,zest,drizzle}.]",
     say: "Taste for salt, then ladle into bowls[ and top with {cheese,crunch,fresh}]."}
