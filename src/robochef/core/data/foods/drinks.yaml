# Water
water: {roles: [water], staple: true, emoji: 💧, aka: [💧, tap water, ice water, iced water, boiling water, hot water, cold water, warm water, lukewarm water, filtered water, spring water, distilled water, h2o, paani, luke warm water, ice cold water], cup: 237, usda: "14411"}
pasta water: {is: water, aka: [pasta cooking water, pasta cooking liquid], allergens: [gluten]}
ice: {roles: [ice], emoji: 🧊, aka: [🧊, ice cube, crushed ice, cracked ice, shaved ice], contains: [water], cup: 140, piece: 25, usda: "14411"}

# Wine
wine: {roles: [wine], generic: true, emoji: 🍷, aka: [cooking wine, table wine, dry wine], contains: [grape], allergens: [sulphite], facts: [alcohol], cup: 236, weights: {bottle: 750, glass: 150}, dose: 120, acid: 0.1, usda: "14084"}
white wine: {is: wine, listed: dry white wine, short: wine, aka: [dry white wine, sauvignon blanc, chardonnay, pinot grigio, riesling, chablis, pinot gris, white cooking wine, gewurztraminer, muscadet, chenin blanc], usda: "14106"}
red wine: {is: wine, listed: dry red wine, short: wine, aka: [🍷, dry red wine, burgundy, burgundy wine, pinot noir, merlot, cabernet sauvignon, chianti, zinfandel, shiraz, syrah, rioja, beaujolais, cabernet, claret, red burgundy, barolo, malbec, red cooking wine], dose: 180, usda: "14096"}
rose wine: {is: wine, plural: rosé wine, short: wine, aka: [blush wine, white zinfandel, dry rose]}
sparkling wine: {is: wine, emoji: 🍾, aka: [🍾, 🥂, champagne, prosecco, cava, brut champagne, sparkling white wine, asti spumante], usda: "14106"}
dessert wine: {is: wine, aka: [sweet wine, sweet white wine, sauternes, muscat, moscato, vin santo, ice wine, plum wine, ginger wine, late harvest riesling, sauterne], dose: 80, usda: "14057"}
sherry: {is: wine, listed: dry sherry, aka: [dry sherry, sherry wine, cooking sherry, fino sherry, amontillado, amontillado sherry, cream sherry, sweet sherry, oloroso, oloroso sherry, manzanilla sherry, pedro ximenez, sherry cooking wine], dose: 60, usda: "14536", like: [shaoxing wine]}
marsala: {is: wine, plural: Marsala, listed: dry Marsala, aka: [marsala wine, dry marsala, sweet marsala, marsala cooking wine], usda: "14536"}
madeira: {is: wine, plural: Madeira, aka: [madeira wine, sercial madeira], dose: 80, usda: "14536"}
port: {is: wine, listed: ruby port, aka: [port wine, ruby port, tawny port], dose: 80, usda: "14057"}
vermouth: {is: wine, listed: dry vermouth, aka: [dry vermouth, white vermouth, dry white vermouth, lillet, lillet blanc], dose: 80, usda: "14536"}
sweet vermouth: {is: vermouth, aka: [red vermouth, dubonnet], usda: "14057"}
rice wine: {roles: [wine], emoji: 🍶, aka: [rice cooking wine, cheongju], contains: [rice], facts: [alcohol], might_be: [shaoxing wine], cup: 233, dose: 30, usda: "43479"}
shaoxing wine: {is: rice wine, plural: Shaoxing wine, aka: [chinese rice wine, shaoxing rice wine, shaoxing, chinese cooking wine, shao hsing wine, shaohsing wine, chinese wine, shaoxing cooking wine, shaohsing rice wine], allergens: [sulphite, gluten], usda: "43154"}
sake: {is: rice wine, aka: [🍶, cooking sake, japanese rice wine], dose: 45}
mirin: {is: rice wine, aka: [sweet rice wine, aji-mirin, rice mirin, mirin wine], cup: 270, dose: 34, usda: "14057"}
alcohol-free mirin: {roles: [wine], short: mirin, aka: [halal mirin, honteri], like: [mirin, sake, shaoxing wine, rice wine], contains: [rice, corn syrup], cup: 290, dose: 24, usda: "42040"}
alcohol-free wine: {roles: [wine], short: wine, listed: alcohol-free white wine, aka: [non-alcoholic wine, alcohol-free white wine, non-alcoholic white wine], like: [white wine, sherry, vermouth], contains: [grape], allergens: [sulphite], cup: 236, dose: 120, acid: 0.1, usda: "14553"}
alcohol-free red wine: {is: alcohol-free wine, short: wine, aka: [non-alcoholic red wine], like: [red wine, port, marsala, madeira], dose: 180}

# Beer and cider
beer: {roles: [beer], emoji: 🍺, aka: [🍺, 🍻, lager, pilsner, light beer, mexican beer, wheat beer, lager beer, pale lager, malt liquor], contains: [barley], facts: [alcohol], cup: 237, piece: 355, weights: {can: 355, bottle: 355}, dose: 355, usda: "14003"}
ale: {is: beer, aka: [brown ale, pale ale, amber ale, dark beer, ipa, dark ale, india pale ale, amber beer]}
stout: {is: beer, aka: [guinness, porter, irish stout, stout beer, guinness stout, irish stout beer]}
gluten-free beer: {roles: [beer], short: beer, like: [beer, ale, stout], facts: [alcohol], cup: 237, weights: {can: 355, bottle: 355}, dose: 355, usda: "14003"}
alcohol-free beer: {roles: [beer], short: beer, aka: [non-alcoholic beer], like: [beer, ale, stout], contains: [barley], cup: 237, weights: {can: 355, bottle: 355}, dose: 355, usda: "14305"}
hard cider: {roles: [beer], listed: dry hard cider, short: cider, aka: [dry cider, hard apple cider, dry hard cider], contains: [apple], allergens: [sulphite], facts: [alcohol], cup: 237, weights: {can: 355, bottle: 355}, dose: 240, usda: "43155"}

# Spirits
liquor: {roles: [spirit], generic: true, emoji: 🥃, aka: [grain alcohol, everclear], facts: [alcohol], cup: 222, weights: {bottle: 700, jigger: 42, shot: 42}, dose: 42, usda: "14037"}
vodka: {is: liquor, emoji: 🍸, aka: [citrus vodka, lemon vodka, vanilla vodka, citron vodka, shochu, aquavit, vanilla flavored vodka, absolut, absolut citron, smirnoff, smirnoff ice, stolichnaya]}
soju: {is: vodka}
gin: {is: liquor, emoji: 🍸, aka: [dry gin, london dry gin, sloe gin, tanqueray, hendrick's]}
rum: {is: liquor, listed: white rum, aka: [white rum, light rum, cachaca, silver rum, 151 proof rum, overproof rum, bacardi, cruzan]}
dark rum: {is: rum, short: rum, aka: [gold rum, spiced rum, aged rum, golden rum, amber rum, jamaican rum, black rum]}
coconut rum: {is: rum, aka: [malibu, malibu rum, coconut flavored rum], contains: [coconut]}
tequila: {is: liquor, listed: blanco tequila, aka: [blanco tequila, silver tequila, reposado tequila, gold tequila, white tequila, mezcal, tequila blanco, cuervo, jose cuervo, sauza]}
whiskey: {is: liquor, aka: [🥃, whisky, scotch, scotch whisky, irish whiskey, rye whiskey, scotch whiskey, canadian whiskey, blended whiskey, tennessee whiskey, jack daniel's, jameson]}
bourbon: {is: whiskey, aka: [bourbon whiskey, kentucky bourbon]}
brandy: {is: liquor, aka: [cognac, armagnac, pisco, grappa, eau de vie], contains: [grape]}
apple brandy: {is: brandy, aka: [calvados, applejack], contains: [apple]}
kirsch: {is: liquor, aka: [kirschwasser, cherry brandy], contains: [cherry], dose: 28}
fruit brandy: {is: brandy, aka: [apricot brandy, pear brandy, peach brandy, blackberry brandy, poire williams, plum brandy]}

# Liqueurs
liqueur: {roles: [liqueur], generic: true, emoji: 🍸, aka: [schnapps], facts: [alcohol], might_be: [amaretto, irish cream], cup: 255, weights: {bottle: 750, jigger: 48, shot: 48}, dose: 32, usda: "14534"}
orange liqueur: {is: liqueur, aka: [triple sec, cointreau, grand marnier, curacao, blue curacao, orange flavored liqueur, brandy-based orange liqueur, orange curacao, triple sec liqueur, gran marnier], contains: [orange]}
coffee liqueur: {is: liqueur, aka: [kahlua, coffee flavored liqueur, tia maria], contains: [coffee], usda: "14414"}
amaretto: {is: liqueur, aka: [amaretto liqueur, almond liqueur, disaronno, almond flavored liqueur], contains: [almond]}
hazelnut liqueur: {is: liqueur, aka: [frangelico], contains: [hazelnut]}
irish cream: {is: liqueur, plural: Irish cream, aka: [irish cream liqueur, baileys, bailey's irish cream, cream liqueur, baileys irish cream, rumchata], contains: [cream], usda: "14415"}
chocolate liqueur: {is: liqueur, aka: [creme de cacao, white creme de cacao], contains: [cocoa powder], allergens: [milk]}
mint liqueur: {is: liqueur, aka: [creme de menthe, peppermint schnapps, creme de menthe liqueur], contains: [mint], usda: "14034"}
berry liqueur: {is: liqueur, aka: [creme de cassis, cassis, chambord, raspberry liqueur, framboise, blackberry liqueur, raspberry flavored liqueur, strawberry liqueur], contains: [raspberry]}
cherry liqueur: {is: liqueur, aka: [maraschino liqueur, cherry heering], contains: [cherry]}
peach schnapps: {is: liqueur, aka: [peach liqueur, southern comfort, apricot liqueur], contains: [peach]}
fruit liqueur: {is: liqueur, generic: true, aka: [melon liqueur, midori, banana liqueur, creme de banane, apple schnapps, sour apple schnapps, pear liqueur, coconut liqueur, creme de banana, dekuyper]}
limoncello: {is: liqueur, aka: [lemon liqueur, limoncello liqueur], contains: [lemon]}
anise liqueur: {is: liqueur, aka: [pernod, pastis, sambuca, anisette, absinthe, arak, ricard, herbsaint, anise flavored liqueur], contains: [anise seed]}
ouzo: {is: anise liqueur}
elderflower liqueur: {is: liqueur, aka: [st-germain, st. germain]}
herbal liqueur: {is: liqueur, aka: [chartreuse, green chartreuse, benedictine, galliano, drambuie, jagermeister, amaro, fernet, ginger liqueur, cinnamon schnapps, butterscotch schnapps, pimm's, vanilla liqueur, cynar], contains: [honey]}
campari: {is: liqueur, plural: Campari, aka: [aperol], contains: [orange]}
bitters: {is: liqueur, listed: Angostura bitters, aka: [angostura bitters, orange bitters, aromatic bitters, peychaud's bitters, angostura], dose: 3, usda: "14037"}

# Soft drinks
club soda: {roles: [soda], emoji: 🥤, aka: [soda water, sparkling water, seltzer, seltzer water, carbonated water, mineral water, sparkling mineral water, fizzy water, aerated water], cup: 237, weights: {can: 355, bottle: 1000}, usda: "14121"}
tonic water: {roles: [soda], aka: [tonic], cup: 244, weights: {can: 355}, usda: "14155"}
soft drink: {roles: [soda], generic: true, emoji: 🥤, aka: [🥤, soda pop, carbonated beverage, cream soda, orange soda, grapefruit soda, energy drink, red bull], contains: [sugar], cup: 246, piece: 368, weights: {can: 368, bottle: 2000}, usda: "14144"}
cola: {is: soft drink, aka: [coke, coca-cola, pepsi, cola flavored carbonated beverage, dr pepper, diet coke, cola soda], usda: "14400"}
lemon-lime soda: {is: soft drink, aka: [sprite, 7up, 7-up, seven up, lemon-lime flavored carbonated beverage, mountain dew, lemon soda, lemon-lime flavored soda, citrus flavored soda]}
ginger ale: {is: soft drink, contains: [ginger], usda: "14136"}
ginger beer: {is: soft drink, contains: [ginger], usda: "14136"}
root beer: {is: soft drink, usda: "14157"}
lemonade: {roles: [juice], aka: [pink lemonade, limeade], contains: [lemon, sugar], cup: 248, usda: "14293"}
lemonade concentrate: {roles: [syrup], aka: [frozen lemonade concentrate, limeade concentrate, frozen limeade concentrate, pink lemonade concentrate, frozen lemonade], contains: [lemon, lime, sugar], cup: 292, weights: {can: 438}, dose: 140, acid: 0.4, usda: "14292"}
sour mix: {roles: [juice], aka: [sweet and sour mix, margarita mix, daiquiri mix, sweet and sour cocktail mix], contains: [lemon, lime, sugar, egg white], cup: 250, acid: 0.3, usda: "14028"}
pina colada mix: {roles: [juice], plural: piña colada mix, contains: [pineapple, coconut, sugar], allergens: [milk], cup: 260, usda: "14334"}
fruit punch: {roles: [juice], aka: [hawaiian punch, fruit drink], contains: [pineapple, orange, sugar], cup: 248, usda: "14267"}
drink mix: {roles: [mix], aka: [kool-aid, powdered drink mix, lemonade mix, soft drink mix, orange flavored drink mix], contains: [sugar], raw: ok, cup: 200, weights: {package: 6}, usda: "14287"}
bloody mary mix: {roles: [juice], plural: Bloody Mary mix, aka: [clamato, tomato and clam juice, tomato and clam juice cocktail, clamato tomato cocktail], contains: [tomato, celery, worcestershire sauce, clam], cup: 243, usda: "14187"}

# Coffee and tea
coffee: {roles: [brew], emoji: ☕, listed: strong brewed coffee, aka: [☕, brewed coffee, strong coffee, strong brewed coffee, black coffee, cold brew, cold brew coffee, coffee decoction, filter coffee], cup: 237, usda: "14209"}
espresso: {is: coffee, aka: [brewed espresso, espresso coffee, espresso shot], piece: 30, weights: {shot: 30}, usda: "14210"}
espresso powder: {is: coffee, roles: [cocoa], listed: instant espresso powder, aka: [instant espresso powder, instant coffee, instant coffee granule, instant coffee powder, coffee granule, instant espresso, coffee powder, instant coffee crystal, instant espresso coffee], cup: 60, dose: 2.5, usda: "14214"}
ground coffee: {is: coffee, roles: [infusion], aka: [coffee bean, espresso bean, coffee grounds, ground espresso], measure: volume, cup: 85, piece: 0.15, dose: 20, usda: "14214"}
tea: {roles: [brew], emoji: 🍵, listed: brewed black tea, aka: [🍵, black tea, brewed tea, brewed black tea, iced tea, earl grey tea, chai, chai tea, strong tea, thai tea, sweet tea, earl grey, chai concentrate], cup: 237, usda: "14355"}
green tea: {is: tea, listed: brewed green tea, aka: [jasmine tea, oolong tea, white tea]}
herbal tea: {roles: [brew], aka: [chamomile tea, peppermint tea, mint tea, rooibos tea, hibiscus tea, chamomile], cup: 237, usda: "14381"}
tea bag: {is: tea, roles: [infusion], plural: tea bags, listed: black tea bags, aka: [black tea bag, teabag, tea leaf, loose tea, tea powder, black tea leaf, green tea bag, green tea leaf, earl grey tea bag, chai tea bag, loose leaf tea, instant tea, orange pekoe tea bag], measure: count, piece: 2, cup: 40, weights: {bag: 2}, dose: 8, usda: "14355"}
matcha: {is: tea, roles: [cocoa], listed: matcha powder, aka: [matcha powder, green tea powder, matcha green tea powder, matcha green tea], cup: 96, dose: 6, usda: "14366"}
kombucha: {roles: [soda], contains: [tea], facts: [alcohol], cup: 240, usda: "14136"}
