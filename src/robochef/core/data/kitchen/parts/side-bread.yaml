# Warm bread to mop the plate.
vessels: {bread_pan: [a heavy frying pan, the frying pan]}
slots:
  side_bread:
    accept: [any bread, any flatbread, any tortilla, any bun]
    reject: [pizza crust, raisin bread]
    quiet: true
    amount: {baguette: 225 g, corn tortilla: 8, default: 4}
    cut: {baguette: thickly sliced}
  bread_oil: {as: cuisine_oil, when: [side_bread = any bread, "not side_bread = garlic bread"], optional: 1, room: 0, amount: 1 1/2 tbsp}
steps:
  - {do: do, in: bread_pan, add: side_bread, minutes: 3, meanwhile: true,
     say: "[Brush {add} with {bread_oil} and toast in {vessel} over medium heat until golden, 1 to 2 minutes a side.|Warm {add} in {vessel} over medium heat, about 30 seconds a side.]"}
