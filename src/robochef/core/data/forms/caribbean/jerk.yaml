family: grill
aka: [jerk chicken, jerk pork, jamaican jerk]
courses: [main]
cuisines: [caribbean]
title: "Jerk {protein:1}[{grain_coconut:if} with Coconut Rice]"
sides: [side-vegetable, side-salad, side-sauce]
slots:
  protein:
    pick: [bone-in chicken thigh, chicken drumstick, pork chop, chicken thigh, salmon]
    accept: [_quick_meat, any poultry_bone_in, whole chicken, pork loin, leg of lamb, salmon, swordfish, mackerel, kingfish, snapper, mahi mahi, halibut, cod, tuna steak, sea bass, grouper, shrimp, tofu, tempeh, cauliflower]
    reject: [rabbit, frog leg, duck leg, turkey leg, gammon steak, cube steak]
    otherwise: [tofu, cauliflower]
    exact: true
    star: true
    amount: {whole chicken: 1600 g, any poultry_bone_in: 1100 g, any tofu: 450 g, default: 680 g}
    cut: {whole chicken: quartered, leg of lamb: butterflied, any poultry_bone_in: slashed twice to the bone, any tofu, cauliflower: cut into thick slabs, pork tenderloin, beef tenderloin: cut into 1-inch medallions,
          chicken breast, turkey breast: pounded to an even 3/4 inch, any white_fish, any oily_fish: cut into portions, default: ""}
    size: {whole chicken: 0.65, leg of lamb: 0.5, pork loin: 1, any steak: whole, any poultry_bone_in, any shellfish, any tofu, pork tenderloin: 1, default: large}
  scallion: {as: island_scallion, accept: [onion, shallot], room: 2, amount: {scallion: 4, default: 100 g}, cut: roughly chopped}
  chile: {as: island_chile, amount: {scotch bonnet, habanero: 1, default: 1.5 dose}}
  garlic: med_garlic
  ginger: {as: ginger, accept: [ground ginger], amount: {ginger: 1 tbsp, default: 1 tsp}, quiet: true}
  thyme: island_thyme
  allspice: {pick: [allspice], accept: [jerk seasoning, jerk paste, allspice berry], amount: {jerk paste: 2 tbsp, jerk seasoning: 1 tbsp, default: 2 tsp}, quiet: true}
  warm: {pick: [cinnamon, nutmeg], accept: [ground clove], optional: 1, count: 2, room: 3, each: true, amount: 1/4 tsp, quiet: true}
  spice: pantry_spice
  sugar: {as: cooks_sugar, pick: [brown sugar], accept: [sugar, honey, molasses, maple syrup], amount: 1 tbsp}
  soy: {as: soy_sauce, optional: 1}
  lime: {as: fresh_lime, accept: [lemon juice, cider vinegar, white vinegar], room: 2}
  splash: {accept: [orange juice, pineapple juice, rum, dark rum, coffee, espresso, ground coffee, stout], optional: 0, amount: {ground coffee: 1 tbsp, default: 3 tbsp}}
  oil: neutral_oil
  salt: {as: salt, amount: {by: protein, whole chicken, any poultry_bone_in, any joint: 1 tsp, default: 1/4 tsp}}
  fruit: {pick: [pineapple, mango], accept: [papaya, avocado], optional: 1, amount: {mango, avocado: 2, default: 340 g}, cut: sliced}
steps:
  - {do: blend, add: [scallion, chile, garlic, ginger, thyme, allspice, warm, spice, sugar, soy, lime, splash, oil, salt, pepper], until: you have a coarse paste, to: bowl}
  - {do: marinate, in: bowl, from: blender, add: protein, join: true, minutes: {any white_fish, any oily_fish, any shellfish: 15, any poultry_bone_in, whole chicken, any joint: 120, default: 60},
     longest: {any poultry_cut, any poultry_bone_in, any chop, any tofu: 24 hours},
     say: "Rub it all over {add} in {vessel}, using gloves or a spoon. Cover and refrigerate for {time:exact}[, or up to {longest}]."}
  - {part: coconut-rice, when: "not protein = any poultry_bone_in, whole chicken, any joint, cauliflower"}
  - {do: roast, from: bowl, add: protein, when: "protein = any poultry_bone_in, whole chicken, any joint, cauliflower", until: "charred at the edges and {done}",
     say: "Lay {add} on {vessel} lined with foil and roast, turning once, until {until}, {time}."}
  - {part: coconut-rice, when: "protein = any poultry_bone_in, whole chicken, any joint, cauliflower", meanwhile: true, before: "Cook the rice while it roasts."}
  - {do: grill, from: bowl, add: protein, when: "not protein = any poultry_bone_in, whole chicken, any joint, cauliflower", until: {any tofu: well marked, default: "charred in spots and {done}"},
     say: "Heat {vessel} to {level}. Scrape any thick clumps of paste from {add} and grill for {time:half} a side, until {until}."}
  - {do: rest, what: "{protein:ref}", when: "protein = any poultry_cut, any poultry_bone_in, whole chicken, any joint, any steak, any chop"}
  - {do: serve, in: table, say: "[{protein:=any joint, any steak:if}Slice and serve|Serve] {protein:ref}[{grain_coconut:if} with the coconut rice[ and {fruit}]| with {grain,grain_peas,fruit}]."}
