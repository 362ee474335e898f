family: vegetables
aka: [charred corn, elote, roasted corn, bhutta]
courses: [side, appetizer, snack]
cuisines: [plain, american, mexican, cajun, caribbean, indian, japanese, korean, vietnamese, italian, moroccan, middle_eastern]
title: "[{cuisine}-Style ]Grilled Corn on the Cob[ with {paste,spice,fresh}[ {butter:=butter}]]"
salt: 0.4
slots:
  corn: {pick: [corn on the cob], star: true, quiet: true, amount: 4}
  butter: {pick: {by: cuisine, mexican: [mayonnaise], default: [butter]}, otherwise: [olive oil], accept: [any butter, ghee, olive oil, any mayonnaise, any sour_cream], room: 2, amount: 3 tbsp, prep: {any butter: softened}}
  paste: {pick: {by: cuisine, japanese: [miso], korean: [gochujang], moroccan: [harissa], vietnamese: [fish sauce]}, accept: [chipotle in adobo, pesto, soy sauce, any hot_sauce], optional: 1, amount: 2 tsp}
  spice:
    pick: {by: cuisine, mexican: [chili powder], cajun: [cajun seasoning], caribbean: [jerk seasoning], indian: [chaat masala], middle_eastern: ["za'atar"], moroccan: [cumin], plain, american: [smoked paprika]}
    accept: [any chile_powder, paprika, old bay seasoning, garlic powder, curry powder, any fresh_chile, any dried_herb, thyme]
    reject: [lavender]
    optional: 1
    room: 2
    each: true
    amount: 0.5 dose
  garlic: {as: garlic, optional: {by: cuisine, italian, cajun, mexican, korean: 1}, amount: 1, cut: grated}
  sweet: {accept: [honey, maple syrup, brown sugar], optional: 0, amount: 2 tsp}
  zest: seed_zest
  fresh: {pick: {by: cuisine, italian: [basil], mexican, indian, moroccan: [cilantro], middle_eastern: [parsley], plain, american: [chive], default: [scallion]}, accept: [any soft_herb, scallion], optional: 1,
          room: 2, amount: 2 tbsp, cut: finely chopped}
  cheese: {as: cuisine_cheese, amount: 30 g}
  wedges: {as: lime_wedges, pick: {by: cuisine, italian, moroccan, middle_eastern, cajun: [lemon], japanese, korean: [], default: [lime]}, accept: [lemon, lime]}
steps:
  - {do: mix, in: small_bowl, add: [butter, paste, spice, garlic, sweet, zest, fresh, salt], say: "Mash {add} together in {vessel}."}
  - {do: grill, heat: simmer, add: corn, minutes: 10-12, finish: false, how: turning every few minutes, until: tender and charred in spots}
  - {do: serve, in: platter, from: small_bowl, say: "While it is hot, spread {corn:ref} all over with the {butter:bare} mixture[ and sprinkle with {cheese}]. Serve at once[, with {wedges} to squeeze over]."}
