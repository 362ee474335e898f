family: fritters
aka: [mung bean pancakes, nokdujeon]
courses: [appetizer, side, main, breakfast]
cuisines: [korean]
title: "Korean {lentils} Pancakes[ with {meat,veg:plural}]"
makes: "{8} pancakes"
salt: 0.75
slots:
  lentils: {pick: [moong dal], accept: [any lentil], room: 3, star: true, amount: 1 cup, size: 0.1}
  water: [water, 3/4 cup]
  starch: {pick: [rice flour], accept: [glutinous rice flour, flour, chickpea flour], optional: 1, amount: 2 tbsp, quiet: true}
  meat: {pick: [ground pork], accept: [ground beef, ground chicken, ham, cooked pork], exact: true, optional: {by: course, main: 1, default: 0.4}, amount: 140 g, cut: {ham, cooked pork: finely chopped}, size: 0.5}
  veg: {pick: [kimchi, bean sprout], accept: [any cabbage, carrot, zucchini, spinach, shiitake, mushroom, onion], optional: 1, count: 2, room: 3, each: true, amount: 115 g,
      cut: {carrot, zucchini: grated, default: chopped}, size: 0.2}
  scallions: scallions
  garlic: {as: garlic, accept: [ginger, any fresh_chile], room: 2, amount: 0.6 dose}
  salt: {as: salt, amount: 1/2 tsp}
  oil: {as: neutral_oil, amount: 1/3 cup}
  soy: soy_sauce
  vinegar: {as: rice_vinegar, amount: 1 1/2 tbsp}
  sesame: {as: sesame_oil, amount: 1 tsp}
  flakes: {pick: [gochugaru], accept: [red pepper flake, sesame seed], optional: 1, amount: 1/2 tsp}
steps:
  - {do: soak, in: bowl, add: lentils, minutes: 240}
  - {do: blend, in: bowl, say: "Blend with {water,salt} to a thick, slightly coarse batter. Scrape into a bowl[ and mix in {starch,meat,veg,scallions,garlic}]."}
  - {do: whisk, add: [soy, vinegar, sesame, flakes], then: This is the dipping sauce.}
  - {do: fry, in: nonstick, from: bowl, heat: simmer, finish: false, minutes: 8-10, work: 15,
     say: "Heat a generous spoonful of {oil} in {vessel} over medium heat. Spread 1/2-cup scoops of batter 1/3 inch thick and fry until deep golden and cooked through[{meat:=any mince:if} (165°F)], {time:half} a side. Repeat with the rest."}
  - {do: serve, in: table, say: Serve hot with the dipping sauce., join: true}
