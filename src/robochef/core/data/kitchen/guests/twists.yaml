# The bold flavors that a wild dish may be given. Each needs one of the foods that it `likes` in the dish,
# and is no twist in the cuisines that are its `home`. A savory dish of Asia takes only those that are `also` for its cuisine.
# The models choose among those that can work.

# Savory
- {seeds: [gochujang], with: [garlic], amount: 2 tbsp, home: [korean], also: [chinese, japanese], likes: [_pork_and_fowl, beef, any tofu, _tomatoes, _sweet_roots, egg, cheddar, shrimp, salmon, any cabbage, any canned_bean]}
- {seeds: [harissa], with: [garlic], amount: 2 tbsp, home: [moroccan, middle_eastern], likes: [chicken, lamb, beef, _fish_fillet, shrimp, _tomatoes, _sweet_roots, egg, any canned_bean, any lentil, eggplant, cauliflower, any yogurt]}
- {seeds: [miso], with: [cream, dressing, cooked_garlic], amount: 2 tbsp, home: [japanese, korean], also: [chinese], likes: [any mushroom, _fish_fillet, scallop, corn, _sweet_roots, eggplant, any potato, any cabbage, parmesan, any salad_leaf, _greens, chicken, green bean]}
- {seeds: [chipotle in adobo], with: [garlic, fried_onion], amount: 2, home: [mexican], also: [indian], likes: [_pork_and_fowl, beef, shrimp, _tomatoes, _sweet_roots, corn, any canned_bean, cheddar, egg, any potato]}
- {seeds: [chili crisp], with: [dressing, garlic], amount: 2 tbsp, home: [chinese, mexican], also: [japanese, korean, thai, vietnamese], likes: [egg, any long_pasta, cucumber, avocado, any tofu, shrimp, broccoli, green bean, any melon, honey]}
- {seeds: [nduja], with: [cooked_garlic], amount: 50 g, likes: [any bivalve, shrimp, squid, _tomatoes, white bean, egg, cauliflower]}
- {seeds: [red curry paste], with: [cooked_garlic], amount: 2 tbsp, home: [thai, vietnamese, indian], likes: [any winter_squash, sweet potato, carrot, any lentil, any bivalve, corn, coconut milk]}
- {seeds: [preserved lemon], with: [garlic, dressing], amount: 1/2, prep: seeded and finely chopped, home: [moroccan], likes: [chicken, lamb, _quick_seafood, any canned_bean, any lentil, zucchini, asparagus, _greens, any potato, _pasta]}
- {seeds: [kimchi], with: [fried_onion], amount: 1 cup, prep: drained and chopped, home: [korean], also: [japanese, chinese], likes: [pork, bacon, cheddar, egg, any potato, any tofu, ground beef]}
- {seeds: [ras el hanout], with: [cooked_garlic, onion], amount: 1 tbsp, home: [moroccan, middle_eastern, indian], likes: [lamb, chicken, _sweet_roots, cauliflower, any lentil, chickpea, eggplant]}
- {seeds: [berbere], with: [cooked_garlic, onion], amount: 1 tbsp, home: [indian], likes: [beef, lamb, chicken, any lentil, _sweet_roots, any cabbage, _greens, egg]}
- {seeds: [sichuan peppercorn], with: [cooked_garlic], amount: 1 1/2 tsp, prep: finely ground, home: [chinese], also: [japanese, korean, thai, vietnamese], likes: [beef, lamb, _pork_and_fowl, any mushroom, eggplant, green bean, any potato, shrimp, squid]}
- {seeds: [espresso powder], with: [cooked_garlic], amount: 2 tsp, likes: [beef, pork shoulder, any ribs, black bean, venison]}
- {seeds: [cocoa powder], with: [cooked_garlic], amount: 1 tbsp, in: [chili, stew, braise, beans, pasta], likes: [beef, black bean, venison, pork shoulder]}
- {seeds: [tamarind paste], with: [sauce_tomato, dressing], amount: 1 1/2 tbsp, home: [indian, thai, vietnamese], also: [chinese], likes: [_pork_and_fowl, any ribs, shrimp, any lentil, chickpea, eggplant, mango, any canned_bean]}
- {seeds: [pomegranate molasses], with: [dressing, sauce_tomato, acid], amount: 1 1/2 tbsp, home: [middle_eastern], also: [indian], likes: [lamb, chicken, beef, salmon, eggplant, _sweet_roots, tomato, any lentil, feta, walnut, brussels sprout, any salad_leaf]}
- {seeds: [hot honey], with: [dressing, acid], amount: 1 1/2 tbsp, also: [korean, japanese, thai, vietnamese, indian], in: [_raw, roast, grill, vegetables, skillet, tacos, stir_fry], likes: [_pork_and_fowl, _sweet_roots, any crumbly_cheese, halloumi, brussels sprout, salmon, shrimp, any stone_fruit]}
- {seeds: [fish sauce], with: [dressing], amount: 1 tbsp, home: [thai, vietnamese, chinese, korean, japanese], likes: [brussels sprout, _tomatoes, any melon, cauliflower, beef]}
- {seeds: [yuzu kosho], with: [dressing], amount: 2 tsp, home: [japanese], also: [korean, chinese], likes: [_quick_seafood, any cooked_shellfish, cucumber, avocado, any mayonnaise, chicken]}
- {seeds: [peanut butter], with: [broth, sauce_tomato], in: [stew, curry, noodle_soup, chili, dal], amount: 1/4 cup, home: [thai, italian, french, greek, spanish, british], also: [indian, japanese, vietnamese, chinese],
   likes: [chicken, sweet potato, any winter_squash, any tofu, any lentil, any hardy_leaf]}
- {seeds: [saffron], with: [broth, cream], amount: 1/4 tsp, home: [spanish, moroccan, indian, middle_eastern], likes: [_quick_seafood, any bivalve, cauliflower, leek, fennel]}

# Sweet
- {seeds: [miso], with: [butter, vanilla], in: [_batters, crumble, bread_pudding, custard, cheesecake, frozen, candy, sauce, yeast_bread], amount: 2 tbsp, home: [japanese],
   likes: [any chocolate, cocoa powder, banana, brown sugar, apple, pear, pecan, maple syrup, peanut butter, pumpkin puree]}
- {seeds: [tahini], with: [butter, sweet_milk], amount: 3 tbsp, home: [middle_eastern], likes: [any chocolate, cocoa powder, banana, date, honey, any oats, coffee]}
- {seeds: [chipotle powder], with: [sweet_flour, sugar], amount: 1/2 tsp, home: [mexican], likes: [any chocolate, cocoa powder, mango, pineapple, pecan]}
- {seeds: [five-spice powder], with: [sweet_flour, sugar], amount: 1 1/2 tsp, home: [chinese], not_with: [pumpkin pie spice, nutmeg], likes: [any orchard_fruit, plum, cherry, banana, carrot, pumpkin puree, any chocolate, pineapple, brown sugar]}
- {seeds: [garam masala], with: [sweet_flour, sugar], amount: 1 1/2 tsp, home: [indian], not_with: [pumpkin pie spice, sesame seed], likes: [apple, pear, carrot, pumpkin puree, any oats, banana, any chocolate]}
- {seeds: [rosemary], with: [sweet_flour, fruit_sugar], amount: 2 tsp, prep: very finely chopped, likes: [lemon zest, orange zest, apple, pear, apricot, peach, blackberry, dark chocolate, honey, cornmeal, cranberry, almond]}
- {seeds: [pink peppercorn], with: [sweet_flour, sugar], amount: 1 1/2 tsp, prep: finely crushed, likes: [any berry, any stone_fruit, rhubarb, pineapple, white chocolate, lemon zest, any melon, cream]}
- {seeds: [espresso powder], with: [sweet_flour, sugar], amount: 1 tbsp, home: [italian], not_with: [apple, pear, carrot, any berry, lemon zest], likes: [banana, walnut, hazelnut, pecan, date, maple syrup, cream cheese, cherry]}
- {seeds: [matcha], with: [sweet_flour, sugar], amount: 1 tbsp, home: [japanese], not_with: [cinnamon, nutmeg, _dark], likes: [white chocolate, any coconut, coconut milk, strawberry, raspberry, mango, pistachio, almond, cream]}
- {seeds: [cardamom], with: [sweet_flour, sugar], amount: 1 1/4 tsp, home: [indian, middle_eastern], likes: [any stone_fruit, any berry, pear, mango, coffee, orange zest, banana, any milk]}
- {seeds: [balsamic vinegar], with: [fruit_sugar], amount: 1 1/2 tbsp, home: [italian], likes: [strawberry, cherry, fig, peach, plum, blackberry]}

# Breads
- {seeds: ["za'atar"], with: [flour], in: [_doughs, scones, cornbread, fritters], amount: 2 tbsp, home: [middle_eastern], likes: [olive oil, _cheese, any yogurt]}
- {seeds: [nigella seed], with: [flour], in: [_doughs, fritters], amount: 1 tbsp, home: [indian], likes: [any flour]}

# Drinks
- {seeds: [hot honey], with: [drink], amount: 1 1/2 tbsp, likes: [whiskey, tequila, rum, any tropical_fruit, peach, pineapple juice, grapefruit juice, lemon juice]}
- {seeds: [tamarind paste], with: [drink], amount: 1 tbsp, likes: [tequila, rum, whiskey, mango, pineapple, pineapple juice, ginger beer, orange juice]}
- {seeds: [balsamic vinegar], with: [drink], amount: 1 tbsp, likes: [strawberry, raspberry, blackberry, cherry, peach]}
- {seeds: [rose water], with: [drink], amount: 3/4 tsp, home: [indian, middle_eastern], likes: [gin, vodka, sparkling wine, raspberry, strawberry, any melon, lychee, cucumber]}
