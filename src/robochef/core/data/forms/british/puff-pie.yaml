family: savory_pie
aka: [pie, chicken pie, chicken and leek pie, chicken and mushroom pie, pot pie, turkey pie, vegetable pie]
courses: [main]
cuisines: [british, plain]
title: "{protein,ready,veg:if}[{protein,ready:1} and {veg,peas:seed:1}|{protein,ready,veg:1} and {onion:=leek}|{protein,ready,veg}] Pie"
pan: [pie, 9-inch]
sides: [side-potatoes, side-salad]
slots:
  ready: {accept: [cooked chicken, cooked turkey, ham, butter bean, white bean, chickpea], optional: 0, room: 2, star: true,
          amount: {any canned_bean: 1 can, prosciutto: 85 g, ham: 200 g, default: 400 g}}
  protein: {pick: [chicken thigh, chicken breast], accept: [turkey breast, pork tenderloin, pork chop, pork sausage], exact: true,
            optional: {by: ready, none, ham: 1}, star: true, amount: 560 g, cut: cut into 1-inch pieces}
  oil: {as: butter, accept: [any butter, vegetable oil, olive oil], amount: 3 tbsp}
  bacon: {as: med_bacon, pick: [bacon], accept: [pancetta], exact: true, optional: {by: ready, none: 0.3}}
  onion: {as: med_onion, pick: [leek]}
  veg:
    pick: {by: protein, none: {by: ready, none: [cremini mushroom, butternut squash, carrot], default: [cremini mushroom]},
           default: [cremini mushroom, carrot]}
    accept: [_cooked_vegetable, spinach, kale, apple, any tomato]
    reject: [_not_european_vegetable, eggplant, okra, pea, corn]
    optional: {by: protein, none: 1, default: 0.8}
    count: 1-2
    room: 3
    star: true
    amount: {any small_veg, spinach, kale: 150 g, default: {by: protein, none: {by: ready, none: 680 g, default: 250 g}, default: 250 g}}
    cut: {any potato, any root, any winter_squash: cut into 1/2-inch dice}
    size: 0.6
  peas: {pick: [pea], accept: [corn], optional: 0.5, room: 2, star: true, amount: 1 cup}
  garlic: {as: med_garlic, optional: 0, amount: {garlic: 2, default: 1 dose}}
  herb: {as: med_herb, pick: {by: protein, pork: [sage], default: [thyme]}}
  flour: {pick: [flour], amount: 1/4 cup}
  wine: {as: med_wine, accept: [hard cider, sherry], optional: 0, amount: 1/3 cup}
  stock: {as: med_stock, amount: 1 1/2 cup}
  cream: {pick: [cream], accept: [any milk, any cream, creme fraiche], optional: 1, amount: 1/2 cup, quiet: true}
  mustard: {pick: [english mustard, whole-grain mustard], accept: [dijon mustard], optional: 1, amount: {english mustard: 2 tsp, default: 1 tbsp}}
  cheese: {pick: [cheddar], accept: [blue cheese, gruyere], exact: true, optional: {by: protein, none: {by: ready, none: 1}}, amount: 85 g}
  fresh: {as: med_fresh, pick: [parsley, tarragon], optional: 0.5}
  pastry: {pick: [puff pastry], accept: [pie crust], star: true, amount: 1, quiet: true}
  egg: {pick: [egg], exact: true, optional: 1, amount: 1, prep: beaten}
  salt: {as: salt, amount: {by: bacon, none: {by: ready, ham: 1/4 tsp, default: {by: protein, any sausage: 1/4 tsp, default: {by: stock, water: 1 1/4 tsp, default: 3/4 tsp}}}, default: {by: stock, water: 3/4 tsp, default: 1/2 tsp}}}
steps:
  - {do: layer_brown, add: protein, minutes: 5, how: turning once or twice, until: golden, before: "[Season {add:!any sausage:ref} with {salt}.]"}
  - {do: layer, add: [bacon, onion], later: veg, minutes: 7, until: softened, start: "[{hot:if}Turn the heat to medium. |Heat {fat} in {vessel} over medium heat. ]"}
  - {do: layer_bloom, add: [garlic, herb, flour], until: null, join: false}
  - {do: layer_simmer, add: [wine, stock, cream], minutes: 6, join: true,
     say: "Stir in {add} a little at a time.[ Return {protein} to the pan.] Simmer, stirring, until thick, {time}.",
     then: "Stir in {ready,mustard,cheese,fresh,salt,pepper}."}
  - {do: wilt, in: main_pan, add: peas, join: true, say: "Add {add} and heat through, {time}."}
  - {do: cool, in: pan, from: main_pan, minutes: 20, say: "Spoon into {vessel} and cool for {time:exact}, so that the top bakes crisp."}
  - {do: do, add: pastry, work: 5, join: true,
     say: "Lay {add} over the dish, trim it and press the edge onto the rim. [Brush with {egg} and cut|Cut] two slits for the steam."}
  - {do: bake, oven: 400, minutes: 30-35, how: on a baking sheet, until: deep golden and bubbling}
  - {do: serve, say: Let it stand for 10 minutes before serving., work: 10}
