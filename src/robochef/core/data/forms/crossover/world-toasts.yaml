extends: world-salsa
family: toast
title: "[{cuisine}-Style ]{portion,ready,raw,soft,roasted,boiled} Toasts"
courses: [appetizer]
slots:
  ready: {cut: {any canned_bean: lightly crushed, default: chopped}}
  cured: {optional: 0, room: 1, accept: [any cured, any smoked_sausage], amount: 85 g, cut: finely chopped}
  cheese: {optional: {by: cuisine, greek, italian: 1}}
  toast: {pick: {by: cuisine, mexican: [corn tortilla], greek, middle_eastern: [pita], indian: [naan], default: [baguette]}, room: 0,
          amount: {baguette: 1, corn tortilla: 6, default: 3}, cut: {baguette: thinly sliced, default: cut into wedges}}
  toast_oil: {as: cuisine_oil, room: 0, amount: 2 tbsp}
  dress_cream: {amount: 1/4 cup}
steps:
  - {do: roast, later: roasted, when: roasted, oven: 400, how: turning once, until: browned and tender, before: "Toss {roasted:ref} with {roasting_oil}.", to: plate}
  - {do: boil, later: boiled, until: just tender, then: Drain well and chop.}
  - {do: render, in: skillet, add: cured, to: plate}
  - {do: bake, in: rack, add: toast, oven: 400, minutes: 7-8, say: "Brush {add} with {toast_oil} and bake on a baking sheet until crisp and golden, {time}."}
  - part: world-dressing
  - {do: toss, in: salad_bowl, add: [boiled, roasted, ready, raw, soft, onion, briny, fresh], join: true, work: 5, say: "Fold in {add}."}
  - {do: serve, in: table, say: "Spoon onto the toasts, leaving any liquid behind. [Top with {cured,cheese,topping} and serve|Serve] at once."}
