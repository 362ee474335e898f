extends: world-soup
family: chowder
title: "[{cuisine}-Style ][{paste:=green curry paste:if}Green Curry |{paste:=red curry paste:if}Red Curry |{paste,late,ginger:=miso, gochujang, harissa, chipotle in adobo, lemongrass:1} |{spice:=garam masala:if}Masala ][{slow,mince,meat,seafood,ready,lentil,beans:1} and {veg,soft,greens:seed:1} |{slow,mince,meat,seafood,ready,lentil,beans} |{cured:=any smoked_sausage, ham:1} and {veg,soft,greens:1} |{veg,soft,greens} |{cured} ]Chowder"
slots:
  tomato: {optional: 0}
  cream: {optional: 1}
  veg: {pick: [potato, corn], optional: 1, count: 2}
