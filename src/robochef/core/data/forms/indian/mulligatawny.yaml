family: soup
aka: [indian soup, shorba, curried soup]
courses: [soup, main]
cuisines: [indian]
title: "{spices,garam,turmeric:if}[{protein} and {hard,veg,leaves,beans:1}|{protein}|{hard,veg,leaves,beans}] Mulligatawny Soup"
salt: 0.65
slots:
  veg: {as: soup_veg, accept: [_quick_vegetable], optional: 0, size: 1}
  leaves: {accept: [_greens, watercress, arugula], reject: [_odd_vegetable, sorrel], optional: 0, room: 2, star: true, amount: 140 g}
  hard: {pick: [carrot], accept: [_hard_vegetable], reject: [_odd_vegetable, true yam], optional: 1, room: 2, star: true, amount: {carrot: 170 g, default: 340 g}, cut: diced}
  beans: {accept: [any canned_bean], optional: 0, star: true, amount: 1 can}
  protein:
    as: soup_protein
    pick: [chicken thigh]
    otherwise: []
    accept: [any poultry_cut, pork tenderloin, pork chop, any mince, beef chuck, lamb shoulder, pork shoulder, goat, giblet, any poultry_bone_in, _quick_seafood, any bivalve, tofu, paneer,
        any cooked_meat, cooked shrimp, crab, ham, corned beef, tuna]
    reject: [_not_bite_size, _imitation, duck breast, tuna steak]
    optional: {by: beans, none: {by: course, main: 1, default: 0.4}}
    amount: {any poultry_bone_in, any bivalve: 680 g, any cooked_meat, any cooked_shellfish, any deli, paneer: 250 g, giblet: 340 g, tuna: 2 can, default: 400 g}
    cut: {any poultry_cut, any chop, any tough_cut: cut into 3/4-inch pieces, giblet: trimmed and chopped}
    size: {any poultry_cut, any chop: 0.7, any shellfish: 0.75}
  lentils: {pick: [red lentil], accept: [any lentil], room: 2, amount: 2/3 cup, quiet: true}
  oil: {as: indian_oil, pick: [ghee], otherwise: [vegetable oil], amount: 2 tbsp}
  onion: {as: onion, reject: [pearl onion]}
  garlic: garlic
  ginger: indian_ginger
  chile: {as: green_chile, accept: [any fresh_chile, cayenne, red chile powder, red pepper flake]}
  spices: {as: indian_spices, pick: [cumin, ground coriander], count: 2, amount: {cumin, ground coriander: 1 1/2 tsp, cinnamon, cardamom: 1/2 tsp, default: 0.8 dose}}
  turmeric: turmeric
  tomato: {pick: [tomato], accept: [any tomato, canned tomato, apple], optional: 1, amount: 200 g, size: 0.3, cut: {apple: diced}}
  stock: {pick: {by: protein, none, any tofu, paneer, fish, shellfish: [vegetable stock], default: [chicken stock]}, otherwise: [water], accept: [any stock],
      amount: {by: protein, any tough_cut, giblet: 6 cup, default: 5 cup}}
  coconut: {pick: [coconut milk], accept: [cream, half-and-half], optional: 1, amount: {coconut milk: 1 cup, default: 1/2 cup}, quiet: true}
  garam: garam_masala
  sour: {as: lemon_juice, accept: [lime juice, tamarind paste], amount: 1 tbsp}
  herb: {as: cilantro, accept: [mint, parsley, dill, scallion, chive]}
  yogurt: {accept: [yogurt, cashew, sliced almond, roasted gram], reject: [flavored yogurt], optional: 0, amount: 1/3 cup}
  besan: {accept: [chickpea flour], optional: 0, amount: 2 tbsp, quiet: true}
  eggs: {accept: [egg], exact: true, optional: 0, amount: 4}
  bread: {as: roti, pick: [naan], optional: {by: course, main: 1}}
steps:
  - {do: sweat, in: pot, fat: oil, add: onion, until: soft and golden}
  - {do: brown, in: pot, add: protein, when: "protein = any mince, any tough_cut, any poultry_bone_in, giblet", join: true, until: lightly browned,
     start: "[{hot:if}Turn the heat up. |Heat {oil} in {vessel} over medium-high heat. ]", how: {any mince: breaking it up, default: turning now and then}}
  - {do: bloom, in: pot, add: [garlic, ginger, chile, spices, turmeric, besan], start: "[{hot:if}|Heat {oil} in {vessel} over medium heat. ]", join: true}
  - {do: simmer, add: [stock, lentils, tomato, salt], minutes: 20, how: partly covered,
     later: {by: protein, any mince, any tough_cut, any poultry_bone_in, giblet: [hard, veg, leaves, beans], default: [hard, veg, leaves, beans, protein]},
     then: "[{protein:=any bivalve:if}Discard any that stay shut.][Pull {protein:ref:=any poultry_bone_in} off the bone and return it to the pot.]"}
  - {do: boil, in: saucepan, add: eggs, minutes: 9, to: plate, meanwhile: true, say: "Meanwhile, boil {add} in {vessel} of water for {time:exact}, cool in cold water, peel and halve."}
  - {do: serve, in: pot, before: "[Stir in {coconut,garam,sour} and warm through.]", add: [herb, eggs], with: [yogurt, bread]}
