extends: butter-chicken
aka: [chicken tikka masala, curry]
title: "{protein} Tikka Masala[ with {veg:plural}]"
slots:
  protein: {pick: [chicken thigh, chicken breast]}
  butter: {pick: [ghee], otherwise: [vegetable oil], amount: 2 tbsp}
  chile: {optional: 0.7}
  puree: {pick: [tomato paste], optional: 1}
  cashews: {optional: 0}
  veg: {pick: [red bell pepper], optional: 0.4}
  sour: {optional: 1}
