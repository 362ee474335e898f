family: dumplings
aka: [samosa, singara]
courses: [appetizer, snack]
cuisines: [indian]
title: "{spices:if}Baked [{protein,ready,cheese,beans,base:seed:1} and {veg,leaves,jarred:1}|{protein,ready,veg,leaves,jarred,beans,cheese,base}] Samosas"
serves: 6
makes: "{12} pastries"
salt: 0.75
slots:
  ready: {accept: [any cooked_meat, any cooked_shellfish, tuna, canned salmon, sardine, smoked salmon, smoked trout, ham, corned beef, pastrami, salami, pepperoni, prosciutto, cooked bacon, bacon bit],
      reject: [snail], optional: 0, star: true, amount: {any canned_fish: 1 can, any deli, any smoked_fish: 85 g, default: 200 g}, cut: {tuna, crab, bacon bit: "", default: finely chopped}}
  protein: {accept: [any mince, _quick_meat, shrimp, scallop, bay scallop, _fish_fillet, any sausage, any smoked_sausage, any cured, tofu], reject: [_not_bite_size, _imitation, tuna steak], optional: 0, star: true,
      amount: {any cured, any smoked_sausage: 115 g, default: 250 g}, cut: {any mince: "", any sausage: casings removed, tofu: crumbled, default: finely chopped}, size: {any mince: 0.8, any shellfish, any white_fish, any oily_fish: 1.6, default: 0.55}}
  beans: {accept: [any canned_bean], optional: 0, star: true, amount: 1 can}
  leaves: {accept: [_greens, arugula, watercress], reject: [_odd_vegetable, sorrel], optional: 0, star: true, amount: 200 g, cut: chopped}
  jarred: {accept: [artichoke heart, roasted red pepper, pimiento, water chestnut, heart of palm, canned mushroom, canned green chile, cooked beet, sun-dried tomato, olive], optional: 0, room: 2, star: true,
      amount: {sun-dried tomato, olive: 50 g, default: 140 g}, cut: chopped}
  cheese: {accept: [paneer, halloumi, feta, goat cheese, blue cheese, queso fresco, any melting_cheese, any hard_cheese, cream cheese, ricotta, cottage cheese, brie], reject: [tofu], optional: 0, room: 2, star: true,
      amount: {any hard_cheese, blue cheese: 60 g, default: 140 g}, cut: {paneer, any crumbly_cheese: crumbled, brie: diced, any soft_cheese: "", default: grated}}
  veg:
    pick: [pea]
    accept: [_quick_vegetable, carrot, leek, any tomato]
    reject: [_odd_vegetable, okra, tomatillo, nopal, enoki]
    optional: {by: leaves, none: {by: jarred, none: {by: beans, none: 1}}}
    room: 2
    star: true
    amount: {any small_veg, celery, carrot: 100 g, default: 200 g}
    cut: {any small_veg: "", default: finely chopped}
    size: 0.7
  base: {pick: [russet potato], accept: [any potato, any winter_squash, parsnip, celery root], reject: [_odd_vegetable, plantain, true yam], star: true,
      optional: {by: beans, none: {by: protein, any mince, any sausage: 0, default: {by: cheese, none, any hard_cheese, any melting_cheese: 1}}},
      amount: {by: protein, none: {by: ready, none: {by: cheese, none: 340 g, default: 225 g}, default: 225 g}, any cured, any smoked_sausage: 280 g, default: 170 g}, prep: peeled and cut into 3/4-inch pieces}
  oil: {as: indian_oil, amount: 1 tbsp}
  onion: {as: med_onion, accept: [any onion, scallion], room: 1, amount: 100 g}
  aromatics: {pick: [ginger, garlic], accept: [ginger-garlic paste, garlic paste], optional: 1, count: 2, each: true, amount: {garlic: 2, default: 2 tsp}, quiet: true}
  chile: {as: green_chile, accept: [any fresh_chile, any chile_powder], amount: 0.6 dose, quiet: true}
  spices: {as: indian_spices, pick: [cumin seed, garam masala, ground coriander], accept: [_souk_spice, curry powder, mustard seed, chaat masala, chili powder], count: 3, room: 4,
      amount: {cumin seed, garam masala, ground coriander, cumin, paprika: 1 tsp, default: 0.5 dose}}
  sauce: null
  bits: {accept: [any nut, raisin, currant, date, dried apricot, dried fig, dried cranberry], reject: [trail mix, candied nut], optional: 0, room: 2, each: true, amount: 3 tbsp,
      cut: {pine nut, raisin, currant, sliced almond: "", default: chopped}}
  sour: {as: med_lemon, accept: [lime juice, amchur, pomegranate molasses], amount: {amchur: 1 tsp, default: 1 tbsp}, quiet: true}
  herbs: {pick: [cilantro], accept: [mint, parsley, dill, basil, chive], optional: 1, room: 2, amount: 1/4 cup}
  pastry: {pick: [phyllo], exact: true, quiet: true, amount: 150 g}
  brush: {pick: [ghee], otherwise: [vegetable oil], accept: [butter], amount: 1/4 cup, prep: {ghee, any butter: melted}, quiet: true}
  seeds: {pick: [nigella seed], accept: [sesame seed, poppy seed], optional: 0.6, exact: true, amount: 1 tsp, quiet: true}
  dip: {pick: [tamarind chutney, green chutney], accept: [chutney, raita, yogurt, sour cream, ketchup, sweet chili sauce], reject: [flavored yogurt], optional: 1, amount: 1/2 cup, quiet: true}
steps:
  - {do: boil, in: saucepan, add: base, until: tender, to: bowl, then: "Drain, steam dry and crush roughly in {vessel:to}."}
  - {do: layer_sweat, add: onion, minutes: 5}
  - {do: layer, add: protein, when: "not protein = any shellfish, any white_fish, any oily_fish", join: true, how: {any mince, any sausage: "breaking {add:it} up", default: stirring often}, until: {any cured, any smoked_sausage, tofu: golden, default: just cooked through},
     then: "[{protein:=any cured, any sausage, any smoked_sausage, ground lamb, ground beef:if}Spoon off most of the fat.]"}
  - {do: layer, later: [veg, leaves], join: true, until: tender and any liquid has cooked away}
  - {do: layer_bloom, add: [aromatics, chile, spices]}
  - {do: mix, in: bowl, from: main_pan, always: true, work: 12,
     say: "Scrape into {vessel}[ with {base:ref}][, crush in {beans}] and let cool for 10 minutes. Mix in {ready,cheese,jarred,bits,sauce,sour,herbs,salt}[, then {protein:=any shellfish, any white_fish, any oily_fish}, still raw]."}
  - {do: do, in: sheet, from: bowl, add: pastry, work: 20, when: pastry = phyllo,
     say: "Cut {add} lengthwise into {12} double-layered strips, 3 inches wide, and keep them under a damp towel. Brush a strip with a little of {brush}, put a share of the filling at one end and fold it up corner to corner, like a flag. Repeat, set on {vessel} and brush the tops.[ Sprinkle with {seeds}.]"}
  - {do: do, in: sheet, from: bowl, add: pastry, work: 20, when: not pastry = phyllo,
     say: "Roll {add} out thinly and cut into {12} rounds, 5 inches across. Put a share of the filling on each, wet the rim, fold over and crimp shut. Set on {vessel}, brush with {brush} and prick once.[ Sprinkle with {seeds}.]"}
  - {do: bake, in: sheet, oven: {by: pastry, phyllo: 375, default: 400}, minutes: 22-25, until: crisp and deep golden}
  - {do: serve, how: warm, with: dip, join: true}
vessels: {main_pan: [a large skillet, the skillet]}
