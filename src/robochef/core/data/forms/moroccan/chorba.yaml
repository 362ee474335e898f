extends: shorba
aka: [moroccan soup, moroccan vegetable soup]
cuisines: [moroccan]
title: "{protein,hard,veg,leaves,beans:if}{ginger:if}{onion,garlic,paste:if}[{protein:=pork, ham, any cured, any deli, any smoked_sausage:if}Spiced|Moroccan] [{protein:=beef:if}Beef and {hard,veg,leaves,beans,eggs:1}|{protein} and {hard,veg,leaves,beans,eggs:1}|{protein}|{hard,veg,leaves,beans,eggs}] Soup"
slots:
  hard: {pick: [carrot, turnip, butternut squash]}
  beans: {optional: 1}
  veg: {pick: [zucchini, green bean]}
  ginger: {pick: [ras el hanout, ground ginger, turmeric]}
  chile: {pick: [harissa], optional: 1}
  wine: {pick: [tomato], optional: 1}
  last: {amount: {by: rich, none: 2 tbsp, default: 1 tbsp}}
  herbs: {pick: [cilantro, parsley], accept: [mint, dill, basil, scallion, preserved lemon, olive, roasted gram]}
