family: toast
aka: [welsh rarebit, cheese on toast]
courses: [appetizer, breakfast]
cuisines: [british]
title: "Welsh Rarebit[ with {veg,extra:plural}]"
sides: [side-salad]
slots:
  cheese: {pick: [cheddar], accept: [gruyere, gouda, blue cheese, colby], room: 2, star: true, quiet: true, amount: 200 g}
  bread: {as: crusty_bread, accept: [white bread, whole wheat bread, sourdough bread, rye bread, multigrain bread], optional: null, star: true, amount: 4 slice, prep: thickly cut}
  veg: {pick: [leek, cremini mushroom], accept: [any mushroom, onion, spinach, tomato, apple], reject: [enoki], optional: 0.4, star: true, amount: {spinach: 140 g, default: 200 g}, cut: {spinach: "", default: thinly sliced}}
  oil: {as: butter, when: veg, room: 0, amount: 1 tbsp}
  butter: butter
  flour: {pick: [flour], amount: 2 tbsp}
  liquid: {pick: [ale], otherwise: [milk], accept: [beer, hard cider, any milk], amount: 1/2 cup, quiet: true}
  mustard: {pick: [english mustard], accept: [mustard powder, dijon mustard, whole-grain mustard], optional: 1, amount: {mustard powder: 1 tsp, default: 2 tsp}, quiet: true}
  sauce: {as: worcestershire, amount: 2 tsp}
  spice: {pick: [cayenne], accept: [paprika, nutmeg, tabasco], optional: 1, amount: 1/8 tsp, quiet: true}
  yolk: {pick: [egg yolk], exact: true, optional: 1, amount: 1}
  extra: {accept: [ham, cooked bacon, smoked mackerel, crab, onion marmalade, mango chutney], optional: 0, amount: {any table_sauce: 1/4 cup, default: 100 g}}
  fresh: {as: med_fresh, pick: [chive], amount: 1 tbsp}
steps:
  - {do: layer, later: veg, until: soft and quite dry}
  - {do: melt, minutes: 5, say: "Melt {butter} in {vessel} over medium heat, stir in {flour} and cook for 1 minute. Whisk in {liquid} and stir until very thick, about 2 minutes."}
  - {do: stir, work: 5, say: "Off the heat, stir in {cheese} until smooth[, then {mustard,sauce,spice,yolk}]. Cool for 5 minutes, until spreadable."}
  - {do: broil, in: sheet, from: [main_pan, small_saucepan], minutes: 3-4, work: 4,
     say: "Heat the broiler and toast {bread} on both sides on {vessel}.[ Top with {veg,extra}.] Spread the mixture right to the edges and broil until bubbling and spotted brown, {time}."}
  - {do: serve, add: fresh, how: at once, join: true}
vessels: {main_pan: [a skillet, the skillet]}
