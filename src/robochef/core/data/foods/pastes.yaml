# Vegetable pastes
tomato paste: {roles: [paste], emoji: 🍅, aka: [tomato concentrate, double concentrate tomato paste, rich tomato paste, concentrated tomato paste], contains: [tomato], cup: 262, weights: {can: 170}, dose: 33, usda: "11546"}
sun-dried tomato paste: {is: tomato paste, aka: [sundried tomato paste], contains: [garlic], allergens: [sulphite], usda: "11887"}
garlic paste: {roles: [paste], emoji: 🧄, aka: [garlic puree, roasted garlic paste], contains: [garlic], cup: 240, dose: 12, usda: "11215"}
ginger paste: {roles: [paste], aka: [ginger puree], contains: [ginger], cup: 240, dose: 15, usda: "11216"}
ginger-garlic paste: {roles: [paste], aka: [ginger and garlic paste, garlic ginger paste, garlic and ginger paste], contains: [ginger, garlic], cup: 240, dose: 22, usda: "11215"}
lemongrass paste: {roles: [paste], aka: [lemongrass and lime leaf paste], contains: [lemongrass], cup: 240, dose: 15, usda: "11972"}
red pepper paste: {roles: [paste], aka: [biber salcasi, turkish pepper paste, ajvar, roasted red pepper paste], contains: [bell pepper, chile], cup: 260, dose: 33, heat: 0.005, usda: "11887"}
sofrito: {roles: [paste], aka: [recaito, sofrito sauce, green seasoning], contains: [onion, garlic, bell pepper, cilantro, tomato], cup: 240, dose: 60, usda: "06164"}
anchovy paste: {roles: [paste], contains: [anchovy], cup: 250, dose: 8, usda: "15002"}
shrimp paste: {roles: [paste], aka: [belacan, kapi, terasi, bagoong, mam tom, belachan, salted shrimp, saeujeot], contains: [shrimp], allergens: [fish], cup: 270, dose: 6, usda: "06179"}
red wine paste: {roles: [paste], aka: [red wine stock pot, white wine paste, red wine jus paste], contains: [red wine, onion], cup: 280, dose: 30, usda: "06176"}
stout paste: {roles: [paste], contains: [stout], cup: 280, dose: 30, usda: "06176"}

# Chile pastes
chipotle in adobo: {roles: [paste], plural: chipotles in adobo, short: chipotles, emoji: 🌶️, aka: [chipotle, chipotle chile, chipotle pepper, chipotle pepper in adobo sauce, chipotle chile in adobo, chipotle in adobo sauce, chipotle chile in adobo sauce, chipotle pepper in adobo, chipotle chili, chipotle chile pepper, adobo sauce, chipotle chili in adobo sauce, canned chipotle chile in adobo], contains: [chile, tomato, onion, garlic], cut: minced, measure: count, piece: 12, cup: 250, weights: {can: 198}, dose: 24, heat: 0.03, usda: "06972"}
chipotle paste: {roles: [paste], emoji: 🌶️, aka: [chipotle sauce, chipotle puree, chipotle chilli paste, ancho paste], contains: [chile, tomato, onion, garlic], cup: 250, dose: 24, heat: 0.03, usda: "06972"}
achiote paste: {roles: [paste], aka: [recado rojo, annatto paste], contains: [annatto, garlic, corn], cup: 270, dose: 30, usda: "06176"}
aji amarillo paste: {roles: [paste], plural: ají amarillo paste, aka: [aji amarillo, aji panca paste], contains: [chile], cup: 250, dose: 30, heat: 0.03, usda: "06972"}
mole paste: {roles: [paste], aka: [mole, mole sauce, mole poblano], contains: [chile, chocolate, peanut, almond, sesame seed, garlic, onion, bread], cup: 265, dose: 120, heat: 0.004, usda: "06137"}
harissa: {roles: [paste, hot_sauce], emoji: 🌶️, listed: harissa paste, aka: [harissa paste, rose harissa, harissa sauce], contains: [chile, garlic, cumin, caraway seed], cup: 250, dose: 30, heat: 0.025, usda: "06972"}
jerk paste: {roles: [paste], aka: [jerk marinade, jerk sauce, wet jerk seasoning], contains: [chile, allspice, scallion, thyme, garlic, soy sauce], cup: 260, dose: 32, heat: 0.04, usda: "06176"}
gochujang: {roles: [paste, hot_sauce], emoji: 🌶️, aka: [gochujang paste, korean chili paste, korean chile paste, kochujang, korean red pepper paste, korean hot pepper paste, gochujang base, hot pepper paste], contains: [chile, rice, garlic], allergens: [soy, gluten], cup: 300, dose: 40, heat: 0.015, usda: "06176"}
gluten-free gochujang: {roles: [paste, hot_sauce], short: gochujang, like: [gochujang], contains: [chile, rice, garlic], allergens: [soy], cup: 300, dose: 40, heat: 0.015, usda: "06176"}
doubanjiang: {roles: [paste], aka: [chili bean paste, chili bean sauce, chilli bean paste, toban djan, hot bean paste, spicy bean paste, broad bean paste, chile bean paste, chile bean sauce, hot bean sauce, pixian doubanjiang], contains: [chile], allergens: [soy, gluten], cup: 280, dose: 26, heat: 0.025, usda: "16123"}
yuzu kosho: {roles: [paste], contains: [chile], cup: 260, dose: 6, heat: 0.04, usda: "06179"}

# Bean pastes
miso: {roles: [paste], listed: white miso, aka: [miso paste, white miso, white miso paste, shiro miso, yellow miso, sweet miso, light miso, mellow white miso], allergens: [soy, gluten], cup: 275, dose: 40, usda: "16112"}
red miso: {is: miso, short: miso, aka: [red miso paste, aka miso, brown miso, dark miso, barley miso, hatcho miso], dose: 34}
gluten-free miso: {roles: [paste], short: miso, like: [miso, red miso, doenjang], contains: [rice], allergens: [soy], cup: 275, dose: 40, usda: "16112"}
chickpea miso: {roles: [paste], short: miso, aka: [soy-free miso], like: [miso, red miso, doenjang], contains: [rice, chickpea], cup: 275, dose: 40, usda: "16112"}
doenjang: {roles: [paste], aka: [korean soybean paste, soybean paste, fermented soybean paste, bean paste, yellow bean sauce, yellow bean paste, brown bean sauce, bean sauce, ground bean sauce, doenzang], allergens: [soy, gluten], cup: 275, dose: 34, usda: "16112"}
ssamjang: {roles: [table_sauce], contains: [doenjang, gochujang, sesame seed, onion], cup: 280, dose: 50, heat: 0.006, usda: "06176"}
fermented black bean: {roles: [paste], plural: fermented black beans, aka: [douchi, salted black bean, chinese fermented black bean, preserved black bean], allergens: [soy, gluten], trim: rinsed, cup: 150, dose: 18, usda: "16123"}

# Curry pastes
curry paste: {roles: [paste], generic: true, emoji: 🍛, contains: [chile, garlic, onion], might_be: [red curry paste, indian curry paste], cup: 256, weights: {jar: 113, can: 113}, dose: 50, heat: 0.015, usda: "06176"}
red curry paste: {is: curry paste, listed: Thai red curry paste, short: curry paste, aka: [thai red curry paste, red thai curry paste, thai curry paste, thai red curry base], contains: [shrimp paste, lemongrass, shallot]}
green curry paste: {is: curry paste, listed: Thai green curry paste, short: curry paste, aka: [thai green curry paste, green thai curry paste], contains: [shrimp paste, lemongrass, shallot, cilantro], heat: 0.02}
yellow curry paste: {is: curry paste, listed: Thai yellow curry paste, short: curry paste, aka: [thai yellow curry paste, yellow thai curry paste], contains: [shrimp paste, lemongrass, shallot, curry powder], heat: 0.008}
massaman curry paste: {is: curry paste, short: curry paste, aka: [massaman paste], contains: [shrimp paste, lemongrass, shallot, peanut, cinnamon], heat: 0.008}
panang curry paste: {is: curry paste, short: curry paste, aka: [penang curry paste], contains: [shrimp paste, lemongrass, shallot, peanut]}
vegan red curry paste: {is: curry paste, listed: vegan Thai red curry paste, short: curry paste, aka: [vegan thai red curry paste, vegan curry paste], like: [red curry paste, yellow curry paste, massaman curry paste, panang curry paste], contains: [lemongrass, shallot]}
vegan green curry paste: {is: curry paste, listed: vegan Thai green curry paste, short: curry paste, aka: [vegan thai green curry paste], like: [green curry paste], contains: [lemongrass, shallot, cilantro], heat: 0.02}
laksa paste: {is: curry paste, aka: [rendang paste, rendang curry paste], contains: [shrimp paste, lemongrass, shallot, coconut], allergens: [tree_nut, soy], dose: 90, heat: 0.008}
tom yum paste: {is: curry paste, contains: [shrimp paste, lemongrass, shallot], allergens: [soy], dose: 40, acid: 0.3}
indian curry paste: {is: curry paste, plural: Indian curry paste, short: curry paste, aka: [madras curry paste, madras paste, tikka paste, tikka masala paste, tandoori paste, balti paste, rogan josh paste, vindaloo paste, mild curry paste, tikka curry paste, biryani paste, jalfrezi paste], contains: [curry powder, tomato, ginger], dose: 64, heat: 0.008, usda: "06175"}
korma paste: {is: indian curry paste, aka: [korma curry paste, tamarind and coconut curry paste], contains: [coconut, cashew], heat: 0.003}
japanese curry roux: {roles: [paste], plural: Japanese curry roux, short: curry roux, emoji: 🍛, aka: [curry roux, golden curry, japanese curry cube], contains: [curry powder, flour, milk, soy sauce, celery, onion, beef, pork, peanut], measure: weight, cup: 200, piece: 23, dose: 92, heat: 0.003, usda: "06118"}
