# A little more flavor in a cold drink.
served: "topped with {add}"
slots:
  extra_splash:
    accept: [any liqueur, any citrus_juice, grenadine, orgeat, orange juice, orange juice concentrate, pineapple juice, cranberry juice, pomegranate juice, vermouth, sweet vermouth,
             ginger ale, ginger beer, club soda, tonic water, lemon-lime soda]
    reject: [irish cream, chocolate liqueur]
    room: 2
    each: true
    amount: {bitters: 1/4 tsp, orange juice concentrate: 3 tbsp, ginger ale, ginger beer, club soda, tonic water, lemon-lime soda: 1 cup, any juice, any wine: 1/4 cup, default: 2 tbsp}
