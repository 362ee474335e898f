# A creamy slaw, made while something else cooks.
vessels: {slaw_bowl: [a large bowl, the bowl]}
slots:
  slaw: {pick: [coleslaw mix, cabbage], accept: [any cabbage], optional: 1, amount: 340 g, cut: {coleslaw mix, broccoli slaw: "", default: finely shredded}, quiet: true}
  slaw_mayo: {pick: [mayonnaise], otherwise: [olive oil], amount: {any oil: 2 tbsp, default: 1/4 cup}}
  slaw_vinegar: {pick: [cider vinegar], optional: 1, room: 0, amount: 1 tbsp}
  slaw_salt: {pick: [salt], optional: 1, room: 0, amount: 1/4 tsp}
steps:
  - {do: toss, in: slaw_bowl, add: slaw, with: [slaw_mayo, slaw_vinegar, slaw_salt], meanwhile: true, work: 4, say: "Meanwhile, toss {add} with {with} in {vessel}, and refrigerate."}
