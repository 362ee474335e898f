family: breaded
aka: [southern fried chicken, buttermilk chicken, chicken-fried steak, fried catfish]
means: {chicken-fried steak: [cube steak], fried catfish: [catfish]}
courses: [main]
cuisines: [american, cajun]
title: "[{spice:=cajun seasoning:if}Cajun ][{soak:=buttermilk:if}Buttermilk ]Fried {protein:1}[{slaw:if} with Slaw]"
slots:
  protein: {pick: [chicken thigh, chicken drumstick], accept: [chicken breast, chicken tender, chicken wing, bone-in chicken thigh, pork chop, cube steak, catfish], exact: true, star: true,
            amount: {any poultry_bone_in: 1100 g, default: 680 g}, cut: {chicken breast: sliced into cutlets, default: ""}}
  soak: {pick: [buttermilk], accept: [yogurt, milk, pickle brine], reject: [flavored yogurt], amount: 1 cup}
  kick: {pick: [hot sauce], accept: [any mustard, garlic], reject: [wasabi], optional: 1, amount: 1 tbsp, quiet: true}
  flour: {pick: [flour], amount: 1 1/4 cup}
  crunch: {pick: {by: protein, catfish: [cornmeal], default: [cornstarch]}, accept: [cornmeal, cornflake, panko, rice flour], optional: 1, amount: {cornflake: 1 1/2 cup, default: 1/3 cup}, prep: {cornflake: crushed}}
  spice: {as: pantry_spice, pick: {by: cuisine, cajun: [cajun seasoning, garlic powder], default: [paprika, garlic powder]}, accept: [onion powder, smoked paprika, cayenne, mustard powder, old bay seasoning, any dried_herb],
          reject: [lavender], optional: 1, count: 2, room: 4, amount: 1.3 dose}
  oil: {as: neutral_oil, accept: [any oil, shortening, lard], reject: [olive oil, mustard oil], amount: 2 cup, prep: for frying}
  drizzle: {accept: [honey, hot honey, maple syrup], optional: 0, amount: 2 tbsp}
  pickles: {pick: [pickle], optional: 0.5, amount: 1/2 cup, quiet: true}
  salt: {as: salt, amount: {by: cuisine, cajun: 1/2 tsp, default: 1 1/4 tsp}}
steps:
  - {do: marinate, add: protein, with: [soak, kick, salt], minutes: {catfish: 20, default: 120}, longest: {chicken: 24 hours}}
  - {part: coleslaw}
  - {do: toss, in: shallow_dish, from: bowl, work: 15, say: "Mix {flour,crunch,spice,pepper,salt} in {vessel}. Drain {protein:ref}, press firmly into the mixture and leave on a rack for 10 minutes."}
  - {do: fry, in: iron, from: shallow_dish, add: protein, work: 15, finish: false,
     heat: {any poultry_bone_in: roast, default: saute}, pace: {any poultry_bone_in: 0.25, default: 0.7},
     minutes: {chicken wing: 10-12, any poultry_bone_in: 16-18, chicken thigh: 10-12, catfish, cube steak, chicken tender: 6, default: 8},
     until: {chicken: deep golden and 165°F inside, cube steak: deep golden and 160°F inside, default: deep golden and 145°F inside},
     say: "Heat {oil} to 350°F in {vessel}, no more than half full. Fry in two batches, keeping the fat near 325°F, for {time:half} a side, until {until}. Drain on a clean rack."}
  - {do: serve, in: table, say: "[Drizzle with {drizzle}. ]Serve hot[{slaw:if} with the slaw][ and {pickles}]."}
vessels: {iron: [a deep cast-iron skillet, the skillet]}
