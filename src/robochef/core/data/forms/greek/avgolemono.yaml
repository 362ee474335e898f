family: soup
aka: [greek lemon soup, lemon chicken soup, egg lemon soup]
courses: [soup, main]
cuisines: [greek]
title: "{protein} Avgolemono Soup"
salt: 0.5
slots:
  protein: {pick: [chicken thigh, chicken breast], otherwise: [chickpea], accept: [cooked chicken, cooked turkey, turkey breast, cod, haddock, hake, halibut],
            exact: true, star: true,
            amount: {chickpea: 1 can, any cooked_meat: 280 g, default: 450 g}}
  oil: {as: med_oil, amount: 2 tbsp}
  onion: med_onion
  base: {pick: [carrot, celery], accept: [fennel], optional: 1, count: 2, each: true, amount: 100 g, cut: diced, quiet: true}
  garlic: {as: med_garlic, optional: 0.5, amount: {garlic: 2, default: 1 dose}}
  herb: {as: med_herb, optional: 0.6}
  stock: {as: med_stock, amount: 6 cup}
  bay: bay_leaf
  starch: {pick: [orzo, rice], accept: [ditalini], reject: [brown rice, black rice, red rice, sticky rice], amount: 1/2 cup}
  veg: {accept: [spinach, kale, chard, zucchini, pea, asparagus, artichoke heart], optional: 0, amount: 140 g}
  eggs: {pick: [egg], accept: [egg yolk], exact: true, star: true, amount: {egg yolk: 5, default: 3}}
  lemon: {as: med_lemon, optional: null, star: true, amount: 1/3 cup, quiet: true}
  fresh: {as: med_fresh, pick: [dill]}
steps:
  - {do: layer_sweat, add: [onion, base]}
  - {do: layer_bloom, add: [garlic, herb]}
  - {do: layer_simmer, add: [stock, bay, salt], later: [protein, starch, veg], minutes: 15, then: "[Discard {bay:ref}.]"}
  - {do: whisk, in: medium_bowl, add: [eggs, lemon], until: frothy, then: "Still whisking, trickle in two ladlefuls of the hot soup."}
  - {do: simmer, in: main_pan, from: medium_bowl, minutes: 4-5, pace: 0.45, finish: false,
     say: "Stir this into {vessel} and cook over the lowest heat, stirring, until lightly thickened (160°F), {time}. Don't let it boil, or it will curdle."}
  - {do: serve, before: "[Stir in {fresh,pepper}.]", how: at once, join: true}
vessels: {main_pan: [a large pot, the pot]}
