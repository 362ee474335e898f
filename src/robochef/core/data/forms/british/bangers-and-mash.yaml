family: skillet
aka: [sausage and mash, sausages and mash, bangers]
courses: [main]
cuisines: [british]
title: "[{protein:=pork chop:if}Pork Chops|{protein:plural}] and Mash with {onion:1} Gravy"
slots:
  protein: {pick: [pork sausage], accept: [any sausage, pork chop, lamb chop, chicken thigh], reject: [merguez, italian sausage], star: true,
            amount: {any sausage: 540 g, default: 680 g}, cut: "",
            size: {any sausage: 1, lamb chop: 1.2, default: whole}}
  oil: {as: neutral_oil, accept: [any oil, beef dripping, lard], reject: [coconut oil], amount: 1 tbsp}
  onion: {pick: [onion], accept: [leek, shallot], reject: [pearl onion], amount: 340 g, cut: thinly sliced}
  extra: {accept: [any mushroom, apple], optional: 0, amount: 170 g}
  herb: {as: med_herb, pick: [thyme, sage]}
  flour: {pick: [flour], amount: 1 1/2 tbsp}
  wine: {as: med_wine, pick: [ale], accept: [stout, hard cider, red wine], optional: 0.3}
  stock: {as: med_stock, pick: [beef stock], amount: 1 3/4 cup}
  sauce: {pick: [worcestershire sauce], accept: [balsamic vinegar, yeast extract], optional: 1, amount: 2 tsp, quiet: true}
  mustard: {pick: [english mustard], accept: [whole-grain mustard, dijon mustard], optional: 1, amount: 1 tsp, quiet: true}
  green: {pick: [pea, savoy cabbage], accept: [any firm_veg, cabbage, kale, carrot], reject: [_not_european_vegetable], optional: 1, room: 2, amount: 300 g}
  mash: {optional: null, star: true, quiet: true}
  salt: {as: salt, amount: {by: protein, any sausage: 1/4 tsp, default: 1 tsp}}
steps:
  - {do: layer, add: protein, to: plate, before: "[Season {add:!any sausage:ref} with {salt}.]", how: turning now and then,
     until: "well browned and [{protein:=any chop:if}just cooked through (145°F)|cooked through (165°F)]"}
  - {do: layer, add: [onion, extra], minutes: 15, until: soft and deep golden}
  - {part: mashed-potatoes}
  - {do: layer_bloom, add: [herb, flour], join: false, say: "Stir {add} into {onion:ref} and cook for 1 minute."}
  - {do: layer_simmer, add: [wine, stock, sauce, mustard, pepper], minutes: 6-8, finish: false, join: true,
     say: "Gradually stir in {add} and simmer until thick enough to coat a spoon, {time}. Return {protein} to warm through."}
  - {do: boil, in: small_saucepan, later: green, meanwhile: true, until: tender, then: Drain.}
  - {do: serve, in: table, say: "Serve {protein:ref} on the mash with the gravy spooned over[ and {green} alongside].", join: true}
