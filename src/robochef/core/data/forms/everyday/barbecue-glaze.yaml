family: sauce
aka: [bbq sauce, barbecue sauce, glaze, mop sauce]
means: {barbecue sauce: [], bbq sauce: []}
courses: [sauce]
cuisines: [american, plain, british, cajun, caribbean, mexican]
title: "[{chile:seed:=hot sauce:if}Spicy[ {fruit,liquid,sweet:seed:1}]|{fruit,liquid,sweet,chile:seed}|{chile:=chipotle in adobo}|{sweet:1}] Barbecue Sauce"
serves: 8
salt: 1.4
sides: [side-cutlet]
slots:
  base: {pick: [ketchup], accept: [chili sauce, tomato sauce, tomato puree, crushed tomato], otherwise: [tomato puree], star: true, quiet: true, amount: 1 cup}
  fruit:
    pick: [pineapple, mango]
    accept: [any stone_fruit, blackberry, blueberry, raspberry, strawberry, cranberry, mango, pineapple, crushed pineapple, rhubarb, applesauce, apple butter, cranberry sauce, jam, marmalade]
    optional: {by: cuisine, caribbean: 1}
    star: true
    amount: {any jam: 1/3 cup, default: 1 cup}
    cut: {any jam, any puree, any berry, cranberry, crushed pineapple: "", default: chopped}
  oil: {as: neutral_oil, accept: [_cooking_fat], amount: 1 tbsp}
  onion: {as: med_onion, amount: 75 g, room: 1, cut: minced}
  garlic: {as: garlic, accept: [ginger], room: 2, each: true, amount: {garlic: 2, default: 2 tsp}, quiet: true}
  spice:
    pick: {by: cuisine, cajun: [cajun seasoning], caribbean: [allspice], mexican: [ancho chile powder, cumin], default: [smoked paprika]}
    accept: [any ground_spice, any chile_powder, any sweet_spice, chili powder, barbecue rub, jerk seasoning, celery seed, tomato paste, dried thyme, dried oregano]
    reject: [_odd_spice, saffron, asafoetida]
    optional: 1
    count: 2
    room: 4
    each: true
    amount: {smoked paprika: 2 tsp, default: 0.8 dose}
    quiet: true
  sweet:
    pick: {by: cuisine, cajun, caribbean: [molasses], mexican: [honey], default: [brown sugar, molasses, honey, maple syrup]}
    accept: [sugar, brown sugar, _table_syrup, molasses, corn syrup]
    reject: [powdered sugar]
    room: 2
    star: true
    amount: {by: fruit, any jam: 1 tbsp, default: 1/4 cup}
  vinegar: {pick: {by: cuisine, caribbean, mexican: [lime juice], default: [cider vinegar]}, accept: [_acid, tamarind paste], room: 2, amount: {tamarind paste: 1 tbsp, default: 1/4 cup}}
  liquid:
    pick: [water]
    accept: [bourbon, whiskey, rum, any beer, coffee, espresso, cola, root beer, apple cider, apple juice, orange juice, pineapple juice, red wine]
    star: true
    amount: {any spirit, espresso: 1/4 cup, default: 1/2 cup}
  savory: {pick: [worcestershire sauce], accept: [soy sauce, hoisin sauce, steak sauce, miso], optional: 1, room: 2, each: true, amount: 1 tbsp, quiet: true}
  mustard: {pick: {by: cuisine, cajun: [creole mustard], british: [english mustard], american, plain: [yellow mustard]}, accept: [any mustard], reject: [wasabi], optional: 1,
            amount: {english mustard: 1 tbsp, default: 2 tbsp}}
  chile: {pick: {by: cuisine, mexican: [chipotle in adobo], caribbean: [scotch bonnet sauce], default: [hot sauce]}, accept: [any hot_sauce, any fresh_chile, gochujang, harissa],
         optional: 1, quiet: true, amount: {hot sauce: 1 tbsp, default: 0.8 dose}}
  smoke: {accept: [liquid smoke], optional: 0, amount: 1/2 tsp, quiet: true}
steps:
  - {do: sweat, in: saucepan, fat: oil, add: onion, minutes: 5, always: true, say: "{start}[Add {add} and cook until soft and golden, {time}.]"}
  - {do: bloom, add: [garlic, spice], join: true}
  - {do: reduce, add: [base, fruit, sweet, vinegar, liquid, savory, mustard, chile, smoke, pepper], finish: false, minutes: 18-20,
     say: "Take the pan off the heat and stir in {add}. Bring to a simmer and cook over low heat, stirring often, until glossy and thick enough to coat a spoon, {time}."}
  - {do: blend, in: saucepan, when: fruit, say: "Puree with an immersion blender until smooth.", join: true}
  - {do: serve, say: "[{side_cutlet:if}Serve it warm, for spooning over|Brush it on for the last 10 minutes of grilling or roasting, or serve it for dipping]. It keeps for a week in the refrigerator."}
