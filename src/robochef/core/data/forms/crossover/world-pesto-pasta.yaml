extends: world-light-pasta
title: "[{cuisine}-Style ]{pasta} with [{mince,meat,seafood,ready,beans,cured,veg,soft,greens:1:plural} and ]{leaves} Sauce"
slots:
  oil: {amount: 2 tbsp}
  leaves:
    pick: {by: cuisine, italian: [basil], thai: [thai basil], mexican, indian, moroccan, vietnamese, caribbean, chinese, korean: [cilantro], british: [watercress], default: [parsley]}
    room: 0
    amount: 60 g
    cut: ""
  crunch: {pick: {by: cuisine, italian, middle_eastern, korean: [pine nut], indian, caribbean: [cashew], thai, vietnamese, chinese: [peanut], mexican: [pumpkin seed],
                  japanese: [sesame seed], american, cajun: [pecan], spanish, moroccan: [almond], default: [walnut]}, optional: 1, amount: 1/3 cup, cut: toasted}
  blending_oil: {as: cuisine_oil, room: 0, amount: 3 tbsp}
  blending_water: {pick: [water], room: 0, amount: 1/4 cup}
  fresh: null
  cheese: null
  melting: null
  crumb: null
  sprinkle: {pick: {by: cuisine, italian: [parmesan], greek: [feta], mexican: [queso fresco], spanish: [manchego], french: [gruyere], american, british: [cheddar]},
             optional: 1, amount: 50 g}
  acid: {pick: {by: cuisine, thai, vietnamese, mexican, caribbean: [lime juice], chinese, japanese, korean: [rice vinegar], default: [lemon juice]}, optional: 1, amount: 1 tbsp}
steps:
  - {do: blend, in: processor, add: [leaves, crunch, blending_oil, acid, blending_water], until: nearly smooth}
  - part: world-base
  - part: world-filling
  - part: world-last
  - {do: boil_pasta, add: pasta, until: just tender}
  - {do: toss, in: main_pan, from: [pasta_pot, processor], add: pasta,
     say: "Off the heat, toss {add:ref} in {vessel} with the green sauce and enough of the cooking water to make it cling."}
  - {do: serve, in: table, add: sprinkle, say: "[Scatter {add} over the top and serve|Serve] at once."}
