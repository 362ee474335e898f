family: baked_pasta
aka: [pasta, pasta bake, baked ziti, pasta al forno, casserole, tuna pasta bake]
courses: [main]
cuisines: [italian, plain, american]
title: "Baked {pasta} with [{meat:1} and {veg,boiled,greens:seed:1:plural}|{meat,ready,veg,bacon,boiled,greens:1:plural} and {melting}|{tomato:plural} and {melting}]"
serves: 6
pan: [dish, 9-by-13-inch]
salt: 0.45
sides: [side-bread]
slots:
  ready: {accept: [tuna, canned salmon, cooked chicken, cooked turkey, ham, white bean, chickpea, canned lentil], optional: 0, star: true,
          amount: {any canned_fish: 3 can, any canned_bean: 1 can, default: 280 g}}
  meat:
    pick: [italian sausage, ground beef, chicken thigh]
    accept: [any mince, any sausage, chicken breast, chicken thigh]
    reject: [_not_bite_size]
    exact: true
    optional: {by: ready, none: {by: veg, none: 0.7, default: 0.2}}
    star: true
    amount: 450 g
    prep: {any sausage: casings removed}
    size: {any sausage: 0.55}
  veg: {as: med_veg, pick: [eggplant, zucchini, cremini mushroom, red bell pepper], accept: [any tender_veg, any mushroom, any stalk, leek, any tomato],
        optional: {by: meat, none: {by: ready, none: 1}}, amount: {celery: 120 g, default: 450 g}}
  boiled: {accept: [any firm_veg, any small_veg, any winter_squash], reject: [_not_european_vegetable], optional: 0, star: true,
           amount: {any small_veg: 1 1/2 cup, default: 400 g}, size: 0.6}
  pasta: {pick: [ziti, rigatoni, penne], accept: [any short_pasta, any filled_pasta], star: true, amount: {any filled_pasta: 680 g, default: 450 g}, size: 0.75}
  oil: {as: med_oil, amount: 2 tbsp}
  bacon: med_bacon
  onion: med_onion
  garlic: med_garlic
  chile: {as: med_chile, optional: 0.4}
  paste: med_paste
  herb: {as: med_herb, amount: 1.3 dose}
  spice: med_spice
  wine: {as: med_wine, accept: [red wine], optional: 0}
  tomato: {as: med_tomato, pick: [canned tomato], accept: [any canned_tomato, marinara sauce, vodka sauce], amount: {any cooking_sauce: 4 1/2 cup, default: 1200 g}}
  brine: {as: med_brine, accept: [_antipasto, cornichon], cut: {cornichon: chopped}}
  greens: med_greens
  ricotta: {pick: [ricotta], accept: [cottage cheese, mascarpone, cream cheese, sour cream, goat cheese, pesto], optional: 0.7,
            amount: {ricotta, cottage cheese: 1 cup, default: 1/2 cup}}
  melting: {pick: [mozzarella], accept: [any melting_cheese], star: true, amount: 225 g}
  cheese: grating_cheese
  fresh: {as: med_fresh, pick: [basil]}
  salt: {as: salt, amount: {by: tomato, any cooking_sauce: 1/4 tsp, default: {by: meat, any sausage: 1/4 tsp, default: 3/4 tsp}}}
steps:
  - {do: layer_meat, add: meat, to: null}
  - {do: layer_sweat, add: [bacon, onion], minutes: 6, join: true}
  - {do: layer, later: veg, join: true}
  - {do: layer_bloom, add: [garlic, chile, paste, herb, spice]}
  - {do: layer_wine, add: wine}
  - {do: layer_simmer, add: [tomato, salt, pepper], minutes: 10, finish: false, until: slightly thickened but still loose}
  - {do: layer_last, add: [greens, ready, brine]}
  - {do: boil_pasta, later: [pasta, boiled], until: "[{boiled:if}{pasta:ref} {pasta:is} ]barely tender, with a firm center", then: "Drain, and toss with the sauce."}
  - {do: do, in: pan, from: [main_pan, pasta_pot], work: 4,
     say: "Spread half in {vessel}[, dot with {ricotta}] and scatter with half of {melting}. Cover with the rest, and top with the other half of {melting:ref}[ and {cheese}]."}
  - {do: bake, oven: 400, minutes: 20-25, until: bubbling and browned in spots}
  - {do: rest, minutes: 10, what: it, verb: stand, join: true}
  - {do: serve, add: fresh, join: true}
