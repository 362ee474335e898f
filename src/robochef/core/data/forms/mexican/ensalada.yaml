extends: wafu-salad
aka: [mexican salad, taco salad]
cuisines: [mexican]
title: "{paste,chile:if}Mexican [{protein,ready:1} and {starch,hard,veg,soft,fruit,beans:1}|{protein,ready,beans,starch,hard,veg,soft,fruit}|{leaves:1} and {raw:seed:1:!red onion}|{leaves:=salad greens:if}Mixed Greens|{leaves,raw:seed:!red onion}|{raw}] Salad"
salt: 0.6
slots:
  protein: {pick: [chicken thigh, skirt steak, shrimp], reject: [_not_bite_size, _imitation]}
  beans: {pick: [black bean], optional: {by: hard, none: {by: course, main: 1}}}
  starch: {pick: [], accept: [any short_pasta, any grain, brown rice, lentil], reject: [steel-cut oat, amaranth, red lentil, urad dal, moong dal, toor dal, split pea], optional: 0}
  veg: {pick: [corn], accept: [green bean, asparagus, pea, broccoli, fava bean, chayote], optional: {by: hard, none: {by: soft, none: 0.3}}}
  leaves: {pick: [romaine]}
  raw: {pick: [avocado, radish, cherry tomato, jicama]}
  rub: {pick: [chili powder], optional: 1, when: [protein, "not protein = any cured, any sausage, any smoked_sausage"], amount: 2 tsp, quiet: true}
  paste: {pick: [cumin], accept: [ground coriander, dried oregano, smoked paprika], amount: 1/2 tsp, quiet: true}
  salty: {as: salt, amount: 1/2 tsp, divided: false}
  sour: {as: fresh_lime, accept: [cider vinegar, red wine vinegar, lemon juice], optional: null, amount: 3 tbsp, quiet: true}
  sweet: {pick: [honey], amount: 1 tsp}
  aromatics: {pick: [garlic], accept: [shallot]}
  chile: {pick: [jalapeno, chipotle in adobo], optional: 1, amount: {jalapeno, chipotle in adobo: 1, default: 0.6 dose}}
  oil: {as: olive_oil, amount: 3 tbsp, quiet: true}
  sesame: {pick: [], accept: [crema, sour cream], optional: 0, amount: 2 tbsp}
  herbs: {pick: [cilantro], accept: [scallion, mint, parsley, basil, dill]}
  topping: {pick: [queso fresco, pumpkin seed], accept: [cotija, feta, cheddar, monterey jack, tortilla chip, almond, pecan, peanut],
      amount: {any nut, any seed: 1/4 cup, default: 55 g}, prep: {pumpkin seed: toasted}}
