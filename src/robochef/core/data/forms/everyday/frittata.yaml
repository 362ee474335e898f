family: eggs
aka: [egg bake, crustless quiche]
courses: [breakfast, main]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, indian]
title: "[{cuisine}-Style ][{meat:1} and {veg,hard,greens,pasta:1}|{meat,veg,hard,greens,pasta}|{cheese}[ and {fresh:1}]|{fresh}|{onion}|{bread,brine:if}Skillet] Frittata{meat,veg,hard,greens,pasta,cheese,fresh,onion,bread,brine:if}"
pan: [skillet, 10-inch]
sides: [side-salad, side-sauce]
salt: 0.56
slots:
  egg: {pick: [egg], exact: true, star: true, amount: 8}
  meat:
    pick: {by: cuisine, spanish, mexican: [chorizo], cajun: [andouille], italian: [pancetta], french: [ham], plain, american, british: [bacon, ham]}
    accept: [any cured, any smoked_sausage, any deli, any sausage, sausage meat, mexican chorizo, cooked chicken]
    optional: 0.35
    exact: true
    star: true
    amount: {any sausage, any mince: 200 g, default: 115 g}
    prep: {any sausage: casings removed and broken up}
    size: {any sausage: 0.45}
  pasta: {accept: [_pasta, orzo], optional: 0, star: true, amount: 115 g, size: 0.85}
  bread: {accept: [any bread], reject: [raisin bread], optional: 0, amount: 85 g, prep: torn into small pieces and toasted}
  hard:
    pick: [yukon gold potato]
    accept: [potato, sweet potato, any winter_squash, parsnip, carrot, beet, celery root, turnip]
    reject: [spaghetti squash]
    optional: {by: cuisine, spanish: 1}
    star: true
    amount: 300 g
    cut: cut into 1/2-inch dice
    size: {sweet potato: 0.9, default: 0.75}
  greens:
    pick: [spinach]
    accept: [_greens]
    reject: [_odd_vegetable, collard greens]
    optional: {by: cuisine, greek, middle_eastern: 1, plain, italian: 0.3}
    star: true
    amount: 140 g
  veg:
    pick:
      by: cuisine
      mexican: [poblano]
      indian: [tomato, pea]
      spanish, cajun, moroccan: [red bell pepper]
      french, british: [leek, mushroom, asparagus]
      default: [zucchini, mushroom, asparagus, red bell pepper, broccoli]
    accept: [_quick_vegetable, any tomato, leek]
    reject: [_odd_vegetable]
    optional: {by: greens, none: 1}
    room: 3
    star: true
    amount: {any small_veg, poblano, bell pepper: 150 g, default: {by: hard, none: 250 g, default: 140 g}}
    cut: {bell pepper, poblano: diced, broccoli, cauliflower: cut into small florets}
  oil: {as: cuisine_oil, accept: [any oil, any butter], amount: {by: meat, any cured, chorizo, mexican chorizo: 1 tsp, any sausage: 1 tbsp, default: 2 tbsp}}
  onion: {as: onion, amount: 110 g, reject: [leek]}
  garlic: {as: garlic, optional: 0.4, amount: 2}
  ginger: {as: cuisine_ginger, amount: {ginger: 2 tsp, default: 0.6 dose}}
  sauce: {as: cuisine_sauce, accept: [any mustard, any hot_sauce, worcestershire sauce, pesto], amount: 0.6 dose}
  paste: {as: cuisine_paste, pick: {by: cuisine, moroccan: [harissa]}}
  spice: {as: cuisine_spice, amount: 0.6 dose, each: true}
  spice2: {as: cuisine_spice2, amount: 0.5 dose}
  chile: {as: second_chile, optional: {by: veg, poblano: 0, default: {by: cuisine, italian: 0.6, default: 1}}}
  herb: {as: cuisine_herb, amount: 0.6 dose}
  milk: {pick: [milk], accept: [any milk, any cream, _dollop], reject: [flavored yogurt], exact: true, optional: 1, amount: 1/4 cup}
  cheese:
    pick:
      by: cuisine
      italian: [parmesan]
      greek, middle_eastern: [feta]
      french: [gruyere, goat cheese]
      spanish: [manchego]
      mexican: [monterey jack]
      indian, moroccan: []
      default: [cheddar, feta, goat cheese]
    accept: [_cheese, ricotta, cream cheese, cottage cheese, brie]
    optional: 1
    room: 2
    exact: true
    amount: 0.8 dose
  brine:
    as: cuisine_brine
    accept: [olive, caper, sun-dried tomato, roasted red pepper, artichoke heart, canned green chile, smoked salmon]
    optional: {by: cuisine, greek: 0.5}
  fresh: cuisine_fresh
  salt: {as: salt, amount: {by: meat, none: {by: cheese, none: 3/4 tsp, default: {by: brine, none: 1/2 tsp, default: 1/4 tsp}}, default: 1/4 tsp}}
steps:
  - {do: boil, add: pasta, until: al dente, then: Drain and rinse., to: colander}
  - {do: whisk, in: bowl, add: [egg, milk, sauce, salt, pepper], then: "[Stir in {pasta,bread,fresh}.]"}
  - {do: fry, in: pan, fat: oil, add: meat, when: meat = prosciutto, minutes: 2, finish: false, until: just crisp, to: plate}
  - {do: fry, in: pan, fat: oil, add: meat, when: not meat = prosciutto, minutes: 4, until: {any sausage, any mince: browned and cooked through, any cured: crisp, default: lightly browned}}
  - {do: fry, in: pan, fat: oil, add: onion, later: [hard, veg, greens], minutes: 5, always: true, until: everything is tender and any liquid has cooked away,
     say: "[{hot:if}|{start}][Add {add} and cook, stirring now and then,[ until {until}, {time}| for {time}].]"}
  - {do: bloom, add: [garlic, ginger, chile, paste, spice, spice2, herb], join: true}
  - {do: fry, from: bowl, finish: false, minutes: 2-3,
     say: "[Return {meat:=prosciutto} to the pan. ][Stir in {brine}. ]Pour in {egg:ref}[, scatter with {cheese}] and cook without stirring until the edges set, {time}."}
  - {do: bake, oven: 375, minutes: 10-12, say: "Move to the oven and bake until puffed and just set in the middle, {time}. Let stand for 5 minutes."}
  - {do: serve, work: 5, say: "Slide the frittata onto a board and cut into wedges."}
