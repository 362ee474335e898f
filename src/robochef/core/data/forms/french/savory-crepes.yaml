family: pancakes
aka: [crepes, galettes, ham and cheese crepes, buckwheat crepes]
courses: [main, breakfast]
cuisines: [french]
title: "{ready,veg,greens:1}[ and {cheese}] Crêpes"
makes: "{8} crêpes"
salt: 0.7
sides: [side-salad]
slots:
  flour: {pick: [flour], accept: [buckwheat flour, whole wheat flour], amount: 1 cup}
  eggs: {pick: [egg], exact: true, amount: 2}
  milk: {as: milk, amount: 1 1/2 cup}
  batter_butter: {as: butter, amount: 2 tbsp}
  ready: {pick: [ham], accept: [cooked chicken, cooked turkey, smoked salmon, cooked shrimp, crab, prosciutto], exact: true,
          optional: {by: course, main, breakfast: {by: veg, none: {by: greens, none: 0.6}}}, star: true, amount: 200 g}
  veg: {pick: [cremini mushroom, leek, asparagus], accept: [any mushroom, zucchini], reject: [enoki], optional: {by: ready, none: 1, default: 0.3}, room: 2,
        star: true, amount: 340 g}
  greens: {as: med_greens, accept: [spinach, chard]}
  oil: {as: butter, amount: 1 tbsp, room: 0}
  onion: {as: med_onion, pick: [shallot], accept: [onion, garlic], amount: {shallot: 1, garlic: 2, default: 75 g}}
  cream: {pick: [creme fraiche], accept: [cream, sour cream, cream cheese], amount: 1/2 cup, quiet: true}
  mustard: {pick: [dijon mustard], accept: [nutmeg], optional: 1, amount: {nutmeg: 1/4 tsp, default: 2 tsp}, quiet: true}
  cheese: {pick: [gruyere], accept: [_cheese, brie], optional: {by: ready, fish, shellfish: 0, default: 1}, amount: 140 g}
  fresh: {as: med_fresh, pick: [chive, tarragon]}
steps:
  - {do: whisk, in: bowl, add: [flour, eggs], say: "Whisk {flour,salt,eggs} with half of {milk} in {vessel} until smooth, then whisk in the rest."}
  - {do: rest, minutes: 20, what: the batter, join: true, unattended: true}
  - {do: layer, add: onion, later: [veg, greens], minutes: 3, until: "tender[{veg,greens:if} and quite dry]"}
  - {do: layer_simmer, add: [ready, cream, mustard, pepper], minutes: 2, finish: false, join: true,
     say: "[{hot:if}|Melt {oil} in {vessel} over medium heat. ]Stir in {add} and warm through, {time}."}
  - {do: fry, in: crepe_pan, from: bowl, minutes: 16, finish: false,
     say: "Heat {vessel} over medium heat. For each crêpe, swirl in a little of {batter_butter}, then 1/4 cup of batter, tilting to coat. Cook until lacy and golden underneath, about 1 minute, then flip and cook for 30 seconds. Stack on a plate."}
  - {do: fry, from: main_pan, minutes: 6, finish: false,
     say: "Spoon the filling[ and {cheese}] onto the crêpes and fold into quarters. Warm them in the pan, a few at a time, for 1 minute a side."}
  - {do: serve, add: fresh, join: true}
vessels: {main_pan: [a skillet, the skillet], crepe_pan: [a 10-inch nonstick pan, the pan]}
