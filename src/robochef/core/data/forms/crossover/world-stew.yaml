# The crossover forms all start from this one, which fixes the order of the slots that others depend on.
family: stew
makeshift: true
courses: [main]
cuisines: [plain, american, british, cajun, caribbean, chinese, french, greek, indian, italian, japanese, korean, mexican, middle_eastern, moroccan, spanish, thai, vietnamese]
title:
  by: cuisine
  indian: "[{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ][{lentil:if}Dal|{cream:if}Makhani|Curry]"
  thai: "Thai [{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ][{paste:=green curry paste:if}Green |Red ]Curry"
  moroccan: "Moroccan [{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ]Tagine"
  default: "[{cuisine}-Style ][{cream:if}Creamy ][{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ][{curry:if}Curry|Stew[ with {wine:=ale, sherry}]]"
sides: [rice, world-polenta, side-pasta, side-bread]
slots:
  oil: {}
  slow: {}
  mince: {}
  seafood: {}
  ready: {}
  lentil: {}
  beans: {}
  meat: {}
  tomato: {optional: {by: cuisine, indian, italian, greek, spanish, mexican, cajun, moroccan, middle_eastern, vietnamese: 1}}
  cream: {optional: {by: cuisine, thai, caribbean: 1}}
  stock: {}
  fresh: {}
steps:
  - part: world-base
  - part: world-sauce
  - part: world-last
  - part: world-finish
