extends: world-saute
family: tacos
title: "[{cuisine}-Style ][{mince,meat,seafood,ready,beans,veg,soft,greens,cured} ][{bread:=any bun, any bread:if}Sandwiches|Wraps]"
courses: [main]
sides: []
slots:
  oil: {amount: 2 tbsp}
  meat: {optional: 1, cut: {any tofu, any frying_cheese: cut into fingers, default: cut into thin strips}}
  veg: {optional: 0, cut: {any small_veg: "", default: diced}}
  fresh: null
  rice: {accept: [any cooked_grain], optional: 0, amount: 1 1/2 cup, quiet: true}
  bread: {pick: {by: cuisine, greek, middle_eastern, moroccan: [pita], indian, caribbean: [roti], default: [flour tortilla]},
          accept: [any tortilla, any flatbread, any bun, baguette, ciabatta], reject: [pizza crust], star: true, quiet: true,
          amount: {corn tortilla: 12, baguette, ciabatta: 340 g, default: 4}}
  roots: {accept: [any potato], reject: [_odd_vegetable], optional: 0, amount: 680 g, cut: cut into thin wedges}
  roots_oil: {as: cuisine_oil, when: roots, room: 0, amount: 2 tbsp}
  salad: {accept: [any salad_leaf, any salad_veg, any avocado, any tomato], optional: 0, room: 3, amount: 150 g, cut: {any salad_leaf: shredded, default: sliced}}
  cheese: {pick: {by: cuisine, french: [gruyere], spanish: [manchego], greek, moroccan, middle_eastern: [feta], mexican: [monterey jack], italian: [provolone],
                  plain, american, british, cajun, caribbean: [cheddar], korean, japanese: [mozzarella]}, optional: 0, room: 0, amount: 85 g}
  melting: null
  crumb: null
steps:
  - {do: roast, add: roots, with: [roots_oil, salt], when: roots, unattended: true, how: turning once, until: golden and tender}
  - part: world-dip
  - part: world-base
  - part: world-filling
  - {do: stir, in: main_pan, add: rice, join: true, minutes: 2, until: steaming}
  - part: world-last
  - {do: do, in: small_skillet, add: bread, minutes: 3, say: {any bun, any bread: "Split {add} and toast in {vessel}.", default: "Warm {add} in {vessel}, dry, for 20 seconds a side."}}
  - {do: serve, in: table, join: true,
     say: "Spread with the sauce, pile in the filling[ and {salad}], [{bread:=any bun, any bread:if}close|fold up] and serve[ with {roots:ref}]."}
