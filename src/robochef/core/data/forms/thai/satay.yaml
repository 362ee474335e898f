family: grill
aka: [chicken satay, sate, skewers, peanut sauce]
courses: [appetizer, main]
cuisines: [thai]
title: "Thai [{protein:=beef:if}Beef|{protein}] Satay[ with {peanut:!sunflower seed butter, almond butter, cashew butter:if}Peanut Sauce]"
slots:
  protein: {pick: [chicken thigh, pork tenderloin, sirloin steak], otherwise: [tofu], accept: [_quick_meat, shrimp, tofu, tempeh, mushroom],
      reject: [_imitation, _not_bite_size], star: true, quiet: true,
            amount: {any tofu, any mushroom: 450 g, default: 600 g}, cut: {any poultry_cut, any chop, any steak: cut into long thin strips,
                any tofu: cut into fingers, any mushroom: halved}, size: {any poultry_cut, any chop: 0.85}}
  coconut: {pick: [coconut milk], amount: 1/4 cup, quiet: true}
  aromatics: {pick: [lemongrass, garlic], accept: [ginger, galangal], optional: 1, count: 2, room: 3, each: true, amount: {lemongrass: 2, default: 0.7 dose}}
  spices: {pick: [ground coriander, turmeric], accept: [cumin, curry powder, white pepper], optional: 1, count: 2, each: true, room: 3, amount: 1 tsp}
  fish: {as: fish_sauce, accept: [soy sauce], amount: 2 1/2 tbsp, divided: true}
  sweet: {as: cooks_sugar, pick: [palm sugar, brown sugar], amount: 3 tbsp, divided: true}
  paste: {pick: [red curry paste], accept: [massaman curry paste, sriracha, sambal oelek, chili garlic sauce], optional: 1, amount: 1 tbsp, quiet: true}
  sauce_coconut: {same: coconut, amount: 1 cup}
  peanut: {pick: [peanut butter], accept: [almond butter, cashew butter], amount: 1/3 cup, star: true}
  sour: {as: fresh_lime, accept: [tamarind paste, rice vinegar], amount: 1 tbsp}
  cucumber: {pick: [cucumber], optional: 1, amount: 1}
  relish: {as: rice_vinegar, when: cucumber, room: 0, amount: 2 tbsp}
  relish_sugar: {pick: [sugar], when: relish, optional: 1, room: 0, amount: 2 tsp}
  herb: {as: cilantro, accept: [peanut, scallion], optional: 0.7}
  grain: {optional: {by: course, main: 1}}
steps:
  - {do: marinate, add: protein, with: [coconut, aromatics, spices, fish, sweet], minutes: {shrimp: 20, default: 30},
     longest: {shrimp: 1 hour, default: overnight}, then: Soak wooden skewers in water meanwhile.}
  - part: rice
  - {do: toss, in: medium_bowl, add: cucumber, with: [relish, relish_sugar], when: relish, meanwhile: true, then: Set aside.}
  - {do: reduce, in: small_saucepan, add: [sauce_coconut, paste, peanut, fish, sweet], finish: false, minutes: 4-5,
     say: "Simmer {add} in {vessel} over medium-low heat, whisking, until smooth and thick, {time}.[ Stir in {sour}.] Thin with water if it stiffens."}
  - {do: grill, from: bowl, add: protein, before: "Thread {protein:ref} onto the skewers.", work: 5,
     until: {any tofu, any mushroom: charred in spots, default: "charred in spots and {done}"}}
  - {do: serve, add: herb, say: "[Scatter {add} over the skewers and serve|Serve] with the warm sauce.[ Pass {grain,cucumber} alongside.]"}
