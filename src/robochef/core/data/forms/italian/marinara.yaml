family: sauce
aka: [tomato sauce, pasta sauce, sugo, pizza sauce, red sauce, marinara sauce]
means: {marinara: [], marinara sauce: [], pasta sauce: [], pizza sauce: []}
courses: [sauce]
cuisines: [italian, plain, american]
title: "[{cream:if}Creamy |{chile:seed:if}Spicy ]Tomato [{veg:if}Sauce with {veg:plural}|and {fresh:1} Sauce|Sauce]"
serves: 6
salt: 0.7
slots:
  tomato: {as: med_tomato, pick: [whole peeled tomato, crushed tomato], reject: [marinara sauce], star: true, amount: {any tomato: 1000 g, default: 794 g}}
  oil: {as: med_oil, amount: 1/4 cup}
  bacon: med_bacon
  onion: {as: med_onion, optional: 0.6}
  veg: {as: med_veg, star: false, accept: [any mushroom, bell pepper, carrot, celery, fennel, eggplant, zucchini], amount: 200 g, cut: finely chopped}
  garlic: med_garlic
  chile: {as: med_chile, optional: 0.6}
  paste: {as: med_paste, accept: [tomato paste, anchovy], amount: 1 dose}
  herb: {as: med_herb, optional: 0.6}
  spice: med_spice
  wine: {as: med_wine, accept: [red wine], optional: 0}
  bay: {as: bay_leaf, optional: 0}
  sugar: {accept: [sugar, brown sugar, balsamic vinegar], optional: 0, amount: 1 tsp}
  brine: med_brine
  cream: {accept: [cream, mascarpone, butter], optional: 0, amount: {butter: 3 tbsp, default: 1/2 cup}}
  cheese: {as: grating_cheese, optional: 0}
  fresh: {as: med_fresh, pick: [basil]}
steps:
  - {do: layer_sweat, add: [bacon, onion, veg], minutes: 8}
  - {do: layer_bloom, add: [garlic, chile, paste, herb, spice]}
  - {do: layer_wine, add: wine, say: "Pour in {add}[{bacon:if}, scrape up the browned bits] and let it bubble until {until}, {time}."}
  - {do: layer_simmer, add: [tomato, bay, sugar, brine, salt, pepper], minutes: 25-30, how: stirring and crushing now and then, until: thick and glossy}
  - {do: serve, before: "[Discard {bay:ref}. ][Off the heat, stir in {cream,cheese,fresh}.]", say: "Use at once, or cool and refrigerate for up to 4 days."}
