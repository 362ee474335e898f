family: fritters
aka: [aloo tikki, indian potato cakes, fish cutlets]
courses: [appetizer, snack, side]
cuisines: [indian]
title: "{extra,veg,base} Tikki"
makes: "{8} patties"
salt: 0.8
slots:
  base: {pick: [russet potato], accept: [potato, sweet potato], reject: [baby potato], star: true, amount: 500 g}
  extra: {accept: [any canned_bean, tuna, canned salmon, cooked salmon, crab, cooked shrimp, any cooked_meat, paneer, corned beef, ham], reject: [duck confit], optional: 0, star: true,
      amount: {any canned_bean, any canned_fish: 1 can, default: 170 g}, cut: {any cooked_meat, cooked shrimp: finely chopped, paneer: grated}}
  veg: {pick: [pea], accept: [corn, spinach, kale, chard, carrot, beet, parsnip, turnip, cauliflower, broccoli, green bean, asparagus, cabbage, brussels sprout],
      optional: {by: extra, none: 1}, room: 2, star: true, amount: 140 g, cut: {any small_veg: "", default: finely chopped}, size: {any root: 0.5}}
  onion: {accept: [onion, shallot, scallion], optional: 0, amount: 50 g, cut: very finely chopped, quiet: true}
  ginger: {as: indian_ginger, accept: [garlic], amount: 2 tsp}
  chile: green_chile
  spices: {as: indian_spices, pick: [garam masala, cumin], accept: [ground coriander, turmeric, curry powder, cumin seed, cayenne, red chile powder], count: 2, amount: 0.7 dose}
  sour: {pick: [amchur, chaat masala], accept: [lemon juice, lime juice], optional: 1, amount: {any citrus_juice: 2 tsp, default: 1 tsp}}
  herb: {as: cilantro, accept: [mint, parsley, dill]}
  rich: {accept: [milk, cream, butter, ghee], optional: 0, amount: 2 tbsp}
  binder: {pick: [cornstarch], accept: [any crumb, rice flour, chickpea flour], amount: {any crumb: 1/2 cup, default: 3 tbsp}}
  oil: {as: neutral_oil, amount: 1/4 cup}
  chutney: {pick: [green chutney, tamarind chutney], accept: [mango chutney, yogurt, raita], reject: [flavored yogurt], optional: 1, count: 2, room: 3, each: true, quiet: true,
      amount: {any yogurt: 3/4 cup, default: 1/4 cup}}
steps:
  - {do: boil, in: pot, later: [base, veg], until: tender, then: Drain well and let the steam dry off for 10 minutes., work: 10}
  - {do: mash, in: pot, work: 6, say: "Mash coarsely with {extra,onion,ginger,chile,spices,sour,herb,rich,binder,salt}. Shape into {8} patties, 1/2 inch thick."}
  - {do: fry, in: nonstick, from: pot, fat: oil, finish: false, minutes: 8, say: "{start}Fry the patties, without moving them, until deep golden and crisp, {time:half} a side."}
  - {do: serve, how: hot, with: chutney, join: true}
