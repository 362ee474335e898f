family: hash
aka: [rosti]
courses: [side, breakfast, main]
salt: 0.7
title: "Crisp {root} Rösti[ with {cured,cheese,onion}]"
slots:
  root:
    pick: [russet potato, yukon gold potato]
    accept: [potato, sweet potato, parsnip, celery root, rutabaga, beet, kohlrabi, carrot, butternut squash]
    reject: [baby potato]
    star: true
    room: 2
    amount: {by: course, main: 1000 g, default: 680 g}
    prep: peeled and coarsely grated
  flour: {pick: [flour], accept: [any flour, cornstarch, rice flour, chickpea flour], amount: {by: root, potato: 1 tbsp, default: 1/3 cup}, quiet: true}
  onion: {accept: [onion, shallot, leek, any scallion, garlic], optional: 0, room: 2, amount: {garlic: 2, default: 100 g}, cut: finely chopped}
  cured: {accept: [ham, cooked bacon, prosciutto, salami], optional: 0, amount: 115 g, cut: chopped}
  cheese: {pick: [gruyere], accept: [any melting_cheese, any hard_cheese], optional: 0.5, amount: 85 g}
  spice: {as: cuisine_rub, optional: 0, count: 1}
  herb: {pick: [thyme, chive], accept: [_cooking_herb, any soft_herb], reject: [lavender], optional: 0.8, room: 2}
  butter: {pick: [butter], otherwise: [olive oil], accept: [_cooking_fat], amount: 5 tbsp, divided: true, quiet: true}
  egg: {pick: [egg], exact: true, optional: {by: course, side: 0, default: 0.9}, amount: 4}
  topping: {pick: [sour cream], accept: [_dollop, applesauce, smoked salmon, smoked trout, any nut], reject: [flavored yogurt], optional: 0.7, room: 2, each: true, amount: {any nut: 1/3 cup, any smoked_fish: 115 g, default: 1/2 cup},
            prep: {any nut: toasted and chopped}}
  pepper: {as: pepper, amount: 3/4 tsp}
steps:
  - {do: toss, work: 5, say: "Wring {root} hard in a towel, a few handfuls at a time. Toss in {vessel} with {flour,onion,cured,cheese,spice,herb,salt,pepper}."}
  - {do: fry, in: nonstick, from: bowl, finish: false, minutes: 15,
     say: "Heat {butter} in {vessel} over medium heat. Press the mixture into an even round, cover and cook for 7 minutes. Uncover and cook until deep golden underneath, about 8 minutes more."}
  - {do: fry, finish: false, minutes: 12-15, say: "Invert onto a plate, add {butter} to the skillet and slide it back in. Cook uncovered until crisp on the second side and tender right through, {time}. Slide onto a board."}
  - {do: fry, add: egg, minutes: 4, say: "Fry {add} in the hot skillet until set, {time}."}
  - {do: serve, say: "Cut into wedges and serve hot[, topped with {egg,topping}]."}
