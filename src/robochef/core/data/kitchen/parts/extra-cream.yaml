# Whipped cream that carries a flavor.
start: last
vessels: {cream_bowl: [a cold bowl, the bowl]}
slots:
  extra_flavor:
    accept: [_dessert_spirit, irish cream, chocolate liqueur, berry liqueur, cherry liqueur, limoncello, elderflower liqueur, any extract, any sweet_spice,
             espresso powder, cocoa powder, matcha, powdered sugar, maple syrup]
    room: 2
    amount: {any liqueur, any spirit, any wine, any sugar, any syrup, cocoa powder: 2 tbsp, any cocoa: 1 tsp, default: 0.5 dose}
    each: true
  extra_cream: {pick: [cream], exact: true, otherwise: [coconut cream], room: 0, amount: 3/4 cup, prep: cold}
steps:
  - {do: whip, in: cream_bowl, add: [extra_cream, extra_flavor], say: "To serve, whip {extra_cream} with {extra_flavor} in {vessel} until {until}, {time}, and spoon some over each portion."}
