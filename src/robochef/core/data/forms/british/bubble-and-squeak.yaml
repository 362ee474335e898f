family: hash
aka: [colcannon cakes, potato cakes]
courses: [breakfast, side, main]
cuisines: [british]
title: "[{potato:=sweet potato} |{greens:seed:!cabbage, brussels sprout} ]Bubble and Squeak[ with {bacon,ready,eggs:plural}]"
slots:
  potato: {pick: [yukon gold potato], accept: [potato, sweet potato], star: true, quiet: true, amount: 680 g, prep: peeled and cut into chunks}
  root: {accept: [carrot, parsnip, rutabaga, celery root], optional: 0, amount: 200 g}
  greens: {pick: [savoy cabbage, brussels sprout], accept: [cabbage, kale, broccoli, pea, spinach, collard greens], reject: [red cabbage], room: 2, star: true, amount: 280 g, cut: {pea, spinach: "", broccoli: chopped, default: shredded}, quiet: true}
  oil: {as: butter, accept: [any butter, bacon fat, beef dripping, duck fat], divided: true, amount: 1/4 cup}
  bacon: {as: med_bacon, pick: [bacon], accept: [pancetta, black pudding], exact: true, optional: {by: course, side: 0, default: 0.8}}
  onion: {as: med_onion, cut: thinly sliced}
  ready: {accept: [ham, corned beef, roast beef, cooked turkey, cooked chicken, smoked mackerel, cheddar], optional: 0, amount: {cheddar: 85 g, default: 170 g}, cut: {cheddar: shredded, default: chopped}}
  mustard: {pick: [whole-grain mustard], accept: [english mustard, horseradish, worcestershire sauce], optional: 1, amount: 2 tsp, quiet: true}
  eggs: {pick: [egg], exact: true, optional: {by: course, side: 0, default: 1}, star: true, amount: 4, size: 0.6}
  egg_oil: {as: neutral_oil, when: eggs, room: 0, amount: 1 tbsp}
  fresh: {as: med_fresh, pick: [chive]}
steps:
  - {do: boil, later: [potato, root], until: very tender, then: "Drain, let the steam escape for 5 minutes and crush roughly."}
  - {do: fry, in: nonstick, fat: oil, add: [bacon, onion], later: greens, minutes: 8, meanwhile: true, until: tender and browning}
  - {do: mix, in: pasta_pot, from: nonstick, join: true, say: "Stir this into {potato:ref} with {ready,mustard,salt,pepper}."}
  - {do: fry, in: nonstick, from: pasta_pot, minutes: 16, finish: false,
     say: "Heat {oil} in the skillet over medium heat. Press in the mixture and leave it until a brown crust forms, about 8 minutes. Turn it over in pieces, press flat and brown for 8 minutes more."}
  - {do: fry, in: skillet, fat: egg_oil, add: eggs, minutes: 3-4, meanwhile: true, say: "Meanwhile, heat {fat} in another skillet and fry {add} until the whites are set, {time}."}
  - {do: serve, say: "[Scatter with {fresh} and serve|Serve] hot[, topped with {eggs:ref}].", join: true}
