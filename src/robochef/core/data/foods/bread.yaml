# Loaves
bread: {roles: [bread], emoji: 🍞, aka: [🍞, toast, bread slice, bread cube, stale bread, day-old bread, loaf bread, bread loaf, toast point], allergens: [gluten], measure: count, piece: 32, piece_unit: slice, cup: 40, weights: {slice: 32, loaf: 500}, usda: "18069"}
white bread: {is: bread, listed: white sandwich bread, short: bread, aka: [sandwich bread, white sandwich bread, pullman loaf, pain de mie, texas toast, milk bread, potato bread], allergens: [milk, soy], piece: 28, weights: {slice: 28, loaf: 570}}
whole wheat bread: {is: bread, short: bread, aka: [wholemeal bread, brown bread, whole grain bread, wheat bread, whole wheat brown bread, wholewheat bread], allergens: [soy], usda: "18075"}
multigrain bread: {is: bread, short: bread, aka: [granary bread, seeded bread, multi-grain bread, sprouted bread, seeded loaf, seeded roll, seeded baguette], allergens: [soy, sesame], usda: "18035"}
country bread: {is: bread, listed: crusty country bread, short: bread, aka: [crusty bread, rustic bread, country-style bread, italian bread, peasant bread, country white bread, country loaf, artisan bread, cuban bread, italian loaf], piece: 45, weights: {slice: 45, loaf: 454}, usda: "18029", like: [white bread, brioche, challah]}
sourdough bread: {is: country bread, short: sourdough, aka: [sourdough, sourdough loaf]}
baguette: {is: bread, plural: baguettes, emoji: 🥖, aka: [🥖, french bread, french baguette, french stick, french loaf, french bread baguette, sourdough baguette], piece: 280, piece_unit: null, weights: {slice: 15, loaf: 340}, usda: "18029"}
ciabatta: {is: bread, listed: ciabatta rolls, aka: [ciabatta roll, ciabatta bread, ciabatta loaf], piece: 85, piece_unit: null, weights: {slice: 35, loaf: 300}, usda: "18033"}
focaccia: {is: bread, aka: [focaccia bread], piece: 57, weights: {slice: 57, loaf: 400}, usda: "18973"}
rye bread: {is: bread, aka: [pumpernickel, pumpernickel bread, dark rye bread, cocktail rye bread, marble rye], usda: "18060"}
brioche: {is: bread, aka: [brioche bread, brioche loaf, hawaiian bread, hawaiian sweet bread], contains: [egg, butter, milk], piece: 40, weights: {slice: 40, loaf: 454}, usda: "18027"}
challah: {is: bread, aka: [challah bread, egg bread], contains: [egg, honey], piece: 40, weights: {slice: 40, loaf: 454}, usda: "18027"}
raisin bread: {is: bread, aka: [cinnamon raisin bread, cinnamon bread, panettone, fruit loaf], contains: [raisin, cinnamon, milk, egg], usda: "18047"}
cornbread: {is: bread, aka: [corn bread, corn muffin, cornbread crumb], contains: [cornmeal, egg, milk], piece: 60, weights: {slice: 60, loaf: 500}, cup: 100, usda: "18023"}
soda bread: {is: bread, aka: [irish soda bread], contains: [buttermilk], piece: 45, weights: {slice: 45, loaf: 500}, usda: "18032"}
garlic bread: {is: bread, aka: [garlic toast, dough ball, italian dough bite], contains: [garlic, butter], piece: 43, weights: {slice: 43, loaf: 500}, usda: "18963"}
gluten-free bread: {roles: [bread], short: bread, emoji: 🍞, aka: [gluten-free sandwich bread, gluten-free toast], like: [bread, white bread, country bread, sourdough bread, baguette, ciabatta, whole wheat bread, rye bread, brioche], contains: [rice, egg], measure: count, piece: 32, piece_unit: slice, cup: 40, weights: {slice: 32, loaf: 400}, usda: "18069"}
vegan gluten-free bread: {roles: [bread], short: bread, aka: [gluten-free vegan bread], like: [bread, white bread, country bread, sourdough bread, baguette, ciabatta, whole wheat bread, gluten-free bread], contains: [rice], piece: 32, piece_unit: slice, weights: {slice: 32, loaf: 400}, usda: "18069"}

# Rolls
roll: {is: bread, roles: [bun], plural: rolls, listed: crusty rolls, aka: [bread roll, crusty roll, kaiser roll, french roll, hard roll, sandwich roll, bolillo, bolillo roll, telera roll, sourdough roll, italian roll, banh mi roll], measure: count, piece: 70, usda: "18353"}
hoagie roll: {is: roll, plural: hoagie rolls, short: rolls, aka: [sub roll, submarine roll, hero roll, hoagie bun, hoagie, grinder roll], allergens: [soy, sesame], piece: 90}
dinner roll: {is: roll, plural: dinner rolls, short: rolls, aka: [soft roll, potato roll, hawaiian roll, slider bun, slider roll, pav, pav bun, ladi pav, parker house roll], contains: [milk, egg], allergens: [soy], piece: 35, usda: "18342"}
hamburger bun: {is: bread, roles: [bun], plural: hamburger buns, short: buns, aka: [bun, burger bun, sandwich bun, hamburger roll, sesame seed bun, bap, whole wheat bun, sesame bun, whole wheat hamburger bun], allergens: [soy, sesame, milk], measure: count, piece: 52, weights: {package: 416}, usda: "18350"}
brioche bun: {is: hamburger bun, plural: brioche buns, short: buns, aka: [brioche roll, brioche style bun, butter brioche bun, brioche burger bun], contains: [egg, butter], piece: 60, usda: "18344"}
hot dog bun: {is: bread, roles: [bun], plural: hot dog buns, short: buns, aka: [hot dog roll, hotdog bun, frankfurter bun], allergens: [soy, sesame, milk], measure: count, piece: 45, usda: "18350"}
brioche hot dog bun: {is: hot dog bun, plural: brioche hot dog buns, short: buns, aka: [brioche style hot dog bun], contains: [egg], piece: 55, usda: "18344"}
vegan bun: {is: bread, roles: [bun], plural: vegan buns, listed: vegan burger buns, short: buns, aka: [vegan burger bun, vegan brioche bun, vegan hamburger bun, plant-based brioche bun], like: [hamburger bun, brioche bun, hot dog bun, dinner roll], allergens: [soy, sesame], measure: count, piece: 55, usda: "18350"}
gluten-free bun: {roles: [bun], plural: gluten-free buns, short: buns, aka: [gluten-free roll, gluten-free burger bun, gluten-free hamburger bun, gluten-free brioche bun], like: [hamburger bun, brioche bun, hot dog bun, roll, hoagie roll, dinner roll], contains: [rice, egg], measure: count, piece: 65, usda: "18350"}
bao bun: {is: bread, roles: [bun], plural: bao buns, short: buns, aka: [bao, steamed bun, mantou], allergens: [milk, soy], measure: count, piece: 35, usda: "18342"}
english muffin: {is: bread, roles: [bun], plural: English muffins, short: muffins, aka: [crumpet], allergens: [milk, soy], measure: count, piece: 57, usda: "18258"}
bagel: {is: bread, roles: [bun], plural: bagels, emoji: 🥯, aka: [🥯], allergens: [sesame], measure: count, piece: 100, usda: "18001"}
croissant: {roles: [bun], plural: croissants, emoji: 🥐, aka: [🥐], contains: [flour, butter, egg], measure: count, piece: 57, usda: "18239"}
biscuit: {roles: [bun], plural: biscuits, aka: [buttermilk biscuit, scone, shortcake], contains: [flour, butter, milk, egg], allergens: [soy], measure: count, piece: 45, cup: 100, usda: "18009"}

# Flatbreads
flatbread: {is: bread, roles: [flatbread], plural: flatbreads, emoji: 🫓, aka: [🫓, flat bread, lavash, lavash bread, khobez], measure: count, piece: 70, usda: "18041"}
pita: {is: flatbread, plural: pitas, listed: pita breads, aka: [pita bread, pitta, pitta bread, pita pocket, pita round, pita bread round, wholemeal pitta, whole wheat pita, sourdough pitta, pocket bread], piece: 60, like: [naan, garlic naan], weights: {loaf: 60}}
naan: {is: flatbread, listed: naan breads, aka: [naan bread, nan bread, kulcha], contains: [yogurt, milk], piece: 90, usda: "28307"}
garlic naan: {is: naan, listed: garlic naan breads, short: naan, aka: [garlic and coriander naan], contains: [garlic, cilantro]}
roti: {is: flatbread, plural: rotis, aka: [chapati, chapatti, phulka, chappati], piece: 45, usda: "28306", like: [paratha, naan]}
paratha: {is: flatbread, plural: parathas, aka: [parotta, puri, poori], contains: [ghee], piece: 80, usda: "28286"}
pizza crust: {is: flatbread, plural: pizza crusts, listed: prebaked pizza crusts, short: crust, emoji: 🍕, aka: [pizza base, prebaked pizza crust, pre-baked pizza crust, pizza shell, boboli, flame-baked pizza base], allergens: [milk, soy], piece: 225}
gluten-free flatbread: {roles: [flatbread], plural: gluten-free flatbreads, short: flatbreads, aka: [gluten-free pita, gluten-free naan, gluten-free pizza crust], like: [flatbread, pita, naan, roti, pizza crust], contains: [rice], measure: count, piece: 60, usda: "18041"}
tortilla: {roles: [tortilla], generic: true, plural: tortillas, emoji: 🫓, might_be: [flour tortilla], measure: count, piece: 42, weights: {package: 400}, usda: "18364"}
flour tortilla: {is: tortilla, plural: flour tortillas, short: tortillas, aka: [wrap, tortilla wrap, plain tortilla, wheat tortilla, white tortilla wrap, burrito wrap, sandwich wrap, burrito-size tortilla, mandarin pancake, fajita-size flour tortilla, burrito-size flour tortilla, soft taco-size flour tortilla], contains: [flour]}
whole wheat tortilla: {is: flour tortilla, plural: whole wheat tortillas, short: tortillas, aka: [wholemeal tortilla, whole wheat wrap, wholewheat tortilla, whole wheat flour tortilla], usda: "28295"}
corn tortilla: {is: tortilla, plural: corn tortillas, short: tortillas, aka: [white corn tortilla, yellow corn tortilla], like: [flour tortilla], contains: [corn], piece: 26, usda: "18363"}
gluten-free tortilla: {is: tortilla, plural: gluten-free tortillas, short: tortillas, aka: [gluten-free wrap], like: [flour tortilla], contains: [rice]}
taco shell: {roles: [cracker], plural: taco shells, emoji: 🌮, aka: [hard taco shell, corn taco shell, tostada, tostada shell], contains: [corn], measure: count, piece: 13, usda: "18360"}

# Crumbs
breadcrumb: {roles: [crumb], plural: breadcrumbs, listed: dry breadcrumbs, emoji: 🍞, aka: [bread crumb, dry bread crumb, dried bread crumb, whole wheat bread crumb, dried breadcrumb, dry breadcrumb, whole wheat breadcrumb], contains: [bread], cup: 108, usda: "18079"}
panko: {is: breadcrumb, listed: panko breadcrumbs, aka: [panko breadcrumb, panko bread crumb, panko crumb, japanese bread crumb, japanese breadcrumb], cup: 60}
fresh breadcrumb: {is: breadcrumb, plural: fresh breadcrumbs, short: breadcrumbs, aka: [fresh bread crumb, soft bread crumb, soft breadcrumb, white breadcrumb, white bread crumb], cup: 50, usda: "18069"}
seasoned breadcrumb: {is: breadcrumb, plural: seasoned breadcrumbs, short: breadcrumbs, aka: [seasoned bread crumb, italian seasoned bread crumb, italian bread crumb, italian breadcrumb, italian seasoned breadcrumb, italian-style bread crumb, italian-style breadcrumb, seasoned dry bread crumb, italian seasoned dry bread crumb, shake 'n bake, seasoned coating mix, italian-style dry bread crumb], contains: [parmesan, garlic, onion], allergens: [soy], cup: 120, usda: "18376"}
gluten-free breadcrumb: {roles: [crumb], plural: gluten-free breadcrumbs, short: breadcrumbs, aka: [gluten-free bread crumb, gluten-free panko], like: [breadcrumb, panko, fresh breadcrumb, seasoned breadcrumb, matzo meal], contains: [rice], cup: 100, usda: "18079"}
stuffing mix: {roles: [mix], aka: [stuffing, bread stuffing mix, herb stuffing mix, herb-seasoned stuffing mix, cornbread stuffing mix, dry bread stuffing mix, stove top stuffing, cornbread stuffing, sage and onion stuffing, herb-seasoned dry bread stuffing mix, corn bread stuffing mix], contains: [bread, chicken bouillon, sage, milk], cup: 60, weights: {package: 170}, usda: "18081", allergens: [sulphite]}

# Crackers and crisp snacks
cracker: {roles: [cracker], plural: crackers, aka: [cracker crumb, water cracker, wheat cracker, whole wheat cracker, triscuit, crispbread, melba toast, rusk, zwieback, cream cracker, oatcake], allergens: [gluten, soy], might_be: [butter cracker], piece: 4, cup: 70, weights: {package: 225, sleeve: 110}, usda: "18232"}
saltine: {is: cracker, plural: saltines, aka: [saltine cracker, soda cracker, oyster cracker, saltine cracker crumb], piece: 3, usda: "18228"}
butter cracker: {is: cracker, plural: butter crackers, short: crackers, aka: [buttery round cracker, ritz cracker, ritz, club cracker, buttery cracker], allergens: [milk], piece: 3.2, usda: "18229"}
cheese cracker: {is: cracker, plural: cheese crackers, aka: [cheez-it, goldfish cracker, cheddar cracker], contains: [cheddar], piece: 1, usda: "18214"}
matzo: {roles: [cracker], aka: [matzah, matzoh, matzo cracker], allergens: [gluten], measure: count, piece: 28, piece_unit: sheet, cup: 60, usda: "18217"}
breadstick: {roles: [cracker], plural: breadsticks, aka: [bread stick, grissini], allergens: [gluten, sesame, milk], measure: count, piece: 10, usda: "18080"}
rice cake: {roles: [cracker], plural: rice cakes, aka: [puffed rice cake], contains: [rice], measure: count, piece: 9, cup: 30, usda: "19051"}
rice cracker: {roles: [cracker], plural: rice crackers, aka: [senbei], contains: [rice, soy sauce, sesame seed], piece: 2, cup: 30, usda: "19031"}
gluten-free cracker: {roles: [cracker], plural: gluten-free crackers, short: crackers, like: [cracker, saltine, butter cracker], contains: [rice, sesame seed], piece: 3, cup: 70, usda: "25059"}
crouton: {roles: [cracker], plural: croutons, aka: [seasoned crouton, garlic crouton], contains: [bread, garlic], allergens: [milk], measure: volume, cup: 35, dose: 50, usda: "18243"}
tortilla chip: {roles: [cracker], plural: tortilla chips, aka: [corn tortilla chip, corn chip, fritos, nacho chip, tortilla strip, nachos, totopos], contains: [corn], measure: weight, piece: 2.5, cup: 30, weights: {bag: 310, package: 310}, dose: 80, usda: "19056"}
nacho cheese chip: {is: tortilla chip, plural: nacho cheese chips, aka: [doritos, nacho cheese tortilla chip, cheese puff, cheetos, nacho tortilla chip], contains: [cheddar, onion, garlic], usda: "19057"}
potato chip: {roles: [cracker], plural: potato chips, aka: [potato crisp, kettle chip, potato stick], contains: [potato], piece: 2, cup: 30, weights: {bag: 225}, usda: "19411"}
pita chip: {roles: [cracker], plural: pita chips, aka: [bagel chip], contains: [pita], piece: 3, cup: 40, usda: "25037"}
plantain chip: {roles: [cracker], plural: plantain chips, contains: [plantain], cup: 60, usda: "25027"}
pretzel: {roles: [cracker], plural: pretzels, emoji: 🥨, aka: [🥨, pretzel stick, pretzel twist, pretzel rod, pretzel crisp], allergens: [gluten], piece: 3, cup: 45, usda: "19047"}
popcorn: {roles: [cracker], emoji: 🍿, listed: popped popcorn, aka: [🍿, popped popcorn, popped corn], contains: [corn], measure: volume, cup: 8, usda: "19034"}
microwave popcorn: {is: popcorn, aka: [buttered popcorn, caramel corn, kettle corn], allergens: [milk], weights: {bag: 85, package: 85}, usda: "25014"}
popcorn kernel: {roles: [prepared], plural: popcorn kernels, aka: [unpopped popcorn, popping corn], contains: [corn], raw: poor, measure: volume, cup: 200, usda: "25002"}
pork rind: {roles: [cracker], plural: pork rinds, aka: [chicharron, chicharrones, pork scratching, pork crackling], contains: [pork], cup: 30, usda: "19041"}
prawn cracker: {roles: [cracker], plural: prawn crackers, aka: [shrimp chip, shrimp cracker], contains: [shrimp], piece: 3, cup: 20, usda: "25050"}
papadum: {roles: [cracker], plural: papadums, aka: [papad, poppadom, poppadum, pappadam, appalam], contains: [lentil, asafoetida], measure: count, piece: 10, usda: "25025"}
sev: {roles: [cracker], aka: [boondi, bhujia, nylon sev], contains: [chickpea flour, asafoetida, peanut], measure: volume, cup: 60, dose: 30, usda: "19418"}
bombay mix: {is: sev, plural: Bombay mix, aka: [farsan, chevda], contains: [cashew, sesame seed, mustard seed]}
papdi: {roles: [cracker], aka: [papdi puri, pani puri shell, golgappa, mathri, pani puri], contains: [flour, ghee], piece: 5, cup: 50, usda: "20118"}
crispy fried onion: {roles: [cracker], plural: crispy fried onions, short: fried onions, aka: [french fried onion, crispy onion, fried onion, fried shallot, crispy shallot, birista, bawang goreng, fried garlic], contains: [onion, flour], measure: volume, cup: 56, weights: {can: 170}, dose: 28, usda: "19007"}

# Pastry, dough and wrappers
pastry: {roles: [pastry], generic: true, emoji: 🥧, aka: [pastry dough], allergens: [gluten], might_be: [pie crust, puff pastry], piece: 210, usda: "18948"}
pie crust: {is: pastry, plural: pie crusts, listed: refrigerated pie crusts, short: crust, aka: [piecrust, pie shell, pie dough, pastry shell, shortcrust pastry, pie pastry, tart shell, deep dish pie crust, single crust pie pastry, pastry crust, pate brisee, pate sucree, tart dough, pastry for single-crust pie, pastry for double-crust pie, shortcrust, empanada dough, pie crust mix, single crust pie, double crust pie], contains: [butter], might_be: [lard], measure: count, weights: {package: 400}}
all-butter pie crust: {is: pastry, plural: all-butter pie crusts, short: crust, aka: [butter pie crust, all-butter pastry dough, all-butter shortcrust pastry, butter pie crust dough], like: [pie crust], contains: [butter], measure: count}
vegan pie crust: {is: pastry, plural: vegan pie crusts, short: crust, aka: [vegan shortcrust pastry, dairy-free pie crust], like: [pie crust], allergens: [soy], measure: count}
gluten-free pie crust: {roles: [pastry], plural: gluten-free pie crusts, short: crust, aka: [gluten-free pastry, gluten-free pie shell], like: [pie crust], contains: [rice, egg, butter], measure: count, piece: 210, usda: "18948"}
puff pastry: {is: pastry, listed: frozen puff pastry, short: pastry, aka: [puff pastry sheet, puff pastry shell, all-butter puff pastry, puff pastry dough, vol-au-vent, pastry puff, pastry puff sheet], contains: [butter], trim: thawed, measure: count, piece: 245, piece_unit: sheet, weights: {sheet: 245, package: 490}, usda: "18337"}
vegan puff pastry: {is: pastry, short: pastry, aka: [dairy-free puff pastry], like: [puff pastry], allergens: [soy], trim: thawed, measure: count, piece: 245, piece_unit: sheet, weights: {sheet: 245}, usda: "18337"}
phyllo: {is: pastry, listed: phyllo dough, aka: [phyllo dough, filo, filo pastry, phyllo pastry, filo dough, fillo, phyllo sheet, filo sheet, phyllo shell, kataifi, brik pastry, warka], trim: thawed, measure: count, piece: 19, piece_unit: sheet, weights: {sheet: 19, package: 454}, usda: "18338"}
graham cracker crust: {roles: [prepared], plural: graham cracker crusts, short: crust, aka: [graham cracker pie crust, graham crust, graham cracker pie shell, crumb crust, shortbread pie crust], contains: [graham cracker, butter], measure: count, piece: 170, usda: "18942"}
chocolate cookie crust: {roles: [prepared], plural: chocolate cookie crusts, short: crust, aka: [chocolate crumb crust, oreo pie crust, chocolate cookie crumb crust, chocolate pie crust], contains: [chocolate wafer], measure: count, piece: 170, usda: "18943"}
pizza dough: {roles: [dough], short: dough, emoji: 🍕, aka: [pizza crust dough, pizza base mix, pizza crust mix, pizza dough ball, thin crust pizza dough], contains: [flour], piece: 454, weights: {package: 390, can: 390}, usda: "18041"}
gluten-free pizza dough: {roles: [dough], short: dough, like: [pizza dough], contains: [rice], piece: 400, usda: "18041"}
bread dough: {roles: [dough], short: dough, aka: [white bread dough, dinner roll dough, hot roll mix], contains: [flour, milk, egg], allergens: [soy], piece: 454, weights: {loaf: 454}, usda: "18069"}
biscuit dough: {roles: [dough], listed: refrigerated biscuit dough, aka: [refrigerated biscuit, canned biscuit, buttermilk biscuit dough, refrigerated buttermilk biscuit, grands biscuit], contains: [flour, milk], allergens: [soy], piece: 58, weights: {can: 460, package: 340}, usda: "18014"}
crescent roll dough: {roles: [dough], short: dough, aka: [crescent roll, crescent dough, crescent dinner roll, cinnamon roll dough], contains: [flour, milk], allergens: [soy], piece: 28, weights: {can: 227, package: 227}, usda: "18014"}
cookie dough: {roles: [prepared], aka: [sugar cookie dough, chocolate chip cookie dough], contains: [flour, egg, butter], allergens: [soy], raw: unsafe, cup: 240, weights: {package: 468}, usda: "18205"}
dosa batter: {roles: [prepared], aka: [idli batter, idli dosa batter], contains: [rice, lentil], raw: poor, measure: volume, cup: 240, usda: "20045"}
wonton wrapper: {roles: [wrapper], plural: wonton wrappers, short: wrappers, emoji: 🥟, aka: [wonton skin, won ton wrapper, won ton skin], contains: [flour, egg], measure: count, piece: 8, weights: {package: 340}, usda: "18368"}
dumpling wrapper: {roles: [wrapper], plural: dumpling wrappers, short: wrappers, emoji: 🥟, aka: [gyoza wrapper, gyoza skin, potsticker wrapper, dumpling skin, mandu wrapper], like: [wonton wrapper], contains: [flour], measure: count, piece: 8, weights: {package: 340}, usda: "18368"}
egg roll wrapper: {roles: [wrapper], plural: egg roll wrappers, short: wrappers, aka: [spring roll wrapper, lumpia wrapper, spring roll sheet, egg roll skin, spring roll pastry, samosa sheet, lumpia skin], contains: [flour, egg], measure: count, piece: 24, weights: {package: 454}, usda: "18368"}
rice paper: {roles: [wrapper], plural: rice paper wrappers, short: wrappers, aka: [rice paper wrapper, rice wrapper, rice paper round, rice paper sheet, banh trang], contains: [rice], raw: ok, measure: count, piece: 9, weights: {sheet: 9}, usda: "20133"}
