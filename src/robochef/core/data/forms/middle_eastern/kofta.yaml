family: meatballs
aka: [kafta, kofte, kofta kebabs, kebabs, lamb kofta]
courses: [main]
cuisines: [middle_eastern]
title: "{spices,herbs,onion:if}{protein} Kofta[ with {tahini} Sauce]"
sides: [rice, side-vegetable, side-potatoes]
slots:
  protein: {pick: [ground lamb, ground beef], accept: [any mince], reject: [_not_bite_size], room: 2, star: true, amount: 600 g, size: 1.25}
  onion: {pick: [onion], accept: [shallot, scallion], reject: [pearl onion], optional: 1, amount: 110 g,
          cut: {scallion: minced, default: grated and squeezed dry}, quiet: true}
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  herbs: {pick: [parsley], accept: [mint, cilantro, dill, dried mint], optional: 1, room: 2, each: true, amount: 1.8 dose, cut: {any soft_herb: finely chopped}}
  spices: {as: souk_spices, pick: [allspice, cumin, cinnamon], count: 3}
  chile: {as: med_chile, pick: [aleppo pepper], accept: [any chile_powder, any fresh_chile, harissa], optional: 0.5}
  binder: {pick: [breadcrumb], accept: [any crumb], optional: {by: protein, chicken, turkey: 1}, amount: 1/3 cup}
  extra: {pick: [pine nut], accept: [pistachio, walnut, currant, feta, tomato paste], exact: true, optional: 0.3, amount: 1 dose}
  oil: {as: med_oil, amount: 1 tbsp}
  salad: {pick: [tomato, persian cucumber], accept: [any tomato, cucumber, radish, lettuce, red onion], optional: 1, count: 2, room: 3, each: true,
          amount: {red onion: 60 g, default: 200 g}, cut: {cherry tomato: halved, default: sliced}, quiet: true}
  sumac: {pick: [sumac], accept: ["za'atar", pomegranate molasses, lemon juice], optional: 1, when: salad, amount: 2 tsp}
  dip: {accept: [hummus, yogurt, tzatziki], reject: [flavored yogurt], optional: 0, amount: 3/4 cup}
  pita: {as: warm_pita, optional: {by: course, main: {by: grain, none: 1}}}
  tahini: {optional: {by: dip, none: 1}}
  salt: {as: salt, amount: 1 tsp}
steps:
  - {do: mix, add: [protein, onion, garlic, herbs, spices, chile, binder, extra, salt, pepper], work: 8,
     say: "Knead {add} in {vessel} until sticky, about 2 minutes. With wet hands, shape into {12} fingers about 1 inch thick."}
  - {do: chill, minutes: 20, join: true}
  - {part: tahini-drizzle}
  - either:
      - [{do: fry, in: skillet, from: bowl, fat: oil, level: medium-high, minutes: 10-12, finish: false, say: "{start}Cook the kofta, turning to brown every side, until cooked through (165°F), {time}."}]
      - [{do: grill, from: bowl, minutes: 10-12, pace: 1, finish: false, say: "Heat {vessel} to {level}. Brush the kofta with {oil} and grill, turning every few minutes, until charred and cooked through (165°F), {time}."}]
  - {do: serve, in: table, before: "[Sprinkle {salad} with {sumac}.]", say: "Serve the kofta[ with {salad,pita,dip}][{tahini:if}, with the sauce spooned over]."}
