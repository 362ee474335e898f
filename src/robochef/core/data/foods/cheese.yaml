# Cheeses. Those that are always made with animal rennet have the fact `slaughter`.

cheese: {roles: [melting_cheese], generic: true, aka: [shredded cheese, cheese blend, melting cheese, mixed cheese, cheese cube, white cheese, yellow cheese, 🧀], emoji: 🧀, contains: [milk], usda: "01009"}

# Hard
parmesan: {is: cheese, roles: [hard_cheese], listed: Parmesan, short: Parmesan, aka: [parmesan cheese, parmigiano, parmigiano-reggiano, parmigiano-reggiano cheese, parmigiana, parm, reggiano, parmesan rind, parmesan cheese rind, parmagiano reggiano, parmigiano reggiano cheese rind], facts: [slaughter], usda: "01033"}
grana padano: {is: parmesan, listed: Grana Padano, short: Grana Padano, aka: [grana padano cheese, grana, italian hard cheese, hard cheese, hard italian cheese], contains: [egg white]}
pecorino: {is: cheese, roles: [hard_cheese], listed: Pecorino Romano, aka: [pecorino cheese, pecorino romano cheese, romano, romano cheese, locatelli], facts: [slaughter], usda: "01038"}
asiago: {is: cheese, roles: [hard_cheese], listed: Asiago, short: Asiago, aka: [asiago cheese, piave], facts: [slaughter], usda: "01033"}
manchego: {is: cheese, roles: [hard_cheese, melting_cheese], listed: Manchego, short: Manchego, aka: [manchego cheese, idiazabal], contains: [egg white], facts: [slaughter], usda: "01156"}
vegetarian hard cheese: {is: cheese, roles: [hard_cheese], short: cheese, aka: [vegetarian parmesan, vegetarian italian-style hard cheese, rennet-free parmesan], like: [parmesan, pecorino, asiago, manchego], usda: "01033"}
ricotta salata: {is: cheese, roles: [crumbly_cheese], aka: [ricotta salata cheese, mizithra, myzithra], usda: "01227"}
kefalotyri: {is: cheese, roles: [hard_cheese], aka: [kasseri, kasseri cheese, kefalotiri, graviera], facts: [slaughter], usda: "01038"}

# Melting
cheddar: {is: cheese, listed: sharp cheddar, aka: [cheddar cheese, sharp cheddar cheese, mature cheddar, white cheddar, extra-sharp cheddar, mild cheddar, smoked cheddar, red leicester, double gloucester, sharp cheese, cheshire cheese, wensleydale, lancashire cheese, lighter cheese], usda: "01009"}
mozzarella: {is: cheese, aka: [mozzarella cheese, part-skim mozzarella, low-moisture mozzarella, pizza cheese, string cheese, smoked mozzarella, scamorza, mozarella], piece: 225, weights: {slice: 24, stick: 28}, usda: "01029"}
fresh mozzarella: {is: mozzarella, short: mozzarella, aka: [buffalo mozzarella, bocconcini, mozzarella ball, fresh mozzarella cheese, mozzarella pearl, ciliegine, fior di latte], cut: torn into pieces, dose: 170, cup: 150, piece: 125, weights: {ball: 125, slice: 28}, usda: "01026"}
burrata: {is: cheese, roles: [soft_cheese], aka: [burrata cheese, stracciatella], cut: torn into pieces, piece: 115, usda: "01026"}
monterey jack: {is: cheese, listed: Monterey Jack, short: Monterey Jack, aka: [monterey jack cheese, jack cheese, monterey cheese, monterrey jack, monterey], usda: "01025"}
pepper jack: {is: monterey jack, listed: pepper Jack, short: pepper Jack, aka: [pepper jack cheese, pepperjack, pepperjack cheese, jalapeno jack cheese], contains: [jalapeno]}
colby: {is: cheese, listed: Colby, short: Colby, aka: [colby cheese, colby jack, colby jack cheese, colby-monterey jack cheese, longhorn cheese], usda: "01011"}
mexican cheese blend: {is: cheese, listed: shredded Mexican cheese blend, short: cheese, aka: [mexican cheese, mexican blend cheese, taco cheese, mexican-style cheese, four-cheese mexican blend, cheddar-monterey jack cheese blend], cut: "", usda: "01251"}
italian cheese blend: {is: cheese, listed: shredded Italian cheese blend, short: cheese, aka: [italian blend cheese, italian cheese], contains: [mozzarella, parmesan], cut: "", usda: "01029"}
swiss cheese: {is: cheese, listed: Swiss cheese, short: Swiss cheese, aka: [jarlsberg, jarlsberg cheese, baby swiss], like: [gruyere], usda: "01040"}
emmental: {is: swiss cheese, listed: Emmental, short: Emmental, aka: [emmenthal, emmentaler, emmenthaler, emmental cheese], facts: [slaughter]}
gruyere: {is: cheese, listed: Gruyère, short: Gruyère, aka: [gruyere cheese, comte, comte cheese, beaufort, appenzeller, raclette, raclette cheese], facts: [slaughter], usda: "01023"}
fontina: {is: cheese, aka: [fontina cheese], facts: [slaughter], usda: "01020"}
provolone: {is: cheese, aka: [provolone cheese, caciocavallo], facts: [slaughter], usda: "01035"}
gouda: {is: cheese, listed: Gouda, short: Gouda, aka: [gouda cheese, smoked gouda, aged gouda, edam, edam cheese], like: [fontina, provolone], usda: "01022"}
havarti: {is: cheese, listed: Havarti, short: Havarti, aka: [havarti cheese], usda: "01041"}
muenster: {is: cheese, listed: Muenster, short: Muenster, aka: [muenster cheese, munster cheese, brick cheese, munster], usda: "01030"}
oaxaca cheese: {is: cheese, listed: Oaxaca cheese, short: cheese, aka: [queso oaxaca, asadero, asadero cheese, chihuahua cheese, queso asadero, quesadilla cheese], usda: "01166"}
american cheese: {is: cheese, listed: American cheese, short: cheese, aka: [processed cheese, velveeta, velveeta cheese, processed cheese food, cheese slice, process cheese, processed american cheese, cheese single, cheese spread, cheez whiz], allergens: [soy], piece: 21, weights: {slice: 21}, piece_unit: slice, usda: "01042"}
cheese curd: {is: cheese, plural: cheese curds, cut: "", usda: "01009"}

# Crumbly
feta: {is: cheese, roles: [crumbly_cheese], aka: [feta cheese, greek salad cheese, feta cheese crumble, salad cheese, greek feta cheese, feta crumble], cup: 150, weights: {block: 200}, usda: "01019"}
goat cheese: {is: cheese, roles: [crumbly_cheese, soft_cheese], aka: [goat's cheese, goats cheese, chevre, soft goat cheese, chevre cheese, montrachet, herbed goat cheese], weights: {log: 113}, usda: "01159"}
blue cheese: {is: cheese, roles: [crumbly_cheese], aka: [bleu cheese, stilton, stilton cheese, danish blue, maytag blue cheese, blue cheese crumble], like: [gorgonzola, roquefort], dose: 60, usda: "01004"}
gorgonzola: {is: blue cheese, listed: Gorgonzola, short: Gorgonzola, aka: [gorgonzola cheese, dolcelatte, gorgonzola dolce], facts: [slaughter]}
roquefort: {is: blue cheese, listed: Roquefort, short: Roquefort, aka: [roquefort cheese, cabrales], facts: [slaughter], usda: "01039"}
queso fresco: {is: cheese, roles: [crumbly_cheese], aka: [queso blanco, queso fresco cheese, panela cheese, queso panela, cheese fresco queso], cup: 122, usda: "01228"}
cotija: {is: cheese, roles: [crumbly_cheese], aka: [cotija cheese, queso cotija, queso anejo], dose: 45, cup: 120, usda: "01267"}

# Soft
cream cheese: {is: cheese, roles: [soft_cheese], aka: [soft cheese, philadelphia, philadelphia cream cheese, whipped cream cheese, full-fat soft cheese], cup: 232, weights: {block: 227, package: 227}, usda: "01017"}
light cream cheese: {is: cream cheese, short: cream cheese, aka: [neufchatel, neufchatel cheese, reduced-fat cream cheese, low-fat cream cheese, fat-free cream cheese], usda: "01031"}
herbed cream cheese: {is: cream cheese, aka: [boursin, boursin cheese, garlic and herb cheese, chive and onion cream cheese, garlic and herb soft cheese, garlic and herb spread], contains: [garlic, chive]}
ricotta: {is: cheese, roles: [soft_cheese], listed: whole-milk ricotta, aka: [ricotta cheese, part-skim ricotta], measure: volume, cup: 246, usda: "01036"}
mascarpone: {is: cheese, roles: [soft_cheese], aka: [mascarpone cheese, marscapone], usda: "01017"}
cottage cheese: {is: cheese, roles: [soft_cheese], aka: [small curd cottage cheese, curd cheese, farmer cheese, pot cheese, farmer's cheese, creamed cottage cheese], measure: volume, cup: 225, usda: "01012"}
quark: {is: cheese, roles: [soft_cheese], aka: [fromage blanc, fromage frais], usda: "01015"}
brie: {is: cheese, roles: [soft_cheese, melting_cheese], listed: Brie, short: Brie, aka: [brie cheese, triple cream cheese], cut: sliced, cup: 145, piece: 227, usda: "01006"}
camembert: {is: cheese, roles: [soft_cheese], listed: Camembert, short: Camembert, aka: [camembert cheese], cut: sliced, cup: 145, piece: 250, usda: "01007"}
taleggio: {is: cheese, roles: [soft_cheese, melting_cheese], listed: Taleggio, short: Taleggio, aka: [taleggio cheese, reblochon, robiola], facts: [slaughter], cut: sliced, usda: "01024"}

# For frying
paneer: {is: cheese, roles: [frying_cheese], aka: [panir, paneer cheese, indian cottage cheese, chenna, chhena, homemade cottage cheese], usda: "43597"}
halloumi: {is: cheese, roles: [frying_cheese], aka: [haloumi, halloumi cheese, cypriot halloumi, hallumi], cook: {saute: 4, roast: 15}, cut: cut into 1/2-inch slices, piece: 225, weights: {block: 225}, usda: "01229"}

# Plant stand-ins. Many brands are made from cashews or soy, so only the coconut-based ones are free of both.
vegan cheese: {roles: [melting_cheese], aka: [dairy-free cheese, plant-based cheese, non-dairy cheese, soy cheese, cashew cheese], contains: [cashew, soybean, coconut], usda: "01161"}
vegan cheddar: {is: vegan cheese, aka: [vegan cheddar cheese, cheddar-style block, mature cheddar-style block], like: [cheddar, monterey jack, colby, american cheese, mexican cheese blend]}
vegan mozzarella: {is: vegan cheese, aka: [vegan mozzarella cheese], like: [mozzarella, provolone, fontina]}
coconut-based vegan cheese: {roles: [melting_cheese], short: coconut-based cheese, aka: [coconut-based cheese, coconut cheese], like: [cheese, cheddar, mozzarella, monterey jack, gruyere, swiss cheese], contains: [coconut], usda: "01161"}
vegan parmesan: {is: vegan cheese, roles: [hard_cheese], listed: vegan Parmesan, short: vegan Parmesan, aka: [vegan parmesan cheese, vegan hard cheese], like: [parmesan, pecorino], dose: 30, usda: "01161"}
vegan feta: {is: vegan cheese, roles: [crumbly_cheese], aka: [vegan feta cheese], like: [feta, goat cheese, queso fresco, cotija], usda: "01161"}
vegan cream cheese: {is: vegan cheese, roles: [soft_cheese], aka: [dairy-free cream cheese, vegan soft cheese, tofu cream cheese], like: [cream cheese, mascarpone], usda: "01161"}
vegan ricotta: {is: vegan cheese, roles: [soft_cheese], aka: [tofu ricotta], like: [ricotta, cottage cheese], contains: [almond], measure: volume, usda: "43299"}
coconut-based cream cheese: {roles: [soft_cheese], listed: coconut-based vegan cream cheese, like: [cream cheese, mascarpone, ricotta], contains: [coconut], usda: "01161"}
