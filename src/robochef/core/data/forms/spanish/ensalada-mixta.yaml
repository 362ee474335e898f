extends: ensalada
aka: [spanish salad]
cuisines: [spanish]
title: "{paste:if}Spanish [{protein,ready:1} and {starch,hard,veg,soft,fruit,beans:1}|{protein,ready,beans,starch,hard,veg,soft,fruit}|{leaves:1} and {raw:seed:1:!red onion}|{leaves:=salad greens:if}Mixed Greens|{leaves,raw:seed:!red onion}|{leaves:1} and {raw:!red onion:1}|{leaves:1}] Salad[ with {topping:1:plural}]"
slots:
  protein: {pick: [chicken thigh, shrimp]}
  beans: {pick: [chickpea, white bean]}
  veg: {pick: [asparagus, green bean], optional: 0}
  leaves: {pick: [romaine, little gem lettuce]}
  raw: {pick: {by: fruit, none: {by: hard, none: [tomato, red onion], default: [red bell pepper, red onion]}, default: [fennel, red onion]}}
  eggs: {pick: [egg], optional: {by: fruit, none: {by: protein, none: {by: course, side: 0, default: 0.7}}}}
  cooking_oil: {pick: [olive oil]}
  soft_oil: {pick: [olive oil]}
  hard_oil: {pick: [olive oil]}
  rub: {pick: [smoked paprika], amount: 1 1/2 tsp}
  paste: {pick: [smoked paprika], accept: [paprika, cumin, dried oregano]}
  salty: {amount: {by: starch, none: {by: beans, none: 1/4 tsp, default: 1/2 tsp}, default: 1/2 tsp}}
  sour: {pick: [sherry vinegar], accept: [red wine vinegar, white wine vinegar, lemon juice], otherwise: [lemon juice], amount: {by: starch, none: {by: beans, none: 1 1/2 tbsp, default: 2 1/2 tbsp}, default: 2 1/2 tbsp}}
  sweet: {optional: 0}
  oil: {amount: {by: starch, none: {by: beans, none: 3 tbsp, default: 1/4 cup}, default: 1/4 cup}}
  chile: {optional: 0}
  sesame: {accept: [aioli, mayonnaise]}
  herbs: {pick: [parsley], amount: {scallion: 2, default: 0.7 dose}}
  topping: {pick: {by: fruit, none: [green olive, manchego], default: [sliced almond, manchego]}, accept: [olive, caper, anchovy, roasted red pepper, goat cheese, blue cheese, almond, hazelnut, walnut, pine nut, crouton, pomegranate],
            amount: {any nut: 1/4 cup, caper, anchovy: 1 dose, default: 55 g}, prep: {any nut: toasted}, cut: {manchego: shaved}}
