family: cheesecake
aka: [burnt cheesecake, burnt basque cheesecake, tarta de queso]
courses: [dessert]
cuisines: [spanish]
serves: 12
pan: [springform, 9-inch]
baking: true
title: "Burnt Basque Cheesecake[ with {fruit:plural}]"
slots:
  cheese: {pick: [cream cheese], exact: true, star: true, quiet: true, amount: 900 g, prep: at room temperature}
  sugar: {pick: [sugar], reject: [rock sugar], amount: 1 1/3 cup}
  salt: [salt, 1/2 tsp]
  eggs: {as: eggs, exact: true, amount: 6, prep: at room temperature}
  cream: {pick: [cream], exact: true, amount: 1 3/4 cup, quiet: true}
  flour: {pick: [flour], accept: [cornstarch], amount: {cornstarch: 3 tbsp, default: 1/4 cup}}
  vanilla: {as: plain_vanilla, optional: 0}
  zest: {as: sweet_zest, pick: [orange zest, lemon zest], optional: 1}
  sherry: {pick: [sherry], accept: [brandy, orange liqueur], optional: 1, amount: 2 tbsp, quiet: true}
  fruit: {accept: [any berry, fig, cherry, peach], reject: [acai, cranberry], optional: 0, room: 2, amount: 2 cup}
steps:
  - {do: grease, lining: "line it with two overlapping sheets of parchment paper, standing 2 inches above the rim"}
  - {do: cream, add: [cheese, sugar, salt], minutes: 2, until: perfectly smooth}
  - {do: beat, add: eggs, how: one at a time, join: true, then: "On low speed, mix in {cream,sherry,vanilla,zest}, then sift in {flour} and mix until silky."}
  - {do: bake, in: pan, from: bowl, oven: 425, minutes: 45-55, before: "Pour into {vessel} and set it on a baking sheet.",
     until: very dark brown on top and still wobbly in the center}
  - {do: cool, minutes: 120, where: in the pan, then: It will sink as it cools.}
  - {do: serve, join: true, say: "Unmold, peel back the paper and serve in wedges[ with {fruit}]. Refrigerate what is left."}
