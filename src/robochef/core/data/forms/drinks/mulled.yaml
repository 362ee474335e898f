family: hot_drink
aka: [mulled wine, mulled cider, hot cider, vin chaud, wassail, gluhwein]
means: {mulled wine: [red wine], mulled cider: [apple cider], hot cider: [apple cider], vin chaud: [french], gluhwein: [red wine]}
courses: [drink]
cuisines: [plain, british, american, french]
serves: 6
title: "Mulled [{base:=apple cider}|{base:=any juice} Juice|{base}]"
slots:
  base: {pick: {by: cuisine, american: [apple cider], french, british: [red wine], default: [apple cider, red wine]}, otherwise: [apple cider], exact: true, accept: [apple juice, hard cider, white wine, cranberry juice, rose wine, pomegranate juice, grape juice, pear juice], star: true, amount: {any wine: 3 cup, default: 6 cup}}
  juice: {pick: {by: base, any wine: [orange juice]}, accept: [pineapple juice, pomegranate juice, cranberry juice, apple juice, cherry juice], optional: 1, amount: 1 cup}
  sweet: {pick: [brown sugar, honey], accept: [sugar, maple syrup], optional: {by: base, any juice: 0, default: 1}, amount: {by: base, any juice: 2 tbsp, default: 1/4 cup}, quiet: true}
  citrus: {pick: [orange], accept: [lemon, apple, cranberry], optional: 1, room: 2, each: true, quiet: true, amount: {cranberry: 1/2 cup, default: 1}, prep: {cranberry: "", default: sliced into rounds}}
  stick: {pick: [cinnamon stick], accept: [cinnamon], amount: {cinnamon stick: 2, default: 1/2 tsp}, quiet: true}
  spice: {pick: [clove, star anise, allspice berry], accept: [cardamom pod, ginger, nutmeg, allspice, ground clove, peppercorn], count: 2, room: 4, optional: 1, each: true, amount: {any sweet_spice: 0.5 dose, default: 1-1.3 dose}, cut: {ginger: sliced}, quiet: true}
  spirit: {pick: {by: base, any wine: [brandy]}, accept: [rum, whiskey, apple brandy, orange liqueur, port, sherry, madeira, amaretto, tequila, vodka, gin, berry liqueur, cherry liqueur], optional: 0.7, room: 2, amount: {any wine: 3/4 cup, default: 1/3 cup}}
  sharp: {accept: [lemon juice, lime juice], optional: 0, amount: 2 tbsp, quiet: true}
  zest: {accept: [orange zest, lemon zest, raisin, vanilla bean, bay leaf, tea bag], optional: 0, room: 2, each: true, amount: {any zest: 2 tsp, raisin: 1/3 cup, default: 1}, quiet: true}
steps:
  - {do: melt, in: pot, add: [base, juice, sweet, citrus, zest, stick, spice], minutes: 8, say: "Heat {add} in {vessel} over medium heat until steaming, {time}; don't let it boil."}
  - {do: reduce, minutes: 20, say: "Cover, turn the heat as low as it goes and leave to infuse for {time:exact}."}
  - {do: serve, say: "[Stir in {spirit,sharp}. ]Ladle through a strainer into mugs."}
