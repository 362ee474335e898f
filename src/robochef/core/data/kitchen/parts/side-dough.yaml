# Bought dough, baked as knots to go beside a savory dish.
start: first
served: "with the warm knots alongside"
vessels: {roll_sheet: [a lined baking sheet, the baking sheet]}
slots:
  side_dough: {accept: [crescent roll dough, biscuit dough, bread dough, pizza dough], quiet: true, amount: 225 g}
steps:
  - {do: do, in: roll_sheet, add: side_dough, oven: 375, heat: roast, finish: true, minutes: 12-15,
     say: "Cut {add} into 8 strips, tie each in a loose knot and bake on {vessel} until well risen and golden, {time}. Keep warm in a towel."}
