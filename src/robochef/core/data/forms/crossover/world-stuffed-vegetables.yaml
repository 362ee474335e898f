extends: world-stew
family: stuffed
title: "[{cuisine}-Style ]Stuffed {shell:plural}[ with {slow,mince,meat,seafood,ready,lentil,beans,rice,cured,veg,soft,greens}]"
pan: [dish, 9-by-13-inch]
sides: []
vessels: {main_pan: [a large deep skillet with a lid, the skillet]}
slots:
  seafood: {reject: [_odd_seafood, lobster tail, any bivalve], size: large}
  slow: null
  lentil: null
  stock: null
  tomato: {optional: {by: cuisine, chinese, japanese, korean, thai: 0, default: 1}, amount: 200 g}
  cream: {optional: 0, room: 0}
  oil: {amount: 2 tbsp}
  meat: {optional: 0}
  mince: {pick: [ground beef], optional: 1, exact: true, amount: 340 g}
  shell: {pick: [bell pepper], accept: [poblano, zucchini, eggplant, portobello, acorn squash], reject: [baby eggplant], star: true,
          amount: {bell pepper, poblano, zucchini: 4, portobello: 8, default: 2},
          prep: {portobello: stems removed, zucchini, eggplant: "halved lengthwise, with the flesh scooped out and chopped", default: halved and seeded}}
  shell_oil: {as: cuisine_oil, room: 0, amount: 1 tbsp}
  rice: {pick: [cooked rice], accept: [any cooked_grain], optional: 1, amount: 1 1/2 cup}
  soft: {optional: 0, reject: [eggplant]}
  veg: {optional: 0, reject: [eggplant, any mushroom, any stalk, _odd_vegetable], cut: {any small_veg: "", default: finely diced}}
  melting: {optional: {by: cuisine, thai, vietnamese, chinese, indian, moroccan: 0, default: 1}, amount: 85 g}
steps:
  - {do: roast, in: pan, add: shell, oven: 400, minutes: {eggplant, acorn squash: 30, default: 15}, finish: false, unattended: true, until: nearly tender,
     say: "Rub {add} with {shell_oil} and roast, hollow side up, in {vessel} until {until}, {time}."}
  - part: world-base
  - {do: do, in: main_pan, when: "shell = zucchini, eggplant", minutes: 6, join: true, say: "Add the chopped {shell:bare} flesh and cook until soft, {time}."}
  - part: world-filling
  - part: world-last
  - {do: do, in: pan, from: main_pan, work: 4, say: "[Stir {rice} into the filling. ]Heap [{rice:if}it|the filling] into {shell:ref}."}
  - part: world-bake
  - {part: world-finish, splash: Sprinkle with}
