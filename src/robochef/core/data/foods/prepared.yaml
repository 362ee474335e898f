# Finished dishes that recipes use as ingredients. Their contents err wide, since every maker's differ.
french fry: {roles: [prepared], plural: French fries, listed: frozen French fries, short: fries, emoji: 🍟, aka: [🍟, fries, oven chip, oven fry, frozen fry, steak fry, shoestring fry, waffle fry, potato wedge], contains: [potato], allergens: [gluten], raw: poor, cook: {roast: 25}, done: crisp and golden, cup: 100, weights: {package: 794, bag: 794}, usda: "11402"}
tater tot: {roles: [prepared], plural: tater tots, aka: [potato puff, potato nugget, potato gem], contains: [potato, onion], raw: poor, cook: {roast: 25}, done: crisp and golden, cup: 130, piece: 9, weights: {package: 907}, usda: "11398"}
onion ring: {roles: [prepared], plural: onion rings, listed: frozen onion rings, aka: [breaded onion ring], contains: [onion, flour, milk], raw: poor, cup: 60, piece: 15, usda: "11295"}
potato salad: {roles: [prepared], contains: [potato, mayonnaise, celery, onion], cup: 250, usda: "11414"}
coleslaw: {roles: [prepared], aka: [cole slaw, slaw], contains: [cabbage, carrot, mayonnaise, onion], allergens: [milk], measure: volume, cup: 190, usda: "21127"}
caesar salad: {roles: [prepared], plural: Caesar salads, contains: [lettuce, caesar dressing, crouton], measure: volume, cup: 100, usda: "21127"}
waldorf salad: {roles: [prepared], plural: Waldorf salads, contains: [apple, celery, walnut, mayonnaise], measure: volume, cup: 140, usda: "21127"}
falafel: {roles: [prepared], emoji: 🧆, aka: [🧆, moroccan falafel, falafel mix], contains: [chickpea, onion, garlic, parsley, cilantro, cumin, flour, sesame seed], piece: 20, usda: "16138"}
samosa: {roles: [prepared], plural: samosas, aka: [vegetable samosa], contains: [flour, potato, pea, onion, curry powder], measure: count, piece: 50, usda: "16138"}
onion bhaji: {roles: [prepared], plural: onion bhajis, aka: [pakora, bhaji, pakoda], contains: [onion, chickpea flour, flour, curry powder], measure: count, piece: 40, usda: "16138"}
idli: {roles: [prepared], plural: idlis, aka: [dosa, appam], contains: [rice, lentil], measure: count, piece: 40, usda: "20045"}
vegetable spring roll: {roles: [prepared], plural: vegetable spring rolls, contains: [flour, cabbage, carrot, onion, soy sauce, sesame seed], measure: count, piece: 30, usda: "22955", allergens: [milk]}
egg roll: {roles: [prepared], plural: egg rolls, aka: [spring roll], contains: [egg roll wrapper, pork, shrimp, cabbage, soy sauce, sesame seed, celery], measure: count, piece: 85, usda: "22953"}
dumpling: {roles: [prepared], plural: dumplings, listed: frozen dumplings, emoji: 🥟, aka: [🥟, potsticker, pot sticker, gyoza, wonton, mandu, momo], contains: [wonton wrapper, pork, shrimp, cabbage, scallion, soy sauce, sesame seed], raw: unsafe, cook: {simmer: 7}, done: hot through, measure: count, piece: 25, usda: "22953"}
breaded squid: {roles: [prepared], aka: [salt and pepper squid, breaded calamari], contains: [squid, flour, egg, milk], raw: unsafe, cook: {roast: 14}, done: crisp and hot through, usda: "15176"}
pierogi: {roles: [prepared], aka: [pierogies, perogies], contains: [flour, potato, cheddar, egg, onion], raw: poor, cook: {simmer: 5}, done: hot through, measure: count, piece: 38, usda: "20110"}
macaroni and cheese: {roles: [prepared], aka: [mac and cheese, macaroni and cheese mix, macaroni cheese, macaroni and cheese dinner], contains: [macaroni, cheddar], cup: 200, weights: {package: 206, box: 206}, usda: "22247"}
chili con carne: {roles: [prepared], aka: [chili with beans, chili without beans, chili no beans, canned chili], contains: [beef, pork, kidney bean, tomato, chili powder, onion, flour], allergens: [soy], measure: can, cup: 250, weights: {can: 425}, usda: "22904"}
pizza: {roles: [prepared], plural: pizzas, emoji: 🍕, aka: [🍕, frozen pizza, cheese pizza], contains: [pizza dough, mozzarella, marinara sauce], measure: count, piece: 450, weights: {slice: 100}, usda: "21224"}
pancake: {roles: [prepared], plural: pancakes, emoji: 🥞, aka: [🥞, buttermilk pancake, crepe, blini], contains: [flour, egg, milk], measure: count, piece: 40, usda: "18288"}
waffle: {roles: [prepared], plural: waffles, emoji: 🧇, aka: [🧇], contains: [flour, egg, milk], allergens: [soy], measure: count, piece: 35, usda: "18365"}
yorkshire pudding: {roles: [prepared], plural: Yorkshire puddings, aka: [popover], contains: [flour, egg, milk], measure: count, piece: 20, usda: "18288"}
cheesecake: {roles: [prepared], emoji: 🍰, aka: [new york cheesecake, salted caramel cheesecake, honeycomb cheesecake, zillionaires' cheesecake, key lime pie], contains: [cream cheese, egg, digestive biscuit, gelatin], measure: count, piece: 90, usda: "18147"}
tiramisu: {roles: [prepared], contains: [mascarpone, ladyfinger, coffee, marsala, cocoa powder], measure: count, piece: 90, usda: "18147"}
sticky toffee pudding: {roles: [prepared], contains: [flour, egg, butter, cream, date], measure: count, piece: 100, usda: "18146"}
posset: {roles: [prepared], aka: [lemon posset, lemon and lime posset], contains: [cream, lemon, lime], measure: count, piece: 90, usda: "18147"}
arancini: {roles: [prepared], aka: [risotto ball], contains: [rice, mozzarella, parmesan, breadcrumb, egg, chicken stock, beef, white wine], measure: count, piece: 40, usda: "16138"}
dessert pot: {roles: [prepared], plural: dessert pots, aka: [pots & co, pots and co, pot de creme, gu, gu dessert], contains: [cream, egg, chocolate, flour], measure: count, piece: 85, usda: "19182"}
streusel: {roles: [prepared], aka: [streusel topping, crumb topping, crumble topping], contains: [flour, butter, sugar, oat, pecan], measure: volume, cup: 140, usda: "18192"}
