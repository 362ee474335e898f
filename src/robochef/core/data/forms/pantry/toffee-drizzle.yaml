family: sauce
courses: [sauce]
serves: 6
baking: true
title: "Salted [{spirit,spice,nuts} ][{sugar:=brown sugar, dark brown sugar:if}Butterscotch|Toffee] Sauce"
slots:
  sugar: {pick: [brown sugar], otherwise: [sugar], accept: [dark brown sugar, palm sugar, jaggery, coconut sugar], star: true, quiet: true, amount: 1 cup}
  syrup: {accept: [_table_syrup, corn syrup, molasses], optional: 0, amount: {molasses: 1 tbsp, default: 1/4 cup}}
  butter: {pick: [butter], accept: [any butter], quiet: true, amount: 6 tbsp, divided: true}
  liquid: {pick: [cream], otherwise: [water], accept: [any milk, evaporated milk, coconut milk, coffee, apple cider, orange juice], amount: {cream, coconut milk, evaporated milk: 2/3 cup, default: 1/2 cup}}
  spice: {accept: [any sweet_spice], optional: 0, amount: 0.6 dose}
  vanilla: {pick: [vanilla extract], accept: [any extract], optional: 0.9, amount: 1 dose}
  spirit: seed_spirit
  nuts: {accept: [any nut], optional: 0, amount: 1/2 cup, prep: toasted and chopped}
  salt: {pick: [salt], accept: [flaky salt], amount: 1/2 tsp}
steps:
  - {do: reduce, in: saucepan, finish: false, minutes: {by: sugar, brown sugar, dark brown sugar, palm sugar, jaggery, coconut sugar: 3-4, default: 7-8},
     say: "[{sugar:=brown sugar, dark brown sugar, palm sugar, jaggery, coconut sugar:if}Stir {sugar,syrup,butter} in {vessel} over medium heat until smooth and bubbling, {time}|Melt {sugar,syrup} in {vessel} over medium heat, swirling, until amber, {time}. Stir in {butter}]."}
  - {do: reduce, finish: false, minutes: 4-5, say: "Off the heat, and standing back, slowly whisk in {liquid}. Boil gently, whisking, until smooth and thick enough to coat a spoon, {time}."}
  - {do: serve, say: "Cool for 5 minutes, then whisk in {butter,spice,vanilla,spirit,salt} until glossy.[ Stir in {nuts}.] Serve warm, over any plain dessert."}
