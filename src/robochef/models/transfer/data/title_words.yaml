# The words of a title. One that is neither here, nor a family's word, nor a food is left out of a new title, so owners,
# brands and most places and praise need no list. Hyphens are written as spaces, and a dish's plural goes without saying.
#
#   dishes    they name a dish, though no family does
#   cuts      they name a piece of the food before them
#   methods   how it is cooked
#   kinds     they tell one such dish from another
#   diets     what it does without
#   minor     true and harmless, and the first to go from a long title
#   if_borne_out   kept only where the list or the steps still have the word's first letters
#   sweet     kept in a sweet or a drink
#   styles    a seasoning or a sauce that it no longer has. It stays in the cuisines that it is listed under
#   plainly   what another cuisine would call the dish. Under "", the family or the steps give the noun
#   sides     what is served with the dish that the title named first
#   praise, places   left out even of a name that is kept for want of a better, such as a cocktail's
dishes: pierogi, pierogies, sloppy joe, brat, papillote, sponge, medley, platter, pinwheel, popper, stick, finger,
  roll, pocket, pita, souffle, soufflé, butter, syrup, sundae, julep, fizz, sidecar, cider, eggnog, nog, buckle,
  roulade, praline, macaron, meringue, pavlova, baklava, dog, gözleme, pastitsio, crostata, saute, sauté, mix, tamale,
  cup, tot, shooter, betty, blt, muffuletta, rub, confit, fondue, cheeseburger, hamburger, potpie, ragout, chip, ball,
  dessert, pop, popsicle, filling, crust, dough, roll up, rollup, puff, kugel, glaze, slush, slushie, treat, juice,
  fruitcake, drink, topping, brine, wedge, terrine, slice, boat, shot, bar, square, borscht, ring, hash   brown,
  triangle, round, benedict, succotash, seasoning, bundle, packet, parcel, chimichanga, crescent, fluff, semifreddo,
  wellington, kuchen, toastie, taquito, rugelach, blossom, haystack, carpaccio, paste, tarte tatin, float, stack,
  blend, patty, pasty, blintz, blintzes, clafouti, colcannon, wafer, madeleine, sub, hoagie, vichyssoise, skin,
  hush puppy, hush puppies, hushpuppy, hushpuppies, poutine, tartare, caponata, soda, chew, stromboli, napoleon,
  thumbprint, rarebit, divinity, log, braid, crinkle, babka, cannoli, cluster, coffeecake, snowball, stollen, cone,
  brochette, split, tassie, mimosa, zabaglione, pizzelle, buckeye, lebkuchen, kedgeree, beignet, sandies, taffy, snap,
  palmier, cigar, tartine, bonbon, profiterole, eclair, éclair, rosti, rösti, thins, tuile, financier, syllabub,
  doughnut, donut, frosting, icing, buttercream, ganache, jelly, jellies, marmalade, preserves, pickle, jerky,
  cracker, pretzel, popover, blini, bite, fries, fry, kebob, kabob, loaves, meatloaves, bread sticks, breadstick, bun,
  bagel, biscuit, scone, brownie, blondie, cupcake, waffle, crepe, crêpe, fritter, croquette, dumpling, wonton,
  potsticker, egg roll, spring roll, summer roll, empanada, turnover, tartlet, slider, skewer, nugget, goujon, latke,
  truffle, macaroon, snickerdoodle, canape, canapé, nachos, tostada, crab cake, fish   cake, fishcake, pannacotta,
  crème brûlée, creme brûlée, pastry, pastries, stock, mayonnaise, mayo, ketchup, mustard, salad dressing, sushi,
  frappe, cordial, liqueur, bloody mary, colada, cosmopolitan, manhattan, old fashioned, gimlet, rickey, spritz,
  bellini, caipirinha, collins, wassail, horchata, affogato, toad in the hole, pigs in a   blanket, pigs in blankets,
  s'mores, s'more, smores, mac n cheese, mac 'n' cheese, mac cheese, macaroni cheese, cauliflower cheese, cheesesteak,
  cordon bleu, kiev, kyiv, tetrazzini, hotdish, hot pot, pan fry, boil, fondant, crisps, puree, purée, pâté, pate,
  chop suey, tart shell, pie shell, stew pot, chili, chilli con carne, fruit salad, yorkshire pudding, dutch baby,
  egg bake, arancini, cornbread, brittle, kiss, kisses, candies, caramels, popcorn, snack mix, trail mix,
  monkey bread, pull apart, pasta sauce, spaghetti sauce, pizza sauce, barbecue sauce, marinade, coffee cake, timbale,
  bubble and squeak, crouton, piccalilli, creamer, pot roast, straws, cream, tsimmes, tzimmes, mule, paillard, hermit,
  scotch egg, ice, chiller, tostadito, dipper, crumbcake, yule log, batter, torta, baba ganoush, twists, melt,
  cheese ball, springerle, dacquoise, kipferl, pain perdu, fried rice, bearnaise, béarnaise, hollandaise, taco,
  fajita, enchilada, gougere, gougère, brandade, haroset, grunt, tataki, bao, au gratin, nests, rouladen, empañada,
  spiral, paniaram
cuts: fillet, filet, cutlet, strip, breast, thigh, leg, drumstick, tenderloin, loin, shank, shoulder, tail, chop,
  steak, rib, short rib, wing, tip, medallion, roast, half, halves, spear, rack of, leg of, breast of, loin   of,
  fillet of, tenders
methods: baked, roasted, grilled, seared, fried, braised, steamed, poached, stuffed, broiled, mashed, scrambled,
  sauteed, sautéed, breaded, crusted, battered, beer battered, beer batter, pan fried, panfried, pan seared,
  pan   roasted, oven baked, oven fried, oven roasted, slow roasted, slow cooked, slow cooker, deep fried, stir fried,
  twice   baked, no bake, no knead, no churn, sheet pan, one pot, one pan, pressure cooker, microwave, chilled,
  frozen, iced, stewed, pulled, smothered, scalloped, charred, smashed, wrapped, boiled, hard boiled, refried,
  creamed, cream of, deviled, devilled, hasselback, shredded, wilted, filled, crumbed, mulled, pickled
kinds: upside down, layer, layered, pound, bundt, chiffon, angel food, devil's food, red velvet, velvet, sheet,
  icebox, refrigerator, dump, poke, mud, lava, molten, marble, marbled, swirl, drop, whoopie, chess, black   forest,
  hummingbird, rocky road, tres leches, linzer, bakewell, millionaire's, shepherd's, cottage, whole wheat, wholewheat,
  wholemeal, whole grain, multigrain, sourdough, yeast, dipping, wild, energy, protein, overnight, club, caesar, cobb,
  open faced, reuben, salisbury, crustless, mug, funnel, sweet potato, antipasto, chopped, split pea, steel cut, key lime,
  chocolate chip, chocolate chunk, english muffin, black and white, blonde, blond, seven layer, five layer, breakfast
diets: vegan, vegetarian, gluten free, dairy free, egg free, nut free, eggless, flourless, meatless, meat free, plant
  based
minor: crispy, crunchy, warm, cold, mini, baby, mixed, summer, winter, spring, autumn, green, red, white, black,
  yellow, chunky, loaded, shaved, whole, christmas, easter, thanksgiving, holiday, halloween, tropical, garden,
  rainbow, chewy, fudgy, fluffy, soft, sticky, root, three, two
if_borne_out: creamy, glazed, marinated, smoked, candied, toasted, caramelized, caramelised, buttery, buttered,
  frosted, whipped, salted, dried, sun dried, brined, cured, dipped, malted
sweet: spice, spiced, mocha, cappuccino, peppermint, hot, double, triple, dark, crumb, streusel, chip, crunch, creme,
  crème, malt, gooey, pink, toffee, butterscotch, bran, graham, rye, oat, hard, sweet roll, honeyed, gingered, turtle,
  long island, piña, pina, caramel, fudge, coffee, tea, sugar, nutty, sour, semolina
styles:
  indian: masala, tikka, tandoori, korma, vindaloo, jalfrezi, makhani, tadka, achari, balti, biryani, chaat, dal,
    daal, dhal, raita, rogan josh
  indian thai japanese caribbean vietnamese: curry, curried
  italian: alfredo, parmigiana, marsala, piccata, cacciatore, scampi, carbonara, bolognese, puttanesca, primavera,
    caprese, marinara, arrabbiata, ragu, ragù, milanese
  mexican: taco, fajita, enchilada, ranchero, mole, adobo, con carne, huevos, carnitas, pico de gallo
  chinese: kung pao, sweet and sour, hot and sour, lo mein, chow mein, moo shu
  japanese: teriyaki, katsu, yakitori, donburi, yakisoba
  korean: bulgogi, jjigae, japchae, bibimbap
  thai: satay, pad thai, laksa
  vietnamese: pho, banh mi
  french: bourguignon, coq au vin, nicoise, niçoise
  greek: souvlaki, tzatziki, gyros
  moroccan: tagine, chermoula
  middle_eastern: shawarma
  caribbean: jerk
  cajun: blackened, etouffee, gumbo, jambalaya
  american: buffalo, barbecue, barbecued
plainly:
  "": sabzi, poriyal, thoran, kuzhambu, kootu, kurma, saag, sambar, upma, halwa, kulfi, nasi goreng, cassoulet, stroganoff,
    goulash, paella, osso buco, cioppino, bouillabaisse, consomme
  bean salsa: texas caviar, cowboy caviar
  chicken and rice: arroz con pollo
  eggs: huevos, huevos rancheros
  rice balls: arancine
  dumplings in syrup: gulab jamun
  nachos: totchos
  salad: kosambari, kachumber
  soup: avgolemono, rasam, shorba
  pilaf: pulao, pilau, biryani, jambalaya
  scramble: bhurji
  pancakes: cheela, chilla, dosa, uttapam, adai, pesarattu
  flatbread: lahmacun, thepla, paratha, roti, thalipeeth, bhakri
  pudding: payasam, kheer, phirni, sheera, kesari, payasa
  balls: ladoo, laddu
  fudge: burfi, barfi
  patties: tikki
  fritters: vada, vadai, pakora, pakoda, bajji, bonda, paniyaram
  yogurt dip: raita, pachadi
  cucumber dip: tzatziki
  ragout: ragu, ragù
  rice: khichdi, pongal, sadam, bhat
  dumplings: kozhukattai, modak, muthia
  steamed cakes: idli, dhokla
  sandwiches: sarnie, gyro, banh mi, gyros
  skewers: satay, souvlaki, yakitori
  noodles: lo mein, chow mein, pad thai, yakisoba, japchae
  salsa: pico de gallo
  spaghetti: spag
sides: rice, salad, slaw, fries, chips, mash, potatoes, naan, wedges, bread, couscous, sauce, dip, gravy, dressing,
  aioli, aïoli, greens
praise: best, ever, easy, easiest, quick, simple, simply, classic, perfect, ultimate, amazing, awesome, delicious,
  yummy, tasty, favorite, favourite, famous, healthy, healthier, homemade, home made, homestyle, authentic, real,
  traditional, basic, super, really, very, great, good, fabulous, fantastic, wonderful, incredible, heavenly, divine,
  decadent, crazy, killer, world's, award winning, copycat, secret, special, original, big, fast, speedy, instant pot,
  weeknight, foolproof, lovely, scrumptious, gourmet, deluxe, supreme, hearty, lean, low fat, low carb, skinny, light,
  lighter, restaurant, street, how to make, recipe, video, style, inspired, for two, for one, for a crowd, mom, my,
  our, the, your, from scratch, spicy, herbed, seasoned, savory, flavored, flavoured, minty, zesty, tangy, smoky,
  herby, fiery, fastest, faux, excellent, fat, antioxidant, brand, fresh, sweetened, burnt, lazy, low calorie,
  old   style, old time, blue ribbon, absolutely, meaty, master, festive, diabetic, toll house, home grown, rich,
  cheater, leftover, cheat's, amazingly, all, boneless, all in one, lo cal, kid friendly
places: asian, oriental, european, african, mediterranean, german, austrian, swiss, swedish, danish, norwegian,
  finnish, icelandic, dutch, belgian, polish, russian, hungarian, czech, ukrainian, irish, scottish, welsh,
  portuguese, brazilian, peruvian, argentinian, cuban, puerto rican, hawaiian, canadian, australian, filipino,
  indonesian, malaysian, singapore, sri lankan, sri lanka, mexicana, italiano, western, pakistani, afghan, egyptian,
  ethiopian, tunisian, armenian, syrian, mongolian, szechwan, hunan, shanghai, southwest, southwestern, texas,
  california, new york, new england, new orleans, new mexico, santa fe, baja, boston, chicago, philly, amish,
  florentine, neapolitan, venetian, south, north, gujarati, bengali, goan, kerala, kashmiri, rajasthani,
  maharashtrian, andhra, karnataka, tamil nadu, chettinad, hyderabadi, mangalorean, bihari, sindhi, parsi, awadhi,
  mughlai, konkani, assamese, udupi, malabar, lucknowi, coorg, himachali, dhaba, madras, bombay, polynesian,
  tropical   island, jewish, catalina, nepali, burmese, cambodian, lithuanian, maltese, lebanese, glamorgan
