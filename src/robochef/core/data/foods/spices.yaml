# Salt and pepper
salt: {roles: [salt], staple: true, emoji: 🧂, aka: [🧂, table salt, kosher salt, sea salt, fine salt, fine sea salt, coarse salt, coarse sea salt, coarse kosher salt, rock salt, pickling salt, canning salt, iodized salt, himalayan salt, pink salt, gray salt, sel gris, namak, sendha namak, celtic salt, himalayan pink salt], cup: 288, dose: 6, usda: "02047"}
flaky salt: {is: salt, listed: flaky sea salt, aka: [flaky sea salt, sea salt flake, salt flake, flaked sea salt, maldon salt, maldon sea salt, fleur de sel, finishing salt], cup: 140, dose: 2}
smoked salt: {is: salt, aka: [smoked sea salt, smoked sea salt flake, hickory salt], cup: 200, dose: 3}
black salt: {is: salt, listed: kala namak, short: kala namak, aka: [kala namak, sanchal], dose: 2}
garlic salt: {roles: [salt], contains: [salt, garlic], cup: 240, dose: 4, usda: "02047"}
onion salt: {roles: [salt], contains: [salt, onion], cup: 240, dose: 4, usda: "02047"}
celery salt: {roles: [salt], contains: [salt, celery], cup: 230, dose: 2, usda: "02047"}
seasoned salt: {roles: [salt], aka: [seasoning salt, season salt, lawry's seasoned salt, season all, all-purpose seasoning, chicken salt, beau monde seasoning, spike seasoning, salad seasoning mix, salad seasoning], contains: [salt, garlic, onion, celery, paprika], cup: 230, dose: 4, usda: "06075"}
curing salt: {roles: [additive], aka: [prague powder, pink curing salt, tender quick, saltpeter, sugar-based curing mixture, salt peter], contains: [salt], cup: 288, dose: 2, usda: "02047"}
msg: {roles: [additive], listed: MSG, short: MSG, aka: [monosodium glutamate, ajinomoto, accent seasoning, ac'cent], cup: 190, dose: 2, usda: "18369"}
black pepper: {roles: [pepper], staple: true, listed: freshly ground black pepper, short: pepper, aka: [pepper, ground pepper, ground black pepper, cracked black pepper, cracked pepper, black pepper powder, pepper powder, coarse black pepper, kali mirch, seasoned pepper], cup: 110, dose: 1, heat: 0.02, usda: "02030"}
peppercorn: {is: black pepper, roles: [infusion, pepper], plural: peppercorns, listed: black peppercorns, aka: [black peppercorn, whole black pepper, whole peppercorn, pepper corn, black pepper corn, mixed peppercorn, tellicherry peppercorn], cup: 140, piece: 0.05, measure: volume, dose: 2, heat: 0.02, usda: "02030"}
white pepper: {roles: [pepper], listed: ground white pepper, aka: [white pepper powder, white peppercorn], cup: 115, dose: 0.6, heat: 0.02, usda: "02032"}
green peppercorn: {is: spice, roles: [seed_spice], plural: green peppercorns, aka: [brined green peppercorn, green peppercorn in brine], cup: 140, dose: 9, heat: 0.01, usda: "02030"}
pink peppercorn: {is: spice, roles: [seed_spice], plural: pink peppercorns, aka: [pink pepper, red peppercorn], allergens: [tree_nut], cup: 80, dose: 2, usda: "02030"}
sichuan peppercorn: {is: spice, roles: [seed_spice, ground_spice], plural: Sichuan peppercorns, aka: [sichuan pepper, szechuan peppercorn, szechwan peppercorn, szechuan pepper, szechwan pepper, sansho, sansho pepper, teppal, timur], trim: lightly crushed, cup: 80, dose: 2, heat: 0.03, usda: "02030"}

# Savory spices
spice: {roles: [spice_blend], generic: true, plural: spices, aka: [spice mix, spice blend, seasoning mix, seasoning blend, spice rub, dry rub, whole spice, masala powder], might_be: [curry powder, cajun seasoning], cup: 110, dose: 5, usda: "02015"}
cumin: {is: spice, roles: [ground_spice], listed: ground cumin, aka: [cumin powder, jeera powder, ground cumin seed, roasted cumin powder, comino, jeera, cummin], cup: 100, dose: 3, usda: "02014"}
cumin seed: {is: cumin, roles: [seed_spice], plural: cumin seeds, aka: [whole cumin, cuminseed, shahi jeera, black cumin seed, kala jeera], cup: 100, dose: 3, usda: "02014"}
ground coriander: {is: spice, roles: [ground_spice], short: coriander, aka: [coriander powder, dhania powder, ground coriander seed, dhaniya powder], cup: 86, dose: 3, usda: "02013"}
coriander seed: {is: ground coriander, roles: [seed_spice], plural: coriander seeds, aka: [whole coriander, dhania seed], trim: lightly crushed, cup: 80, dose: 3, usda: "02013"}
turmeric: {is: spice, roles: [ground_spice], listed: ground turmeric, aka: [turmeric powder, haldi, tumeric, haldi powder, bright yellow turmeric], cup: 140, dose: 2, usda: "02043"}
paprika: {is: spice, roles: [ground_spice], aka: [sweet paprika, ground paprika, paprika powder, hungarian paprika, hungarian sweet paprika, sweet hungarian paprika, mild paprika], contains: [bell pepper], cup: 110, dose: 4.5, heat: 0.005, usda: "02028"}
smoked paprika: {is: paprika, aka: [pimenton, spanish paprika, spanish smoked paprika, smoked spanish paprika, sweet smoked paprika, smoked sweet paprika, pimenton de la vera], dose: 3.5, heat: 0.01}
hot paprika: {is: paprika, roles: [chile_powder], aka: [hot smoked paprika, hot hungarian paprika, hungarian hot paprika], contains: [chile], cup: 110, dose: 2.3, heat: 0.12, usda: "02028"}
garlic powder: {is: spice, roles: [ground_spice], aka: [granulated garlic, garlic granule, dried garlic, powdered garlic, garlic flake, dehydrated garlic, dried minced garlic], contains: [garlic], cup: 150, dose: 3, usda: "02020"}
onion powder: {is: spice, roles: [ground_spice], aka: [granulated onion, onion granule, powdered onion], contains: [onion], cup: 115, dose: 2.4, usda: "02026"}
dried onion: {roles: [ground_spice], listed: dried minced onion, aka: [dried minced onion, onion flake, dried onion flake, dehydrated onion, instant minced onion, dehydrated onion flake], contains: [onion], cup: 80, dose: 5, usda: "11284"}
mustard powder: {is: spice, roles: [ground_spice], listed: dry mustard, short: dry mustard, aka: [dry mustard, ground mustard, dry mustard powder, powdered mustard, dried mustard, english mustard powder, ground mustard seed], allergens: [mustard], cup: 100, dose: 2, usda: "02024"}
mustard seed: {is: spice, roles: [seed_spice], plural: mustard seeds, aka: [black mustard seed, brown mustard seed, yellow mustard seed, rai, kadugu], allergens: [mustard], cup: 160, dose: 3.3, usda: "02024"}
fennel seed: {is: spice, roles: [seed_spice], plural: fennel seeds, aka: [saunf, sombu], contains: [fennel], cup: 96, dose: 2, usda: "02018"}
ground fennel: {is: spice, roles: [ground_spice], aka: [fennel powder, ground fennel seed, fennel pollen, saunf powder], contains: [fennel seed], cup: 96, dose: 2, usda: "02018"}
caraway seed: {is: spice, roles: [seed_spice], plural: caraway seeds, short: caraway, aka: [caraway, ground caraway], cup: 105, dose: 2, usda: "02005"}
celery seed: {is: spice, roles: [seed_spice], plural: celery seeds, aka: [ground celery seed, radhuni], contains: [celery], cup: 100, dose: 1, usda: "02007"}
dill seed: {is: spice, roles: [seed_spice], plural: dill seeds, contains: [dill], cup: 100, dose: 2, usda: "02016"}
nigella seed: {is: spice, roles: [seed_spice], plural: nigella seeds, aka: [nigella, kalonji, black onion seed, onion seed, black nigella seed], cup: 130, dose: 2.7, usda: "02014"}
fenugreek seed: {is: spice, roles: [seed_spice], plural: fenugreek seeds, aka: [methi seed, methi dana], cup: 178, dose: 1, usda: "02019"}
ground fenugreek: {is: spice, roles: [ground_spice], short: fenugreek, aka: [fenugreek, fenugreek powder, methi powder], contains: [fenugreek seed], cup: 140, dose: 1, usda: "02019"}
ajwain: {is: spice, roles: [seed_spice], aka: [carom seed, ajwain seed, omam, ajowan], cup: 110, dose: 1, usda: "02005"}
poppy seed: {roles: [seed], plural: poppy seeds, aka: [poppyseed, khus khus, posto, white poppy seed, gasagase], cup: 140, dose: 9, usda: "02033"}
anise seed: {is: spice, roles: [seed_spice, sweet_spice], plural: anise seeds, aka: [aniseed, anise, ground anise], cup: 105, dose: 2, usda: "02002"}
annatto: {is: spice, roles: [ground_spice], listed: ground annatto, aka: [achiote, annatto seed, achiote seed, annatto powder, achiote powder], cup: 130, dose: 2.7, usda: "02028"}
asafoetida: {is: spice, roles: [ground_spice], aka: [hing, asafetida, asafoetida powder, asafetida powder], allergens: [gluten], cup: 150, dose: 0.4, usda: "02043"}
gluten-free asafoetida: {is: spice, roles: [ground_spice], short: asafoetida, like: [asafoetida], contains: [rice], cup: 150, dose: 0.4, usda: "02043"}
saffron: {is: spice, roles: [ground_spice], listed: saffron threads, aka: [saffron thread, saffron strand, kesar, saffron powder], cup: 34, piece: 0.005, weights: {pinch: 0.1, package: 0.4}, dose: 0.1, usda: "02037"}
sumac: {is: spice, roles: [ground_spice, souring], listed: ground sumac, aka: [sumac powder, sumach], cup: 130, dose: 4, acid: 1, usda: "02028"}
amchur: {roles: [souring, ground_spice], aka: [amchoor, amchur powder, amchoor powder, dry mango powder, dried mango powder, mango powder, aamchur], contains: [mango], cup: 130, dose: 2.7, acid: 2.5, usda: "02021"}
anardana: {roles: [souring], listed: ground anardana, aka: [anardana powder, pomegranate seed powder, dried pomegranate seed], cup: 130, dose: 3, acid: 1.5, usda: "02021"}
kokum: {roles: [souring], listed: dried kokum, aka: [kokam, kodampuli, kudampuli, malabar tamarind], cup: 100, piece: 2, dose: 8, acid: 2, usda: "09322"}
dried lime: {roles: [infusion], plural: dried limes, aka: [loomi, black lime], contains: [lime], trim: pierced, measure: count, piece: 5, dose: 10, acid: 1, usda: "02004"}
file powder: {is: spice, roles: [ground_spice], plural: filé powder, aka: [gumbo file, gumbo file powder, ground sassafras], cup: 80, dose: 1.7, usda: "02038"}
bay leaf: {roles: [infusion], plural: bay leaves, emoji: 🍃, aka: [bay, dried bay leaf, turkish bay leaf, california bay leaf, tej patta, laurel leaf, bayleaf], measure: count, piece: 0.2, cup: 29, dose: 0.4, usda: "02004"}
curry leaf: {roles: [seed_spice], plural: curry leaves, emoji: 🍃, aka: [kadi patta, curry patta, karivepaku], measure: count, piece: 0.1, cup: 20, weights: {sprig: 1.2}, dose: 1, aisle: produce, usda: "02044"}
juniper berry: {roles: [infusion], plural: juniper berries, aka: [juniper], trim: lightly crushed, measure: count, piece: 0.15, cup: 90, dose: 0.9, usda: "02001"}
bouquet garni: {roles: [infusion], contains: [bay leaf, thyme, parsley, celery], measure: count, piece: 5, dose: 5, usda: "02049"}
stone flower: {roles: [infusion], aka: [dagad phool, kalpasi, black stone flower], measure: count, piece: 0.3, cup: 20, dose: 0.3, usda: "02004"}

# Sweet spices
cinnamon: {is: spice, roles: [sweet_spice, ground_spice], listed: ground cinnamon, aka: [cinnamon powder, dalchini powder, powdered cinnamon, cassia cinnamon, saigon cinnamon, ceylon cinnamon], cup: 125, dose: 2, usda: "02010"}
cinnamon stick: {is: cinnamon, roles: [infusion], plural: cinnamon sticks, aka: [stick cinnamon, dalchini, cassia bark, cinnamon bark, canela, whole cinnamon], measure: count, piece: 3, cup: 100, weights: {stick: 3, inch: 1}, dose: 3, usda: "02010"}
nutmeg: {is: spice, roles: [sweet_spice], listed: ground nutmeg, aka: [nutmeg powder, jaiphal, whole nutmeg], cup: 106, piece: 5, dose: 0.5, usda: "02025"}
mace: {is: spice, roles: [sweet_spice], listed: ground mace, aka: [javitri, mace blade, blade mace], cup: 82, piece: 0.3, dose: 0.4, usda: "02022"}
clove: {roles: [infusion], plural: cloves, listed: whole cloves, aka: [laung, lavang], measure: count, piece: 0.1, cup: 100, dose: 0.4, usda: "02011"}
ground clove: {is: clove, roles: [sweet_spice], plural: ground cloves, short: cloves, aka: [clove powder, powdered clove], cup: 100, dose: 0.3, usda: "02011"}
allspice: {is: spice, roles: [sweet_spice, ground_spice], listed: ground allspice, aka: [allspice powder, jamaican allspice], cup: 92, dose: 1, usda: "02001"}
allspice berry: {is: allspice, roles: [infusion], plural: allspice berries, aka: [whole allspice, pimento berry, pimento seed], measure: count, piece: 0.1, cup: 90, dose: 0.6, usda: "02001"}
cardamom: {is: spice, roles: [sweet_spice, ground_spice], listed: ground cardamom, aka: [cardamom powder, elaichi powder, cardamon], cup: 96, piece: 0.2, dose: 1, usda: "02006"}
cardamom pod: {is: cardamom, roles: [infusion], plural: cardamom pods, listed: green cardamom pods, aka: [green cardamom, green cardamom pod, elaichi, cardamom seed, whole cardamom, cardamom pod seed, pod cardamom], trim: lightly crushed, measure: count, piece: 0.2, cup: 90, dose: 0.8, usda: "02006"}
black cardamom: {roles: [infusion], plural: black cardamom pods, aka: [black cardamom pod, badi elaichi, brown cardamom], measure: count, piece: 0.8, cup: 90, dose: 0.8, usda: "02006"}
star anise: {roles: [infusion], listed: whole star anise, aka: [star anise pod, chakra phool, anise star], measure: count, piece: 1, cup: 60, dose: 2, usda: "02002"}
ground ginger: {is: spice, roles: [sweet_spice, ground_spice], short: ginger, aka: [ginger powder, dry ginger powder, powdered ginger, dried ginger, dry ginger, saunth, sonth], contains: [ginger], cup: 86, dose: 1.8, usda: "02021"}
pumpkin pie spice: {is: spice, roles: [sweet_spice], aka: [pumpkin spice, mixed spice, apple pie spice, gingerbread spice, speculaas spice, chai spice, chai masala, tea masala, quatre epices], contains: [cinnamon, ground ginger, nutmeg, clove, allspice], cup: 90, dose: 3, usda: "02035"}
thandai masala: {is: spice, roles: [sweet_spice], contains: [almond, pistachio, cardamom, fennel seed, poppy seed], cup: 110, dose: 25, usda: "12062"}
rose petal: {roles: [sweet_spice], plural: rose petals, listed: dried rose petals, aka: [dried rose, rose bud, rosebud], cup: 20, dose: 1, usda: "02004"}
hibiscus: {roles: [infusion], listed: dried hibiscus flowers, aka: [hibiscus flower, dried hibiscus, flor de jamaica, hibiscus blossom], measure: volume, cup: 40, dose: 20, usda: "02004"}
licorice root: {roles: [infusion], aka: [liquorice root, mulethi], measure: count, piece: 3, dose: 3, usda: "02002"}

# Dried chiles
cayenne: {is: spice, roles: [chile_powder], emoji: 🌶️, listed: cayenne pepper, aka: [cayenne pepper, ground red pepper, ground cayenne, cayenne powder, red cayenne pepper, cayenne red pepper, spicy cayenne pepper], contains: [chile], cup: 86, dose: 0.5, heat: 1, usda: "02031"}
red chile powder: {is: spice, roles: [chile_powder], emoji: 🌶️, aka: [red chilli powder, red chili powder, hot chili powder, ground red chile, ground red chile pepper, ground chile, lal mirch, hot chilli powder, new mexico chile powder], contains: [chile], cup: 110, dose: 1.2, heat: 0.5, usda: "02031"}
kashmiri chile powder: {is: red chile powder, plural: Kashmiri chile powder, aka: [kashmiri red chilli powder, kashmiri chilli powder, kashmiri chili powder, deggi mirch], dose: 3, heat: 0.1}
chili powder: {is: spice, roles: [spice_blend, chile_powder], emoji: 🌶️, aka: [chile powder, chilli powder, mild chili powder, mexican chili powder, dark chili powder], contains: [chile, cumin, garlic, oregano], cup: 128, dose: 8, heat: 0.06, usda: "02009"}
red pepper flake: {is: spice, roles: [chile_powder], plural: red pepper flakes, emoji: 🌶️, aka: [crushed red pepper, crushed red pepper flake, chili flake, chilli flake, chile flake, red chilli flake, red chili flake, red chile flake, dried chilli flake, hot pepper flake, hot red pepper flake, pepper flake, crushed chilli, dried crushed red pepper, fiery chilli flake, peperoncino], contains: [chile], cup: 86, dose: 0.9, heat: 0.6, usda: "02031"}
aleppo pepper: {is: spice, roles: [chile_powder], plural: Aleppo pepper, emoji: 🌶️, aka: [pul biber, urfa biber, urfa pepper, marash pepper, aleppo pepper flake], contains: [chile], cup: 110, dose: 2.3, heat: 0.2, usda: "02031"}
espelette pepper: {is: spice, roles: [chile_powder], plural: Espelette pepper, aka: [piment d'espelette, espelette], contains: [chile], cup: 110, dose: 1.2, heat: 0.1, usda: "02031"}
gochugaru: {is: spice, roles: [chile_powder], emoji: 🌶️, aka: [korean chili flake, korean chile flake, korean red pepper flake, korean chili powder, korean red pepper powder, kochukaru, korean chilli flake], contains: [chile], cup: 110, dose: 7, heat: 0.1, usda: "02031"}
ancho chile powder: {is: spice, roles: [chile_powder], aka: [ancho powder, ancho chili powder, ground ancho chile, ground ancho, ground ancho chile pepper], contains: [chile], cup: 120, dose: 7, heat: 0.04, usda: "11978"}
chipotle powder: {is: spice, roles: [chile_powder], aka: [chipotle chile powder, chipotle chili powder, ground chipotle, ground chipotle chile pepper, ground chipotle pepper, chipotle flake], contains: [chile], cup: 120, dose: 2, heat: 0.2, usda: "02031"}
dried red chile: {roles: [infusion, seed_spice], plural: dried red chiles, short: dried chiles, emoji: 🌶️, aka: [dry red chilli, dried red chilli, dried red chili, dried chile, dried chilli, dried chili, dried red chile pepper, dried chile pepper, dried hot red chile, dried red pepper, byadgi dried chilli, byadagi chilli, kashmiri dry red chilli, kashmiri chilli, dried thai chile, byadagi dried chilli, guntur dried chilli, morita chile, dried chipotle chile, dried chipotle], contains: [chile], measure: count, piece: 0.6, cup: 37, dose: 1.8, heat: 0.3, usda: "11962"}
arbol chile: {is: dried red chile, plural: árbol chiles, listed: dried árbol chiles, aka: [chile de arbol, chiles de arbol, de arbol chile, arbol chile pepper, pequin chile], heat: 0.5}
ancho chile: {roles: [soaked], plural: ancho chiles, listed: dried ancho chiles, emoji: 🌶️, aka: [ancho, ancho chile pepper, ancho chilli, ancho chili, ancho pepper, mulato chile, nora pepper], contains: [chile], trim: stemmed and seeded, measure: count, piece: 17, cup: 60, dose: 34, heat: 0.02, usda: "11978"}
guajillo chile: {roles: [soaked], plural: guajillo chiles, listed: dried guajillo chiles, emoji: 🌶️, aka: [guajillo, guajillo chili, guajillo chile pepper, new mexico chile, dried new mexico chile, california chile, cascabel chile], contains: [chile], trim: stemmed and seeded, measure: count, piece: 6, cup: 50, dose: 18, heat: 0.05, usda: "11982"}
pasilla chile: {roles: [soaked], plural: pasilla chiles, listed: dried pasilla chiles, aka: [pasilla, pasilla chile pepper, pasilla pepper, chile negro], contains: [chile], trim: stemmed and seeded, measure: count, piece: 7, cup: 50, dose: 14, heat: 0.03, usda: "11982"}

# Blends
curry powder: {is: spice, roles: [spice_blend], emoji: 🍛, aka: [madras curry powder, mild curry powder, hot curry powder, yellow curry powder, indian curry powder, curry masala, curry spice, home blend curry powder, vadouvan, korma curry powder], contains: [turmeric, cumin, ground coriander, ground fenugreek, mustard powder, chile, garlic], cup: 100, dose: 10, heat: 0.03, usda: "02015"}
jamaican curry powder: {is: curry powder, plural: Jamaican curry powder, short: curry powder, aka: [caribbean curry powder, west indian curry powder], contains: [allspice], dose: 12}
garam masala: {is: spice, roles: [spice_blend], aka: [garam masala powder, whole garam masala], contains: [cumin, ground coriander, cinnamon, cardamom, clove, black pepper], cup: 100, dose: 3, heat: 0.01, usda: "02015"}
chaat masala: {is: spice, roles: [spice_blend], aka: [chaat masala powder, chat masala, jal jeera powder], contains: [amchur, cumin, black salt, asafoetida, chile], cup: 130, dose: 2.7, heat: 0.03, acid: 0.8, usda: "02075"}
tandoori masala: {is: spice, roles: [spice_blend], aka: [tandoori spice, tandoori seasoning, tandoori spice mix, tikka masala powder, tandoori powder], contains: [curry powder, ginger], cup: 110, dose: 12, heat: 0.08, usda: "02015"}
sambar powder: {is: spice, roles: [spice_blend], aka: [sambar masala, sambhar powder, rasam powder, bisi bele bath powder, vangi bath powder, idli podi, milagai podi, milagai powder, idli dosa podi], contains: [curry powder, asafoetida, lentil], cup: 110, dose: 12, heat: 0.1, usda: "02015"}
chana masala powder: {is: spice, roles: [spice_blend], aka: [chole masala, chole masala powder, rajma masala, rajma masala powder], contains: [curry powder, amchur], cup: 110, dose: 7, heat: 0.06, usda: "02015"}
pav bhaji masala: {is: spice, roles: [spice_blend], aka: [kitchen king masala, sabzi masala, meat masala, chicken masala powder, dabeli masala, pickle masala, achar masala, achari masala], contains: [curry powder, amchur, asafoetida], cup: 110, dose: 9, heat: 0.08, usda: "02015"}
biryani masala: {is: spice, roles: [spice_blend], aka: [biryani masala powder, pulao masala, biryani spice], contains: [garam masala, chile, mace], cup: 110, dose: 9, heat: 0.06, usda: "02015"}
goda masala: {is: spice, roles: [spice_blend], aka: [kala masala, malvani masala, kolhapuri masala, maharashtrian goda masala], contains: [garam masala, coconut, sesame seed, asafoetida, chile], cup: 110, dose: 7, heat: 0.04, usda: "02015"}
panch phoron: {is: spice, roles: [seed_spice], aka: [panch phoran, panch phoran masala, panch puran, bengali five spice], contains: [cumin seed, mustard seed, fennel seed, nigella seed, fenugreek seed, celery seed], cup: 125, dose: 4, usda: "02014"}
five-spice powder: {is: spice, roles: [spice_blend], listed: Chinese five-spice powder, short: five-spice, aka: [five spice, chinese five spice, chinese five-spice powder, 5-spice powder, 5 spice, five spice mix, chinese 5 spice, chinese 5-spice powder, chinese spice powder], contains: [star anise, cinnamon, clove, fennel seed, sichuan peppercorn], cup: 100, dose: 2, usda: "02035"}
shichimi togarashi: {is: spice, roles: [chile_powder, spice_blend], short: togarashi, aka: [togarashi, shichimi, japanese seven spice, nanami togarashi], contains: [chile, sesame seed, nori, orange], cup: 110, dose: 2.3, heat: 0.25, usda: "02031"}
furikake: {roles: [spice_blend], aka: [furikake seasoning, rice seasoning], contains: [sesame seed, nori, bonito flake, egg, soy sauce], cup: 110, dose: 10, usda: "02009"}
ras el hanout: {is: spice, roles: [spice_blend], aka: [moroccan spice, moroccan seasoning, moroccan spice blend, ras al hanout, tagine spice], contains: [cumin, ground coriander, cinnamon, ground ginger, turmeric, chile], cup: 105, dose: 7, heat: 0.02, usda: "02015"}
baharat: {is: spice, roles: [spice_blend], aka: [lebanese seven spice, seven spice, 7 spice, baharat spice, advieh], contains: [allspice, cumin, cinnamon, ground coriander, black pepper, clove], cup: 105, dose: 6, heat: 0.01, usda: "02015"}
shawarma spice: {is: spice, roles: [spice_blend], aka: [shawarma seasoning, shawarma spice mix, kebab seasoning], contains: [baharat, garlic, turmeric, paprika], cup: 105, dose: 10, heat: 0.02, usda: "02015"}
za'atar: {is: spice, roles: [spice_blend], aka: [zaatar, zatar, zahtar, za'atar spice], contains: [thyme, sumac, sesame seed], cup: 110, dose: 10, acid: 0.3, usda: "02034"}
dukkah: {is: spice, roles: [spice_blend], aka: [dukka, duqqa], contains: [hazelnut, sesame seed, cumin, ground coriander], cup: 120, dose: 20, usda: "02033"}
berbere: {is: spice, roles: [spice_blend], aka: [berbere seasoning, berbere spice], contains: [chile, garlic, ground ginger, ground fenugreek], cup: 110, dose: 7, heat: 0.2, usda: "02015"}
jerk seasoning: {is: spice, roles: [spice_blend], aka: [jamaican jerk seasoning, caribbean jerk seasoning, jerk spice, jerk rub, jamaican jerk spice, jerk season], contains: [allspice, thyme, chile, onion, garlic], cup: 130, dose: 12, heat: 0.12, usda: "02075"}
cajun seasoning: {is: spice, roles: [spice_blend], plural: Cajun seasoning, aka: [creole seasoning, cajun spice, cajun spice mix, blackening seasoning, blackened seasoning, creole spice, creole seasoning mix, cajun seasoning mix, emeril's essence, bayou blast, creole-style seasoning, cajun-style seasoning, cajun seasoning blend], contains: [paprika, cayenne, garlic, onion, thyme, celery], cup: 135, dose: 8, heat: 0.1, usda: "02075"}
old bay seasoning: {is: spice, roles: [spice_blend], plural: Old Bay seasoning, short: Old Bay, aka: [old bay, seafood seasoning, crab boil, crab boil seasoning, shrimp and crab boil seasoning, chesapeake bay seasoning], contains: [celery salt, mustard powder, paprika, cayenne], cup: 115, dose: 4, heat: 0.04, usda: "06075"}
taco seasoning: {is: spice, roles: [spice_blend], aka: [taco seasoning mix, fajita seasoning, fajita seasoning mix, mexican seasoning, southwest seasoning, chili seasoning, chili seasoning mix, taco spice], contains: [chili powder, onion], allergens: [gluten, milk], cup: 135, weights: {package: 28}, dose: 20, heat: 0.03, usda: "02075"}
chile-lime seasoning: {is: spice, roles: [spice_blend], aka: [tajin, tajin seasoning, chili lime seasoning], contains: [chile, lime], cup: 190, dose: 4, heat: 0.03, acid: 1, usda: "02074"}
adobo seasoning: {is: spice, roles: [spice_blend], aka: [adobo all-purpose seasoning, adobo powder, adobo, adobo with pepper], contains: [garlic, onion, oregano, turmeric], cup: 200, dose: 4, usda: "06075"}
sazon: {is: spice, roles: [spice_blend], plural: sazón, aka: [sazon seasoning, sazon goya, goya sazon], contains: [annatto, garlic, cumin, ground coriander, msg], cup: 190, weights: {package: 5}, dose: 5, usda: "02074"}
italian seasoning: {roles: [dried_herb, spice_blend], plural: Italian seasoning, aka: [italian herb, italian herb seasoning, italian style seasoning, italian herb blend, dried mixed herb, pizza seasoning, mediterranean seasoning, mediterranean style seasoning], contains: [oregano, basil, thyme, rosemary], cup: 48, dose: 2, usda: "02027"}
herbes de provence: {roles: [dried_herb, spice_blend], plural: herbes de Provence, aka: [herbs de provence, herb de provence, provencal herb], contains: [thyme, rosemary, oregano], cup: 48, dose: 2, usda: "02042"}
greek seasoning: {is: spice, roles: [spice_blend], plural: Greek seasoning, contains: [oregano, garlic, onion], cup: 130, dose: 5, usda: "02075"}
poultry seasoning: {roles: [dried_herb, spice_blend], aka: [chicken seasoning], contains: [sage, thyme, nutmeg, celery], cup: 70, dose: 1.5, usda: "02034"}
lemon pepper: {is: spice, roles: [spice_blend], listed: lemon pepper seasoning, aka: [lemon pepper seasoning, lemon and pepper seasoning], contains: [black pepper, lemon, garlic, onion], cup: 135, dose: 4, usda: "02075"}
garlic pepper: {is: spice, roles: [spice_blend], aka: [garlic pepper seasoning, garlic and herb seasoning, herb seasoning], contains: [black pepper, garlic, onion], cup: 150, dose: 3, usda: "02075"}
steak seasoning: {is: spice, roles: [spice_blend], aka: [montreal steak seasoning, grill seasoning, steak rub], contains: [black pepper, garlic, onion, mustard powder], cup: 160, dose: 7, usda: "02074"}
barbecue rub: {is: spice, roles: [spice_blend], aka: [barbecue seasoning, bbq rub, bbq seasoning, mesquite seasoning, southern fried seasoning, pork rub], contains: [paprika, garlic, onion, mustard powder, celery, cayenne], cup: 150, dose: 18, heat: 0.03, usda: "02075"}
peri-peri seasoning: {is: spice, roles: [spice_blend], aka: [peri peri spice mix, piri piri seasoning, peri peri spice, peri peri masala], contains: [chile, garlic, onion, paprika], cup: 120, dose: 7, heat: 0.15, usda: "02009"}
everything bagel seasoning: {is: spice, roles: [spice_blend], contains: [sesame seed, poppy seed, garlic, onion], cup: 145, dose: 9, usda: "02075"}
pickling spice: {roles: [infusion], aka: [mixed pickling spice, mulling spice], contains: [mustard seed, coriander seed, allspice, bay leaf, clove], measure: volume, cup: 100, dose: 6, usda: "02013"}
salt-free seasoning: {is: spice, roles: [spice_blend], aka: [salt-free seasoning blend, mrs dash, salt-free herb seasoning], contains: [garlic, onion, celery, mustard powder], cup: 110, dose: 4, usda: "02034"}
umami seasoning: {is: spice, roles: [spice_blend], aka: [mushroom seasoning], contains: [mushroom, onion, garlic], allergens: [soy], cup: 110, dose: 4, usda: "02075"}
nutritional yeast: {roles: [spice_blend], aka: [nooch, nutritional yeast flake, yeast flake, brewer's yeast], like: [parmesan], cup: 64, dose: 16, usda: "18375"}
