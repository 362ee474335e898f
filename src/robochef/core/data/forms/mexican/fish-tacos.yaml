family: tacos
aka: [taco, tacos, shrimp tacos, baja tacos]
courses: [main]
cuisines: [mexican, caribbean]
title: "[{chili:=jerk seasoning:if}Jerk |{chipotle:=chipotle in adobo, chipotle paste:if}Chipotle ]{protein:1} Tacos[ with {fruit:1} Slaw| with {lime:1} Slaw]"
slots:
  protein: {pick: [cod, mahi mahi, shrimp, snapper], accept: [_fish_fillet, shrimp, scallop], reject: [_not_bite_size], exact: true, star: true, amount: 570 g,
            cut: {any white_fish, any oily_fish: skinned and cut into thick strips}}
  chili: {as: mex_chili, pick: {by: cuisine, caribbean: [jerk seasoning], default: [chili powder]}, accept: [taco seasoning, chile-lime seasoning, ancho chile powder, cajun seasoning]}
  cumin: {as: mex_cumin, amount: 1 tsp, optional: {by: cuisine, mexican: 1}}
  oregano: {as: mex_oregano, optional: 0}
  spice: pantry_spice
  oil: neutral_oil
  slaw: {pick: [red cabbage, cabbage], accept: [any cabbage, lettuce], optional: 1, amount: 225 g, cut: finely shredded, quiet: true}
  fruit: {pick: [mango, pineapple], accept: [peach, papaya, any tomato, jicama, radish, carrot, cucumber, bell pepper], optional: {by: cuisine, caribbean: 1, default: 0.3}, room: 2,
          amount: 170 g, cut: {carrot: grated, default: diced}}
  onion: {pick: [red onion], accept: [scallion, white onion], optional: 1, amount: 60 g, cut: thinly sliced, quiet: true}
  chile: mex_chile
  cilantro: mex_cilantro
  lime: fresh_lime
  crema: {as: mex_crema, accept: [any mayonnaise, greek yogurt, yogurt], exact: false, optional: 1, room: 2, amount: 1/2 cup}
  chipotle: {as: mex_chipotle, accept: [chipotle paste, hot sauce, sriracha], optional: 0.8, when: crema, amount: 0.6 dose}
  garlic: {as: garlic, when: crema, amount: 1, cut: grated}
  tortillas: mex_tortillas
  salsa: mex_salsa
  toppings: {as: mex_toppings, pick: [avocado]}
  cheese: {as: mex_crumble, optional: 0}
  salt: {as: salt, amount: {by: protein, any shellfish: 1/2 tsp, default: 1 tsp}}
steps:
  - {do: mix, add: [slaw, fruit, onion, chile, cilantro, lime, salt], say: "For the slaw, toss {add} in {vessel}.", work: 5}
  - {do: whisk, add: [crema, chipotle, garlic], say: "For the sauce, stir {add} in {vessel} with a splash of water until it will drizzle."}
  - {do: season, add: protein, with: [chili, cumin, oregano, spice, salt]}
  - {do: warm_tortillas, add: tortillas}
  - {do: sear, in: nonstick, from: board, fat: oil, add: protein, minutes: 4}
  - {do: serve, in: table, say: "Fill {tortillas:ref} with the slaw and {protein:ref}.[ Top with {salsa,toppings,cheese}.][{crema:if} Drizzle with the sauce.]"}
