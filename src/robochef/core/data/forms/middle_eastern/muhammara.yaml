family: dip
aka: [red pepper and walnut dip, walnut dip]
means: {muhammara: [red bell pepper]}
courses: [sauce, appetizer]
cuisines: [middle_eastern]
title: {by: veg, red bell pepper: "Muhammara (Red Pepper and {nuts} Dip)", default: "{veg} and {nuts} Muhammara"}
serves: 6
salt: 0.7
slots:
  veg: {pick: [red bell pepper], accept: [yellow bell pepper, any tomato, carrot, beet, any winter_squash, sweet potato, cauliflower, zucchini, eggplant, fennel, any mushroom], reject: [_odd_vegetable, enoki],
      room: 2, star: true, amount: 500 g, cut: {bell pepper, any tomato, any mushroom: halved, default: cut into chunks}}
  roast_oil: {as: med_oil, room: 0, amount: 1 tbsp}
  nuts: {pick: [walnut], accept: [almond, pecan, hazelnut, cashew, pistachio, roasted gram], star: true, amount: 1 cup, prep: {roasted gram: "", default: toasted}}
  crumbs: {pick: [breadcrumb], accept: [any crumb], optional: {by: veg, bell pepper, any tomato, zucchini: 1}, amount: 1/3 cup}
  garlic: {as: med_garlic, amount: {garlic: 1, default: 0.5 dose}}
  molasses: {pick: [pomegranate molasses], accept: [honey, balsamic vinegar], optional: 1, amount: 1 1/2 tbsp, quiet: true}
  lemon: {as: med_lemon, amount: 1 tbsp, quiet: true}
  spices: {as: souk_spices, pick: [cumin], accept: [_souk_spice, sumac, thyme], count: 1, amount: 0.6 dose}
  chile: {as: med_chile, pick: [aleppo pepper], accept: [any chile_powder, harissa, red pepper paste], optional: 1}
  oil: med_oil
  fresh: {pick: [parsley], accept: [mint, cilantro, dill, basil, pomegranate, feta], optional: 1, room: 2, each: true, amount: 0.6 dose}
  pita: {as: warm_pita, optional: {by: course, appetizer: 1}}
steps:
  - {do: roast, add: veg, with: roast_oil, oven: 450, minutes: 25, until: very soft and charred in spots, work: 10, then: "Cool for 10 minutes[ and slip the skins off {veg:=bell pepper, any tomato:ref}]."}
  - {do: blend, in: processor, from: sheet, say: "Grind {nuts,crumbs,garlic} coarsely in {vessel}. Add {veg:ref} with {molasses,lemon,spices,chile,salt,oil} and run it in short bursts to a thick, nubbly paste, loosening it with a spoonful of water if need be."}
  - {do: serve, add: fresh, how: at room temperature, with: pita}
