# Dried or firm fruit, stewed until it is soft.
start: first
served: "topped with the stewed {add:bare}"
vessels: {compote_pan: [a small saucepan, the small saucepan]}
slots:
  extra_stewed:
    accept: [any dried_fruit, apple, pear, rhubarb, cranberry, sour cherry]
    reject: [banana chip, candied fruit, candied peel, candied cherry, candied ginger]
    room: 2
    amount: {any dried_fruit: 3/4 cup, apple, pear: 2, default: 2 cup}
  stewing_water: {pick: [water], room: 0, amount: {by: extra_stewed, any dried_fruit: 3/4 cup, default: 1/4 cup}}
  stewing_sugar: {pick: [brown sugar], otherwise: [sugar], room: 0, amount: {by: extra_stewed, any tart_fruit: 1/3 cup, default: 2 tbsp}}
steps:
  - {do: reduce, in: compote_pan, add: extra_stewed, minutes: 8-10, say: "Simmer {add} with {stewing_sugar,stewing_water} in {vessel} until soft and syrupy, {time}, and set aside."}
