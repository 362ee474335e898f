family: soup
aka: [vegetable soup, chicken soup, bean soup]
courses: [soup, main]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, japanese, korean,
           thai, vietnamese]
title: "[{cuisine}-Style ][{cream:=any cream:if}Creamy ][{protein,late:1} and {starch,noodles,beans,mushrooms,veg,hard,greens:1}|{protein,late:1} and {tomato:1}|{protein,late:1}|{mushrooms,veg,hard,greens:!pea:1} and {beans,starch,noodles:1}|{beans:1}[ and {starch,noodles:1}]{veg:=pea:if}|{mushrooms,veg,hard,greens}|{beans}] Soup"
sides: [side-bread, side-sauce]
slots:
  late:
    accept: [any white_fish, salmon, shrimp, scallop, squid, any bivalve, canned clam, any cooked_shellfish, any cooked_meat, ham, canadian bacon, any tofu, lobster tail]
    reject: [_odd_seafood, prosciutto]
    prep: {lobster tail: shelled and cut into chunks}
    optional: 0
    star: true
    room: 2
    amount: {any bivalve: 900 g, any white_fish, salmon, shrimp: 450 g, ham, canadian bacon: 225 g, default: 340 g}
  crisp: {accept: [prosciutto], optional: 0, star: true, amount: 85 g}
  protein:
    pick:
      by: cuisine
      italian: [italian sausage]
      spanish: [chorizo]
      cajun: [andouille]
      chinese, vietnamese, korean: [ground pork, chicken thigh]
      default: [chicken thigh]
    accept: [any poultry_cut, any chop, any mince, any sausage, any smoked_sausage, any cured, beef chuck, pork shoulder, lamb shoulder]
    reject: [duck breast, lamb chop, beef patty, prosciutto]
    optional: {by: late, none: {by: crisp, none: {by: cuisine, chinese, japanese, korean, thai, vietnamese, cajun, spanish: 1, default: 0.6}}}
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
    accept: [any canned_bean, hominy, chestnut]
    optional: {by: protein, none, any cured, chorizo: {by: late, none: 1}}
    room: 2
    star: true
    amount: {hominy: 1 1/2 cup, chestnut: 170 g, default: {by: protein, none: {by: late, none: 2 can, default: 1 can}, default: 1 can}}
  oil: {as: cuisine_oil, pick: {by: cuisine, british, french: [butter], chinese, thai, japanese, korean, vietnamese, indian, mexican, cajun, caribbean: [vegetable oil], default: [olive oil]},
        accept: [any oil, any butter], amount: {by: protein, any cured, chorizo: 2 tsp, any sausage, ground beef, ground lamb, ground pork: 1 tbsp, default: 2 tbsp}}
  onion: {as: onion, pick: {by: cuisine, thai, vietnamese: [shallot], french, british: [leek], default: [onion]}, optional: {by: cuisine, chinese: 0, default: 1}}
  base:
    pick: {by: cuisine, chinese, korean, thai, vietnamese: [], japanese, mexican, indian, caribbean, middle_eastern, spanish: [carrot], cajun: [celery, green bell pepper], default: [carrot, celery]}
    accept: [any stalk]
    optional: 1
    count: 2
    amount: {carrot: 150 g, default: 100 g}
    each: true
    cut: diced
    room: 3
  mushrooms: {pick: {by: cuisine, chinese, japanese, korean, thai, vietnamese: [shiitake], default: [cremini mushroom]}, accept: [any mushroom, bell pepper, poblano], room: 2, cut: {bell pepper, poblano: diced}, star: true, amount: {by: base, none: {by: onion, none: {by: protein, none: 450 g, default: 225 g}, default: 225 g}, default: 225 g},
              optional: {by: cuisine, chinese, japanese, korean, thai, vietnamese: 0.6, plain, french, british: 0.15}}
  hard:
    pick: {by: cuisine, caribbean, moroccan: [sweet potato, butternut squash], japanese, korean: [daikon], chinese, thai, vietnamese: [], default: [potato]}
    accept: [_hard_vegetable]
    reject: [_odd_vegetable, carrot]
    optional: {by: cuisine, caribbean: 1, default: {by: late, any white_fish, any oily_fish, any bivalve, any cooked_shellfish, canned clam: 1, default: 0.3}}
    room: 2
    star: true
    amount: 340 g
    size: {by: tomato, none: 1, default: 1.45}
  veg:
    pick:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese: [napa cabbage, bok choy]
      mexican: [zucchini, corn]
      indian: [cauliflower, green bean]
      cajun, caribbean: [okra, cabbage]
      moroccan, middle_eastern, greek: [zucchini, green bean]
      british: [savoy cabbage, pea]
      default: [zucchini, green bean, cabbage, pea]
    accept: [_quick_vegetable, bok choy, bamboo shoot]
    reject: [_odd_vegetable, any mushroom, bell pepper, poblano]
    optional: {by: hard, none: {by: mushrooms, none: 1, default: 0.5}, default: 0.4}
    room: 3
    star: true
    amount: {celery: 170 g, default: 280-340 g}
    cut: {zucchini, yellow squash: diced, green bean: cut into 1-inch pieces}
  greens:
    as: seed_greens
    reject: [_odd_vegetable, arugula, watercress]
    pick: [spinach, kale]
    optional: {by: cuisine, plain, italian, greek, indian: 0.3}
    star: true
    amount: {by: veg, none: 250 g, default: 140 g}
  noodles:
    pick: {by: cuisine, japanese: [udon noodle], korean: [sweet potato noodle], chinese: [lo mein noodle], thai, vietnamese: [rice noodle]}
    accept: [any noodle]
    reject: [egg noodle]
    optional: {by: hard, none: 1}
    star: true
    amount: 200 g
  starch:
    pick:
      by: cuisine
      italian: [ditalini]
      greek: [orzo]
      plain, american: [egg noodle, rice]
      british: [barley]
      cajun, caribbean: [rice]
    accept: [any small_pasta, any short_pasta, any filled_pasta, egg noodle, any rice, any grain, vermicelli]
    reject: [sticky rice, black rice, steel-cut oat, wheat berry, amaranth]
    star: true
    optional: {by: noodles, none: {by: hard, none: {by: beans, none: 1, default: {by: cuisine, italian: 1}}}}
    amount: {any filled_pasta: 250 g, any noodle, any short_pasta, vermicelli: 170 g, default: 1/2 cup}
    size: {by: late, none, any tofu, ham: {any short_pasta: 0.8, default: 1}, any cooked_meat, any cooked_shellfish: 0.8, default: 0.6}
  cream:
    pick: {by: cuisine, thai, caribbean: [coconut milk], default: [cream]}
    accept: [any cream, coconut milk, evaporated milk, milk]
    optional: {by: cuisine, thai, caribbean: 1, plain, american, british, french: {by: late, any white_fish, any oily_fish, any bivalve, any cooked_shellfish, canned clam: 1}}
    amount: {any cream: 3/4 cup, coconut milk: 1 can, default: {by: cuisine, thai, caribbean: 1/2 cup, default: 1 1/2 cup}}
  coconut: {pick: [coconut milk], room: 0, exact: true, optional: 1, when: ["cuisine = thai, caribbean", cream, not cream = coconut milk], amount: 1 can}
  flour: {pick: [flour], room: 0, when: "cream = any cream, any milk, evaporated milk", amount: 3 tbsp,
          optional: {by: cream, coconut milk: 0, default: {by: cuisine, plain, american, british, french, cajun: 1}}}
  garlic: garlic
  ginger: cuisine_ginger
  sauce:
    as: cuisine_sauce
    pick: {by: cuisine, chinese, japanese, korean: [soy sauce], thai, vietnamese: [fish sauce], cajun: [hot sauce], caribbean: [scotch bonnet sauce]}
  paste:
    as: cuisine_paste
    pick:
      by: cuisine
      korean: [gochujang]
      thai: [red curry paste]
      mexican: [chipotle in adobo]
      moroccan: [harissa]
      italian, greek, spanish, middle_eastern, cajun: [tomato paste]
      plain, french, british, american: {by: protein, beef, lamb, any sausage, none: [tomato paste]}
    reject: [miso]
    optional: {by: cream, none, coconut milk: {by: late, none: 1, default: {by: cuisine, korean, thai, mexican, moroccan: 1}},
               default: {by: cuisine, thai: 1}}
    amount: {tomato paste, curry paste: 2 tbsp, default: 0.8 dose}
    quiet: true
  miso: {pick: [miso], optional: {by: cuisine, japanese: 1}, amount: 3 tbsp}
  spice: {as: cuisine_spice, count: 3}
  spice2: {as: cuisine_spice2, pick: {by: cuisine, indian: [cumin, turmeric], mexican, moroccan, middle_eastern: [cumin],
                                      plain, american: {by: beans, black bean, pinto bean, kidney bean: [cumin, smoked paprika]}}}
  chile: second_chile
  herb: {as: seafood_herb, optional: {by: sauce, any salty_sauce: 0, default: {by: cuisine, plain, american: {by: ginger, none: 1}, default: 1}}}
  sweet: {as: cuisine_sweet, optional: 0}
  bay: {pick: [bay leaf], accept: [star anise, cinnamon stick, bouquet garni, lime leaf, clove, kombu], amount: {clove: 2, default: 1 dose}, optional: {by: cuisine, plain, french, british, cajun, spanish: 0.6}}
  wine: {as: cuisine_wine, optional: {by: cuisine, chinese: 1}}
  tomato:
    pick: [canned tomato]
    accept: [any canned_tomato, any tomato, salsa]
    optional: {by: cream, none: {by: cuisine, italian, mexican, moroccan, spanish, cajun, indian, greek: 1, plain, american: {by: protein, beef, none: 0.7}}}
    amount: {any canned_tomato: 1 can, default: 280 g}
    quiet: true
    size: 0.2
  stock:
    as: cuisine_stock
    prep: {chicken stock, beef stock, vegetable stock: preferably low-sodium}
    pick:
      by: cuisine
      japanese: [dashi]
      default:
        by: protein
        beef, lamb: [beef stock]
        none: {by: late, fish, shellfish: [fish stock], any cooked_meat, ham: [chicken stock], default: [vegetable stock]}
        default: [chicken stock]
    amount: {by: cream, none: {by: starch, none: {by: protein, any tough_cut: 6 cup, default: {by: tomato, none: {by: garlic, none: 4 cup, default: 5 cup}, default: 4 cup}}, default: 6 cup}, default: {by: starch, none: 3 cup, default: 5 cup}}
  # A soup made on plain water gets its body from flour and butter.
  roux: {pick: [flour], room: 0, optional: 1, when: [stock = water, not flour, not starch, not noodles, not hard, not sauce], amount: 2 tbsp}
  butter: {pick: [butter], exact: true, room: 0, optional: 1, when: [stock = water, not cream, not sauce], amount: 2 tbsp}
  cube: {accept: [chicken bouillon, beef bouillon, vegetable bouillon], optional: 0, amount: 0.5 dose}
  acid: {as: cuisine_acid, optional: {by: cream, coconut milk: 1, none: {by: cuisine, japanese, korean: 0, default: 1}, default: {by: coconut, coconut milk: 1}}, amount: {any vinegar: 2 tsp, default: {by: tomato, none: 2 tbsp, default: 1 tbsp}}}
  zest: seed_zest
  juice: {pick: [orange juice], when: [zest = orange zest, not cream], room: 0, optional: 1, amount: 1/2 cup}
  fresh: cuisine_fresh
  brine: {as: cuisine_brine, optional: 0}
  cheese: {as: cuisine_cheese, pick: {by: cuisine, italian: [parmesan], greek: [feta], mexican: [cotija], plain, american: {by: sauce, none: {by: beans, cannellini bean, white bean: [parmesan], black bean, pinto bean: [cheddar]}}},
           accept: [_cheese], optional: {by: late, none: 1}, amount: 45 g}
  pistou: {pick: [pesto], exact: true, optional: {by: cuisine, french: {by: cream, none: {by: late, none: 1}}}, amount: 1/4 cup}
  crunch: {as: cuisine_crunch, pick: [avocado], optional: {by: cuisine, mexican: 1}, accept: [crouton, tortilla chip, avocado, hard-boiled egg, pumpkin seed, sesame seed, peanut], amount: {hard-boiled egg: 4, default: 1 dose},
           prep: {pumpkin seed, sesame seed: toasted}}
  dollop: {accept: [_dollop], reject: [flavored yogurt, clotted cream], optional: 0, amount: 1/2 cup, quiet: true}
  thickener: {accept: [cornstarch, potato starch, arrowroot], optional: 0, amount: 1 tbsp}
  drizzle: cuisine_drizzle
  side_bread:
    pick: {by: cuisine, indian: [naan], mexican: [corn tortilla], middle_eastern, moroccan: [pita], default: [country bread]}
    quiet: true
    optional: {by: cuisine, plain, american, british, french, italian, greek, spanish, indian, mexican, middle_eastern, moroccan: {by: starch, none: {by: noodles, none: 1}}}
  side_sauce: {amount: {ssamjang: 2 tbsp, any mayonnaise, pesto: 1/3 cup, kimchi, sauerkraut, applesauce: 1 cup, default: 1/2 cup}}
  salt:
    as: salt
    optional: {by: sauce, any salty_sauce: 0, default: 1}
    amount:
      by: protein
      any cured, any sausage, any smoked_sausage: {by: stock, water: 3/4 tsp, default: 1/4 tsp}
      default: {by: late, ham, any bivalve, canned clam: 1/4 tsp, default: {by: cube, none: {by: stock, water: 1 1/4 tsp, default: {by: tomato, salsa, tomato sauce: 1/8 tsp, default: {by: crisp, none: 1/2 tsp, default: 1/4 tsp}}}, default: 1/4 tsp}}
  tofu_oil: {as: cuisine_oil, when: ["late = tofu, tempeh", stock = water], room: 0, amount: 1 tbsp}
  scallop_fat: {as: cuisine_oil, when: late = scallop, room: 0, amount: 1 tbsp}
steps:
  # One vegetable in water is no soup, and a main course needs something filling.
  - {do: do, when: stock = water, say: "{protein,late,crisp,beans,hard,starch,noodles,tomato,cream,cube,miso:if}"}
  - {do: do, when: course = main, say: "{protein,late,crisp,beans,hard,starch,noodles,side_bread:if}"}
  - {do: render, in: skillet, add: crisp, to: rack, finish: false, minutes: 3-4, say: "Fry {add} in {vessel} over medium heat until crisp, {time}, and set aside."}
  - {do: do, in: board, when: tofu_oil, work: 8, say: "Fry {late:=tofu, tempeh:ref} in {tofu_oil} in a nonstick pan over medium-high heat, turning, until golden, about 8 minutes."}
  - {do: brown, in: pot, fat: oil, add: protein, when: "not protein = any poultry_cut, any chop", until: browned,
     how: {any mince, any sausage: "breaking {add:it} up", default: stirring now and then}}
  - {do: brown, in: pot, fat: oil, add: protein, when: "protein = any poultry_cut, any chop", minutes: 4, until: golden, to: plate}
  - {do: sweat, add: [onion, base, mushrooms], when: protein, start: "Turn the heat to medium. ", minutes: {by: onion, none: 10-12, default: 6-8}, until: {by: onion, none: well browned, default: softened}}
  - {do: sweat, in: pot, fat: oil, add: [onion, base, mushrooms], when: not protein, minutes: {by: onion, none: 10-12, default: 6-8}, until: {by: onion, none: well browned, default: softened}}
  - {do: sweat, in: pot, fat: oil, add: [hard, veg, greens], when: [not protein, not onion, not base], minutes: {by: greens, none: 8, default: 4},
     until: {by: greens, none: browned in places, default: starting to soften}}
  - {do: bloom, in: pot, fat: oil, add: [garlic, ginger, chile, paste, spice, spice2, herb, flour, roux], join: true,
     start: "[{hot:if}|Heat {fat} in {vessel} over medium heat. ]"}
  - {do: simmer, in: pot, minutes: 15, how: partly covered,
     add: {by: late, any tofu, ham: [wine, stock, cube, tomato, sauce, sweet, bay, beans, late, salt, pepper], default: [wine, stock, cube, tomato, sauce, sweet, bay, beans, salt, pepper]},
     later: {by: onion, none: {by: base, none: {by: protein, none: [starch], default: [hard, veg, starch, greens]}, default: [hard, veg, starch, greens]},
             default: [hard, veg, starch, greens]},
     when: "not protein = any poultry_cut, any chop",
     before: "{protein,late,beans,mushrooms,hard,veg,greens,starch:if}{protein,beans,mushrooms,hard,veg,greens,starch,noodles,onion,base,tomato,cream:if}[{hot:if}|Heat {oil} in {vessel} over medium heat.]",
     until: "[{protein:=any tough_cut:if}{done}|{starch,hard:ref} {starch,hard:is} tender|{veg,greens:ref} {veg,greens:is} tender|the broth is full of flavor]"}
  - {do: simmer, in: pot, later: [hard, veg, starch, greens, protein], minutes: 15,
     add: {by: late, any tofu, ham: [wine, stock, cube, tomato, sauce, sweet, bay, beans, late, salt, pepper], default: [wine, stock, cube, tomato, sauce, sweet, bay, beans, salt, pepper]},
     when: "protein = any poultry_cut, any chop", how: partly covered,
     until: "{protein:ref} is cooked through ([{protein:=any chop:if}145|165]°F)[ and {starch,hard:ref} {starch,hard:is} tender]"}
  - {do: do, in: pot, when: [stock = water, not protein, not starch], join: true,
     say: "[Blend or mash a third of {beans,hard,veg:=any canned_bean, any potato, any root, any winter_squash, corn, pea, cauliflower:ref} with a ladleful of the broth, and stir it back in.]"}
  - {do: sear, in: nonstick, fat: scallop_fat, add: late, when: late = scallop, to: plate}
  - {do: simmer, in: pot, add: late, when: "not late = any tofu, ham, scallop", always: false, minutes: 2,
     say: "Slip in {add}[{add:=any bivalve:if}, cover] and simmer gently until {until}, {time}.[{add:=any bivalve:if} Discard any that stay shut.]",
     until: {any tofu, any deli, any smoked_fish, any canned_fish, any cooked_meat, any cooked_shellfish: heated through, default: "{done}"}}
  - {do: reduce, add: thickener, always: false, minutes: 1, join: true, say: "Mix {add} with a spoonful of cold water, stir it in and simmer for {time:exact}."}
  - {do: boil, in: saucepan, add: noodles, meanwhile: true, to: table, until: just tender,
     say: "Meanwhile, cook {add} in {vessel} of boiling water until {until}, {time}. Drain and divide among the bowls."}
  - {do: serve, in: pot,
     before: "[Discard {bay:ref}. ][Stir in {cream,coconut} and warm through. ][Loosen {miso} with a ladleful of broth and stir it in. ][Off the heat, add {butter,brine,juice,acid,zest,drizzle}.]",
     say: "Taste for salt, then ladle [over {noodles:ref}|into bowls][ and top with {crisp,pistou,dollop,cheese,crunch,fresh}].[{late:=scallop:if} Set {late} on top.]"}
