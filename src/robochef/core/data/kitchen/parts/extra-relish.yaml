# Something briny, hot or sweet, chopped into a relish with herbs.
served: "topped with the dressed {add:bare}"
vessels: {relish_bowl: [a little bowl, the little bowl]}
slots:
  extra_relish:
    accept: [olive, caper, sun-dried tomato, roasted red pepper, pimiento, artichoke heart, preserved lemon, cornichon, pickled jalapeno, pepperoncini, any fresh_chile,
             raisin, currant, date, dried apricot, dried cranberry, dried cherry, dried fig, dried pear, dried apple, prune, mango, pineapple, peach, nectarine, plum, apple, pear, jicama, radish]
    reject: [habanero, scotch bonnet]
    room: 2
    amount: {any fresh_chile, apple, pear, mango, peach, nectarine: 1, plum: 2, preserved lemon: 1/2, caper, pickled jalapeno: 2 tbsp, pineapple, jicama, radish: 1 cup, default: 1/3 cup}
    each: true
    cut: {caper, currant, raisin, dried cranberry: "", any fresh_chile: seeded and finely chopped, default: finely chopped}
  relish_herb: {pick: {by: cuisine, indian, mexican, thai, vietnamese, caribbean, moroccan: [cilantro], chinese, japanese, korean: [scallion], default: [parsley]},
                optional: 1, room: 0, amount: {scallion: 2, default: 1/4 cup}}
  relish_acid: {pick: {by: cuisine, thai, vietnamese, mexican, caribbean: [lime juice], chinese, japanese, korean: [rice vinegar], default: [lemon juice]}, optional: 1, room: 0, amount: 1 tbsp}
  relish_oil: {as: cuisine_oil, room: 0, amount: 1 tbsp}
steps:
  - {do: mix, in: relish_bowl, add: [extra_relish, relish_herb, relish_acid, relish_oil], meanwhile: true, say: "Stir {add} together in {vessel}."}
