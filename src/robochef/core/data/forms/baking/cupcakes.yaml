extends: frosted-cake
aka: [cupcake, fairy cakes]
means: {cupcakes: [], cupcake: []}
makes: "{15} cupcakes"
serves: 15
vessels: {tin: [muffin tins, the tins]}
title: "[{sprinkles:if}Confetti|{zest:1}|{essence:1}|{spice:1}|{vanilla}|Golden] Cupcakes with [{cocoa:=cocoa powder:if}Chocolate Frosting|{cocoa,cheese} Frosting|Buttercream]"
slots:
  spray: null
  icing_butter: {amount: {by: cheese, none: 3/4 cup, default: 1/2 cup}}
  icing_sugar: {amount: 2 1/2 cup}
steps:
  - {do: do, in: tin, work: 1, say: "Line {15} muffin cups with paper cases."}
  - {do: cream, add: [butter, sugar, zest], minutes: 4, then: "Beat in {eggs,yolk}, one at a time[, and {vanilla,essence}]."}
  - {do: fold, add: [flour, powder, soda, spice, salt], say: "Stir {add} together. Mix them in on low speed, in three additions with {milk} between, just until smooth.[ Fold in {sprinkles}.]"}
  - {do: bake, in: tin, from: bowl, minutes: 18-21, before: "Fill the cases two-thirds full.", until: the tops spring back and a toothpick comes out clean}
  - {do: cool, minutes: 45, join: true, say: "Lift onto {vessel:rack} and cool completely, {time}."}
  - {do: cream, in: second_bowl, add: [icing_butter, cheese], say: "Beat {add} in {vessel} until smooth. Add {icing_sugar,cocoa,icing_milk,icing_vanilla,gloss,color} and beat until fluffy, {time}."}
  - {do: do, in: tin, from: second_bowl, work: 8, say: "Pipe or swirl the frosting onto each[ and top with {top}]."}
