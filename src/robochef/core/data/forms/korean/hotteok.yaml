family: pancakes
aka: [korean sweet pancakes]
courses: [dessert, breakfast]
cuisines: [korean]
title: "[{filling}|{sugar} and {nuts:1}|{sugar}] Hotteok"
makes: "{8} pancakes"
serves: 8
baking: true
slots:
  filling: {accept: [apple, pear, asian pear, banana, peach, persimmon, blueberry, any chocolate, raisin, date, jujube, sweet red bean paste], optional: 0, room: 2, star: true,
      amount: {any chocolate, any dried_fruit, blueberry: 85 g, default: 140 g}, cut: {chocolate chip, white chocolate chip, raisin, any jam: "", blueberry: halved, default: finely chopped}}
  sugar: {pick: [brown sugar], accept: [sugar], reject: [powdered sugar], amount: {by: filling, none: 1/2 cup, default: 1/4 cup}}
  flour: {as: dough_flour, pick: [flour], star: false, amount: 1 1/2 cup}
  sticky: {pick: [glutinous rice flour], accept: [rice flour, chickpea flour, oat flour, buckwheat flour, millet flour], amount: 1/2 cup, quiet: true}
  yeast: {as: instant_yeast, star: false, amount: {fresh yeast: 10 g, default: 1 1/2 tsp}}
  dough_sugar: {same: sugar, amount: 1 tbsp}
  salt: {as: salt, amount: 1/2 tsp}
  liquid: {as: warm_water, accept: [milk], amount: 3/4 cup}
  spice: {pick: [cinnamon], accept: [ground ginger], optional: 1, amount: 1 tsp}
  nuts: {pick: [pine nut, sesame seed], accept: [walnut, peanut, pecan, almond, sunflower seed, pumpkin seed], optional: 1, count: 2, each: true, star: true,
      amount: {sesame seed: 1 tbsp, default: 3 tbsp}}
  cream: {accept: [mascarpone, cream cheese], optional: 0, amount: 113 g}
  oil: {as: neutral_oil, amount: 1/4 cup, divided: true}
steps:
  - {do: mix, add: [flour, sticky, yeast, dough_sugar, salt, liquid], until: "you have a soft, sticky dough, and beat it for 2 minutes", work: 3}
  - {do: rise, join: true, minutes: 60}
  - {do: mix, in: small_bowl, add: [sugar, spice, nuts, filling], meanwhile: true}
  - {do: do, in: bowl, from: small_bowl, work: 10,
     say: "Coat your hands with {oil} and divide the dough into {8} pieces. Flatten each in your palm, heap a share of the filling in the middle[, add a small spoonful of {cream}] and pinch tightly shut."}
  - {do: fry, in: nonstick, from: bowl, fat: oil, finish: false, minutes: 6, work: 8,
     say: "{start}In batches, fry seam side down for 1 minute, flip and press to 1/2 inch thick with a greased spatula. Cook on medium-low until deep golden, about 2 minutes more a side."}
  - {do: serve, say: "Cool for 3 minutes before eating: the filling is molten."}
