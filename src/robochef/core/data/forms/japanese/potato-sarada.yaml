family: creamy_salad
aka: [japanese potato salad, korean potato salad, gamja salad]
means: {korean potato salad: [korean], gamja salad: [korean]}
courses: [side, salad]
cuisines: [japanese, korean]
title: {by: cuisine, korean: "{sour:if}Korean {base:1} Salad[ with {ham,fruit,veg:plural}]", default: "{sour:if}Japanese[{base:=pumpkin:if}-Style] {base:1} Salad[ with {ham,fruit,veg:plural}]"}
salt: 0.75
slots:
  base: {pick: [russet potato, kabocha squash], accept: [potato, sweet potato, any winter_squash], reject: [_odd_vegetable], room: 2, star: true, amount: 560 g,
      prep: {any winter_squash: "peeled, seeded and cut into 1-inch chunks", default: peeled and cut into 1-inch chunks}}
  veg: {pick: [carrot, corn], accept: [pea, edamame, broccoli, green bean, asparagus, cauliflower], optional: 1, room: 2, amount: 100 g, cut: {any small_veg: "", carrot: thinly sliced, default: cut small}, size: {carrot: 0.4}}
  eggs: {pick: [egg], exact: true, optional: 0.7, amount: 2}
  raw: {pick: [persian cucumber], accept: [cucumber, radish, celery, fennel, cabbage], optional: 1, room: 2, amount: 115 g, cut: very thinly sliced}
  onion: {pick: [red onion], accept: [onion, shallot], optional: 0.7, amount: 30 g, cut: very thinly sliced, quiet: true}
  salt: {as: salt, amount: 1/2 tsp}
  ham: {pick: [ham], accept: [cooked bacon, bacon bit, tuna, crab, imitation crab, cooked shrimp, cooked chicken, smoked salmon, corned beef], exact: true, optional: 0.3, amount: {tuna: 1 can, default: 70 g}}
  bacon: {accept: [any cured], optional: 0, amount: 85 g, cut: chopped}
  fruit: {pick: [apple], accept: [pear, asian pear, raisin, dried cranberry], optional: {by: cuisine, korean: 1}, amount: {any dried_fruit: 1/4 cup, default: 100 g}, cut: {any dried_fruit: "", default: diced}}
  sour: {as: rice_vinegar, amount: 1 tbsp}
  sweet: {as: cooks_sugar, amount: 1 tsp, quiet: true}
  mayo: {pick: [japanese mayonnaise], accept: [any mayonnaise, sour cream, greek yogurt, cream cheese], room: 2, amount: 1/3 cup, quiet: true}
  kick: {pick: {by: cuisine, korean: [gochugaru], default: [wasabi, miso]}, accept: [any mustard, curry powder, miso, gochujang], optional: 1, amount: {miso, gochujang: 2 tsp, default: 1 tsp}}
  topping: {pick: [scallion, sesame seed], accept: [chive, parsley, dill, shiso, nori, furikake, walnut, pecan, sliced almond], optional: 1, count: 2, each: true, amount: {scallion: 1, any nut: 3 tbsp, default: 0.5 dose}}
steps:
  - {do: boil, in: small_saucepan, add: eggs, minutes: 10, to: board, unattended: true, say: "Boil {add} in {vessel} of water for {time:exact}, cool in cold water, peel and chop."}
  - {do: boil, in: saucepan, add: base, until: very tender, to: bowl, then: "Lift out into {vessel:to}, let the steam blow off and crush, leaving some lumps. Stir in {sour,sweet} and let cool.", work: 15}
  - {do: boil, in: saucepan, later: veg, until: just tender, to: colander, say: "Cook {add} in the same water[ until {until}, {time}| for {time}].", then: Drain well.}
  - {do: toss, in: medium_bowl, add: [raw, onion], with: salt, then: "Leave for 10 minutes, then squeeze dry.", meanwhile: true}
  - {do: render, in: small_skillet, add: bacon, to: plate}
  - {do: fold, in: bowl, add: [mayo, kick, pepper], say: "Stir {add} into {base:ref}.[ Fold in {veg,raw,onion,eggs,ham,bacon,fruit}.]"}
  - {do: serve, add: topping, how: cool, join: true}
