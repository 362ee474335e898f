extends: tom-yum
aka: [tom kha gai, coconut soup, thai coconut soup, thai soup]
slots:
  protein: {pick: [chicken thigh, shrimp]}
  tomato: {optional: 0.2}
  paste: {optional: 0}
  coconut: {pick: [coconut milk], optional: null, star: true}
  sour: {amount: 3 tbsp}
