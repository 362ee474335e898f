extends: guk
aka: [caldo de pollo, caldo de res, mexican soup]
courses: [soup, main]
cuisines: [mexican]
title: "{protein,hard,veg,leaves,beans:if}{onion,garlic,ginger,chile,paste,salty:if}Mexican[{protein:=any sausage, any smoked_sausage:if}-Style] [{protein:=beef:if}Beef and {hard,veg,leaves,beans:1}|{protein} and {hard,veg,leaves,beans:1}|{protein}|{hard,veg,leaves,beans}][{noodles:if} Noodle] Soup"
salt: 0.65
slots:
  hard: {pick: [potato, carrot], amount: {carrot: 170 g, default: 340 g}, reject: [_not_american_vegetable], optional: 0.7}
  cobs: {size: 2.5}
  leaves: {accept: [_greens, watercress], reject: [_not_american_vegetable]}
  beans: {pick: [hominy, chickpea, pinto bean], optional: {by: course, main: 1, default: 0.3}, amount: {any canned_bean, hominy: 1 can, default: 1/2 cup}}
  veg: {pick: [zucchini, corn, poblano], accept: [_quick_vegetable], reject: [_not_american_vegetable], optional: 1}
  protein: {pick: [chicken thigh, beef chuck, shrimp], optional: {by: course, main: 1, default: 0.7}}
  noodles: {accept: [vermicelli, angel hair pasta, macaroni, any small_pasta], amount: 115 g}
  onion: {pick: [white onion], amount: 150 g, cut: chopped}
  ginger: {pick: [cumin, dried oregano], accept: [ground coriander, chili powder, smoked paprika, thyme], optional: 1, count: 2, room: 3, each: true, amount: 1 tsp, quiet: true}
  chile: {as: mex_chile, optional: 0}
  paste: {pick: [chipotle in adobo], accept: [tomato paste], amount: 1 dose}
  stock: {pick: {by: protein, beef: [beef stock], none, any tofu: [vegetable stock], default: [chicken stock]}, amount: 4 1/2 cup}
  wine: {pick: [fire-roasted tomato], accept: [any canned_tomato, any tomato], optional: 1, amount: 411 g, quiet: true}
  salty: null
  sweet: null
  last: {as: fresh_lime, amount: 1 1/2 tbsp}
  herbs: {pick: [cilantro, avocado], accept: [radish, scallion, queso fresco, cotija, crema, sour cream, tortilla chip, parsley, mint], count: 2, room: 3,
      amount: {avocado: 1, default: 0.8 dose}, cut: {avocado: diced}}
  grain: {optional: 0}
