family: salad
aka: [japanese salad, shabu shabu salad]
courses: [salad, side, appetizer, main]
cuisines: [japanese]
title: "Japanese[{hard,soft:=pumpkin, eggplant:if}-Style] [{protein,ready:1} and {starch,hard,veg,soft,fruit,beans,eggs:1}|{protein,ready,beans,starch,hard,veg,soft,fruit,eggs}|{raw:seed:!red onion:1} and {leaves:1}|{leaves:=salad greens:if}Mixed Greens|{leaves,raw:seed:!red onion}|{raw}|Leafy] Salad"
salt: 0.8
slots:
  ready:
    accept: [any cooked_meat, any cooked_shellfish, tuna, canned salmon, canned mackerel, smoked salmon, cooked salmon, smoked mackerel, ham, deli turkey, corned beef, pastrami, prosciutto, smoked tofu]
    reject: [snail, duck confit]
    optional: 0
    star: true
    amount: {any canned_fish: 2 can, prosciutto: 70 g, any deli, any smoked_fish: 140 g, default: {by: protein, none: 280 g, default: 140 g}}
  protein:
    as: wok_protein
    pick: [chicken thigh, sirloin steak, shrimp, salmon]
    accept: [_quick_meat, _quick_seafood, pork loin, any mince, any tofu, bacon, smoked sausage, kielbasa, chinese sausage, any sausage]
    reject: [_not_bite_size, _imitation, merguez]
    optional: {by: ready, none: {by: course, main: 1}}
    room: 2
    amount: {any cured: 140 g, any smoked_sausage: 225 g, default: {by: course, main: 500 g, side, appetizer: 225 g, default: 340 g}}
    prep: {any sausage: cut into 1/2-inch slices}
    size: {any poultry_cut, any chop: thin, any steak: 0.5, any shellfish: 0.8, any sausage: 0.55}
  hard: {accept: [any potato, any winter_squash, beet, parsnip, turnip, rutabaga, celery root, cauliflower, brussels sprout], reject: [_odd_vegetable, true yam, plantain, taro],
      optional: 0, room: 2, star: true, amount: 500 g}
  beans: {accept: [any canned_bean], optional: 0, star: true, amount: 1 can}
  starch:
    pick: [soba noodle]
    accept: [any noodle, _pasta, any grain, brown rice, black rice, lentil, black lentil, mung bean]
    reject: [korean rice cake, shirataki noodle, fresh udon noodle, steel-cut oat, amaranth, red lentil, toor dal]
    optional: {by: course, main: {by: beans, none: 1}}
    room: 2
    size: {urad dal, moong dal: 0.45, chana dal, split pea: 0.65}
    star: true
    amount: {any grain, any rice, any lentil: 3/4 cup, default: 200 g}
  veg: {accept: [broccoli, broccolini, green bean, long bean, asparagus, snow pea, sugar snap pea, pea, edamame, corn, fava bean, okra, bok choy, chard, lotus root],
      optional: 0, room: 2, star: true, amount: {any small_veg: 200 g, default: 340 g}, size: 0.7}
  soft: {accept: [any mushroom, zucchini, yellow squash, eggplant, leek], reject: [morel], optional: 0, room: 2, star: true, amount: 340 g}
  fruit: {accept: [apple, pear, asian pear, persimmon, any sweet_citrus, mango, peach, nectarine, plum, pineapple, grape, watermelon, any melon, strawberry, blueberry, fig, papaya],
      reject: [crushed pineapple, canned peach, canned pear, kumquat], optional: 0, star: true, amount: 250 g}
  leaves:
    pick: [salad greens, butter lettuce]
    accept: [any salad_leaf, spinach, kale, any cabbage]
    reject: [frozen spinach, squash blossom]
    optional: {by: starch, any short_pasta, any long_pasta: 0, default: 1}
    room: 2
    star: true
    quiet: true
    amount: {any cabbage, endive: {by: starch, none: {by: hard, none: 280 g, default: 170 g}, default: 170 g}, romaine: 170 g, arugula, watercress: 115 g, default: 140 g}
    cut: {any cabbage, kale: finely shredded}
  raw:
    pick: [persian cucumber, cherry tomato, carrot, avocado]
    accept: [any salad_veg, any tomato, bell pepper, celery, fennel, daikon, kohlrabi, cooked beet, red onion, artichoke heart, heart of palm, water chestnut]
    reject: [soybean sprout]
    optional: {by: hard, none: 1, default: {by: veg, none: {by: ready, none: 1}}}
    count: 2
    room: 3
    star: true
    each: true
    amount: {avocado, bell pepper: 1, carrot: 2, radish: 8, red onion: 55 g, default: 150 g}
    cut: {carrot, daikon, kohlrabi, jicama: cut into matchsticks, avocado, bell pepper, celery, fennel, red onion: thinly sliced, tomato: cut into wedges,
          cherry tomato: halved}
  eggs: {accept: [egg], exact: true, optional: 0, amount: {by: course, side, appetizer: 2, default: 4}}
  cooking_oil: {as: neutral_oil, amount: {by: protein, any cured, any sausage: 1 tsp, default: 1 tbsp}, when: protein, room: 0}
  soft_oil: {as: neutral_oil, when: soft, room: 0}
  hard_oil: {as: neutral_oil, amount: 1 tbsp, when: hard, room: 0}
  hard_salt: {pick: [salt], room: 0, when: hard, amount: 1/4 tsp}
  salt: {as: salt, amount: 1/4 tsp, when: [protein, "not protein = any cured, any sausage, any smoked_sausage"]}
  rub: {optional: 0, when: [protein, not protein = any cured]}
  paste: {pick: [miso], accept: [tahini, wasabi, japanese mayonnaise, mayonnaise], optional: 1, amount: {wasabi: 1 tsp, default: 1 1/2 tbsp}}
  salty: {as: soy_sauce, accept: [ponzu], amount: {by: paste, miso: 1 tbsp, default: 2 tbsp}}
  sour: {as: rice_vinegar, accept: [any vinegar, lime juice, lemon juice, yuzu juice], reject: [pickle brine, olive brine], optional: null, amount: {by: starch, none: {by: hard, none: 2 tbsp, default: 3 tbsp}, default: 3 tbsp}}
  sweet: {as: cooks_sugar, pick: [mirin], otherwise: [sugar], amount: {mirin: 1 tbsp, default: 2 tsp}}
  aromatics: {pick: [ginger], accept: [garlic, shallot], optional: 1, room: 2, each: true, amount: {ginger: 2 tsp, garlic, shallot: 1, default: 1 dose}}
  chile: {as: seed_heat, amount: 0.6 dose, quiet: true}
  leaf_herb: {accept: [thyme, oregano, marjoram, savory, dried mint, tarragon, lime zest, lemon zest, orange zest], optional: 0, amount: 1 tsp, quiet: true}
  oil: {as: neutral_oil, quiet: true}
  sesame: sesame_oil
  dried: {accept: [raisin, dried cranberry, date, dried apricot, dried cherry, goji berry], optional: 0, amount: 1/4 cup}
  meal: {accept: [almond flour], optional: 0, amount: 3 tbsp}
  herbs: {pick: [scallion], accept: [shiso, chive, cilantro, mint, basil, parsley, dill], optional: 1, room: 2, each: true, amount: {scallion: 2, default: 1 dose}}
  topping: {pick: [sesame seed, nori], accept: [furikake, bonito flake, almond, sliced almond, cashew, peanut, walnut, pumpkin seed, roasted gram], optional: 1, count: 2, each: true,
      amount: {sesame seed: 1 tbsp, any nut, pumpkin seed, roasted gram: 1/4 cup, default: 0.5 dose}}
steps:
  - {do: roast, add: hard, with: [hard_oil, hard_salt], always: false, when: hard, until: browned and tender, how: turning once, then: Let cool until just warm.}
  - {do: boil, in: saucepan, add: eggs, minutes: 9, to: board, meanwhile: true, say: "Boil {add} in {vessel} of water for {time:exact}, cool in cold water, peel and quarter."}
  - {do: boil, later: [starch, veg], until: just tender, to: colander, meanwhile: true, then: "Drain, rinse until cold and shake dry."}
  - {do: whisk, add: [paste, salty, sour, sweet, aromatics, chile, leaf_herb, oil, sesame], say: "For the dressing, whisk {add} together in {vessel}."}
  - {do: toast, in: skillet, add: meal, minutes: 3, to: plate, say: "Toast {add} in {vessel}, dry, over medium-low heat, stirring, until golden, {time}. Tip it out."}
  - {do: fry, in: skillet, level: medium-high, fat: soft_oil, add: soft, until: browned and tender, to: plate}
  - {do: wok_sear, in: skillet, level: medium-high, fat: cooking_oil, add: protein, verb: {any mince: fry, default: sear}, before: "[Season {protein:!any cured:ref} with {rub,salt}.]",
     how: {any mince: "breaking {add:it} up", default: turning once or twice}, then: Let cool for 5 minutes., work: 5}
  - {do: fry, in: skillet, when: [protein, ready = any cooked_meat], add: ready, level: medium-high, finish: false, minutes: 4, to: plate, join: true,
     say: "Meanwhile, fry {add} in the seasoned fat left in {vessel} until crisp at the edges, {time}."}
  - {do: toss, in: bowl, add: [leaves, raw, starch, veg, beans, hard, soft, fruit],
     say: "Toss {add} in {vessel} with [{protein,ready,eggs:if}two-thirds of ]the dressing.[ Top with {protein,ready,eggs} and spoon on the rest.]"}
  - {do: serve, add: [meal, dried, herbs, topping], how: at once}
