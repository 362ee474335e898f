family: stew
aka: [fish stew, seafood stew, fish soup, bourride]
courses: [soup, main]
cuisines: [french]
title: "{fish,seafood:if}[{seafood,fish:seed} ]Bouillabaisse"
salt: 0.6
slots:
  fish: {pick: [cod, halibut, snapper, monkfish], accept: [_fish_fillet], reject: [_not_bite_size], exact: true, optional: 1, room: 2, star: true, amount: 450 g}
  seafood: {pick: [shrimp, mussel], accept: [shrimp, scallop, squid, any bivalve, crab, lobster], exact: true, optional: 1, count: 2, room: 3, each: true, star: true,
            amount: {any bivalve: 450 g, default: 225 g}}
  oil: med_oil
  bacon: {as: med_bacon, amount: 85 g}
  onion: {as: med_onion, pick: [leek]}
  base: {pick: [fennel], accept: [celery, carrot, bell pepper], optional: 1, room: 3, amount: 200 g, cut: thinly sliced, quiet: true}
  garlic: med_garlic
  paste: {as: med_paste, pick: [tomato paste], optional: 1, amount: 1 tbsp}
  chile: {as: med_chile, pick: [cayenne], optional: 1, amount: 0.6 dose}
  spice: {pick: [saffron, orange zest], accept: [fennel seed, paprika, smoked paprika, turmeric, lemon zest], optional: 1, count: 2, room: 3, each: true, amount: {saffron: 1 pinch, default: 1 tsp}, quiet: true}
  herb: {as: med_herb, pick: [thyme], quiet: true}
  wine: {as: med_wine, accept: [vermouth, sherry, red wine], amount: 3/4 cup}
  tomato: {as: med_tomato, optional: null}
  stock: {pick: [fish stock], otherwise: [water], accept: [seafood stock, chicken stock, vegetable stock, clam juice], amount: {clam juice: 2 cup, default: 3 1/2 cup}}
  bay: bay_leaf
  veg: {accept: [potato, zucchini, green bean, pea, corn, white bean, chickpea, spinach, chard, kale], optional: 0, room: 2, amount: {any canned_bean: 1 can, potato: 400 g, default: 170 g}}
  rouille: {pick: [aioli], accept: [mayonnaise, olive], exact: true, optional: 1, amount: 1/4 cup, quiet: true}
  fresh: med_fresh
  bread: {as: crusty_bread, pick: [baguette], prep: sliced and toasted}
steps:
  - {do: layer_sweat, add: [bacon, onion, base], minutes: 8-10, until: soft but not browned}
  - {do: layer_bloom, add: [garlic, paste, chile, spice, herb]}
  - {do: layer_wine, add: wine, say: "Pour in {add} and let it bubble until {until}, {time}."}
  - {do: layer_simmer, add: [tomato, stock, bay, salt, pepper], later: veg, minutes: 20, until: "the broth is rich[ and {veg:ref} {veg:is} tender]", then: "[Discard {bay:ref}.]"}
  - {do: layer_last, later: [fish, seafood], join: false, say: "Slip in {add}, cover and cook at a bare simmer[ until {until}, {time}| for {time}].",
     next: "Add {add}, cover again and cook[ until {until}, {time:exact} more| for {time}].", until: "[{done}|heated through]", then: "[Discard any {seafood:=any bivalve:bare} that stay shut.]"}
  - {do: serve, say: "Ladle into wide bowls[ and scatter with {fresh}].[ Serve with {bread,rouille}.]"}
vessels: {main_pan: [a wide heavy pot, the pot]}
