family: salad
aka: [chaat, chana chaat, indian salad, kosambari]
courses: [salad, side, appetizer]
cuisines: [indian]
title: "[{base} Chaat|{veg} Kachumber]"
slots:
  base: {pick: [chickpea, potato], accept: [any canned_bean, sweet potato, corn, paneer], reject: [tofu], optional: {by: course, appetizer: 1, default: 0.35},
      room: 2, star: true, amount: {any canned_bean: 1 can, paneer: 225 g, default: 400 g}}
  veg:
    pick: [cucumber, tomato]
    accept: [any tomato, radish, carrot, bell pepper, cabbage, mango, green mango, apple, avocado, pomegranate, cooked beet, jicama, daikon]
    count: 2
    room: 4
    star: true
    amount: {pomegranate, radish: 250 g, default: {by: base, none: 550 g, default: 350 g}}
    cut: {carrot, daikon: grated, cabbage: finely shredded, pomegranate: "", cherry tomato: quartered, default: diced}
  onion: {pick: [red onion], accept: [onion, shallot, scallion], optional: 1, amount: 70 g, cut: finely chopped, quiet: true}
  chile: {as: green_chile, amount: 0.5 dose}
  spice: {pick: [chaat masala, cumin], accept: [black salt, amchur, cayenne, red chile powder, garam masala, ginger], optional: 1, count: 2, room: 3,
      each: true, amount: 0.6 dose}
  sour: {pick: [lemon juice, lime juice], amount: 2 tbsp}
  herb: {as: cilantro, amount: 1/3 cup}
  drizzle: {pick: [tamarind chutney, yogurt], accept: [green chutney], reject: [flavored yogurt], optional: {by: base, none: 0, default: 1}, count: 2,
      each: true, amount: {yogurt: 1/2 cup, default: 3 tbsp}}
  crunch: {pick: [sev, peanut], accept: [papdi, cashew, fresh coconut], optional: {by: base, none: 0, default: 1}, amount: 1/3 cup}
steps:
  - {do: boil, in: saucepan, add: base, when: "base = any potato, corn", to: colander, work: 10, until: tender,
     say: "Boil {add:=any potato, corn} in {vessel} of salted water until {until}, {time}. Drain and let cool."}
  - {do: soak, in: small_bowl, add: onion, minutes: 5, say: "Soak {add} in cold water for {time:exact} to soften the bite, then drain."}
  - {do: toss, add: [base, veg, onion, chile, herb], say: "Combine {add} in {vessel}. Just before serving, toss with {sour,spice,salt}."}
  - {do: serve, before: "[Spoon {drizzle} over it.]", add: crunch, how: at once}
