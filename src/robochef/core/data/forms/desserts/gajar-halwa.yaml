family: rice_pudding
aka: [carrot halwa, gajar ka halwa, beet halwa, lauki halwa, halwa]
means: {carrot halwa: [carrot], gajar ka halwa: [carrot], beet halwa: [beet], lauki halwa: [bottle gourd]}
courses: [dessert]
cuisines: [indian]
title: "{root} Halwa[ with {nuts:1:plural}]"
slots:
  root: {pick: [carrot], accept: [beet, bottle gourd, pumpkin, butternut squash], reject: [baby carrot, cooked beet], room: 2, star: true, amount: 500 g,
         prep: {carrot, beet: peeled and coarsely grated, default: "peeled, seeded and coarsely grated"}, size: 0.5}
  ghee: {pick: [ghee], otherwise: [coconut oil], accept: [any butter], amount: 3 tbsp}
  milk: {as: milk, accept: [any milk, coconut milk, evaporated milk], amount: {coconut milk, evaporated milk: 1 can, default: 2 cup}, quiet: true}
  sugar: {as: dessert_sugar, accept: [jaggery, condensed milk], amount: {condensed milk: 1/2 cup, default: 1/3 cup}, quiet: true}
  rich: {accept: [khoya, milk powder, ricotta, cream], optional: 0, amount: 1/4 cup, quiet: true}
  spice: {as: warm_spice, accept: [any sweet_spice, saffron], amount: {saffron: 1 pinch, default: 1/2 tsp}}
  salt: pinch_of_salt
  nuts: {pick: [cashew, pistachio], accept: [any nut, any coconut], reject: [trail mix, chestnut, candied nut], optional: 1, room: 2, amount: 1/4 cup}
  dried: {pick: [golden raisin], accept: [raisin, currant, date], optional: 1, amount: 2 tbsp}
steps:
  - {do: melt, in: skillet, minutes: 3, say: "Melt {ghee} in {vessel} over medium heat.[ Fry {nuts} until golden, about 2 minutes, and lift out.]"}
  - {do: fry, finish: false, minutes: 6, join: true, say: "Add {root} and stir until softened, {time}."}
  - {do: reduce, minutes: 25-30, say: "Pour in {milk} and simmer, stirring and scraping every few minutes, until almost dry, {time}."}
  - {do: reduce, minutes: 10-12, say: "Add {sugar,rich,dried,spice,salt}, which will loosen it, and keep stirring until glossy and thick enough to mound, {time}."}
  - {do: serve, say: "Serve warm in small bowls[, scattered with {nuts:ref}]."}
