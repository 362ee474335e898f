family: creamy_salad
aka: [macaroni salad, creamy salad]
courses: [side, salad]
cuisines: [plain, american, british, french, spanish, cajun, greek, japanese, korean, caribbean, moroccan, middle_eastern, italian, mexican]
title: "[{cuisine}-Style |{mayo:!any oil:if}Creamy ]{base:1} Salad[ with {small:seed:1:plural}[ and {bacon,egg,brine,fresh:1:plural}]| with {veg:seed:=apple, fennel, radish, avocado:1:plural}| with {dried,bacon,egg,brine,crunch,fresh:plural}]"
slots:
  base:
    pick: {by: cuisine, japanese, korean: [yukon gold potato], default: [yukon gold potato, red potato, baby potato]}
    accept: [potato, sweet potato, macaroni, pasta shell, fusilli, cauliflower, broccoli, pea]
    star: true
    amount: {any short_pasta: 225 g, any firm_veg, pea: 570 g, default: 900 g}
    size: {any potato: 0.8}
  small: {pick: [pea], when: not base = pea, accept: [any small_veg, green bean, carrot, asparagus], optional: {by: cuisine, spanish, caribbean, mexican: 1}, room: 2, star: true, amount: {green bean, asparagus: 225 g, default: 1 cup},
          cut: {green bean, asparagus: cut into 1-inch pieces, carrot: diced}}
  whole: {accept: [clove, bay leaf, allspice berry], optional: 0, room: 2, each: true, amount: 1.5 dose, quiet: true}
  egg: {pick: [egg], accept: [hard-boiled egg], exact: true, optional: {by: cuisine, american, cajun, japanese, korean, spanish, caribbean: 1, plain: 0.4}, amount: 3}
  bacon: {as: seed_bacon, pick: [bacon], exact: true, optional: {by: cuisine, plain, american: 0.25}}
  acid:
    as: cuisine_acid
    pick: {by: cuisine, japanese, korean: [rice vinegar], greek, moroccan, middle_eastern: [lemon juice], mexican: [lime juice], italian: [red wine vinegar], french: [white wine vinegar], spanish: [sherry vinegar], default: [cider vinegar]}
    amount: {by: cuisine, moroccan, middle_eastern, italian: 3 tbsp, default: 1 1/2 tbsp}
  mayo:
    pick: {by: cuisine, japanese: [japanese mayonnaise], greek: [greek yogurt], moroccan, middle_eastern, italian: [olive oil], default: [mayonnaise]}
    accept: [any mayonnaise, _dollop, ranch dressing]
    reject: [flavored yogurt]
    room: 2
    otherwise: [olive oil]
    amount: {any oil: 1/4 cup, default: 2/3 cup}
  sauce:
    pick: {by: cuisine, american: [yellow mustard], caribbean: [scotch bonnet sauce], moroccan: [harissa], mexican: [chipotle in adobo], cajun: [creole mustard], british: [whole-grain mustard], plain, french: [dijon mustard]}
    accept: [any mustard, any hot_sauce, worcestershire sauce, pesto]
    optional: 1
    room: 2
    amount: {any hot_sauce: 1 dose, default: 1 tbsp}
    each: true
  spice:
    pick: {by: cuisine, cajun: [cajun seasoning], spanish: [smoked paprika], american: [paprika], caribbean: [dried thyme], greek, italian: [dried oregano], korean: [sugar], moroccan, mexican: [cumin], middle_eastern: [sumac]}
    accept: [paprika, celery seed, garlic powder, onion powder, curry powder, cumin, cayenne, mustard powder, old bay seasoning, any dried_herb, garlic, sugar,
             ground coriander, turmeric, sumac, "za'atar", ground clove, allspice, cinnamon, caraway seed, chili powder]
    optional: 1
    room: 3
    amount: {sumac, "za'atar": 1 tbsp, default: 0.5-0.7 dose}
    each: true
  veg:
    pick: {by: cuisine, japanese, greek, middle_eastern: [cucumber], korean: [apple], italian: [cherry tomato], moroccan: [red bell pepper], mexican: [red bell pepper], spanish: [roasted red pepper], default: [celery]}
    accept: [celery, cucumber, radish, bell pepper, apple, fennel, cherry tomato, jalapeno, avocado]
    optional: 1
    room: 3
    amount: {jalapeno, avocado: 1, default: 120 g}
    cut: {cherry tomato: halved, avocado: diced, default: finely diced}
    quiet: true
  dried: {accept: [any dried_fruit], reject: [candied peel, candied ginger], optional: 0, amount: 1/2 cup, cut: chopped}
  crunch: {pick: [pecan], accept: [any nut, pumpkin seed, sunflower seed], reject: [trail mix], exact: true, optional: {by: base, sweet potato, broccoli: {by: cuisine, plain, american, british, cajun: 1}},
           amount: 1/3 cup, prep: {any seed, pine nut, sliced almond: toasted, default: toasted and chopped}}
  onion:
    pick: {by: cuisine, french: [shallot], british, cajun, caribbean: [scallion], default: [red onion, scallion]}
    accept: [onion, shallot, scallion]
    optional: 1
    amount: {shallot: 1, scallion: 3, default: 55 g}
    cut: finely chopped
    quiet: true
  brine:
    pick: {by: cuisine, french: [cornichon], greek: [kalamata olive], spanish, moroccan: [green olive], italian: [caper], mexican: [pickled jalapeno], middle_eastern: [preserved lemon], plain, american, cajun: [pickle]}
    accept: [pickle, pickle relish, cornichon, caper, olive, pimiento]
    optional: {by: dried, none: {by: base, sweet potato: 0, default: {by: veg, apple: 0, default: 0.8}}}
    room: 2
    cut: {pickle, cornichon: chopped}
  ready:
    pick: {by: cuisine, spanish: [tuna], japanese, korean: [ham]}
    accept: [cooked bacon, ham, tuna, cooked chicken, cooked shrimp, smoked salmon, smoked mackerel, cheddar, blue cheese, feta]
    optional: 0.7
    amount: {tuna: 1 can, default: 115 g}
  fresh:
    pick: {by: cuisine, french: [tarragon, chive], british: [mint, chive], greek: [dill], japanese, korean: [], caribbean, italian, spanish: [parsley], moroccan, mexican: [cilantro], middle_eastern: [parsley, mint], default: [dill, chive, parsley]}
    accept: [any soft_herb]
    optional: 1
    count: 1-2
    room: 2
steps:
  - {do: do, when: [base = any short_pasta, mayo = any oil], say: "{acid:if}"}
  - {do: boil, in: pot, add: [base, whole], later: small, to: bowl, until: "[{small:if}{base:ref} {base:is} ]just tender",
     say: "[{base:=any potato:if}Cover {add} with cold salted water in {vessel}, bring to a boil and simmer|Cook {add} in {vessel} of boiling salted water][ until {until}, {time}| for {time}]."}
  - {do: cool, in: bowl, minutes: 20, say: "Drain well[, discard {whole:ref}], tip into {vessel}[, sprinkle with {acid} while hot] and let cool for {time:exact}.", join: true}
  - {do: boil, in: small_saucepan, add: egg, when: egg = egg, minutes: 10, meanwhile: true,
     say: "Meanwhile, lower {add} into {vessel} of boiling water and cook for {time:exact}. Cool in cold water, peel and chop."}
  - {do: render, in: skillet, add: bacon, meanwhile: true, to: plate}
  - {do: mix, in: small_bowl, add: [mayo, sauce, spice, salt, pepper], say: "Stir {add} together in {vessel}."}
  - {do: fold, in: bowl, from: small_bowl, say: "[{crush}]Fold the dressing into {base:ref}[ with {veg,onion,dried,brine,ready,egg,bacon,crunch,fresh}].",
     crush: {by: cuisine, japanese, korean: "[Mash about half of {base:=any potato:ref} roughly. ]", default: "[{base:if}]"}}
  - {do: chill, minutes: 30, then: "Taste for salt before serving."}
