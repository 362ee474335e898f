# Fresh, dried and canned fruit, zests and juices.

fruit: {roles: [orchard_fruit], generic: true, aka: [mixed fruit, fresh fruit, seasonal fruit, fruit salad, tropical fruit, assorted fruit], trim: "", cup: 165, piece: 150, perishable: true, usda: "09103"}

# Apples and pears
apple: {is: fruit, plural: apples, aka: [red apple, eating apple, dessert apple, gala apple, fuji apple, honeycrisp apple, golden delicious apple, red delicious apple, mcintosh apple, braeburn apple, pink lady apple, crabapple, rome apple, sweet apple, macintosh apple, royal gala apple, lady apple, rome beauty apple, 🍎], emoji: 🍎, trim: cored, cup: 120, piece: 180, perishable: false, usda: "09003"}
granny smith apple: {is: apple, plural: granny smith apples, listed: Granny Smith apples, short: apples, aka: [granny smith, green apple, tart apple, cooking apple, baking apple, bramley apple, tart green apple, pippin apple, 🍏], emoji: 🍏, usda: "09502"}
pear: {is: fruit, plural: pears, listed: ripe pears, aka: [bosc pear, bartlett pear, anjou pear, conference pear, comice pear, nashpati, 🍐], emoji: 🍐, cook: {saute: 5, simmer: 10, roast: 20}, trim: cored, cup: 140, piece: 178, usda: "09252"}
asian pear: {is: pear, plural: asian pears, listed: Asian pears, short: pear, aka: [nashi pear, korean pear], piece: 200, usda: "09340"}
quince: {is: fruit, roles: [tart_fruit], plural: quinces, emoji: 🍐, cook: {simmer: 45, roast: 60}, done: tender, trim: peeled and cored, cut: sliced, measure: count, piece: 200, usda: "09296"}
persimmon: {is: fruit, plural: persimmons, listed: Fuyu persimmons, aka: [sharon fruit, hachiya persimmon, persimmon pulp, kaki], emoji: 🍊, trim: stemmed, piece: 168, usda: "09263"}

# Stone fruit
stone fruit: {is: fruit, roles: [stone_fruit], generic: true, piece: 150, usda: "09236"}
peach: {is: stone fruit, plural: peaches, listed: ripe peaches, aka: [white peach, yellow peach, 🍑], emoji: 🍑, dose: 300, cup: 154, piece: 150, usda: "09236"}
nectarine: {is: stone fruit, plural: nectarines, dose: 284, cup: 143, piece: 142, usda: "09191"}
apricot: {is: stone fruit, plural: apricots, listed: fresh apricots, cut: quartered, piece: 40, usda: "09021"}
plum: {is: stone fruit, plural: plums, aka: [red plum, black plum, damson, italian prune plum, prune plum, pluot, greengage], piece: 66, usda: "09279"}
cherry: {is: stone fruit, roles: [stone_fruit, berry], plural: cherries, listed: sweet cherries, aka: [bing cherry, dark cherry, black cherry, dark sweet cherry, 🍒], emoji: 🍒, cut: halved, measure: volume, cup: 154, piece: 8, weights: {can: 250}, usda: "09070"}
sour cherry: {is: cherry, roles: [tart_fruit], plural: sour cherries, aka: [tart cherry, morello cherry, tart red cherry, pie cherry], trim: pitted, cup: 155, piece: 5, weights: {can: 250}, usda: "09063"}
fig: {is: fruit, roles: [stone_fruit], plural: figs, listed: fresh figs, aka: [black mission fig, mission fig, anjeer], emoji: 🍇, trim: stemmed, cut: quartered, piece: 50, usda: "09089"}

# Berries
berry: {is: fruit, roles: [berry], generic: true, plural: berries, aka: [mixed berry, summer berry, berry mix, forest fruit], might_be: [strawberry, raspberry, blueberry, blackberry], usda: "09050"}
strawberry: {is: berry, plural: strawberries, aka: [wild strawberry, 🍓], emoji: 🍓, trim: hulled, cut: sliced, cup: 160, piece: 14, weights: {pint: 340, punnet: 250}, usda: "09316"}
blueberry: {is: berry, plural: blueberries, aka: [wild blueberry, bilberry, huckleberry, 🫐], emoji: 🫐, cup: 148, piece: 1.4, weights: {pint: 340, punnet: 150}}
acai: {is: berry, listed: frozen açaí puree, short: açaí, aka: [acai berry, acai powder], cook: {}, cup: 240, aisle: frozen, perishable: false, usda: "09050"}
raspberry: {is: berry, plural: raspberries, aka: [red raspberry, black raspberry], emoji: 🍓, cook: {simmer: 4, roast: 10}, cup: 123, piece: 2, weights: {pint: 310, punnet: 150}, usda: "09302"}
blackberry: {is: berry, plural: blackberries, aka: [boysenberry, marionberry, loganberry, mulberry, bramble], cup: 144, piece: 5, weights: {pint: 310, punnet: 150}, usda: "09042"}
cranberry: {is: berry, roles: [tart_fruit], plural: cranberries, aka: [lingonberry], done: burst, cup: 100, piece: 1.2, weights: {bag: 340}, usda: "09078"}
red currant: {is: berry, plural: red currants, aka: [redcurrant, white currant, fresh currant], acid: 0.3, cup: 112, usda: "09084"}
black currant: {is: berry, roles: [tart_fruit], plural: black currants, aka: [blackcurrant], emoji: 🫐, cup: 112, usda: "09083"}
elderberry: {is: berry, roles: [tart_fruit], plural: elderberries, emoji: 🫐, raw: unsafe, cook: {simmer: 30}, cup: 145, usda: "09088"}
gooseberry: {is: berry, roles: [tart_fruit], plural: gooseberries, emoji: 🍏, trim: trimmed, cup: 150, piece: 6, usda: "09107"}
amla: {is: fruit, roles: [tart_fruit], aka: [indian gooseberry, nellikai], emoji: 🍏, trim: pitted, cut: chopped, acid: 0.4, piece: 30, usda: "09107"}
grape: {is: fruit, roles: [berry], plural: grapes, listed: seedless grapes, aka: [red grape, green grape, seedless red grape, seedless green grape, concord grape, black grape, white grape, 🍇], emoji: 🍇, cook: {simmer: 6, roast: 15}, cut: halved, cup: 151, piece: 5, weights: {bunch: 450}, usda: "09132"}
pomegranate: {is: fruit, roles: [berry], listed: pomegranate seeds, short: pomegranate seeds, aka: [pomegranate aril, anar, pomegranate kernel, pomegranate pearl], emoji: 🍎, cook: {}, dose: 85, cup: 174, piece: 150, usda: "09286"}
rhubarb: {is: fruit, roles: [tart_fruit], aka: [rhubarb stalk], emoji: 🌱, trim: trimmed of all leaves, cut: cut into 1/2-inch pieces, measure: weight, cup: 122, piece: 55, weights: {stalk: 55, stick: 55}, usda: "09307"}

# Tropical fruit and melons
banana: {is: fruit, roles: [banana], plural: bananas, listed: ripe bananas, aka: [kela, overripe banana, banana puree, 🍌], emoji: 🍌, cup: 225, piece: 118, usda: "09040"}
mango: {is: fruit, roles: [tropical_fruit], plural: mangoes, listed: ripe mangoes, aka: [aam, alphonso mango, mango chunk, 🥭], emoji: 🥭, trim: peeled and pitted, dose: 250, piece: 250, usda: "09176"}
green mango: {is: mango, roles: [salad_veg], plural: green mangoes, aka: [raw mango, unripe mango, kairi], cook: {saute: 5, simmer: 10}, done: tender, trim: peeled, cut: cut into matchsticks, acid: 0.3, piece: 200, usda: "09176"}
pineapple: {is: fruit, roles: [tropical_fruit], listed: fresh pineapple, aka: [ananas, fresh pineapple chunk, fresh pineapple slice, 🍍], emoji: 🍍, cook: {saute: 4, simmer: 5, roast: 15}, done: tender, trim: peeled and cored, cut: cut into chunks, measure: volume, piece: 900, weights: {slice: 84, ring: 56, chunk: 12}, usda: "09266"}
papaya: {is: fruit, roles: [tropical_fruit], plural: papayas, listed: ripe papayas, short: papaya, aka: [pawpaw], trim: peeled and seeded, cup: 145, piece: 450, usda: "09226"}
green papaya: {is: papaya, roles: [salad_veg], aka: [raw papaya, unripe papaya], trim: peeled and seeded, cut: shredded, dose: 300, measure: weight, piece: 600, usda: "09226"}
kiwi: {is: fruit, roles: [tropical_fruit], plural: kiwis, aka: [kiwifruit, kiwi fruit, 🥝], emoji: 🥝, cut: sliced, cup: 180, piece: 70, usda: "09148"}
passion fruit: {is: fruit, roles: [tropical_fruit], aka: [passionfruit, passion fruit pulp, passion fruit puree], trim: "", cut: halved and scooped out, dose: 55, acid: 0.5, cup: 236, piece: 18, usda: "09231"}
guava: {is: fruit, roles: [tropical_fruit], plural: guavas, aka: [amrood, feijoa], piece: 90, usda: "09139"}
lychee: {is: fruit, roles: [tropical_fruit], plural: lychees, aka: [litchi, longan, rambutan], trim: peeled and pitted, cut: halved, cup: 190, piece: 10, usda: "09164"}
star fruit: {is: fruit, roles: [tropical_fruit], aka: [starfruit, carambola], emoji: ⭐, trim: "", cut: sliced, piece: 90, usda: "09060"}
dragon fruit: {is: fruit, roles: [tropical_fruit], aka: [pitaya, dragonfruit, prickly pear, cactus pear], piece: 250, usda: "09287"}
custard apple: {is: fruit, roles: [tropical_fruit], plural: custard apples, aka: [cherimoya, sitaphal, soursop, sugar apple], trim: peeled and seeded, piece: 235, usda: "09062"}
sapodilla: {is: fruit, roles: [tropical_fruit], plural: sapodillas, aka: [chikoo, sapota, chickoo], trim: peeled and seeded, piece: 120, usda: "09313"}
ripe jackfruit: {is: fruit, roles: [tropical_fruit], aka: [sweet jackfruit], trim: seeded, measure: volume, usda: "09144"}
melon: {is: fruit, roles: [melon], aka: [melon ball, 🍈], emoji: 🍈, trim: peeled and seeded, piece: 900, usda: "09181"}
cantaloupe: {is: melon, aka: [muskmelon, rockmelon, cantaloupe melon, musk melon], piece: 800}
honeydew: {is: melon, listed: honeydew melon, aka: [galia melon], cup: 170, piece: 1200, usda: "09184"}
watermelon: {is: fruit, roles: [melon], listed: seedless watermelon, aka: [tarbooz, water melon, 🍉], emoji: 🍉, trim: rind removed, cup: 152, piece: 3000, weights: {slice: 285}, usda: "09326"}

# Citrus. The `piece` of a juice or a zest is the yield of one fruit.
citrus: {is: fruit, roles: [sweet_citrus], generic: true, aka: [citrus fruit], might_be: [lemon, lime, orange, grapefruit], piece: 130, usda: "09200"}
lemon: {is: citrus, roles: [sour_citrus], plural: lemons, aka: [lemon wedge, lemon slice, meyer lemon, nimbu, unwaxed lemon, lemon wheel, 🍋], emoji: 🍋, piece: 85, weights: {slice: 8, wedge: 10}, usda: "09150"}
lime: {is: citrus, roles: [sour_citrus], plural: limes, aka: [lime wedge, lime slice, key lime, lime wheel, calamansi, kaffir lime, 🍋‍🟩], emoji: 🍋‍🟩, piece: 67, weights: {slice: 7, wedge: 8}, usda: "09159"}
orange: {is: citrus, plural: oranges, aka: [navel orange, orange segment, orange slice, valencia orange, orange wedge, seville orange, sweet lime, mosambi, 🍊], emoji: 🍊, dose: 280, piece: 140, weights: {slice: 15, wedge: 20}, usda: "09200"}
blood orange: {is: orange, plural: blood oranges, dose: 240, piece: 120}
mandarin: {is: citrus, plural: mandarins, aka: [mandarin orange, tangerine, clementine, satsuma, mandarin orange segment, tangelo], cup: 195, piece: 80, weights: {can: 190}, usda: "09218"}
grapefruit: {is: citrus, plural: grapefruits, short: grapefruit, aka: [pink grapefruit, ruby red grapefruit, red grapefruit, pomelo], dose: 250, cup: 230, piece: 250, usda: "09112"}
kumquat: {is: citrus, plural: kumquats, trim: seeded, cut: thinly sliced, dose: 75, piece: 19, usda: "09149"}
lemon juice: {is: lemon, roles: [citrus_juice], listed: fresh lemon juice, aka: [juice of lemon, meyer lemon juice, nimbu juice], piece: 45, usda: "09152"}
lime juice: {is: lime, roles: [citrus_juice], listed: fresh lime juice, aka: [juice of lime, key lime juice, calamansi juice], piece: 30, usda: "09160"}
yuzu juice: {roles: [citrus_juice], aka: [yuzu], contains: [citrus], dose: 15, aisle: condiments, usda: "09152"}
sour orange juice: {roles: [citrus_juice], aka: [bitter orange juice, seville orange juice, naranja agria, citrus juice], emoji: 🍊, contains: [orange], dose: 60, acid: 0.6, piece: 50, usda: "09206"}
lemon zest: {is: lemon, roles: [zest], listed: finely grated lemon zest, aka: [lemon peel, lemon rind, zest of lemon, lemon twist, meyer lemon zest], piece: 5, weights: {strip: 1, twist: 1}, usda: "09156"}
lime zest: {is: lime, roles: [zest], listed: finely grated lime zest, aka: [lime peel, lime rind, zest of lime, lime twist, key lime zest], dose: 3, piece: 3, weights: {strip: 1, twist: 1}, usda: "09156"}
orange zest: {is: orange, roles: [zest], listed: finely grated orange zest, aka: [orange peel, orange rind, zest of orange, orange twist, tangerine zest, tangerine peel, clementine zest, dried orange peel], piece: 10, weights: {strip: 1.5, twist: 1.5}, usda: "09216"}
grapefruit zest: {is: grapefruit, roles: [zest], listed: finely grated grapefruit zest, aka: [grapefruit peel, grapefruit twist], piece: 14, usda: "09216"}
citrus zest: {is: citrus, roles: [zest], generic: true, aka: [citrus peel], might_be: [lemon, lime, orange], piece: 5, usda: "09156"}
preserved lemon: {roles: [pickle], plural: preserved lemons, short: preserved lemon, aka: [preserved lemon peel, preserved lemon rind], emoji: 🍋, contains: [lemon], trim: seeded, cut: finely chopped, dose: 30, acid: 0.5, measure: count, piece: 60, usda: "02054"}

# Juices
fruit juice: {roles: [juice], generic: true, aka: [fruit nectar, tropical juice], contains: [fruit], might_be: [orange juice, apple juice, pineapple juice], usda: "09443"}
orange juice: {is: orange, roles: [juice], aka: [oj, juice of orange, blood orange juice, tangerine juice, clementine juice, mandarin juice], acid: 0.15, piece: 85, usda: "09206"}
orange juice concentrate: {roles: [juice], listed: frozen orange juice concentrate, aka: [orange concentrate], emoji: 🍊, contains: [orange], dose: 70, acid: 0.5, cup: 284, weights: {can: 213}, aisle: frozen, perishable: false, usda: "09214"}
grapefruit juice: {is: grapefruit, roles: [juice], aka: [pink grapefruit juice, ruby red grapefruit juice], acid: 0.25, piece: 190, usda: "09404"}
apple juice: {roles: [juice], aka: [unsweetened apple juice, cloudy apple juice], emoji: 🍎, contains: [apple], usda: "09016"}
apple cider: {is: apple juice, aka: [sweet cider, fresh cider, boiled cider]}
apple juice concentrate: {roles: [juice], listed: frozen apple juice concentrate, emoji: 🍎, contains: [apple], dose: 70, cup: 281, aisle: frozen, perishable: false, usda: "09017"}
pineapple juice: {roles: [juice], aka: [pineapple juice concentrate], emoji: 🍍, contains: [pineapple], acid: 0.15, usda: "09273"}
cranberry juice: {roles: [juice], aka: [cranberry juice cocktail, cranberry cocktail, cran-raspberry juice, cranberry juice concentrate, cranberry juice cocktail concentrate], contains: [cranberry], usda: "14242"}
pomegranate juice: {roles: [juice], contains: [pomegranate], acid: 0.2, usda: "09442"}
grape juice: {roles: [juice], aka: [white grape juice, red grape juice, concord grape juice, grape juice concentrate], emoji: 🍇, contains: [grape], allergens: [sulphite], usda: "09135"}
cherry juice: {roles: [juice], aka: [tart cherry juice], emoji: 🍒, contains: [cherry], usda: "09442"}
mango juice: {roles: [juice], aka: [mango nectar], emoji: 🥭, contains: [mango], usda: "09436"}
peach nectar: {roles: [juice], aka: [peach juice], emoji: 🍑, contains: [peach], usda: "09251"}
apricot nectar: {roles: [juice], aka: [apricot juice], emoji: 🍑, contains: [apricot], usda: "09036"}
pear juice: {roles: [juice], aka: [pear nectar], emoji: 🍐, contains: [pear], usda: "09262"}
guava nectar: {roles: [juice], aka: [guava juice], contains: [guava], usda: "09435"}
passion fruit juice: {roles: [juice], aka: [passion fruit nectar], contains: [passion fruit], usda: "09232"}
prune juice: {roles: [juice], contains: [prune], usda: "09294"}
watermelon juice: {roles: [juice], emoji: 🍉, contains: [watermelon], usda: "09326"}
tomato juice: {roles: [juice], emoji: 🍅, contains: [tomato], cup: 243, usda: "11540"}
vegetable juice: {roles: [juice], aka: [v8, v8 juice, vegetable juice cocktail, tomato-vegetable juice cocktail, v-8 juice], emoji: 🍅, contains: [tomato, carrot, celery, beet, spinach], usda: "11578"}
carrot juice: {roles: [juice], emoji: 🥕, contains: [carrot], usda: "11655"}
beet juice: {roles: [juice], aka: [beetroot juice], contains: [beet], usda: "11082"}

# Dried and candied
dried fruit: {is: fruit, roles: [dried_fruit], generic: true, aka: [mixed dried fruit, dried mixed fruit, dried fruit mix, dried berry], might_be: [raisin, dried apricot, prune], usda: "09298"}
raisin: {is: dried fruit, plural: raisins, aka: [kishmish, dark raisin, seedless raisin, black raisin, dry grape], contains: [grape], cup: 145, piece: 0.5}
golden raisin: {is: raisin, plural: golden raisins, aka: [sultana, sultana raisin, white raisin], allergens: [sulphite], usda: "09297"}
currant: {is: dried fruit, plural: currants, listed: dried currants, aka: [zante currant], contains: [grape], dose: 36, cup: 144, usda: "09085"}
date: {is: dried fruit, plural: dates, listed: pitted dates, aka: [khajur, dried date, deglet noor date, dry date, date paste], emoji: 🌴, cut: chopped, dose: 75, cup: 147, piece: 8, usda: "09087"}
medjool date: {is: date, plural: medjool dates, listed: Medjool dates, short: dates, trim: pitted, measure: count, piece: 24, usda: "09421"}
prune: {is: dried fruit, plural: prunes, listed: pitted prunes, aka: [dried plum], contains: [plum], cut: chopped, dose: 85, cup: 174, piece: 9.5, usda: "09291"}
dried apricot: {is: dried fruit, plural: dried apricots, short: apricots, aka: [dried apricot half, turkish apricot, diced apricot], emoji: 🍑, contains: [apricot], allergens: [sulphite], cut: chopped, dose: 65, cup: 130, piece: 7, usda: "09032"}
dried cranberry: {is: dried fruit, plural: dried cranberries, short: cranberries, aka: [craisin, sweetened dried cranberry], emoji: 🍒, contains: [cranberry], dose: 40, cup: 120, usda: "09079"}
dried cherry: {is: dried fruit, plural: dried cherries, short: cherries, aka: [dried tart cherry, dried sour cherry], emoji: 🍒, contains: [cherry], cup: 160, usda: "09044"}
dried fig: {is: dried fruit, plural: dried figs, short: figs, aka: [calimyrna fig, dried mission fig, dried black mission fig, dry fig], contains: [fig], allergens: [sulphite], trim: stemmed, cut: chopped, dose: 75, piece: 15, usda: "09094"}
dried blueberry: {is: dried fruit, plural: dried blueberries, short: blueberries, emoji: 🫐, contains: [blueberry], cup: 160, usda: "09163"}
dried apple: {is: dried fruit, plural: dried apples, aka: [apple chip, dried apple ring], emoji: 🍎, contains: [apple], allergens: [sulphite], cut: chopped, cup: 86, piece: 6, usda: "09011"}
dried peach: {is: dried fruit, plural: dried peaches, emoji: 🍑, contains: [peach], allergens: [sulphite], cut: chopped, piece: 13, usda: "09246"}
dried pear: {is: dried fruit, plural: dried pears, emoji: 🍐, contains: [pear], allergens: [sulphite], cut: chopped, piece: 18, usda: "09259"}
dried mango: {is: dried fruit, emoji: 🥭, contains: [mango], allergens: [sulphite], cut: chopped, cup: 120, usda: "09426"}
dried pineapple: {is: dried fruit, aka: [candied pineapple, dried papaya], emoji: 🍍, contains: [pineapple], allergens: [sulphite], cut: chopped, usda: "09426"}
dried strawberry: {is: dried fruit, plural: dried strawberries, listed: freeze-dried strawberries, emoji: 🍓, contains: [strawberry], dose: 15, cup: 25, usda: "09163"}
goji berry: {is: dried fruit, plural: goji berries, aka: [goji, wolfberry], dose: 25, cup: 96, usda: "09147"}
barberry: {is: dried fruit, plural: barberries, listed: dried barberries, aka: [zereshk], dose: 15, acid: 0.5, usda: "09085"}
jujube: {is: dried fruit, plural: jujubes, listed: dried jujubes, aka: [red date, chinese date], cut: pitted and thinly sliced, dose: 25, piece: 4, usda: "09147"}
banana chip: {roles: [dried_fruit], plural: banana chips, aka: [dried banana], emoji: 🍌, contains: [banana, coconut], cup: 72, usda: "19400"}
candied fruit: {roles: [dried_fruit], aka: [tutti frutti, glace fruit, mixed candied fruit, fruitcake mix, candied mixed fruit, crystallized fruit], emoji: 🍒, contains: [fruit, orange, lemon, cherry, pineapple], allergens: [sulphite], cup: 180, aisle: baking, usda: "09426"}
candied peel: {roles: [dried_fruit], listed: candied orange peel, aka: [mixed peel, candied lemon peel, candied citron, citron, candied citrus peel, candied orange, candied mixed citrus peel, candied mixed fruit peel, mixed candied peel], emoji: 🍊, contains: [orange, lemon], allergens: [sulphite], cut: finely chopped, dose: 40, cup: 170, aisle: baking, usda: "09426"}
candied cherry: {roles: [dried_fruit], plural: candied cherries, aka: [glace cherry, red candied cherry, green candied cherry, glazed cherry], emoji: 🍒, contains: [cherry], allergens: [sulphite], facts: [slaughter], cut: halved, cup: 200, piece: 5, aisle: baking, usda: "09426"}
candied ginger: {roles: [dried_fruit], listed: crystallized ginger, aka: [crystallised ginger, stem ginger, preserved ginger, stem ginger in syrup], emoji: 🫚, contains: [ginger], allergens: [sulphite], cut: finely chopped, dose: 25, cup: 170, piece: 6, aisle: baking, usda: "09426"}

# Canned and cooked
applesauce: {roles: [puree], listed: unsweetened applesauce, aka: [apple sauce, apple puree, stewed apple], emoji: 🍎, contains: [apple], usda: "09019"}
mango puree: {is: mango, roles: [puree], aka: [mango pulp, alphonso mango pulp, aamras], usda: "09176"}
fruit puree: {roles: [puree], aka: [strawberry puree, raspberry puree, peach puree, berry puree, pear puree, prune puree, fruit compote], emoji: 🍓, contains: [fruit, berry, peach], usda: "09019"}
canned pineapple: {is: pineapple, listed: canned pineapple chunks, short: pineapple, aka: [pineapple chunk, pineapple tidbit, pineapple ring, pineapple slice, tinned pineapple, pineapple in juice], trim: drained, cut: "", dose: 340, measure: can, cup: 181, piece: 50, weights: {can: 567, slice: 50, ring: 50}, aisle: canned, perishable: false, usda: "09354"}
crushed pineapple: {is: canned pineapple, short: pineapple, aka: [crushed pineapple with juice, crushed pineapple in juice], cup: 249, weights: {can: 567}, usda: "09268"}
canned peach: {is: peach, plural: canned peaches, listed: canned sliced peaches, short: peaches, aka: [peach half, cling peach, tinned peach, peach in syrup], trim: drained, cut: "", dose: 425, measure: can, cup: 220, piece: 98, weights: {can: 425}, aisle: canned, perishable: false, usda: "09238"}
canned pear: {is: pear, plural: canned pears, short: pears, aka: [pear half, tinned pear], trim: drained, cut: sliced, dose: 425, measure: can, cup: 200, piece: 76, weights: {can: 425}, aisle: canned, perishable: false, usda: "09254"}
fruit cocktail: {roles: [prepared], aka: [canned fruit], emoji: 🍑, contains: [peach, pear, pineapple, grape, maraschino cherry], trim: drained, measure: can, cup: 237, weights: {can: 425}, aisle: canned, usda: "09097"}
maraschino cherry: {roles: [candy], plural: maraschino cherries, aka: [cocktail cherry, amarena cherry, maraschino cherry juice], emoji: 🍒, contains: [cherry], allergens: [sulphite], facts: [slaughter], dose: 20, measure: count, cup: 160, piece: 5, usda: "09328"}
cherry pie filling: {roles: [prepared], emoji: 🍒, contains: [cherry], measure: can, cup: 264, weights: {can: 595}, aisle: baking, usda: "19314"}
apple pie filling: {roles: [prepared], emoji: 🍎, contains: [apple], measure: can, cup: 255, weights: {can: 595}, aisle: baking, usda: "19312"}
fruit pie filling: {roles: [prepared], aka: [pie filling, blueberry pie filling, strawberry pie filling, peach pie filling, raspberry pie filling, fruit filling], emoji: 🥧, contains: [berry, peach, cherry, apple], measure: can, cup: 260, weights: {can: 595}, aisle: baking, usda: "19314"}
pumpkin pie filling: {roles: [prepared], aka: [pumpkin pie mix], emoji: 🥧, contains: [pumpkin], measure: can, cup: 270, weights: {can: 850}, aisle: baking, usda: "11426"}
cranberry sauce: {roles: [jam], aka: [whole berry cranberry sauce, jellied cranberry sauce, cranberry relish, whole cranberry sauce], emoji: 🍒, contains: [cranberry], dose: 140, cup: 277, weights: {can: 397}, usda: "09081"}
ackee: {roles: [jarred_veg], listed: canned ackee, emoji: 🥭, dose: 567, measure: can, weights: {can: 567}, usda: "09037"}
