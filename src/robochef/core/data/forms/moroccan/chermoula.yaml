family: pesto
aka: [charmoula, zhug, mojo verde, green sauce, sauce verte]
means: {chermoula: [moroccan], zhug: [middle_eastern], mojo verde: [spanish], sauce verte: [french]}
courses: [sauce]
cuisines: [moroccan, middle_eastern, spanish, french]
serves: 6
salt: 1.1
title: {by: cuisine, moroccan: Chermoula, middle_eastern: Zhug, spanish: Canarian Green Sauce, french: Sauce Verte}
slots:
  herb: {pick: {by: cuisine, french: [parsley], default: [cilantro]}, accept: [parsley, watercress], star: true, quiet: true, amount: 1 1/2 cup, cut: roughly chopped}
  second: {pick: {by: cuisine, french: [tarragon, chive], default: [parsley]}, accept: [mint, dill, chervil, basil, scallion], optional: 1, room: 2, amount: {tarragon: 2 tbsp, scallion: 2, default: 1/2 cup}, cut: roughly chopped}
  garlic: {as: med_garlic, pick: {by: cuisine, french: [shallot], default: [garlic]}, accept: [garlic, shallot], star: true, amount: {shallot: 1, default: 3}}
  more_garlic: {pick: [garlic], when: [garlic = shallot, not cuisine = french], optional: 1, room: 0, amount: 2}
  chile: {pick: {by: cuisine, middle_eastern: [jalapeno], spanish: [green chile], moroccan: [cayenne]}, accept: [serrano, red pepper flake, aleppo pepper], optional: 1, amount: {jalapeno: 2, any fresh_chile: 1, default: 1/4 tsp}, quiet: true}
  cumin: {pick: [cumin], when: not cuisine = french, optional: 1, amount: {by: cuisine, moroccan: 2 tsp, default: 1 tsp}, quiet: true}
  spice:
    pick: {by: cuisine, moroccan: [paprika], middle_eastern: [cardamom], french: [dijon mustard]}
    accept: [smoked paprika, ground coriander, saffron, ginger, lemon zest]
    optional: 1
    room: 2
    each: true
    amount: {cardamom: 1/4 tsp, saffron: 1 pinch, paprika, dijon mustard: 2 tsp, default: 1 tsp}
    quiet: true
  brine: {pick: {by: cuisine, french: [caper], moroccan: [preserved lemon]}, accept: [cornichon, green olive, anchovy], optional: 1, amount: {preserved lemon: 1/4, anchovy: 2, default: 2 tbsp}}
  acid: {pick: {by: cuisine, spanish: [sherry vinegar], french: [white wine vinegar], default: [lemon juice]}, accept: [lime juice, red wine vinegar], amount: {any vinegar: 1 tbsp, default: 3 tbsp}, quiet: true}
  oil: {as: med_oil, amount: 1/2 cup}
  yogurt: {accept: [yogurt, creme fraiche, mayonnaise], reject: [flavored yogurt], optional: 0, amount: 1/2 cup}
steps:
  - {do: toast, in: small_skillet, add: cumin, minutes: 0.5, say: "Stir {add} in {vessel} over medium heat until fragrant, {time}."}
  - {do: blend, in: processor, from: small_skillet, say: "Chop {garlic,more_garlic,chile,brine,salt} finely in {vessel}. Add {herb,second,cumin,spice,acid} and run it in short bursts to a coarse paste."}
  - {do: rest, in: medium_bowl, from: processor, minutes: 15, say: "Scrape into {vessel}, stir in {oil} and leave for {time:exact} to mellow.[ Swirl it through {yogurt}.]"}
  - {do: serve, say: "Spoon over anything grilled or roasted. It keeps for 3 days in the refrigerator."}
