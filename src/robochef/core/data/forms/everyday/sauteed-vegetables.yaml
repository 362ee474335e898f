family: vegetables
aka: [sauteed greens, greens, sauteed spinach, green beans, sauteed mushrooms]
courses: [side]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, japanese, korean,
           thai, vietnamese]
title: "[{cuisine}-Style |Sautéed ]{veg,mushrooms:plural}[ with {bacon,crunch,ginger,garlic:plural}|{nutty:if} in Brown Butter]"
slots:
  mushrooms: {pick: {by: cuisine, chinese, japanese, korean, thai, vietnamese: [shiitake], default: [mushroom]}, accept: [any mushroom], optional: 0, room: 3, star: true, amount: 450 g}
  veg:
    pick:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese: [bok choy, green bean, spinach]
      indian, caribbean: [cabbage, green bean, okra]
      mexican: [zucchini, corn]
      british: [savoy cabbage, pea, leek]
      default: [green bean, spinach, zucchini, kale, asparagus, broccolini]
    accept: [_quick_vegetable, _greens, carrot, parsnip, leek, cherry tomato, radish]
    reject: [_odd_vegetable, arugula, watercress, any mushroom]
    optional: {by: mushrooms, none: 1}
    size: {collard greens: 2}
    room: 3
    star: true
    amount: {by: mushrooms, none: {any hardy_leaf, any cooking_leaf, any small_veg: 450 g, default: 570 g}, default: 280 g}
    cut: {carrot, parsnip: thinly sliced, leek: cut into 1/2-inch rounds, brussels sprout: quartered}
  bacon: {as: seed_bacon, amount: 85 g, pick: {by: cuisine, american, cajun: [bacon], italian: [pancetta], spanish: [chorizo]}, optional: 0.3, exact: true}
  oil:
    as: cuisine_oil
    pick:
      by: cuisine
      french, british: [butter]
      plain, american: [butter, olive oil]
      chinese, japanese, korean, thai, vietnamese, indian, mexican, cajun, caribbean: [vegetable oil]
      default: [olive oil]
    accept: [_cooking_fat]
    room: 2
    amount: {by: bacon, none: 2 tbsp, default: 1 tbsp}
  onion:
    as: onion
    pick: {by: cuisine, french, plain: [shallot], default: [onion]}
    optional: {by: cuisine, french, indian, mexican, cajun, caribbean: 1, plain: 0.3}
    amount: 75 g
    reject: [leek]
  extra:
    accept: [apple, raisin, currant, dried cranberry, any canned_bean, water chestnut, chestnut, ham, cooked bacon, any canned_tomato]
    optional: 0
    amount: {any dried_fruit: 1/4 cup, any canned_bean: 1 can, any canned_tomato: 1 cup, cooked bacon: 40 g, default: 140 g}
  garlic: garlic
  ginger: cuisine_ginger
  sauce: {as: cuisine_sauce, amount: 0.5 dose, each: true}
  paste: {as: cuisine_paste, pick: {by: cuisine, chinese, thai: [oyster sauce], japanese: [miso]}, amount: 0.5 dose}
  spice: {as: cuisine_spice, amount: 0.6 dose, each: true}
  spice2: {as: cuisine_spice2, pick: {by: cuisine, indian: [cumin seed, turmeric], mexican, moroccan: [cumin], middle_eastern: [sumac]}, amount: 0.5 dose}
  chile: second_chile
  herb: {as: cuisine_herb, amount: 0.6 dose, optional: {by: cuisine, french, greek, caribbean, cajun: 1}}
  sweet: {as: cuisine_sweet, amount: {mirin, any syrup: 1 tbsp, default: 1 tsp}}
  water:
    pick: [water]
    accept: [any stock, white wine, sherry, shaoxing wine, orange juice]
    optional: {by: veg, any firm_veg, any hardy_leaf, any root, pea, mixed vegetable, lima bean, fava bean, edamame: 1}
    amount: {by: veg, collard greens: 1 cup, pea: 2 tbsp, default: 1/4 cup}
  cream: {accept: [cream, creme fraiche, sour cream, cream cheese, coconut milk], optional: 0, amount: 1/3 cup}
  acid: {as: cuisine_acid, optional: {by: cuisine, chinese, japanese, korean: 0, default: {by: cream, none: 1}}, amount: 2-3 tsp}
  zest: seed_zest
  nutty: {pick: [butter], exact: true, room: 0, optional: 1, when: [not acid, not sauce, not cream, not bacon, not paste], amount: 2 tbsp}
  fresh: {as: cuisine_fresh, optional: {by: veg, any hardy_leaf, any cooking_leaf, pea: 0, default: 1}}
  mint: {pick: [mint], when: "veg = pea, fava bean", room: 0, optional: {by: cuisine, plain, british, french, italian: 1}, amount: 2 tbsp}
  brine: cuisine_brine
  cheese: cuisine_cheese
  crunch:
    as: cuisine_crunch
    pick:
      by: cuisine
      korean, japanese: [sesame seed]
      french, spanish, moroccan: [sliced almond]
      italian, middle_eastern: [pine nut]
      plain, american: [sliced almond]
  drizzle: cuisine_drizzle
  pepper: {as: pepper, amount: 1/4 tsp}
steps:
  - {do: render, in: {by: water, none: skillet, default: deep_skillet}, add: bacon, to: plate}
  - {do: fry, in: {by: water, none: skillet, default: deep_skillet}, fat: oil, add: onion, always: true, until: softened, join: true,
     level: {by: onion, none: {by: veg, any cooking_leaf: medium, default: medium-high}, default: medium},
     say: "{start}[Add {add} and cook until {until}, {time}.]"}
  - {do: fry, add: mushrooms, start: "[{onion:if}Turn the heat to medium-high. ]", minutes: 8-10, until: well browned, join: true}
  - {do: bloom, add: [garlic, ginger, chile, paste, spice, spice2, herb], when: veg = any cooking_leaf, minutes: 0.5, join: true}
  - {do: fry, add: extra, later: veg, level: medium-high, pace: {by: water, none: 1, default: 0.7}, until: {by: veg, frozen spinach: hot, any cooking_leaf: just wilted, any mushroom: browned, any hardy_leaf: tender, pea, snow pea, sugar snap pea, edamame: bright and just tender, any tomato: just starting to burst, default: "[{water:if}just tender|tender and lightly browned]"},
     join: true,
     say: "[{mushrooms:if}|{onion:if}Turn the heat to medium-high. |{veg:=any cooking_leaf:if}Turn the heat to medium-high. ]Add {add}[ with {salt,pepper}][, then {water}. Cover and cook, stirring once or twice,| and cook, tossing often,][ until {until}, {time}| for {time}]."}
  - {do: fry, when: [water, "not veg = pea, mixed vegetable"], finish: false, minutes: 2, join: true, always: true,
     say: "Uncover and toss until the pan is dry[{veg:=any firm_veg, any root:if} and the edges begin to brown], {time}."}
  - {do: stir, add: [salt, pepper], when: [not veg, not extra], lead: Season with, join: true}
  - {do: bloom, add: [garlic, ginger, chile, paste, spice, spice2, herb], when: not veg = any cooking_leaf}
  - {do: bloom, add: nutty, minutes: 2, say: "Clear a space, add {add} and let it foam and turn brown, {time}, then toss to coat."}
  - {do: reduce, add: [sauce, sweet, cream, brine], always: false, finish: false, minutes: 1-2,
     say: "Add {add} and toss over the heat for {time:exact}."}
  - {do: serve, before: "[Off the heat, toss with {acid,zest,drizzle}.]", add: [bacon, cheese, crunch, mint, fresh]}
