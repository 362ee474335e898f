# A fresh salsa, of tomatoes or fruit.
vessels: {pico_bowl: [a small bowl, the small bowl]}
slots:
  pico: {pick: [plum tomato], accept: [any tomato, mango, pineapple, peach], optional: 1, amount: 280 g, cut: finely diced}
  pico_onion: {pick: [white onion], accept: [red onion], optional: 1, amount: 75 g, cut: finely chopped, quiet: true}
  pico_chile: mex_chile
  pico_herb: mex_cilantro
  pico_lime: {as: fresh_lime, amount: 1 tbsp, quiet: true}
  pico_salt: {pick: [salt], optional: 1, room: 0, amount: 1/4 tsp}
steps:
  - {do: mix, in: pico_bowl, add: [pico, pico_onion, pico_chile, pico_herb, pico_lime, pico_salt], work: 6, say: "For the salsa, stir together {add} in {vessel}."}
