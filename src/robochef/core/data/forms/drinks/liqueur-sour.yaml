extends: sour
aka: [cocktail, amaretto sour]
means: {amaretto sour: [amaretto]}
cuisines: [plain, italian]
title: "[{fruit,mixer,herb:1} and ]{cordial:1} Sour"
slots:
  cordial: {pick: [amaretto], accept: [_fruit_liqueur, hazelnut liqueur], reject: [], optional: null, room: 2, star: true, amount: 3 fl oz}
  spirit: {pick: {by: cordial, amaretto, hazelnut liqueur, peach schnapps: [bourbon], orange liqueur: [brandy], default: [gin, vodka]}, optional: 1, room: 0, star: false, amount: 3 tbsp}
  juice: {pick: [lemon juice], amount: 1/4 cup}
  liqueur: null
  sweet: {optional: {by: mixer, none: 1}, amount: 2 tsp}
  mixer: {amount: 1/2 cup}
