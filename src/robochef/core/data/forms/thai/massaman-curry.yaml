extends: thai-curry
aka: [massaman, thai massaman curry]
slots:
  protein: {pick: [beef chuck, chicken thigh, lamb shoulder]}
  paste: {pick: [massaman curry paste], accept: [], exact: true}
