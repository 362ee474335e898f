family: salad
aka: [salade nicoise, nicoise salad, french salad]
courses: [main, salad]
cuisines: [french]
title: "{protein} Niçoise [{pasta:if}Pasta ]Salad"
slots:
  protein: {pick: [tuna], otherwise: [white bean],
            accept: [canned salmon, sardine, canned mackerel, cooked salmon, smoked trout, smoked mackerel, cooked shrimp, cooked chicken, chickpea, white bean, salmon, tuna steak],
            star: true, amount: {any canned_fish: 2 can, any canned_bean: 1 can, any oily_fish: 450 g,
                                 default: 280 g}, cut: {any oily_fish: ""}, size: {any oily_fish: large}}
  pasta: {accept: [any short_pasta, orzo], optional: 0, amount: 170 g, quiet: true}
  potato: {pick: [baby potato], accept: [potato], optional: {by: pasta, none: 1, default: 0}, star: true, amount: 450 g, quiet: true}
  green: {pick: [green bean], accept: [asparagus, fava bean, sugar snap pea, broccolini], optional: 1, star: true, amount: 225 g, quiet: true}
  eggs: {pick: [egg], exact: true, optional: 1, amount: 4}
  tomato: {pick: [cherry tomato], accept: [any tomato], optional: 1, amount: 280 g, cut: {cherry tomato: halved, default: cut into wedges}, quiet: true}
  raw: {accept: [cucumber, radish, bell pepper, fennel, celery, artichoke heart, avocado], optional: 0, room: 2, amount: 150 g}
  leaves: {pick: [butter lettuce], accept: [any salad_leaf], reject: [squash blossom], optional: 1, amount: 140 g, quiet: true}
  olives: {pick: [kalamata olive], accept: [olive, caper], optional: 1, room: 2, quiet: true}
  anchovy: {pick: [anchovy], optional: {by: protein, tuna: 0.7}, amount: 6, cut: "", quiet: true}
  shallot: {pick: [shallot], accept: [garlic, red onion], optional: 1, amount: {garlic: 1, default: 30 g}, cut: minced, quiet: true}
  mustard: {pick: [dijon mustard], accept: [whole-grain mustard], optional: 1, amount: 2 tsp, quiet: true}
  vinegar: {pick: [red wine vinegar, white wine vinegar], accept: [sherry vinegar, lemon juice], amount: 3 tbsp, quiet: true}
  oil: {as: med_oil, amount: 1/3 cup}
  pan_oil: {as: med_oil, room: 0, when: protein = any oily_fish, amount: 1 tbsp}
  fresh: {as: med_fresh, pick: [tarragon, chive, basil]}
steps:
  - {do: whisk, add: [shallot, mustard, vinegar, salt, pepper], then: "Whisk in {oil} in a thin stream."}
  - {do: boil, in: pasta_pot, later: [potato, pasta, green], then: "Drain[, rinse {green:ref} in cold water,] and toss with a third of the dressing."}
  - {do: boil, in: small_saucepan, add: eggs, minutes: 9, finish: false, meanwhile: true, to: plate,
     say: "Meanwhile, lower {add} into {vessel} of boiling water and cook for {time:exact}. Cool in cold water, peel and halve."}
  - {do: sear, in: nonstick, fat: pan_oil, add: protein, when: protein = any oily_fish, before: "Season {add:ref} with {salt}.", then: Break into large flakes.}
  - {do: serve, in: platter, work: 4,
     say: "[Spread {leaves} on {vessel} and arrange {potato,pasta,green,tomato,raw,protein,eggs} on top in groups|Arrange {potato,pasta,green,tomato,raw,protein,eggs} on {vessel}].[ Scatter with {olives,anchovy,fresh}.] Spoon the dressing over everything."}
