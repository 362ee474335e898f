family: chowder
aka: [corn chowder, clam chowder, fish chowder, potato soup, cream soup]
courses: [soup, main]
cuisines: [american, plain, british, cajun]
title: "[{seafood,protein:1}[ and {veg:1}]|{veg}|{potato:1}] Chowder"
sides: [side-bread]
slots:
  protein: {accept: [cooked chicken, cooked turkey, ham, chicken breast, chicken thigh, any canned_bean], optional: 0, star: true,
            size: {chicken breast: 0.8}, amount: {any canned_bean: 1 can, prosciutto: 85 g, ham: 170 g, default: 340 g}}
  veg: {pick: [corn], accept: [broccoli, cauliflower, any mushroom, zucchini, pea, lima bean, mixed vegetable, spinach, kale, asparagus, cabbage, green bean, creamed corn], optional: 0.6, room: 2, star: true,
        amount: {spinach, kale: 140 g, default: 400 g}, cut: {broccoli, cauliflower: cut into small florets}}
  seafood:
    pick: {by: cuisine, british: [smoked haddock], cajun: [crawfish, crab], default: [cod, salmon, canned clam]}
    accept: [any white_fish, salmon, trout, shrimp, scallop, any bivalve, any cooked_shellfish, canned salmon, smoked salmon, tuna]
    reject: [_odd_seafood]
    exact: true
    optional: {by: protein, none: {by: veg, none: 1, default: 0.2}}
    room: 3
    star: true
    amount: {any bivalve: 1100 g, any canned_fish: 2 can, smoked salmon: 170 g, any cooked_shellfish: 340 g, default: 450 g}
  corn: {pick: [corn], when: ["veg = kale, spinach, cabbage", not protein, not seafood], optional: 1, room: 0, amount: 300 g}
  bacon: {as: med_bacon, pick: [bacon], accept: [salt pork, pancetta, smoked sausage, andouille, cooked bacon], exact: true, optional: 0.8, amount: 85 g, quiet: true}
  oil: {as: butter, amount: {by: bacon, none: 3 tbsp, default: 1 tbsp}}
  onion: med_onion
  celery: {as: trinity_celery, accept: [carrot, bell pepper, poblano, fennel, jalapeno], room: 3, amount: {jalapeno: 1, default: 120 g}}
  garlic: {as: med_garlic, optional: 0, amount: {garlic: 2, default: 1 dose}}
  herb: {as: med_herb, pick: [thyme]}
  spice: {as: pantry_spice, pick: {by: cuisine, cajun: [cajun seasoning]}, accept: [old bay seasoning, paprika, smoked paprika, cayenne, garlic powder, onion powder, nutmeg, mustard powder, cumin], optional: 1}
  flour: {pick: [flour], accept: [cornstarch, masa harina], optional: 1, amount: {cornstarch: 1 tbsp, default: 2 tbsp}}
  wine: {as: med_wine, optional: 0, amount: 1/4 cup}
  stock: {as: med_stock, pick: {by: seafood, none: [chicken stock], canned clam, clam: [clam juice], default: [fish stock]}, amount: {clam juice: 2 cup, default: 3 cup}}
  water: {pick: [water], room: 0, when: stock = clam juice, amount: 1 cup}
  cube: seed_bouillon
  potato: {pick: [yukon gold potato], accept: [potato, sweet potato, celery root, parsnip, butternut squash], room: 2, amount: 500 g, cut: cut into 1/2-inch dice}
  bay: bay_leaf
  cream: {pick: [half-and-half], otherwise: [oat cream, coconut milk], accept: [any milk, any cream, evaporated milk, cream of potato soup, cream of celery soup], room: 2, amount: {cream: 1 cup, default: 1 1/2 cup}, quiet: true}
  cheese: {accept: [any melting_cheese, cream cheese, sour cream, parmesan], reject: [mozzarella], optional: 0, amount: 100 g}
  kick: {accept: [hot sauce, worcestershire sauce], optional: 0, room: 2, each: true, amount: 1 tsp, quiet: true}
  crunch: {accept: [walnut, pecan, almond, pumpkin seed, crouton], optional: 0, amount: 1/3 cup, prep: {any nut: toasted and chopped}}
  fresh: {as: med_fresh, pick: [chive, parsley]}
  salt: {as: salt, amount: {by: seafood, any bivalve, canned clam, any smoked_fish, smoked haddock: {by: bacon, none: 1/2 tsp, default: 1/4 tsp},
                            default: {by: stock, water: {by: bacon, none: {by: cube, none: 1 1/4 tsp, default: 3/4 tsp}, default: 3/4 tsp}, default: {by: protein, ham: 1/4 tsp, default: 1/2 tsp}}}}
steps:
  - {do: layer, add: bacon, minutes: 5, until: crisp at the edges}
  - {do: layer_sweat, add: [onion, celery], start: "[{hot:if}|Melt {fat:=any butter} in {vessel} over medium heat. |Heat {fat} in {vessel} over medium heat. ]"}
  - {do: layer_bloom, add: [garlic, herb, spice, flour], until: null}
  - {do: layer_wine, add: wine}
  - {do: layer_simmer, add: [stock, water, cube, potato, bay, salt, pepper], later: [protein, veg, corn], minutes: 12, until: "{potato:ref} {potato:is} tender[ and {protein:=any poultry_cut:ref} is cooked through]",
     then: Crush a few spoonfuls against the side of the pot to thicken the soup.}
  - {do: layer_last, add: seafood, when: seafood = any bivalve, join: false}
  - {do: wilt, in: main_pan, add: cream, finish: false, minutes: 2, say: "Stir in {add} and heat until steaming, {time}; don't let it boil."}
  - {do: layer_last, add: seafood, when: not seafood = any bivalve}
  - {do: serve, before: "[Discard {bay:ref}. ][Off the heat, stir in {cheese,kick}.]", add: [crunch, fresh]}
vessels: {main_pan: [a large pot, the pot]}
