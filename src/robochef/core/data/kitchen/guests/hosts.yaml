# The foods that a guest can go in with. Forms give these slots the same names, so one rule serves them all.
# `slots` are the names, `foods` what the slot must hold, and `in` the families, where not every one will do.
# With `heated` the guest must be cooked there, and with `sweet` the dish must not be a savory one.
families:
  _simmered: [soup, chowder, noodle_soup, stew, braise, chili, gumbo, tagine, curry, dal, beans]
  _sauced: [_simmered, pasta, baked_pasta, risotto, pilaf, skillet, casserole, savory_pie, enchiladas, stuffed]
  _batters: [muffins, quick_bread, scones, cornbread, pancakes, cake, cookies, brownies, bars]
  _doughs: [yeast_bread, flatbread]
  _set: [custard, cheesecake, bread_pudding, rice_pudding, french_toast, mousse, frozen, porridge]
  _fruity: [pie, crumble, compote, fruit_salad]
  _sweet: [_batters, _set, _fruity, granola, candy]
  _cold_drinks: [cooler, cocktail]
  _raw: [salad, grain_salad, creamy_salad, slaw, dressing, salsa, dip, pesto]
  _plates: [roast, grill, skillet, breaded, vegetables, meatballs, fritters, bowl, burger]
  _plated: [cake, cheesecake, pie, crumble, custard, bread_pudding, rice_pudding, mousse, frozen, compote, pancakes, french_toast, porridge, fritters]
  _morning: [porridge, granola, smoothie, quick_bread, scones, cornbread, _doughs]
  _coated: [breaded, fritters, meatballs, burger]

hosts:
  garlic: {slots: [garlic, aromatics], foods: [garlic]}
  # Where garlic is fried or simmered, and never where it stays raw.
  cooked_garlic: {slots: [garlic, aromatics], foods: [garlic], heated: true}
  onion: {slots: [onion, shallot], foods: [any onion], heated: true, in: [_sauced, eggs, hash, quiche, vegetables, fried_rice, stir_fry, noodles, sauce, tacos]}
  fried_onion: {slots: [onion], foods: [any onion], heated: true, in: [_sauced, eggs, hash, quiche, vegetables, fried_rice, stir_fry, tacos]}
  stock: {slots: [stock, liquid, dashi], foods: [any stock]}
  broth: {slots: [stock, liquid, dashi, water], foods: [any stock, water], heated: true, in: [_simmered, risotto]}
  sauce_tomato: {slots: [tomato], foods: [any canned_tomato], heated: true, in: [_sauced, sauce, eggs]}
  acid: {slots: [acid, sour, lemon, lime, vinegar], foods: [_acid], in: [_sauced, _raw, vegetables, grill, roast, stir_fry, noodles, steamed, bowl, tacos, sauce]}
  dressing: {slots: [mayo, acid, sour, lemon, lime, vinegar], foods: [_acid, any mayonnaise], in: [_raw]}
  creamy_dressing: {slots: [mayo], foods: [any mayonnaise]}
  coating: {slots: [flour, crumbs, binder], foods: [any flour, any crumb], heated: true, in: [_coated, skillet, stuffed]}
  binding_egg: {slots: [egg, eggs, binder], foods: [egg], heated: true, in: [_coated, muffins, quick_bread, scones, cornbread, pancakes, cookies, yeast_bread, fried_rice]}
  beaten_eggs: {slots: [egg, eggs], foods: [egg], heated: true, in: [custard, quiche, cheesecake, bread_pudding, french_toast, cake, brownies, casserole, pie]}
  flour: {slots: [flour], foods: [any flour], heated: true, in: [_batters, _doughs, crumble, fritters]}
  sweet_flour: {slots: [flour], foods: [any flour], heated: true, in: [_batters, yeast_bread, crumble], sweet: true}
  batter_flour: {slots: [flour], foods: [any flour], heated: true, in: [muffins, quick_bread, scones, cornbread, pancakes, cake]}
  butter: {slots: [butter], foods: [any butter], in: [_batters, yeast_bread, crumble, bread_pudding, candy], sweet: true}
  sugar: {slots: [sugar, sweet], foods: [any sugar, any syrup], in: [_sweet, yeast_bread, hot_drink, smoothie], sweet: true}
  any_sugar: {slots: [sugar, sweet, syrup, honey], foods: [any sugar, any syrup]}
  fruit_sugar: {slots: [sugar, sweet], foods: [any sugar, any syrup], in: [compote, fruit_salad, crumble], sweet: true}
  vanilla: {slots: [vanilla], foods: [any extract], in: [_sweet, hot_drink, smoothie, sauce, yeast_bread], sweet: true}
  milk: {slots: [milk, dairy, liquid], foods: [any milk, any buttermilk]}
  sweet_milk: {slots: [milk, dairy, liquid], foods: [any milk, any buttermilk, any cream], in: [_sweet, yeast_bread, hot_drink, smoothie], sweet: true}
  batter_milk: {slots: [milk, dairy, liquid], foods: [any milk, any buttermilk], in: [muffins, quick_bread, cornbread, pancakes, cake, smoothie, porridge]}
  cream: {slots: [cream], foods: [any cream], in: [_sauced, sauce, quiche, mash, vegetables]}
  wine: {slots: [wine], foods: [any wine], heated: true}
  dal: {slots: [dal, lentils, lentil, pulse, beans], foods: [any lentil], heated: true}
  drink: {slots: [sour, juice, lemon, lime, acid, syrup, sweet], foods: [any citrus_juice, any juice, any syrup, any sugar], in: [_cold_drinks, smoothie]}
