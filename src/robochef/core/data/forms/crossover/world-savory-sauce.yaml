extends: world-stew
family: sauce
title: "[{cuisine}-Style ][{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ][{tomato:if}Tomato Sauce|{cream:=coconut milk:if}Coconut Sauce|{cream:if}Cream Sauce|Gravy]"
courses: [sauce]
serves: 6
salt: 0.8
sides: []
slots:
  tomato: {optional: 1, amount: {by: cream, none: 800 g, default: 400 g}}
  cream: {optional: 0}
  slow: null
  meat: {optional: 0}
  soft: {optional: 0}
  veg: {optional: 0, reject: [any potato, any mushroom, any stalk, _odd_vegetable]}
  sprinkle: null
steps:
  - part: world-base
  - part: world-sauce
  - part: world-last
  - {part: world-finish, say: "{splash} {acid,fresh} and serve hot."}
