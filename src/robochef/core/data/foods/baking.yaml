# Raising and setting
baking powder: {roles: [leavener], aka: [double-acting baking powder, gluten-free baking powder], cup: 220, dose: 8, usda: "18369", contains: [cornstarch]}
baking soda: {roles: [leavener], aka: [bicarbonate of soda, bicarb, sodium bicarbonate, cooking soda, soda bicarbonate, bicarb soda, eno, enos fruit salt, fruit salt, baker's ammonia], cup: 220, dose: 2.3, usda: "18372"}
cream of tartar: {roles: [additive], cup: 144, dose: 1.5, usda: "18373", aka: [cream tartar, cream of tarter]}
yeast: {roles: [yeast], listed: instant yeast, aka: [instant yeast, active dry yeast, dry yeast, dried yeast, rapid rise yeast, fast-action yeast, bread machine yeast, quick-rise yeast, dry active yeast, active yeast, instant dry yeast, fast-rising yeast, quick-rising yeast], cup: 150, piece: 7, weights: {package: 7}, dose: 7, usda: "18375"}
fresh yeast: {is: yeast, aka: [compressed yeast, cake yeast], measure: weight, piece: 17, weights: {package: 17}, dose: 17, usda: "18374"}
sourdough starter: {roles: [prepared], aka: [levain, amish friendship bread starter], contains: [flour], raw: poor, measure: volume, cup: 240, usda: "20100"}
gelatin: {roles: [setting], listed: unflavored powdered gelatin, aka: [gelatine, unflavored gelatin, powdered gelatin, gelatin powder, gelatin sheet, leaf gelatine, gelatine leaf, knox gelatin, sheet gelatin], facts: [slaughter, pork, beef], cup: 150, piece: 7, weights: {package: 7, sheet: 2}, dose: 7, usda: "19177"}
agar: {roles: [setting], listed: agar powder, aka: [agar agar, agar powder, china grass, kanten, agar flake], like: [gelatin], cup: 130, dose: 3, usda: "11663"}
pectin: {roles: [setting], listed: powdered pectin, aka: [fruit pectin, powdered fruit pectin, powdered pectin, liquid pectin, sure-jell, dry pectin, certo], cup: 190, weights: {package: 50}, dose: 12, usda: "19310"}
rennet: {roles: [additive], aka: [rennet tablet, liquid rennet], facts: [slaughter, beef], cup: 240, piece: 1, dose: 1, usda: "19225"}
xanthan gum: {roles: [additive], aka: [guar gum, xanthan, edible gum, gond], cup: 140, dose: 1.5, usda: "42281"}
psyllium husk: {roles: [additive], aka: [psyllium, psyllium husk powder, isabgol], cup: 80, dose: 10, usda: "42281"}
lecithin: {roles: [additive], aka: [soy lecithin], allergens: [soy], cup: 160, dose: 3, usda: "04531"}
citric acid: {roles: [additive], aka: [sour salt, ascorbic acid, tartaric acid], cup: 200, dose: 1, acid: 18, usda: "18373"}
alum: {roles: [additive], aka: [pickling lime, calcium hydroxide, calcium chloride], cup: 200, dose: 2, usda: "18373"}
glycerin: {roles: [additive], aka: [glycerine], facts: [slaughter], cup: 300, dose: 6, usda: "19350"}
meat tenderizer: {roles: [additive], cup: 230, dose: 2, usda: "06075"}
liquid smoke: {roles: [additive], aka: [liquid smoke flavoring, hickory smoke flavoring], liquid: true, cup: 240, dose: 2.5, usda: "02053"}
food coloring: {roles: [additive], aka: [food colouring, food color, food colour, food dye, gel food coloring, orange food coloring, paste food coloring], might_be: [red food coloring], liquid: true, cup: 240, dose: 1, usda: "14411"}
red food coloring: {is: food coloring, aka: [red food colouring, red food color, red food colour, pink food coloring, cochineal, carmine], facts: [slaughter]}
green food coloring: {is: food coloring, aka: [green food colouring, green food color, green food colour]}
yellow food coloring: {is: food coloring, aka: [yellow food colouring, yellow food color, yellow food colour]}
blue food coloring: {is: food coloring, aka: [blue food colouring, blue food color]}
edible silver leaf: {roles: [additive], aka: [gold leaf, edible gold leaf, silver leaf, varak, vark, luster dust, edible glitter], measure: count, piece: 0.02, dose: 0.02, usda: "14411"}
meringue powder: {roles: [additive], contains: [egg], cup: 130, dose: 24, usda: "01173"}
malted milk powder: {roles: [cocoa], aka: [malt powder, malted milk, ovaltine, horlicks, diastatic malt powder], contains: [milk, barley], cup: 130, dose: 30, usda: "14311"}
protein powder: {roles: [additive], aka: [whey protein, whey protein powder, vanilla protein powder, chocolate protein powder], allergens: [milk, soy], cup: 100, weights: {scoop: 30}, dose: 60, usda: "14066"}
spirulina: {roles: [additive], aka: [spirulina powder], contains: [seaweed], cup: 112, dose: 7, usda: "11667"}
maca powder: {roles: [additive], aka: [maca], cup: 120, dose: 8, usda: "20003"}

# Extracts
vanilla extract: {roles: [extract], short: vanilla, aka: [vanilla, vanilla essence, vanilla flavoring, pure vanilla, mexican vanilla], facts: [alcohol], cup: 208, dose: 4.3, usda: "02050"}
vanilla bean paste: {is: vanilla extract, short: vanilla, aka: [vanilla paste], cup: 290, dose: 6}
vanilla bean: {roles: [infusion], plural: vanilla beans, aka: [vanilla pod, vanilla seed, vanilla powder, vanilla bean seed], trim: split lengthwise, measure: count, piece: 3, cup: 120, dose: 3, usda: "02050"}
alcohol-free vanilla: {roles: [extract], listed: alcohol-free vanilla flavoring, short: vanilla, aka: [alcohol-free vanilla flavoring, alcohol-free vanilla extract, non-alcoholic vanilla], like: [vanilla extract, vanilla bean paste], cup: 208, dose: 4.3, usda: "02052"}
almond extract: {roles: [extract], aka: [almond essence, almond flavoring], contains: [almond], facts: [alcohol], cup: 208, dose: 1.1, usda: "02050"}
lemon extract: {roles: [extract], aka: [lemon essence, lemon flavoring, lemon oil], contains: [lemon], facts: [alcohol], cup: 208, dose: 2.2, usda: "02050"}
orange extract: {roles: [extract], aka: [orange essence, orange flavoring, orange oil], contains: [orange], facts: [alcohol], cup: 208, dose: 2.2, usda: "02050"}
peppermint extract: {roles: [extract], aka: [mint extract, peppermint oil, peppermint essence, peppermint flavoring], contains: [mint], facts: [alcohol], cup: 208, dose: 1.1, usda: "02050"}
coconut extract: {roles: [extract], aka: [coconut flavoring, coconut essence], contains: [coconut], facts: [alcohol], cup: 208, dose: 2.2, usda: "02050"}
pandan extract: {roles: [extract], aka: [pandan paste, pandan essence], facts: [alcohol], cup: 208, dose: 2.2, usda: "02050"}
maple extract: {roles: [extract], aka: [maple flavoring, maple flavored extract], facts: [alcohol], cup: 208, dose: 2.2, usda: "02050"}
rum extract: {roles: [extract], aka: [rum flavored extract, rum flavoring, brandy extract, brandy flavoring], facts: [alcohol], cup: 208, dose: 2.2, usda: "02050"}
anise extract: {roles: [extract], aka: [anise oil, anise flavoring], contains: [anise seed], facts: [alcohol], cup: 208, dose: 2.2, usda: "02050"}
butter extract: {roles: [extract], aka: [butter flavored extract, butter flavoring], allergens: [milk], facts: [alcohol], cup: 208, dose: 2.2, usda: "02050"}
fruit extract: {roles: [extract], generic: true, aka: [banana extract, strawberry extract, raspberry extract, cherry extract, pineapple extract, pineapple essence, root beer extract], facts: [alcohol], cup: 208, dose: 2.2, usda: "02050"}
coffee extract: {roles: [extract], aka: [coffee essence, chocolate extract], contains: [coffee], facts: [alcohol], cup: 208, dose: 4.3, usda: "02050"}
rose water: {roles: [extract], aka: [rosewater, rose essence, gulab jal, rose extract], cup: 237, dose: 5, usda: "14411"}
orange blossom water: {roles: [extract], aka: [orange flower water], cup: 237, dose: 5, usda: "14411", contains: [orange]}
kewra water: {roles: [extract], aka: [kewra essence, kewra, screwpine essence], cup: 237, dose: 2.5, usda: "14411"}

# Boxed mixes
cake mix: {roles: [mix], emoji: 🍰, listed: yellow cake mix, aka: [yellow cake mix, white cake mix, vanilla cake mix, lemon cake mix, spice cake mix, butter cake mix, angel food cake mix, strawberry cake mix, pound cake mix, carrot cake mix, muffin mix, sugar cookie mix, cookie mix, gingerbread mix], contains: [flour, milk, egg, sugar], allergens: [soy], cup: 130, piece: 470, weights: {package: 470, box: 470}, usda: "18144"}
chocolate cake mix: {is: cake mix, aka: [devil's food cake mix, german chocolate cake mix, red velvet cake mix, chocolate fudge cake mix], contains: [cocoa powder], usda: "18099"}
brownie mix: {roles: [mix], aka: [fudge brownie mix], contains: [flour, chocolate, sugar], cup: 140, weights: {package: 520, box: 520}, usda: "18152"}
baking mix: {roles: [mix], aka: [bisquick, biscuit mix, biscuit baking mix, buttermilk baking mix, all-purpose baking mix, bisquick mix, bake-it-all mix, all-purpose biscuit baking mix], contains: [flour, milk], allergens: [soy], cup: 120, usda: "18010"}
pancake mix: {roles: [mix], emoji: 🥞, aka: [waffle mix, buttermilk pancake mix, tempura batter mix, batter mix, korean pancake mix, tempura flour, tempura batter, fry mix, fish fry mix], contains: [flour, milk, egg], allergens: [soy], cup: 130, usda: "18289"}
cornbread mix: {roles: [mix], aka: [corn bread mix, corn muffin mix, jiffy corn muffin mix, corn mix muffin], contains: [cornmeal, flour, lard, milk], cup: 140, weights: {package: 240, box: 240}, usda: "18022"}
pudding mix: {roles: [mix], emoji: 🍮, listed: instant vanilla pudding mix, aka: [instant vanilla pudding mix, vanilla pudding mix, instant pudding mix, instant vanilla pudding, vanilla instant pudding, instant lemon pudding mix, instant butterscotch pudding mix, instant banana pudding mix, instant pudding, butterscotch pudding mix, lemon pudding mix, banana cream pudding mix, cheesecake pudding mix, french vanilla pudding mix, coconut cream pudding mix], contains: [cornstarch, sugar, milk], raw: ok, cup: 190, weights: {package: 96, box: 96}, usda: "19202"}
chocolate pudding mix: {is: pudding mix, aka: [instant chocolate pudding mix, instant chocolate pudding, chocolate instant pudding], contains: [cocoa powder], usda: "19184"}
pistachio pudding mix: {is: pudding mix, aka: [instant pistachio pudding mix, instant pistachio pudding], contains: [pistachio, almond]}
flavored gelatin: {roles: [mix], aka: [jello, jell-o, jell-o mix, gelatin mix, flavored jell-o mix, flavored gelatin mix, jelly crystal, strawberry gelatin, lime gelatin, lemon gelatin, orange gelatin, raspberry gelatin, cherry gelatin, gelatin dessert, jelly cube, jelly powder, lime jelly, lemon jelly, orange jelly], contains: [gelatin, sugar], raw: ok, cup: 190, weights: {package: 85, box: 85}, usda: "19172"}
custard powder: {roles: [starch], aka: [vanilla custard powder, bird's custard powder], contains: [cornstarch], allergens: [milk], cup: 128, dose: 30, usda: "20027"}
rice mix: {roles: [mix], listed: seasoned rice mix, aka: [seasoned rice mix, rice-a-roni, yellow rice, spanish rice, spanish rice mix, rice pilaf mix, knorr rice sides, long grain and wild rice mix, mexican rice, jambalaya mix, pilau rice, rice pilaf], contains: [rice, chicken bouillon, milk], cup: 180, weights: {package: 190}, usda: "20046"}
ranch seasoning: {roles: [mix], aka: [ranch dressing mix, ranch seasoning mix, dry ranch dressing mix, ranch-style dressing mix, ranch dip mix, ranch salad dressing mix], contains: [buttermilk, garlic, onion], allergens: [soy], raw: ok, cup: 150, weights: {package: 28}, dose: 28, usda: "06094"}
italian dressing mix: {roles: [mix], plural: Italian dressing mix, aka: [italian salad dressing mix, italian-style salad dressing mix], contains: [garlic, onion, bell pepper], allergens: [soy, gluten], raw: ok, cup: 150, weights: {package: 20}, dose: 20, usda: "06094"}
