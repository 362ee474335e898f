extends: lemon-chicken
family: roast
aka: [lemon roast chicken thighs]
title: "Pan-Roasted [{sweet:1}-]{lemon}[{sweet:if}|-{herb:seed:1}|-{garlic}] {protein:plural}[{protein:=chicken thigh, bone-in chicken thigh:if} Thighs][ with {veg,greens:plural}]"
slots:
  protein:
    pick: [bone-in chicken thigh, chicken thigh]
    accept: [chicken breast, bone-in chicken breast, chicken drumstick, chicken leg, chicken piece]
    amount: {any poultry_bone_in: 1100 g, default: 800 g}
    cut: ""
    size: {any poultry_bone_in: 0.7, chicken thigh: 1.2, default: 1.35}
  flour: null
  cream: null
  oil: {amount: 1 tbsp}
  butter: {amount: 2 tbsp, divided: false}
  stock: {amount: 3/4 cup}
  veg: {pick: [zucchini], accept: [any mushroom, cherry tomato, fennel, leek]}
steps:
  - part: rice
  - {do: season, add: protein}
  - {do: brown, in: ovenproof_skillet, from: board, fat: oil, add: protein, to: plate, minutes: {any poultry_bone_in: 7-8, default: 4},
     say: "{start}Add {add}[{add:=any poultry_bone_in:if}, skin side down,] and cook without moving until deep golden underneath, {time}. Transfer to {vessel:to}."}
  - {do: sweat, add: [onion, veg], minutes: 4, until: starting to soften, start: "Turn the heat to medium. "}
  - {do: bloom, add: [garlic, herb, spice], start: "[{onion,veg:if}|Spoon off most of the fat and turn the heat to medium. ]"}
  - {do: reduce, add: [wine, stock, lemon, sweet, brine], minutes: 1, finish: false, join: true,
     say: "Pour in {add} and bring to a simmer, scraping up the browned bits."}
  - {do: roast, in: ovenproof_skillet, from: plate,
     say: "Return {protein:ref}, browned side up[, and tuck {slices} slices in between]. Roast, uncovered, until cooked through (165°F), {time}."}
  - part: side-pasta
  - {do: reduce, in: ovenproof_skillet, finish: false, minutes: 2-3,
     say: "Lift {protein:ref} onto a platter. Minding the hot handle, boil the juices on the stove until slightly syrupy, {time}. Off the heat, swirl in {butter,zest,greens}."}
  - {do: serve, say: "Spoon the sauce around {protein:ref}[, scatter with {cheese,fresh}] and serve[ with {grain,side_pasta:ref}]."}
