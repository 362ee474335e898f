# The quick carrot and daikon pickle that goes beside Vietnamese meats.
vessels: {pickle_bowl: [a medium bowl, the bowl]}
slots:
  pickled: {pick: [carrot, daikon], count: 2, room: 0, optional: {by: cuisine, vietnamese: 1}, amount: 250 g, cut: cut into fine matchsticks}
  pickling_vinegar: {as: rice_vinegar, room: 0, amount: 3 tbsp}
  pickling_sugar: {pick: [sugar], room: 0, amount: 1 tbsp}
steps:
  - {do: toss, in: pickle_bowl, add: pickled, with: [pickling_vinegar, pickling_sugar], meanwhile: true, then: "Leave to soften while you cook, then drain."}
