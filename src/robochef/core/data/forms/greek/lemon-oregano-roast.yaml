family: roast
aka: [greek chicken, greek roast]
courses: [main]
cuisines: [greek]
title: "Greek Lemon [[{protein:=any canned_bean, any sausage:plural}|{protein}] and {potato:1:plural}|{potato:plural}][ with {veg:plural}]"
sides: [side-salad, side-bread]
slots:
  protein:
    pick: [bone-in chicken thigh, chicken leg]
    otherwise: [chickpea]
    accept: [any poultry_bone_in, any poultry_cut, pork chop, lamb chop, pork tenderloin, any sausage, _fish_fillet, shrimp, halloumi]
    reject: [chicken wing, pork loin, frog leg, rabbit, turkey leg, duck leg, duck breast, eel, smoked haddock, tuna steak]
    exact: true
    optional: 1
    star: true
    amount: {any poultry_bone_in: 1000 g, chickpea: 2 can, halloumi: 340 g, lamb chop: 800 g, default: 640 g}
    cut: {halloumi: sliced, pork chop, lamb chop: cut 1 inch thick, default: ""}
    size: {any poultry_cut, pork tenderloin: 1.2, any chop: 0.85}
  potato: {pick: [yukon gold potato], accept: [_hard_vegetable], reject: [_not_european_vegetable], room: 2, star: true, amount: 800 g,
           cut: {baby potato: halved, default: cut into wedges}, size: 1.3}
  onion: {as: med_onion, pick: [red onion], optional: 0.6, cut: cut into wedges}
  veg: {pick: [red bell pepper, zucchini, cherry tomato], accept: [any tender_veg, any firm_veg, any tomato, any mushroom, fennel],
        reject: [_not_european_vegetable], optional: 0.5, room: 2, star: true, amount: 340 g,
        cut: {fennel: cut into thin wedges, any mushroom: halved}, size: {by: protein, fish, shellfish: 0.75}}
  oil: {as: med_oil, amount: 1/3 cup}
  lemon: {as: med_lemon, accept: [], optional: null, amount: 1/4 cup, quiet: true}
  garlic: {as: med_garlic, amount: {garlic: 5, default: 1 dose}}
  herb: {as: med_herb, amount: 2 dose, quiet: true}
  spice: {as: med_spice, accept: [paprika, smoked paprika, cumin, garlic powder, greek seasoning, yellow mustard, dijon mustard, honey], amount: 2 tsp}
  stock: {as: med_stock, accept: [any stock, white wine], amount: 1 cup}
  olives: {as: med_brine, pick: [kalamata olive], optional: 0.7}
  cheese: {pick: [feta], optional: {by: protein, halloumi: 0, default: 0.8}, exact: true}
  fresh: {as: med_fresh, pick: [parsley, dill]}
  yogurt: {accept: [greek yogurt, yogurt, tzatziki], reject: [flavored yogurt], optional: 0, amount: 3/4 cup}
  salt: {as: salt, amount: {by: protein, any sausage, halloumi, any shellfish, chickpea: 1/2 tsp, default: 1 1/4 tsp}}
steps:
  - {do: whisk, in: bowl, add: [oil, lemon, garlic, herb, spice, salt, pepper]}
  - {do: toss, in: roasting_pan, from: bowl, add: [potato, onion], work: 3, join: true,
     say: "Toss {add} with [{protein:if}two-thirds of this|this] in {vessel} and pour in {stock}.[ Turn {protein:ref} in the rest[{protein:!any poultry_bone_in, any canned_bean:if} and refrigerate].]"}
  - {do: roast, in: roasting_pan, later: [protein, veg], minutes: 45,
     until: "[{protein:!any canned_bean, any frying_cheese:if}{done}|{potato:ref} {potato:is} tender and golden]",
     say: "[Set {add} on top. ]Roast, basting once,[ until {until}, {time}| for {time}].", next: "Stir, set {add} on top and roast[ until {until}, {time:exact} more| for {time}].",
     then: "Add a splash of water if the pan dries out[{protein:!fish, shellfish:if}; for more color, broil for the last 2 minutes]."}
  - {do: serve, add: [olives, cheese, fresh], with: yogurt, before: Spoon the pan juices over everything.}
