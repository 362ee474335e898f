family: skillet
aka: [pork chops, chicken breasts, chops, skillet, creamy chicken]
courses: [main]
cuisines: [plain, american, british, french, italian, greek, spanish, cajun, mexican, moroccan, middle_eastern]
title:
  by: protein
  pork chop, lamb chop: "[{cream:if}Creamy [{spice:=cajun seasoning:if}Cajun |{cuisine}-Style ]|{cuisine}-Style |Skillet ]{protein} Chops with [{veg,fruit,peas,jam:plural}|{sauce:=any mustard:1} Sauce|{wine} Sauce|{acid:=any citrus_juice}[ and {herb,fresh:1:plural}]|{herb,fresh,garlic:plural}|{basting:if}Brown Butter Sauce|Pan Sauce]"
  default: "[{cream:if}Creamy [{spice:=cajun seasoning:if}Cajun |{cuisine}-Style ]|{cuisine}-Style |Skillet ]{protein}[{protein:=pork tenderloin:if} Medallions|{protein:=chicken thigh:if} Thighs] with [{veg,fruit,peas,jam:plural}|{sauce:=any mustard:1} Sauce|{wine} Sauce|{acid:=any citrus_juice}[ and {herb,fresh:1:plural}]|{herb,fresh,garlic:plural}|{basting:if}Brown Butter Sauce|Pan Sauce]"
sides: [side-vegetable, side-salad, side-sauce]
slots:
  protein:
    pick: {by: cuisine, moroccan, middle_eastern: [chicken thigh, chicken breast], default: [chicken breast, chicken thigh, pork chop, pork tenderloin]}
    accept: [any poultry_cut, any chop]
    reject: [duck breast, gammon steak]
    exact: true
    otherwise: [tofu]
    star: true
    amount: {any tofu: 450 g, default: 680 g}
    cut:
      chicken tender, chicken cutlet, turkey cutlet: ""
      chicken breast, turkey breast: halved into thin cutlets
      pork tenderloin, pork loin: cut into 1-inch medallions
      any tofu: cut into 1/2-inch slabs
      pork chop: about 3/4 inch thick
      default: ""
    size: {chicken breast, turkey breast, chicken cutlet, chicken tender, turkey cutlet, any tofu, lamb chop: 1, pork tenderloin, pork loin: 1.2, veal cutlet: 0.7, default: large}
  flour: {as: flour, optional: {by: protein, lamb chop: 0, default: 1}, amount: 2 tbsp}
  oil: olive_oil
  bacon: seed_bacon
  peas: {accept: [any small_veg], optional: 0, star: true, amount: 1 cup}
  fruit:
    pick: {by: protein, pork: [apple, pear]}
    accept: [apple, pear, peach, plum, apricot, fig, cherry, grape, pineapple, prune, dried apricot, dried cranberry, dried cherry]
    optional: {by: peas, none: {by: cuisine, plain, british, american, french: 0.3}}
    amount: {any dried_fruit: 1/2 cup, default: 300 g}
  veg:
    pick:
      by: cuisine
      plain, french, british, american: [cremini mushroom, leek]
      italian, greek: [cherry tomato, cremini mushroom]
      mexican: [poblano]
      default: [red bell pepper]
    accept: [any mushroom, any tomato, any tender_veg, leek, fennel, celery]
    reject: [_odd_vegetable]
    optional: {by: fruit, none: {by: peas, none: 1}}
    room: 2
    star: true
    amount: {celery: 150 g, default: 225-300 g}
  onion: {as: onion, pick: {by: cuisine, cajun, mexican, moroccan, middle_eastern, spanish, greek: [onion], default: [shallot, onion]}, optional: {by: veg, leek: 0, default: 1}, amount: {shallot: 2, default: 110 g}}
  garlic: garlic
  ginger: cuisine_ginger
  sauce:
    as: cuisine_sauce
    pick: {by: cuisine, french, plain: [dijon mustard], british, american: [whole-grain mustard]}
    optional: {by: cuisine, french, british: 1, default: 0.4}
    amount: 1 dose
  paste: cuisine_paste
  spice: {as: cuisine_spice, count: 3}
  spice2: cuisine_spice2
  chile: second_chile
  herb: cuisine_herb
  sweet: cuisine_sweet
  wine:
    as: cuisine_wine
    accept: [any wine, beer, hard cider, brandy, bourbon, apple cider, apple juice, orange juice, pineapple juice]
    amount: {any spirit: 3 tbsp, default: 1/2 cup}
  tomato: {pick: [canned tomato], accept: [any canned_tomato], quiet: true, amount: 1 can,
           optional: {by: veg, any tomato: 0, okra, eggplant: {by: fruit, none: 1}, default: {by: fruit, none: {by: cuisine, spanish, greek: 1}}}}
  stock: {as: cuisine_stock, amount: {by: tomato, none: 3/4 cup, default: 1/4 cup}}
  jam: {accept: [apricot jam, peach jam, cherry jam, fig jam, marmalade, red currant jelly, cranberry sauce, mango chutney], optional: 0, amount: 1/4 cup}
  cream:
    pick: {by: cuisine, french: [creme fraiche, cream], mexican: [crema], default: [cream]}
    accept: [any cream, creme fraiche, sour cream, cream cheese, mascarpone, coconut milk]
    when: [not jam, not tomato]
    optional:
      by: fruit
      any stone_fruit, any berry, pineapple: 0
      default: {by: cuisine, greek, spanish, moroccan, middle_eastern: 0, default: {by: sauce, any salty_sauce, any thick_sauce: 0, default: {by: ginger, none: 0.6}}}
    amount: {any soft_cheese: 85 g, default: 1/2 cup}
  greens: {as: seed_greens, reject: [_odd_vegetable, collard greens]}
  basting: {pick: [butter], exact: true, room: 0, when: stock = water, optional: 1, amount: 2 tbsp}
  butter: {as: butter, optional: {by: cream, none: {by: tomato, none: 1}}, amount: {by: basting, none: 2 tbsp, default: 1 tbsp}}
  acid: {as: cuisine_acid, optional: {by: cream, none: 1, default: 0}}
  zest: {as: seed_zest, pick: {by: acid, lemon juice: [lemon zest], lime juice: [lime zest]}, optional: 0.6, amount: 1 tsp}
  fresh: cuisine_fresh
  brine: {as: cuisine_brine, optional: {by: fruit, none: {by: cream, none: {by: cuisine, greek: 0.9, default: 0.5}}}}
  cheese: {as: cuisine_cheese, optional: {by: fruit, none: {by: cuisine, greek, mexican: 1}}, accept: [_cheese]}
  crunch: cuisine_crunch
  side_pasta: {optional: 0}
  grain:
    quiet: true
    optional:
      by: cuisine
      mexican, cajun, moroccan, middle_eastern: {by: side_root, none: {by: side_pasta, none: {by: side_bread, none: 1}}}
  side_root:
    pick: [baby potato]
    optional: {by: cuisine, plain, american, british, french, greek: {by: grain, none: {by: side_pasta, none: {by: side_bread, none: 1}}}}
  side_bread:
    pick: [country bread]
    accept: [any bread, any flatbread, any tortilla, any bun]
    reject: [pizza crust, raisin bread]
    amount: {baguette: 225 g, corn tortilla: 8, default: 4}
    prep: {any bread, any bun: toasted, default: warmed}
    quiet: true
    optional: {by: cuisine, italian, spanish: {by: grain, none: {by: side_root, none: {by: side_pasta, none: 1}}}}
  salt: {as: salt,
         amount: {by: spice, cajun seasoning, taco seasoning, jerk seasoning, old bay seasoning, adobo seasoning, sazon, steak seasoning: 1/2 tsp,
                  default: {by: sauce, soy sauce, fish sauce: 1/4 tsp, default: {by: bacon, none: {by: brine, none: {by: protein, any tofu: 3/4 tsp, default: 1 tsp}, default: 1/2 tsp}, default: 1/2 tsp}}}}
steps:
  - part: rice
  - part: side-potatoes
  - {do: season, add: protein, then: "[Dust lightly with {flour}.]"}
  - {do: sear, in: skillet, from: board, fat: oil, add: protein, to: plate,
     say: "{start}Add {add} and cook for {time:half} a side, until {until}.[ For the last minute, add {basting} and baste with it as it foams and browns.] Transfer to {vessel:to}."}
  - {do: fry, add: [bacon, onion], later: [veg, fruit], minutes: 4-5, start: "Turn the heat to medium. ", until: "[{add:=any tomato, any stone_fruit, any berry, any dried_fruit:if}softened|softened and golden]"}
  - {do: bloom, add: [garlic, ginger, chile, paste, spice, spice2, herb], join: true}
  - {do: deglaze, add: wine}
  - {do: reduce, add: [tomato, stock, jam, cream, sauce, sweet, brine], minutes: {by: tomato, none: 4-5, default: 8-10}, finish: false,
     say: "Add {add:!any sour_cream} and simmer[{wine:if}|, scraping up the browned bits,] until [{cream,jam,tomato:!any sour_cream:if}the sauce coats a spoon|reduced by half], {time}."}
  - {do: wilt, add: [greens, peas], join: true, finish: false, minutes: {any hardy_leaf: 7, any small_veg: 3, default: 2}, until: {any cooking_leaf: wilted, default: tender}}
  - part: side-pasta
  - {do: stir, in: skillet, add: protein, work: 2,
     say: "[Off the heat, stir in {cream:=any sour_cream}[, then {acid,zest}]. |Off the heat, swirl in {butter,acid,zest}. ]Return {add} to {vessel} [{protein:=any tofu:if}|with any juices ]and turn in the sauce for 1 minute."}
  - {do: serve, add: [cheese, crunch, fresh], how: "with {grain,side_root,side_pasta,side_bread}", join: true}
