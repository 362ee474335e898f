family: grill
aka: [tandoori, tandoori chicken, chicken tikka, paneer tikka, kebab]
courses: [main, appetizer]
cuisines: [indian]
title: "[Tandoori {protein:=any poultry_bone_in, whole chicken, cauliflower:plural}|Tandoori {protein:=lamb chop:if}Lamb Chops|{protein} Tikka]"
slots:
  protein:
    pick: [chicken thigh, chicken drumstick, paneer]
    otherwise: [cauliflower]
    accept: [any poultry_cut, any poultry_bone_in, whole chicken, leg of lamb, pork loin, lamb chop, lamb steak, sirloin steak, pork tenderloin, shrimp, _fish_fillet, tofu, mushroom, broccoli,
        baby potato]
    reject: [_imitation, duck breast, duck leg, turkey leg, rabbit, frog leg, alligator, eel, sole, flounder, skate, smoked haddock]
    star: true
    size: {whole chicken: 0.6, any joint: 0.22}
    amount: {whole chicken: 1600 g, any poultry_bone_in: 1100 g, lamb chop: 900 g, paneer, tofu, any mushroom: 450 g, default: {by: course, appetizer: 450 g, default: 680 g}}
    cut: {whole chicken: cut into 8 pieces, any joint, any poultry_cut, any steak, pork tenderloin, paneer, tofu: cut into 1 1/2-inch chunks, any poultry_bone_in: slashed to the bone,
        any mushroom: left whole}
  yogurt: {pick: [greek yogurt], accept: [yogurt], reject: [flavored yogurt], amount: 2/3 cup, quiet: true}
  garlic: {as: garlic, amount: {garlic: 4, default: 1 dose}, cut: grated}
  ginger: indian_ginger
  garam: {pick: [garam masala], accept: [tandoori masala, curry powder], amount: 2 tsp, quiet: true}
  red: {as: indian_chile_powder, amount: {kashmiri chile powder: 2 tsp, chili powder: 1 tsp, default: 1 dose}}
  turmeric: turmeric
  spices: {as: indian_spices, pick: [cumin, ground coriander], count: 2, amount: 0.8 dose}
  methi: {pick: [dried fenugreek leaf], accept: [ajwain, chickpea flour], optional: 0.6, amount: {chickpea flour: 1 tbsp, default: 1 dose}}
  sour: {as: lemon_juice, accept: [lime juice], amount: 2 tbsp}
  oil: {as: indian_oil, amount: 2 tbsp}
  veg: {pick: [red onion, bell pepper], accept: [onion, zucchini, cherry tomato, mushroom, cauliflower, broccoli],
      when: "not protein = any shellfish, any white_fish, any oily_fish", optional: 1, count: 2, amount: 350 g,
      cut: {any onion: cut into wedges, bell pepper: cut into squares}, size: 0.7}
  salt: {as: salt, amount: 1 tsp}
  chaat: {pick: [chaat masala], optional: 0.6, amount: 1/2 tsp}
  herb: cilantro
  sticks: {accept: [celery, cucumber, carrot, radish], optional: 0, room: 2, amount: 200 g, cut: {radish: halved, default: cut into sticks}, quiet: true}
  bread: {as: roti, pick: [naan], optional: {by: course, main: 1}}
  chutney: {pick: [green chutney], accept: [raita, chutney, onion dip, queso dip, blue cheese dressing, ranch dressing], optional: 0.7, amount: 1/2 cup}
steps:
  - {do: marinate, add: protein, with: [yogurt, garlic, ginger, garam, red, turmeric, spices, methi, sour, salt],
     minutes: {any poultry_cut, any poultry_bone_in, any whole_bird, any joint, any chop, any steak: 60, default: 20}, longest: {any poultry_cut, any poultry_bone_in, any whole_bird, any joint, any chop,
         any steak: overnight}}
  - {do: roast, from: bowl, add: protein, later: veg, oven: 475, minutes: 6,
     until: {any poultry_cut, any poultry_bone_in, any whole_bird, any joint, any chop, any steak, any shellfish, any white_fish, any oily_fish: "{done}", default: browned and tender},
     say: "Line {vessel} with foil and spread out {add} with space between the pieces. Drizzle with {oil} and roast on the top rack[ until {until}, {time}| for {time}].",
     next: "Add {add} and roast[ until {until}, {time:exact} more| for {time}]."}
  - {do: broil, minutes: 2, until: charred at the edges, say: "Switch to the broiler and broil until {until}, {time}."}
  - {do: serve, add: [chaat, herb], with: [bread, sticks, chutney]}
