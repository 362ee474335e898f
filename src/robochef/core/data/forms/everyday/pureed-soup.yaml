family: soup
aka: [cream soup, creamy soup, squash soup, tomato soup, blended soup, bisque]
courses: [soup]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, thai, chinese, japanese, korean,
           vietnamese]
title: "[{paste,spice:=curry paste, curry powder:if}Curried |{cuisine}-Style |{cream:seed:=any cream:if}Creamy |{spice:seed:1} |{cream:if}Creamy ]{veg}[ and {fruit,melt,ginger:seed:1}| and {miso}] Soup[{shell:=whole crab:if} with Crab|{shell:if} with Lobster| with {picked}]"
sides: [side-bread]
salt: 0.52
slots:
  veg:
    pick:
      by: cuisine
      italian, spanish, greek: [tomato, red bell pepper, zucchini]
      french, british: [leek, cauliflower, mushroom, pea, parsnip]
      plain, american: [butternut squash, broccoli, tomato, cauliflower, carrot]
      mexican: [corn, butternut squash]
      default: [carrot, butternut squash, sweet potato]
    accept: [_hard_vegetable, broccoli, cauliflower, any mushroom, any tomato, any canned_tomato, red bell pepper, zucchini, yellow squash, asparagus, pea,
             corn, creamed corn, leek, any stalk, pumpkin puree, roasted red pepper, chestnut, artichoke heart, lima bean, edamame]
    reject: [_odd_vegetable, daikon, lotus root, plantain, enoki]
    room: 2
    star: true
    amount: {any mushroom, pea, corn, leek, celery, asparagus: 570 g, roasted red pepper, chestnut, artichoke heart: 340 g, lima bean, edamame: 450 g, any canned_tomato, creamed corn: 800 g, default: 800-900 g}
    prep: {potato: peeled and chopped}
    cut: {baby carrot: sliced, any root, any potato, any winter_squash, bell pepper, fennel: chopped}
  body:
    pick: [potato]
    accept: [white bean, chickpea, red lentil, cashew, almond]
    when: not veg = any potato
    optional: {by: veg, leek, celery, fennel, zucchini, asparagus, broccoli, red bell pepper, any mushroom: 1}
    amount: {any potato: 225 g, any canned_bean: 1 can, default: 1/3 cup}
    prep: {potato: peeled and diced}
    quiet: true
  fruit:
    pick: [apple]
    accept: [apple, pear]
    optional: {by: cuisine, plain, british, american: {by: veg, butternut squash, parsnip, celery root: 0.4}}
    amount: 1
    prep: "peeled, cored and chopped"
  greens: {accept: [spinach, watercress, sorrel, arugula, kale, chard], optional: 0, amount: 115 g}
  oil:
    as: cuisine_oil
    pick: {by: cuisine, plain, french, british, american: [butter], thai, vietnamese, chinese, japanese, korean, indian, mexican, caribbean: [vegetable oil], default: [olive oil]}
    accept: [_cooking_fat]
    amount: 3 tbsp
  bacon: seed_bacon
  shell: {accept: [whole crab, live lobster], optional: 0, star: true, amount: {whole crab: 1100 g, default: 2}, prep: ""}
  picked: {accept: [crab, lobster, cooked shrimp], optional: 0, star: true, amount: 225 g}
  onion: {as: onion, cut: chopped}
  garlic: garlic
  ginger: cuisine_ginger
  sauce: {as: cuisine_sauce, pick: {by: cuisine, thai, vietnamese: [fish sauce], chinese, korean: [soy sauce], caribbean: [scotch bonnet sauce]}, amount: 0.6 dose}
  paste: {as: cuisine_paste, pick: {by: cuisine, thai: [red curry paste], korean: [gochujang], mexican: [chipotle in adobo], moroccan: [harissa]}, reject: [miso],
          optional: {by: veg, asparagus, pea, leek, any stalk, zucchini, any mushroom: {by: cuisine, thai, japanese: 1}, default: {by: cuisine, mexican, moroccan: 0.6, default: 1}}}
  spice: {as: cuisine_spice, amount: {curry leaf: 10, default: 0.7 dose}}
  spice2: {as: cuisine_spice2, optional: {by: paste, none: 1}}
  whole: {accept: [bay leaf, clove, cinnamon stick, star anise, cardamom pod], optional: 0, amount: 0.7 dose}
  cube: seed_bouillon
  chile: {as: cuisine_chile, optional: {by: paste, none: 0.7}}
  herb: cuisine_herb
  sweet: {as: cuisine_sweet, optional: 0}
  wine: {as: cuisine_wine, optional: 0, accept: [white wine, sherry, madeira, vermouth, beer, hard cider, brandy, anise liqueur], amount: {any spirit, any liqueur: 2 tbsp, default: 1/3 cup}}
  stock: {as: stock, pick: [vegetable stock], amount: {by: veg, any tomato, any canned_tomato, creamed corn: 2 cup, zucchini, yellow squash, red bell pepper, asparagus, pea, corn: 3 cup,
                                                     default: {by: onion, none: {by: veg, any potato: 4 cup, default: 3 cup}, default: 4 cup}}}
  flour: {pick: [flour], room: 0, when: [not body, "veg = leek, any mushroom, any stalk, zucchini, asparagus"], optional: 1, amount: 2 tbsp}
  cream:
    pick: {by: cuisine, thai, vietnamese, caribbean, indian: [coconut milk], plain, french, british, american, cajun, japanese: [cream], mexican: [crema], middle_eastern: [tahini],
           moroccan, greek: [greek yogurt]}
    accept: [any cream, any sour_cream, any coconut_milk, any milk, cream cheese, mascarpone, yogurt, peanut butter, tahini, orange juice]
    reject: [flavored yogurt]
    optional: 1
    quiet: true
    amount: {coconut milk, any milk: 1 cup, any nut_butter: 1/4 cup, default: 1/2 cup}
  miso: {pick: [miso], optional: {by: cuisine, japanese: 1}, amount: 2 tbsp}
  melt:
    pick: [cheddar]
    accept: [cheddar, gruyere, blue cheese, parmesan]
    optional: {by: cuisine, plain, american, british: {by: veg, broccoli, cauliflower: 0.8}}
    exact: true
    amount: 1 dose
  acid: {as: cuisine_acid, optional: {by: veg, any tomato, any canned_tomato: 0, default: {by: melt, none: {by: cream, any milk: 0, default: 1}}}, amount: 2-3 tsp}
  zest: seed_zest
  fresh: cuisine_fresh
  cheese: {as: cuisine_cheese, pick: {by: cuisine, italian: [parmesan], greek: [feta], mexican: [cotija], plain, american, british, french, cajun: [crouton]},
           accept: [any crumbly_cheese, crouton, pesto], amount: {crouton: 1 cup, feta, goat cheese: 85 g, cotija, parmesan: 45 g, default: 0.6-0.9 dose}}
  crunch: cuisine_crunch
  drizzle: cuisine_drizzle
  nutty: {pick: [butter], exact: true, room: 0, optional: 1, when: [not fresh, not cheese, not crunch, not bacon, not drizzle, not cream], amount: 2 tbsp}
steps:
  - {do: boil, add: shell, minutes: 12-15, work: 12, to: plate, until: "bright red, with opaque flesh", then: "Cool in ice water, crack the shells and pick out the meat."}
  - {do: render, in: pot, add: bacon, to: plate}
  - {do: sweat, in: pot, fat: oil, add: onion, minutes: 7-8}
  - {do: sweat, in: pot, add: veg, when: [onion, "veg = bell pepper, any mushroom, leek, corn, any stalk, chestnut, artichoke heart"], minutes: 10, until: soft and beginning to color, join: true}
  - {do: bloom, in: pot, fat: oil, start: "[{onion:if}|Heat {fat} in {vessel} over medium heat. ]", add: [garlic, ginger, chile, paste, spice, spice2, herb],
     join: true}
  - {do: sweat, in: pot, fat: oil, add: veg, when: not onion, start: "[{hot:if}|Heat {fat} in {vessel} over medium heat. ]", minutes: 12-15,
     until: "[{veg:=any tomato, any canned_tomato, any puree:if}thick and a shade darker|golden brown in places]"}
  - {do: bloom, in: pot, add: flour, until: it disappears, join: true}
  - {do: simmer, add: [stock, cube, whole, wine, sauce, sweet, fruit, body, salt, pepper], when: not onion, minutes: 20, pace: 1.3, how: partly covered,
     until: completely soft}
  - {do: simmer, add: [wine, stock, cube, whole, sauce, sweet, fruit, body, salt, pepper], later: veg, when: [onion, "not veg = bell pepper, any mushroom, leek, corn, any stalk, chestnut, artichoke heart"], minutes: 10, pace: 1.3, how: partly covered,
     until: "{veg,body:ref} {veg,body:is} completely soft"}
  - {do: simmer, add: [wine, stock, cube, whole, sauce, sweet, fruit, body, salt, pepper], when: [onion, "veg = bell pepper, any mushroom, leek, corn, any stalk, chestnut, artichoke heart"], minutes: 15,
     pace: 1.3, how: partly covered, until: everything is completely soft}
  - {do: wilt, add: greens, join: true, until: {any hardy_leaf: tender, default: wilted}}
  - {do: blend, in: pot, work: 4, say: "[Discard {whole:ref}. ]Off the heat, puree with an immersion blender until silky, or in batches in a blender with the lid ajar.[{veg:=any tomato, corn, celery:if} Press through a sieve and return to {vessel}.]"}
  - {do: stir, add: [miso, cream, melt, acid, zest], then: "Warm through without boiling, taste for salt and thin with a little water if it is too thick."}
  - {do: serve, say: "[{shell:if}Divide the picked meat among the bowls. ][Divide {picked} among the bowls. ][{shell,picked:if}Ladle the soup over|Ladle into bowls][ and top with {bacon,cheese,crunch,fresh,drizzle}].[ Cook {nutty} in a small pan until the foam is flecked with brown, about 3 minutes, and spoon it over.]", join: true}
