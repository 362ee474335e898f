extends: world-stew
family: soup
aka: [cream soup]
title: "[{cuisine}-Style ][{roasting_oil:if}Roasted |{cream:if}Creamy ][{tomato:if}Tomato [and {lentil,beans,veg,soft:seed:1} ]|{lentil,beans,veg,soft,greens,cured} ]Soup"
courses: [soup, main]
salt: 0.55
sides: [side-bread]
slots:
  tomato: {optional: 0, amount: 800 g}
  cream: {optional: 1}
  stock: {amount: {by: cream, coconut milk: 2 1/2 cup, none: 4 cup, default: 3 1/2 cup}}
  slow: null
  mince: null
  meat: {pick: [], accept: [any cured, any smoked_sausage, ham, chicken breast], optional: 0, amount: 100 g, cut: diced}
  cured: null
  veg: {pick: [butternut squash, cauliflower], accept: [_cooked_vegetable, _greens], optional: {by: lentil, none: {by: tomato, none: 1}}, star: true, amount: 800 g, size: 1.4,
        prep: {any potato: peeled and diced}}
  soft: {optional: 0}
  greens: null
  flour: {optional: {by: veg, any potato, any root, any winter_squash: 0, default: {by: lentil, none: {by: beans, none: {by: tomato, none: 1}}}}}
  roasting_oil: {as: cuisine_oil, optional: 0, room: 0, amount: 2 tbsp}
steps:
  - {do: roast, add: veg, with: roasting_oil, when: roasting_oil, to: platter, finish: false, minutes: 25, how: turning once, until: browned at the edges}
  - part: world-base
  - part: world-sauce
  - {do: do, in: main_pan, work: 3, say: "Blend until smooth with an immersion blender, thinning with a little water if need be."}
  - part: world-last
  - part: world-finish
