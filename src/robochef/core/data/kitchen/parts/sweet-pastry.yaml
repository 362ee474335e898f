# One round of flaky pastry, bought if that is the seed.
slots:
  crust_flour: {as: fine_flour, amount: 1 1/4 cup}
  crust_sugar: {pick: [sugar], room: 0, amount: 1 tbsp}
  crust_salt: [salt, 1/2 tsp]
  crust_butter: cold_butter
  crust_water: {pick: [water], room: 0, amount: 1/4 cup, prep: ice-cold}
vessels: {pastry_bowl: [a large bowl, the bowl]}
steps:
  - {do: rub_in, in: pastry_bowl, with: [crust_flour, crust_sugar, crust_salt], add: crust_butter,
     then: "Stir in {crust_water} and press the dough into a disk."}
  - {do: chill, minutes: 60, join: true, say: "Wrap and refrigerate for {time:exact}."}
