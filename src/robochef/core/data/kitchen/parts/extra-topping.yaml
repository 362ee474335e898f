# What is ready to go over a dessert or a sweet breakfast.
served: "topped with {add}"
slots:
  extra_topping:
    accept: [passion fruit, banana, mint, any zest, any nut, any coconut, dark chocolate, milk chocolate, white chocolate, candied ginger, orgeat, molasses, pomegranate molasses, _table_syrup,
             caramel sauce, dulce de leche, chocolate sauce, chocolate syrup, any jam, cherry pie filling, apple pie filling, granola, any cookie, toffee, marshmallow,
             banana chip, rose petal, candied nut, sprinkle]
    reject: [trail mix, chestnut, quince paste]
    room: 2
    amount: {banana, passion fruit: 2, any chocolate, any cookie: 56 g, mint, sprinkle: 2 tbsp, any zest: 1 tsp, rose petal: 2 tsp, any syrup, any souring, candied ginger: 2 tbsp, any prepared: 1 cup, default: 1/3 cup}
    each: true
    prep: {any chocolate: shaved, any cookie, banana chip, rose petal: crumbled, any jam, any sweet_sauce: warmed, walnut, pecan, almond, hazelnut, cashew, pistachio, peanut, macadamia: toasted and chopped,
           sliced almond, slivered almond, pine nut, any coconut: toasted}
