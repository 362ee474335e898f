family: savory_pie
aka: [spinach pie, phyllo pie, filo pie, greek pie, pie]
courses: [main, appetizer]
cuisines: [greek]
title: "[{greens:=spinach:if}Spanakopita|{greens:1} and {cheese:1} Phyllo Pie]"
serves: 6
pan: [dish, 9-by-13-inch]
salt: 0.7
sides: [side-salad]
slots:
  greens: {pick: [spinach], accept: [chard, kale, beet greens, dandelion greens, escarole], room: 2, star: true,
           amount: {frozen spinach: 570 g, default: 800 g}, quiet: true}
  phyllo: {pick: [phyllo], exact: true, star: true, amount: 12, quiet: true}
  oil: {as: med_oil, amount: 2 tbsp, room: 0}
  onion: {as: med_onion, pick: [leek, onion]}
  scallions: {as: scallions, amount: 4, quiet: true}
  veg: {as: med_veg, star: false, accept: [zucchini, any mushroom, fennel], room: 1, amount: 225 g, cut: finely chopped}
  garlic: {as: med_garlic, optional: 0.5, amount: {garlic: 2, default: 1 dose}}
  cheese: {pick: [feta], accept: [goat cheese], star: true, amount: 280 g, quiet: true}
  more_cheese: {accept: [ricotta, cottage cheese, cream cheese, any hard_cheese], optional: 0, amount: {any hard_cheese: 45 g, default: 170 g}}
  eggs: {pick: [egg], exact: true, optional: 1, amount: 3}
  fresh: {as: med_fresh, pick: [dill], amount: {mint, basil, tarragon: 12 g, default: 25 g}, quiet: true}
  spice: {pick: [nutmeg], accept: [lemon zest, dried oregano], optional: 1, room: 2, quiet: true}
  extra: {accept: [pine nut, walnut, currant, olive, sun-dried tomato, cooked chicken], optional: 0, amount: {cooked chicken: 225 g, default: 1/3 cup}}
  brushing: {as: med_oil, accept: [any oil, butter], amount: 1/2 cup, prep: {any butter: melted}}
  seeds: {accept: [sesame seed], optional: 0, amount: 1 tbsp}
steps:
  - {do: layer_sweat, add: [onion, scallions, veg], minutes: 8}
  - {do: layer_bloom, add: garlic}
  - {do: layer, add: greens, minutes: 5, how: a few handfuls at a time, until: wilted, to: colander,
     say: "{start}Add {add}, {how}, and cook until {until}, {time}.", join: true,
     then: "Tip everything into {vessel:colander}, cool for 10 minutes, then press out all the liquid that you can and chop roughly.", work: 10}
  - {do: mix, in: bowl, from: [main_pan, colander], say: "Mix in {vessel} with {cheese,more_cheese,eggs,fresh,spice,extra,pepper}."}
  - {do: do, in: pan, from: bowl, work: 12,
     say: "Layer half of {phyllo} in {vessel}, brushing the dish and each sheet with some of {brushing} and letting the edges hang over. Spread in the filling, fold the edges in and cover with the other sheets, brushing each. Score the top into squares[ and sprinkle with {seeds}]."}
  - {do: bake, oven: 375, minutes: 45-50, until: deep golden and crisp}
  - {do: cool, minutes: 15, afterward: cut along the score marks, join: true}
  - {do: serve, how: warm}
vessels: {main_pan: [a large pot, the pot]}
