family: braise
aka: [pulled pork, pulled chicken, bbq pork, barbecue, bbq]
means: {pulled pork: [pork shoulder]}
courses: [main]
cuisines: [american, plain]
title: "Smoky Shredded {protein:1}[{buns:if} Sandwiches]"
serves: 6
slots:
  protein: {pick: [pork shoulder, chicken thigh], accept: [beef chuck, brisket, lamb shoulder, chicken breast, turkey leg, young jackfruit], otherwise: [young jackfruit], exact: true, star: true,
            amount: {any tough_cut, turkey leg: 1360 g, young jackfruit: 850 g, default: 1000 g}, cut: {any tough_cut: cut into 3-inch pieces, default: ""}, size: {any tough_cut: 1.6, any poultry_cut: 2.5}}
  sugar: {pick: [brown sugar], accept: [honey, molasses, maple syrup], optional: 1, amount: 1 tbsp}
  paprika: {pick: [smoked paprika], accept: [paprika, barbecue rub, chili powder], optional: 1, amount: 1 tbsp, quiet: true}
  spice: {as: pantry_spice, pick: [garlic powder, mustard powder, cumin], accept: [onion powder, cayenne, chipotle powder, dried oregano, dried thyme], optional: 1, count: 2, room: 4}
  oil: neutral_oil
  onion: {as: med_onion, accept: [any onion, garlic], cut: sliced, amount: {garlic: 4, default: 170 g}}
  liquid: {pick: [apple cider, chicken stock], otherwise: [water], accept: [any stock, beer, cola, root beer, apple juice, coffee, pineapple juice], amount: {by: protein, any tough_cut: 1 1/2 cup, default: 3/4 cup}}
  tang: {pick: [cider vinegar], accept: [any mustard, worcestershire sauce, hot sauce, liquid smoke, chipotle in adobo], reject: [wasabi], optional: 1, room: 3, each: true, amount: {liquid smoke: 1 tsp, cider vinegar: 2 tbsp, default: 1 tbsp}, quiet: true}
  sauce: {pick: [barbecue sauce], otherwise: [ketchup], accept: [ketchup, chili sauce], amount: 1 cup, quiet: true}
  buns: {pick: [hamburger bun, brioche bun], accept: [roll], optional: 1, amount: 6, prep: split and toasted}
  pickles: {pick: [pickle], accept: [pickled onion, pickled jalapeno], optional: 0.5, amount: 1/2 cup, quiet: true}
  salt: {as: salt, amount: {by: protein, young jackfruit: 1/4 tsp, default: 1 tsp}}
steps:
  - {do: season, add: protein, with: [sugar, paprika, spice, salt, pepper]}
  - {do: brown, in: dutch_oven, from: board, fat: oil, add: protein, level: medium, minutes: 8-10, how: in batches}
  - {do: braise, add: [onion, liquid, tang], minutes: 20, until: "{protein:ref} pulls apart easily", how: tightly covered}
  - part: coleslaw
  - {do: reduce, in: dutch_oven, minutes: 8-10, work: 5,
     say: "Lift out {protein:ref} and shred with two forks[{protein:=turkey leg:if}, discarding the skin and bones]. Skim the juices and boil until reduced by half, {time}. Stir in {sauce}, then the shreds, and heat through."}
  - {do: serve, in: table, say: "[Pile into {buns}|Serve hot][{slaw:if} with the slaw].[ Top with {pickles}.]"}
