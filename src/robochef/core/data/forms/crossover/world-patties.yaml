extends: world-stew
family: fritters
title: "[{cuisine}-Style ][{meat,ready,beans,mashed,veg,soft,greens,cured} ]Patties"
courses: [appetizer, side, main]
sides: []
vessels: {main_pan: [a large deep skillet with a lid, the skillet]}
slots:
  slow: null
  lentil: null
  stock: null
  tomato: {optional: 0, amount: 200 g}
  cream: {optional: 0, room: 0}
  oil: {amount: 1 1/2 tbsp}
  mince: null
  seafood: null
  meat: {pick: [], accept: [paneer, tofu], reject: [_quick_meat], optional: 0, cut: crumbled}
  mashed: {pick: [potato], accept: [any potato], room: 2, star: true, amount: 500 g, prep: peeled and cut into chunks}
  soft: {optional: 0, cut: finely chopped}
  veg: {optional: 0, cut: {any small_veg: "", default: finely diced}}
  binder: {pick: [breadcrumb], accept: [any crumb], amount: 3/4 cup, quiet: true}
  frying_oil: {as: cuisine_oil, room: 0, amount: 3 tbsp}
  sprinkle: {pick: {by: cuisine, italian: [parmesan], greek: [feta], mexican: [queso fresco], spanish: [manchego], american, british: [cheddar], french: [gruyere]}}
steps:
  - {do: boil, add: mashed, until: very tender, then: Drain and leave to steam dry.}
  - part: world-base
  - part: world-filling
  - part: world-last
  - {do: do, in: bowl, from: [pasta_pot, main_pan], add: [binder, sprinkle, acid], work: 15,
     say: "Mash {mashed:ref} in {vessel} with all that is in the skillet. Mix in {add}, let it cool, and shape into {8} firm patties."}
  - {do: do, in: nonstick, from: bowl, add: frying_oil, minutes: 12, say: "Heat {add} in {vessel} over medium heat and fry the patties in batches until crisp and golden, 3 to 4 minutes a side."}
  - {part: world-finish, splash: "Scatter {fresh} over the top and serve hot.", say: "{splash}"}
