family: dip
aka: [guacamole, guac, avocado dip]
means: {guacamole: [avocado]}
courses: [appetizer, side, sauce]
cuisines: [mexican]
title: "Chunky Guacamole[ with {extra:plural}]"
serves: 6
slots:
  avocado: {pick: [avocado], star: true, quiet: true, amount: 3, cut: ""}
  onion: {pick: [white onion, red onion], accept: [onion, shallot, scallion], reject: [pearl onion], optional: 1, amount: 50 g, cut: finely chopped, quiet: true}
  chile: {as: mex_chile, accept: [any fresh_chile, chipotle in adobo, hot sauce]}
  garlic: {as: garlic, optional: 0, amount: 1}
  cilantro: mex_cilantro
  lime: {as: fresh_lime, quiet: true}
  spice: {accept: [cumin, cayenne, chili powder, garlic powder, smoked paprika, ground coriander], optional: 0, room: 2, each: true, amount: 1/4 tsp, quiet: true}
  crema: {as: mex_crema, optional: 0, amount: 2 tbsp}
  extra: {pick: [plum tomato, mango, pomegranate], accept: [any tomato, pineapple, cooked bacon, cotija, queso fresco, feta, pumpkin seed, radish, salsa, crab], optional: 0.7, room: 2,
          amount: {any tomato, mango, pineapple, crab: 120 g, default: 60 g}, cut: {any tomato, mango, pineapple, radish: finely diced}}
  chips: {pick: [tortilla chip], accept: [plantain chip, pita chip], optional: 1, amount: 170 g, quiet: true}
  salt: {as: salt, amount: 1/2 tsp}
steps:
  - {do: mash, in: bowl, add: [onion, chile, garlic, salt], say: "Crush {add} in {vessel} with the back of a fork[{onion,chile:if} until juicy].", work: 5}
  - {do: mash, add: [avocado, lime, spice, crema], say: "Add {add} and mash, leaving plenty of lumps.", work: 4}
  - {do: fold, add: [extra, cilantro], then: Taste for salt.}
  - {do: serve, say: "Serve at once[ with {chips}], or press plastic wrap onto the surface and refrigerate for up to 4 hours."}
