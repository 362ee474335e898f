family: cake
aka: [cake, fruit cake, lemon cake, snack cake, drizzle cake, lemon drizzle]
means: {lemon cake: [lemon zest, lemon juice], drizzle cake: [lemon zest, powdered sugar],
        lemon drizzle: [lemon zest, powdered sugar]}
courses: [dessert]
cuisines: [plain, french, greek, italian]
serves: 8
pan: [round, 9-inch]
baking: true
title: "[{zest:seed:1} |{essence:=rose water, orange blossom water} |{zest:1} |{spice:1} ][{fruit:1} {dairy} |{seeds} |{nuts:1} |{dairy} ]Cake"
sides: [side-cream]
slots:
  fruit:
    pick: {by: cuisine, plain: [blueberry, raspberry, plum, peach, apple], french, italian: [apple, pear, apricot], greek: [fig, apricot]}
    accept: [_baking_fruit, mango]
    reject: [_unbakeable_fruit]
    optional: {by: cuisine, plain: 0.55, default: 0.7}
    room: 2
    star: true
    amount: 250 g
    cut: {any orchard_fruit, peach, nectarine, plum: thinly sliced}
  seeds: {accept: [poppy seed], optional: 0, amount: 2 tbsp}
  zest:
    as: sweet_zest
    pick: {by: cuisine, greek: [orange zest], default: {by: fruit, cranberry, rhubarb, plum, fig: [orange zest], mango: [lime zest], default: [lemon zest]}}
    star: true
    amount: 1 tbsp
  juice: {accept: [lemon juice, lime juice, orange juice], optional: 0, amount: 2 tbsp}
  sugar: {as: dessert_sugar, amount: 1 cup}
  eggs: {as: eggs, exact: true, amount: 3}
  dairy: {pick: [yogurt], accept: [any yogurt, sour cream, creme fraiche, ricotta, buttermilk], amount: 3/4 cup}
  oil:
    as: melted_butter
    pick: {by: cuisine, greek, italian: [olive oil], plain, french: [butter, vegetable oil], default: [vegetable oil]}
    accept: [any butter, canola oil, sunflower oil, coconut oil]
  vanilla: plain_vanilla
  essence: essence
  flour: {as: fine_flour, accept: [self-rising flour], amount: {by: meal, none: 1 3/4 cup, default: 1 1/3 cup}}
  meal: {pick: {by: cuisine, greek: [semolina]}, accept: [almond flour, cornmeal, semolina], optional: 1, amount: 1/2 cup}
  powder: {pick: [baking powder], when: not flour = self-rising flour, amount: 2 tsp}
  soda: seed_soda
  salt: [salt, 1/2 tsp]
  spice: warm_spice
  nuts: {as: dessert_nut, prep: null, amount: {sesame seed: 1 tbsp, default: 1/3 cup}}
  syrup: {pick: {by: cuisine, greek: [honey]}, accept: [honey, maple syrup, apricot jam, marmalade], optional: 1, amount: 3 tbsp, prep: warmed}
  icing_sugar: {optional: {by: syrup, none: {by: fruit, none: 1, default: 0.2}, default: 0}}
  spray: seed_spray
steps:
  - {do: grease, fat: spray, lining: line the bottom with parchment paper}
  - {do: whisk, in: bowl, add: [eggs, dairy, oil, juice, vanilla, essence], until: smooth,
     say: "[Rub {zest} into {sugar} in {vessel} until damp and fragrant. Whisk in {add}|Whisk {sugar,add} in {vessel}] until {until}."}
  - {do: fold, add: [flour, meal, powder, soda, spice, salt, seeds], say: "Stir {add} together, then fold them into the wet mixture just until smooth."}
  - {do: bake, in: pan, from: bowl, minutes: {by: fruit, none: 35-40, default: 45-50}, before: "Scrape the batter into {vessel}[ and scatter {fruit,nuts} over it].",
     until: deep golden and a toothpick in the center comes out clean}
  - {do: cool, minutes: 45, say: "[Brush the hot cake with {syrup}. ]Leave in {vessel} for 15 minutes, then turn out and cool right side up on {vessel:rack}."}
  - part: icing
