extends: world-chutney
family: sauce
title: "[{cuisine}-Style ][{fruit:1} ]Barbecue Sauce"
salt: 1.0
slots:
  tomato: {pick: [tomato puree], optional: 1, star: true, amount: 400 g}
  fruit: {optional: 0, amount: 250 g}
  sugar: {amount: 1/4 cup}
  vinegar: {amount: 3 tbsp}
