family: dumplings
aka: [sushi, sushi rolls, california roll, makizushi, kimbap, gimbap]
means: {california roll: [imitation crab, avocado], kimbap: [korean], gimbap: [korean], sushi: [japanese], sushi rolls: [japanese]}
courses: [appetizer, snack]
cuisines: [japanese, korean]
title: {by: cuisine, korean: "[{ready} and {raw,veg:1}|{raw,veg}] Gimbap", default: "[{ready} and {raw,veg:1}|{raw,veg}] Sushi Rolls"}
makes: "{32} pieces"
slots:
  ready: {pick: {by: cuisine, korean: [tuna, imitation crab], default: [smoked salmon, imitation crab, cooked shrimp]},
      accept: [crab, lobster, cooked salmon, smoked trout, canned salmon, cooked chicken, ham, luncheon meat, smoked tofu], exact: true, optional: 0.8, star: true,
      amount: {any canned_fish: 1 can, default: 140 g}, cut: {any canned_fish, crab: "", default: cut into strips}}
  rice: {pick: [short-grain rice], star: true, quiet: true, amount: 1 1/4 cup}
  water: [water, 1 1/2 cup]
  dressing: {pick: {by: cuisine, korean: [sesame oil], default: [rice vinegar]}, amount: {sesame oil: 1 tbsp, default: 3 tbsp}, quiet: true}
  sugar: {as: cooks_sugar, room: 0, when: dressing = rice vinegar, amount: 1 tbsp}
  salt: {as: salt, amount: 3/4 tsp}
  veg: {pick: [spinach], accept: [asparagus, green bean, sweet potato, shiitake], reject: [frozen spinach], optional: {by: cuisine, korean: 1}, star: true, amount: 115 g,
      cut: {sweet potato: cut into thin sticks, asparagus, green bean: ""}, size: 0.6}
  raw: {pick: {by: cuisine, korean: [carrot, pickled radish], default: [avocado, persian cucumber]}, accept: [cucumber, carrot, avocado, bell pepper, mango, daikon, radish, kimchi],
      count: 2, room: 3, each: true, star: true, amount: {avocado: 1, default: 85 g}, cut: {kimchi: squeezed dry, default: cut into thin strips}}
  creamy: {pick: [japanese mayonnaise], accept: [any mayonnaise, cream cheese], optional: {by: ready, any canned_fish, any cooked_shellfish: 1}, amount: {cream cheese: 55 g, default: 2 tbsp}}
  nori: {pick: [nori], star: true, quiet: true, amount: 4, prep: ""}
  seeds: {as: sesame_seeds, accept: [black sesame seed, furikake, chive, scallion, shiso], amount: 1 tbsp}
  dip: {pick: {by: cuisine, japanese: [soy sauce, wasabi, pickled ginger]}, accept: [soy sauce, sriracha], optional: 1, count: 3, each: true, quiet: true,
      amount: {wasabi, sriracha: 1 tsp, default: 2 tbsp}}
steps:
  - {do: absorb, add: rice, with: water, work: 10, then: "Leave covered, off the heat, for 10 minutes."}
  - {do: fold, in: bowl, from: saucepan, work: 15, say: "Spread {rice:ref} in a wide bowl and fold in {dressing,sugar,salt} with a slicing motion. Cool to room temperature under a damp towel."}
  - {do: boil, in: small_saucepan, add: veg, until: just tender, meanwhile: true, then: Cool under cold water and dry very well.}
  - {do: do, in: board, add: nori, work: 15,
     say: "Lay {add}, a sheet at a time, on a rolling mat or folded towel. With wet hands, press an even share of {rice:ref} over it, leaving 1 inch bare at the far edge.[ Sprinkle with {seeds}.] Line up a share of {ready,veg,raw,creamy} across the near third."}
  - {do: do, work: 5, say: "Roll up firmly, away from you, and dampen the bare edge to seal. Cut each roll into 8 with a wet knife."}
  - {do: serve, in: table, how: within 2 hours, with: dip, join: true}
