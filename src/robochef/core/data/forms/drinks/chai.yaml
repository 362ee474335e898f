family: hot_drink
aka: [masala chai, chai latte, spiced tea, karak, tea]
means: {chai: [indian], masala chai: [indian], karak: [middle_eastern]}
courses: [drink]
cuisines: [indian, middle_eastern, plain]
serves: 2
title: {by: cuisine, middle_eastern: Karak Chai, default: Masala Chai}
slots:
  tea: {pick: [tea bag], star: true, quiet: true, amount: 3}
  water: [water, 1 1/2 cup]
  cardamom: {pick: [cardamom pod], accept: [cardamom], amount: {cardamom pod: 4, default: 1/4 tsp}, prep: {cardamom pod: cracked}, quiet: true}
  ginger: {pick: [ginger], accept: [ground ginger], optional: 1, amount: {ginger: 2 tsp, default: 1/4 tsp}, quiet: true}
  spice:
    pick: {by: cuisine, middle_eastern: [saffron], default: [cinnamon stick, clove]}
    accept: [peppercorn, star anise, fennel seed, cinnamon, nutmeg, black pepper, bay leaf]
    count: 2
    room: 4
    optional: 1
    each: true
    amount: {clove: 3, cinnamon stick, star anise, bay leaf: 1, saffron, nutmeg, black pepper: 1 pinch, default: 1/4 tsp}
    quiet: true
  milk: {as: milk, accept: [any milk, evaporated milk], quiet: true}
  sugar: {as: dessert_sugar, accept: [honey], amount: 4 tsp}
steps:
  - {do: reduce, in: small_saucepan, add: [water, cardamom, ginger, spice], minutes: 5, say: "Simmer {add} in {vessel} for {time:exact}. Add {tea} and simmer for 2 minutes more.", work: 4}
  - {do: reduce, add: [milk, sugar], minutes: 3, say: "Add {add} and heat until it foams up, watching closely. Turn the heat to low and simmer until deep tan, {time}."}
  - {do: serve, say: "Strain into {2} mugs and serve hot."}
