family: grill
aka: [gyros, gyro, greek skewers, kebabs, skewers]
courses: [main]
cuisines: [greek]
title: "{lemon,herb,garlic:if}{protein}[ and {veg:1}] Souvlaki"
sides: [rice, side-potatoes]
slots:
  protein:
    pick: [chicken thigh, pork tenderloin, lamb steak, halloumi]
    otherwise: [cremini mushroom]
    accept: [_quick_meat, shrimp, scallop, swordfish, salmon, monkfish, tuna steak, halibut, tofu]
    reject: [_not_bite_size, duck breast, cube steak, skirt steak]
    exact: true
    star: true
    amount: {halloumi, tofu: 450 g, default: 680 g}
    cut: {any shellfish, any mushroom: "", default: cut into 1-inch cubes}
    size: {any steak: 1.7, any shellfish, any oily_fish, any white_fish, halloumi: 1, default: 1.25}
  veg: {pick: [red bell pepper, zucchini], accept: [bell pepper, yellow squash, mushroom], reject: [enoki], optional: 0.4, room: 2, star: true, amount: 300 g,
        cut: {any mushroom: halved, zucchini, yellow squash: cut into 1/3-inch rounds, default: cut into 1-inch pieces}, size: 0.8}
  roots: {accept: [carrot, parsnip, cauliflower, any winter_squash, sweet potato, eggplant], reject: [_odd_vegetable], optional: 0, room: 2, amount: 500 g}
  oil: med_oil
  lemon: {as: med_lemon, accept: [red wine vinegar], quiet: true}
  zest: {as: seed_zest, accept: [lemon zest], quiet: true}
  garlic: med_garlic
  herb: {as: med_herb, amount: 1.8 dose, quiet: true}
  spice: {as: med_spice, accept: [paprika, smoked paprika, cumin, ground coriander, garlic powder, greek seasoning, red pepper flake, honey, dijon mustard],
          amount: 1 tsp}
  tomato: {pick: [tomato], accept: [any tomato], optional: 1, amount: 250 g, cut: {cherry tomato: halved, default: sliced}, quiet: true}
  onion: {pick: [red onion], accept: [onion], optional: 1, amount: 75 g, cut: thinly sliced, quiet: true}
  extra: {pick: [feta], accept: [olive, lettuce, pepperoncini, parsley], exact: true, optional: {by: protein, halloumi: 0, default: 0.6}, room: 2, each: true,
          amount: 1 dose}
  roots_oil: {same: oil, when: roots, amount: 1 1/2 tbsp}
  roots_herb: {pick: [dried oregano], when: roots, optional: 1, room: 0, amount: 1 tsp}
  roots_lemon: {pick: [lemon juice], when: roots, optional: 1, room: 0, amount: 1 tbsp}
  roots_salt: {pick: [salt], when: roots, room: 0, amount: 1/4 tsp}
  pita: warm_pita
  salt: {as: salt, amount: {by: protein, halloumi: 1/8 tsp, any shellfish: 1/2 tsp, default: 1 tsp}}
steps:
  - {do: marinate, add: [protein, veg], with: [oil, lemon, zest, garlic, herb, spice, salt, pepper],
     minutes: {any poultry_cut, any chop, any steak: 30, default: 15},
     longest: {any poultry_cut, any chop, any steak: 8 hours}}
  - {do: roast, add: roots, with: [roots_oil, roots_herb, roots_salt], always: false, when: roots, until: browned and tender, how: turning once, unattended: true,
     then: "[Toss with {roots_lemon}.]"}
  - {part: garlic-yogurt}
  - {do: grill, from: bowl, add: [protein, veg], before: "Thread {add:ref} onto skewers, soaked in water if they are wooden.", work: 5, to: platter, minutes: {by: protein, any frying_cheese: 8, default: 4},
     say: "Heat {vessel} to {level}. Grill the skewers, turning every few minutes, until {until}, {time}.",
     until: {any frying_cheese, any tofu, any mushroom: browned and charred in spots, any steak: "charred outside and a little pink inside (145°F)", any chop: charred and just cooked through (145°F),
             any poultry_cut: charred and cooked through (165°F), default: lightly charred and just opaque}}
  - {do: serve, in: table, say: "Serve the skewers[ with {roots,pita,tomato,onion,extra}][{yogurt:if}, and the sauce on the side]."}
