family: cocktail
aka: [cocktail, pina colada, frozen cocktail]
means: {pina colada: [pineapple, rum]}
courses: [drink]
cuisines: [caribbean, plain, thai]
serves: 2
title: "[{spirit:if}|Virgin ][{fruit:!pineapple, canned pineapple, crushed pineapple} |Piña ]Colada"
slots:
  fruit: {pick: [pineapple], accept: [canned pineapple, crushed pineapple, mango, banana, strawberry, peach, papaya], room: 2, star: true, quiet: true, amount: 225 g, cut: {crushed pineapple, strawberry: "", default: roughly chopped}}
  coconut: {pick: [cream of coconut, coconut milk], accept: [coconut cream], star: true, quiet: true, amount: {coconut milk: 1/2 cup, default: 1/3 cup}}
  sugar: {pick: [sugar], accept: [simple syrup, honey, condensed milk], reject: [rock sugar], when: not coconut = cream of coconut, amount: 2 tbsp, quiet: true}
  mixer: {pick: [pineapple juice], accept: [orange juice, mango juice, coconut water], otherwise: [water], amount: 1/3 cup, quiet: true}
  spirit: {pick: [rum], accept: [vodka, amaretto, orange liqueur], optional: 1, room: 2, amount: 3 fl oz, quiet: true}
  juice: {pick: [lime juice], accept: [lemon juice], optional: 1, amount: 1 tbsp, quiet: true}
  ice: {pick: [ice], optional: 1, amount: 1 cup}
  top: {pick: [nutmeg], accept: [maraschino cherry, any coconut, mint], optional: 0.6, amount: {nutmeg: 1 pinch, maraschino cherry: 2, default: 1 tbsp}, quiet: true}
steps:
  - {do: freeze, in: plate, minutes: 60, say: "Spread {fruit} on {vessel} and freeze for {time:exact}, along with {2} tall glasses."}
  - {do: blend, from: plate, minutes: 1, say: "Blend {fruit:ref} with {coconut,sugar,mixer,spirit,juice,ice} on high until thick and smooth, {time}."}
  - {do: serve, say: "Pour into the cold glasses[, finish with {top}] and serve at once."}
