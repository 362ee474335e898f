# Tzatziki, or as much of it as the larder allows.
vessels: {yogurt_bowl: [a small bowl, the small bowl]}
slots:
  yogurt: {pick: [greek yogurt], accept: [yogurt, sour cream, labneh], reject: [flavored yogurt], optional: 1, amount: 1 cup, quiet: true}
  yogurt_cucumber: {pick: [persian cucumber], accept: [cucumber], optional: 1, amount: 140 g, cut: grated and squeezed dry, quiet: true}
  yogurt_garlic: {pick: [garlic], optional: 1, room: 0, amount: 1}
  yogurt_herb: {pick: [dill], accept: [mint, dried mint, dried dill], optional: 1, amount: 0.8 dose}
  yogurt_salt: {pick: [salt], optional: 1, room: 0, amount: 1/4 tsp}
steps:
  - {do: mix, in: yogurt_bowl, add: [yogurt, yogurt_cucumber, yogurt_garlic, yogurt_herb, yogurt_salt], meanwhile: true, work: 4, say: "For the sauce, stir together {add} in {vessel}."}
