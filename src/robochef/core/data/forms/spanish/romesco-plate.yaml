family: skillet
aka: [romesco, chicken romesco, fish romesco]
courses: [main]
cuisines: [spanish]
title: "Seared [{protein:=any shellfish, any sausage:plural}|{protein}] with {veg:1:plural} and Romesco"
sides: [side-salad, side-bread]
slots:
  protein:
    pick: [chicken breast, hake, pork chop, sirloin steak, shrimp]
    otherwise: [tofu]
    accept: [_quick_meat, _quick_seafood, any sausage, halloumi]
    reject: [_odd_seafood, duck breast, smoked haddock, eel, any joint, gammon steak]
    exact: true
    star: true
    amount: {tofu, halloumi: 400 g, default: 600 g}
    cut: {chicken breast, turkey breast: halved into thin cutlets, pork tenderloin: cut into medallions, tofu, halloumi: cut into slabs, default: ""}
    size: {any steak: whole, chicken thigh, pork chop, any white_fish, any oily_fish: large}
  potato: {pick: [baby potato], accept: [_hard_vegetable], reject: [_not_european_vegetable], optional: 1, amount: 600 g}
  veg: {pick: [asparagus, broccolini, green bean, leek], accept: [any firm_veg, any tender_veg, any mushroom, fennel, onion, scallion],
        reject: [_not_european_vegetable], room: 2, star: true, amount: 400 g,
        cut: {leek, scallion: cut into short lengths, fennel, onion: cut into wedges}}
  roast_oil: {as: med_oil, amount: {by: veg, eggplant: 1/4 cup, default: 2 tbsp}, room: 0}
  peppers: {pick: [roasted red pepper], amount: 170 g, cut: "", accept: [pimiento], quiet: true}
  nuts: {pick: [almond], accept: [hazelnut, walnut, pine nut, sunflower seed], amount: 1/2 cup, prep: toasted, quiet: true}
  paste: {as: med_paste, pick: [tomato paste], accept: [sun-dried tomato], optional: 1, amount: 1 tbsp}
  garlic: {as: med_garlic, amount: {garlic: 1, default: 0.5 dose}}
  paprika: {pick: [smoked paprika], accept: [paprika, cayenne, red pepper flake], optional: 1, room: 2, each: true, amount: 1 dose, quiet: true}
  vinegar: {pick: [sherry vinegar], accept: [red wine vinegar, lemon juice], amount: 1 tbsp, quiet: true}
  sauce_oil: {as: med_oil, amount: 3 tbsp, room: 0}
  oil: {as: med_oil, amount: 1 tbsp}
  fresh: med_fresh
  salt: {as: salt, amount: {by: protein, any sausage, halloumi, any shellfish: 1/2 tsp, default: 3/4 tsp}}
  veg_salt: {pick: [salt], room: 0, amount: 1/2 tsp}
steps:
  - {do: roast, later: [potato, veg], with: [roast_oil, veg_salt], until: tender and browned, unattended: true}
  - {do: blend, in: processor, add: [peppers, nuts, paste, garlic, paprika, vinegar, sauce_oil, salt], until: thick and almost smooth, work: 4}
  - {do: season, add: protein, when: "not protein = any sausage, halloumi"}
  - {do: sear, in: skillet, from: board, fat: oil, add: protein, to: plate, join: {any sausage, halloumi: false, default: true},
     then: "[{protein:=any steak, any chop, any poultry_cut:if}Rest for 5 minutes[{protein:=any steak:if}, then slice].]"}
  - {do: serve, in: platter, say: "Spread the sauce on plates and top with {protein,potato,veg}.[ Scatter with {fresh}.]"}
