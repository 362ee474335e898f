# Vinegars and other sour things
vinegar: {roles: [vinegar], generic: true, cup: 240, dose: 15, acid: 1, usda: "02053"}
white vinegar: {is: vinegar, listed: distilled white vinegar, short: vinegar, aka: [distilled white vinegar, distilled vinegar, white distilled vinegar, spirit vinegar, cane vinegar]}
cider vinegar: {is: vinegar, listed: apple cider vinegar, short: vinegar, aka: [apple cider vinegar, apple vinegar], contains: [apple], usda: "02048", like: [malt vinegar, red wine vinegar, white wine vinegar, sherry vinegar]}
wine vinegar: {is: vinegar, generic: true, short: vinegar, allergens: [sulphite], acid: 1.1, usda: "02068"}
red wine vinegar: {is: wine vinegar, short: vinegar, aka: [red vinegar]}
white wine vinegar: {is: wine vinegar, short: vinegar, aka: [champagne vinegar, tarragon vinegar, chardonnay vinegar, herb vinegar]}
sherry vinegar: {is: wine vinegar, short: vinegar, aka: [sherry wine vinegar, vinagre de jerez], acid: 1.3}
balsamic vinegar: {is: wine vinegar, short: balsamic vinegar, aka: [balsamic, aged balsamic vinegar, italian balsamic vinegar, basalmic vinegar], cup: 255, dose: 24, acid: 0.9, usda: "02069"}
white balsamic vinegar: {is: balsamic vinegar, short: vinegar, aka: [white balsamic, golden balsamic vinegar, balsamico bianco]}
balsamic glaze: {roles: [thick_sauce], aka: [balsamic reduction, balsamic syrup, saba], contains: [balsamic vinegar], cup: 300, dose: 20, acid: 0.5, usda: "02069"}
rice vinegar: {is: vinegar, aka: [rice wine vinegar, unseasoned rice vinegar, white rice vinegar, brown rice vinegar, japanese rice vinegar], contains: [rice], dose: 22, acid: 0.8, like: [black vinegar]}
seasoned rice vinegar: {is: rice vinegar, short: vinegar, aka: [sushi vinegar, seasoned rice wine vinegar, sushi seasoning], acid: 0.7, usda: "06176"}
black vinegar: {is: vinegar, listed: Chinkiang black vinegar, aka: [chinkiang vinegar, chinese black vinegar, zhenjiang vinegar, chinkiang black vinegar, black rice vinegar], contains: [rice], allergens: [gluten], acid: 0.9, usda: "02069"}
malt vinegar: {is: vinegar, contains: [barley]}
raspberry vinegar: {is: wine vinegar, short: vinegar, aka: [fruit vinegar], contains: [raspberry]}
coconut vinegar: {is: vinegar, short: vinegar, aka: [palm vinegar], contains: [coconut], acid: 0.8}
ume plum vinegar: {is: vinegar, short: vinegar, aka: [umeboshi vinegar], contains: [plum], dose: 5, usda: "06179"}
verjus: {roles: [souring], aka: [verjuice], contains: [grape], allergens: [sulphite], liquid: true, cup: 245, dose: 45, acid: 0.4, usda: "02068"}
tamarind paste: {roles: [souring], short: tamarind, aka: [tamarind, tamarind concentrate, tamarind pulp, imli, tamarind puree, tamarind extract], cup: 260, piece: 20, dose: 24, acid: 1, usda: "09322"}
tamarind water: {is: tamarind paste, aka: [tamarind juice], liquid: true, cup: 245, dose: 120, acid: 0.2, usda: "09437"}
pomegranate molasses: {roles: [souring, syrup], aka: [pomegranate concentrate], contains: [pomegranate], cup: 320, dose: 25, acid: 0.9, usda: "42040"}

# Salty sauces
soy sauce: {roles: [salty_sauce], aka: [shoyu, soya sauce, light soy sauce, thin soy sauce, japanese soy sauce, regular soy sauce, usukuchi, soup soy sauce, kikkoman soy sauce, light soya sauce], allergens: [soy, gluten], cup: 255, dose: 32, usda: "16123"}
low-sodium soy sauce: {is: soy sauce, short: soy sauce, aka: [reduced-sodium soy sauce, lower-sodium soy sauce, less-sodium soy sauce, lite soy sauce, low-salt soy sauce], dose: 48, usda: "16424"}
dark soy sauce: {is: soy sauce, aka: [dark soy, black soy sauce, dark soya sauce, thick soy sauce], cup: 280, dose: 12}
tamari: {roles: [salty_sauce], listed: gluten-free tamari, aka: [gluten-free tamari, gluten-free soy sauce, tamari soy sauce, tamari sauce, wheat-free tamari, liquid aminos, bragg liquid aminos, liquid amino acid, wheat-free soy sauce], like: [soy sauce, low-sodium soy sauce, dark soy sauce], allergens: [soy], cup: 270, dose: 32, usda: "16124"}
vegan fish sauce: {roles: [salty_sauce], aka: [vegetarian fish sauce], like: [fish sauce], contains: [mushroom], allergens: [soy], cup: 270, dose: 24, usda: "16125"}
coconut aminos: {roles: [salty_sauce], like: [soy sauce, low-sodium soy sauce, dark soy sauce, tamari, fish sauce], contains: [coconut], cup: 255, dose: 48, usda: "06176"}
sweet soy sauce: {roles: [thick_sauce], aka: [kecap manis, ketjap manis, kicap manis], contains: [soy sauce, palm sugar], cup: 320, dose: 40, usda: "06175"}
maggi seasoning: {roles: [salty_sauce], plural: Maggi seasoning, aka: [maggi, maggi sauce, seasoning sauce, golden mountain sauce], allergens: [soy, gluten], cup: 270, dose: 10, usda: "16125"}
ponzu: {roles: [salty_sauce], aka: [ponzu sauce], contains: [soy sauce, bonito flake, mirin], cup: 255, dose: 48, acid: 0.3, usda: "06112"}
mentsuyu: {roles: [salty_sauce], aka: [tsuyu, noodle soup base], contains: [soy sauce, bonito flake, mirin], cup: 260, dose: 60, usda: "06112"}
fish sauce: {roles: [salty_sauce], aka: [nam pla, nuoc mam, thai fish sauce, asian fish sauce, vietnamese fish sauce, patis, colatura, nuoc nam], contains: [anchovy], cup: 288, dose: 24, usda: "06179"}
worcestershire sauce: {roles: [salty_sauce], plural: Worcestershire sauce, aka: [worcestershire, worcester sauce, lea & perrins, worchestershire sauce, worchestershire, worcesterchire sauce], contains: [anchovy, malt vinegar, onion, garlic, tamarind paste], cup: 275, dose: 14, acid: 0.4, usda: "06971"}
vegan worcestershire sauce: {roles: [salty_sauce], plural: vegan Worcestershire sauce, short: Worcestershire sauce, aka: [vegetarian worcestershire sauce], like: [worcestershire sauce], contains: [soy sauce, onion, garlic, tamarind paste], cup: 275, dose: 14, acid: 0.4, usda: "06971"}
henderson's relish: {roles: [salty_sauce], plural: Henderson's Relish, aka: [hendersons relish], like: [worcestershire sauce], contains: [garlic, tamarind paste], cup: 260, dose: 14, acid: 0.4, usda: "06971"}
browning sauce: {roles: [salty_sauce], aka: [kitchen bouquet, gravy browning, gravy master], contains: [celery, onion], allergens: [soy, gluten], cup: 290, dose: 6, usda: "06971"}
yeast extract: {roles: [paste], aka: [marmite, vegemite, yeast extract spread], contains: [barley, celery], cup: 288, dose: 8, usda: "43406"}

# Thick sauces
oyster sauce: {roles: [thick_sauce], aka: [oyster flavored sauce], contains: [oyster, soy sauce], cup: 288, dose: 36, usda: "06176"}
vegetarian oyster sauce: {roles: [thick_sauce], aka: [vegan oyster sauce, mushroom oyster sauce, mushroom stir-fry sauce, mushroom soy sauce], like: [oyster sauce], contains: [mushroom, soy sauce], cup: 288, dose: 36, usda: "06176"}
gluten-free oyster sauce: {roles: [thick_sauce], short: oyster sauce, like: [oyster sauce], contains: [oyster], allergens: [soy], cup: 288, dose: 36, usda: "06176"}
hoisin sauce: {roles: [thick_sauce], short: hoisin, aka: [hoisin, sweet bean sauce, tianmianjiang, peking sauce], contains: [soy sauce, garlic, sesame seed], cup: 256, dose: 48, usda: "06175"}
gluten-free hoisin sauce: {roles: [thick_sauce], short: hoisin, aka: [gluten-free hoisin], like: [hoisin sauce], contains: [garlic, sesame seed], allergens: [soy], cup: 256, dose: 48, usda: "06175"}
char siu sauce: {roles: [thick_sauce], aka: [chinese barbecue sauce], contains: [hoisin sauce, honey], cup: 290, dose: 72, usda: "06175"}
teriyaki sauce: {roles: [thick_sauce], aka: [teriyaki, teriyaki marinade, teriyaki glaze, eel sauce, unagi sauce, yakitori sauce], contains: [soy sauce, mirin, garlic, ginger, sesame seed], cup: 288, dose: 72, usda: "06112"}
bulgogi sauce: {roles: [thick_sauce], aka: [korean barbecue sauce, korean bbq sauce, bulgogi marinade], contains: [soy sauce, garlic, onion, pear, sesame seed], cup: 280, dose: 90, usda: "06175"}
stir-fry sauce: {roles: [thick_sauce], contains: [oyster sauce, garlic, ginger, sesame seed], cup: 270, dose: 90, usda: "06176"}
tonkatsu sauce: {roles: [thick_sauce], aka: [katsu sauce, okonomiyaki sauce, yakisoba sauce], contains: [worcestershire sauce, oyster sauce, tomato, apple], cup: 280, dose: 60, usda: "27048"}
pad thai sauce: {roles: [thick_sauce], plural: pad Thai sauce, aka: [pad thai paste], contains: [fish sauce, tamarind paste, garlic, soy sauce, shrimp, peanut], cup: 280, dose: 120, acid: 0.2, usda: "06175"}
black bean sauce: {roles: [thick_sauce, paste], aka: [black bean garlic sauce, black bean paste, chinese black bean sauce, chunjang], contains: [soy sauce, garlic], cup: 270, dose: 34, usda: "16112"}
xo sauce: {roles: [thick_sauce], plural: XO sauce, contains: [scallop, shrimp, ham, chile, garlic, soy sauce], cup: 240, dose: 30, heat: 0.01, usda: "06176"}
plum sauce: {roles: [thick_sauce], aka: [duck sauce, chinese plum sauce], contains: [plum, soy sauce, ginger], cup: 305, dose: 57, usda: "06151"}
sweet and sour sauce: {roles: [thick_sauce], contains: [pineapple, tomato, soy sauce], cup: 280, dose: 140, acid: 0.2, usda: "27050"}
sweet chili sauce: {roles: [thick_sauce, table_sauce], aka: [sweet chilli sauce, thai sweet chili sauce, sweet chile sauce, sweet thai chili sauce, sweet and spicy red chilli sauce, sweet red chili sauce], contains: [chile, garlic], cup: 300, dose: 56, heat: 0.005, acid: 0.15, usda: "06150"}
ketchup: {roles: [thick_sauce], emoji: 🍅, aka: [tomato ketchup, catsup, tomato catsup, banana ketchup, ketsup], contains: [tomato, onion, celery], cup: 272, weights: {bottle: 400}, dose: 51, acid: 0.25, usda: "11935"}
chili sauce: {roles: [thick_sauce], listed: tomato chili sauce, aka: [tomato chili sauce, heinz chili sauce, tomato-based chili sauce, chilli sauce, chile sauce], contains: [ketchup, chile, garlic], cup: 273, weights: {bottle: 340}, dose: 51, heat: 0.003, acid: 0.2, usda: "06972"}
barbecue sauce: {roles: [thick_sauce], aka: [bbq sauce, barbeque sauce, bar-b-q sauce, hickory barbecue sauce], contains: [tomato, onion, garlic, mustard, celery], might_be: [worcestershire sauce], cup: 280, weights: {bottle: 510}, dose: 140, acid: 0.2, usda: "06150"}
vegan barbecue sauce: {roles: [thick_sauce], short: barbecue sauce, aka: [vegan bbq sauce], like: [barbecue sauce], contains: [tomato, onion, garlic, mustard, celery], allergens: [gluten], cup: 280, dose: 140, acid: 0.2, usda: "06150"}
gluten-free barbecue sauce: {roles: [thick_sauce], short: barbecue sauce, aka: [gluten-free bbq sauce], like: [barbecue sauce], contains: [tomato, onion, garlic, mustard, celery, anchovy], cup: 280, dose: 140, acid: 0.2, usda: "06150"}
steak sauce: {roles: [thick_sauce], aka: [a1 sauce, a.1. steak sauce, brown sauce, hp sauce, heinz 57 sauce, pickapeppa sauce], contains: [tomato, onion, garlic, malt vinegar, celery, raisin], cup: 272, dose: 34, acid: 0.3, usda: "27048"}

# Hot sauces
hot sauce: {roles: [hot_sauce], emoji: 🌶️, aka: [hot pepper sauce, pepper sauce, louisiana hot sauce, red pepper sauce, frank's redhot, cayenne pepper sauce, cholula, tapatio, mexican hot sauce, louisiana-style hot sauce, red hot sauce, liquid hot pepper sauce, hotsauce, vinegar-based hot pepper sauce], contains: [chile, garlic], cup: 230, dose: 10, heat: 0.025, acid: 0.5, usda: "06168"}
tabasco: {is: hot sauce, plural: Tabasco, listed: Tabasco sauce, aka: [tabasco sauce, tabasco pepper sauce, tobasco sauce, tobasco, tabasco green pepper sauce], dose: 4, heat: 0.08, usda: "06169"}
scotch bonnet sauce: {is: hot sauce, plural: Scotch bonnet sauce, aka: [habanero sauce, habanero hot sauce, caribbean pepper sauce, scotch bonnet pepper sauce], contains: [mustard, onion], dose: 4, heat: 0.12}
sriracha: {is: hot sauce, aka: [sriracha sauce, sriracha hot sauce, sriracha hot chilli sauce, sriracha chili sauce, hot chili sauce, red chilli sauce, asian chili sauce, green chilli sauce, hot chile sauce, thai chili sauce], cup: 270, dose: 15, heat: 0.04, acid: 0.2}
buffalo sauce: {is: hot sauce, plural: Buffalo sauce, aka: [buffalo wing sauce, wing sauce, hot wing sauce], allergens: [milk], dose: 80, heat: 0.008}
peri-peri sauce: {is: hot sauce, aka: [piri piri sauce], contains: [onion, lemon], dose: 40, heat: 0.015}
sambal oelek: {roles: [hot_sauce, paste], short: sambal, emoji: 🌶️, aka: [sambal ulek, chile paste, chili paste, chilli paste, red chili paste, hot chile paste, hot chili paste, asian chile paste, red chilli paste, green chilli paste, kashmiri style chilli paste, calabrian chile paste, red chile paste, sambal olek], contains: [chile], cup: 250, dose: 15, heat: 0.05, usda: "06168"}
sambal: {roles: [hot_sauce, paste], listed: sambal belacan, aka: [sambal belacan, sambal terasi, nam prik pao, thai chili paste, roasted chili paste, thai roasted chili paste], contains: [chile, shrimp paste, fish sauce, garlic, shallot], cup: 260, dose: 24, heat: 0.025, usda: "06175"}
chili garlic sauce: {roles: [hot_sauce, paste], emoji: 🌶️, aka: [garlic chili sauce, chile garlic sauce, chilli garlic sauce, chile paste with garlic, chili garlic paste, garlic chile paste, garlic chili paste, chilegarlic sauce, red garlic chutney, garlic chutney], contains: [chile, garlic], cup: 250, dose: 15, heat: 0.04, usda: "06168", like: [doubanjiang]}
chili crisp: {roles: [hot_sauce, finishing_oil], aka: [chile crisp, chilli crisp, chili crunch, lao gan ma, crispy chilli oil], contains: [chile, onion, garlic, peanut, sesame seed], allergens: [soy], cup: 220, dose: 20, heat: 0.025, usda: "04016"}
vegan nduja: {roles: [paste], plural: vegan 'nduja, contains: [chile, tomato, bell pepper, garlic], allergens: [soy, sulphite], cup: 240, dose: 30, heat: 0.01, usda: "06972"}
schezwan sauce: {roles: [hot_sauce], plural: Schezwan sauce, aka: [szechuan sauce, sichuan sauce, schezwan chutney, szechwan sauce], contains: [chile, garlic, ginger, soy sauce, celery, sesame seed], cup: 260, dose: 32, heat: 0.025, usda: "06175"}

# Mustard and its kin
mustard: {roles: [mustard], listed: prepared mustard, aka: [prepared mustard], allergens: [mustard], cup: 250, dose: 15, acid: 0.4, usda: "02046"}
yellow mustard: {is: mustard, short: mustard, aka: [american mustard, prepared yellow mustard, ballpark mustard]}
dijon mustard: {is: mustard, plural: Dijon mustard, short: mustard, aka: [dijon, dijon-style mustard, french mustard, french dijon mustard, grey poupon], allergens: [sulphite]}
whole-grain mustard: {is: mustard, short: mustard, aka: [wholegrain mustard, grainy mustard, coarse-grained mustard, stone-ground mustard, whole-grain dijon mustard, coarse-grain mustard, coarse mustard, coarse-grained dijon mustard, seeded mustard, country dijon mustard, grain mustard], allergens: [sulphite]}
spicy brown mustard: {is: mustard, short: mustard, aka: [brown mustard, deli mustard, german mustard, spicy mustard]}
creole mustard: {is: mustard, plural: Creole mustard, short: mustard}
english mustard: {is: mustard, plural: English mustard, short: mustard, aka: [hot mustard, chinese mustard, chinese hot mustard, karashi, kasundi, kasundi mustard sauce], allergens: [gluten], dose: 8}
honey mustard: {is: mustard, aka: [sweet mustard, honey dijon mustard, honey mustard sauce, mustard sauce], contains: [honey, egg], dose: 30}
horseradish: {roles: [mustard], listed: prepared horseradish, aka: [prepared horseradish, white horseradish, horseradish root, prepared white horseradish], allergens: [sulphite], cup: 240, dose: 15, usda: "02055"}
horseradish sauce: {roles: [mustard], aka: [creamed horseradish, horseradish cream, cream-style horseradish, creamy horseradish], contains: [horseradish, cream, mayonnaise], cup: 240, dose: 30, usda: "04030"}
wasabi: {roles: [mustard], listed: wasabi paste, aka: [wasabi paste, wasabi powder], contains: [horseradish, mustard], cup: 240, dose: 5, usda: "02055"}
