extends: qing-tang
aka: [vietnamese soup, canh rau]
courses: [soup, main, breakfast]
cuisines: [vietnamese]
title: "{protein,hard,veg,leaves,beans:if}{ginger,salty:if}Vietnamese [{protein:=beef:if}Beef and {hard,veg,leaves,beans,eggs:1}|{protein} and {hard,veg,leaves,beans,eggs:1}|{protein}|{hard,veg,leaves,beans,eggs}][{eggs:if} Soup[{noodles:if} with Noodles]|{noodles:if} Noodle Soup| Soup]"
slots:
  veg: {pick: [daikon, carrot, napa cabbage, tomato], count: 2}
  protein: {pick: [ground pork, shrimp, chicken thigh, pork rib]}
  noodles: {pick: [rice vermicelli], optional: {by: course, main, breakfast: {by: hard, any potato: 0, default: 1}}}
  onion: {pick: [shallot], optional: 1}
  ginger: {pick: [ginger, lemongrass], count: 2, each: true, optional: 1, amount: {ginger: 1 tbsp, default: 2}, cut: {ginger: grated}}
  paste: {accept: [five-spice powder, tomato paste, turmeric]}
  wine: null
  salty: {as: fish_sauce, accept: [soy sauce], optional: 1, amount: {by: protein, any deli, any cured, any smoked_sausage: 2 tsp, default: 2 tbsp}}
  sweet: {optional: 1}
  last: {as: fresh_lime, accept: [lemon juice, sesame oil], optional: 1, amount: {sesame oil: 1 tsp, default: 1 1/2 tbsp}}
  pepper: {pick: [black pepper], amount: 1/2 tsp}
  herbs: {pick: [scallion, cilantro], accept: [dill, mint, basil, thai basil, parsley, chive, culantro, crispy fried onion, peanut, roasted gram], count: 2}
