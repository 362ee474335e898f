# What an Italian stew is spooned over.
vessels: {polenta_pan: [a saucepan, the saucepan]}
slots:
  polenta: {accept: [polenta], amount: 1 cup}
  polenta_water: {pick: [water], room: 0, amount: 4 cup}
  polenta_fat: {as: butter, room: 0}
steps:
  - {do: absorb, in: polenta_pan, add: polenta, meanwhile: true, minutes: 25, until: thick and tender,
     say: "Meanwhile, bring {polenta_water}, well salted, to a boil in {vessel}. Whisk in {add} and cook on low heat, stirring often, until {until}, {time}. Beat in {polenta_fat}."}
