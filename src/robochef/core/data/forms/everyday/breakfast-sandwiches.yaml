family: sandwich
aka: [breakfast sandwich, egg sandwich, breakfast burrito, breakfast burritos, breakfast wrap, breakfast tacos]
means: {breakfast burrito: [flour tortilla], breakfast burritos: [flour tortilla], breakfast wrap: [flour tortilla], breakfast tacos: [corn tortilla]}
courses: [breakfast]
cuisines: [plain, american, british, french, italian, mexican, cajun]
title: "[{cuisine}-Style ][{meat,ready,beans,veg:1} and ]{egg} Breakfast [{bread:=corn tortilla:if}Tacos|{bread:=any tortilla:if}Burritos|Sandwiches]"
salt: 0.7
slots:
  bread:
    pick: {by: cuisine, mexican: [flour tortilla], french: [croissant], italian: [roll], cajun: [biscuit], british: [roll], default: [english muffin, bagel, flour tortilla]}
    accept: [any bun, any tortilla, bread]
    reject: [bao bun, hot dog bun, raisin bread, cornbread, garlic bread, baguette, ciabatta, focaccia]
    star: true
    quiet: true
    amount: {corn tortilla, any bread: 8, default: 4}
    cut: {any bun: split}
  egg: {pick: [egg], exact: true, star: true, amount: 6}
  ready: {accept: [any deli, roast beef, cooked turkey, cooked chicken, cooked pork, smoked salmon], optional: 0, star: true, amount: {cooked bacon, bacon bit: 55 g, default: 115 g}, cut: {any cooked_meat: thinly sliced, luncheon meat: sliced, default: ""}}
  beans: {pick: [black bean], accept: [pinto bean, refried bean], when: bread = any tortilla, optional: 0.6, star: true, amount: 1 cup}
  meat: {pick: {by: cuisine, mexican: [mexican chorizo], cajun: [andouille], default: [bacon]}, accept: [any cured, breakfast sausage, pork sausage, sausage meat, mexican chorizo, any smoked_sausage],
         optional: {by: ready, none: {by: beans, none: 0.8, default: 0.3}}, exact: true, star: true, amount: {any cured: 140 g, default: 170 g}, cut: {any cured: halved crosswise, any smoked_sausage: thinly sliced}, prep: {any sausage: casings removed and broken up}}
  veg: {pick: [spinach, bell pepper], accept: [any mushroom, bell pepper, poblano, spinach, kale, onion, zucchini, asparagus, any fresh_chile], reject: [pearl onion, enoki], optional: {by: meat, none: 1}, room: 3, star: true, each: true,
        amount: {any fresh_chile: 1 dose, onion: 70 g, default: 115 g}, cut: {spinach, kale: roughly chopped, default: finely chopped}}
  butter: {as: butter, accept: [_cooking_fat], amount: 1 tbsp}
  milk: {accept: [any milk, any cream], optional: 0, amount: 2 tbsp}
  spice: {accept: [paprika, cumin, chili powder, cajun seasoning, garlic powder, any chile_powder, any dried_herb], reject: [lavender], optional: 0, room: 2, each: true, amount: 0.4 dose, quiet: true}
  fresh: {as: western_fresh, amount: 0.5 dose}
  cheese: {pick: {by: cuisine, french: [gruyere], italian: [provolone], mexican, cajun: [monterey jack], default: [cheddar]}, accept: [_cheese, brie],
           optional: {by: ready, smoked salmon: 0, default: 1}, amount: 85 g, cut: {any melting_cheese: shredded}}
  spread: {pick: {by: bread, any tortilla: [salsa], default: {by: ready, smoked salmon: [cream cheese],
                  default: {by: cuisine, british: [ketchup], french: [dijon mustard], italian: [pesto], cajun: [remoulade], default: [mayonnaise]}}},
           accept: [any mayonnaise, cream cheese, sour cream, guacamole, any hot_sauce, any mustard, pepper jelly, maple syrup], reject: [wasabi], optional: 1, room: 2, each: true, quiet: true,
           amount: {salsa, guacamole: 1/2 cup, any hot_sauce, any mustard: 1 tbsp, default: 3 tbsp}}
  cold: {pick: {by: bread, any tortilla: [avocado], default: {by: spread, salsa: [avocado], default: [tomato, arugula]}}, accept: [avocado, any tomato, arugula, watercress, lettuce], optional: 1, room: 2, each: true,
         amount: {avocado: 1, any tomato: 150 g, default: 30 g}, cut: {avocado, any tomato: sliced}}
  salt: {as: salt, amount: 1/4 tsp}
  pepper: {as: pepper, amount: 1/4 tsp}
steps:
  - {do: whisk, in: bowl, add: [egg, milk, spice, fresh, salt, pepper]}
  - {do: fry, in: nonstick, add: meat, to: plate, how: turning now and then, until: {any cured: crisp, any smoked_sausage: browned, default: browned and cooked through}, then: Wipe out the skillet.}
  - {do: fry, in: nonstick, add: ready, when: "ready = luncheon meat, canadian bacon, ham", to: plate, how: turning once, minutes: 4, until: browned}
  - {do: do, in: platter, work: 4, meanwhile: true, say: "[Warm {bread:=any tortilla} in a dry pan and keep wrapped in a towel|Lightly toast {bread}]."}
  - {do: fry, in: nonstick, fat: butter, add: beans, later: veg, always: true, until: {by: veg, any cooking_leaf: wilted, none: hot, default: tender},
     start: "Heat {fat} in {vessel} over medium heat. ", say: "{start}[Add {add} and cook[ until {until}, {time}| for {time}].]"}
  - {do: fry, from: bowl, finish: false, minutes: 3, join: true,
     say: "Pour in {egg:ref} and push slowly into large, soft folds until just set, {time}.[ Scatter with {cheese}, cover and leave off the heat for 1 minute.]"}
  - {do: serve, in: platter, from: nonstick, work: 3,
     say: "[Spread {bread:ref} with {spread}. ]Divide {egg:ref} among {bread:ref}[, add {meat,ready,cold}] and [{bread:=corn tortilla:if}fold|{bread:=any tortilla:if}roll up tightly, tucking in the ends|close the sandwiches]. Serve at once."}
