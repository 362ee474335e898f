family: salad
aka: [spanish salad, ensalada mixta, empedrat]
courses: [salad, side, appetizer]
cuisines: [spanish]
title: "Andalusian {tomato}[ and {protein,veg:seed:1}| and {peppers}] Salad"
slots:
  tomato: {pick: [tomato], accept: [any tomato, orange], star: true, amount: 560 g, cut: {cherry tomato: halved, default: cut into bite-size pieces}}
  peppers: {pick: [green bell pepper], accept: [bell pepper, roasted red pepper, pimiento], optional: 1, room: 2, star: true, amount: 140 g, cut: finely diced}
  veg: {pick: [english cucumber], accept: [cucumber, avocado, fennel, radish, celery, artichoke heart, heart of palm], optional: 1, room: 2, amount: 170 g, cut: diced}
  onion: {pick: [sweet onion], accept: [red onion, shallot, scallion], optional: 1, amount: 60 g, cut: finely chopped, quiet: true}
  protein: {pick: [tuna], accept: [sardine, canned mackerel, cooked shrimp, crab, cooked chicken, white bean, chickpea, canned lentil], exact: true, optional: {by: course, side: 0, default: 0.7}, star: true, amount: {any canned_fish, any canned_bean: 1 can, default: 200 g}}
  eggs: {pick: [egg], exact: true, optional: {by: course, side: 0, default: 1}, amount: 2}
  garlic: {as: med_garlic, amount: {garlic: 1, default: 0.4 dose}}
  spice: {pick: [smoked paprika], accept: [cumin, dried oregano, paprika], optional: 1, amount: 1/2 tsp, quiet: true}
  vinegar: {pick: [sherry vinegar], accept: [red wine vinegar, white wine vinegar, lemon juice], optional: 1, amount: 2 tbsp, quiet: true}
  oil: {as: med_oil, amount: 1/4 cup}
  leaves: {accept: [any salad_leaf, spinach], reject: [squash blossom, frozen spinach], optional: 0, amount: 115 g}
  top: {pick: [green olive], accept: [olive, caper, anchovy, manchego, goat cheese, prosciutto, almond], optional: 1, room: 2, each: true, amount: {caper: 2 tbsp, anchovy: 6, default: 50 g}, cut: {manchego: shaved}}
  fresh: med_fresh
steps:
  - {do: boil, in: small_saucepan, add: eggs, minutes: 10, finish: false, to: plate, say: "Lower {add} into {vessel} of boiling water and cook for {time:exact}. Cool in cold water, peel and quarter."}
  - {do: whisk, in: bowl, add: [garlic, spice, vinegar, oil, salt]}
  - {do: rest, minutes: 20, work: 3, say: "Fold in {tomato,peppers,veg,onion} and leave for {time:exact}, so that the juices run into the dressing."}
  - {do: serve, say: "[Fold in {protein,leaves,fresh}. ]Spoon into a shallow dish with all the juices[ and top with {eggs,top}]."}
