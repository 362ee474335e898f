family: meatballs
aka: [meat loaf]
courses: [main]
cuisines: [american, plain]
title: "[{glaze:=barbecue sauce:if}Barbecue |{glaze:if}Glazed ]{protein} Meatloaf"
serves: 6
sides: [side-vegetable, side-salad]
slots:
  protein: {pick: [ground beef, ground turkey], accept: [any mince], reject: [beef patty, mexican chorizo, soy chorizo, plant-based mince], exact: true, room: 3, star: true, amount: 900 g}
  oil: {as: butter, accept: [any butter, any oil], amount: 1 tbsp}
  onion: med_onion
  veg: {pick: [carrot, celery, cremini mushroom], accept: [any mushroom, bell pepper, zucchini, spinach, apple, jalapeno], optional: 0.6, room: 3, amount: {jalapeno: 1, default: 150 g}, cut: {carrot, zucchini, apple: grated, default: finely chopped}}
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  crumbs: {pick: [panko, breadcrumb], otherwise: [gluten-free oat], accept: [any crumb, oat, quick oat, saltine, butter cracker, stuffing mix, cornflake], amount: 70 g, prep: {any cracker, cornflake: crushed}}
  milk: {as: milk, otherwise: [water], accept: [any milk, buttermilk, evaporated milk, beef stock, sour cream], amount: 1/2 cup}
  eggs: {pick: [egg], accept: [egg white], amount: 2}
  sauce: {as: worcestershire, accept: [steak sauce, soy sauce, onion soup mix, hot sauce, liquid smoke], room: 2, amount: {liquid smoke: 1/2 tsp, default: 1 tbsp}}
  herb: {as: med_herb, pick: [dried thyme, dried sage], accept: [_cooking_herb, parsley, basil, chive]}
  spice: {as: pantry_spice, accept: [garlic powder, onion powder, dried onion, paprika, smoked paprika, cayenne, mustard powder, chili powder, cumin, nutmeg, steak seasoning]}
  cheese: {accept: [any melting_cheese, any hard_cheese, feta, cooked bacon], optional: 0, amount: 70 g}
  glaze: {pick: [ketchup, barbecue sauce], accept: [chili sauce, tomato sauce, tomato soup], optional: 1, amount: 1/2 cup, quiet: true}
  glaze_sugar: {pick: [brown sugar], accept: [honey, maple syrup, molasses], optional: {by: glaze, barbecue sauce: 0, default: 1}, when: glaze, amount: 1 tbsp}
  glaze_tang: {pick: [cider vinegar, yellow mustard], accept: [any mustard, balsamic vinegar, white vinegar], reject: [wasabi], optional: 1, when: glaze, room: 2, amount: 2 tsp}
  salt: {as: salt, amount: {by: protein, sausage meat: 3/4 tsp, default: 2 tsp}}
  spray: seed_spray
  mash: {amount: 1100 g, quiet: true}
steps:
  - {do: layer_sweat, add: [onion, veg]}
  - {do: layer_bloom, add: garlic}
  - {do: mix, from: main_pan, work: 8, say: "Stir {crumbs,milk,eggs,sauce,herb,spice,salt,pepper} together in {vessel}[{onion,veg:if}, add the vegetables] and leave for 5 minutes. Mix in {protein,cheese} lightly with your hands."}
  - {do: bake, in: sheet, from: bowl, oven: 375, minutes: 50-60, work: 4, until: "the center reaches [{protein:=ground turkey, ground chicken:if}165°F|160°F]",
     before: "Shape into a loaf 5 inches wide and 2 inches high on {vessel} lined with foil[ and greased with {spray}].[ Mix {glaze} with {glaze_sugar,glaze_tang} and spread over the top.| Spread with {glaze}.]"}
  - part: mashed-potatoes
  - {do: rest, in: sheet, minutes: 10, what: the meatloaf, then: "Slice thickly and serve[{mash:if} with the mash]."}
vessels: {main_pan: [a skillet, the skillet]}
