extends: world-sear
family: roast
title: "[{cuisine}-Style ][{portion:=any joint, any whole_bird:if}Roast|Baked] {portion:plural}[{portion:=pork chop, lamb chop, veal chop:if} Chops][ with {roots,veg,salad:1}]"
sides: [rice, world-polenta, side-pasta, side-bread, side-potatoes, side-vegetable]
slots:
  portion:
    pick: [bone-in chicken thigh]
    accept: [_quick_meat, _fish_fillet, shrimp, any joint, whole chicken, cornish hen, any poultry_bone_in, any sausage, any tofu, paneer]
    reject: [_odd_seafood, gammon, gammon steak, duck breast, duck leg, turkey leg, rabbit, frog leg, cube steak, skirt steak]
    amount: {whole chicken: 1800 g, cornish hen: 2, rib roast: 1400 g, any joint: 900 g, any poultry_bone_in: 1100 g, any tofu, paneer: 450 g, default: 680 g}
    cut: {any tofu, paneer: cut into 1-inch cubes, any white_fish, any oily_fish: cut into portions, default: ""}
    size: {rack of lamb, rib roast: 1, any joint: 1.25, any white_fish, any oily_fish, chicken breast, beef tenderloin, pork tenderloin, any whole_bird: 1.1, default: 1}
  roots: {cut: {baby potato: halved, baby carrot: "", default: cut into 1-inch pieces}}
  roots_oil: null
  pan_oil: null
  cured: {cut: cut into large pieces}
  salad: {accept: [any salad_leaf, any salad_veg, any avocado, any sweet_citrus, any berry, any melon, mango]}
  veg: {accept: [any firm_veg, any tender_veg, any mushroom, any stalk, any onion, any tomato, cabbage, any orchard_fruit, any stone_fruit, pineapple, canned pineapple, chickpea],
        cut: {cherry tomato, chickpea, green bean, asparagus, canned pineapple: "", broccoli, cauliflower: cut into florets, brussels sprout, any mushroom: halved, default: cut into chunks}}
  veg_oil: {when: null, optional: {by: roots, none: {by: veg, none: 0, default: 1}, default: 1}, amount: {by: roots, none: 1 tbsp, default: 2 tbsp}}
steps:
  - part: world-rub
  - {do: marinate, in: rub_bowl, add: portion, join: true, to: board, minutes: {any white_fish, any oily_fish, any shellfish: 10, default: 20},
     say: "Rub this all over {add} and leave for {time:exact}."}
  - {do: toss, in: medium_bowl, add: [roots, veg], say: "Toss {add} with {veg_oil,salt}[{roots:if}{veg:if}, keeping them apart]."}
  - {do: roast, in: roasting_pan, add: roots, oven: 400, finish: false, join: true, when: [roots, "not portion = any joint, any whole_bird, any poultry_bone_in"],
     minutes: {by: portion, any white_fish, any oily_fish, any shellfish, any steak: 25, default: 18}, say: "Roast {add} in {vessel} for {time:exact}."}
  - {do: roast, in: roasting_pan, from: rub_bowl, oven: 400, minutes: 6, unattended: true,
     later: {by: portion, any joint, any whole_bird, any poultry_bone_in: [portion, roots, veg, cured], default: [portion, veg, cured]},
     say: "[{hot:if}Add {add} to|Put {add} in] {vessel} and roast[ until {until}, {time}| for {time}].",
     next: "Add {add} and roast[ until {until}, {time:exact} more| for {time}].",
     then: "[{portion:=any joint, any whole_bird:if}Cover loosely with foil if it darkens too fast, and rest it for 15 minutes before carving.]"}
  - {do: do, in: roasting_pan, from: medium_bowl}
  - part: world-spoon
  - part: world-plate
