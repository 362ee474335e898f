family: cake
aka: [cake, bundt cake, cake mix cake, rum cake]
courses: [dessert]
cuisines: [plain, american]
serves: 15
pan: [square, 9-by-13-inch]
baking: true
title: "Easy [{spirit:1} |{puree} |{zest:1} |{spice:1} ][{mix:=chocolate cake mix:if}Chocolate |{extra:1} |{dairy:=sour cream} ]Sheet Cake"
slots:
  mix: {pick: [cake mix], exact: true, star: true, quiet: true, amount: 430 g}
  pudding: {pick: {by: mix, chocolate cake mix: [chocolate pudding mix], default: [pudding mix]}, accept: [flavored gelatin], optional: 0.6, amount: 96 g, quiet: true}
  cocoa: {accept: [cocoa powder, brown sugar], optional: 0, amount: 1/4 cup}
  yolk: seed_yolk
  eggs: {as: eggs, exact: true, amount: {by: pudding, none: 3, default: 4}}
  puree: {accept: [banana, pumpkin puree, applesauce], optional: 0, amount: 1 cup, prep: {banana: well mashed}}
  dairy: {pick: [sour cream], otherwise: [applesauce], accept: [yogurt, cream cheese], when: not puree, prep: {cream cheese: softened}, amount: 1 cup}
  oil: {as: melted_butter, pick: [vegetable oil], accept: [any butter, canola oil]}
  spirit: {as: seed_spirit, accept: [_dessert_spirit, irish cream], amount: 1/4 cup}
  liquid:
    pick: [milk]
    otherwise: [water]
    accept: [any milk, buttermilk, coffee, orange juice, pineapple juice, apricot nectar, lemon-lime soda, cola, coconut milk, eggnog]
    amount: {by: spirit, none: 1/2 cup, default: 1/4 cup}
  vanilla: plain_vanilla
  essence: essence
  zest: sweet_zest
  spice: warm_spice
  extra: {pick: [chocolate chip, pecan], accept: [_mix_in, poppy seed, blueberry, apple, chocolate sandwich cookie], reject: [banana chip], optional: 0.7, room: 2, cut: {apple, chocolate sandwich cookie: chopped}, amount: {poppy seed: 2 tbsp, default: 1 cup}}
  top: {pick: [whipped topping], accept: [frosting, chocolate frosting, whipped cream, caramel sauce, cherry pie filling, fruit pie filling], optional: 0, amount: {caramel sauce: 3/4 cup, default: 2 cup}}
  fruit: {accept: [strawberry, raspberry, mandarin, canned pineapple], when: top, optional: 0, amount: 2 cup}
  icing_sugar: {when: not top, optional: 0.7}
  spray: seed_spray
steps:
  - {do: grease, fat: spray}
  - {do: cream, add: [mix, pudding, cocoa, eggs, yolk, puree, dairy, oil, liquid, spirit, vanilla, essence, zest, spice], minutes: 2, until: thick and smooth, then: "[Fold in {extra}.]"}
  - {do: bake, in: pan, from: bowl, minutes: 32-40, before: "Spread the batter in {vessel}.", until: the top springs back and a toothpick comes out clean}
  - {do: cool, minutes: 60, say: "Cool completely, {time}.[ Spread with {top}.][ Top with {fruit}.]"}
  - part: icing
