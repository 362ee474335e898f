family: meatballs
aka: [hamburger steak]
courses: [main]
title: "Pan-Seared {meat} Patties in [{veg,onion}|Black Pepper] Gravy"
sides: [side-vegetable]
slots:
  meat: {pick: [ground beef], accept: [ground pork, ground lamb, ground veal, ground turkey, ground chicken], star: true, room: 2, amount: 600 g}
  crumbs: {pick: [breadcrumb], accept: [any crumb, quick oat], optional: 0.8, amount: 1/3 cup, quiet: true}
  egg: {accept: [egg], optional: 0, amount: 1, quiet: true}
  splash: {pick: [water], accept: [any milk], amount: 1/4 cup, quiet: true}
  spice: {as: cuisine_rub, optional: 0, count: 1}
  dredge: {pick: [flour], room: 0, amount: 2 tbsp}
  oil: {as: neutral_oil, amount: 1 tbsp, quiet: true}
  butter: {pick: [butter], otherwise: [vegetable oil], amount: 2 tbsp, quiet: true}
  onion: {as: onion, optional: 0.9, quiet: false, amount: 300 g, cut: thinly sliced}
  veg: {accept: [any mushroom, bell pepper], optional: 0, amount: 225 g, cut: sliced}
  garlic: {accept: [garlic, tomato paste, _cooking_herb], reject: [lavender], optional: 0, room: 2}
  roux: {pick: [flour], room: 0, amount: 2 tbsp}
  stock: {pick: {by: meat, ground beef: [beef stock], default: [chicken stock]}, otherwise: [water], accept: [any stock], amount: 1 1/2 cup}
  sauce: {accept: [worcestershire sauce, soy sauce, dijon mustard, ketchup, steak sauce, any cream, any sour_cream], optional: 0, room: 2, each: true, amount: {any cream, any sour_cream: 1/4 cup, default: 1 tbsp}}
  herb: {accept: [parsley, chive, dill], optional: 0}
  pepper: {as: pepper, amount: 1 1/4 tsp, divided: true}
steps:
  - {do: mix, in: bowl, work: 6, say: "Mix {meat,crumbs,egg,splash,spice,salt,pepper} lightly in {vessel}. Shape into {4} ovals, 3/4 inch thick, and dust with {dredge}."}
  - {do: sear, in: skillet, from: bowl, to: plate, finish: false, minutes: 8, say: "Heat {oil} in {vessel} over medium-high heat. Sear until darkly crusted, about 4 minutes a side, and move to a plate. Pour off all but a spoonful of the fat."}
  - {do: fry, in: skillet, finish: false, minutes: {by: onion, none: {by: veg, none: 4, default: 12}, default: 15},
     say: "Turn the heat to medium and add {butter}.[ Cook {onion,veg} in it until soft and well browned, 10 to 12 minutes.] Stir in {roux} and cook until deep brown, 3 to 4 minutes.[ Stir in {garlic}.]"}
  - {do: simmer, in: skillet, from: plate, minutes: 8-10,
     say: "Whisk in {stock} a little at a time, scraping the pan, and add {sauce,salt,pepper}. Return the patties with any juices and simmer, basting often, until the gravy is glossy and they are cooked through ([{meat:=ground turkey, ground chicken:if}165°F|160°F]), {time}."}
  - {do: serve, say: "[Scatter with {herb}. ]Serve with the gravy spooned over."}
