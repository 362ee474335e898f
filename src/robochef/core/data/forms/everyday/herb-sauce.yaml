family: pesto
aka: [green sauce, herb pesto, pistou, chermoula, zhoug, salsa verde]
courses: [sauce]
cuisines: [plain, italian, french, greek, spanish, british, moroccan, middle_eastern, mexican, caribbean]
title: "[{nuts:if}{leaves:1} and {nuts:1} Pesto|{cheese:if}{leaves} Pesto|[{cuisine}-Style ]{leaves} Sauce]"
serves: 8
salt: 0.95
sides: [side-potatoes, side-cutlet, side-vegetable]
slots:
  leaves:
    pick:
      by: cuisine
      italian, french: [basil, parsley]
      british: [mint, watercress]
      greek: [dill, parsley]
      spanish: [parsley]
      plain: [basil, parsley, arugula, cilantro]
      default: [cilantro]
    accept: [basil, parsley, cilantro, mint, dill, chive, arugula, spinach, watercress, ramp, sorrel]
    reject: [frozen spinach]
    room: 3
    star: true
    amount: 70 g
    cut: roughly chopped
  accent:
    pick: {by: cuisine, greek, mexican: [oregano], french: [tarragon], caribbean: [thyme], moroccan, middle_eastern: [parsley]}
    accept: [any woody_herb, tarragon, dried oregano, scallion, shallot, red onion, ginger]
    optional: {by: leaves, basil: 0, default: 1}
    room: 2
    each: true
    amount: {any onion: 30 g, default: 0.8 dose}
  nuts:
    pick: {by: cuisine, spanish: [almond], mexican: [pumpkin seed], default: [pine nut, walnut, pistachio, almond]}
    accept: [any nut, pumpkin seed, sunflower seed]
    reject: [trail mix, candied nut, chestnut]
    optional: {by: cuisine, plain, italian, spanish, mexican: 0.6}
    star: true
    amount: 1/3 cup
    cut: ""
  cheese:
    pick: {by: cuisine, spanish: [manchego], mexican: [cotija], default: [parmesan]}
    accept: [any hard_cheese, feta]
    exact: true
    otherwise: [nutritional yeast]
    optional: {by: nuts, none: 0, default: 1}
    amount: {nutritional yeast: 2 tbsp, default: 40 g}
  brine:
    pick: [caper]
    accept: [anchovy, olive, sun-dried tomato, cornichon, preserved lemon, roasted red pepper, avocado, dijon mustard]
    optional: {by: nuts, none: {by: cuisine, plain, italian, british, french, greek: 1}}
    room: 2
  garlic: {as: garlic, amount: 1-2, cut: chopped}
  chile:
    pick: {by: cuisine, mexican, middle_eastern: [jalapeno], caribbean: [scotch bonnet sauce], plain, spanish: [red pepper flake]}
    accept: [any fresh_chile, any chile_powder]
    optional: {by: nuts, none: 1}
  spice:
    pick: {by: cuisine, moroccan: [cumin, paprika], middle_eastern: [cumin, cardamom], mexican, spanish: [cumin], caribbean: [allspice]}
    accept: [ground coriander, smoked paprika, sumac]
    optional: 1
    count: 2
    amount: 0.6 dose
    each: true
  acid:
    pick: {by: cuisine, mexican, caribbean: [lime juice], spanish: [sherry vinegar], british: [red wine vinegar], default: [lemon juice]}
    accept: [_acid]
    optional: 1
    amount: {by: nuts, none: 2 tbsp, default: 2 tsp}
  zest: seed_zest
  oil: {as: olive_oil, amount: {by: nuts, none: 1/3 cup, default: 1/2 cup}}
  pepper: {as: pepper, amount: 1/4 tsp}
steps:
  - {do: toast, in: small_skillet, add: nuts, say: "Toast {add} in {vessel} over medium heat, shaking often, until fragrant, {time}. Let cool."}
  - {do: blend, in: processor, add: [nuts, garlic, chile, brine], say: "Finely chop {add} in {vessel}."}
  - {do: blend, in: processor, add: [leaves, accent, spice, salt, pepper],
     say: "[{nuts,garlic,chile,brine:if}Add {add} and chop again|Put {add} in {vessel} and chop] in short bursts. With the motor running, pour in {oil}, stopping while the sauce still has some texture."}
  - {do: serve, in: processor,
     say: "[Stir {cheese,acid,zest} into the sauce and taste|Taste the sauce] for salt. [{side_cutlet,side_root,side_veg:if}Serve it in a bowl, for spooning over|Use now, or press plastic wrap onto the surface and refrigerate for up to 3 days]."}
