# What the cooks of some cuisines would not have in a savory dish, and what they use in its place.
# Each key is a food, or else a role. An entry holds for the cuisines that it lists, and a later one wins.
#
#   trades    the food that takes its place, unless the title names the old one or it is at home there
#   simmered  the same, but only in a simmered dish
#   always    the same, whatever the title says, for any food but the main one
#   shuns     what no dish of theirs has. Where it can't go, the dish is better planned afresh
#   sparing   roles that are never a third of a dish of theirs, and would drown its seasonings
- for: [chinese, thai, vietnamese, japanese, korean, british]
  sparing: [canned_tomato]
- for: [chinese, thai, vietnamese, japanese, korean]
  trades: {crumbly_cheese: tofu, italian sausage: ground pork, pepperoni: ham, salami: ham, prosciutto: ham,
    pancetta: bacon, dressing: sesame dressing}
  shuns: [crumbly_cheese, hard_cheese, soft_cheese, frying_cheese, sour_cream, yogurt, olive, caper, pepperoni, salami,
    chorizo, sun-dried tomato, artichoke heart, filled_pasta, tortilla chip, liquid smoke]
- for: [japanese, korean, chinese, indian, greek, moroccan, middle_eastern]
  trades: {flavored yogurt: yogurt}
- for: [moroccan]
  shuns: [hard_cheese]
- for: [indian]
  shuns: [provolone, gruyere, swiss cheese]
- for: [chinese, thai, vietnamese]
  trades: {pepperoni: chinese sausage, salami: chinese sausage, smoked_sausage: chinese sausage}
  shuns: [melting_cheese, short_pasta, sheet_pasta]
- for: [chinese]
  simmered: {milk: vegetable stock}
- for: [chinese, korean]
  shuns: [cream]
- for: [thai, vietnamese]
  trades: {yogurt: coconut cream, sour_cream: coconut cream}
  simmered: {cream: coconut milk, sour_cream: coconut milk, yogurt: coconut milk, milk: coconut milk,
    cream cheese: coconut cream}
- for: [indian]
  trades: {crumbly_cheese: paneer, sour_cream: yogurt}
  shuns: [hard_cheese, crumbly_cheese, olive, caper, pepperoni, salami, prosciutto, sun-dried tomato, liquid smoke, wine]
- for: [moroccan, middle_eastern]
  always: {cured: beef bacon, deli: pastrami, pepperoni: merguez, sausage: merguez, smoked_sausage: merguez,
    mince: ground lamb}
  trades: {melting_cheese: feta, blue cheese: feta, sour_cream: yogurt}
  shuns: [blue cheese, pork, ham, bacon, liquid smoke, wine, beer]
- for: [greek]
  trades: {melting_cheese: feta, crumbly_cheese: feta, sour_cream: greek yogurt}
  shuns: [cheddar, liquid smoke]
- for: [mexican]
  trades: {pepperoni: chorizo, salami: chorizo, smoked_sausage: chorizo, hard_cheese: cotija, caper: pickled jalapeno}
  shuns: [feta, kalamata olive]
- for: [spanish]
  trades: {melting_cheese: manchego, crumbly_cheese: manchego, pepperoni: chorizo, salami: chorizo, sausage: chorizo}
  shuns: [liquid smoke]
- for: [italian]
  trades: {crumbly_cheese: ricotta salata, smoked_sausage: salami}
  simmered: {yogurt: cream}
  shuns: [liquid smoke]
- for: [french]
  trades: {hard_cheese: gruyere}
  shuns: [liquid smoke]
- for: [british]
  trades: {hard_cheese: cheddar, crumbly_cheese: cheddar}
- for: [american, cajun, caribbean]
  trades: {crumbly_cheese: cheddar}
- for: [american, british, cajun, caribbean, greek, mexican]
  trades: {pancetta: bacon}
- for: [italian, french, greek, spanish, british, moroccan, middle_eastern, indian, chinese, thai, vietnamese, japanese,
    korean]
  trades: {poblano: green bell pepper, hominy: cannellini bean, tomato with green chiles: canned tomato}
- for: [italian, french, greek, spanish, british, moroccan, middle_eastern, mexican]
  trades: {water chestnut: celery}
- for: [italian, french, greek, spanish, moroccan, middle_eastern]
  shuns: [pineapple]
- for: [british]
  trades: {monterey jack: cheddar}
- for: [cajun]
  trades: {pepperoni: andouille, salami: andouille, sausage: andouille}
