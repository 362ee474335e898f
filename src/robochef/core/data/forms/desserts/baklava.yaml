family: pie
aka: [baklawa]
courses: [dessert]
cuisines: [greek, middle_eastern, moroccan]
serves: 12
makes: "{24} pieces"
pan: [square, 9-inch square]
baking: true
title: "{nuts} Baklava"
slots:
  pastry: {pick: [phyllo], exact: true, star: true, quiet: true, amount: 12}
  nuts: {pick: {by: cuisine, greek: [walnut], moroccan: [almond], default: [pistachio]}, accept: [pecan, hazelnut, cashew], exact: true, room: 3, star: true, amount: 2 cup, cut: finely chopped}
  spice: warm_spice
  salt: pinch_of_salt
  butter: {as: melted_butter, amount: 10 tbsp}
  sugar: {as: dessert_sugar, amount: {by: honey, none: 1 cup, default: 2/3 cup}}
  water: [water, 1/2 cup]
  honey: {pick: [honey], exact: true, optional: {by: cuisine, middle_eastern: 0, default: 1}, amount: 1/3 cup}
  juice: {pick: [lemon juice], optional: 1, amount: 1 tbsp, quiet: true}
  whole: {accept: [cinnamon stick, clove, orange zest, lemon zest], optional: 0, room: 2, each: true, amount: 1 dose}
  essence: {as: essence, accept: [rose water, orange blossom water, vanilla extract], reject: []}
steps:
  - {do: reduce, in: small_saucepan, add: [sugar, water, honey, juice, whole], minutes: 6, say: "Simmer {add} in {vessel} for {time:exact}.[ Stir in {essence}.] Leave this syrup to cool."}
  - {do: mix, in: medium_bowl, add: [nuts, spice, salt], then: "Cut {pastry} to fit {vessel:pan}, which gives twice as many sheets, and cover with a damp towel."}
  - {do: do, in: pan, from: medium_bowl, work: 20,
     say: "Lay a third of the sheets in {vessel}, brushing each with {butter}. Scatter on half of {nuts:ref}. Repeat both layers and finish with the last third. Cut right through into {24} diamonds."}
  - {do: bake, minutes: 40-50, until: deep golden and crisp}
  - {do: rest, from: small_saucepan, minutes: 240, say: "Spoon the cool syrup over the hot baklava[, leaving {whole:=any infusion:ref} behind,] and let it stand, uncovered, for at least {time:exact}."}
