family: stew
aka: [beef bourguignon, boeuf bourguignon, bourguignon, daube, french stew, stew]
means: {bourguignon: [beef chuck], boeuf bourguignon: [beef chuck], beef bourguignon: [beef chuck]}
courses: [main]
cuisines: [french]
title: {by: protein, chicken: Coq au Vin, beef chuck: "[{wine:=red wine:if}Beef Bourguignon|Beef Braised in {wine}]", any mushroom: "{protein} Bourguignon",
        any ribs, any sausage: "{protein:plural} Braised in {wine}", default: "{protein} Braised in {wine}"}
sides: [side-pasta, side-vegetable, side-salad, side-bread]
slots:
  protein:
    pick: [beef chuck, bone-in chicken thigh, chicken leg, short rib, lamb shoulder]
    otherwise: [portobello]
    accept: [_slow_meat, any ribs, chicken thigh, pork sausage]
    reject: [octopus, conch, frog leg, chicken wing, pork belly]
    exact: true
    star: true
    quiet: true
    amount: {any ribs, short rib, oxtail, beef shank, lamb shank, veal shank: 1400 g, any poultry_bone_in: 1100 g, any sausage, any mushroom: 600 g, default: 900 g}
    cut: {any ribs: cut into pairs of ribs, chicken thigh: "", any mushroom: thickly sliced}
    size: {chicken thigh: 2}
  oil: {as: med_oil, accept: [any oil, duck fat], amount: {by: protein, any mushroom: 3 tbsp, default: 1 tbsp}}
  bacon: {pick: [bacon], accept: [pancetta, salt pork], exact: true, optional: 1, amount: 115 g, cut: cut into short strips, quiet: true}
  onion: {as: med_onion, pick: [shallot, onion]}
  carrot: {pick: [carrot], accept: [celery, fennel], optional: 1, room: 2, amount: 225 g, cut: thickly sliced, quiet: true}
  hard: {accept: [parsnip, turnip, celery root, rutabaga, potato, prune], optional: 0, room: 2, amount: {prune: 1/2 cup, default: 450 g},
         cut: {prune: "", default: cut into large chunks}, size: 1.8}
  garlic: med_garlic
  chile: {as: med_chile, quiet: false}
  paste: {as: med_paste, pick: [tomato paste], optional: 1, amount: 1 tbsp}
  herb: {as: med_herb, pick: [thyme], quiet: true}
  seed_spice: {as: cuisine_spice, pick: null, optional: 0, reject: [_odd_spice, any spice_blend], amount: 0.7 dose}
  flour: {pick: [flour], optional: 1, amount: 2 tbsp}
  brandy: {pick: [brandy], exact: true, optional: 0.4, amount: 3 tbsp}
  wine: {pick: [red wine], accept: [white wine], star: true, quiet: true, amount: {by: protein, any tough_cut, any ribs: 2 1/2 cup, default: 2 cup}}
  stock: {as: med_stock, amount: {by: protein, any tough_cut: 1 1/2 cup, default: 1 cup}}
  tomato: {as: med_tomato, optional: 0}
  bay: {as: bay_leaf, accept: [bouquet garni, juniper berry, clove], room: 2}
  butter: butter
  mushrooms: {pick: [cremini mushroom], accept: [any mushroom], reject: [enoki], optional: {by: protein, any mushroom: 0, default: 1}, amount: 280 g,
              cut: quartered, quiet: true}
  pearls: {pick: [pearl onion], optional: 1, amount: 200 g, quiet: true}
  last: {accept: [dijon mustard, red wine vinegar, red currant jelly, olive, orange zest], optional: 0, amount: 0.7 dose}
  fresh: med_fresh
  mash: {optional: {by: hard, any potato: 0, default: {by: side_pasta, none: 1}}, quiet: true}
  salt: braise_salt
steps:
  - {do: layer, add: bacon, until: crisp, to: plate}
  - {do: layer_brown, add: protein, minutes: 10-12, how: in batches, before: "[{protein:!any mushroom:if}Pat {add:ref} dry and season with {salt,pepper}.]",
     start: "[{hot:if}Turn the heat to medium-high. |Heat {fat} in {vessel} over medium-high heat. ]"}
  - {do: layer_sweat, add: [onion, carrot], minutes: 5, until: lightly colored}
  - {do: layer_bloom, add: [garlic, chile, paste, herb, flour, seed_spice], until: null}
  - {do: layer_wine, add: [brandy, wine], minutes: 5, until: reduced by a third}
  - {do: layer_simmer, add: [stock, tomato, bay, protein, bacon], later: hard, minutes: 25, how: covered,
     until: {by: protein, any mushroom: the vegetables are tender, default: "{done}"}}
  - {part: mashed-potatoes, say: "In the last half hour, cover {add} with salted water in {vessel} and boil until {until}, {time}."}
  - {do: fry, in: skillet, fat: butter, add: [mushrooms, pearls], minutes: 10, meanwhile: true, until: tender and well browned}
  - {do: reduce, in: main_pan, from: skillet, minutes: 8-10, finish: false,
     say: "[Discard {bay:ref}. ][{protein:!any mushroom:if}Skim the fat from the stew. ][Add {mushrooms,pearls,last}|Stir in {butter,last}] and simmer, uncovered, until the sauce coats a spoon, {time}.[{protein:=any mushroom:if} Season with {salt,pepper}.]"}
  - {do: serve, add: fresh, with: mash, join: true}
vessels: {main_pan: [a Dutch oven or heavy pot, the pot]}
