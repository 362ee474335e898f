family: quick_bread
aka: [banana bread, pumpkin bread, zucchini bread, quick bread, loaf, loaf cake]
courses: [bread, dessert, breakfast]
cuisines: [plain, american, british]
serves: 10
pan: [loaf, 9-by-5-inch]
baking: true
title: "[{cocoa:=cocoa powder:if}Chocolate |{swirl} |{spice:=cardamom, five-spice powder:1} |{butter:=olive oil} |{spice:seed:1} |{base:!banana:if}{spice:if}Spiced ][{base:1} {extra:=any nut, coconut, date, raisin, chocolate chip:1} Bread|{base} Bread[ with {extra:1:plural}]]"
slots:
  base:
    pick: [banana, pumpkin puree, zucchini, carrot]
    accept: [applesauce, sweet potato puree, apple, pear]
    star: true
    amount: {banana: 3, any puree: 1 1/4 cup, zucchini: 300 g, apple, pear: 2, default: 250 g}
    prep: {banana: well mashed, zucchini: coarsely grated and lightly squeezed, carrot, apple, pear: peeled and coarsely grated}
  extra:
    pick: [walnut, pecan, chocolate chip, raisin]
    accept: [_mix_in, blueberry, cranberry, apple]
    reject: [banana chip]
    optional: 0.85
    room: 2
    star: true
    amount: {candied ginger, black sesame seed: 1/4 cup, apple: 1, default: 3/4 cup}
    prep: {apple: "peeled, cored and finely diced"}
  flour: {as: flour, amount: {by: cocoa, none: 1 3/4 cup, default: 1 1/2 cup}}
  cocoa: {accept: [cocoa powder, any oats, wheat germ, wheat bran, oat bran, chickpea flour, _nutty_flour], optional: 0, amount: 1/3 cup, quiet: true}
  soda: [baking soda, 3/4 tsp]
  powder: [baking powder, 1/2 tsp]
  salt: [salt, 1/2 tsp]
  spice:
    as: warm_spice
    pick: [cinnamon]
    amount: {ginger: 1 tbsp, five-spice powder: 1 tsp, cardamom: 1 tsp, default: 1.2-1.8 dose}
  second_spice: {pick: {by: base, any puree, carrot: [ground ginger, nutmeg, ground clove], zucchini: [nutmeg]}, accept: [ground clove], optional: 1, amount: 1 dose, quiet: true}
  syrup: {accept: [_table_syrup, molasses], optional: 0, amount: 3 tbsp}
  sugar: {as: dessert_sugar, prep: {palm sugar, jaggery: finely grated}, pick: [brown sugar], otherwise: [sugar], amount: {by: syrup, none: {by: base, banana: 3/4 cup, default: 1 cup}, default: 2/3 cup}}
  butter:
    as: melted_butter
    pick: {by: base, banana: [butter], default: [vegetable oil]}
    accept: [any butter, coconut oil, shortening, canola oil, olive oil]
  eggs: {as: eggs, accept: [egg white], amount: {egg white: 3, default: 2}}
  dairy: {pick: [yogurt, sour cream], otherwise: [water], accept: [any yogurt, any buttermilk, any milk, orange juice], amount: 1/4 cup, quiet: true}
  vanilla: plain_vanilla
  zest: sweet_zest
  spirit: seed_spirit
  swirl: {accept: [peanut butter, almond butter], optional: 0, amount: {miso: 1 tbsp, default: 3 tbsp}}
  top: {accept: [sesame seed, pumpkin seed, sunflower seed, poppy seed], optional: 0, amount: 2 tbsp}
  icing_sugar: {optional: 0}
  spray: seed_spray
steps:
  - {do: grease, fat: spray, lining: line it with a sling of parchment paper}
  - {do: whisk, in: medium_bowl, add: [flour, cocoa, soda, powder, spice, second_spice, salt], join: true}
  - {do: whisk, in: bowl, add: [sugar, syrup, swirl, butter, eggs, dairy, vanilla, zest, spirit], until: smooth, then: "Stir in {base}."}
  - {do: fold, in: bowl, from: medium_bowl, say: "Fold in the dry mixture[ and {extra}] just until no dry streaks remain, and scrape the batter into {vessel:pan}.[ Scatter with {top}.]"}
  - {do: bake, in: pan, from: bowl, minutes: 55-65, until: a skewer pushed into the center comes out clean, then: "Cover loosely with foil if the top darkens early."}
  - {do: cool, minutes: 60, say: "Leave in {vessel} for 10 minutes, then lift onto {vessel:rack} and cool for {time} before slicing."}
  - part: icing
