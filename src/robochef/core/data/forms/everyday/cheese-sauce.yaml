family: sauce
aka: [mornay, mornay sauce, bechamel, white sauce, parsley sauce]
means: {white sauce: [milk], bechamel: [milk], parsley sauce: [parsley], mornay: [gruyere], mornay sauce: [gruyere]}
courses: [sauce]
cuisines: [plain, american, british, french, italian]
title: "[{beer:1} and {cheese:1} |Creamy {extra,cheese}[ and {fresh:seed:1}] |Creamy {fresh} |Silky Béchamel ]Sauce"
serves: 6
salt: 0.7
sides: [side-vegetable, side-pasta, side-cutlet, side-potatoes]
slots:
  milk: {pick: [milk], accept: [any milk, evaporated milk, half-and-half, light cream], star: true, quiet: true, amount: 1 3/4 cup}
  extra: {accept: [crab, lobster, cooked shrimp, canned clam, smoked salmon, ham, cooked bacon, dried beef, roast beef, hard-boiled egg, canned green chile, pimiento, sun-dried tomato, caper], optional: 0, star: true,
          amount: {any pickle, pimiento, cooked bacon: 3 tbsp, default: 115 g}, cut: {caper, crab: "", default: chopped}}
  cheese: {pick: {by: cuisine, french: [gruyere], italian: [fontina, gorgonzola, parmesan], default: [cheddar]}, accept: [any melting_cheese, any hard_cheese, blue cheese, gorgonzola, roquefort, goat cheese, cream cheese, brie],
           reject: [fresh mozzarella, cheese curd], optional: {by: extra, none: 0.8}, room: 3, star: true, amount: {any melting_cheese: 140 g, default: 85 g}, cut: {any melting_cheese: shredded, brie: rind removed}}
  butter: {as: butter, accept: [_cooking_fat]}
  onion: {accept: [onion, shallot, garlic], reject: [pearl onion], optional: 0, room: 2, each: true, amount: {garlic: 2, default: 50 g}, cut: minced}
  flour: {as: flour, amount: 2 tbsp}
  beer: {accept: [any beer, white wine, sherry, chicken stock], optional: 0, amount: {sherry: 2 tbsp, default: 1/3 cup}}
  spice: {pick: [nutmeg], accept: [cayenne, paprika, mustard powder, garlic powder, onion powder, curry powder, dried dill, thyme], optional: 1, room: 2, each: true, amount: 0.4 dose, quiet: true}
  sharp: {pick: {by: cuisine, british: [english mustard], italian: [], default: [dijon mustard]}, accept: [any mustard, worcestershire sauce, hot sauce, lemon juice, lemon zest], reject: [wasabi], optional: 1, room: 2, each: true, amount: 1 1/2 tsp}
  fresh: {pick: [parsley, chive], accept: [_european_herb], optional: {by: cheese, none: 1}, room: 2}
  pepper: {as: pepper, amount: 1/4 tsp}
  toast: {pick: [country bread], accept: [any bread, english muffin, biscuit], reject: [raisin bread], quiet: true, amount: 6, prep: toasted,
          optional: {by: extra, dried beef, roast beef, ham: 1}}
steps:
  - {do: sweat, in: saucepan, fat: butter, add: onion, minutes: 3, always: true, say: "{start}[Add {add} and cook until soft, {time}.]"}
  - {do: bloom, add: [flour, spice], minutes: 2, until: foamy but not browned, join: true}
  - {do: reduce, add: [beer, milk], finish: false, minutes: 5-6, say: "Whisk in {add} a little at a time. Simmer gently, whisking often, until smooth and thick enough to coat a spoon, {time}."}
  - {do: stir, say: "Over the lowest heat, [add {cheese} a little at a time, stirring until melted. Stir in|stir in] {extra,sharp,fresh,salt,pepper}."}
  - {do: serve, say: "If the sauce has thickened, loosen it with a spoonful of water. [Spoon it over {toast} and serve at once|Serve hot, for pouring over]."}
