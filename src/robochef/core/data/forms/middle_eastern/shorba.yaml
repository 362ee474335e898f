extends: guk
aka: [middle eastern soup, freekeh soup, shorbat khodar]
courses: [soup, main]
cuisines: [middle_eastern]
title: "{protein,hard,veg,leaves,beans:if}{ginger:if}{onion,garlic,paste:if}[{protein:=pork, ham, any cured, any deli, any smoked_sausage:if}[{ginger:=baharat}-]Spiced|Lebanese] [{protein:=beef:if}Beef and {hard,veg,leaves,beans,eggs:1}|{protein} and {hard,veg,leaves,beans,eggs:1}|{protein}|{hard,veg,leaves,beans,eggs}] Soup"
slots:
  hard: {pick: [carrot, potato], reject: [_not_european_vegetable], optional: 0.8, amount: {carrot: 170 g, default: 340 g}, cut: diced}
  cobs: null
  leaves: {accept: [_greens, watercress, arugula], reject: [_odd_vegetable, bok choy, water spinach]}
  beans: {pick: [chickpea], accept: [any canned_bean, any lentil, barley, freekeh, bulgur], optional: {by: course, main: 1, default: 0.7}}
  veg: {pick: [zucchini, green bean], accept: [_quick_vegetable, leek, artichoke heart], reject: [_not_european_vegetable], count: 1, optional: {by: leaves, none: 1}}
  protein: {pick: [chicken thigh, lamb shoulder, ground lamb], otherwise: [], optional: {by: course, main: 1, default: 0.6}}
  noodles: {pick: [vermicelli], accept: [angel hair pasta, any small_pasta], optional: {by: beans, none: 0.6}, amount: 70 g, prep: {any long_pasta: broken into short lengths}}
  oil: {as: med_oil, amount: 2 tbsp}
  onion: {amount: 150 g, cut: finely chopped}
  ginger: {as: souk_spices, pick: [baharat, cumin, turmeric], accept: [_souk_spice, _cooking_herb, ginger], reject: [lavender], count: 3}
  chile: {as: med_chile, pick: [aleppo pepper], accept: [any chile_powder, any fresh_chile, harissa], optional: 0.5, amount: 0.6 dose}
  paste: {as: med_paste, pick: [tomato paste], accept: [red pepper paste], optional: 1}
  stock: {pick: {by: protein, beef: [beef stock], fish, shellfish: [fish stock], none, any tofu: [vegetable stock], default: [chicken stock]}, amount: 5 1/2 cup,
          prep: {chicken stock, beef stock, vegetable stock: preferably low-sodium}}
  wine: {as: med_tomato, optional: 0, amount: {any tomato: 250 g, default: 411 g}}
  salty: null
  rich: {accept: [any cream, evaporated milk], optional: 0, amount: 1/2 cup}
  sweet: null
  last: {as: med_lemon, amount: {by: rich, none: 3 tbsp, default: 1 tbsp}}
  herbs: {pick: [parsley, mint], accept: [cilantro, dill, basil, scallion, sumac, yogurt, sour cream, feta, roasted gram], reject: [flavored yogurt], count: 2, amount: {any yogurt, sour cream: 1/2 cup, default: 0.8 dose}}
  grain: {optional: 0}
  seed_spice: null
  salt: {as: salt, amount: {by: protein, any cured, any deli, any sausage, any smoked_sausage, any bivalve, any cooked_shellfish: 1/4 tsp, default: {by: stock, water: 1 1/2 tsp, default: {by: water, none: 1/2 tsp, default: 3/4 tsp}}}}
