family: rice_pudding
aka: [sooji halwa, sheera, kesari, semolina pudding]
courses: [dessert]
cuisines: [indian, greek]
title: {by: cuisine, greek: Semolina Halvas, default: "[{fruit} |{saffron} ]Sooji Halwa"}
slots:
  grain: {pick: [semolina], star: true, quiet: true, amount: 1/2 cup}
  ghee: {pick: {by: cuisine, greek: [olive oil], default: [ghee]}, accept: [any butter], amount: 1/4 cup}
  liquid: {pick: [water], accept: [any milk], amount: 1 1/2 cup}
  sugar: dessert_sugar
  saffron: {pick: {by: cuisine, indian: [saffron]}, optional: 0.8, amount: 1 pinch}
  spice: {as: warm_spice, amount: 0.7 dose}
  zest: sweet_zest
  salt: pinch_of_salt
  nuts: {pick: {by: cuisine, greek: [slivered almond], default: [cashew]}, accept: [almond, pistachio, walnut, pine nut], optional: 1, room: 2, amount: 1/4 cup}
  dried: {pick: [golden raisin], accept: [raisin, currant, date], optional: 1, amount: 3 tbsp}
  plumping: {accept: [red wine, white wine, sherry, port, _dessert_spirit], when: dried, optional: 0, amount: {any wine: 1/4 cup, default: 2 tbsp}}
  fruit: {accept: [banana, pineapple, mango, strawberry], optional: 0, amount: 100 g, cut: finely chopped}
  whole: {accept: [bay leaf, clove, cardamom pod, cinnamon stick], optional: 0, room: 2, each: true, amount: {cardamom pod: 4, clove: 3, default: 1}}
steps:
  - {do: soak, in: small_bowl, add: plumping, minutes: 20, say: "Soak {dried} in {add} for {time:exact}, until plump, then drain."}
  - {do: melt, add: [liquid, sugar, saffron, spice, whole, zest, salt], minutes: 4, say: "Bring {add} to a simmer in {vessel} and keep it hot.[ Take out {whole:ref} after 5 minutes.]"}
  - {do: toast, in: deep_skillet, fat: ghee, add: [grain, nuts], level: medium-low, minutes: 7-9, how: stirring constantly, until: sandy gold and fragrant, then: "[Stir in {dried,fruit}.]"}
  - {do: reduce, from: small_saucepan, minutes: 3-4, say: "Pour in the hot liquid slowly, stirring (stand back: it spits). Stir over low heat until thick and pulling away from the sides, {time}."}
  - {do: rest, say: "Cover and leave off the heat for {time:exact}, then fluff and serve warm."}
