family: noodles
aka: [phad thai, thai noodles, noodles, stir-fried noodles]
courses: [main]
cuisines: [thai]
title: "[{protein:=beef:if}Beef |{protein} |{veg} ]Pad Thai"
slots:
  noodles: {pick: [rice noodle], accept: [rice vermicelli], star: true, quiet: true, amount: 280 g, size: 0.6}
  protein: {as: wok_protein, pick: [shrimp, chicken thigh, tofu], amount: 340 g}
  oil: {as: neutral_oil, amount: 4 tbsp, divided: true}
  onion: {as: wok_onion, pick: [shallot], optional: 1, amount: {shallot: 2, default: 110 g}}
  veg: {as: wok_veg, optional: 0, count: 1, star: false, reject: [_not_asian_vegetable, bean sprout, frozen spinach], amount: 225 g}
  garlic: garlic
  chile: {as: seed_heat, pick: [thai chile, red pepper flake], optional: 1, amount: 0.7 dose}
  sour: {pick: [tamarind paste], otherwise: [lime juice], accept: [pad thai sauce], amount: 3 tbsp, quiet: true}
  vinegar: {accept: [rice vinegar, white vinegar], optional: 0, amount: 1 tbsp, quiet: true}
  fish: {as: fish_sauce, amount: 3 tbsp}
  extra: {accept: [soy sauce, oyster sauce, peanut butter, ketchup], optional: 0, amount: 1 tbsp}
  sweet: {as: cooks_sugar, pick: [palm sugar, brown sugar], optional: null, amount: 1/4 cup}
  water: [water, 1/2 cup]
  eggs: {pick: [egg], exact: true, optional: 1, amount: 3, prep: beaten}
  sprouts: {pick: [bean sprout], reject: [soybean sprout], optional: 1, amount: 2 cup}
  scallions: {pick: [garlic chive, scallion], accept: [thai basil, basil], optional: 1, amount: 45 g, cut: {garlic chive, scallion: cut into 2-inch lengths}}
  nuts: peanuts
  herb: {as: cilantro, optional: 0.4}
  lime: {pick: [lime], optional: 1, amount: 1, prep: cut into wedges}
steps:
  - {do: soak, in: bowl, add: noodles, minutes: 15,
     say: "Soak {add} in hot tap water until bendy but still firm, [{noodles:=rice vermicelli:if}about 5 minutes|{time}], then drain."}
  - {do: whisk, add: [sour, vinegar, fish, extra, sweet, water], meanwhile: true}
  - {do: wok_sear, fat: oil, add: protein, when: "not protein = any cooked_meat, any cooked_shellfish"}
  - {do: wok_toss, fat: oil, later: [onion, veg], always: true, say: "{start}[Add {add} and stir-fry[, {how},][ until {until}, {time}| for {time}].]"}
  - {do: bloom, add: [garlic, chile], minutes: 0.5, join: true}
  - {do: reduce, from: small_bowl, add: noodles, finish: false, minutes: 3-4,
     say: "Add {add} and the sauce, and toss until it is absorbed and they are tender, {time}, adding a splash of water if they are still firm."}
  - {do: fry, add: eggs, finish: false, minutes: 1, say: "Push everything to one side, pour in {add} and scramble until set, {time}.", join: true}
  - {do: stir_fry, add: [protein, sprouts, scallions], finish: false, minutes: 1, say: "Add {add} and toss for {time:exact}.", join: true}
  - {do: serve, add: [nuts, herb], how: at once, then: "[Pass {lime} for squeezing.]"}
