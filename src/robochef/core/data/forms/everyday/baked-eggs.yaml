family: eggs
aka: [shirred eggs, eggs en cocotte, oeufs en cocotte, eggs florentine, skillet eggs, huevos al plato]
courses: [breakfast, main]
cuisines: [plain, french, british, american, italian, greek, spanish, cajun]
title: "[{cuisine}-Style ]Baked Eggs[ with {ready,meat,beans,veg,greens,cheese:plural}]"
salt: 0.6
slots:
  egg: {pick: [egg], exact: true, star: true, amount: 8}
  ready: {accept: [ham, prosciutto, cooked chicken, cooked turkey, smoked salmon, smoked trout, smoked mackerel, kipper, crab, lobster, cooked shrimp, crawfish], optional: 0, room: 2, star: true,
          amount: 140 g, cut: {any smoked_fish, crab: flaked, default: chopped}}
  meat: {pick: {by: cuisine, spanish: [chorizo], cajun: [andouille], italian: [pancetta], default: [bacon]}, accept: [any cured, any smoked_sausage, any sausage], exact: true, star: true,
         optional: {by: ready, none: {by: cuisine, greek: 0, spanish, cajun: 1, default: 0.4}}, amount: {any sausage: 200 g, default: 115 g}, prep: {any sausage: casings removed and broken up}, cut: chopped}
  beans: {accept: [any canned_bean], reject: [adzuki bean], optional: 0, star: true, amount: 1 can}
  veg:
    pick: {by: cuisine, french, british: [leek, mushroom], spanish, cajun: [red bell pepper], italian, greek: [cherry tomato], default: [mushroom, leek]}
    accept: [any mushroom, leek, bell pepper, poblano, zucchini, asparagus, any tomato, pea, corn, fennel, artichoke heart, roasted red pepper]
    reject: [enoki]
    optional: 1
    room: 2
    star: true
    amount: {any small_veg, any jarred_veg: 170 g, default: 250 g}
    cut: {bell pepper, poblano, zucchini: diced}
  greens: {pick: [spinach], accept: [spinach, kale, chard, watercress, beet greens], optional: {by: cuisine, greek, italian, plain: 1, default: 0.3}, star: true, amount: 140 g,
           size: {any hardy_leaf: 0.5}}
  oil: {as: butter, pick: {by: cuisine, italian, greek, spanish: [olive oil], default: [butter]}, accept: [_cooking_fat, garlic butter], amount: {by: meat, none: 2 tbsp, default: 1 tbsp}}
  onion: {as: med_onion, pick: [shallot], reject: [leek, pearl onion], optional: {by: veg, leek: 0, default: 1}, amount: 70 g, room: 1}
  garlic: {as: garlic, amount: 2, quiet: true}
  spice: {pick: {by: cuisine, spanish: [smoked paprika], cajun: [cajun seasoning], greek: [dried oregano], italian: [red pepper flake], default: [thyme]}, optional: 1, room: 3, each: true, amount: 0.5 dose,
          accept: [_cooking_herb, nutmeg, paprika, cumin, curry powder, any chile_powder, any fresh_chile], reject: [lavender], quiet: true}
  sauce: {pick: {by: cuisine, italian, greek, spanish, cajun: [crushed tomato], default: {by: veg, any tomato: [crushed tomato], default: [cream]}},
          accept: [any cream, creme fraiche, any canned_tomato, marinara sauce, salsa], otherwise: [crushed tomato], quiet: true, amount: {any cream, creme fraiche: 1/2 cup, default: 1 1/2 cup}}
  dash: {accept: [any mustard, worcestershire sauce, hot sauce, pesto, olive, caper, sun-dried tomato], reject: [wasabi], optional: 0, room: 2, each: true, amount: 0.6 dose}
  cheese: {pick: {by: cuisine, french: [gruyere], greek: [feta], spanish: [manchego], british, american, cajun: [cheddar], default: [parmesan]}, accept: [_cheese, ricotta, brie], exact: true, optional: 1, amount: 50 g}
  fresh: western_fresh
  bread: {as: crusty_bread, accept: [any bread, english muffin, pita], reject: [raisin bread, cornbread], amount: {english muffin, pita: 4, default: 180 g}, prep: {baguette, ciabatta: sliced and toasted, default: toasted}}
  pepper: {as: pepper, amount: 1/4 tsp}
steps:
  - {do: sweat, in: ovenproof_skillet, fat: oil, add: meat, minutes: 5, until: browned}
  - {do: fry, in: ovenproof_skillet, fat: oil, add: onion, later: veg, always: true, join: true, minutes: 4, until: {by: veg, any mushroom: browned, default: soft},
     say: "[{hot:if}|{start}][Add {add} and cook, stirring now and then,[ until {until}, {time}| for {time}].]"}
  - {do: bloom, add: [garlic, spice], minutes: 0.5, join: true}
  - {do: wilt, add: greens, until: wilted, join: true}
  - {do: reduce, add: [sauce, beans, dash, salt], finish: false, minutes: {by: sauce, any cream, creme fraiche: 1, default: 5}, until: slightly thickened, then: "[Fold in {ready}.]"}
  - {do: bake, add: egg, oven: 375, minutes: 8-10, say: "Make {8} hollows and crack in {add}.[ Sprinkle with {cheese,pepper}.] Bake until the whites are just set and the centers are still soft, {time}."}
  - {do: serve, add: fresh, how: straight from the pan, with: bread}
