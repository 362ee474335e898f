family: sauce
aka: [tahini dressing, tahina]
courses: [sauce]
cuisines: [middle_eastern]
serves: 6
salt: 0.9
title: "[{fresh:seed:1} |{yogurt} |{juice} ]{tahini} Sauce"
slots:
  tahini: {pick: [tahini], exact: true, star: true, amount: 1/2 cup}
  garlic: {as: med_garlic, star: true, amount: {garlic: 2, default: 0.6 dose}}
  juice: {as: med_lemon, amount: 1/4 cup, quiet: true}
  water: {pick: [water], amount: {by: yogurt, none: 1/2 cup, default: 1/4 cup}, prep: ice-cold}
  yogurt: {accept: [yogurt, labneh, sour cream, avocado], reject: [flavored yogurt], optional: 0, star: true, amount: {avocado: 1, default: 1/2 cup}, prep: {avocado: mashed until smooth}}
  spice: {pick: [cumin], accept: [sumac, "za'atar", ground coriander, paprika, aleppo pepper, cayenne, harissa], optional: 1, room: 2, each: true, amount: {cayenne: 1 pinch, default: 1/2 tsp}}
  sweet: {accept: [honey, maple syrup, date syrup, pomegranate molasses], optional: 0, amount: 2 tsp}
  fresh: {pick: [parsley], accept: [mint, cilantro, dill], optional: 1, room: 2, amount: 1/4 cup, cut: finely chopped}
steps:
  - {do: rest, in: medium_bowl, minutes: 10, when: [garlic, juice], say: "Stir {garlic,juice} in {vessel} and leave for {time:exact}, to take off the raw edge."}
  - {do: whisk, in: medium_bowl, work: 3, say: "[{garlic:if}{juice:if}Whisk in {tahini,spice,salt}|Whisk {tahini,garlic,juice,spice,salt} in {vessel}]; it will stiffen. Whisk in {water}, a spoonful at a time, until pale, smooth and pourable."}
  - {do: serve, say: "[Stir in {yogurt,sweet,fresh}. ]Spoon over anything grilled or roasted. [{yogurt:=avocado:if}Use it the same day.|It keeps for 4 days in the refrigerator.]"}
