family: braise
aka: [galbi jjim, dakdoritang, jorim, jjimdak, korean braise, braised short ribs]
courses: [main]
cuisines: [korean]
title: "[{paste:if}Spicy ]Korean Braised {protein:plural}[{veg:!pea:if} with {hard,veg:plural}| with {hard:plural}]"
slots:
  protein:
    pick: [short rib, bone-in chicken thigh, chicken drumstick, mackerel]
    otherwise: [tofu]
    accept: [_slow_meat, any ribs, chicken thigh, _fish_fillet]
    reject: [_imitation, _not_bite_size]
    star: true
    amount: {short rib, oxtail, lamb shank, veal shank: 1400 g, any poultry_bone_in, any ribs: 1000 g, tofu: 560 g, default: 680 g}
    cut: {any ribs: cut into single ribs, short rib: "", chicken thigh: halved, any white_fish, any oily_fish: cut into thick portions,
        tofu: cut into thick slabs}
    size: {any white_fish, any oily_fish, tofu: 1.7, chicken thigh: 1.4}
  oil: {as: neutral_oil, amount: 1 tbsp, when: "not protein = any white_fish, any oily_fish"}
  paste: {pick: [gochujang], accept: [doenjang], optional: {by: protein, beef: 0, default: 1}, amount: 2 tbsp, quiet: true}
  flakes: {pick: [gochugaru], accept: [red pepper flake, any fresh_chile], optional: 1,
      amount: {gochugaru: {by: paste, none: 1 tsp, default: 1 tbsp}, default: 1 dose}}
  soy: {as: soy_sauce, amount: {by: paste, none: 1/3 cup, default: 3 tbsp}}
  sweet: {as: cooks_sugar, pick: [brown sugar, honey], amount: {by: paste, none: 3 tbsp, default: 1 tbsp}}
  mirin: {as: mirin, accept: [sake, rice wine]}
  pear: {pick: [asian pear], accept: [pear, apple], optional: {by: protein, beef, any ribs: 1}, amount: 200 g, prep: peeled and grated}
  garlic: {as: garlic, amount: {garlic: 5, default: 1 dose}}
  ginger: {as: ginger, amount: 2 tsp}
  liquid: {pick: [water], accept: [any stock], amount: {by: protein, any tough_cut, any ribs: 2 1/2 cup, default: 1 1/2 cup}}
  onion: {as: wok_onion, optional: 1, cut: {onion: cut into wedges}}
  hard: {pick: {by: protein, fish, tofu: [daikon], beef: [daikon, carrot], default: [potato, carrot]}, accept: [_hard_vegetable, chestnut],
      reject: [_not_asian_vegetable], optional: 1, count: 2, room: 3, amount: 450 g, cut: cut into large chunks, size: 1.3}
  veg: {as: soup_veg, pick: [shiitake], accept: [_quick_vegetable, _greens, kimchi, korean rice cake], reject: [_not_asian_vegetable, coleslaw mix, broccoli slaw],
      optional: 0.3, star: false, size: 1, amount: {any cabbage: 300 g, default: 170 g}}
  sesame: {as: sesame_oil, amount: 1 tbsp}
  scallions: scallions
  seeds: sesame_seeds
steps:
  - {do: whisk, in: medium_bowl, add: [soy, paste, flakes, sweet, mirin, pear, garlic, ginger, liquid]}
  - {part: rice, when: "not protein = any tough_cut, any ribs"}
  - {do: brown, in: dutch_oven, fat: oil, add: protein, when: oil, minutes: 8-10, how: in batches, then: Spoon off any excess fat.}
  - {do: braise, in: dutch_oven, from: medium_bowl, add: onion, later: {by: oil, none: [hard, veg, protein], default: [hard, veg]}, minutes: 18,
     say: "Pour the sauce into {vessel}[, add {add}] and bring to a boil. Cover and simmer[ until {until}, {time}| for {time}]."}
  - {part: rice, when: "protein = any tough_cut, any ribs", meanwhile: true, before: "[When about 20 minutes remain, start {grain:!any cooked_grain:ref}.]"}
  - {do: reduce, in: dutch_oven, finish: false, minutes: {by: oil, none: 3, default: 8-10},
     say: "Uncover {vessel} and boil, basting, until the sauce is thick and shiny, {time}.[ Drizzle with {sesame}.]"}
  - {do: serve, add: [scallions, seeds], with: grain}
