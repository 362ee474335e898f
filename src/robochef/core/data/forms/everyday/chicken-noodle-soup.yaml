family: noodle_soup
aka: [turkey noodle soup, chicken soup, chicken and rice soup]
means: {turkey noodle soup: [cooked turkey], chicken and rice soup: [rice]}
courses: [soup, main]
cuisines: [american, plain, british]
title: "[{cream:if}Creamy |Classic ]{leftover,bird:1} [{starch:=any noodle, any short_pasta, any long_pasta:if}Noodle|and {starch:1}] Soup"
salt: 0.55
sides: [side-bread]
slots:
  leftover: {accept: [cooked chicken, cooked turkey], optional: 0, star: true, amount: 340 g, cut: shredded}
  bird:
    pick: [bone-in chicken thigh, chicken thigh]
    accept: [chicken breast, chicken thigh, bone-in chicken breast, chicken drumstick, chicken leg, chicken piece, turkey breast]
    when: not leftover
    exact: true
    star: true
    amount: {any poultry_bone_in: 700 g, default: 450 g}
    cut: ""
    size: {any poultry_cut: 1.6}
  starch:
    pick: [egg noodle]
    accept: [any short_pasta, any small_pasta, spaghetti, vermicelli, rice, wild rice, barley, tortellini]
    reject: [sticky rice, black rice, spaetzle]
    star: true
    amount: {any rice, any grain, any small_pasta: 1/2 cup, tortellini: 250 g, default: 140 g}
    prep: {any long_pasta: broken into short lengths}
  butter: {as: butter, accept: [_cooking_fat]}
  onion: med_onion
  base: {pick: [carrot, celery], accept: [any stalk, parsnip, any mushroom], optional: 1, count: 2, room: 4, each: true, amount: {carrot, any mushroom: 170 g, default: 115 g}, cut: sliced, quiet: true}
  garlic: {as: garlic, accept: [ginger], room: 2, each: true, amount: {garlic: 2, default: 2 tsp}}
  herb: {pick: [thyme], accept: [_cooking_herb, turmeric, garlic powder, onion powder], reject: [lavender], optional: 1, room: 3, each: true, amount: 0.7 dose, quiet: true}
  stock: {as: stock, accept: [chicken stock, turkey stock, vegetable stock], star: true, amount: 7 cup}
  cube: seed_bouillon
  bay: {as: bay_leaf, amount: {bay leaf: 1, default: 1 dose}}
  green: {accept: [pea, corn, mixed vegetable, spinach, kale, escarole, green bean, zucchini], optional: 0, room: 2, amount: 140 g, cut: {green bean: cut into 1-inch pieces, zucchini: diced}}
  cream: {accept: [any cream, evaporated milk], optional: 0, amount: 1/2 cup, quiet: true}
  lemon: {as: med_lemon, amount: 1 tbsp}
  fresh: {as: med_fresh, pick: [dill, parsley]}
steps:
  - {do: brown, in: pot, fat: butter, add: bird, level: medium, minutes: 6, until: golden, to: plate}
  - {do: sweat, in: pot, fat: butter, add: [onion, base], always: true, minutes: 6, say: "[{hot:if}|{start}][Add {add} and cook, stirring now and then, until softened, {time}.]"}
  - {do: bloom, add: [garlic, herb], join: true}
  - {do: simmer, in: pot, add: [stock, cube, bay, bird, salt, pepper], minutes: 15, how: partly covered, until: "[{bird:ref} {bird:is} tender and cooked through (165°F)|the broth is full of flavor]",
     then: "[Lift {bird:ref} onto a board and, when cool enough, shred[{bird:=any poultry_bone_in:if}, discarding skin and bones].]"}
  - {do: simmer, later: [starch, green], minutes: 3, until: just tender, say: "Add {add} to the broth and simmer[ until {until}, {time}| for {time}]."}
  - {do: serve, before: "[Discard {bay:ref}. ]Stir in [{leftover}|the shredded {bird:bare}][ and {cream}] and heat through.[ Off the heat, add {lemon,fresh}.]", say: "Taste for salt and ladle into bowls."}
