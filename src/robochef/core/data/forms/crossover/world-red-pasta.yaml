extends: world-stew
family: pasta
aka: [tomato pasta]
title: "[{cuisine}-Style ][{mince,slow} Ragù with {pasta}|{pasta} with {slow,mince,meat,seafood,ready,lentil,beans,cured,veg,soft,greens:1:plural} and Tomatoes|{pasta} with Tomato Sauce]"
salt: 0.5
sides: [side-bread]
slots:
  tomato: {optional: 1, amount: {by: cream, none: 600 g, default: 400 g}}
  cream: {optional: 0}
  pasta: {pick: [spaghetti, rigatoni], accept: [_pasta, any filled_pasta, any small_pasta, any noodle], star: true, amount: {any filled_pasta, fresh udon noodle, korean rice cake: 500 g, default: 340 g}}
steps:
  - part: world-base
  - part: world-sauce
  - part: world-last
  - {do: boil_pasta, add: pasta, until: just tender}
  - {do: toss, in: main_pan, from: pasta_pot, add: pasta, say: "Toss {add:ref} with the sauce, loosening it with splashes of the cooking water until it clings."}
  - part: world-finish
