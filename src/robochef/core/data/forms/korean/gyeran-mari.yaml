family: eggs
aka: [korean omelet, rolled omelet]
courses: [breakfast, side, appetizer]
cuisines: [korean]
title: "Korean Rolled Omelet[{bread:if} Sandwiches][ with {protein,veg:plural}]"
salt: 0.8
slots:
  eggs: {pick: [egg], exact: true, star: true, amount: {by: course, breakfast: 8, default: 6}}
  protein: {accept: [ham, bacon, luncheon meat, smoked sausage, any mince, shrimp, cooked shrimp, crab, imitation crab, tuna, smoked salmon, cooked chicken, corned beef],
      reject: [_not_bite_size], optional: 0, star: true, amount: {tuna: 1 can, prosciutto: 45 g, any deli, any cured: 85 g, default: 115 g}, cut: {any mince, tuna, crab: "", default: finely chopped}}
  veg: {pick: [carrot], accept: [any mushroom, spinach, kale, chard, bell pepper, zucchini, asparagus, broccoli, cabbage, corn, pea, onion, leek, kimchi, tomato],
      optional: 1, room: 2, star: true, amount: 100 g, cut: {any small_veg: "", default: very finely chopped}, size: 0.5}
  herbs: {pick: [scallion], accept: [chive, garlic chive, parsley, cilantro, shiso, dill, basil, tarragon, marjoram, thyme], optional: 1, amount: {scallion: 2, tarragon, marjoram, thyme: 1 tsp, default: 2 tbsp}, cut: finely chopped}
  liquid: {pick: [water], accept: [milk, dashi], amount: 2 tbsp}
  seasoning: {pick: [sesame oil], accept: [soy sauce, mirin, sugar, gochugaru], optional: 1, room: 2, each: true, amount: 1 tsp}
  salt: {as: salt, amount: {by: protein, none, any mince: 1/2 tsp, any deli, any cured, any smoked_fish: 1 pinch, default: 1/4 tsp}}
  oil: {as: neutral_oil, divided: true}
  cheese: {accept: [cheddar, mozzarella, nori], optional: 0, amount: {nori: 1 dose, default: 55 g}}
  side: {pick: [kimchi], accept: [avocado, cucumber], optional: 1, amount: 150 g}
  seeds: {as: sesame_seeds, accept: [], amount: 1 tsp}
  bread: {accept: [bread, white bread, whole wheat bread, brioche], reject: [raisin bread, cornbread], optional: 0, amount: 8 slice, quiet: true}
  spread: {pick: [japanese mayonnaise], otherwise: [butter], when: bread, optional: 1, room: 0, amount: 1/4 cup}
  grain: {optional: {by: bread, none: {by: course, breakfast: 1}}, amount: {any cooked_grain: 3 cup, default: 1 1/2 cup}}
vessels: {omelet_pan: [an 8-inch nonstick skillet, the skillet]}
steps:
  - part: rice
  - {do: fry, in: omelet_pan, fat: oil, add: {by: protein, smoked salmon, any cooked_shellfish, tuna: [veg], default: [protein, veg]}, to: bowl, how: stirring, until: {any mince, shrimp, any cured: cooked through, default: tender and dry},
     then: Cool for a few minutes.}
  - {do: whisk, in: bowl, add: [eggs, herbs, liquid, seasoning, salt],
     say: "[{filled:if}Add {add} and beat|Beat {add} in {vessel}] until no streaks remain.[ Stir in {protein:=smoked salmon, any cooked_shellfish, tuna}.]"}
  - {do: fry, in: omelet_pan, from: bowl, finish: false, minutes: 6-7, work: 7,
     say: "Wipe {vessel} with a film of {oil} and set it over medium-low heat. Pour in just enough of the mixture to coat the bottom[ and scatter with {cheese}]. When it is barely set, roll it up to one side. Grease the pan again, pour in another thin layer, letting it run under the roll, and roll back over it. Repeat until half is used and the roll is firm, {time}. Make a second roll with the rest."}
  - {do: serve, before: "Rest for 2 minutes and cut into thick slices.[ Spread {bread} with {spread} and sandwich the slices in it.| Sandwich the slices in {bread}.]", add: seeds, with: [grain, side]}
