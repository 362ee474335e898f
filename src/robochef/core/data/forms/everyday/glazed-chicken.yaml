family: skillet
aka: [glazed, sticky chicken, glazed salmon, honey garlic chicken, glazed pork]
courses: [main]
cuisines: [plain, american, chinese, korean, thai, vietnamese, caribbean]
title: "[{jam:1} Glazed|{sauce:=ketchup:1}-Glazed|{paste:1} Glazed|{sweet:=any syrup:1}[-{sauce:=any mustard:1}|-{acid:seed:1}|-{ginger:seed:1}|-{garlic}| Glazed]|Sticky[ {ginger,acid,garlic:!any vinegar:1}]] {protein:plural}[{protein:=pork chop, lamb chop:if} Chops][ with {veg:plural}]"
sides: [side-potatoes, side-pasta, side-salad]
salt: 0.38
slots:
  protein:
    pick: [chicken thigh, salmon, pork chop, pork tenderloin]
    accept: [any poultry_cut, any chop, any oily_fish, shrimp, scallop, any tofu, halloumi]
    reject: [_odd_seafood, gammon steak]
    exact: true
    otherwise: [tofu]
    star: true
    amount: {any tofu, any frying_cheese: 450 g, default: 680 g}
    cut:
      chicken tender, chicken cutlet, turkey cutlet: ""
      chicken breast, turkey breast: halved into thin cutlets
      pork tenderloin, pork loin: cut into 1-inch medallions
      any oily_fish: cut into portions
      any tofu, any frying_cheese: cut into 1/2-inch slabs
      pork chop: about 3/4 inch thick
      any poultry_cut, any chop: ""
    size: {duck breast: 1.3, chicken thigh, pork chop: 1.2, chicken breast, turkey breast, pork tenderloin, pork loin, tuna steak, any shellfish: 0.8, default: 1}
  veg:
    pick: [broccoli, green bean, sugar snap pea, bok choy, asparagus]
    accept: [_quick_vegetable, _greens, carrot, onion]
    reject: [_odd_vegetable, arugula, watercress]
    optional: 1
    room: 2
    star: true
    amount: {pearl onion: 250 g, onion: 1, celery: 225 g, any cooking_leaf, any hardy_leaf: 340 g, default: 450 g}
    cut: {carrot, onion: thinly sliced}
  fruit: {accept: [pineapple, peach, mango, plum], optional: 0, amount: 1 1/2 cup}
  oil: {as: neutral_oil, divided: true, amount: {by: protein, duck breast: 1 tbsp, default: 2 tbsp}, optional: {by: protein, duck breast: {by: veg, none: 0, default: 1}, default: 1}}
  jam:
    accept: [apricot jam, peach jam, cherry jam, plum jam, fig jam, pineapple jam, marmalade, pepper jelly, mango chutney, cranberry sauce]
    optional: 0
    amount: 1/4 cup
  garlic: garlic
  ginger: cuisine_ginger
  sauce:
    as: cuisine_sauce
    pick: {by: cuisine, thai, vietnamese: [fish sauce], american: [barbecue sauce, dijon mustard], plain: [soy sauce, dijon mustard], default: [soy sauce]}
    count: 1
    amount: {any thick_sauce: 1/4 cup, any hot_sauce: 1 dose, default: {by: cuisine, chinese, korean, caribbean: 1 tbsp, default: 2 tbsp}}
  salty: {pick: {by: cuisine, thai, vietnamese: [fish sauce], chinese, japanese, korean: [soy sauce]}, when: not sauce = any salty_sauce, optional: 1, room: 0, amount: 1 tbsp}
  paste: {as: cuisine_paste, pick: {by: cuisine, korean: [gochujang], chinese: [hoisin sauce], caribbean: [jerk paste]}}
  spice: cuisine_spice
  spice2: cuisine_spice2
  chile: second_chile
  herb: {as: cuisine_herb, optional: {by: cuisine, caribbean: 1}}
  sweet:
    as: cuisine_sweet
    pick: {by: cuisine, thai, vietnamese, caribbean: [brown sugar], plain, american: [honey, maple syrup], default: [honey]}
    accept: [sugar, brown sugar, palm sugar, honey, maple syrup, agave syrup, molasses]
    otherwise: [sugar]
    optional: {by: jam, none: 1}
    amount: {by: paste, hoisin sauce: 1 tbsp, default: {by: sauce, none, any thick_sauce: 2 tbsp, default: 3 tbsp}}
  butter: {pick: [butter], exact: true, optional: {by: sauce, none, any mustard: 1}, amount: 2 tbsp}
  water:
    pick: [water]
    accept: [orange juice, pineapple juice, apple juice, apple cider, pomegranate juice, bourbon, sake, mirin, sherry, chicken stock]
    amount: 1/4 cup
  acid:
    as: cuisine_acid
    pick: {by: cuisine, thai, vietnamese, caribbean: [lime juice], default: {by: sauce, any salty_sauce: [rice vinegar, lime juice], default: [cider vinegar]}}
  zest: seed_zest
  fresh: cuisine_fresh
  crunch: cuisine_crunch
  drizzle: cuisine_drizzle
  salt: {as: salt, amount: {by: sauce, any salty_sauce, any thick_sauce: 1/2 tsp, default: {by: paste, none: {by: veg, none: 3/4 tsp, default: 1 tsp}, default: 1/2 tsp}}}
steps:
  - part: rice
  - {do: whisk, before: {by: sweet, any syrup: "", default: "{sauce,jam,paste,acid,garlic,ginger,fruit:if}"},
     add: [sweet, jam, sauce, salty, acid, zest, water, garlic, ginger, chile, paste, spice, spice2, herb]}
  - {do: saute_side, in: nonstick, fat: oil, later: veg}
  - {do: season, add: protein}
  - {do: sear, in: nonstick, from: board, fat: oil, add: protein, join: true, when: not protein = duck breast,
     until: {any tofu, any frying_cheese, tuna steak: golden, default: golden and almost cooked through}}
  - {do: sear, in: nonstick, from: board, add: protein, join: true, when: protein = duck breast, finish: false, minutes: 10-12,
     say: "Score the skin and lay {add} in {vessel}, skin side down, over medium-low heat. Cook until the fat has melted and the skin is deep brown, {time}. Turn, cook for 3 minutes more and pour off the fat."}
  - {do: reduce, from: small_bowl, add: [fruit, butter], finish: false, minutes: {by: protein, tuna steak: 1, any shellfish: 1-2, default: 2-3},
     cooked: {by: protein, any poultry_cut: cooked through (165°F), any chop, any oily_fish: just done (145°F), tuna steak: done to your liking (145°F is cooked through), any shellfish: opaque},
     say: "Turn the heat to medium, pour in the glaze[ with {add}] and let it bubble, spooning it over {protein:ref}, until it is thick and sticky[ and {protein:ref} {protein:is} {cooked}], {time}."}
  - {do: serve, before: "[Drizzle with {drizzle}.]", add: [crunch, fresh], with: grain,
     say: "[Scatter {add} over the top and serve|Serve][ with {grain,veg:ref}]."}
