# Plainly seared meat or fish, for a sauce to go over.
vessels: {cutlet_pan: [a large heavy skillet, the heavy skillet]}
slots:
  side_cutlet:
    accept: [_quick_meat, _fish_fillet, shrimp, scallop]
    reject: [_not_bite_size]
    amount: 680 g
    cut: {chicken breast, turkey breast: halved into thin cutlets, pork tenderloin, pork loin, beef tenderloin: cut into 1-inch medallions, default: ""}
    size: {any steak: whole, chicken thigh, pork chop, any white_fish, any oily_fish: large}
  cutlet_oil: {as: cuisine_oil, amount: 1 tbsp, room: 0}
  cutlet_salt: {pick: [salt], amount: 1/2 tsp, room: 0}
steps:
  - {do: season, add: side_cutlet, with: cutlet_salt}
  - {do: sear, in: cutlet_pan, from: board, fat: cutlet_oil, add: side_cutlet, to: platter, join: true}
