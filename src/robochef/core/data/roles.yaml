# A role says how a food cooks. Its values are the defaults of every food that has it as its first role.

# Meat
poultry_cut: {}  # boneless poultry that cooks quickly: chicken breast, chicken thigh, turkey cutlet, duck breast
poultry_bone_in: {}  # drumsticks, wings, bone-in thighs
whole_bird: {}
steak: {}  # tender red meat, safe when pink: sirloin, flank, lamb loin
chop: {}  # pork chop, pork tenderloin, lamb chop, veal cutlet
tough_cut: {}  # needs a long braise: chuck, pork shoulder, lamb shoulder, shank, oxtail
ribs: {}
joint: {}  # a large tender roast: pork loin, leg of lamb, rib roast
mince: {}
sausage: {}  # raw, and must be cooked through
smoked_sausage: {}  # ready cooked or dried, sliced and browned: kielbasa, andouille, Spanish chorizo, hot dog
cured: {}  # rendered in a pan: bacon, pancetta
deli: {}  # ready to eat: ham, prosciutto, salami
cooked_meat: {}
offal: {}  # and bones

# Fish
white_fish: {}
oily_fish: {}  # salmon, trout, tuna steak, swordfish, mackerel
canned_fish: {}
smoked_fish: {}  # and roe
shellfish: {}  # raw and quick: shrimp, scallop, squid
cooked_shellfish: {}  # crabmeat, lobster meat
bivalve: {}  # in the shell

# Other proteins
egg: {}
egg_part: {}  # yolk, white, and egg replacers
tofu: {}  # firm and fryable: tofu, tempeh, seitan
canned_bean: {}  # cooked pulses. A plain "chickpea" or "kidney bean" is the canned one
dried_bean: {}  # must be soaked and boiled
lentil: {}  # dry, and needs no soaking

# Vegetables
onion: {}  # sweated as a base: onion, shallot, leek
aromatic: {}  # fried for a minute: garlic, ginger, lemongrass
scallion: {}
fresh_chile: {}
stalk: {}  # celery, fennel
potato: {}  # and sweet potato, yam, plantain
root: {}  # carrot, parsnip, beet, turnip
winter_squash: {}
firm_veg: {}  # broccoli, cauliflower, green beans, Brussels sprouts
tender_veg: {}  # zucchini, bell pepper, asparagus, eggplant, okra, snow peas
small_veg: {}  # needs no cutting: peas, corn, edamame
mushroom: {}
tomato: {}  # fresh
cabbage: {}
hardy_leaf: {}  # kale, collards, chard
cooking_leaf: {}  # wilts at once: spinach, bok choy
salad_leaf: {}
salad_veg: {}  # best raw: cucumber, radish, sprouts
avocado: {}
jarred_veg: {}  # mild and ready: artichoke hearts, roasted peppers, water chestnuts
pickle: {}  # sharp or salty, used sparingly: olives, capers, kimchi, sun-dried tomatoes
canned_tomato: {}
puree: {}  # pumpkin puree, applesauce
seaweed: {}
soaked: {}  # dried, and soaked before use: porcini, ancho chiles

# Fruit
orchard_fruit: {}  # apple, pear
stone_fruit: {}  # and figs
berry: {}  # and grapes, pomegranate seeds
tart_fruit: {}  # must be cooked with sugar: rhubarb, cranberries
banana: {}
tropical_fruit: {}
melon: {}
sweet_citrus: {}  # eaten in segments: orange, grapefruit
sour_citrus: {}  # whole lemons and limes
zest: {}
dried_fruit: {}

# Herbs and spices
soft_herb: {}  # fresh, added at the end
woody_herb: {}  # fresh, cooked in
dried_herb: {}
infusion: {}  # cooked whole and taken out: bay leaf, cinnamon stick, star anise
seed_spice: {}  # fried whole and eaten: cumin seeds, mustard seeds, curry leaves
ground_spice: {}  # savory
sweet_spice: {}  # ground cinnamon, nutmeg, cardamom
spice_blend: {}
chile_powder: {}  # and flakes
salt: {}
pepper: {}

# Starches
rice: {}
grain: {}  # simmered: quinoa, barley, farro, bulgur
couscous: {}  # steeped
cooked_grain: {}
oats: {}
long_pasta: {}
short_pasta: {}
small_pasta: {}  # orzo, ditalini
sheet_pasta: {}  # lasagna sheets, cannelloni, jumbo shells
filled_pasta: {}  # and gnocchi
noodle: {}  # Asian noodles
bread: {}
bun: {}
flatbread: {}  # pita, naan
tortilla: {}
crumb: {}
cracker: {}  # and chips, croutons
cookie: {}
cake: {}
cereal: {}
pastry: {}  # bought: puff pastry, pie crust, phyllo
dough: {}  # bought: pizza dough, biscuit dough
wrapper: {}
flour: {}  # bakes like wheat flour, cup for cup
other_flour: {}  # almond flour, chickpea flour, rice flour
cornmeal: {}  # and semolina, grits
starch: {}  # thickens: cornstarch

# Dairy and what stands in for it
milk: {}
buttermilk: {}
cream: {}
coconut_milk: {}
canned_milk: {}
yogurt: {}
sour_cream: {}
butter: {}  # and margarine
hard_cheese: {}  # grated over
melting_cheese: {}
crumbly_cheese: {}  # feta, goat cheese, blue cheese
soft_cheese: {}  # cream cheese, ricotta, mascarpone, brie
frying_cheese: {}  # paneer, halloumi
ice_cream: {}

# Fats
oil: {}
finishing_oil: {}  # sesame oil, chile oil, walnut oil
solid_fat: {}  # ghee, lard, shortening, coconut oil

# Sauces and seasonings
vinegar: {}
citrus_juice: {}  # lemon and lime
souring: {}  # tamarind, amchur, pomegranate molasses
salty_sauce: {}  # soy sauce, fish sauce, Worcestershire sauce
thick_sauce: {}  # hoisin, oyster sauce, ketchup, barbecue sauce
hot_sauce: {}
paste: {}  # cooked in: tomato paste, curry paste, miso, harissa, gochujang
mustard: {}  # and horseradish, wasabi
mayonnaise: {}
dressing: {}
table_sauce: {}  # ready to spoon over: salsa, pesto, chutney, hummus
cooking_sauce: {}  # marinara, enchilada sauce, condensed soup
stock: {}
stock_cube: {}  # and concentrates, soup mixes

# Liquids
water: {}
ice: {}
wine: {}
beer: {}  # and cider
spirit: {}
liqueur: {}  # and bitters
juice: {}
soda: {}
brew: {}  # coffee, tea

# Nuts, sweet things and baking
nut: {}
seed: {}
nut_butter: {}  # and tahini
coconut: {}  # dried
sugar: {}
syrup: {}  # and honey
jam: {}
sweet_sauce: {}  # caramel, frosting, whipped topping
chocolate: {}
cocoa: {}  # and espresso powder, matcha
candy: {}  # and marshmallows, sprinkles
extract: {}  # and flower waters
leavener: {}
yeast: {}
setting: {}  # gelatin, agar, pectin
mix: {}  # boxed cake, pudding and baking mixes
additive: {}  # coloring, gums, cream of tartar
prepared: {}  # a finished dish or anything else that no dish form cooks with
