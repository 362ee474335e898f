family: breaded
aka: [japanese fried chicken, tatsuta age]
courses: [appetizer, main]
cuisines: [japanese]
title: "{protein} Karaage"
salt: 0.85
slots:
  protein:
    pick: [chicken thigh]
    otherwise: [tofu, cauliflower]
    accept: [chicken breast, chicken tender, turkey breast, pork chop, pork tenderloin, pork loin, any white_fish, mackerel, salmon, shrimp, squid, tofu, cauliflower, oyster mushroom]
    reject: [_imitation, _not_bite_size]
    star: true
    amount: {tofu, any mushroom: 450 g, default: {by: course, main: 680 g, default: 500 g}}
    cut: {any poultry_cut, any chop, pork loin, tofu: cut into 1 1/2-inch pieces, oyster mushroom: torn into large pieces}
    size: {cauliflower, tofu: 0.6, default: 0.7}
  soy: {as: soy_sauce, amount: 2 tbsp}
  wine: {as: sake, quiet: true, accept: [mirin, sherry], amount: 1 tbsp}
  aromatics: {pick: [ginger, garlic], accept: [curry powder, white pepper, sesame oil], optional: 1, count: 2, room: 3, each: true, amount: {ginger: 1 tbsp, garlic: 2, default: 0.5 dose},
      cut: {ginger, garlic: grated}}
  starch: {pick: [potato starch, cornstarch], accept: [rice flour, chickpea flour], amount: 3/4 cup, size: 0.1, quiet: true}
  oil: {as: neutral_oil, accept: [any oil], reject: [olive oil], amount: 2 cup, prep: for frying}
  mayo: {pick: [japanese mayonnaise], accept: [any mayonnaise], optional: 1, amount: 1/4 cup}
  dust: {pick: [shichimi togarashi], accept: [furikake, sriracha, wasabi], optional: 1, when: mayo, amount: 1/2 tsp}
  cabbage: {pick: [cabbage], accept: [any cabbage, lettuce, cucumber], optional: {by: course, main: 1}, amount: 225 g, cut: very finely shredded}
  lemon: {pick: [lemon], accept: [lime], optional: 1, amount: 1, cut: cut into wedges, quiet: true}
  grain: {optional: {by: course, main: 1}}
steps:
  - {do: marinate, add: protein, with: [soy, wine, aromatics], minutes: {any poultry_cut, any chop: 30, default: 15}}
  - part: rice
  - {do: do, in: bowl, add: starch, work: 4, say: "Drain {protein:ref} and roll each piece in {add}, shaking off the excess."}
  - {do: fry, in: saucepan, from: bowl, add: protein, to: rack, work: 10, minutes: 2,
     until: {tofu, cauliflower, any mushroom: deep golden and crisp, any poultry_cut: deep golden and cooked through (165°F), any shellfish: golden and opaque, default: deep golden and cooked through (145°F)},
     say: "Heat {oil} to 350°F in a deep pot no more than a third full. Fry {add} in three batches, turning, until {until}, {time} a batch. Drain on {vessel:to}."}
  - {do: simmer, in: saucepan, finish: false, minutes: 0.5, join: true, say: "Just before serving, return it all to the hot pot for {time:exact} to crisp, and drain again."}
  - {do: serve, in: table, before: "[Stir {dust} into {mayo} for dipping.]", how: hot, with: {by: dust, none: [grain, cabbage, mayo, lemon], default: [grain, cabbage, lemon]}}
