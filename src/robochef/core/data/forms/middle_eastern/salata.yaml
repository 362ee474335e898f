extends: wafu-salad
aka: [middle eastern salad, balela, shirazi salad, arabic salad]
cuisines: [middle_eastern]
title: "[{protein,ready:1} and {starch,hard,veg,soft,fruit,beans,eggs:1}|{protein,ready,beans,starch,hard,veg,soft,fruit,eggs}|{raw:seed:!red onion:1} and {leaves:1}|{leaves:=salad greens:if}Mixed Greens|{leaves,raw:seed:!red onion}|{raw}] Salad with {paste:1} Dressing"
salt: 0.55
slots:
  protein: {pick: [chicken thigh, halloumi, ground lamb], accept: [_quick_meat, _quick_seafood, pork loin, any mince, any tofu, halloumi, any sausage, any smoked_sausage]}
  beans: {pick: [chickpea], optional: {by: course, main: 1, salad: 0.2}}
  starch: {pick: [bulgur], accept: [any short_pasta, egg noodle, wheat noodle, vermicelli, any grain, pearl couscous, orzo, brown rice, lentil, black lentil, mung bean], optional: 0}
  leaves: {pick: [romaine, arugula]}
  raw: {pick: [persian cucumber, tomato, radish]}
  rub: {pick: [baharat], optional: 1, amount: 2 tsp, quiet: true}
  paste: {pick: [tahini, sumac], accept: ["za'atar", pomegranate molasses, yogurt], reject: [flavored yogurt], optional: null, amount: {tahini, any yogurt: 3 tbsp, default: 1 tbsp}}
  salty: {as: salt, amount: 1/2 tsp, divided: false}
  sour: {as: med_lemon, accept: [lime juice, any vinegar], reject: [pickle brine, olive brine, black vinegar], optional: null, amount: 3 tbsp, quiet: true}
  sweet: {pick: [pomegranate molasses], accept: [honey, date syrup], optional: {by: paste, sumac: 1}, amount: 2 tsp}
  aromatics: {pick: [garlic, cumin], accept: [shallot, ground coriander, allspice, cinnamon, paprika, smoked paprika], count: 2, room: 3, amount: {garlic, shallot: 1, cinnamon, allspice: 1/4 tsp, default: 1/2 tsp}, quiet: true}
  chile: {as: med_chile, amount: 0.5 dose}
  oil: {as: med_oil, amount: {by: paste, tahini: 2 tbsp, default: 1/4 cup}, quiet: true}
  sesame: {pick: [water], accept: [], optional: 1, room: 0, when: paste = tahini, amount: 3 tbsp}
  cooking_oil: {pick: [olive oil]}
  soft_oil: {pick: [olive oil]}
  hard_oil: {pick: [olive oil]}
  salt: {when: [protein, "not protein = any cured, any sausage, any smoked_sausage, halloumi"]}
  herbs: {pick: [parsley, mint], accept: [cilantro, dill, basil, scallion, chive], count: 2, room: 3}
  topping: {pick: [pistachio, pomegranate], accept: [feta, goat cheese, olive, date, walnut, almond, sliced almond, pine nut, sesame seed, pumpkin seed, pita chip, roasted gram], count: 1, room: 3,
      amount: {sesame seed: 1 tbsp, any crumbly_cheese: 85 g, default: 1/3 cup}, prep: {sliced almond, pine nut, sesame seed, pumpkin seed: toasted, walnut, almond: toasted and chopped}}
