# A role says how a food cooks. Its values are the defaults of every food that has it as its first role.

# Meat
poultry_cut:  # boneless poultry that cooks quickly: chicken breast, chicken thigh, turkey cutlet, duck breast
  {aisle: meat, perishable: true, raw: unsafe, cook: {saute: 7, simmer: 12, roast: 18}, done: cooked through (165°F), cut: cut into 1-inch pieces, cup: 225, emoji: 🍗}
poultry_bone_in:  # drumsticks, wings, bone-in thighs
  {aisle: meat, perishable: true, raw: unsafe, cook: {simmer: 35, roast: 40}, done: cooked through (165°F), trim: patted dry, emoji: 🍗}
whole_bird:
  {aisle: meat, perishable: true, raw: unsafe, measure: count, cook: {simmer: 60, roast: 62}, done: cooked through (165°F in the thickest part of the thigh), trim: patted dry, emoji: 🍗}
steak:  # tender red meat, safe when pink: sirloin, flank, lamb loin
  {aisle: meat, perishable: true, raw: unsafe, cook: {saute: 4, roast: 12}, done: browned outside and still a little pink inside (145°F), cut: thinly sliced against the grain, cup: 225, emoji: 🥩}
chop:  # pork chop, pork tenderloin, lamb chop, veal cutlet
  {aisle: meat, perishable: true, raw: unsafe, cook: {saute: 5, simmer: 9, roast: 15}, done: just cooked through (145°F), cut: cut into 1-inch pieces, cup: 225, emoji: 🥩}
tough_cut:  # needs a long braise: chuck, pork shoulder, lamb shoulder, shank, oxtail
  {aisle: meat, perishable: true, raw: unsafe, cook: {simmer: 120}, done: fork-tender, trim: trimmed, cut: cut into 1 1/2-inch chunks, cup: 225, emoji: 🥩}
ribs:
  {aisle: meat, perishable: true, raw: unsafe, cook: {simmer: 90}, done: tender and pulling away from the bone, emoji: 🍖}
joint:  # a large tender roast: pork loin, leg of lamb, rib roast
  {aisle: meat, perishable: true, raw: unsafe, cook: {roast: 50}, done: 145°F in the center, trim: patted dry, emoji: 🍖}
mince:
  {aisle: meat, perishable: true, raw: unsafe, cook: {saute: 8, simmer: 15, roast: 18}, done: no longer pink (160°F), cup: 225, emoji: 🥩}
sausage:  # raw, and must be cooked through
  {aisle: meat, perishable: true, raw: unsafe, cook: {saute: 14, simmer: 15, roast: 25}, done: cooked through (160°F), piece: 85, cup: 225, weights: {link: 85}, emoji: 🌭}
smoked_sausage:  # ready cooked or dried, sliced and browned: kielbasa, andouille, Spanish chorizo, hot dog
  {aisle: meat, perishable: true, cook: {saute: 5, simmer: 8, roast: 15}, done: browned at the edges, cut: sliced into rounds, piece: 85, cup: 140, weights: {link: 85, slice: 10}, dose: 115, emoji: 🌭}
cured:  # rendered in a pan: bacon, pancetta
  {aisle: meat, perishable: true, raw: unsafe, cook: {saute: 7, roast: 15}, done: crisp, cut: chopped, cup: 150, dose: 110, emoji: 🥓}
deli:  # ready to eat: ham, prosciutto, salami
  {aisle: meat, perishable: true, cook: {saute: 3, simmer: 3}, done: lightly browned, cut: chopped, cup: 140, piece: 20, piece_unit: slice, dose: 85, emoji: 🍖}
cooked_meat:
  {aisle: meat, perishable: true, measure: volume, cook: {saute: 3, simmer: 4, roast: 8}, done: heated through, cut: shredded, cup: 140, emoji: 🍖}
offal:  # and bones
  {aisle: meat, perishable: true, raw: unsafe, cook: {simmer: 120}, done: tender, cup: 225, emoji: 🍖}

# Fish
white_fish:
  {aisle: fish, perishable: true, raw: unsafe, cook: {saute: 5, simmer: 5, roast: 10}, done: opaque and easy to flake (145°F), cut: cut into 1 1/2-inch pieces, piece: 150, cup: 225, emoji: 🐟}
oily_fish:  # salmon, trout, tuna steak, swordfish, mackerel
  {aisle: fish, perishable: true, raw: unsafe, cook: {saute: 5, simmer: 5, roast: 10}, done: just opaque and easy to flake (145°F), cut: cut into 1 1/2-inch pieces, piece: 150, cup: 225, emoji: 🐟}
canned_fish:
  {aisle: canned, measure: can, cook: {saute: 2, simmer: 2}, done: heated through, trim: drained, cup: 155, weights: {can: 142}, emoji: 🐟}
smoked_fish:  # and roe
  {aisle: fish, perishable: true, cut: torn into pieces, cup: 135, dose: 115, emoji: 🐟}
shellfish:  # raw and quick: shrimp, scallop, squid
  {aisle: fish, perishable: true, raw: unsafe, cook: {saute: 4, simmer: 4, roast: 7}, done: opaque, cup: 200, emoji: 🦐}
cooked_shellfish:  # crabmeat, lobster meat
  {aisle: fish, perishable: true, cook: {saute: 2, simmer: 2}, done: heated through, cup: 140, emoji: 🦀}
bivalve:  # in the shell
  {aisle: fish, perishable: true, raw: unsafe, cook: {simmer: 6}, done: open, trim: scrubbed, cup: 150, emoji: 🦪}

# Other proteins
egg:
  {aisle: dairy, perishable: true, raw: unsafe, measure: count, cook: {saute: 3, simmer: 9, roast: 10}, done: set, piece: 50, cup: 243, emoji: 🥚}
egg_part:  # yolk, white, and egg replacers
  {aisle: dairy, perishable: true, raw: unsafe, measure: count, cook: {saute: 3}, done: set, cup: 243, emoji: 🥚}
tofu:  # firm and fryable: tofu, tempeh, seitan
  {aisle: produce, perishable: true, raw: poor, cook: {saute: 8, simmer: 6, roast: 25}, done: golden, cut: cut into 3/4-inch cubes, cup: 250, emoji: 🫘}
canned_bean:  # cooked pulses. A plain "chickpea" or "kidney bean" is the canned one
  {aisle: canned, measure: can, cook: {saute: 4, simmer: 8}, done: heated through, trim: drained and rinsed, cup: 170, weights: {can: 425}, emoji: 🫘}
dried_bean:  # must be soaked and boiled
  {aisle: dry goods, raw: unsafe, measure: volume, cook: {simmer: 75}, done: tender all the way through, trim: soaked overnight and drained, cup: 190, emoji: 🫘}
lentil:  # dry, and needs no soaking
  {aisle: dry goods, raw: unsafe, measure: volume, cook: {simmer: 25}, done: tender, trim: rinsed, cup: 195, emoji: 🫘}

# Vegetables
onion:  # sweated as a base: onion, shallot, leek
  {aisle: produce, measure: count, cook: {saute: 6, simmer: 15, roast: 25}, done: softened, cut: chopped, cup: 160, dose: 110, emoji: 🧅}
aromatic:  # fried for a minute: garlic, ginger, lemongrass
  {aisle: produce, measure: volume, cook: {saute: 1, simmer: 5}, done: fragrant, cut: minced, cup: 120, dose: 10, emoji: 🧄}
scallion:
  {aisle: produce, perishable: true, measure: count, cook: {saute: 2, simmer: 2, roast: 10}, done: just softened, cut: thinly sliced, cup: 100, dose: 45, emoji: 🧅}
fresh_chile:
  {aisle: produce, perishable: true, measure: count, cook: {saute: 2, simmer: 5, roast: 12}, done: softened, cut: finely chopped, cup: 120, dose: 14, heat: 0.03, emoji: 🌶️}
stalk:  # celery, fennel
  {aisle: produce, perishable: true, measure: count, cook: {saute: 6, simmer: 15, roast: 25}, done: tender, cut: sliced, cup: 100, dose: 80, emoji: 🥬}
potato:  # and sweet potato, yam, plantain
  {aisle: produce, raw: poor, cook: {saute: 18, simmer: 15, roast: 35}, done: tender, cut: cut into 3/4-inch pieces, cup: 150, emoji: 🥔}
root:  # carrot, parsnip, beet, turnip
  {aisle: produce, raw: poor, cook: {saute: 10, simmer: 15, roast: 30}, done: tender, trim: peeled, cut: cut into 3/4-inch pieces, cup: 135, emoji: 🥕}
winter_squash:
  {aisle: produce, raw: poor, cook: {saute: 14, simmer: 15, roast: 30}, done: tender, trim: peeled and seeded, cut: cut into 3/4-inch cubes, cup: 135, emoji: 🎃}
firm_veg:  # broccoli, cauliflower, green beans, Brussels sprouts
  {aisle: produce, perishable: true, raw: poor, cook: {saute: 7, simmer: 6, roast: 20}, done: just tender, cut: cut into bite-size pieces, cup: 100, emoji: 🥦}
tender_veg:  # zucchini, bell pepper, asparagus, eggplant, okra, snow peas
  {aisle: produce, perishable: true, cook: {saute: 5, simmer: 6, roast: 18}, done: just tender, cut: cut into bite-size pieces, cup: 125, emoji: 🥒}
small_veg:  # needs no cutting: peas, corn, edamame
  {aisle: frozen, measure: volume, raw: poor, cook: {saute: 3, simmer: 3}, done: tender, cup: 145, dose: 100, emoji: 🫛}
mushroom:
  {aisle: produce, perishable: true, raw: poor, cook: {saute: 8, simmer: 8, roast: 20}, done: tender, cut: sliced, cup: 70, emoji: 🍄}
tomato:  # fresh
  {aisle: produce, perishable: true, measure: count, cook: {saute: 4, simmer: 10, roast: 15}, done: softened, cut: chopped, cup: 180, dose: 125, emoji: 🍅}
cabbage:
  {aisle: produce, perishable: true, cook: {saute: 7, simmer: 12, roast: 22}, done: tender, trim: cored, cut: thinly sliced, cup: 80, emoji: 🥬}
hardy_leaf:  # kale, collards, chard
  {aisle: produce, perishable: true, raw: poor, cook: {saute: 5, simmer: 8}, done: wilted and tender, trim: stemmed, cut: chopped, cup: 35, weights: {bunch: 280, leaf: 25}, emoji: 🥬}
cooking_leaf:  # wilts at once: spinach, bok choy
  {aisle: produce, perishable: true, cook: {saute: 2, simmer: 2}, done: wilted, cup: 30, dose: 85, emoji: 🥬}
salad_leaf:
  {aisle: produce, perishable: true, measure: volume, cup: 40, dose: 60, emoji: 🥬}
salad_veg:  # best raw: cucumber, radish, sprouts
  {aisle: produce, perishable: true, measure: count, cut: thinly sliced, cup: 120, dose: 100, emoji: 🥒}
avocado:
  {aisle: produce, perishable: true, measure: count, trim: pitted and peeled, cut: diced, cup: 150, dose: 140, emoji: 🥑}
jarred_veg:  # mild and ready: artichoke hearts, roasted peppers, water chestnuts
  {aisle: canned, measure: volume, cook: {saute: 2, simmer: 3}, done: heated through, trim: drained, cup: 160, dose: 120, emoji: 🫙}
pickle:  # sharp or salty, used sparingly: olives, capers, kimchi, sun-dried tomatoes
  {aisle: condiments, measure: volume, cup: 145, dose: 45, emoji: 🥒}
canned_tomato:
  {aisle: canned, measure: can, cook: {simmer: 15}, done: thickened, cup: 242, weights: {can: 411}, emoji: 🍅}
puree:  # pumpkin puree, applesauce
  {aisle: canned, measure: volume, cup: 245, emoji: 🥫}
seaweed:
  {aisle: dry goods, cup: 20, dose: 5, emoji: 🌿}
soaked:  # dried, and soaked before use: porcini, ancho chiles
  {aisle: dry goods, raw: poor, cook: {simmer: 15}, done: soft, cup: 30, dose: 15, emoji: 🍄}

# Fruit
orchard_fruit:  # apple, pear
  {aisle: produce, measure: count, cook: {saute: 6, simmer: 12, roast: 20}, done: tender, trim: cored, cut: sliced, cup: 120, dose: 180, emoji: 🍎}
stone_fruit:  # and figs
  {aisle: produce, perishable: true, measure: count, cook: {saute: 3, simmer: 8, roast: 15}, done: soft and juicy, trim: pitted, cut: sliced, cup: 160, dose: 200, emoji: 🍑}
berry:  # and grapes, pomegranate seeds
  {aisle: produce, perishable: true, measure: volume, cook: {simmer: 6, roast: 12}, done: soft and juicy, cup: 145, dose: 145, emoji: 🫐}
tart_fruit:  # must be cooked with sugar: rhubarb, cranberries
  {aisle: produce, perishable: true, measure: volume, raw: poor, cook: {simmer: 10, roast: 15}, done: soft, cup: 120, dose: 120, emoji: 🍒}
banana:
  {aisle: produce, perishable: true, measure: count, cook: {saute: 3, roast: 10}, done: soft and golden, trim: peeled, cut: sliced, cup: 190, dose: 120, emoji: 🍌}
tropical_fruit:
  {aisle: produce, perishable: true, measure: count, trim: peeled, cut: diced, cup: 165, dose: 165, emoji: 🥭}
melon:
  {aisle: produce, perishable: true, measure: volume, cut: cut into 1-inch cubes, cup: 160, dose: 300, emoji: 🍈}
sweet_citrus:  # eaten in segments: orange, grapefruit
  {aisle: produce, measure: count, trim: peeled, cut: cut into segments, cup: 180, dose: 180, emoji: 🍊}
sour_citrus:  # whole lemons and limes
  {aisle: produce, measure: count, cut: cut into wedges, cup: 210, dose: 70, acid: 0.5, emoji: 🍋}
zest:
  {aisle: produce, measure: volume, cup: 96, dose: 4, emoji: 🍋}
dried_fruit:
  {aisle: dry goods, measure: volume, cup: 150, dose: 50, emoji: 🍇}

# Herbs and spices
soft_herb:  # fresh, added at the end
  {aisle: produce, perishable: true, measure: volume, cut: chopped, cup: 48, dose: 10, weights: {bunch: 50, sprig: 1, leaf: 0.3, handful: 15}, emoji: 🌿}
woody_herb:  # fresh, cooked in
  {aisle: produce, perishable: true, measure: volume, cook: {saute: 1}, done: fragrant, cut: chopped, cup: 40, dose: 3, weights: {bunch: 20, sprig: 0.8, leaf: 0.3, handful: 8}, emoji: 🌿}
dried_herb:
  {aisle: spices, measure: volume, cup: 48, dose: 1, emoji: 🌿}
infusion:  # cooked whole and taken out: bay leaf, cinnamon stick, star anise
  {aisle: spices, measure: count, cup: 80, dose: 1, emoji: 🌿}
seed_spice:  # fried whole and eaten: cumin seeds, mustard seeds, curry leaves
  {aisle: spices, measure: volume, cook: {saute: 1}, done: fragrant, cup: 100, dose: 2, emoji: 🧂}
ground_spice:  # savory
  {aisle: spices, measure: volume, cup: 105, dose: 2.2, emoji: 🧂}
sweet_spice:  # ground cinnamon, nutmeg, cardamom
  {aisle: spices, measure: volume, cup: 110, dose: 1, emoji: 🧂}
spice_blend:
  {aisle: spices, measure: volume, cup: 110, dose: 5, emoji: 🧂}
chile_powder:  # and flakes
  {aisle: spices, measure: volume, cup: 96, dose: 1, heat: 0.5, emoji: 🌶️}
salt:
  {aisle: spices, measure: volume, cup: 288, dose: 6, emoji: 🧂}
pepper:
  {aisle: spices, measure: volume, cup: 110, dose: 1, emoji: 🧂}

# Starches
rice:
  {aisle: dry goods, measure: volume, raw: poor, cook: {simmer: 18}, done: tender, trim: rinsed, cup: 185, emoji: 🍚}
grain:  # simmered: quinoa, barley, farro, bulgur
  {aisle: dry goods, measure: volume, raw: poor, cook: {simmer: 25}, done: tender, trim: rinsed, cup: 185, emoji: 🌾}
couscous:  # steeped
  {aisle: dry goods, measure: volume, raw: poor, cook: {simmer: 5}, done: tender, cup: 175, emoji: 🌾}
cooked_grain:
  {aisle: dry goods, measure: volume, perishable: true, cook: {saute: 4, simmer: 3}, done: heated through, cup: 160, emoji: 🍚}
oats:
  {aisle: dry goods, measure: volume, cook: {simmer: 5}, done: creamy, cup: 85, emoji: 🥣}
long_pasta:
  {aisle: dry goods, raw: poor, cook: {simmer: 10}, done: al dente, cup: 95, emoji: 🍝}
short_pasta:
  {aisle: dry goods, raw: poor, cook: {simmer: 11}, done: al dente, cup: 95, emoji: 🍝}
small_pasta:  # orzo, ditalini
  {aisle: dry goods, measure: volume, raw: poor, cook: {simmer: 9}, done: al dente, cup: 170, emoji: 🍝}
sheet_pasta:  # lasagna sheets, cannelloni, jumbo shells
  {aisle: dry goods, raw: poor, cook: {simmer: 9}, done: al dente, cup: 90, emoji: 🍝}
filled_pasta:  # and gnocchi
  {aisle: dry goods, perishable: true, raw: poor, cook: {simmer: 4}, done: tender, cup: 110, emoji: 🍝}
noodle:  # Asian noodles
  {aisle: dry goods, raw: poor, cook: {simmer: 5}, done: just tender, cup: 80, emoji: 🍜}
bread:
  {aisle: bakery, measure: count, perishable: true, cup: 40, emoji: 🍞}
bun:
  {aisle: bakery, measure: count, perishable: true, piece: 55, emoji: 🍞}
flatbread:  # pita, naan
  {aisle: bakery, measure: count, perishable: true, piece: 65, emoji: 🫓}
tortilla:
  {aisle: bakery, measure: count, piece: 40, emoji: 🫓}
crumb:
  {aisle: dry goods, measure: volume, cup: 108, dose: 40, emoji: 🍞}
cracker:  # and chips, croutons
  {aisle: dry goods, measure: volume, cup: 60, dose: 50, emoji: 🍘}
cookie:
  {aisle: dry goods, cup: 100, dose: 60, emoji: 🍪}
cake:
  {aisle: bakery, perishable: true, cup: 70, emoji: 🍰}
cereal:
  {aisle: dry goods, measure: volume, cup: 30, dose: 45, emoji: 🥣}
pastry:  # bought: puff pastry, pie crust, phyllo
  {aisle: frozen, measure: count, raw: unsafe, cook: {roast: 20}, done: golden brown, emoji: 🥧}
dough:  # bought: pizza dough, biscuit dough
  {aisle: dairy, perishable: true, raw: unsafe, cook: {roast: 15}, done: golden brown, emoji: 🍞}
wrapper:
  {aisle: dry goods, measure: count, raw: poor, emoji: 🥟}
flour:  # bakes like wheat flour, cup for cup
  {aisle: baking, measure: volume, raw: unsafe, cup: 125, emoji: 🌾}
other_flour:  # almond flour, chickpea flour, rice flour
  {aisle: baking, measure: volume, raw: poor, cup: 120, emoji: 🌾}
cornmeal:  # and semolina, grits
  {aisle: baking, measure: volume, raw: poor, cook: {simmer: 25}, done: thick and creamy, cup: 155, emoji: 🌽}
starch:  # thickens: cornstarch
  {aisle: baking, measure: volume, raw: poor, cook: {simmer: 1}, done: thickened, cup: 128, dose: 8, emoji: 🌾}

# Dairy and what stands in for it
milk:
  {aisle: dairy, perishable: true, measure: volume, liquid: true, cup: 244, emoji: 🥛}
buttermilk:
  {aisle: dairy, perishable: true, measure: volume, liquid: true, cup: 245, acid: 0.12, emoji: 🥛}
cream:
  {aisle: dairy, perishable: true, measure: volume, liquid: true, cup: 238, dose: 120, emoji: 🥛}
coconut_milk:
  {aisle: canned, measure: can, liquid: true, cup: 230, dose: 200, weights: {can: 385}, emoji: 🥥}
canned_milk:
  {aisle: baking, measure: can, liquid: true, cup: 252, weights: {can: 370}, emoji: 🥛}
yogurt:
  {aisle: dairy, perishable: true, measure: volume, cup: 245, dose: 120, acid: 0.12, emoji: 🥛}
sour_cream:
  {aisle: dairy, perishable: true, measure: volume, cup: 230, dose: 115, acid: 0.08, emoji: 🥛}
butter:  # and margarine
  {aisle: dairy, perishable: true, measure: volume, cup: 227, dose: 28, weights: {stick: 113, knob: 14, pat: 5}, emoji: 🧈}
hard_cheese:  # grated over
  {aisle: dairy, perishable: true, measure: volume, cut: finely grated, cup: 90, dose: 45, emoji: 🧀}
melting_cheese:
  {aisle: dairy, perishable: true, cut: shredded, cup: 113, dose: 113, weights: {slice: 24}, emoji: 🧀}
crumbly_cheese:  # feta, goat cheese, blue cheese
  {aisle: dairy, perishable: true, cut: crumbled, cup: 140, dose: 85, emoji: 🧀}
soft_cheese:  # cream cheese, ricotta, mascarpone, brie
  {aisle: dairy, perishable: true, cup: 235, dose: 115, emoji: 🧀}
frying_cheese:  # paneer, halloumi
  {aisle: dairy, perishable: true, cook: {saute: 5, simmer: 5, roast: 15}, done: golden, cut: cut into 3/4-inch cubes, cup: 150, dose: 225, emoji: 🧀}
ice_cream:
  {aisle: frozen, measure: volume, cup: 135, dose: 270, weights: {scoop: 66}, emoji: 🍨}

# Fats
oil:
  {aisle: condiments, measure: volume, liquid: true, cup: 218, dose: 27, emoji: 🫒}
finishing_oil:  # sesame oil, chile oil, walnut oil
  {aisle: condiments, measure: volume, liquid: true, cup: 218, dose: 9, emoji: 🫒}
solid_fat:  # ghee, lard, shortening, coconut oil
  {aisle: baking, measure: volume, cup: 205, dose: 26, emoji: 🧈}

# Sauces and seasonings
vinegar:
  {aisle: condiments, measure: volume, liquid: true, cup: 240, dose: 15, acid: 1, emoji: 🍶}
citrus_juice:  # lemon and lime
  {aisle: produce, measure: volume, liquid: true, cup: 244, dose: 30, acid: 1, emoji: 🍋}
souring:  # tamarind, amchur, pomegranate molasses
  {aisle: condiments, measure: volume, cup: 250, dose: 15, acid: 1, emoji: 🍋}
salty_sauce:  # soy sauce, fish sauce, Worcestershire sauce
  {aisle: condiments, measure: volume, liquid: true, cup: 256, dose: 32, emoji: 🍶}
thick_sauce:  # hoisin, oyster sauce, ketchup, barbecue sauce
  {aisle: condiments, measure: volume, cup: 270, dose: 50, emoji: 🥫}
hot_sauce:
  {aisle: condiments, measure: volume, liquid: true, cup: 240, dose: 10, heat: 0.06, emoji: 🌶️}
paste:  # cooked in: tomato paste, curry paste, miso, harissa, gochujang
  {aisle: condiments, measure: volume, cook: {saute: 1}, done: fragrant, cup: 256, dose: 32, emoji: 🥫}
mustard:  # and horseradish, wasabi
  {aisle: condiments, measure: volume, cup: 248, dose: 15, emoji: 🫙}
mayonnaise:
  {aisle: condiments, measure: volume, cup: 224, dose: 56, emoji: 🫙}
dressing:
  {aisle: condiments, measure: volume, liquid: true, cup: 240, dose: 80, emoji: 🥗}
table_sauce:  # ready to spoon over: salsa, pesto, chutney, hummus
  {aisle: condiments, measure: volume, cup: 250, dose: 120, emoji: 🫙}
cooking_sauce:  # marinara, enchilada sauce, condensed soup
  {aisle: canned, measure: volume, cook: {simmer: 5}, done: heated through, cup: 250, dose: 400, emoji: 🥫}
stock:
  {aisle: canned, measure: volume, liquid: true, cup: 240, weights: {can: 411}, emoji: 🍲}
stock_cube:  # and concentrates, soup mixes
  {aisle: dry goods, measure: count, piece: 5, cup: 190, dose: 10, emoji: 🍲}

# Liquids
water:
  {aisle: drinks, measure: volume, liquid: true, cup: 237, emoji: 💧}
ice:
  {aisle: frozen, measure: volume, cup: 140, emoji: 🧊}
wine:
  {aisle: drinks, measure: volume, liquid: true, cup: 236, dose: 120, weights: {bottle: 745}, emoji: 🍷}
beer:  # and cider
  {aisle: drinks, measure: volume, liquid: true, cup: 237, dose: 240, weights: {bottle: 355, can: 355}, emoji: 🍺}
spirit:
  {aisle: drinks, measure: volume, liquid: true, cup: 222, dose: 28, emoji: 🥃}
liqueur:  # and bitters
  {aisle: drinks, measure: volume, liquid: true, cup: 260, dose: 32, emoji: 🍸}
juice:
  {aisle: drinks, measure: volume, liquid: true, perishable: true, cup: 248, dose: 125, emoji: 🧃}
soda:
  {aisle: drinks, measure: volume, liquid: true, cup: 245, weights: {bottle: 368, can: 368}, emoji: 🥤}
brew:  # coffee, tea
  {aisle: drinks, measure: volume, liquid: true, cup: 237, dose: 120, emoji: ☕}

# Nuts, sweet things and baking
nut:
  {aisle: dry goods, measure: volume, cook: {saute: 4, roast: 5}, done: lightly toasted, cut: chopped, cup: 125, dose: 40, emoji: 🌰}
seed:
  {aisle: dry goods, measure: volume, cook: {saute: 2}, done: lightly toasted, cup: 144, dose: 18, emoji: 🌻}
nut_butter:  # and tahini
  {aisle: condiments, measure: volume, cup: 256, dose: 64, emoji: 🥜}
coconut:  # dried
  {aisle: baking, measure: volume, cook: {saute: 3}, done: golden, cup: 85, dose: 30, emoji: 🥥}
sugar:
  {aisle: baking, measure: volume, cup: 200, dose: 12, emoji: 🍬}
syrup:  # and honey
  {aisle: baking, measure: volume, liquid: true, cup: 330, dose: 21, emoji: 🍯}
jam:
  {aisle: condiments, measure: volume, cup: 320, dose: 60, emoji: 🍓}
sweet_sauce:  # caramel, frosting, whipped topping
  {aisle: baking, measure: volume, cup: 300, dose: 80, emoji: 🍮}
chocolate:
  {aisle: baking, cup: 170, dose: 85, emoji: 🍫}
cocoa:  # and espresso powder, matcha
  {aisle: baking, measure: volume, cup: 86, dose: 16, emoji: 🍫}
candy:  # and marshmallows, sprinkles
  {aisle: baking, measure: volume, cup: 170, dose: 50, emoji: 🍬}
extract:  # and flower waters
  {aisle: baking, measure: volume, liquid: true, cup: 208, dose: 4, emoji: 🌼}
leavener:
  {aisle: baking, measure: volume, cup: 220, dose: 4, emoji: 🧁}
yeast:
  {aisle: baking, measure: volume, cup: 150, dose: 7, weights: {package: 7}, emoji: 🍞}
setting:  # gelatin, agar, pectin
  {aisle: baking, measure: volume, cup: 150, dose: 7, emoji: 🍮}
mix:  # boxed cake, pudding and baking mixes
  {aisle: baking, raw: poor, cup: 125, emoji: 🧁}
additive:  # coloring, gums, cream of tartar
  {aisle: baking, measure: volume, cup: 170, dose: 2, emoji: 🧂}
prepared:  # a finished dish or anything else that no dish form cooks with
  {aisle: dry goods, cup: 200, emoji: 🍽️}
