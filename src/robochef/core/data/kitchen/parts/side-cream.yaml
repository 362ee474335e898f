# Something cold and creamy beside a dessert.
slots:
  side_cream:
    accept: [any ice_cream, whipped cream, whipped topping, custard, any yogurt, creme fraiche, mascarpone, cream]
    amount: {any ice_cream: 2 cup, default: 1 cup}
