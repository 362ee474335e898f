family: steamed
aka: [idly, idlis, steamed rice cakes]
courses: [breakfast, side, snack]
cuisines: [indian]
title: "[{veg} |Soft ]Idli[ with {chutney}]"
makes: "{20} idlis"
slots:
  urad: {pick: [urad dal], exact: true, star: true, quiet: true, amount: 1/2 cup, size: 0.2}
  rice: {pick: [parboiled rice], accept: [rice, short-grain rice, millet], reject: [instant rice, sticky rice, black rice], star: true, quiet: true, amount: 1 1/2 cup, size: 0.3}
  second: {pick: [flattened rice], accept: [cooked rice], optional: 1, quiet: true, amount: 1/4 cup}
  methi: {pick: [fenugreek seed], optional: 1, amount: 1/2 tsp, quiet: true}
  water: {pick: [water], amount: 1 1/2 cup, divided: true, prep: cold}
  salt: {as: salt, amount: 1 1/4 tsp}
  veg: {accept: [carrot, spinach, pea, corn, cilantro], optional: 0, room: 2, star: true, amount: {cilantro: 1/4 cup, default: 100 g}, cut: {carrot: finely grated, any small_veg: "", default: finely chopped}, size: 0.4}
  oil: {as: indian_oil, pick: [ghee], otherwise: [vegetable oil], amount: 2 tbsp, divided: true}
  chutney: {pick: [coconut chutney], accept: [tomato chutney, green chutney, yogurt], reject: [flavored yogurt], optional: 1, amount: 1 cup}
steps:
  - {do: soak, in: bowl, add: [rice, second], minutes: 300, say: "Soak {add} in one bowl of cold water and {urad,methi} in another for {time:exact}. Drain both."}
  - {do: blend, from: bowl, minutes: 5, say: "Blend {urad,methi:ref} with {water} until very smooth and fluffy, and scrape into a deep bowl."}
  - {do: blend, minutes: 3, join: true, say: "Blend {rice,second:ref} with {water} until just slightly gritty. Mix the two with {salt}; the batter should fall thickly from a spoon."}
  - {do: rise, minutes: 480-720, until: bubbly and nearly doubled}
  - {do: steam, from: blender, finish: false, minutes: 10-12, work: 12,
     say: "Grease idli molds or small ramekins with {oil}. [Gently fold {veg} into the batter and fill|Without stirring the batter, fill] them three-quarters full. Steam, covered and in batches, until a toothpick comes out clean, {time}."}
  - {do: serve, say: "Rest for 2 minutes and lift out with a wet spoon. Drizzle with {oil} and serve hot[ with {chutney}]."}
