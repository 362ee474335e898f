family: mousse
aka: [amrakhand]
means: {amrakhand: [mango]}
courses: [dessert]
cuisines: [indian]
title: "[{chocolate:if}Chocolate |{fruit} |{saffron} ]Shrikhand"
slots:
  yogurt: {pick: [greek yogurt], accept: [yogurt, labneh], reject: [flavored yogurt], star: true, quiet: true, amount: {greek yogurt, labneh: 3 cup, default: 4 cup}}
  chocolate: {accept: [any chocolate, cocoa powder], optional: 0, star: true, quiet: true, amount: {cocoa powder: 3 tbsp, default: 85 g}, prep: {cocoa powder: sifted, default: melted and cooled}}
  fruit: {pick: [mango], accept: [any berry, any stone_fruit, banana, pineapple, lychee, orange, mandarin, apple, pear, sapodilla], reject: [acai], optional: {by: chocolate, none: 0.6, default: 0}, room: 3, star: true, amount: {banana: 2, default: 300 g}, cut: {raspberry, blueberry, blackberry, pomegranate, crushed pineapple: "", default: finely diced}}
  saffron: {pick: [saffron], optional: {by: chocolate, none: 1, default: 0}, amount: 1 pinch}
  milk: {as: milk, when: saffron, amount: 1 tbsp, prep: hot, quiet: true}
  rich: {accept: [cream, mascarpone, cream cheese, sour cream, ricotta, whipped cream], optional: 0, amount: 1/3 cup, prep: {cream cheese: softened}}
  sugar: {pick: [powdered sugar], otherwise: [sugar], accept: [honey, maple syrup, orgeat, condensed milk, jaggery, brown sugar], amount: {powdered sugar: 2/3 cup, default: 1/3 cup}, quiet: true}
  spice: {as: warm_spice, amount: 0.5 dose}
  essence: {as: essence, reject: [peppermint extract], optional: 0}
  zest: {as: sweet_zest, optional: 0, amount: 1 tsp}
  dried: {accept: [any dried_fruit], optional: 0, amount: 1/4 cup}
  nuts: {as: dessert_nut, room: 2}
steps:
  - {do: chill, in: colander, minutes: 240, say: "Tie {yogurt} in a clean cloth, set it in {vessel} over a bowl and refrigerate until thick enough to hold a spoon upright, {time}."}
  - {do: rest, in: small_bowl, add: saffron, minutes: 10, meanwhile: true, say: "Steep {saffron} in {milk} for {time:exact}."}
  - {do: whisk, in: bowl, from: [colander, small_bowl], work: 3, say: "Beat {yogurt:ref} with {sugar,rich,chocolate,spice,essence,zest} until silky.[ Stir in the steeped {saffron:bare}.][ Fold in {fruit,dried}.]"}
  - {do: chill, minutes: 30, say: "Spoon into {4} small bowls[, scatter with {nuts}] and chill for {time:exact}."}
