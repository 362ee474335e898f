extends: grain-salad
aka: [chickpea salad, three bean salad, black bean salad]
courses: [salad, side]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian]
title: "[{cuisine}-Style ]{base}[ and {ready:1}] Salad[ with [Roasted {roots:1:plural}[ and {fruit,cheese,veg:1:plural}]|{cooked,veg,fruit,cheese:plural}]{roots,cooked,veg,fruit,cheese:if}]"
salt: 0.7
slots:
  base:
    pick:
      by: cuisine
      mexican, caribbean: [black bean]
      cajun, american: [black-eyed pea, kidney bean]
      italian, french, british: [cannellini bean]
      default: [chickpea]
    accept: [any canned_bean]
    reject: []
    room: 3
    amount: 2 can
  soy: null
  veg: {amount: {tomato, plum tomato: 340 g, any salad_leaf: 60 g, avocado: 1, carrot, celery, radish: 100 g, default: 170 g}}
  fish: null
  ready: {pick: [tuna], accept: [any cooked_meat, any deli, tuna, any cooked_shellfish], optional: {by: cuisine, italian, spanish: 0.3}}
  cooked: {pick: {by: cuisine, mexican, american, cajun: [corn], plain, french, british: [green bean]}, optional: {by: roots, none: 0.7}}
  sauce: {optional: {by: base, black bean, pinto bean: {by: cuisine, plain, american: 0, default: 1}, default: 1}}
  spice2: {optional: {by: base, black bean, pinto bean: 1, default: {by: cuisine, indian, mexican, middle_eastern: 1}}}
  acid: {pick: {by: cuisine, mexican, caribbean: [lime juice], italian, french: [red wine vinegar], spanish: [sherry vinegar], plain, american: {by: base, black bean, pinto bean: [lime juice], default: [lemon juice]},
                default: [lemon juice]}}
steps:
  - {do: roast, add: roots, with: roots_oil, always: false, how: turning once, until: browned and tender, then: Let cool., to: platter}
  - {do: boil, in: saucepan, later: cooked, until: just tender, then: "Drain and cool under cold water.", to: colander}
  - {do: do, in: skillet, when: [not acid, not creamy], work: 6,
     say: "[Char {veg:=bell pepper, carrot, any tomato, fennel, celery:ref} in {vessel}, dry, over high heat until blackened in spots and sweet, about 5 minutes.]"}
  - {do: whisk, in: bowl, add: [oil, acid, zest, drizzle, creamy, sauce, sweet, garlic, ginger, chile, paste, spice, spice2, herb, salt, pepper],
     then: "[{creamy:=any nut_butter:if}Thin with water until it pours.]"}
  - {do: toss, add: [base, roots, cooked, ready, veg, fruit, onion, brine], say: "Add {add:!any salad_leaf, spinach} and toss well. Let stand for 20 minutes to soak up the dressing.",
     work: 20}
  - {do: serve, say: "[Toss with {veg:=any salad_leaf, spinach}. ][Fold in {mint,fresh,cheese,crunch}. ]Taste for salt, and serve cool or at room temperature."}
