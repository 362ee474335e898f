# Words that a title loses when its dish moves to another cuisine.
#
#   praise   they sell the dish, and say nothing of it
#   places   where it was from, besides the cuisines' own names
#   styles   a seasoning or a sauce that it no longer has. It stays in the cuisines that it is listed under
#   untranslated   dishes that mean nothing outside their own cuisine
#   vessels  they name a dish, though no family does
praise: best, ever, easy, easiest, quick, simple, simply, classic, perfect, ultimate, amazing, awesome, delicious, yummy,
  tasty, favorite, favourite, famous, healthy, healthier, homemade, home made, homestyle, authentic, real, traditional,
  old fashioned, old-fashioned, basic, super, really, very, great, good, fabulous, fantastic, wonderful, incredible,
  heavenly, divine, decadent, crazy, killer, world's, award winning, award-winning, copycat, secret, special, original,
  big, fast, speedy, instant pot, weeknight, foolproof, lovely, scrumptious, gourmet, deluxe, supreme, hearty, lean,
  low fat, low-fat, low carb, low-carb, skinny, light, lighter, restaurant, street, how to make, recipe, video, style,
  inspired, for two, for one, for a crowd, mom, my, our, the, your, from scratch, spicy, spiced, herbed, seasoned, savory,
  flavored, flavoured, minty, zesty, tangy, smoky, herby, fiery, and-herb, herb, fastest, faux, and dessert, & dessert, with dessert, excellent, fat, heart-y, antioxidant,
  brand, fresh, sweetened, burnt, in-a-pinch, lazy, low calorie, old style, old time, all in one, blue ribbon, free range,
  absolutely, meaty, take the night off,
  mother of all, master, festive,
  best of both worlds, diabetic, toll house, mrs. fields, home-grown, rich,
  cheater, leftover, cheat's, 5-minute, 10-minute, 15-minute, 30-minute
places: asian, oriental, european, african, mediterranean, german, austrian, swiss, swedish, danish, norwegian, finnish,
  icelandic, dutch, belgian, polish, russian, hungarian, czech, ukrainian, irish, scottish, welsh, cornish, portuguese,
  brazilian, peruvian, argentinian, cuban, puerto rican, hawaiian, canadian, australian, filipino, indonesian, malaysian,
  singapore, sri lankan, sri lanka, mexicana, italiano, western, pakistani, afghan, egyptian, ethiopian, tunisian, armenian, syrian, mongolian, szechwan, hunan,
  shanghai, southwest, southwestern, texas, california, new york, new england, new orleans, new mexico, santa fe, baja,
  boston, chicago, philly, amish, florentine, neapolitan, venetian, south, north, gujarati, bengali, goan, kerala,
  kashmiri, rajasthani, maharashtrian, andhra, karnataka, tamil nadu, chettinad, hyderabadi, mangalorean, bihari, sindhi,
  parsi, awadhi, mughlai, konkani, assamese, udupi, malabar, lucknowi, coorg, himachali, dhaba, madras, bombay,
  polynesian, tropical island, jewish, catalina, nepali, burmese, cambodian
styles:
  indian: masala, tikka, tandoori, korma, vindaloo, jalfrezi, makhani, tadka, tawa, kadai, achari, balti, biryani, chaat
  indian thai japanese caribbean vietnamese: curry, curried
  italian: alfredo, parmigiana, parm, marsala, piccata, cacciatore, scampi, carbonara, bolognese, puttanesca, primavera,
    caprese, marinara, arrabbiata
  mexican: taco seasoned, fajita, fiesta, ranchero, mole, chile verde, verde, adobo, con carne
  chinese: kung pao, general tso's, sweet and sour, sweet & sour, sweet-and-sour, lo mein, chow mein, moo shu
  japanese: teriyaki, katsu, yakitori, hibachi
  korean: bulgogi
  thai: satay, pad
  french: provencale, bourguignon, au vin, nicoise
  greek: souvlaki
  moroccan: tagine, chermoula
  middle_eastern: shawarma
  caribbean: jerk, jerked
  cajun: blackened, etouffee
  american: buffalo, barbecue, barbecued, barbeque, barbequed, bbq, ranch
untranslated: sabzi, poriyal, thoran, kuzhambu, kurma, saag, bhurji, rasam, shorba, sambar, daal, dal, dhal, pulao, upma,
  cheela, thepla, payasam, kheer, halwa, ladoo, burfi, tikki, vada, pakora, jjigae, japchae, donburi, yakisoba, kulfi,
  gobi, aloo, matar, chana
vessels: pierogi, pierogies, joes, brats, papillotes, sponge, medley, toss, platter, nests, pinwheels, poppers, sticks,
  fingers, strips, fillets, cutlets, roll, pockets, pita, pitas, bowls, souffle, gratin, butter, syrup, sundae, sundaes,
  sour, julep, fizz, sidecar, cider, eggnog, nog, slice, buckle, roulade, pralines, macarons, meringues, pavlova, baklava,
  dogs, kushiyaki, gözleme, spiedies, anticuchos, pastitsio, crostata, saute, mix, scramble,
  tamales, cup, dippers, tots, tostaditos, shooters, lasagna, betty, blt, muffuletta, flambe,
  rub, confit, fondue, cheeseburger, cheeseburgers, potpies, ragu, ragù
