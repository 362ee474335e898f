# Something to scatter over a savory dish.
start: last
slots:
  extra_garnish:
    accept: [any soft_herb, any scallion, any nut, sesame seed, pumpkin seed, sunflower seed, any hard_cheese, any crumbly_cheese, olive, caper,
             sun-dried tomato, pickled onion, pickled jalapeno, cooked bacon, bacon bit, crispy fried onion, crouton, pomegranate, avocado, any fresh_chile,
             red pepper flake, aleppo pepper, sumac, "za'atar", dukkah, furikake, chaat masala, nigella seed, smoked paprika, paprika, microgreen]
    reject: [trail mix, chestnut, habanero, scotch bonnet]
    room: 2
    amount: {avocado: 1, default: 0.5-0.8 dose}
    each: true
    prep: {walnut, pecan, almond, hazelnut, cashew, pistachio, peanut: toasted and chopped, any fresh_chile: thinly sliced}
steps:
  - {do: scatter, in: table, add: extra_garnish, say: "Top each serving with {add}.", join: true}
