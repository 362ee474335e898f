extends: world-sear
family: grill
title: "[{cuisine}-Style ]Grilled {portion:plural}[{portion:=pork chop, lamb chop, veal chop:if} Chops][ with {veg,roots,salad:1}]"
sides: [rice, world-polenta, side-pasta, side-bread, side-potatoes, side-vegetable]
slots:
  portion:
    cut: {chicken breast, turkey breast: pounded to an even 3/4 inch, pork tenderloin, beef tenderloin: cut into 1-inch medallions,
          any tofu, any frying_cheese: cut into 1/2-inch slabs, any white_fish, any oily_fish: cut into portions, any shellfish: threaded on skewers, default: ""}
  cured: null
  pan_oil: null
  veg:
    accept: [zucchini, yellow squash, bell pepper, poblano, eggplant, asparagus, onion, portobello, broccolini, pineapple, peach, nectarine, plum, corn on the cob]
    reject: []
    cut: {zucchini, yellow squash, eggplant: cut into long 1/2-inch slices, bell pepper, poblano: quartered, onion, pineapple: cut into thick rounds, any stone_fruit: halved, default: ""}
steps:
  - part: world-rub
  - {do: marinate, in: rub_bowl, add: portion, join: true, minutes: {any white_fish, any oily_fish, any shellfish: 15, default: 30},
     say: "Add {add}, turn to coat and refrigerate for {time:exact}."}
  - part: world-spoon
  - {do: roast, later: roots, when: roots, unattended: true, how: turning once, until: golden and tender, before: "Toss {roots:ref} with {roots_oil,salt}."}
  - {do: grill, later: veg, to: platter, pace: 1.2, until: charred and tender, how: turning once, before: "Toss {veg:ref} with {veg_oil,salt}.",
     say: "Heat {vessel} to {level}. Grill {add}[ until {until}, {time}| for {time}].", next: "Add {add} and grill[ until {until}, {time:exact} more| for {time}]."}
  - {do: grill, from: rub_bowl, add: portion, to: platter,
     until: {any tofu, any frying_cheese: well marked, any poultry_cut: well marked and cooked through (165°F), any shellfish: just opaque,
             any steak: well marked but still a little pink inside (145°F), default: well marked and just cooked through (145°F)},
     say: "[{hot:if}|Heat {vessel} to {level}. ]Grill {add} for {time:half} a side, until {until}."}
  - {do: rest, in: platter, when: "portion = any poultry_cut, any steak, any chop", join: true}
  - part: world-plate
