family: mousse
aka: [tiramisu, icebox cake]
means: {tiramisu: [italian], trifle: [british]}
courses: [dessert]
cuisines: [italian, british, plain, french, american, japanese, vietnamese, caribbean]
serves: 8
pan: [dish, 8-inch square]
title: {by: cuisine, italian: "[Italian {fruit} Trifle|Tiramisu]", vietnamese: "[{fruit} Trifle|Vietnamese {liquid} Tiramisu]", default: "[{fruit}[ and {top:=any coconut}] Trifle|[{top:=matcha} ]Tiramisu]"}
slots:
  fruit: {pick: {by: cuisine, caribbean: [mango], default: [raspberry, strawberry, peach]}, accept: [any berry, any stone_fruit, mango, banana], reject: [acai, pomegranate, grape], optional: {by: cuisine, italian, japanese, vietnamese: 0, caribbean, british, french, american: 1, default: 0.6}, room: 2, star: true, amount: 450 g}
  sponge: {pick: [ladyfinger], accept: [sponge cake, pound cake, angel food cake], exact: true, star: true, quiet: true, amount: {ladyfinger: 200 g, default: 300 g}, prep: {ladyfinger: "", default: sliced}}
  liquid: {pick: {by: cuisine, caribbean: [light coconut milk], japanese: [green tea], default: {by: fruit, none: [coffee], default: [orange juice]}}, accept: [espresso], amount: {by: sponge, ladyfinger: 1 1/4 cup, default: 1/2 cup}, prep: {any brew: cooled}, quiet: true}
  spirit: {as: seed_spirit, pick: {by: cuisine, caribbean: [dark rum], french: [kirsch], japanese, vietnamese: [], default: {by: fruit, none: [marsala], default: [sherry]}}, accept: [_dessert_spirit, limoncello, _fruit_liqueur, _cream_liqueur, port], optional: 1, amount: 3 tbsp}
  cheese: {pick: [mascarpone], accept: [cream cheese, ricotta], exact: true, star: true, quiet: true, amount: 340 g}
  sugar: {pick: {by: cuisine, vietnamese: [condensed milk], default: [powdered sugar]}, otherwise: [sugar], accept: [sugar], amount: 1/2 cup}
  vanilla: plain_vanilla
  yolks: {accept: [egg yolk], exact: true, optional: 0, amount: 4, quiet: true}
  yolk_sugar: {pick: [sugar], when: yolks, room: 0, amount: 2 tbsp}
  zest: {as: sweet_zest, pick: {by: cuisine, caribbean: [lime zest]}}
  cream: {pick: [cream], exact: true, reject: [light cream, half-and-half], amount: 1 1/4 cup, prep: well chilled, quiet: true}
  jam: {pick: [raspberry jam], accept: [jam, lemon curd], when: fruit, optional: {by: fruit, mango, banana: 0, default: 0.6}, amount: 1/4 cup}
  top: {pick: {by: cuisine, japanese: [matcha], caribbean: [coconut flake], default: {by: fruit, none: [cocoa powder], default: [sliced almond]}}, accept: [any chocolate, any nut], optional: 1, amount: {matcha: 1 tbsp, cocoa powder: 2 tbsp, default: 1/4 cup}, prep: {sliced almond, coconut flake: toasted, chocolate chip: "", any chocolate: grated}}
steps:
  - {do: melt, in: medium_bowl, add: yolks, minutes: 6, work: 10, say: "Whisk {yolks,yolk_sugar} in a heatproof bowl over simmering water until thick and pale (160°F), {time}. Leave to cool."}
  - {do: cream, from: medium_bowl, add: [cheese, sugar, vanilla, zest], minutes: 1, until: just smooth, then: "Pour in {cream} and beat until the mixture holds soft peaks.[ Fold in {yolks:ref}.]"}
  - {do: do, in: pan, work: 5, before: "[Mix {liquid} with {spirit} in|Pour {liquid} into] a shallow bowl.",
     say: "[Dip half of {sponge:=ladyfinger} in it, a second a side, and lay them in {vessel}|Lay half of {sponge} in {vessel} and sprinkle with half of the liquid]."}
  - {do: do, from: bowl, work: 5, say: "[Top with half of {jam,fruit}, then spread with|Spread with] half of the whipped mixture. Repeat the layers."}
  - {do: chill, minutes: 360, then: "[Dust with {top:=cocoa powder, matcha}|Scatter with {top}][{top:if} just before serving.]"}
