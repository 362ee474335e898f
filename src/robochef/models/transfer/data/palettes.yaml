# What each cuisine cooks with. The models choose among these foods, so that a choice is always one a cook could make.
#
#   aka      other words for the cuisine in a style such as "Indo-Chinese"
#   pantry   foods that are at home there, and may take the place of another with the same job. The first fat leads
#   kits     seasonings that belong together, for each way of cooking: "cooked in | added at the end", in grams for
#            four servings. The most telling foods come first. A sweet kit is for about 800 g of batter or pudding.
#            A kit may stand under the tastes that it suits, which tastes.py tells apart
#   sweetens the cuisine's own food for one in a sweet or a drink, gram for gram. A food in the title stays.
#            "alcohol" is any in a sweet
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
    sweet:
      chocolate: espresso powder 4, hazelnut liqueur 15
      citrus: limoncello 30
      fruit: amaretto 22, lemon zest 3
      spiced: amaretto 22, orange zest 3
      plain: amaretto 22, orange zest 4
    drink:
      milky brewed: espresso 60 | amaretti 15 (crushed)
      boozy: campari 30, orange zest 2 |
      fresh: blood orange 130, basil 4 |
    bread: ["rosemary 5, parmesan 40, dried oregano 1 |"]
  sweetens: {cream cheese: mascarpone, sour cream: mascarpone, pecan: hazelnut, macadamia: hazelnut, peanut: hazelnut,
    cashew: almond, liqueur: amaretto}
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
    sweet:
      plain fruit: cardamom 2, saffron 0.1 (steeped in a spoonful of hot water)
      citrus: cardamom 1.5, saffron 0.1 (steeped in a spoonful of hot water)
      chocolate: cardamom 2.5, saffron 0.1 (steeped in a spoonful of hot water), ground ginger 1
      spiced: cardamom 2.5, saffron 0.1 (steeped in a spoonful of hot water)
    drink:
      milky: cardamom 1, saffron 0.05 | pistachio 12
      brewed: cardamom 1, ground ginger 1, cinnamon 0.7 |
      fresh boozy: chaat masala 1.5, ginger 6, mint 4 |
    bread: ["cumin seed 4, turmeric 1.5, garam masala 2, cilantro 8 |"]
  sweetens: {butter: ghee, brown sugar: jaggery, dark brown sugar: jaggery, pecan: cashew, walnut: cashew,
    hazelnut: pistachio, macadamia: cashew, dried cranberry: golden raisin, sour cream: yogurt, coffee: tea,
    espresso: tea, sugar: jaggery, mascarpone: greek yogurt, alcohol: mango juice}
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
    sweet:
      chocolate: cinnamon 4, ancho chile powder 2, cayenne 0.3
      plain spiced: cinnamon 3, vanilla extract 4
      citrus: tequila 22, lime zest 4
      fruit: cinnamon 1.5, lime zest 3
    drink:
      milky brewed: cinnamon 2, dulce de leche 40 |
      fresh boozy: chile-lime seasoning 3, lime juice 25 |
    bread: ["jalapeno 28, cumin 2, chili powder 3, cilantro 8 |"]
  sweetens: {sour cream: crema, milk: evaporated milk,
    lemon juice: lime juice, lemon zest: lime zest, walnut: pecan, hazelnut: pecan,
    pistachio: pumpkin seed, caramel sauce: dulce de leche, liquor: tequila, simple syrup: agave syrup}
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
    sweet:
      chocolate: five-spice powder 1.5, candied ginger 30
      spiced: five-spice powder 1.2, jujube 40
      plain: black sesame seed 30 (toasted and ground), almond extract 2
      fruit citrus: candied ginger 30, five-spice powder 0.5
    drink:
      milky brewed: black sesame seed 18 (toasted and ground), five-spice powder 0.3 |
      fresh boozy: lychee 100, ginger 6 |
    bread: ["scallion 45, five-spice powder 1.5, sesame oil 9 |"]
  sweetens: {raisin: goji berry, currant: goji berry, dried cranberry: goji berry, date: jujube, pecan: walnut,
    hazelnut: walnut, pistachio: cashew, coffee: tea, espresso: tea}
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
    sweet:
      plain spiced chocolate: pandan extract 4
      fruit: pandan extract 3
      citrus: lemongrass 10, lime zest 3
    drink:
      milky: pandan extract 2, coconut milk 120 |
      brewed: condensed milk 50, cardamom 0.5 |
      fresh boozy: lemongrass 8, thai basil 5, lime juice 20 |
    bread: ["red curry paste 20, lemongrass 10, thai basil 8 |"]
  sweetens: {milk: coconut milk, cream: coconut cream, evaporated milk: coconut milk,
    brown sugar: palm sugar, dark brown sugar: palm sugar,
    lemon juice: lime juice, lemon zest: lime zest, raisin: dried mango, dried cranberry: dried mango,
    dried blueberry: dried mango, dried cherry: dried mango, pecan: cashew, walnut: cashew, hazelnut: cashew,
    pistachio: cashew, coffee: tea, espresso: tea}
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
    sweet:
      plain: matcha 8
      chocolate spiced: miso 25
      fruit citrus: yuzu juice 25, candied ginger 20
    drink:
      milky brewed: matcha 4 |
      fresh boozy: yuzu juice 25, ginger 5 |
    bread: ["miso 17, black sesame seed 18, scallion 30 |"]
  sweetens: {lemon juice: yuzu juice, lime juice: yuzu juice, liquor: sake, white wine: sake, coffee: green tea,
    espresso: green tea}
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
    sweet:
      fruit citrus: yuja marmalade 80
      plain chocolate: black sesame seed 30 (toasted and ground), jujube 30
      spiced: jujube 40, cinnamon 2, ground ginger 1
    drink:
      milky brewed: black sesame seed 18 (toasted and ground), honey 20 | pine nut 8
      fresh boozy: yuja marmalade 50, ginger 5 |
    bread: ["gochujang 25, scallion 45, sesame seed 18 |"]
  sweetens: {raisin: jujube, date: jujube, pecan: walnut, hazelnut: walnut, pistachio: pine nut, corn syrup: rice syrup,
    maple syrup: rice syrup, liquor: soju}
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
    sweet:
      chocolate plain: espresso powder 6
      spiced: pandan extract 4
      fruit citrus: pandan extract 3
    drink:
      brewed: condensed milk 60, espresso powder 3 |
      milky: condensed milk 40, pandan extract 2 |
      fresh boozy: lemongrass 8, mint 5, lime juice 20 |
    bread: ["lemongrass 12, scallion 30, fish sauce 6 |"]
  sweetens: {milk: coconut milk, lemon juice: lime juice, lemon zest: lime zest, raisin: dried mango,
    dried cranberry: dried mango, pecan: cashew, walnut: cashew, hazelnut: cashew, pistachio: peanut,
    cream: coconut cream, creme fraiche: coconut cream}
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
    sweet:
      chocolate: orange liqueur 22, orange zest 3, flaky salt 1
      spiced: apple brandy 22, vanilla bean paste 5
      fruit: kirsch 22, vanilla bean paste 5
      citrus: lavender 1, orange liqueur 15
      plain: orange liqueur 22, orange zest 3
    drink:
      milky brewed: vanilla bean paste 4, lavender 0.4 |
      boozy: elderflower liqueur 30, lemon zest 2 |
      fresh: lavender 0.6, honey 20 |
    bread: ["herbes de provence 3, gruyere 60 |"]
  sweetens: {sour cream: creme fraiche, pecan: hazelnut, macadamia: hazelnut, peanut: almond, cashew: almond,
    margarine: butter, shortening: butter, liquor: brandy}
greek:
  aka: [greece, greco]
  pantry: olive oil, garlic, dill, mint, parsley, dried oregano, cinnamon, bay leaf, lemon juice, lemon, lemon zest,
    red wine vinegar, tomato paste, tzatziki, feta, kefalotyri, greek yogurt, white wine, red wine, kalamata olive, caper,
    walnut, pistachio, pine nut, rice, pita, vinaigrette
  kits:
    wet: ["dried oregano 2, garlic 9 | feta 80, kalamata olive 50, dill 6, lemon juice 20"]
    dry: ["dried oregano 2.5, garlic 9 | feta 80, lemon juice 25, dill 6, kalamata olive 45"]
    cold: ["dried oregano 1.5, lemon juice 25 | feta 80, kalamata olive 45, dill 6"]
    sweet:
      plain spiced chocolate: cinnamon 2.5, orange zest 4
      fruit citrus: ouzo 15
    drink:
      milky brewed: honey 30, cinnamon 1 |
      boozy: ouzo 30, mint 3 |
      fresh: honey 30, mint 4, lemon zest 2 |
    bread: ["feta 80, kalamata olive 50, dried oregano 2 |"]
  sweetens: {sour cream: greek yogurt, yogurt: greek yogurt, vegetable oil: olive oil, canola oil: olive oil,
    pecan: walnut, macadamia: walnut, cashew: almond, peanut: almond, maple syrup: honey, dried cranberry: dried fig}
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
    sweet:
      plain spiced: sherry 28, orange zest 4, cinnamon 1.5
      chocolate: orange zest 4, sherry 22
      fruit citrus: sherry 28, orange zest 3
    drink:
      milky brewed: cinnamon 1.5, lemon zest 2 |
      boozy: sherry 45, orange zest 3 |
      fresh: orange juice 90, cinnamon 0.5 |
    bread: ["smoked paprika 4, manchego 60, green olive 50 |"]
  sweetens: {vegetable oil: olive oil, canola oil: olive oil, pecan: almond, walnut: almond, macadamia: almond,
    cashew: almond, peanut: almond, liquor: brandy}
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
    sweet:
      plain spiced chocolate: orange blossom water 8, cinnamon 2, date 60
      fruit citrus: orange blossom water 8, cinnamon 0.7
    drink:
      milky: orange blossom water 4, cinnamon 1 |
      fresh boozy brewed: mint 8, orange blossom water 4 |
    bread: ["ras el hanout 5, anise seed 3, sesame seed 18 |"]
  sweetens: {pecan: almond, macadamia: almond, cashew: almond, peanut: almond, raisin: date,
    dried cranberry: dried apricot, maple syrup: honey, coffee: tea, espresso: tea}
middle_eastern:
  aka: [middle east, lebanese, levantine, turkish, persian, israeli]
  pantry: olive oil, garlic, parsley, mint, za'atar, sumac, baharat, cumin, allspice, cinnamon, aleppo pepper, lemon juice,
    lemon, pomegranate molasses, tomato paste, hummus, tahini sauce, feta, yogurt, pine nut, pistachio, sesame seed, date,
    basmati rice, pita
  kits:
    wet: ["baharat 6, cumin 2, pomegranate molasses 20, garlic 9 | parsley 10, sumac 2.5, pine nut 25"]
    dry: ["za'atar 8, cumin 2, garlic 6 | tahini sauce 60, sumac 2.5, parsley 10"]
    cold: ["sumac 3, za'atar 4, lemon juice 25, pomegranate molasses 12 | mint 8, parsley 10"]
    sweet:
      plain fruit: rose water 6, cardamom 1.5
      citrus: orange blossom water 8, cardamom 1
      chocolate: cardamom 2, tahini 45
      spiced: cardamom 2, rose water 4
    drink:
      fresh boozy: rose water 4, pomegranate molasses 15, mint 4 |
      milky brewed: cardamom 1, rose water 4 |
    bread: ["za'atar 12, sumac 2, sesame seed 9 |"]
  sweetens: {pecan: pistachio, macadamia: pistachio, peanut: pistachio, raisin: date, dried cranberry: dried apricot,
    maple syrup: date syrup, sour cream: labneh}
cajun:
  aka: [creole, louisiana]
  pantry: vegetable oil, butter, garlic, scallion, parsley, cajun seasoning, thyme, paprika, bay leaf, cayenne, hot sauce,
    lemon juice, lemon, cider vinegar, creole mustard, worcestershire sauce, tomato paste, remoulade, cheddar, cream, beer,
    bourbon, andouille, bacon, pecan, rice, baguette
  kits:
    wet: ["cajun seasoning 9, green bell pepper 120 (diced), celery 80 (diced), garlic 9, thyme 2 | scallion 30, hot sauce 8"]
    dry: ["cajun seasoning 9, garlic 6, thyme 2 | scallion 30, hot sauce 8"]
    cold: ["cajun seasoning 5, creole mustard 15, hot sauce 6, celery 40 (finely diced) | scallion 30"]
    sweet:
      plain spiced chocolate fruit: bourbon 22
      citrus: bourbon 15
    drink:
      boozy: bitters 2, anise liqueur 6, cane syrup 12 |
      milky brewed: cane syrup 30, nutmeg 0.4, vanilla extract 3 |
      fresh: cane syrup 30, mint 4 |
    bread: ["cajun seasoning 7, scallion 30 |"]
  sweetens: {walnut: pecan, almond: pecan, hazelnut: pecan, macadamia: pecan, cashew: pecan, pistachio: pecan,
    corn syrup: cane syrup, maple syrup: cane syrup, honey: cane syrup, simple syrup: cane syrup, liquor: bourbon}
caribbean:
  aka: [jamaican, jamaica, west indian, trinidadian]
  pantry: vegetable oil, coconut oil, garlic, ginger, scallion, cilantro, jerk seasoning, allspice, thyme, nutmeg, cinnamon,
    scotch bonnet, scotch bonnet sauce, lime juice, lime, lime zest, soy sauce, fruit salsa, coconut milk, creamed coconut, dark rum,
    coconut flake, rice, roti
  kits:
    wet: ["scotch bonnet 4, allspice 2, coconut milk 200, thyme 2, ginger 10 | scallion 30, lime juice 15"]
    dry: ["jerk seasoning 10, thyme 2, ginger 10, brown sugar 10 | lime juice 22, scallion 30"]
    cold: ["jerk seasoning 4, lime juice 30, scotch bonnet sauce 4, ginger 5 | scallion 30, mango 120"]
    sweet:
      plain spiced chocolate: dark rum 35, allspice 1.2, nutmeg 0.7
      fruit citrus: dark rum 30, lime zest 3, ground ginger 1
    drink:
      fresh: ginger 8, allspice 0.4, lime juice 20 |
      boozy: pineapple juice 90, bitters 2, nutmeg 0.3 |
      milky brewed: nutmeg 0.6, coconut milk 100, condensed milk 30 |
    bread: ["jerk seasoning 6, thyme 2, scallion 30 |"]
  sweetens: {milk: coconut milk, lemon juice: lime juice, lemon zest: lime zest, dried cranberry: dried pineapple,
    liquor: dark rum}
british:
  aka: [britain, english, england, anglo, uk]
  pantry: butter, vegetable oil, parsley, chive, mint, thyme, sage, rosemary, bay leaf, nutmeg, lemon juice, lemon,
    malt vinegar, english mustard, worcestershire sauce, horseradish, gravy, cheddar, cream, ale, sherry, pork sausage,
    bacon, ham, currant, walnut, almond, white bread
  kits:
    wet:
      meat: ale 180, worcestershire sauce 17, english mustard 8, thyme 2 | parsley 8
      creamy vegetable: english mustard 10, worcestershire sauce 8 | cheddar 80, chive 6
      seafood: english mustard 8, pea 120 | parsley 12, lemon juice 15
    dry:
      meat: english mustard 12, sage 3, worcestershire sauce 15 | parsley 6
      creamy vegetable: english mustard 10, worcestershire sauce 8 | cheddar 70, chive 6
      seafood: english mustard 8 | malt vinegar 15, parsley 8, tartar sauce 60
    cold: ["english mustard 6, malt vinegar 15 | cheddar 70, chive 6"]
    sweet:
      spiced: currant 60, ground ginger 1.5
      plain: lemon zest 3, currant 60
      fruit citrus: elderflower liqueur 22
      chocolate: malted milk powder 35
    drink:
      fresh boozy: elderflower liqueur 30, cucumber 50, mint 4 |
      milky brewed: malted milk powder 20, golden syrup 20 |
    bread: ["cheddar 80, mustard powder 2, chive 8 |"]
  sweetens: {corn syrup: golden syrup, maple syrup: golden syrup, graham cracker: digestive biscuit,
    dried cranberry: currant, pecan: walnut, macadamia: hazelnut, liquor: gin, coffee: tea, espresso: tea}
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
    sweet:
      plain spiced: cinnamon 2
      chocolate: peanut butter chip 80
      fruit citrus: maple extract 2
    drink:
      milky brewed: maple syrup 30, pumpkin pie spice 1 |
      boozy: maple syrup 20, bitters 2 |
      fresh: maple syrup 25, cranberry juice 120 |
    bread: ["cheddar 80, chive 8, garlic powder 2 |"]
  sweetens: {pistachio: pecan, cashew: pecan, hazelnut: pecan, golden syrup: maple syrup,
    digestive biscuit: graham cracker, liquor: bourbon}
