family: grill
aka: [kushiyaki, negima, japanese skewers, skewers]
courses: [appetizer, main]
cuisines: [japanese]
title: "[{protein:=chicken}[ and {veg:1}] Yakitori|Japanese {protein}[ and {veg:1}] Skewers]"
makes: "{8} skewers"
salt: 0.9
slots:
  protein:
    pick: [chicken thigh]
    otherwise: [tofu, shiitake]
    accept: [_quick_meat, pork loin, shrimp, scallop, squid, salmon, swordfish, monkfish, mahi mahi, halibut, tofu, tempeh]
    reject: [_imitation, _not_bite_size]
    star: true
    amount: {any tofu, any mushroom: 400 g, default: {by: course, main: 600 g, default: 450 g}}
    cut: {any poultry_cut, any chop, any steak, any tofu, pork loin, fish: cut into 1-inch cubes, any mushroom: halved}
  veg:
    pick: [scallion]
    accept: [leek, onion, bell pepper, shishito pepper, zucchini, yellow squash, asparagus, mushroom, shiitake, cherry tomato, okra, pineapple]
    reject: [crushed pineapple, enoki]
    optional: 1
    room: 2
    star: true
    amount: {scallion: 6, default: 250 g}
    cut: {scallion, leek, asparagus: cut into 1-inch lengths, cherry tomato, okra, shishito pepper: "", any mushroom: halved, default: cut into 1-inch pieces}
    size: 0.5
  salty: {as: soy_sauce, accept: [teriyaki sauce], amount: 1/4 cup}
  paste: {accept: [miso], optional: 0, amount: 1 tbsp}
  mirin: {as: mirin, amount: 1/4 cup}
  wine: {as: sake, otherwise: [water]}
  sweet: {as: cooks_sugar, amount: {by: mirin, none: 3 tbsp, default: 1 tbsp}}
  aromatics: {pick: [ginger], accept: [garlic], optional: 0.6, room: 2, each: true, amount: {ginger: 1 tsp, default: 0.6 dose}}
  oil: {as: neutral_oil, amount: 1 tbsp}
  topping: {pick: [shichimi togarashi], accept: [sesame seed, chive, shiso, cilantro, parsley], optional: 1, room: 2, each: true, amount: 0.6 dose}
  side: {accept: [lemon, lime], optional: 0, amount: 1, prep: cut into wedges}
  grain: {optional: {by: course, main: 1}}
steps:
  - part: rice
  - {do: reduce, in: small_saucepan, add: [salty, paste, mirin, wine, sweet, aromatics], finish: false, minutes: 5-6,
     say: "Simmer {add} in {vessel} over medium heat until thick enough to coat a spoon, {time}. Set a third of this glaze aside for serving."}
  - {do: do, in: board, add: [protein, veg], work: 8, say: "Thread {add} onto {8} metal or soaked wooden skewers and brush with {oil}."}
  - {do: grill, from: board, until: "charred in spots[ and {protein:!any tofu, any mushroom:if}{done}]",
     say: "Heat {vessel} to {level}. Grill the skewers, turning often and brushing with the glaze for the last 2 minutes, until {until}, {time}."}
  - {do: serve, before: Drizzle with the reserved glaze., add: topping, with: [grain, side]}
