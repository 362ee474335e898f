# A thin icing to drizzle over a cooled bake.
slots:
  icing_sugar: {pick: [powdered sugar], optional: 0.4, amount: 3/4 cup}
  icing_liquid: {pick: {by: zest, lemon zest: [lemon juice], lime zest: [lime juice], orange zest: [orange juice], default: [water]}, otherwise: [water], room: 0, amount: 4 tsp}
steps:
  - {do: whisk, in: icing_bowl, add: icing_sugar, say: "Stir {add} with {icing_liquid} in {vessel} until smooth, and drizzle it over the top."}
vessels: {icing_bowl: [a cup, the cup]}
