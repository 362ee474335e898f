# Something sharp, hot or fragrant, whisked into a little dressing.
served: "drizzled with the dressing"
vessels: {finish_cup: [a cup, the cup]}
slots:
  extra_finish:
    accept: [any zest, sherry vinegar, red wine vinegar, white wine vinegar, cider vinegar, balsamic vinegar, rice vinegar, balsamic glaze,
             any hot_sauce, any finishing_oil, pomegranate molasses, tamarind paste, honey, maple syrup, dijon mustard, whole-grain mustard]
    room: 2
    amount: {any zest: 2 tsp, truffle oil: 1 tsp, default: 0.8-1 dose}
    each: true
  finish_oil: {as: cuisine_oil, room: 0, amount: 1 1/2 tbsp}
  finish_acid: {pick: {by: cuisine, thai, vietnamese, mexican, caribbean: [lime juice], default: [lemon juice]}, when: "not extra_finish = any vinegar, any souring",
                optional: 1, room: 0, amount: 1 tbsp}
  finish_honey: {pick: [honey], otherwise: [sugar], when: "extra_finish = any vinegar, any souring, any hot_sauce", optional: 1, room: 0, amount: 1 tsp}
steps:
  - {do: whisk, in: finish_cup, add: [extra_finish, finish_oil, finish_acid, finish_honey], meanwhile: true, say: "For a dressing, whisk {add} in {vessel}."}
