# How a seed gets into a form that has no slot for it. The first rule that suits the form is used.
# `for`: it takes the place of one of these foods, in any slot that accepts that food.
# `with`: it goes in with a host from hosts.yaml, as a `share` of the host's weight or in an `amount` of its own.

# One food for another
- {seeds: [arborio rice, paella rice, sticky rice], for: [short-grain rice]}
- {seeds: [parboiled rice, jasmine rice, basmati rice], for: [rice]}
- {seeds: [spaghetti, linguine, bucatini, fettuccine], for: [wheat noodle, lo mein noodle]}
- {seeds: [macaroni, fusilli, penne, farfalle], for: [wheat noodle], in: [noodles, noodle_soup]}
- {seeds: [red lentil, moong dal, toor dal, chana dal, split pea], for: [red lentil, toor dal, moong dal], in: [_simmered]}
- {seeds: [any canned_tomato], for: [canned tomato]}
- {seeds: [fire-roasted tomato, canned tomato], but: [tomato puree, tomato sauce, crushed tomato], for: [tomato], in: [_sauced, eggs], prep: drained and chopped}
- {seeds: [any stock], for: [chicken stock, vegetable stock]}
- {seeds: [any milk], for: [milk]}
- {seeds: [evaporated milk], for: [cream, coconut milk, milk], in: [_sauced, quiche, mash, pancakes, bread_pudding, french_toast, hot_drink]}
- {seeds: [vanilla bean], for: [vanilla extract], amount: 1, prep: scraped-out seeds only}
- {seeds: [anardana, amchur], for: [sumac], amount: 2 tsp}
- {seeds: [matzo, saltine, butter cracker, cheese cracker, rice cracker, cornflake, flattened rice, puffed rice, potato chip, tortilla chip, pretzel],
   for: [breadcrumb, panko], prep: crushed to crumbs}
- {seeds: [egg white, liquid egg], for: [egg], in: [_coated, muffins, quick_bread, scones, cornbread, fried_rice]}
- {seeds: [egg yolk], for: [egg], in: [meatballs, burger, fritters, cookies], amount: 2}
- {seeds: [any nut], but: [trail mix, chestnut, candied nut], for: [peanut, walnut, sliced almond], prep: {pine nut, sliced almond, slivered almond: toasted, default: toasted and chopped}}
- {seeds: [any cookie], for: [graham cracker], prep: crushed to crumbs}
- {seeds: [oyster], for: [shrimp], in: [soup, chowder, gumbo, stew], amount: 24, prep: shucked}
- {seeds: [rose wine], for: [white wine]}
- {seeds: [beef heart, beef kidney, tripe], for: [offal], prep: {tripe: "cleaned, blanched and cut into strips", default: trimmed and cut into bite-size pieces}}
- {seeds: [corn on the cob], for: [corn], amount: 3, prep: kernels cut off}
- {seeds: [leg of lamb], for: [lamb shoulder], in: [_simmered], prep: cut into chunks}
- {seeds: [hash brown], for: [potato], in: [soup, chowder, hash, casserole], prep: thawed}
- {seeds: [soy chunk], for: [tofu], in: [_simmered, stir_fry, fried_rice, noodles, pilaf, bowl], amount: 110 g, prep: soaked in boiling water for 10 minutes and squeezed dry}
- {seeds: [creamed corn], for: [corn], in: [soup, chowder, casserole], amount: 800 g}
- {seeds: [jicama], for: [cucumber], in: [cooler, smoothie], amount: 225 g, prep: peeled and finely chopped}
- {seeds: [live lobster], for: [lobster tail, shrimp], amount: 2, prep: "blanched for 3 minutes, shelled and cut into chunks", in: [_sauced, salad, stir_fry, noodles, fried_rice]}

# For part of another
- {seeds: [egg white, egg yolk, liquid egg], with: [beaten_eggs, binding_egg], share: 0.4}
- {seeds: [any flour], with: [flour], share: 0.4}
- {seeds: [coconut flour, vital wheat gluten, wheat germ, wheat bran, oat bran, flaxseed, milk powder, malted milk powder, protein powder, coconut milk powder, potato flake],
   with: [flour], share: 0.09, prep: {flaxseed: ground}}
- {seeds: [any other_flour, cornmeal, semolina, oat, quick oat], with: [flour], share: 0.22}
- {seeds: [cornstarch, potato starch, tapioca starch, arrowroot, custard powder], with: [flour], share: 0.12}
- {seeds: [rice flour, chickpea flour, almond flour, cornmeal, semolina, polenta, masa harina, wheat germ, cornstarch, potato starch, flaxseed], with: [coating], share: 0.35,
   prep: {flaxseed: ground}}
- {seeds: [any lentil], with: [dal], share: 0.4}
- {seeds: [brown sugar, palm sugar, coconut sugar, jaggery, maple sugar, turbinado sugar, powdered sugar, _table_syrup, cane syrup, rice syrup], with: [any_sugar], share: 0.3}
- {seeds: [sweetener], with: [any_sugar], share: 0.4, prep: granulated}
- {seeds: [molasses, corn syrup, malt syrup], with: [any_sugar], share: 0.2}
- {seeds: [ghee, coconut oil, shortening, lard, margarine], with: [butter], share: 0.35}
- {seeds: [any milk, any cream, evaporated milk, coconut milk], with: [milk], share: 0.35}
- {seeds: [any yogurt, any sour_cream, applesauce, pumpkin puree, sweet potato puree, sourdough starter], with: [batter_milk], share: 0.4}
- {seeds: [banana], with: [batter_milk], share: 0.5, prep: mashed}
- {seeds: [mango puree, fruit puree], with: [sweet_milk], in: [smoothie, frozen, mousse, pancakes, muffins, cake], share: 0.35}
- {seeds: [any sour_cream, mascarpone, cream cheese], with: [cream], share: 0.4}
- {seeds: [any cream, evaporated milk, any buttermilk, any yogurt, any sour_cream], with: [creamy_dressing], share: 0.3}
- {seeds: [any stock], with: [stock], share: 0.5}
- {seeds: [any stock], with: [broth], share: 0.5}
- {seeds: [white wine, rose wine, red wine, sherry, vermouth, beer, ale, stout, hard cider, apple cider, tomato juice, vegetable juice, carrot juice, coconut water], with: [broth], share: 0.2}
- {seeds: [_acid], with: [acid], share: 0.5}

# Beside another
- {seeds: [baking soda], with: [batter_flour], amount: 1/4 tsp}
- {seeds: [baking powder], with: [sweet_flour], amount: 1/2 tsp}
- {seeds: [baking soda, baking powder], with: [coating], in: [fritters, meatballs], amount: 1/4 tsp}
- {seeds: [cream of tartar, xanthan gum], with: [sweet_flour], amount: 1/2 tsp}
- {seeds: [bay leaf, clove, cardamom pod, black cardamom, star anise, allspice berry, juniper berry, peppercorn, dried red chile, arbol chile], with: [cooked_garlic, onion],
   amount: {bay leaf, black cardamom: 1, star anise: 1, clove: 2, default: 1 dose}, prep: ground to a powder}
- {seeds: [cinnamon stick], with: [cooked_garlic, onion], amount: 1, prep: left whole and fished out at the end, in: [stew, braise, chili, tagine, curry, pilaf]}
- {seeds: [any ground_spice, any seed_spice, any spice_blend, any chile_powder, ginger, fresh turmeric, ginger paste, ginger-garlic paste, garlic paste,
           lemongrass paste, any fresh_chile], but: [_odd_spice, lavender, furikake, dukkah, everything bagel seasoning], with: [cooked_garlic, onion],
   amount: 1 dose}
- {seeds: [_cooking_herb], but: [lavender], with: [cooked_garlic, onion], amount: {any woody_herb: 2 tsp, default: 1 dose}, not_with: [doenjang, miso, dashi, kimchi, curry paste]}
- {seeds: [cinnamon, nutmeg, mace, ground clove, allspice, cardamom, ground ginger], with: [cooked_garlic, onion], amount: 0.5 dose}
- {seeds: [curry paste, harissa, chipotle in adobo, chipotle paste, gochujang, tomato paste, red pepper paste, sofrito, jerk paste, anchovy, anchovy paste], with: [cooked_garlic],
   amount: 0.7 dose}
- {seeds: [cumin, ground coriander, paprika, smoked paprika, garlic powder, onion powder, mustard powder, sumac, curry powder, lemon pepper, any chile_powder, any dried_herb, ginger,
           any mustard, any hot_sauce, miso, honey, maple syrup, any zest], but: [lavender], with: [dressing], amount: 0.6 dose}
- {seeds: [orange juice, pineapple juice, grapefruit juice, apple juice, apple cider, pomegranate juice], with: [dressing], amount: 3 tbsp}
- {seeds: [sherry, white wine, any stock, evaporated milk, cream], with: [dressing], in: [salad, grain_salad, slaw, dressing], amount: {any wine: 1 tbsp, default: 2 tbsp}}
- {seeds: [anise liqueur, ouzo, brandy, apple brandy, whiskey, bourbon], with: [wine], amount: 2 tbsp}
- {seeds: [cornstarch, potato starch, arrowroot], with: [broth, cream], amount: 1 tbsp, prep: stirred smooth with a spoonful of cold water}
- {seeds: [chana dal, urad dal], with: [fried_onion], in: [eggs, hash, vegetables, pilaf, stir_fry, fried_rice], amount: 1/3 cup, precooked: true, prep: rinsed}
- {seeds: [pumpkin puree, sweet potato puree, creamed corn, refried bean], with: [broth, sauce_tomato], amount: 1 cup}
- {seeds: [raisin, currant, date, prune, dried apricot, dried fig, dried pear, dried apple, dried cherry, dried cranberry], with: [broth], in: [stew, braise, tagine, curry], amount: 1/2 cup}
- {seeds: [coffee, espresso], with: [broth, sauce_tomato], in: [chili, beans, stew, braise], amount: {espresso: 1/4 cup, default: 1/2 cup}}
- {seeds: [desiccated coconut, fresh coconut], with: [cooked_garlic, fried_onion], in: [dal, curry, vegetables, stir_fry, pilaf, soup, stew], amount: 1/3 cup}
- {seeds: [brown sugar, honey, maple syrup, molasses, jaggery, palm sugar], with: [sauce_tomato, acid], amount: 1 tbsp}
- {seeds: [any salty_sauce, worcestershire sauce, any hot_sauce, any mustard], but: [browning sauce, wasabi], with: [broth, sauce_tomato], amount: 0.6 dose}
- {seeds: [any sweet_spice, turmeric, fennel seed, anise seed, five-spice powder, espresso powder, matcha, any zest], but: [thandai masala, rose petal], with: [sweet_flour, sugar],
   amount: {any zest: 2 tsp, turmeric: 1/2 tsp, matcha, espresso powder: 2 tsp, default: 1 dose}, prep: {any seed_spice: finely ground}}
- {seeds: [clove, cardamom pod, star anise, ground coffee], with: [sweet_flour, sugar], amount: {ground coffee: 2 tsp, star anise: 1, default: 1 dose},
   prep: {ground coffee: very fine, default: ground to a powder}}
- {seeds: [cocoa powder], with: [sweet_flour], share: 0.12}
- {seeds: [cocoa powder], with: [sugar], amount: 3 tbsp, in: [custard, rice_pudding, cheesecake, bread_pudding, porridge, smoothie, hot_drink]}
- {seeds: [any extract, _dessert_spirit, _fruit_liqueur, _cream_liqueur], with: [vanilla, sweet_milk, fruit_sugar], amount: {any extract: 1 dose, default: 2 tbsp}}
- {seeds: [red wine, white wine, rose wine, dessert wine, _bar_juice, balsamic vinegar, cider vinegar], with: [fruit_sugar], amount: {any vinegar: 1 tbsp, default: 1/4 cup}}
- {seeds: [_bar_juice, orange juice concentrate, tamarind paste, any liqueur, ground clove, cinnamon, ground ginger, cardamom], but: [_cream_liqueur], with: [drink], not_with: [coffee, espresso, any milk, any cream],
   amount: {orange juice concentrate: 1/4 cup, any juice: 1/2 cup, tamarind paste: 1 tbsp, any sweet_spice: 1/8 tsp, bitters: 1/2 tsp, default: 1/4 cup}}
- {seeds: [orange juice concentrate, apple juice concentrate, lemonade concentrate], with: [vanilla, fruit_sugar, sugar], amount: 3 tbsp, prep: thawed}
- {seeds: [orange juice concentrate, apple juice concentrate], with: [dressing, acid], amount: 2 tbsp, prep: thawed}
- {seeds: [any dried_bean], with: [dal, broth, sauce_tomato], amount: 1/2 cup, precooked: true, prep: soaked overnight and drained}
- {seeds: [soy chunk], with: [broth, sauce_tomato], amount: 55 g, prep: soaked in boiling water for 10 minutes and squeezed dry, not_with: [meat, seafood]}
- {seeds: [dried porcini, dried shiitake], with: [stock, broth, sauce_tomato, cooked_garlic], amount: 15 g, prep: soaked in hot water for 15 minutes and chopped}
- {seeds: [tequila, gin, vodka, rum, whiskey, bourbon, brandy], with: [sauce_tomato, wine, broth], amount: 2 tbsp}
- {seeds: [ground coffee, espresso powder], with: [cooked_garlic], in: [chili, beans, stew, braise, roast, grill], amount: 2 tsp, prep: {ground coffee: very fine}, not_with: [seafood]}
- {seeds: [sprinkle], with: [sweet_flour], in: [cookies, cake, muffins, pancakes, bars, scones], amount: 1/3 cup}
- {seeds: [giblet], with: [stock, broth], amount: 170 g, precooked: true, prep: trimmed and finely chopped}
- {seeds: [pectin], with: [fruit_sugar], in: [compote, crumble], amount: 2 tsp}
- {seeds: [food coloring], with: [vanilla, sweet_milk, batter_milk, binding_egg], amount: 1/4 tsp}
