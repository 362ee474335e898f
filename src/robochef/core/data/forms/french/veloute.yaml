extends: country-gravy
aka: [sauce supreme, french cream sauce]
cuisines: [french]
title: "{onion:if}{cream:if}[{ready,veg,greens,meat} and {fresh:1}|{fresh}] Velouté Sauce"
slots:
  veg: {optional: {by: ready, none: {by: greens, none: 0.5}}}
  meat: {accept: [bacon, pancetta], pick: [bacon], optional: 0}
  onion: {pick: [shallot], amount: 60 g}
  spice: {optional: 0}
  flour: {amount: {cornstarch: 1 tbsp, default: 2 tbsp}}
  wine: {optional: 1}
  stock: {pick: {by: ready, shellfish: [fish stock], default: [chicken stock]}, otherwise: [vegetable stock], optional: null, amount: 1 3/4 cup}
  milk: {optional: 0, amount: 1/3 cup}
  cream: {pick: [creme fraiche], optional: 1, amount: 1/3 cup}
  sharp: {pick: [dijon mustard]}
  fresh: {pick: [tarragon, chive], optional: 1}
  pepper: {amount: 1/4 tsp}
