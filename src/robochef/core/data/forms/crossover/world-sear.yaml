# The crossover forms that cook whole portions start from this one.
family: skillet
makeshift: true
courses: [main]
cuisines: [plain, american, british, cajun, caribbean, chinese, french, greek, indian, italian, japanese, korean, mexican, middle_eastern, moroccan, spanish, thai, vietnamese]
title: "[{cuisine}-Style ]Seared {portion:plural}[{portion:=pork chop, lamb chop, veal chop:if} Chops][ with {roots,veg,salad:1}]"
sides: [rice, world-polenta, side-pasta, side-bread, side-potatoes]
slots:
  portion:
    pick: [chicken thigh]
    accept: [_quick_meat, _quick_seafood, any tofu, any frying_cheese]
    reject: [_odd_seafood, gammon steak, squid, duck breast]
    exact: true
    otherwise: [tofu]
    star: true
    amount: {any tofu, any frying_cheese: 450 g, any shellfish: 560 g, default: 680 g}
    cut:
      chicken tender, chicken cutlet, turkey cutlet: ""
      chicken breast, turkey breast: pounded to an even 3/4 inch
      pork tenderloin, beef tenderloin: cut into 1-inch medallions
      any tofu, any frying_cheese: cut into 1/2-inch slabs
      any white_fish, any oily_fish: cut into portions
      default: ""
    size: {skirt steak: 1.3, any steak: whole, chicken thigh, halibut: 1.2, chicken breast, turkey breast, any chop, salmon: large, default: 1}
  bun: {accept: [any bun], optional: 0, room: 0, amount: 4, quiet: true}
  roots: {accept: [_hard_vegetable], reject: [_odd_vegetable], optional: 0, room: 4, amount: 680 g,
          cut: {baby potato: halved, baby carrot: "", any potato: cut into thin wedges, default: cut into 1-inch pieces}}
  roots_oil: {as: cuisine_oil, when: roots, room: 0, amount: 2 tbsp}
  cured: {accept: [_cured_meat], optional: 0, amount: 115 g, cut: {any smoked_sausage: sliced, default: ""}}
  salad: {accept: [any salad_leaf, any salad_veg, any tomato, any avocado, any sweet_citrus, any berry, any melon, mango], reject: [red onion, soybean sprout],
          optional: 0, room: 4, amount: 250 g, cut: {cherry tomato: halved, any tomato, any avocado: sliced}}
  salad_acid: {pick: {by: cuisine, thai, vietnamese, mexican, caribbean: [lime juice], chinese, japanese, korean: [rice vinegar], default: [lemon juice]},
               when: [salad, not bun], room: 0, amount: 2 tsp}
  salad_oil: {as: cuisine_oil, when: [salad, not bun], room: 0, amount: 2 tsp}
  veg: {accept: [_quick_vegetable, _greens, any onion, any canned_bean, any jarred_veg, any orchard_fruit, any stone_fruit, pineapple, canned pineapple],
        reject: [_odd_vegetable], optional: 0, room: 5, amount: 400 g, cut: {any onion: sliced}}
  veg_oil: {as: cuisine_oil, when: veg, room: 0, amount: 1 tbsp}
  topping: {accept: [_crunch, any dried_fruit, olive, pickle, sun-dried tomato], optional: 0, room: 2, amount: 1/4 cup, each: true,
            cut: {any seed, sliced almond, pine nut: toasted, any nut: toasted and chopped, pickle, olive: sliced}}
  cheese:
    pick: {by: cuisine, italian: {by: bun, none: [parmesan], default: [provolone]}, french: [gruyere], spanish: [manchego], greek, moroccan, middle_eastern: [feta],
           mexican: [queso fresco], cajun: [pepper jack], plain, american, british, caribbean: [cheddar], default: {by: bun, none: [], default: [american cheese]}}
    optional: 0
    room: 0
    amount: {parmesan: 30 g, default: 85 g}
  pan_oil: {as: cuisine_oil, room: 0, amount: 1 tbsp}
steps:
  - part: world-rub
  - {do: marinate, in: rub_bowl, add: portion, join: true, minutes: {any white_fish, any oily_fish, any shellfish: 10, default: 20}, unattended: true,
     say: "Add {add}, turn to coat and leave for {time:exact}."}
  - part: world-spoon
  - part: world-trimmings
  - {do: sear, in: veg_pan, from: rub_bowl, add: portion, fat: pan_oil, to: plate, level: medium,
     say: "[{hot:if}Wipe out {vessel} and heat {fat} in it|Heat {fat} in {vessel}] over {level} heat. Cook {add}, in batches if need be, for {time:half} a side, until {until}."}
  - {do: rest, in: plate, when: "portion = any poultry_cut, any steak, any chop", join: true}
  - part: world-plate
