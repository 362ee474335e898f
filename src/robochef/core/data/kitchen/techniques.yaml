# Each technique is written once: its words, the heat that it gives, and the action that the action model knows it by.
# A form's step lays its own values over these. docs/forms.md explains the fields and the blanks.

# Without heat
do: {}  # handiwork that is one dish's own, such as rolling an enchilada; the step gives its own `say`
season: {action: season, in: board, say: "Pat {add} dry and season all over with {with}.", with: [salt, pepper], work: 1}
stir: {action: add, say: "{lead} {add}[ {how}][ until {until}].", lead: Stir in, how: null}
scatter: {action: sprinkle, say: "Scatter {add} over the top."}
mix: {action: mix, in: bowl, say: "[{filled:if}Stir in {add}|Mix {add} in {vessel}][ until {until}].", work: 1}
whisk: {action: whisk, in: small_bowl, say: "[{filled:if}Whisk in {add}|Whisk {add} together in {vessel}][ until {until}][, {time}].", work: 1}
toss: {action: toss, in: bowl, say: "Toss {add}[ with {with}] {where} {vessel}[ until {until}].", where: in, work: 1}
marinate:
  action: marinate
  in: bowl
  minutes: 20
  say: "[Mix {with} in {vessel}. Add {add} and turn to coat. |Put {add} in {vessel}. ]Cover and refrigerate for {time:exact}[, or up to {longest}]."
  longest: null
cream:
  action: cream
  in: bowl
  minutes: 3
  say: "Beat {add} in {vessel} with an electric mixer until {until}, {time}."
  until: pale and fluffy
beat: {action: beat, say: "Beat in {add}[ {how}][ until {until}][, {time}].", how: null, work: 1}
whip: {action: beat, in: second_bowl, minutes: 2-3, say: "Whip {add} in {vessel} until {until}, {time}.", until: soft peaks form}
fold: {action: fold, say: "Fold in {add}[ until {until}].", work: 1}
rub_in:
  action: mix
  in: bowl
  work: 4
  say: "Mix {with} in {vessel}. Rub in {add} with your fingertips until {until}."
  until: the mixture is sandy, with a few pea-size lumps
knead: {action: knead, minutes: 8-10, say: "Knead until {until}, {time}.", until: the dough is smooth and springs back when poked}
rise: {action: rise, minutes: 60-90, say: "Cover and leave somewhere warm until {until}, {time}.", until: doubled in size}
mash: {action: mash, say: "Mash[ with {add}] until {until}.", until: smooth, work: 2, always: true}
blend: {action: blend, in: blender, say: "Blend {add} in {vessel} until {until}[, {time}].", until: smooth, work: 2}
grease: {action: grease, in: pan, say: "Grease {vessel}[ with {fat}][ and {lining}].", lining: null, work: 1}
soak: {action: soak, in: medium_bowl, minutes: 20, say: "Cover {add} with {water_is} water in {vessel} and soak for {time:exact}, then drain.", water_is: cold}
drain: {action: drain, say: "Drain[ {how}].", how: null, join: true, to: colander}
rest: {action: rest, minutes: 5, say: "Let [{what} ]{verb} for {time:exact}[ {why}].", what: null, verb: rest, why: null}
cool: {action: cool, minutes: 15, say: "Cool[ {where}] for {time:exact}[, then {afterward}].", where: null, afterward: null}
chill: {action: chill, minutes: 60, say: "Cover and refrigerate[ until {until},] at least {time:exact}."}
freeze: {action: freeze, minutes: 240, say: "Cover and freeze[ until {until},] at least {time:exact}.", until: firm}
serve: {action: serve, always: true, say: "[Scatter {add} over the top and serve|Serve][ {how}][ with {with}].", how: null}

# In a pan
fry:
  action: saute
  heat: saute
  level: medium
  start: "[{hot:if}Add {fat} to {vessel}. |{fat:=any butter:if}Melt {fat} in {vessel} over {level} heat. |Heat {fat} in {vessel} over {level} heat. |{hot:if}|Set {vessel} over {level} heat. ]"
  say: "{start}[Add {add} and {verb}|{verb}][, {how},][ until {until}, {time}| for {time}].[ Transfer to {vessel:to}.]"
  next: "Add {add} and {verb}[ until {until}, {time:exact} more| for {time}].[ Transfer to {vessel:to}.]"
  verb: cook
  how: stirring now and then
  until: "{done}"
  finish: true
  minutes: 2
sweat: {as: fry, finish: false, minutes: 6-8, until: softened}
bloom:  # aromatics, spices and pastes, for a minute
  as: fry
  finish: false
  minutes: 1
  verb: stir
  how: null
  until: fragrant
stir_fry: {as: fry, action: fry, level: high, verb: stir-fry, how: null, pace: 0.7, minutes: 1}
brown:  # color only: the food finishes cooking later
  as: fry
  action: sear
  level: medium-high
  finish: false
  minutes: 5-6
  how: turning now and then
  until: well browned
crumble: {as: fry, level: medium-high, how: "breaking {add:it} up", pace: {any sausage: 0.55}, minutes: 6, until: browned and no pink remains}
render: {as: fry, until: crisp, minutes: 5}
sear:  # whole portions, cooked through
  as: fry
  action: sear
  level: medium-high
  say: "{start}Add {add} and cook for {time:half} a side, until {until}.[ Transfer to {vessel:to}.]"
  until:
    any poultry_cut: golden and cooked through (165°F)
    any chop: golden and just cooked through (145°F)
    any white_fish, any oily_fish: golden and just opaque in the middle (145°F)
    tuna steak: seared outside and done to your liking (145°F is cooked through)
    any shellfish: golden and just opaque
    any tofu, any frying_cheese: golden
    any steak: well browned but still a little pink inside (145°F)
    default: "golden and {done}"
toast: {as: fry, action: toast, finish: false, minutes: 3-4, verb: toast, how: stirring often, until: golden and fragrant}
melt: {action: melt, heat: simmer, in: small_saucepan, minutes: 2, say: "Melt {add} in {vessel} over low heat[, stirring until {until}]."}
deglaze:
  action: deglaze
  heat: simmer
  minutes: 2
  say: "Pour in {add}, scrape up the browned bits and let it bubble until {until}, {time}."
  until: reduced by half
wilt: {action: add, heat: simmer, finish: true, minutes: 1, say: "Stir in {add} and cook until {until}, {time}.", until: "[{done}|heated through]"}

# In liquid
simmer:
  action: simmer
  heat: simmer
  finish: true
  minutes: 5
  say: "[Add {add} and bring|Bring] to a boil. Lower the heat and simmer[, {how},][ until {until}, {time}| for {time}]."
  next: "Add {add} and simmer[ until {until}, {time:exact} more| for {time}]."
  how: null
  until: "{done}"
  always: true
braise: {as: simmer, how: covered, minutes: 20}
reduce:
  as: simmer
  action: reduce
  minutes: 3
  say: "[Stir in {add} and simmer|Simmer][, {how},][ until {until}, {time}| for {time}]."
  until: thick enough to coat a spoon
boil:
  action: boil
  heat: simmer
  in: pasta_pot
  finish: true
  minutes: 1
  say: "Bring {vessel} of salted water to a boil. Add {add} and cook[ until {until}, {time}| for {time}]."
  next: "Add {add} and cook[ until {until}, {time:exact} more| for {time}]."
  until: "{done}"
absorb:  # grains, in just the water that they drink
  action: simmer
  heat: simmer
  in: saucepan
  finish: true
  minutes: 10
  say: "Bring {add,with} to a boil in {vessel}. Cover, turn the heat to low and cook until {until}, {time}."
  until: tender and the water is absorbed
steam:
  action: steam
  heat: simmer
  pace: 1.2
  in: steamer
  finish: true
  minutes: 3
  say: "[Put {add} in {vessel} over simmering water. ]Cover and steam until {until}, {time}."
  until: "{done}"

# In the oven or over fire
roast:
  action: roast
  heat: roast
  in: sheet
  oven: 425
  finish: true
  minutes: 10
  say: "[Toss {add} with {with} on {vessel} and roast|Spread {add} on {vessel} and roast|Roast][, {how},][ until {until}, {time}| for {time}]."
  next: "Add {add}, turn to coat in the pan juices and roast[ until {until}, {time:exact} more| for {time}]."
  how: null
  until: "{done}"
  always: true
bake: {action: bake, heat: roast, oven: 350, say: "Bake[ {how}] until {until}, {time}.", how: null}
broil: {action: broil, heat: saute, minutes: 2-3, say: "Broil[ {how}] until {until}, {time}.", how: null, until: browned and bubbling}
grill:
  action: grill
  heat: saute
  in: grill
  finish: true
  minutes: 4
  level: medium-high
  say: "[{hot:if}|Heat {vessel} to {level}. ]Grill {add}[, {how},] until {until}, {time}.[ Transfer to {vessel:to}.]"
  how: turning once or twice
  until: "charred in spots and {done}"

# A vegetable that is cooked in the main dish's own pan, and waits on the platter
saute_side:
  as: fry
  level: medium-high
  to: platter
  how: "[{add:=any firm_veg, carrot, any hardy_leaf:if}with a splash of water whenever the pan looks dry|tossing often]"
  until: "[{add:=any cooking_leaf:if}wilted|{add:=any tomato:if}softened|{add:=any mushroom, onion:if}browned|{add:=any canned_bean:if}hot|just tender]"
  say: "{start}Add {add}[ with {salt}] and cook, {how},[ until {until}, {time}| for {time}]."
  next: "Add {add} and cook[ until {until}, {time:exact} more| for {time}]."
  then: "Move to {vessel:platter} and cover to keep warm."

# Pastry
blind_bake:
  as: bake
  in: pan
  oven: 375
  minutes: 25
  work: 8
  crust: null
  say: "[Fit {crust}|Roll the dough into a round 1/8 inch thick, fit it] into {vessel} and crimp the edge. Line with parchment paper and pie weights and bake for 18 minutes, then lift them out and bake until dry and pale gold, 7 minutes more."

# In a wok
wok_sear:  # the meat or tofu, which then waits on a plate
  as: stir_fry
  in: wok
  to: plate
  pace: 0.95
  level: {any cured: medium, default: high}
  how: {any mince: "breaking {add:it} up", any white_fish, any oily_fish, any tofu: turning gently}
  until:
    any tofu, any frying_cheese: golden
    any mince: browned and cooked through
    any steak: browned but still juicy
    any poultry_cut, any chop: "lightly browned and {done}"
    any cooked_meat, any cooked_shellfish, any canned_fish: hot
    any deli, any cured, any smoked_sausage: browned at the edges
    default: "{done}"
wok_toss:  # the vegetables, slowest first
  as: stir_fry
  in: wok
  pace: 0.75
  minutes: 2
  until: just tender
  say: "{start}Add {add} and {verb}[, {how},][ until {until}, {time}| for {time}]."
  next: "Add {add} and {verb}[ until {until}, {time:exact} more| for {time}]."
  then: "[Transfer to {vessel:to}.]"
  how: "{add:=any firm_veg, eggplant, lotus root, any hardy_leaf:if}with a splash of water whenever the pan looks dry"
temper: {as: bloom, minutes: 0.5, verb: "let {add:it} sizzle", until: fragrant}

# One pan, built up in layers. Its `oil` goes in with whichever layer comes first.
layer:
  as: fry
  in: main_pan
  fat: oil
  start: "[{hot:if}|{fat:=any butter:if}Melt {fat} in {vessel} over {level} heat. |Heat {fat} in {vessel} over {level} heat. ]"
  until: {any mushroom: browned, any tomato: just collapsing, default: tender and lightly browned}
layer_meat:  # small pieces, cooked through, which then wait on a plate
  as: layer
  action: sear
  level: medium-high
  to: plate
  # A sausage's own time is for whole links.
  pace: {any sausage: 0.55}
  minutes: {any sausage: 7-8, default: 2}
  before: "[Season {add:!any sausage:ref} with {salt}.]"
  how: {any mince, any sausage: "breaking {add:it} up", default: turning once or twice}
  until: {any mince, any sausage: browned and cooked through, any tofu: golden, any steak: browned but still juicy, default: "{done}"}
layer_brown: {as: layer, action: sear, level: medium-high, finish: false, minutes: 8, how: in batches if need be, until: well browned, to: plate}
layer_sweat:
  as: layer
  finish: false
  minutes: 6-8
  start: "[{hot:if}Turn the heat to medium. |{fat:=any butter:if}Melt {fat} in {vessel} over medium heat. |Heat {fat} in {vessel} over medium heat. ]"
  until: {any cured, any smoked_sausage, any deli: golden at the edges, default: softened}
layer_bloom: {as: layer, finish: false, minutes: 1, verb: stir, how: null, until: fragrant, join: true}
layer_wine: {as: deglaze, in: main_pan, join: true, before: "[{hot:if}|Heat {oil} in {vessel} over medium heat.]"}
layer_simmer:
  as: simmer
  in: main_pan
  say: "[{hot:if}|Heat {oil} in {vessel} over medium heat. ][Add {add} and bring|Bring] to a simmer. Cook gently[, {how},][ until {until}, {time}| for {time}]."
layer_last:  # what needs only a few minutes in the sauce
  as: wilt
  in: main_pan
  join: true
  say: "Add {add}[{add:=any bivalve, any white_fish, any oily_fish:if}, cover] and cook until {until}, {time}."
  until: {any cooking_leaf: wilted, any hardy_leaf: tender, any canned_fish, any canned_bean, any cooked_meat, any cooked_shellfish, any deli, any pickle, any jarred_veg: heated through,
          default: "[{done}|heated through]"}
  then: "[Discard any {add:=any bivalve:bare} that stay shut.]"
boil_pasta:
  as: boil
  meanwhile: true
  say: "[{ahead}Bring|Meanwhile, bring] {vessel} of salted water to a boil. Add {add} and cook[ until {until}, {time}| for {time}]."
  ahead: null
  then: Save a mugful of the cooking water, then drain.
warm_tortillas:
  in: small_skillet
  work: 4
  say: {taco shell: "Warm {add} as the package directs.", default: "Heat {add} in {vessel}, dry, over medium-high heat for 20 seconds a side, and keep them wrapped in a towel."}
