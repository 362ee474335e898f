extends: empanadas
aka: [calzoncini, calzone, calzones]
cuisines: [italian]
title: "Baked [{meat,ready:1} and {hard,veg,beans:1}|{meat,ready}|{hard,veg,beans:1} and {cheese:1}|{hard,veg,beans}] Panzerotti"
slots:
  onion: {pick: [onion]}
  veg: {pick: [cremini mushroom, spinach, red bell pepper]}
  meat: {pick: [italian sausage]}
  oil: {pick: [olive oil]}
  chile: {as: med_chile, optional: 0.5}
  spices: {pick: [dried oregano], count: 1}
  sauce: {pick: [tomato puree], amount: 1/3 cup}
  cheese: {pick: [mozzarella]}
  fresh: {pick: [basil]}
  pastry: {pick: [pizza dough], accept: [], amount: 500 g, prep: at room temperature}
  dip: {pick: [marinara sauce], accept: [pesto], amount: 3/4 cup, prep: {marinara sauce: warmed}}
