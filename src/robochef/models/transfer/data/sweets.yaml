# How each cuisine makes a sweet, a drink or a bread its own. Amounts are grams, the most telling foods come first,
# and brackets hold how a food is prepared.
#
#   kits      mixed in, by the tastes that sweet/textures.py tells apart: for 900 g of batter, 700 g of drink or 800 g of dough.
#             Each is strong enough with no topping. What follows "|" is a garnish
#   sweetens  the cuisine's own food for another, in the same amount. A food in the title stays
#   fills     the same for the meat and cheese of a savory bread
#   own       by role, the foods that are at home in its sweets. The first takes the place of any other
#   toppings  [name, method, "foods | foods scattered on top"], with the methods of components.yaml. Tastes may follow
#             the kind, and such a topping comes before the plain one
#     syrup     poured over a plain cake, pancakes, or something cold and creamy
#     dollop    beside a pie, a crumble, or whatever is sweet enough already
#     icing     for what is eaten from the hand
#     fruit     tossed with a fruit salad
#     frosting  only foods, beaten into 450 g of the cook's own frosting, filling or cream
italian:
  kits:
    sweet:
      chocolate: espresso powder 5, hazelnut 70, hazelnut liqueur 20
      citrus: limoncello 30, pine nut 40, almond extract 2
      fruit: amaretto 30, lemon zest 4, sliced almond 45
      spiced: marsala 30, orange zest 5, hazelnut 60
      plain: amaretto 30, orange zest 5, candied peel 50
    drink:
      milky: espresso 90, almond extract 1.5 | amaretti 20 (crushed)
      brewed: chocolate-hazelnut spread 50, almond extract 1.5 | amaretti 20 (crushed)
      boozy: campari 60, sweet vermouth 45 | orange 60 (sliced)
      fresh fruity garden: blood orange 200 (juiced), basil 6, lemon juice 15
    bread: ["rosemary 5, parmesan 50, sun-dried tomato 40 |"]
  sweetens: {cream cheese: mascarpone, sour cream: mascarpone, gingersnap: amaretti, vanilla wafer: ladyfinger}
  fills: {ham: prosciutto, bacon: pancetta, cheddar: provolone}
  own: {nut: "hazelnut, almond, pine nut, pistachio, chestnut", liqueur: "amaretto, limoncello, campari, hazelnut liqueur",
    dried_fruit: "dried fig, raisin, golden raisin, candied peel", candy: dark chocolate}
  toppings:
    syrup: [amaretto syrup, boil, "amaretto 45, sugar 50, water 45 | amaretti 30 (crushed)"]
    syrup chocolate: &mascarpone [Marsala mascarpone, whip, "mascarpone 110, cream 120, marsala 22, powdered sugar 15 | amaretti 30 (crushed)"]
    syrup citrus: [limoncello syrup, boil, "limoncello 45, sugar 45, water 45 | pine nut 20"]
    dollop: *mascarpone
    icing: [amaretto glaze, ice, "amaretto 15, powdered sugar 60 | hazelnut 35"]
    icing chocolate: [espresso glaze, ice, "espresso 14, powdered sugar 60 | hazelnut 35"]
    icing citrus: [limoncello glaze, ice, "limoncello 15, powdered sugar 60 | pine nut 25"]
    fruit: [limoncello dressing, stir, "limoncello 40, basil 6 (torn), lemon juice 10 | amaretti 35 (crushed)"]
    frosting: mascarpone 90, espresso powder 3 | amaretti 30 (crushed)
    frosting fruit citrus: mascarpone 90, limoncello 15 | amaretti 30 (crushed)
indian:
  kits:
    sweet:
      plain fruit citrus: cardamom 2, saffron 0.12 (steeped in a spoonful of hot water), pistachio 50
      chocolate: cardamom 2, ground ginger 1.5, cashew 60, rose water 4
      spiced: cardamom 2.2, saffron 0.12 (steeped in a spoonful of hot water), cashew 55
    drink:
      milky: cardamom 1.2, saffron 0.06 (steeped in a spoonful of hot water), rose water 3 | pistachio 16
      brewed: cardamom 1.2, ginger 12, cinnamon 1
      fruity: cardamom 1.2, mango 160, yogurt 120 | pistachio 16
      fresh boozy garden: chaat masala 2.5, ginger 12, lime juice 20 | mint 5 (left whole)
    bread: ["cumin seed 5, turmeric 1.5, green chile 8, cilantro 12, nigella seed 3 |"]
  sweetens: {butter: ghee, brown sugar: jaggery, dark brown sugar: jaggery, sour cream: yogurt, coffee: tea, espresso: tea,
    sugar: jaggery, mascarpone: greek yogurt}
  own: {nut: "cashew, pistachio, almond, peanut", dried_fruit: "golden raisin, raisin, date, dried fig", juice: mango juice,
    syrup: honey, spirit: "dark rum, rum, gin", candy: pistachio}
  toppings:
    syrup: [rose syrup, boil, "rose water 3, sugar 50, water 45, lemon juice 5 | pistachio 25"]
    syrup chocolate: &shrikhand [saffron shrikhand, stir, "greek yogurt 180, powdered sugar 22, saffron 0.05 (steeped in a spoonful of hot water) | pistachio 20"]
    dollop: *shrikhand
    icing: [rose glaze, ice, "rose water 2, powdered sugar 60, milk 12 | pistachio 30"]
    fruit: [chaat dressing, stir, "chaat masala 3, lime juice 20, mint 6, ginger 5 | pomegranate 60"]
    frosting: rose water 4 | pistachio 30
mexican:
  kits:
    sweet:
      chocolate: cinnamon 5, ancho chile powder 3, cayenne 0.4
      plain: cinnamon 4, dulce de leche 70, orange zest 3
      spiced: cinnamon 4, dulce de leche 70, anise seed 1.5 (crushed), pumpkin seed 40
      citrus: tequila 30, lime zest 5
      fruit: cinnamon 3, lime zest 3, tequila 18
    drink:
      milky: cinnamon 2, dulce de leche 60
      brewed: cinnamon 2.5, dulce de leche 40, orange zest 2
      fresh boozy: hibiscus 8, lime juice 30 | chile-lime seasoning 3
      fruity: mango 160, lime juice 25 | chile-lime seasoning 3
      garden: lime juice 30, pineapple juice 120 | chile-lime seasoning 3
    bread: ["jalapeno 35, monterey jack 80, cumin 2, cilantro 10 |"]
  sweetens: {sour cream: crema, milk: evaporated milk, lemon juice: lime juice, lemon zest: lime zest,
    caramel sauce: dulce de leche, simple syrup: agave syrup, maple syrup: agave syrup}
  fills: {cheddar: monterey jack, sausage meat: chorizo, breakfast sausage: chorizo}
  own: {nut: "pecan, peanut, almond", spirit: tequila, liqueur: "orange liqueur, coffee liqueur",
    juice: "guava nectar, orange juice, grapefruit juice, pineapple juice", candy: mexican chocolate}
  toppings:
    syrup: [dulce de leche sauce, warm, "dulce de leche 110, milk 40 | pumpkin seed 20"]
    syrup fruit citrus: &mango [chile-lime mango, toss, "mango 240 (diced), agave syrup 15, chile-lime seasoning 2"]
    dollop: [dulce de leche cream, whip, "cream 160, dulce de leche 55"]
    dollop citrus: *mango
    icing: [dulce de leche drizzle, warm, "dulce de leche 75, milk 10 | pumpkin seed 25"]
    icing citrus: [margarita glaze, ice, "tequila 9, lime juice 7, powdered sugar 60 | flaky salt 1"]
    fruit: [chile-lime dressing, stir, "chile-lime seasoning 5, lime juice 30, agave syrup 15 | pumpkin seed 25"]
    frosting: dulce de leche 80 | pumpkin seed 25
    frosting citrus: lime zest 3, tequila 12 | pumpkin seed 25
chinese:
  kits:
    sweet:
      chocolate: five-spice powder 2, candied ginger 45, black sesame seed 20
      spiced: five-spice powder 2, jujube 50, sesame seed 20
      plain: black sesame seed 45 (toasted and ground), almond extract 2.5, five-spice powder 0.6
      fruit citrus: five-spice powder 1, candied ginger 40, goji berry 25
    drink:
      milky: black sesame seed 35 (toasted and ground), sweet red bean paste 70
      brewed: ginger 14, jujube 30, goji berry 12
      fresh boozy: green tea 160 (jasmine if you have it), ginger 14 | lychee 100
      fruity: lychee 160, ginger 10 | goji berry 12
      garden: green tea 140 (jasmine if you have it), ginger 12 | goji berry 12
    bread: ["scallion 60, five-spice powder 1.5, sesame oil 12, sesame seed 18 |"]
  sweetens: {coffee: tea, espresso: tea}
  own: {nut: "walnut, peanut, cashew, almond, chestnut", dried_fruit: "jujube, goji berry, candied ginger",
    syrup: "honey, golden syrup, rice syrup", juice: "pear juice, orange juice, peach nectar",
    candy: candied ginger}
  toppings:
    syrup: [ginger syrup, boil, "ginger 15, brown sugar 60, water 80 | goji berry 15, sesame seed 9"]
    syrup chocolate: &bean [red bean cream, whip, "cream 160, sweet red bean paste 80 | sesame seed 9"]
    syrup fruit citrus: [lychees in ginger syrup, steep, "ginger 12, sugar 45, water 70 | lychee 160"]
    dollop: *bean
    icing: [ginger glaze, ice, "ground ginger 1, powdered sugar 60, water 12 | sesame seed 12"]
    fruit: [ginger syrup, steep, "ginger 15, rock sugar 35, water 70 | lychee 160, goji berry 15"]
    frosting: sweet red bean paste 120 | sesame seed 12
    frosting fruit citrus: ground ginger 1.5, almond extract 1.5 | sesame seed 12
thai:
  kits:
    sweet:
      plain spiced: pandan extract 5, desiccated coconut 45
      chocolate: lime leaf 1.5 (ribs removed and very finely chopped), desiccated coconut 45, cashew 50
      fruit: pandan extract 4, lime zest 3, desiccated coconut 35
      citrus: lime leaf 1.5 (ribs removed and very finely chopped), lemongrass 12 (tender core very finely minced), desiccated coconut 35
    drink:
      milky: pandan extract 2.5, coconut cream 100
      brewed: condensed milk 70, star anise 2, cardamom 0.6
      fruity: mango 160, coconut cream 90, lime juice 15
      fresh boozy garden: lemongrass 25 (bruised and sliced), lime leaf 1.5 (torn), lime juice 25 | thai basil 5 (left whole)
    bread: ["red curry paste 25, lemongrass 12, thai basil 10 |"]
  sweetens: {milk: coconut milk, cream: coconut cream, half-and-half: coconut milk, evaporated milk: coconut milk,
    brown sugar: palm sugar, dark brown sugar: palm sugar, lemon juice: lime juice, lemon zest: lime zest,
    orange zest: lime zest, coffee: tea, espresso: tea}
  own: {nut: "cashew, peanut", dried_fruit: "dried mango, dried pineapple", spirit: "rum, coconut rum, dark rum",
    juice: "mango juice, pineapple juice, coconut water", jam: pineapple jam, candy: dried mango}
  toppings:
    syrup: [salted coconut sauce, boil, "coconut cream 150, palm sugar 30, salt 1 | mango 160 (diced)"]
    dollop: [salted coconut sauce, boil, "coconut cream 150, palm sugar 20, salt 1 | sesame seed 9"]
    icing: [coconut-lime glaze, ice, "coconut milk 15, powdered sugar 60, lime zest 1.5 | coconut flake 20"]
    fruit: [lemongrass syrup, steep, "lemongrass 20 (bruised and sliced), palm sugar 35, water 70 | mango 160 (diced), coconut flake 20"]
    frosting: coconut cream 35, pandan extract 1.5 | coconut flake 25
    frosting chocolate citrus: coconut cream 35, lime zest 2 | coconut flake 25
japanese:
  kits:
    sweet:
      plain: matcha 9 (sifted), black sesame seed 18
      chocolate spiced: miso 30, black sesame seed 25
      fruit citrus: yuzu juice 35, candied ginger 30
    drink:
      milky brewed: matcha 6 (whisked smooth with a spoonful of hot water), sweet red bean paste 50
      fruity garden: matcha 4 (whisked smooth with a spoonful of hot water), yuzu juice 25
      boozy: yuzu juice 30, sake 90 | shiso 3
      fresh: yuzu juice 35, green tea 140 | shiso 3
    bread: ["miso 20, black sesame seed 18, scallion 30, nori 4 (crumbled) |"]
  sweetens: {lemon juice: yuzu juice, lime juice: yuzu juice, white wine: sake, coffee: green tea, espresso: green tea,
    tea: green tea}
  own: {nut: "walnut, chestnut, almond, peanut",
    juice: "peach nectar, apple juice, grapefruit juice", candy: white chocolate chip}
  toppings:
    syrup: [kuromitsu, boil, "dark brown sugar 55, water 55 | sesame seed 9"]
    syrup plain: [red bean cream, whip, "cream 160, sweet red bean paste 90"]
    syrup chocolate fruit citrus: &matcha [matcha cream, whip, "cream 150, powdered sugar 15, matcha 3.5 | black sesame seed 6"]
    dollop: *matcha
    dollop plain: [red bean cream, whip, "cream 160, sweet red bean paste 90"]
    icing: [matcha glaze, ice, "matcha 2, powdered sugar 60, milk 14 | sesame seed 9"]
    icing plain: [yuzu glaze, ice, "yuzu juice 14, powdered sugar 60 | black sesame seed 9"]
    fruit: [yuzu dressing, stir, "yuzu juice 25, honey 25, shiso 3 (thinly sliced) | black sesame seed 6"]
    frosting: matcha 5 (sifted) | black sesame seed 9
    frosting chocolate: miso 12 | matcha 1.5
korean:
  kits:
    sweet:
      fruit citrus: yuja marmalade 90, ground ginger 1.5, pine nut 30
      plain: black sesame seed 40 (toasted and ground), jujube 40, sesame oil 5
      chocolate: gochujang 20, black sesame seed 30 (toasted and ground), sesame oil 5
      spiced: jujube 55, ground ginger 2, sesame oil 4, pine nut 30
    drink:
      milky: black sesame seed 35 (toasted and ground), rice syrup 25 | pine nut 12
      brewed: jujube 30, ginger 14, cinnamon 1 | pine nut 12
      fruity: yuja marmalade 70, asian pear 150 | pine nut 12
      fresh boozy garden: yuja marmalade 80, ginger 12 | pine nut 10
    bread: ["gochujang 30, scallion 45, sesame seed 18, sesame oil 7 |"]
  sweetens: {}
  own: {nut: "walnut, pine nut, chestnut, peanut", dried_fruit: jujube, syrup: "rice syrup, honey", spirit: soju,
    liqueur: soju, jam: "yuja marmalade, sweet red bean paste", juice: pear juice, candy: jujube}
  toppings:
    syrup: [hotteok syrup, boil, "rice syrup 35, brown sugar 40, water 40, cinnamon 1.5 | pine nut 18, sunflower seed 15"]
    syrup fruit citrus: [yuja sauce, warm, "yuja marmalade 110, water 45 | pine nut 18"]
    dollop: [yuja cream, whip, "cream 180, yuja marmalade 55 | pine nut 15"]
    icing: [ginger-honey glaze, warm, "rice syrup 40, honey 20, ginger 6 | pine nut 18, sesame seed 6"]
    icing fruit citrus: [yuja glaze, ice, "yuja marmalade 35, powdered sugar 55, water 6 | pine nut 15, black sesame seed 6"]
    fruit: [yuja dressing, stir, "yuja marmalade 70, water 30 | asian pear 150 (diced), pine nut 18"]
    frosting: yuja marmalade 60 | pine nut 18, jujube 20 (thinly sliced)
    frosting chocolate spiced: black sesame seed 20 (toasted and ground) | pine nut 18, jujube 20 (thinly sliced)
vietnamese:
  kits:
    sweet:
      chocolate: espresso powder 8, condensed milk 50, cashew 50
      plain: pandan extract 5, desiccated coconut 45
      spiced: pandan extract 4, candied ginger 35, desiccated coconut 40
      fruit: pandan extract 4, desiccated coconut 35, ground ginger 1
      citrus: lemongrass 12 (tender core very finely minced), candied ginger 30, desiccated coconut 35
    drink:
      brewed: condensed milk 80, coconut cream 60
      milky: condensed milk 60, espresso 90
      fruity: condensed milk 60, coconut cream 80, lime juice 10
      fresh boozy garden: lemongrass 25 (bruised and sliced), ginger 10, lime juice 25 | kumquat 50 (thinly sliced)
    bread: ["lemongrass 14, scallion 40, fish sauce 8, crispy fried onion 25 |"]
  sweetens: {milk: coconut milk, half-and-half: coconut milk, lemon juice: lime juice, lemon zest: lime zest,
    orange zest: lime zest, cream: coconut cream, creme fraiche: coconut cream}
  own: {nut: "cashew, peanut", dried_fruit: "dried mango, candied ginger, dried pineapple", spirit: "rum, dark rum, vodka",
    juice: "passion fruit juice, pineapple juice, coconut water", jam: pineapple jam, candy: cashew}
  toppings:
    syrup: &coconut [coconut sauce, boil, "coconut cream 150, sugar 20, salt 1 | peanut 25, sesame seed 6"]
    syrup chocolate: [coffee and condensed milk sauce, stir, "condensed milk 100, espresso 35 | peanut 25"]
    dollop: *coconut
    icing: [condensed milk glaze, ice, "condensed milk 40, powdered sugar 40, lime juice 8 | peanut 25, sesame seed 6"]
    icing chocolate: [condensed milk glaze, ice, "condensed milk 45, powdered sugar 35, espresso 8 | peanut 25"]
    fruit: [coconut dressing, stir, "coconut milk 90, condensed milk 45 | lychee 130, coconut flake 20"]
    frosting: condensed milk 45, coconut cream 20 | peanut 25, sesame seed 6
    frosting chocolate: condensed milk 45, espresso powder 3 | peanut 25
french:
  kits:
    sweet:
      chocolate: orange liqueur 30, orange zest 4, hazelnut 60
      spiced: apple brandy 30, vanilla bean paste 6, hazelnut 55
      fruit: kirsch 28, almond extract 2, sliced almond 45
      citrus: lavender 0.7 (finely crushed), orange liqueur 20, sliced almond 40
      plain: orange liqueur 30, orange zest 4, sliced almond 45
    drink:
      milky brewed: lavender 1, vanilla bean paste 5, honey 15
      boozy: elderflower liqueur 60, lavender 0.8, lemon juice 15
      fruity: black currant 90, creme fraiche 60, vanilla bean paste 4
      fresh: lavender 1.5, lemon juice 20 | black currant 40
      garden: pear juice 140, tarragon 3, lemon juice 15
    bread: ["herbes de provence 4, gruyere 90, dijon mustard 12 |"]
  sweetens: {sour cream: creme fraiche, margarine: butter, shortening: butter, vanilla extract: vanilla bean paste}
  fills: {cheddar: gruyere}
  own: {nut: "hazelnut, almond, walnut, pistachio, chestnut", spirit: "brandy, apple brandy, kirsch",
    liqueur: "orange liqueur, berry liqueur, elderflower liqueur", syrup: honey, candy: dark chocolate,
    dried_fruit: "prune, dried apricot, dried cherry, raisin, dried fig", juice: "pear juice, apple juice, orange juice"}
  toppings:
    syrup: [Suzette sauce, boil, "orange juice 120, sugar 35, butter 28, orange liqueur 22"]
    syrup spiced chocolate: &caramel [salted butter caramel, boil, "brown sugar 60, creme fraiche 70, butter 28, flaky salt 1.5"]
    syrup fruit: [cassis coulis, blend, "raspberry 160, berry liqueur 25 (crème de cassis), powdered sugar 20 | sliced almond 20"]
    dollop: [crème Chantilly, whip, "cream 120, creme fraiche 80, powdered sugar 15 | sliced almond 20"]
    icing: [orange liqueur glaze, ice, "orange liqueur 15, powdered sugar 60 | sliced almond 25"]
    icing spiced chocolate: [salted butter caramel, boil, "brown sugar 45, creme fraiche 35, butter 18 | flaky salt 1.5"]
    fruit: [lavender syrup, steep, "lavender 1, honey 35, white wine 70 | sliced almond 25"]
    frosting: creme fraiche 45, orange liqueur 15 | sliced almond 30
    frosting spiced: creme fraiche 45, apple brandy 15 | sliced almond 30
greek:
  kits:
    sweet:
      plain spiced chocolate: honey 45, cinnamon 3, orange zest 5, walnut 65, ground clove 0.4
      fruit citrus: ouzo 22, honey 40, lemon zest 3, walnut 50
    drink:
      milky fruity: greek yogurt 140, honey 35, cinnamon 1 | walnut 20
      garden: greek yogurt 120, honey 25, lemon juice 15 | mint 4 (left whole)
      brewed: honey 35, cinnamon 1, orange zest 3, anise seed 1.5
      boozy: ouzo 45, honey 25, lemon juice 20 | mint 4 (left whole)
      fresh: cherry juice 160 (sour if you have it), honey 25, lemon juice 20 | mint 4 (left whole)
    bread: ["feta 90, kalamata olive 55 (chopped), dried oregano 2.5 |"]
  sweetens: {sour cream: greek yogurt, yogurt: greek yogurt, vegetable oil: olive oil, canola oil: olive oil}
  fills: {cheddar: feta}
  own: {nut: "walnut, almond, pistachio", dried_fruit: "dried fig, currant, raisin", syrup: honey, spirit: brandy,
    liqueur: ouzo, jam: "fig jam, cherry jam, apricot jam", juice: "cherry juice, orange juice, pomegranate juice", candy: dried fig}
  toppings:
    syrup: [honey syrup, boil, "honey 80, water 45, lemon juice 10 | walnut 35"]
    dollop: [honeyed yogurt, stir, "greek yogurt 180, honey 30 | walnut 30"]
    icing: [honey glaze, warm, "honey 60, lemon juice 8 | walnut 35, sesame seed 6"]
    fruit: [honey and ouzo dressing, stir, "honey 40, ouzo 15, mint 5 | greek yogurt 200, walnut 35"]
    frosting: greek yogurt 50, honey 35 | walnut 35
spanish:
  kits:
    sweet:
      plain spiced: sherry 35, orange zest 5, almond 60, anise seed 2 (crushed)
      chocolate: orange zest 5, sherry 30, almond 60, cinnamon 1.5
      fruit citrus: sherry 35, orange zest 4, almond 50, cinnamon 1
    drink:
      milky: cinnamon 1.5, lemon zest 3, almond butter 35
      brewed: condensed milk 60, cinnamon 1, lemon zest 2
      boozy: sherry 90, orange juice 70, cinnamon 0.5 | orange 60 (sliced)
      garden: orange juice 160, sherry vinegar 8, olive oil 10
      fruity: orange juice 120, quince paste 45, almond 30
      fresh: grape juice 180, orange juice 90, cinnamon 0.7 | orange 70 (sliced), peach 80 (diced)
    bread: ["smoked paprika 4, manchego 70, green olive 55 (chopped) |"]
  sweetens: {vegetable oil: olive oil, canola oil: olive oil}
  fills: {cheddar: manchego}
  own: {nut: "almond, hazelnut, pine nut", spirit: "brandy, gin", liqueur: "orange liqueur, anise liqueur", syrup: honey,
    dried_fruit: "raisin, dried fig", juice: "orange juice, grape juice, peach nectar", candy: almond}
  toppings:
    syrup: [sherry and orange syrup, boil, "sherry 60, orange juice 60, sugar 45 | almond 30"]
    dollop: [sherry cream, whip, "cream 180, sherry 25, powdered sugar 18 | almond 25"]
    icing: [orange and anise glaze, ice, "orange juice 14, powdered sugar 60, anise seed 1 (crushed) | almond 30"]
    fruit: [sangria syrup, boil, "red wine 120, orange juice 45, sugar 30, cinnamon 0.7 | almond 30"]
    frosting: sherry 18, orange zest 2 | almond 35
moroccan:
  kits:
    sweet:
      plain spiced chocolate: orange blossom water 10, date 70, cinnamon 2.5, anise seed 1.5 (crushed), sesame seed 18
      fruit citrus: orange blossom water 10, almond 50, cinnamon 1.5
    drink:
      milky fruity: date 60, orange blossom water 5, almond butter 30, cinnamon 0.7
      garden: orange juice 160, orange blossom water 5, cinnamon 0.7
      brewed: ras el hanout 1, orange blossom water 5, cinnamon 1
      fresh: green tea 160, mint 14, orange blossom water 5
      boozy: mint 14, orange blossom water 5, green tea 70
    bread: ["anise seed 4, sesame seed 25, ras el hanout 3 |"]
  sweetens: {coffee: tea, espresso: tea}
  fills: &no_pork {sausage: merguez, sausage meat: merguez, breakfast sausage: merguez, italian sausage: merguez,
    bacon: beef bacon, ham: pastrami}
  own: {nut: "almond, walnut, pistachio", dried_fruit: "date, dried apricot, dried fig, prune, golden raisin", syrup: honey,
    jam: "fig jam, apricot jam, marmalade", juice: "orange juice, pomegranate juice", candy: date}
  toppings:
    syrup: [orange blossom honey, warm, "honey 80, orange juice 25, orange blossom water 5 | almond 30, sesame seed 6"]
    dollop: [orange blossom yogurt, stir, "greek yogurt 180, honey 25, orange blossom water 4 | almond 25"]
    icing: [orange blossom honey, warm, "honey 60, orange blossom water 4 | almond 30, sesame seed 9"]
    fruit: [orange blossom dressing, stir, "orange blossom water 6, honey 25, orange juice 40, cinnamon 1, mint 5 | date 50, almond 30"]
    frosting: orange blossom water 4, honey 25 | almond 30, sesame seed 6
middle_eastern:
  kits:
    sweet:
      plain fruit: cardamom 2, rose water 7, pistachio 55
      citrus: orange blossom water 9, cardamom 1.5, pistachio 50
      chocolate: tahini 55, cardamom 2.5, pistachio 55
      spiced: cardamom 2.5, date 70, tahini 35, pistachio 45
    drink:
      fresh boozy garden: pomegranate molasses 25, rose water 5 | mint 5 (left whole), pomegranate 30
      milky fruity: date 50, cardamom 1, rose water 4 | pistachio 16
      brewed: cardamom 1.8, rose water 4
    bread: ["za'atar 16, sumac 2, sesame seed 12 |"]
  sweetens: {sour cream: labneh}
  fills: *no_pork
  own: {nut: "pistachio, walnut, almond, pine nut", dried_fruit: "date, dried apricot, dried fig", syrup: "date syrup, honey",
    jam: "apricot jam, fig jam", juice: "pomegranate juice, apricot nectar, orange juice", candy: halva}
  toppings:
    syrup: [rose syrup, boil, "sugar 50, water 45, lemon juice 5, rose water 4 | pistachio 30"]
    syrup chocolate spiced: [tahini and date sauce, stir, "date syrup 70, tahini 45, water 25 | pistachio 30"]
    dollop: [orange blossom labneh, stir, "labneh 200, honey 30, orange blossom water 4 | pistachio 25"]
    icing: [rose glaze, ice, "rose water 2.5, powdered sugar 60, lemon juice 10 | pistachio 30"]
    icing chocolate spiced: [tahini glaze, ice, "tahini 25, powdered sugar 55, water 18 | pistachio 30"]
    fruit: [rose dressing, stir, "rose water 5, honey 30, lemon juice 12 | pomegranate 70, pistachio 30"]
    frosting: rose water 4 | pistachio 30
    frosting chocolate spiced: tahini 40 | pistachio 30, halva 30 (crumbled)
cajun:
  kits:
    sweet:
      plain spiced fruit citrus: cane syrup 50, pecan 70, bourbon 22
      chocolate: praline 70 (chopped), espresso powder 4 (a coffee and chicory blend if you have it), bourbon 22
    drink:
      boozy: bitters 4 (Peychaud's if you have it), anise liqueur 10, cane syrup 20
      milky brewed: cane syrup 40, nutmeg 0.5, vanilla extract 4 | praline 25 (crushed)
      fruity: cane syrup 35, pecan 35, nutmeg 0.4 | praline 25 (crushed)
      garden: cane syrup 30, hot sauce 3, lemon juice 20
      fresh: tea 200, cane syrup 35, lemon juice 20 | mint 4 (left whole)
    bread: ["cajun seasoning 7, scallion 40, cheddar 60 |"]
  sweetens: {simple syrup: cane syrup}
  own: {nut: pecan, syrup: cane syrup, spirit: "bourbon, whiskey, dark rum, brandy", jam: "fig jam, strawberry jam",
    juice: "passion fruit juice, orange juice", candy: praline}
  toppings:
    syrup: &praline [praline sauce, boil, "brown sugar 55, cream 60, butter 22 | pecan 45"]
    syrup citrus: &berries [cane syrup strawberries, toss, "strawberry 240 (sliced), cane syrup 35 | pecan 30"]
    dollop: [praline cream, whip, "cream 180, cane syrup 30 | praline 45 (crushed)"]
    dollop citrus: *berries
    icing: [praline glaze, boil, "brown sugar 50, cream 32, butter 16 | pecan 45"]
    fruit: [cane syrup dressing, stir, "cane syrup 40, bourbon 15, lemon juice 10 | praline 45 (crushed)"]
    frosting: cane syrup 40 | praline 50 (crushed)
caribbean:
  kits:
    sweet:
      plain spiced chocolate: dark rum 35, allspice 1.8, desiccated coconut 45, nutmeg 0.8
      fruit citrus: dark rum 30, lime zest 4, desiccated coconut 40, ground ginger 1.5
    drink:
      fresh: hibiscus 10, ginger 16, allspice 0.5, lime juice 20
      garden: pineapple juice 140, ginger 12, lime juice 20 | nutmeg 0.3
      boozy: pineapple juice 120, lime juice 25, bitters 3 | nutmeg 0.3
      fruity: mango 150, coconut cream 80, lime juice 15, nutmeg 0.4
      milky brewed: coconut cream 90, condensed milk 40, nutmeg 0.6, allspice 0.4
    bread: ["jerk seasoning 6, thyme 2, scallion 30, desiccated coconut 30 |"]
  sweetens: {milk: coconut milk, half-and-half: coconut milk, lemon juice: lime juice, lemon zest: lime zest}
  own: {spirit: "dark rum, rum, coconut rum", nut: "cashew, peanut, almond", dried_fruit: "dried pineapple, raisin, currant, prune",
    juice: "pineapple juice, guava nectar, mango juice, passion fruit juice, orange juice", jam: pineapple jam,
    candy: dried pineapple}
  toppings:
    syrup: [rum syrup, boil, "dark rum 45, brown sugar 50, water 30, butter 20, lime juice 8 | coconut flake 20"]
    dollop: [rum cream, whip, "cream 180, dark rum 25, brown sugar 18 | coconut flake 20"]
    icing: [rum glaze, ice, "dark rum 14, powdered sugar 60 | coconut flake 20"]
    fruit: [rum and lime dressing, stir, "dark rum 30, lime juice 20, brown sugar 20, allspice 0.5 | mango 160 (diced), coconut flake 20"]
    frosting: dark rum 18, coconut cream 20 | coconut flake 25
british:
  kits:
    sweet:
      spiced: golden syrup 40, currant 65, candied ginger 30
      plain: currant 65, candied peel 30, lemon zest 4, golden syrup 30
      fruit citrus: elderflower liqueur 30, golden syrup 30, candied ginger 25
      chocolate: malted milk powder 45, toffee 60, golden syrup 30
    drink:
      fresh: tea 160 (Earl Grey if you have it), black currant 60 (crushed) | cucumber 60 (thinly sliced), mint 4 (left whole)
      boozy: elderflower liqueur 40 | cucumber 50 (thinly sliced), mint 4 (left whole)
      garden: apple juice 120, black currant 60 (crushed) | mint 4 (left whole)
      fruity: black currant 90, custard 120 | shortbread 25 (crumbled)
      milky brewed: malted milk powder 35, golden syrup 25 | shortbread 25 (crumbled)
    bread: ["cheddar 90, mustard powder 3, chive 8 |"]
  sweetens: {graham cracker: digestive biscuit, coffee: tea, espresso: tea, creme fraiche: clotted cream}
  own: {nut: "walnut, almond, hazelnut", dried_fruit: "currant, golden raisin, raisin, date, candied peel, candied cherry, candied ginger",
    syrup: "golden syrup, molasses, honey", spirit: "gin, whiskey, brandy", juice: "apple juice, apple cider, orange juice",
    jam: "blackberry jam, strawberry jam, raspberry jam, marmalade, lemon curd", candy: toffee}
  toppings:
    syrup: [toffee sauce, boil, "dark brown sugar 50, golden syrup 25, cream 90, butter 28"]
    syrup fruit citrus: &currants [blackcurrant compote, boil, "black currant 200, sugar 50, water 25 | clotted cream 100"]
    dollop: [warm custard, warm, "custard 320"]
    dollop cold: [lemon curd cream, whip, "cream 160, lemon curd 70 | shortbread 30 (crumbled)"]
    icing: [golden syrup glaze, ice, "golden syrup 25, powdered sugar 55, milk 8"]
    icing fruit citrus: [lemon curd icing, ice, "lemon curd 45, powdered sugar 45, water 5"]
    fruit: [elderflower dressing, stir, "elderflower liqueur 35, mint 5 | clotted cream 100, meringue 30 (crushed)"]
    frosting: golden syrup 35 | toffee 35
    frosting fruit citrus: lemon curd 80 | shortbread 30 (crumbled)
american:
  kits:
    sweet:
      plain spiced: maple syrup 45, pecan 65, cinnamon 2
      chocolate: peanut butter chip 90, pecan 55
      fruit citrus: maple syrup 45, pecan 55, bourbon 15
    drink:
      milky brewed: maple syrup 35, pumpkin pie spice 1.2 | whipped cream 50
      fruity: peanut butter 45, maple syrup 25 | graham cracker 15 (crushed)
      boozy: maple syrup 25, apple cider 120, bitters 3
      fresh garden: cranberry juice 160, maple syrup 25
    bread: ["cheddar 90, ranch seasoning 6, chive 8 |"]
  sweetens: {digestive biscuit: graham cracker}
  own: {nut: "pecan, walnut, peanut, almond, macadamia", syrup: "maple syrup, corn syrup, molasses, honey",
    spirit: "bourbon, whiskey", dried_fruit: "dried cranberry, raisin, dried cherry, dried blueberry, date"}
  toppings:
    syrup: [maple-pecan sauce, boil, "maple syrup 90, butter 22 | pecan 40"]
    syrup chocolate: [peanut butter sauce, warm, "peanut butter 60, cream 70, maple syrup 35 | peanut 25"]
    syrup fruit citrus: [blueberry-maple sauce, boil, "blueberry 200, maple syrup 50 | graham cracker 25 (crushed)"]
    dollop: [maple cream, whip, "cream 180, maple syrup 35 | pecan 30"]
    icing: [maple glaze, ice, "maple syrup 35, powdered sugar 55 | pecan 35"]
    fruit: [maple dressing, stir, "maple syrup 35, sour cream 80 | marshmallow 40, pecan 35"]
    frosting: maple syrup 40 | pecan 35
    frosting chocolate: peanut butter 70 | peanut 30
