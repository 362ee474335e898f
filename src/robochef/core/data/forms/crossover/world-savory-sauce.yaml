extends: world-stew
family: sauce
title: "[{cuisine}-Style ][{paste:=green curry paste:if}Green Curry |{paste:=red curry paste:if}Red Curry |{paste,late,ginger:=miso, gochujang, harissa, chipotle in adobo, lemongrass:1} |{spice:=garam masala:if}Masala ][{slow,mince,meat,seafood,ready,lentil,beans:1} and {veg,soft,greens:seed:1} |{slow,mince,meat,seafood,ready,lentil,beans} |{cured:=any smoked_sausage, ham:1} and {veg,soft,greens:1} |{veg,soft,greens} |{cured} ][{tomato:if}Tomato Sauce|{cream:=coconut milk:if}Coconut Sauce|{cream:if}Cream Sauce|Gravy]"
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
  veg: {optional: 0}
  sprinkle: null
steps:
  - part: world-base
  - part: world-sauce
  - part: world-last
  - {part: world-finish, say: "{splash} {acid,fresh} and serve hot."}
