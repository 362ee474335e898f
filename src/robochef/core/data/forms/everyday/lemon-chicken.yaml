family: skillet
aka: [lemon garlic chicken, lemon butter chicken]
courses: [main]
cuisines: [plain, american, french, italian, greek, british]
title: "[{cream:if}Creamy |{sweet:1}-]{lemon}[{sweet:if}|-{herb:seed:1}|-{garlic}| {butter:=any butter}] {protein}[{protein:=chicken thigh:if} Thighs][ with {veg,greens:plural}]"
sides: [side-potatoes, side-salad, side-bread]
slots:
  protein:
    pick: [chicken thigh, chicken breast]
    accept: [chicken cutlet, chicken tender, turkey cutlet, turkey breast]
    exact: true
    star: true
    amount: 680 g
    cut: {chicken tender, chicken cutlet: "", chicken breast, turkey breast: halved into thin cutlets, default: ""}
    size: {chicken thigh: 1.25, default: 0.85}
  lemon: {pick: [lemon juice], exact: true, star: true, amount: 3 tbsp}
  zest: {pick: [lemon zest], optional: 1, amount: 2 tsp}
  slices: {pick: [lemon], reject: [lemon juice, lemon zest], optional: 1, amount: 1, prep: thinly sliced and seeded}
  flour: {as: flour, optional: 1, amount: 3 tbsp}
  oil: olive_oil
  butter: {as: butter, amount: 4 tbsp, divided: true}
  veg:
    pick: [asparagus, green bean, broccolini]
    accept: [broccoli, zucchini, any mushroom, cherry tomato, pea, sugar snap pea, fennel, leek]
    optional: 0
    room: 2
    star: true
    amount: {pea: 150 g, default: 340 g}
  onion: {accept: [shallot, onion], optional: 0, amount: 75 g, cut: finely chopped, quiet: true}
  garlic: {as: garlic, amount: {garlic: 5, default: 1 dose}}
  herb:
    pick: {by: cuisine, greek: [dried oregano], italian: [rosemary], default: [thyme]}
    accept: [_cooking_herb]
    reject: [lavender]
    optional: 1
    room: 2
    each: true
    amount: {thyme, rosemary: 2 tsp, default: 1 dose}
  spice: {accept: [paprika, red pepper flake, lemon pepper, garlic powder, onion powder, sumac, saffron, dijon mustard], optional: 0, room: 2, quiet: true}
  wine: {as: med_wine, optional: {by: cuisine, french, italian: 1}, amount: 1/3 cup}
  stock: {as: stock, amount: 1 cup}
  sweet: {accept: [honey, maple syrup], optional: 0, amount: 2 tbsp}
  brine: {accept: [caper, olive, artichoke heart, preserved lemon], optional: 0, room: 2}
  cream: {accept: [cream, creme fraiche], optional: 0, amount: 1/2 cup}
  greens: {accept: [spinach, arugula], optional: 0, amount: 115 g}
  cheese: {pick: [feta], accept: [parmesan], optional: {by: cuisine, greek: 1}, exact: true, amount: 45 g}
  fresh: {pick: {by: cuisine, greek: [dill], french: [tarragon], default: [parsley]}, accept: [_european_herb], optional: 1, room: 2}
  side_pasta: {optional: 0}
  grain: {quiet: true, optional: {by: course, main: {by: side_root, none: {by: side_pasta, none: {by: side_bread, none: 1}}}}}
  salt: {as: salt, amount: {by: brine, none: 1 tsp, default: 1/2 tsp}}
steps:
  - part: rice
  - {do: season, add: protein, then: "[Dust lightly with {flour}.]"}
  - {do: sear, in: skillet, from: board, fat: oil, add: protein, to: plate}
  - {do: fry, later: veg, to: plate, until: just tender, how: {any firm_veg: with a splash of water, default: tossing often},
     say: "Add {add} and cook, {how},[ until {until}, {time}| for {time}].", then: "Add to the plate."}
  - {do: fry, add: [butter, slices], minutes: 2, finish: false, to: plate, when: slices,
     say: "Turn the heat to medium and add {butter}. Lay in {slices} slices and cook until browned at the edges, about 1 minute a side. Set aside with {protein:ref}."}
  - {do: bloom, add: [onion, garlic, herb, spice], start: "[{slices:if}|Turn the heat to medium. ]"}
  - {do: reduce, add: [wine, stock, sweet, brine], minutes: 4-5, finish: false, join: true,
     say: "Pour in {add}, scrape up the browned bits and boil until reduced by half, {time}."}
  - {do: wilt, add: [cream, greens], finish: false, minutes: 2, until: "[{greens:if}wilted|slightly thickened]", join: true}
  - part: side-pasta
  - {do: simmer, in: skillet, from: plate, finish: false, minutes: 2,
     say: "Turn the heat to low and swirl in {lemon,zest,butter}. Return everything to {vessel} and spoon the sauce over {protein:ref} until glossy, {time}."}
  - {do: serve, add: [cheese, fresh], how: "with {grain,side_pasta:ref} to soak up the sauce"}
