family: roast
aka: [wings, buffalo wings, hot wings]
means: {wings: [chicken wing]}
courses: [appetizer, main]
cuisines: [american, plain, korean, caribbean]
title: "Crisp [{sauce:=hot sauce, buffalo sauce:if}Buffalo |{sauce:=barbecue sauce:if}Barbecue |{sauce:1} ]{protein:plural:1}"
slots:
  protein: {pick: [chicken wing], accept: [chicken drumstick, cauliflower], otherwise: [cauliflower], exact: true, star: true, amount: {cauliflower: 900 g, default: 1360 g}, prep: {chicken wing: split at the joints}}
  powder: {pick: [baking powder], accept: [cornstarch, flour], optional: 1, when: not protein = cauliflower, amount: {baking powder: 2 tsp, default: 3 tbsp}}
  oil: {as: neutral_oil, optional: {by: protein, cauliflower: 1}, amount: {by: protein, cauliflower: 2 tbsp, default: 2 tsp}}
  spice: {as: pantry_spice, pick: {by: cuisine, caribbean: [allspice], default: [garlic powder]}, accept: [onion powder, paprika, smoked paprika, cayenne, lemon pepper, old bay seasoning, cajun seasoning, chili powder, ground ginger], optional: 1}
  sauce:
    pick: {by: cuisine, korean: [gochujang], caribbean: [jerk paste], default: [hot sauce, barbecue sauce]}
    accept: [buffalo sauce, sriracha, teriyaki sauce, sweet chili sauce, hoisin sauce, soy sauce, honey mustard]
    reject: [tabasco, scotch bonnet sauce, dark soy sauce]
    star: true
    amount: {barbecue sauce, sweet chili sauce: 2/3 cup, gochujang, jerk paste, soy sauce, sriracha: 2 tbsp, default: 1/3 cup}
  butter: {as: butter, pick: {by: cuisine, korean: [sesame oil], default: [butter]}, amount: {by: sauce, hot sauce, sriracha: 4 tbsp, default: 1 tbsp}}
  sweet: {pick: [honey], accept: [brown sugar, maple syrup, apricot jam, marmalade], optional: {by: sauce, gochujang, jerk paste, soy sauce, sriracha: 1}, amount: 3 tbsp}
  garlic: {as: med_garlic, accept: [ginger], optional: {by: sauce, gochujang, soy sauce: 1}, room: 2, amount: 2 tsp}
  acid: {pick: {by: cuisine, caribbean: [lime juice], default: [rice vinegar]}, accept: [_acid, worcestershire sauce], optional: {by: sauce, gochujang, jerk paste, soy sauce: 1}, amount: 1 tbsp}
  seeds: {pick: [sesame seed, scallion], optional: {by: cuisine, korean: 1}, count: 2, room: 2, each: true, exact: true, amount: {scallion: 2, default: 1 tbsp}}
  dip: {pick: [blue cheese dressing, ranch dressing], optional: {by: sauce, hot sauce, buffalo sauce, barbecue sauce: 1}, amount: 1/2 cup, quiet: true}
  sticks: {pick: [celery], accept: [carrot], optional: {by: dip, none: 0, default: 1}, room: 2, amount: 200 g, cut: cut into sticks, quiet: true}
  salt: {as: salt, amount: 1/2 tsp}
steps:
  - {do: toss, add: protein, with: [powder, oil, spice, salt], before: "Pat {protein:ref} very dry.", say: "Put {add} in {vessel} and toss with {with}.", always: true}
  - {do: roast, from: bowl, add: protein, minutes: {cauliflower: 25, default: 45}, until: "{done}, crisp and deep golden",
     say: "Space {add} out on a rack over {vessel} lined with foil and roast, turning once, until {until}, {time}."}
  - {do: melt, add: [sauce, butter, sweet, garlic, acid], meanwhile: true, say: "Meanwhile, stir {add} in {vessel} over low heat until smooth and just bubbling, {time}."}
  - {do: toss, in: second_bowl, from: [sheet, small_saucepan], say: "Toss {protein:ref} with the hot glaze in a clean bowl."}
  - {do: serve, add: seeds, with: [dip, sticks], how: at once, join: true}
