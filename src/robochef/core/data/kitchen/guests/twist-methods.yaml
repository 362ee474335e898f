# How a twist is made apart from its dish. A twist gives `[food, amount, prep]` for any of the jobs
# main, fat, sweet, acid, spice and herb, over the method's own. Amounts are for four.
# `in` are the families that it suits, to which a twist may add with `also_in`.
# One that starts `first` waits until the end in the slow families under `late_in`, so that it is still warm.
char:
  in: [_plates, salad, grain_salad, tacos, quesadilla, toast, pizza]
  not_with: [_fresh_fruit, any dried_fruit, olive, any thick_sauce, tamarind chutney, cornichon, tortilla chip]
  start: first
  late_in: [_simmered, roast, savory_pie, casserole, enchiladas, stuffed, quiche]
  minutes: 4-5
  say: "Heat {fat} in a small skillet over medium-high heat. Add {main} and cook until browned in spots, {time}. [Add {spice} and stir for 30 seconds. ]Off the heat, toss with {acid} and a pinch of salt, and set aside."
  served: "topped with the browned {main:bare}"
pickle:
  in: [_plates, salad, grain_salad, slaw, tacos, quesadilla, sandwich, braise, stew, beans]
  not_with: [_fresh_fruit, any dried_fruit, any pickle]
  start: first
  sweet: [sugar, 1 tbsp]
  minutes: 2
  say: "Bring {acid,sweet,spice} to a simmer in a small pan with a splash of water and a pinch of salt. Take off the heat, stir in {main} and leave for at least 15 minutes, then drain."
  served: "topped with the pickled {main:bare}"
steep:
  in: [grill, salad, grain_salad, slaw, tacos]
  not_with: [_fresh_fruit, any dried_fruit, any stock, any thick_sauce, any mayonnaise, any mushroom, egg, cheddar, any noodle, any long_pasta, any mustard]
  start: first
  say: "Toss {main} with {acid,spice} in a little bowl, salt lightly and set aside for at least 10 minutes."
  served: "topped with the {main:bare}"
butter:
  in: [roast, grill, skillet, steamed, vegetables, mash, risotto, eggs, pasta]
  not_with: [_tomatoes, any mayonnaise, coconut milk, any thick_sauce, any hot_sauce, any berry, any stone_fruit, any sour_cream, any cured, any deli,
             any cream, _antipasto, anchovy, cheddar]
  fat: [butter, 3 tbsp]
  minutes: 3
  say: "For the brown butter, cook {fat} in a small pan over medium heat until it smells nutty and is flecked with brown, {time}. Off the heat, stir in {main,sweet,acid}."
  served: "drizzled with the brown {fat:bare}"
sizzle:
  in: [soup, noodle_soup, stew, beans, steamed, dumplings, noodles, eggs, dip, porridge, vegetables, pasta, braise]
  not_with: [any finishing_oil, any cream, any sour_cream, any syrup, any thick_sauce]
  start: first
  minutes: 2
  say: "Warm {fat} with {main,spice} in a small pan over low heat until it just sizzles and smells fragrant, {time}, then set it aside to infuse."
  served: "drizzled with the scented {fat:bare}"
glaze:
  in: [roast, grill, breaded, fritters, vegetables, meatballs]
  not_with: [any syrup, any jam, any thick_sauce, any canned_tomato, any stock, any hot_sauce, _fresh_fruit, any dried_fruit, any table_sauce, tahini, olive, any cream]
  start: first
  late_in: [roast, savory_pie, pizza, quiche, stuffed]
  minutes: 2
  say: "For the glaze, let {main,spice} bubble with a spoonful of water in a small pan over medium heat until syrupy, {time}. Off the heat, stir in {acid}."
  served: drizzled with the glaze
candy:
  in: [salad, grain_salad, slaw, vegetables]
  not_with: [any nut, pumpkin seed, any canned_fish, anchovy, liver, offal, any mix, olive, pomegranate, crouton, _pasta]
  start: first
  sweet: [sugar, 1 tbsp]
  minutes: 3
  say: "Toast {main} in a small skillet over medium heat, {time}. Add {sweet,spice,acid} with a spoonful of water and a pinch of salt, and stir until glazed and almost dry, 2 minutes more. Cool on parchment paper and chop roughly."
  served: "sprinkled with the sweet, crisp {main:bare}"
crumbs:
  in: [pasta, risotto, beans, stew, braise, soup, chowder, vegetables, skillet, steamed, eggs, gumbo]
  not_with: [any crumb, crouton, tortilla chip, dashi, any tofu, prune]
  start: first
  fat: [olive oil, 1 1/2 tbsp]
  herb: [panko, 1/2 cup]
  minutes: 3-4
  say: "Stir {herb} with {fat} in a small skillet over medium heat until golden, {time}. Off the heat, stir in {main,spice}, and tip the crumbs onto a saucer."
  served: "sprinkled with the crumbs"

# For sweets, breads and drinks
caramel:
  in: [_plated, brownies]
  not_with: [any sweet_sauce, any syrup, caramel, any berry, lemon zest, lemon juice, any melon]
  start: first
  late_in: [cake, cheesecake, pie, crumble, custard, bread_pudding, rice_pudding, mousse, frozen, brownies]
  sweet: [brown sugar, 1/3 cup]
  fat: [butter, 2 tbsp]
  acid: [cream, 1/3 cup]
  minutes: 3-4
  say: "For the caramel sauce, simmer {sweet,fat,acid} in a small saucepan, stirring, until thick enough to coat a spoon, {time}. Off the heat, whisk in {main}, and let it cool until just warm."
  served: drizzled with the caramel sauce
macerate:
  in: [_plated]
  not_with: [_fresh_fruit, any dried_fruit, any jam, pumpkin puree, carrot, coffee]
  sweet: [sugar, 1 tbsp]
  say: "About 15 minutes before serving, toss {main} with {sweet,spice,acid,herb} in a little bowl."
  served: "topped with the {main:bare}"
syrup:
  in: [_plated, fruit_salad]
  not_with: [any sweet_sauce, any syrup, any jam, any mix]
  start: first
  late_in: [cake, cheesecake, pie, custard, mousse, frozen, _doughs]
  minutes: 2
  say: "Warm {main} with {spice,herb} in a small pan until it just bubbles, {time}, then leave to cool and infuse."
  served: "drizzled with the scented {main:bare}"
spread:
  in: [_doughs, _batters]
  not_with: [sesame oil]
  fat: [butter, 1/4 cup, softened]
  say: "Beat {fat} with {main,spice,sweet} in a little bowl until smooth."
  served: "with the flavored {fat:bare} alongside"
infuse:
  in: [_cold_drinks, smoothie]
  not_with: [olive, tomato juice, worcestershire sauce]
  start: first
  sweet: [sugar, 3 tbsp]
  acid: [water, 1/2 cup]
  minutes: 3
  say: "For an infused syrup, simmer {main,spice,sweet,acid} in a small pan for {time:exact}. Leave to steep for 15 minutes, then strain."
  served: "sweetened with the infused syrup, a spoonful at a time"
