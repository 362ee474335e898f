# The sweet forms of this folder extend this one for its slots.
family: french_toast
courses: [breakfast, dessert]
baking: true
title: "[Caramelized {fruit}|{chocolate,dried,nuts,spice} Toffee|Toffee] Toasts"
slots:
  base: {pick: [brioche, country bread], accept: [any bread, pound cake, sponge cake, croissant, english muffin, waffle], reject: [garlic bread, cornbread, focaccia], star: true, quiet: true, amount: {white bread, whole wheat bread: 4, default: 200 g}, cut: {waffle, white bread, whole wheat bread: "", croissant, english muffin: split, default: thickly sliced}}
  fruit:
    pick: [banana, apple, pear, peach]
    accept: [_baking_fruit, banana, pineapple, mango, orange]
    reject: [quince, amla, elderberry, pomegranate, acai]
    optional: 1
    room: 3
    amount: {any tart_fruit: 280 g, default: 450 g}
    cut: {banana: thickly sliced, strawberry, grape, fig, cherry: halved, crushed pineapple: "", pineapple: cut into small chunks}
  butter: {pick: [butter], otherwise: [vegetable oil], accept: [any butter, ghee, coconut oil], amount: 4 tbsp, divided: true, quiet: true}
  sugar: {pick: [sugar], accept: [any sugar, _table_syrup, molasses], reject: [rock sugar], room: 2, amount: {molasses: 2 tbsp, default: 1/4 cup}}
  spice: {as: warm_spice, pick: [cinnamon, cardamom], accept: [any sweet_spice, five-spice powder, ginger, saffron, anise seed, fennel seed], optional: 0.6, amount: {ginger: 2 tsp, default: 0.8 dose}}
  whole: {accept: [cinnamon stick, star anise, clove, cardamom pod, bay leaf, rosemary, thyme], optional: 0, room: 2, amount: 0.7 dose, cut: ""}
  vanilla: {pick: [vanilla extract], accept: [any extract, vanilla bean], optional: 0.7, room: 2, each: true, amount: 1 dose, prep: {vanilla bean: scraped-out seeds only}}
  zest: {as: sweet_zest, optional: 0}
  spirit: {accept: [any spirit, any liqueur, marsala, port, sherry, madeira, dessert wine], reject: [campari, bitters], optional: 0, amount: 2 tbsp}
  juice: {accept: [any citrus_juice, _bar_juice], optional: 0, amount: {any citrus_juice: 1 tbsp, default: 3 tbsp}}
  dried: {accept: [any dried_fruit], reject: [banana chip], optional: 0, room: 3, amount: 1/3 cup}
  nuts: {as: dessert_nut, accept: [any nut, any coconut, sesame seed, pumpkin seed, sunflower seed, poppy seed, flaxseed], optional: 0.5, room: 2, amount: {any seed: 2 tbsp, default: 1/3 cup}}
  chocolate: {accept: [_baking_chips, caramel], optional: 0, amount: 60 g}
  cream: {pick: [greek yogurt, creme fraiche], accept: [_dollop, ricotta, mascarpone, cream cheese, any nut_butter, chocolate-hazelnut spread], optional: 0.7, amount: {any nut_butter: 1/4 cup, default: 1/2 cup}}
  water: {pick: [water], room: 0, amount: 3 tbsp}
  salt: pinch_of_salt
steps:
  - {do: toast, in: skillet, add: base, to: plate, minutes: 5, say: "Heat {butter} in {vessel} over medium heat and fry {add} until golden on both sides, {time}. Move to plates."}
  - {do: fry, in: skillet, finish: false, minutes: 3, say: "Add {sugar,butter,whole} to the skillet and stir until bubbling and a shade darker, {time}."}
  - {do: fry, add: [fruit, dried], heat: {any tart_fruit: simmer, default: saute}, minutes: 4, say: "Add {add} and cook, turning gently, until tender and glazed, {time}."}
  - {do: reduce, minutes: 1, finish: false, join: true,
     say: "Off the heat, add {spirit,juice,spice,salt,water}, then let it bubble to a syrup, {time}.[ Stir in {vanilla,zest}.][ Pick out {whole:ref}.]"}
  - {do: do, say: "[Spread the toasts with {cream}. ]Spoon [{fruit:ref} and ]all the toffee over the toasts[, scatter with {nuts,chocolate}] and serve at once."}
