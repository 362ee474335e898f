family: dressing
aka: [greek lemon sauce, greek dressing]
courses: [sauce]
cuisines: [greek]
title: "{dried,herbs:if}[{sour:=lemon juice:if}Ladolemono (Greek Lemon and {herbs,dried:1} Sauce)|Greek {herbs,dried:1} Dressing]"
serves: 6
salt: 1.2
sides: [side-cutlet]
slots:
  sour: {pick: [lemon juice], accept: [lime juice, red wine vinegar, white wine vinegar, sherry vinegar, cider vinegar], amount: {any vinegar: 3 tbsp, default: 1/4 cup}, star: true, quiet: true}
  herbs: {pick: [parsley, dill], accept: [_european_herb, cilantro, oregano, marjoram, thyme], optional: 1, room: 3, star: true, amount: {any woody_herb, tarragon: 1 tbsp, default: 1/4 cup}, cut: finely chopped}
  dried: {pick: [dried oregano], accept: [dried mint, dried dill, dried thyme, dried basil], optional: 1, amount: 1 1/2 tsp, quiet: true}
  garlic: {as: med_garlic, amount: {garlic: 1, default: 0.5 dose}, cut: {garlic: grated}}
  onion: {pick: [shallot], accept: [red onion, scallion], optional: 0, amount: 30 g, cut: minced, quiet: true}
  chile: {as: med_chile, amount: 0.5 dose}
  spice: {pick: [cumin], accept: [ground coriander, paprika, smoked paprika, sumac, lemon zest, orange zest, lemon pepper], optional: 0, room: 2, each: true, amount: 0.5 dose}
  mustard: {pick: [dijon mustard], accept: [any mustard], reject: [wasabi], optional: 1, amount: {english mustard: 1 tsp, default: 2 tsp}}
  sweet: {as: cooks_sugar, pick: [honey], optional: 0.5, amount: 1 tsp}
  water: {pick: [water], accept: [orange juice], amount: 2 tbsp}
  oil: {as: med_oil, amount: 1/2 cup, quiet: true}
  chopped: {pick: [caper], accept: [olive, anchovy, cornichon, sun-dried tomato, roasted red pepper, feta, walnut, pistachio, almond, pine nut], optional: 0, room: 2, each: true, amount: {anchovy: 3, caper: 2 tbsp, default: 1/4 cup}, cut: finely chopped}
  raw: {pick: [tomato], accept: [any tomato, cucumber, red bell pepper], optional: 0, star: true, amount: 200 g, cut: seeded and finely diced}
  pepper: {as: pepper, amount: 1/4 tsp}
  salt: {as: salt, amount: {by: chopped, none, any nut: 1/2 tsp, default: 1/4 tsp}}
steps:
  - {do: whisk, in: medium_bowl, add: [sour, garlic, onion, dried, chile, spice, mustard, sweet, water, salt, pepper], then: Leave for 10 minutes., work: 11}
  - {do: beat, in: medium_bowl, add: oil, say: "Pour in {add} in a thin stream, whisking hard.[ Stir in {herbs,chopped,raw}.]"}
  - {do: serve, say: "Taste for salt, and serve the same day, [{side_cutlet:if}in a bowl|spooned over anything hot from the grill or the oven]."}
