extends: ensalada
aka: [insalata, italian salad]
cuisines: [italian]
title: "{paste:if}Italian[{protein:=any sausage, any smoked_sausage:if}-Style] [{protein,ready:1} and {starch,hard,veg,soft,fruit,beans:1}|{protein,ready,beans,starch,hard,veg,soft,fruit}|{leaves:1} and {raw:seed:1:!red onion}|{leaves:=salad greens:if}Mixed Greens|{leaves,raw:seed:!red onion}|{leaves:1} and {raw:1}|{raw}] Salad[ with {topping:1:plural}]"
slots:
  protein: {pick: [chicken breast, sirloin steak]}
  beans: {pick: [cannellini bean]}
  veg: {pick: [green bean], optional: 0}
  leaves: {pick: [arugula, radicchio], count: 2}
  raw: {pick: {by: fruit, none: [fennel, cherry tomato], default: [fennel, celery]}}
  cooking_oil: {pick: [olive oil]}
  soft_oil: {pick: [olive oil]}
  hard_oil: {pick: [olive oil]}
  rub: {pick: {by: protein, fish, shellfish: [lemon zest], default: [dried rosemary]}, amount: 1 tsp}
  paste: {pick: [dried oregano], accept: [italian seasoning, dijon mustard, anchovy paste]}
  salty: {amount: {by: starch, none: {by: beans, none: 1/4 tsp, default: 1/2 tsp}, default: 1/2 tsp}}
  sour: {pick: [balsamic vinegar, red wine vinegar], accept: [white wine vinegar, lemon juice], otherwise: [lemon juice], amount: {by: starch, none: {by: beans, none: 1 1/2 tbsp, default: 2 1/2 tbsp}, default: 2 1/2 tbsp}}
  sweet: {optional: 0}
  oil: {amount: {by: starch, none: {by: beans, none: 3 tbsp, default: 1/4 cup}, default: 1/4 cup}}
  chile: {pick: [red pepper flake], optional: 0}
  sesame: {accept: [pesto]}
  herbs: {pick: [basil], amount: {scallion: 2, default: 0.7 dose}}
  topping: {pick: {by: protein, fish, shellfish: [caper, pine nut], default: {by: ready, fish, shellfish: [caper, black olive], default: [parmesan, pine nut]}},
            accept: [olive, caper, sun-dried tomato, pepperoncini, salami, any hard_cheese, fresh mozzarella, gorgonzola, ricotta salata, walnut, hazelnut, crouton],
            amount: {any nut: 3 tbsp, caper: 1 dose, fresh mozzarella: 140 g, default: 45 g}, prep: {any nut: toasted}, cut: {any hard_cheese: shaved}}
