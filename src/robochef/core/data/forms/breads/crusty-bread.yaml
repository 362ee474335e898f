family: yeast_bread
aka: [bread, no-knead bread, country loaf, boule, artisan bread]
means: {bread: []}
courses: [bread]
cuisines: [plain, french, italian, spanish, greek]
serves: 10
baking: true
title: "Crusty No-Knead [{extra,cheese,herb} ]Bread"
slots:
  flour: {as: dough_flour, amount: {by: whole, none: 3 1/4 cup, default: 2 1/2 cup}}
  whole: {pick: [whole wheat flour, rye flour], accept: [semolina], optional: 0.3, amount: 3/4 cup}
  yeast: {as: instant_yeast, amount: {fresh yeast: 4 g, default: 1/2 tsp}}
  salt: {pick: [salt], amount: {by: extra, olive: 1 1/4 tsp, default: 1 1/2 tsp}}
  water: {as: warm_water, amount: 1 1/3 cup}
  extra:
    pick: {by: cuisine, greek: [kalamata olive], spanish: [green olive], italian: [sun-dried tomato, black olive], default: [walnut]}
    accept: [olive, pecan, hazelnut, raisin, dried cranberry, dried fig, sunflower seed, pumpkin seed, roasted garlic]
    optional: {by: cuisine, plain, french: 0.4, default: 1}
    room: 2
    amount: {roasted garlic: 3 tbsp, default: 1/2 cup}
    cut: {any pickle: chopped}
  cheese: {accept: [cheddar, gruyere, any hard_cheese], optional: 0, amount: 85 g}
  herb: {pick: {by: cuisine, greek: [dried oregano], italian, spanish: [rosemary]}, accept: [_cooking_herb, caraway seed, fennel seed], optional: 1, amount: 1.5 dose}
steps:
  - {do: mix, add: [flour, whole, yeast, salt, extra, cheese, herb], then: "Stir in {water} to make a sticky, shaggy dough."}
  - {do: rise, minutes: 720-900, say: "Cover and leave at room temperature until doubled and full of bubbles, {time}."}
  - {do: rise, minutes: 60, say: "With wet hands, fold the edges into the middle to make a tight ball. Set it seam down on parchment paper, cover and leave until puffy, {time}."}
  - {do: bake, in: lidded_pot, from: bowl, oven: 450, minutes: 45-50, work: 25, join: true,
     say: "Put {vessel} in the oven for 25 minutes. Slash the dough, lower it into the hot pot on its paper, cover and bake for 30 minutes. Uncover and bake until deep brown, 15 to 20 minutes more."}
  - {do: cool, minutes: 60, where: "on {vessel:rack}", afterward: slice}
vessels: {lidded_pot: [a Dutch oven and its lid, the pot]}
