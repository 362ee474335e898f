family: eggs
aka: [khai jiao, kai jeow]
courses: [main, breakfast]
cuisines: [thai]
title: "Crispy Thai [{protein,veg} ]Omelet"
slots:
  eggs: {pick: [egg], exact: true, star: true, amount: 8}
  protein: {as: wok_protein, pick: [ground pork, crab], accept: [ground chicken, ground beef, ground turkey, shrimp, cooked shrimp, chinese sausage, ham, bacon,
      smoked sausage, corned beef, any cooked_meat, tuna, chicken breast, chicken thigh],
      optional: 0.7, amount: {tuna: 1 can, any deli, any cured: 115 g, default: 170 g}, cut: {any mince, crab, tuna: "", default: chopped}, size: 0.75}
  veg: {as: wok_veg, accept: [any mushroom, any tomato, bean sprout, spinach, bell pepper, cabbage, carrot, corn, pea, zucchini, _greens, asparagus, green bean,
      broccoli, eggplant, leek], optional: 0, count: 1,
      room: 2, amount: 140 g, cut: {any small_veg, bean sprout: "", default: finely chopped}}
  onion: {as: wok_onion, pick: [shallot], optional: 1, amount: 70 g}
  fish: {as: fish_sauce, accept: [soy sauce, oyster sauce], amount: {by: protein, any deli, any cured, any smoked_sausage: 2 tsp, default: 1 1/2 tbsp}}
  white: {pick: [white pepper], optional: 1, amount: 1/4 tsp}
  chile: {as: thai_chile, amount: 0.5 dose}
  herb: {pick: [thai basil, scallion], accept: [basil, dill, garlic chive, chive, cilantro, parsley, mint], optional: 1, count: 2}
  oil: {as: neutral_oil, amount: 1 tbsp}
  fry_oil: {as: neutral_oil, room: 0, amount: 1/2 cup}
  sauce: {pick: [sriracha], accept: [sweet chili sauce, chili garlic sauce], optional: 1, amount: 1 tbsp}
  cucumber: {pick: [cucumber], optional: 0.5, amount: 1}
steps:
  - part: rice
  - {do: wok_sear, in: nonstick, level: medium-high, fat: oil, add: protein, when: "not protein = any cooked_meat, any cooked_shellfish, any canned_fish"}
  - {do: wok_toss, in: nonstick, level: medium-high, fat: oil, start: "[{hot:if}|Heat {fat} in {vessel} over {level} heat. ]", join: true,
     later: [onion, veg], to: plate, next: "Add {add} and stir-fry[ until {until}, {time:exact} more| for {time}]."}
  - {do: whisk, in: bowl, add: [eggs, fish, white], until: very frothy, then: "[Stir in {protein,onion,veg,chile,herb}.]"}
  - {do: fry, in: nonstick, from: bowl, finish: false, minutes: 4, work: 4,
     say: "Heat half of {fry_oil} in {vessel} over medium-high heat. When it shimmers, pour in half the mixture and cook until puffed, golden and set, {time:half} a side. Lift out, drain and repeat with the rest."}
  - {do: serve, say: "Cut into wedges and serve[ over {grain:ref}][ with {sauce,cucumber}]."}
