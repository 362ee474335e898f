family: risotto
aka: [mushroom risotto, creamy rice]
courses: [main]
cuisines: [italian, plain]
title: "[{meat,seafood,ready,veg,hard,boiled,bacon,greens} |{spice:=saffron} |{zest} |{cheese} ]Risotto"
salt: 0.45
slots:
  seafood: {as: med_seafood, amount: {any bivalve: 680 g, default: 340 g}}
  ready: {accept: [cooked chicken, cooked turkey, ham, cooked shrimp, crab, lobster, smoked salmon, cooked beet, artichoke heart, sun-dried tomato, pumpkin puree],
          optional: 0, star: true,
          amount: {sun-dried tomato: 55 g, prosciutto: 85 g, ham, smoked salmon: 140 g, default: 200 g}}
  meat: {pick: [chicken thigh], accept: [chicken breast, any sausage], optional: 0, star: true, amount: 340 g, prep: {any sausage: casings removed},
         size: {any sausage: 0.55}}
  hard:
    pick: [butternut squash]
    accept: [any winter_squash, sweet potato, carrot, parsnip, celery root]
    reject: [_odd_vegetable]
    optional: {by: seafood, none: {by: ready, none: {by: veg, none: {by: boiled, none: 0.2}}}}
    star: true
    amount: 400 g
    cut: cut into 1/2-inch dice
    prep: {any winter_squash: "peeled, seeded and cut into 1/2-inch dice"}
  boiled:
    pick: [asparagus, pea]
    accept: [any small_veg, broccoli, broccolini, green bean, sugar snap pea]
    reject: [_not_european_vegetable]
    optional: {by: hard, none: {by: veg, none: 0.45}}
    room: 2
    star: true
    amount: {any small_veg: 1 1/4 cup, default: 280 g}
    cut: {broccoli: cut into small florets, any firm_veg, asparagus: cut into 1-inch pieces}
    size: 1.3
  veg:
    as: med_veg
    pick: [cremini mushroom, wild mushroom, zucchini]
    accept: [any tender_veg, any mushroom, any tomato, radicchio, cauliflower]
    cut: {cauliflower: cut into very small florets}
    optional: {by: hard, none: {by: boiled, none: {by: seafood, none: {by: ready, none: {by: greens, none: 0.9}}}}}
    amount: 340 g
  rice: {pick: [arborio rice], accept: [paella rice, short-grain rice], star: true, amount: 1 1/2 cup, prep: "", quiet: true}
  stock: {pick: {by: seafood, none: {by: meat, none: [vegetable stock], default: [chicken stock]}, default: [fish stock]}, otherwise: [water],
          accept: [any stock], amount: 5 1/2 cup}
  oil: {as: med_oil, amount: 2 tbsp}
  bacon: med_bacon
  base_butter: {as: butter, amount: 1 tbsp, room: 0, when: veg}
  onion: {as: med_onion, pick: [onion, shallot], accept: [any onion, celery, fennel], amount: {onion: 1, shallot: 2, leek: 2, default: 120 g},
          cut: finely chopped, quiet: false}
  garlic: {as: med_garlic, optional: 0.7, amount: {garlic: 2, default: 1 dose}}
  herb: {as: med_herb, pick: {by: hard, none: [thyme], default: [sage]}, optional: {by: hard, none: {by: veg, any mushroom: 1}, default: 1}}
  spice: {as: med_spice, pick: [saffron], accept: [nutmeg, red pepper flake, dried porcini], optional: {by: seafood, none: 0, default: 0.4}}
  wine: {as: med_wine, accept: [vermouth, sherry, sparkling wine, red wine]}
  greens: {as: med_greens, size: 1.2}
  butter: {as: butter, amount: 2 tbsp}
  rich: {accept: [mascarpone, gorgonzola, blue cheese, goat cheese, taleggio, brie, camembert, fontina, cream, creme fraiche, pesto], optional: 0, amount: 70 g}
  cheese: {as: grating_cheese, optional: {by: seafood, none: 1}, amount: 60 g}
  zest: {as: seed_zest, pick: [lemon zest], accept: [], optional: {by: seafood, none: {by: boiled, none: 0, default: 1}, default: 1}}
  lemon: {as: med_lemon, optional: {by: seafood, none: 0, default: 1}, amount: 1 tbsp}
  nuts: med_nuts
  fresh: {as: med_fresh, pick: {by: boiled, none: [parsley], default: [basil, mint, chive]}, optional: {by: hard, none: 1}}
steps:
  - {do: simmer, in: saucepan, add: stock, minutes: 3, unattended: true, say: "Warm {add} in {vessel} and keep it at a bare simmer."}
  - {do: layer_meat, add: meat}
  - {do: layer, later: veg, level: medium-high, to: plate}
  - {do: layer_sweat, add: [bacon, onion], minutes: 6,
     start: "[{base_butter:if}Turn the heat to medium and add {base_butter}. |{hot:if}Turn the heat to medium. |Heat {fat} in {vessel} over medium heat. ]"}
  - {do: layer_bloom, add: [rice, garlic, herb, spice], minutes: 2, until: the grains look glassy at the edges,
     start: "[{onion,bacon:if}|Add {base_butter}. |{hot:if}|Heat {fat} in {vessel} over medium heat. ]"}
  - {do: layer_wine, add: wine, until: absorbed, say: "Pour in {add} and stir until {until}."}
  - {do: simmer, in: main_pan, from: saucepan, add: hard, later: [boiled, seafood, greens], minutes: 20,
     until: "the rice is creamy but still has a little bite[ and {seafood:ref} {seafood:is} [{seafood:=any bivalve:if}open|opaque]]",
     say: "[Stir in {add}. ]Add the hot {stock:bare} a ladleful at a time, stirring often and letting each be absorbed before the next. Simmer like this[ until {until}, {time}| for {time}].",
     next: "Add {add} and carry on[ until {until}, {time:exact} more| for {time}]."}
  - {do: stir, add: [butter, cheese, rich, zest, lemon, salt, pepper], work: 3,
     say: "[Stir in {veg,meat,ready}. ]Off the heat, beat in {add}. Cover for 2 minutes, then loosen with a splash of hot water if need be: it should flow slowly."}
  - {do: serve, add: [nuts, fresh], how: at once, join: true}
vessels: {main_pan: [a wide heavy pot, the pot]}
