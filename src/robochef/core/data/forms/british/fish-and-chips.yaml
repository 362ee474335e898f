family: breaded
aka: [fish n chips, battered fish, beer-battered fish, fish supper]
courses: [main]
cuisines: [british]
title: "[{liquid:=any beer:if}Beer-]Battered {protein:plural:1} and Chips[{peas:if} with Crushed Peas]"
slots:
  protein: {pick: [cod, haddock], accept: [any white_fish, shrimp, halloumi, tofu], reject: [smoked haddock, skate, carp], otherwise: [tofu], exact: true, star: true, amount: {halloumi, tofu: 450 g, default: 600 g},
            cut: {shrimp: "", halloumi, tofu: cut into 1/2-inch slabs, default: in single portions}}
  potato: {pick: [russet potato], accept: [potato, sweet potato], reject: [baby potato], star: true, quiet: true, amount: 900 g, prep: peeled and cut into 1/2-inch sticks}
  chip_oil: {as: olive_oil, room: 0, amount: 3 tbsp}
  flour: {pick: [flour], accept: [rice flour], amount: 1 cup, quiet: true}
  starch: {pick: [cornstarch], optional: 1, amount: 1/3 cup}
  rising: {pick: [baking powder], optional: 1, amount: 1 1/2 tsp}
  spice: {as: pantry_spice, accept: [paprika, smoked paprika, cayenne, garlic powder, mustard powder, turmeric, curry powder, old bay seasoning, dried dill], amount: 0.7 dose}
  liquid: {pick: [beer], otherwise: [club soda, water], accept: [hard cider, club soda], reject: [stout], amount: 1 cup, prep: very cold, quiet: true}
  oil: {as: neutral_oil, accept: [any oil, beef dripping, lard], reject: [olive oil, mustard oil], amount: 3 cup, prep: for frying}
  peas: {pick: [pea], optional: 1, amount: 340 g, quiet: true}
  butter: {as: butter, when: peas, amount: 1 tbsp}
  mint: {pick: [mint], accept: [parsley, dill], when: peas, optional: 1, amount: 1 tbsp, quiet: true}
  sauce: {pick: [tartar sauce], accept: [ketchup, remoulade, mayonnaise], exact: true, optional: 1, amount: 1/3 cup, quiet: true}
  sharp: {pick: [lemon], accept: [malt vinegar], optional: 1, room: 2, each: true, amount: {lemon: 1, default: 2 tbsp}, cut: {lemon: cut into wedges}, quiet: true}
  salt: {as: salt, amount: {by: protein, halloumi: 1/2 tsp, default: 1 1/4 tsp}}
steps:
  - {do: roast, add: potato, with: [chip_oil, salt], minutes: 35, unattended: true, how: turning twice, until: crisp and golden, before: "Rinse {potato:ref} and dry very well."}
  - {do: boil, in: small_saucepan, add: peas, until: tender, then: "Drain, crush with {butter,mint} and keep covered."}
  - {do: whisk, in: bowl, work: 4, say: "Whisk {flour,starch,rising,spice,salt} in {vessel}. Pat {protein:ref} dry and dust with a spoonful of this mixture, then whisk {liquid} into the rest until it is as thick as paint."}
  - {do: fry, in: dutch_oven, from: bowl, add: protein, minutes: {shrimp, halloumi: 4, default: 5-6}, work: 12, finish: false, pace: 0.75,
     say: "Heat {oil} to 360°F in {vessel}, no more than a third full. Dip {add} in the batter, lower in gently and fry in two batches, turning once, until deep golden[{protein:=fish, shellfish:if} and opaque inside (145°F)], {time} a batch. Drain on a rack."}
  - {do: serve, in: table, say: "Serve at once with {potato,peas:ref}[, and put {sauce,sharp} on the table]."}
