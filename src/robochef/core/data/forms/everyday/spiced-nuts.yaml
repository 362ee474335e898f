family: roast
aka: [roasted nuts, bar nuts, roasted chickpeas, snack, party mix]
courses: [appetizer]
cuisines: [plain, american, spanish, italian, french, moroccan, middle_eastern, mexican, cajun, indian, chinese, thai]
title: "[{nuts:=chickpea:if}Crunchy [{herb,spice:1} ]|{sweet:=any syrup:1}-{herb,spice:1} |{herb,spice,chile:1} Roasted |Toasted ]{nuts:plural}"
serves: 8
salt: 1.1
slots:
  nuts:
    pick:
      by: cuisine
      spanish, moroccan: [almond]
      indian, thai: [cashew, peanut]
      chinese: [peanut, walnut]
      mexican: [peanut, pumpkin seed]
      cajun, american: [pecan]
      middle_eastern: [chickpea, pistachio]
      default: [almond, cashew, walnut, pecan]
    accept: [any nut, pumpkin seed, sunflower seed, chickpea]
    reject: [sliced almond, slivered almond, chestnut, candied nut, trail mix, honey-roasted peanut, pine nut, chironji]
    otherwise: [chickpea]
    room: 3
    star: true
    amount: {chickpea: 2 can, default: 2 1/2 cup}
    cut: ""
  oil: {as: cuisine_oil, accept: [_cooking_fat], prep: {any butter, any solid_fat: melted}}
  spice:
    pick:
      by: cuisine
      spanish, plain, american: [smoked paprika]
      moroccan: [ras el hanout]
      middle_eastern: ["za'atar"]
      mexican: [chili powder]
      cajun: [cajun seasoning]
      indian: [chaat masala, garam masala]
      chinese: [five-spice powder]
    accept: [_savory_spice]
    reject: [_odd_spice]
    optional: 1
    room: 3
    each: true
    amount: 1.2 dose
  herb:
    pick: {by: cuisine, french: [herbes de provence], default: [rosemary]}
    accept: [_cooking_herb]
    optional: {by: cuisine, italian, french: 1, plain: 0.5}
  chile: {pick: [cayenne], accept: [any chile_powder], optional: {by: cuisine, french, middle_eastern: 0, default: 0.8}, quiet: true}
  sauce:
    pick: {by: cuisine, chinese: [soy sauce], thai: [red curry paste], american, cajun: [worcestershire sauce]}
    accept: [soy sauce, any hot_sauce, miso]
    optional: 1
    amount: 2 tsp
  sweet:
    pick: {by: cuisine, american, plain: [maple syrup, honey], thai, chinese, cajun: [brown sugar], default: [honey]}
    accept: [sugar, brown sugar]
    optional: {by: nuts, chickpea: 0, default: {by: cuisine, indian, mexican, spanish: 0, default: 1}}
    amount: 2 tbsp
  zest: {as: seed_zest, pick: [lime zest], optional: {by: cuisine, mexican, thai: 1}}
  extra:
    accept: [raisin, dried cranberry, dried cherry, pretzel, sesame seed, parmesan]
    optional: 0
    amount: {sesame seed: 2 tbsp, parmesan: 1/4 cup, default: 1/2 cup}
steps:
  - {do: toss, add: nuts,
     say: "[Dry {add:=chickpea:ref} very well in a towel. ]Stir {oil,sweet,sauce,spice,herb,chile,salt} together in {vessel}. Add [{add:=chickpea}|{add}] and toss to coat."}
  - {do: bake, in: sheet, from: bowl, oven: {by: nuts, chickpea: 400, default: 325}, minutes: {by: nuts, chickpea: 30-35, any seed: 12-15, default: 15-18},
     say: "Spread in one layer on {vessel} lined with parchment. Bake, stirring twice, until deep golden and dry to the touch, {time}.[{nuts:=chickpea:if} Add {nuts:!chickpea} for the last 6 minutes.]"}
  - {do: cool, say: "[Toss with {zest,extra}. ]Cool on {vessel} for {time:exact}; they crisp as they cool."}
