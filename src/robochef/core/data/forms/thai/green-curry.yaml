extends: thai-curry
aka: [curry, thai green curry, thai curry, gaeng keow wan]
slots:
  protein: {pick: [chicken thigh, shrimp, tofu, cod]}
  paste: {pick: [green curry paste], accept: []}
