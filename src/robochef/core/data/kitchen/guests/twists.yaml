# The one surprise of a wild dish, by the dish's taste. Each is a pairing that cooks really use.
# It is cooked in `with` a host from hosts.yaml, or made apart by one of the `make` methods in twist-methods.yaml.
# `cuisines` are those whose larder has it and where it is still a surprise. It needs one of the foods that it
# `likes` among those that the dish is about. One that likes nothing in particular is the last to be chosen.

savory:
  # Cooked in
  - {seeds: [espresso powder], title: coffee, with: [cooked_garlic], amount: 1 tbsp, in: [chili, stew, braise, beans], cuisines: [plain, mexican, cajun, caribbean], likes: [beef, pork shoulder, any ribs, black bean, venison], not_with: [any cream, any sour_cream]}
  - {seeds: [cocoa powder], title: cocoa, with: [cooked_garlic], amount: 1 1/2 tbsp, in: [chili, stew, braise, beans], cuisines: [plain, spanish, italian, french, british], likes: [beef, black bean, venison, chorizo], not_with: [any cream, any sour_cream]}
  - {seeds: [gochujang], with: [cooked_garlic], amount: 2 tbsp, in: [pasta, baked_pasta, chili, meatballs, beans], cuisines: [plain], likes: [_pork_and_fowl, beef, _tomatoes, cheddar, shrimp], not_with: [olive, pesto, lemon zest]}
  - {seeds: [miso], with: [cream, stock, broth], amount: 2 tbsp, in: [pasta, risotto, chowder, soup, casserole, mash, savory_pie, sauce, skillet], cuisines: [plain], not_with: [_tomatoes, any cured, anchovy],
     likes: [any mushroom, corn, _sweet_roots, any potato, cauliflower, leek, onion]}
  - {seeds: [kimchi], with: [fried_onion], amount: 1 cup, prep: drained and chopped, in: [eggs, hash, quiche, casserole, baked_pasta, fried_rice, tacos], cuisines: [plain, japanese], likes: [pork, bacon, cheddar, any potato, ground beef, egg],
     not_with: [feta, parmesan, goat cheese]}
  - {seeds: [peanut butter], with: [sauce_tomato, broth], amount: 1/4 cup, in: [stew, soup, chili], cuisines: [plain, caribbean], likes: [sweet potato, any winter_squash], not_with: [any cream, _cheese, any wine]}
  - {seeds: [espresso powder], title: coffee, with: [cooked_garlic], amount: 2 tsp, in: [gumbo, stew, beans, sauce], cuisines: [cajun], likes: [pork, ham, any smoked_sausage, kidney bean, barbecue sauce, ketchup], not_with: [_quick_seafood, any cream]}
  - {seeds: [strawberry], title: strawberries, with: [sauce_tomato], amount: 1 1/2 cup, prep: hulled and finely chopped, in: [pasta, sauce], cuisines: [plain, italian], likes: [_tomatoes],
     not_with: [meat, seafood, olive, caper, any cream, any mushroom]}
  - {seeds: [yeast extract], title: Marmite, with: [stock, broth], amount: 1 tsp, cuisines: [british], likes: [beef, lamb, any sausage, any mushroom, onion, any lentil, any root, egg], not_with: [seafood]}
  - {seeds: [espresso powder], title: coffee, with: [cooked_garlic], amount: 2 tsp, in: [soup, enchiladas, tacos], cuisines: [mexican], likes: [beef, black bean, pinto bean, pork], not_with: [seafood]}
  - {seeds: [orange zest], title: orange zest, with: [cooked_garlic], amount: 2 tsp, in: [soup, stew, braise, beans, tagine, chili], cuisines: [plain, italian, french, spanish, greek, moroccan, mexican],
     likes: [beef, lamb, duck, _pork_and_fowl, chorizo, _quick_seafood, any bivalve, carrot, fennel, any canned_bean, any lentil, _tomatoes], not_with: [any cream, any milk, any melting_cheese, lemon zest, any tofu]}
  - {seeds: [ouzo], with: [sauce_tomato], amount: 3 tbsp, cuisines: [greek], likes: [_quick_seafood, any bivalve, fennel, any canned_bean, pork, any sausage]}
  - {seeds: [saffron], with: [cream], amount: 1/4 tsp, cuisines: [plain, british], likes: [_quick_seafood, any bivalve, cauliflower, leek, fennel]}
  - {seeds: [star anise], with: [cooked_garlic], amount: 2, prep: ground to a powder, in: [stew, braise, pasta, sauce], cuisines: [plain, french, british], likes: [beef, any canned_tomato], not_with: [any cream, olive]}
  - {seeds: [miso], with: [dressing], amount: 1 tbsp, in: [dressing, dip, pesto, slaw, creamy_salad], cuisines: [plain], not_with: [_tomatoes, olive, any crumbly_cheese]}
  - {seeds: [chili crisp], with: [creamy_dressing], amount: 2 tbsp, cuisines: [plain, japanese, korean], likes: [egg, hard-boiled egg, any potato, chicken, tuna, shrimp]}
  - {seeds: [vanilla extract], title: vanilla, with: [dressing], amount: 1 tsp, in: [dressing], cuisines: [plain, french, caribbean], not_with: [garlic, anchovy, any mayonnaise]}
  - {seeds: [strawberry], title: strawberries, with: [dressing], amount: 1 cup, prep: hulled and finely diced, in: [salsa], cuisines: [plain, mexican, indian, italian, spanish, thai], likes: [any tomato, avocado, mango, cucumber], not_with: [pineapple, fish sauce]}
  - {seeds: [orange zest], title: orange zest, with: [garlic, dressing], amount: 1 tbsp, in: [sauce, dressing, salsa, pesto], cuisines: [plain, italian, french, spanish, greek, moroccan, middle_eastern, mexican, cajun, caribbean, british, chinese],
     not_with: [any melting_cheese, any milk, any tofu, sesame oil, orange juice]}
  - {seeds: [pear], with: [garlic], amount: 1, prep: peeled and finely grated, in: [sauce, dressing, salsa], cuisines: [korean, japanese, chinese]}
  - {seeds: [pineapple], with: [garlic], amount: 3/4 cup, prep: chopped almost to a pulp, in: [sauce, dressing, salsa], cuisines: [thai, vietnamese, indian, caribbean, mexican], not_with: [any yogurt, any cream]}

  # Fruit with meat, cheese and vegetables
  - {title: charred peaches, make: char, main: [peach, 2, pitted and cut into wedges], fat: [olive oil, 1 tbsp], spice: [red pepper flake, 1/4 tsp], acid: [cider vinegar, 2 tsp], cuisines: [plain, italian, french, spanish, greek],
     likes: [_pork_and_fowl, any ribs, halloumi, mozzarella, burrata, goat cheese, prosciutto], not_with: [any canned_tomato]}
  - {title: bourbon peaches, make: char, main: [peach, 2, pitted and cut into wedges], fat: [butter, 1 tbsp], spice: [cayenne, 1/8 tsp], acid: [bourbon, 1 tbsp],
     say: &flamed "Heat {fat} in a small skillet over medium-high heat. Add {main} and cook until browned in spots, {time}. Off the heat, add {spice,acid} with a pinch of salt, then let it bubble dry over the heat, about 30 seconds.",
     cuisines: [cajun], likes: [_pork_and_fowl, any ribs, shrimp, sweet potato]}
  - {title: blistered grapes, make: char, main: [grape, 1 cup, halved], fat: [olive oil, 1 tbsp], acid: [red wine vinegar, 2 tsp], cuisines: [plain, italian, french, spanish, greek, british, middle_eastern], also_in: [risotto, pilaf, quiche, dip],
     likes: [any sausage, _pork_and_fowl, duck, brussels sprout, cauliflower, any winter_squash, any crumbly_cheese, brie, ricotta, halloumi, any cabbage, any lentil], not_with: [_tomatoes]}
  - {title: charred pineapple, make: char, main: [pineapple, 1 cup, finely diced], fat: [vegetable oil, 2 tsp], spice: [red pepper flake, 1/4 tsp], acid: [lime juice, 1 tbsp], cuisines: [mexican, thai, vietnamese, indian],
     also_in: [curry, fried_rice, stir_fry, noodles, beans, enchiladas], likes: [_pork_and_fowl, any ribs, shrimp, _fish_fillet, any tofu, paneer, black bean]}
  - {title: rum-seared plantain, make: char, minutes: 7-8, main: [plantain, 1, "very ripe, peeled and thinly sliced"], fat: [butter, 1 1/2 tbsp], spice: [allspice, 1/4 tsp], acid: [dark rum, 1 tbsp], say: *flamed, cuisines: [caribbean],
     also_in: [curry, stew, braise, beans, pilaf, eggs, hash, soup, pasta], likes: [_pork_and_fowl, any ribs, beef, any canned_bean, egg, _fish_fillet, any winter_squash]}
  - {title: five-spice plums, make: char, main: [plum, 3, pitted and cut into wedges], fat: [vegetable oil, 2 tsp], spice: [five-spice powder, 1/2 tsp], acid: [rice vinegar, 2 tsp], cuisines: [chinese], also_in: [stir_fry, braise, stew],
     likes: [_pork_and_fowl, any ribs, duck, beef, eggplant, any tofu]}
  - {title: grape tadka, make: char, main: [grape, 1 cup, halved], fat: [vegetable oil, 1 tbsp], spice: [mustard seed, 1 tsp], acid: [lime juice, 2 tsp], cuisines: [indian], also_in: [dal, pilaf, curry, dip, porridge, pancakes, hash, beans],
     not_with: [_pasta, seafood]}
  - {title: sizzled dates, make: char, main: [date, 1/2 cup, quartered], fat: [butter, 1 1/2 tbsp], acid: [lemon juice, 2 tsp], minutes: 2, cuisines: [middle_eastern, moroccan, spanish], also_in: [eggs, dip, pilaf, soup, pasta, stew],
     likes: [egg, carrot, cauliflower, lamb, any lentil, chickpea, chorizo, bacon, any yogurt, brussels sprout], not_with: [seafood, _odd_seafood, any mushroom, basil]}
  - {title: pickled cherries, make: pickle, main: [cherry, 1 cup, pitted and halved], acid: [red wine vinegar, 1/3 cup], spice: [black pepper, 1/2 tsp], cuisines: [plain, french, spanish, italian, greek, middle_eastern],
     likes: [any steak, lamb, duck, pork, beef, beet, any lentil, goat cheese, feta, venison], not_with: [any canned_tomato]}
  - {title: pickled blackberries, make: pickle, main: [blackberry, 1 cup, halved], acid: [cider vinegar, 1/3 cup], cuisines: [british, plain], likes: [venison, lamb, pork, duck, any sausage, mackerel, salmon, beet, cheddar], not_with: [any canned_tomato]}
  - {title: mustard-pickled apple, make: pickle, main: [apple, 1, cored and finely diced], acid: [cider vinegar, 1/3 cup], spice: [mustard seed, 2 tsp], cuisines: [plain, british, french, cajun], also_in: [soup, chowder, savory_pie, quiche, hash, casserole],
     likes: [pork, any sausage, bacon, ham, cheddar, gruyere, any cabbage, _sweet_roots, celery root, cauliflower, any potato, leek, chicken], not_with: [_tomatoes, _pasta, parmesan]}
  - {title: saffron-pickled apricots, make: pickle, main: [dried apricot, 1/2 cup, thinly sliced], acid: [white wine vinegar, 1/4 cup], spice: [saffron, 1 pinch], cuisines: [moroccan, middle_eastern], also_in: [tagine, soup, pilaf, dip, stuffed]}
  - {title: pink hibiscus onion, make: pickle, served: topped with the pink onion,
     say: "Simmer {acid,sweet,spice} in a small pan with a splash of water and a pinch of salt until deep red, {time}. Strain over {main} in a little bowl, leave for at least 15 minutes, then drain.",
     main: [red onion, 1/2, thinly sliced], acid: [cider vinegar, 1/3 cup], spice: [hibiscus, 2 tbsp], cuisines: [mexican, caribbean],
     also_in: [eggs, hash, soup, enchiladas, casserole, pilaf, chili, dip, toast, savory_pie]}
  - {title: pickled peaches, make: pickle, main: [peach, 1, pitted and diced], acid: [cider vinegar, 1/3 cup], spice: [red pepper flake, 1/2 tsp], cuisines: [cajun], also_in: [pilaf, hash]}
  - {title: ginger-pickled apple, make: pickle, main: [apple, 1, cored and cut into matchsticks], acid: [rice vinegar, 1/3 cup], spice: [ginger, 2 tsp], cuisines: [japanese], also_in: [curry, stir_fry, fried_rice, noodles, pilaf, dumplings]}
  - {title: black pepper strawberries, make: steep, main: [strawberry, 1 cup, hulled and quartered], acid: [balsamic vinegar, 2 tsp], spice: [black pepper, 1/2 tsp], cuisines: [plain, italian, french, spanish, british], in: [salad, grain_salad, toast, pizza],
     likes: [any tomato, any salad_leaf, spinach, mozzarella, burrata, ricotta, any crumbly_cheese, beet, avocado, cucumber, asparagus, fennel], not_with: [any canned_tomato, any mayonnaise, any canned_fish, any shellfish]}
  - {title: sumac strawberries, make: steep, main: [strawberry, 1 cup, hulled and diced], acid: [lemon juice, 2 tsp], spice: [sumac, 1 1/2 tsp], cuisines: [middle_eastern, moroccan], likes: [lamb, chicken, halloumi, feta, any tomato, cucumber, any yogurt, beet]}
  - {title: oregano watermelon, make: steep, main: [watermelon, 1 cup, finely diced], acid: [red wine vinegar, 2 tsp], spice: [dried oregano, 1/2 tsp], cuisines: [greek], likes: [lamb, shrimp, squid, halloumi, feta, any tomato, cucumber], not_with: [any canned_tomato]}
  - {title: spicy lime watermelon, make: steep, main: [watermelon, 1 cup, finely diced], acid: [lime juice, 1 tbsp], spice: [red pepper flake, 1/4 tsp], cuisines: [thai, vietnamese, mexican, caribbean, plain],
     likes: [shrimp, squid, crab, pork belly, cucumber, avocado, _fish_fillet], not_with: [any cream, any butter, any canned_tomato]}
  - {title: chaat strawberries, make: steep, main: [strawberry, 1 cup, hulled and diced], acid: [lime juice, 2 tsp], spice: [chaat masala, 1 tsp], cuisines: [indian], likes: [paneer, chickpea, any potato, cucumber, any yogurt, chicken]}
  - {title: gochugaru pear, make: steep, main: [pear, 1, cored and cut into matchsticks], acid: [rice vinegar, 1 tbsp], spice: [gochugaru, 2 tsp], cuisines: [korean], also_in: [_plates, fried_rice, stir_fry, noodles, braise, pancakes, dumplings]}
  - {title: spicy lime lychees, make: steep, main: [lychee, 1 cup, "peeled, pitted and quartered"], acid: [lime juice, 1 tbsp], spice: [red pepper flake, 1/4 tsp], cuisines: [thai, vietnamese], also_in: [curry, fried_rice, stir_fry, noodles]}
  - {title: black pepper pineapple, make: char, main: [pineapple, 1 cup, finely diced], fat: [vegetable oil, 2 tsp], spice: [black pepper, 1/2 tsp], acid: [lime juice, 2 tsp], cuisines: [vietnamese, thai], in: [soup, noodle_soup, stew, braise]}

  # Butters and oils
  - {title: miso brown butter, make: butter, main: [miso, 1 1/2 tbsp], acid: [rice vinegar, 2 tsp], cuisines: [plain, japanese],
     likes: [any mushroom, _fish_fillet, scallop, corn, _sweet_roots, any potato, any cabbage, any steak, egg, cauliflower, asparagus, green bean, broccoli, leek]}
  - {title: vanilla brown butter, make: butter, main: [vanilla extract, 3/4 tsp], acid: [lemon juice, 2 tsp], cuisines: [plain, french, caribbean, british], not_in: [eggs], likes: [scallop, shrimp, lobster tail, any white_fish, parsnip, sweet potato, any winter_squash, carrot, corn]}
  - {title: coffee brown butter, make: butter, main: [espresso powder, 1 tsp], sweet: [honey, 2 tsp], acid: [cider vinegar, 1 tsp], cuisines: [plain, italian, french, cajun], not_in: [eggs, pasta], not_with: [seafood],
     likes: [any steak, _sweet_roots, celery root, venison, pork chop]}
  - {title: kimchi butter, make: butter, main: [kimchi, 1/2 cup, finely chopped], cuisines: [plain], also_in: [toast, sandwich, burger, hash], not_with: [any crumbly_cheese, any hard_cheese], likes: [any steak, ground beef, any potato, corn, egg, cheddar, shrimp, any bivalve]}
  - {title: Marmite butter, make: butter, main: [yeast extract, 1 tsp], cuisines: [british], also_in: [toast, hash], not_with: [any stock], likes: [any potato, any mushroom, egg, beef, chicken, cauliflower, any cabbage, cheddar, leek, onion, any root]}
  - {title: nori brown butter, make: butter, main: [nori, 2, finely crumbled], acid: [rice vinegar, 1 tsp], cuisines: [japanese], also_in: [noodles, noodle_soup, soup, fried_rice, pilaf, stew, stir_fry, bowl, pancakes]}
  - {title: gochugaru honey butter, make: butter, main: [gochugaru, 2 tsp], sweet: [honey, 1 tbsp], cuisines: [korean], also_in: [breaded, fritters, fried_rice, pancakes], likes: [any potato, sweet potato, corn, chicken, shrimp, egg, any winter_squash]}
  - {title: sizzled orange zest, make: sizzle, main: [orange zest, 1 tbsp], spice: [red pepper flake, 1 tsp], cuisines: [chinese, japanese, korean], fat: [vegetable oil, 2 tbsp]}
  - {title: orange-fennel oil, make: sizzle, main: [orange zest, 2 tsp], spice: [fennel seed, 1 1/2 tsp, crushed], cuisines: [italian, greek, french, spanish, plain, moroccan], fat: [olive oil, 2 tbsp],
     likes: [_tomatoes, _quick_seafood, any bivalve, any canned_bean, any lentil, carrot, any sausage]}
  - {title: orange-scented oil, make: sizzle, main: [orange zest, 2 tsp], spice: [coriander seed, 2 tsp, crushed], fat: [olive oil, 2 tbsp], cuisines: [plain, italian, greek, french, spanish, moroccan, middle_eastern, caribbean, mexican],
     not_with: [any melting_cheese], not_in: [pasta]}

  # Sweet against salt
  - {title: hot honey, make: glaze, main: [honey, 3 tbsp], spice: [red pepper flake, 3/4 tsp], acid: [cider vinegar, 2 tsp], minutes: 1, cuisines: [plain, italian, british], also_in: [pizza, toast, savory_pie, quiche, hash],
     likes: [_pork_and_fowl, any sausage, _cured_pork, _sweet_roots, _cheese, ricotta, halloumi, brussels sprout, salmon, corn]}
  - {title: burnt honey, make: glaze,
     say: "For the glaze, boil {main} in a small pan over medium heat until it is a deep mahogany, {time}. Off the heat, carefully stir in {acid,spice} and a spoonful of water.",
     main: [honey, 3 tbsp], spice: [black pepper, 1/2 tsp], acid: [red wine vinegar, 1 tbsp], minutes: 3, cuisines: [greek, french, spanish, middle_eastern, moroccan], also_in: [pizza, toast, savory_pie, quiche, stuffed, eggs],
     likes: [any crumbly_cheese, manchego, halloumi, brie, eggplant, zucchini, lamb, _pork_and_fowl, chorizo, _sweet_roots]}
  - {title: fish sauce caramel, make: glaze, main: [brown sugar, 3 tbsp], spice: [fish sauce, 1 tbsp], acid: [lime juice, 1 tbsp], cuisines: [plain], likes: [brussels sprout, chicken wing, pork belly, any ribs, cauliflower, green bean, broccoli], not_with: [_cheese]}
  - {title: coffee caramel, make: glaze, main: [brown sugar, 3 tbsp], spice: [espresso powder, 1 1/2 tsp], acid: [rice vinegar, 1 tbsp], cuisines: [vietnamese], likes: [pork, any ribs, beef, chicken, duck]}
  - {title: coffee-cane glaze, make: glaze, main: [cane syrup, 3 tbsp], spice: [espresso powder, 1 tsp], acid: [cider vinegar, 1 tbsp], cuisines: [cajun], also_in: [hash], likes: [pork, ham, any smoked_sausage, any ribs, beef, sweet potato, carrot]}
  - {title: marmalade-whisky glaze, make: glaze, main: [marmalade, 1/4 cup], spice: [whiskey, 1 tbsp], acid: [cider vinegar, 2 tsp], cuisines: [british], likes: [any sausage, _pork_and_fowl, ham, duck, salmon, carrot, parsnip]}

  # Crunch
  - {title: Sichuan pepper walnuts, make: candy, main: [walnut, 1/3 cup], spice: [sichuan peppercorn, 1/2 tsp, toasted and ground], cuisines: [chinese], also_in: [stir_fry, noodles, fried_rice, braise, steamed]}
  - {title: sweet miso walnuts, make: candy, main: [walnut, 1/3 cup], spice: [miso, 2 tsp], cuisines: [japanese], likes: [_sweet_roots, _greens, any salad_leaf, green bean, eggplant, any tofu, broccoli, any cabbage]}
  - {title: gochujang-glazed peanuts, make: candy, main: [peanut, 1/3 cup], spice: [gochujang, 2 tsp], cuisines: [korean], also_in: [stir_fry, noodles, fried_rice, braise, bowl]}
  - {title: lemongrass-glazed peanuts, make: candy, main: [peanut, 1/3 cup], spice: [lemongrass, 1, tender core very finely minced], cuisines: [thai, vietnamese], also_in: [stir_fry, noodles, fried_rice, curry, bowl, eggs]}
  - {title: spicy jaggery cashews, make: candy, main: [cashew, 1/3 cup], sweet: [jaggery, 1 tbsp], spice: [kashmiri chile powder, 1/2 tsp], cuisines: [indian], also_in: [curry, dal, pilaf, soup, stir_fry, eggs]}
  - {title: cayenne pecan crunch, make: candy, main: [pecan, 1/3 cup], spice: [cayenne, 1/4 tsp], cuisines: [cajun], also_in: [casserole, pilaf, skillet, mash], not_with: [any canned_tomato]}
  - {title: harissa-glazed almonds, make: candy, main: [almond, 1/3 cup], spice: [harissa, 2 tsp], cuisines: [moroccan], also_in: [tagine, pilaf, stew, soup, eggs]}
  - {title: coffee-glazed hazelnuts, make: candy, main: [hazelnut, 1/3 cup], spice: [espresso powder, 1 tsp], cuisines: [plain, italian, french, british], also_in: [soup, risotto], likes: [_sweet_roots, celery root, cauliflower, any mushroom, blue cheese, radicchio],
     not_with: [_tomatoes, any noodle, _pasta, meat, seafood, any canned_bean, any lentil, mint]}
  - {title: sweet fennel seed walnuts, make: candy, main: [walnut, 1/3 cup], spice: [fennel seed, 1 tsp, crushed], acid: [red pepper flake, 1/4 tsp], cuisines: [plain, italian, french, spanish, greek, british, middle_eastern]}
  - {title: rum and allspice cashews, make: candy, main: [cashew, 1/3 cup], spice: [allspice, 1/2 tsp], acid: [dark rum, 2 tsp], cuisines: [caribbean], also_in: [pilaf, curry, casserole, hash, stuffed, mash]}
  - {title: cocoa-ancho pepitas, make: candy, main: [pumpkin seed, 1/3 cup], spice: [cocoa powder, 1 tsp], acid: [ancho chile powder, 1 tsp], cuisines: [mexican], also_in: [soup, beans, chili, stew, enchiladas]}
  - {title: spicy orange crumbs, make: crumbs, main: [orange zest, 1 tbsp], spice: [red pepper flake, 1/2 tsp], cuisines: [plain, italian, french, spanish, greek], not_in: [soup, chowder], not_with: [any melting_cheese, any cream],
     likes: [_quick_seafood, any bivalve, lamb, beef, fennel, broccoli, cauliflower, _greens, asparagus, green bean, white bean, carrot]}
  - {title: anchovy-orange crumbs, make: crumbs, main: [anchovy, 3, finely chopped], spice: [orange zest, 2 tsp], cuisines: [italian, french, spanish, greek], not_in: [soup, chowder, eggs], not_with: [any cured, any smoked_sausage]}
  - {title: Marmite crumbs, make: crumbs, main: [yeast extract, 1 tsp], fat: [butter, 1 1/2 tbsp], cuisines: [british], also_in: [casserole, mash, baked_pasta]}
  - {title: Tabasco-honey crumbs, make: crumbs, main: [tabasco, 1 1/2 tsp], spice: [honey, 2 tsp], fat: [butter, 1 1/2 tbsp], cuisines: [cajun], also_in: [casserole, mash, baked_pasta, pilaf]}
  - {title: miso crumbs, make: crumbs, main: [miso, 2 tsp], spice: [lemon zest, 1 tsp], fat: [butter, 1 1/2 tbsp], cuisines: [plain, japanese], also_in: [casserole, mash, baked_pasta], not_with: [any bivalve]}
  - {title: cocoa crumbs, make: crumbs, main: [cocoa powder, 2 tsp], spice: [black pepper, 1/2 tsp], cuisines: [italian, spanish, french], likes: [beef, venison, any winter_squash], not_with: [_quick_seafood, any bivalve], not_in: [soup, chowder]}
  - {title: black vinegar strawberries, make: steep, main: [strawberry, 1 cup, hulled and quartered], acid: [black vinegar, 2 tsp], spice: [sichuan peppercorn, 1/4 tsp, toasted and ground], cuisines: [chinese], in: [salad, slaw],
     likes: [cucumber, any tomato, any tofu, chicken, any cabbage, celery]}
  - {title: pickled grapes, make: pickle, main: [grape, 1 cup, halved], acid: [white wine vinegar, 1/3 cup], spice: [coriander seed, 1 tsp, crushed], cuisines: [plain, british, french, italian, spanish, greek], not_with: [any canned_tomato],
     also_in: [savory_pie, quiche, toast, dip, creamy_salad, stuffed, pilaf, casserole]}

sweet:
  # Cooked in
  - {seeds: [miso], with: [butter, vanilla], in: [_batters, crumble, bread_pudding, candy, sauce, yeast_bread], amount: 2 tbsp, cuisines: [plain, british, french, japanese, korean],
     likes: [any chocolate, cocoa powder, banana, brown sugar, apple, pear, pecan, maple syrup, peanut butter, pumpkin puree], not_with: [lemon zest, any jam]}
  - {seeds: [gochujang], with: [butter], in: [cookies, brownies, bars, candy], amount: 1 1/2 tbsp, cuisines: [plain, korean], likes: [any chocolate, cocoa powder, brown sugar, peanut butter], not_with: [_fresh_fruit]}
  - {seeds: [chipotle powder], with: [sweet_flour, sugar], amount: 3/4 tsp, cuisines: [plain, mexican], likes: [any chocolate, cocoa powder, mango, pineapple], not_with: [any jam, lemon zest, carrot]}
  - {seeds: [cayenne], with: [sweet_flour, sugar], amount: 1/2 tsp, cuisines: [cajun, caribbean, spanish], likes: [any chocolate, cocoa powder, pecan, sweet potato, pineapple]}
  - {seeds: [sichuan peppercorn], title: Sichuan pepper, with: [sweet_flour, sugar], amount: 1 1/2 tsp, prep: finely ground and sifted, cuisines: [chinese], not_with: [five-spice powder]}
  - {seeds: [rosemary], with: [sweet_flour, fruit_sugar], amount: 2 tsp, prep: very finely chopped, cuisines: [plain, italian, french, spanish, greek, british], not_with: [cinnamon, nutmeg],
     likes: [lemon zest, orange zest, apple, pear, apricot, peach, blackberry, dark chocolate, honey, cornmeal, cranberry, almond, pine nut]}
  - {seeds: [pink peppercorn], title: pink pepper, with: [sweet_flour, sugar], amount: 2 tsp, prep: finely crushed, cuisines: [plain, french, italian, british, spanish], not_with: [cinnamon, nutmeg],
     likes: [any berry, any stone_fruit, rhubarb, pineapple, white chocolate, lemon zest, any melon]}
  - {seeds: [curry powder], title: curry spices, with: [sweet_flour, sugar], amount: 1 1/2 tsp, in: [cookies, candy, granola, bars], cuisines: [plain, caribbean, thai, japanese], likes: [any coconut, peanut, peanut butter, cashew], not_with: [lemon zest, cinnamon]}
  - {seeds: [peppercorn], title: cracked black pepper, with: [sweet_flour, sugar], amount: 1 tsp, prep: finely cracked, in: [cookies, candy, granola, bars, brownies, muffins, scones, quick_bread, fritters],
     cuisines: [plain, british, italian, french, spanish, greek, indian, vietnamese, caribbean, cajun, middle_eastern, moroccan, mexican, thai]}

  # Made apart
  - {title: miso caramel, make: caramel, main: [miso, 1 1/2 tbsp], cuisines: [plain, japanese, british, french], likes: [apple, pear, banana, any chocolate, cocoa powder, pecan, pumpkin puree, sweet potato, date, vanilla extract]}
  - {title: soy caramel, make: caramel, main: [soy sauce, 2 tsp], cuisines: [chinese, japanese, korean]}
  - {title: gochujang caramel, make: caramel, main: [gochujang, 1 tbsp], cuisines: [korean, plain], likes: [any chocolate, cocoa powder, apple, banana, peanut, sweet potato, pear]}
  - {title: fish sauce caramel, make: caramel, main: [fish sauce, 1 1/2 tsp], cuisines: [vietnamese, thai], likes: [banana, pineapple, any coconut, coconut milk, mango]}
  - {title: tahini caramel, make: caramel, main: [tahini, 2 tbsp], cuisines: [middle_eastern, greek, plain], likes: [banana, date, any chocolate, cocoa powder, apple, pear, coffee, fig]}
  - {title: tamarind caramel, make: caramel, main: [tamarind paste, 1 tbsp], cuisines: [indian, thai, caribbean, mexican], likes: [banana, apple, pineapple, any coconut, coconut milk, date, mango, any chocolate, carrot]}
  - {title: stout caramel, make: caramel, main: [stout, 3 tbsp], cuisines: [british, caribbean], likes: [any chocolate, cocoa powder, date, ground ginger, banana, raisin]}
  - {title: smoked paprika caramel, make: caramel, main: [smoked paprika, 1/2 tsp], cuisines: [spanish], likes: [any chocolate, cocoa powder, apple, pear, almond, banana]}
  - {title: Tabasco caramel, make: caramel, main: [tabasco, 1 tsp], cuisines: [cajun]}
  - {title: black pepper strawberries, make: macerate, main: [strawberry, 2 cup, hulled and sliced], spice: [black pepper, 1/2 tsp], acid: [balsamic vinegar, 2 tsp], herb: [basil, 2 tbsp], cuisines: [plain, italian, french, british]}
  - {title: sherry vinegar strawberries, make: macerate, main: [strawberry, 2 cup, hulled and sliced], spice: [black pepper, 1/4 tsp], acid: [sherry vinegar, 2 tsp], cuisines: [spanish]}
  - {title: sumac strawberries, make: macerate, main: [strawberry, 2 cup, hulled and sliced], spice: [sumac, 2 tsp], cuisines: [middle_eastern, moroccan]}
  - {title: black pepper pineapple, make: macerate, main: [pineapple, 1 1/2 cup, finely diced], spice: [black pepper, 1/2 tsp], acid: [lime juice, 2 tsp], cuisines: [vietnamese, caribbean, indian]}
  - {title: spicy lime mango, make: macerate, main: [mango, 1, "peeled, pitted and diced"], spice: [cayenne, 1/8 tsp], acid: [lime juice, 1 tbsp], cuisines: [mexican, thai, indian]}
  - {title: Sichuan pepper strawberries, make: macerate, main: [strawberry, 2 cup, hulled and sliced], spice: [sichuan peppercorn, 1/2 tsp, finely ground], cuisines: [chinese]}
  - {title: thyme-pepper honey, make: syrup, main: [honey, 1/4 cup], spice: [black pepper, 1/2 tsp], herb: [thyme, 2 tsp], cuisines: [greek, french, spanish, italian, plain], likes: [any stone_fruit, any orchard_fruit, fig, any yogurt, ricotta, any berry, walnut, lemon zest, orange], not_with: [_dark, cinnamon]}
  - {title: ras el hanout honey, make: syrup, main: [honey, 1/4 cup], spice: [ras el hanout, 1/2 tsp], cuisines: [moroccan]}
  - {title: Aleppo pepper honey, make: syrup, main: [honey, 1/4 cup], spice: [aleppo pepper, 1 tsp], cuisines: [middle_eastern, greek]}
  - {title: spicy lime honey, make: syrup, main: [honey, 1/4 cup], spice: [red pepper flake, 1/2 tsp], herb: [lime zest, 2 tsp], cuisines: [thai, vietnamese, mexican, caribbean, indian, chinese, korean, japanese, plain], likes: [_fresh_fruit], not_with: [saffron, lemon zest, matcha]}
  - {title: peppered honey butter, make: spread, main: [honey, 2 tbsp], spice: [peppercorn, 1/2 tsp, finely cracked], in: [yeast_bread], not_with: [powdered sugar],
     cuisines: [plain, british, french, italian, spanish, greek, cajun, middle_eastern, moroccan]}
  - {title: spiced brown butter, make: butter, main: [garam masala, 1/2 tsp], sweet: [honey, 1 tbsp], in: [_plated], not_in: [cake], cuisines: [indian]}
  - {title: sweet rosemary walnuts, make: candy, main: [walnut, 1/3 cup], spice: [rosemary, 2 tsp, very finely chopped], in: [_plated], cuisines: [plain, british, french, italian, spanish, greek]}

bread:
  - {seeds: [miso], with: [butter], amount: 2 tbsp, cuisines: [plain, japanese], likes: [banana, any chocolate, apple, pumpkin puree, cinnamon]}
  - {seeds: [peppercorn], title: cracked black pepper, with: [flour], amount: 1 1/2 tsp, prep: finely cracked, cuisines: [plain, british, french, italian], likes: [any dried_fruit, any berry, any chocolate, pear]}
  - {title: miso-honey butter, make: spread, main: [miso, 1 tbsp], sweet: [honey, 1 tbsp], cuisines: [plain, japanese], not_with: [olive, _tomatoes]}
  - {title: gochujang-honey butter, make: spread, main: [gochujang, 1 tbsp], sweet: [honey, 1 tbsp], cuisines: [korean, plain], likes: [any cornmeal, corn, cheddar, scallion, garlic, any milk]}
  - {title: Sichuan pepper butter, make: spread, main: [sichuan peppercorn, 1 tsp, finely ground], sweet: [honey, 1 tbsp], cuisines: [chinese]}
  - {title: Marmite butter, make: spread, main: [yeast extract, 1 1/2 tsp], cuisines: [british], not_with: [any dried_fruit, _fresh_fruit, cinnamon]}
  - {title: coffee butter, make: spread, main: [espresso powder, 1 1/2 tsp], sweet: [brown sugar, 1 tbsp], cuisines: [plain, british, french, italian, cajun, vietnamese, caribbean], not_with: [garlic, onion, olive, _tomatoes, _cheese]}
  - {title: chipotle-honey butter, make: spread, main: [chipotle powder, 1/2 tsp], sweet: [honey, 1 1/2 tbsp], cuisines: [mexican]}
  - {title: spicy lime butter, make: spread, main: [lime zest, 2 tsp], spice: [red pepper flake, 1/2 tsp], sweet: [honey, 1 tbsp], cuisines: [thai, vietnamese, caribbean, cajun]}
  - {title: mango chutney butter, make: spread, main: [mango chutney, 2 tbsp], cuisines: [indian]}
  - {title: peppered date butter, make: spread, main: [date, 1/4 cup, chopped to a paste], spice: [black pepper, 1/2 tsp], cuisines: [middle_eastern, moroccan, spanish]}
  - {title: fennel-pepper honey, make: syrup, main: [honey, 1/4 cup], spice: [black pepper, 1/2 tsp], herb: [fennel seed, 1 tsp, crushed], in: [_doughs, scones, quick_bread], cuisines: [italian, greek, french, spanish]}

drink:
  - {seeds: [balsamic vinegar], title: balsamic, with: [drink], amount: 1 tbsp, cuisines: [plain, italian, french, british], likes: [strawberry, raspberry, blackberry, cherry], not_with: [any milk, any yogurt]}
  - {seeds: [tamarind paste], with: [drink], amount: 1 tbsp, cuisines: [plain, mexican, caribbean, thai, vietnamese, indian], likes: [tequila, rum, whiskey, mango, pineapple, pineapple juice, ginger beer], not_with: [any milk, any yogurt]}
  - {seeds: [tahini], with: [sweet_milk], amount: 3 tbsp, cuisines: [plain, greek, middle_eastern], likes: [banana, any chocolate, cocoa powder, coffee, espresso, date]}
  - {seeds: [miso], with: [sweet_milk], amount: 1 tbsp, cuisines: [plain, japanese, korean], likes: [banana, any chocolate, cocoa powder, coffee, espresso]}
  - {seeds: [cayenne], with: [sugar], amount: 1/4 tsp, in: [hot_drink], cuisines: [plain, cajun, spanish, caribbean, french, italian, british], likes: [_dark]}
  - {seeds: [orange zest], title: orange zest, with: [sugar], amount: 2 tsp, in: [hot_drink], cuisines: [plain, indian, middle_eastern, moroccan, mexican, greek, thai, vietnamese], not_with: [orange, orange juice]}
  - {title: rosemary-pepper syrup, make: infuse, main: [rosemary, 1 tbsp], spice: [peppercorn, 1/2 tsp, cracked], cuisines: [plain, italian, french, spanish, greek, british], not_with: [any milk, any cream, _dark, cinnamon, mint]}
  - {title: jalapeño syrup, make: infuse, main: [jalapeno, 1, sliced], cuisines: [plain, mexican, cajun, caribbean], likes: [tequila, gin, rum, vodka, any tropical_fruit, any melon, cucumber, lime juice, grapefruit juice, pineapple juice, strawberry, peach], not_with: [any milk, any cream, any yogurt, _cream_liqueur, _dark, vermouth, sweet vermouth]}
  - {title: Sichuan pepper syrup, make: infuse, main: [sichuan peppercorn, 2 tsp], cuisines: [chinese]}
  - {title: toasted coriander seed syrup, make: infuse, main: [coriander seed, 1 tbsp, toasted and crushed], cuisines: [indian, middle_eastern, moroccan, mexican, thai]}
  - {title: black pepper syrup, make: infuse, main: [peppercorn, 1 tsp, cracked], cuisines: [plain, british, french, italian, spanish, greek, vietnamese, thai, caribbean, cajun, indian]}
  - {title: toasted sesame syrup, make: infuse, main: [sesame seed, 2 tbsp, toasted and crushed], cuisines: [japanese, korean]}
