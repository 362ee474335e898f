family: dip
aka: [hummus, houmous, chickpea dip]
means: {hummus: [], houmous: []}
courses: [appetizer, sauce]
cuisines: [middle_eastern]
title: "[{flavor:1} |{beans:!chickpea} |Classic ]Hummus"
serves: 6
salt: 0.9
slots:
  beans: {pick: [chickpea], accept: [white bean], star: true, amount: 2 can, size: 1, quiet: true}
  flavor: {accept: [roasted red pepper, cooked beet, sun-dried tomato, pumpkin puree, avocado, artichoke heart, harissa], optional: 0,
           amount: {harissa: 2 tbsp, sun-dried tomato: 55 g, default: 150 g}}
  tahini: {pick: [tahini], star: true, amount: 1/2 cup, quiet: true}
  lemon: {as: med_lemon, optional: null, amount: 1/4 cup, quiet: true}
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  spice: {pick: [cumin], accept: [ground coriander, cayenne], optional: 1, amount: {cayenne: 1/4 tsp, default: 1/2 tsp}, quiet: true}
  water: {pick: [water], room: 0, amount: {by: flavor, none: 1/3 cup, default: 3 tbsp}}
  oil: {as: med_oil, amount: 2 tbsp}
  sprinkle: {pick: [sumac, "za'atar", paprika], accept: [smoked paprika, aleppo pepper], optional: 1, amount: 1 tsp}
  top: {pick: [parsley], accept: [cilantro, mint, pine nut, olive, pomegranate, feta], optional: 1, room: 2, each: true, amount: {any soft_herb: 5 g, default: 35 g}}
  pita: {as: warm_pita, accept: [flatbread, carrot, cucumber], optional: {by: course, appetizer: 1}, amount: {any flatbread: 4, default: 300 g},
         prep: {any flatbread: warmed and cut into wedges, default: cut into sticks}}
steps:
  - {do: boil, in: saucepan, add: beans, minutes: 15, say: "Cover {add} with water in {vessel} and simmer until very soft, {time}. Drain and cool a little."}
  - {do: blend, in: processor, add: [tahini, lemon, garlic, spice, salt],
     say: "Blend {add} in {vessel}, then trickle in {water}, very cold, and blend until pale and creamy."}
  - {do: blend, in: processor, add: [beans, flavor], minutes: 3-4,
     say: "Add {add} and blend until perfectly smooth, {time}, with a little more water if it is stiff."}
  - {do: serve, say: "Swirl onto a plate and drizzle with {oil}.[ Scatter with {sprinkle,top}.][ Serve with {pita}.]"}
