# Cured meat, fried until it is crisp.
start: first
served: "sprinkled with the crisp {add:bare}"
vessels: {crisping_pan: [a frying pan, the frying pan]}
slots:
  extra_crisped: {accept: [bacon, pancetta, prosciutto, salami, pepperoni, chorizo], reject: [mexican chorizo, soy chorizo, cooked bacon, bacon bit], amount: 85 g, cut: chopped}
steps:
  - {do: fry, in: crisping_pan, add: extra_crisped, minutes: {prosciutto, salami, pepperoni: 3-4, default: 6-8}, finish: false,
     say: "Fry {add} in {vessel} over medium heat until crisp, {time}, and drain on paper towels."}
