family: sauce
aka: [compound butter, herb butter, honey butter]
means: {honey butter: [honey]}
courses: [sauce]
cuisines: [plain, french, american, british, italian, cajun]
title: "[{punch:=worcestershire sauce:if}Worcestershire |{sweet,punch,spice:seed:1} and {fresh,zest:1} |{sweet,punch,spice,fresh} |{garlic} |Salted ]{butter:1}"
serves: 8
salt: 1.1
sides: [side-cutlet, side-bread, side-vegetable]
slots:
  butter: {pick: [butter], accept: [any butter], star: true, amount: 1/2 cup, prep: softened}
  sweet: {accept: [honey, maple syrup, marmalade, strawberry jam, raspberry jam, cinnamon], optional: 0, star: true, room: 2, each: true, amount: {cinnamon: 1/2 tsp, default: 3 tbsp}}
  punch: {accept: [anchovy, caper, olive, sun-dried tomato, blue cheese, gorgonzola, roquefort, parmesan, cheddar, feta, goat cheese, any mustard, miso, chipotle in adobo, harissa, truffle oil, walnut, pecan, cooked bacon, worcestershire sauce, any hot_sauce, ketchup, tomato paste, soy sauce],
          optional: 0, room: 2, star: true, each: true, amount: {any crumbly_cheese, parmesan, cheddar, any nut: 1/4 cup, truffle oil, any hot_sauce, wasabi: 1 1/2 tsp, default: 1 tbsp},
          cut: {cheddar: finely grated, any pickle, any nut, cooked bacon: finely chopped}}
  spice: {pick: {by: cuisine, cajun: [cajun seasoning]}, accept: [paprika, cumin, curry powder, old bay seasoning, any chile_powder, any fresh_chile, green peppercorn, any dried_herb], optional: 1, room: 2, each: true, amount: 0.5 dose}
  garlic: {as: garlic, accept: [shallot, onion, roasted garlic], when: not sweet, room: 2, amount: {garlic: 1, default: 1 tbsp}, cut: {garlic: grated, default: minced}}
  fresh: {pick: {by: cuisine, french: [tarragon, parsley], italian: [basil, parsley], default: [parsley, chive]}, accept: [any soft_herb, any woody_herb, scallion], optional: {by: sweet, none: 1}, count: 2, room: 3, star: true, each: true,
          amount: {any woody_herb: 2 tsp, default: 1 1/2 tbsp}, cut: finely chopped}
  zest: {as: seed_zest, pick: {by: sweet, none: [lemon zest], default: [orange zest]}, optional: 1, amount: 1 tsp}
  acid: {accept: [any citrus_juice], optional: 0, amount: 2 tsp}
steps:
  - {do: do, when: side_bread, say: "{sweet,punch,spice,garlic,fresh,zest,acid:if}"}
  - {do: mix, in: small_bowl, work: 3, say: "Beat {butter} in {vessel} with a fork until creamy, then work in {sweet,punch,spice,garlic,fresh,zest,acid,salt}."}
  - {do: chill, minutes: 60, say: "Scrape onto parchment paper, roll into a log and twist the ends. Refrigerate until firm, {time}, or for up to 5 days."}
  - {do: serve, say: "Cut into coins and let them melt over [{side_cutlet,side_veg:if}each hot serving|{sweet:if}something warm from the oven|anything hot from the grill]."}
