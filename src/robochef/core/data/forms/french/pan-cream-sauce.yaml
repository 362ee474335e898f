family: sauce
aka: [mustard sauce, peppercorn sauce, mushroom sauce, sauce au poivre, cream sauce]
means: {peppercorn sauce: [green peppercorn], sauce au poivre: [green peppercorn], mushroom sauce: [mushroom]}
courses: [sauce]
cuisines: [french, british, plain]
salt: 0.7
title: "Creamy [{mushrooms,accent,cheese} |{mustard:seed} and {fresh:1} |{wine} and {fresh:1} |{shallot} ]Sauce"
slots:
  oil: {as: butter, accept: [any butter, olive oil]}
  shallot: {pick: [shallot], accept: [onion, leek], reject: [pearl onion], optional: 1, amount: 70 g, cut: minced}
  mushrooms: {pick: [cremini mushroom], accept: [any mushroom], reject: [enoki], optional: 0.3, star: true, amount: 200 g, cut: thinly sliced}
  accent: {accept: [green peppercorn, pink peppercorn, caper, saffron, sorrel, watercress], optional: 0, star: true, amount: {saffron: 1 pinch, sorrel, watercress: 50 g, default: 1 tbsp}}
  garlic: {as: med_garlic, optional: 0.4, amount: {garlic: 2, default: 0.6 dose}}
  herb: {as: med_herb, pick: [thyme], optional: {by: mushrooms, none: 0, default: 1}, amount: 0.5 dose}
  wine: {as: med_wine, pick: {by: accent, green peppercorn: [brandy], default: {by: cuisine, british: [hard cider], default: [white wine]}}, accept: [vermouth, sherry, madeira, marsala, whiskey], star: true, quiet: false, amount: {any spirit: 3 tbsp, default: 1/2 cup}}
  stock: {pick: [chicken stock], otherwise: [water], accept: [beef stock, vegetable stock, fish stock], amount: 3/4 cup}
  cream: {pick: {by: cuisine, french: [creme fraiche], default: [cream]}, reject: [light cream, half-and-half], star: true, amount: 3/4 cup, quiet: true}
  cheese: {accept: [blue cheese, gruyere, parmesan], optional: 0, amount: 57 g}
  mustard: {pick: {by: cuisine, british: [whole-grain mustard], default: [dijon mustard]}, accept: [english mustard], optional: 1, amount: {english mustard: 1 tsp, default: 1 tbsp}}
  lemon: {as: med_lemon, amount: 1 tsp}
  fresh: {as: med_fresh, pick: {by: cuisine, french: [tarragon, chive], default: [parsley, chive]}, amount: 0.7 dose}
  pepper: {as: pepper, amount: 1/4 tsp}
  salt: {as: salt, amount: 1/4 tsp}
steps:
  - {do: layer, add: [shallot, mushrooms], minutes: 4, until: "[{mushrooms:if}well browned|soft but not browned]"}
  - {do: layer_bloom, add: [garlic, herb]}
  - {do: layer_wine, add: wine, minutes: 3, join: false, say: "[{wine:=any spirit:if}Off the heat, add {add}. Return to the heat|Add {add}] and boil until almost dry, {time}."}
  - {do: layer_simmer, add: stock, minutes: 4, finish: false, until: reduced by half}
  - {do: reduce, add: [cream, accent], minutes: 4, finish: false}
  - {do: serve, say: "Off the heat, whisk in {cheese,mustard,lemon,fresh,salt,pepper}. Serve hot."}
vessels: {main_pan: [a skillet, the skillet]}
