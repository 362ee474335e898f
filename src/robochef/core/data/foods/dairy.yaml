# Milk, cream, butter, yogurt and ice cream, and the plant foods that stand in for them.

milk: {roles: [milk], listed: whole milk, aka: [full-fat milk, full cream milk, cow milk, doodh, sweet milk, dairy milk, lactose-free milk, buffalo milk, 🥛], emoji: 🥛, allergens: [milk], usda: "01077"}
low-fat milk: {is: milk, short: milk, aka: ["2% milk", "1% milk", reduced-fat milk, semi-skimmed milk, lowfat milk], usda: "01079"}
skim milk: {is: milk, short: milk, aka: [nonfat milk, fat-free milk, skimmed milk, non-fat milk], usda: "01085"}
goat milk: {is: milk, short: milk, aka: [goat's milk, sheep milk], usda: "01106"}
chocolate milk: {roles: [prepared], emoji: 🥛, contains: [cocoa powder, milk], allergens: [soy], measure: volume, cup: 250, liquid: true, aisle: dairy, perishable: true, usda: "01102"}
eggnog: {roles: [prepared], aka: [egg nog], emoji: 🥛, contains: [cream, egg], measure: volume, cup: 254, liquid: true, aisle: dairy, perishable: true, usda: "01057"}
buttermilk: {roles: [buttermilk], aka: [low-fat buttermilk, cultured buttermilk, sour milk, soured milk, chaas], contains: [milk], usda: "01088"}
kefir: {roles: [buttermilk], contains: [milk], usda: "01230"}
whey: {roles: [prepared], emoji: 🥛, contains: [milk], measure: volume, cup: 246, liquid: true, aisle: dairy, perishable: true, usda: "01114"}
evaporated milk: {roles: [canned_milk], aka: [evaporated skim milk, canned milk], contains: [milk], usda: "01096"}
condensed milk: {roles: [canned_milk], listed: sweetened condensed milk, aka: [milkmaid, eagle brand milk], contains: [milk], cup: 306, weights: {can: 397}, usda: "01095"}
milk powder: {roles: [additive], aka: [dry milk, powdered milk, dry milk powder, nonfat dry milk, dried milk, skim milk powder, milk solid, nonfat dry milk powder, buttermilk powder, powdered buttermilk], emoji: 🥛, contains: [milk], dose: 30, cup: 120, usda: "01091"}
khoya: {roles: [soft_cheese], aka: [khoa, mawa, khova], emoji: 🥛, contains: [milk], cut: crumbled, cup: 180, usda: "01090"}
coffee creamer: {roles: [prepared], aka: [creamer, non-dairy creamer, nondairy creamer, powdered creamer, coffee mate, powdered non-dairy creamer], emoji: 🥛, contains: [milk], allergens: [soy], measure: volume, cup: 150, aisle: dairy, usda: "01069"}

# Cream
cream: {roles: [cream], listed: heavy cream, aka: [whipping cream, heavy whipping cream, double cream, fresh cream, thickened cream, malai, sweet cream, cooking cream], contains: [milk], usda: "01053"}
light cream: {is: cream, short: cream, aka: [single cream, table cream, coffee cream, pouring cream, low-fat cream], usda: "01050"}
half-and-half: {is: cream, aka: ["half & half", half-and-half cream, half n half, half half], cup: 242, usda: "01049"}
clotted cream: {is: cream, roles: [sour_cream], aka: [cornish clotted cream, devonshire cream, devon cream], dose: 60, acid: 0, usda: "01145"}
whipped cream: {roles: [sweet_sauce], aka: [sweetened whipped cream, chantilly cream, squirty cream], emoji: 🍦, contains: [cream], dose: 60, cup: 100, aisle: dairy, perishable: true, usda: "01054"}
sour cream: {roles: [sour_cream], aka: [soured cream, dairy sour cream], contains: [cream], usda: "01056"}
light sour cream: {is: sour cream, short: sour cream, aka: [reduced-fat sour cream, low-fat sour cream, fat-free sour cream, nonfat sour cream, non-fat sour cream], usda: "01178"}
creme fraiche: {roles: [sour_cream], listed: crème fraîche, short: crème fraîche, contains: [cream], acid: 0.04, usda: "01052"}
crema: {is: sour cream, listed: Mexican crema, aka: [crema mexicana]}

# Butter
butter: {roles: [butter], listed: unsalted butter, aka: [sweet butter, makhan, white butter, sweet cream butter, brown butter, browned butter, 🧈], emoji: 🧈, contains: [milk], staple: true, usda: "01145"}
salted butter: {is: butter, short: butter, aka: [lightly salted butter, whipped butter], usda: "01001"}
garlic butter: {roles: [prepared], aka: [herb butter, garlic and herb butter, compound butter], emoji: 🧈, contains: [butter, garlic, parsley], dose: 28, measure: volume, cup: 227, aisle: dairy, perishable: true, usda: "01001"}
ghee: {roles: [solid_fat], aka: [clarified butter, desi ghee, drawn butter], contains: [butter], aisle: dairy, usda: "01003"}
margarine: {roles: [butter], aka: [oleo, margerine, buttery spread, oleomargarine, vegetable oil spread, stick margarine, butter substitute, butter alternative, country crock, i can't believe it's not butter], contains: [milk], allergens: [soy], usda: "04610"}

# Yogurt
yogurt: {roles: [yogurt], listed: plain yogurt, aka: [yoghurt, natural yogurt, natural yoghurt, plain yoghurt, curd, dahi, whole-milk yogurt, plain whole-milk yogurt, yogourt, sour curd, lassi], contains: [milk], usda: "01116"}
low-fat yogurt: {is: yogurt, listed: plain low-fat yogurt, short: yogurt, aka: [nonfat yogurt, fat-free yogurt, non-fat yogurt, plain nonfat yogurt, lowfat yogurt, low-fat yoghurt], usda: "01117"}
greek yogurt: {is: yogurt, roles: [yogurt, sour_cream], listed: plain Greek yogurt, short: yogurt, aka: [greek yoghurt, greek-style yogurt, greek-style yoghurt, hung curd, strained yogurt, skyr, thick curd, hung yogurt, thick yogurt, nonfat greek yogurt], usda: "01256"}
labneh: {is: greek yogurt, aka: [labne, yogurt cheese], usda: "01056"}
flavored yogurt: {is: yogurt, listed: vanilla yogurt, short: yogurt, aka: [strawberry yogurt, lemon yogurt, fruit yogurt, peach yogurt, raspberry yogurt, vanilla greek yogurt, blueberry yogurt], facts: [slaughter], usda: "01119"}

# Frozen
ice cream: {roles: [ice_cream], listed: vanilla ice cream, aka: [gelato, vanilla bean ice cream, french vanilla ice cream, vanilla gelato, ice milk, icecream, 🍦, 🍨], emoji: 🍨, contains: [cream, egg], usda: "19095"}
ice cream sandwich: {roles: [prepared], plural: ice cream sandwiches, emoji: 🍨, contains: [ice cream], allergens: [gluten, soy], measure: count, piece: 70, aisle: frozen, usda: "01238"}
chocolate ice cream: {is: ice cream, aka: [mint chocolate chip ice cream, chocolate gelato, chocolate chip ice cream], allergens: [soy], usda: "19270", contains: [cocoa powder]}
strawberry ice cream: {is: ice cream, aka: [neapolitan ice cream], contains: [strawberry], usda: "19271"}
coffee ice cream: {is: ice cream, aka: [espresso ice cream], contains: [coffee]}
nut ice cream: {is: ice cream, aka: [butter pecan ice cream, pistachio ice cream, kulfi, rocky road ice cream, praline ice cream, spumoni], contains: [nut]}
frozen yogurt: {roles: [ice_cream], aka: [vanilla frozen yogurt, frozen vanilla yogurt], contains: [yogurt, egg], cup: 145, usda: "19293"}
sherbet: {roles: [ice_cream], aka: [orange sherbet, lime sherbet, raspberry sherbet, rainbow sherbet, lemon sherbet, pineapple sherbet], emoji: 🍧, contains: [milk, egg white, orange], cup: 148, usda: "19097"}
sorbet: {roles: [ice_cream], aka: [lemon sorbet, raspberry sorbet, mango sorbet, fruit sorbet, 🍧], emoji: 🍧, contains: [fruit], cup: 198, usda: "19280"}

# Plant stand-ins
plant milk: {roles: [milk], generic: true, aka: [non-dairy milk, nondairy milk, dairy-free milk, plant-based milk, vegan milk, milk alternative, coconutmilk beverage], might_be: [soy milk, almond milk, oat milk], usda: "16222"}
soy milk: {is: plant milk, listed: unsweetened soy milk, aka: [soya milk, soymilk, vanilla soy milk, soya drink], like: [milk], contains: [soybean], usda: "16222"}
oat milk: {is: plant milk, listed: unsweetened oat milk, aka: [oat drink, oatmilk], like: [milk], allergens: [gluten], usda: "14639", contains: [oat]}
almond milk: {is: plant milk, listed: unsweetened almond milk, aka: [vanilla almond milk, almondmilk, almond drink], like: [milk], contains: [almond], usda: "14016"}
cashew milk: {is: plant milk, aka: [nut milk, hazelnut milk], contains: [cashew], usda: "14016"}
rice milk: {is: plant milk, listed: unsweetened rice milk, aka: [rice drink], like: [milk], usda: "14639", contains: [rice]}
hemp milk: {is: plant milk, aka: [flax milk], contains: [hemp seed], usda: "14639"}
vegan buttermilk: {roles: [buttermilk], listed: vegan buttermilk (soy milk with a little lemon juice), aka: [dairy-free buttermilk], like: [buttermilk], contains: [soy milk, lemon juice], usda: "16222"}
soured rice milk: {roles: [buttermilk], listed: soured rice milk (rice milk with a little lemon juice), like: [buttermilk], contains: [rice milk, lemon juice], usda: "14639"}
oat cream: {roles: [cream], aka: [oat cooking cream, oat single cream, creamy oat, creamy single oat], like: [cream], allergens: [gluten], usda: "01068", contains: [oat]}
soy cream: {roles: [cream], aka: [soya cream, soy creamer, soya single cream, creamy single soy], like: [cream], contains: [soybean], usda: "01068"}
cashew cream: {roles: [cream], like: [cream], contains: [cashew], usda: "01068"}
vegan cream: {roles: [cream], generic: true, aka: [plant-based cream, dairy-free cream, non-dairy cream, plant cream], might_be: [oat cream, soy cream, cashew cream], usda: "01068"}
condensed coconut milk: {roles: [canned_milk], listed: sweetened condensed coconut milk, aka: [vegan condensed milk], like: [condensed milk], contains: [coconut], cup: 306, weights: {can: 320}, usda: "12116"}
whipped coconut cream: {roles: [sweet_sauce], aka: [coconut whipped cream], emoji: 🥥, like: [whipped cream], contains: [coconut cream, coconut], dose: 60, cup: 120, aisle: dairy, perishable: true, usda: "12115"}
vegan sour cream: {roles: [sour_cream], aka: [dairy-free sour cream, tofu sour cream, vegan creme fraiche], like: [sour cream, creme fraiche], contains: [soybean, cashew], usda: "01074"}
vegan butter: {roles: [butter], aka: [vegan margarine, plant butter, dairy-free butter, dairy-free margarine, plant-based butter, soy margarine, dairy-free spread, earth balance, non-dairy butter, non-dairy margarine, vegan spread, pareve margarine, parve margarine], like: [butter, margarine], allergens: [soy], usda: "04617"}
soy-free vegan butter: {roles: [butter], like: [butter, margarine], contains: [coconut], usda: "04617"}
coconut yogurt: {is: vegan yogurt, roles: [yogurt, sour_cream], listed: plain coconut yogurt, aka: [coconut yoghurt, cultured coconut, coconut milk yogurt], like: [yogurt, sour cream, creme fraiche], contains: [coconut], usda: "01074"}
soy yogurt: {is: vegan yogurt, roles: [yogurt], listed: plain soy yogurt, aka: [soya yogurt, soya yoghurt, soy yoghurt], like: [yogurt], contains: [soybean], usda: "43476"}
almond yogurt: {is: vegan yogurt, aka: [cashew yogurt, almond milk yogurt], like: [yogurt], contains: [almond, cashew]}
oat yogurt: {is: vegan yogurt, like: [yogurt], allergens: [gluten], contains: [oat]}
vegan yogurt: {roles: [yogurt], generic: true, aka: [dairy-free yogurt, plant-based yogurt, non-dairy yogurt, vegan yoghurt], might_be: [soy yogurt, coconut yogurt, almond yogurt, oat yogurt], usda: "43476"}
vegan ice cream: {roles: [ice_cream], aka: [dairy-free ice cream, non-dairy ice cream, soy ice cream], like: [ice cream], contains: [soybean, cashew, coconut], allergens: [gluten], usda: "19095"}
coconut milk ice cream: {roles: [ice_cream], listed: dairy-free coconut milk ice cream, like: [ice cream], contains: [coconut], usda: "19095"}
