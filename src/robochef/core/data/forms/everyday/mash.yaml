family: mash
aka: [mashed potatoes, mashed, puree, colcannon]
courses: [side]
cuisines: [plain, american, british, french, italian, greek, spanish, cajun, caribbean, mexican, moroccan, japanese]
title: "[{cuisine}-Style |{garlic:seed} |{cheese:if}|{milk,greens,spice:if}[{milk:if}Creamy ]|{butter:=butter:if}Brown Butter ]Mashed {veg,fruit:plural}[ with {cheese,greens,bacon,fresh,crunch:plural}]"
salt: 0.48
slots:
  veg:
    pick:
      by: cuisine
      caribbean, moroccan, mexican, japanese, cajun: [sweet potato, butternut squash]
      default: [yukon gold potato, russet potato, sweet potato]
    accept: [_hard_vegetable, cauliflower]
    reject: [spaghetti squash, burdock, daikon, lotus root, beet, baby potato]
    room: 3
    star: true
    amount: 900 g
    prep: {cauliflower: cut into florets, cassava: "peeled, woody core removed and cut into chunks", any winter_squash: "peeled, seeded and cut into chunks", default: peeled and cut into chunks}
    size: 1.25
  fruit: {accept: [apple, pear], optional: 0, star: true, amount: 2, prep: "peeled, cored and chopped"}
  garlic:
    pick: [garlic]
    accept: [roasted garlic]
    optional: {by: cuisine, italian, greek, spanish, cajun: 1, plain, american, french: 0.4}
    amount: {garlic: 4, default: 1 dose}
    prep: {garlic: peeled}
  bacon: seed_bacon
  butter:
    as: butter
    pick: {by: cuisine, italian, greek, spanish, moroccan: [olive oil], default: [butter]}
    accept: [any butter, olive oil, ghee]
    amount: {any oil: 3 tbsp, default: 1/4 cup}
  greens: {pick: [savoy cabbage, leek], accept: [cabbage, kale, spinach, leek, onion, shallot], optional: {by: cuisine, british: 0.5}, amount: 170 g}
  spice:
    pick:
      by: cuisine
      french: [nutmeg]
      spanish: [smoked paprika]
      cajun: [cajun seasoning]
      caribbean: [allspice]
      moroccan: [ras el hanout]
      mexican: [chipotle in adobo]
      japanese: [miso]
      greek: [dried oregano]
      italian: [rosemary]
    accept: [nutmeg, cinnamon, paprika, cumin, garlic powder, cayenne, ginger, curry powder, _cooking_herb, miso, harissa]
    reject: [lavender]
    optional: 1
    room: 2
    amount: {chipotle in adobo: 1, default: 0.8 dose}
    each: true
  milk:
    quiet: true
    pick: {by: cuisine, caribbean: [coconut milk], french: [cream], default: [milk]}
    accept: [any milk, any cream, any buttermilk, coconut milk, chicken stock, vegetable stock]
    optional: {by: veg, any winter_squash: 0, default: 1}
    amount: {by: veg, cassava, plantain: 1 cup, potato, taro, true yam, breadfruit: 2/3 cup, default: 1/4 cup}
  rich:
    pick: {by: cuisine, american: [sour cream], greek: [greek yogurt]}
    accept: [_dollop, cream cheese, mascarpone, pesto]
    reject: [flavored yogurt]
    optional: 0.7
    amount: 1/4 cup
  sauce:
    pick: [whole-grain mustard]
    accept: [any mustard, maple syrup, honey, brown sugar, truffle oil, lemon juice, lime juice, orange zest, lemon zest]
    optional: {by: cuisine, british: 0.6}
    room: 2
    amount: 0.8 dose
    each: true
  fresh:
    pick: {by: cuisine, mexican, moroccan: [cilantro], japanese, caribbean, cajun: [scallion], italian, spanish, greek: [parsley], default: [chive]}
    accept: [any soft_herb, scallion]
    optional: {by: spice, any woody_herb: 0, default: {by: sauce, any syrup, any sugar: 0, default: 1}}
    room: 2
  cheese:
    pick: {by: cuisine, italian: [parmesan], french: [gruyere], spanish: [manchego], greek: [feta], plain, british: [cheddar, parmesan]}
    accept: [_cheese]
    optional: {by: fresh, cilantro, mint, thai basil: 0, default: {by: veg, potato: {by: cuisine, plain, british, french: 0.3, default: 1}, default: {by: cuisine, italian, greek: 1}}}
    exact: true
    amount: 0.7 dose
  crunch: {as: seed_crunch, pick: {by: cuisine, italian, french: [hazelnut], moroccan, spanish: [sliced almond], mexican: [pumpkin seed], default: [pecan]},
           optional: {by: veg, any winter_squash, sweet potato: 1}, exact: true, amount: 1/4 cup, prep: {lotus seed: "the puffed kind, toasted and crushed", any seed, sliced almond, pine nut: toasted, default: toasted and chopped}}
  pepper: {as: pepper, amount: 1/4 tsp}
steps:
  - {do: steam, in: pot, pace: 0.85, add: [veg, garlic], when: veg = any winter_squash, until: a knife slides in easily,
     say: "Steam {add} in a basket over simmering water in {vessel}, covered, until {until}, {time}."}
  - {do: boil, in: pot, add: garlic, later: veg, when: not veg = any winter_squash, until: a knife slides in easily,
     say: "Cover {add} with cold salted water in {vessel}. Bring to a boil and simmer[ until {until}, {time}| for {time}]."}
  - {do: render, in: skillet, add: bacon, meanwhile: true, to: plate}
  - {do: sweat, in: small_saucepan, fat: butter, add: [fruit, greens], minutes: {by: fruit, none: 8, default: 10-12}, until: {by: fruit, none: tender, default: soft enough to crush}, meanwhile: true, then: "[Add {milk,spice} and warm gently.]"}
  - {do: melt, add: [butter, milk, spice], when: [not greens, not fruit], meanwhile: true, minutes: 4, say: "Meanwhile, [{milk,spice:if}warm {add} in {vessel} over low heat[{milk:=any buttermilk:if} until only lukewarm, or it will split|{milk:if} until steaming]|cook {add:=butter} in {vessel} over medium heat until the foam is flecked with brown, {time}|warm {add} in {vessel}]."}
  - {do: mash, in: pot, work: 4, say: "[{milk:if}|{veg:=any winter_squash, sweet potato, cauliflower:if}|Save a cupful of the cooking water. ]Drain {veg:ref}, return {veg:it} to {vessel} and shake over low heat for 1 minute to dry. [{veg:=cauliflower, celery root:if}Puree with an immersion blender|Mash] until smooth."}
  - {do: stir, from: small_saucepan, say: "Beat in [{milk,greens,fruit,spice:if}the warm mixture|{butter:ref}] a little at a time[, then {rich,sauce,cheese}].[{milk:if}|{veg:=any winter_squash, sweet potato, cauliflower:if}| Loosen with the saved water until soft and fluffy.] Season with {salt,pepper}."}
  - {do: serve, say: "[Fold in {fresh}[, scatter with {bacon,crunch}] and serve|Scatter with {bacon,crunch} and serve|Serve] hot.", join: true}
