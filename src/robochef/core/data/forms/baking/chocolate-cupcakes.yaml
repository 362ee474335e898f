extends: chocolate-cake
aka: [cupcakes, cupcake]
makes: "{16} cupcakes"
serves: 16
vessels: {tin: [muffin tins, the tins]}
title: "[{beet:1} |{zest:1} |{essence:1} |{spice:1} ]Chocolate Cupcakes[ with {chocolate:if}{cream:if}Ganache]"
slots:
  spray: null
steps:
  - {do: do, in: tin, work: 1, say: "Line {16} muffin cups with paper cases."}
  - {do: whisk, in: bowl, add: [flour, sugar, cocoa, espresso, soda, powder, spice, chile, salt], until: no lumps remain, join: true}
  - {do: whisk, in: bowl, add: [eggs, dairy, oil, vanilla, essence, zest], until: smooth, then: "Stir in {liquid,beet}; the batter will be thin."}
  - {do: bake, in: tin, from: bowl, minutes: 18-22, before: "Fill the cases two-thirds full.", until: the tops spring back}
  - {do: cool, minutes: 45, join: true, say: "Lift onto {vessel:rack} and cool completely, {time}."}
  - {do: melt, add: chocolate, work: 40,
     say: "Heat {cream} in {vessel} until steaming. Off the heat, add {add,gloss}, wait 2 minutes and stir until glossy. Cool until thick, about 30 minutes, and swirl onto each."}
  - {do: scatter, add: top, join: true}
