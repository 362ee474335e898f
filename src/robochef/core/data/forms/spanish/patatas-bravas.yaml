family: roast
aka: [bravas, tapas, spicy potatoes]
courses: [side, appetizer]
cuisines: [spanish]
title: {by: potato, potato: Patatas Bravas, default: "{potato} Bravas"}
salt: 0.6
slots:
  potato: {pick: [yukon gold potato], accept: [potato, sweet potato, cauliflower], star: true, amount: 900 g,
           cut: {cauliflower: cut into florets, baby potato: halved, default: cut into 1-inch chunks}, size: 1.1, quiet: true}
  roast_oil: med_oil
  chorizo: {accept: [chorizo], reject: [mexican chorizo], exact: true, optional: 0, amount: 115 g}
  oil: {as: med_oil, amount: 2 tbsp, room: 0}
  onion: {as: med_onion, amount: 75 g}
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  paprika: {pick: [smoked paprika], accept: [paprika], amount: 2 tsp, quiet: true}
  chile: {as: med_chile, pick: [cayenne], accept: [any chile_powder, hot sauce], optional: 1}
  tomato: {as: med_tomato, pick: [tomato puree], amount: {any tomato: 340 g, default: 1 cup}}
  vinegar: {pick: [sherry vinegar], accept: [red wine vinegar], optional: 1, amount: 2 tsp, quiet: true}
  mayo: {pick: [aioli], accept: [mayonnaise], optional: 1, amount: 1/4 cup}
  fresh: med_fresh
steps:
  - {do: roast, add: potato, with: [roast_oil, salt], later: chorizo, how: turning twice, until: {cauliflower, sweet potato: tender and well browned, default: deep golden and crisp}, unattended: true}
  - {do: layer_sweat, add: onion, minutes: 5}
  - {do: layer_bloom, add: [garlic, paprika, chile]}
  - {do: layer_simmer, add: [tomato, salt], minutes: 10-12, finish: false, how: partly covered, until: thick, then: "[Stir in {vinegar}. ]Blend until smooth."}
  - {do: serve, say: "Pile {potato,chorizo} on a platter and spoon the sauce over.[ Top with {mayo,fresh}.] Serve at once."}
vessels: {main_pan: [a small saucepan, the saucepan]}
