extends: guk
aka: [chinese soup, chinese noodle soup, clear soup]
courses: [soup, main]
cuisines: [chinese]
title: "{protein,hard,veg,leaves,beans:if}{ginger,salty:if}Chinese[{protein:=any sausage, any smoked_sausage:if}-Style] [{protein:=beef:if}Beef and {hard,veg,leaves,beans,eggs:1}|{protein} and {hard,veg,leaves,beans,eggs:1}|{protein}|{hard,veg,leaves,beans,eggs}][{eggs:if} Soup[{noodles:if} with Noodles]|{noodles:if} Noodle Soup| Soup]"
slots:
  veg: {pick: [shiitake, bok choy, napa cabbage, daikon]}
  protein: {pick: [chicken thigh, pork tenderloin, shrimp], optional: {by: beans, none: 1, default: {by: course, main: 1, default: 0.3}}}
  noodles: {pick: [wheat noodle], optional: {by: course, main: {by: beans, none: {by: hard, none: 1}}}}
  onion: {optional: 0}
  garlic: {amount: {garlic: 2, default: 1 dose}}
  ginger: {optional: 1, amount: 25 g, cut: {ginger: cut into matchsticks}}
  chile: {as: seed_heat, amount: 0.6 dose}
  paste: {pick: [], accept: [doubanjiang, five-spice powder, oyster sauce], optional: 0, amount: 0.6 dose}
  stock: {pick: {by: protein, beef: [beef stock], none, any tofu, silken tofu: [vegetable stock], default: [chicken stock]}}
  wine: {as: shaoxing, amount: 2 tbsp}
  salty: {amount: 2 tbsp}
  pepper: {pick: [white pepper]}
  herbs: {accept: [chive, garlic chive, cilantro, parsley, basil, dill, chili crisp, peanut, walnut, cashew, roasted gram]}
