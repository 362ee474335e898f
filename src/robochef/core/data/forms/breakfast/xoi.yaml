family: porridge
aka: [sticky rice breakfast, xoi dua]
courses: [breakfast]
cuisines: [vietnamese, thai]
title: {by: cuisine, thai: "Khao Niao with [{fruit,extra:plural} and ]Coconut", default: "Xôi Dừa (Coconut Sticky Rice)[ with {fruit,extra:plural}]"}
slots:
  rice: {pick: [sticky rice], exact: true, star: true, quiet: true, amount: 1 1/2 cup, prep: rinsed}
  extra: {accept: [corn, any dried_fruit, black bean, adzuki bean], reject: [banana chip], optional: 0, star: true, amount: {any dried_fruit: 1/2 cup, default: 1 cup}}
  fruit: {pick: [banana, mango], accept: [_soft_fruit, banana, any melon, orange, mandarin, pear, persimmon], reject: [acai, custard apple, guava, crushed pineapple], room: 3, star: true, optional: 0.6, amount: 300 g}
  milk: {pick: [coconut milk], accept: [any milk], amount: 2/3 cup, quiet: true}
  coconut: {pick: [coconut], accept: [any coconut], amount: 1/2 cup, quiet: true}
  sugar: {pick: [sugar], accept: [palm sugar, honey], amount: 3 tbsp, quiet: true}
  salt: [salt, 1/2 tsp]
  nuts: {pick: [peanut], accept: [any nut], reject: [trail mix, chestnut, candied nut], room: 2, star: true, optional: 1, amount: 1/3 cup, cut: crushed}
  seeds: {pick: [sesame seed], optional: 1, amount: 1 tbsp, prep: toasted}
steps:
  - {do: soak, add: rice, minutes: 60, water_is: hot}
  - {do: steam, from: medium_bowl, finish: false, minutes: 20, say: "Spread {rice,extra} in {vessel} lined with a damp cloth, cover and steam over boiling water for {time:exact}."}
  - {do: steam, finish: false, minutes: 10-15, say: "Stir {milk} with {sugar,salt}, and fork it through a little at a time[, with {coconut}]. Steam until glossy and tender, {time} more."}
  - {do: serve, say: "Serve warm[, topped with {fruit,nuts,seeds}]."}
