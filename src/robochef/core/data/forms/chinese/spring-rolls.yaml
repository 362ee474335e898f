family: dumplings
aka: [egg rolls, fried spring rolls, cha gio, harumaki, lumpia]
means: {cha gio: [vietnamese], harumaki: [japanese]}
courses: [appetizer, snack]
cuisines: [chinese, vietnamese, thai, japanese]
title: "Crisp [{cuisine} ][{protein:=beef:if}Beef and {veg:1}|{protein} and {veg:1}|{veg}] Spring Rolls"
makes: "{12} rolls"
salt: 0.85
slots:
  protein: {as: wok_protein, pick: [ground pork, ground chicken, shrimp], accept: [_quick_meat, any mince, any sausage, shrimp, any tofu, any cooked_meat, crab, cooked shrimp, ham, corned beef, bacon],
      amount: {bacon, ham: 115 g, default: 225 g}, cut: {any mince, crab: "", any sausage: casings removed, default: finely chopped}, size: {any mince: 0.8, default: 0.55}}
  veg: {as: wok_veg, pick: [cabbage, carrot, shiitake], count: 3, amount: 400 g, cut: {carrot: coarsely grated, any cabbage: finely shredded, any small_veg, bean sprout: "", default: finely chopped}, size: 0.7}
  noodles: {pick: [glass noodle], accept: [rice vermicelli], optional: {by: cuisine, thai, vietnamese: 1}, amount: 40 g, quiet: true}
  filling_oil: {as: neutral_oil, room: 0, divided: true}
  aromatics: {pick: {by: cuisine, thai, vietnamese: [garlic, shallot], default: [garlic, ginger]}, accept: [ginger, onion, lemongrass, five-spice powder, any fresh_chile], optional: 1, count: 2, room: 3, each: true,
      amount: {any onion: 40 g, default: 0.7 dose}, cut: {any onion: minced}}
  salty: {pick: {by: cuisine, thai, vietnamese: [fish sauce], default: [soy sauce]}, accept: [soy sauce], amount: 1 tbsp, quiet: true}
  savory: {pick: {by: cuisine, japanese: [mirin], default: [oyster sauce]}, accept: [hoisin sauce, sesame oil], optional: 1, amount: {sesame oil: 2 tsp, default: 1 tbsp}}
  herbs: {pick: {by: cuisine, thai, vietnamese: [cilantro], default: [scallion]}, accept: [scallion, cilantro, chive, basil, thai basil, mint], optional: 1, room: 2}
  wrappers: {pick: [egg roll wrapper], star: true, quiet: true, amount: 12}
  oil: {as: neutral_oil, accept: [any oil], reject: [olive oil], amount: 1 1/2 cup, prep: for frying}
  dip: {pick: {by: cuisine, thai: [sweet chili sauce], vietnamese: [nuoc cham], japanese: [ponzu], default: [plum sauce]}, accept: [sweet chili sauce, sweet and sour sauce, peanut sauce], optional: 1,
      amount: {ponzu: 1/4 cup, default: 1/2 cup}, quiet: true}
steps:
  - {do: boil, in: saucepan, add: noodles, to: colander, say: "Boil {add} in {vessel} of water until just tender, {time}. Drain and snip into short lengths."}
  - {do: wok_sear, fat: filling_oil, add: protein, how: {any mince, any sausage: "breaking {add:it} up"}}
  - {do: wok_toss, fat: filling_oil, later: veg}
  - {do: bloom, add: aromatics, minutes: 0.5, join: true}
  - {do: stir_fry, add: [protein, noodles, salty, savory, pepper], finish: false, minutes: 1, join: true, work: 15,
     say: "Add {add} and toss until the pan is dry, {time}.[ Stir in {herbs}.] Spread on a plate and cool completely."}
  - {do: do, add: wrappers, work: 15, say: "Lay out {add} with a corner toward you. Put 3 tablespoons of filling across each, fold the corner over, tuck in the sides and roll up tightly, wetting the tip to seal."}
  - {do: fry, in: pot, from: wok, finish: false, minutes: 4-5, work: 10,
     say: "Heat {oil} to 350°F in a deep pot no more than a third full. Fry the rolls a few at a time, turning, until deep golden, {time}. Drain on a rack."}
  - {do: serve, in: table, how: hot, with: dip, join: true}
