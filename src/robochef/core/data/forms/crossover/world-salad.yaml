# The cold crossover forms start from this one.
family: salad
makeshift: true
courses: [salad]
cuisines: [plain, american, british, cajun, caribbean, chinese, french, greek, indian, italian, japanese, korean, mexican, middle_eastern, moroccan, spanish, thai, vietnamese]
title: "[{cuisine}-Style ][{portion,ready,boiled,roasted,raw,soft:seed} |{leaves:1} ][{starch:1} ]Salad"
salt: 0.6
vessels: {veg_pot: [a saucepan, the saucepan]}
sides: [side-bread]
slots:
  portion:
    accept: [_quick_meat, _quick_seafood, any tofu, any frying_cheese]
    reject: [_odd_seafood, duck breast, lamb chop]
    optional: 0
    star: true
    amount: 450 g
    cut: {chicken breast, turkey breast: pounded to an even 3/4 inch, pork tenderloin: cut into 1-inch medallions, any tofu, any frying_cheese: cut into 1/2-inch slabs, default: ""}
    size: {any steak: whole, chicken breast, turkey breast, any chop, salmon: large, default: 1.1}
  pan_oil: {as: cuisine_oil, when: portion, room: 0, amount: 1 tbsp}
  starch: {accept: [_pasta, any small_pasta, any filled_pasta, any noodle, any rice, any grain, any lentil], reject: [red lentil, toor dal, urad dal], optional: 0, star: true,
           amount: {any filled_pasta: 340 g, any rice, any grain, any lentil: 1 cup, default: 225 g}}
  ready: {accept: [_ready_protein, any canned_bean, any cooked_grain, hard-boiled egg, fresh mozzarella], reject: [salt cod], optional: 0, room: 5, star: true, amount: 300 g,
          cut: {hard-boiled egg: chopped}}
  cured: {accept: [any cured, any smoked_sausage], optional: 0, amount: 100 g, cut: chopped}
  raw:
    pick: [cucumber, cherry tomato]
    accept: [any salad_veg, any tomato, any stalk, any cabbage, any jarred_veg, any orchard_fruit, any stone_fruit, any melon, any tropical_fruit, bell pepper, carrot, daikon,
             kohlrabi, kale, grape]
    reject: [soybean sprout]
    optional: 1
    count: 2
    room: 8
    star: true
    amount: 450 g
    cut: {carrot, daikon, kohlrabi: coarsely grated, any cabbage, kale: finely shredded, bell pepper, celery, any orchard_fruit: diced, grape, cherry tomato: halved}
  boiled: {accept: [potato, any small_veg, green bean, asparagus, broccoli, broccolini, sugar snap pea, snow pea], optional: 0, room: 4, star: true, amount: 400 g}
  roasted: {accept: [_hard_vegetable, any firm_veg, any tender_veg, any mushroom, corn], reject: [_odd_vegetable], optional: 0, room: 5, star: true, amount: 450 g}
  roasting_oil: {as: cuisine_oil, when: roasted, room: 0, amount: 1 1/2 tbsp}
  leaves: {accept: [any salad_leaf, spinach, chard, escarole], reject: [frozen spinach], optional: 0, room: 3, amount: 140 g, quiet: true}
  soft: {accept: [any avocado, any berry, any sweet_citrus], optional: 0, room: 3, amount: 200 g}
  onion: {pick: [red onion], optional: 0, room: 0, amount: 50 g, cut: finely chopped}
  briny:
    pick: {by: cuisine, greek: [kalamata olive], italian: [caper], french: [cornichon], spanish: [green olive], moroccan: [preserved lemon], korean: [kimchi],
           british: [pickled onion], american, cajun: [pickle], japanese: [pickled ginger]}
    accept: [olive, pickle]
    optional: 1
    amount: {kimchi: 1/2 cup, olive: 1/3 cup, caper, pickled ginger: 1 tbsp, preserved lemon: 20 g, default: 40 g}
    cut: {olive: halved, caper: "", default: chopped}
  fresh:
    pick: {by: cuisine, italian: [basil], greek: [dill], french: [tarragon], thai, vietnamese, indian: [cilantro, mint], middle_eastern: [parsley, mint],
           mexican, moroccan: [cilantro], chinese, japanese, korean, cajun, caribbean: [scallion], british, american: [chive], default: [parsley]}
    optional: 1
    count: 2
    each: true
    room: 0
    amount: {scallion: 2, tarragon: 1 tbsp, dill, chive: 2 tbsp, default: 1/4 cup}
    cut: {scallion: thinly sliced}
  cheese:
    pick: {by: cuisine, italian: [parmesan], french: [goat cheese], spanish: [manchego], greek, moroccan, middle_eastern: [feta], mexican: [queso fresco],
           indian: [paneer], plain, american, british, cajun, caribbean: [cheddar]}
    optional: {by: cuisine, greek, italian: {by: portion, any white_fish, any oily_fish, any shellfish: 0, default: 1}}
    accept: [any crumbly_cheese]
    amount: {any hard_cheese: 40 g, default: 85 g}
    cut: {any hard_cheese: shaved, paneer: crumbled, cheddar: coarsely grated}
  topping:
    pick: {by: cuisine, thai, vietnamese, indian: [peanut], chinese, japanese, korean: [sesame seed], mexican: [pumpkin seed], moroccan: [sliced almond]}
    accept: [_crunch, any dried_fruit, crouton]
    optional: 1
    room: 3
    each: true
    amount: {sesame seed: 1 tbsp, crouton: 1 cup, default: 1/4 cup}
    cut: {any seed, sliced almond, pine nut: toasted, any nut: toasted and chopped}
  dress_acid: {}
  dress_cream: {}
steps:
  - {do: roast, later: roasted, when: roasted, unattended: true, how: turning once, until: browned and tender, before: "Toss {roasted:ref} with {roasting_oil}.",
     next: "Add {add} and roast[ until {until}, {time:exact} more| for {time}].", then: Leave to cool a little.}
  - {do: boil, later: [starch, boiled], until: just tender, then: "Drain, cool under cold water and drain again well."}
  - {do: render, in: skillet, add: cured, to: plate, until: {any cured: crisp, default: browned}}
  - {do: sear, in: skillet, add: portion, fat: pan_oil, to: board, before: "Season {add:ref} with {salt}.",
     say: "{start}Cook {add} for {time:half} a side, until {until}.", then: {any shellfish: Leave to cool a little., default: "Rest for 5 minutes, then cut into bite-size pieces."}}
  - part: world-dressing
  - {do: toss, in: salad_bowl, add: [starch, boiled, roasted, portion, ready, raw, onion, briny], work: 5, minutes: 10,
     say: "Add {add}, toss well and leave for {time:exact}."}
  - {do: serve, in: salad_bowl, say: "[Fold in {leaves,soft,fresh}. ][Scatter {cured,cheese,topping} over the top and serve|Serve]."}
