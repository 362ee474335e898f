family: sandwich
aka: ["po' boy", poboy, po boys]
courses: [main]
cuisines: [cajun]
title: "Crisp {protein:1} Po' Boys"
slots:
  protein: {pick: [shrimp, catfish], accept: [any white_fish, chicken tender, chicken cutlet, green tomato, oyster mushroom, tofu], reject: [smoked haddock, skate], otherwise: [oyster mushroom], exact: true, star: true,
            amount: {any mushroom: 340 g, default: 500 g}, cut: {any white_fish, any poultry_cut: cut into thick strips, green tomato, tofu: cut into 1/2-inch slices, any mushroom: torn into large pieces}}
  dip: {pick: [buttermilk], otherwise: [water], accept: [milk], amount: 1/2 cup, quiet: true}
  cornmeal: {pick: [cornmeal], amount: 3/4 cup, quiet: true}
  flour: {pick: [flour], accept: [cornstarch], optional: 1, amount: 1/3 cup}
  cajun: cajun_spice
  spice: pantry_spice
  oil: {as: neutral_oil, accept: [any oil], amount: 1/2 cup}
  mayo: {pick: [mayonnaise], accept: [remoulade, tartar sauce], amount: 1/3 cup}
  mustard: {pick: [creole mustard], accept: [any mustard, ketchup, caper, lemon juice], reject: [wasabi], optional: 1, room: 3, each: true, amount: 2 tsp, quiet: true}
  kick: {as: cajun_heat, accept: []}
  rolls: {pick: [hoagie roll], accept: [baguette], star: true, quiet: true, amount: {baguette: 300 g, default: 4}, prep: split and warmed}
  salad: {pick: [iceberg lettuce, tomato, pickle], accept: [lettuce, cabbage, red onion], reject: [cherry tomato], optional: 1, count: 3, room: 4, each: true, amount: {tomato: 1, default: 70 g},
          cut: {lettuce, cabbage: shredded, default: thinly sliced}, quiet: true}
  salt: {as: salt, amount: 1/4 tsp}
steps:
  - {do: whisk, add: [mayo, mustard, kick], say: "For the dressing, stir {add} in {vessel}."}
  - {do: toss, in: shallow_dish, work: 8, say: "Mix {cornmeal,flour,cajun,spice,salt} in {vessel}. Dip {protein} in {dip}, let the excess drip off and press into the coating."}
  - {do: sear, in: skillet, from: shallow_dish, add: protein, minutes: 4, work: 5, until: {any tofu, any mushroom, green tomato: crisp and golden, default: "the crust is golden and {done}"},
     say: "Heat {oil} in {vessel} over medium-high heat until a pinch of the coating sizzles. Fry {add} in batches for {time:half} a side, until {until}. Drain on paper towels."}
  - {do: serve, in: table, say: "Spread the dressing inside {rolls}, pile in {protein:ref}[ with {salad}] and serve at once."}
