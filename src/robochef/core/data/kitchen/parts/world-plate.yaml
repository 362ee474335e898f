# How world-sear and its kin come to the table: on plates, or in buns.
vessels: {leaf_bowl: [a salad bowl, the salad bowl], bun_pan: [a dry frying pan, the frying pan]}
slots:
  portion: {}
steps:
  - {do: toss, in: leaf_bowl, add: salad, with: [salad_acid, salad_oil], when: not bun, meanwhile: true}
  - {do: do, in: bun_pan, add: bun, minutes: 2, meanwhile: true, say: "Split {add} and toast in {vessel}."}
  - {do: serve, in: table, when: bun,
     say: "Spread the sauce on {bun:ref} and fill them with {what}[, topped with {on_top}]. Serve[ with {beside}| at once].",
     on_top: {by: portion, "any mince, any sausage": "{cheese,cured,veg,salad,topping:!any melting_cheese}", default: "{cheese,cured,veg,salad,topping}"},
     what: "{portion:ref}", beside: "{roots:ref}"}
  - {do: serve, in: table, when: not bun, what: "{portion:ref}", beside: "{roots,cured,veg,salad:ref}",
     say: "[Scatter {cheese,topping} over {what}. Serve|Serve {what}] with [{beside}. Pass the sauce at the table|the sauce]."}
