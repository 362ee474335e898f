# Bread to mop the plate.
slots:
  side_bread:
    accept: [any bread, any flatbread, any tortilla, any bun]
    reject: [pizza crust, raisin bread]
    quiet: true
    amount: {any bread: 225 g, corn tortilla: 8, default: 4}
