extends: tomato-pasta
aka: [pasta, pasta al pesto, pesto genovese]
cuisines: [italian, plain]
title: "[{fresh:!basil:1} ]Pesto {pasta}[ with {meat,seafood,ready,veg,boiled,tomato,bacon:plural}]"
slots:
  seafood: {accept: [shrimp, scallop, salmon, cod, trout], room: 1, star: false}
  meat: {pick: [chicken breast], star: false, optional: {by: seafood, none: {by: ready, none: 0.25}}}
  ready: {accept: [cooked shrimp, cooked chicken, cooked turkey, ham, chickpea, white bean, tuna], star: false}
  bacon: {optional: 0}
  veg: {optional: 0, star: false}
  boiled: {pick: [green bean, pea, broccoli], optional: {by: veg, none: {by: tomato, none: {by: meat, none: 1, default: 0.4}, default: 0.3}}, amount: {any small_veg: 1 cup, default: 225 g}}
  pasta: {pick: [linguine, fusilli, gemelli, spaghetti]}
  oil: {amount: {by: veg, none: 1 tbsp, default: 2 tbsp}, optional: {by: meat, none: {by: seafood, none: {by: veg, none: {by: bacon, none: 0, default: 1}, default: 1}, default: 1}, default: 1},
        room: 0}
  onion: null
  garlic: {amount: {garlic: 1, default: 0.5 dose}, optional: {by: course, main: {by: paste, none: 1}}}
  chile: {accept: [], optional: 0}
  anchovy: null
  paste: {pick: null, accept: [pesto, red pesto], optional: 0, star: true, amount: 2/3 cup}
  herb: null
  spice: null
  wine: null
  tomato: {pick: [cherry tomato], accept: [any tomato], optional: 0.4, amount: 225 g, quiet: false}
  sugar: null
  brine: {pick: null, optional: 0, count: 1}
  cream: {amount: 1/3 cup}
  butter: null
  cheese: {optional: 1}
  nuts: {pick: [pine nut], accept: [walnut, almond, pistachio, hazelnut, cashew, sunflower seed, pumpkin seed], exact: false, optional: {by: paste, none: 1},
         prep: toasted}
  fresh: {pick: [basil], accept: [parsley, mint, arugula], optional: null, when: not paste, star: true, quiet: true, amount: 60 g, cut: ""}
  pesto_oil: {as: med_oil, when: not paste, amount: 1/3 cup}
  lemon: {as: med_lemon, optional: 1, amount: 1 tbsp}
steps:
  - {do: blend, in: processor, add: fresh,
     say: "Blitz {nuts,garlic,fresh,salt} in {vessel} until finely chopped. [Add {cheese}, then pour|Pour] in {pesto_oil} with the motor running to make a loose pesto.",
     work: 4}
  - {do: layer, add: bacon, later: veg, level: medium-high, to: plate, then: Cover to keep warm.}
  - {do: boil_pasta, later: [pasta, boiled], ahead: true, until: "[{boiled:if}{pasta:ref} {pasta:is} ][{pasta:=any filled_pasta:if}just tender|al dente]",
     then: "[{meat,seafood:if}|Save a mugful of the cooking water, then drain and return to the pot.]"}
  - {do: layer_meat, add: [meat, seafood], meanwhile: true, before: "[While it cooks, season {add:!any sausage:ref} with {salt}.|Cook {add:ref} at the same time.]",
     then: "Drain {pasta:ref}, saving a mugful of the water, and return to the pot."}
  - {do: toss, in: pasta_pot, add: [meat, seafood, bacon, veg, ready, greens, tomato, brine, cream, lemon, zest, chile], always: true, work: 2,
     say: "Off the heat, toss with [{paste}|the pesto] and enough of the cooking water to make a creamy coating.[ Fold in {add}.]"}
  - {do: serve, add: {by: paste, none: [soft_cheese], default: [soft_cheese, cheese, nuts]}, how: at once}
