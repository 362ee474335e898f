extends: tomato-pasta
aka: [pasta, alfredo, fettuccine alfredo, cream pasta, tuscan pasta]
cuisines: [italian, plain, american, french]
title: "Creamy [{puree,meat,seafood,ready,veg,boiled,bacon} |{rich} |{zest} |{garlic} ]{pasta}"
slots:
  ready:
    accept: [smoked salmon, cooked salmon, smoked trout, tuna, canned salmon, canned clam, cooked shrimp, crab, lobster, crawfish, cooked chicken, cooked turkey, ham, white bean]
    amount: {any canned_fish: 2 can, any canned_bean: 1 can, prosciutto: 85 g, ham, any smoked_fish: 170 g, default: 250 g}
  meat: {pick: [chicken breast, italian sausage], optional: {by: seafood, none: {by: ready, none: {by: bacon, none: 0.4}}}}
  veg: {pick: [cremini mushroom, leek], optional: {by: seafood, none: {by: boiled, none: 0.5}},
        accept: [any tender_veg, any mushroom, any stalk, leek, carrot, any winter_squash, savoy cabbage, cabbage, cauliflower],
        cut: {carrot, celery: finely chopped, any winter_squash: cut into 1/2-inch dice, cauliflower: cut into small florets}}
  boiled: {pick: [pea, broccoli, asparagus], reject: [_not_european_vegetable, cauliflower], optional: {by: veg, none: 0.6}}
  pasta: {pick: [fettuccine, tagliatelle, penne, farfalle]}
  oil: {as: butter, accept: [any butter, olive oil]}
  onion: {pick: [shallot], amount: {shallot: 2, default: 110 g}, optional: 0.5}
  chile: {optional: 0}
  anchovy: null
  herb: {pick: {by: cuisine, french: [thyme], default: [thyme, sage]}, optional: {by: veg, any mushroom, any winter_squash, leek: 1}}
  spice: {pick: [nutmeg], optional: {by: seafood, none: 0.4},
          amount: {nutmeg: 1/4 tsp, default: 1 dose}}
  wine: {accept: [vermouth, sherry, marsala], optional: {by: cuisine, french: 1, default: {by: seafood, none: 0.3, default: 1}}, amount: 1/3 cup}
  tomato: {pick: null, accept: [any tomato], optional: 0, amount: 280 g, quiet: false}
  sugar: null
  brine: {pick: null, optional: 0, count: 1}
  cream:
    pick: {by: cuisine, french: [creme fraiche], default: [cream]}
    accept: [any cream, creme fraiche, evaporated milk]
    optional: null
    amount: {half-and-half, light cream, evaporated milk: 1 1/4 cup, default: {by: puree, none: 1 cup, default: 2/3 cup}}
  butter: null
  zest: {pick: [lemon zest], optional: {by: seafood, none: {by: ready, fish, shellfish: 1, default: {by: boiled, none: 0.2, default: 1}}, default: 1}}
  cheese: {pick: {by: cuisine, french: [gruyere], default: [parmesan]}, accept: [any hard_cheese, cheddar, gruyere], optional: {by: seafood, none: 1}, amount: 60 g}
  soft_cheese: null
  fresh: {pick: {by: cuisine, french: [tarragon, chive], italian: [parsley, basil], default: {by: ready, any smoked_fish: [dill], default: [parsley, chive]}}}
  mustard: {pick: [dijon mustard], accept: [whole-grain mustard], optional: {by: cuisine, french: 1}, amount: 1 tbsp}
  broth: {accept: [chicken stock, vegetable stock, milk], optional: 0, amount: 1/2 cup}
  lemon: {accept: [lemon juice], optional: 0, amount: 1 tbsp}
  rich: {accept: [gorgonzola, blue cheese, goat cheese, mascarpone, cream cheese, herbed cream cheese, ricotta, sour cream, fontina, mozzarella, cheddar], optional: 0, amount: 100 g}
  puree: {accept: [pumpkin puree], optional: 0, star: true, amount: 1 cup}
steps:
  - {do: do, work: 1, say: "Put {vessel:pasta_pot} of salted water on to boil."}
  - {do: layer_meat, add: meat}
  - {do: layer_sweat, add: [bacon, onion], minutes: 6}
  - {do: layer, later: [veg, tomato], join: true}
  - {do: layer_bloom, add: [garlic, chile, paste, herb, spice]}
  - {do: layer_wine, add: wine, say: "Pour in {add}[{meat,bacon:if}, scrape up the browned bits] and let it bubble until {until}, {time}."}
  - {do: layer_simmer, add: [cream, puree, broth, mustard, brine, salt, pepper], minutes: 3, finish: false, until: slightly thickened,
     say: "[{hot:if}Add {add} to {vessel} and|Warm {oil} in {vessel} over medium heat, add {add} and] simmer gently until {until}, {time}. Take off the heat."}
  - {do: boil_pasta, later: [pasta, boiled], meanwhile: false, say: "Add {add} to the boiling water and cook[ until {until}, {time}| for {time}].",
     until: "[{boiled:if}{pasta:ref} {pasta:is} ][{pasta:=any filled_pasta:if}just tender|al dente]",
     then: "[{seafood,greens:if}|Save a mugful of the cooking water, then drain.]"}
  - {do: layer_last, add: [seafood, greens], join: false, meanwhile: true, before: "When it is nearly done, bring the sauce back to a simmer."}
  - {do: toss, in: main_pan, add: [pasta, boiled, meat, ready, rich, cheese, zest], work: 2, before: "[{seafood,greens:if}Drain {pasta:ref}, saving a mugful of the water.]",
     say: "Set {vessel} over low heat, add {add} and toss for 1 to 2 minutes, loosening with splashes of the cooking water until silky."}
  - {do: serve, before: "[Stir in {lemon}.]", add: [nuts, fresh], how: at once, join: true}
