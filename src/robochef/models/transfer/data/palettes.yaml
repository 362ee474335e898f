# What each cuisine cooks with. The models choose among these foods, so that a choice is always one a cook could make.
#
#   aka      other words for the cuisine in a style such as "Indo-Chinese"
#   pantry   foods that are at home there, and may take the place of another with the same job. The first fat leads
#   kits     seasonings that belong together, for each way of cooking: "cooked in | added at the end", in grams for
#            four servings. The most telling foods come first. A sweet kit is for about 800 g of batter or pudding
italian:
  aka: [italy, italo, tuscan, sicilian, roman]
  pantry: olive oil, butter, garlic, basil, parsley, dried oregano, rosemary, sage, fennel seed, bay leaf, red pepper flake,
    lemon juice, lemon, lemon zest, balsamic vinegar, red wine vinegar, tomato paste, pesto, marinara sauce, parmesan,
    mozzarella, ricotta, mascarpone, cream, white wine, red wine, amaretto, pancetta, prosciutto, italian sausage, caper,
    kalamata olive, pine nut, hazelnut, almond, linguine, ciabatta, italian dressing
  kits:
    wet:
      - dried oregano 1.5, garlic 9, tomato paste 32 | basil 12, parmesan 40
      - rosemary 3, white wine 120, garlic 9 | parmesan 40, basil 10
    dry:
      - italian seasoning 2.5, garlic 9 | parmesan 30, basil 10
      - rosemary 4, garlic 9 | parmesan 30, balsamic vinegar 15, basil 8
    cold: ["balsamic vinegar 20, dried oregano 1, garlic 3 | basil 12, parmesan 30"]
    sweet: ["amaretto 22, orange zest 4 | hazelnut 50", "espresso powder 4, amaretto 22 | hazelnut 50"]
    drink: ["lemon zest 3, basil 5 |", "amaretto 30, orange zest 2 |"]
    bread: ["rosemary 5, parmesan 40, dried oregano 1 |"]
indian:
  aka: [india, indo, desi, punjabi]
  pantry: ghee, vegetable oil, ginger, garlic, cilantro, mint, garam masala, cumin, ground coriander, turmeric, cardamom,
    green chile, kashmiri chile powder, lemon juice, lime juice, lime, lemon, tamarind paste, tomato paste, mango chutney,
    yogurt, cream, coconut milk, creamed coconut, cashew, almond, pistachio, golden raisin, basmati rice, naan
  kits:
    wet:
      - garam masala 5, ginger 15, cumin 3, turmeric 1.5, garlic 9, green chile 5 | cilantro 10
      - garam masala 5, ground coriander 4, turmeric 1.5, ginger 15, kashmiri chile powder 1.5 | cilantro 10
    dry: ["garam masala 4, cumin 3, turmeric 1.5, ginger 12, kashmiri chile powder 1 | cilantro 10, lemon juice 15"]
    cold: ["chaat masala 4, cumin 2, green chile 5, ginger 5, lime juice 20 | cilantro 10"]
    sweet: ["cardamom 2, saffron 0.1, rose water 5 | pistachio 40", "cardamom 2, ground ginger 2, ground clove 0.3 | cashew 40"]
    drink: ["cardamom 1, rose water 5 |", "cardamom 1, ginger 6 |"]
    bread: ["cumin seed 4, turmeric 1.5, garam masala 2, cilantro 8 |"]
mexican:
  aka: [mexico, mex, tex mex]
  pantry: vegetable oil, garlic, cilantro, cumin, chili powder, dried oregano, cinnamon, jalapeno, chipotle in adobo,
    ancho chile powder, lime juice, lime, lime zest, tomato paste, salsa, enchilada sauce, queso fresco, monterey jack,
    crema, sour cream, cream, beer, tequila, mexican chorizo, pickled jalapeno, pumpkin seed, pecan, rice, flour tortilla
  kits:
    wet:
      - chipotle in adobo 18, cumin 3, chili powder 5, garlic 9 | cilantro 10, lime juice 20, queso fresco 50
      - chili powder 8, cumin 3, jalapeno 14, dried oregano 1 | cilantro 10, lime juice 20, queso fresco 50
    dry: ["chili powder 6, cumin 3, jalapeno 14, garlic 6 | cilantro 10, lime juice 20, queso fresco 50"]
    cold: ["jalapeno 14, lime juice 30, cumin 1.5, chili powder 2 | cilantro 12, queso fresco 50"]
    sweet: ["cinnamon 4, ancho chile powder 1 | pumpkin seed 35", "cinnamon 4, lime zest 3 | pumpkin seed 35"]
    drink: ["lime juice 30, chile-lime seasoning 2 |", "cinnamon 2, ancho chile powder 0.5 |"]
    bread: ["jalapeno 28, cumin 2, chili powder 3, cilantro 8 |"]
chinese:
  aka: [china, sino, cantonese, sichuan, szechuan]
  pantry: vegetable oil, sesame oil, ginger, garlic, scallion, five-spice powder, star anise, red chile, chili garlic sauce,
    red pepper flake, rice vinegar, soy sauce, oyster sauce, hoisin sauce, shaoxing wine, chinese sausage, sesame seed,
    cashew, peanut, jasmine rice, lo mein noodle, sesame dressing
  kits:
    wet:
      - soy sauce 36, ginger 15, shaoxing wine 30, five-spice powder 1, garlic 9 | scallion 30, sesame oil 5
      - oyster sauce 30, soy sauce 18, ginger 15, shaoxing wine 30, garlic 9 | scallion 30, sesame oil 5
    dry:
      - hoisin sauce 32, soy sauce 18, five-spice powder 1.5, ginger 12, garlic 6 | scallion 30, sesame oil 5
      - oyster sauce 30, soy sauce 16, ginger 12, shaoxing wine 15, garlic 6 | scallion 30, sesame oil 5
    cold: ["soy sauce 20, black vinegar 20, sesame oil 9, ginger 6, chile oil 5 | scallion 30"]
    sweet: ["five-spice powder 2, ground ginger 2 | sesame seed 18"]
    drink: ["ginger 8, five-spice powder 0.5 |"]
    bread: ["scallion 45, five-spice powder 1.5, sesame oil 9 |"]
thai:
  aka: [thailand]
  pantry: vegetable oil, garlic, lemongrass, ginger, thai basil, cilantro, lime leaf, thai chile, sriracha, lime juice, lime,
    lime zest, fish sauce, soy sauce, oyster sauce, red curry paste, sweet chili sauce, peanut sauce, coconut milk, creamed coconut, peanut,
    cashew, jasmine rice, rice noodle
  kits:
    wet:
      - red curry paste 35, coconut milk 200, fish sauce 18, lemongrass 12 | thai basil 12, lime juice 20
      - green curry paste 35, coconut milk 200, fish sauce 18, lemongrass 12 | thai basil 12, lime juice 20
    dry:
      - red curry paste 20, fish sauce 18, lemongrass 12, garlic 6 | thai basil 12, lime juice 20
      - fish sauce 22, lemongrass 12, thai chile 3, palm sugar 10, garlic 6 | thai basil 12, lime juice 20
    cold: ["fish sauce 20, lime juice 30, thai chile 2, palm sugar 10, lemongrass 6 | thai basil 10, peanut 35"]
    sweet: ["lime zest 4, coconut extract 4 | coconut flake 30"]
    drink: ["lemongrass 8, lime juice 20, thai basil 5 |", "coconut milk 120, cardamom 0.5 |"]
    bread: ["red curry paste 20, lemongrass 10, thai basil 8 |"]
japanese:
  aka: [japan]
  pantry: vegetable oil, sesame oil, ginger, garlic, scallion, shichimi togarashi, rice vinegar, soy sauce, miso,
    teriyaki sauce, wasabi, sake, mirin, nori, sesame seed, short-grain rice, soba noodle, sesame dressing
  kits:
    wet:
      - miso 34, mirin 30, soy sauce 16, ginger 12 | scallion 30, shichimi togarashi 1
      - soy sauce 40, mirin 36, sake 45, dashi powder 3, ginger 12 | scallion 30
    dry:
      - miso 26, mirin 30, sake 15, ginger 10 | scallion 30, sesame seed 9
      - soy sauce 36, mirin 36, sake 30, ginger 10 | scallion 30, furikake 6
    cold: ["miso 17, rice vinegar 22, mirin 15, soy sauce 10, ginger 5 | sesame seed 9, nori 2.5"]
    sweet: ["matcha 6 | black sesame seed 18", "miso 17 | black sesame seed 18"]
    drink: ["matcha 3 |", "yuzu juice 20, ginger 5 |"]
    bread: ["miso 17, black sesame seed 18, scallion 30 |"]
korean:
  aka: [korea]
  pantry: vegetable oil, sesame oil, garlic, ginger, scallion, gochugaru, rice vinegar, soy sauce, gochujang, doenjang, mirin,
    kimchi, sesame seed, pine nut, short-grain rice, sweet potato noodle, sesame dressing
  kits:
    wet:
      - gochujang 40, gochugaru 3, soy sauce 18, garlic 12 | scallion 30, sesame oil 9, sesame seed 9
      - kimchi 150, gochujang 25, gochugaru 2, garlic 12 | scallion 30, sesame oil 9
    dry: ["gochujang 36, soy sauce 18, gochugaru 2, garlic 12, brown sugar 10 | sesame oil 9, scallion 30, sesame seed 9"]
    cold: ["gochujang 18, gochugaru 2, sesame oil 9, rice vinegar 20, soy sauce 12 | scallion 30, sesame seed 9"]
    sweet: ["cinnamon 3, ground ginger 2 | honey 30, pine nut 25, jujube 25"]
    drink: ["ginger 8, cinnamon 1.5, honey 20 |"]
    bread: ["gochujang 25, scallion 45, sesame seed 18 |"]
vietnamese:
  aka: [vietnam, viet]
  pantry: vegetable oil, garlic, lemongrass, ginger, mint, cilantro, thai basil, scallion, star anise, five-spice powder,
    red chile, sriracha, lime juice, lime, rice vinegar, fish sauce, soy sauce, hoisin sauce, nuoc cham, coconut milk, creamed coconut,
    peanut, jasmine rice, rice vermicelli, baguette
  kits:
    wet: ["fish sauce 36, lemongrass 12, five-spice powder 0.7, sugar 8, ginger 12 | mint 8, bean sprout 80, lime juice 20"]
    dry: ["fish sauce 30, lemongrass 18, sugar 12, garlic 9 | mint 8, bean sprout 60, cilantro 8, lime juice 20"]
    cold: ["fish sauce 24, lime juice 30, sugar 12, rice vinegar 10, red chile 6 | mint 10, cilantro 8, peanut 30"]
    sweet: ["espresso powder 5 | condensed milk 50, peanut 30", "ground ginger 2, coconut extract 4 | peanut 35"]
    drink: ["lime juice 20, mint 5, lemongrass 6 |", "condensed milk 40, espresso powder 3 |"]
    bread: ["lemongrass 12, scallion 30, fish sauce 6 |"]
french:
  aka: [france, franco, provencal]
  pantry: butter, olive oil, garlic, tarragon, parsley, chive, thyme, herbes de provence, bay leaf, nutmeg, lemon juice,
    lemon, lemon zest, white wine vinegar, dijon mustard, tomato paste, gruyere, goat cheese, creme fraiche, cream,
    white wine, red wine, brandy, bacon, ham, cornichon, caper, almond, hazelnut, walnut, baguette, vinaigrette
  kits:
    wet:
      - white wine 120, thyme 3, dijon mustard 15, shallot 40 | creme fraiche 60, tarragon 4
      - herbes de provence 2, white wine 120, shallot 40 | tarragon 4, creme fraiche 45
    dry:
      - herbes de provence 2.5, dijon mustard 15, shallot 40 | tarragon 4
      - thyme 3, dijon mustard 15, shallot 40 | tarragon 4, chive 6
    cold: ["dijon mustard 12, shallot 25, white wine vinegar 20 | tarragon 4, chive 6"]
    sweet: ["orange liqueur 22, vanilla bean paste 5 | sliced almond 35"]
    drink: ["vanilla extract 4, orange liqueur 30 |", "lemon zest 2, elderflower liqueur 30 |"]
    bread: ["herbes de provence 3, gruyere 60 |"]
greek:
  aka: [greece, greco]
  pantry: olive oil, garlic, dill, mint, parsley, dried oregano, cinnamon, bay leaf, lemon juice, lemon, lemon zest,
    red wine vinegar, tomato paste, tzatziki, feta, kefalotyri, greek yogurt, white wine, red wine, kalamata olive, caper,
    walnut, pistachio, pine nut, rice, pita, vinaigrette
  kits:
    wet: ["dried oregano 2, garlic 9 | feta 80, kalamata olive 50, dill 6, lemon juice 20"]
    dry: ["dried oregano 2.5, garlic 9 | feta 80, lemon juice 25, dill 6, kalamata olive 45"]
    cold: ["dried oregano 1.5, lemon juice 25 | feta 80, kalamata olive 45, dill 6"]
    sweet: ["cinnamon 3, orange zest 4 | honey 42, walnut 50"]
    drink: ["honey 30, lemon zest 2, mint 4 |", "honey 30, cinnamon 1 |"]
    bread: ["feta 80, kalamata olive 50, dried oregano 2 |"]
spanish:
  aka: [spain, catalan, basque]
  pantry: olive oil, garlic, parsley, smoked paprika, saffron, bay leaf, thyme, sherry vinegar, lemon, lemon juice,
    orange zest, tomato paste, romesco, manchego, sherry, white wine, chorizo, green olive, almond, rice, country bread
  kits:
    wet:
      - smoked paprika 5, saffron 0.15, sherry 60, garlic 12 | parsley 10, green olive 45, sherry vinegar 8
      - smoked paprika 5, roasted red pepper 120, saffron 0.15, garlic 12 | parsley 10, sherry vinegar 12
    dry:
      - smoked paprika 5, garlic 12 | sherry vinegar 15, manchego 35, parsley 10
      - smoked paprika 5, saffron 0.1, garlic 12 | sherry vinegar 15, parsley 10, green olive 45
    cold: ["sherry vinegar 22, smoked paprika 2.5, garlic 3 | manchego 45, green olive 45, parsley 8"]
    sweet: ["orange zest 5, cinnamon 2, sherry 22 | sliced almond 40"]
    drink: ["orange zest 3, cinnamon 1 |"]
    bread: ["smoked paprika 4, manchego 60, green olive 50 |"]
moroccan:
  aka: [morocco, north african, maghrebi]
  pantry: olive oil, garlic, ginger, cilantro, mint, parsley, ras el hanout, cumin, cinnamon, ground coriander, paprika,
    turmeric, saffron, cayenne, lemon juice, lemon, orange zest, harissa, tomato paste, yogurt, preserved lemon,
    green olive, dried apricot, date, almond, pistachio, flatbread
  kits:
    wet:
      - ras el hanout 7, cinnamon 1.3, dried apricot 65, cumin 2, ground ginger 1 | cilantro 10, sliced almond 25
      - ras el hanout 6, preserved lemon 30, harissa 15, cumin 2, cinnamon 0.7 | cilantro 10, green olive 45
    dry: ["ras el hanout 6, harissa 15, cumin 2, cinnamon 0.7 | preserved lemon 20, cilantro 10, sliced almond 25"]
    cold: ["harissa 10, cumin 2, cinnamon 0.7, preserved lemon 20, lemon juice 20 | mint 8, sliced almond 25"]
    sweet: ["orange blossom water 8, cinnamon 3 | almond 45"]
    drink: ["mint 8, orange blossom water 4 |", "orange blossom water 4, cinnamon 1 |"]
    bread: ["ras el hanout 5, anise seed 3, sesame seed 18 |"]
middle_eastern:
  aka: [middle east, lebanese, levantine, turkish, persian, israeli]
  pantry: olive oil, garlic, parsley, mint, za'atar, sumac, baharat, cumin, allspice, cinnamon, aleppo pepper, lemon juice,
    lemon, pomegranate molasses, tomato paste, hummus, tahini sauce, feta, yogurt, pine nut, pistachio, sesame seed, date,
    basmati rice, pita
  kits:
    wet: ["baharat 6, cumin 2, pomegranate molasses 20, garlic 9 | parsley 10, sumac 2.5, pine nut 25"]
    dry: ["za'atar 8, cumin 2, garlic 6 | tahini sauce 60, sumac 2.5, parsley 10"]
    cold: ["sumac 3, za'atar 4, lemon juice 25, pomegranate molasses 12 | mint 8, parsley 10"]
    sweet: ["rose water 6, cardamom 1.5 | pistachio 45", "orange blossom water 8, cardamom 1.5 | pistachio 45"]
    drink: ["rose water 5, mint 5 |", "cardamom 1, rose water 4 |"]
    bread: ["za'atar 12, sumac 2, sesame seed 9 |"]
cajun:
  aka: [creole, louisiana]
  pantry: vegetable oil, butter, garlic, scallion, parsley, cajun seasoning, thyme, paprika, bay leaf, cayenne, hot sauce,
    lemon juice, lemon, cider vinegar, creole mustard, worcestershire sauce, tomato paste, remoulade, cheddar, cream, beer,
    bourbon, andouille, bacon, pecan, rice, baguette
  kits:
    wet: ["cajun seasoning 9, green bell pepper 120, celery 80, garlic 9, thyme 2 | scallion 30, hot sauce 8"]
    dry: ["cajun seasoning 9, garlic 6, thyme 2 | scallion 30, hot sauce 8"]
    cold: ["cajun seasoning 5, creole mustard 15, hot sauce 6, celery 40 | scallion 30"]
    sweet: ["bourbon 22, cinnamon 2 | pecan 55"]
    drink: ["bitters 2, lemon zest 2 |", "cinnamon 1, vanilla extract 4 |"]
    bread: ["cajun seasoning 7, scallion 30 |"]
caribbean:
  aka: [jamaican, jamaica, west indian, trinidadian]
  pantry: vegetable oil, coconut oil, garlic, ginger, scallion, cilantro, jerk seasoning, allspice, thyme, nutmeg, cinnamon,
    scotch bonnet, scotch bonnet sauce, lime juice, lime, lime zest, soy sauce, fruit salsa, coconut milk, creamed coconut, dark rum,
    coconut flake, rice, roti
  kits:
    wet: ["allspice 2, scotch bonnet 4, thyme 4, coconut milk 200, ginger 10 | scallion 30, lime juice 15"]
    dry: ["jerk seasoning 10, thyme 3, ginger 10, brown sugar 10 | lime juice 22, scallion 30"]
    cold: ["jerk seasoning 4, lime juice 30, scotch bonnet sauce 4, ginger 5 | scallion 30, mango 120"]
    sweet: ["dark rum 28, allspice 1.5, lime zest 3 | coconut flake 30"]
    drink: ["lime juice 20, ginger 6, allspice 0.4 |", "nutmeg 0.5, dark rum 45 |"]
    bread: ["jerk seasoning 6, thyme 3, scallion 30 |"]
british:
  aka: [britain, english, england, anglo, uk]
  pantry: butter, vegetable oil, parsley, chive, mint, thyme, sage, rosemary, bay leaf, nutmeg, lemon juice, lemon,
    malt vinegar, english mustard, worcestershire sauce, horseradish, gravy, cheddar, cream, ale, sherry, pork sausage,
    bacon, ham, currant, walnut, almond, white bread
  kits:
    wet: ["worcestershire sauce 17, english mustard 8, thyme 3 | parsley 8"]
    dry: ["english mustard 10, sage 3, worcestershire sauce 11 | cheddar 55, chive 6"]
    cold: ["english mustard 6, malt vinegar 15 | cheddar 70, chive 6"]
    sweet: ["ground ginger 2, nutmeg 1, lemon zest 3, currant 60 |"]
    drink: ["mint 5, lemon zest 2 |", "nutmeg 0.5, golden syrup 20 |"]
    bread: ["cheddar 80, mustard powder 2, chive 8 |"]
american:
  aka: [america, usa, southern]
  pantry: butter, vegetable oil, garlic, parsley, scallion, chive, smoked paprika, garlic powder, thyme, cinnamon, cayenne,
    hot sauce, cider vinegar, lemon juice, lemon, barbecue sauce, ketchup, yellow mustard, worcestershire sauce,
    ranch dressing, cheddar, cream cheese, sour cream, cream, beer, bourbon, bacon, ham, smoked sausage, pickle, pecan,
    rice, white bread, hamburger bun
  kits:
    wet: ["barbecue sauce 70, smoked paprika 3, worcestershire sauce 11 | cheddar 55, scallion 30"]
    dry: ["barbecue rub 10, brown sugar 10, garlic powder 2 | barbecue sauce 70, scallion 30"]
    cold: ["ranch seasoning 6, cider vinegar 15 | cheddar 60, chive 6, pecan 35"]
    sweet: ["maple extract 4, cinnamon 3 | pecan 55"]
    drink: ["maple syrup 30, cinnamon 1 |"]
    bread: ["cheddar 80, chive 8, garlic powder 2 |"]
