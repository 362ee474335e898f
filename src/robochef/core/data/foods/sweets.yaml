# Sugars
sugar: {roles: [sugar], staple: true, listed: granulated sugar, aka: [granulated sugar, white sugar, caster sugar, castor sugar, superfine sugar, cane sugar, golden caster sugar, baker's sugar, sugar cube, evaporated cane juice, fructose, cheeni, jam sugar, shakkar, superfine granulated sugar, crystallized sugar cane juice, corn sugar, dextrose], cup: 200, piece: 4, dose: 8, usda: "19335"}
brown sugar: {is: sugar, listed: packed light brown sugar, aka: [light brown sugar, golden brown sugar, soft brown sugar, light brown soft sugar, soft light brown sugar, light muscovado sugar], cup: 213, dose: 13, usda: "19334"}
dark brown sugar: {is: brown sugar, listed: packed dark brown sugar, short: brown sugar, aka: [muscovado sugar, dark muscovado sugar, dark brown soft sugar, muscovado]}
powdered sugar: {roles: [sugar], aka: [confectioners' sugar, confectioner's sugar, confectioners sugar, icing sugar, 10x sugar, sugar powder], contains: [sugar, cornstarch], cup: 120, dose: 15, weights: {box: 454, package: 454}, usda: "19336"}
turbinado sugar: {is: sugar, aka: [raw sugar, demerara sugar, demerara, turbinado, raw cane sugar, sucanat, coarse sugar, sugar in the raw], usda: "19908"}
palm sugar: {is: sugar, aka: [gula melaka, gula jawa], cup: 190, dose: 16, usda: "19334"}
coconut sugar: {is: sugar, aka: [coconut palm sugar], contains: [coconut], cup: 160, usda: "19334"}
jaggery: {is: sugar, aka: [gur, gud, jaggery powder, palm jaggery, piloncillo, panela, nolen gur], cut: grated, dose: 12, usda: "19334"}
rock sugar: {is: sugar, aka: [yellow rock sugar, mishri, rock candy], piece: 10, dose: 20}
maple sugar: {is: sugar, aka: [date sugar], cup: 150, usda: "19340"}
vanilla sugar: {is: sugar, contains: [vanilla bean], weights: {package: 8}}
cinnamon sugar: {roles: [sugar], contains: [sugar, cinnamon], cup: 200, dose: 25, usda: "19335"}
sweetener: {roles: [additive], aka: [sugar substitute, artificial sweetener, splenda, sucralose, stevia, stevia powder, liquid stevia, erythritol, xylitol, aspartame, monk fruit sweetener, truvia, swerve, granular sucralose sweetener, no-calorie sweetener, stevia extract, nutrasweet, brown sugar substitute, brown sugar replacement, granular sucrolose sweetener, truvia natural sweetener spoonable], cup: 24, weights: {package: 1}, dose: 2, usda: "19868"}

# Syrups
honey: {roles: [syrup], emoji: 🍯, aka: [🍯, runny honey, clear honey, raw honey, clover honey, wildflower honey, orange blossom honey, liquid honey, honey pot, shahad, honeycomb], facts: [animal], cup: 340, dose: 30, usda: "19296"}
hot honey: {is: honey, aka: [chili honey], contains: [chile], heat: 0.005}
maple syrup: {roles: [syrup], emoji: 🍁, aka: [🍁, maple, grade b maple syrup, real maple syrup, maple sirup], like: [honey], cup: 315, dose: 35, usda: "19353"}
pancake syrup: {roles: [syrup], aka: [maple flavored syrup, table syrup], contains: [corn syrup], cup: 315, dose: 60, usda: "19129"}
agave syrup: {roles: [syrup], short: agave, aka: [agave, agave nectar, light agave nectar], like: [honey], cup: 330, dose: 28, usda: "19912"}
corn syrup: {roles: [syrup], listed: light corn syrup, aka: [light corn syrup, dark corn syrup, white corn syrup, karo syrup, glucose syrup, liquid glucose, glucose, karo], contains: [corn], cup: 340, dose: 40, usda: "19350"}
golden syrup: {roles: [syrup], aka: [lyle's golden syrup, sorghum syrup, light treacle], contains: [sugar], cup: 340, dose: 40, usda: "90480"}
cane syrup: {is: golden syrup, aka: [pure cane syrup]}
molasses: {roles: [syrup], aka: [treacle, black treacle, blackstrap molasses, unsulfured molasses, unsulphured molasses, dark molasses, light molasses], cup: 337, dose: 21, usda: "19304"}
rice syrup: {roles: [syrup], aka: [brown rice syrup, rice malt syrup], contains: [rice], cup: 330, dose: 30, usda: "19352"}
malt syrup: {roles: [syrup], aka: [barley malt syrup, malt extract, maltose, barley malt, malt], contains: [barley], cup: 330, dose: 21, usda: "19352"}
date syrup: {roles: [syrup], aka: [date molasses, silan], contains: [date], cup: 330, dose: 30, usda: "19355"}
simple syrup: {roles: [syrup], aka: [sugar syrup, gomme syrup, rich simple syrup], contains: [sugar], cup: 300, dose: 60, usda: "42040"}
grenadine: {roles: [syrup], aka: [grenadine syrup, pomegranate syrup], contains: [sugar], cup: 320, dose: 30, usda: "42040"}
flavored syrup: {roles: [syrup], generic: true, aka: [vanilla syrup, raspberry syrup, strawberry syrup, rose syrup, rooh afza, ginger syrup, fruit syrup, passion fruit syrup, elderflower cordial, lime cordial, cordial, vanilla flavored syrup, mint syrup, cinnamon syrup], contains: [sugar], cup: 320, dose: 40, usda: "42040"}
orgeat: {roles: [syrup], aka: [orgeat syrup, almond syrup, hazelnut syrup], contains: [sugar, almond, hazelnut], cup: 320, dose: 40, usda: "42040"}

# Jams and fillings
jam: {roles: [jam], generic: true, aka: [preserves, jelly, fruit jam, fruit preserves, fruit spread, conserve, mixed fruit jam], cup: 320, weights: {jar: 340}, dose: 60, usda: "19297"}
strawberry jam: {is: jam, short: jam, emoji: 🍓, aka: [strawberry preserves, strawberry jelly, strawberry glaze], contains: [strawberry]}
raspberry jam: {is: jam, short: jam, aka: [raspberry preserves, seedless raspberry jam, raspberry jelly], contains: [raspberry]}
apricot jam: {is: jam, short: jam, aka: [apricot preserves, apricot jelly, apricot glaze], contains: [apricot], usda: "19719"}
peach jam: {is: jam, short: jam, aka: [peach preserves], contains: [peach]}
cherry jam: {is: jam, short: jam, aka: [cherry preserves, sour cherry preserves], contains: [cherry]}
blackberry jam: {is: jam, short: jam, aka: [blackberry preserves, blackberry jelly], contains: [blackberry]}
blueberry jam: {is: jam, short: jam, aka: [blueberry preserves], contains: [blueberry]}
fig jam: {is: jam, short: jam, aka: [fig preserves, fig spread], contains: [fig]}
plum jam: {is: jam, short: jam, aka: [plum preserves, plum jelly], contains: [plum]}
pineapple jam: {is: jam, short: jam, aka: [pineapple preserves], contains: [pineapple]}
lingonberry jam: {is: jam, short: jam, aka: [lingonberry preserves]}
grape jelly: {is: jam, short: jelly, aka: [grape jam], contains: [grape], usda: "19300"}
apple jelly: {is: jam, short: jelly, contains: [apple], usda: "19300"}
red currant jelly: {is: jam, short: jelly, aka: [redcurrant jelly, currant jelly, blackcurrant jam, black currant jam], dose: 30, usda: "19300"}
mint jelly: {roles: [table_sauce], contains: [mint, apple], cup: 320, dose: 60, usda: "19300"}
pepper jelly: {roles: [table_sauce], aka: [hot pepper jelly, red pepper jelly, jalapeno jelly, chilli jam, chili jam, jalapeno pepper jelly], contains: [chile, bell pepper], cup: 320, dose: 50, heat: 0.004, usda: "19300"}
marmalade: {is: jam, listed: orange marmalade, aka: [orange marmalade, seville orange marmalade, orange jam], contains: [orange], usda: "19303"}
yuja marmalade: {is: jam, listed: yuja marmalade, aka: [yuja cheong, yuja-cheong, yuzu marmalade, citron tea], contains: [citrus, honey], usda: "19303"}
quince paste: {is: jam, aka: [membrillo, guava paste, guava jelly, quince jelly], contains: [quince]}
apple butter: {roles: [jam], contains: [apple, cinnamon], cup: 282, dose: 70, usda: "19294"}
lemon curd: {roles: [jam], aka: [lime curd], contains: [lemon, egg, butter], cup: 300, weights: {jar: 300}, dose: 100, usda: "19364"}
compote: {roles: [jam], listed: berry compote, aka: [berry compote, mixed berry compote, raspberry sauce, strawberry sauce, raspberry coulis, strawberry topping, blueberry sauce, cherry sauce, strawberry ice cream topping], contains: [strawberry, raspberry, blueberry, sugar, cherry], cup: 260, dose: 130, usda: "19314"}
gulkand: {roles: [jam], aka: [rose petal jam, rose jam], contains: [rose petal, sugar], cup: 320, dose: 30, usda: "19297"}
sweet red bean paste: {roles: [jam], short: red bean paste, aka: [red bean paste, anko, adzuki bean paste], contains: [sugar], cup: 296, dose: 150, usda: "16003"}
mincemeat: {roles: [prepared], aka: [mincemeat pie filling], contains: [raisin, apple, suet, brandy, almond], measure: volume, cup: 290, weights: {jar: 760}, usda: "18322"}
almond paste: {roles: [candy], aka: [almond filling], contains: [almond, sugar], cup: 227, weights: {can: 227, package: 200}, usda: "12071"}
frangipane: {roles: [prepared], contains: [almond, butter, egg, flour, sugar], measure: volume, cup: 240, usda: "12071"}
marzipan: {roles: [candy], contains: [almond, sugar], cup: 227, weights: {package: 200}, usda: "12071"}

# Sweet sauces and toppings
caramel sauce: {roles: [sweet_sauce], short: caramel, aka: [caramel topping, caramel ice cream topping, butterscotch sauce, toffee sauce, salted caramel sauce, salted caramel, caramel syrup, butterscotch topping, caramel dip], contains: [cream, butter, sugar], cup: 328, weights: {jar: 340}, dose: 80, usda: "19364"}
dulce de leche: {roles: [sweet_sauce], aka: [cajeta], contains: [milk, sugar], cup: 304, weights: {can: 380}, dose: 100, usda: "01225"}
chocolate syrup: {roles: [sweet_sauce], aka: [chocolate flavored syrup], contains: [cocoa powder, corn syrup], cup: 300, dose: 75, usda: "14181"}
chocolate sauce: {roles: [sweet_sauce], aka: [hot fudge, hot fudge sauce, fudge sauce, hot fudge topping, fudge topping, ganache, chocolate ganache, chocolate glaze], contains: [chocolate, cream], cup: 304, weights: {jar: 340}, dose: 100, usda: "19348"}
chocolate-hazelnut spread: {roles: [sweet_sauce], aka: [nutella, hazelnut spread, chocolate spread, hazelnut chocolate spread, nutella spread], contains: [chocolate, hazelnut], cup: 296, weights: {jar: 370}, dose: 75, usda: "19125"}
cookie butter: {roles: [sweet_sauce], aka: [biscoff spread, speculoos spread], contains: [flour, cinnamon], allergens: [soy], cup: 250, dose: 60, usda: "19125"}
frosting: {roles: [sweet_sauce], listed: vanilla frosting, aka: [icing, vanilla frosting, white frosting, buttercream, buttercream frosting, cream cheese frosting, decorating icing, vanilla icing, frosting mix, decorating gel, piping gel], contains: [powdered sugar, butter], allergens: [soy], cup: 260, weights: {can: 454, container: 454}, dose: 150, usda: "19230"}
chocolate frosting: {is: frosting, short: frosting, aka: [chocolate icing, fudge frosting], contains: [chocolate], usda: "19226"}
royal icing: {roles: [sweet_sauce], contains: [powdered sugar, egg], cup: 240, dose: 100, usda: "19375"}
whipped topping: {roles: [sweet_sauce], aka: [cool whip, non-dairy whipped topping, dream whip, whipped topping mix, whipped dessert topping, nondairy whipped topping], allergens: [milk], cup: 75, weights: {container: 227, package: 227}, dose: 75, usda: "01073"}
marshmallow creme: {roles: [sweet_sauce], aka: [marshmallow fluff, marshmallow cream], contains: [egg, corn syrup], cup: 96, weights: {jar: 198}, dose: 60, usda: "19365"}
custard: {roles: [sweet_sauce], emoji: 🍮, aka: [🍮, vanilla custard, creme anglaise, pastry cream, vanilla pudding, creme patissiere, pudding], contains: [milk, egg, sugar], cup: 250, dose: 400, usda: "19201"}
chocolate pudding: {roles: [prepared], aka: [chocolate mousse], contains: [chocolate, milk, egg], cup: 250, usda: "19183"}

# Chocolate
chocolate: {roles: [chocolate], emoji: 🍫, listed: semisweet chocolate, aka: [🍫, semisweet chocolate, semi-sweet chocolate, chocolate bar, baking chocolate, cooking chocolate, sweet chocolate, german sweet chocolate, german chocolate, chocolate shaving, chocolate curl, semisweet baking chocolate, couverture], contains: [cocoa powder], allergens: [milk, soy], cut: chopped, cup: 170, piece: 28, weights: {square: 28, bar: 100, package: 113}, dose: 85, usda: "19080"}
dark chocolate: {is: chocolate, short: chocolate, aka: [bittersweet chocolate, plain chocolate, dark chocolate bar, bitter chocolate, dark compound chocolate], usda: "19903"}
milk chocolate: {is: chocolate, aka: [milk chocolate bar, milk chocolate candy bar, hershey bar], contains: [milk], usda: "19120"}
white chocolate: {is: chocolate, aka: [white baking chocolate, white chocolate bar, white baking bar], contains: [milk], usda: "19087"}
unsweetened chocolate: {is: chocolate, roles: [cocoa], short: chocolate, aka: [unsweetened baking chocolate, baker's chocolate], cut: chopped, measure: weight, cup: 132, piece: 28, weights: {square: 28}, dose: 28, usda: "19078"}
mexican chocolate: {is: chocolate, plural: Mexican chocolate, short: chocolate, contains: [cinnamon, almond], usda: "19124"}
chocolate chip: {is: chocolate, plural: chocolate chips, listed: semisweet chocolate chips, aka: [semisweet chocolate chip, semi-sweet chocolate chip, chocolate morsel, semi-sweet chocolate morsel, semisweet chocolate morsel, chocolate chunk, choco chip, dark chocolate chip, bittersweet chocolate chip, milk chocolate chip, choc chip], cut: "", measure: volume, piece: 0.5, weights: {package: 340, bag: 340}}
white chocolate chip: {is: white chocolate, plural: white chocolate chips, aka: [white baking chip, vanilla chip, white chip, white chocolate morsel, white chocolate chunk, vanilla baking chip, white morsel], cut: "", measure: volume, piece: 0.5, weights: {package: 340, bag: 340}}
dairy-free dark chocolate: {roles: [chocolate], short: chocolate, emoji: 🍫, aka: [vegan chocolate, dairy-free chocolate, vegan dark chocolate], like: [chocolate, dark chocolate, milk chocolate], contains: [cocoa powder], allergens: [soy], cut: chopped, cup: 170, dose: 85, usda: "19903"}
dairy-free chocolate chip: {is: dairy-free dark chocolate, plural: dairy-free chocolate chips, short: chocolate chips, aka: [vegan chocolate chip, vegan semi-sweet chocolate chip, dairy-free mini chocolate chip, vegan mini chocolate chip], like: [chocolate chip], cut: "", measure: volume}
soy-free dark chocolate: {roles: [chocolate], listed: dairy-free soy-free dark chocolate, short: chocolate, emoji: 🍫, aka: [dairy-free soy-free dark chocolate, soy-free chocolate, allergen-free chocolate], like: [chocolate, dark chocolate, milk chocolate, chocolate chip], contains: [cocoa powder], cut: chopped, cup: 170, dose: 85, usda: "19903"}
cocoa powder: {roles: [cocoa], emoji: 🍫, listed: unsweetened cocoa powder, short: cocoa, aka: [cocoa, unsweetened cocoa, cacao powder, dutch-process cocoa powder, dutch-process cocoa, dutch-processed cocoa powder, baking cocoa, cacao, dark cocoa powder], cup: 86, dose: 22, usda: "19165"}
cacao nib: {roles: [seed], plural: cacao nibs, aka: [cocoa nib], contains: [cocoa powder], cup: 120, dose: 20, usda: "19078"}
hot chocolate mix: {roles: [cocoa], aka: [hot cocoa mix, drinking chocolate, instant hot chocolate mix, cocoa mix, chocolate drink mix, hot chocolate, nesquik], contains: [cocoa powder, milk, sugar], allergens: [soy], cup: 140, weights: {package: 28}, dose: 56, usda: "14192"}
carob: {roles: [cocoa], listed: carob powder, aka: [carob powder], like: [cocoa powder], cup: 103, dose: 22, usda: "16055"}

# Candy
candy: {roles: [candy], generic: true, emoji: 🍬, aka: [🍬, candies], might_be: [candy bar, gummy candy], cup: 200, piece: 6, dose: 60, usda: "19107"}
marshmallow: {is: candy, plural: marshmallows, listed: mini marshmallows, aka: [miniature marshmallow, mini marshmallow], contains: [gelatin, corn syrup], measure: volume, cup: 50, piece: 7, weights: {package: 283, bag: 283}, dose: 50, usda: "19116"}
vegan marshmallow: {roles: [candy], plural: vegan marshmallows, short: marshmallows, like: [marshmallow], allergens: [soy], measure: volume, cup: 50, piece: 7, dose: 50, usda: "19116"}
sprinkle: {is: candy, plural: sprinkles, aka: [rainbow sprinkle, candy sprinkle, chocolate sprinkle, jimmies, nonpareil, hundreds and thousands, colored sugar, sanding sugar, decorating sugar, pearl sugar, dragee, sparkling sugar, sugar sprinkle, decorator sugar], allergens: [soy], facts: [slaughter], measure: volume, cup: 190, dose: 24}
caramel: {is: candy, plural: caramels, listed: soft caramels, aka: [caramel candy, soft caramel, individually wrapped caramel, caramel bit, caramel square, fudge], contains: [milk, butter], allergens: [soy], piece: 8, weights: {package: 312}, usda: "19074"}
toffee: {is: candy, listed: toffee bits, aka: [toffee bit, toffee baking bit, heath bar, english toffee, toffee chip, skor bar, chocolate covered toffee bar, toffee candy bar, butter brickle], contains: [butter, almond, chocolate], measure: volume, cup: 160, piece: 40, usda: "19383"}
butterscotch chip: {is: candy, plural: butterscotch chips, aka: [butterscotch morsel, butterscotch, cinnamon chip], allergens: [milk, soy, gluten], measure: volume, cup: 170, weights: {package: 312}, usda: "19085"}
peanut butter chip: {is: candy, plural: peanut butter chips, contains: [peanut], allergens: [milk, soy], measure: volume, cup: 170, weights: {package: 283}, usda: "19086"}
peanut butter cup: {is: candy, plural: peanut butter cups, aka: [reese's peanut butter cup, reese's pieces, chocolate covered peanut butter cup], contains: [peanut, chocolate], piece: 17, usda: "19150"}
chocolate candy: {is: candy, plural: chocolate candies, aka: [m&m, m&m's, m&ms, candy-coated chocolate, candy-coated milk chocolate piece, candy-coated chocolate piece, chocolate kiss, hershey's kiss, milk chocolate candy kiss, chocolate truffle, chocolate mint, andes mint, rolo], contains: [chocolate], allergens: [peanut], piece: 4.5, usda: "19141"}
candy bar: {is: candy, plural: candy bars, aka: [snickers, snickers bar, kit kat, butterfinger, mars bar, milky way, twix, malted milk ball, maltesers, baby ruth bar, smarties, peppermint patty], contains: [chocolate, peanut, almond, egg], allergens: [gluten], piece: 50, usda: "19155"}
candy coating: {is: candy, aka: [candy melt, almond bark, confectioners' coating, white almond bark, vanilla candy coating, chocolate candy coating, white candy coating, melting wafer], allergens: [milk, soy], cup: 170, usda: "19079"}
peppermint candy: {is: candy, plural: peppermint candies, aka: [candy cane, peppermint candy cane, peppermint hard candy, peppermint stick], contains: [mint]}
hard candy: {is: candy, plural: hard candies, emoji: 🍭, aka: [🍭, lollipop, boiled sweet, cinnamon red hot candy, red hots, cinnamon candy, lemon drop, life saver]}
gummy candy: {is: candy, plural: gummy candies, aka: [gummy bear, gummy worm, gumdrop, jelly bean, jellybean, candy corn, gummi worm, fruit leather], contains: [gelatin], piece: 3, usda: "19106"}
licorice: {is: candy, aka: [liquorice, red licorice, black licorice, licorice whip], contains: [gelatin, flour], usda: "19106"}
fondant: {is: candy, aka: [rolled fondant, sugar paste, gum paste, fondant icing], contains: [gelatin], usda: "19099"}
praline: {is: candy, aka: [nut brittle, peanut brittle, praline paste, nougat, torrone, chikki], contains: [almond, hazelnut, pecan, peanut, butter, egg], usda: "19216"}
halva: {is: candy, aka: [halvah], contains: [sesame seed, pistachio], usda: "19117"}

# Cookies and cakes
cookie: {roles: [cookie], generic: true, plural: cookies, emoji: 🍪, aka: [🍪, cookie crumb, sweet biscuit], allergens: [gluten, soy], might_be: [chocolate chip cookie], piece: 12, cup: 110, weights: {package: 340}, usda: "18204"}
graham cracker: {is: cookie, plural: graham crackers, aka: [graham cracker crumb, honey graham cracker, graham wafer, graham crumb, cinnamon graham cracker, graham cracker square, honey graham, graham wafer crumb], contains: [honey], piece: 15, usda: "18173"}
digestive biscuit: {is: cookie, plural: digestive biscuits, aka: [digestive, marie biscuit, rich tea biscuit, maria cookie, tea biscuit, glucose biscuit, animal cracker, hobnob], allergens: [milk], piece: 15, usda: "18150"}
vanilla wafer: {is: cookie, plural: vanilla wafers, aka: [nilla wafer, vanilla wafer cookie, vanilla wafer crumb, wafer cookie], contains: [egg, milk], piece: 4, usda: "18213"}
chocolate wafer: {is: cookie, plural: chocolate wafers, aka: [chocolate wafer cookie, chocolate cookie crumb, chocolate wafer crumb, chocolate cookie, chocolate graham cracker], contains: [chocolate], piece: 6, usda: "18157"}
chocolate sandwich cookie: {is: cookie, plural: chocolate sandwich cookies, short: cookies, aka: [oreo, oreo cookie, oreo biscuit, sandwich cookie, creme-filled chocolate sandwich cookie, bourbon biscuit], contains: [chocolate], usda: "18166"}
chocolate chip cookie: {is: cookie, plural: chocolate chip cookies, short: cookies, contains: [chocolate, egg, butter], usda: "18159"}
sugar cookie: {is: cookie, plural: sugar cookies, short: cookies, aka: [butter cookie, oatmeal cookie, fortune cookie], contains: [egg, butter]}
shortbread: {is: cookie, listed: shortbread cookies, aka: [shortbread cookie, shortbread biscuit], contains: [butter], usda: "18192"}
gingersnap: {is: cookie, plural: gingersnaps, aka: [gingersnap cookie, ginger snap, ginger biscuit, gingersnap crumb, ginger cookie, gingernut], contains: [ginger, egg, milk], piece: 7, usda: "18172"}
speculoos cookie: {is: cookie, plural: speculoos cookies, short: cookies, aka: [biscoff, biscoff cookie, speculoos, lotus biscuit], like: [graham cracker, digestive biscuit, gingersnap, vanilla wafer], contains: [cinnamon], piece: 8, usda: "18172"}
ladyfinger: {is: cookie, plural: ladyfingers, aka: [savoiardi, sponge finger, ladyfinger cookie, boudoir biscuit, lady fingers cookie], contains: [egg], piece: 11, weights: {package: 200}, usda: "18175"}
amaretti: {is: cookie, listed: amaretti cookies, aka: [amaretti cookie, amaretti biscuit, biscotti, macaroon, macaron, almond macaroon], contains: [almond, egg, coconut], piece: 6}
gluten-free cookie: {roles: [cookie], plural: gluten-free cookies, listed: gluten-free graham crackers, short: cookies, aka: [gluten-free graham cracker], like: [cookie, graham cracker, digestive biscuit, vanilla wafer, gingersnap, shortbread, speculoos cookie], contains: [rice, egg], allergens: [soy], piece: 12, cup: 110, usda: "18173"}
meringue: {roles: [cookie], plural: meringues, aka: [meringue nest, meringue cookie, meringue shell], contains: [egg, sugar], piece: 12, cup: 30, usda: "19384"}
ice cream cone: {roles: [cookie], plural: ice cream cones, aka: [sugar cone, waffle cone, cannoli shell], allergens: [gluten, soy, milk, egg], measure: count, piece: 10, usda: "18272"}
cake: {roles: [cake], generic: true, emoji: 🍰, aka: [🍰, 🎂, 🧁, cupcake, yellow cake, white cake, vanilla cake, cake layer, cake crumb, muffin], contains: [flour, egg, sugar], might_be: [pound cake], cup: 70, piece: 60, weights: {slice: 60}, usda: "18146"}
pound cake: {is: cake, aka: [madeira cake, butter cake], contains: [butter], allergens: [soy], piece: 300, usda: "18120"}
sponge cake: {is: cake, aka: [genoise, trifle sponge, pan di spagna], contains: [milk], piece: 300, usda: "18133"}
angel food cake: {is: cake, piece: 340, cup: 40, usda: "18086"}
brownie: {is: cake, plural: brownies, aka: [chocolate cake, chocolate brownie], contains: [chocolate, butter, walnut], usda: "18151"}
doughnut: {is: cake, plural: doughnuts, emoji: 🍩, aka: [🍩, donut, glazed doughnut, cinnamon roll, churro], contains: [milk], allergens: [soy], usda: "18255"}
