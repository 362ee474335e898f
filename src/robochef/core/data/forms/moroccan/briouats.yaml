extends: samosas
aka: [briouat, briwat, moroccan pastries]
cuisines: [moroccan]
title: "{spices:if}Moroccan [{protein,ready,cheese,beans,base:seed:1} and {veg,leaves,jarred:1}|{protein,ready,leaves,jarred,beans,cheese,base}] Briouats"
slots:
  leaves: {pick: [spinach], optional: {by: protein, none: {by: ready, none: {by: beans, none: 0.6}}}}
  cheese: {pick: [goat cheese], optional: {by: protein, none: {by: ready, none: {by: beans, none: 1}}}}
  veg: {pick: [carrot, red bell pepper]}
  oil: {as: med_oil, amount: 1 tbsp}
  aromatics: {pick: [garlic], accept: [ginger], count: 1}
  chile: {pick: [harissa], amount: {harissa: 2 tsp, default: 0.5 dose}}
  spices: {pick: [ras el hanout, cumin], count: 2, amount: {ras el hanout: 1 1/2 tsp, cumin, paprika: 1 tsp, default: 0.5 dose}}
  bits: {pick: [sliced almond, golden raisin], optional: {by: protein, any mince, any poultry_cut: 1}, count: 2}
  sour: {pick: [preserved lemon], otherwise: [lemon juice], accept: [lemon juice], amount: 1 tbsp}
  brush: {pick: [butter], otherwise: [olive oil], accept: [ghee]}
  seeds: {pick: [sesame seed], accept: [nigella seed, poppy seed], optional: 1, amount: 2 tsp}
  dip: {pick: [honey], accept: [yogurt, sour cream, fig jam], optional: {by: cheese, none: 0, default: 1}, amount: {honey: 2 tbsp, default: 1/2 cup}}
