family: yeast_bread
aka: [fougasse, lagana, coca, bread]
means: {focaccia: []}
courses: [bread, side, appetizer]
cuisines: [italian, plain, french, greek, spanish]
serves: 10
pan: [square, 9-by-13-inch]
baking: true
title: "[{topping,garlic,herb} ]Focaccia"
slots:
  topping:
    pick: {by: cuisine, greek: [kalamata olive], french: [black olive, red onion], spanish: [roasted red pepper], default: [cherry tomato, red onion, black olive]}
    accept: [olive, onion, shallot, tomato, sun-dried tomato, grape, fig, artichoke heart, caramelized onion, zucchini]
    optional: 0.75
    room: 2
    star: true
    amount: {any pickle: 1/2 cup, any onion: 100 g, default: 200 g}
    cut: {cherry tomato, grape, olive: halved, any onion, zucchini, tomato: thinly sliced, any jarred_veg, sun-dried tomato: sliced}
  herb: {pick: {by: cuisine, greek: [dried oregano], french: [thyme, herbes de provence], default: [rosemary]}, accept: [_cooking_herb, "za'atar", garlic powder, fennel seed, sesame seed], optional: 1, room: 2, amount: 1.5 dose}
  flour: {as: dough_flour, amount: 4 cup}
  yeast: {as: instant_yeast, amount: {fresh yeast: 15 g, default: 2 tsp}}
  sweet: {accept: [sugar, honey], optional: 0, amount: 1 tsp, quiet: true}
  salt: [salt, 1 1/2 tsp]
  water: {as: warm_water, amount: 1 3/4 cup}
  oil: {as: olive_oil, accept: [], amount: 6 tbsp, divided: true}
  garlic: {as: garlic, optional: 0, quiet: false, cut: thinly sliced}
  cheese: {accept: [any hard_cheese, feta, goat cheese, mozzarella, gorgonzola], optional: 0, amount: 60 g}
  flakes: {pick: [flaky salt], optional: {by: topping, any pickle: 0, default: 1}, amount: 1/2 tsp}
steps:
  - {do: mix, add: [flour, yeast, sweet, salt], then: "Add {water,oil} and beat with a spoon for 2 minutes, to a wet, sticky dough."}
  - {do: rise, minutes: 90, say: "Cover and leave somewhere warm until doubled, {time}. Twice in the first hour, pull the edges up and over the middle with a wet hand."}
  - {do: rise, in: pan, from: bowl, minutes: 40-45, until: bubbly, before: "Coat {vessel} with {oil}, turn the dough over in it and ease it toward the corners."}
  - {do: do, work: 3, say: "Drizzle with {oil} and dimple deeply all over with your fingertips.[ Press in {topping,garlic}.][ Sprinkle with {herb,cheese,flakes}.]"}
  - {do: bake, oven: 425, minutes: 25-30, until: deep golden and crisp at the edges}
  - {do: cool, minutes: 15, say: "Slide onto {vessel:rack} and cool for {time:exact}.", join: true}
