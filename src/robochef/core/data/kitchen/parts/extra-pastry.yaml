# Bought dough, baked as sugared sticks to go beside a dessert.
start: first
served: "with the sugared sticks alongside"
vessels: {stick_sheet: [a lined baking sheet, the baking sheet]}
slots:
  extra_pastry: {accept: [crescent roll dough, pie crust, puff pastry, bread dough, pizza dough], reject: [graham cracker crust], quiet: true, amount: 225 g, size: thin}
  stick_butter: {pick: [butter], otherwise: [vegetable oil], room: 0, amount: 1 tbsp, prep: {butter: melted}}
  stick_sugar: {pick: [sugar], room: 0, amount: 2 tbsp}
steps:
  - {do: do, in: stick_sheet, add: extra_pastry, oven: 375, heat: roast, finish: true, minutes: 12-15,
     say: "Roll {add} out thin, brush with {stick_butter}, sprinkle with {stick_sugar} and cut into sticks. Bake on {vessel} until golden, {time}."}
