family: cocktail
aka: [egg nog, rompope, ponche crema]
means: {eggnog: [], rompope: [mexican]}
courses: [drink]
cuisines: [plain, american, mexican, caribbean]
serves: 6
title: {by: cuisine, mexican: Rompope, caribbean: Ponche de Crème, default: "[{spirit:1} |Holiday ]Nog"}
slots:
  eggs: {pick: [egg yolk], accept: [egg], exact: true, star: true, amount: {egg: 4, default: 6}}
  sugar: {as: dessert_sugar, accept: [maple syrup, honey, condensed milk], quiet: true}
  milk: {as: milk, accept: [any milk, coconut milk, evaporated milk], amount: {by: cream, none: 4 cup, default: 3 cup}, quiet: true}
  spice: {pick: {by: cuisine, mexican: [cinnamon], default: [nutmeg]}, accept: [allspice, ground clove, cardamom, cinnamon stick, clove], optional: 1, room: 2, each: true, amount: {cinnamon, nutmeg: 1/2 tsp, default: 0.7 dose}, quiet: true}
  salt: pinch_of_salt
  cream: {pick: [cream], accept: [any cream], optional: 1, amount: 1 cup, prep: cold, quiet: true}
  spirit: {pick: {by: cuisine, mexican, caribbean: [dark rum], default: [bourbon, dark rum, brandy]}, accept: [rum, whiskey, sherry, amaretto, coffee liqueur], optional: 1, room: 2, amount: 1/2 cup, quiet: true}
  vanilla: plain_vanilla
  bitters: {pick: {by: cuisine, caribbean: [bitters]}, optional: 1, amount: 1/2 tsp, quiet: true}
steps:
  - {do: melt, in: saucepan, add: [milk, spice, salt], minutes: 6, say: "Heat {add} in {vessel} over medium heat until steaming, {time}."}
  - {do: whisk, in: bowl, add: [eggs, sugar], until: pale, then: "Whisk in the hot {milk:bare} in a thin stream."}
  - {do: reduce, in: saucepan, from: bowl, minutes: 5-7, say: "Return it to the saucepan and stir over low heat until it coats the spoon (160°F), {time}; don't let it boil."}
  - {do: chill, minutes: 180, before: "Strain into a pitcher[ and stir in {cream,spirit,vanilla,bitters}]."}
  - {do: serve, say: "Stir well and serve cold in small glasses.", join: true}
