family: smoothie
aka: [ayran, chaas, doogh]
means: {lassi: [indian], ayran: [middle_eastern]}
courses: [drink]
cuisines: [indian, middle_eastern]
serves: 2
title: {by: cuisine, middle_eastern: "[{fruit} Lassi|{herb} Ayran|Ayran]", default: "[{fruit} |Salted {herb} |Salted ]Lassi"}
slots:
  yogurt: {pick: [yogurt], accept: [any yogurt, any buttermilk], star: true, quiet: true, amount: 1 1/4 cup}
  fruit: {pick: [mango], accept: [mango puree, strawberry, banana, peach, raspberry], optional: {by: cuisine, indian: 0.8, default: 0}, room: 2, star: true, amount: 250 g}
  water: {pick: [water], accept: [any milk], amount: {by: fruit, none: 1 cup, default: 1/2 cup}, prep: cold}
  sugar: {as: dessert_sugar, accept: [honey], when: fruit, amount: 4 tsp}
  spice: {pick: {by: fruit, none: {by: cuisine, indian: [cumin]}, default: [cardamom]}, accept: [saffron, rose water], optional: 1, room: 2, each: true, amount: {saffron: 1 pinch, default: 1/4 tsp}}
  herb: {pick: [mint], accept: [cilantro, dried mint], optional: {by: fruit, none: 1, default: 0}, amount: 0.4 dose}
  salt: {as: pinch_of_salt, accept: [black salt], amount: {by: fruit, none: 1/4 tsp, default: 1 pinch}}
  ice: {pick: [ice], optional: 1, amount: 1 cup}
  nuts: {pick: [pistachio], accept: [almond, cashew], when: fruit, optional: 0.5, amount: 2 tsp}
steps:
  - {do: blend, add: [yogurt, fruit, water, sugar, spice, herb, salt], minutes: 1, until: smooth and frothy}
  - {do: serve, say: "Pour into {2} glasses[ over {ice}][ and sprinkle with {nuts}]."}
