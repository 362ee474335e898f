family: sauce
aka: [sawmill gravy, sausage gravy, white gravy, cream gravy]
courses: [sauce]
cuisines: [american]
title: "{onion,spice:if}[{meat,ready,veg,greens} |Peppery ]Country Gravy"
serves: 6
salt: 0.7
sides: [side-cutlet]
slots:
  ready: {accept: [ham, cooked chicken, cooked turkey, roast beef, dried beef, crab, crawfish, cooked shrimp], optional: 0, star: true, amount: 140 g, cut: {crab, crawfish: "", default: finely chopped}}
  veg: {pick: [mushroom], accept: [any mushroom, leek, celery, fennel, bell pepper, poblano, corn, pea, asparagus, artichoke heart], reject: [enoki], optional: 0, room: 2, star: true,
        amount: {any mushroom, leek: 225 g, default: 140 g}, cut: {any small_veg: "", any mushroom, leek, asparagus: thinly sliced, default: finely chopped}}
  greens: {accept: [spinach, watercress, sorrel], optional: 0, star: true, amount: 85 g, cut: finely chopped}
  meat: {pick: [breakfast sausage], accept: [any sausage, any cured, any smoked_sausage, sausage meat, ground pork, ground beef, ground turkey], reject: [chinese sausage, black pudding, hot dog], exact: true,
         optional: {by: ready, none: {by: veg, none: {by: greens, none: 0.8}}}, star: true, amount: {any cured, any smoked_sausage: 100 g, default: 225 g}, cut: {any mince: "", any sausage: casings removed, default: finely diced}, size: {any sausage: 0.55}}
  oil: {as: butter, accept: [_cooking_fat], amount: {by: meat, none: 3 tbsp, default: 1 tbsp}}
  onion: {as: med_onion, amount: 75 g}
  bell: {as: trinity_pepper, accept: [], optional: 0, room: 0}
  garlic: {as: med_garlic, optional: 0, amount: {garlic: 2, default: 1 dose}}
  spice: {pick: [dried sage], accept: [_cooking_herb, nutmeg, paprika, smoked paprika, cayenne, garlic powder, onion powder, mustard powder, lemon pepper, cajun seasoning], reject: [lavender], optional: 1, room: 3, each: true, amount: 0.5 dose}
  flour: {pick: [flour], accept: [cornstarch], amount: {cornstarch: 1 1/2 tbsp, default: 3 tbsp}}
  wine: {as: med_wine, optional: 0, amount: 1/4 cup}
  stock: {pick: [chicken stock], accept: [any stock], reject: [dashi, kombu dashi], optional: 0, amount: 1 cup}
  cube: seed_bouillon
  milk: {as: milk, accept: [any milk, half-and-half, evaporated milk], amount: {by: stock, none: 2 1/4 cup, default: 1 1/4 cup}, quiet: true}
  cream: {accept: [cream, sour cream, creme fraiche, cream cheese], optional: 0, amount: 1/4 cup, quiet: true}
  cheese: {accept: [cheddar, parmesan, gruyere, pepper jack, blue cheese], optional: 0, amount: 55 g}
  sharp: {pick: [hot sauce], accept: [any mustard, worcestershire sauce, lemon juice, caper], reject: [wasabi], optional: 1, room: 2, each: true, amount: {hot sauce: 1/2 tsp, caper: 2 tbsp, default: 2 tsp}}
  fresh: {as: med_fresh, pick: [chive], optional: 0.5, amount: 2 tbsp}
  pepper: {as: pepper, amount: 3/4 tsp}
steps:
  - {do: layer, add: meat, until: {any cured: crisp, any smoked_sausage: browned, default: browned and cooked through}, how: {any mince, any sausage: "breaking {add:it} up finely", default: stirring now and then}}
  - {do: layer, add: [onion, bell], finish: false, minutes: 5, until: soft, join: true}
  - {do: layer, later: veg, until: tender and any liquid has gone, join: true}
  - {do: layer_bloom, add: [garlic, spice, flour], until: null}
  - {do: reduce, in: main_pan, add: [wine, stock, cube, milk], finish: false, minutes: 6-8, say: "Gradually stir in {add} and simmer gently, stirring often, until thick enough to coat a spoon, {time}."}
  - {do: layer_last, add: [ready, greens], minutes: 2, until: hot}
  - {do: serve, say: "Off the heat, stir in {cream,cheese,sharp,fresh,salt,pepper}. Serve hot, [{side_cutlet:if}in a jug|over anything roasted, fried or mashed]."}
vessels: {main_pan: [a wide saucepan, the saucepan]}
