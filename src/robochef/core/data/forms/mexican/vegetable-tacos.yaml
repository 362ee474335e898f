family: tacos
aka: [taco, tacos, veggie tacos, bean tacos]
courses: [main]
cuisines: [mexican]
title: "Roasted {veg:1}[ and {beans:1}] Tacos"
slots:
  veg:
    pick: [sweet potato, cauliflower, portobello, butternut squash, zucchini]
    accept: [_hard_vegetable, any firm_veg, any tender_veg, any mushroom, corn]
    reject: [_not_american_vegetable]
    room: 3
    star: true
    amount: 680 g
    cut: {any potato, any root, any winter_squash: cut into 3/4-inch cubes}
  oil: {as: olive_oil, amount: 3 tbsp, divided: true}
  chili: mex_chili
  cumin: mex_cumin
  spice: pantry_spice
  beans: {as: mex_beans, optional: 1}
  garlic: {as: med_garlic, when: beans, amount: {garlic: 2, default: 1 dose}}
  oregano: {as: mex_oregano, when: beans}
  chipotle: {as: mex_chipotle, when: beans}
  greens: {as: seed_greens, reject: [_not_american_vegetable], when: beans}
  water: {pick: [water], accept: [vegetable stock], when: beans, amount: 1/2 cup}
  tortillas: mex_tortillas
  salsa: mex_salsa
  toppings: mex_toppings
  cheese: mex_crumble
  crema: {as: mex_crema, optional: 0.2}
  wedges: lime_wedges
  pico: {optional: {by: salsa, none, guacamole, hot sauce: 1}}
steps:
  - {do: roast, later: veg, with: [oil, chili, cumin, spice, salt], how: turning once, until: tender and browned at the edges, minutes: 18}
  - {part: pico, meanwhile: true}
  - {do: bloom, in: saucepan, when: beans, always: true, meanwhile: true, say: "Warm {oil}[ with {garlic,oregano,chipotle}] in {vessel} over medium heat for {time}."}
  - {do: reduce, add: [beans, water, greens], when: beans, minutes: 5, join: true, meanwhile: true, how: "crushing some of {beans:ref}", until: thick}
  - {do: warm_tortillas, add: tortillas}
  - {do: serve, in: table, say: "Fill {tortillas:ref} with {beans,veg:ref}[{pico:if} and spoon on the salsa].[ Top with {salsa,toppings,cheese,crema}.][ Serve with {wedges}.]"}
