family: dumplings
aka: [goi cuon, fresh spring rolls, spring rolls, rice paper rolls, salad rolls]
courses: [appetizer, snack]
cuisines: [vietnamese]
title: "Vietnamese [{protein}[ and {raw:seed:1}]|{raw}] Summer Rolls"
makes: "{8} rolls"
slots:
  wrappers: {pick: [rice paper], star: true, quiet: true, amount: 8}
  protein: {pick: [shrimp], otherwise: [tofu], accept: [chicken breast, pork tenderloin, cooked shrimp, crab, imitation crab, cooked chicken, cooked pork],
      optional: 1, star: true, amount: 250 g, cut: {any poultry_cut, any chop, tofu: cut into strips}, size: 0.7}
  noodles: {pick: [rice vermicelli], accept: [glass noodle], optional: 1, amount: 85 g, quiet: true}
  raw: {pick: [cucumber, carrot], accept: [bean sprout, bell pepper, mango, avocado, any cabbage, jicama, daikon, radish], count: 2, room: 3, star: true,
      amount: 200 g, cut: {avocado: sliced, any cabbage: finely shredded, bean sprout: "", default: cut into matchsticks}}
  leaves: {pick: [butter lettuce], accept: [lettuce, spinach], optional: 1, amount: 70 g, cut: torn}
  herbs: {as: asian_herbs, cut: ""}
  peanut: {pick: [peanut butter], exact: true, optional: 0.5, amount: 3 tbsp}
  base: {pick: {by: peanut, none: [fish sauce], default: [hoisin sauce]}, otherwise: [soy sauce, fish sauce], amount: {hoisin sauce: 3 tbsp, default: 2 tbsp},
      quiet: true}
  sweet: {as: cooks_sugar, optional: {by: base, hoisin sauce: 0, default: 1}, amount: {by: base, hoisin sauce: 1 tsp, default: 2 tbsp}}
  sour: {as: fresh_lime, accept: [rice vinegar], amount: {by: peanut, none: 2 tbsp, default: 1 tbsp}}
  water: [water, 1/4 cup]
  garlic: {as: garlic, amount: {garlic: 1, default: 0.4 dose}}
  chile: {as: thai_chile, accept: [any fresh_chile, sriracha, chili garlic sauce, sambal oelek], amount: 0.5 dose}
steps:
  - {do: boil, in: saucepan, later: {by: protein, any shellfish, any poultry_cut, any chop, tofu: [protein, noodles], default: [noodles]}, to: colander,
     then: "Drain, rinse until cold and pat dry.[ Halve {protein:ref:=shrimp} lengthwise.]"}
  - {do: whisk, add: [peanut, base, sweet, sour, water, garlic, chile], then: This is the dipping sauce.}
  - {do: do, in: board, add: wrappers, work: 15,
     say: "Working one at a time, dip {add} in warm water for 5 seconds and lay on a damp board. Pile a share of {leaves,noodles,raw,herbs,protein} across the lower third."}
  - {do: do, say: "Fold the bottom edge over the filling, tuck in the sides and roll up tightly. Keep under a damp towel, not touching.", work: 3}
  - {do: serve, how: "within 2 hours, with the sauce"}
