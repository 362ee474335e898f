family: smoothie
aka: [shake, malt, frappe]
courses: [drink, dessert]
cuisines: [plain, american]
serves: 2
title: "[{flavor:=chocolate syrup, cocoa powder:if}Chocolate [{fruit,crunch:1} ]|{flavor:=strawberry jam:if}Strawberry Jam |{flavor:=raspberry jam:if}Raspberry Jam |{flavor,fruit,crunch} |{ice_cream:=chocolate ice cream:if}Chocolate |{vanilla} ]Milkshake"
slots:
  ice_cream: {pick: [ice cream], accept: [any ice_cream], reject: [sorbet], star: true, quiet: true, amount: 2 1/2 cup}
  milk: {as: milk, amount: 2/3 cup, prep: cold}
  flavor:
    pick: [chocolate syrup, malted milk powder]
    accept: [any nut_butter, caramel sauce, dulce de leche, chocolate-hazelnut spread, cocoa powder, espresso, espresso powder, matcha, mint, peppermint extract, coffee, cinnamon, any jam]
    optional: 0.5
    room: 2
    each: true
    amount: {espresso powder, matcha: 2 tsp, cocoa powder: 1 tbsp, peppermint extract, cinnamon: 1/4 tsp, mint: 1/3 cup, default: 3 tbsp}
  fruit: {pick: [strawberry, banana], accept: [raspberry, blueberry, peach, cherry, mango, blackberry, pineapple, apricot, date], optional: {by: flavor, none: 1, default: 0}, amount: {banana: 1, date: 60 g, default: 150 g}}
  vanilla: {as: plain_vanilla, amount: {vanilla bean: 1, default: 1/2 tsp}}
  spirit: {as: seed_spirit, accept: [_dessert_spirit, irish cream, chocolate liqueur, mint liqueur], amount: 1/4 cup}
  crunch: {accept: [chocolate sandwich cookie, graham cracker, toffee, peppermint candy, chocolate chip], optional: 0, amount: 40 g}
  top: {pick: [whipped cream], accept: [whipped topping, maraschino cherry], optional: 0.5, amount: {maraschino cherry: 2, default: 1/2 cup}}
steps:
  - {do: rest, minutes: 5, say: "Let {ice_cream} soften for {time:exact}, and put {2} tall glasses in the freezer."}
  - {do: blend, add: [milk, fruit, flavor, vanilla, spirit], say: "Put {add} in {vessel} and blend briefly. Add {ice_cream,crunch} and blend in short bursts until just smooth and still thick."}
  - {do: serve, say: "Pour into the cold glasses[ and top with {top}]."}
