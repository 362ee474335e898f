extends: world-burger
family: fritters
title: "[{cuisine}-Style ]{portion} [{bun:if}Burgers|{portion:=any canned_bean, any cooked_grain, any tofu:if}Patties|Cakes][ with {roots:1}]"
slots:
  portion: {pick: [canned salmon], accept: [any canned_fish, any cooked_shellfish, any canned_bean, any cooked_grain, salmon, any white_fish, shrimp, cooked salmon, tofu],
            reject: [_odd_seafood], otherwise: [chickpea], amount: {any canned_bean: 2 can, default: 450 g}, size: 1,
            cut: {any canned_bean, tofu: patted dry and coarsely mashed, any canned_fish, crab, cooked salmon: flaked, any cooked_grain: "", default: finely chopped}}
  bun: {optional: 0}
  binder: {amount: 3/4 cup}
  egg: {pick: [egg], room: 0, amount: {by: portion, any cooked_grain: 2, default: 1}}
  moistener: {pick: [mayonnaise], optional: {by: portion, any canned_fish, any cooked_shellfish, cooked salmon: 1}, room: 0, amount: 3 tbsp}
  mixed_in: {accept: [corn, pea, bell pepper, celery, carrot, scallion], optional: 0, room: 3, amount: 100 g, cut: {any small_veg: "", carrot: grated, default: finely chopped}}
  veg: {reject: [_odd_vegetable, corn, pea, bell pepper, celery]}
  roots: {reject: [_odd_vegetable, carrot]}
  pan_oil: {amount: 3 tbsp}
  rub_salt: {amount: {by: cuisine, chinese, japanese, korean, thai, vietnamese, cajun, caribbean: 1 pinch, default: 1/4 tsp}}
steps:
  - part: world-rub
  - {do: mix, in: rub_bowl, add: [portion, mixed_in, egg, moistener, binder], join: true, work: 8, minutes: 20, unattended: true,
     say: "Add {add} and mix well. Press into [{bun:if}{4}|{8}] patties and refrigerate for {time:exact}."}
  - part: world-dip
  - part: world-trimmings
  - {do: sear, in: veg_pan, from: rub_bowl, add: portion, fat: pan_oil, to: plate, level: medium, minutes: 8, until: deep golden and cooked through (160°F),
     say: "[{hot:if}Wipe out {vessel} and heat {fat} in it|Heat {fat} in {vessel}] over {level} heat. Fry the patties for {time:half} a side, until {until}."}
  - {part: world-plate, what: the patties}
