extends: fool
aka: [mess]
cuisines: [british, plain]
title: "{fruit} Eton Mess"
slots:
  fruit: {pick: [strawberry, raspberry], accept: [blackberry, blueberry, peach, nectarine, cherry, mango, banana], reject: [canned peach], amount: 450 g}
  sugar: {amount: 2 tbsp}
  spice: null
  crunch: {pick: [meringue], accept: [], reject: [], optional: null, star: true, amount: 85 g, prep: broken into bite-size pieces}
  yogurt: {optional: 0}
steps:
  - {do: rest, in: medium_bowl, minutes: 15, work: 3, say: "Crush half of {fruit} with {sugar,juice,zest} in {vessel}. Stir in the other half and leave for {time:exact}, until juicy."}
  - {do: whip, in: bowl, add: [cream, cream_sugar, vanilla, essence, spirit], then: "[Fold in {yogurt}.]"}
  - {do: fold, from: medium_bowl, say: "Just before serving, fold in three-quarters of {crunch} and of {fruit:ref}, leaving it streaky."}
  - {do: serve, say: "Spoon into {4} glasses, top with the rest[ and {nuts,herb}] and serve at once.", join: true}
