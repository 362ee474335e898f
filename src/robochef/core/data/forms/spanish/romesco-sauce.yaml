family: sauce
aka: [salsa romesco, muhammara, red pepper sauce]
means: {romesco sauce: [spanish], muhammara: [middle_eastern]}
courses: [sauce, appetizer]
cuisines: [spanish, middle_eastern]
serves: 6
salt: 0.8
title: {by: cuisine, middle_eastern: Muhammara, default: "Smoky {nuts:1} Romesco"}
slots:
  peppers: {pick: [red bell pepper], accept: [roasted red pepper, pimiento], star: true, quiet: true, amount: {red bell pepper: 2, default: 225 g}, prep: {red bell pepper: halved and seeded}}
  tomato: {pick: [plum tomato], accept: [any tomato], when: peppers = red bell pepper, optional: {by: cuisine, spanish: 1, default: 0}, amount: 150 g, cut: halved, quiet: true}
  nuts: {pick: {by: cuisine, middle_eastern: [walnut], default: [almond, hazelnut]}, accept: [pine nut, cashew, pecan, sunflower seed, pumpkin seed], room: 2, star: true, amount: 2/3 cup, prep: toasted, quiet: true}
  crumbs: {pick: [breadcrumb], accept: [panko, fresh breadcrumb], optional: 1, amount: 1/4 cup}
  garlic: {as: med_garlic, star: true, amount: {garlic: 2, default: 0.6 dose}}
  paste: {as: med_paste, accept: [tomato paste, sun-dried tomato, red pepper paste], amount: 1 tbsp}
  spice: {pick: {by: cuisine, middle_eastern: [cumin], default: [smoked paprika]}, accept: [paprika, sumac], optional: 1, room: 2, each: true, amount: {cumin: 1 tsp, default: 2 tsp}, quiet: true}
  chile: {as: med_chile, pick: {by: cuisine, middle_eastern: [aleppo pepper], default: [cayenne]}, optional: 1, amount: {cayenne: 1/8 tsp, default: 1 dose}}
  acid: {pick: {by: cuisine, middle_eastern: [pomegranate molasses], default: [sherry vinegar, lemon juice]}, accept: [red wine vinegar, lemon juice], optional: 1, amount: {any vinegar: 1 tbsp, default: 2 tbsp}, quiet: true}
  oil: {as: med_oil, amount: 1/4 cup}
  fresh: {as: med_fresh, accept: [mint, basil, cilantro], amount: 2 tbsp}
  bread: {pick: {by: cuisine, middle_eastern: [pita], default: [baguette]}, optional: {by: course, appetizer: 1, default: 0}, amount: {pita: 3, default: 180 g}, prep: toasted, quiet: true}
steps:
  - {do: broil, in: sheet, when: peppers = red bell pepper, minutes: 10-12, work: 12,
     say: "Heat the broiler. Lay {peppers,tomato} skin side up on {vessel} and broil until blackened and soft, {time}. Cover for 10 minutes, then slip off the skins."}
  - {do: blend, in: processor, from: sheet, say: "Grind {nuts,crumbs,garlic,spice,chile,salt} coarsely in {vessel}. Add {peppers,tomato,paste,acid} and blend, pouring in {oil}, until thick and almost smooth."}
  - {do: rest, minutes: 20, say: "Scrape into a bowl and leave for {time:exact}, for the flavors to settle."}
  - {do: serve, say: "[Scatter with {fresh} and serve|Serve] [with {bread}|at room temperature, with anything grilled or roasted]."}
