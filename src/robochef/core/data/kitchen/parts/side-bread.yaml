# Bread to mop the plate.
slots:
  side_bread:
    accept: [any bread, any flatbread, any tortilla, any bun]
    reject: [pizza crust, raisin bread]
    quiet: true
    amount: {baguette: 225 g, any bread: 180 g, corn tortilla: 8, default: 4}
