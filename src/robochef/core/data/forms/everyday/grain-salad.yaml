family: grain_salad
aka: [pasta salad, quinoa salad, couscous salad, rice salad, lentil salad, orzo salad, noodle salad]
courses: [salad, side, main]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, indian, chinese, japanese, korean, thai,
           vietnamese]
title: "[{cuisine}-Style ][{fish,soy,ready:1} and ]{base} Salad[ with [Roasted {roots:1:plural}[ and {fruit,cheese,veg:1:plural}]|{cooked,veg,fruit,cheese:plural}]{roots,cooked,veg,fruit,cheese:if}]"
slots:
  base:
    pick:
      by: cuisine
      italian: [fusilli, farro]
      greek: [orzo]
      french: [green lentil]
      moroccan: [couscous]
      middle_eastern: [bulgur]
      japanese, korean: [soba noodle]
      chinese: [lo mein noodle]
      thai, vietnamese: [rice vermicelli]
      spanish, cajun, caribbean, indian: [rice]
      mexican: [quinoa]
      default: [quinoa, fusilli, farro]
    accept: [any grain, any rice, couscous, _pasta, any small_pasta, any noodle, cheese tortellini, green lentil, black lentil, lentil]
    reject: [arborio rice, sticky rice, steel-cut oat, amaranth, red lentil, korean rice cake, spaetzle, split pea, urad dal, toor dal, moong dal]
    star: true
    prep: {any long_pasta: broken into 2-inch lengths}
    size: {any short_pasta, any long_pasta: 1.1}
    amount: {any short_pasta, any long_pasta, any noodle: 225 g, any filled_pasta: 340 g, default: 1 cup}
  soy: {accept: [soybean], optional: 0, star: true, amount: 3/4 cup, prep: soaked overnight}
  fish: {accept: [salmon, trout, arctic char], reject: [any smoked_fish, any canned_fish, cooked salmon], optional: 0, star: true, amount: 340 g}
  fish_oil: {as: cuisine_oil, when: fish, room: 0, amount: 2 tsp}
  fish_salt: {pick: [salt], when: fish, optional: 1, room: 0, amount: 1/4 tsp}
  ready:
    pick: {by: cuisine, mexican, caribbean: [black bean], chinese, japanese, korean, thai, vietnamese: [cooked chicken, cooked shrimp], default: [chickpea]}
    accept: [any canned_bean, any cooked_meat, any deli, tuna, any cooked_shellfish, smoked salmon, cooked salmon, canned salmon, smoked mackerel, smoked tofu]
    otherwise: [smoked tofu, chickpea]
    optional: {by: soy, none: {by: fish, none: {by: course, main: 1, default: 0.25}}}
    room: 2
    star: true
    each: true
    amount: {any canned_bean: 1 can, tuna, canned salmon: 2 can, any deli, any smoked_fish: 115 g, default: {by: course, main: 340 g, default: 225 g}}
  roots: {accept: [sweet potato, any winter_squash, beet, parsnip, eggplant, zucchini, yellow squash, brussels sprout], reject: [_odd_vegetable], optional: 0, room: 2, star: true, amount: 450 g}
  roots_oil: {as: cuisine_oil, when: roots, room: 0, amount: 1 tbsp}
  cooked:
    accept: [broccoli, cauliflower, green bean, asparagus, sugar snap pea, snow pea, any small_veg]
    pick: [pea]
    optional: {by: cuisine, british: 1}
    room: 2
    star: true
    amount: {pea: 170 g, default: 225 g}
    cut: {green bean: cut into 1-inch pieces, broccoli, cauliflower: cut into small florets}
    size: {broccoli: 0.5, cauliflower: 0.35}
  veg:
    pick:
      by: cuisine
      chinese, japanese, korean, thai, vietnamese: [cucumber, carrot, red bell pepper]
      mexican, caribbean: [red bell pepper, avocado, cherry tomato]
      british: [watercress, radish]
      french, cajun: [celery, cherry tomato, carrot]
      default: {by: roots, none: [cherry tomato, cucumber, red bell pepper], default: [arugula, celery]}
    accept: [_raw_vegetable, cooked beet, arugula, spinach, watercress, radicchio, red cabbage]
    reject: [red onion, soybean sprout, frozen spinach]
    optional: 1
    count: 2
    room: 3
    star: true
    each: true
    amount: {any salad_leaf: 60 g, avocado: 1, carrot, celery, radish: 100 g, default: 170 g}
    cut: {carrot: coarsely grated, cucumber, bell pepper, zucchini, celery, fennel: diced}
  fruit:
    pick: [dried apricot, golden raisin]
    accept: [raisin, currant, date, dried apricot, dried cranberry, dried cherry, apple, pear, mango, apricot, fig, strawberry, peach, orange, pomegranate,
             grape]
    optional: {by: cuisine, moroccan: 1}
    amount: {any dried_fruit, pomegranate: 1/3 cup, default: 1 cup}
  onion:
    pick: [red onion, shallot]
    accept: [onion]
    optional: {by: cuisine, chinese, japanese, korean, thai, vietnamese: 0, default: 1}
    amount: {shallot: 1, scallion: 3, default: 55 g}
    cut: finely chopped
    quiet: true
  oil: {as: cuisine_oil, accept: [any oil], amount: {by: cuisine, chinese, japanese, korean, thai, vietnamese, indian, caribbean: 2 tbsp, default: 1/4 cup}}
  garlic: {as: garlic, amount: 1}
  ginger: {as: cuisine_ginger, pick: {by: cuisine, chinese, japanese, indian, caribbean: [ginger]}, amount: 2 tsp}
  sauce: {as: cuisine_sauce, pick: {by: cuisine, chinese, japanese, korean: [soy sauce], thai, vietnamese: [fish sauce], plain, american, french: [dijon mustard], british: [english mustard],
          cajun: [creole mustard], caribbean: [scotch bonnet sauce]}}
  paste:
    as: cuisine_paste
    pick: {by: cuisine, japanese: [miso], korean: [gochujang], moroccan: [harissa]}
    accept: [harissa, gochujang, miso, chipotle in adobo]
    reject: [tomato paste]
    amount: {harissa: 2 tsp, default: 0.7 dose}
  spice:
    as: cuisine_rub
    pick:
      by: cuisine
      indian: [chaat masala]
      mexican: [chili powder]
      moroccan: [ras el hanout]
      middle_eastern: [sumac]
      spanish: [smoked paprika]
      cajun: [cajun seasoning]
      caribbean: [allspice]
    amount: {ras el hanout: 1 tsp, chaat masala: 1 1/2 tsp, default: 0.6 dose}
    each: true
  spice2: {pick: [cumin], optional: {by: cuisine, indian, mexican, middle_eastern: 1}, amount: 0.5 dose}
  chile: second_chile
  herb: {as: cuisine_herb, pick: {by: cuisine, greek, italian: [dried oregano]}}
  sweet: cuisine_sweet
  creamy: {pick: {by: cuisine, chinese: [tahini]}, quiet: true, accept: [any mayonnaise, _dollop, tahini, peanut butter, pesto, any dressing, orange juice], reject: [flavored yogurt],
           exact: true, optional: 1, amount: {tahini: 3 tbsp, default: 1/4 cup}}
  acid:
    as: cuisine_acid
    amount: 3 tbsp
    pick:
      by: cuisine
      thai, vietnamese, mexican, caribbean: [lime juice]
      chinese, japanese, korean: [rice vinegar]
      italian, french: [red wine vinegar]
      spanish: [sherry vinegar]
      default: [lemon juice]
  zest: seed_zest
  mint: {pick: [mint], room: 0, optional: {by: cuisine, british, middle_eastern, vietnamese: 1}, amount: 1/4 cup}
  fresh: {as: cuisine_fresh, amount: {scallion: 3, tarragon: 2 tbsp, chive, dill: 1/4 cup, default: 1/2 cup}}
  brine: cuisine_brine
  cheese:
    as: cuisine_cheese
    pick: {by: cuisine, italian: [fresh mozzarella, parmesan], greek, middle_eastern, plain, american: [feta], spanish: [manchego], mexican: [cotija], french: [goat cheese], british: [cheddar]}
    accept: [_cheese]
    optional: {by: ready, any canned_fish, any smoked_fish, any cooked_shellfish: 0, default: 1}
    amount: 1 dose
    cut: {any melting_cheese: cubed}
  crunch: {as: cuisine_crunch, optional: 1, pick: {by: cuisine, korean, japanese, chinese: [sesame seed], thai, vietnamese, indian: [peanut], moroccan, spanish: [sliced almond],
                                                   middle_eastern: [pistachio], mexican: [pumpkin seed], french: [walnut]}}
  drizzle: {as: cuisine_drizzle, pick: {by: cuisine, chinese, korean, japanese: [sesame oil]}, amount: {sesame oil: 1 tbsp, default: 2 tsp}}
steps:
  # With nothing for a dressing, pasta is better hot, and a grain is no meal.
  - {do: do, when: "base = any long_pasta, any short_pasta, any noodle", say: "{acid,creamy,sauce,paste,brine:if}"}
  - {do: do, when: not course = salad, say: "{acid,creamy,sauce,paste,brine:if}"}
  - {do: roast, add: roots, with: roots_oil, always: false, how: turning once, until: browned and tender, then: Let cool., to: platter}
  - {do: boil, in: pot, add: soy, minutes: 150-180, to: plate,
     say: "Cover {add} with plenty of water in {vessel} and boil hard for 10 minutes. Simmer, partly covered and adding water as needed, until tender, {time}. Drain and cool."}
  - {do: boil, later: [base, cooked], when: not base = any couscous, until: "[{cooked:if}{base,cooked:ref} are just tender|tender]",
     then: "Drain, rinse under cold water and drain again very well.", to: colander}
  - {do: boil, in: saucepan, add: base, when: base = any couscous,
     say: "Put {add} in {vessel:medium_bowl} and pour in boiling water to cover by 1/4 inch. Cover for {time:exact}, then fluff with a fork and let cool.",
     work: 10}
  - {do: boil, later: cooked, when: base = any couscous, then: "Drain and cool under cold water."}
  - {do: sear, in: nonstick, fat: fish_oil, add: fish, to: platter, before: "Sprinkle {fish:ref} with {fish_salt}.", then: "Cool for 5 minutes and break into large flakes."}
  - {do: do, in: skillet, when: [not acid, not creamy], work: 6,
     say: "[Char {veg:=bell pepper, carrot, zucchini, cherry tomato, fennel, celery, red cabbage:ref} in {vessel}, dry, over high heat until blackened in spots and sweet, about 5 minutes.]"}
  - {do: melt, add: [oil, spice], when: "spice = turmeric, curry powder, garam masala", meanwhile: true, say: "Warm {add} in {vessel} over low heat until fragrant, {time}, and let cool."}
  - {do: whisk, in: bowl, from: small_saucepan,
     add: {by: spice, "turmeric, curry powder, garam masala": [oil, acid, zest, drizzle, creamy, sauce, sweet, garlic, ginger, chile, paste, spice2, herb, salt, pepper],
           default: [oil, acid, zest, drizzle, creamy, sauce, sweet, garlic, ginger, chile, paste, spice, spice2, herb, salt, pepper]},
     meanwhile: true, then: "[{creamy:=any nut_butter:if}Thin with water until it pours.]"}
  - {do: toss, add: [base, roots, cooked, soy, ready, veg, fruit, onion, brine], say: "Add {add:!any salad_leaf, spinach} and toss well. Let stand for 10 minutes to soak up the dressing.",
     work: 10}
  - {do: serve, say: "[Toss with {veg:=any salad_leaf, spinach}. ][Fold in {fish,mint,fresh,cheese,crunch}. ]Taste for salt, and serve cool or at room temperature."}
