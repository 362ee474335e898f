family: sauce
aka: [vegetable sauce, red pepper sauce, squash sauce, bean sauce, blender sauce]
courses: [sauce]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, caribbean, indian]
title: "[{cream:if}Creamy |Silky ]{beans,veg,leaves}[ and {body,garlic,herb:seed:1}] [{dipper:if}Dip|Sauce]"
serves: 6
salt: 0.65
sides: [side-cutlet, side-pasta]
slots:
  beans: {accept: [any canned_bean, red lentil], reject: [adzuki bean], optional: 0, star: true, amount: {red lentil: 1/2 cup, default: 1 can}}
  leaves: {accept: [spinach, watercress, arugula, sorrel, kale, chard], optional: 0, star: true, amount: 225 g}
  veg:
    pick: {by: cuisine, mexican: [poblano], french, british: [pea, leek], caribbean, american: [butternut squash], moroccan, indian: [carrot], default: [red bell pepper]}
    accept: [bell pepper, poblano, anaheim pepper, roasted red pepper, any winter_squash, pumpkin puree, carrot, parsnip, beet, celery root, sweet potato, cauliflower, broccoli,
             asparagus, zucchini, yellow squash, eggplant, pea, corn, lima bean, fava bean, edamame, leek, fennel, celery, artichoke heart, any mushroom, tomatillo]
    reject: [spaghetti squash, enoki]
    optional: {by: beans, none: {by: leaves, none: 1}}
    room: 2
    star: true
    amount: {by: beans, none: {any small_veg, any jarred_veg, any puree: 280 g, default: 400 g}, default: 200 g}
    cut: {any small_veg, any puree: "", default: chopped}
  body: {pick: [cashew], accept: [potato, chestnut, almond, walnut, silken tofu], optional: 0, amount: {any nut: 1/3 cup, default: 150 g}, prep: {potato: peeled and diced}}
  oil: {as: cuisine_oil, pick: {by: cuisine, french, british, american: [butter], mexican, caribbean, indian: [vegetable oil], default: [olive oil]}, accept: [_cooking_fat]}
  bacon: {as: seed_bacon, amount: 60 g}
  onion: {as: med_onion, pick: {by: cuisine, french, plain: [shallot], default: [onion]}, amount: 75 g, room: 1}
  garlic: {as: med_garlic, amount: {garlic: 3, default: 1 dose}}
  spice: {as: cuisine_rub, pick: {by: cuisine, spanish: [smoked paprika], mexican, middle_eastern: [cumin], moroccan: [ras el hanout], caribbean: [allspice], indian: [garam masala, turmeric], french: [nutmeg]},
          accept: [_savory_spice, ginger], amount: 0.6 dose}
  herb: {as: cuisine_herb, optional: 1, amount: 0.5 dose,
         pick: {by: cuisine, greek, mexican: [dried oregano], caribbean, french: [thyme], plain, american, british, italian: {by: veg, any winter_squash, pumpkin puree: [sage], tomatillo, poblano: [dried oregano], default: [thyme]}}}
  chile: {pick: {by: cuisine, mexican: [jalapeno], indian: [green chile], moroccan: [harissa], caribbean: [scotch bonnet], middle_eastern: [aleppo pepper]}, optional: 1, amount: 0.6 dose,
         accept: [any fresh_chile, chipotle in adobo, tomato paste, anchovy, miso, curry paste]}
  cube: seed_bouillon
  tomato: {accept: [any tomato, any canned_tomato, sun-dried tomato], optional: 0, amount: {sun-dried tomato: 1/4 cup, any tomato: 200 g, default: 3/4 cup}}
  wine: {as: med_wine, optional: {by: cuisine, french: 1}, amount: 1/4 cup}
  stock: {as: stock, pick: [vegetable stock], accept: [any stock], amount: {by: beans, red lentil: 2 cup, default: {by: veg, none: {by: beans, none: {by: body, none: 1/2 cup, default: 1 cup}, default: 1 1/2 cup}, bell pepper, roasted red pepper, zucchini, yellow squash, tomatillo: 3/4 cup, any small_veg: {by: dipper, none: 1 cup, default: 2/3 cup}, default: {by: dipper, none: 1 1/2 cup, default: 3/4 cup}}}}
  cream:
    pick: {by: cuisine, greek: [greek yogurt], middle_eastern: [tahini], mexican: [crema], caribbean, indian: [coconut milk], default: [cream]}
    accept: [any cream, any milk, _dollop, coconut milk, cream cheese, mascarpone, ricotta, tahini, peanut butter, avocado]
    reject: [flavored yogurt]
    optional: {by: cuisine, spanish, moroccan: 0, default: 1}
    amount: {any nut_butter: 3 tbsp, avocado: 1, default: 1/3 cup}
  cheese: {as: cuisine_cheese, accept: [_cheese, nutritional yeast], amount: 0.5 dose}
  acid: {as: western_acid, amount: 2-3 tsp}
  zest: seed_zest
  fresh: {as: western_fresh, pick: {by: veg, tomatillo, poblano: [cilantro], default: {by: cuisine, italian: [basil], greek: [dill], mexican, moroccan, indian: [cilantro], default: [parsley, chive]}},
          amount: 0.6 dose}
  dipper: {accept: [potato chip, tortilla chip, pita chip, pita, cracker], optional: 0, amount: {pita: 4, default: 170 g}, cut: {pita: cut into wedges}}
  pepper: {as: pepper, amount: 1/4 tsp}
steps:
  - {do: render, in: saucepan, add: bacon, to: plate}
  - {do: sweat, in: saucepan, fat: oil, add: [onion, veg], minutes: 6, until: beginning to soften, always: true, when: "not veg = any small_veg, any puree, any jarred_veg",
     say: "{start}[Add {add} and cook, stirring now and then, until {until}, {time}.]"}
  - {do: sweat, in: saucepan, fat: oil, add: onion, minutes: 4, always: true, when: "veg = any small_veg, any puree, any jarred_veg",
     say: "{start}[Add {add} and cook until softened, {time}.]"}
  - {do: bloom, add: [garlic, chile, spice, herb], join: true}
  - {do: deglaze, add: wine, minutes: 1, join: true, say: "Pour in {add} and let it bubble for {time:exact}."}
  - {do: simmer, add: [stock, cube, beans, body, tomato, salt, pepper], when: "not veg = any small_veg, any puree, any jarred_veg", minutes: 10, pace: 1.4, how: covered, until: completely soft}
  - {do: simmer, add: [stock, cube, veg, beans, body, tomato, salt, pepper], when: "veg = any small_veg, any puree, any jarred_veg", minutes: 5, pace: 1.2, how: covered, until: everything is soft}
  - {do: wilt, add: leaves, join: true, until: {any hardy_leaf: tender, default: wilted}}
  - {do: blend, in: saucepan, work: 3,
     say: "Off the heat, [add {cream,cheese} and ]puree with an immersion blender until very smooth, [{dipper:if}then simmer if need be until thick enough to scoop|thinning with hot water until it pours and coats a spoon].[ Stir in {acid,zest,fresh}.]"}
  - {do: serve, say: "Taste for salt and serve warm[, topped with {bacon}], [with {dipper} for dipping|{side_cutlet,side_pasta:if}for spooning over|over grains, vegetables or anything from the grill]."}
