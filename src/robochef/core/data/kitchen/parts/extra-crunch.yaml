# Crackers or cereal, toasted in butter and sugar to go over a dessert.
start: first
served: "sprinkled with the toasted crumbs"
vessels: {crunch_pan: [a frying pan, the frying pan]}
slots:
  extra_crunch: {accept: [saltine, butter cracker, matzo, pretzel, cornflake, puffed rice, panko], amount: 56 g, prep: {panko, puffed rice: "", default: coarsely crushed}}
  crunch_butter: {pick: [butter], otherwise: [coconut oil], room: 0, amount: 2 tbsp}
  crunch_sugar: {pick: [brown sugar], otherwise: [sugar], room: 0, amount: 2 tbsp}
steps:
  - {do: toast, in: crunch_pan, add: extra_crunch, minutes: 3-4, meanwhile: true,
     say: "Stir {add} with {crunch_butter,crunch_sugar} in {vessel} over medium heat until the crumbs are golden, {time}. They crisp as they cool."}
