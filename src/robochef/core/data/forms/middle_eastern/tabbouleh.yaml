family: grain_salad
aka: [tabouli, tabouleh, parsley salad]
courses: [salad, side]
cuisines: [middle_eastern]
title: "[{bulgur:!bulgur} ]Tabbouleh"
salt: 0.7
slots:
  bulgur: {pick: [bulgur], accept: [couscous, quinoa], star: true, amount: 1/2 cup}
  parsley: {pick: [parsley], star: true, amount: 120 g, cut: finely chopped, quiet: true}
  mint: {pick: [mint], accept: [dill, cilantro], optional: 1, amount: 20 g, cut: finely chopped, quiet: true}
  tomato: {pick: [tomato], accept: [any tomato], optional: 1, amount: 375 g, cut: {cherry tomato: quartered, default: finely diced}, quiet: true}
  cucumber: {pick: [persian cucumber], accept: [cucumber, bell pepper, radish], optional: 0.6, amount: 170 g, cut: finely diced, quiet: true}
  onion: {pick: [scallion], accept: [red onion, shallot], optional: 1, amount: 45 g, quiet: true}
  extra: {accept: [chickpea, feta, pomegranate, pistachio, walnut, pine nut, olive, avocado], optional: 0, room: 2, each: true,
          amount: {chickpea: 1 can, default: 1 dose}}
  lemon: {as: med_lemon, optional: null, amount: 1/4 cup, quiet: true}
  oil: {as: med_oil, amount: 1/4 cup}
  garlic: {as: med_garlic, optional: 0, amount: {garlic: 1, default: 0.5 dose}}
  spice: {pick: [allspice, sumac], accept: [cinnamon, cumin, baharat], optional: 1, amount: {sumac: 1 tsp, default: 1/4 tsp}, quiet: true}
  leaves: {pick: [little gem lettuce], accept: [romaine], optional: 0.5, amount: 150 g, cut: leaves separated, quiet: true}
steps:
  - {do: boil, in: small_saucepan, add: bulgur, until: just tender, then: "Drain in a sieve, rinse with cold water and press dry."}
  - {do: whisk, in: bowl, add: [lemon, oil, garlic, spice, salt], then: "Stir in {bulgur,tomato} and leave for 10 minutes.", work: 11}
  - {do: fold, add: [parsley, mint, cucumber, onion, extra], work: 5}
  - {do: serve, say: "Serve at room temperature[, with {leaves} for scooping].", join: true}
