family: pizza
aka: [homemade pizza]
courses: [main]
cuisines: [italian, plain, american, greek]
title: "[{sausage,cured,ready,veg,raw_veg,greens,brine} Pizza|{fresh:=basil:if}Pizza Margherita|{melting} Pizza]"
salt: 0.8
sides: [side-salad]
slots:
  bought: {pick: [pizza dough], optional: {by: course, main: {by: flour, none: {by: yeast, none: 0.55}}}, star: true, amount: 560 g, prep: at room temperature,
           quiet: true}
  flour: {pick: [bread flour], otherwise: [flour], accept: [flour], reject: [cake flour], exact: true, when: not bought, amount: 375 g}
  yeast: {pick: [yeast], when: not bought, amount: 1 1/2 tsp}
  water: {pick: [water], room: 0, when: not bought, amount: 1 cup}
  dough_salt: {pick: [salt], room: 0, when: not bought, amount: 1 tsp}
  oil: {as: med_oil, amount: 2 tbsp}
  cured: {pick: [pepperoni, salami, prosciutto], accept: [ham, capicola, chorizo, cooked bacon, anchovy, nduja], reject: [mexican chorizo, soy chorizo],
          exact: true, room: 2, star: true,
          optional: {by: cuisine, greek: 0, default: {by: sausage, none: {by: ready, none: 0.3}}}, amount: {anchovy, nduja: 30 g,
                     default: 85 g}, cut: {any deli, chorizo: thinly sliced, default: ""}}
  ready: {accept: [cooked chicken, cooked pork, tuna, cooked shrimp], optional: 0, star: true, amount: {tuna: 1 can, default: 170 g}}
  sausage: {pick: [italian sausage], accept: [any sausage, any mince, chicken breast, chicken thigh, bacon, pancetta], reject: [beef patty], exact: true, star: true,
            optional: {by: cured, none: {by: ready, none: 0.15}}, amount: {any cured: 115 g,
                       default: 225 g}, prep: {any sausage: casings removed}, size: {any sausage: 0.55}}
  veg: {as: med_veg, pick: [cremini mushroom, red bell pepper, zucchini],
        accept: [any tender_veg, any mushroom, fennel, leek, broccoli, broccolini, asparagus, corn, kale],
        reject: [_not_european_vegetable, okra], optional: 0.35, amount: 225 g, cut: {any firm_veg, asparagus: cut small, any small_veg: "", default: thinly sliced}}
  raw_veg: {accept: [any tomato, onion, shallot, jalapeno, pickled jalapeno, pineapple, canned pineapple, caramelized onion], optional: 0, room: 2, each: true,
            amount: {any fresh_chile, any pickle: 25 g, any onion: 75 g, default: 150 g}, cut: {any onion, any fresh_chile, tomato: thinly sliced}}
  brine: {as: med_brine, pick: [kalamata olive], optional: {by: cuisine, greek: 1, default: 0.15}}
  tomato: {pick: [crushed tomato], accept: [any canned_tomato, pizza sauce, marinara sauce, pesto], amount: {pesto: 1/2 cup, default: 1 cup}, quiet: true}
  garlic: {as: med_garlic, amount: {garlic: 1, default: 0.5 dose}}
  herb: med_herb
  melting: {pick: {by: cuisine, italian: [fresh mozzarella], default: [mozzarella]}, accept: [any melting_cheese], amount: 225 g, quiet: true}
  soft_cheese: {pick: [feta], accept: [any crumbly_cheese, ricotta, taleggio], optional: {by: cuisine, greek: 1}, amount: 85 g}
  cheese: {as: grating_cheese, optional: {by: soft_cheese, none: 0.6}, amount: 25 g}
  greens: {accept: [arugula, spinach], reject: [frozen spinach], optional: 0, amount: 45 g}
  drizzle: {accept: [red pepper flake, hot honey, honey, balsamic glaze, chile oil, truffle oil], optional: 0, amount: {red pepper flake: 1/2 tsp, default: 2 tsp}}
  fresh: {as: med_fresh, pick: [basil], optional: {by: cuisine, greek: 0, default: 1}}
  pan_oil: {pick: [olive oil], otherwise: [vegetable oil], room: 0, amount: 2 tsp, optional: {by: sausage, none: {by: veg, none: 0, default: 1}, default: 1}}
  sauce_salt: {pick: [salt], room: 0, optional: 1, amount: 1/4 tsp, when: tomato = any canned_tomato}
steps:
  - {do: knead, in: bowl, add: flour, say: "Mix {flour,yeast,dough_salt} in {vessel} with {water}, lukewarm. Knead until {until}, {time}."}
  - {do: rise, when: flour, join: true}
  - {do: layer_meat, add: sausage, before: null, until: {any cured: just crisp, any poultry_cut: "{done}", default: browned and cooked through},
     say: "Heat {pan_oil} in {vessel} over medium-high heat. Add {add} and cook, {how}, until {until}, {time}. Transfer to {vessel:to}."}
  - {do: layer, later: veg, fat: pan_oil, level: medium-high, pace: 0.9, until: just softened and dry, to: plate, join: {by: sausage, none: false, default: true}}
  - {do: mix, in: small_bowl, add: [tomato, garlic, herb], say: "[{garlic,herb,sauce_salt:if}Stir {tomato,garlic,herb,sauce_salt} together in {vessel}.]"}
  - {do: do, in: sheet, from: [bowl, small_bowl], work: 10,
     say: "For each pizza, grease a large baking sheet with some of {oil} and stretch about 10 ounces of [{bought}|the dough] on it into a thin 12-inch round; if it springs back, wait 5 minutes. Spread with [{garlic,herb:if}the sauce|{tomato}], leaving a rim, and top with {melting,sausage,veg,cured,ready,raw_veg,brine,soft_cheese}."}
  - {do: bake, oven: 500, minutes: 10-13, pace: 0.8, how: "on the lowest rack, one sheet at a time,", work: 10,
     until: the crust is deep golden and the top is bubbling}
  - {do: serve, add: [cheese, greens, fresh, drizzle], join: true}
vessels: {main_pan: [a skillet, the skillet]}
