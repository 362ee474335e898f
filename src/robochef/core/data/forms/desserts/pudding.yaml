family: custard
aka: [chocolate pudding, vanilla pudding, butterscotch pudding, muhallabia, natillas, budino, tembleque, blancmange]
means:
  chocolate pudding: [cocoa powder]
  butterscotch pudding: [dark brown sugar]
  muhallabia: [middle_eastern]
  natillas: [spanish]
  budino: [italian]
  tembleque: [caribbean]
courses: [dessert]
cuisines: [plain, american, italian, spanish, middle_eastern, moroccan, caribbean, japanese, mexican]
title:
  by: flavor
  none:
    by: cuisine
    middle_eastern, moroccan: "[{chocolate:=any chocolate:if}Chocolate |{essence:1} ]Muhallabia"
    spanish, mexican: "[{chocolate:=any chocolate:if}Chocolate ]Natillas[ with {spice:1}]"
    default: "[{chocolate:if}[{chocolate:=butterscotch chip:if}Butterscotch|{chocolate:=white chocolate:if}White Chocolate|Chocolate] |{fruit:=banana} |{sugar:=brown sugar:if}Butterscotch |{milk:=coconut milk:if}Coconut |{essence:1} |{vanilla} |{milk} ]Pudding"
  cocoa powder: {by: cuisine, italian: "Chocolate Budino", default: "Chocolate Pudding"}
  default: "{flavor} Pudding"
slots:
  fruit: {accept: [any berry, banana, mango, peach], reject: [acai], optional: 0, amount: {banana: 2, default: 250 g}}
  flavor:
    pick: {by: cuisine, plain, american, italian: [cocoa powder], japanese: [matcha]}
    accept: [espresso powder, peanut butter]
    optional: {by: fruit, none: {by: cuisine, plain, american: 0.5, default: 1}, default: 0}
    star: true
    quiet: true
    amount: {cocoa powder, peanut butter: 1/4 cup, default: 2 tsp}
  tang: {accept: [yogurt, sour cream, creme fraiche, mascarpone], reject: [flavored yogurt], optional: 0, amount: 1/2 cup}
  milk: {pick: {by: cuisine, caribbean: [coconut milk], default: [milk]}, accept: [any milk, half-and-half], star: true, amount: {by: tang, none: 2 1/2 cup, default: 2 cup}}
  sugar: {as: dessert_sugar, pick: {by: flavor, none: {by: cuisine, plain, american: [sugar, dark brown sugar], default: [sugar]}, default: [sugar]}, accept: [honey, maple syrup], amount: {brown sugar: 1/2 cup, default: 1/3 cup}}
  starch: {pick: [cornstarch], accept: [custard powder], amount: {by: yolks, none: 1/4 cup, default: 3 tbsp}}
  yolks: {pick: [egg yolk], exact: true, optional: {by: cuisine, middle_eastern, moroccan, caribbean, japanese: 0, default: 1}, amount: 2}
  salt: {as: pinch_of_salt, amount: 1/4 tsp}
  spice: {as: warm_spice, amount: 0.5 dose}
  zest: {as: sweet_zest, pick: {by: cuisine, spanish, mexican: [lemon zest]}, amount: 1 tsp}
  chocolate: {pick: {by: flavor, cocoa powder: [dark chocolate]}, accept: [any chocolate, unsweetened chocolate, butterscotch chip], optional: 1, quiet: true, amount: {unsweetened chocolate: 42 g, default: 85 g}}
  butter: {pick: [butter], accept: [any butter], optional: {by: cuisine, plain, american, italian: 1, default: 0}, amount: 2 tbsp}
  vanilla: {as: plain_vanilla, optional: {by: cuisine, middle_eastern, moroccan: 0, default: 1}}
  essence: essence
  spirit: {as: seed_spirit, pick: {by: cuisine, spanish: [sherry]}, optional: 1, amount: {sherry: 2 tbsp, default: 1 tbsp}}
  crumbs: {accept: [any cookie], reject: [ice cream cone], optional: 0, amount: 50 g, prep: crumbled}
  nuts: {as: dessert_nut, optional: {by: cuisine, middle_eastern, moroccan, caribbean, italian, mexican: 1, default: 0}}
  top: {accept: [whipped cream, whipped topping], optional: 0, amount: 1 cup}
steps:
  - {do: whisk, in: saucepan, add: [sugar, starch, flavor, spice, zest, salt], then: "Whisk in {milk}, a splash at first to make a paste[, then {yolks}]."}
  - {do: reduce, minutes: 7-9, say: "Cook over medium heat, whisking into the corners, until it thickens and bubbles, {time}. Let it bubble for 1 minute more.",
     then: "[Off the heat, whisk in {chocolate,butter,tang,vanilla,essence,spirit} until smooth.]"}
  - {do: chill, minutes: 120, say: "Pour into {4} small bowls, press plastic wrap onto the surface and refrigerate until set, at least {time:exact}."}
  - {do: serve, say: "Serve cold[, topped with {top,fruit,crumbs,nuts}]."}
