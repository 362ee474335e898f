extends: world-salsa
family: dip
title: "[{cuisine}-Style ][{mashed,roasted,ready,raw,leaves,boiled} |Creamy ]Dip"
courses: [appetizer]
slots:
  mashed: {accept: [any canned_bean, any avocado, cream cheese, ricotta], optional: 0, room: 2, star: true, amount: {any canned_bean: 1 can, any avocado: 3, default: 225 g},
           cut: "", prep: {cream cheese: softened}}
  tahini: {pick: [tahini], optional: {by: mashed, chickpea: {by: cuisine, middle_eastern, greek, moroccan: 1}}, room: 0, amount: 3 tbsp}
  ready: {accept: [_ready_protein, hard-boiled egg], cut: finely chopped}
  raw: {optional: 0, cut: {cucumber: grated and squeezed dry, default: finely chopped}}
  soft: {accept: [any berry]}
  onion: {optional: 0}
  cured: {optional: 0, room: 1, accept: [any cured], amount: 85 g, cut: finely chopped}
  dipper: {pick: {by: cuisine, mexican, american: [tortilla chip], greek, middle_eastern, moroccan: [pita chip], indian: [papadum], caribbean: [plantain chip],
                  chinese, japanese, korean, thai, vietnamese: [rice cracker], default: [cracker]}, optional: 1, room: 0, amount: 150 g, cut: ""}
  dress_acid: {amount: {any citrus_juice: 1 1/2 tbsp, default: 2 tsp}}
  dress_cream:
    pick: {by: cuisine, indian, greek, moroccan, middle_eastern: [greek yogurt], mexican: [crema], french: [creme fraiche], italian: [ricotta], default: [sour cream]}
    amount: {by: mashed, none: {by: roasted, none: 1 1/4 cup, default: 1/2 cup}, default: 1/3 cup}
  dress_oil: {amount: {sesame oil: 2 tsp, default: 2 tbsp}}
steps:
  - {do: roast, later: roasted, when: roasted, how: turning once, until: browned and very soft, before: "Toss {roasted:ref} with {roasting_oil}.", then: Leave to cool., to: plate}
  - {do: boil, later: boiled, until: tender, then: Drain and leave to cool.}
  - {do: render, in: skillet, add: cured, to: plate}
  - {part: world-dressing, say: "Whisk {add} together in a bowl."}
  - {do: do, in: salad_bowl, add: [mashed, roasted, boiled, tahini], join: true, work: 4,
     say: "Add {add} and mash until nearly smooth[{mashed:=any canned_bean:if}, loosening with a few spoonfuls of water]."}
  - {do: chill, in: salad_bowl, add: [ready, raw, soft, onion, briny, fresh, cheese], always: true, minutes: 30, say: "[Stir in {add}. ]Cover and refrigerate for {time:exact}."}
  - {do: serve, in: table, say: "[Scatter {cured,topping} over the top and serve|Serve][ with {dipper}]."}
