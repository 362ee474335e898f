family: pilaf
aka: [chicken biryani, vegetable biryani]
courses: [main]
cuisines: [indian]
title: "[{protein}[ and {veg:seed:1}]|{veg}] Biryani"
vessels: {rice_pot: [another pot, the pot]}
slots:
  veg:
    accept: [potato, sweet potato, carrot, cauliflower, green bean, pea, any mushroom, bell pepper, eggplant, corn, mixed vegetable, spinach, butternut squash,
        young jackfruit, broccoli]
    optional: 0
    room: 3
    star: true
    amount: {spinach, any small_veg: 170 g, default: {by: protein, none: 600 g, default: 300 g}}
  protein:
    pick: [chicken thigh, bone-in chicken thigh, lamb shoulder]
    otherwise: [chickpea]
    accept: [any poultry_cut, chicken drumstick, goat, mutton, beef chuck, shrimp, salmon, kingfish, monkfish, paneer, tofu, chickpea, cooked chicken,
        cooked lamb]
    reject: [_imitation, duck breast, alligator]
    optional: {by: veg, none, spinach, any small_veg, bell pepper: 1, default: 0.2}
    star: true
    amount: {any poultry_bone_in: 900 g, chickpea: 2 can, paneer, tofu, any cooked_meat: 350 g, default: 600 g}
  rice: {pick: [basmati rice], accept: [rice],
      reject: [arborio rice, paella rice, sticky rice, instant rice, short-grain rice, brown rice, black rice, red rice], amount: 1 1/2 cup, star: true,
      quiet: true}
  whole: {as: indian_seeds, pick: [cardamom pod, cinnamon stick, bay leaf, clove], accept: [cumin seed, star anise, black cardamom, fennel seed], count: 3}
  oil: {as: indian_oil, pick: [ghee], otherwise: [vegetable oil], amount: 4 tbsp}
  onion: {as: wok_onion, optional: 1, amount: {onion: 2, default: 300 g}}
  garlic: {as: garlic, amount: {garlic: 4, default: 1 dose}}
  ginger: indian_ginger
  chile: green_chile
  garam: {pick: [garam masala], accept: [biryani masala, curry powder], amount: 1 tbsp, quiet: true}
  turmeric: turmeric
  spices: {as: indian_spices, optional: 0}
  red: indian_chile_powder
  tomato: {accept: [any tomato], optional: 0, amount: 150 g, size: 0.3}
  yogurt: {pick: [yogurt], reject: [flavored yogurt], optional: 1, amount: 1/2 cup, quiet: true}
  water: {pick: [water], amount: {by: protein, any tough_cut: 1 1/2 cup, default: 1/2 cup}}
  saffron: {pick: [saffron], optional: 0.8, prep: soaked in a spoonful of hot water}
  herbs: {as: cilantro, pick: [mint, cilantro], count: 2, each: true, amount: 1 dose}
  nuts: {pick: [cashew], accept: [sliced almond, almond, pistachio, raisin], optional: 0.4, room: 2, amount: 1/4 cup}
  sour: {as: lemon_juice, accept: [lime juice], amount: 1 tbsp}
steps:
  - {do: sweat, in: dutch_oven, fat: oil, add: onion, level: medium-high, minutes: 12-15, how: stirring often, until: deep brown,
     then: Set half aside for the top.}
  - {do: bloom, in: dutch_oven, add: [garlic, ginger, chile, garam, turmeric, spices, red],
     start: "[{hot:if}Turn the heat to medium. |Heat {oil} in {vessel} over medium heat. ]", join: true}
  - {do: brown, add: protein, when: "protein = any poultry_cut, any poultry_bone_in, any tough_cut", minutes: 4, start: null,
     say: "Add {add} and turn in the spices until no longer pink outside, {time}."}
  - {do: brown, when: ["veg = any mushroom, eggplant, any potato, any root, any winter_squash, cauliflower, young jackfruit", not protein = any tough_cut], minutes: 8, start: null,
     say: "Add {veg:=any mushroom, eggplant, any potato, any root, any winter_squash, cauliflower, young jackfruit} with a splash of water and fry over medium-high heat, stirring often, until browned and starting to soften, {time}."}
  - {do: braise, add: [tomato, water, salt], minutes: {by: veg, eggplant, any potato, any root, any winter_squash: 10, default: 5}, pace: 0.8, until: "{protein:=any tough_cut, any poultry_bone_in:if}{done}",
     before: "[Take the pot off the heat, let the sizzling stop and beat in {yogurt}, a spoonful at a time.]",
     say: "Stir in {add}, cover and simmer on the lowest heat[ until {until}, {time}| for {time}].", then: "Uncover and cook down gently to a thick sauce that clings."}
  - {do: brown, when: ["veg = any mushroom, eggplant, any potato, any root, any winter_squash, cauliflower, young jackfruit", protein = any tough_cut], minutes: 12, start: null,
     say: "Add {veg:=any mushroom, eggplant, any potato, any root, any winter_squash, cauliflower, young jackfruit} with a splash of water, cover and cook until nearly tender, {time}."}
  - {do: boil, in: rice_pot, add: [rice, whole], finish: false, minutes: 5, meanwhile: true, to: colander,
     say: "Meanwhile, boil {add} in {vessel} of well-salted water until soft outside but still firm in the middle, {time}. Drain."}
  - {do: steam, in: dutch_oven, from: colander, finish: false, pace: 1.2, minutes: {by: protein, shrimp, fish: 15, default: 18},
     say: "[Stir {protein,veg:!any poultry_cut, any poultry_bone_in, any tough_cut, any mushroom, eggplant, any potato, any root, any winter_squash, cauliflower, young jackfruit} into the sauce. ]Spread {rice:ref} over the top[ and scatter with {herbs,saffron,sour}].[{onion:if} Add the reserved {onion:bare}.] Cover tightly and cook on the lowest heat for {time:exact}, then rest off the heat for 5 minutes.", work: 5}
  - {do: serve, add: nuts, say: "Fold gently, so that the layers stay streaky, and serve[ topped with {add}]."}
