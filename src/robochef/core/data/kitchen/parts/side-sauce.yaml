# Something ready-made to spoon over at the table.
slots:
  side_sauce:
    accept: [any table_sauce, any yogurt, any sour_cream, any mayonnaise, ranch dressing, blue cheese dressing, cranberry sauce, applesauce, kimchi, sauerkraut,
             cornichon, pickle, pickled onion]
    reject: [flavored yogurt, clotted cream]
    quiet: true
    amount: {ssamjang, indian pickle: 2 tbsp, any mayonnaise, pesto: 1/3 cup, kimchi, sauerkraut, applesauce: 1 cup, default: 1/2 cup}
