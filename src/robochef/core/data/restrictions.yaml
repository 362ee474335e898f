# What each diet, allergen and class of foods rules out. A key is the word that a recipe stores.
#
#   allergens, facts   a food with any of these is out
#   foods              so is a food that is, or usually contains, one of these
#   roles              and one that is, or contains, a food whose usual role is one of these
#   heat               and one that is, or contains, a food at least this hot (cayenne is 1)
#   but                foods that their heat alone doesn't rule out
#   additives          true to rule out gelatin, animal rennet and carmine, but not meat itself
#   why                the rest of a sentence that starts with the food. By default "contains KEY"
#   aka                other words for it. "No X", "X-free" and "allergic to X" need no entry
#   note               what the cook must be told

rules:
  vegan:
    allergens: [milk, egg, fish, crustacean, mollusc]
    facts: [meat, pork, beef, slaughter, animal]
    why: is not vegan
    aka: [plant based, vegans, veganism]
  vegetarian:
    allergens: [fish, crustacean, mollusc]
    facts: [meat, pork, beef, slaughter]
    why: is not vegetarian
    aka: [veggie, veg, vegetarians, meatless, meat free, lacto ovo, lacto ovo vegetarian, ovo lacto vegetarian,
          eggetarian]
  pescatarian:
    facts: [meat, pork, beef, slaughter]
    why: is not pescatarian
    aka: [pescetarian, pesco vegetarian]
  gluten_free: {allergens: [gluten], why: contains gluten, aka: [gluten, gf, wheat, rye, glutenfree]}
  dairy_free:
    allergens: [milk]
    why: contains milk
    aka: [milk, dairy, df, non dairy, nondairy, dairyfree, casein, cows milk, milk protein, cows milk protein, cmpa,
          milk products, dairy products]
  no_pork: {facts: [pork], foods: [gelatin], why: is or may be made from pork, aka: [pork, pig, pigs, swine]}
  no_beef: {facts: [beef], foods: [gelatin], why: is or may be made from beef, aka: [beef, cow]}
  no_alcohol: {facts: [alcohol], why: contains alcohol, aka: [alcohol, booze, teetotal, sober, non alcoholic, liquor]}

  crustacean: {allergens: [crustacean], why: contains crustaceans, aka: [crustaceans, crustacea]}
  mollusc: {allergens: [mollusc], why: contains molluscs, aka: [molluscs, mollusk, mollusks, bivalves]}
  fish: {allergens: [fish], aka: [finfish]}
  egg: {allergens: [egg], aka: [eggs, eggless]}
  peanut: {allergens: [peanut], aka: [peanuts, groundnut, groundnuts]}
  tree_nut: {allergens: [tree_nut], why: contains tree nuts, aka: [tree nuts, treenut, treenuts]}
  soy: {allergens: [soy], aka: [soya, soybean, soybeans, soya beans]}
  celery: {allergens: [celery]}
  mustard: {allergens: [mustard]}
  sesame: {allergens: [sesame], aka: [sesame seed, sesame seeds]}
  sulphite: {allergens: [sulphite], why: contains sulphites, aka: [sulphites, sulfite, sulfites, sulphur dioxide]}
  lupin: {allergens: [lupin], aka: [lupine, lupins]}

  coeliac:
    allergens: [gluten]
    why: contains gluten
    aka: [celiac, coeliac disease, celiac disease, coeliacs, celiacs]
    note: Coeliac is taken as no gluten. Nothing is certified, so check labels, above all on stock, sausages and spices.
  lactose:
    allergens: [milk]
    why: contains milk
    note: Lactose-free is taken as no dairy at all. Nothing is certified, so check labels.
  halal:
    facts: [pork, alcohol]
    additives: true
    foods: [black pudding, frog leg, alligator]
    why: is not halal
    aka: [halaal, muslim]
    note: >-
      Halal is taken as no pork, alcohol, gelatin or animal rennet. Nothing is certified, so buy halal meat and
      check labels.
  kosher:
    allergens: [crustacean, mollusc]
    facts: [meat, pork, beef, slaughter]
    foods: &not_kosher
      [catfish, basa, eel, monkfish, swordfish, skate, roe, turbot, rabbit, frog leg, alligator,
       black pudding]
    why: is not kosher in a dish that may hold milk
    aka: [kashrut, kosher dairy]
    note: >-
      Kosher is taken as no pork, shellfish, scaleless fish or gelatin, and never meat with milk, so a dish has
      meat only if you name it. Nothing is certified, so check labels.
  kosher_meat:
    allergens: [milk, fish, crustacean, mollusc]
    facts: [pork]
    additives: true
    foods: *not_kosher
    why: is not kosher in a meat dish
    note: >-
      Kosher is taken as no pork, shellfish or gelatin, and no milk or fish with meat. Nothing is certified, so buy
      kosher meat and check labels.

  meat: {facts: [meat, pork, beef], why: is or contains meat, aka: [meats]}
  red_meat:
    facts: [pork, beef]
    foods: [lamb, mutton, goat, veal, venison, bison, rabbit]
    why: is or contains red meat
    aka: [red meats]
  poultry: {foods: [chicken, turkey, duck, goose, quail, pheasant, cornish hen], why: is or contains poultry}
  offal: {roles: [offal], why: is or contains offal, aka: [organ meat, organ meats]}
  spicy:
    heat: 0.002
    but: [black pepper, peppercorn, white pepper, green peppercorn, paprika, smoked paprika, garam masala, baharat]
    roles: [fresh_chile, hot_sauce]
    why: is spicy
    aka: [spice, heat, hot, mild, spicy food, spicy foods, hot food, spiciness, too spicy, anything spicy]
  chiles:
    roles: [fresh_chile, chile_powder, hot_sauce]
    foods: [chile, dried red chile]
    why: is or contains chiles
    aka: [chile, chile pepper, chile peppers, hot peppers, hot pepper]
  peppers:
    roles: [fresh_chile]
    foods: [bell pepper, chile, dried red chile, roasted red pepper, pimiento, pepperoncini]
    why: is or contains peppers
    aka: [capsicums]
  nightshades:
    roles: [tomato, canned_tomato, fresh_chile, chile_powder, hot_sauce]
    foods: [tomato, potato, eggplant, bell pepper, chile, dried red chile, paprika, tomatillo, pimiento, goji berry]
    why: is or contains a nightshade
    aka: [nightshade]
  alliums:
    roles: [onion, scallion]
    foods: [onion, garlic, chive, leek, shallot, scallion]
    why: is or contains onion, garlic or their kin
    aka: [allium]
  onions:
    foods: [onion, shallot, scallion]
    why: is or contains onion
    aka: [onion]
  legumes:
    allergens: [peanut, soy, lupin]
    roles: [canned_bean, dried_bean, lentil]
    foods: [pea, green bean, snow pea, chickpea]
    why: is or contains a legume
    aka: [legume, pulses, pulse]
  beans: {roles: [canned_bean, dried_bean], foods: [bean, green bean, edamame], why: is or contains beans, aka: [bean]}
  citrus: {roles: [sweet_citrus, sour_citrus, citrus_juice, zest], aka: [citrus fruit, citrus fruits]}
  berries: {foods: [berry, strawberry, raspberry, blueberry, blackberry, cranberry], aka: [berry]}
  fruit:
    roles: [orchard_fruit, stone_fruit, berry, tart_fruit, banana, tropical_fruit, melon, sweet_citrus, dried_fruit]
    aka: [fruits]
  stone_fruit: {roles: [stone_fruit], aka: [stone fruits]}
  root_vegetables: {roles: [root, potato], aka: [root vegetable, root veg]}
  seeds: {roles: [seed], aka: [seed]}
  chocolate: {foods: [chocolate, white chocolate, cocoa powder], why: is or contains chocolate, aka: [cocoa, cacao]}
  turmeric: {foods: [turmeric, fresh turmeric], why: is or contains turmeric}
  oat: {foods: [oat, gluten-free oat], why: is or contains oats, aka: [oats]}
  wine: {foods: [wine, rice wine, sake, mirin], why: is or contains wine}
  yeast:
    foods: [yeast, fresh yeast, nutritional yeast, yeast extract, sourdough starter, beer, gluten-free beer,
            alcohol-free beer, bread, gluten-free bread, vegan gluten-free bread, roll, hamburger bun, hot dog bun,
            vegan bun, gluten-free bun, bao bun, bagel, english muffin, croissant, pita, naan, gluten-free flatbread,
            pizza crust, pizza dough, gluten-free pizza dough, bread dough, breadcrumb, gluten-free breadcrumb,
            breadstick, crouton, stuffing mix, pita chip, pretzel, saltine, doughnut, breaded chicken, breaded squid]
    why: is or usually contains yeast
  vinegar:
    roles: [mayonnaise, dressing, hot_sauce]
    foods: [vinegar, ketchup, mustard, pickle, pickle relish, pickle brine, pickled herring, pickled jalapeno,
            pickled onion, pickled beet, pickled ginger, pickled radish, pepperoncini, giardiniera, caper, chutney]
    why: is or usually contains vinegar
  caffeine: {foods: [coffee, espresso powder, tea, matcha, cola, chocolate, cocoa powder]}
  added_sugar: {roles: [sugar, syrup, jam, candy], aka: [sugar, sugars, refined sugar, sugarless]}

# Words that stand for several rules. They err wide.
groups:
  nuts: [tree_nut, peanut]
  animal products: [vegan]
  haram: [halal]
  nut: [tree_nut, peanut]
  nutfree: [tree_nut, peanut]
  alpha gal: &alpha_gal [red_meat, gelatin, dairy_free]
  alpha gal syndrome: *alpha_gal
  shellfish: [crustacean, mollusc]
  shell fish: [crustacean, mollusc]
  pepper: [black pepper, peppers]
  coriander: [cilantro, coriander seed, ground coriander]
  seafood: [fish, crustacean, mollusc]
  sea food: [fish, crustacean, mollusc]
  lacto vegetarian: [vegetarian, egg]
  pure veg: [vegetarian, egg]
  ovo vegetarian: [vegetarian, dairy_free]
  jain: [vegetarian, egg, alliums, root_vegetables, no_alcohol, mushroom, honey, ginger]
  pareve: [kosher, kosher_meat, meat]
  parve: [kosher, kosher_meat, meat]
