family: beans
aka: [beans, braised beans, brothy beans, sausage and beans]
courses: [main, side]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian]
title: "[{cuisine}-Style |{paste:seed:1} |{cream:if}Creamy |Braised ]{beans:plural}[ with {meat,greens,veg:plural}]"
sides: [side-pasta, side-salad, side-sauce]
slots:
  beans:
    pick:
      by: cuisine
      mexican: [black bean, pinto bean]
      caribbean, cajun: [kidney bean, black-eyed pea]
      spanish, moroccan, middle_eastern, indian: [chickpea]
      default: [cannellini bean, butter bean]
    accept: [any canned_bean]
    room: 2
    star: true
    amount: {by: course, side: 1 can, default: {by: meat, none: 3 can, default: 2 can}}
  meat:
    pick: {by: cuisine, italian: [italian sausage, pancetta], spanish: [chorizo], cajun: [andouille], plain, american, british, french: [bacon]}
    accept: [any cured, any smoked_sausage, any sausage, ham, mexican chorizo]
    optional: 0.5
    exact: true
    amount: {any cured, any deli, chorizo: 115 g, default: 340 g}
    prep: {any sausage: casings removed and broken up}
    size: {any sausage: 0.55}
  greens: {pick: {by: cuisine, cajun: [mustard greens], british: [savoy cabbage, kale], spanish, indian, caribbean, greek, mexican: [spinach], moroccan, middle_eastern: [chard, spinach],
                  default: [kale, spinach, chard]},
           accept: [_greens, any cabbage], reject: [_odd_vegetable, soybean sprout], optional: 1, room: 2, star: true, amount: 225-280 g}
  oil: {as: cuisine_oil, amount: {by: meat, none: 3 tbsp, default: 1 tbsp}}
  onion: {as: onion, pick: {by: cuisine, british, french: [leek], default: [onion]}}
  veg:
    pick: {by: cuisine, cajun: [celery, green bell pepper], caribbean, spanish: [red bell pepper], mexican: [poblano], french, greek: [carrot]}
    accept: [any stalk, carrot, bell pepper, poblano, any mushroom, zucchini, corn]
    optional: 1
    count: 2
    room: 2
    amount: 200 g
    cut: {carrot, celery, bell pepper, zucchini: diced}
  garlic: {as: garlic, amount: 4}
  ginger: cuisine_ginger
  sauce: cuisine_sauce
  paste: cuisine_paste
  spice: {as: cuisine_rub, reject: [_odd_spice]}
  spice2: simmered_spice2
  chile: {as: second_chile, amount: {jalapeno, green chile: 1, chili powder: 1 tsp, default: 1 dose}}
  herb: cuisine_herb
  sweet: cuisine_sweet
  tomato: {pick: {by: cuisine, plain, american, italian: [cherry tomato], default: [canned tomato]}, accept: [any tomato, any canned_tomato, salsa], amount: {by: course, side: 200 g, default: {any canned_tomato: 1 can, default: 280 g}},
           optional: {by: cuisine, indian, greek, spanish, moroccan, middle_eastern, mexican: 1, cajun, caribbean, british: 0, default: 0.4}}
  wine: {as: cuisine_wine, optional: 0}
  stock: {as: stock, pick: {by: meat, none: [vegetable stock], default: [water]}, amount: {by: course, side: 1/2 cup, default: 1 cup}}
  cream: {pick: [coconut milk], accept: [cream, creme fraiche, mascarpone, pesto, tahini], optional: {by: cuisine, caribbean: 1}, amount: {pesto, tahini: 3 tbsp, default: 1/2 cup}}
  butter: {as: butter, exact: true, otherwise: [], optional: {by: meat, none: {by: cream, none: {by: greens, none: 1, default: {by: onion, none: 1}}}}}
  acid: cuisine_acid
  zest: seed_zest
  fresh: cuisine_fresh
  brine: cuisine_brine
  cheese: {as: cuisine_cheese, pick: {by: cuisine, italian, plain: [parmesan], greek: [feta], mexican: [cotija], british: [cheddar]}, accept: [_cheese], optional: {by: beans, black bean: {by: cuisine, mexican: 1}, default: 1}}
  crunch: {as: cuisine_crunch, optional: 0}
  drizzle: cuisine_drizzle
  side_pasta: {optional: 0}
  bread:
    pick: {by: cuisine, indian: [naan], middle_eastern, moroccan: [pita], mexican: [corn tortilla], default: [country bread]}
    accept: [any bread, any flatbread, any tortilla]
    reject: [pizza crust, raisin bread]
    optional: {by: course, main: {by: cuisine, cajun, caribbean: 0, default: {by: side_pasta, none: 1}}}
    amount: {any bread: 180 g, corn tortilla: 8, default: 4}
    prep: {any flatbread, any tortilla: warmed, default: toasted}
    quiet: true
  grain: {quiet: true, optional: {by: course, main: {by: bread, none: {by: cuisine, cajun, caribbean: 1}}}}
  salt: {as: salt, amount: {by: meat, none: {by: sauce, soy sauce, fish sauce: 1/8 tsp, default: 1/2 tsp}, default: 1/4 tsp},
         optional: {by: meat, any smoked_sausage, any sausage: 0, default: 1}}
steps:
  - part: rice
  - {do: fry, in: deep_skillet, fat: oil, add: meat, minutes: 5, until: browned and cooked through, when: "meat = any sausage, any mince"}
  - {do: fry, in: deep_skillet, fat: oil, add: meat, minutes: 5, until: browned, when: [meat, "not meat = any sausage, any mince"]}
  - {do: sweat, add: [onion, veg], when: meat}
  - {do: sweat, in: deep_skillet, fat: oil, add: [onion, veg], when: not meat, always: true,
     say: "{start}[Add {add} and cook, stirring now and then, until softened, {time}.]"}
  - {do: bloom, add: [garlic, ginger, chile, paste, spice, spice2, herb, pepper], join: true}
  - {do: simmer, add: [beans, tomato, wine, stock, sauce, sweet, salt], finish: false, minutes: 10, how: "crushing some of {beans:ref} against the side",
     until: thick and creamy}
  - {do: wilt, add: greens, until: tender, say: "Stir in {add} by the handful, cover and cook until {until}, {time}.", finish: false,
     minutes: {any cooking_leaf: 2, collard greens: 25, mustard greens, turnip greens: 10-12, default: 6-8}}
  - {do: serve, before: "[Stir in {cream,butter,brine,acid,zest,drizzle}.]", add: [cheese, crunch, fresh],
     say: "[Scatter {add} over the top and serve|Serve][ over {grain:ref}[ with {bread}]| spooned over {bread:=any bread}| with {bread}]."}
