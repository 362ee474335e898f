family: toast
aka: [tomato bread, pa amb tomaquet, tapas]
courses: [appetizer, breakfast, side]
cuisines: [spanish]
title: "Pan con Tomate[ with {top,cheese}]"
slots:
  bread: {as: crusty_bread, optional: null, star: true, amount: 340 g}
  tomato: {pick: [tomato], reject: [cherry tomato, green tomato], star: true, amount: 450 g, cut: halved, quiet: true}
  garlic: {pick: [garlic], optional: 1, amount: 2, cut: halved, quiet: true}
  oil: {as: med_oil, amount: 1/4 cup, divided: true}
  vinegar: {pick: [sherry vinegar], accept: [red wine vinegar], optional: 1, amount: 1 tsp, quiet: true}
  top: {pick: [prosciutto], accept: [anchovy, sardine, roasted red pepper, avocado], exact: true, optional: {by: course, side: 0, default: 0.8},
        amount: {anchovy: 8, sardine: 1 can, avocado: 1, default: 85 g}, cut: {avocado, roasted red pepper: sliced, default: ""}}
  cheese: {pick: [manchego], accept: [goat cheese], exact: true, optional: {by: course, side: 0, default: 1}, amount: 57 g, cut: {manchego: shaved}}
  paprika: {pick: [smoked paprika], optional: 1, amount: 1/4 tsp, quiet: true}
  salt: {as: salt, amount: 1/2 tsp}
steps:
  - {do: mix, in: medium_bowl, work: 5,
     say: "Rub the cut sides of {tomato} on the coarse holes of a grater into {vessel}, and discard the skins. Tip off any thin liquid, then stir in {vinegar,salt}."}
  - {do: broil, in: sheet, minutes: 3-4, say: "Heat the broiler. Lay {bread} on {vessel}, brush with {oil} and broil, turning once, until crisp and golden, {time}.",
     then: "[Rub one side with {garlic} while hot.]"}
  - {do: do, in: platter, from: [sheet, medium_bowl], work: 2, say: "Spoon the pulp over the toasts and drizzle with {oil}."}
  - {do: serve, say: "[Top with {top,cheese}. ][Dust with {paprika} and serve|Serve] at once, while still crisp.", join: true}
