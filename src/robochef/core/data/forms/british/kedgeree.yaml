family: pilaf
aka: [smoked fish rice]
courses: [main, breakfast]
cuisines: [british]
title: "{protein} Kedgeree"
slots:
  protein: {pick: [smoked haddock], accept: [salmon, cod, haddock, trout, shrimp, smoked mackerel, smoked trout, kipper, cooked salmon, canned salmon, tuna],
            exact: true, star: true,
            amount: {any canned_fish: 2 can, any smoked_fish: 250 g, default: 450 g}}
  rice: {pick: [basmati rice], accept: [jasmine rice], star: true, amount: 1 1/2 cup, quiet: true}
  eggs: {pick: [egg], exact: true, optional: 1, amount: 4}
  oil: {as: butter, accept: [any butter, ghee], amount: 3 tbsp}
  onion: med_onion
  spice: {pick: [curry powder], accept: [turmeric, cardamom, cumin, ground coriander, ginger, garlic, green chile, cayenne, bay leaf], room: 3, each: true,
          amount: {curry powder: 1 tbsp, default: 0.8 dose}, quiet: true}
  stock: {pick: [water], accept: [fish stock, chicken stock, vegetable stock], amount: 2 1/2 cup}
  peas: {pick: [pea], accept: [spinach, corn], optional: 1, amount: 140 g}
  cream: {pick: [cream], accept: [creme fraiche, yogurt], reject: [flavored yogurt], optional: 0.5, exact: true, amount: 1/4 cup}
  lemon: {as: med_lemon, quiet: true}
  fresh: {as: med_fresh, accept: [cilantro, chive, dill, scallion]}
steps:
  - {do: boil, in: small_saucepan, add: eggs, minutes: 8, finish: false, unattended: true, to: plate,
     say: "Lower {add} into {vessel} of boiling water and cook for {time:exact}. Cool in cold water, peel and quarter."}
  - {do: layer_sweat, add: onion}
  - {do: layer_bloom, add: [spice, rice]}
  - {do: layer_simmer, add: [stock, salt], minutes: 10, finish: false, say: "Add {add} and bring to a boil. Cover, turn the heat to low and cook for {time:exact}."}
  - {do: steam, in: main_pan, add: [protein, peas], minutes: 6-8, pace: 1, finish: false,
     say: "Lay {add} on top, cover again and cook until {rice:ref} is tender and {protein:ref} {protein:is} [{protein:=any white_fish, any oily_fish, shrimp:if}opaque (145°F)|hot], {time}.",
     then: "Leave covered, off the heat, for 5 minutes.", work: 5}
  - {do: serve, before: "Gently fork through {cream,lemon,fresh,pepper}.", say: "[Top with {eggs} and serve|Serve]."}
vessels: {main_pan: [a wide pot with a lid, the pot]}
