family: grain_salad
aka: [lentil salad, french lentils, puy lentils, salade de lentilles]
courses: [salad, main, side]
cuisines: [french]
title: "Warm Lentil Salad with [{protein,bacon,extra,cheese:plural}|{mustard}|{fresh}]"
slots:
  lentils: {pick: [green lentil], accept: [lentil], reject: [red lentil, urad dal, moong dal, toor dal, split pea], star: true, amount: 1 1/4 cup, quiet: true}
  bay: bay_leaf
  veg: {pick: [carrot, celery], accept: [fennel, leek, celery root, parsnip, any mushroom, bell pepper, butternut squash], optional: 1, count: 2, room: 3,
        amount: 225 g, cut: finely diced, quiet: true}
  protein: {accept: [any sausage, salmon, trout, cod, chicken breast, chicken thigh], optional: 0, star: true, amount: 500 g, cut: "",
            size: {any poultry_cut: whole, any sausage: 1, default: large}}
  bacon: {pick: [bacon], accept: [pancetta, smoked sausage], exact: true, optional: {by: protein, none: 0.4}, amount: 115 g}
  oil: {as: med_oil, amount: 1 tbsp, room: 0}
  herb: {as: med_herb, pick: [thyme], quiet: true}
  shallot: {pick: [shallot], accept: [red onion, garlic], optional: 1, room: 2, amount: {garlic, shallot: 1, default: 45 g}, cut: minced, quiet: true}
  mustard: {pick: [dijon mustard], accept: [whole-grain mustard], optional: 1, amount: 1 tbsp}
  vinegar: {pick: [red wine vinegar, sherry vinegar], accept: [white wine vinegar, balsamic vinegar, cider vinegar, lemon juice], amount: 3 tbsp, quiet: true}
  dressing_oil: {as: med_oil, accept: [any oil, walnut oil], amount: 1/4 cup}
  extra: {accept: [cooked beet, arugula, frisee, watercress, spinach, apple, cherry tomato, radish, ham, smoked trout, cornichon, caper],
          reject: [frozen spinach], optional: 0, room: 2, amount: {any pickle: 1 dose, any salad_leaf: 85 g, default: 170 g}}
  cheese: {pick: [goat cheese, roquefort], accept: [any crumbly_cheese], exact: true, optional: {by: protein, none: 0.9}}
  nuts: {as: med_nuts, pick: [walnut], optional: 0.6}
  fresh: {as: med_fresh, pick: [parsley, chive, tarragon]}
steps:
  - {do: boil, in: saucepan, add: [lentils, bay], unattended: true, until: tender but still whole,
     say: "Cover {add} with plenty of salted water in {vessel} and simmer until {until}, {time}.", then: "Drain[ and discard {bay:ref}]."}
  - {do: whisk, in: bowl, add: [shallot, mustard, vinegar, dressing_oil, salt, pepper]}
  - {do: layer, add: protein, to: plate, before: "[Season {add:!any sausage:ref} with {salt}.]", how: turning as needed, until: "golden and {done}"}
  - {do: layer, add: [bacon, veg, herb], minutes: 8, until: tender and lightly browned}
  - {do: toss, in: bowl, from: saucepan, add: [lentils, bacon, veg, herb],
     say: "Toss {add} with the dressing while warm, and leave for 5 minutes to soak it up.[ Fold in {extra,fresh}.]", work: 6}
  - {do: serve, add: [cheese, nuts], with: protein, how: warm, join: true}
vessels: {main_pan: [a large skillet, the skillet]}
