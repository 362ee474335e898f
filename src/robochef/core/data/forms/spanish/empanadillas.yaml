extends: empanadas
aka: [empanada gallega, tapas]
cuisines: [spanish]
title: "[{meat,ready:1} and {hard,veg,beans:1}|{meat,ready}|{hard,veg,beans:1} and {cheese:1}|{hard,veg,beans}] Empanadillas"
slots:
  onion: {pick: [onion]}
  ready: {pick: [tuna], exact: true, optional: 0.35}
  veg: {pick: [red bell pepper], optional: {by: hard, none: 1}}
  meat: {pick: [chorizo, ground pork]}
  oil: {pick: [olive oil], amount: 2 tbsp}
  chile: {optional: 0}
  spices: {pick: [smoked paprika], count: 1, amount: 1 1/2 tsp}
  sauce: {pick: [tomato puree]}
  extra: {pick: [green olive], optional: 1}
  cheese: {pick: [manchego]}
  fresh: {pick: [parsley]}
  dip: {pick: [aioli], amount: 1/3 cup}
