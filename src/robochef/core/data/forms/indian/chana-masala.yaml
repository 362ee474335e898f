extends: masala-curry
aka: [curry, chole, rajma, chickpea curry, bean curry]
title: {by: protein, chickpea, dried chickpea: "{protein} [and {veg:1} Curry|Curry (Chana Masala)]", kidney bean,
    dried kidney bean: "{protein} [and {veg:1} Curry|Curry (Rajma)]", default: "{protein}[ and {veg:1}] Masala"}
slots:
  protein: {pick: [chickpea, kidney bean, black-eyed pea], accept: [any canned_bean, any dried_bean], optional: null,
      amount: {any canned_bean: 2 can, default: 1 1/4 cup}}
  veg: {star: false}
  chile: {optional: 1}
  sour: {pick: [amchur, lemon juice], optional: 1}
