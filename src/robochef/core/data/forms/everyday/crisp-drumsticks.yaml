family: roast
aka: [drumsticks, roasted wings, baked drumsticks]
courses: [appetizer, snack]
cuisines: [plain, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean]
title: "[{cuisine}-Style |Crisp ][{glaze:1}-Glazed |{acid:=lemon juice}-Garlic{garlic:=garlic:if} ]Chicken [{bird:=chicken wing:if}Wings|Drumsticks]"
serves: 6
salt: 0.75
sides: [side-sauce]
slots:
  bird: {pick: [chicken wing, chicken drumstick], exact: true, star: true, quiet: true, amount: 1100 g, prep: {chicken wing: split at the joints and tips removed, default: ""}}
  oil: {as: cuisine_oil, amount: 1 tbsp}
  spice:
    as: cuisine_rub
    pick: {by: cuisine, french: [herbes de provence], italian, greek: [dried oregano], moroccan: [ras el hanout], middle_eastern: [shawarma spice], mexican: [chili powder], cajun: [cajun seasoning],
           caribbean: [jerk seasoning], default: [smoked paprika]}
    accept: [_savory_spice, any dried_herb]
    reject: [_odd_spice, lavender, curry leaf, panch phoron, fenugreek seed]
    amount: 1-1.2 dose
  butter: {as: butter, pick: {by: cuisine, italian, greek, spanish, moroccan, middle_eastern: [olive oil], default: [butter]}}
  garlic: {as: garlic, accept: [ginger, any fresh_chile, any woody_herb], room: 3, each: true, amount: {garlic: 4, default: 1 dose}}
  glaze: {pick: {by: cuisine, british, french, moroccan, spanish, caribbean, mexican: [honey], middle_eastern: [pomegranate molasses]}, optional: 1, room: 2, amount: 3 tbsp,
          accept: [honey, maple syrup, brown sugar, marmalade, apricot jam, barbecue sauce, ketchup, pomegranate molasses, balsamic vinegar, orange juice]}
  kick: {pick: {by: cuisine, british: [whole-grain mustard], french: [dijon mustard], moroccan: [harissa], mexican: [chipotle in adobo], cajun: [hot sauce]},
         accept: [any mustard, any hot_sauce, soy sauce, worcestershire sauce], reject: [wasabi], optional: 1, room: 2, each: true, amount: 1 tbsp}
  acid: western_acid
  zest: seed_zest
  cheese: {as: cuisine_cheese, optional: {by: glaze, none: 1}, amount: 30 g}
  fresh: western_fresh
steps:
  - {do: season, add: bird, with: [oil, spice, salt, pepper], say: "Pat {add} very dry and toss with {with}."}
  - {do: roast, from: board, add: bird, minutes: 40-45, until: crisp, how: turning once,
     say: "Space {add} out on {vessel} lined with parchment and roast, turning once, until crisp, deep golden and cooked through (at least 165°F), {time}."}
  - {do: bloom, in: small_saucepan, fat: butter, add: garlic, always: true, meanwhile: true,
     say: "Meanwhile, warm {fat}[ with {add}] in {vessel} over low heat for 2 minutes.[ Stir in {glaze,kick} and let it bubble for 1 minute.][ Off the heat, add {acid,zest}.]"}
  - {do: toss, in: bowl, from: [sheet, small_saucepan], say: "Toss {bird:ref} with the sauce in {vessel} until well coated."}
  - {do: serve, add: [cheese, fresh], how: hot, join: true}
