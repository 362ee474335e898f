family: roast
aka: [baked chicken thighs, roasted chicken thighs, baked drumsticks, baked pork chops, roast pork tenderloin, baked tofu]
courses: [main]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, japanese, korean,
           thai, vietnamese]
title: "[{sauce:seed:=ketchup:1}-Glazed |{jam,sweet:seed:1}[-{sauce:=any mustard:1}] |{cuisine}-Style |{paste:seed:1} |{spice:seed:!cayenne, red chile powder, red pepper flake, onion powder:1} |{nutty:if}Brown Butter |{sauce:=barbecue sauce:if}Barbecue |{sweet:=honey}-{sauce:=any mustard:1} |{sauce:=any mustard:1} |{zest}-{herb:1} |{herb:1} ]Baked {protein:plural}[{protein:=chicken thigh, bone-in chicken thigh:if} Thighs|{protein:=pork chop:if} Chops|{protein:=pork tenderloin:if} Tenderloin][ with {veg:plural}]"
sides: [side-vegetable, side-pasta, side-salad, side-bread, side-sauce]
salt: 0.5
slots:
  protein:
    pick: [bone-in chicken thigh, chicken drumstick, pork tenderloin]
    accept: [any poultry_bone_in, chicken breast, chicken thigh, turkey breast, pork chop, pork tenderloin, tofu, tempeh]
    reject: [frog leg, turkey leg, duck leg, rabbit]
    exact: true
    otherwise: [tofu]
    star: true
    amount: {any poultry_bone_in: 1100 g, any tofu: 560 g, default: 680 g}
    cut: {any tofu: cut into 1/2-inch slabs, pork chop: about 1 inch thick, default: ""}
    size: {chicken breast, turkey breast: 1.15, any poultry_bone_in: 1}
  veg:
    pick:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese: [broccoli, green bean]
      greek, spanish, italian, french, moroccan, middle_eastern, mexican: [red bell pepper, cherry tomato, zucchini]
      indian: [cauliflower, red onion]
      default: [red bell pepper, cherry tomato, green bean, broccoli, zucchini]
    accept: [any firm_veg, any tender_veg, any onion, fennel, any mushroom, any tomato, apple, pear, peach, plum, apricot, cherry, fig, pineapple, grape]
    reject: [_odd_vegetable, snow pea, samphire]
    optional: 1
    room: 2
    star: true
    amount: {any onion: 250 g, default: 400 g}
    cut: {pearl onion: "", cherry, fig, apricot: halved, any onion, fennel, apple, pear, peach, plum: cut into thin wedges, cauliflower: cut into small florets}
    size: {by: protein, pork chop: 0.64, any poultry_cut, any chop: 0.85, default: 1}
  veg_oil: {as: cuisine_oil, amount: {by: veg, any mushroom, eggplant: 3 tbsp, any tomato: 2 tsp, default: 1 tbsp}, room: 0, when: veg}
  veg_salt: {pick: [salt], amount: 1/4 tsp, room: 0, when: veg}
  oil: {as: cuisine_oil, accept: [any oil, any butter], prep: {any butter: melted}, amount: {by: protein, any poultry_bone_in, any chop: 1 tbsp, default: 2 tbsp}}
  garlic: garlic
  ginger: cuisine_ginger
  sauce:
    as: cuisine_sauce
    pick:
      by: cuisine
      chinese, japanese, korean: [soy sauce]
      thai, vietnamese: [fish sauce]
      french, plain: [dijon mustard]
      british: [whole-grain mustard]
      american: [barbecue sauce]
      cajun: [hot sauce]
      caribbean: [scotch bonnet sauce]
    optional: {by: cuisine, plain: 0.5, default: 1}
    amount: {any thick_sauce: 1/2 cup, soy sauce: {by: cuisine, japanese, korean, chinese: 2 tbsp, default: 3 tbsp}, fish sauce: 2 tbsp, default: 1 dose}
  paste: cuisine_paste
  spice: cuisine_rub
  spice2: cuisine_spice2
  chile: second_chile
  herb: {as: cuisine_herb, optional: {by: sauce, any salty_sauce, any thick_sauce: 0, default: 1}}
  sweet:
    as: cuisine_sweet
    pick: {by: cuisine, japanese: [mirin], thai, vietnamese, caribbean: [brown sugar], default: [honey]}
    optional: {by: sauce, none, any thick_sauce: 0, default: 1}
    amount: 1-2 tbsp
  jam: {accept: [apricot jam, peach jam, marmalade, mango chutney, cranberry sauce], optional: 0, amount: 1/4 cup}
  soak:
    pick: {by: cuisine, indian: [yogurt]}
    accept: [yogurt, buttermilk, mayonnaise, sour cream, pesto, coconut milk, orange juice, white wine, sherry, coffee, italian dressing]
    reject: [flavored yogurt]
    optional: 1
    amount: 1/3 cup
  acid: cuisine_acid
  nutty: {pick: [butter], exact: true, room: 0, optional: 1, when: [not acid, not sauce, not paste, not soak, not jam], amount: 3 tbsp}
  zest: {as: seed_zest, pick: {by: acid, lemon juice: [lemon zest], lime juice: [lime zest]}, optional: {by: sauce, any thick_sauce: 0, default: 1}, amount: 2 tsp}
  fresh: cuisine_fresh
  brine: cuisine_brine
  cheese: {as: cuisine_cheese, optional: {by: cuisine, greek: 1}}
  crunch: cuisine_crunch
  drizzle: cuisine_drizzle
  grain:
    quiet: true
    optional:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese, indian, caribbean, cajun, mexican, moroccan, middle_eastern: {by: side_root, none: {by: side_pasta, none: {by: side_bread, none: 1}}}
  side_root:
    pick: [baby potato]
    optional: {by: cuisine, plain, american, british, french, italian, greek, spanish: {by: grain, none: {by: side_pasta, none: {by: side_bread, none: 1}}}}
  salt: {as: salt, optional: {by: sauce, soy sauce, fish sauce: 0, default: 1},
         amount: {by: spice, cajun seasoning, taco seasoning, jerk seasoning, old bay seasoning, adobo seasoning, sazon, steak seasoning: 1/4 tsp,
                  default: {by: sauce, any thick_sauce: 1/2 tsp, default: {by: protein, any poultry_bone_in: 1 1/4 tsp, default: 3/4 tsp}}}}
  spray: seed_spray
  side_sauce: {pick: {by: cuisine, greek: [tzatziki], middle_eastern: [tahini sauce], spanish: [aioli], indian: [green chutney], mexican: [pico de gallo], caribbean: [mango chutney]}, exact: true, optional: 1}
steps:
  - {do: marinate, add: protein, with: [oil, acid, zest, soak, garlic, ginger, chile, paste, spice, spice2, herb, sauce, sweet, jam, drizzle, salt, pepper],
     minutes: 30, longest: 12 hours}
  - {do: grease, in: sheet, add: spray, say: "Coat {vessel} with {add}."}
  - {do: roast, from: bowl, add: protein, later: veg, oven: 425, before: "[Drizzle {veg:ref} with {veg_oil} and sprinkle with {veg_salt}.]",
     next: "Scatter {add} around and bake[ until {until}, {time:exact} more| for {time}].", until: "[{protein:=any tofu:if}browned at the edges|{done}]",
     say: "Spread {add} on {vessel}[{spray:if}| lined with foil], scrape any marinade over the top and bake[ until {until}, {time}| for {time}].",
     then: "[{protein:=any chop, any poultry_cut:if}For color, switch to the broiler for the last 2 minutes.|{sweet,jam:if}Cover loosely with foil if the top darkens early.]"}
  - {part: rice, meanwhile: true, opening: "Meanwhile,"}
  - {part: side-potatoes, meanwhile: true, opening: "Meanwhile,"}
  - {do: rest, in: sheet, what: "{protein:ref}", why: "[{protein:=pork tenderloin:if}before slicing, ]and spoon the pan juices over", when: not protein = any tofu}
  - {do: melt, add: nutty, minutes: 3, meanwhile: true, join: true, say: "Cook {add} in {vessel} over medium heat until the foam is flecked with brown, {time}, and pour it over."}
  - {do: serve, in: sheet, add: [brine, cheese, crunch, fresh], how: "with {grain,side_root:ref}", join: true}
