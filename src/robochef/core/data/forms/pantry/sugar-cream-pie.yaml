family: pie
aka: [hoosier pie]
courses: [dessert]
serves: 8
baking: true
title: "[{syrup}|{sugar:=brown sugar, dark brown sugar:if}Brown Sugar|Sugar] Cream Pie"
vessels: {dish: [a 9-inch pie dish, the dish]}
slots:
  cream: {pick: [cream], accept: [half-and-half, light cream], exact: true, star: true, quiet: true, amount: 2 1/4 cup}
  crust: {accept: [pie crust], optional: 0, star: true, quiet: true, amount: 1}
  dough_flour: {pick: [flour], room: 0, exact: true, when: not crust, amount: 1 1/4 cup}
  dough_butter: {as: cold_butter, when: not crust, amount: 1/2 cup, quiet: true}
  water: {pick: [water], room: 0, when: not crust, amount: 3 tbsp, prep: ice-cold}
  syrup: {accept: [maple syrup, honey], optional: 0, amount: 1/4 cup}
  sugar: {pick: [sugar], accept: [brown sugar, dark brown sugar, turbinado sugar], quiet: true, amount: {by: syrup, none: 3/4 cup, default: 1/2 cup}}
  starch: {pick: [flour], accept: [cornstarch], quiet: true, amount: {cornstarch: 3 tbsp, default: 1/4 cup}}
  vanilla: plain_vanilla
  spirit: seed_spirit
  zest: {as: sweet_zest, optional: 0}
  spice: {pick: [nutmeg], accept: [cinnamon, cardamom], optional: 0.9, room: 2, amount: 1/2 tsp}
  salt: [salt, 1/4 tsp]
steps:
  - {do: rub_in, when: not crust, with: [dough_flour], add: dough_butter, then: "Stir in {water} and press into a disk."}
  - {do: chill, when: not crust, minutes: 45, join: true, say: "Wrap and refrigerate for {time:exact}."}
  - {do: bake, in: dish, from: bowl, oven: 375, minutes: 20-25, work: 8,
     before: "[Fit {crust}|Roll out the dough and fit it] into {vessel}. Crimp the edge, line with parchment paper and fill with pie weights.", until: dry and pale gold, then: Lift out the paper and weights.}
  - {do: reduce, in: saucepan, finish: false, minutes: 6-8,
     say: "Whisk {sugar,starch,salt} in {vessel}, then gradually whisk in {cream,syrup}. Stir over medium heat until thick and just bubbling, {time}.[ Stir in {vanilla,spirit,zest}.]"}
  - {do: bake, in: dish, from: saucepan, oven: 375, minutes: 20-25, before: "Pour into the crust[ and dust with {spice}].", until: "bubbling at the edge, freckled with brown and still a little wobbly"}
  - {do: chill, minutes: 180, say: "Cool for 1 hour, then refrigerate until set, about 2 hours."}
