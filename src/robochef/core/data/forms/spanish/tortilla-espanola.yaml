family: eggs
aka: [spanish omelet, spanish omelette, spanish tortilla, tortilla de patatas, tapas]
courses: [main, appetizer, breakfast]
cuisines: [spanish]
title: "Spanish [{extra,veg,greens:1} and ]{potato} Omelet"
pan: [skillet, 10-inch]
salt: 0.65
sides: [side-salad, side-bread]
slots:
  eggs: {pick: [egg], exact: true, star: true, amount: 7}
  yolks: {accept: [egg yolk, egg white], exact: true, optional: 0, amount: 3, quiet: true}
  potato: {pick: [yukon gold potato], accept: [potato, sweet potato], star: true, amount: 600 g, prep: peeled and thinly sliced}
  onion: {as: med_onion, cut: thinly sliced}
  oil: {as: med_oil, amount: 1/2 cup}
  veg: {as: med_veg, pick: [red bell pepper], accept: [bell pepper, zucchini, any mushroom, asparagus, pea], reject: [enoki], optional: 0.2, room: 2, amount: 150 g}
  greens: {as: med_greens, accept: [spinach, chard, kale], amount: 100 g}
  extra: {pick: [chorizo], accept: [ham, prosciutto, tuna, roasted red pepper, artichoke heart, olive], reject: [mexican chorizo], exact: true, optional: 0.3,
          amount: {tuna: 1 can, default: 85 g}, cut: {tuna: "", default: chopped}}
  garlic: {as: med_garlic, optional: 0, amount: {garlic: 2, default: 1 dose}}
  aromatics: {accept: [ginger, any fresh_chile, thyme, rosemary, cumin], optional: 0, room: 2, each: true, amount: 0.6 dose}
  cheese: {pick: [manchego], accept: [_cheese], optional: 0.2, exact: true, amount: 60 g}
  paprika: {pick: [smoked paprika], accept: [paprika], optional: 1, amount: 1/2 tsp, quiet: true}
  fresh: {as: med_fresh, optional: 0.4}
  salt: {as: salt, amount: {by: extra, prosciutto, olive: 3/4 tsp, default: 1 tsp}}
steps:
  - {do: layer, in: pan, add: [potato, onion, aromatics], later: [veg, greens, garlic], minutes: 20, how: covered and turning gently now and then,
     until: "{potato:ref} {potato:is} very tender but not browned",
     then: "Drain in a sieve set over a cup, keeping {oil:ref}."}
  - {do: mix, in: bowl, from: pan, add: eggs,
     say: "Beat {add} with {yolks,paprika,salt} in {vessel}. Fold in the hot vegetables[ with {extra,cheese}] and leave for 10 minutes.", work: 11}
  - {do: fry, in: pan, from: bowl, minutes: 6-8, finish: false,
     say: "Heat a spoonful of the saved {oil:bare} in {vessel} over medium-low heat. Pour in the mixture and cook, tucking in the edge with a spatula, until golden underneath and nearly set, {time}."}
  - {do: fry, minutes: 3-4, finish: false,
     say: "Cover with a large flat plate, turn both over together and slide the omelet back in. Cook until set in the center (160°F), {time}."}
  - {do: serve, before: "Let it cool for 10 minutes.", add: fresh, how: in wedges, work: 10, join: true}
