family: skillet
aka: [meze, greek pan-fry]
courses: [appetizer]
cuisines: [greek]
title: "{herb:if}{sour:if}Greek {protein:1}[ and {veg:seed:1}] Tigania"
salt: 0.85
slots:
  protein:
    pick: [pork tenderloin, chicken thigh, cremini mushroom]
    accept: [_quick_meat, shrimp, scallop, squid, any sausage, any smoked_sausage, any mushroom, halloumi]
    reject: [_not_bite_size, duck breast, enoki, hot dog, chinese sausage, black pudding]
    exact: true
    otherwise: [cremini mushroom]
    star: true
    amount: {any smoked_sausage, halloumi: 225 g, any mushroom: 450 g, default: 340 g}
    cut: {any mushroom: quartered, any sausage, any smoked_sausage: cut into thick rounds, any steak, any chop, any poultry_cut, halloumi: cut into bite-size pieces}
    size: {any sausage: 0.6}
  veg: {pick: [green bell pepper], accept: [any tender_veg, leek, fennel, cherry tomato, artichoke heart], reject: [_not_european_vegetable, eggplant], optional: 0.6, room: 2, star: true, amount: 150 g, cut: {bell pepper: cut into short strips}}
  oil: {as: med_oil, accept: [any oil, any butter], amount: {by: protein, any sausage, any smoked_sausage: 1 tbsp, any mushroom: 3 tbsp, default: 2 tbsp}}
  onion: {as: med_onion, optional: 0, amount: 75 g, cut: thinly sliced}
  garlic: med_garlic
  herb: {as: med_herb, amount: 1 dose, quiet: true}
  spice: {as: med_spice, accept: [paprika, smoked paprika, cumin, ground coriander, fennel seed, garlic powder, onion powder]}
  chile: med_chile
  wine: {as: med_wine, accept: [vermouth, beer, chicken stock, vegetable stock], otherwise: [water], optional: null, amount: 1/3 cup}
  sauce: {pick: [dijon mustard], accept: [yellow mustard, whole-grain mustard, honey], optional: 1, room: 2, each: true, amount: 2 tsp, quiet: true}
  butter: {accept: [butter, cream], optional: 0, amount: 2 tbsp, quiet: true}
  sour: {as: med_lemon, accept: [red wine vinegar], amount: {any vinegar: 2 tsp, default: 1 1/2 tbsp}, quiet: true}
  topping: {pick: [feta], accept: [olive, caper, goat cheese], optional: {by: protein, halloumi, any sausage, any smoked_sausage: 0, default: 0.6}, amount: {feta, goat cheese: 55 g, default: 0.6 dose}}
  fresh: {as: med_fresh, amount: 2 tbsp}
  bread: {as: crusty_bread, accept: [baguette, sourdough bread, ciabatta, bread, pita], amount: {pita: 2, default: 120 g}}
  salt: {as: salt, amount: {by: protein, halloumi, any sausage, any smoked_sausage: 1 pinch, default: 1/4 tsp}}
steps:
  - {do: layer_meat, add: protein, before: "Pat {add:ref} dry and season with {salt,pepper}.", how: {any mushroom: stirring now and then, default: turning once or twice},
     until: {any mushroom, any smoked_sausage, halloumi: well browned, any sausage: browned and cooked through, any steak: browned but still juicy, any shellfish: just opaque, default: "{done}"}}
  - {do: layer, add: onion, later: veg, until: just tender}
  - {do: layer_bloom, add: [garlic, herb, spice, chile], before: Turn the heat to medium., join: false, minutes: 0.5}
  - {do: layer_wine, add: [wine, sauce], say: "Stir in {add}, scrape up the browned bits and let it bubble until {until}, {time}."}
  - {do: toss, in: main_pan, from: plate, say: "Off the heat, return {protein:ref} with any juices[, add {butter,sour}] and toss until glossy."}
  - {do: serve, say: "[Scatter with {topping,fresh} and serve|Serve] hot on small plates[, with {bread} to mop up the sauce].", join: true}
vessels: {main_pan: [a large skillet, the skillet]}
