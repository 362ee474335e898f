family: stuffed
aka: [loaded potatoes, twice-baked potatoes, jacket potato, jacket potatoes, baked potato, baked potatoes]
courses: [side, appetizer, main]
cuisines: [american, british, plain]
title: {by: cuisine, british: "Jacket {potato:plural} with {meat,ready,veg,cheese:plural}", default: "Twice-Baked {potato:plural} with {meat,ready,veg,cheese:plural}"}
sides: [side-salad]
slots:
  potato: {pick: [russet potato], accept: [sweet potato], star: true, amount: {by: course, main: 1100 g, default: 800 g}, prep: scrubbed and pricked}
  ready: {accept: [any cooked_meat, ham, corned beef, tuna, crab, smoked mackerel, smoked salmon, baked bean, black bean, pinto bean], reject: [duck confit], optional: 0, star: true,
          amount: {any canned_fish, any canned_bean, baked bean: 1 can, default: 170 g}, cut: {any deli, any cooked_meat, smoked salmon: chopped}}
  meat: {pick: [bacon], accept: [any cured, any sausage, any smoked_sausage, any mince], reject: [beef patty], exact: true, optional: {by: ready, none: 0.8}, star: true,
         amount: {any cured: 115 g, default: 225 g}, cut: {any mince: "", any sausage: casings removed, default: chopped}, size: {any sausage: 0.55}}
  veg: {pick: [broccoli, leek], accept: [any mushroom, onion, bell pepper, poblano, jalapeno, corn, spinach, kale, cabbage, cauliflower, brussels sprout], optional: {by: meat, none: 1, default: 0.4}, room: 2, star: true,
        amount: {jalapeno: 2, default: 200 g}, cut: {corn, spinach: "", default: finely chopped}}
  rub: {as: neutral_oil, amount: 2 tsp}
  oil: {as: butter, room: 0, amount: 1 tbsp, optional: {by: meat, none: {by: veg, none: 0, default: 1}, default: 1}}
  butter: butter
  cream: {pick: [sour cream], accept: [creme fraiche, cream cheese, greek yogurt, milk, buttermilk, cream, cottage cheese], optional: 1, amount: 1/3 cup, quiet: true}
  spice: {as: pantry_spice, pick: {by: cuisine, british: [english mustard], default: [garlic powder]}, accept: [any mustard, paprika, smoked paprika, cumin, chili powder, nutmeg, cayenne, worcestershire sauce, roasted garlic],
          reject: [wasabi], optional: 1, amount: 0.7 dose}
  cheese: {pick: [cheddar], accept: [_cheese], optional: 1, divided: true, amount: 115 g}
  fresh: {as: med_fresh, pick: [chive, scallion]}
steps:
  - {do: bake, in: sheet, add: potato, oven: 425, minutes: 50-60, unattended: true, say: "Rub {add} with {rub} and bake on {vessel} until crisp outside and soft right through, {time}."}
  - {do: layer_meat, add: meat, level: medium, before: null, until: {any mince, any sausage: browned and cooked through, default: browned}}
  - {do: layer, later: veg, join: true, until: tender, how: "{veg:=any firm_veg, any hardy_leaf:if}covered, with a splash of water"}
  - {do: mash, in: bowl, from: [main_pan, plate], work: 10,
     say: "Halve {potato:ref} and scoop into {vessel}, leaving 1/4-inch shells. Mash with {butter,cream,spice,salt,pepper}[, then fold in {meat,ready,veg,cheese}]."}
  - {do: bake, in: sheet, from: bowl, oven: 425, minutes: 15-18, before: "Heap back into the shells[ and scatter with {cheese}].", until: hot through and browned on top}
  - {do: serve, add: fresh, join: true}
