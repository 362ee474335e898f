# Common slots. A form uses one by its name, or changes some of its keys with `as`. Amounts are for four servings.
salt: {pick: [salt], accept: [any salt], amount: auto, divided: true, optional: 1}
pepper: {pick: [black pepper], accept: [any pepper], amount: 1/2 tsp, optional: 1}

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
  amount: {shallot: 3, leek: 2, onion: 1, default: 150 g}
  cut: {leek: thinly sliced, default: finely chopped}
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
  room: 2
cuisine_paste:
  pick: {by: cuisine, korean: [gochujang], japanese: [miso], thai: [red curry paste, green curry paste], chinese: [oyster sauce], mexican: [chipotle in adobo], moroccan: [harissa]}
  accept: [curry paste, indian curry paste, chipotle paste, jerk paste, doubanjiang, doenjang, tomato paste, sun-dried tomato paste, red pepper paste, anchovy,
           anchovy paste, harissa, gochujang, miso, chipotle in adobo]
  optional: {by: cuisine, japanese, mexican, moroccan: 0.6, default: 1}
  amount: 0.6-0.8 dose
cuisine_spice:
  pick:
    by: cuisine
    indian: [garam masala]
    mexican: [chili powder]
    moroccan: [ras el hanout]
    middle_eastern: [baharat, "za'atar"]
    spanish, american: [smoked paprika]
    cajun: [cajun seasoning]
    caribbean: [allspice]
  accept: [_savory_spice]
  reject: [_odd_spice]
  optional: {by: cuisine, american: 0.6, default: 1}
  room: 3
cuisine_spice2:
  pick: {by: cuisine, indian: [cumin, turmeric], mexican: [cumin], moroccan: [cumin, cinnamon], middle_eastern: [cumin, sumac], chinese: [white pepper]}
  optional: 1
  count: 2
  amount: {turmeric, cinnamon, white pepper: 0.5 dose, default: 1 dose}
  each: true
cuisine_chile:
  pick: {by: cuisine, indian: [green chile], mexican: [jalapeno], thai, vietnamese: [thai chile], italian: [red pepper flake], korean: [gochugaru]}
  accept: [any fresh_chile, any chile_powder]
  optional: {by: cuisine, italian, mexican: 0.6, default: 1}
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
  amount: 0.6-0.9 dose
cuisine_crunch:
  pick: {by: cuisine, korean, japanese: [sesame seed], thai, vietnamese: [peanut], moroccan, spanish: [sliced almond], middle_eastern: [pine nut, pistachio]}
  accept: [any nut, sesame seed, pumpkin seed, sunflower seed]
  reject: [trail mix]
  optional: {by: cuisine, korean, japanese: 1, default: 0.6}
  exact: true
  amount: {sesame seed: 1 tbsp, default: 1/4 cup}
cuisine_drizzle: {pick: {by: cuisine, chinese, korean: [sesame oil]}, accept: [any finishing_oil, balsamic glaze], optional: 1, amount: 2 tsp}
cuisine_stock:
  pick: {by: cuisine, japanese: [dashi], default: {by: protein, none, any tofu, any canned_bean: [vegetable stock], beef: [beef stock], default: [chicken stock]}}
  otherwise: [water]
  accept: [any stock]
seed_zest: {accept: [any zest], optional: 0, room: 1, amount: 1-2 tsp}
seed_bacon: {accept: [any cured, chorizo], reject: [mexican chorizo, soy chorizo], optional: 0, amount: 115 g, cut: chopped}
seed_dried_fruit: {pick: [dried cranberry], accept: [raisin, currant, date, prune, dried apricot, dried cherry, dried fig], optional: 0, amount: 1/3 cup}

# For sweet things.
soft_butter: {pick: [butter], accept: [any butter, shortening], amount: 1/2 cup, prep: {shortening: "", default: softened}}
melted_butter: {pick: [butter], otherwise: [vegetable oil], accept: [any butter, coconut oil, ghee], amount: 1/2 cup, prep: {any oil: "", default: melted}}
cold_butter: {pick: [butter], accept: [any butter, shortening, lard], amount: 1/2 cup, prep: cold and cubed}
fine_flour: {pick: [flour], reject: [whole wheat flour, bread flour], amount: 1 1/2 cup}
dessert_sugar: {pick: [sugar], reject: [rock sugar], amount: 1/2 cup}
plain_vanilla: {pick: [vanilla extract], accept: [vanilla bean], optional: 1, amount: {vanilla bean: 1, default: 1 tsp}, prep: {vanilla bean: scraped-out seeds only}, quiet: true}
pinch_of_salt: {pick: [salt], optional: 1, amount: 1 pinch}
seed_soda: {accept: [baking soda], optional: 0, amount: 1/4 tsp}
seed_spirit: {accept: [_dessert_spirit], optional: 0, amount: 2 tbsp}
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
  prep: {almond, walnut, pecan, hazelnut, cashew, macadamia, peanut: toasted and chopped, pistachio: chopped, sliced almond, slivered almond, default: toasted}
