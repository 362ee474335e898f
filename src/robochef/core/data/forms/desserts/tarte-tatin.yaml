family: pie
aka: [tart, tatin]
courses: [dessert]
cuisines: [french]
serves: 6
pan: [skillet, 10-inch]
baking: true
title: "{fruit} Tarte Tatin"
slots:
  fruit: {pick: [apple, pear], accept: [pineapple, banana, peach, nectarine, plum, apricot, fig, mango], reject: [canned pear, canned peach, canned pineapple, crushed pineapple], room: 2, star: true, amount: {any orchard_fruit: 900 g, default: 700 g},
          prep: {any orchard_fruit: "peeled, quartered and cored", banana: peeled and thickly sliced, fig: halved, plum, apricot: halved and pitted, peach, nectarine: quartered and pitted}}
  pastry: {pick: [puff pastry], accept: [pie crust], star: true, quiet: true, amount: 250 g}
  sugar: {pick: [sugar], reject: [rock sugar, brown sugar], amount: 1/2 cup}
  water: [water, 2 tbsp]
  butter: {as: butter, amount: 3 tbsp}
  honey: {accept: [honey, maple syrup], optional: 0, amount: 2 tbsp}
  salt: pinch_of_salt
  spice: {as: warm_spice, accept: [any sweet_spice, thyme, rosemary], optional: 0, amount: 0.6 dose}
  vanilla: {as: plain_vanilla, accept: [any extract, vanilla bean], reject: [peppermint extract, kewra water], amount: {vanilla bean: 1, vanilla extract: 1 tsp, default: 1 dose}, optional: 0.5}
  spirit: seed_spirit
  dried: {accept: [prune, raisin, dried cranberry, cranberry, dried cherry], optional: 0, amount: 1/3 cup}
  nuts: {as: dessert_nut, optional: 0}
  cream: {pick: [creme fraiche], accept: [ice cream, whipped cream, mascarpone, sour cream, cream], optional: 1, amount: 3/4 cup}
steps:
  - {do: melt, in: pan, minutes: 6-8, say: "Boil {sugar} with {water} in {vessel} over medium heat, without stirring, until amber, {time}. Off the heat, stir in {butter,honey,spice,vanilla,spirit,salt}; it will spit."}
  - {do: fry, finish: false, minutes: {by: fruit, any orchard_fruit, pineapple: 15-18, banana, fig: 2-3, default: 8-10}, work: 10, say: "Pack in {fruit,dried} and cook over medium heat until the juices are thick, {time}. Cool for 10 minutes."}
  - {do: bake, oven: 400, minutes: 30-35, before: "Roll and trim {pastry} to a round a little wider than the pan. Lay it on top, tuck in the edge and cut three slits.", until: deep golden and crisp}
  - {do: rest, minutes: 10, say: "Wait {time:exact}, then cover with a rimmed plate and invert, wearing oven mitts.[ Scatter with {nuts}.] Serve warm[, with {cream}]."}
