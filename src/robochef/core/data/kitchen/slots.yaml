# Common slots. A form uses one by its name, or changes some of its keys with `as`. Amounts are for four servings.
salt: {pick: [salt], accept: [any salt], amount: auto, divided: true, optional: 1}
pepper: {pick: [black pepper], accept: [any pepper], amount: 1/2 tsp, optional: 1}

olive_oil: {pick: [olive oil], otherwise: [vegetable oil], accept: [any oil], amount: 2 tbsp}
neutral_oil: {pick: [vegetable oil], otherwise: [olive oil], accept: [any oil, any solid_fat], amount: 2 tbsp}
butter: {pick: [butter], otherwise: [olive oil, vegetable oil], accept: [any butter], amount: 2 tbsp}
cuisine_oil:
  as: neutral_oil
  pick:
    by: cuisine
    chinese, thai, japanese, korean, vietnamese, indian, mexican, cajun, caribbean: [vegetable oil]
    default: [olive oil]

onion:
  pick: [onion]
  accept: [any onion]
  optional: 1
  room: 2
  amount: {shallot: 3, leek: 2, onion: 1, default: 150 g}
  cut: {leek: thinly sliced, default: finely chopped}
  quiet: true
garlic: {pick: [garlic], optional: 1, amount: {garlic: 2-4, default: 1 dose}}
ginger: {pick: [ginger], optional: 1, amount: 1 tbsp}
chile: {pick: [jalapeno], accept: [any fresh_chile], optional: 0.6}
scallions: {pick: [scallion], optional: 1, amount: 2-3, cut: thinly sliced}
fresh_herb: {pick: [parsley], accept: [any soft_herb], optional: 1, room: 2}
cooking_herb: {pick: [thyme, rosemary], accept: [_cooking_herb], optional: 0.8, room: 2}
stock: {pick: [chicken stock], otherwise: [water], accept: [any stock], amount: 4 cup}
lemon_juice: {pick: [lemon juice], accept: [_acid], optional: 1, amount: 1-2 tbsp}
lime_juice: {as: lemon_juice, pick: [lime juice]}

# Slots that only a seed fills.
seed_spice: {accept: [_savory_spice], optional: 0, room: 2}
seed_greens: {accept: [_greens], optional: 0, amount: 140 g}
seed_crunch: {accept: [any nut, any seed], optional: 0}
seed_cheese: {accept: [_cheese], optional: 0, amount: 0.6-0.9 dose}

flour: {pick: [flour], accept: [any flour], amount: 2 cup}
eggs: {pick: [egg], amount: 2}
milk: {pick: [milk], accept: [any milk], amount: 1 cup}
vanilla: {pick: [vanilla extract], accept: [any extract], optional: 1, amount: 1 dose}
