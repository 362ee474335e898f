family: stuffed
aka: [mushroom caps, poppers, jalapeno poppers, stuffed jalapenos]
means: {poppers: [jalapeno], jalapeno poppers: [jalapeno], stuffed jalapenos: [jalapeno]}
courses: [appetizer, side]
cuisines: [plain, american, british, french, italian, greek, spanish, mexican, cajun]
title: "[{cuisine}-Style ]Stuffed {shell:plural}[ with {meat,ready}| with {cheese:seed}]"
serves: 6
salt: 0.65
slots:
  shell:
    pick: {by: cuisine, mexican: [jalapeno], default: [cremini mushroom]}
    accept: [mushroom, jalapeno]
    reject: [enoki, oyster mushroom, wild mushroom, chanterelle, morel, shiitake]
    star: true
    amount: {jalapeno: 10, default: 450 g}
    prep: {jalapeno: halved lengthwise and seeded, portobello: stems and gills removed, default: stems removed}
  ready: {pick: [crab], accept: [crab, cooked shrimp, crawfish, canned clam, ham, prosciutto, salami, pepperoni, cooked chicken, cooked bacon], optional: {by: cuisine, cajun: 1}, exact: true, star: true,
          amount: {any deli: 70 g, default: 115 g}, cut: {crab: "", default: finely chopped}}
  meat: {pick: {by: cuisine, italian: [italian sausage], spanish: [chorizo], default: [bacon]}, accept: [any cured, any sausage, any mince, chorizo, andouille], reject: [beef patty], exact: true, star: true,
         optional: {by: ready, none: {by: cuisine, greek, french: 0, default: 0.6}}, amount: {by: shell, jalapeno: 55 g, default: {any cured, chorizo: 85 g, default: 140 g}}, size: {any sausage: 0.45}, prep: {any sausage: casings removed}, cut: {any cured, any smoked_sausage: finely chopped}}
  veg: {pick: {by: cuisine, greek: [spinach], default: [shallot]}, accept: [spinach, kale, any onion, bell pepper, celery, artichoke heart, sun-dried tomato, roasted red pepper, olive, corn], reject: [pearl onion],
        optional: {by: shell, jalapeno: 0, default: 1}, room: 3, each: true, amount: {any cooking_leaf, artichoke heart: 115 g, any pickle: 25 g, default: 50 g}, cut: {corn: "", default: finely chopped}}
  oil: {as: olive_oil, accept: [any oil, any butter], divided: true, prep: {any butter: melted}}
  garlic: {as: garlic, amount: 2, quiet: true}
  spice: {pick: {by: cuisine, spanish: [smoked paprika], cajun: [cajun seasoning], mexican: [cumin], greek, italian: [dried oregano], default: {by: shell, jalapeno: [smoked paprika], default: [thyme]}}, optional: 1, room: 3, each: true, amount: 0.5 dose,
          accept: [_cooking_herb, paprika, garlic powder, onion powder, any chile_powder, old bay seasoning, nutmeg, worcestershire sauce, hot sauce, dijon mustard,
                   any ground_spice, curry powder, garam masala, fennel seed, lemon zest], reject: [lavender], quiet: true}
  soft: {pick: [cream cheese], accept: [ricotta, mascarpone, goat cheese, brie, mayonnaise, sour cream], reject: [any melting_cheese], room: 2, star: true, quiet: true, amount: {mayonnaise, sour cream: 1/4 cup, default: {by: shell, jalapeno: 85 g, default: 115 g}}, prep: {cream cheese: softened}}
  cheese: {pick: {by: cuisine, greek: [feta], spanish: [manchego], french: [gruyere], british: [blue cheese, cheddar], mexican: [monterey jack], default: {by: shell, jalapeno: [cheddar], default: [parmesan]}}, accept: [_cheese], exact: true, otherwise: [goat cheese], optional: 1, room: 2,
           amount: {by: shell, jalapeno: 30 g, default: 45 g}}
  fresh: {as: western_fresh, amount: 0.6 dose}
  crumbs: {pick: [panko], accept: [any crumb, walnut, pecan, pine nut, almond], optional: 1, room: 2, amount: {by: shell, jalapeno: 2 tbsp, default: 1/4 cup}, cut: {any nut: finely chopped}}
  pepper: {as: pepper, amount: 1/4 tsp}
steps:
  - {do: roast, add: shell, with: [oil, salt], oven: 400, finish: false, minutes: {jalapeno: 5, default: 10},
     say: "Toss {add} with {with} on {vessel}. Roast hollow side down for {time:exact}, then turn over and blot dry."}
  - {do: fry, in: skillet, fat: oil, add: meat, meanwhile: true, how: {any sausage, any mince: breaking up the lumps, default: stirring often},
     until: {any cured, any smoked_sausage: crisp, default: browned and cooked through}}
  - {do: fry, in: skillet, fat: oil, add: [veg, garlic], meanwhile: true, join: true, minutes: 3, start: "[{hot:if}|Heat {fat} in {vessel} over medium heat. ]", until: soft and no longer wet}
  - {do: mix, in: bowl, work: 6, say: "Mash {soft} in {vessel} with {cheese,spice,pepper}.[ Stir in {meat,veg,garlic,ready}.] Mound the filling in {shell:ref}[ and press {crumbs} on top]."}
  - {do: bake, in: sheet, from: bowl, oven: 400, minutes: 15-18, until: tender and golden on top}
  - {do: serve, say: "Cool for 5 minutes[, scatter with {fresh}] and serve warm.", join: true}
