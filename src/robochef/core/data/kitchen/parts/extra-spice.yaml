# Spices bloomed in oil and spooned over a savory dish.
start: last
vessels: {spice_pan: [a small pan, the small pan]}
slots:
  extra_spice:
    accept: [cumin, cumin seed, ground coriander, coriander seed, fennel seed, mustard seed, caraway seed, curry leaf, turmeric, curry powder, garam masala,
             chili powder, any chile_powder, ras el hanout, baharat, five-spice powder, sichuan peppercorn, any woody_herb, dried oregano, dried thyme, garlic, ginger]
    room: 2
    amount: 0.5-0.6 dose
    each: true
  spice_oil: {as: cuisine_oil, room: 0, amount: 1 tbsp}
steps:
  - {do: bloom, in: spice_pan, add: extra_spice, minutes: 0.5, say: "Just before it goes to the table, warm {add} in {spice_oil} in {vessel} until {until}, {time}, and spoon over the top."}
