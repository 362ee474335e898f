# Sweetened whipped cream that carries a flavor.
start: last
served: "topped with the whipped {extra_cream:bare}"
vessels: {cream_bowl: [a cold bowl, the bowl]}
slots:
  extra_flavor:
    accept: [_dessert_spirit, irish cream, chocolate liqueur, berry liqueur, cherry liqueur, limoncello, elderflower liqueur, any extract, any sweet_spice,
             espresso powder, cocoa powder, matcha, malted milk powder, powdered sugar, maple syrup, mascarpone, cream cheese, chocolate-hazelnut spread, cookie butter,
             peanut butter, lemon curd]
    room: 2
    amount: {any liqueur, any spirit, any wine, any sugar, any syrup, cocoa powder, malted milk powder: 2 tbsp, any cocoa: 1 tsp, any extract, any sweet_spice: 0.5 dose, default: 1/4 cup}
    each: true
    prep: {any soft_cheese: softened}
  extra_cream: {pick: [cream], exact: true, otherwise: [coconut cream], room: 0, amount: 3/4 cup, prep: cold}
  cream_sugar: {pick: [powdered sugar], otherwise: [sugar], when: "not extra_flavor = any sugar, any syrup, any sweet_sauce, any jam", room: 0, amount: {by: extra_flavor, cocoa powder: 3 tbsp, default: 2 tbsp}}
steps:
  - {do: whip, in: cream_bowl, add: [extra_cream, extra_flavor], say: "Whip {extra_cream} with {cream_sugar,extra_flavor} in {vessel} until {until}, {time}."}
