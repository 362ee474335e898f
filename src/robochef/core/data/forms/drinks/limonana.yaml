family: cooler
aka: [frozen mint lemonade]
courses: [drink]
cuisines: [middle_eastern, moroccan]
serves: 2
title: {by: cuisine, moroccan: "Frozen Moroccan [{fruit,mixer} and ]Mint Lemonade", default: "Frozen [{fruit,mixer} ]Limonana"}
slots:
  mixer: {accept: [_bar_juice, tea, green tea], optional: 0, room: 2, star: true, amount: 3/4 cup, prep: chilled}
  fruit: {accept: [strawberry, raspberry, blueberry, any melon, peach, nectarine, apricot, plum, cherry, mango, pineapple, kiwi, cucumber, apple, pear, orange, grape], optional: 0, room: 2, star: true, amount: 170 g, cut: {any berry, crushed pineapple: "", default: chopped}}
  juice: {pick: [lemon juice], accept: [lime juice], star: true, quiet: true, amount: 1/3 cup}
  mint: {pick: [mint], star: true, quiet: true, amount: 1/2 cup, cut: ""}
  sweet: {pick: [sugar], accept: [_bar_syrup], reject: [rock sugar], amount: {by: mixer, none: 1/4 cup, default: 2 tbsp}, quiet: true}
  water: {pick: [water], when: not mixer, room: 0, amount: {by: fruit, none: 3/4 cup, default: 1/3 cup}, prep: cold}
  scent: {pick: [orange blossom water], accept: [rose water, any zest, ginger], optional: 1, amount: 1/2 tsp}
  spirit: {accept: [any spirit, anise liqueur, _fruit_liqueur, campari, vermouth], optional: 0, room: 2, star: true, amount: 3 fl oz}
  fizz: {accept: [any soda], optional: 0, amount: 1/2 cup, prep: chilled}
  ice: [ice, 2 1/2 cup]
steps:
  - {do: blend, add: [fruit, juice, mint, sweet, water, mixer, scent, spirit], until: only fine green flecks remain, then: "Add {ice} and blend to a slush."}
  - {do: serve, say: "Pour into {2} tall glasses[, top with {fizz}] and drink at once."}
