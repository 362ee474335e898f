family: eggs
aka: [full english, english breakfast, cooked breakfast]
courses: [breakfast]
cuisines: [british]
title: "English Fry-Up with {meat,hard,veg,greens:plural}"
slots:
  eggs: {pick: [egg], exact: true, star: true, amount: 4, quiet: true}
  meat: {pick: [bacon, pork sausage], accept: [any cured, any sausage, black pudding, smoked sausage, kielbasa, ham, canadian bacon, halloumi], exact: true, optional: 1, count: 1-2, room: 2, each: true, star: true,
         amount: {any cured, any deli: 140 g, default: 280 g}, cut: {black pudding, halloumi, any smoked_sausage: thickly sliced, default: ""}}
  hard: {accept: [potato, sweet potato, parsnip], optional: 0, star: true, amount: 450 g, cut: cut into 1/2-inch dice, size: 0.6}
  veg: {pick: [mushroom], accept: [any mushroom, onion, leek, bell pepper, asparagus, zucchini], reject: [enoki, pearl onion], optional: 1, room: 2, star: true, amount: 250 g, cut: {asparagus: "", default: thickly sliced}}
  greens: {accept: [spinach, kale, chard], optional: 0, star: true, amount: 140 g}
  tomato: {pick: [tomato], accept: [any tomato], optional: 1, amount: 250 g, cut: halved, quiet: true}
  beans: {pick: [baked bean], optional: 1, amount: 1 can, prep: "", quiet: true}
  oil: {as: neutral_oil, amount: 2 tsp}
  butter: {as: butter, divided: true}
  herb: {accept: [thyme, dried thyme, sage, garlic, paprika, smoked paprika], optional: 0, room: 2, each: true, amount: 0.5 dose, when: veg}
  sauce: {as: worcestershire, amount: 1 tsp, when: veg}
  fresh: {accept: [parsley, chive, scallion, cheddar], optional: 0, room: 2, each: true, amount: 0.6 dose}
  bread: {pick: [white bread], accept: [any bread, english muffin], reject: [raisin bread, cornbread], optional: 1, amount: 4, prep: toasted, quiet: true}
  salt: {as: salt, amount: 1/4 tsp, divided: false}
  pepper: {as: pepper, amount: 1/4 tsp}
steps:
  - {do: boil, in: saucepan, add: hard, until: barely tender, then: Drain well.}
  - {do: layer, later: meat, how: turning now and then, until: browned and cooked through, to: platter, then: Keep warm in a low oven.}
  - {do: layer, add: hard, finish: false, minutes: 8, how: turning now and then, until: crisp and golden, then: "Move to {vessel:platter}."}
  - {do: layer, later: [veg, greens], before: "[{hot:if}Melt {butter} in the pan.]", until: tender, then: "[Stir in {herb,sauce} and cook for 30 seconds.]"}
  - {do: layer, add: tomato, finish: false, minutes: 4, join: true, say: "{start}Make room for {add}, cut side down, and fry until browned and soft, {time}."}
  - {do: wilt, in: small_saucepan, add: beans, minutes: 4, finish: false, meanwhile: true, say: "Meanwhile, warm {add} in {vessel} over low heat."}
  - {do: fry, in: nonstick, fat: butter, add: eggs, minutes: 3, finish: false, say: "{start}Crack in {add} and fry until the whites are set, {time}."}
  - {do: serve, say: "Share everything among warm plates and season with {salt,pepper}.[ Scatter with {fresh}.] Serve at once[, with {bread}].", work: 2}
vessels: {main_pan: [a large skillet, the skillet], nonstick: [a nonstick skillet, the nonstick skillet]}
