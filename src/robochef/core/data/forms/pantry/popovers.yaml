family: quick_bread
aka: [popover]
courses: [bread, side]
serves: 6
makes: "{12} popovers"
baking: true
title: "[Sugared {warm:1} |{cheese,woody,fresh,spice} ]Popovers"
vessels: {tin: [a muffin tin, the tin]}
slots:
  flour: {pick: [flour], accept: [any flour], exact: true, star: true, quiet: true, amount: 1 1/2 cup}
  eggs: {pick: [egg], exact: true, amount: 4}
  milk: {pick: [milk], otherwise: [water], accept: [any milk, half-and-half], amount: {water: 1 1/3 cup, default: 1 1/2 cup}, prep: lukewarm}
  butter: {as: melted_butter, amount: {by: milk, water: 1/4 cup, default: 3 tbsp}, quiet: true}
  oil: {as: neutral_oil, amount: 2 tbsp, quiet: true}
  warm: {accept: [cinnamon, cardamom, pumpkin pie spice, ground ginger, allspice, nutmeg], optional: 0, amount: {cardamom, allspice, nutmeg: 1/2 tsp, default: 1 1/2 tsp}}
  sugar: {pick: [sugar], room: 0, when: warm, amount: 1/2 cup, quiet: true}
  brushing: {as: melted_butter, when: warm, room: 0, amount: 3 tbsp}
  cheese: {when: not warm, accept: [any hard_cheese, cheddar, gruyere, blue cheese], optional: 0, amount: 60 g}
  woody: {accept: [_cooking_herb], optional: 0}
  fresh: {pick: [chive], accept: [any soft_herb], optional: {by: warm, none: 0.4}}
  spice: {accept: [any ground_spice, any chile_powder, black pepper, dijon mustard], optional: 0, amount: 0.7 dose}
  salt: {pick: [salt], amount: {by: warm, none: 3/4 tsp, default: 1/2 tsp}}
steps:
  - {do: whisk, in: jug, say: "Whisk {eggs,milk} in {vessel}, then whisk in {flour,butter,woody,fresh,spice,salt} until smooth."}
  - {do: rest, minutes: 20, join: true, what: the batter}
  - {do: bake, in: tin, oven: 425, minutes: 5, say: "Brush {12} cups of {vessel} with {oil} and heat it in the oven for {time:exact}."}
  - {do: bake, from: jug, oven: 425, minutes: 25-28, before: "Quickly fill the cups two-thirds full[ and sprinkle with {cheese}].", how: without opening the door, until: "tall, firm and deep brown"}
  - {do: serve, say: "Pierce each one to let out the steam[. Mix {sugar,warm}, brush the popovers with {brushing}, roll them in the mixture] and serve hot."}
