family: yeast_bread
aka: [cinnamon rolls, cinnamon buns, sticky buns, chelsea buns, sweet rolls, buns]
means: {cinnamon rolls: [american], cinnamon buns: [american], chelsea buns: [british]}
courses: [breakfast, bread, dessert]
cuisines: [plain, american, british, french, caribbean]
serves: 12
makes: "{12} buns"
pan: [dish, 9-by-13-inch]
baking: true
title:
  by: cuisine
  british: Chelsea Buns
  french: "[{extra:1} ]Pains Roulés"
  default: "[{vanilla:=maple syrup}-Glazed ][{zest:1} and {extra:1} |{extra:1} and {spice:1} |[{zest:1} ][{spice:1} ]]Swirl Buns"
slots:
  flour: {as: dough_flour, amount: 3 1/2 cup}
  yeast: instant_yeast
  sugar: {pick: [sugar], accept: [honey], reject: [brown sugar, rock sugar], amount: 1/4 cup}
  salt: [salt, 1 tsp]
  milk: {as: milk, accept: [any milk, buttermilk], prep: lukewarm, quiet: true}
  eggs: {as: eggs, amount: 1}
  butter: {as: soft_butter, amount: 1/4 cup}
  filling_butter: {same: butter, amount: 5 tbsp, prep: {shortening: "", default: softened}}
  filling_sugar: {pick: [brown sugar], otherwise: [sugar], amount: 2/3 cup}
  spice: {as: warm_spice, pick: [cinnamon], accept: [any sweet_spice, cocoa powder], star: true, amount: {cinnamon, pumpkin pie spice: 4 tsp, cardamom, ground ginger, anise seed: 2 tsp, cocoa powder: 3 tbsp, default: 1/2 tsp}, prep: {anise seed: crushed}}
  zest: {as: sweet_zest, pick: [orange zest], optional: {by: cuisine, british: 1, default: 0.25}}
  extra:
    pick: {by: cuisine, british: [currant], french: [golden raisin], caribbean: [coconut], default: [pecan, raisin]}
    accept: [_mix_in, apple]
    reject: [banana chip]
    optional: {by: cuisine, plain, american: 0.5, default: 1}
    room: 2
    amount: {apple: 280 g, default: 3/4 cup}
    cut: {apple: finely diced}
  icing_sugar: {pick: [powdered sugar], optional: 1, amount: 1 cup}
  cheese: {pick: [cream cheese], when: icing_sugar, optional: {by: cuisine, american: 1, plain: 0.4, default: 0}, amount: 85 g, prep: softened}
  vanilla: {as: plain_vanilla, accept: [any extract, maple syrup], pick: {by: cuisine, caribbean: [dark rum], default: [vanilla extract]}, when: icing_sugar, amount: {any syrup: 3 tbsp, any spirit: 4 tsp, default: 0.5 dose}}
  icing_milk: {same: milk, when: [icing_sugar, not vanilla = any syrup], amount: {by: vanilla, any spirit: 1 tsp, default: {by: cheese, none: 1 1/2 tbsp, default: 1 tbsp}}, prep: lukewarm}
  top: {accept: [sprinkle, caramel sauce, candied cherry], optional: 0, amount: {sprinkle: 2 tbsp, default: 1/3 cup}}
steps:
  - {do: mix, add: [flour, sugar, yeast, salt], then: "Add {milk,eggs,butter} and stir to a soft dough."}
  - {do: knead, join: true}
  - {do: rise}
  - {do: do, work: 10, say: "Roll it into a rectangle 12 inches wide and 1/4 inch thick. Spread with {filling_butter} and scatter with {filling_sugar,spice,zest,extra}. Roll up into a long log and cut into {12} slices."}
  - {do: rise, in: pan, from: bowl, minutes: 35-45, until: puffy, before: "Grease {vessel} and lay them in it, cut side up."}
  - {do: bake, join: true, minutes: 25-30, until: golden and cooked in the center (190°F)}
  - {do: whisk, add: [cheese, icing_sugar, icing_milk, vanilla], work: 10, say: "Cool for 10 minutes. Beat {add} until smooth and spread over the warm buns.[ Finish with {top}.]"}
