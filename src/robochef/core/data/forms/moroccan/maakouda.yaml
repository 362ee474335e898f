extends: tikki
aka: [moroccan potato cakes, maakouda batata]
cuisines: [moroccan]
title: "Moroccan [{extra,veg:1} and ]{base} Cakes"
slots:
  veg: {optional: 0}
  ginger: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  chile: {as: med_chile, pick: [harissa], optional: 1, amount: 0.5 dose}
  spices: {as: souk_spices, pick: [cumin, paprika, turmeric], count: 3, amount: {cumin, paprika: 1 tsp, default: 0.5 dose}}
  sour: {pick: [preserved lemon], accept: [olive, lemon zest], amount: 0.5 dose, cut: {olive: chopped}}
  binder: {pick: [breadcrumb], accept: [any crumb, flour, chickpea flour]}
  oil: {as: med_oil, amount: 1/4 cup}
  chutney: {pick: [lemon, yogurt], accept: [mayonnaise, tahini sauce], amount: {lemon: 1, default: 1/2 cup}, cut: {lemon: cut into wedges}}
