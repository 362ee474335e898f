# Common slots. A form uses one by its name, or changes some of its keys with `as`. Amounts are for four servings.
salt: {pick: [salt], accept: [any salt], amount: auto, divided: true, optional: 1}
pepper:
  pick: {by: cuisine, chinese: [white pepper], default: [black pepper]}
  accept: [any pepper]
  amount: {white pepper: 1/4 tsp, peppercorn: 1 1/2 tsp, default: 1/2 tsp}
  cut: {peppercorn: coarsely ground}
  optional: 1

olive_oil: {pick: [olive oil], otherwise: [vegetable oil], accept: [any oil], amount: 2 tbsp}
neutral_oil: {pick: [vegetable oil], otherwise: [olive oil], accept: [any oil, any solid_fat], amount: 2 tbsp}
butter: {pick: [butter], otherwise: [olive oil, vegetable oil], accept: [any butter], amount: 2 tbsp}
cuisine_oil:
  as: neutral_oil
  pick:
    by: cuisine
    chinese, thai, japanese, korean, vietnamese, indian, mexican, cajun, caribbean: [vegetable oil]
    default: [olive oil]

onion:
  pick: [onion]
  accept: [any onion]
  optional: 1
  room: 2
  amount: {shallot: 3, leek: 2, pearl onion: 150 g, onion: 1, default: 150 g}
  cut: {leek: thinly sliced, pearl onion: halved, default: finely chopped}
  quiet: true
garlic: {pick: [garlic], optional: 1, amount: {garlic: 2-4, default: 1 dose}}
ginger: {pick: [ginger], optional: 1, amount: 1 tbsp}
chile: {pick: [jalapeno], accept: [any fresh_chile], optional: 0.6}
scallions: {pick: [scallion], optional: 1, amount: 2-3, cut: thinly sliced}
fresh_herb: {pick: [parsley], accept: [any soft_herb], optional: 1, room: 2}
cooking_herb: {pick: [thyme, rosemary], accept: [_cooking_herb], optional: 0.8, room: 2}
stock: {pick: [chicken stock], otherwise: [water], accept: [any stock], amount: 4 cup}
lemon_juice: {pick: [lemon juice], accept: [_acid], optional: 1, amount: 1-2 tbsp}
lime_juice: {as: lemon_juice, pick: [lime juice]}

# Slots that only a seed fills.
seed_spice: {accept: [_savory_spice], optional: 0, room: 2}
seed_greens: {accept: [_greens], optional: 0, amount: 140 g}
seed_crunch: {accept: [any nut, any seed], optional: 0}
seed_cheese: {accept: [_cheese], optional: 0, amount: 0.6-0.9 dose}

flour: {pick: [flour], accept: [any flour], amount: 2 cup}
eggs: {pick: [egg], amount: 2}
milk: {pick: [milk], accept: [any milk], amount: 1 cup}
vanilla: {pick: [vanilla extract], accept: [any extract], optional: 1, amount: 1 dose}

# What makes an everyday dish taste of its cuisine. A form that takes the herbs also needs `ginger`, `sauce` and `paste`.
cuisine_ginger:
  pick: {by: cuisine, indian, chinese, japanese, korean, caribbean: [ginger], thai, vietnamese: [lemongrass]}
  accept: [ginger, lemongrass, galangal, fresh turmeric, ginger paste, ginger-garlic paste, garlic paste, lemongrass paste]
  optional: 1
  amount: {ginger: 1 tbsp, lemongrass: 2, default: 1 dose}
cuisine_sauce:
  pick: {by: cuisine, chinese, japanese, korean: [soy sauce], thai, vietnamese: [fish sauce], french: [dijon mustard], british: [english mustard],
         cajun: [hot sauce], caribbean: [scotch bonnet sauce]}
  accept: [any salty_sauce, any mustard, any hot_sauce, any thick_sauce]
  reject: [browning sauce, balsamic glaze, pad thai sauce, wasabi]
  optional: 1
  count: 2
  room: 2
  each: true
  amount: {any thick_sauce: 0.6-0.8 dose, dijon mustard, whole-grain mustard, worcestershire sauce: 1 tbsp, default: 0.9-1.1 dose}
cuisine_paste:
  pick: {by: cuisine, korean: [gochujang], japanese: [miso], thai: [red curry paste, green curry paste], chinese: [oyster sauce], mexican: [chipotle in adobo], moroccan: [harissa]}
  accept: [curry paste, indian curry paste, chipotle paste, jerk paste, doubanjiang, doenjang, tomato paste, sun-dried tomato paste, red pepper paste, anchovy,
           anchovy paste, harissa, gochujang, miso, chipotle in adobo]
  optional: {by: cuisine, japanese, mexican, moroccan: 0.5, default: 1}
  amount: 0.6-0.8 dose
cuisine_spice:
  pick:
    by: cuisine
    indian: [garam masala]
    mexican: [chili powder]
    moroccan: [ras el hanout]
    middle_eastern: [baharat]
    spanish: [smoked paprika]
    cajun: [cajun seasoning]
    caribbean: [allspice]
  accept: [_savory_spice]
  reject: [_odd_spice]
  optional: 1
  count: 2
  room: 3
  each: true
  amount: {curry leaf: 10, chili powder, ras el hanout, baharat, smoked paprika: 2 tsp, cajun seasoning: 1 tbsp, allspice: 3/4 tsp, default: 1 dose}
  prep: {sichuan peppercorn: finely ground, coriander seed, fennel seed, cumin seed, caraway seed, pink peppercorn: lightly crushed}
# For spices that are never fried or simmered: in a rub, a marinade or a dressing.
cuisine_rub:
  as: cuisine_spice
  reject: [_odd_spice, curry leaf, panch phoron, fenugreek seed]
  prep: {sichuan peppercorn: finely ground, coriander seed, fennel seed, cumin seed, caraway seed, pink peppercorn: lightly crushed, dried red chile, arbol chile: seeded and finely crumbled}
cuisine_spice2:
  pick: {by: cuisine, indian: [cumin, turmeric], mexican, moroccan: [cumin], middle_eastern: [sumac]}
  optional: 1
  count: 2
  amount: {turmeric: 1/2 tsp, default: 1 tsp}
  each: true
# Sumac is wasted in a long simmer.
simmered_spice2: {as: cuisine_spice2, pick: {by: cuisine, indian: [cumin, turmeric], mexican, moroccan, middle_eastern: [cumin]}}
cuisine_chile:
  pick: {by: cuisine, indian: [green chile], mexican: [jalapeno], thai, vietnamese: [thai chile], italian: [red pepper flake], korean: [gochugaru]}
  accept: [any fresh_chile, any chile_powder]
  optional: {by: cuisine, italian: 0.6, default: 1}
  amount: {jalapeno, green chile: 1, thai chile: 2, gochugaru: 2 tsp, default: 1 dose}
  quiet: true
# For a paste that is fried, which miso should not be.
fried_paste: {as: cuisine_paste, optional: {by: cuisine, japanese: 0, mexican, moroccan: 0.5, default: 1}}
# After `paste`, which may be hot enough already.
second_chile: {as: cuisine_chile, optional: {by: paste, curry paste, chipotle in adobo: 0, default: {by: cuisine, italian: 0.6, default: 1}}}
cuisine_herb:
  pick:
    by: cuisine
    italian: [rosemary, dried oregano]
    french: [thyme, herbes de provence]
    greek, mexican: [dried oregano]
    cajun, caribbean: [thyme]
    plain, british, american: [thyme, rosemary]
  accept: [_cooking_herb]
  reject: [lavender]
  optional: {by: cuisine, plain, american: {by: sauce, worcestershire sauce: 1, any salty_sauce, any thick_sauce, any hot_sauce: 0, default: {by: paste, none: {by: ginger, none: 0.7}}}, default: 1}
  room: 2
  each: true
  amount: {thyme, rosemary: 2 tsp, dried oregano: 1 1/2 tsp, default: 0.8-1 dose}
seafood_herb: {as: cuisine_herb, pick: {by: cuisine, italian, greek, mexican: [dried oregano], plain, american, british, french, cajun, caribbean: [thyme]}}
cuisine_sweet:
  pick: {by: cuisine, japanese: [mirin], korean, thai: [brown sugar], chinese, vietnamese: [sugar]}
  accept: [sugar, brown sugar, palm sugar, honey, maple syrup, agave syrup, mirin]
  reject: [powdered sugar, vanilla sugar, cinnamon sugar]
  optional: 1
  amount: {mirin: 2 tbsp, any syrup: 1 tbsp, default: 2 tsp}
cuisine_wine:
  pick: {by: cuisine, french, italian, greek, plain: [white wine], spanish: [sherry], chinese: [shaoxing wine], japanese: [sake]}
  accept: [white wine, red wine, sherry, marsala, madeira, vermouth, shaoxing wine, sake, beer, hard cider, brandy]
  optional: {by: cuisine, plain, greek: 0.4, default: 1}
  exact: true
  amount: {shaoxing wine, sake, brandy: 2 tbsp, sherry: 1/4 cup, default: 1/2 cup}
  quiet: true
cuisine_acid:
  pick:
    by: cuisine
    thai, vietnamese, mexican, caribbean: [lime juice]
    chinese, japanese, korean: [rice vinegar]
    spanish: [sherry vinegar]
    plain: {by: sauce, worcestershire sauce: [lemon juice], any salty_sauce, any thick_sauce: [lime juice, rice vinegar], default: [lemon juice]}
    default: [lemon juice]
  accept: [_acid, pomegranate molasses]
  optional: 1
  amount: {any vinegar: 1 tbsp, default: 1-2 tbsp}
cuisine_fresh:
  pick:
    by: cuisine
    italian: [basil, parsley]
    french: [tarragon, chive, parsley]
    greek: [dill, parsley]
    indian, mexican, moroccan: [cilantro]
    thai: [thai basil, cilantro]
    vietnamese: [cilantro, mint]
    middle_eastern: [parsley, mint]
    chinese, japanese, korean, cajun, caribbean: [scallion]
    spanish: [parsley]
    british: [parsley, chive]
    default: {by: sauce, worcestershire sauce: [parsley], any salty_sauce, any thick_sauce, any hot_sauce: [scallion, cilantro], default: {by: ginger, none: [parsley, chive], default: [cilantro]}}
  accept: [any soft_herb, any scallion]
  optional: 1
  room: 2
  amount: {scallion: 3, tarragon: 1 tbsp, chive, dill: 2 tbsp, parsley, mint, cilantro: 1/4 cup, default: 1 dose}
cuisine_brine:
  pick: {by: cuisine, greek: [kalamata olive], italian: [caper], moroccan, spanish: [green olive]}
  accept: [olive, caper, sun-dried tomato, preserved lemon, pepperoncini, pickled jalapeno, roasted red pepper, artichoke heart, pimiento]
  optional: {by: cuisine, greek: 0.9, default: 0.5}
  room: 2
cuisine_cheese:
  pick: {by: cuisine, italian: [parmesan], greek: [feta], mexican: [cotija]}
  accept: [any hard_cheese, any crumbly_cheese]
  optional: 1
  exact: true
  amount: {feta, goat cheese: 85 g, cotija, parmesan: 45 g, default: 0.6-0.9 dose}
cuisine_crunch:
  pick: {by: cuisine, korean, japanese: [sesame seed], thai, vietnamese: [peanut], moroccan, spanish: [sliced almond], middle_eastern: [pine nut, pistachio]}
  accept: [any nut, sesame seed, pumpkin seed, sunflower seed]
  reject: [trail mix]
  optional: {by: cuisine, korean, japanese: 1, default: 0.6}
  exact: true
  amount: {sesame seed: 1 tbsp, default: 1/4 cup}
  prep: {sesame seed, pine nut, sliced almond, slivered almond, pumpkin seed, sunflower seed: toasted, almond, walnut, pecan, hazelnut: toasted and chopped}
cuisine_drizzle: {pick: {by: cuisine, chinese, korean: [sesame oil]}, accept: [any finishing_oil, balsamic glaze], optional: 1, amount: 2 tsp}
cuisine_stock:
  pick: {by: cuisine, japanese: [dashi], default: {by: protein, none, any tofu, any canned_bean: [vegetable stock], beef: [beef stock], default: [chicken stock]}}
  otherwise: [water]
  accept: [any stock]
seed_dried_savory:
  accept: [ancho chile, guajillo chile, pasilla chile, dried mushroom]
  optional: 0
  amount: {ancho chile, guajillo chile, pasilla chile: 2, default: 1 dose}
  prep: {ancho chile, guajillo chile, pasilla chile: "stemmed, seeded and snipped very small", default: soaked in hot water and finely chopped}
seed_zest: {accept: [any zest], optional: 0, room: 1, amount: 1-2 tsp}
seed_bacon: {accept: [any cured, chorizo], reject: [mexican chorizo, soy chorizo], optional: 0, amount: 115 g, cut: chopped}
seed_dried_fruit: {pick: [dried cranberry], accept: [raisin, currant, date, prune, dried apricot, dried cherry, dried fig], optional: 0, amount: 1/3 cup}

# For sweet things.
soft_butter: {pick: [butter], accept: [any butter, shortening], amount: 1/2 cup, prep: {shortening: "", default: softened}}
melted_butter: {pick: [butter], otherwise: [vegetable oil], accept: [any butter, coconut oil, ghee], amount: 1/2 cup, prep: {coconut oil: melted, any oil: "", default: melted}}
cold_butter: {pick: [butter], accept: [any butter, shortening, lard], amount: 1/2 cup, prep: cubed and chilled}
fine_flour: {pick: [flour], reject: [whole wheat flour, bread flour], quiet: true, amount: 1 1/2 cup}
dessert_sugar: {pick: [sugar], reject: [rock sugar], amount: 1/2 cup}
plain_vanilla: {pick: [vanilla extract], accept: [vanilla bean], optional: 1, amount: {vanilla bean: 1, default: 1 tsp}, prep: {vanilla bean: scraped-out seeds only}, quiet: true}
pinch_of_salt: {pick: [salt], optional: 1, amount: 1 pinch}
seed_soda: {accept: [baking soda], optional: 0, amount: 1/4 tsp}
seed_spirit: {accept: [_dessert_spirit, _fruit_liqueur, irish cream, chocolate liqueur], optional: 0, amount: 2 tbsp}
seed_spray: {accept: [cooking spray], optional: 0, amount: 1 tsp, quiet: true}
seed_yolk: {accept: [egg yolk], exact: true, optional: 0, amount: 1}
seed_coloring: {accept: [food coloring], optional: 0, room: 2, each: true, amount: 1/8 tsp, quiet: true}
seed_dusting: {accept: [powdered sugar], optional: 0, amount: 1 tbsp}
warm_spice:
  pick:
    by: cuisine
    indian, middle_eastern: [cardamom]
    mexican, spanish, greek, moroccan: [cinnamon]
    caribbean: [nutmeg, allspice]
    cajun: [cinnamon, nutmeg]
    chinese, korean: [ground ginger]
  accept: [any sweet_spice, five-spice powder, ginger]
  reject: [thandai masala, rose petal]
  optional: 1
  room: 3
  each: true
  amount: {five-spice powder: 1/2 tsp, ginger: 2 tsp, default: 1-1.2 dose}
essence:
  pick: {by: cuisine, indian, middle_eastern: [rose water], moroccan: [orange blossom water]}
  accept: [any extract]
  reject: [vanilla extract, alcohol-free vanilla, peppermint extract, kewra water]
  optional: 1
  amount: 1 dose
sweet_zest:
  pick: {by: cuisine, italian, spanish: [lemon zest, orange zest], greek, moroccan: [orange zest], caribbean, thai, vietnamese: [lime zest]}
  accept: [any zest]
  optional: 1
  room: 2
  amount: 2 tsp
dessert_nut:
  pick:
    by: cuisine
    indian, middle_eastern: [pistachio]
    moroccan, spanish, french, british: [sliced almond]
    italian: [hazelnut, pistachio, sliced almond]
    greek: [walnut, pistachio]
    mexican, cajun: [pecan]
    caribbean, thai: [coconut flake]
    vietnamese: [peanut]
    chinese, japanese: [sesame seed]
    korean: [pine nut]
    default: [pecan, sliced almond, pistachio, walnut, hazelnut]
  accept: [any nut, any coconut, sesame seed]
  reject: [trail mix, chestnut]
  optional: {by: cuisine, plain, american, british, french: 0.4, default: 1}
  amount: {sesame seed: 1 tbsp, pine nut: 2 tbsp, default: 1/4 cup}
  prep: {almond, walnut, pecan, hazelnut, cashew, macadamia: toasted and chopped, pistachio, peanut, honey-roasted peanut, candied nut: chopped, sliced almond, slivered almond, default: toasted}

# For the dishes of South and East Asia.
soy_sauce: {pick: [soy sauce], reject: [dark soy sauce], amount: 2 tbsp, quiet: true}
fish_sauce: {pick: [fish sauce], otherwise: [soy sauce], reject: [dark soy sauce], amount: 2 tbsp, quiet: true}
sesame_oil: {pick: [sesame oil], optional: 1, amount: 2 tsp, quiet: true}
sesame_seeds: {pick: [sesame seed], accept: [black sesame seed, peanut, cashew, pine nut], optional: 1, exact: true, amount: {sesame seed, black sesame seed: 1 tbsp, default: 1/4 cup}}
peanuts: {pick: [peanut], accept: [cashew, sesame seed, crispy fried onion], optional: 1, exact: true, amount: {sesame seed: 1 tbsp, default: 1/3 cup}}
cooks_sugar:
  pick: [sugar]
  accept: [palm sugar, coconut sugar, jaggery, honey, maple syrup, agave syrup, simple syrup]
  reject: [powdered sugar, vanilla sugar, cinnamon sugar]
  optional: 1
  amount: 2 tsp
mirin: {pick: [mirin], optional: 1, amount: 2 tbsp, quiet: true}
sake: {pick: [sake], accept: [sherry, rice wine, white wine], optional: 1, exact: true, amount: 2 tbsp}
shaoxing: {as: sake, pick: [shaoxing wine], accept: [sherry, rice wine, sake, white wine, mirin], amount: 1 tbsp}
rice_vinegar: {pick: [rice vinegar], accept: [white vinegar, cider vinegar, black vinegar, white wine vinegar, lime juice, lemon juice], optional: 1, amount: 1 tbsp, quiet: true}
fresh_lime: {pick: [lime juice], accept: [lemon juice], optional: 1, amount: 2 tbsp}
cilantro: {pick: [cilantro], accept: [mint], optional: 1, room: 2}
asian_herbs: {pick: [cilantro, mint], accept: [thai basil, basil, culantro, shiso], optional: 1, count: 2, room: 3, each: true, amount: 1-1.3 dose}
thai_chile: {pick: [thai chile], accept: [any fresh_chile, red pepper flake, cayenne], optional: 1, amount: {red chile, jalapeno: 1, default: 1 dose}}
green_chile: {pick: [green chile], accept: [any fresh_chile], optional: 1}
seed_heat: {accept: [sriracha, sambal oelek, chili garlic sauce, chili crisp, hot sauce, chile oil, red pepper flake, cayenne, any fresh_chile], optional: 0}
indian_oil: {as: neutral_oil, accept: [any oil, ghee, coconut oil, any butter], amount: 3 tbsp}
indian_seeds:
  pick: [cumin seed]
  accept: [mustard seed, fennel seed, nigella seed, fenugreek seed, coriander seed, ajwain, panch phoron, curry leaf, bay leaf, cinnamon stick, cardamom pod, clove,
           black cardamom, star anise, dried red chile, peppercorn]
  optional: 1
  room: 3
  each: true
  amount: {curry leaf: 12, cumin seed, mustard seed: 1 tsp, default: 1 dose}
  quiet: true
turmeric: {pick: [turmeric], optional: 1, amount: 1/2 tsp, quiet: true}
indian_spices:
  pick: [ground coriander]
  accept: [cumin, curry powder, paprika, asafoetida, ground fennel, ground fenugreek, cinnamon, cardamom, ground ginger, ground clove, nutmeg, garlic powder, sambar powder,
           chana masala powder, tandoori masala, goda masala, pav bhaji masala, biryani masala, indian curry paste]
  optional: 1
  room: 3
  each: true
  quiet: true
  amount: {ground coriander: 2 tsp, indian curry paste: 2 tbsp, cinnamon, cardamom, ground ginger: 1/2 tsp, default: 1 dose}
indian_chile_powder: {pick: [kashmiri chile powder], accept: [red chile powder, cayenne, hot paprika, red pepper flake, chili powder], optional: 1, amount: {chili powder, kashmiri chile powder: 1 tsp, default: 1 dose}, quiet: true}
garam_masala: {pick: [garam masala], optional: 1, amount: 1 tsp, quiet: true}
indian_ginger: {as: ginger, accept: [ginger paste, ginger-garlic paste, garlic paste], quiet: true}
roti: {accept: [naan, garlic naan, roti, paratha, flatbread, pita], reject: [pizza crust], optional: 0, amount: {roti: 8, default: 4}, prep: warmed}
wok_protein:
  accept: [_quick_meat, any shellfish, any tofu, any mince, any cooked_meat, cooked shrimp]
  otherwise: [tofu]
  reject: [_not_bite_size, _imitation]
  optional: 1
  star: true
  quiet: true
  amount: {any tofu: 400 g, any cooked_meat, any cooked_shellfish, any deli: 300 g, any cured, any smoked_sausage: 170 g, any canned_fish: 2 can, default: 450 g}
  cut: {any steak: thinly sliced against the grain, any poultry_cut, any chop, pork belly, pork shoulder: thinly sliced, any deli, any cured: diced}
  size: {any poultry_cut, any chop, any steak: thin, any shellfish: 0.8}
wok_veg:
  accept: [_quick_vegetable, _greens, carrot, water chestnut, bamboo shoot, bean sprout, lotus root]
  reject: [_not_asian_vegetable, frozen spinach, baby carrot]
  count: 1-2
  room: 3
  star: true
  amount: {bok choy: 400 g, any cooking_leaf, any hardy_leaf, any salad_leaf, any small_veg, any jarred_veg, any mushroom, bean sprout, any stalk: 250 g, default: 400 g}
  cut: {carrot: cut into matchsticks, bell pepper: cut into strips, green bean: halved, broccoli, cauliflower: cut into small florets, brussels sprout: thinly sliced,
        chinese broccoli, broccolini, broccoli rabe: cut into 2-inch lengths}
wok_onion: {as: onion, accept: [onion, shallot, leek], reject: [pearl onion], room: 1, cut: thinly sliced, optional: 0}
soup_protein:
  accept: [any poultry_cut, pork tenderloin, pork chop, any shellfish, _fish_fillet, tofu, silken tofu, cooked chicken, cooked turkey, cooked pork, cooked shrimp, crab]
  otherwise: [tofu]
  reject: [_not_bite_size, _imitation, duck breast, tuna steak]
  optional: 1
  star: true
  quiet: true
  amount: {tofu, silken tofu: 400 g, any cooked_meat, any cooked_shellfish: 280 g, any bivalve: 900 g, default: 450 g}
  cut: {any poultry_cut, any chop: thinly sliced, any steak: very thinly sliced against the grain, silken tofu: cut into cubes}
  size: {any poultry_cut, any chop: 0.45, any shellfish, tofu: 0.75}
soup_veg:
  accept: [_quick_vegetable, _greens, carrot, daikon, bamboo shoot, bean sprout]
  reject: [_not_asian_vegetable, red cabbage, coleslaw mix, broccoli slaw, arugula]
  optional: 1
  room: 3
  star: true
  amount: {any cooking_leaf, any hardy_leaf, any salad_leaf, any small_veg, bean sprout: 170 g, default: 250 g}
  cut: {carrot, daikon: thinly sliced, green bean: halved}
  size: {carrot, daikon: 0.5, any mushroom, bell pepper, cabbage: 0.6}

# For the dishes of Europe, North Africa and the Middle East.
med_oil: {as: olive_oil, reject: [mustard oil, palm oil, annatto oil, coconut oil], amount: 3 tbsp}
med_onion: {as: onion, reject: [pearl onion]}
med_garlic: {as: garlic, accept: [roasted garlic, garlic paste], amount: {garlic: 3-4, default: 1 dose}, quiet: true}
med_chile: {pick: [red pepper flake], accept: [any chile_powder, any fresh_chile], reject: [habanero, scotch bonnet, gochugaru, shichimi togarashi], optional: 0, amount: 0.8-1 dose, quiet: true}
med_herb: {pick: [dried oregano], accept: [_cooking_herb], reject: [lavender], optional: 1, room: 2}
med_fresh: {pick: [parsley], accept: [_european_herb], optional: 1, room: 2}
med_spice: {accept: [paprika, smoked paprika, fennel seed, garlic powder, onion powder, nutmeg, saffron], optional: 0, room: 2, quiet: true}
med_wine: {pick: [white wine], accept: [vermouth, sherry], optional: 1, exact: true, amount: 1/2 cup, quiet: true}
med_brine: {accept: [_antipasto], optional: 0, room: 2, each: true, amount: {artichoke heart: 170 g, default: 0.9-1 dose}}
med_lemon: {pick: [lemon juice], accept: [lime juice], optional: 1, amount: 2 tbsp}
med_nuts: {accept: [pine nut, walnut, almond, sliced almond, slivered almond, hazelnut, pistachio, pecan], optional: 0, exact: true, amount: 1/4 cup,
           prep: {pine nut, sliced almond, slivered almond: toasted, default: toasted and chopped}}
med_greens: {accept: [_greens, arugula], reject: [_not_european_vegetable], optional: 0, amount: 140 g, star: true}
med_veg:
  accept: [any tender_veg, any mushroom, any stalk, leek]
  reject: [_not_european_vegetable, asparagus, snow pea, sugar snap pea, okra]
  optional: 0
  room: 3
  star: true
  amount: {celery: 120 g, any mushroom, any stalk, leek: 280 g, default: 400 g}
med_seafood:
  accept: [_quick_seafood, any bivalve]
  reject: [_not_bite_size, tuna steak]
  optional: 0
  room: 2
  star: true
  amount: {any bivalve: 900 g, default: 450 g}
med_bacon: {accept: [_cured_pork], reject: [mexican chorizo, soy chorizo], optional: 0, amount: {any deli: 85 g, default: 115 g}, cut: chopped}
med_paste: {accept: [tomato paste, sun-dried tomato paste], optional: 0, amount: 2 tbsp, quiet: true}
med_tomato:
  pick: [canned tomato]
  accept: [any canned_tomato, any tomato, marinara sauce]
  reject: [tomato with green chiles]
  amount: {any tomato: 450 g, marinara sauce: 1 1/2 cup, default: 411 g}
  quiet: true
med_stock:
  pick: {by: protein, none, any tofu, any canned_bean, any lentil: [vegetable stock], beef, lamb: [beef stock], fish, shellfish: [fish stock], default: [chicken stock]}
  otherwise: [water]
  accept: [any stock]
  reject: [dashi, kombu dashi]
  amount: 1 cup
bay_leaf: {pick: [bay leaf], accept: [bouquet garni], optional: 1, amount: {bay leaf: 2, default: 1 dose}, quiet: true}
grating_cheese: {pick: [parmesan], accept: [any hard_cheese, ricotta salata], reject: [vegan cheese, coconut-based vegan cheese], optional: 1, amount: 50 g}
crusty_bread: {pick: [country bread], accept: [sourdough bread, baguette, ciabatta, focaccia, bread], reject: [raisin bread, cornbread, brioche, challah], optional: 1, amount: 180 g, quiet: true}
warm_pita: {pick: [pita], accept: [flatbread, naan], reject: [pizza crust], optional: 1, amount: 4, prep: warmed, quiet: true}
souk_spices: {pick: [cumin, ground coriander], accept: [_souk_spice], optional: 1, count: 2, room: 4, each: true, quiet: true,
              amount: {cumin, ground coriander, paprika: 1 1/2 tsp, cinnamon, turmeric, allspice, cardamom: 1/2 tsp, ground ginger: 1 tsp, default: 1 dose}}

# For yeast doughs, which need gluten.
dough_flour: {pick: [bread flour, flour], accept: [spelt flour], reject: [cake flour, whole wheat flour], exact: true, star: true, amount: 3 cup}
instant_yeast: {pick: [yeast], star: true, amount: {fresh yeast: 17 g, default: 2 1/4 tsp}}
warm_water: {pick: [water], amount: 1 cup, prep: lukewarm}
braise_salt: {as: salt, amount: {by: protein, any sausage, any smoked_sausage, any canned_bean, none: 1/4 tsp, default: 3/4 tsp}}

# For the dishes of the Americas.
pantry_spice: {accept: [garlic powder, onion powder, dried onion, paprika, smoked paprika, cayenne, red pepper flake, chipotle powder, ground coriander, adobo seasoning, sazon],
               optional: 0, room: 3, each: true, quiet: true}
seed_bouillon: {accept: [any stock_cube], reject: [dashi powder, pho broth paste, gravy mix], optional: 0, amount: 0.5 dose, quiet: true}
seed_creamed_coconut: {accept: [creamed coconut], optional: 0, amount: 40 g, cut: chopped, quiet: true}
mex_onion: {as: med_onion, pick: [white onion]}
mex_chili: {pick: [chili powder, ancho chile powder], accept: [taco seasoning, chile-lime seasoning], optional: 1, amount: {taco seasoning: 2 tbsp, default: 1 tbsp}, quiet: true}
mex_cumin: {pick: [cumin], accept: [cumin seed], optional: 1, amount: 1 1/2 tsp, quiet: true}
mex_oregano: {pick: [dried oregano], accept: [oregano, dried marjoram, dried thyme, dried cilantro, epazote], optional: 1, quiet: true}
mex_chile: {pick: [jalapeno, serrano], accept: [any fresh_chile, canned green chile], optional: 1, amount: {jalapeno, serrano: 1, default: 1 dose}}
mex_chipotle: {pick: [chipotle in adobo], accept: [chipotle paste, achiote paste, tomato paste], optional: 0.4}
mex_beans: {pick: [black bean, pinto bean], accept: [any canned_bean], reject: [adzuki bean], optional: 0, star: true, amount: 1 can}
mex_veg:
  accept: [any tender_veg, any mushroom, corn, _greens, cabbage, cauliflower, broccoli, green bean, chayote, hominy, roasted red pepper, canned mushroom]
  reject: [_not_american_vegetable, okra]
  optional: 0
  room: 3
  star: true
  amount: {any cooking_leaf, any hardy_leaf, corn: 170 g, roasted red pepper, canned mushroom: 115 g, default: 280 g}
  cut: {bell pepper, poblano, zucchini, yellow squash, eggplant, chayote: diced, cauliflower, broccoli: cut into small florets}
mex_melt: {pick: [monterey jack, oaxaca cheese, cheddar], accept: [any melting_cheese], optional: 1, room: 2, amount: 170 g, cut: shredded, quiet: true}
mex_crumble: {pick: [queso fresco, cotija], accept: [feta, goat cheese, cheddar, monterey jack, pepper jack, mexican cheese blend, colby, parmesan], exact: true, optional: 0.8, amount: 70 g}
mex_crema: {pick: [crema, sour cream], accept: [greek yogurt, yogurt, creme fraiche], reject: [flavored yogurt], exact: true, optional: 0.6, amount: 1/3 cup, quiet: true}
mex_salsa: {accept: [salsa, salsa verde, pico de gallo, fruit salsa, guacamole, hot sauce], optional: 0, room: 2, each: true, amount: {hot sauce: 1 tbsp, default: 3/4 cup}}
mex_toppings:
  pick: [avocado, radish]
  accept: [lettuce, black olive, pickled jalapeno, pickled onion, scallion, red cabbage, jicama, pumpkin seed, any tomato]
  optional: 0.8
  room: 3
  each: true
  amount: {avocado: 1, radish: 4, lettuce, red cabbage, jicama: 100 g, scallion: 2, any tomato: 170 g, default: 1/4 cup}
  cut: {avocado: sliced, lettuce, red cabbage: finely shredded, radish, black olive, scallion: thinly sliced}
mex_cilantro: {pick: [cilantro], optional: 1, quiet: true}
mex_tortillas: {pick: [corn tortilla], accept: [any tortilla, taco shell], amount: {corn tortilla, taco shell: 12, default: 8}, quiet: true}
lime_wedges: {pick: [lime], optional: 1, amount: 1, cut: cut into wedges, quiet: true}
trinity_pepper: {pick: [green bell pepper], accept: [bell pepper, poblano], optional: 1, room: 2, amount: 150 g, cut: finely chopped, quiet: true}
trinity_celery: {pick: [celery], optional: 1, amount: 2, cut: finely chopped, quiet: true}
cajun_spice: {pick: [cajun seasoning], otherwise: [smoked paprika], accept: [old bay seasoning], optional: 1, amount: 1 tbsp, quiet: true}
cajun_herb: {pick: [dried thyme], accept: [thyme, dried oregano, oregano, dried basil, dried parsley, italian seasoning], optional: 1, room: 2, quiet: true}
cajun_heat: {pick: [hot sauce], accept: [any fresh_chile], optional: 1, amount: {hot sauce: 2 tsp, default: 1 dose}, quiet: true}
cajun_sausage: {pick: [andouille], accept: [smoked sausage, kielbasa, chorizo, smoked turkey sausage, ham, bacon], reject: [mexican chorizo, soy chorizo], optional: 1, star: true,
                amount: {ham, bacon, chorizo: 170 g, default: 340 g}, cut: {ham, bacon: diced, default: sliced into rounds}}
worcestershire: {pick: [worcestershire sauce], optional: 1, amount: 1 tbsp, quiet: true}
green_tops: {pick: [scallion], accept: [parsley, chive, cilantro], optional: 1, room: 2, each: true, amount: {scallion: 3, default: 1 dose}, cut: {scallion: thinly sliced}, quiet: true}
island_chile: {pick: [scotch bonnet], accept: [any fresh_chile, scotch bonnet sauce, hot sauce], optional: 1, amount: {scotch bonnet: 1/2, default: 1 dose}, quiet: true}
island_thyme: {pick: [thyme], accept: [dried thyme], optional: 1, amount: {thyme: 1 tbsp, default: 1 tsp}, quiet: true}
island_allspice: {pick: [allspice], accept: [jerk seasoning], optional: 1, amount: {allspice: 1/2 tsp, default: 1 dose}, quiet: true}
island_scallion: {as: scallions, amount: 3, quiet: true}
island_coconut: {pick: [coconut milk], accept: [light coconut milk, coconut cream], exact: true, amount: {coconut cream: 1 cup, default: 1 can}, quiet: true}

# For forms with no `sauce` or `ginger` slot for `cuisine_acid` and `cuisine_fresh` to go by.
western_acid: {as: cuisine_acid, pick: {by: cuisine, mexican, caribbean: [lime juice], japanese, korean: [rice vinegar], spanish: [sherry vinegar], default: [lemon juice]}}
western_fresh:
  as: cuisine_fresh
  pick: {by: cuisine, italian: [basil, parsley], greek: [dill, parsley], mexican, moroccan: [cilantro], middle_eastern, spanish: [parsley],
         japanese, korean, cajun, caribbean: [scallion], default: [chive, parsley]}
