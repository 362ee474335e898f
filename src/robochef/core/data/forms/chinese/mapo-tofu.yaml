family: braise
aka: [mapo, ma po tofu, mabo tofu, sichuan, szechuan]
courses: [main]
cuisines: [chinese]
title: "Mapo {base:plural}[ with {mince:plural}]"
slots:
  base: {pick: [silken tofu], accept: [tofu, eggplant, white bean, chickpea], otherwise: [eggplant], star: true,
      amount: {any canned_bean: 2 can, default: 600 g},
         prep: {eggplant: cut into 3/4-inch cubes, any canned_bean: drained and rinsed, default: drained and cut into 3/4-inch cubes}}
  mince: {pick: [ground pork, ground beef], otherwise: [shiitake], accept: [any mince, any mushroom], reject: [_not_bite_size], exact: true, optional: 1,
      star: true, amount: 200 g, cut: {any mushroom: finely chopped}}
  oil: {as: neutral_oil, amount: 3 tbsp}
  paste: {pick: [doubanjiang], accept: [chili garlic sauce], amount: 2 1/2 tbsp, quiet: true}
  beans: {pick: [fermented black bean], accept: [black bean sauce, miso, oyster sauce], optional: 0.7, amount: 1 tbsp}
  garlic: garlic
  ginger: ginger
  chile: {as: seed_heat, pick: [chile oil], optional: 0.7, amount: {chile oil: 1 tbsp, default: 0.7 dose}}
  liquid: {pick: [chicken stock], otherwise: [water], accept: [any stock], amount: 1 1/4 cup}
  soy: {as: soy_sauce, optional: 1, amount: 2 tsp}
  wine: shaoxing
  sweet: {as: cooks_sugar, amount: 1 tsp}
  veg: {accept: [pea, edamame, bok choy, spinach, leek, green bean, zucchini, napa cabbage, celery, bell pepper], optional: 0, room: 2, amount: 170 g}
  starch: {pick: [cornstarch], amount: 1 tbsp}
  water: [water, 2 tbsp]
  numbing: {pick: [sichuan peppercorn], optional: 1, amount: 1 tsp, prep: toasted and ground}
  scallions: scallions
  sesame: {as: sesame_oil, optional: 0}
steps:
  - part: rice
  - {do: crumble, in: wok, fat: oil, add: mince, minutes: 5, how: {any mince: breaking it up finely, default: stirring}, until: well browned}
  - {do: bloom, in: wok, add: [paste, beans, garlic, ginger, chile], start: "[{hot:if}Turn the heat to medium. |Heat {oil} in {vessel} over medium heat. ]",
     minutes: 1-2, until: fragrant and deep red, join: true}
  - {do: simmer, add: [liquid, soy, wine, sweet], later: veg, minutes: 6, until: "{base:=eggplant:if}{done}",
     say: "Add {add} and bring to a boil. Slide in {base} and simmer, nudging gently rather than stirring,[ until {until}, {time}| for {time}]."}
  - {do: reduce, add: starch, finish: false, minutes: 1, say: "Mix {add} with {water}, drizzle it in and simmer until the sauce clings, {time}."}
  - {do: serve, add: [numbing, scallions, sesame], how: "over {grain:ref}"}
