family: granola
means: {granola: []}
courses: [breakfast]
cuisines: [plain, american, british, middle_eastern, caribbean]
serves: 10
title: "[{syrup:=maple syrup, honey} ][{nuts:1} |{spice:1} ]Granola[ with {dried:plural}]"
slots:
  oats: {pick: [oat], accept: [any oats], star: true, quiet: true, amount: 3 cup}
  nuts: {pick: {by: cuisine, middle_eastern: [pistachio], caribbean: [cashew], default: [almond, pecan, walnut, hazelnut]}, accept: [any nut], reject: [chestnut, trail mix], optional: 1, room: 3, star: true, amount: 1 cup}
  seeds: {pick: {by: cuisine, middle_eastern: [sesame seed], default: [pumpkin seed, sunflower seed]}, accept: [flaxseed, chia seed, hemp seed, wheat germ, oat bran, wheat bran], optional: 0.8, room: 3, amount: 1/3 cup}
  coconut: {pick: [coconut flake], accept: [any coconut], optional: {by: cuisine, caribbean: 1, default: 0.3}, amount: 2/3 cup}
  syrup: {pick: [maple syrup, honey], accept: [_table_syrup], amount: {by: sugar, none: 1/2 cup, default: 1/3 cup}}
  sugar: {accept: [brown sugar, coconut sugar, molasses], optional: 0, amount: 3 tbsp}
  oil: {as: melted_butter, pick: [coconut oil, olive oil], accept: [any butter, vegetable oil, canola oil], amount: 1/3 cup}
  spread: {pick: {by: cuisine, middle_eastern: [tahini]}, accept: [any nut_butter, cocoa powder, applesauce, pumpkin puree], optional: 1, amount: 1/4 cup}
  spice: {as: warm_spice, pick: {by: cuisine, middle_eastern: [cardamom], caribbean: [allspice, ground ginger], default: [cinnamon]}}
  vanilla: plain_vanilla
  zest: {as: sweet_zest, optional: 0}
  salt: [salt, 3/4 tsp]
  dried:
    pick: {by: cuisine, middle_eastern: [date, dried apricot], caribbean: [dried mango, dried pineapple], default: [dried cranberry, raisin, dried cherry, dried apricot]}
    accept: [any dried_fruit, any chocolate]
    optional: 0.9
    room: 3
    amount: {candied ginger: 1/3 cup, default: 3/4 cup}
steps:
  - {do: whisk, in: bowl, add: [syrup, sugar, oil, spread, spice, vanilla, zest, salt], then: "Stir in {oats,nuts,seeds,coconut} until all is coated."}
  - {do: bake, in: sheet, from: bowl, oven: 300, minutes: 35-45, before: "Line {vessel} with parchment paper and press the mixture onto it in an even layer.",
     say: "Bake, stirring and pressing flat again halfway, until golden brown, {time}."}
  - {do: cool, minutes: 45, say: "Cool undisturbed for {time:exact}; it crisps as it cools. Break into clusters[ and mix in {dried}]. It keeps for 2 weeks in an airtight container."}
