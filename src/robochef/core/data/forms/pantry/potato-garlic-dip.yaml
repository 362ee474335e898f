family: dip
courses: [sauce, appetizer]
serves: 6
salt: 0.8
title: "Whipped Potato and {garlic,onion,herb,oil:1} [{thin:if}Sauce|Dip]"
slots:
  potato: {pick: [yukon gold potato], accept: [potato], reject: [baby potato], star: true, amount: 340 g, prep: peeled and cut into chunks}
  onion: {accept: [onion, shallot, leek], optional: 0, amount: 225 g, cut: finely chopped}
  garlic: {pick: [garlic], optional: 1, star: true, amount: 4, prep: pounded to a paste}
  oil: {as: olive_oil, quiet: true, amount: 1/2 cup}
  frying: {pick: [olive oil], room: 0, when: onion, amount: 2 tbsp}
  acid: {pick: [lemon juice, red wine vinegar], accept: [_acid], optional: 1, amount: 2 tbsp, quiet: true}
  nuts: {accept: [almond, walnut], optional: 0, amount: 1/3 cup, prep: finely ground}
  herb: {accept: [parsley, dill, chive, scallion], optional: 0, room: 2}
  thin: {pick: [water], room: 0, when: course = sauce, amount: 1/2 cup, prep: warm}
steps:
  - {do: boil, in: saucepan, add: potato, until: very tender, then: Drain and let steam dry.}
  - {do: fry, in: skillet, add: onion, meanwhile: true, minutes: 15-18, say: "Meanwhile, cook {add} in {frying} in {vessel} over medium heat, stirring now and then, until soft and deep golden, {time}."}
  - {do: mash, in: bowl, from: [saucepan, skillet], work: 6,
     say: "Press {potato:ref} through a ricer or sieve into {vessel}; a blender would make it gluey. Beat in {garlic,salt,pepper}, then {oil} a spoonful at a time.[ Stir in {onion,nuts,acid,herb}.]"}
  - {do: serve, say: "[Loosen with {thin} until it drops easily from the spoon, and serve over anything fried or grilled|Serve warm or at room temperature, for dipping]."}
