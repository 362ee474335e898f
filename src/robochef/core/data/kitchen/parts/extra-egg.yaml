# A fried egg on each serving.
served: "topped with the fried {add:bare}"
vessels: {egg_pan: [a nonstick frying pan, the frying pan]}
slots:
  extra_egg: {accept: [egg], exact: true, amount: 4}
  egg_oil: {as: cuisine_oil, room: 0, amount: 1 tbsp}
steps:
  - {do: fry, in: egg_pan, fat: egg_oil, add: extra_egg, minutes: 3-4, meanwhile: true, say: "{start}Crack in {add} and fry until set, with crisp edges, {time}."}
