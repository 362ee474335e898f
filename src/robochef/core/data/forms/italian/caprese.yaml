family: salad
aka: [caprese salad, insalata caprese, tomato salad]
courses: [salad, appetizer, side]
cuisines: [italian]
title: "[{fruit:1} ]Caprese Salad"
slots:
  tomato: {pick: [tomato], accept: [any tomato], star: true, amount: {by: fruit, none: 680 g, default: 400 g},
           cut: {cherry tomato: halved, default: thickly sliced}, quiet: true}
  fruit: {accept: [peach, nectarine, strawberry, fig, avocado, cantaloupe, watermelon, roasted red pepper], optional: 0, amount: 280 g, cut: sliced}
  cheese: {pick: [fresh mozzarella, burrata], accept: [mozzarella], exact: true, star: true, amount: 225 g, cut: {burrata: torn open, default: sliced}, quiet: true}
  leaves: {accept: [arugula, spinach, salad greens], reject: [frozen spinach], optional: 0, amount: 60 g}
  extra: {accept: [prosciutto, salami, olive, caper, anchovy], optional: 0, room: 2, cut: ""}
  onion: {accept: [red onion, shallot], optional: 0, amount: 40 g, cut: very thinly sliced}
  oil: med_oil
  vinegar: {pick: [balsamic vinegar], accept: [red wine vinegar, white balsamic vinegar, balsamic glaze, lemon juice, pesto], optional: 0.7,
            amount: {pesto: 3 tbsp, default: 1 tbsp}}
  herb: {accept: [dried oregano, oregano], optional: 0}
  nuts: med_nuts
  fresh: {pick: [basil], accept: [mint], optional: 1, amount: 15 g, cut: "", quiet: true}
  bread: {as: crusty_bread, optional: 0}
steps:
  - {do: rest, in: platter, add: tomato, minutes: 10, work: 3,
     say: "Spread {add} on {vessel}, sprinkle with {salt} and leave for {time:exact} to draw out the juices."}
  - {do: do, add: [cheese, fruit, leaves, onion, extra, fresh], work: 3, say: "Pat {cheese:ref} dry. Tuck {add} in among {tomato:ref}."}
  - {do: serve, say: "Drizzle with {oil,vinegar}[ and sprinkle with {herb,nuts,pepper}]. Serve at room temperature[ with {bread}]."}
