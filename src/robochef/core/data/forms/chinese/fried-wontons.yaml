family: dumplings
aka: [rangoon, crab rangoon, crispy wontons, yaki mandu]
means: {crab rangoon: [crab, cream cheese], rangoon: [cream cheese]}
courses: [appetizer, snack]
cuisines: [chinese, vietnamese, thai, korean, japanese]
title:
  by: cuisine
  vietnamese: "{salty:if}Vietnamese Crispy [{ready,protein:1} and {veg,cheese,jarred:1}|{veg,jarred:1} and {cheese:1}|{ready,protein,cheese}] Wontons"
  thai: "{salty:if}Thai Crispy [{ready,protein:1} and {veg,cheese,jarred:1}|{veg,jarred:1} and {cheese:1}|{ready,protein,cheese}] Wontons"
  korean: "{salty:if}Crispy [{ready,protein:1} and {veg,cheese,jarred:1}|{veg,jarred:1} and {cheese:1}|{ready,protein,cheese}] Mandu"
  japanese: "{salty:if}Crispy Fried [{ready,protein:1} and {veg,cheese,jarred:1}|{veg,jarred:1} and {cheese:1}|{ready,protein,cheese}] Gyoza"
  default: "{salty:if}Crispy [{ready,protein:1} and {veg,cheese,jarred:1}|{veg,jarred:1} and {cheese:1}|{ready,protein,cheese}] Wontons"
serves: 6
makes: "{24} pieces"
salt: 0.9
slots:
  ready: {accept: [any cooked_shellfish, any cooked_meat, tuna, canned salmon, canned clam, smoked salmon, smoked trout, ham, corned beef, prosciutto, salami, pepperoni, cooked bacon, bacon bit], reject: [snail],
      optional: 0, star: true, amount: {any canned_fish: 1 can, any deli, any smoked_fish: 70 g, default: 140 g}, cut: {tuna, crab, bacon bit: "", default: finely chopped}}
  cheese: {pick: [cream cheese], accept: [ricotta, mascarpone, brie, goat cheese, feta, blue cheese, any melting_cheese, any hard_cheese, paneer], reject: [tofu], optional: {by: ready, none: 0, default: 1}, room: 2, star: true,
      amount: {any hard_cheese, blue cheese: 45 g, feta: 70 g, default: 115 g}, prep: {cream cheese: softened, any crumbly_cheese, paneer: crumbled, brie: diced, any soft_cheese: "", default: grated}}
  protein:
    pick: [ground pork, shrimp, ground chicken]
    otherwise: [tofu]
    accept: [any mince, chicken breast, chicken thigh, pork tenderloin, scallop, bay scallop, salmon, cod, any sausage, any cured, chinese sausage, smoked sausage]
    reject: [_imitation, _not_bite_size]
    optional: {by: ready, none: {by: cheese, cream cheese: 0, default: 1}}
    star: true
    amount: {any cured, any smoked_sausage: 115 g, default: {by: cheese, none: 200 g, default: 115 g}}
    cut: {any mince: "", any sausage: casings removed, tofu: crumbled, default: finely chopped}
    size: {any shellfish: 0.8, default: 0.6}
  jarred: {pick: {by: cuisine, korean: [kimchi], default: [water chestnut]}, accept: [kimchi, water chestnut, bamboo shoot, artichoke heart, roasted red pepper, pimiento, canned green chile, canned mushroom, pickle, cornichon, pickled jalapeno, cashew, walnut, peanut],
      optional: {by: cuisine, korean: 1, default: {by: cheese, none: 0.7, default: 0.2}}, room: 2, amount: {any nut, pickle, cornichon, pickled jalapeno: 30 g, default: 70 g}, cut: finely chopped}
  veg: {accept: [any mushroom, any cabbage, spinach, kale, chard, bok choy, carrot, celery, bell pepper, zucchini, corn, pea, edamame, leek, asparagus, broccoli, cauliflower, eggplant, sweet potato, potato, butternut squash],
      optional: 0, room: 2, star: true, amount: {any small_veg, celery, carrot: 70 g, default: 140 g}, cut: {any small_veg: "", any potato, any root, any winter_squash: grated, default: finely chopped}, size: 0.5}
  oil: {as: neutral_oil, amount: 2 tsp}
  aromatics: {pick: {by: cuisine, thai, vietnamese: [garlic, lemongrass], default: [garlic, ginger]}, accept: [ginger, shallot], optional: 1, count: 2, room: 3, each: true, amount: {garlic, shallot, lemongrass: 1, default: 2 tsp}, quiet: true}
  salty: {as: soy_sauce, pick: {by: cuisine, thai, vietnamese: [fish sauce], default: [soy sauce]}, accept: [soy sauce, oyster sauce, worcestershire sauce],
      amount: {by: protein, any cured, any sausage, any smoked_sausage, none: 1 1/2 tsp, default: 1 tbsp}}
  chile: {as: seed_heat, amount: 0.5 dose}
  pepper: {as: pepper, amount: 1/4 tsp}
  sesame: {as: sesame_oil, optional: {by: cuisine, thai, vietnamese: 0, default: 1}, amount: 1 tsp}
  herbs: {pick: {by: cuisine, thai, vietnamese: [cilantro], default: [scallion]}, accept: [scallion, chive, garlic chive, cilantro, basil, thai basil, parsley, dill, mint], optional: 1, room: 2, each: true,
      amount: {scallion: 2, default: 3 tbsp}, cut: finely chopped}
  wrappers: {pick: [wonton wrapper], accept: [dumpling wrapper], star: true, quiet: true, amount: 24}
  fry_oil: {pick: [vegetable oil], room: 0, amount: 2 cup, prep: for frying}
  dip:
    pick: {by: cuisine, thai: [sweet chili sauce], vietnamese: [nuoc cham], japanese: [ponzu], korean: [soy sauce], default: [plum sauce]}
    otherwise: [sweet chili sauce]
    accept: [sweet and sour sauce, sweet chili sauce, hoisin sauce, peanut sauce, spicy mayonnaise]
    optional: 1
    amount: {soy sauce: 2 tbsp, ponzu: 3 tbsp, default: 1/3 cup}
    quiet: true
  dip_vinegar: {as: rice_vinegar, when: dip = soy sauce, room: 0, amount: 2 tbsp}
steps:
  - {do: layer, add: protein, how: {any mince, any sausage: "breaking {add:it} up", default: stirring often}, until: {any cured, any smoked_sausage, tofu: golden, default: just cooked through}, to: bowl}
  - {do: layer, later: veg, join: true, until: tender and dry}
  - {do: layer_bloom, add: aromatics}
  - {do: mix, in: bowl, from: main_pan, add: [cheese, ready, jarred, salty, chile, pepper, sesame, herbs], work: 11, join: true, say: "Scrape everything into {vessel}, let cool for 10 minutes and mix with {add}."}
  - {do: do, add: wrappers, work: 15, say: "Lay out {add} a few at a time. Put 2 teaspoons of filling on each, wet the edges, fold in half and seal well, pressing out the air."}
  - {do: fry, in: saucepan, from: bowl, finish: false, minutes: 2-3, work: 12,
     say: "Heat {fry_oil} in {vessel} to 350°F. Fry a few at a time, turning once, until blistered and golden, {time}. Drain on paper towels."}
  - {do: serve, say: "Serve hot[{dip_vinegar:if}, with {dip,dip_vinegar} stirred together for dipping|, with {dip} for dipping].", join: true}
vessels: {main_pan: [a skillet, the skillet]}
