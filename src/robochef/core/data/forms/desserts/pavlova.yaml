family: cake
aka: [meringue, meringues]
courses: [dessert]
cuisines: [plain, british, french]
serves: 8
baking: true
title: "[{fruit} ]Pavlova"
slots:
  whites: {pick: [egg white], exact: true, star: true, amount: 4, prep: at room temperature}
  acid: {pick: [cream of tartar], otherwise: [white vinegar], accept: [lemon juice, white wine vinegar], amount: {cream of tartar: 1/2 tsp, default: 1 tsp}, quiet: true}
  salt: pinch_of_salt
  sugar: {pick: [sugar], reject: [brown sugar, rock sugar, jaggery, palm sugar], amount: 1 cup}
  starch: {pick: [cornstarch], optional: 1, amount: 2 tsp}
  vanilla: plain_vanilla
  essence: essence
  folded: {accept: [almond, hazelnut, pistachio, pecan, walnut, cocoa powder, any chocolate, desiccated coconut], optional: 0, amount: {cocoa powder: 2 tbsp, default: 1/3 cup}, cut: {any nut, any chocolate: finely chopped}}
  cream: {pick: [cream], otherwise: [coconut cream], exact: true, reject: [light cream, half-and-half], amount: 1 cup, prep: well chilled, quiet: true}
  cream_sugar: {pick: [powdered sugar], optional: 1, amount: 1 tbsp}
  spirit: {as: seed_spirit, amount: 1 tbsp}
  zest: {as: sweet_zest, amount: 1 tsp}
  curd: {accept: [lemon curd, mascarpone, greek yogurt, creme fraiche], optional: 0, amount: 1/2 cup}
  fruit: {pick: [strawberry, raspberry, kiwi, mango, blueberry], accept: [_soft_fruit, banana], reject: [acai, guava], count: 2, room: 3, star: true, amount: 400 g}
  herb: {accept: [mint], optional: 0, amount: 1 tbsp}
  gelatin: {accept: [gelatin], optional: 0, amount: 1 tsp, quiet: true}
  gelatin_water: {pick: [water], room: 0, when: gelatin, amount: 2 tbsp}
steps:
  - {do: cream, add: [whites, acid, salt], minutes: 2, work: 8, say: "Beat {add} in a spotless large bowl with an electric mixer to soft peaks. Beat in {sugar}, a spoonful at a time, until stiff, glossy and no longer gritty, about 8 minutes."}
  - {do: fold, add: [starch, vanilla, essence, folded], join: true}
  - {do: bake, in: sheet, from: bowl, oven: 250, minutes: 75, before: "Line {vessel} with parchment paper. Heap the mixture on it in a round 2 inches high, and hollow the middle a little.", until: dry and crisp outside}
  - {do: rest, minutes: 120, join: true, say: "Turn off the oven and leave it inside until cold, {time}."}
  - {do: melt, add: gelatin, work: 10, say: "Soften {add} in {gelatin_water} in {vessel} for 5 minutes, melt over low heat and cool to lukewarm."}
  - {do: whip, add: [cream, cream_sugar, spirit, zest], then: "[Whisk in {gelatin} in a thin stream, so that it holds its shape. ][Fold in {curd}.]"}
  - {do: serve, say: "Just before serving, spoon it into the hollow and pile {fruit,herb} on top."}
