family: salad
aka: [beet salad, roasted vegetable salad, warm salad, patzarosalata]
means: {beet salad: [beet]}
courses: [salad, side, appetizer]
cuisines: [plain, french, british, italian, spanish, greek, middle_eastern, american]
title: "[{roots:!cooked beet:if}Roasted ]{roots} Salad[ with {fruit,cheese,nuts:plural}]"
slots:
  roots:
    pick: [beet, carrot, butternut squash]
    accept: [cooked beet, parsnip, turnip, rutabaga, celery root, sweet potato, any winter_squash, cauliflower, brussels sprout, jerusalem artichoke]
    reject: [spaghetti squash]
    room: 2
    star: true
    amount: 680 g
    cut: {beet, cooked beet: cut into 3/4-inch wedges}
  roast_oil: {as: med_oil, when: not roots = cooked beet, room: 0, amount: 1 tbsp}
  spice:
    pick: {by: cuisine, middle_eastern: [cumin], spanish: [smoked paprika], greek: [dried oregano], italian: [rosemary], french, british: [thyme]}
    accept: [_cooking_herb, ground coriander, caraway seed, fennel seed, cumin seed, "za'atar", sumac]
    reject: [lavender]
    when: not roots = cooked beet
    optional: 1
    room: 2
    quiet: true
  shallot: {pick: {by: cuisine, greek, middle_eastern: [garlic], default: [shallot]}, accept: [red onion], optional: 1, amount: {garlic: 1, default: 30 g}, cut: minced, quiet: true}
  acid:
    pick: {by: cuisine, spanish: [sherry vinegar], italian: [balsamic vinegar], middle_eastern: [lemon juice], british, american: [cider vinegar], default: [red wine vinegar]}
    accept: [rice vinegar, white wine vinegar, white balsamic vinegar, raspberry vinegar, lime juice]
    optional: 1
    amount: 2 tbsp
    quiet: true
  sharp:
    pick: {by: cuisine, british: {by: roots, beet, cooked beet: [horseradish], default: [whole-grain mustard]}, middle_eastern: [pomegranate molasses], plain, french, american: [dijon mustard]}
    accept: [honey, maple syrup, apple juice concentrate, orange zest, lemon zest]
    optional: 1
    room: 2
    each: true
    amount: {any zest: 1 tsp, pomegranate molasses: 1 tbsp, default: 2 tsp}
    quiet: true
  glaze: {pick: [sugar], optional: {by: acid, none: 1}, when: not roots = cooked beet, room: 0, amount: 2 tsp}
  oil: {as: med_oil, accept: [walnut oil, hazelnut oil], amount: {by: acid, none: 1 tbsp, default: 3 tbsp}}
  fruit:
    pick: {by: cuisine, spanish, italian: [orange], british, american: [apple], middle_eastern: [pomegranate]}
    accept: [blood orange, grapefruit, pear, fig, dried cranberry, date, avocado, cucumber, radish, fennel]
    optional: 1
    amount: {pomegranate: 1/2 cup, any dried_fruit: 1/4 cup, fig, radish: 4, cucumber, fennel: 1/2, default: 1}
  beans: {accept: [canned lentil, chickpea, white bean, cooked quinoa, smoked mackerel, smoked trout, prosciutto], optional: 0, amount: {any canned_bean: 1 can, prosciutto: 57 g, default: 170 g}}
  leaves: {pick: {by: cuisine, british: [watercress], french: [frisee], default: [arugula]}, accept: [any salad_leaf, spinach], reject: [squash blossom, frozen spinach], optional: 1, amount: 115 g, quiet: true}
  cheese:
    exact: true
    pick: {by: cuisine, greek, middle_eastern: [feta], spanish: [manchego], italian: [gorgonzola], british: [blue cheese], default: [goat cheese]}
    accept: [any crumbly_cheese, any hard_cheese, burrata, ricotta, greek yogurt, labneh, creme fraiche]
    optional: 1
    amount: {any hard_cheese: 57 g, default: 100 g}
    cut: {any hard_cheese: shaved}
  nuts: {as: med_nuts, pick: {by: cuisine, spanish: [almond], italian: [hazelnut], middle_eastern: [pistachio], american: [pecan], default: [walnut]}, accept: [any nut, pumpkin seed, sunflower seed], reject: [trail mix], optional: 1, amount: 1/3 cup}
  fresh: {as: med_fresh, pick: {by: cuisine, greek: [dill], middle_eastern: [mint], french, british: [chive], default: [parsley]}, quiet: true}
steps:
  - {do: roast, later: roots, when: not roots = cooked beet, with: [roast_oil, spice, glaze, salt], until: tender and browned at the edges}
  - {do: whisk, in: bowl, add: [shallot, acid, sharp, salt, pepper], meanwhile: true, then: "Whisk in {oil}."}
  - {do: toss, in: bowl, from: sheet, work: 10, say: "Turn {roots} in the dressing and leave for 10 minutes to soak it up."}
  - {do: serve, in: platter, from: bowl, work: 3,
     say: "[Spread {leaves} on {vessel} and spoon {roots:ref} and all the dressing on top|Spoon onto {vessel}].[ Tuck in {fruit,beans}.][ Finish with {cheese,nuts,fresh}.]"}
