family: compote
aka: [poached pears, baesuk]
courses: [dessert]
cuisines: [plain, french, italian, spanish, chinese, korean, middle_eastern, moroccan, greek]
title: "[{wine:=red wine, white wine, port, marsala, sherry, madeira}-|{sugar:=honey}-]Poached {fruit:plural}[ with {spice:1}]"
slots:
  fruit:
    pick: {by: cuisine, chinese, korean: [asian pear], middle_eastern, moroccan, greek: [pear, apricot, quince], default: [pear, peach]}
    accept: [apple, any stone_fruit]
    reject: [canned pear, canned peach, cherry]
    star: true
    amount: {quince: 3, pear, apple, peach, nectarine: 4, default: 550 g}
    prep: {quince: "peeled, quartered and cored", any orchard_fruit: "peeled, halved and cored", fig: stemmed, default: halved and pitted}
    size: {apple: 1.1, any orchard_fruit: 2, default: 1}
  wine:
    pick: {by: cuisine, spanish: [red wine], plain, french, italian: {by: fruit, pear: [red wine, white wine], default: [white wine]}}
    accept: [port, marsala, sherry, madeira, rose wine, dessert wine, apple juice, pomegranate juice, orange juice, cranberry juice]
    optional: 1
    room: 2
    amount: {port, marsala, sherry, madeira: 1 cup, default: 2 cup}
  water: {pick: [water], amount: {by: wine, none: 3 1/2 cup, port, marsala, sherry, madeira: 2 cup, default: 1 1/2 cup}}
  sugar: {pick: {by: cuisine, chinese: [rock sugar], korean, greek, moroccan: [honey], default: [sugar]}, accept: [maple syrup], amount: {by: cuisine, chinese, korean: 1/4 cup, default: 1/2 cup}}
  spice:
    pick: {by: cuisine, chinese, korean: [ginger], middle_eastern: [cardamom pod, saffron], french: [vanilla bean], default: [cinnamon stick, star anise]}
    accept: [clove, bay leaf, peppercorn, allspice berry, cinnamon, cardamom, lemongrass, rosemary, thyme, lavender, fennel seed, anise seed, coriander seed]
    optional: 1
    room: 3
    each: true
    amount: {ginger: 20 g, cinnamon, cardamom: 1/2 tsp, saffron: 1 pinch, peppercorn: 1/2 tsp, any seed_spice: 1 tsp, default: 1 dose}
    cut: {ginger: thinly sliced}
  dried: {pick: {by: cuisine, chinese: [goji berry], korean: [jujube]}, accept: [any dried_fruit], reject: [banana chip], optional: 1, amount: {goji berry: 2 tbsp, default: 1/4 cup}}
  zest: {as: sweet_zest, pick: {by: cuisine, chinese, korean: [], spanish: [orange zest], default: [orange zest, lemon zest]}}
  finish_with: {pick: {by: cuisine, middle_eastern: [rose water], moroccan: [orange blossom water], spanish: [sherry]}, accept: [vanilla extract, lemon juice, brandy], optional: 1,
                amount: {sherry: 2 tbsp, default: 1 dose}}
  nuts: {as: dessert_nut, optional: {by: cuisine, korean, middle_eastern, moroccan, greek, spanish: 1, default: 0}}
  cream: {pick: {by: cuisine, greek, moroccan, middle_eastern: [greek yogurt], french, plain: [creme fraiche], italian: [mascarpone]}, accept: [yogurt, sour cream, whipped cream, ice cream], optional: 1, amount: {any ice_cream: 2 cup, default: 1/2 cup}}
steps:
  - {do: simmer, in: saucepan, add: [wine, water, sugar, spice, zest], minutes: 5, finish: false, say: "Bring {add} to a boil in a saucepan just wide enough for {fruit:ref}, and simmer for {time:exact}."}
  - {do: simmer, add: [fruit, dried], minutes: 6-8,
     say: "Add {add}, cover with a round of parchment paper and keep at a bare simmer, turning once, until a knife slides in easily, {time}. Lift {fruit:ref} into bowls."}
  - {do: reduce, minutes: 12-15, finish: false, say: "Boil the liquid until reduced by two-thirds and lightly syrupy, {time}.[ Take out {spice:=any infusion, ginger, lemongrass:ref}.][{spice:=any seed_spice:if} Strain it.][ Stir in {finish_with}.]"}
  - {do: serve, say: "Spoon the poaching syrup over {fruit:ref} and serve warm or chilled[, with {cream,nuts}]."}
