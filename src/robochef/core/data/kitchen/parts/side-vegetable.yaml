# A vegetable beside the dish.
vessels: {side_skillet: [a wide frying pan, the frying pan]}
slots:
  side_veg:
    accept: [any firm_veg, any tender_veg, any mushroom, any small_veg, any cabbage, _greens, carrot, fennel, leek]
    reject: [arugula, watercress, _odd_vegetable]
    room: 2
    amount: {any cooking_leaf, any hardy_leaf, any small_veg: 340 g, default: 450 g}
    cut: {carrot: thinly sliced}
  side_oil: {as: cuisine_oil, amount: 1 tbsp, room: 0}
  side_garlic: {pick: [garlic], optional: 1, amount: 1, room: 0}
  side_salt: {pick: [salt], amount: 1/4 tsp, optional: 1, room: 0}
steps:
  - {do: fry, in: side_skillet, fat: side_oil, later: side_veg, meanwhile: true, then: "[Toss with {side_garlic} for 30 seconds more. ][Season with {side_salt}.]", until: "[{add:=any cooking_leaf:if}wilted|{add:=any mushroom:if}browned|just tender]",
     how: {any firm_veg, carrot, any small_veg: with a splash of water and the lid on, default: tossing often}}
