# Something cold and creamy beside a dessert.
slots:
  side_cream:
    accept: [ice cream, frozen yogurt, whipped cream, whipped topping, custard, greek yogurt, creme fraiche, clotted cream, mascarpone, cream, caramel sauce, dulce de leche]
    reject: [light cream, half-and-half, any coconut_milk]
    amount: {any ice_cream: 2 cup, whipped cream, whipped topping, custard: 1 1/2 cup, default: 3/4 cup}
