# The sauces and toppings that each cuisine can bring to a dish whole. Amounts are grams, the most telling foods come
# first, and brackets hold how a food is prepared.
#
# These take the place of the cook's own sauce, weight for weight, so they are mixed at the strength that is eaten:
#   glaze      sweet and sticky: for barbecue sauce, teriyaki, honey mustard
#   marinade   thin and savory: for soy sauce and wine, or Worcestershire and vinegar
#   dressing   for a salad
#   cream      thick enough to bake in: for condensed soup or white sauce
#   simmer     to stew in: for tomato, enchilada or curry sauce
#
# These are made apart and served with the dish, for four: [name, method, "foods | foods scattered on top"].
#   dip        for what is fried, or in a bun
#   relish     for what is grilled or roasted. "relish pork seafood" is for a dish whose main food is one of those
methods:
  stir: stir together {} in a small bowl
  toss: toss together {} in a small bowl
  pickle: toss together {}, leave for at least 15 minutes and drain
  blend: blend {} until smooth
  boil: simmer {} in a small saucepan, stirring, until syrupy, about 4 minutes
  warm: stir {} in a small saucepan over low heat until smooth and hot
  steep: simmer {} in a small saucepan for 5 minutes, then let the syrup cool and strain it
  whip: whip {} until the mixture holds soft peaks
  ice: stir {} to a smooth paste that just runs from the spoon
italian:
  glaze: balsamic vinegar 50, rosemary 2, honey 25, tomato paste 16, olive oil 10, garlic 6, salt 1.5
  marinade: white wine 45, rosemary 2, dried oregano 1.5, olive oil 25, balsamic vinegar 15, garlic 9, salt 2.5
  dressing: balsamic vinegar 25, basil 6, olive oil 55, parmesan 15, garlic 3, dried oregano 0.7, salt 1
  cream: parmesan 35, italian seasoning 1.5, cream 110, milk 110, flour 10, garlic 6, salt 1
  simmer: crushed tomato 320, basil 8, red wine 50, olive oil 14, garlic 9, dried oregano 1.5, salt 2.5
  dip: [basil and Parmesan sauce, stir, "basil 10 (finely chopped), parmesan 20, mayonnaise 90, lemon juice 10, garlic 3"]
  relish: [basil and caper sauce, stir, "basil 16 (finely chopped), caper 17 (chopped), parmesan 15, olive oil 45, lemon juice 15"]
indian:
  glaze: mango chutney 70, garam masala 2.5, tamarind paste 12, water 25, ginger 8, kashmiri chile powder 1.5, salt 1
  marinade: garam masala 4, ginger 9, yogurt 80, lemon juice 15, garlic 6, turmeric 1, kashmiri chile powder 1.5, salt 2.5
  dressing: chaat masala 4, lime juice 35, vegetable oil 35, mango chutney 20, cumin 1, green chile 4, cilantro 8
  cream: garam masala 4, ginger 10, cream 120, yogurt 90, tomato paste 25, flour 8, turmeric 1, cumin 1.5, salt 2.5
  simmer: garam masala 5, ginger 12, crushed tomato 300, cream 60, garlic 9, cumin 2, turmeric 1.5, salt 3
  dip: [raita, stir, "yogurt 180, cucumber 80 (grated and squeezed dry), mint 6, chaat masala 2"]
  relish: [green chutney, blend, "cilantro 40, mint 15, green chile 5, yogurt 60, lime juice 15, chaat masala 2.5"]
mexican:
  glaze: chipotle in adobo 20, lime juice 25, honey 45, orange juice 40, tomato paste 16, cumin 1.5, garlic 6, salt 1.5
  marinade: lime juice 30, ancho chile powder 5, orange juice 40, vegetable oil 20, cumin 2, dried oregano 1, garlic 6, salt 2.5
  dressing: lime juice 40, cilantro 10, vegetable oil 45, honey 10, cumin 1.5, jalapeno 14, salt 1.5
  cream: canned green chile 55, cumin 2, crema 130, milk 90, flour 8, chili powder 3, garlic 6, salt 2
  simmer: chipotle in adobo 18, fire-roasted tomato 340, chili powder 6, cumin 3, garlic 9, dried oregano 1, salt 2.5
  dip: [chipotle crema, stir, "chipotle in adobo 15, crema 120, lime juice 15, cilantro 6"]
  relish: [pico de gallo, toss, "tomato 240 (diced), white onion 50 (finely chopped), jalapeno 14, cilantro 10, lime juice 20, salt 1.5"]
chinese:
  glaze: hoisin sauce 50, five-spice powder 1, honey 25, shaoxing wine 25, soy sauce 12, rice vinegar 15, ginger 8
  marinade: soy sauce 25, ginger 9, shaoxing wine 45, oyster sauce 15, sesame oil 9, sugar 6, garlic 6, five-spice powder 0.7
  dressing: black vinegar 30, sesame oil 14, soy sauce 20, vegetable oil 20, sugar 8, chile oil 7, garlic 3
  cream: oyster sauce 22, ginger 10, vegetable stock 210, shaoxing wine 25, soy sauce 6, cornstarch 12, sesame oil 5
  simmer: soy sauce 25, ginger 12, vegetable stock 240, shaoxing wine 50, hoisin sauce 25, cornstarch 8, five-spice powder 1
  dip: [black vinegar dip, stir, "black vinegar 35, soy sauce 25, chile oil 10, ginger 6, sugar 4"]
  relish: [ginger-scallion sauce, stir, "scallion 60 (finely chopped), ginger 18, vegetable oil 35, soy sauce 10, sesame oil 5"]
thai:
  glaze: sweet chili sauce 75, lemongrass 8, lime juice 20, fish sauce 10, red curry paste 12, water 15
  marinade: lemongrass 12, fish sauce 18, coconut milk 50, lime juice 15, palm sugar 10, garlic 6, thai chile 2
  dressing: lime juice 45, thai chile 2, fish sauce 22, palm sugar 18, vegetable oil 15, lemongrass 6
  cream: red curry paste 25, coconut cream 230, fish sauce 8, cornstarch 6, lime juice 10
  simmer: red curry paste 35, coconut milk 330, lemongrass 12, fish sauce 14, palm sugar 8
  dip: [cucumber sweet chili dip, stir, "sweet chili sauce 90, cucumber 50 (finely diced), lime juice 15, cilantro 5"]
  relish: [nam jim, stir, "lime juice 40, fish sauce 20, palm sugar 14, thai chile 3, shallot 20 (thinly sliced), thai basil 6"]
japanese:
  glaze: mirin 55, soy sauce 28, sake 30, sugar 16, ginger 8, cornstarch 3
  marinade: miso 25, mirin 35, sake 35, soy sauce 10, ginger 8
  dressing: miso 18, ginger 6, rice vinegar 30, vegetable oil 28, mirin 15, sesame oil 7, soy sauce 6
  cream: miso 28, mirin 20, soy milk 200, dashi powder 1.5, cornstarch 10, ginger 6
  simmer: dashi 260, mirin 45, soy sauce 30, sake 30, ginger 10, cornstarch 8
  dip: [miso mayonnaise, stir, "miso 14, japanese mayonnaise 80, rice vinegar 8, shichimi togarashi 1"]
  relish: [daikon ponzu, stir, "daikon 150 (finely grated and squeezed), ponzu 50, scallion 15, sesame seed 6"]
korean:
  glaze: gochujang 45, sesame oil 9, honey 35, soy sauce 10, rice vinegar 15, water 25, garlic 6
  marinade: gochujang 22, sesame oil 12, soy sauce 20, asian pear 60 (grated), brown sugar 8, garlic 9, gochugaru 1.5
  dressing: gochujang 20, sesame oil 18, rice vinegar 30, soy sauce 10, honey 12, water 12, garlic 3
  cream: gochujang 28, kimchi 70, cream 110, milk 70, flour 8, garlic 6, sesame oil 5
  simmer: gochujang 40, kimchi 100, vegetable stock 220, gochugaru 3, garlic 9, sugar 8, sesame oil 9
  dip: [kimchi mayonnaise, stir, "kimchi 70 (finely chopped), mayonnaise 70, gochujang 12, sesame oil 4"]
  relish: [sesame kimchi, toss, "kimchi 110, scallion 30, sesame oil 7, sugar 4, sesame seed 6"]
vietnamese:
  glaze: lemongrass 12, fish sauce 20, brown sugar 40, coconut water 50, lime juice 12, garlic 6, black pepper 1
  marinade: lemongrass 16, fish sauce 20, shallot 25, water 25, vegetable oil 14, sugar 12, garlic 6
  dressing: fish sauce 22, lime juice 35, sugar 20, water 30, red chile 6, garlic 3
  cream: lemongrass 12, curry powder 5, coconut cream 230, fish sauce 14, cornstarch 6, garlic 6
  simmer: lemongrass 16, five-spice powder 1.2, coconut water 240, tomato paste 40, fish sauce 25, ginger 10, cornstarch 6
  dip: [nuoc cham, stir, "fish sauce 22, lime juice 25, sugar 20, water 55, red chile 6, garlic 3"]
  relish: [do chua, pickle, "carrot 100 (cut into matchsticks), daikon 100 (cut into matchsticks), rice vinegar 45, sugar 18, fish sauce 8 | mint 8, cilantro 8"]
french:
  glaze: dijon mustard 30, herbes de provence 1.5, honey 35, white wine 45, butter 14 (melted), salt 1
  marinade: white wine 60, herbes de provence 2, dijon mustard 15, olive oil 20, shallot 25, salt 2
  dressing: dijon mustard 12, tarragon 3, white wine vinegar 22, olive oil 60, shallot 20, salt 1
  cream: creme fraiche 160, tarragon 4, white wine 50, gruyere 30, dijon mustard 12, flour 8, salt 1.5
  simmer: herbes de provence 2.5, white wine 100, crushed tomato 260, olive oil 14, garlic 9, salt 2.5
  dip: [sauce gribiche, stir, "cornichon 30 (finely chopped), tarragon 3, mayonnaise 90, dijon mustard 10, caper 9"]
  relish: [sauce vierge, stir, "tomato 180 (finely diced), tarragon 4, shallot 20, olive oil 40, white wine vinegar 10, salt 1.5"]
greek:
  glaze: lemon juice 45, dried oregano 2, honey 40, olive oil 22, garlic 6, salt 2
  marinade: lemon juice 40, dried oregano 2.5, olive oil 40, white wine 20, garlic 9, salt 2.5
  dressing: dried oregano 1.5, red wine vinegar 18, lemon juice 15, olive oil 60, garlic 3, salt 1.2
  cream: greek yogurt 130, feta 40, milk 90, flour 10, lemon juice 10, dried oregano 1.5, garlic 6, salt 0.8
  simmer: dried oregano 2, cinnamon 0.8, crushed tomato 320, red wine 50, olive oil 25, garlic 9, salt 2.5
  dip: [tzatziki, stir, "greek yogurt 180, cucumber 110 (grated and squeezed dry), feta 35, dill 4, garlic 3"]
  relish: [marinated feta and olives, toss, "feta 70, kalamata olive 40, tomato 120 (diced), dill 4, olive oil 14"]
spanish:
  glaze: sherry 50, smoked paprika 4, honey 35, sherry vinegar 20, olive oil 12, garlic 6, salt 2
  marinade: smoked paprika 5, sherry 45, olive oil 30, sherry vinegar 15, garlic 9, dried oregano 1, salt 2.5
  dressing: sherry vinegar 25, smoked paprika 1.5, olive oil 60, garlic 3, parsley 5, salt 1.2
  cream: manchego 40, smoked paprika 3, cream 90, milk 100, sherry 30, flour 10, garlic 6, salt 1.2
  simmer: smoked paprika 4, roasted red pepper 90, crushed tomato 240, sherry 50, olive oil 20, saffron 0.1, garlic 9, salt 2.5
  dip: [smoky alioli, stir, "smoked paprika 2.5, mayonnaise 100, garlic 5, sherry vinegar 8"]
  relish: [romesco, blend, "roasted red pepper 130, almond 35 (toasted), olive oil 28, sherry vinegar 12, smoked paprika 2, salt 1.5"]
moroccan:
  glaze: harissa 18, ras el hanout 3, honey 45, orange juice 45, lemon juice 15, olive oil 10, salt 1.5
  marinade: cilantro 15 (finely chopped), cumin 3, lemon juice 30, olive oil 40, paprika 3, ras el hanout 2, garlic 6, salt 2.5
  dressing: preserved lemon 14, cumin 1.5, orange juice 25, lemon juice 15, olive oil 45, harissa 6, cinnamon 0.4
  cream: ras el hanout 5, preserved lemon 14, yogurt 120, vegetable stock 120, flour 12, turmeric 1, ginger 6, salt 0.8
  simmer: ras el hanout 5, harissa 14, crushed tomato 280, water 50, honey 18, olive oil 14, cumin 2, cinnamon 1, salt 2.5
  dip: [harissa yogurt, stir, "harissa 14, greek yogurt 160, preserved lemon 10, mint 4"]
  relish: [chermoula, stir, "cilantro 30 (finely chopped), preserved lemon 14, olive oil 45, lemon juice 18, cumin 1.5, paprika 1.5"]
middle_eastern:
  glaze: pomegranate molasses 45, baharat 3, honey 22, water 35, tomato paste 16, olive oil 10, garlic 6, salt 2
  marinade: baharat 4, sumac 2.5, yogurt 60, lemon juice 22, olive oil 20, garlic 9, salt 2.5
  dressing: sumac 3, pomegranate molasses 14, lemon juice 25, olive oil 55, dried mint 0.7, garlic 3, salt 1.2
  cream: tahini 40, baharat 3, yogurt 120, vegetable stock 90, flour 8, lemon juice 12, garlic 6, salt 2
  simmer: baharat 5, pomegranate molasses 20, crushed tomato 310, water 40, olive oil 14, garlic 9, salt 2.5
  dip: [tahini sauce, stir, "tahini 60, yogurt 60, lemon juice 22, water 30, garlic 3, salt 1.5"]
  relish: [sumac onions, toss, "red onion 110 (thinly sliced), sumac 4, parsley 12, lemon juice 15, olive oil 10 | tahini sauce 60"]
cajun:
  glaze: cane syrup 45, creole mustard 28, cajun seasoning 5, cider vinegar 18, hot sauce 12, butter 14 (melted)
  marinade: cajun seasoning 7, hot sauce 10, lemon juice 22, vegetable oil 25, water 25, worcestershire sauce 12, garlic 6
  dressing: creole mustard 18, cajun seasoning 3, cider vinegar 22, vegetable oil 50, hot sauce 5, scallion 15
  cream: cajun seasoning 7, cream 120, milk 110, flour 10, hot sauce 6, garlic 6, thyme 1
  simmer: cajun seasoning 8, crushed tomato 290, vegetable stock 60, worcestershire sauce 10, hot sauce 7, garlic 9, thyme 2
  dip: [remoulade, stir, "creole mustard 18, mayonnaise 90, cornichon 20 (finely chopped), hot sauce 6, cajun seasoning 1.5"]
  relish: [Creole butter, warm, "butter 50, creole mustard 12, hot sauce 7, lemon juice 12, worcestershire sauce 6 | scallion 30"]
caribbean:
  glaze: jerk seasoning 6, pineapple juice 60, brown sugar 30, lime juice 15, dark rum 15, ginger 8, soy sauce 8
  marinade: jerk seasoning 8, lime juice 28, scallion 25, orange juice 25, vegetable oil 15, soy sauce 10, thyme 2, scotch bonnet 2
  dressing: lime juice 35, mango chutney 22, vegetable oil 42, scotch bonnet sauce 4, allspice 0.5, ginger 5, salt 1
  cream: coconut cream 235, jamaican curry powder 6, cornstarch 6, thyme 2, scotch bonnet sauce 4, garlic 6, salt 2.5
  simmer: coconut milk 220, allspice 1.5, crushed tomato 140, scotch bonnet 3, thyme 2, ginger 10, salt 3
  dip: [mango-pepper mayonnaise, stir, "mango chutney 35, mayonnaise 75, scotch bonnet sauce 4, lime juice 10"]
  relish: [mango salsa, toss, "mango 200 (diced), scallion 25, lime juice 20, scotch bonnet sauce 3, salt 1"]
british:
  glaze: marmalade 55, english mustard 12, ale 45, worcestershire sauce 10, malt vinegar 8, salt 1
  marinade: ale 70, english mustard 8, worcestershire sauce 12, vegetable oil 14, thyme 2, salt 1.5
  dressing: english mustard 6, malt vinegar 16, mayonnaise 45, cream 35, sugar 4, chive 5, salt 0.7
  cream: cheddar 55, english mustard 8, milk 140, cream 60, flour 12, worcestershire sauce 5, salt 1
  simmer: ale 140, worcestershire sauce 12, vegetable stock 190, tomato paste 25, flour 14, english mustard 6, thyme 2, salt 1
  dip: [mustard mayonnaise, stir, "english mustard 8, mayonnaise 90, malt vinegar 8, cornichon 20 (finely chopped), chive 4"]
  relish: [horseradish cream, stir, "horseradish 25, sour cream 120, chive 5, malt vinegar 4, salt 1"]
  relish lamb: [mint sauce, stir, "mint 14 (finely chopped), malt vinegar 30, sugar 12, water 30"]
  relish pork: [sage and apple sauce, warm, "applesauce 240, sage 1.5, butter 14, english mustard 4"]
  relish seafood: [parsley and caper butter, warm, "butter 50, parsley 8, caper 17, malt vinegar 8"]
american:
  glaze: barbecue sauce 110, cider vinegar 12, yellow mustard 8, smoked paprika 1
  marinade: barbecue rub 8, worcestershire sauce 15, apple juice 45, cider vinegar 15, vegetable oil 20, garlic 6
  dressing: buttermilk 45, chive 5, mayonnaise 55, cider vinegar 8, garlic powder 1, dried dill 0.5, salt 1
  cream: cheddar 55, ranch seasoning 5, sour cream 90, milk 110, flour 10
  simmer: barbecue sauce 110, tomato sauce 200, water 60, smoked paprika 2, worcestershire sauce 8
  dip: [ranch dip, stir, "sour cream 80, mayonnaise 45, ranch seasoning 5, chive 4"]
  relish: [barbecue glaze, warm, "barbecue sauce 110, butter 14, cider vinegar 8"]
  relish vegetable: [maple-pecan butter, warm, "butter 28, pecan 40 (chopped), maple syrup 20, cider vinegar 8, hot sauce 4"]
