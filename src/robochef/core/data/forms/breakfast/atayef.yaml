family: pancakes
aka: [qatayef, katayef]
courses: [dessert, breakfast]
cuisines: [middle_eastern]
serves: 6
makes: "{18} small pancakes"
baking: true
title: "Atayef with [{fruit,bits:plural}|{cheese} and {nuts:1:plural}|{cheese}]"
slots:
  fruit: {accept: [any berry, any stone_fruit, mango, banana, pineapple, apple, pear, orange], reject: [acai], optional: 0, room: 2, star: true, amount: 170 g, cut: {blueberry, pomegranate, crushed pineapple: "", default: finely chopped},
          prep: {apple, pear: "peeled, cored and finely diced"}}
  bits: {accept: [any chocolate, any dried_fruit, any coconut, halva], optional: 0, room: 2, star: true, amount: 60 g, cut: {any coconut, chocolate chip, currant: "", default: finely chopped}}
  flour: {as: flour, amount: 1 cup}
  grain: {pick: [semolina], otherwise: [cornmeal], accept: [cornmeal, _nutty_flour, cocoa powder], optional: 1, amount: 1/4 cup}
  yeast: {as: instant_yeast, star: false, amount: {fresh yeast: 5 g, default: 1/2 tsp}}
  powder: [baking powder, 1 1/2 tsp]
  salt: pinch_of_salt
  eggs: {as: eggs, star: true, optional: 0, amount: 1}
  water: {as: warm_water, accept: [any milk], amount: {by: eggs, none: 1 1/3 cup, default: 1 cup}, quiet: true}
  sugar: {pick: [sugar], accept: [honey, maple syrup], reject: [rock sugar], amount: 2/3 cup}
  syrup_water: {pick: [water], room: 0, amount: 1/3 cup}
  juice: {pick: [lemon juice], accept: [orange juice, lime juice], optional: 1, amount: 2 tsp, quiet: true}
  essence: {as: essence, pick: [orange blossom water, rose water], reject: [peppermint extract]}
  cheese: {pick: [ricotta], accept: [mascarpone, cream cheese, labneh, greek yogurt, clotted cream], amount: 280 g}
  cream: {pick: [cream], accept: [sour cream, creme fraiche], optional: 1, amount: 1/4 cup, quiet: true}
  spice: {as: warm_spice, optional: 0, amount: 0.5 dose}
  zest: {as: sweet_zest, optional: 0, amount: 1 tsp}
  nuts: {pick: [pistachio], accept: [any nut], reject: [trail mix, chestnut, candied nut], room: 2, star: true, optional: 1, amount: 1/2 cup, cut: finely chopped}
steps:
  - {do: blend, add: [flour, grain, yeast, powder, salt, eggs, water], work: 30, then: "Cover and leave until frothy, about 30 minutes."}
  - {do: reduce, in: small_saucepan, finish: false, minutes: 5, meanwhile: true, say: "Meanwhile, simmer {sugar,juice} with {syrup_water} in {vessel} for {time:exact}.[ Poach {fruit:=apple, pear} in it until just tender, 3 minutes, and lift out.][ Stir in {essence}.] Let it cool."}
  - {do: fry, in: nonstick, from: blender, finish: false, minutes: 2, work: 12,
     say: "Heat {vessel}, dry, over medium heat. Pour in 1 1/2 tablespoons of batter for each and cook on one side only, until full of holes and no longer wet, {time}. Cool under a towel, so that they stay soft."}
  - {do: mix, in: medium_bowl, say: "Beat {cheese,cream,spice,zest} in {vessel} until smooth.[ Fold in {fruit,bits}.]"}
  - {do: serve, from: [medium_bowl, small_saucepan], work: 10, say: "Pinch each pancake halfway shut, holes inward, to make a cone. Fill with the mixture[, dip the open end in {nuts}] and drizzle with the syrup."}
