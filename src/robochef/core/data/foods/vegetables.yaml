# Fresh vegetables.

vegetable: {roles: [tender_veg], generic: true, plural: vegetables, aka: [veg, veggie, assorted vegetable, raw vegetable, crudite, seasonal vegetable, roasted vegetable, green vegetable], might_be: [onion, celery, carrot, mushroom, bell pepper], usda: "11583"}

# Onions and aromatics
onion: {is: vegetable, roles: [onion], plural: onions, listed: yellow onions, aka: [brown onion, spanish onion, cooking onion, pyaz, pyaaz, kanda, 🧅], emoji: 🧅, dose: 150, piece: 150, weights: {slice: 14}, usda: "11282"}
red onion: {is: onion, roles: [onion, salad_veg], plural: red onions, aka: [purple onion, bermuda onion], dose: 75}
white onion: {is: onion, plural: white onions, short: onions}
sweet onion: {is: onion, plural: sweet onions, short: onions, aka: [vidalia onion, walla walla onion, maui onion, vidalia], dose: 250, piece: 250, usda: "11294"}
pearl onion: {is: onion, plural: pearl onions, aka: [baby onion, cipollini onion, cipollini, boiling onion, sambar onion, button onion, pickling onion], cook: {saute: 10, simmer: 20, roast: 25}, done: tender, trim: peeled, cut: "", measure: volume, cup: 130, piece: 8}
shallot: {is: vegetable, roles: [onion], plural: shallots, aka: [eschalot, banana shallot, echalion, asian shallot], contains: [onion], cook: {saute: 3, simmer: 10, roast: 20}, cut: finely chopped, dose: 70, piece: 35, usda: "11677"}
leek: {is: vegetable, roles: [onion], plural: leeks, aka: [baby leek], emoji: 🥬, contains: [onion], cook: {saute: 7, simmer: 12, roast: 20}, trim: trimmed and rinsed well, cut: thinly sliced, dose: 260, cup: 89, piece: 130, perishable: true, usda: "11246"}
scallion: {roles: [scallion], plural: scallions, aka: [green onion, spring onion, salad onion, spring onion green, scallion green, green onion top, hara pyaz, negi], contains: [onion], piece: 15, weights: {bunch: 100, stalk: 15, sprig: 15}, usda: "11291"}
ramp: {roles: [scallion], plural: ramps, aka: [wild garlic, wild leek, garlic scape, green garlic, spring garlic], contains: [onion, garlic], piece: 8, weights: {bunch: 100}, usda: "11291"}
garlic: {roles: [aromatic], aka: [garlic clove, clove garlic, clove of garlic, lahsun, lehsun, elephant garlic, crushed garlic, garlic pod, garlic bulb, 🧄], emoji: 🧄, dose: 9, measure: count, cup: 136, piece: 3, piece_unit: clove, weights: {head: 40, bulb: 40, slice: 0.5}, usda: "11215"}
roasted garlic: {is: garlic, short: garlic, aka: [black garlic, garlic confit, smoked garlic], cut: mashed, dose: 20}
caramelized onion: {is: onion, roles: [jarred_veg], plural: caramelized onions, short: onions, aka: [caramelised onion, sauteed onion], contains: [butter], trim: "", dose: 100, cup: 200, aisle: condiments, usda: "11286"}
ginger: {roles: [aromatic], listed: fresh ginger, aka: [ginger root, gingerroot, root ginger, adrak, young ginger, ginger juice, mango ginger, 🫚], emoji: 🫚, trim: peeled, cut: grated, dose: 12, cup: 96, piece: 15, weights: {inch: 10, knob: 20, slice: 3, thumb: 20}, usda: "11216"}
galangal: {roles: [aromatic], listed: fresh galangal, aka: [galanga, thai ginger, galangal root], emoji: 🫚, trim: peeled, cup: 96, piece: 15, weights: {inch: 10, slice: 3}, usda: "11216"}
fresh turmeric: {roles: [aromatic], short: turmeric, aka: [turmeric root, raw turmeric], emoji: 🫚, trim: peeled, cut: grated, dose: 6, cup: 96, piece: 8, weights: {inch: 5}, contains: [turmeric], usda: "11216"}
lemongrass: {roles: [aromatic], aka: [lemon grass, lemongrass stalk], emoji: 🌿, trim: trimmed to the tender core, dose: 40, measure: count, cup: 67, piece: 20, piece_unit: stalk, perishable: true, usda: "11972"}

# Chiles
chile: {roles: [fresh_chile], generic: true, plural: chiles, aka: [chili, chilli, chile pepper, chili pepper, chilli pepper, hot pepper, hot chile, fresh chile, chillies, chilies, mirchi, 🌶, 🌶️], emoji: 🌶️, piece: 14, usda: "11670"}
jalapeno: {is: chile, plural: jalapeños, aka: [jalapeno pepper, jalapeno chile, jalapeno chili, jalapeno chilli, jalapeno chile pepper, red jalapeno], trim: seeded, dose: 20, cup: 90, piece: 20, weights: {slice: 2}, usda: "11979"}
serrano: {is: chile, plural: serranos, aka: [serrano pepper, serrano chili, serrano chile pepper, serrano chilli, serrano chile], dose: 9, heat: 0.07, piece: 6, usda: "11977"}
green chile: {is: chile, plural: green chiles, aka: [green chilli, green chili, green chile pepper, hari mirch, green finger chilli, hot green chile, green chili pepper], dose: 10, heat: 0.06, piece: 6}
red chile: {is: chile, plural: red chiles, listed: fresh red chiles, aka: [red chilli, red chili, red chile pepper, red chili pepper, fresno chile, fresno pepper, fresno chili, hot red pepper, cherry pepper], cut: thinly sliced, dose: 12, heat: 0.04, piece: 12, usda: "11819"}
thai chile: {is: chile, plural: thai chiles, listed: Thai chiles, short: chiles, aka: [bird's eye chile, bird's eye chilli, bird chile, thai chili, thai chilli, thai bird chile, birds eye chili, thai chile pepper, thai red chile, thai green chile, bird eye chili], cut: thinly sliced, dose: 4, heat: 0.25, piece: 2, usda: "11819"}
habanero: {is: chile, plural: habaneros, aka: [habanero pepper, habanero chili, habanero chile pepper, ghost pepper, habanero chile], trim: seeded, cut: minced, dose: 4, heat: 0.6, piece: 8, usda: "11819"}
scotch bonnet: {is: chile, plural: scotch bonnets, listed: Scotch bonnets, short: Scotch bonnet, aka: [scotch bonnet pepper, scotch bonnet chilli, scotch bonnet chile], trim: seeded, cut: minced, dose: 4.5, heat: 0.6, piece: 9, usda: "11819"}
poblano: {is: chile, roles: [tender_veg], plural: poblanos, aka: [poblano chile, poblano chili, poblano chile pepper, chile poblano, poblano pepper], emoji: 🫑, cook: {saute: 6, simmer: 10, roast: 20}, trim: seeded, cut: chopped, dose: 100, heat: 0.003, measure: count, piece: 100, usda: "11333"}
anaheim pepper: {is: chile, roles: [tender_veg], plural: anaheim peppers, listed: Anaheim peppers, short: Anaheim peppers, aka: [anaheim chile, anaheim chili, hatch chile, new mexico green chile, anaheim chile pepper, hungarian wax pepper, bhavnagri chilli], emoji: 🌶️, trim: seeded, cut: chopped, dose: 100, heat: 0.003, measure: count, piece: 55, usda: "11981"}
shishito pepper: {is: vegetable, plural: shishito peppers, short: shishitos, aka: [padron pepper, shishito], emoji: 🫑, done: blistered, cut: "", piece: 8, usda: "11333"}

# Stalks
celery: {is: vegetable, roles: [stalk], aka: [celery stalk, celery rib, celery stick, celery heart, chinese celery], allergens: [celery], dose: 90, cup: 110, piece: 45, piece_unit: stalk, weights: {rib: 45, stick: 45, bunch: 450, head: 450}, usda: "11143"}
fennel: {is: vegetable, roles: [stalk], plural: fennel bulbs, short: fennel, aka: [florence fennel, baby fennel, finocchio], cook: {saute: 8, simmer: 15, roast: 30}, trim: cored, cut: thinly sliced, dose: 235, cup: 87, piece: 235, weights: {bulb: 235, head: 235}, usda: "11957"}

# Potatoes and their like
potato: {is: vegetable, roles: [potato], plural: potatoes, aka: [white potato, aloo, spud, all-purpose potato, batata, purple potato, blue potato, 🥔], emoji: 🥔, piece: 150, usda: "11352"}
russet potato: {is: potato, plural: russet potatoes, short: potatoes, aka: [baking potato, russet, idaho potato, floury potato, maris piper, maris piper potato, king edward potato, jacket potato, starchy potato], trim: peeled, piece: 280, usda: "11353"}
yukon gold potato: {is: potato, plural: yukon gold potatoes, listed: Yukon Gold potatoes, short: potatoes, aka: [yukon gold, yellow potato, gold potato, waxy potato, boiling potato, yellow-fleshed potato], piece: 170, usda: "11354"}
red potato: {is: potato, plural: red potatoes, short: potatoes, aka: [red-skinned potato, red bliss potato, red skin potato], piece: 150, usda: "11355"}
baby potato: {is: potato, plural: baby potatoes, short: potatoes, aka: [new potato, fingerling potato, fingerling, salad potato, creamer potato, jersey royal, red new potato, baby red potato, baby new potato, charlotte potato], cook: {saute: 20, simmer: 15, roast: 30}, cut: halved, piece: 40, usda: "11354"}
sweet potato: {is: vegetable, roles: [potato, root], plural: sweet potatoes, aka: [yam, garnet yam, kumara, shakarkandi, red-skinned sweet potato, japanese sweet potato, ube, boniato, satsuma imo, 🍠], emoji: 🍠, cook: {saute: 14, simmer: 12, roast: 28}, trim: peeled, cup: 133, piece: 200, usda: "11507"}
true yam: {is: vegetable, roles: [potato], plural: true yams, listed: African yam, short: African yam, aka: [elephant yam, suran, elephant foot yam, purple yam, white yam, nagaimo, greater yam], emoji: 🍠, raw: unsafe, cook: {simmer: 20, roast: 35}, trim: peeled, piece: 500, usda: "11601"}
cassava: {is: vegetable, roles: [potato], aka: [yuca, manioc, yucca, tapioca root, yuca root, yucca root], raw: unsafe, cook: {simmer: 25}, trim: peeled and cored, cup: 206, piece: 400, usda: "11134"}
taro: {is: vegetable, roles: [potato], aka: [taro root, arbi, colocasia, eddoe, dasheen, malanga, colocasia root, yautia], raw: unsafe, cook: {simmer: 20, roast: 35}, trim: peeled, cup: 104, piece: 100, usda: "11518"}
plantain: {is: vegetable, roles: [potato], plural: plantains, aka: [raw banana, green plantain, green banana, ripe plantain, vazhakkai], emoji: 🍌, cook: {saute: 8, simmer: 18, roast: 22}, trim: peeled, cut: cut into 1/2-inch slices, measure: count, piece: 180, usda: "09277"}
breadfruit: {is: vegetable, roles: [potato], cook: {simmer: 20, roast: 35}, trim: peeled and cored, piece: 900, usda: "09059"}

# Roots
root vegetable: {is: vegetable, roles: [root], generic: true, plural: root vegetables, aka: [root veg], might_be: [carrot, parsnip, celery root], usda: "11124"}
carrot: {is: root vegetable, plural: carrots, aka: [gajar, gajjar, chantenay carrot, rainbow carrot, 🥕], emoji: 🥕, raw: ok, cook: {saute: 7, simmer: 12, roast: 25}, cut: sliced, dose: 140, measure: count, cup: 125, piece: 70, weights: {bunch: 450}, usda: "11124"}
baby carrot: {is: carrot, plural: baby carrots, short: carrots, cook: {saute: 10, simmer: 12, roast: 25}, trim: "", cut: "", dose: 225, measure: weight, piece: 10, usda: "11960"}
parsnip: {is: root vegetable, plural: parsnips, aka: [parsley root], cook: {saute: 10, simmer: 12, roast: 28}, piece: 130, usda: "11298"}
beet: {is: root vegetable, plural: beets, aka: [beetroot, red beet, golden beet, baby beet, chukandar, beet root], emoji: 🫜, cook: {simmer: 30, roast: 40}, piece: 110, weights: {bunch: 450}, usda: "11080"}
turnip: {is: root vegetable, plural: turnips, aka: [shalgam, baby turnip, white turnip], piece: 130, usda: "11564"}
rutabaga: {is: root vegetable, plural: rutabagas, aka: [swede, yellow turnip, neep], cook: {saute: 15, simmer: 22, roast: 35}, piece: 500, usda: "11435"}
celery root: {raw: ok, is: root vegetable, aka: [celeriac], contains: [celery], cup: 156, piece: 500, usda: "11141"}
kohlrabi: {is: vegetable, roles: [root, salad_veg], aka: [knol khol, noolkol], raw: ok, piece: 250, usda: "11241"}
jerusalem artichoke: {is: root vegetable, plural: jerusalem artichokes, listed: Jerusalem artichokes, aka: [sunchoke], trim: scrubbed, piece: 60, usda: "11226"}
daikon: {is: vegetable, roles: [root, salad_veg], listed: daikon radish, aka: [mooli, white radish, mullangi, korean radish, chinese radish], raw: ok, cup: 116, piece: 340, usda: "11430"}
lotus root: {is: vegetable, roles: [root], aka: [lotus stem, kamal kakdi], cook: {saute: 6, simmer: 15, roast: 20}, cut: thinly sliced, piece: 115, usda: "11254"}
burdock: {is: vegetable, roles: [root], listed: burdock root, aka: [gobo, salsify], cut: cut into matchsticks, piece: 155, usda: "11104"}

# Squashes
squash: {is: vegetable, roles: [winter_squash], generic: true, aka: [winter squash, hubbard squash], piece: 900, usda: "11643"}
butternut squash: {is: squash, short: squash, aka: [butternut, butternut squash cube, butternut pumpkin], piece: 1000, usda: "11485"}
pumpkin: {is: squash, aka: [sugar pumpkin, kaddu, pie pumpkin, yellow pumpkin, red pumpkin, calabaza, parangikai, 🎃], emoji: 🎃, cup: 116, piece: 1500, usda: "11422"}
acorn squash: {is: squash, short: squash, piece: 600, usda: "11482"}
kabocha squash: {is: squash, short: squash, aka: [kabocha, japanese pumpkin, buttercup squash, red kuri squash], trim: seeded, piece: 1100}
delicata squash: {is: squash, short: squash, aka: [delicata], cook: {saute: 10, simmer: 12, roast: 25}, trim: seeded, cut: cut into 1/2-inch half-moons, piece: 450}
spaghetti squash: {is: squash, cook: {roast: 40}, trim: seeded, cut: halved lengthwise, piece: 1200, usda: "11492"}
zucchini: {is: vegetable, aka: [courgette, zucchini squash, baby zucchini, green zucchini, zoodle, zucchini noodle, courgetti, vegetable marrow, zuchini], cut: cut into 1/2-inch half-moons, measure: count, piece: 200, usda: "11477"}
yellow squash: {is: vegetable, short: squash, aka: [summer squash, yellow summer squash, crookneck squash, pattypan squash, yellow zucchini, yellow crookneck squash], cut: cut into 1/2-inch half-moons, measure: count, piece: 200, usda: "11467"}
chayote: {is: vegetable, roles: [firm_veg], plural: chayotes, aka: [chayote squash, chow chow, mirliton, christophine, chocho], emoji: 🍐, cook: {saute: 10, simmer: 12, roast: 25}, trim: peeled and pitted, cup: 132, piece: 200, usda: "11149"}
bottle gourd: {is: vegetable, aka: [lauki, doodhi, dudhi, opo squash, calabash, sorakkai, ghiya], raw: poor, cook: {saute: 10, simmer: 12}, trim: peeled, piece: 600, usda: "11218"}
bitter melon: {is: vegetable, plural: bitter melons, aka: [bitter gourd, karela, pavakkai], raw: poor, cook: {saute: 12, simmer: 12}, trim: seeded, cut: thinly sliced, piece: 120, usda: "11024"}
ridge gourd: {is: vegetable, plural: ridge gourds, aka: [turai, peerkangai, luffa, sponge gourd, snake gourd, tori, ridge gourd peel], raw: poor, cook: {saute: 8, simmer: 10}, trim: peeled, piece: 200, usda: "11220"}
ivy gourd: {is: vegetable, plural: ivy gourds, aka: [tindora, dondakaya, kovakkai, tendli, parwal, pointed gourd, tinda, apple gourd, kundru], raw: poor, cook: {saute: 12, simmer: 12}, cut: quartered lengthwise, piece: 15, usda: "11218"}
winter melon: {is: vegetable, aka: [ash gourd, white pumpkin, petha, wax gourd, vellai poosanikai], raw: poor, cook: {saute: 8, simmer: 12}, trim: peeled and seeded, piece: 1000, usda: "11593"}
squash blossom: {is: vegetable, roles: [salad_leaf], plural: squash blossoms, aka: [zucchini blossom, zucchini flower, courgette flower], emoji: 🌼, dose: 30, measure: count, piece: 5, usda: "11416"}

# Firm vegetables
broccoli: {is: vegetable, roles: [firm_veg], aka: [broccoli floret, broccoli crown, broccoli spear, calabrese, broccoli stem, broccoli flowerets, 🥦], emoji: 🥦, cook: {saute: 6, simmer: 4, roast: 18}, cut: cut into florets, cup: 90, piece: 450, weights: {head: 450, bunch: 550, floret: 12, stalk: 150}, usda: "11090"}
broccolini: {is: broccoli, aka: [tenderstem broccoli, tenderstem, purple sprouting broccoli, sprouting broccoli, baby broccoli], cook: {saute: 6, simmer: 3, roast: 14}, trim: trimmed, cut: "", piece: 18, weights: {bunch: 225, stalk: 18}}
broccoli rabe: {is: vegetable, roles: [firm_veg, hardy_leaf], aka: [rapini, broccoli raab], cook: {saute: 6, simmer: 3, roast: 12}, trim: trimmed, cut: chopped, cup: 40, weights: {bunch: 450}, usda: "11096"}
chinese broccoli: {is: broccoli, listed: Chinese broccoli, short: Chinese broccoli, aka: [gai lan, kai lan], cook: {saute: 5, simmer: 3}, cut: cut into 2-inch lengths, piece: 40}
cauliflower: {is: vegetable, roles: [firm_veg], aka: [gobi, cauliflower floret, phool gobi, romanesco, cauliflowerets], cook: {saute: 9, simmer: 8, roast: 25}, cut: cut into florets, cup: 107, piece: 600, weights: {head: 600, floret: 13}, usda: "11135"}
cauliflower rice: {is: cauliflower, roles: [small_veg], aka: [riced cauliflower], cook: {saute: 5, simmer: 3}, dose: 340, cup: 107, usda: "11135"}
brussels sprout: {is: vegetable, roles: [firm_veg], plural: brussels sprouts, listed: Brussels sprouts, short: Brussels sprouts, aka: [brussel sprout], emoji: 🥬, cook: {saute: 10, simmer: 7, roast: 22}, raw: ok, trim: trimmed, cut: halved, cup: 88, piece: 19, usda: "11098"}
green bean: {is: vegetable, roles: [firm_veg], plural: green beans, aka: [string bean, french bean, haricot vert, haricots verts, fine green bean, fine bean, snap bean, runner bean, wax bean, yellow wax bean, pole bean, romano bean, flat bean, french-style green bean], emoji: 🫛, contains: [legume], cook: {saute: 7, simmer: 5, roast: 15}, trim: trimmed, cut: "", cup: 110, piece: 6, weights: {can: 240}, usda: "11052"}
long bean: {is: green bean, plural: long beans, aka: [yardlong bean, chinese long bean, snake bean, yard long bean], cut: cut into 2-inch lengths, piece: 12, usda: "11199"}
cluster bean: {is: vegetable, roles: [firm_veg], plural: cluster beans, aka: [gawar phali, guar bean, gavar, kothavarangai, avarakkai, sem], emoji: 🫛, cook: {saute: 12, simmer: 12}, trim: trimmed, cut: chopped, usda: "11052"}
moringa pod: {is: vegetable, roles: [firm_veg], plural: moringa pods, aka: [drumstick vegetable, murungakkai], emoji: 🫛, cook: {simmer: 15}, cut: cut into 2-inch lengths, measure: count, piece: 60, usda: "11620"}
artichoke: {is: vegetable, roles: [firm_veg], plural: artichokes, aka: [globe artichoke, baby artichoke, cardoon], cook: {simmer: 25, roast: 35}, done: tender at the base, trim: trimmed to the heart, cut: quartered, measure: count, piece: 130, usda: "11007"}
fiddlehead: {is: vegetable, roles: [firm_veg], plural: fiddleheads, aka: [fiddlehead fern], raw: unsafe, cook: {simmer: 15}, trim: rinsed well, cut: "", usda: "11995"}
banana flower: {is: vegetable, roles: [firm_veg], plural: banana flowers, aka: [banana blossom, banana stem, vazhaipoo, vazhaithandu, plantain stem], emoji: 🍌, cook: {saute: 15, simmer: 15}, trim: cleaned, cut: finely chopped, piece: 400, usda: "11109"}

# Tender vegetables
bell pepper: {is: vegetable, plural: bell peppers, short: bell peppers, aka: [capsicum, sweet pepper, shimla mirch, mixed pepper, sweet bell pepper, mini sweet pepper, peppers, sweet mini bell, mini bell pepper, 🫑], emoji: 🫑, cook: {saute: 6, simmer: 10, roast: 20}, trim: seeded, cut: sliced, dose: 150, measure: count, cup: 150, piece: 150, usda: "11821"}
red bell pepper: {is: bell pepper, plural: red bell peppers, short: red peppers, aka: [red pepper, red capsicum, sweet red pepper, sweet pointed pepper, romano pepper, red sweet pepper, pointed pepper]}
green bell pepper: {is: bell pepper, plural: green bell peppers, short: green peppers, aka: [green pepper, green capsicum, sweet green pepper, cubanelle, cubanelle pepper, italian frying pepper], usda: "11333"}
yellow bell pepper: {is: bell pepper, plural: yellow bell peppers, short: yellow peppers, aka: [yellow pepper, yellow capsicum, orange bell pepper, orange pepper], usda: "11951"}
eggplant: {is: vegetable, plural: eggplants, short: eggplant, aka: [aubergine, brinjal, baingan, italian eggplant, egg plant, globe eggplant, 🍆], emoji: 🍆, raw: poor, cook: {saute: 10, simmer: 15, roast: 25}, done: soft all the way through, cut: cut into 3/4-inch cubes, measure: count, cup: 82, piece: 450, usda: "11209"}
japanese eggplant: {is: eggplant, plural: japanese eggplants, listed: Japanese eggplants, short: eggplant, aka: [chinese eggplant, asian eggplant], cook: {saute: 8, simmer: 12, roast: 20}, piece: 150}
baby eggplant: {is: eggplant, plural: baby eggplants, short: eggplant, aka: [thai eggplant, indian eggplant, small brinjal, baby brinjal, baby aubergine], cut: quartered, piece: 60}
asparagus: {is: vegetable, aka: [asparagus spear, asparagus tip, white asparagus, green asparagus], emoji: 🌱, raw: poor, cook: {saute: 4, simmer: 3, roast: 10}, trim: trimmed, cut: cut into 2-inch pieces, cup: 134, piece: 18, weights: {bunch: 450, spear: 18, stalk: 18}, usda: "11011"}
okra: {is: vegetable, aka: [bhindi, lady's finger, ladies finger, okra pod, vendakkai, bamia], emoji: 🫛, raw: poor, cook: {saute: 8, simmer: 10, roast: 18}, trim: trimmed, cut: cut into 1/2-inch slices, cup: 100, piece: 12, usda: "11278"}
snow pea: {is: vegetable, plural: snow peas, aka: [mangetout, mange tout, pea pod, chinese pea pod, snow pea pod], emoji: 🫛, contains: [pea], cook: {saute: 2, simmer: 2}, done: crisp-tender, trim: trimmed, cut: "", cup: 85, piece: 3.4, usda: "11300"}
sugar snap pea: {is: vegetable, plural: sugar snap peas, short: snap peas, aka: [snap pea, sugar snap, sugar pea, sweet pea pod, sugarsnap], emoji: 🫛, contains: [pea], cook: {saute: 3, simmer: 3, roast: 8}, done: crisp-tender, trim: trimmed, cut: "", cup: 100, piece: 4, usda: "11300"}
baby corn: {is: vegetable, aka: [baby sweetcorn, babycorn], emoji: 🌽, contains: [corn], raw: poor, cook: {saute: 4, simmer: 4, roast: 12}, cut: halved lengthwise, piece: 10, weights: {can: 225}, usda: "11167"}
tomatillo: {is: vegetable, plural: tomatillos, emoji: 🍅, cook: {saute: 6, simmer: 10, roast: 15}, done: soft, trim: husked and rinsed, cut: chopped, acid: 0.15, cup: 132, piece: 45, usda: "11954"}
nopal: {is: vegetable, plural: nopales, aka: [nopalito, cactus paddle, cactus, 🌵], emoji: 🌵, raw: poor, cook: {saute: 10, simmer: 15}, trim: scraped clean, cut: cut into strips, piece: 100, weights: {leaf: 100}, usda: "11963"}
stir-fry vegetable: {is: vegetable, plural: stir-fry vegetables, short: vegetables, aka: [stir-fry mix, stir-fry veg, stir-fry vegetable mix, oriental vegetable, asian vegetable], contains: [broccoli, carrot, bell pepper, onion, mushroom, celery], raw: poor, cut: ""}

# Small vegetables
pea: {is: vegetable, roles: [small_veg], plural: peas, listed: frozen peas, aka: [green pea, garden pea, matar, petit pois, petits pois, sweet pea, english pea, baby pea, shelled pea, petite pea, mutter, 🫛], emoji: 🫛, contains: [legume], cup: 134, weights: {can: 250}, usda: "11312"}
corn: {is: vegetable, roles: [small_veg], listed: corn kernels, aka: [sweetcorn, sweet corn, whole kernel corn, frozen corn, maize, white corn, yellow corn, sweet corn kernel, corn niblet, shoepeg corn, makai, kernel corn, 🌽], emoji: 🌽, cook: {saute: 4, simmer: 3, roast: 15}, dose: 150, cup: 154, piece: 100, weights: {ear: 100, cob: 100, can: 250}, usda: "11167"}
corn on the cob: {is: corn, roles: [firm_veg], plural: ears of corn, short: corn, aka: [corn cob, ear of corn, corn cobette, ear corn, bhutta, sweetcorn cobette, sweetcorn rib, corn rib], cook: {simmer: 5, roast: 25}, trim: husked, cut: "", measure: count, piece: 150, weights: {ear: 150, cob: 150}, usda: "11167"}
edamame: {is: vegetable, roles: [small_veg], listed: shelled edamame, aka: [edamame bean, green soybean], contains: [soybean], cook: {saute: 4, simmer: 4}, cup: 155, usda: "11211"}
fava bean: {is: vegetable, roles: [small_veg], plural: fava beans, listed: shelled fava beans, aka: [broad bean, fava, avarekalu, avarekai, lilva bean], contains: [bean], cook: {saute: 4, simmer: 4}, usda: "11088"}
lima bean: {is: vegetable, roles: [small_veg], plural: lima beans, listed: frozen lima beans, aka: [baby lima bean, green lima bean], emoji: 🫘, contains: [bean], raw: unsafe, cook: {simmer: 12}, cup: 164, weights: {can: 250}, usda: "11039"}
mixed vegetable: {is: vegetable, roles: [small_veg], plural: mixed vegetables, listed: frozen mixed vegetables, short: vegetables, aka: [peas and carrots, vegetable medley, mixed veg, vegetable blend, vegetable mix, garden veg mix, veg mix, rainbow veg mix, mediterranean veg mix, mexicorn], contains: [pea, carrot, corn, green bean, bell pepper, onion], cook: {saute: 5, simmer: 5}, dose: 200, usda: "11583"}
mirepoix: {roles: [onion], aka: [soffritto, soffritto mix, soup vegetable], contains: [onion, carrot, celery], cook: {saute: 8, simmer: 15}, cut: "", dose: 250, measure: volume, perishable: true, usda: "11282"}

# Mushrooms
mushroom: {is: vegetable, roles: [mushroom], plural: mushrooms, aka: [button mushroom, white mushroom, white button mushroom, closed cup mushroom, champignon, cup mushroom, 🍄], emoji: 🍄, piece: 18, usda: "11260"}
cremini mushroom: {is: mushroom, plural: cremini mushrooms, short: mushrooms, aka: [cremini, crimini, crimini mushroom, chestnut mushroom, baby bella mushroom, brown mushroom, baby portobello mushroom], usda: "11266"}
portobello: {is: mushroom, plural: portobellos, listed: portobello mushrooms, short: mushrooms, aka: [portabella, portabella mushroom, portobello mushroom cap, portabello mushroom, flat mushroom, field mushroom, portobello cap], trim: stemmed, piece: 85, usda: "11265"}
shiitake: {is: mushroom, listed: shiitake mushrooms, short: shiitakes, aka: [shitake, shitake mushroom, shiitake mushroom cap], cook: {saute: 6, simmer: 8, roast: 15}, trim: stemmed, usda: "11238"}
oyster mushroom: {is: mushroom, plural: oyster mushrooms, short: mushrooms, aka: [king oyster mushroom, king trumpet mushroom, trumpet mushroom], cook: {saute: 6, simmer: 6, roast: 15}, cut: torn into strips, piece: 15, usda: "11987"}
pulled mushroom: {is: mushroom, plural: pulled mushrooms, short: mushrooms, aka: [fable meaty pulled mushroom, meaty pulled mushroom], contains: [shiitake, soybean, coconut], allergens: [sulphite], cut: "", usda: "11238"}
enoki: {is: mushroom, listed: enoki mushrooms, aka: [shimeji, shimeji mushroom, beech mushroom, enokitake], cook: {saute: 2, simmer: 3}, trim: trimmed, cut: separated, piece: 3, usda: "11950"}
wild mushroom: {is: mushroom, plural: wild mushrooms, listed: mixed wild mushrooms, short: mushrooms, aka: [mixed mushroom, exotic mushroom, assorted mushroom, maitake, maitake mushroom, hen of the woods, fresh porcini], usda: "11239"}
chanterelle: {is: mushroom, plural: chanterelles, aka: [chanterelle mushroom, girolle], cut: torn if large, piece: 6, usda: "11239"}
morel: {is: mushroom, plural: morels, aka: [morel mushroom], raw: unsafe, cook: {saute: 10, simmer: 15}, cut: halved and rinsed, piece: 13, usda: "11240"}
truffle: {roles: [pickle], plural: truffles, listed: black truffle, short: truffle, aka: [white truffle, summer truffle], emoji: 🍄, contains: [mushroom], cut: shaved, dose: 10, measure: weight, piece: 25, aisle: produce, perishable: true, usda: "11240"}

# Tomatoes
tomato: {is: vegetable, roles: [tomato], plural: tomatoes, listed: ripe tomatoes, aka: [tamatar, vine tomato, vine-ripened tomato, beefsteak tomato, heirloom tomato, beef tomato, salad tomato, red tomato, yellow tomato, 🍅], emoji: 🍅, piece: 125, weights: {slice: 20}, usda: "11529"}
plum tomato: {is: tomato, plural: plum tomatoes, short: tomatoes, aka: [roma tomato, italian plum tomato, roma], piece: 65}
cherry tomato: {is: tomato, plural: cherry tomatoes, short: tomatoes, aka: [grape tomato, baby plum tomato, baby tomato, pear tomato, cherry vine tomato, sungold tomato, teardrop tomato], cut: halved, dose: 150, measure: volume, cup: 150, piece: 15, weights: {pint: 300, punnet: 250}}
green tomato: {is: vegetable, plural: green tomatoes, aka: [unripe tomato], emoji: 🍅, contains: [tomato], raw: poor, cut: sliced, measure: count, cup: 180, piece: 125, usda: "11527"}

# Cabbages
cabbage: {is: vegetable, roles: [cabbage], listed: green cabbage, aka: [white cabbage, patta gobi, pointed cabbage, sweetheart cabbage, cabbage leaf, hispi cabbage, muttaikose], piece: 900, weights: {head: 900, leaf: 25}, usda: "11109"}
red cabbage: {is: cabbage, aka: [purple cabbage], cook: {saute: 9, simmer: 25, roast: 25}, usda: "11112"}
savoy cabbage: {is: cabbage, short: cabbage, aka: [savoy], cook: {saute: 5, simmer: 8, roast: 18}, cup: 70, usda: "11114"}
napa cabbage: {is: cabbage, short: cabbage, aka: [chinese cabbage, chinese leaf, nappa cabbage, wombok, napa], cook: {saute: 4, simmer: 5}, cup: 76, usda: "11119"}
coleslaw mix: {is: cabbage, aka: [slaw mix, cole slaw mix, carrot and cabbage slaw mix, carrot cabbage slaw mix, cabbage slaw mix], contains: [carrot], cook: {saute: 4, simmer: 6}, trim: "", cut: "", measure: volume, weights: {bag: 400, package: 400}}
broccoli slaw: {roles: [cabbage], aka: [broccoli coleslaw mix, broccoli slaw mix], contains: [broccoli, carrot, cabbage], cook: {saute: 4, simmer: 5}, trim: "", cut: "", measure: volume, usda: "11741"}

# Leaves for cooking
greens: {is: vegetable, roles: [hardy_leaf], generic: true, aka: [leafy green, dark leafy green, braising green, saag, keerai, green leafy vegetable, bitter green, 🥬], emoji: 🥬, usda: "11233"}
kale: {is: greens, roles: [hardy_leaf, salad_leaf], aka: [curly kale, kale leaf, baby kale, red kale], raw: ok, cook: {saute: 5, simmer: 8, roast: 10}, weights: {bunch: 225, leaf: 20}}
lacinato kale: {is: kale, short: kale, aka: [tuscan kale, cavolo nero, black kale, dinosaur kale]}
collard greens: {is: greens, short: collards, aka: [collard, spring greens, collard leaf], cook: {saute: 10, simmer: 25}, weights: {bunch: 400, leaf: 30}, usda: "11161"}
chard: {is: greens, listed: Swiss chard, aka: [rainbow chard, silverbeet, red chard, chard leaf, red swiss chard], cook: {saute: 4, simmer: 5}, weights: {bunch: 340, leaf: 45}, usda: "11147"}
mustard greens: {is: greens, aka: [mustard leaf, sarson, gai choy], allergens: [mustard], cup: 56, usda: "11270"}
turnip greens: {is: greens, aka: [turnip top, radish green, radish leaf, mooli leaf, mooli ke patte], cook: {saute: 6, simmer: 15}, cup: 55, usda: "11568"}
beet greens: {is: greens, aka: [beet top, beetroot leaf], contains: [beet], cook: {saute: 4, simmer: 5}, usda: "11086"}
dandelion greens: {is: greens, aka: [dandelion, dandelion leaf], raw: ok, cook: {saute: 4, simmer: 5}, cup: 55, usda: "11207"}
escarole: {is: greens, raw: ok, cook: {saute: 4, simmer: 6}, trim: trimmed, cup: 50, piece: 450, weights: {head: 450, bunch: 450, leaf: 15}, usda: "11213"}
taro leaf: {is: greens, plural: taro leaves, aka: [colocasia leaf, arbi leaf], raw: unsafe, cook: {simmer: 45}, piece: 10, usda: "11520"}
nettle: {is: greens, plural: nettles, aka: [stinging nettle], raw: unsafe, cook: {saute: 4, simmer: 4}, usda: "11457"}
spinach: {is: greens, roles: [cooking_leaf, salad_leaf], listed: baby spinach, aka: [palak, spinach leaf, baby spinach leaf, leaf spinach, baby leaf spinach, malabar spinach], weights: {bunch: 280, bag: 170, leaf: 2, handful: 30}, usda: "11457"}
frozen spinach: {is: spinach, short: spinach, aka: [frozen chopped spinach, frozen leaf spinach, cooked spinach], cook: {saute: 3, simmer: 3}, done: heated through, trim: thawed and squeezed dry, dose: 140, cup: 156, weights: {package: 283, box: 283}, aisle: frozen, perishable: false, usda: "11463"}
bok choy: {is: greens, roles: [cooking_leaf], listed: baby bok choy, aka: [pak choi, pak choy, bok choi, choy sum, tatsoi, yu choy, chinese greens, asian greens], cook: {saute: 3, simmer: 3}, done: crisp-tender, trim: trimmed, cut: sliced, dose: 225, cup: 70, piece: 100, weights: {head: 450, bunch: 450, leaf: 14}, usda: "11116"}
water spinach: {is: greens, roles: [cooking_leaf], aka: [kangkong, ong choy], cook: {saute: 3, simmer: 3}, cut: cut into 2-inch lengths, cup: 56, weights: {bunch: 280}, usda: "11503"}
amaranth leaf: {is: greens, roles: [cooking_leaf], plural: amaranth leaves, aka: [callaloo, amaranth greens, chaulai, bathua, bathua leaf], cook: {saute: 4, simmer: 5}, cut: chopped, weights: {bunch: 250}, usda: "11003"}
fenugreek leaf: {is: greens, roles: [cooking_leaf], plural: fenugreek leaves, listed: fresh fenugreek leaves, aka: [methi leaf, methi, fresh methi], cook: {saute: 4, simmer: 5}, cut: chopped, dose: 40, weights: {bunch: 120, sprig: 3}, usda: "11003"}
moringa leaf: {is: greens, roles: [cooking_leaf], plural: moringa leaves, aka: [drumstick leaf, murungai keerai], cook: {saute: 4, simmer: 5}, dose: 30, cup: 21, weights: {bunch: 100}, usda: "11222"}
sorrel: {is: greens, roles: [cooking_leaf], aka: [sorrel leaf, gongura, gongura leaf], dose: 40, acid: 0.2, weights: {bunch: 100, leaf: 2}, usda: "11616"}

# Salad leaves
lettuce: {is: vegetable, roles: [salad_leaf], aka: [lettuce leaf, leaf lettuce, green leaf lettuce, red leaf lettuce, oak leaf lettuce, cosberg lettuce], cut: torn, cup: 45, piece: 350, weights: {head: 350, leaf: 12}, usda: "11253"}
romaine: {is: lettuce, listed: romaine lettuce, aka: [cos, cos lettuce, romaine heart, heart of romaine, romaine leaf], cut: chopped, piece: 500, weights: {head: 500, leaf: 15, heart: 200}, cook: {saute: 2, simmer: 2}, done: wilted, usda: "11251"}
little gem lettuce: {is: lettuce, listed: Little Gem lettuce, short: lettuce, aka: [gem lettuce, little gem, baby gem, baby gem lettuce], measure: count, piece_unit: head, piece: 100, weights: {head: 100, leaf: 8}, cook: {saute: 2, simmer: 2}, done: wilted, usda: "11251"}
iceberg lettuce: {is: lettuce, short: lettuce, aka: [iceberg], cut: shredded, cup: 65, piece: 540, weights: {head: 540, leaf: 15}, cook: {saute: 2, simmer: 2}, done: wilted, usda: "11252"}
butter lettuce: {is: lettuce, short: lettuce, aka: [bibb lettuce, boston lettuce, butterhead lettuce, round lettuce], measure: count, piece_unit: head, piece: 165, weights: {head: 165, leaf: 8}, usda: "11250"}
salad greens: {is: vegetable, roles: [salad_leaf], listed: mixed salad greens, short: greens, aka: [mixed greens, mesclun, spring mix, baby leaf salad, salad leaf, mixed leaf, baby greens, mixed baby greens, salad mix, field greens, green salad, mixed salad, mixed salad leaf, mesclun greens, seasonal salad, lettuce mix, spring lettuce mix, 🥗], emoji: 🥗, contains: [lettuce, spinach, arugula], cup: 30, weights: {bag: 140, handful: 25}, usda: "11253"}
arugula: {is: greens, roles: [salad_leaf, cooking_leaf], listed: baby arugula, aka: [rocket, wild rocket, rocket leaf, roquette, rucola, arugula leaf, mizuna, rocket salad], cook: {saute: 1, simmer: 1}, done: wilted, cup: 20, weights: {bunch: 120, handful: 20, leaf: 2}, usda: "11959"}
watercress: {is: greens, roles: [salad_leaf, cooking_leaf], aka: [cress, garden cress, upland cress], cook: {saute: 1, simmer: 2}, done: wilted, trim: trimmed, cup: 34, weights: {bunch: 115, sprig: 2.5, handful: 20}, usda: "11591"}
mache: {is: vegetable, roles: [salad_leaf], listed: mâche, short: mâche, aka: [lamb's lettuce, purslane], cup: 30, usda: "11190"}
radicchio: {is: vegetable, roles: [salad_leaf], aka: [treviso, red chicory], cook: {saute: 3, roast: 12}, done: wilted, cut: thinly sliced, piece: 250, weights: {head: 250, leaf: 8}, usda: "11952"}
endive: {is: vegetable, roles: [salad_leaf], plural: endives, listed: Belgian endives, short: endive, aka: [chicory, witloof, endive leaf], cook: {saute: 6, simmer: 15, roast: 20}, done: tender, cut: sliced, dose: 200, measure: count, cup: 90, piece: 100, weights: {head: 100, leaf: 6}, usda: "11151"}
frisee: {is: vegetable, roles: [salad_leaf], listed: frisée, short: frisée, aka: [curly endive, frisee lettuce], cut: torn, cup: 50, piece: 200, weights: {head: 200}, usda: "11213"}
pea shoot: {roles: [salad_leaf], plural: pea shoots, aka: [pea tendril, pea sprout], emoji: 🌱, contains: [pea], dose: 40, cup: 25, cook: {saute: 2, simmer: 2}, done: wilted, usda: "11316"}
microgreen: {roles: [salad_leaf], plural: microgreens, aka: [micro green, micro herb, mustard cress, 🌱], emoji: 🌱, allergens: [mustard], dose: 15, cup: 20, usda: "11203"}

# Best raw
cucumber: {is: vegetable, roles: [salad_veg], plural: cucumbers, aka: [kheera, kakdi, mangalorean cucumber, 🥒], emoji: 🥒, dose: 140, cup: 125, piece: 280, weights: {slice: 7}, usda: "11205"}
english cucumber: {is: cucumber, plural: english cucumbers, listed: English cucumbers, short: cucumber, aka: [seedless cucumber, hothouse cucumber, english hothouse cucumber, european cucumber], piece: 340}
persian cucumber: {is: cucumber, plural: persian cucumbers, listed: Persian cucumbers, short: cucumbers, aka: [kirby cucumber, pickling cucumber, mini cucumber, baby cucumber, japanese cucumber, lebanese cucumber], dose: 170, piece: 85}
radish: {is: vegetable, roles: [salad_veg], plural: radishes, aka: [red radish, watermelon radish, breakfast radish], emoji: 🫜, cook: {saute: 6, roast: 18}, done: tender, trim: trimmed, dose: 60, cup: 116, piece: 12, weights: {bunch: 170}, usda: "11429"}
jicama: {is: vegetable, roles: [salad_veg], aka: [yam bean], emoji: 🥔, trim: peeled, cut: cut into matchsticks, measure: weight, cup: 130, piece: 600, usda: "11603"}
bean sprout: {is: vegetable, roles: [salad_veg, cooking_leaf], plural: bean sprouts, aka: [beansprout, mung bean sprout, moong sprout, green moong sprout, sprouted moong, mixed sprout, mung sprout], emoji: 🌱, cook: {saute: 2, simmer: 1}, done: barely wilted, cut: "", measure: volume, cup: 100, usda: "11043"}
soybean sprout: {is: bean sprout, plural: soybean sprouts, aka: [soy bean sprout], contains: [soybean], raw: poor, cook: {saute: 4, simmer: 5}, usda: "11452"}
alfalfa sprout: {roles: [salad_veg], plural: alfalfa sprouts, aka: [sprout, alfalfa, radish sprout, broccoli sprout, daikon sprout, clover sprout], emoji: 🌱, cut: "", dose: 30, measure: volume, cup: 33, usda: "11001"}
avocado: {roles: [avocado], plural: avocados, listed: ripe avocados, aka: [hass avocado, haas avocado, avocado pear, california avocado, 🥑], emoji: 🥑, piece: 140, usda: "09038"}
