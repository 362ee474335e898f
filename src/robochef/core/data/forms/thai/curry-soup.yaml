extends: canh
aka: [thai soup, thai curry soup, curry noodle soup, khao soi, laksa]
means: {laksa: [rice noodle]}
courses: [soup, main]
cuisines: [thai]
title: "{protein,hard,veg,leaves,beans:if}Thai Curried [{protein:=beef:if}Beef and {hard,veg,leaves,beans,eggs:1}|{protein} and {hard,veg,leaves,beans,eggs:1}|{protein}|{hard,veg,leaves,beans,eggs}][{eggs:if} Soup[{noodles:if} with Noodles]|{noodles:if} Noodle Soup| Soup]"
slots:
  veg: {pick: [oyster mushroom, red bell pepper, green bean, baby corn]}
  protein: {pick: [chicken thigh, shrimp, tofu], optional: {by: beans, any lentil: 0, none: 1, default: {by: course, main: 1, default: 0.3}}}
  noodles: {pick: [rice noodle], optional: {by: course, main: {by: hard, none: 1}}}
  ginger: {pick: [lemongrass], accept: [ginger, galangal], count: 1, optional: 1}
  paste: {pick: [red curry paste], accept: [green curry paste, yellow curry paste], optional: null, amount: 3 tbsp, quiet: true}
  stock: {amount: {by: beans, any lentil: 5 1/2 cup, default: 4 cup}}
  rich: {pick: [coconut milk], accept: [coconut cream, evaporated milk, any cream], optional: 1, room: 1, amount: {any cream: 1 cup, default: 1 can}, quiet: true}
  salty: {amount: 1 1/2 tbsp}
  sweet: {pick: [palm sugar], amount: 2 tsp}
  last: {optional: 1, amount: {sesame oil: 1 tsp, default: 2 tbsp}}
  pepper: null
  herbs: {pick: [thai basil, cilantro], accept: [dill, mint, basil, parsley, chive, scallion, crispy fried onion, avocado, peanut, roasted gram]}
