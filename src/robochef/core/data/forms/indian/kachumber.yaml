family: salad
aka: [chaat, chana chaat, indian salad, kosambari]
courses: [salad, side, appetizer]
cuisines: [indian]
title: "[{protein,ready,roast,base} Chaat[{protein,ready:if} Salad]|{leaves,veg} Kachumber]"
salt: 0.5
slots:
  base: {pick: [chickpea, potato], accept: [any canned_bean, sweet potato, corn, pea, paneer, lentil, mung bean, quinoa], reject: [tofu, red lentil, urad dal, moong dal, toor dal, split pea], optional: {by: course, appetizer: 1, default: 0.35},
      room: 2, star: true, amount: {any canned_bean: 1 can, paneer, pea: 225 g, any lentil, quinoa: 3/4 cup, default: 400 g}, size: {chana dal: 0.6}}
  veg:
    pick: [cucumber, tomato]
    accept: [any tomato, radish, carrot, bell pepper, cabbage, mango, green mango, apple, avocado, pomegranate, cooked beet, jicama, daikon, celery, fennel,
        kohlrabi, zucchini, orange, pear, pineapple, grape, peach, nectarine, plum, papaya, strawberry, any melon, bean sprout]
    count: 2
    room: 4
    star: true
    amount: {pomegranate, radish: 250 g, default: {by: base, none: 550 g, default: 350 g}}
    cut: {carrot, daikon: grated, cabbage: finely shredded, pomegranate: "", bean sprout: "", cherry tomato, grape: quartered, default: diced}
  leaves: {accept: [any salad_leaf, spinach, kale], reject: [frozen spinach, squash blossom], optional: 0, room: 2, star: true, amount: {arugula, watercress, salad greens, spinach: 115 g, default: 200 g}, cut: {kale: finely shredded}}
  roast: {accept: [cauliflower, broccoli, any winter_squash, beet, parsnip, brussels sprout, eggplant, any mushroom, asparagus, green bean, okra], reject: [_odd_vegetable, enoki],
      optional: 0, room: 2, star: true, amount: {by: base, none: 450 g, default: 280 g}}
  protein: {as: wok_protein, accept: [_quick_meat, _quick_seafood, tofu, any mince], optional: 0, amount: 400 g}
  ready: {accept: [any cooked_meat, cooked shrimp, crab, tuna, ham, corned beef], optional: 0, star: true, amount: {tuna: 2 can, default: 250 g}}
  roast_oil: {as: neutral_oil, when: roast, room: 0}
  roast_spice: {as: garam_masala, when: roast, room: 0}
  oil: {as: neutral_oil, when: protein, room: 0, amount: 1 tbsp}
  rub: {pick: [tandoori masala, garam masala], when: protein, optional: 1, room: 0, amount: 2 tsp}
  onion: {pick: [red onion], accept: [onion, shallot, scallion], optional: 1, amount: 70 g, cut: finely chopped, quiet: true}
  chile: {as: green_chile, amount: 0.5 dose}
  spice: {pick: [chaat masala, cumin], accept: [black salt, amchur, cayenne, red chile powder, garam masala, ginger], optional: 1, count: 2, room: 3,
      each: true, amount: {chaat masala: 1 tsp, ginger: 2 tsp, default: 0.6 dose}}
  sweet: {as: cooks_sugar, optional: 0, amount: 1 tsp, quiet: true}
  sour: {pick: [lemon juice, lime juice], amount: 2 tbsp}
  herb: {as: cilantro, accept: [mint, parsley, dill, basil], amount: 1/3 cup}
  drizzle: {pick: [tamarind chutney, yogurt], accept: [green chutney], reject: [flavored yogurt], optional: {by: base, none: {by: roast, none: {by: protein, none: 0, default: 1}, default: 1}, default: 1}, count: 2,
      each: true, amount: {yogurt: 1/2 cup, default: 3 tbsp}}
  crunch: {pick: [sev, peanut], accept: [papdi, roasted gram, cashew, almond, walnut, pistachio, pine nut, pecan, pumpkin seed, sunflower seed, feta, crispy fried onion, fresh coconut], optional: 1, amount: 1/3 cup}
steps:
  - {do: roast, add: roast, with: [roast_oil, roast_spice], when: roast, until: browned and tender, then: Cool until just warm.}
  - {do: boil, in: saucepan, add: base, when: "base = any potato, any small_veg, any lentil, quinoa", to: colander, work: 10, until: tender,
     say: "Boil {add:=any potato, any small_veg, any lentil, quinoa} in {vessel} of salted water until {until}, {time}. Drain and let cool."}
  - {do: wok_sear, in: skillet, level: medium-high, fat: oil, add: protein, verb: sear, before: "[Toss {protein:ref} with {rub,salt}.]"}
  - {do: soak, in: small_bowl, add: onion, minutes: 5, say: "Soak {add} in cold water for {time:exact} to soften the bite, then drain."}
  - {do: toss, add: [base, roast, leaves, veg, protein, ready, onion, chile, herb], say: "Combine {add} in {vessel}. Just before serving, toss with {sour,sweet,spice,salt}."}
  - {do: serve, before: "[Spoon {drizzle} over it.]", add: crunch, how: at once}
