extends: world-soup
family: chowder
title: "[{cuisine}-Style ][{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ]Chowder"
slots:
  tomato: {optional: 0}
  cream: {optional: 1}
  veg: {pick: [potato, corn], optional: 1, count: 2}
