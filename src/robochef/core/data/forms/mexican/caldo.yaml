family: soup
aka: [caldo de pollo, caldo de res, mexican soup]
courses: [soup, main]
cuisines: [mexican]
title: "{spices:if}{onion,base:if}Mexican[{protein:=any smoked_sausage:if}-Style] [{protein:1} and {hard,cobs,mushrooms,veg,leaves,beans:1}|{protein}|{hard,cobs,mushrooms,veg,leaves,beans}][{noodles:!any rice:if} Noodle] Soup[ with {noodles:=any rice}]"
salt: 0.72
slots:
  hard: {pick: [potato, carrot], accept: [_hard_vegetable], reject: [_not_american_vegetable], optional: 0.7, room: 2, star: true, amount: {carrot: 170 g, default: 340 g},
         cut: cut into bite-size pieces, prep: {any winter_squash: "peeled, seeded and cut into bite-size pieces"}}
  cobs: {accept: [corn on the cob], optional: 0, star: true, amount: 2, cut: cut into thick rounds, size: 2}
  mushrooms: {accept: [any mushroom], reject: [enoki], optional: 0, star: true, amount: 280 g}
  leaves: {accept: [_greens, watercress], reject: [_not_american_vegetable, bean sprout], optional: 0, room: 2, star: true, amount: 170 g}
  beans: {pick: [hominy, chickpea, pinto bean], accept: [any canned_bean, lentil, red lentil, split pea, barley, farro, wheat berry], reject: [urad dal, toor dal, chana dal],
          optional: {by: course, main: 1, default: 0.3}, star: true, amount: {any canned_bean, hominy: 1 can, default: 1/2 cup}}
  veg:
    pick: {by: cobs, none: [zucchini, corn, poblano], default: [zucchini, chayote]}
    accept: [_quick_vegetable]
    reject: [_not_american_vegetable, any mushroom, bean sprout]
    optional: {by: leaves, none: 1}
    room: 3
    star: true
    each: true
    amount: {any small_veg: 1 1/2 cup, any stalk: 140 g, default: 225 g}
    cut: {green bean, asparagus: cut into short lengths, broccoli, cauliflower: cut into small florets, bell pepper, poblano, eggplant: diced}
  protein:
    pick: [chicken thigh, beef chuck, shrimp]
    accept: [_quick_meat, pork loin, _quick_seafood, any bivalve, any mince, _slow_meat, any smoked_sausage, any sausage, ham, corned beef,
             any cooked_meat, any cooked_shellfish, tuna]
    reject: [_odd_seafood, _imitation, t-bone steak, langoustine, fresh sardine, herring, skate, beef patty, frog leg, chicken wing, duck breast, duck confit, black pudding, pork belly]
    exact: true
    optional: {by: course, main: 1, default: 0.7}
    star: true
    amount: {any poultry_bone_in, short rib, oxtail, lamb shank, beef shank, veal shank, any bivalve: 800 g, any tough_cut: 560 g, any canned_fish: 2 can,
             prosciutto: 85 g, any deli, any smoked_sausage: 225 g, any cooked_meat, any cooked_shellfish: 280 g, default: 450 g}
    cut: {any poultry_cut, any chop, any steak, any joint: cut into bite-size pieces, any sausage: casings removed, any deli: diced}
    prep: {lobster tail: shelled and cut into chunks, lamb chop, veal chop: boned and cut into bite-size pieces}
    size: {any sausage: 0.6, chicken breast, turkey breast: 0.8}
  noodles: {accept: [vermicelli, angel hair pasta, macaroni, egg noodle, any small_pasta, rice], reject: [sticky rice, black rice], optional: 0, quiet: true, amount: {any rice: 1/2 cup, default: 115 g},
            prep: {any long_pasta: broken into short lengths}}
  oil: {as: neutral_oil, amount: 2 tbsp}
  bacon: {as: seed_bacon, amount: 85 g}
  onion: {as: mex_onion, cut: chopped}
  base: {optional: 0}
  garlic: med_garlic
  chile: {as: mex_chile, optional: 0}
  spices: {pick: [cumin, dried oregano], accept: [ground coriander, chili powder, smoked paprika, thyme], optional: 1, count: 2, room: 3, each: true, amount: 1 tsp, quiet: true}
  seed_spice: {as: cuisine_spice, pick: null, accept: [any ground_spice, any seed_spice, any chile_powder, any sweet_spice, _cooking_herb, ginger], reject: [_odd_spice, lavender], optional: 0, amount: 0.7 dose}
  paste: {pick: [chipotle in adobo], accept: [tomato paste], optional: 1, amount: 1 dose}
  stock: {pick: {by: protein, beef, lamb: [beef stock], fish, shellfish: [fish stock], none: [vegetable stock], default: [chicken stock]}, otherwise: [water], accept: [any stock],
          reject: [clam juice, dashi, kombu dashi], amount: 5 cup}
  water: {pick: [water], room: 0, amount: 2 cup,
          optional: {by: protein, any tough_cut: 1, default: {by: noodles, none: {by: beans, any lentil, any grain: 1}, default: 1}}}
  tomato: {as: med_tomato, pick: [fire-roasted tomato], reject: [], optional: 1}
  savory: {as: worcestershire, accept: [soy sauce], optional: 0}
  cream: {accept: [cream, half-and-half, coconut milk, creme fraiche], optional: 0, amount: {coconut milk: 1 cup, default: 1/2 cup}}
  eggs: {accept: [egg], exact: true, optional: 0, amount: 4}
  last: {as: fresh_lime, amount: 1 1/2 tbsp, quiet: true}
  pepper: {as: pepper, amount: 1/4 tsp}
  herbs: {pick: [cilantro, avocado], accept: [bean sprout, radish, scallion, queso fresco, cotija, crema, sour cream, tortilla chip, parsley, mint], optional: 1, count: 2, room: 3, each: true,
          amount: {avocado: 1, default: 0.8 dose}, cut: {avocado: diced}}
  bread: {pick: [corn tortilla], accept: [any tortilla], optional: {by: course, main: {by: noodles, none: 1}}, amount: {corn tortilla: 8, default: 4}, prep: warmed, quiet: true}
steps:
  - {do: layer_brown, add: protein, when: "protein = any mince, any tough_cut, any poultry_bone_in, any sausage, any smoked_sausage", to: null, minutes: 6-8,
     how: {any mince, any sausage: "breaking {add:it} up", default: turning now and then}}
  - {do: layer_meat, add: protein, when: "protein = any steak, any chop, pork loin", before: "Pat {add:ref} dry."}
  - {do: layer, add: mushrooms, level: medium-high}
  - {do: layer_sweat, add: [bacon, onion, base], until: softened}
  - {do: layer_bloom, add: [garlic, chile, spices, seed_spice, paste]}
  - {do: layer_simmer, add: [stock, water, tomato, savory], minutes: 18, how: partly covered,
     until: "[{protein:=any poultry_cut, any poultry_bone_in, any tough_cut:if}{done}|{hard,cobs,veg,leaves,noodles:if}everything is tender|the broth is full of flavor]",
     later: {by: protein, any poultry_cut, any cooked_meat, any deli: [hard, cobs, beans, veg, leaves, noodles, protein], default: [hard, cobs, beans, veg, leaves, noodles]},
     then: "[{protein:=any poultry_bone_in, short rib, oxtail, lamb shank, beef shank, veal shank:if}Lift out {protein:ref}, shred the meat and return it to the pot. |{protein:=pork shoulder, brisket:if}Pull the meat into shreds with two forks. ][{protein:=any tough_cut, any poultry_bone_in, any mince, any sausage:if}Skim off the fat.]"}
  - {do: boil, in: small_saucepan, add: eggs, minutes: 8, finish: false, meanwhile: true, to: board,
     say: "Meanwhile, lower {add} into {vessel} of boiling water and cook for {time:exact}. Cool in cold water, peel and halve."}
  - {do: wilt, in: main_pan, add: cream, finish: false, minutes: 2, say: "Stir in {add} and heat until steaming, {time}; don't let it boil."}
  - {do: layer_last, add: protein, when: "protein = any white_fish, any oily_fish, any shellfish, any bivalve, any cooked_shellfish, any canned_fish", join: false}
  - {do: serve, in: main_pan,
     say: "Off the heat, [return {protein:=any steak, any chop, pork loin} with any juices and ]season with {last,pepper,salt}, adding more to taste. Ladle into bowls[ and top with {eggs,herbs}].[ Serve with {bread}.]"}
vessels: {main_pan: [a large pot, the pot]}
