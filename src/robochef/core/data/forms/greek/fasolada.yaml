family: soup
aka: [greek bean soup, fakes]
courses: [soup, main]
cuisines: [greek]
title: "{herb,paste:if}Greek [{meat} and ]{beans}[ and {veg:1}] Soup"
salt: 0.6
slots:
  beans: {pick: [cannellini bean, butter bean, green lentil], accept: [any canned_bean, lentil], reject: [adzuki bean, red lentil, pigeon pea], star: true, amount: {any lentil: 1 1/4 cup, default: 2 can}}
  meat: {accept: [ground beef, ground lamb, ground pork, any sausage], optional: 0, star: true, amount: 340 g, size: {any sausage: 0.55}, prep: {any sausage: casings removed}}
  oil: {as: med_oil, amount: {by: meat, none: 1/4 cup, default: 2 tbsp}}
  onion: med_onion
  base: {pick: [carrot, celery], accept: [fennel, red bell pepper], optional: 1, count: 2, room: 3, each: true, amount: 140 g, cut: diced, quiet: true}
  garlic: med_garlic
  paste: {as: med_paste, pick: [tomato paste], optional: 1, amount: 3 tbsp}
  herb: {as: med_herb, amount: 1.3 dose, quiet: true}
  chile: {as: med_chile, optional: 0.6}
  seed_spice: {as: cuisine_spice, pick: null, optional: 0, reject: [_odd_spice, any spice_blend], amount: 0.7 dose}
  tomato: {as: med_tomato, optional: 0}
  stock: {pick: {by: meat, none: [vegetable stock], default: [beef stock]}, otherwise: [water], accept: [chicken stock], amount: {by: beans, any lentil: 6 cup, default: 4 cup}}
  bay: bay_leaf
  veg: {accept: [potato, zucchini, green bean, cabbage, butternut squash, _greens], reject: [_not_european_vegetable], optional: 0, room: 2, star: true, amount: {any cooking_leaf, any hardy_leaf: 140 g, default: 280 g}}
  acid: {pick: [lemon juice], accept: [red wine vinegar], optional: 1, amount: 1 tbsp, quiet: true}
  top: {pick: [feta, kalamata olive], accept: [olive], optional: 1, count: 2, each: true, amount: {feta: 85 g, default: 1/3 cup}}
  fresh: {as: med_fresh, pick: [parsley, dill]}
  bread: {as: crusty_bread, optional: {by: course, main: 1, default: 0}}
steps:
  - {do: layer_meat, add: meat, to: null}
  - {do: layer_sweat, add: [onion, base], minutes: 10, until: soft and sweet}
  - {do: layer_bloom, add: [garlic, paste, herb, chile, seed_spice], minutes: 2}
  - {do: layer_simmer, add: [beans, tomato, stock, bay, salt, pepper], later: veg, minutes: 30, how: partly covered, until: everything is very tender}
  - {do: reduce, minutes: 5, finish: false, say: "[Discard {bay:ref}. ]Crush a ladleful of {beans:ref} against the side of the pot and boil briskly until the soup turns creamy, {time}.[ Stir in {acid}.]"}
  - {do: serve, say: "Ladle into bowls[ and top with {top,fresh}].[ Serve with {bread}.]"}
vessels: {main_pan: [a large pot, the pot]}
