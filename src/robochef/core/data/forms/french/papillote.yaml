family: steamed
aka: [en papillote, fish in parchment, fish parcels, foil packets]
courses: [main]
cuisines: [french]
title: "{protein} en Papillote with {veg:plural}"
sides: [side-potatoes, side-salad]
slots:
  protein: {pick: [salmon, cod, sea bass, halibut], accept: [_fish_fillet, shrimp, scallop], reject: [eel, smoked haddock, tuna steak], exact: true, star: true,
            amount: 600 g, cut: {any shellfish: "", default: in single portions}, size: 1.2}
  veg:
    pick: [leek, fennel, zucchini, asparagus, cherry tomato]
    accept: [any tomato, bell pepper, carrot, any mushroom, spinach, sugar snap pea, snow pea, yellow squash, celery, green bean]
    reject: [frozen spinach]
    count: 2
    room: 3
    star: true
    amount: {spinach: 200 g, default: 400 g}
    cut: {carrot: cut into fine matchsticks, cherry tomato, green bean: halved, spinach, asparagus, sugar snap pea, snow pea: "", default: very thinly sliced}
    size: 0.45
  onion: {pick: [shallot], accept: [garlic, scallion, red onion], optional: 1, room: 2, amount: {shallot: 1, garlic: 2, default: 45 g}, cut: thinly sliced,
          quiet: true}
  brine: med_brine
  mustard: {pick: [dijon mustard], accept: [whole-grain mustard, tapenade, pesto], optional: 0.6, amount: 4 tsp}
  herb: {as: med_herb, pick: [herbes de provence, thyme], optional: 0.5}
  wine: {as: med_wine, accept: [vermouth, orange juice], amount: 1/4 cup}
  butter: {as: butter, accept: [any butter, olive oil, creme fraiche], amount: 3 tbsp}
  lemon: {as: med_lemon, amount: 1 tbsp}
  fresh: {as: med_fresh, pick: [tarragon, chive, chervil], quiet: true}
  bread: {as: crusty_bread, pick: [baguette], optional: {by: course, main: {by: grain, none: {by: side_root, none: 1}}}, amount: 140 g}
  grain: {optional: 0}
steps:
  - {part: rice}
  - {do: do, in: sheet, add: [veg, onion, brine], work: 6,
     say: "Cut a 15-inch square of parchment paper for each person. Pile {add} on one half of each, and season with {salt}."}
  - {do: do, add: protein, work: 5,
     say: "Lay {add} on top and season with {salt,pepper,herb}[, then spread with {mustard}]. Top with {butter,wine,lemon}. Fold the paper over, pleat the edges tightly to seal and set on {vessel}."}
  - {do: bake, oven: 400, minutes: {by: protein, any shellfish, sole, flounder: 10-12, default: 15-18}, until: "the parcels are puffed and {protein:ref} {protein:is} opaque (145°F)"}
  - {do: serve, add: fresh, with: [bread, grain], say: "Cut the parcels open, minding the steam[, and scatter with {add}]. Serve[ with {with}]."}
