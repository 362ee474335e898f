family: dressing
aka: [dressing, salad dressing, marinade]
courses: [sauce]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, japanese, korean,
           thai, vietnamese]
title: "[{sauce:=ketchup:if}Tangy |{cuisine}-Style |{creamy:if}Creamy ][{creamy:=buttermilk} ][{fruit,solid,paste,cheese,sweet,ginger,drizzle,fresh,spice,herb:seed:!any sugar:1} |{sauce:=ketchup} |{paste,ginger:1} |{creamy:if}{fresh,garlic:1} ][{sauce:seed:=any mustard:if}[{acid:=any citrus_juice}-]Mustard |{acid:=any citrus_juice} |{acid:=balsamic vinegar:if}Balsamic |{creamy,paste,ginger:if}|{sauce:=ketchup:if}|{sauce:=soy sauce:if}Soy |{sauce:=any salty_sauce:if}Savory |{onion:1} |{sauce:=any mustard:if}Mustard |{herb:1} ][{creamy,drizzle,ginger:if}Dressing|{sauce:=ketchup:if}Dressing|Vinaigrette]"
serves: 8
salt: 1.3
slots:
  creamy:
    accept: [any mayonnaise, _dollop, buttermilk, tahini, peanut butter]
    reject: [flavored yogurt]
    optional: 0
    room: 2
    star: true
    amount: {any nut_butter: 1/4 cup, default: 2/3 cup}
  body: {pick: [mayonnaise], otherwise: [greek yogurt], when: creamy = buttermilk, room: 0, optional: 1, amount: 1/3 cup}
  acid:
    pick:
      by: cuisine
      italian: [balsamic vinegar, red wine vinegar]
      french: [white wine vinegar]
      greek: [red wine vinegar, lemon juice]
      spanish: [sherry vinegar]
      chinese, japanese, korean: [rice vinegar]
      thai, vietnamese, mexican, caribbean: [lime juice]
      american, british, cajun: [cider vinegar]
      plain: [lemon juice, balsamic vinegar, red wine vinegar]
      default: [lemon juice]
    accept: [_acid]
    reject: [pickle brine, olive brine]
    room: 2
    star: true
    amount: {by: creamy, none: {white vinegar: 2 1/2 tbsp, any vinegar: {by: cuisine, chinese, japanese, korean: 1/4 cup, default: 3 tbsp}, default: 1/4 cup}, default: 2 tbsp}
  oil:
    as: cuisine_oil
    accept: [any oil, walnut oil, hazelnut oil]
    amount: {by: creamy, none: {by: cuisine, chinese, japanese, korean, thai, vietnamese, indian, caribbean, mexican: 1/4 cup, default: 1/2 cup}, default: 2 tbsp}
  fruit:
    accept: [orange juice, grapefruit juice, apple cider, pomegranate juice, pomegranate molasses, raspberry jam, marmalade, fig jam]
    optional: 0
    amount: {any juice: 3 tbsp, default: 1 tbsp}
  solid: {accept: [raspberry, strawberry, dried apricot, date, sun-dried tomato, walnut, pecan, hazelnut, olive, preserved lemon], optional: 0,
          amount: {any berry: 1/2 cup, default: 3 tbsp}, cut: {any berry: crushed to a pulp, default: very finely chopped}}
  onion: {pick: [shallot], accept: [onion], optional: {by: acid, white vinegar: 1, default: {by: cuisine, french: 1, plain, british, spanish, vietnamese: 0.6}}, amount: 30 g, cut: minced}
  garlic: {as: garlic, amount: 1, optional: {by: onion, none: 1, default: 0.3}}
  ginger: {as: cuisine_ginger, pick: {by: cuisine, indian, chinese, japanese, caribbean: [ginger]}, accept: [ginger], amount: 2 tsp}
  sauce:
    as: cuisine_sauce
    pick:
      by: cuisine
      chinese, japanese, korean: [soy sauce]
      thai, vietnamese: [fish sauce]
      cajun: [creole mustard]
      british: [english mustard]
      caribbean: [scotch bonnet sauce]
      plain, french, american, italian: [dijon mustard]
    amount: {english mustard, horseradish: 2 tsp, any mustard: 1 tbsp, soy sauce, fish sauce: 2 tbsp, ketchup: 1/4 cup, default: 0.8 dose}
    each: true
  paste:
    as: cuisine_paste
    pick: {by: cuisine, korean: [gochujang], japanese: [miso], mexican: [chipotle in adobo], moroccan: [harissa]}
    accept: [anchovy, anchovy paste, pesto, caper]
    reject: [tomato paste]
    optional: 1
    amount: {miso, gochujang: 2 tbsp, default: 0.7 dose}
  spice:
    as: cuisine_rub
    pick:
      by: cuisine
      indian: [chaat masala]
      mexican, moroccan: [cumin]
      middle_eastern: [sumac]
      spanish: [smoked paprika]
      cajun: [cajun seasoning]
      caribbean: [allspice]
      plain, american: {by: sauce, ketchup: [paprika, onion powder]}
    accept: [_savory_spice, poppy seed, sesame seed]
    amount: 0.5 dose
    each: true
  chile: {as: cuisine_chile, amount: 0.6 dose}
  herb: {as: cuisine_herb, pick: {by: cuisine, italian, greek: [dried oregano], caribbean: [thyme], middle_eastern: [dried mint]}, amount: 0.7 dose}
  sweet:
    as: cuisine_sweet
    pick: {by: cuisine, chinese, japanese, korean, thai, vietnamese: [sugar], default: [honey]}
    otherwise: [sugar]
    optional: {by: cuisine, french: 0, default: {by: creamy, buttermilk, any mayonnaise: 0, default: 1}}
    quiet: true
    amount: {by: cuisine, chinese, japanese, korean, thai, vietnamese: 1 tbsp, default: {any syrup: 1 tbsp, default: 2 tsp}}
  zest: {as: seed_zest, pick: {by: acid, lemon juice: [lemon zest], lime juice: [lime zest]}, optional: 1, amount: 1 tsp}
  drizzle: {as: cuisine_drizzle, pick: {by: cuisine, chinese, korean, japanese: [sesame oil]}, amount: 1 tbsp}
  cheese: {accept: [any hard_cheese, any crumbly_cheese], optional: 0, amount: 0.6 dose}
  fresh: {as: cuisine_fresh, optional: {by: creamy, none: {by: cuisine, mexican, thai, indian, moroccan, french: 1, default: 0.6}, default: 1}, amount: {by: garlic, none: {by: onion, none: 1.6 dose, default: 0.8 dose}, default: 0.8 dose}}
  pepper: {as: pepper, amount: 1/4 tsp}
  salt: {as: salt, optional: {by: sauce, soy sauce, fish sauce: 0, default: {by: paste, miso, gochujang, anchovy, anchovy paste: 0, default: 1}}}
steps:
  - {do: rest, in: small_bowl, minutes: 5,
     say: "Stir {acid,fruit,solid,onion,garlic,ginger,chile,salt} together in {vessel} and leave for {time:exact}[{onion,garlic:if} to mellow]."}
  - {do: whisk, add: [creamy, body, sauce, paste, sweet, spice, herb, zest, pepper], join: true}
  - {do: whisk, add: [oil, drizzle],
     say: "[{creamy:if}Whisk in {add}|Whisking all the time, pour in {add} in a thin stream, until the dressing is blended].[ Stir in {cheese,fresh}.][{creamy:=any nut_butter:if} Thin with water until it pours.]"}
  - {do: serve, say: "Taste on a leaf, and add more {acid:bare} or salt if it needs it. It keeps for 3 days in the refrigerator; whisk again before using."}
