family: soup
aka: [french onion soup, soupe a l'oignon, french soup]
means: {french onion soup: []}
courses: [soup, appetizer]
cuisines: [french, italian]
title: {by: cuisine, italian: Carabaccia (Tuscan Onion Soup), default: French Onion Soup}
slots:
  onion: {pick: {by: cuisine, italian: [red onion], default: [onion]}, accept: [shallot, leek], reject: [pearl onion], room: 2, star: true, amount: 1100 g, cut: thinly sliced, quiet: true}
  oil: {as: butter, pick: {by: cuisine, italian: [olive oil], default: [butter]}, accept: [any butter, olive oil], amount: 1/4 cup}
  sugar: {accept: [sugar, brown sugar], optional: 0, amount: 1 tsp}
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  herb: {as: med_herb, pick: {by: cuisine, italian: [sage], default: [thyme]}, quiet: true}
  flour: {pick: [flour], optional: 1, amount: 1 tbsp}
  wine: {as: med_wine, accept: [red wine, sherry, vermouth, madeira, beer, hard cider]}
  stock: {pick: [beef stock], accept: [chicken stock, vegetable stock, mushroom stock], amount: 6 cup}
  bay: bay_leaf
  last: {pick: {by: cuisine, italian: [balsamic vinegar], default: [brandy]}, otherwise: [cider vinegar], accept: [worcestershire sauce, balsamic vinegar, sherry vinegar], optional: 1,
         amount: {brandy: 2 tbsp, default: 2 tsp}, quiet: true}
  bread: {as: crusty_bread, pick: {by: cuisine, italian: [country bread], default: [baguette]}, optional: null, amount: 140 g, prep: {baguette: sliced and toasted, default: toasted}}
  cheese: {pick: {by: cuisine, italian: [fontina], default: [gruyere]}, accept: [gruyere, swiss cheese, emmental, fontina, provolone, gouda, cheddar], amount: 170 g, quiet: true}
  beans: {accept: [white bean, cannellini bean, great northern bean, navy bean, butter bean], optional: 0, amount: 1 can}
steps:
  - {do: layer, add: [onion, sugar, salt], minutes: 10, finish: false, how: covered, until: collapsed}
  - {do: layer, minutes: 40-45, finish: false, join: true,
     say: "Uncover and cook over medium-low heat, stirring often and adding a splash of water whenever the bottom darkens, until deep brown and jammy, {time}."}
  - {do: layer_bloom, add: [garlic, herb, flour], join: false, until: null}
  - {do: layer_wine, add: wine}
  - {do: layer_simmer, add: [stock, bay, beans], minutes: 20, until: null, then: "[Discard {bay:ref}. ]Season with {last,pepper}."}
  - {do: broil, add: [bread, cheese], work: 3,
     say: "Heat the broiler. Ladle the soup into broiler-safe bowls on a baking sheet, float {bread} on top and cover with {cheese}. Broil until {until}, {time}."}
vessels: {main_pan: [a Dutch oven or heavy pot, the pot]}
