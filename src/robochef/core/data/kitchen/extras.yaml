# Last resorts. When a form has no slot for a seed, these parts are added to it, by its family or its first course.
extra-garnish: [main, side, soup, salad, appetizer, eggs, hash]
extra-finish: [main, side, soup, salad, appetizer, eggs, hash, salsa, dressing, pesto]
extra-spice: [main, side, soup, eggs, hash, dip]
side-vegetable: [main]
side-salad: [main, soup, eggs, hash]
side-sauce: [main, fritters, eggs, hash]
side-bread: [soup, stew, braise, curry, dal, chili, tagine, skillet, roast, grill, steamed, beans, eggs, salad, dip]
rice: &plain_mains [skillet, roast, grill, breaded, steamed, meatballs]
side-potatoes: *plain_mains
side-pasta: *plain_mains
side-beans: *plain_mains
extra-topping: [cake, cheesecake, pie, crumble, custard, bread_pudding, rice_pudding, mousse, frozen, compote, fruit_salad, pancakes, french_toast, porridge]
extra-cream: [cake, cheesecake, pie, crumble, custard, bread_pudding, brownies, compote, fruit_salad, pancakes, french_toast]
side-cream: [cake, pie, crumble, custard, bread_pudding, brownies, compote, fruit_salad, pancakes, french_toast, porridge, granola]
extra-splash: [cocktail, cooler]
extra-twist: [cocktail, cooler, smoothie]
