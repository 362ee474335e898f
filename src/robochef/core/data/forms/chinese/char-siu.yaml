family: roast
aka: [chinese barbecue pork, chinese ribs, chinese wings]
courses: [main, appetizer]
cuisines: [chinese]
title: "Sticky Chinese {protein:plural}[ with {roots,veg:plural}]"
salt: 0.7
slots:
  protein:
    pick: {by: course, appetizer: [chicken wing, baby back rib], default: [pork tenderloin, bone-in chicken thigh, chicken thigh]}
    otherwise: [tofu, cauliflower]
    accept: [any poultry_bone_in, chicken breast, turkey breast, any ribs, pork loin, leg of lamb, whole chicken, cornish hen, pork chop, lamb chop, salmon, trout, arctic char, mackerel, black cod, cod, halibut,
        sea bass, tempeh, eggplant, portobello, brussels sprout]
    reject: [_imitation, rabbit, frog leg, turkey leg, duck leg]
    star: true
    amount: {any whole_bird: 1600 g, any ribs: {by: course, appetizer: 900 g, default: 1300 g}, any poultry_bone_in, lamb chop: {by: course, appetizer: 800 g, default: 1000 g}, any tofu, any mushroom: 450 g, default: 680 g}
    cut: {any whole_bird: quartered, chicken leg: split into drumsticks and thighs,
        leg of lamb: butterflied, pork loin: halved lengthwise, any ribs: cut into single ribs, any tofu, eggplant: cut into thick slabs, any white_fish, any oily_fish: cut into portions, cauliflower: cut into florets,
        brussels sprout: halved, default: ""}
    size: {any whole_bird: 0.65, leg of lamb: 0.45, pork loin: 0.6, pork tenderloin: 0.85, pork chop, lamb chop: 0.9, any poultry_cut, any chop: large, any oily_fish, any white_fish: 1.1}
  roots: {accept: [_hard_vegetable], reject: [_odd_vegetable, plantain, true yam, carrot, daikon, lotus root], optional: 0, room: 2, amount: 560 g}
  roots_oil: {as: neutral_oil, when: roots, room: 0, amount: 1 1/2 tbsp}
  roots_salt: {pick: [salt], when: roots, room: 0, amount: 1/4 tsp}
  grated: {accept: [onion, apple, asian pear], optional: 0, amount: 85 g, cut: finely grated, quiet: true}
  veg: {as: wok_veg, pick: [bok choy, chinese broccoli, green bean], count: 1, star: false, optional: {by: course, main: {by: roots, none: 1}},
      amount: {any small_veg, any jarred_veg, any salad_leaf, bean sprout: 280 g, default: 400 g}}
  aromatics: {pick: [garlic, ginger], accept: [shallot, orange zest], optional: 1, count: 2, room: 3, each: true,
      amount: {garlic: 3, ginger: 2 tsp, shallot: 1, lemongrass: 2, default: 1 dose}}
  spice: {pick: [five-spice powder], accept: [white pepper, black pepper, garlic powder, ground ginger], optional: 1, room: 2, amount: 3/4 tsp}
  marinade: {as: soy_sauce, amount: {by: protein, any whole_bird, any ribs: 2 tbsp, default: 1 1/2 tbsp}}
  wine: shaoxing
  oil: {as: neutral_oil, amount: 1 tbsp}
  paste: {pick: [hoisin sauce], accept: [char siu sauce, oyster sauce, plum sauce, ketchup], amount: 3 tbsp, quiet: true}
  sweet: {as: cooks_sugar, pick: [honey], otherwise: [brown sugar], accept: [brown sugar, maple syrup, marmalade, apricot jam], amount: 2 tbsp}
  sour: {as: rice_vinegar, accept: [cider vinegar, lime juice, lemon juice, orange juice, pineapple juice], amount: {any juice: 3 tbsp, default: 2 tsp}}
  chile: {as: seed_heat, amount: {any hot_sauce: 1 1/2 tbsp, default: 0.8 dose}}
  sesame: {as: sesame_oil, amount: 1 tsp}
  veg_oil: {as: neutral_oil, amount: 1 tbsp, when: veg, room: 0}
  veg_garlic: {pick: [garlic], optional: 1, when: veg, room: 0, amount: 1}
  salt: {as: salt, amount: 1/4 tsp, when: veg}
  topping: {pick: [scallion], accept: [sesame seed, cilantro, chive, parsley, peanut], optional: 1, room: 2, each: true, amount: {scallion: 2, default: 1 dose}}
  fresh: {accept: [cucumber], optional: 0, amount: 1}
  grain: {optional: {by: course, main: {by: roots, any potato: 0, default: 1}}}
  seed_spice: {accept: [cumin, ground coriander, cumin seed, paprika, smoked paprika, garlic powder, onion powder, ground ginger, turmeric, curry powder], optional: 0,
      room: 2, each: true, amount: 0.6 dose}
vessels: {second_sheet: [a baking sheet, the baking sheet]}
steps:
  - {do: marinate, add: protein, with: [grated, aromatics, spice, seed_spice, marinade, wine, oil], minutes: {any poultry_cut, any poultry_bone_in, any chop, any ribs, any joint, any whole_bird: 60, default: 15},
     longest: {any poultry_cut, any poultry_bone_in, any chop, any ribs, any joint, any whole_bird: overnight}}
  - {do: whisk, add: [paste, sweet, sour, chile, sesame], then: This is the glaze., meanwhile: true}
  - part: do-chua
  - {do: roast, in: second_sheet, add: roots, with: [roots_oil, roots_salt], when: [roots, not protein = any ribs], always: false, unattended: true, how: turning once, until: browned and tender, then: "Carry on with the rest while {roots:ref} {roots:is} in the oven."}
  - {part: rice, when: "not protein = any ribs, any poultry_bone_in, any joint, any whole_bird"}
  - {do: roast, from: bowl, add: protein, when: "not protein = any ribs, any poultry_bone_in, any joint, any whole_bird", minutes: 8,
     until: {any tofu, eggplant, any mushroom, any firm_veg: browned and tender, default: "{done}"},
     say: "Lay {add} on {vessel} lined with foil. Spoon on half of the glaze and roast until {until}, {time}.",
     then: "Brush with the rest of the glaze, using a clean brush.[ Rest {protein:ref:=any poultry_cut, pork tenderloin, pork chop} for 5 minutes and slice.]"}
  - {do: roast, from: bowl, add: protein, when: "protein = any poultry_bone_in, any joint, any whole_bird", oven: 425, pace: 0.9,
     say: "Lay {add} on {vessel} lined with foil and roast[{protein:=chicken wing:if}, turning once,] until browned and [{protein:=any joint:if}nearly done (135°F)|{done}], {time}."}
  - {do: roast, from: bowl, add: protein, when: protein = any ribs, heat: simmer, oven: 350, pace: 0.75, minutes: 90-105,
     say: "Lay {add} on {vessel} lined with foil. Cover tightly with more foil and bake until tender, {time}. Uncover and pour off the liquid."}
  - {do: roast, in: second_sheet, add: roots, with: [roots_oil, roots_salt], when: [roots, protein = any ribs], always: false, pace: 0.85, until: nearly tender, then: "Leave {roots:ref} in the oven to finish browning."}
  - {part: rice, when: "protein = any ribs, any poultry_bone_in, any joint, any whole_bird", meanwhile: true, before: "[When about 10 minutes remain, start {grain:!any cooked_grain:ref}.]"}
  - {do: bake, in: sheet, from: small_bowl, when: "protein = any ribs, any poultry_bone_in, any joint, any whole_bird", oven: 425, minutes: {by: protein, any ribs: 12-15, default: 5},
     say: "Brush {protein:ref} all over with the glaze and roast until sticky and charred at the edges[{protein:=any joint:if} and 145°F in the center], {time}.[ Rest {protein:ref:=any joint} for 10 minutes and slice thinly.]"}
  - {do: wok_toss, fat: veg_oil, later: veg, meanwhile: true, start: "Meanwhile, heat {fat} in {vessel} over high heat. ", then: "[Toss with {veg_garlic,salt} for 30 seconds.]"}
  - {do: serve, in: table, say: "Spoon any juices over {protein:ref}[, scatter with {topping}] and serve[ with {grain,roots,veg,fresh,pickled}]."}
