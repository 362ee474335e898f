family: soup
aka: [moroccan soup, moroccan lentil soup]
courses: [soup, main]
cuisines: [moroccan]
title: "Harira with {protein,lentils,beans:plural}"
serves: 6
salt: 0.55
sides: [side-bread]
slots:
  protein: {pick: [lamb shoulder], accept: [beef chuck, chicken thigh, chicken breast, ground lamb, ground beef], exact: true, optional: 0.35, star: true,
            amount: 340 g, cut: {any mince: "", default: cut into 1/2-inch dice}, size: {any tough_cut: 0.5}}
  lentils: {pick: [green lentil], accept: [lentil], star: true, amount: 3/4 cup}
  beans: {pick: [chickpea], accept: [white bean], optional: 1, star: true, amount: 1 can}
  oil: {as: med_oil, accept: [any oil, any butter]}
  onion: med_onion
  celery: {pick: [celery], optional: 1, amount: 2, cut: finely chopped, quiet: true}
  garlic: {as: med_garlic, accept: [ginger], optional: 0.6, room: 2, each: true}
  blend: {pick: [ras el hanout], optional: 1, amount: 2 tsp, quiet: true}
  spices: {as: souk_spices, pick: [cinnamon, ground ginger, turmeric], count: 3, amount: {cinnamon, turmeric, ground ginger, cumin: 1 tsp, default: 1 dose}}
  chile: {as: med_chile, pick: [harissa], optional: 0.4}
  paste: {as: med_paste, pick: [tomato paste], optional: 1}
  tomato: {as: med_tomato, pick: [crushed tomato], amount: 794 g}
  stock: {pick: [water], accept: [any stock], amount: 7 cup}
  veg: {accept: [carrot, potato, sweet potato, any winter_squash, zucchini, spinach, chard, kale], reject: [_odd_vegetable], optional: 0, room: 2, amount: 225 g}
  pasta: {pick: [vermicelli], accept: [angel hair pasta, orzo, rice], exact: true, optional: 0.8, amount: 60 g, prep: {any long_pasta: broken into short lengths}}
  lemon: {as: med_lemon, quiet: true}
  fresh: {pick: [cilantro, parsley], optional: 1, count: 2, each: true, amount: 15 g, quiet: true}
  dates: {pick: [date], optional: 0.4, amount: 85 g, prep: ""}
steps:
  - {do: layer_brown, add: protein, minutes: 5, how: {any mince: "breaking {add:it} up", default: stirring now and then}, to: null}
  - {do: layer_sweat, add: [onion, celery]}
  - {do: layer_bloom, add: [garlic, blend, spices, chile, paste]}
  - {do: layer_simmer, add: [tomato, stock, lentils, beans, salt, pepper], later: [veg, pasta], minutes: 45, how: partly covered,
     until: "{protein,lentils:ref} are very tender and the soup is thick"}
  - {do: serve, before: "[Stir in {fresh,lemon}. ]Thin with a little water if need be.", with: dates}
vessels: {main_pan: [a large pot, the pot]}
