family: baked_pasta
aka: [macaroni and cheese, macaroni cheese, mac n cheese, mac]
courses: [main, side]
cuisines: [american, plain, british, cajun, caribbean, french]
title:
  by: cuisine
  french: "{pasta} Gratin with {protein,bacon,veg,cheese:plural}"
  british: "Macaroni Cheese[ with {protein,bacon,veg:plural}]"
  caribbean: "Bajan Macaroni Pie[ with {protein,bacon,veg:plural}]"
  default: "Baked [{spice:=cajun seasoning:if}Cajun ][{cheese:seed:!cheddar:1} ]Mac and Cheese[ with {protein,bacon,veg:plural}]"
pan: [dish, 7-by-11-inch]
sides: [side-salad]
slots:
  pasta: {pick: [macaroni, cavatappi], accept: [any short_pasta], star: true, quiet: true, amount: 280 g}
  cheese: {pick: {by: cuisine, french: [gruyere], default: [cheddar]}, accept: [any melting_cheese], reject: [fresh mozzarella, cheese curd], room: 3, star: true, quiet: true, amount: {gruyere: 200 g, default: 280 g}, cut: shredded}
  veg: {pick: [broccoli], accept: [cauliflower, pea, corn, spinach, kale, butternut squash, asparagus, green bean, mixed vegetable, brussels sprout], optional: 0.15, room: 2, star: true, amount: {spinach, kale, any small_veg: 140 g, default: 280 g},
        cut: {broccoli, cauliflower: cut into small florets}}
  protein: {pick: {by: cuisine, french: [ham]}, accept: [ham, cooked chicken, cooked turkey, cooked pork, crab, lobster, crawfish, tuna, hot dog, cooked bacon], exact: true, optional: 1, star: true, amount: {cooked bacon: 50 g, ham, hot dog: 140 g, default: 225 g}}
  bacon: {as: med_bacon, accept: [bacon, pancetta, chorizo, andouille, any sausage], prep: {any sausage: casings removed and crumbled}, size: {any sausage: 0.55}, pick: {by: cuisine, cajun: [andouille]}, optional: 1, exact: true}
  oil: {as: butter, amount: 3 tbsp}
  onion: {as: med_onion, pick: {by: cuisine, french: [shallot], caribbean: [scallion], cajun: [green bell pepper]}, accept: [any onion, scallion, garlic, jalapeno, bell pepper, fennel, any mushroom], amount: {garlic: 2, jalapeno: 1, fennel, any mushroom: 170 g, default: 75 g}, cut: finely chopped}
  flour: {pick: [flour], accept: [cornstarch], amount: {cornstarch: 2 tbsp, default: 3 tbsp}}
  milk: {pick: {by: cuisine, caribbean: [evaporated milk], default: [milk]}, accept: [any milk, evaporated milk, half-and-half], amount: 3 cup}
  rich: {accept: [cream, cream cheese, sour cream, mascarpone, goat cheese, blue cheese, pumpkin puree, cheddar cheese soup], optional: 0, amount: 1/3 cup}
  eggs: {pick: {by: cuisine, caribbean: [egg]}, accept: [egg], exact: true, optional: 1, amount: 2, prep: beaten}
  mustard: {pick: {by: cuisine, french: [dijon mustard], british: [english mustard], default: [mustard powder, dijon mustard]}, accept: [any mustard], reject: [wasabi], optional: 1, amount: {mustard powder: 1 tsp, default: 2 tsp}, quiet: true}
  spice: {as: pantry_spice, pick: {by: cuisine, cajun: [cajun seasoning], caribbean: [scotch bonnet sauce], french: [nutmeg], default: [cayenne, smoked paprika, nutmeg]}, accept: [garlic powder, onion powder, paprika, hot sauce, worcestershire sauce, white pepper, old bay seasoning], optional: 1, amount: 0.6 dose}
  herb: {accept: [thyme, chive, parsley, dried thyme, canned green chile, tomato with green chiles, pimiento, sun-dried tomato], pick: {by: cuisine, caribbean, french: [thyme]}, optional: 1, room: 2, amount: {tomato with green chiles: 140 g, default: 1 dose}}
  crumbs: {pick: [panko], accept: [any crumb, butter cracker, saltine, potato chip, cornflake], optional: 1, amount: 35 g, prep: {any cracker, cornflake: crushed}}
  crumb_butter: {as: melted_butter, when: crumbs, room: 0, amount: 1 tbsp}
  parmesan: {as: grating_cheese, optional: 0.5, amount: 25 g}
  salt: {as: salt, amount: {by: bacon, none: 1/2 tsp, default: 1/8 tsp}}
steps:
  - {do: boil, add: pasta, later: veg, pace: 0.8, until: "[{veg:if}{pasta:ref} {pasta:is} ]2 minutes short of done", then: Drain.}
  - {do: layer_sweat, add: [bacon, onion], finish: {by: bacon, any sausage: true, default: false}}
  - {do: layer_bloom, add: flour, until: foamy, join: false}
  - {do: reduce, in: main_pan, add: milk, minutes: 5, join: true, say: "Whisk in {add} a little at a time and simmer, stirring, until it coats a spoon, {time}."}
  - {do: stir, in: main_pan, from: pasta_pot, say: "Off the heat, add {cheese} by the handful and stir until smooth. Season with {mustard,spice,salt,pepper}, then fold in {pasta,veg,protein,rich,herb}.[ Cool for 2 minutes and stir in {eggs}.]"}
  - {do: bake, in: pan, from: main_pan, oven: 400, minutes: 18-20, work: 3, until: golden and bubbling,
     before: "Scrape into {vessel}.[ Toss {crumbs} with {crumb_butter,parmesan} and scatter over the top.| Sprinkle with {parmesan}.]", then: Let it stand for 5 minutes before serving.}
vessels: {main_pan: [a large saucepan, the saucepan]}
