# Last resorts. When a form has no slot for a seed, these parts are added to it, by its family or its first course.
extra-garnish: &savory [main, side, soup, salad, appetizer, eggs, hash, quiche, pilaf, dal]
extra-nuts: *savory
extra-relish: [main, side, soup, appetizer, eggs, hash, quiche]
extra-crumbs: [pasta, risotto, soup, chowder, salad, vegetables, beans, mash, eggs]
extra-egg: [vegetables, hash, pilaf, fried_rice, noodles, bowl, beans, curry, dal, stir_fry, mash]
extra-fried-egg: [vegetables, hash, pilaf, fried_rice, noodles, noodle_soup, bowl, beans, curry, dal, stir_fry, mash, salad, skillet, pasta, toast, burger, sandwich, chili]
extra-crisped: [soup, chowder, salad, grain_salad, creamy_salad, pasta, risotto, pilaf, vegetables, mash, beans, eggs, hash, dip, skillet, stew, braise, roast, casserole, fried_rice, noodles]
extra-squeeze: *savory
extra-finish: [main, side, soup, salad, appetizer, eggs, hash, salsa, dressing, pesto]
extra-spice: [main, side, soup, eggs, hash, dip]
extra-spray: [roast, grill, eggs, hash, casserole, baked_pasta, stuffed, stir_fry, vegetables, meatballs, burger, pancakes, muffins, quick_bread]
side-vegetable: [main]
side-salad: [main, soup, eggs, hash, dressing, salsa]
side-sauce: [main, pilaf, fritters, eggs, hash]
side-bread: [soup, stew, braise, curry, dal, chili, tagine, skillet, roast, grill, steamed, beans, eggs, salad, dip, sauce]
side-dough: [soup, chowder, stew, braise, chili, skillet, beans, eggs, salad]
rice: &plain_mains [skillet, roast, grill, breaded, steamed, meatballs]
side-potatoes: *plain_mains
side-pasta: *plain_mains
side-beans: *plain_mains
extra-topping: &plated_sweets [cake, cheesecake, pie, crumble, custard, bread_pudding, rice_pudding, mousse, frozen, compote, fruit_salad, pancakes, french_toast, porridge]
extra-crunch: *plated_sweets
extra-pastry: [custard, rice_pudding, mousse, frozen, compote, fruit_salad]
extra-firm-cream: [cake, pie, crumble, custard, bread_pudding, brownies, compote, fruit_salad]
extra-fruit: &unfruited [cake, cheesecake, custard, bread_pudding, rice_pudding, mousse, frozen, brownies, pancakes, french_toast, porridge]
extra-compote: *unfruited
extra-syrup: *plated_sweets
extra-cream: [cake, cheesecake, pie, crumble, custard, bread_pudding, brownies, compote, fruit_salad, pancakes, french_toast]
side-cream: [cake, pie, crumble, custard, bread_pudding, brownies, compote, fruit_salad, pancakes, french_toast, porridge, granola]
extra-splash: [cocktail, cooler]
extra-twist: [cocktail, cooler, smoothie]
