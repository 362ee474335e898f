family: salad
aka: [bread salad, tuscan salad]
courses: [salad, side, main]
cuisines: [italian]
title: "Panzanella[ with {extra,cheese:plural}]"
slots:
  bread: {as: crusty_bread, pick: [ciabatta, country bread], optional: null, star: true, amount: 225 g, prep: torn into bite-size pieces}
  tomato: {pick: [tomato], accept: [any tomato], star: true, amount: 680 g, cut: {cherry tomato: halved, default: cut into chunks}, quiet: true}
  veg: {pick: [cucumber], accept: [bell pepper, celery, fennel, radish, peach, roasted red pepper], optional: 1, room: 2, amount: 225 g, quiet: true}
  onion: {pick: [red onion], accept: [shallot, scallion], optional: 1, amount: 60 g, cut: very thinly sliced, quiet: true}
  toast_oil: {as: med_oil, amount: 2 tbsp, room: 0}
  oil: {as: med_oil, amount: 1/4 cup}
  vinegar: {pick: [red wine vinegar], accept: [balsamic vinegar, sherry vinegar, white wine vinegar, lemon juice], amount: 2 tbsp, quiet: true}
  garlic: {as: med_garlic, amount: {garlic: 1, default: 0.5 dose}}
  brine: {as: med_brine, pick: [caper], accept: [_antipasto, anchovy], optional: 0.7}
  extra: {pick: [cannellini bean, tuna], accept: [chickpea, cooked chicken, prosciutto, salami, cooked shrimp, arugula], optional: {by: course, main: 1},
          amount: {any canned_bean: 1 can, tuna: 2 can, any deli, arugula: 85 g, default: 280 g}}
  cheese: {pick: [fresh mozzarella], accept: [burrata, feta], exact: true, optional: {by: extra, none: 0.4}, amount: 140 g}
  fresh: {as: med_fresh, pick: [basil], amount: 20 g}
steps:
  - {do: roast, add: bread, with: toast_oil, oven: 375, minutes: 12-15, finish: false, unattended: true, until: crisp outside and still chewy within}
  - {do: rest, in: bowl, add: [tomato, onion], minutes: 15, say: "Meanwhile, toss {add} with {salt} in {vessel} and leave for {time:exact}, until juicy."}
  - {do: toss, add: [oil, vinegar, garlic, pepper], say: "Stir in {add}, then toss with {bread,veg,brine}."}
  - {do: rest, minutes: 15, say: "Let stand for {time:exact}, tossing once, so that the juices soak in.", join: true}
  - {do: serve, say: "[Fold in {extra,cheese,fresh} and serve|Serve]."}
