# Vegetables that are canned, jarred, pickled, dried or otherwise prepared, and seaweeds.

# Tomatoes
canned tomato: {is: tomato, roles: [canned_tomato], plural: canned tomatoes, listed: canned diced tomatoes, short: tomatoes, aka: [tinned tomato, canned chopped tomato, tomato in juice, tomato with juice, petite diced tomato, tinned chopped tomato, italian-style diced tomato, canned cherry tomato], usda: "11531"}
whole peeled tomato: {is: canned tomato, plural: whole peeled tomatoes, short: tomatoes, aka: [whole tomato, san marzano tomato, canned whole tomato, canned plum tomato, peeled plum tomato], cut: crushed by hand, piece: 60, weights: {can: 794}}
crushed tomato: {is: canned tomato, plural: crushed tomatoes, short: tomatoes, aka: [polpa, tomato pulp, ground tomato], weights: {can: 794}, usda: "11693"}
fire-roasted tomato: {is: canned tomato, plural: fire-roasted tomatoes, short: tomatoes, aka: [fire-roasted diced tomato]}
stewed tomato: {is: canned tomato, plural: stewed tomatoes, short: tomatoes, aka: [italian-style stewed tomato, mexican-style stewed tomato], contains: [onion, celery, bell pepper], cup: 255, usda: "11533"}
tomato with green chiles: {is: canned tomato, plural: tomatoes with green chiles, listed: diced tomatoes with green chiles, short: tomatoes, aka: [rotel, ro-tel, rotel tomato, tomato with green chile pepper, tomatoes and green chilies, diced tomatoes with green chile peppers, diced tomatoes and green chiles], contains: [green chile], heat: 0.002, weights: {can: 283}, usda: "11537"}
tomato puree: {is: canned tomato, aka: [passata, tomato passata, strained tomato, pureed tomato, homemade tomato puree, sieved tomato], cook: {simmer: 10}, measure: volume, cup: 250, usda: "11547"}
tomato sauce: {is: canned tomato, aka: [canned tomato sauce, tomato frito], contains: [onion, garlic], cook: {simmer: 10}, cup: 245, weights: {can: 425}, usda: "11549"}
sun-dried tomato: {roles: [pickle], plural: sun-dried tomatoes, listed: oil-packed sun-dried tomatoes, aka: [sundried tomato, dried tomato, sun-blushed tomato, semi-dried tomato, sunblush tomato, sun-dried tomato in oil], emoji: 🍅, contains: [tomato], allergens: [sulphite], trim: drained, cut: chopped, dose: 55, cup: 110, piece: 5, usda: "11956"}

# Mild and ready
artichoke heart: {is: artichoke, roles: [jarred_veg], plural: artichoke hearts, short: artichokes, aka: [marinated artichoke heart, canned artichoke, artichoke bottom, marinated artichoke], cut: quartered, dose: 397, measure: can, cup: 168, piece: 30, weights: {can: 397, jar: 170}, usda: "11007"}
roasted red pepper: {is: red bell pepper, roles: [jarred_veg], plural: roasted red peppers, listed: jarred roasted red peppers, short: roasted peppers, aka: [roasted pepper, roasted red bell pepper, piquillo pepper, roasted bell pepper], cut: sliced, piece: 70, weights: {jar: 230}, usda: "11916"}
pimiento: {roles: [jarred_veg], plural: pimientos, aka: [pimento, pimento pepper, pimiento pepper], emoji: 🫑, contains: [red bell pepper], cut: chopped, dose: 55, cup: 192, piece: 66, weights: {jar: 113}, usda: "11943"}
canned green chile: {is: chile, roles: [jarred_veg], plural: canned green chiles, short: green chiles, aka: [mild green chile, roasted green chile, canned green chile pepper, canned chiles, canned chile pepper, canned hot pepper], emoji: 🌶️, dose: 113, heat: 0.004, measure: can, cup: 139, weights: {can: 113}, contains: [green chile], usda: "11980"}
water chestnut: {roles: [jarred_veg], plural: water chestnuts, aka: [singhara, waterchestnut, singhade], emoji: 🌰, cut: sliced, dose: 227, measure: can, cup: 140, piece: 9, weights: {can: 227}, usda: "11590"}
bamboo shoot: {roles: [jarred_veg], plural: bamboo shoots, listed: sliced bamboo shoots, aka: [bamboo], emoji: 🎋, dose: 227, measure: can, cup: 131, weights: {can: 227}, usda: "11028"}
heart of palm: {roles: [jarred_veg], plural: hearts of palm, aka: [palm heart, palmito], emoji: 🌴, cut: sliced, dose: 397, measure: can, cup: 146, piece: 33, weights: {can: 397}, usda: "11961"}
hominy: {roles: [jarred_veg], aka: [white hominy, yellow hominy, posole, golden hominy], emoji: 🌽, contains: [corn], cook: {saute: 4, simmer: 15}, trim: drained and rinsed, dose: 425, measure: can, cup: 165, weights: {can: 425}, usda: "11905"}
creamed corn: {roles: [puree], aka: [cream-style corn, cream corn, cream-style sweet corn], emoji: 🌽, contains: [corn], measure: can, cup: 256, weights: {can: 418}, usda: "11174"}
canned mushroom: {is: mushroom, roles: [jarred_veg], plural: canned mushrooms, short: mushrooms, aka: [straw mushroom, mushroom stems and pieces, marinated mushroom], measure: can, cup: 156, weights: {can: 113}, usda: "11264"}
cooked beet: {is: beet, roles: [jarred_veg], plural: cooked beets, short: beets, aka: [cooked beetroot, canned beet, roasted beet], trim: "", cut: cut into wedges, dose: 250, measure: weight, cup: 170, piece: 70, weights: {can: 250}, aisle: produce, usda: "11084"}
young jackfruit: {roles: [jarred_veg], listed: young green jackfruit, short: jackfruit, aka: [green jackfruit, raw jackfruit, kathal, canned jackfruit, jackfruit], emoji: 🍈, cook: {saute: 8, simmer: 15, roast: 20}, done: tender, trim: drained and rinsed, cut: shredded, dose: 567, measure: can, weights: {can: 567}, usda: "09144"}
grape leaf: {roles: [wrapper], plural: grape leaves, listed: jarred grape leaves, aka: [vine leaf], emoji: 🍃, trim: rinsed, piece: 4, weights: {jar: 230}, aisle: canned, usda: "11975"}
pumpkin puree: {is: pumpkin, roles: [puree], short: pumpkin, aka: [canned pumpkin, solid pack pumpkin, pure pumpkin, pureed pumpkin, mashed pumpkin, squash puree, butternut squash puree, cooked pumpkin], weights: {can: 425}, usda: "11424"}
sweet potato puree: {is: sweet potato, roles: [puree], short: sweet potato, aka: [mashed sweet potato, canned sweet potato], cup: 255, weights: {can: 425}, usda: "11514"}

# Potatoes
hash brown: {contains: [potato], roles: [prepared], plural: hash browns, listed: frozen hash browns, aka: [hash brown potato, hashbrown, shredded hash brown, potatoes o'brien, hash brown patty], raw: poor, cook: {saute: 12, roast: 25}, done: crisp and golden, cup: 140, piece: 60, aisle: frozen, usda: "11390"}
mashed potato: {is: potato, roles: [prepared], plural: mashed potatoes, aka: [potato mash], contains: [milk, butter], measure: volume, cup: 210, aisle: produce, perishable: true, usda: "11934"}
potato flake: {roles: [starch], plural: potato flakes, listed: instant potato flakes, aka: [instant mashed potato, mashed potato flake, instant potato, instant mashed potato flake, potato bud], emoji: 🥔, contains: [potato, milk], allergens: [sulphite], dose: 30, cup: 60, aisle: dry goods, usda: "11378"}

# Sharp and salty
olive: {roles: [pickle], plural: olives, listed: pitted olives, aka: [mixed olive, marinated olive, 🫒], emoji: 🫒, cut: halved, dose: 65, cup: 135, piece: 4, weights: {can: 170, slice: 1}, usda: "09195"}
black olive: {is: olive, plural: black olives, listed: pitted black olives, short: olives, aka: [ripe olive, oil-cured olive, nicoise olive, gaeta olive, oil-cured black olive], cut: sliced, usda: "09193"}
kalamata olive: {is: black olive, plural: kalamata olives, listed: pitted Kalamata olives, short: olives, aka: [kalamata, greek olive, calamata olive], cut: halved, usda: "09195"}
green olive: {is: olive, plural: green olives, listed: pitted green olives, short: olives, aka: [spanish olive, manzanilla olive, castelvetrano olive, picholine olive, pimento-stuffed olive, pimiento-stuffed olive, pimento-stuffed green olive, stuffed olive, stuffed green olive, cerignola olive]}
caper: {roles: [pickle], plural: capers, aka: [caper berry, caperberry, nonpareil caper], emoji: 🫒, trim: drained, dose: 18, acid: 0.2, cup: 140, piece: 0.4, usda: "02054"}
pickle: {roles: [pickle], plural: pickles, listed: dill pickles, aka: [gherkin, pickled cucumber, kosher dill pickle, pickle chip, dill pickle slice, pickle spear, sour pickle], contains: [cucumber, garlic, dill], allergens: [mustard], cut: chopped, acid: 0.2, piece: 65, weights: {slice: 7, spear: 35}, usda: "11937"}
cornichon: {is: pickle, plural: cornichons, dose: 35, piece: 8, usda: "11941"}
sweet pickle: {is: pickle, plural: sweet pickles, aka: [bread and butter pickle, sweet gherkin], contains: [onion], allergens: [celery], piece: 25, usda: "11940"}
pickle relish: {roles: [pickle], listed: sweet pickle relish, short: relish, aka: [relish, sweet relish, dill relish, dill pickle relish, hot dog relish], contains: [sweet pickle, bell pepper], dose: 30, acid: 0.2, cup: 245, usda: "11945"}
pickle brine: {roles: [vinegar], aka: [pickle juice, dill pickle juice, sweet pickle juice], emoji: 🥒, contains: [pickle], dose: 30, acid: 0.4, usda: "11941"}
olive brine: {roles: [vinegar], aka: [olive juice, caper brine, caper juice], emoji: 🫒, contains: [olive], acid: 0.15, usda: "11941"}
pickled jalapeno: {is: jalapeno, roles: [pickle], plural: pickled jalapeños, short: jalapeños, aka: [jarred jalapeno, nacho jalapeno, pickled jalapeno pepper, pickled chile, pickled chilli], dose: 26, heat: 0.02, acid: 0.2, cup: 104, piece: 22, weights: {slice: 2}, usda: "11632"}
pepperoncini: {roles: [pickle], aka: [pepperoncini pepper, peperoncini, banana pepper, pickled pepper, peppadew, peppadew pepper, pickled banana pepper, guindilla], emoji: 🌶️, contains: [chile], allergens: [sulphite], cut: sliced, dose: 40, heat: 0.003, acid: 0.2, cup: 120, piece: 10, usda: "11976"}
pickled onion: {roles: [pickle], plural: pickled onions, listed: pickled red onions, aka: [cocktail onion], emoji: 🧅, contains: [onion], allergens: [sulphite], dose: 60, acid: 0.3, piece: 10, usda: "11285"}
pickled beet: {roles: [pickle], plural: pickled beets, aka: [pickled beetroot], emoji: 🫜, contains: [beet], cut: sliced, dose: 115, acid: 0.2, cup: 227, weights: {can: 425}, usda: "11609"}
pickled ginger: {roles: [pickle], aka: [sushi ginger, gari, beni shoga], emoji: 🫚, contains: [ginger], dose: 20, acid: 0.2, usda: "43142"}
umeboshi: {roles: [pickle], aka: [pickled plum, umeboshi paste, umeboshi plum], emoji: 🍑, contains: [plum], trim: pitted, cut: finely chopped, dose: 16, acid: 0.7, measure: count, piece: 8, usda: "43146"}
pickled radish: {roles: [pickle], aka: [pickled daikon, takuan, danmuji, preserved radish, pickled turnip], contains: [radish, daikon], cut: sliced, acid: 0.2, usda: "43142"}
pickled mustard greens: {roles: [pickle], aka: [preserved mustard greens, sichuan preserved vegetable, zha cai, preserved vegetable], emoji: 🥬, contains: [mustard greens], cut: chopped, usda: "43144"}
giardiniera: {roles: [pickle], aka: [pickled vegetable, pickled okra, pickled carrot], contains: [cauliflower, carrot, celery, chile, onion, olive], allergens: [sulphite, mustard], cut: chopped, dose: 80, acid: 0.2, usda: "11983"}
sauerkraut: {roles: [pickle], aka: [kraut, pickled cabbage, pickled red cabbage], emoji: 🥬, contains: [cabbage], cook: {saute: 4, simmer: 15}, done: heated through, trim: drained, dose: 140, acid: 0.25, cup: 142, weights: {can: 400}, usda: "11439"}
kimchi: {roles: [pickle], aka: [kimchee, kim chi, cabbage kimchi, kimchi juice], emoji: 🥬, contains: [napa cabbage, garlic, ginger, scallion, chile, anchovy, shrimp], allergens: [soy], cook: {saute: 4, simmer: 10}, done: softened, cut: chopped, dose: 150, heat: 0.004, acid: 0.15, cup: 150, perishable: true, usda: "11439"}
vegan kimchi: {roles: [pickle], emoji: 🥬, like: [kimchi], contains: [napa cabbage, garlic, ginger, scallion, chile], allergens: [soy], cook: {saute: 4, simmer: 10}, done: softened, cut: chopped, dose: 150, heat: 0.004, acid: 0.15, cup: 150, perishable: true, usda: "11439"}

# Dried
dried mushroom: {is: mushroom, roles: [soaked], plural: dried mushrooms, short: mushrooms, aka: [dried wild mushroom, dried morel, dried morel mushroom], trim: soaked until soft, cut: chopped, piece: 3.6, usda: "11268"}
dried porcini: {is: dried mushroom, listed: dried porcini mushrooms, short: porcini, aka: [porcini, porcini mushroom, cep, cepe, porcini powder, mushroom powder]}
dried shiitake: {is: dried mushroom, listed: dried shiitake mushrooms, short: shiitakes, aka: [dried black mushroom, chinese black mushroom, dried chinese mushroom, black mushroom, chinese mushroom], contains: [shiitake], cut: sliced, dose: 20}
wood ear: {is: dried mushroom, plural: wood ears, listed: dried wood ear mushrooms, aka: [wood ear mushroom, cloud ear, black fungus, tree ear mushroom, cloud ear mushroom, tree ear], cut: sliced, dose: 10, usda: "11988"}
lily bud: {roles: [soaked], plural: lily buds, listed: dried lily buds, aka: [golden needle, dried lily flower], emoji: 🌼, trim: soaked until soft, piece: 0.6, usda: "11237"}

# Seaweed
seaweed: {roles: [seaweed], listed: dried seaweed, aka: [sea vegetable, dulse, hijiki, arame], usda: "11667"}
nori: {is: seaweed, aka: [nori sheet, seaweed sheet, roasted seaweed, laver, aonori, sushi nori, nori seaweed, toasted nori, gim], cut: cut into thin strips, measure: count, piece: 2.5, piece_unit: sheet}
kombu: {is: seaweed, aka: [kelp, dried kelp, konbu, dashi kombu], dose: 10, cup: null, piece: 8}
wakame: {is: seaweed, listed: dried wakame, aka: [wakame seaweed], trim: soaked for 5 minutes and drained, cup: 45}
samphire: {is: vegetable, aka: [sea bean, sea asparagus], emoji: 🌱, cook: {saute: 2, simmer: 2}, cut: "", dose: 80, cup: 70, usda: "11011"}
