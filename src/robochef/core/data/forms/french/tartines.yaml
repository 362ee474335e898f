extends: bruschetta
aka: [tartine]
cuisines: [french]
title: "{spread:if}{fresh:if}{meat,seafood,ready,hard,veg,greens,beans,fruit,raw,spread} Tartines"
slots:
  raw: {pick: [radish, tomato]}
  oil: {pick: {by: veg, none: [olive oil], default: [butter]}, accept: [olive oil, butter]}
  chile: {optional: 0}
  acid: {pick: [lemon juice]}
  fresh: {pick: [chive, tarragon], amount: 0.6 dose}
  garlic: {optional: {by: fruit, none: 1}}
  spread: {pick: {by: seafood, none: {by: ready, fish, shellfish: [creme fraiche], default: [goat cheese]}, default: [creme fraiche]}, optional: 1, amount: {any table_sauce, any mayonnaise, any sour_cream: 1/3 cup, default: 140 g}}
