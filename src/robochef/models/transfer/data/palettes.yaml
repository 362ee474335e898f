# What each cuisine cooks with. The models choose among these foods, so that a choice is always one a cook could make.
#
#   aka      other words for the cuisine in a style such as "Indo-Chinese"
#   pantry   foods that are at home there, and may take the place of another with the same job. The first fat leads
#   kits     seasonings that belong together, for each way of cooking: "cooked in | added at the end", in grams for
#            four servings. The most telling foods come first.
#            A kit may stand under the tastes that it suits. sweets.yaml has those for sweets, drinks and breads
italian:
  aka: [italy, italo, tuscan, sicilian, roman]
  pantry: olive oil, butter, garlic, basil, parsley, dried oregano, rosemary, sage, fennel seed, bay leaf, red pepper flake,
    lemon juice, lemon, lemon zest, balsamic vinegar, red wine vinegar, tomato paste, pesto, marinara sauce, parmesan,
    mozzarella, ricotta, mascarpone, cream, white wine, red wine, amaretto, pancetta, prosciutto, italian sausage, caper,
    kalamata olive, pine nut, hazelnut, almond, linguine, ciabatta, italian dressing
  kits:
    wet:
      meat vegetable: dried oregano 1.5, garlic 9, tomato paste 32 | basil 12, parmesan 40
      creamy meat: rosemary 2, white wine 90, garlic 9 | parmesan 40, parsley 8
      seafood: white wine 90, garlic 9, red pepper flake 0.5 | basil 10, caper 17
    dry:
      meat creamy vegetable: italian seasoning 2.5, garlic 9 | parmesan 30, basil 10
      meat: rosemary 3, garlic 9, fennel seed 1.5 | balsamic vinegar 15, parmesan 30
      seafood: dried oregano 1, garlic 9, red pepper flake 0.5 | caper 17, basil 8, lemon juice 15
    cold: ["balsamic vinegar 20, dried oregano 1, garlic 3 | basil 12, parmesan 30"]
indian:
  aka: [india, indo, desi, punjabi]
  pantry: ghee, vegetable oil, ginger, garlic, cilantro, mint, garam masala, cumin, ground coriander, turmeric, cardamom,
    green chile, kashmiri chile powder, lemon juice, lime juice, lime, lemon, tamarind paste, tomato paste, mango chutney,
    yogurt, cream, coconut milk, creamed coconut, cashew, almond, pistachio, golden raisin, basmati rice, naan
  kits:
    wet:
      - garam masala 5, ginger 11, cumin 3, turmeric 1.5, garlic 9, green chile 5 | cilantro 10
      - garam masala 5, ground coriander 4, turmeric 1.5, ginger 11, kashmiri chile powder 1.5 | cilantro 10
    dry: ["garam masala 4, cumin 3, turmeric 1.5, ginger 9, kashmiri chile powder 1 | cilantro 10, lemon juice 15"]
    cold: ["chaat masala 4, cumin 2, green chile 5, ginger 5, lime juice 20 | cilantro 10"]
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
chinese:
  aka: [china, sino, cantonese, sichuan, szechuan]
  pantry: vegetable oil, sesame oil, ginger, garlic, scallion, five-spice powder, star anise, red chile, chili garlic sauce,
    red pepper flake, rice vinegar, soy sauce, oyster sauce, hoisin sauce, shaoxing wine, chinese sausage, sesame seed,
    cashew, peanut, jasmine rice, lo mein noodle, sesame dressing
  kits:
    wet:
      - soy sauce 36, ginger 11, shaoxing wine 30, five-spice powder 1, garlic 9 | scallion 30, sesame oil 5
      - oyster sauce 30, soy sauce 18, ginger 11, shaoxing wine 30, garlic 9 | scallion 30, sesame oil 5
    dry:
      - hoisin sauce 32, soy sauce 18, five-spice powder 1.5, ginger 9, garlic 6 | scallion 30, sesame oil 5
      - oyster sauce 30, soy sauce 16, ginger 9, shaoxing wine 15, garlic 6 | scallion 30, sesame oil 5
    cold: ["soy sauce 20, black vinegar 20, sesame oil 9, ginger 6, chile oil 5 | scallion 30"]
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
japanese:
  aka: [japan]
  pantry: vegetable oil, sesame oil, ginger, garlic, scallion, shichimi togarashi, rice vinegar, soy sauce, miso,
    teriyaki sauce, wasabi, sake, mirin, nori, sesame seed, short-grain rice, soba noodle, sesame dressing
  kits:
    wet:
      - miso 34, mirin 30, soy sauce 16, ginger 9 | scallion 30, shichimi togarashi 1
      - soy sauce 40, mirin 36, sake 45, dashi powder 3, ginger 9 | scallion 30
    dry:
      - miso 26, mirin 30, sake 15, ginger 10 | scallion 30, sesame seed 9
      - soy sauce 36, mirin 36, sake 30, ginger 10 | scallion 30, furikake 6
    cold: ["miso 17, rice vinegar 22, mirin 15, soy sauce 10, ginger 5 | sesame seed 9, nori 2.5"]
korean:
  aka: [korea]
  pantry: vegetable oil, sesame oil, garlic, ginger, scallion, gochugaru, rice vinegar, soy sauce, gochujang, doenjang, mirin,
    kimchi, sesame seed, pine nut, short-grain rice, sweet potato noodle, sesame dressing
  kits:
    wet:
      - gochujang 40, gochugaru 3, soy sauce 18, garlic 9 | kimchi 80, scallion 30, sesame oil 9, sesame seed 9
      - kimchi 150, gochujang 25, gochugaru 2, garlic 9 | scallion 30, sesame oil 9
    dry:
      - gochujang 36, soy sauce 16, gochugaru 2, garlic 9 | kimchi 80, sesame oil 9, scallion 30, sesame seed 9
    cold:
      - gochujang 18, gochugaru 2, sesame oil 9, rice vinegar 20, soy sauce 10 | kimchi 70, scallion 30, sesame seed 9
vietnamese:
  aka: [vietnam, viet]
  pantry: vegetable oil, garlic, lemongrass, ginger, mint, cilantro, thai basil, scallion, star anise, five-spice powder,
    red chile, sriracha, lime juice, lime, rice vinegar, fish sauce, soy sauce, hoisin sauce, nuoc cham, coconut milk, creamed coconut,
    peanut, jasmine rice, rice vermicelli, baguette
  kits:
    wet:
      - fish sauce 28, lemongrass 14, five-spice powder 1, ginger 10, sugar 6 | mint 8, lime juice 15, bean sprout 80
    dry:
      - fish sauce 28, lemongrass 14, sugar 8, garlic 9 | mint 8, pickled radish 50, bean sprout 60
    cold:
      - fish sauce 24, rice vinegar 22, sugar 12, red chile 6, carrot 60 (cut into matchsticks), daikon 60 (cut into matchsticks) | mint 10, cilantro 8
french:
  aka: [france, franco, provencal]
  pantry: butter, olive oil, garlic, tarragon, parsley, chive, thyme, herbes de provence, bay leaf, nutmeg, lemon juice,
    lemon, lemon zest, white wine vinegar, dijon mustard, tomato paste, gruyere, goat cheese, creme fraiche, cream,
    white wine, red wine, brandy, bacon, ham, cornichon, caper, almond, hazelnut, walnut, baguette, vinaigrette
  kits:
    wet:
      - white wine 120, thyme 2, dijon mustard 15, shallot 40 | creme fraiche 60, tarragon 4
      - herbes de provence 2, white wine 120, shallot 40 | tarragon 4, creme fraiche 45
    dry:
      - herbes de provence 2.5, dijon mustard 15, shallot 40 | tarragon 4
      - thyme 2, dijon mustard 15, shallot 40 | tarragon 4, chive 6
    cold: ["dijon mustard 12, shallot 25, white wine vinegar 20 | tarragon 4, chive 6"]
greek:
  aka: [greece, greco]
  pantry: olive oil, garlic, dill, mint, parsley, dried oregano, cinnamon, bay leaf, lemon juice, lemon, lemon zest,
    red wine vinegar, tomato paste, tzatziki, feta, kefalotyri, greek yogurt, white wine, red wine, kalamata olive, caper,
    walnut, pistachio, pine nut, rice, pita, vinaigrette
  kits:
    wet: ["dried oregano 2, garlic 9 | feta 80, kalamata olive 50, dill 6, lemon juice 20"]
    dry: ["dried oregano 2.5, garlic 9 | feta 80, lemon juice 25, dill 6, kalamata olive 45"]
    cold: ["dried oregano 1.5, lemon juice 25 | feta 80, kalamata olive 45, dill 6"]
spanish:
  aka: [spain, catalan, basque]
  pantry: olive oil, garlic, parsley, smoked paprika, saffron, bay leaf, thyme, sherry vinegar, lemon, lemon juice,
    orange zest, tomato paste, romesco, manchego, sherry, white wine, chorizo, green olive, almond, rice, country bread
  kits:
    wet:
      - smoked paprika 4, saffron 0.15, sherry 60, garlic 9 | parsley 10, green olive 45, sherry vinegar 8
      - smoked paprika 4, roasted red pepper 120, saffron 0.15, garlic 9 | parsley 10, sherry vinegar 12
    dry:
      - smoked paprika 4, garlic 9 | sherry vinegar 15, manchego 35, parsley 10
      - smoked paprika 4, saffron 0.1 (steeped in a spoonful of hot water), garlic 9 | sherry vinegar 15, parsley 10, green olive 45
    cold: ["sherry vinegar 22, smoked paprika 2.5, garlic 3 | manchego 45, green olive 45, parsley 8"]
moroccan:
  aka: [morocco, north african, maghrebi]
  pantry: olive oil, garlic, ginger, cilantro, mint, parsley, ras el hanout, cumin, cinnamon, ground coriander, paprika,
    turmeric, saffron, cayenne, lemon juice, lemon, orange zest, harissa, tomato paste, yogurt, preserved lemon,
    green olive, dried apricot, date, almond, pistachio, flatbread
  kits:
    wet:
      meat: ras el hanout 6, dried apricot 45, cinnamon 1, cumin 2 | cilantro 10, sliced almond 25
      meat creamy vegetable: ras el hanout 5, harissa 15, cumin 2 | preserved lemon 15, cilantro 10, green olive 35
      seafood: harissa 12, cumin 3, paprika 3, garlic 6 | preserved lemon 15, cilantro 12
    dry:
      meat creamy vegetable: ras el hanout 5, harissa 15, cumin 2 | preserved lemon 15, cilantro 10, sliced almond 20
      seafood: harissa 12, cumin 3, paprika 3, garlic 6 | preserved lemon 15, cilantro 12
    cold: ["harissa 10, cumin 2, cinnamon 0.7, preserved lemon 20, lemon juice 20 | mint 8, sliced almond 25"]
middle_eastern:
  aka: [middle east, lebanese, levantine, turkish, persian, israeli]
  pantry: olive oil, garlic, parsley, mint, za'atar, sumac, baharat, cumin, allspice, cinnamon, aleppo pepper, lemon juice,
    lemon, pomegranate molasses, tomato paste, hummus, tahini sauce, feta, yogurt, pine nut, pistachio, sesame seed, date,
    basmati rice, pita
  kits:
    wet: ["baharat 6, cumin 2, pomegranate molasses 20, garlic 9 | parsley 10, sumac 2.5, pine nut 25"]
    dry: ["za'atar 8, cumin 2, garlic 6 | tahini sauce 60, sumac 2.5, parsley 10"]
    cold: ["sumac 3, za'atar 4, lemon juice 25, pomegranate molasses 12 | mint 8, parsley 10"]
cajun:
  aka: [creole, louisiana]
  pantry: vegetable oil, butter, garlic, scallion, parsley, cajun seasoning, thyme, paprika, bay leaf, cayenne, hot sauce,
    lemon juice, lemon, cider vinegar, creole mustard, worcestershire sauce, tomato paste, remoulade, cheddar, cream, beer,
    bourbon, andouille, bacon, pecan, rice, baguette
  kits:
    wet: ["cajun seasoning 9, green bell pepper 120 (diced), celery 80 (diced), garlic 9, thyme 2 | scallion 30, hot sauce 8"]
    dry: ["cajun seasoning 9, garlic 6, thyme 2 | scallion 30, hot sauce 8"]
    cold: ["cajun seasoning 5, creole mustard 15, hot sauce 6, celery 40 (finely diced) | scallion 30"]
caribbean:
  aka: [jamaican, jamaica, west indian, trinidadian]
  pantry: vegetable oil, coconut oil, garlic, ginger, scallion, cilantro, jerk seasoning, allspice, thyme, nutmeg, cinnamon,
    scotch bonnet, scotch bonnet sauce, lime juice, lime, lime zest, soy sauce, fruit salsa, coconut milk, creamed coconut, dark rum,
    coconut flake, rice, roti
  kits:
    wet: ["scotch bonnet 4, allspice 2, coconut milk 200, thyme 2, ginger 10 | scallion 30, lime juice 15"]
    dry: ["jerk seasoning 10, thyme 2, ginger 10, brown sugar 10 | lime juice 22, scallion 30"]
    cold: ["jerk seasoning 4, lime juice 30, scotch bonnet sauce 4, ginger 5 | scallion 30, mango 120"]
british:
  aka: [britain, english, england, anglo, uk]
  pantry: butter, vegetable oil, parsley, chive, mint, thyme, sage, rosemary, bay leaf, nutmeg, lemon juice, lemon,
    malt vinegar, english mustard, worcestershire sauce, horseradish, gravy, cheddar, cream, ale, sherry, pork sausage,
    bacon, ham, currant, walnut, almond, white bread
  kits:
    wet:
      meat: ale 180, worcestershire sauce 17, english mustard 8, thyme 2 | parsley 8
      creamy vegetable: english mustard 12, worcestershire sauce 14, thyme 1.5 | cheddar 80, chive 6
      seafood: english mustard 8, pea 120 | parsley 12, lemon juice 15
    dry:
      meat: english mustard 12, sage 3, worcestershire sauce 15 | parsley 6
      creamy vegetable: english mustard 12, worcestershire sauce 14, thyme 1.5 | cheddar 70, chive 6
      seafood: english mustard 8 | malt vinegar 15, parsley 8, tartar sauce 60
    cold: ["english mustard 6, malt vinegar 15 | cheddar 70, chive 6"]
american:
  aka: [america, usa, southern]
  pantry: butter, vegetable oil, garlic, parsley, scallion, chive, smoked paprika, garlic powder, thyme, cinnamon, cayenne,
    hot sauce, cider vinegar, lemon juice, lemon, barbecue sauce, ketchup, yellow mustard, worcestershire sauce,
    ranch dressing, cheddar, cream cheese, sour cream, cream, beer, bourbon, bacon, ham, smoked sausage, pickle, pecan,
    rice, white bread, hamburger bun
  kits:
    wet:
      meat: barbecue sauce 70, smoked paprika 3, worcestershire sauce 11 | cheddar 55, scallion 30
      creamy vegetable: ranch seasoning 8, smoked paprika 2 | cheddar 80, scallion 30
      seafood: old bay seasoning 5, celery 60, corn 120 | chive 6, hot sauce 5
    dry:
      meat: barbecue rub 10, brown sugar 10 | barbecue sauce 70
      creamy vegetable: ranch seasoning 7, smoked paprika 1.5 | cheddar 60, chive 6
      seafood: old bay seasoning 5, garlic powder 1.5 | lemon juice 15, chive 6
    cold: ["ranch seasoning 6, cider vinegar 15 | cheddar 60, chive 6, pecan 35"]
