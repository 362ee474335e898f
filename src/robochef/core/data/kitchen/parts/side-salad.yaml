# A quick salad beside the dish.
vessels: {salad_bowl: [a salad bowl, the bowl]}
slots:
  side_salad:
    accept: [any salad_leaf, any salad_veg, any tomato, any avocado, spinach, fennel, any sweet_citrus]
    reject: [red onion, frozen spinach, soybean sprout]
    room: 3
    amount: {any salad_leaf, spinach: 140 g, radish: 170 g, default: 350 g}
  salad_oil: {as: cuisine_oil, amount: 1 tbsp, room: 0}
  salad_acid: {as: cuisine_acid, pick: {by: cuisine, thai, vietnamese, mexican, caribbean: [lime juice], chinese, japanese, korean: [rice vinegar], default: [lemon juice]},
               amount: 1 tbsp, room: 0}
  salad_salt: {pick: [salt], amount: 1/8 tsp, optional: 1, room: 0}
steps:
  - {do: toss, in: salad_bowl, add: side_salad, with: [salad_oil, salad_acid, salad_salt], meanwhile: true}
