family: savory_pie
aka: [pie]
means: {cottage pie: [ground beef]}
courses: [main]
cuisines: [british, plain, american]
title: {by: protein, lamb: "Shepherd's Pie", beef: Cottage Pie, any lentil, canned lentil: "Lentil Shepherd's Pie", default: "{protein} Cottage Pie"}
pan: [dish, 7-by-11-inch]
sides: [side-vegetable]
slots:
  protein:
    pick: [ground beef, ground lamb]
    otherwise: [green lentil]
    accept: [any mince, pork sausage, lentil, canned lentil]
    reject: [beef patty, mexican chorizo, soy chorizo, red lentil, urad dal, moong dal]
    exact: true
    star: true
    quiet: true
    amount: {canned lentil: 2 can, any lentil: 1 cup, default: 560 g}
    prep: {any sausage: casings removed}
  oil: {as: neutral_oil, accept: [any oil, beef dripping, lard], reject: [coconut oil], amount: 1 tbsp}
  bacon: {as: med_bacon, accept: [bacon, pancetta]}
  onion: med_onion
  carrot: {pick: [carrot], accept: [parsnip, rutabaga, turnip], optional: 1, room: 2, amount: 170 g, cut: diced, quiet: true}
  veg: {pick: [celery, cremini mushroom], accept: [any mushroom, bell pepper, zucchini, savoy cabbage, cabbage], optional: 0.7, room: 2,
        amount: {celery: 100 g, default: 200 g}, cut: chopped}
  garlic: {as: med_garlic, optional: 0.3, amount: {garlic: 2, default: 1 dose}}
  paste: {as: med_paste, pick: [tomato paste], accept: [ketchup], optional: 1}
  tomato: {as: med_tomato, optional: 0, quiet: false}
  herb: {as: med_herb, pick: {by: protein, lamb: [rosemary], default: [thyme]}}
  flour: {pick: [flour], optional: 1, amount: 2 tbsp}
  wine: {as: med_wine, pick: [ale, red wine], accept: [stout], optional: 0.35}
  stock: {as: med_stock, amount: {by: protein, any lentil: {by: tomato, none: 3 1/2 cup, default: 3 cup}, default: {by: tomato, none: 1 1/2 cup, default: 3/4 cup}}}
  sauce: {pick: [worcestershire sauce], accept: [yeast extract, steak sauce, soy sauce], optional: 1, amount: {yeast extract: 1 tsp, default: 1 1/2 tbsp},
          quiet: true}
  bay: {as: bay_leaf, optional: 0.5}
  peas: {pick: [pea], accept: [corn, mixed vegetable, spinach], optional: 1, room: 2, amount: 140 g, quiet: true}
  mustard: {pick: [english mustard], accept: [any mustard, sour cream], reject: [wasabi], optional: {by: cuisine, british: 0.6},
            amount: {sour cream: 1/4 cup, default: 2 tsp}}
  cheese: {pick: [cheddar], accept: [any melting_cheese, parmesan], exact: true, optional: 0.6, amount: 70 g}
  fresh: {as: med_fresh, optional: 0}
  mash: {optional: null, star: true, quiet: true}
  salt: {as: salt, amount: {by: protein, any sausage: 1/2 tsp, default: 1 tsp}}
steps:
  - {do: layer_brown, add: protein, when: "protein = any mince, any sausage", how: "breaking {add:it} up", to: null, then: Spoon off most of the fat.}
  - {do: layer_sweat, add: [bacon, onion, carrot, veg], until: softened, join: {by: protein, any mince, any sausage: true, default: false}}
  - {do: layer_bloom, add: [garlic, paste, herb, flour], until: null, join: false}
  - {do: layer_wine, add: wine}
  - {do: layer_simmer, add: {by: protein, any mince, any sausage: [tomato, stock, sauce, bay, salt, pepper], default: [protein, tomato, stock, sauce, bay, salt, pepper]},
     minutes: 20, join: true, how: partly covered,
     until: "[{protein:=any lentil:ref} are tender and ]the sauce is thick"}
  - {do: layer_last, add: peas, until: heated through}
  - {part: mashed-potatoes}
  - {do: do, in: pan, from: [main_pan, mash_pot], work: 5,
     say: "[Beat {mustard} into the mash. ][Discard {bay:ref}. ]Spread the filling in {vessel}. Spoon the mash on top, starting at the edges, and rough it up with a fork.[ Scatter with {cheese}.]"}
  - {do: bake, oven: 400, minutes: 25-30, until: golden on top and bubbling at the edges}
  - {do: serve, add: fresh, work: 10, join: true, say: "Let it stand for 10 minutes[, and scatter with {add}] before serving."}
