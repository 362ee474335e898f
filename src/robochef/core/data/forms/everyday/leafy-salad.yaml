family: salad
aka: [green salad, spinach salad, kale salad, side salad, garden salad]
courses: [salad, side, appetizer]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, chinese, japanese, korean, indian]
title: "[{cuisine}-Style ][{shell} and ][{leaves:!salad greens:1:plural}|Green] Salad[ with {warm,ready,egg,bacon,fruit,veg,cheese,crunch:plural}][ and {sweet,spice:seed:1} Dressing]"
salt: 0.42
slots:
  leaves:
    pick:
      by: cuisine
      italian: [arugula, radicchio]
      french: [frisee, butter lettuce]
      british: [watercress, little gem lettuce]
      plain, american: [spinach, arugula, kale, romaine]
      default: [romaine]
    accept: [any salad_leaf, kale, chard, escarole, dandelion greens, beet greens]
    reject: [frozen spinach, squash blossom]
    room: 2
    star: true
    quiet: true
    amount: {romaine, iceberg lettuce, little gem lettuce, lettuce, endive: 300 g, kale, radicchio: 225 g, default: 170 g}
    cut: {kale: thinly sliced}
  ready:
    accept: [any cooked_meat, any deli, tuna, smoked salmon, smoked trout, smoked mackerel, kipper, any cooked_shellfish, any canned_bean]
    optional: 0
    star: true
    amount: {any deli, any smoked_fish: 115 g, any canned_bean: 1 can, tuna: 2 can, default: 280 g}
  shell: {accept: [live lobster, whole crab], optional: 0, star: true, amount: {whole crab: 1800 g, default: 2}, prep: ""}
  bacon: {as: seed_bacon, pick: [bacon], optional: {by: cuisine, french, american: 0.3}, exact: true}
  warm:
    accept: [any mushroom, asparagus, zucchini, green bean, brussels sprout, broccolini, corn, butternut squash, delicata squash, sweet potato, halloumi]
    reject: [enoki]
    optional: 0
    room: 2
    star: true
    amount: {halloumi: 225 g, default: 340 g}
    cut: {any winter_squash, sweet potato, halloumi: cut into 1/2-inch dice, brussels sprout: quartered, any mushroom: torn or thickly sliced}
  warm_oil: {as: olive_oil, when: warm, room: 0, amount: 1 tbsp}
  warm_salt: {pick: [salt], when: [warm, not warm = halloumi], room: 0, amount: 1/4 tsp}
  egg: {accept: [egg, hard-boiled egg], exact: true, optional: 0, amount: 4}
  anchovy: {accept: [anchovy, anchovy paste], optional: 0, amount: 1 dose}
  veg:
    pick:
      by: cuisine
      greek, middle_eastern, chinese, japanese, korean, indian: [cucumber, cherry tomato, radish]
      mexican, caribbean: [avocado, radish]
      default: [cucumber, cherry tomato, radish, avocado, fennel]
    accept: [_raw_vegetable, cooked beet, sugar snap pea, red cabbage]
    reject: [red onion, green papaya, soybean sprout]
    optional: {by: warm, none: {by: cuisine, greek, middle_eastern, chinese, japanese, korean, mexican, cajun, indian: 1, default: 0.4}}
    count: 2
    room: 3
    star: true
    each: true
    amount: {radish, carrot, celery: 85 g, avocado: 1, default: 170 g}
    cut: {carrot: shaved into ribbons, fennel, celery, bell pepper, sugar snap pea: thinly sliced}
  fruit:
    pick:
      by: cuisine
      moroccan, spanish: [orange]
      middle_eastern: [pomegranate]
      mexican, caribbean, indian: [mango]
      french, italian, british: [pear, apple]
      plain, american: [apple, pear, strawberry, peach]
    accept: [apple, pear, asian pear, persimmon, any stone_fruit, any berry, any sweet_citrus, mango, papaya, kiwi, any melon]
    reject: [acai]
    optional: {by: warm, none: {by: anchovy, none: {by: veg, none: {by: dried, none: 1}}}}
    room: 2
    star: true
    amount: {any melon: 500 g, pomegranate: 1/2 cup, orange, blood orange, peach, nectarine: 2, default: 225 g}
    cut: {any orchard_fruit: thinly sliced}
  crunch:
    pick:
      by: cuisine
      chinese, japanese, korean: [sesame seed]
      indian, caribbean: [peanut, cashew]
      mexican: [pumpkin seed]
      spanish, moroccan: [sliced almond]
      italian, middle_eastern: [pine nut, pistachio]
      american, cajun: [pecan]
      default: [walnut, hazelnut]
    accept: [any nut, sesame seed, pumpkin seed, sunflower seed, poppy seed]
    optional: {by: cuisine, greek: 0, default: 1}
    amount: {sesame seed, poppy seed: 1 tbsp, chestnut: 1 cup, default: 1/3 cup}
  cheese:
    pick:
      by: cuisine
      italian: [parmesan]
      spanish: [manchego]
      greek, middle_eastern: [feta]
      mexican: [queso fresco]
      french: [goat cheese, roquefort]
      british, american: [blue cheese]
      plain: [goat cheese, feta, parmesan]
    accept: [_cheese, burrata, brie]
    optional: {by: ready, any cooked_shellfish, any smoked_fish, any canned_fish: 0, default: {by: shell, none: 1}}
    exact: true
    amount: 0.8-1 dose
    cut: {any hard_cheese: shaved, fresh mozzarella: torn, any melting_cheese: finely diced}
  dried: seed_dried_fruit
  onion:
    pick: [red onion, shallot]
    accept: [onion, shallot, any scallion]
    optional: 0.5
    amount: {shallot: 1, scallion: 3, default: 55 g}
    cut: very thinly sliced
    quiet: true
  brine:
    as: cuisine_brine
    optional: {by: fruit, none: {by: warm, any mushroom, any winter_squash, sweet potato: 0, default: {by: cuisine, greek, spanish: 1}}}
    accept: [olive, caper, sun-dried tomato, pepperoncini, roasted red pepper, artichoke heart, pickled onion, heart of palm]
  bottled: {accept: [any dressing], optional: 0, amount: 1/3 cup}
  oil:
    as: olive_oil
    pick: {by: cuisine, chinese, japanese, korean, indian: [vegetable oil], default: [olive oil]}
    accept: [any oil, walnut oil, hazelnut oil]
    when: not bottled
    amount: {by: cuisine, indian, chinese, japanese, korean: 2 tbsp, default: 3 tbsp}
  acid:
    as: cuisine_acid
    pick:
      by: cuisine
      italian: {by: anchovy, none: [balsamic vinegar], default: [lemon juice]}
      french, greek: [red wine vinegar]
      spanish: [sherry vinegar]
      mexican, caribbean, indian: [lime juice]
      chinese, japanese, korean: [rice vinegar]
      plain, american, british: [cider vinegar, balsamic vinegar, lemon juice]
      default: [lemon juice]
    when: not bottled
    optional: null
    amount: {by: veg, none: 1 1/2 tbsp, default: 2 tbsp}
  sauce:
    pick: {by: cuisine, chinese, japanese, korean: [soy sauce], caribbean: [scotch bonnet sauce], plain, american, british, french, cajun: [dijon mustard]}
    accept: [any mustard, soy sauce, worcestershire sauce, miso]
    when: not bottled
    optional: 1
    amount: {soy sauce: 1 tbsp, miso: 1 tbsp, scotch bonnet sauce: 1/2 tsp, default: 1-2 tsp}
  creamy: {accept: [any mayonnaise, _dollop, buttermilk, tahini, orange juice], reject: [flavored yogurt], when: not bottled, optional: 0, amount: 3 tbsp}
  sweet: {as: cuisine_sweet, pick: [honey], otherwise: [sugar], when: not bottled, optional: {by: fruit, none: {by: veg, none: 1, default: {by: cuisine, chinese, japanese, korean, caribbean: 1, default: 0.3}}, default: 1}, amount: 1-2 tsp}
  garlic:
    pick: {by: cuisine, chinese, japanese, indian, caribbean: [ginger], default: [garlic]}
    accept: [garlic, ginger]
    when: not bottled
    optional: {by: cuisine, chinese, japanese, korean, caribbean, indian, greek, middle_eastern, mexican: 1}
    amount: 3 g
    quiet: true
  chile: {pick: {by: cuisine, indian: [green chile]}, accept: [any fresh_chile], when: not bottled, optional: 1, amount: 1}
  spice:
    pick: {by: cuisine, greek: [dried oregano], indian: [chaat masala], mexican, moroccan: [cumin], middle_eastern: [sumac], spanish: [smoked paprika], cajun: [cajun seasoning],
           caribbean: [allspice], korean: [gochugaru]}
    accept: [any dried_herb, thyme, oregano, cumin, paprika, sumac, "za'atar", chili powder, red pepper flake, garlic powder]
    when: not bottled
    optional: 1
    room: 2
    each: true
    amount: 0.5 dose
  zest: {as: seed_zest, when: not bottled, quiet: true}
  drizzle: {as: cuisine_drizzle, pick: {by: cuisine, chinese, japanese, korean: [sesame oil]}}
  fresh:
    pick: {by: cuisine, french: [chive, tarragon], greek: [dill], mexican, caribbean, chinese, indian: [cilantro], moroccan, middle_eastern: [mint]}
    accept: [any soft_herb]
    optional: 1
    room: 2
  croutons: {accept: [crouton, tortilla chip, pita chip, chow mein noodle], optional: 0, amount: 1 cup}
  bread: {accept: [any bread, pita], reject: [raisin bread], optional: 0, amount: 115 g, prep: torn into bite-size pieces, quiet: true}
  bread_oil: {as: olive_oil, when: bread, room: 0}
  salt: {as: salt, optional: {by: sauce, soy sauce, miso: 0, default: {by: anchovy, none: 1}}}
  pepper: {as: pepper, amount: 1/4 tsp}
steps:
  - {do: boil, in: pot, add: shell, minutes: 12-15, work: 12, to: plate, until: "bright red, with opaque flesh", then: "Cool in ice water, crack the shells and pick out the meat in large pieces."}
  - {do: toast, in: skillet, fat: bread_oil, add: bread, minutes: 5-6, until: crisp and golden, to: plate}
  - {do: render, in: skillet, add: bacon, to: plate}
  - {do: fry, in: skillet, fat: warm_oil, later: warm, level: medium-high, until: browned and tender, then: "[Season with {warm_salt} and let|Let] cool a little."}
  - {do: boil, in: saucepan, add: egg, when: egg = egg, minutes: 9, to: plate,
     say: "Lower {add} into {vessel} of boiling water and cook for {time:exact}. Cool in cold water, peel and quarter."}
  - {do: toast, in: small_skillet, add: crunch, say: "Toast {add} in {vessel} over medium heat, shaking often, until fragrant, {time}. Let cool.",
     minutes: {any seed: 2, default: 3-4}}
  - {do: whisk, in: bowl, add: [acid, zest, sauce, anchovy, creamy, sweet, garlic, chile, spice, salt, pepper], when: not bottled,
     then: "Whisk in {oil,drizzle} in a thin stream.[{creamy:=tahini:if} Thin with water until it pours.][ Add {onion} and leave for 5 minutes to mellow.]"}
  - {do: toss, add: leaves, work: 2,
     say: "[{bottled:if}Put {add,onion} in {vessel} and toss with {bottled,drizzle}|Add {add} and [{leaves:=kale:if}knead with your hands until softened|toss until lightly coated]].[{bottled:if} Add {anchovy}.][ Fold in {ready,fruit,veg,dried,brine,fresh}.]"}
  - {do: serve, add: [warm, bacon, egg, cheese, crunch, croutons, bread], how: at once, before: "[{shell:if}Arrange the picked meat on the leaves.]"}
