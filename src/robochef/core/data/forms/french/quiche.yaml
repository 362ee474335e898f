family: quiche
aka: [savory tart, egg pie, quiche lorraine]
means: {quiche lorraine: [bacon, french]}
courses: [main, breakfast]
cuisines: [french, plain, british, american]
title: "[{bacon:if}{veg,greens,ready:if}{bacon} and {veg,greens,ready:1} Quiche|{ready,veg,greens,bacon:1} and {cheese} Quiche|{ready,veg,greens,bacon} Quiche|{cheese} Quiche]"
pan: [pie, 9-inch]
baking: true
salt: 0.75
sides: [side-salad]
slots:
  shell: {pick: [pie crust], star: true, amount: 1, quiet: true}
  ready: {accept: [ham, prosciutto, cooked chicken, smoked salmon, cooked salmon, smoked trout, crab, cooked shrimp, tuna, sun-dried tomato, roasted red pepper, artichoke heart, olive, caramelized onion],
          optional: 0, room: 2, star: true, amount: {any pickle: 55 g, prosciutto: 85 g, tuna: 1 can, default: 140 g}, cut: {any canned_fish, crab, caramelized onion: "",
                                                     default: chopped}}
  bacon: {pick: [bacon], accept: [pancetta, chorizo, any sausage], reject: [mexican chorizo], exact: true, optional: {by: ready, none: 0.5}, star: true,
          amount: {by: veg, none: 170 g, default: 100 g}, prep: {any sausage: casings removed and crumbled}, size: {any sausage: 0.55}}
  veg:
    pick: [leek, cremini mushroom, asparagus]
    accept: [any tender_veg, any mushroom, any small_veg, broccoli, broccolini, cauliflower, fennel, cherry tomato, butternut squash, sweet potato, potato, carrot]
    reject: [_not_european_vegetable, okra]
    optional: {by: bacon, none: {by: ready, none: {by: greens, none: 1}, default: 0.4}, default: 0.3}
    room: 2
    star: true
    amount: {any small_veg, cherry tomato: 150 g, default: {by: bacon, none: 225 g, default: 170 g}}
    cut: {any firm_veg: cut into small pieces, any potato, any winter_squash, bell pepper, zucchini: cut into small dice}
  greens: {as: med_greens, accept: [spinach, kale, chard, watercress]}
  oil: {as: butter, accept: [any butter, olive oil], when: not bacon, amount: 1 tbsp,
        optional: {by: veg, none: {by: greens, none: {by: onion, none: 0, default: 1}, default: 1}, default: 1}}
  onion: {as: med_onion, pick: [shallot], accept: [onion, garlic], optional: {by: oil, none: {by: bacon, none: 0, default: 0.7}, default: {by: veg, leek: 0, default: 0.7}},
          amount: {shallot: 2, garlic: 2, default: 110 g}}
  eggs: {pick: [egg], exact: true, star: true, amount: 4}
  yolks: {accept: [egg yolk, egg white], exact: true, optional: 0, amount: 2, quiet: true}
  cream: {pick: {by: cuisine, french: [creme fraiche, cream], default: [cream]}, otherwise: [oat cream], accept: [half-and-half, sour cream, evaporated milk],
          amount: 3/4 cup, quiet: true}
  milk: {as: milk, amount: 1/3 cup}
  mustard: {pick: [dijon mustard], accept: [whole-grain mustard, english mustard], optional: {by: cuisine, french, british: 0.7}, amount: 2 tsp}
  spice: {pick: [nutmeg], accept: [cayenne, paprika, mustard powder], optional: 0.8, amount: 1/4 tsp, quiet: true}
  fresh: {as: med_fresh, pick: [chive, thyme], accept: [_european_herb, _cooking_herb], reject: [lavender], optional: 0.7, amount: 0.6 dose, quiet: true}
  cheese: {pick: {by: cuisine, british, american: [cheddar], default: {by: ready, fish: [goat cheese], default: [gruyere, goat cheese]}},
           accept: [_cheese, brie], optional: 1, room: 2, amount: 115 g}
steps:
  - {do: blind_bake, add: shell, crust: "{shell}"}
  - {do: layer, add: bacon, meanwhile: true, until: {any sausage: browned and cooked through, default: golden}, start: "Set {vessel} over medium heat. ", then: Spoon off all but a spoonful of the fat.}
  - {do: layer, add: onion, later: [veg, greens], minutes: 4, meanwhile: true, until: "tender[{veg,greens:if} and quite dry]",
     join: {by: bacon, none: false, default: true}}
  - {do: whisk, in: medium_bowl, add: [eggs, yolks, cream, milk, mustard, spice, fresh, salt, pepper], until: smooth}
  - {do: do, in: pan, from: [main_pan, medium_bowl], work: 2,
     say: "Set {vessel} on a baking sheet. [Scatter {bacon,onion,veg,greens,ready,cheese} over the crust and pour|Pour] in the egg mixture, stopping just short of the rim."}
  - {do: bake, in: pan, oven: 350, minutes: 35-40, until: golden and set with only a slight wobble in the center}
  - {do: cool, minutes: 15, join: true, afterward: cut into wedges}
vessels: {main_pan: [a skillet, the skillet]}
