family: salad
aka: [lebanese salad, pita salad]
courses: [salad, side, main]
cuisines: [middle_eastern]
title: "Fattoush[ with {extra:plural}]"
salt: 0.6
slots:
  pita: {as: warm_pita, optional: null, star: true, amount: 2, prep: split and torn into pieces}
  toast_oil: {as: med_oil, amount: 2 tbsp, room: 0}
  leaves: {pick: [romaine], accept: [lettuce, arugula, watercress, spinach], reject: [frozen spinach], optional: 1, amount: 200 g, quiet: true}
  tomato: {pick: [tomato], accept: [any tomato], star: true, amount: 375 g, quiet: true}
  veg: {pick: [persian cucumber, radish], accept: [cucumber, bell pepper], optional: 1, count: 2, room: 3, each: true, star: true,
        amount: {radish: 85 g, default: 225 g}, quiet: true}
  onion: {pick: [scallion], accept: [red onion], optional: 1, amount: 45 g, cut: thinly sliced, quiet: true}
  herbs: {pick: [parsley, mint], accept: [cilantro, dill], optional: 1, count: 2, each: true, amount: 15 g, quiet: true}
  extra: {pick: [chickpea, cooked chicken], accept: [feta, pomegranate, avocado, olive, cooked shrimp], optional: {by: course, main: 1}, room: 2, each: true,
          amount: {chickpea: 1 can, cooked chicken, cooked shrimp: 340 g, default: 1 dose}}
  lemon: {as: med_lemon, optional: null, amount: 3 tbsp, quiet: true}
  molasses: {pick: [pomegranate molasses], optional: 0.8, amount: 2 tsp, quiet: true}
  sumac: {pick: [sumac], accept: ["za'atar"], optional: 1, amount: 2 tsp, quiet: true}
  garlic: {as: med_garlic, amount: {garlic: 1, default: 0.5 dose}}
  oil: {as: med_oil, amount: 1/4 cup}
steps:
  - {do: roast, add: pita, with: [toast_oil, salt], oven: 375, minutes: 8-10, finish: false, until: golden and crisp, then: Let cool.}
  - {do: whisk, in: bowl, add: [lemon, molasses, sumac, garlic, oil, salt]}
  - {do: toss, add: [leaves, tomato, veg, onion, herbs, extra], say: "Add {add} and toss well."}
  - {do: serve, say: "Toss in {pita} at the last moment, so that the pieces stay crisp, and serve."}
