family: custard
aka: [fruit jelly, gelatina, kanten, coffee jelly]
courses: [dessert]
cuisines: [plain, british, japanese, mexican]
title: "[{liquid} |Fruit ]Jellies[ with {fruit:plural}]"
slots:
  liquid:
    pick: {by: cuisine, japanese: [coffee, peach nectar], mexican: [mango juice], default: [orange juice, pomegranate juice, cranberry juice]}
    accept: [apple juice, grape juice, grapefruit juice, cherry juice, peach nectar, apricot nectar, lemonade, sparkling wine, rose wine]
    star: true
    amount: 2 cup
  setting: {pick: [gelatin], star: true, amount: {agar: 1 tsp, default: 2 1/2 tsp}}
  water: {pick: [water], amount: 1/3 cup, prep: cold}
  sugar: {as: dessert_sugar, accept: [honey], amount: {by: liquid, any wine: 1/3 cup, coffee, grapefruit juice: 3 tbsp, default: 1 tbsp}}
  juice: {pick: [lemon juice], accept: [lime juice], when: not liquid = coffee, optional: 1, amount: 1 tbsp, quiet: true}
  fruit: {pick: [raspberry, strawberry, blueberry], accept: [blackberry, peach, mandarin, orange, grape, cherry], when: not liquid = coffee, optional: 1, room: 2, amount: 150 g}
  cream: {pick: [whipped cream], accept: [cream, whipped topping, condensed milk], optional: {by: liquid, coffee: 1, default: 0.4}, amount: {condensed milk: 1/4 cup, default: 1/2 cup}}
steps:
  - {do: rest, in: small_saucepan, minutes: 5, say: "Sprinkle {setting} over {water} in {vessel} and leave for {time:exact}."}
  - {do: melt, minutes: 4, work: 10,
     say: "Add {sugar} and a quarter of {liquid}. [{setting:=agar:if}Bring to a boil and simmer for 2 minutes, whisking|Stir over low heat until dissolved, without letting it boil]. Off the heat, stir in the rest[ and {juice}]."}
  - {do: chill, minutes: 240, until: set, before: "[Divide {fruit} among {4} glasses and pour the liquid over|Pour into {4} glasses]."}
  - {do: serve, say: "Serve cold[ with {cream}]."}
