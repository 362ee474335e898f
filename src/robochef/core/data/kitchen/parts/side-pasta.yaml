# Plain pasta or noodles, to go under a saucy dish.
vessels: {noodle_pot: [a large pot, the pot]}
slots:
  side_pasta: {accept: [_pasta, any small_pasta, any noodle, any filled_pasta], amount: {any filled_pasta: 450 g, default: 280 g}}
steps:
  - {do: boil, in: noodle_pot, add: side_pasta, meanwhile: true, then: "Drain, leaving {add:it} a little wet.", pace: 0.85,
     until: {any noodle, any filled_pasta, egg noodle: just tender, default: al dente},
     say: "Meanwhile, cook {add} in {vessel} of boiling salted water until {until}, {time}."}
