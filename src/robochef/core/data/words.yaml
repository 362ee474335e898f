# The words of an ingredient line that are not foods. Write them in lower case, without accents or apostrophes.

# Each word on the right is read as the word on its left, in names and in lines alike.
spellings:
  and: "& n"
  barbecue: barbeque bbq
  butter: buttered
  cheese: cheesy
  chile: chili chilli chilly chille
  chiles: chilies chillies chilis chillis
  color: colour
  colored: coloured
  coloring: colouring
  dried: dehydrated
  fillet: filet
  fillets: filets
  flavor: flavour
  flavored: flavoured
  flavoring: flavouring
  flour: floured
  frozen: frzn
  ground: grnd
  powder: pwdr
  savory: savoury
  sesame: gingelly
  yogurt: yoghurt yogourt
  yogurts: yoghurts

# Words that can't change what a food holds. Any other word left over makes its line unknown, so a word that
# can hide an ingredient (sauce, mix, breaded, stuffed, glazed) must never stand here. Units need no entry.
harmless:
  grammar: >-
    a about above abt acceptable according across actually add added addition additional adjust after again against
    ahead aka al all almost along already also alternatively although always am among amount amounts amt an and
    another any anything apart appropriate approx approximate approximately appx are around as aside ask assorted
    assortment at au available avoid away b back balance based be because been before being believe below beside
    besides best better between both but buy by c call called calls can cannot cant change changes cheap check choice
    choose close combination combined come comes complete contain containing contains content could d de deeply del
    depending depends described desired di did different do does doesnt done dont down du during e ea each easily eg
    either el else en enjoy enough equal equally equals equivalent especially etc even ever every everything exceed
    except excess exclude excluding expensive extra extremely f favorite favourite feel few find follow following
    follows for form forms found from further g get gets give given gives go goes got h had has have having he
    headnote heavily help helpful here how however i ideal ideally ie if im in include included including increase
    ingredient ingredients inside instead into is isnt it its ive just k keep kept kind kinds known l la label labeled
    labelled le least less let like likely liking list little look looks lot lots love m made make makes making many
    maximum may maybe me might minimum minus mixed mixture moderately more most mostly much must my name naturally
    near nearly necessary need needed needs neither never next no non none nor not nothing now o of off often ok okay
    omit on once one ones only onto opt optional optionally optl or other others otherwise our out outside over overly
    own p pass per perhaps place please plus possible possibly pref prefer preferable preferably preference preferred
    pretty prevent previously probably purpose put q quantity quite r rather re read real really recommend recommended
    reduce remainder remaining require required rest right s safe same says see seem selected selection several shall
    she should similar similarly simply since slight so sold some something sometimes sort start step still strongly
    sub substitute substituted substitutes substitution such suggestion suggestions suitable sure t take taste than
    that thats the their them then there these they theyre thing think this those though through throughout till times
    to together too total toward towards try twice type types u un unavailable under unless until up upon us use used
    uses using usually v value variation variations varieties variety various vary version very via w want was way we
    well were weve what whatever when where whether which whichever while who will wish with within without wont work
    works worth would x y you youd youll your youre yourself youve z
  numbers: >-
    batch celsius count couple day days deg degree degrees diameter double dozen eight eighteen eighths eleven
    fahrenheit fifteen fifths fifty first five fluid forty four fourteen fourths half halves hour hours hr hrs hundred
    last length lengths measure measured measuring min mins minute minutes mm month months net night nine number
    overnight pair pairs people percent percentage person portion portions proof quarter quarters second seconds
    serves serving servings seven single six sixteen sixths ten thickness third thirds thirteen thirty three triple
    twelve twenty two volume week weeks weigh weighing weighs weight weights width wt year years yield yields
  size: >-
    ample average baby big bigger bit bite bites bitesize bits broad chunky colossal deep dwarf entire family fat feet
    fine finest foot full fully generous generously giant good heaped heaping heavy higher highest hint huge
    individual jumbo king large larger largest largish level lg lge liberal light little long longer md med medium
    micro mini miniature narrow normal oversize palmful petite pinches plenty plump queen reg regular rounded scant
    shallow short size sized sizes skinny slender slim sm small smaller smallest smallish sq standard superfine tall
    thick thicker thickest thickish thin thinner thinnest tiny touch whole wide wider xl xlarge yard yards
  look: >-
    amber black blond blonde blue bright brown circular clear cloudy color colored colors crinkle curly cylindrical
    dark darker feathery flat flecked fluted frilly gold golden gray green grey irregular ivory leafed leafy leaved
    lighter marbled multi multicolored neat oval pale papery pink pleated pointed purple rainbow rectangular red
    ribbed ridged rough round ruby shape shaped silver smooth speckled spiral spotted straight striped tan texture
    textured translucent transparent tri triangular tricolor tubular undyed uniform veined white yellow
  state: >-
    slow condensed adjustable wear gloves
    acidity acting active aged air antibiotic applewood aromatic artisan artisanal attached authentic autumn bagged
    baked baking barely basic beautiful bitter bittersweet blanched bleached bodied boiled boiling boneless bottled
    bought boxed braised braising breakfast brewed brined broiled browned bulk caffeinated caffeine cage calorie
    calories canned canning caramelized carbonated caught cedar certified chargrilled charred chewy chilled
    cholesterol citrusy classic clean coarse coarser cocktail cold commercial common compressed concentrated converted
    cooked cooking cool cooled country crisp crispy crunchy crustless crusty culinary cultivated cultured cured damp
    decaf decaffeinated decent defrosted delicate delicious deluxe dense dessert diet diluted dinner distilled
    domestic dried dry easy eating edible enriched everyday excellent exotic extracted fairly fall fancy farm farmed
    farmhouse fashioned fast fatfree fattier fatty fed fermented field filtered finer fire firm firmly flaky flavor
    flavored flavorful flavorless flavourless fleshed floury fluffy forced fortified fragrant free freeze fresh
    fresher freshwater frozen fruity frying garden genuine gmo gourmet grade grained grainy granular granulated grass
    great griddled grilled hard hardboiled hardy headless healthy hearty heirloom heritage hickory high highly home
    homegrown homemade homestyle hormone hot hothouse hydrogenated iced icy imported instant intact iodized jarred
    jointed juicy kitchen kosher lactose lean leaner leftover lemony lighten lightly line liquid lite live local loose
    loosely lovely low lower lowfat lukewarm mature mealy meaty mellow melted mesquite mild milder mildly mineral
    moist moisture mountain natural neutral new nice nitrate nonfat nonhydrogenated nontoxic oak ocean oily old
    ordinary organic original outdoor oven overripe packaged packed parboiled party pasteurised pasteurized pastured
    pearled peppery perfect perfectly pesticide pickled pickling picnic piping plain pliable poached popped pourable
    powdered prebaked precooked premade premium prepared preserved presliced prewashed prime process pungent purchased
    pure purified quality quick raised range rapid rare raw ready readymade real reared reconstituted reduced refined
    refrigerated rehydrated rich rindless ripe ripened rise rising river roasted roasting robust rock room rotisserie
    running runny rustic salted salty sandwich sashimi scalded sea seasonal seedless select semi semisoft semisweet
    sharp shop silken silky simmering simple skim skimmed skinless slightly smoked smokey smoking smoky snack sodium
    soft softened softer solid sour sourced sparkling special spicy spreadable spring sprouted stale starchy steamed
    steaming stewed stewing sticky stiff stone store storebought strength stringless strong sturdy style summer sun
    super sushi sustainable sustainably sweet sweetened sweetness table tangy tap tart tasting temp temperature tender
    tenderized tepid thawed tight tightly tinned toasted tough traditional trans true trussed ultra ultrapasteurized
    unbaked unbeaten unblanched unbleached unblemished uncooked uncured uncut underripe undiluted undrained unfiltered
    unflavored unflavoured unhulled unhusked unopened unpared unpasteurized unpeeled unpitted unprocessed unrefined
    unrinsed unripe unroasted unsalted unscented unseasoned unshelled unsifted unskinned unsliced unsmoked unsprayed
    unsulfured unsulphured unsweetened unthawed untoasted untreated untrimmed unwaxed unwrapped vacuum vine virgin
    warm warmed waxed waxy weak wet wild wilted winter wonderful wood young zesty
  origin: >-
    african alaska alaskan america american arabic argentine armenian asian atlantic australian basque bavarian
    belgian boston brazilian british bulgarian calabrian california canada canadian cantonese caribbean carolina
    chilean china chinese continental cornish cuban danish dutch east eastern egyptian england english ethiopian
    europe european filipino florida france french georgia german goan greece greek hawaiian himalayan hispanic
    holland hungarian idaho india indian indonesian iranian ireland irish israeli italian italy jamaican japan
    japanese kashmiri korean latin latino lebanese louisiana madras maine mediterranean mex mexican mexico middle
    moroccan north northern norwegian oregon oriental pacific persian peruvian polish portuguese provencal punjabi
    russian sardinian scotland scottish sichuan sicilian south southeast southern southwest southwestern spain spanish
    swedish swiss syrian szechuan szechwan tahitian tex texas thai thailand tropical turkish tuscan vermont vietnamese
    virginia washington welsh west western york zealand
  preparation: >-
    emptied knotted middles recently runs slant
    according allow allowed angle bake bashed baste bearded beat beaten beating bias bind blended blitzed blotted boil
    boned break briefly bring broken brought bruised brunoise brushed butterflied carefully carved chart chiffonade
    chill chilled chipped chop chopd choped chopped chopping chpd chunked cleaned cleaning closed coarsely coarsley
    coarsly com completely concasse cook cooks cooling cored coursely cover covered cracked crisped crisply crosscut
    crossways crosswise crumble crumbled crush crushed crushing cubed curled cut cuts cutting dampened debearded
    deboned defatted defrost deribbed descaled deseeded destemmed devein deveined diagonal diagonally dice diced dices
    directed directions discard discarded discarding dissolve dissolved divided drain drained dressed drizzled dusted
    eat editors evenly exposed fill filleted finely flaked flattened fluffed flush folded follow footnote formed
    frenched freshly gently grain grate grated grating grd ground gutted halve halved heat heated hollowed
    horizontally http https hulled husked info instruction instructions juiced julienne julienned juliennes keeping
    kneaded leave leaving left lengthways lengthwise let leveled levelled lined link loosen loosened mail mash mashed
    mashing massaged melt melted method microwaved milled mince minced mixing moistened neatly nicely note notes
    online open opened order packet page pages pared partially partly passed pat patted pealed peeled peeling pick
    picked pierced pinboned pitted plucked plumped podded poked pounded pour pre prepare preserving press pressed
    pricked procedure processed pull pulled pulsed pulverized pureed purged pushed quartered quatered quickly recipe
    recipes refrigerate remove removed removing rendered reserve reserved reserving riced rinse rinsed ripped rolled
    roughly rubbed sauteed save saved scaled scooped scored scrape scraped scrapped scrubbed seared sectioned seeded
    segmented separate separated separately seperated set shake shaken shaved shelled shred shredded shucked sidebar
    sieved sift sifted simmer simmered sit skewered skinned slash slashed sliced slicing slit slits slivered slowly
    smashed snapped snipped soak soaked soaking soften softened softly sorted source sources spatchcocked spinkling
    spiralized split spooned sprinking spun squashed squeeze squeezed stacked stand steam steeped stemmed stiffly stir
    stirred stirring stoned strain strained stringed stripped strung stuck studded supremed sweeten tailed tapped tear
    tempered thaw thawed thickly thinly thinned thoroughly threaded tied tip tips toasted topped torn tossed trim
    trimmed trimmings turned twisted uncovered unfolded unroll unrolled vertically visible wash washed wedged whipped
    whisk whisked widthwise wiped wise wrapped wrung www zested
  pieces: >-
    backbone backs base batons beards belly bites blade blemishes bodies body bone bottom bottoms breast breasts brine
    buds buttons cap caps cartilage casing casings cavity center centre choke chokes chunk circle circles cluster
    clusters coin coins connective core cores crescents crown crowns crumbles crusts crystals cubes curls cutlet
    cutlets cylinder diamonds dice disc discs disk disks drippings edges end ends eye eyes fibers fibrous fins flake
    flakes flesh floret florets flowerets frond fronds gills granules gristle guts heart hearts hulls husk husks inner
    insides interior joint joints juices kernel kernels knuckle layer layers leg legs ligament lobes log logs loin
    loins lump lumps matchstick matchsticks medallions membrane membranes moon moons morsels muscle muscles neck necks
    needles nuggets outer part parts peelings petals pin pit pith pits planks pockets pulp quill quills rectangle
    rectangles ribbon ribbons ring rings root roots roundels rounds saddle scales scraps section sections segment
    segments shank shanks shapes shards shavings shell shells shoots shoulder shreds side sides silk silks silverskin
    sinew skin skins sliver slivers spines spirals stones strands string strings tail tails tenders tendon tendrils
    tentacles thigh thighs thread threads tidbits tissue top tops triangle triangles twist twists vein veins wheel
    wheels woody
  purpose: >-
    accompaniment accompaniments advance ahead basting blanching blender board bowl bowls brush brushing coat coating
    colander consistency cover decorate decorating decoration decorations decorative dente dipping dish dishes
    dredging drizzling dust fingers finish finishing fit flavoring foamy fork freezer fridge frothy fry future garni
    garnish garnished garnishes garnishing grater grease greased greasing grill grilling grinder hand hands hold hole
    holes knead kneading knife later lining mandoline microplane microwave mill mixer moisten mold molds mortar oiling
    pan pans paper passing peaks peeler pestle plastic plate platter poaching pot processor rasp refrigerator rim
    rimming rolling rubbing saute sauteing scissors seal sealing searing season serve served shaping sieve skillet
    slicer spraying spreading sprinkled stove surface tempering thicken thinning time toasting tossing towel towels
    tray
  shops: >-
    aisle bakery brand brands butcher butchers counter deli department farmers fishmonger food foods groceries grocery
    health market markets produce product products shops speciality specialty stores supermarket supermarkets
  varieties: >-
    acacia alphonso angus anjou assam bartlett bermuda bing blackstrap bosc braeburn calimyrna cara castelvetrano
    cerignola chioggia clover coho comice concord cortland coxs crookneck darjeeling deglet desiree dinosaur edward
    empire forelle freestone fuji gaeta gala globe gravenstein haas hass honeycrisp jonagold jonathan kirby lacinato
    lady macintosh macoun manzanilla marcona marzano maui mcintosh medjool meyer montmorency morello moulard muscovy
    mutsu navel nicoise pekin pekoe picholine piper pippin rome seckel sungold teardrop tellicherry tuscan valencia
    wagyu walla wildflower winesap yellowfin
  brands: >-
    amul archer argo arthur athenos bakers barilla becel bee beefeater bens berio bertolli betty birds
    blackwell bobs borden bragg breakstones britannia brothers buitoni bumble bushs butterball cadbury callebaut
    calumet campbells carapelli carnation cascadian chacheres chobani classico colemans collection colmans company
    contadina creamery crocker crosse crystal daisy dannon dean delallo diamond dickinsons
    dietz dole domino dukes duncan durkee eagle eden egglands essentials fage farmland farms figaro filippo
    fleischmanns folgers foods franks frenchs ghirardelli glen godiva gousto goya guittard guldens harvest heinz
    hellmanns hellmans herdez hersheys hidden hillshire hines horizon hormel house hunts idahoan islands
    jennie jiffy jimmy joes johnsonville keebler kelloggs kerr kerrygold kikkoman knorr knox knudsen kraft
    lakes land lawrys lea libbys lindsay lindt lipton lucerne maille maldon manischewitz margherita marzetti marzettis
    mates maxwell mayer mazola mccormick mccormicks medal meyers mills mission monin monte morningstar morton motts
    mrs muir musselmans myers nabisco naturals nescafe nestle nestles newmans noilly nutralite oikos organics
    originals ortega oscar pace pantry parkay paso pataks patron penzeys pepperidge perrins perugina philadelphia
    pillsbury planters plugra prat progresso quaker rapidrise realemon redhot reynolds safeway saffola sargento
    signature smart smithfield smuckers spectrum st starbucks sunsweet swanson
    tillamook tm toll tony torani trader truroots tyson uncle valley valrhona veeba vivatta voskos watson welchs
    wesson wilton yoplait yves zatarains

# After a food's name these say which part or form of it is meant, though some name a food when they stand alone.
parts: >-
  steak steaks rib ribs clove cloves fillet fillets chop chops roast roasts juice zest peel peels rind rinds seed seeds
  meat meats greens leaves powder puree blend bone bones fat berries sprigs blossoms flowers weed halves wing wings
  liquor whites

# Words that are harmless elsewhere, but straight after a food's name make a dish of it: "lemon tart".
dishes: bites crumble danish dessert fingers nuggets sandwich shake tart

# Words from `harmless` and `parts` that are harmless only beside a meat or a fish.
flesh: >-
  backs belly bone bones breast breasts chop chops cutlet cutlets drippings fat fillet fillets leg legs liquor loin
  loins meat meats neck necks shank shanks shoulder steak steaks tenders tentacles thigh thighs wing wings

# Words that add nothing to a food of these roles, as in "ras el hanout seasoning" and "creamy almond butter".
class_words:
  creamy: [nut_butter, cream, yogurt, soft_cheese, crumbly_cheese, sweet_sauce]
  dairy: [milk, cream, sour_cream, yogurt, butter]
  dressing: [dressing, mayonnaise]
  fried: [cured, sausage]
  masala: [spice_blend]
  mix: [mix, spice_blend, salad_leaf, stock_cube]
  paste: [paste, stock_cube, aromatic, onion]
  sauce: [salty_sauce, thick_sauce, hot_sauce, table_sauce, cooking_sauce, dressing, mayonnaise, paste]
  seasoning: [spice_blend, dried_herb]
  spread: [butter, jam, nut_butter, soft_cheese, table_sauce, mayonnaise]
  syrup: [syrup]

# Phrases that hold a food's name and are no food at all.
not_foods: >-
  cookie sheet, cookie sheets, bread machine, ice bath, ice water bath, water bath, coarse meal, coarse crumbs,
  fine crumbs, moist crumbs, salt free, sugar free, oil free, no salt, no sugar, low salt, low sugar, less salt,
  reduced salt, reduced sugar, dutch oven, corn fed, milk fed, grain fed, milk solids, cocoa solids, cocoa content,
  against the grain, across the grain, with the grain, to the bone, on the bone, off the bone, bone in,
  low fat, lower fat, reduced fat, full fat, non fat, half fat, high fat, no fat, fat free, long grain, short grain,
  medium grain, whole grain, pin bones, pepper mill, spice grinder, coffee grinder, jelly roll, tea towel, muffin cups, to a paste,
  into a paste, into paste, to paste, a mix, to mix, crust removed, crust trimmed, with crust, in syrup, in heavy syrup,
  in light syrup, dairy aisle, dairy farm, heavy duty, reynolds wrap, plastic wrap, cling wrap, rubber gloves, wine glass,
  stock pot,   wine glasses, custard cups, custard cup, a sprinkle

# Phrases that hold a food's name and are something else, often not fit to eat.
unknown_foods: >-
  rhubarb leaf, rhubarb leaves, rhubarb greens, potato leaves, potato leaf, potato greens, potato sprouts, tomato leaves,
  tomato leaf, apricot kernels, apricot kernel, apricot pits, cherry pits, peach pits, apple seeds, bitter almonds,
  castor beans, castor oil, motor oil, engine oil, baby oil, mineral oil, lamp oil, essential oil, essential oils,
  horse chestnut, horse chestnuts, dry ice, epsom salt, epsom salts, bath salts, washing soda, caustic soda,
  shaving cream, hand cream, petroleum jelly, dog biscuits, rubbing alcohol, wood chips,
  rhubarb tops, rhubarb roots, rhubarb root, tomato stems, tomato vines, green potatoes, green potato,
  elderberry leaves, eggplant leaves, egg shells, egg shell, banana leaf, banana leaves,
  hard lemonade, hard seltzer, hard ginger beer, hard root beer, hard apple juice, hard iced tea, fermented apple juice,
  irish coffee, spanish coffee, white coffee, cherry cordial, french toast, scotch egg, scotch eggs, dressed crab,
  mozzarella sticks, cheese twists, cinnamon twists, chocolate log, fig bars, lemon bars, lemon squares,
  seeded crackers, black pasta, whipped potatoes, twice baked potatoes, rendered fat, pan juices, meaty pasta sauce

# After a food's name in a step, these make it the name of a tool.
equipment: >-
  bag bags baster beater blender board brush cooker crimper cutter cutters dish dishes grater grinder hook iron kettle
  knife liner liners machine maker mallet masher mill mold molds pan pans paper peeler plate plates pot press rack
  ricer scoop scraper server shaker shears slicer spinner stand steamer stone tester thermometer tin tins tray weights

# Words that people put among the foods that they ask to cook with.
requests: >-
  leftovers dinner lunch supper meal tonight today tomorrow idea ideas tasty delicious yummy thanks thank cupboard pantry
