extends: world-stew
family: pasta
aka: [creamy pasta]
title: "[{cuisine}-Style ]Creamy {pasta}[ with {slow,mince,meat,seafood,ready,lentil,beans,cured,veg,soft,greens}]"
salt: 0.5
sides: [side-bread]
slots:
  tomato: {optional: 0}
  cream: {optional: 1}
  stock: {amount: {by: cream, coconut milk: 1/3 cup, default: 1 1/4 cup}}
  pasta: {pick: [fettuccine, penne], accept: [_pasta, any filled_pasta, any small_pasta, any noodle], star: true, amount: {any filled_pasta, fresh udon noodle, korean rice cake: 500 g, default: 340 g}}
  flour: {amount: 1 tbsp}
steps:
  - part: world-base
  - part: world-sauce
  - part: world-last
  - {do: boil_pasta, add: pasta, until: just tender}
  - {do: toss, in: main_pan, from: pasta_pot, add: pasta, say: "Toss {add:ref} with the sauce, loosening it with splashes of the cooking water until it clings."}
  - part: world-finish
