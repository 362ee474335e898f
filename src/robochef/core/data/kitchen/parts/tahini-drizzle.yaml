# A lemony tahini sauce, or a yogurt one where sesame is ruled out.
vessels: {tahini_bowl: [a small bowl, the small bowl]}
slots:
  tahini: {pick: [tahini], otherwise: [yogurt], reject: [flavored yogurt], exact: true, optional: 1, amount: {tahini: 1/3 cup, default: 3/4 cup}}
  tahini_lemon: {pick: [lemon juice], optional: 1, amount: {by: tahini, tahini: 2 tbsp, default: 1 tbsp}, room: 0}
  tahini_water: {pick: [water], room: 0, when: tahini = tahini, amount: 1/4 cup}
  tahini_salt: {pick: [salt], optional: 1, room: 0, amount: 1/4 tsp}
steps:
  - {do: whisk, in: tahini_bowl, add: [tahini, tahini_lemon, tahini_salt, tahini_water], meanwhile: true, work: 2, say: "For the sauce, whisk {add} in {vessel} until smooth and pourable."}
