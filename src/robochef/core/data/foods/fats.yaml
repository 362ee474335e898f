# Cooking oils
oil: {roles: [oil], generic: true, cup: 218, dose: 27, usda: "04044"}
vegetable oil: {is: oil, staple: true, short: oil, aka: [cooking oil, neutral oil, salad oil, frying oil, veg oil, flavorless oil, refined oil, neutral cooking oil, wesson oil, vegatable oil, crisco vegetable oil]}
canola oil: {is: vegetable oil, short: oil, aka: [rapeseed oil, canola], usda: "04582"}
sunflower oil: {is: vegetable oil, short: oil, aka: [sunflower seed oil, safflower oil], usda: "04506"}
corn oil: {is: vegetable oil, short: oil, aka: [mazola corn oil, maize oil], contains: [corn], usda: "04518"}
grapeseed oil: {is: vegetable oil, short: oil, aka: [grape seed oil], usda: "04517"}
rice bran oil: {is: vegetable oil, short: oil, usda: "04037", contains: [rice]}
soybean oil: {is: vegetable oil, short: oil, aka: [soy oil, soya oil], allergens: [soy]}
peanut oil: {is: vegetable oil, short: oil, aka: [groundnut oil, arachis oil, wok oil], contains: [peanut], usda: "04042"}
avocado oil: {is: vegetable oil, short: oil, contains: [avocado], usda: "04581"}
olive oil: {is: oil, staple: true, roles: [oil, finishing_oil], emoji: 🫒, aka: [extra-virgin olive oil, virgin olive oil, evoo, light olive oil, pomace oil], cup: 216, usda: "04053"}
mustard oil: {is: oil, aka: [sarson ka tel], allergens: [mustard], usda: "04583"}
palm oil: {is: oil, aka: [red palm oil, dende oil], usda: "04055"}
annatto oil: {is: oil, aka: [achiote oil], contains: [annatto]}
cooking spray: {is: oil, roles: [additive], listed: nonstick cooking spray, aka: [nonstick cooking spray, nonstick spray, non-stick cooking spray, vegetable oil spray, nonstick vegetable oil spray, vegetable cooking spray, olive oil spray, olive oil cooking spray, oil spray, pam, spray oil, canola oil spray, vegetable oil cooking spray, non-stick spray, vegetable spray, nonstick olive oil spray], allergens: [soy], cup: 218, piece: 0.3, dose: 1, usda: "04679"}
baking spray: {is: cooking spray, aka: [baker's joy, nonstick baking spray], contains: [flour]}

# Finishing oils
sesame oil: {is: oil, roles: [finishing_oil], listed: toasted sesame oil, aka: [toasted sesame oil, dark sesame oil, asian sesame oil, oriental sesame oil, til oil, sesame seed oil, roasted sesame oil], contains: [sesame seed], cup: 218, dose: 9, usda: "04058"}
chile oil: {is: oil, roles: [finishing_oil], aka: [chili oil, chilli oil, hot chili oil, hot chile oil, rayu, la-yu], contains: [chile, sesame seed], cup: 218, dose: 9, heat: 0.04, usda: "04044"}
walnut oil: {is: oil, roles: [finishing_oil], contains: [walnut], cup: 218, dose: 27, usda: "04528"}
hazelnut oil: {is: oil, roles: [finishing_oil], contains: [hazelnut], cup: 218, dose: 20, usda: "04532"}
almond oil: {is: oil, roles: [finishing_oil], aka: [nut oil, macadamia oil, pistachio oil, argan oil], contains: [almond], cup: 218, dose: 20, usda: "04529"}
truffle oil: {is: oil, roles: [finishing_oil], aka: [white truffle oil, black truffle oil, truffle flavoured extra-virgin olive oil], contains: [olive oil, mushroom], cup: 216, dose: 5, usda: "04053"}
garlic oil: {is: oil, roles: [finishing_oil], aka: [garlic-infused oil, garlic olive oil, garlic-infused olive oil, garlic flavored olive oil], contains: [olive oil, garlic], cup: 216, dose: 14, usda: "04053"}
herb oil: {is: oil, roles: [finishing_oil], aka: [basil oil, rosemary oil, chive oil], contains: [olive oil, basil], cup: 216, dose: 14, usda: "04053"}
flaxseed oil: {is: oil, roles: [finishing_oil], aka: [flax oil, flax seed oil, hemp oil, pumpkin seed oil], cup: 218, dose: 14, usda: "42231", contains: [flaxseed]}

# Solid fats
coconut oil: {is: oil, roles: [solid_fat, oil], emoji: 🥥, aka: [virgin coconut oil, extra-virgin coconut oil], like: [ghee, lard], contains: [coconut], cup: 218, dose: 27, usda: "04047"}
shortening: {roles: [solid_fat], listed: vegetable shortening, aka: [vegetable shortening, crisco, solid vegetable shortening, butter flavored shortening, vanaspati, dalda, vegetable fat, trex, shortning], like: [lard, suet], allergens: [soy], cup: 205, dose: 26, usda: "04031"}
lard: {roles: [solid_fat], aka: [pork fat, leaf lard, manteca, pork lard, rendered pork fat], contains: [pork], cup: 205, dose: 26, usda: "04002"}
bacon fat: {is: lard, aka: [bacon grease, bacon dripping], contains: [bacon], usda: "04609"}
beef dripping: {roles: [solid_fat], aka: [beef tallow, tallow, beef fat], contains: [beef], cup: 205, dose: 26, usda: "04001"}
suet: {roles: [solid_fat], aka: [beef suet, shredded suet], contains: [beef, flour], cup: 120, dose: 60, usda: "04001"}
vegetable suet: {roles: [solid_fat], aka: [vegetarian suet], like: [suet], contains: [flour], cup: 120, dose: 60, usda: "04031"}
duck fat: {roles: [solid_fat], aka: [goose fat, rendered duck fat], contains: [duck], cup: 205, dose: 38, usda: "04574"}
chicken fat: {roles: [solid_fat], aka: [schmaltz, rendered chicken fat], contains: [chicken], cup: 205, dose: 26, usda: "04542"}
pan dripping: {roles: [solid_fat], generic: true, plural: pan drippings, aka: [dripping, meat dripping, turkey dripping], contains: [beef, pork, chicken], cup: 205, dose: 26, usda: "04606"}
cocoa butter: {roles: [solid_fat], aka: [cacao butter], cup: 218, dose: 27, usda: "04501"}
