# Something to go over a dessert or a sweet breakfast.
start: last
slots:
  extra_topping:
    accept: [any berry, any stone_fruit, mango, pineapple, kiwi, passion fruit, banana, orange, mint, any zest, any nut, any coconut, dark chocolate,
             milk chocolate, white chocolate, any dried_fruit, orgeat, molasses, pomegranate molasses, _table_syrup, caramel sauce, dulce de leche, chocolate sauce, any jam, granola, amaretti, gingersnap]
    reject: [trail mix, chestnut, cranberry sauce, quince paste]
    room: 2
    amount: {any berry, any stone_fruit, any tropical_fruit, any banana, any sweet_citrus: 1 1/2 cup, any chocolate, any cookie: 40 g, mint: 2 tbsp, any zest: 1 tsp,
             any syrup: 2 tbsp, default: 1/3 cup}
    each: true
    prep: {any chocolate: shaved, any cookie: crumbled, any jam: warmed, walnut, pecan, almond, hazelnut, cashew, pistachio, peanut: toasted and chopped}
steps:
  - {do: scatter, in: table, add: extra_topping, say: "Top each serving with {add}.", join: true}
