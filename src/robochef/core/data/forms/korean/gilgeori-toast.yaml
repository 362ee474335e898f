family: sandwich
aka: [korean street toast, korean egg sandwich]
courses: [breakfast]
cuisines: [korean]
title: "{sauce,spicy:if}Korean Street Toast[ with {bacon,ham,veg,leaves,cheese:plural}]"
makes: "{4} sandwiches"
salt: 0.8
slots:
  eggs: {pick: [egg], exact: true, star: true, amount: 6}
  cabbage: {pick: [cabbage], accept: [any cabbage], star: true, amount: 170 g, cut: very finely shredded}
  veg: {accept: [potato, sweet potato, zucchini, bell pepper, any mushroom, corn, pea, broccoli, asparagus, kimchi, leek], optional: 0, room: 2, star: true, amount: 115 g,
      cut: {any potato, zucchini: coarsely grated, any small_veg: "", default: finely chopped}, size: 0.4}
  leaves: {accept: [spinach, kale, chard], optional: 0, star: true, amount: 85 g, cut: chopped}
  carrot: {pick: [carrot], optional: {by: veg, none: 1}, amount: 1, cut: coarsely grated, size: 0.3}
  onion: {as: scallions, accept: [onion, shallot, chive, parsley, cilantro], room: 2, amount: 30 g, cut: finely chopped, quiet: true}
  bacon: {accept: [any cured, any sausage, any smoked_sausage, luncheon meat], reject: [black pudding, salt pork], optional: 0, star: true, amount: 170 g, cut: {any cured: "", luncheon meat: sliced, default: split lengthwise}, size: {any sausage: 0.6}}
  ham: {pick: [ham], accept: [canadian bacon, deli turkey, pastrami, corned beef, roast beef, smoked salmon], exact: true, optional: {by: bacon, none: 0.7}, amount: 115 g, cut: thinly sliced}
  cheese: {pick: [cheddar], accept: [any melting_cheese], optional: 0.8, amount: 85 g, cut: sliced}
  bread: {pick: [white bread], accept: [bread, whole wheat bread, multigrain bread, sourdough bread, brioche, challah], reject: [raisin bread, cornbread, garlic bread, baguette], amount: 8, quiet: true}
  butter: {as: butter, otherwise: [vegetable oil], amount: 3 tbsp, divided: true}
  salt: {as: salt, amount: 1/4 tsp}
  sauce: {pick: [ketchup], accept: [any mayonnaise, mustard], optional: 1, room: 2, amount: 3 tbsp, quiet: true}
  spicy: {pick: [gochujang], accept: [sriracha, hot sauce], optional: 1, amount: 2 tsp, quiet: true}
  sweet: {as: cooks_sugar, accept: [honey, maple syrup, strawberry jam], amount: 2 tsp, quiet: true}
  fresh: {accept: [tomato, avocado, lettuce, cucumber], optional: 0, room: 2, each: true, amount: {lettuce: 60 g, default: 1}, cut: sliced}
steps:
  - {do: fry, in: nonstick, add: bacon, how: turning once, until: browned and cooked through, to: plate, then: Wipe out the skillet.}
  - {do: fry, in: nonstick, fat: butter, add: [cabbage, carrot, veg, leaves], minutes: 3-4, pace: 0.5, until: just softened, to: bowl, then: Cool for 3 minutes.}
  - {do: mix, in: bowl, add: [eggs, onion, salt, pepper], say: "Add {add} and beat together.", join: true}
  - {do: toast, in: nonstick, fat: butter, add: bread, minutes: 2, work: 5, to: board, say: "{start}Toast {add} in it, in batches, until golden on both sides. Set aside."}
  - {do: fry, in: nonstick, from: bowl, fat: butter, finish: false, minutes: 6, work: 6,
     say: "{start}Cook the mixture two portions at a time, nudging each into a square the size of a slice, until golden and set, {time:half} a side.[ Lay {ham,cheese} on top for the last minute.]"}
  - {do: serve, say: "Mix {sauce,spicy,sweet} and spread on half of the slices. Stack with the omelets[ and {bacon,fresh}], close and cut in half."}
