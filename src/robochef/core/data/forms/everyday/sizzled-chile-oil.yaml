family: sauce
aka: [chili oil, chilli oil, hot oil, olio santo, salsa macha]
means: {chili oil: [], chilli oil: [], salsa macha: [mexican]}
courses: [sauce]
cuisines: [plain, chinese, italian, mexican, indian, korean, middle_eastern]
title: "[{sugar:seed:if}{dash:=any vinegar:if}Sweet-and-Sour |{cuisine}-Style |Sizzled ]Chile Oil[ with {garlic,crunch:plural}]"
serves: 16
salt: 1.2
slots:
  chile:
    pick: {by: cuisine, korean, chinese: [gochugaru], mexican: [ancho chile powder], indian: [kashmiri chile powder], middle_eastern: [aleppo pepper], default: [red pepper flake]}
    accept: [any chile_powder, dried red chile, arbol chile]
    reject: [shichimi togarashi]
    room: 3
    quiet: true
    star: true
    amount: {cayenne, red chile powder: 2 tsp, dried red chile, arbol chile: 6, red pepper flake: 1 tbsp, default: 2 tbsp}
    prep: {dried red chile, arbol chile: seeded and finely crumbled}
  oil: {as: cuisine_oil, pick: {by: cuisine, italian, middle_eastern: [olive oil], default: [vegetable oil]}, accept: [any oil], star: true, amount: 1/2 cup}
  garlic: {as: garlic, accept: [shallot, ginger], room: 3, each: true, amount: {garlic: 4, shallot: 1, default: 1 tbsp}, cut: minced}
  spice: {pick: {by: cuisine, chinese: [sichuan peppercorn], indian: [mustard seed, cumin seed], mexican, middle_eastern: [cumin seed], italian: [fennel seed]}, optional: 1, count: 2, room: 3, each: true, amount: 1 tsp,
          accept: [any seed_spice], reject: [curry leaf, fenugreek seed, green peppercorn], prep: {sichuan peppercorn, coriander seed, fennel seed: crushed}}
  crunch: {pick: {by: cuisine, mexican: [peanut], chinese, korean: [sesame seed]}, accept: [peanut, almond, sesame seed, pumpkin seed], optional: 1, exact: true, amount: {sesame seed: 1 tbsp, default: 3 tbsp},
           prep: {sesame seed: "", default: finely chopped}}
  sugar: {as: cooks_sugar, amount: 2 tsp, quiet: true}
  dash: {pick: {by: cuisine, chinese, korean: [soy sauce], mexican: [cider vinegar]}, accept: [any vinegar, sesame oil], optional: 1, room: 2, each: true, amount: {sesame oil: 2 tsp, default: 1 1/2 tbsp}}
steps:
  - {do: mix, in: medium_bowl, say: "Mix {chile,sugar,salt} in a heatproof bowl."}
  - {do: sweat, in: small_saucepan, minutes: {by: garlic, none: 3, default: 5-6}, always: true,
     say: "Heat {oil}[ with {garlic,spice,crunch}] in {vessel} over medium-low heat[{garlic:if}, stirring, until pale gold| until a pinch of {chile:ref} sizzles gently in it], {time}."}
  - {do: cool, in: medium_bowl, from: small_saucepan, minutes: 30, say: "Carefully pour it over {chile:ref}, which will foam. Stir and cool for {time:exact}.[ Stir in {dash}.]"}
  - {do: serve, say: "Stir well before each use, and spoon a little over anything that wants some heat. Refrigerate what is left, and use it within 4 days."}
