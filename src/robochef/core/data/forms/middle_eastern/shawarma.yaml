family: roast
aka: [chicken shawarma, shawarma wrap, doner, shish taouk, wrap]
courses: [main]
cuisines: [middle_eastern]
title: "{spices,paprika:if}{protein} Shawarma"
sides: [rice, side-potatoes]
slots:
  protein:
    pick: [chicken thigh, lamb steak, cauliflower]
    accept: [_quick_meat, salmon, cod, shrimp, any mushroom, tofu, halloumi, sweet potato, eggplant]
    reject: [_not_bite_size, duck breast, enoki, cube steak]
    exact: true
    star: true
    amount: {tofu, halloumi: 450 g, default: 680 g}
    cut: {any poultry_cut, any chop, any steak, any joint: cut into 1-inch strips, any mushroom, tofu: thickly sliced}
    size: {any steak: 0.65, pork loin: 0.3, any joint: 0.45}
  oil: med_oil
  lemon: {as: med_lemon, accept: [red wine vinegar], quiet: true}
  garlic: med_garlic
  spices: {as: souk_spices, pick: [cumin, ground coriander, allspice], count: 3}
  paprika: {pick: [paprika], accept: [sumac, "za'atar"], optional: 1, amount: 2 tsp, quiet: true}
  chile: {as: med_chile, pick: [aleppo pepper], accept: [any chile_powder, harissa], optional: 0.5}
  onion: {as: med_onion, pick: [red onion], cut: cut into thin wedges, size: 0.4}
  veg: {accept: [bell pepper, zucchini, cauliflower, eggplant, chickpea], optional: 0, amount: {chickpea: 1 can, default: 280 g}}
  salad: {pick: [tomato, persian cucumber], accept: [any tomato, cucumber, lettuce, cabbage, radish], optional: 1, count: 2, room: 3, each: true, amount: 150 g,
          cut: {any cabbage, any salad_leaf: shredded, default: sliced}, quiet: true}
  extra: {pick: [pickle], accept: [pickled onion, hummus, feta, olive, pepperoncini], optional: 0.7, room: 2, each: true,
          amount: {hummus: 1/2 cup, default: 70 g}, cut: {pickle: sliced}}
  fresh: {pick: [parsley], accept: [mint, cilantro], optional: 1, room: 2}
  pita: {as: warm_pita, accept: [flatbread, naan, flour tortilla], optional: {by: course, main: {by: grain, none: 1}}}
  salt: {as: salt, amount: {by: protein, halloumi: 1/8 tsp, shrimp: 1/2 tsp, default: 1 tsp}}
steps:
  - {do: marinate, add: [protein, onion, veg], with: [oil, lemon, garlic, spices, paprika, chile, salt, pepper],
     minutes: {any poultry_cut, any chop, any steak: 30, default: 10},
     longest: {any poultry_cut, any chop, any steak: 12 hours}}
  - {part: tahini-drizzle}
  - {do: roast, from: bowl, until: "[{protein:=any poultry_cut, any chop, any steak, fish, shellfish:if}{done}|tender and well browned]",
     say: "Spread everything in one layer on {vessel} and roast until {until}, {time}.", minutes: 6,
     then: "[{protein:!fish, shellfish:if}Broil for 2 minutes to char the edges.]"}
  - {do: serve, in: sheet, say: "[Pile into {pita}|Serve][ with {salad,extra,fresh}][{tahini:if}, and spoon the sauce over]."}
