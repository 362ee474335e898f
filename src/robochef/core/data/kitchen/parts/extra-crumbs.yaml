# Bread or crackers, fried to golden crumbs.
served: "sprinkled with the crumbs"
vessels: {crumb_pan: [a frying pan, the frying pan]}
slots:
  extra_crumbs:
    accept: [any crumb, any bread, matzo, saltine, butter cracker, cheese cracker, flattened rice, cornflake]
    reject: [raisin bread, garlic bread]
    quiet: true
    amount: {baguette: 1/2, any bread: 2, default: 50 g}
    prep: {any bread: torn into coarse crumbs, any crumb, flattened rice: "", default: coarsely crushed}
  crumb_oil: {as: cuisine_oil, room: 0, amount: 1 1/2 tbsp}
  crumb_garlic: {pick: [garlic], optional: 1, amount: 1, room: 0}
steps:
  - {do: toast, in: crumb_pan, add: extra_crumbs, minutes: 4-5, meanwhile: true,
     say: "Fry {add} in {crumb_oil} in {vessel} over medium heat, stirring, until the crumbs are golden and crisp, {time}.[ Stir in {crumb_garlic} for the last 30 seconds.]"}
