# Whipped cream that gelatin keeps from weeping.
start: last
served: "topped with the whipped {firm_cream:bare}"
vessels: {firm_bowl: [a cold bowl, the bowl], gelatin_cup: [a heatproof cup, the cup]}
slots:
  extra_gelatin: {accept: [gelatin], exact: true, amount: 1 tsp}
  gelatin_water: {pick: [water], room: 0, amount: 2 tbsp}
  firm_cream: {pick: [cream], exact: true, otherwise: [coconut cream], room: 0, amount: 1 cup, prep: cold}
  firm_sugar: {pick: [powdered sugar], otherwise: [sugar], room: 0, amount: 2 tbsp}
steps:
  - {do: do, in: gelatin_cup, add: extra_gelatin, minutes: 5, heat: simmer, meanwhile: true,
     say: "Sprinkle {add} over {gelatin_water} in {vessel} and leave for {time:exact}, then stand the cup in hot water and stir until clear."}
  - {do: whip, in: firm_bowl, add: firm_cream, from: gelatin_cup, join: true,
     say: "Whip {firm_cream} with {firm_sugar} in {vessel} until it thickens, pour in the barely warm gelatin and whip to soft peaks, {time}."}
