extends: pad-thai
aka: [pad kee mao, pad see ew, thai noodles, noodles]
title: "Thai Drunken Noodles with [{protein:=beef:if}Beef[ and {veg:1:plural}]|{protein:plural}[ and {veg:1:plural}]|{veg:plural}]"
slots:
  noodles: {accept: []}
  protein: {pick: [chicken thigh, flank steak, shrimp, tofu]}
  veg: {pick: [chinese broccoli, red bell pepper, baby corn, broccoli], optional: 1, count: 1-2, star: true, amount: 300 g}
  garlic: {amount: {garlic: 5, default: 1 dose}}
  chile: {pick: [thai chile], amount: 1.5 dose}
  sour: {pick: [oyster sauce], otherwise: [soy sauce, coconut aminos], accept: [], amount: 3 tbsp}
  fish: {amount: 1 1/2 tbsp}
  extra: {pick: [dark soy sauce], accept: [soy sauce, sweet soy sauce], optional: 1}
  sweet: {amount: 1 tbsp}
  eggs: {optional: 0.4, amount: 2}
  sprouts: {optional: 0}
  scallions: {pick: [thai basil], accept: [basil], amount: 35 g}
  nuts: {optional: 0}
  herb: {optional: 0, accept: [scallion]}
