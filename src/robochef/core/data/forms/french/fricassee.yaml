family: braise
aka: [blanquette, chicken fricassee, poulet a la creme, tarragon chicken, mustard chicken, normandy pork]
courses: [main]
cuisines: [french]
title: "{protein} [{fruit:=apple:if}Normande with {fruit:plural}|Fricassee with {veg,fresh:plural}|Fricassee]"
sides: [side-pasta, side-potatoes, side-salad]
slots:
  protein:
    pick: [bone-in chicken thigh, chicken thigh, pork shoulder, veal shoulder]
    otherwise: [butter bean]
    accept: [any poultry_bone_in, chicken breast, turkey breast, pork chop, pork tenderloin, pork sausage]
    reject: [chicken wing, duck leg]
    exact: true
    star: true
    amount: {any poultry_bone_in: 1100 g, any canned_bean: 2 can, default: 680 g}
    cut: {any poultry_cut, pork tenderloin: cut into large chunks, pork chop: ""}
    size: {any poultry_cut, any chop: 1.4}
  oil: {as: butter, accept: [any butter, olive oil], amount: 3 tbsp}
  bacon: {as: med_bacon, accept: [bacon, pancetta, ham]}
  onion: {as: onion, pick: [shallot, leek], quiet: false}
  fruit: {pick: [apple], accept: [pear, prune, grape], optional: {by: protein, pork: 0.7}, amount: {prune: 1/2 cup, default: 300 g},
          cut: {any orchard_fruit: cut into wedges}}
  veg: {pick: [cremini mushroom], accept: [any mushroom, any stalk], reject: [enoki], optional: {by: fruit, none: 0.9}, room: 2, star: true, amount: 250 g}
  more: {pick: [carrot, pea], accept: [_hard_vegetable, any firm_veg, any small_veg, asparagus, zucchini, spinach, savoy cabbage, artichoke heart],
         reject: [_not_european_vegetable],
         optional: {by: fruit, none: 0.5}, room: 2, star: true, amount: {any small_veg, spinach: 150 g, default: 280 g}, size: 1.3}
  garlic: {as: med_garlic, optional: 0.6, amount: {garlic: 2, default: 1 dose}}
  herb: {as: med_herb, pick: [thyme], quiet: true}
  flour: {pick: [flour], optional: 1, amount: 2 tbsp}
  wine: {as: med_wine, pick: {by: fruit, apple: [hard cider], default: [white wine]}, accept: [vermouth, sherry, apple cider, brandy, apple brandy],
         amount: {any spirit: 3 tbsp, default: 3/4 cup}}
  stock: {as: med_stock, amount: {by: protein, any tough_cut: 2 1/2 cup, default: 1 1/4 cup}}
  bay: bay_leaf
  cream: {pick: [creme fraiche, cream], accept: [sour cream, half-and-half], amount: 1/2 cup, quiet: true}
  mustard: {pick: [dijon mustard], accept: [whole-grain mustard], optional: 1, amount: 1 tbsp}
  spice: {accept: [nutmeg, paprika, cayenne, saffron], optional: 0, amount: 0.7 dose}
  lemon: {as: med_lemon, optional: 0.6, amount: 2 tsp}
  fresh: {as: med_fresh, pick: [tarragon, chive]}
  grain: {optional: {by: more, any potato: 0, default: {by: side_root, none: {by: side_pasta, none: 1}}}, quiet: true}
  bread: {as: crusty_bread, pick: [baguette], optional: {by: protein, any tough_cut: 1}}
steps:
  - {part: rice, when: not protein = any tough_cut}
  - {do: layer_brown, add: protein, when: not protein = any canned_bean, level: medium, minutes: {chicken breast, turkey breast, any chop: 4, default: 8}, until: golden, before: "Pat {add:ref} dry and season with {salt,pepper}."}
  - {do: layer, add: [bacon, onion, veg], minutes: 7, finish: false, until: softened}
  - {do: layer_bloom, add: [garlic, herb, flour], until: null}
  - {do: layer_wine, add: wine, say: "Stir in {add}, scraping up the browned bits, and let it bubble for {time}."}
  - {do: layer_simmer, add: [stock, bay, protein], later: [more, fruit], minutes: 10, how: partly covered}
  - {do: reduce, in: main_pan, add: [cream, mustard, spice], minutes: 4, finish: false,
     say: "[Discard {bay:ref}. ]Simmer, uncovered, until the sauce coats a spoon, {time}. Turn the heat to low and stir in {add}. Season with {lemon,salt}[{protein:=any canned_bean:if} and {pepper}]."}
  - {do: serve, add: fresh, with: [grain, bread], join: true}
vessels: {main_pan: [a Dutch oven or heavy pot, the pot]}
