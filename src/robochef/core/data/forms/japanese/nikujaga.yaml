family: stew
aka: [nimono, japanese stew, chikuzenni, simmered vegetables]
courses: [main, side]
cuisines: [japanese]
title: "[{protein:=beef:if}{hard:=potato:if}Beef and Potato Nikujaga|Japanese Simmered {protein} with {hard:plural}|Japanese Simmered {hard:plural}]"
slots:
  protein:
    as: wok_protein
    pick: [rib eye steak, chicken thigh]
    accept: [_quick_meat, any mince, any poultry_bone_in, pork belly, pork shoulder, beef chuck, any ribs, any tofu]
    optional: {by: course, main: 1}
    amount: {any poultry_bone_in, any ribs: 800 g, any tough_cut: 600 g, default: 400 g}
    cut: {any steak, any chop: very thinly sliced, any ribs: cut into single ribs}
  hard: {pick: {by: protein, any steak: [yukon gold potato, carrot], default: [kabocha squash, daikon, potato, carrot]}, accept: [_hard_vegetable, burdock],
      reject: [beet, cassava, spaghetti squash, breadfruit, true yam, plantain],
         count: 2, room: 3, star: true, amount: 600 g, cut: cut into large chunks, size: 1.2}
  onion: {as: wok_onion, optional: {by: protein, none: 0, default: 1}, cut: {onion: cut into wedges}}
  veg: {as: soup_veg, pick: [snow pea, green bean, shiitake], optional: 0.9, star: false, amount: 140 g, size: 1}
  oil: {as: neutral_oil, accept: [sesame oil], amount: 1 tbsp}
  ginger: {as: ginger, optional: 0.4, cut: sliced}
  dashi: {pick: [dashi], otherwise: [water], accept: [chicken stock, vegetable stock, beef stock], amount: {by: protein, any tough_cut, any ribs: 3 cup, default: 2 cup}}
  soy: {as: soy_sauce, amount: 1/4 cup}
  mirin: {as: mirin, amount: 3 tbsp}
  sake: sake
  sweet: {as: cooks_sugar, amount: 1 1/2 tbsp}
  topping: {pick: [scallion], accept: [sesame seed, shichimi togarashi], optional: 1, room: 2}
  grain: {optional: {by: course, main: 1}}
steps:
  - {part: rice, when: "not protein = any tough_cut, any ribs"}
  - {do: brown, in: pot, fat: oil, add: protein, minutes: {any mince: 6, any steak: 3, default: 5}, how: {any mince: breaking it up, default: stirring},
     until: lightly browned}
  - {do: sweat, in: pot, add: onion, start: "[{hot:if}|Heat {oil} in {vessel} over medium heat. ]", minutes: 2, until: glossy, join: true}
  - {do: simmer, in: pot, add: [dashi, soy, mirin, sake, sweet, ginger], later: [hard, veg], minutes: 12,
     say: "[{hot:if}Add {add} and bring to a boil|Bring {add} to a boil in {vessel}]. Skim, lay a round of parchment on the surface and simmer gently, without stirring,[ until {until}, {time}| for {time}]."}
  - {part: rice, when: "protein = any tough_cut, any ribs", meanwhile: true, before: "[When about 20 minutes remain, start {grain:!any cooked_grain:ref}.]"}
  - {do: rest, minutes: 10, say: "Leave the pot off the heat for {time:exact}, so that the broth soaks in."}
  - {do: serve, add: topping, how: in bowls with a little of the broth, then: "[Pass {grain} alongside.]", join: true}
