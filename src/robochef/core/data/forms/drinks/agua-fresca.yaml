family: cooler
aka: [fruit cooler, cooler, juice, mocktail]
courses: [drink]
cuisines: [mexican, plain, caribbean, thai]
title: {by: cuisine, mexican: "{fruit} Agua Fresca", default: "{fruit}[ and {herb}] Cooler"}
slots:
  fruit:
    pick: [watermelon, pineapple, cantaloupe, mango, strawberry]
    accept: [_soft_fruit, any melon, cucumber, orange, apple, pear, grapefruit, mandarin]
    reject: [acai, fig, passion fruit]
    room: 2
    star: true
    amount: {any melon: 700 g, default: 450-500 g}
    cut: {any berry: "", default: roughly chopped}
  water: {pick: [water], accept: [coconut water], amount: {by: fruit, any melon: 1 1/2 cup, default: 3 cup}, prep: cold}
  sugar: {as: dessert_sugar, accept: [honey, agave syrup], amount: {by: fruit, any melon: 2 tbsp, default: 1/4 cup}}
  juice: {pick: [lime juice], accept: [lemon juice], optional: 1, amount: 3 tbsp}
  herb: {pick: {by: cuisine, caribbean: [ginger], default: [mint]}, accept: [basil, _bar_herb], optional: 0.7, amount: 0.6 dose}
  salt: pinch_of_salt
  ice: {pick: [ice], optional: 1, amount: 2 cup}
  extra: {accept: [chia seed, maraschino cherry], optional: 0, amount: {chia seed: 1 tbsp, default: 4}}
steps:
  - {do: blend, add: [fruit, water, sugar, herb, salt], minutes: 1, until: very smooth}
  - {do: stir, in: pitcher, from: blender, work: 3, say: "Strain into {vessel}, pressing on the pulp.[ Stir in {juice,extra}.]"}
  - {do: serve, say: "Stir again just before pouring, and serve[ over {ice}| well chilled]."}
