# Spices sizzled in butter or oil.
served: "drizzled with the scented {spice_fat:bare}"
vessels: {spice_pan: [a small pan, the small pan]}
slots:
  extra_spice:
    accept: [cumin, cumin seed, ground coriander, coriander seed, fennel seed, mustard seed, caraway seed, nigella seed, curry leaf, turmeric, curry powder, garam masala, paprika,
             smoked paprika, chili powder, any chile_powder, ras el hanout, baharat, five-spice powder, sichuan peppercorn, any woody_herb, dried oregano, dried thyme, garlic, ginger]
    room: 2
    amount: 0.6-0.8 dose
    each: true
    prep: {sichuan peppercorn, coriander seed, fennel seed: crushed}
  spice_fat:
    pick: {by: cuisine, indian: [ghee], plain, american, british, french, cajun, middle_eastern: [butter], italian, greek, spanish, moroccan: [olive oil], default: [vegetable oil]}
    otherwise: [olive oil, vegetable oil]
    exact: true
    room: 0
    amount: 2 tbsp
steps:
  - {do: bloom, in: spice_pan, add: extra_spice, minutes: 0.5, say: "Heat {spice_fat} in {vessel} over medium heat, add {add} and let {add:it} sizzle until {until}, {time}."}
