family: cake
aka: [sponge cake from scratch]
courses: [dessert]
serves: 8
baking: true
pan: [round, 9-inch]
title: "Sugar-Crusted [{zest,vanilla,spice} ]Sponge Cake"
slots:
  whites: {pick: [egg white], exact: true, star: true, quiet: true, amount: 4}
  yolks: {pick: [egg yolk], exact: true, star: true, quiet: true, amount: 4}
  sugar: {pick: [sugar], room: 0, amount: 2/3 cup}
  flour: {as: fine_flour, exact: true, amount: 3/4 cup}
  lift: {accept: [baking powder, cornstarch], optional: 0, room: 2, each: true, quiet: true, amount: {cornstarch: 1 tbsp, default: 1/2 tsp}}
  acid: {accept: [cream of tartar, lemon juice], optional: 0, quiet: true, amount: {cream of tartar: 1/4 tsp, default: 1 tsp}}
  butter: {as: melted_butter, amount: 3 tbsp, quiet: true}
  vanilla: {pick: [vanilla extract], accept: [any extract], optional: 0.9, amount: 1 dose}
  zest: {as: sweet_zest, optional: 0.5}
  spice: {accept: [any sweet_spice], optional: 0, amount: 0.8 dose}
  crust: {pick: [sugar], room: 0, amount: 1 tbsp}
  salt: [salt, 1/4 tsp]
steps:
  - {do: grease, say: "Line the bottom of {vessel} with parchment paper, and leave the sides ungreased."}
  - {do: whip, in: bowl, minutes: 6,
     say: "Whip {whites,acid,salt} in a clean large bowl with an electric mixer to soft peaks. Beat in {sugar} a spoonful at a time until stiff and glossy, {time} in all. Beat in {yolks,vanilla,zest} on low speed, just until blended."}
  - {do: fold, work: 4, say: "Sift {flour,lift,spice} over the top in two batches, folding each in gently. Stir a big spoonful of the batter into {butter}, and fold that back in."}
  - {do: bake, in: pan, from: bowl, oven: 350, minutes: 25-28, before: "Scrape into {vessel} and sprinkle with {crust}.", until: golden and springy in the middle}
  - {do: cool, minutes: 45, say: "Cool in the pan on a rack, then run a knife around the edge and turn out."}
