family: pasta
aka: [pasta, spaghetti, spaghetti carbonara]
courses: [main]
cuisines: [italian, plain]
title: "{pasta} Carbonara[ with {veg,boiled,ready:plural}]"
salt: 0.4
sides: [side-salad]
slots:
  pasta: {pick: [spaghetti, rigatoni, bucatini], accept: [_pasta], star: true, amount: 340 g}
  eggs: {pick: [egg], exact: true, star: true, amount: 3}
  yolks: {pick: [egg yolk], exact: true, optional: 1, amount: 2}
  bacon: {pick: [pancetta, bacon], accept: [ham, prosciutto, chorizo], reject: [mexican chorizo, soy chorizo], exact: true, optional: 1, star: true,
          amount: 150 g, cut: diced, quiet: true}
  veg: {as: med_veg, pick: [cremini mushroom, zucchini], accept: [any mushroom, leek, onion, shallot], optional: {by: bacon, none: 1}, room: 2,
        amount: {onion, shallot: 110 g, default: 280 g}}
  boiled: {accept: [pea, asparagus, broccoli, fava bean, kale, spinach], optional: 0, amount: {any small_veg: 1 cup, any firm_veg, asparagus: 280 g, default: 140 g}}
  ready: {accept: [cooked chicken, smoked salmon, cooked shrimp], optional: 0, amount: 170 g}
  oil: {as: med_oil, accept: [any butter], amount: {by: bacon, none: 3 tbsp, default: 2 tsp}}
  garlic: {as: med_garlic, optional: 0, amount: {garlic: 2, default: 1 dose}}
  chile: med_chile
  cheese: {as: grating_cheese, pick: [pecorino, parmesan], optional: null, amount: 75 g, quiet: true}
  cream: {accept: [cream, half-and-half], optional: 0, amount: 1/4 cup}
  zest: {as: seed_zest, accept: [lemon zest]}
  fresh: {as: med_fresh, optional: 0, quiet: true}
  pepper: {as: pepper, amount: 1 tsp}
steps:
  - {do: whisk, in: medium_bowl, add: [eggs, yolks, cheese, cream, zest, pepper]}
  - {do: layer, add: bacon, until: {any deli: lightly browned, default: crisp at the edges}}
  - {do: layer, later: veg, join: true}
  - {do: layer_bloom, add: [garlic, chile]}
  - {do: boil_pasta, later: [pasta, boiled], until: "[{boiled:if}{pasta:ref} {pasta:is} ]al dente"}
  - {do: toss, in: main_pan, add: [pasta, boiled, ready], before: "[{hot:if}|Warm {oil} in {vessel}.]",
     say: "Toss {add} in the fat in {vessel}, then take it off the heat for 1 minute.", join: true}
  - {do: fry, in: main_pan, from: medium_bowl, minutes: 2-3, pace: 0.6, finish: false,
     say: "Whisk a small ladleful of the hot cooking water into the egg mixture and pour it in. Cook over the lowest heat, tossing all the time, until the sauce is thick and glossy (160°F), {time}. Don't let it bubble; loosen it with more cooking water if it tightens."}
  - {do: serve, add: fresh, how: at once in warm bowls}
