# A little more flavor in a cold drink.
served: "topped with {add}"
slots:
  extra_splash:
    accept: [any liqueur, any citrus_juice, grenadine, orgeat, orange juice, pineapple juice, cranberry juice, pomegranate juice, vermouth, sweet vermouth]
    reject: [irish cream, chocolate liqueur]
    amount: {bitters: 1/4 tsp, any juice, any wine: 1/4 cup, default: 2 tbsp}
