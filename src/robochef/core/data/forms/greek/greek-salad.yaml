family: salad
aka: [horiatiki, village salad]
courses: [salad, side, main]
cuisines: [greek]
title: "Greek Salad[ with {protein:plural}]"
salt: 0.7
slots:
  tomato: {pick: [tomato], accept: [any tomato, watermelon], star: true, amount: 560 g, cut: {cherry tomato: halved, tomato: cut into wedges}, quiet: true}
  cucumber: {pick: [english cucumber], accept: [cucumber], star: true, amount: 340 g, cut: cut into thick half-moons, quiet: true}
  peppers: {pick: [green bell pepper], accept: [bell pepper], optional: 0.8, amount: 1, cut: thinly sliced, quiet: true}
  onion: {pick: [red onion], accept: [shallot, scallion], optional: 1, amount: 75 g, cut: thinly sliced, quiet: true}
  protein: {pick: [chickpea, cooked chicken], accept: [white bean, tuna, cooked shrimp, canned lentil], optional: {by: course, main: 1},
            amount: {any canned_bean: 1 can, tuna: 2 can, default: 340 g}}
  extra: {accept: [romaine, arugula, avocado, radish, caper, pepperoncini, artichoke heart], optional: 0, room: 2, each: true,
          amount: {any pickle: 1 dose, default: 140 g}}
  olives: {pick: [kalamata olive], accept: [olive], optional: 1, amount: 1/2 cup, cut: "", quiet: true}
  cheese: {pick: [feta], optional: 1, star: true, amount: 170 g, cut: cut into slabs, quiet: true}
  oil: {as: med_oil, amount: 1/4 cup}
  vinegar: {pick: [red wine vinegar], accept: [lemon juice, white wine vinegar], optional: 1, amount: 4 tsp, quiet: true}
  garlic: {as: med_garlic, optional: 0, amount: {garlic: 1, default: 0.5 dose}}
  herb: {pick: [dried oregano], accept: [oregano], optional: 1, amount: 1 dose, quiet: true}
  fresh: {as: med_fresh, optional: 0}
  bread: {as: warm_pita, accept: [flatbread, country bread], optional: {by: course, main: 1}}
steps:
  - {do: soak, in: small_bowl, add: onion, minutes: 10, unattended: true}
  - {do: toss, add: [tomato, cucumber, peppers, onion, protein, extra, olives, fresh], with: [vinegar, garlic, salt],
     then: Leave for 5 minutes so that the juices run., work: 6}
  - {do: serve, say: "[Lay {cheese} on top. ]Pour {oil} over everything[, sprinkle with {herb,pepper}] and serve at room temperature[ with {bread}]."}
