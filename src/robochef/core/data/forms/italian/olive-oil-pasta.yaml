extends: tomato-pasta
aka: [pasta, spaghetti, aglio e olio, lemon pasta, shrimp scampi, garlic pasta, scampi, vongole, primavera, pasta primavera]
means: {scampi: [shrimp], vongole: [clam, italian], primavera: [asparagus, pea, zucchini], pasta primavera: [asparagus, pea, zucchini]}
cuisines: [italian, plain, greek]
title: "[{zest:if}{lemon:=lemon juice:if}{garlic:if}Lemon-Garlic ]{pasta} with [{meat,seafood,ready,veg,boiled,bacon,tomato,greens:1:plural} and {lemon:seed}|{meat,seafood,ready,veg,boiled,bacon,tomato,greens:plural}|{garlic,lemon,cheese}|Black Pepper]"
slots:
  seafood: {pick: [shrimp, clam],
            optional: {by: cuisine, italian, plain, greek: {by: meat, none: {by: ready, none: {by: veg, none: {by: boiled, none: {by: bacon, none: 0.25}}}}}}}
  ready:
    accept: [tuna, sardine, canned salmon, canned mackerel, canned clam, smoked salmon, cooked salmon, cooked shrimp, crab, lobster, cooked chicken, cooked turkey, ham, chickpea, white bean]
    amount: {any canned_fish: 2 can, any canned_bean: 1 can, prosciutto: 85 g, ham, any smoked_fish: 170 g, default: 250 g}
  veg: {pick: [zucchini, cremini mushroom], optional: {by: seafood, none: {by: boiled, none: 0.35}},
        accept: [any tender_veg, any mushroom, any stalk, leek, carrot, any winter_squash, savoy cabbage, cabbage, cauliflower],
        cut: {cauliflower: cut into small florets, celery, carrot: thinly sliced on a slant, any winter_squash: cut into 1/2-inch dice}, amount: {any mushroom, any stalk, leek, carrot, bell pepper: 340 g, default: 400 g}}
  boiled: {pick: [broccoli, asparagus, lacinato kale, broccoli rabe], reject: [_not_european_vegetable, cauliflower], optional: {by: veg, none: {by: seafood, none: {by: tomato, none: {by: greens, none: 0.7}}}}}
  pasta: {pick: {by: seafood, none: {by: boiled, any firm_veg: [orecchiette, penne], default: [spaghetti, linguine, fusilli]}, default: [spaghetti, linguine]}}
  oil: {amount: {by: meat, any mince, any sausage: 1 tbsp, default: {by: bacon, none: {by: butter, none: 1/4 cup, default: 3 tbsp}, default: 2 tbsp}}}
  greens: {accept: [spinach, arugula, radicchio, watercress, endive]}
  onion: {optional: 0}
  garlic: {amount: {garlic: 5, default: 1 dose}, cut: {garlic: thinly sliced}}
  chile: {optional: {by: cuisine, greek: 0, default: 0.9}, amount: 0.8-1 dose}
  anchovy: {optional: {by: boiled, any firm_veg, any hardy_leaf: {by: meat, none: {by: ready, none: {by: bacon, none: 0.4}}}}}
  paste: null
  herb: {optional: {by: cuisine, greek: 1}}
  wine: {accept: [vermouth, chicken stock, vegetable stock, clam juice]}
  tomato: {pick: [cherry tomato], accept: [any tomato], optional: {by: cuisine, greek: 1, default: 0.2}, amount: 340 g, quiet: false}
  sugar: {accept: [raisin, currant], amount: 1/4 cup, quiet: false}
  cream: null
  butter: {pick: [butter], exact: true, optional: {by: seafood, none: {by: meat, any mince: 1, default: {by: garlic, none: 1}}, default: 1}, quiet: true}
  zest: {pick: [lemon zest], optional: {by: tomato, none: 1}, quiet: true}
  fresh: {pick: {by: cuisine, greek: [dill], default: {by: tomato, none: [parsley], default: [basil]}}}
  lemon: {as: med_lemon, accept: [balsamic vinegar], optional: {by: tomato, none: 1}, amount: {balsamic vinegar: 1 tbsp, default: 2 tbsp}}
  crumbs: {accept: [breadcrumb, panko, fresh breadcrumb], optional: 0, amount: 1/2 cup, prep: toasted}
  cheese: {accept: [any hard_cheese, ricotta salata], amount: {feta: 100 g, nutritional yeast: 3 tbsp, default: {by: garlic, none: 75 g, default: 50 g}}}
steps:
  - {do: do, work: 1, say: "Put {vessel:pasta_pot} of salted water on to boil."}
  - {do: layer_meat, add: meat}
  - {do: layer_sweat, add: [bacon, onion], minutes: 6}
  - {do: layer, later: veg, level: medium-high}
  - {do: layer, add: tomato, join: {by: veg, none: false, default: true}}
  - {do: layer_bloom, add: [garlic, chile, anchovy, herb, spice], join: {by: veg, none: {by: tomato, none: false, default: true}, default: true}, minutes: 1-2}
  - {do: layer_wine, add: wine, minutes: 1, say: "Pour in {add} and let it bubble for {time}."}
  - {do: boil_pasta, later: [pasta, boiled], meanwhile: false, before: "[{garlic,meat,veg,bacon,onion,tomato,wine:if}Take the skillet off the heat.]",
     say: "Add {add} to the boiling water and cook[ until {until}, {time}| for {time}].", until: "[{boiled:if}{pasta:ref} {pasta:is} ][{pasta:=any filled_pasta:if}just tender|al dente]",
     then: "[{seafood,ready,greens,brine,sugar:if}|Save a mugful of the cooking water, then drain.]"}
  - {do: layer_last, add: [seafood, ready, greens, brine, sugar], join: false, meanwhile: true,
     before: "[{hot:if}When it is nearly done, return {vessel} to medium heat.|Heat {oil} in {vessel} over medium heat.]"}
  - {do: toss, in: main_pan, add: [pasta, boiled, meat, butter, salt, pepper], work: 2, before: "[{seafood,ready,greens,brine,sugar:if}Drain {pasta:ref}, saving a mugful of the water.|{hot:if}Return {vessel} to medium heat.|Warm {oil} in {vessel} over medium heat[, add {butter} and swirl until the foam is flecked with brown, about 3 minutes].]",
     say: "Add [{garlic,meat,veg,bacon,onion,tomato,wine,seafood,ready,greens,brine,sugar:if}{add}|{add:!any butter}] to the pan with a good splash of the cooking water, and toss over the heat until glossy, 1 to 2 minutes.", then: "[Off the heat, toss in {lemon,zest,cheese}.]"}
  - {do: serve, add: [soft_cheese, nuts, crumbs, fresh], how: at once}
