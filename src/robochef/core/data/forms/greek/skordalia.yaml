family: dip
aka: [greek garlic sauce, greek garlic dip]
courses: [sauce, appetizer]
cuisines: [greek]
title: "{garlic:if}{beans,veg} Skordalia[ with {nuts:plural}]"
serves: 6
salt: 0.75
sides: [side-cutlet]
slots:
  beans: {accept: [white bean, butter bean, chickpea], optional: 0, star: true, amount: 1 can}
  veg: {pick: [russet potato], accept: [potato, sweet potato, beet, carrot, parsnip, celery root, cauliflower, butternut squash, pumpkin, cassava], reject: [baby potato], optional: {by: beans, none: 1}, room: 2, star: true,
        amount: {by: beans, none: 450 g, default: 225 g}, prep: {cauliflower: cut into florets, cassava: "peeled, woody core removed and cut into chunks", any winter_squash: "peeled, seeded and cut into chunks", default: peeled and cut into chunks}}
  garlic: {pick: [garlic], accept: [roasted garlic], amount: {garlic: 3, default: 1 dose}, cut: {garlic: peeled}, quiet: true}
  nuts: {pick: [walnut, almond], accept: [pine nut, hazelnut, pistachio], exact: true, optional: {by: veg, potato: 0.5, default: 1}, amount: 1/3 cup, prep: toasted and finely ground}
  oil: {as: med_oil, amount: 1/3 cup}
  lemon: {as: med_lemon, accept: [red wine vinegar, white wine vinegar], optional: null, quiet: true}
  spice: {accept: [cumin, dried oregano, thyme, oregano, paprika, smoked paprika, lemon zest, red pepper flake], optional: 0, room: 2, each: true, amount: 0.5 dose}
  rich: {accept: [greek yogurt, yogurt, feta, tahini], reject: [flavored yogurt], optional: 0, amount: 1/4 cup}
  water: {pick: [water], accept: [vegetable stock, chicken stock], amount: {by: course, sauce: 1/2 cup, default: 1/4 cup}}
  olives: {pick: [kalamata olive], accept: [olive, caper], optional: {by: course, appetizer: 1}, amount: 3 tbsp, cut: {olive: chopped}}
  fresh: {as: med_fresh, amount: 2 tbsp}
  bread: {as: warm_pita, optional: {by: course, appetizer: 1}}
steps:
  - {do: boil, in: saucepan, later: veg, pace: 1.2, until: very soft, then: Drain and let the steam blow off.}
  - {do: mash, in: bowl, work: 6, say: "Crush {garlic}[ with {salt}] to a paste in {vessel}. [Puree {beans} with a splash of water and stir in. ][Add {veg} and mash by hand until very smooth.]"}
  - {do: beat, in: bowl, add: [oil, lemon], work: 4, say: "Beat in {add} by turns, a little at a time[, then {nuts,spice,rich}]. Loosen with {water}, adding more until it drops easily from a spoon."}
  - {do: serve, say: "[Top with {olives,fresh} and serve|Serve] at room temperature[, with {bread}|{side_cutlet:if}, in a bowl|, with anything fried or grilled]."}
