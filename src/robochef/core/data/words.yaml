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
  savory: savoury
  yogurt: yoghurt yogourt
  yogurts: yoghurts

# Words that can't change what a food holds. Any other word left over makes its line unknown, so a word that
# can hide an ingredient (sauce, mix, breaded, stuffed, glazed) must never stand here. Units need no entry.
harmless:
  grammar: >-
    a about above according across after again against ahead all almost along already also although always am among an
    and another any anything apart approx approximately are around as aside at away back be because been before being
    below beside besides best better between both but by can cannot cant could desired did do does doesnt done dont down
    during each eg either else enough especially etc even ever every everything except few from further get gets give
    gives go goes got had has have having he here how however i ie if im in including inside instead into is isnt it its
    ive just keep kept least less let like likely little look looks lot lots made make makes making many may maybe me
    might more most mostly much must my near nearly necessary need needed needs neither never next no non none nor not
    nothing now of off often on once one ones only onto opt optional optionally optl or other others otherwise our out
    outside over own per perhaps please plus possible possibly pref prefer preferable preferably preference preferred
    probably put quite rather really required s same see seem several shall she should similar simply since so some
    something sometimes still such sure t take taste than that thats the their them then there these they this those
    though through throughout till to together too toward towards try un under unless until up upon us use used uses
    using usually very via w want was way we well were what whatever when where whether which whichever while who will
    wish with within without wont work works would x you youd youll your youre yourself abt ea de del di du la le el al
    au en for e g ask buy choose find found called known labeled labelled sold available unavailable recommended
    substitute substituted substitutes sub omit add added adjust depending follow following follows believe ideally
    twice times amount amounts quantity total equal equals equivalent combination combined mixture assorted assortment
    mixed variety varieties kind kinds type types sort choice favorite favourite different various additional extra
    remaining remainder rest balance excess d b c f h k l m o p q r u v y z minus exceed containing contain contains
  numbers: >-
    two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen eighteen twenty thirty
    forty fifty hundred dozen half halves third thirds quarter quarters fourths fifths sixths eighths first second last
    single double triple couple pair pairs percent percentage count proof number degree degrees deg fahrenheit celsius
    minute minutes min mins hour hours hr hrs day days week weeks month months year years night overnight seconds mm
    fluid weight weights weighing weighs weigh wt net volume measure measured measuring diameter length lengths width
    thickness serving servings portion portions batch serves yield yields person people
  size: >-
    baby big bigger bite bitesize chunky colossal deep fat fine finest generous generously giant good heaped heaping
    heavy huge jumbo large larger largest largish level lg lge light long longer md med medium mini miniature narrow
    petite plump regular rounded scant shallow short size sized sizes skinny slender slim sm small smaller smallest
    smallish standard tall thick thicker thin thinner thinnest tiny wide xl xlarge king queen family individual
    full fully whole entire palmful pinches bit bits touch hint little plenty liberal ample average normal micro
  look: >-
    black blue brown dark gold golden gray grey green ivory pale pink purple red ruby silver tan white yellow amber blond
    blonde color colored colors multicolored tricolor tri multi rainbow bright clear round oval flat curly straight
    rectangular shape shaped striped speckled spotted pointed ridged tubular smooth rough crinkle frilly leafy leafed
  state: >-
    aged bitter blanched boiled boiling boneless bottled braised brewed broiled browned canned charred chilled clean
    coarse cold cooked cool cooled crisp crispy crunchy crustless crusty cured defrosted dense dried dry fatty firm
    flaky fleshed floury fluffy fresh frozen fruity granular granulated grilled hard hearty hot iced icy instant jarred
    juicy lean leftover liquid live loose lukewarm mature meaty melted mellow mild moist natural new old organic
    overripe parboiled plain poached powdered precooked preserved pure quick raw ready refined refrigerated ripe ripened
    roasted robust room salted salty scalded seedless semi sharp silky skinless smoked smoky soft softened solid
    sour spicy sprouted stale starchy steamed stewed sticky stiff strong sturdy sweet sweetened tangy tart temp
    temperature tender tepid thawed tinned toasted tough unbaked unblanched unbleached unblemished uncooked uncured
    underripe undiluted undrained unfiltered unflavored unflavoured unhulled unpeeled unpitted unrefined unripe
    unroasted unsalted unseasoned unshelled unsifted unsliced unsmoked unsprayed unsulfured unsulphured unsweetened
    unthawed untoasted untreated untrimmed unwaxed unwrapped warm warmed waxy weak wet wild young baked pickled
    pasteurized unpasteurized pasteurised distilled filtered purified mineral bleached enriched iodized virgin neutral
    flavorless flavorful flavored flavor tasting bodied pungent aromatic fragrant runny pourable spreadable pliable
    seasonal homemade homegrown prepared purchased packaged bagged boxed bought commercial storebought shop store fresher
    low lower lowfat nonfat reduced lite skim skimmed sodium calorie diet free range cage grass fed pastured farmed
    caught line sustainable sustainably sourced reared outdoor cultivated heirloom heritage hothouse vine sun air fire
    stone freeze oven vacuum edible culinary grade quality premium prime fancy deluxe gourmet real true genuine
    authentic traditional classic original basic simple rustic artisan artisanal country farm farmhouse home homestyle
    fashioned style imported domestic local high great nice lovely decent excellent perfect perfectly fairly super ultra
    special common ordinary everyday table kitchen cooking baking eating roasting frying stewing braising pickling
    canning kosher sea rock coarser finer tap running simmering steaming piping barely lightly slightly mildly highly
    summer winter spring autumn fall garden field mountain ocean river intact attached loosely tightly firmly packed
    active fast acting rapid rise rising easy quality concentrated reconstituted rehydrated diluted cultured converted
    fermented bulk decaffeinated decaf caffeinated caffeine unsmoked hickory applewood oak mesquite wood cedar select
  origin: >-
    african alaskan american arabic argentine asian atlantic australian belgian brazilian british california canadian
    caribbean chilean chinese continental cornish cuban danish dutch eastern egyptian english european filipino florida
    french german greek hawaiian hispanic hungarian idaho indian indonesian irish israeli italian jamaican japanese
    kashmiri korean latin lebanese louisiana maine mediterranean mexican middle moroccan north northern norwegian oriental
    pacific persian peruvian polish portuguese russian scottish sicilian south southeast southern spanish swedish
    texas thai turkish tuscan vermont vietnamese welsh west western east york zealand england america europe india italy
    mexico france spain china japan
  preparation: >-
    softened melted toasted thawed chilled bashed beaten blended blitzed boned broken bruised brushed butterflied carved chipped chop chopped chpd chunked
    cleaned coarsely coarsley cored cracked crisply crosswise crossways crumbled crushed cubed cut cuts debearded deboned
    defatted descaled deseeded destemmed deveined diagonal diagonally dice diced dices discard discarded discarding
    dissolved divided drain drained dressed evenly filleted finely flaked flattened folded frenched freshly gently
    grated ground gutted halve halved heated horizontally hulled husked juiced julienne julienned juliennes kneaded
    leave leaving left lengthways lengthwise mashed massaged milled mince minced opened pared patted peeled picked
    pierced pinboned pitted plucked plumped pounded pre pressed pricked processed pulled pulsed pulverized pureed
    quartered removed remove reserve reserved reserving rinse rinsed rolled roughly rubbed saved save scaled
    scooped scored scraped scrubbed sectioned seeded segmented separate separated separately set shaken shaved shelled
    shred shredded shucked sieved sifted skinned sliced slit slivered smashed snapped snipped soak soaked soaking sorted
    spatchcocked spiralized split spun squashed squeezed stacked stemmed stirred stoned strained stringed stripped
    strung thickly thinly thoroughly tied topped tailed torn tossed trim trimmed turned unrolled vertically wash washed
    whipped whisked wiped wrung zested bias angle grain crushing chopping slicing cutting grating peeling carefully
    completely partially partly neatly stiffly softly briefly quickly slowly widthwise wise freshly thaw melt soften
    boil cook bake heat grate crush beat whisk sift stir let stand sit allow allowed bring brought cover covered
    uncovered open closed flush exposed visible loosened dampened moistened steeped scrape squeeze press pat pull tear
    break slash slashed slits trimmings chiffonade supremed sauteed seared rendered skewered threaded wrapped nicely
    directed directions instructions instruction according packet procedure method note notes tip tips page pages recipe
    recipes info follow footnote cooks editors sidebar chart link com www http https online mail order source sources
  pieces: >-
    batons chunk circles coins crescents cubes curls disc discs disk disks dice florets floret flowerets lumps lump
    matchstick matchsticks medallions moons parts part planks rectangles ribbons ring rings rounds roundels section
    sections segment segments shards shavings shreds slivers sliver strands threads triangles twist twists wheel wheels
    spirals morsels nuggets tidbits granules crystals flakes flake log logs cylinder clusters cluster layer layers
    backbone beards bone blade bodies bottom bottoms buds cap caps cartilage casing casings center centre core cores
    crown crowns end ends flesh fronds frond gills heart hearts husk husks inner interior joint joints kernel kernels
    membrane membranes muscle neck outer pit pits pith pulp root roots shell shells side sides sinew skin skins
    silk silks stones string strings tail tails tentacles top tops veins vein woody fibrous gristle scales fins pin
    petals tendrils shoots insides tenders cutlet cutlets shank shanks leg legs thigh thighs breast breasts
    shoulder loin belly eye eyes crusts edges base blemishes silverskin brine juices drippings
  purpose: >-
    accompaniment accompaniments basting brushing brush coating decorate decorating decoration decorations decorative
    dipping dredging drizzling dust finish finishing fry garnish garnishes garnishing garnished garni grease greasing
    greased grilling kneading knead lining oiling rimming rolling rubbing sauteing saute searing season serve served
    shaping spraying spreading sprinkled tempering thicken thinning toasting tossing coat passing blanching poaching
    sealing seal moisten cover flavoring consistency surface board bowl bowls dish dishes pan pans pot skillet tray
    plate platter rim mold molds hands hand fingers knife fork peeler grater mandoline mortar pestle blender processor
    grinder mill microplane rasp slicer sieve colander towel towels paper plastic scissors mixer microwave refrigerator
    fridge freezer grill stove holes hole peaks foamy frothy dente fit hold time later future ahead advance
  shops: >-
    aisle brand brands butcher butchers counter deli department fishmonger foods food grocery groceries health market
    markets produce product products shops specialty speciality stores supermarket supermarkets farmers bakery
  brands: >-
    absolut argo bacardi bakers barilla bens bertolli betty birds bobs borden bragg breakstones buitoni butterball
    campbells carnation chacheres classico colmans contadina crocker daisy diamond crystal dickinsons dietz watson dole
    domino duncan hines eagle fleischmanns foods franks frenchs ghirardelli goya heinz hellmanns hellmans hersheys
    hillshire horizon hormel hunts idahoan jif jiffy jimmy dean johnsonville keebler kelloggs kikkoman knorr knox
    kraft lakes land lawrys lea perrins libbys lindt lipton maille mazola mccormick medal mission monte morton motts
    nabisco nestle newmans nutralite oscar mayer ortega pace pepperidge philadelphia pillsbury progresso quaker
    realemon redhot reynolds sargento skippy smithfield smuckers swanson toll house tony trader joes truroots tyson
    uncle valrhona veeba vivatta wesson yoplait zatarains paso farms tm arthur callebaut guittard maldon gousto

# After a food's name these say which part or form of it is meant, though some name a food when they stand alone.
parts: >-
  steak steaks rib ribs clove cloves fillet fillets chop chops roast roasts juice zest peel peels rind rinds seed seeds
  meat meats greens leaves powder puree blend bone bones fat berries sprigs blossoms flowers weed halves wing wings
  liquor

# Phrases that hold a food's name and are no food at all.
not_foods: >-
  cookie sheet, cookie sheets, bread machine, ice bath, ice water bath, water bath, coarse meal, coarse crumbs,
  fine crumbs, moist crumbs, salt free, sugar free, oil free, no salt, no sugar, low salt, low sugar, less salt,
  reduced salt, reduced sugar, dutch oven, corn fed, milk fed, grain fed, milk solids, cocoa solids, cocoa content,
  against the grain, across the grain, with the grain, to the bone, on the bone, off the bone, bone in,
  low fat, lower fat, reduced fat, full fat, non fat, half fat, high fat, no fat, fat free, long grain, short grain,
  medium grain, whole grain, pin bones, pepper mill, spice grinder, coffee grinder, jelly roll, tea towel, muffin cups

# Phrases that hold a food's name and are something else, often not fit to eat.
unknown_foods: >-
  rhubarb leaf, rhubarb leaves, rhubarb greens, potato leaves, potato leaf, potato greens, potato sprouts, tomato leaves,
  tomato leaf, apricot kernels, apricot kernel, apricot pits, cherry pits, peach pits, apple seeds, bitter almonds,
  castor beans, castor oil, motor oil, engine oil, baby oil, mineral oil, lamp oil, essential oil, essential oils,
  horse chestnut, horse chestnuts, dry ice, epsom salt, epsom salts, bath salts, washing soda, caustic soda,
  shaving cream, hand cream, petroleum jelly, dog biscuits, rubbing alcohol

# After a food's name in a step, these make it the name of a tool.
equipment: >-
  bag bags baster beater blender board brush cooker crimper cutter cutters dish dishes grater grinder hook iron kettle
  knife liner liners machine maker mallet masher mill mold molds pan pans paper peeler plate plates pot press rack
  ricer scoop scraper server shaker shears slicer spinner stand steamer stone tester thermometer tin tins tray weights

# Words that people put among the foods that they ask to cook with.
requests: >-
  leftovers dinner lunch supper meal tonight today tomorrow idea ideas tasty delicious yummy thanks thank cupboard pantry
