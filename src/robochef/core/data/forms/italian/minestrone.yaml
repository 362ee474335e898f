family: soup
aka: [pasta e fagioli, tuscan soup]
courses: [soup, main]
cuisines: [italian]
title: "[{meat:1} |{veg:seed:1} and {beans:seed:1} ]Minestrone"
serves: 6
salt: 0.6
sides: [side-bread]
slots:
  meat: {accept: [any sausage, ground beef, ground pork, ground turkey, chicken breast, chicken thigh], optional: 0, star: true, amount: 400 g,
         prep: {any sausage: casings removed}}
  oil: med_oil
  bacon: {as: med_bacon, pick: [pancetta], accept: [_cured_pork, ham], exact: true, optional: {by: meat, none: 0.4}}
  onion: med_onion
  carrot: {pick: [carrot], optional: 1, star: true, amount: 2-3, cut: diced, quiet: true}
  celery: {pick: [celery], accept: [fennel], optional: 1, amount: {celery: 2, default: 200 g}, cut: diced, quiet: true}
  garlic: med_garlic
  chile: {as: med_chile, optional: 0.4}
  paste: {as: med_paste, pick: [tomato paste], optional: 0.7}
  herb: {as: med_herb, pick: [rosemary, dried oregano]}
  spice: med_spice
  tomato: {as: med_tomato, optional: null}
  stock: {pick: [vegetable stock], otherwise: [water], accept: [chicken stock, beef stock], amount: 6 cup}
  water: {pick: [water], when: not stock = water, room: 0, amount: 1 1/2 cup}
  bay: bay_leaf
  beans: {pick: [cannellini bean, borlotti bean, chickpea], accept: [any canned_bean, lentil], reject: [adzuki bean, pigeon pea], optional: 1, star: true,
          amount: {any lentil: 3/4 cup, default: 1 can}}
  veg:
    pick: [zucchini, green bean, savoy cabbage, yukon gold potato]
    accept: [_cooked_vegetable]
    reject: [_not_european_vegetable, okra, carrot]
    count: 2
    room: 3
    star: true
    amount: 400 g
    cut: {any small_veg: "", any cabbage: shredded, green bean, asparagus: cut into short lengths, broccoli, cauliflower: cut into small florets, default: diced}
    prep: {any winter_squash: "peeled, seeded and diced"}
    size: {any tender_veg, any firm_veg: 1.5}
  greens: {as: med_greens, pick: [lacinato kale, spinach, chard], optional: 0.7}
  pasta: {pick: [ditalini], accept: [any small_pasta, any short_pasta, tortellini, rice, farro, barley], reject: [spaetzle, sticky rice, black rice],
          optional: 1, amount: {any filled_pasta: 280 g, default: 3/4 cup}}
  lemon: {accept: [lemon juice, red wine vinegar, balsamic vinegar], optional: 0, amount: 1 tbsp}
  fresh: {as: med_fresh, pick: [basil, parsley]}
  pesto: {pick: [pesto], exact: true, optional: {by: fresh, none, basil: 0.4}, amount: 1/4 cup}
  cheese: grating_cheese
steps:
  # Vegetables alone in water are no minestrone.
  - {do: do, when: stock = water, say: "{meat,bacon,beans,pasta:if}"}
  - {do: layer_meat, add: meat, to: null}
  - {do: layer_sweat, add: [bacon, onion, carrot, celery], minutes: 10, until: soft and sweet}
  - {do: layer_bloom, add: [garlic, chile, paste, herb, spice]}
  - {do: layer_simmer, add: [tomato, stock, water, beans, bay, salt, pepper], later: [veg, pasta, greens], minutes: 25, until: "[{meat:if}{done}|{pasta:ref} and the vegetables are tender|the vegetables are tender]",
     next: "Add {add} and simmer[ until {until}, {time:exact} more| for {time}]."}
  - {do: serve, before: "[Discard {bay:ref}. ][Stir in {lemon}. ]Thin with a little water if the soup is too thick, and taste for salt.",
     say: "Ladle into bowls[ and top with {add}].", add: [pesto, cheese, fresh]}
vessels: {main_pan: [a large pot, the pot]}
