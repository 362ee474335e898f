family: fritters
aka: [vegetable tempura, shrimp tempura, tendon]
courses: [appetizer, side, main]
cuisines: [japanese]
title: "[{protein} and {veg:1}|{protein}|{veg}] Tempura"
slots:
  protein: {pick: [shrimp], accept: [squid, scallop, any white_fish, chicken breast, chicken tender], reject: [_not_bite_size], exact: true, optional: {by: course, main: 1, appetizer: 0.5},
      star: true, amount: {by: course, main: 450 g, default: 280 g}, cut: {any white_fish, any poultry_cut: cut into 1/2-inch strips}, size: 0.7}
  veg:
    pick: [sweet potato, kabocha squash, shiitake, zucchini, green bean]
    accept: [any winter_squash, carrot, parsnip, lotus root, eggplant, yellow squash, bell pepper, shishito pepper, asparagus, okra, broccoli, broccolini, cauliflower, any mushroom,
        onion, fennel, baby corn, sugar snap pea, artichoke heart, avocado, kale]
    reject: [_odd_vegetable, morel, pearl onion]
    optional: 1
    count: 2
    room: 3
    each: true
    star: true
    amount: {kale: 60 g, any mushroom: 115 g, default: {by: protein, none: 225 g, default: 170 g}}
    cut: {green bean, asparagus, okra, shishito pepper, baby corn, sugar snap pea, broccolini, shiitake: "", any mushroom, artichoke heart: halved, kale: torn into large pieces,
          broccoli, cauliflower: cut into small florets, bell pepper: cut into strips, default: cut into 1/4-inch slices}
    size: 0.15
  dashi: {pick: [dashi], otherwise: [water], amount: 3/4 cup}
  soy: {as: soy_sauce, amount: 3 tbsp}
  mirin: {as: mirin, otherwise: [sugar], amount: {mirin: 3 tbsp, default: 2 tsp}}
  grated: {pick: [daikon, ginger], optional: 1, count: 2, each: true, amount: {daikon: 85 g, ginger: 1 tsp}, cut: finely grated}
  flour: {pick: [flour], accept: [cake flour, rice flour], amount: 1 cup}
  egg: {pick: [egg], exact: true, optional: 1, amount: 1}
  water: {pick: [water], amount: {by: egg, none: 1 cup, default: 3/4 cup}, prep: ice-cold}
  oil: {as: neutral_oil, accept: [any oil], reject: [olive oil], amount: 3 cup, prep: for frying}
  grain: {optional: {by: course, main: 1}}
steps:
  - part: rice
  - {do: simmer, in: small_saucepan, add: [dashi, soy, mirin], finish: false, minutes: 1, say: "For the dip, simmer {add} in {vessel} for {time:exact}, and set aside."}
  - {do: whisk, in: bowl, before: "Heat {oil} to 350°F in a deep pot no more than a third full.", work: 8,
     say: "[Beat {egg} with|Put] {water} in {vessel}. Add {flour} and stir just a few times; the batter should be thin and lumpy."}
  - {do: fry, in: pot, from: bowl, add: veg, finish: false, minutes: 2-4, work: 8,
     say: "Pat {add} dry. Dip a few pieces at a time in the batter and fry, turning once, until crisp, pale gold and tender, {time}. Drain on a rack."}
  - {do: fry, in: pot, from: bowl, add: protein, when: protein, minutes: 2, work: 4, say: "Dry, dip and fry {add} in small batches until crisp and {until}, {time}. Drain on the rack.",
     until: {any poultry_cut: cooked through (165°F), any white_fish: opaque inside (145°F), default: opaque inside}}
  - {do: serve, in: table, say: "[Stir {grated} into the dip. ]Serve as soon as it is fried, with [{grain} and ]the warm dip."}
