family: skillet
aka: [bites, steak bites, chicken bites, salmon bites, pinchos, party bites]
courses: [appetizer, snack]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean]
title: "[{glaze:seed:1}-Glazed |{cuisine}-Style |{spice:seed:!mustard powder, onion powder, garlic powder, cayenne:1} |{garlic:=garlic:if}{butter:=butter:!vegan butter, soy-free vegan butter:if}Garlic Butter |Seared ]{protein}[ and {partner:1}] Bites"
serves: 6
salt: 0.8
slots:
  protein:
    pick: {by: cuisine, spanish, caribbean: [pork tenderloin], greek, moroccan, middle_eastern: [chicken thigh, lamb steak], cajun: [shrimp, chicken thigh], default: [sirloin steak, chicken thigh]}
    room: 2
    accept: [_quick_meat, any white_fish, pork loin, salmon, swordfish, monkfish, mahi mahi, halibut, tuna steak, cod, catfish, shrimp, scallop, any smoked_sausage, ham, tofu, tempeh, halloumi]
    reject: [_not_bite_size, cube steak, black pudding, silken tofu, prosciutto, _imitation, seitan]
    otherwise: [tofu]
    star: true
    amount: {chorizo: 225 g, any smoked_sausage, ham, halloumi: 340 g, any tofu: 400 g, default: 500 g}
    cut: {any shellfish: "", any smoked_sausage: cut into thick rounds, default: cut into 1-inch cubes}
  partner: {accept: [mushroom, cremini mushroom, bell pepper, shishito pepper, zucchini, cherry tomato, pineapple, peach, apple, onion, asparagus], reject: [pearl onion], optional: 0, room: 2, star: true,
            amount: 225 g, cut: {any mushroom: halved, cherry tomato, shishito pepper: "", default: cut into 1-inch pieces}}
  bacon: {accept: [any cured], optional: 0, amount: 85 g, cut: chopped}
  spice:
    as: cuisine_rub
    pick: {by: cuisine, plain, american, spanish: [smoked paprika], moroccan: [ras el hanout], middle_eastern: [shawarma spice], mexican: [chili powder], cajun: [cajun seasoning],
           caribbean: [jerk seasoning], greek: [dried oregano]}
    accept: [_savory_spice, any dried_herb]
    reject: [_odd_spice, lavender, curry leaf, panch phoron, fenugreek seed]
    amount: {smoked paprika: 1 1/2 tsp, default: 0.8 dose}
  oil: {as: cuisine_oil, amount: {by: protein, any smoked_sausage: 2 tsp, default: 2 tbsp}}
  butter: {as: butter, pick: {by: cuisine, greek, spanish, moroccan, middle_eastern, italian: [olive oil], default: [butter]},
           optional: {by: protein, any smoked_sausage: 0, default: 1}, amount: {any butter: 2 tbsp, default: 1 tbsp}}
  garlic: {as: garlic, accept: [ginger, shallot], room: 2, each: true, amount: {garlic: 3, ginger: 2 tsp, default: 1}, cut: minced}
  herb: {pick: {by: cuisine, italian: [rosemary], french, british, caribbean: [thyme]}, accept: [any woody_herb, any fresh_chile], optional: 1, room: 2, each: true, amount: 0.7 dose}
  glaze:
    pick: {by: cuisine, british, caribbean: [honey], spanish: [sherry], french: [white wine], middle_eastern: [pomegranate molasses], default: {by: protein, any smoked_sausage, ham: [honey]}}
    accept: [honey, maple syrup, brown sugar, marmalade, apricot jam, peach jam, pepper jelly, cranberry sauce, barbecue sauce, teriyaki sauce, sweet chili sauce, hoisin sauce, buffalo sauce,
             balsamic vinegar, pomegranate molasses, soy sauce, worcestershire sauce, bourbon, sherry, white wine, red wine, orange juice, apple cider]
    optional: 1
    room: 3
    each: true
    amount: {worcestershire sauce, soy sauce, pomegranate molasses: 1 tbsp, any wine, any juice, any thick_sauce: 1/4 cup, default: 2 tbsp}
  cheese: {accept: [any hard_cheese, any crumbly_cheese], optional: 0, amount: 45 g}
  crunch: {as: cuisine_crunch, optional: 0}
  dusting: {pick: [flour], room: 0, optional: 1, when: [not spice, "protein = any tofu, any white_fish, any poultry_cut"], amount: 3 tbsp}
  acid: {as: western_acid, accept: [any citrus_juice, any vinegar], amount: {any vinegar: 2 tsp, default: 1 tbsp}}
  fresh: {as: western_fresh, amount: 0.7 dose}
  dip:
    pick: {by: cuisine, greek: [tzatziki], spanish: [aioli], cajun: [remoulade], mexican: [guacamole], italian: [pesto], middle_eastern: [tahini sauce], caribbean: [mango chutney],
           moroccan: [greek yogurt], french: [creme fraiche], british: [mayonnaise], default: [sour cream]}
    accept: [_dollop, any mayonnaise, ranch dressing, blue cheese dressing, salsa, chimichurri, romesco, hummus, peanut sauce, cocktail sauce, tartar sauce]
    reject: [flavored yogurt, clotted cream]
    optional: 1
    quiet: true
    amount: {pesto, mango chutney, aioli: 1/3 cup, default: 1/2 cup}
  kick: {pick: {by: cuisine, moroccan: [harissa], british: [whole-grain mustard], french: [dijon mustard], default: {by: protein, beef: [horseradish], default: [dijon mustard]}},
         when: ["dip = any yogurt, any sour_cream, mayonnaise", not dip = aioli], optional: 1, room: 0,
         amount: 1 tbsp}
  fire: {accept: [any mustard, any hot_sauce, harissa, chipotle in adobo, any zest], optional: 0, room: 2, each: true, amount: 0.7 dose}
  rub_salt: {pick: [salt], room: 0, optional: {by: protein, any smoked_sausage, ham, halloumi: 0, default: {by: spice, cajun seasoning, jerk seasoning: 0, default: 1}},
             amount: {by: protein, any shellfish: 1/4 tsp, default: {by: glaze, any salty_sauce, any thick_sauce: 1/4 tsp, default: 3/4 tsp}}}
steps:
  - {do: mix, in: small_bowl, when: kick, say: "Stir {dip,kick} together in {vessel}, for dipping."}
  - {do: season, add: protein, with: [dusting, spice, rub_salt, pepper], say: "[Toss {add:=any smoked_sausage, ham}|Pat {add} very dry and toss] with {with}."}
  - {do: render, in: skillet, add: bacon, to: plate}
  - {do: fry, in: skillet, fat: oil, add: partner, level: medium-high, until: browned and just tender, to: plate}
  - {do: fry, in: skillet, from: board, fat: oil, later: protein, level: medium-high, start: "[{partner:if}|{hot:if}Add {fat} to {vessel}. |Heat {fat} in {vessel} over medium-high heat. ]",
     how: turning only as each side browns, pace: 0.9,
     until: {any steak: well browned but still pink inside, any tofu, halloumi, any smoked_sausage, ham: well browned, any shellfish, any white_fish, any oily_fish: golden and just opaque,
             any poultry_cut: golden and cooked through (165°F), default: golden and just cooked through (145°F)}}
  - {do: bloom, add: [butter, garlic, herb], minutes: 0.5, say: "Turn the heat to low, add {add} and toss for {time:exact}."}
  - {do: reduce, add: [glaze, fire, partner, bacon], always: false, finish: false, minutes: 1, join: true, say: "Add {add} and toss until [{glaze:if}glossy|hot], {time}."}
  - {do: serve, in: platter, from: skillet, say: "[Sprinkle with {acid,cheese,crunch,fresh}, then scrape|Scrape] onto {vessel} and serve hot with toothpicks[{kick:if} and the dip|, and {dip} for dipping]."}
