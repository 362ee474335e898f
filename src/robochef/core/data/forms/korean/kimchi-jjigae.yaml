family: stew
aka: [jjigae, kimchi stew, korean stew, korean soup, sundubu]
courses: [main, soup]
cuisines: [korean]
title: "[{protein:=beef:if}Beef and |{protein} and |{tofu} and ]{base} Jjigae"
slots:
  base: {pick: [kimchi], star: true, amount: 2 cup}
  protein:
    pick: [pork belly, tuna]
    accept: [_quick_meat, pork shoulder, any mince, bacon, luncheon meat, corned beef, any smoked_sausage, any white_fish, salmon, mackerel, canned mackerel, shrimp, squid,
        any bivalve]
    reject: [_not_bite_size]
    optional: 1
    star: true
    quiet: true
    amount: {any canned_fish: 2 can, any bivalve: 680 g, any cured: 170 g, default: 300 g}
    cut: {any tough_cut, any chop, any poultry_cut: cut into thin bite-size slices, luncheon meat: sliced}
    size: {any tough_cut: 0.25, any steak: 0.3, any chop, chicken breast, turkey breast: 0.4}
  oil: {as: neutral_oil, amount: 1 tbsp}
  onion: {as: wok_onion, optional: 1}
  garlic: garlic
  ginger: {as: ginger, optional: 0, amount: 1 tsp}
  paste: {pick: [gochujang], accept: [doenjang], optional: 1, amount: 1 tbsp}
  flakes: {pick: [gochugaru], accept: [red pepper flake, any fresh_chile], optional: 1, amount: {gochugaru: 2 tsp, default: 1 dose}}
  liquid: {pick: [water], accept: [any stock], reject: [clam juice], amount: 3 cup}
  juice: {accept: [clam juice], optional: 0, amount: 1 cup}
  soy: {as: soy_sauce, accept: [fish sauce], optional: 1, amount: 2 tsp}
  sweet: {as: cooks_sugar, amount: 1 tsp}
  veg: {as: soup_veg, pick: [shiitake, enoki, zucchini], accept: [_cooked_vegetable, _greens, bean sprout, soybean sprout, korean rice cake, any canned_bean],
      optional: 0.4, size: 1, amount: {any canned_bean: 1 can, default: 200 g}}
  tofu: {pick: [tofu, silken tofu], optional: 1, star: true, amount: 400 g, prep: drained and thickly sliced}
  sesame: sesame_oil
  scallions: scallions
  grain: {optional: {by: course, main: 1}}
steps:
  - part: rice
  - {do: brown, in: pot, fat: oil, add: protein,
     when: "protein = chicken thigh, any tough_cut, any mince, any cured, any deli, any smoked_sausage",
     minutes: 5, how: {any mince: breaking it up, default: stirring}, until: lightly browned}
  - {do: sweat, in: pot, add: {by: base, kimchi: [base, onion], default: [onion]}, start: "[{hot:if}|Heat {oil} in {vessel} over medium heat. ]", minutes: 5,
     how: stirring, until: softened, join: true}
  - {do: bloom, in: pot, add: [garlic, ginger, paste, flakes], start: "[{hot:if}|Heat {oil} in {vessel} over medium heat. ]", join: true}
  - {do: simmer, add: {by: base, kimchi: [liquid, juice, soy, sweet], default: [liquid, base, juice, soy, sweet]}, minutes: {by: base, kimchi: 18, default: 10},
     how: partly covered, later: {by: protein, any bivalve: [veg, tofu, protein], default: [veg, tofu]}, then: "[Discard any {protein:=any bivalve:bare} that stay shut.]"}
  - {do: layer_last, in: pot, add: protein, when: "protein = any white_fish, any oily_fish, any canned_fish, any shellfish"}
  - {do: fry, in: pot, add: protein, when: ["protein = any steak, any chop, any poultry_cut", not protein = chicken thigh], heat: {any steak: saute, default: simmer}, join: true,
     until: {any steak: no longer red, default: "{done}"}, say: "Add {add}, separating the slices, and simmer until {until}, {time}."}
  - {do: serve, before: "[Drizzle with {sesame}.]", add: scallions, how: bubbling hot, with: grain}
