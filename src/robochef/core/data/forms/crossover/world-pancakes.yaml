extends: world-fritters
family: pancakes
title: "[{cuisine}-Style ][{pulse,portion} |Griddle ]Pancakes"
courses: [breakfast, main]
slots:
  portion: {optional: 0, amount: 250 g}
  flour: {pick: {by: cuisine, indian, middle_eastern, italian, spanish: [chickpea flour], french: [buckwheat flour], mexican: [masa harina], thai, vietnamese: [rice flour], default: [flour]},
          amount: {by: pulse, none: 1 1/2 cup, default: 3/4 cup}}
  thinning: {pick: [water], room: 0, amount: {by: pulse, none: 1 cup, default: 1/3 cup}}
  cheese: {optional: {by: cuisine, italian, greek, french, british: 1}}
  pan_oil: {amount: 2 tbsp}
steps:
  - {do: soak, add: pulse, minutes: 180, then: "Blend with {pulse_water} until smooth."}
  - part: world-dip
  - part: world-rub
  - {do: mix, in: rub_bowl, add: [egg, thinning, flour, leavener], join: true, work: 5,
     say: "Whisk in {pulse,egg,thinning,flour,leavener} to make a batter that just pours.[ Fold in {portion,cheese}.]"}
  - {do: sear, in: nonstick, from: [rub_bowl, medium_bowl], add: flour, fat: pan_oil, to: rack, heat: simmer, level: medium, minutes: 6, work: 18, until: golden and cooked through,
     say: "Brush {vessel} with a little of {fat} and set it over {level} heat. Spread 1/3 cup of the batter thinly in it and cook for {time:half} a side, until {until}. Repeat with the rest."}
  - {do: serve, in: table, say: "Serve hot with the sauce[ and {salad,topping}]."}
