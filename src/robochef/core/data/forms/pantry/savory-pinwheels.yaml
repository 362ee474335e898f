family: scones
aka: [pastry pinwheels]
courses: [appetizer, side, bread]
serves: 6
makes: "{20} pinwheels"
baking: true
title: "Flaky {spread,cheese,cured,brine} Pinwheels"
slots:
  spread:
    pick: [pesto, tapenade]
    accept: [barbecue sauce, ketchup, tomato paste, pizza sauce, marinara sauce, harissa, chutney, onion marmalade, hoisin sauce, dijon mustard, miso, gochujang, anchovy paste, cream cheese, goat cheese, any mayonnaise]
    optional: 1
    star: true
    room: 2
    amount: {anchovy paste, miso: 1 1/2 tbsp, tomato paste, harissa, dijon mustard, gochujang, hoisin sauce, any mayonnaise: 3 tbsp, cream cheese, goat cheese: 115 g, default: 1/3 cup}
  cheese: {pick: [parmesan], accept: [any hard_cheese, cheddar, gruyere, feta, blue cheese], optional: 0.6, room: 2, amount: 85 g}
  cured: {accept: [ham, prosciutto, salami, pepperoni, cooked bacon], optional: 0, amount: 85 g, cut: finely chopped}
  brine: {accept: [olive, sun-dried tomato, anchovy, roasted red pepper], optional: 0, room: 2, cut: finely chopped}
  spice: {as: cuisine_rub, optional: 0, room: 3, amount: 1 dose}
  herb: {accept: [_cooking_herb, any soft_herb, any scallion, garlic, sesame seed], reject: [lavender], optional: 0, room: 2}
  flour: {pick: [flour], accept: [any flour], exact: true, quiet: true, amount: 1 1/2 cup}
  butter: {as: cold_butter, amount: 10 tbsp, quiet: true}
  water: {pick: [water], room: 0, amount: 5 tbsp, prep: ice-cold}
  egg: {accept: [egg], optional: 0, amount: 1, prep: beaten, quiet: true}
  salt: [salt, 1/4 tsp]
steps:
  - {do: rub_in, with: [flour, spice, salt], add: butter, then: "Stir in {water}, pat out and fold in thirds three times, for flaky layers."}
  - {do: chill, minutes: 45, join: true, say: "Wrap and refrigerate for {time:exact}."}
  - {do: chill, minutes: 20, work: 8, say: "Roll into a 10-by-14-inch rectangle.[ Spread thinly with {spread}.][ Scatter evenly with {cheese,cured,brine,herb}.] Roll up tightly from a short side and freeze for {time:exact}."}
  - {do: bake, in: sheet, from: bowl, oven: 400, minutes: 20-24, work: 4, before: "Cut into {20} slices and lay them on {vessel} lined with parchment paper.[ Brush with {egg}.]", until: crisp and deep golden, then: Serve warm.}
