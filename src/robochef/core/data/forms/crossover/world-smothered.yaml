extends: world-stew
family: braise
title: "[{cuisine}-Style ]{portion:plural}[{portion:=pork chop, lamb chop, veal chop:if} Chops] in [{cream:=coconut milk:if}Coconut Sauce|{tomato:if}Tomato Sauce|{cream:=evaporated milk:if}Creamy Sauce|{cream:if}Cream Sauce|{wine:1} Sauce|Pan Sauce]"
vessels: {main_pan: [a large deep skillet with a lid, the skillet]}
sides: [rice, world-polenta, side-pasta, side-bread, side-potatoes, side-salad]
slots:
  slow: null
  mince: null
  seafood: null
  lentil: null
  meat: null
  portion:
    pick: [chicken thigh]
    accept: [_quick_meat, _fish_fillet, scallop, shrimp]
    reject: [_odd_seafood, gammon steak, duck breast]
    exact: true
    star: true
    amount: {any shellfish: 560 g, default: 680 g}
    cut: {chicken breast, turkey breast: pounded to an even 3/4 inch, pork tenderloin, beef tenderloin: cut into 1-inch medallions, any white_fish, any oily_fish: cut into portions, default: ""}
    size: {any steak: whole, chicken thigh: 1.2, chicken breast, turkey breast, any chop, salmon: large, default: 1}
  tomato: {optional: {by: cuisine, indian, italian, spanish, mexican, cajun: 1}, amount: 280 g}
  cream: {amount: {coconut milk: 1 cup, default: 1/2 cup}}
  stock: {amount: {by: tomato, none: {by: cream, coconut milk: 1/4 cup, none: 1 cup, default: 3/4 cup}, default: 1/2 cup}}
  flour: {amount: 2 tsp}
  soft: {optional: 0}
  veg: {optional: 0, reject: [any potato, any mushroom, any stalk, _odd_vegetable]}
  onion: {amount: {shallot: 2, default: 100 g}}
steps:
  - {do: sear, in: main_pan, add: portion, fat: oil, to: platter, before: "Pat {add:ref} dry and season with {salt}."}
  - part: world-base
  - part: world-sauce
  - part: world-last
  - {do: do, in: table, minutes: 1, say: "Return {portion:ref} to {vessel:main_pan} with any juices, and turn in the sauce over low heat for {time:exact}."}
  - {part: world-finish, splash: Sprinkle with, join: true}
