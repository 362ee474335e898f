# After world-base: each cuisine's broth, gravy, red sauce or white sauce, in which the slower foods simmer.
slots:
  stock:
    pick:
      by: cuisine
      japanese: [dashi]
      default: {by: slow, beef, lamb: [beef stock], default: {by: mince, ground beef, ground lamb: [beef stock], default: {by: meat, any steak: [beef stock], default: [chicken stock]}}}
    otherwise: [water]
    accept: [any stock]
    amount: {by: tomato, none: {by: cream, coconut milk: 1/2 cup, none: {by: cuisine, chinese, japanese, korean, thai, vietnamese: 1 1/2 cup, default: 2 cup},
                                 default: {by: veg, any potato, any root, any winter_squash: 2 cup, default: 1 1/2 cup}},
             default: {by: veg, any potato, any root, any winter_squash: 1 1/4 cup, default: 3/4 cup}}
  flour:
    pick: {by: cuisine, indian: [chickpea flour], default: [flour]}
    otherwise: [rice flour]
    optional: {by: tomato, none: {by: lentil, none: {by: cream, coconut milk: 0, none: {by: cuisine, chinese, japanese, korean, thai, vietnamese: 0, default: 1}, default: 1}}}
    amount: 2 tbsp
  wine:
    pick:
      by: cuisine
      french, italian: {by: cream, none: {by: slow, beef, lamb: [red wine], default: {by: mince, none: [white wine], default: [red wine]}}, default: [white wine]}
      british: {by: cream, none: {by: seafood, none: [ale], default: [hard cider]}}
      spanish: [sherry]
      chinese: [shaoxing wine]
    optional: 1
    amount: {shaoxing wine: 2 tbsp, sherry: 1/4 cup, ale: 3/4 cup, default: 1/2 cup}
    quiet: true
  leaf:
    pick: {by: cuisine, thai: [lime leaf], vietnamese: [star anise], chinese: {by: cream, none: [star anise]}, french, british, cajun, greek: [bay leaf], spanish: [saffron]}
    optional: 1
    amount: {lime leaf: 4, saffron: 1 dose, default: 1}
    quiet: true
  lentil_water: {pick: [water], room: 0, when: lentil, amount: 3 x lentil}
  slow_water: {pick: [water], room: 0, when: slow = any tough_cut, amount: 1 cup}
steps:
  - {do: layer_bloom, add: flour, until: null}
  - {do: layer_wine, add: wine, join: false}
  - {do: layer_simmer, add: {by: cream, coconut milk: [stock, cream, tomato, slow_water, sauce, sweet, leaf], default: [stock, tomato, slow_water, sauce, sweet, leaf]},
     when: slow, how: covered and stirring now and then, until: null,
     finish: false, before: "Return {slow} to {vessel}.", minutes: {by: slow, any tough_cut: 60, default: 15}}
  - {do: layer_simmer,
     add: {by: slow, default: [lentil_water, beans],
           none: {by: cream, coconut milk: [stock, cream, tomato, lentil_water, sauce, sweet, leaf, beans, salt], default: [stock, tomato, lentil_water, sauce, sweet, leaf, beans, salt]}},
     later: [lentil, veg],
     minutes: {by: tomato, none: {by: beans, none: {by: cream, none: 10, default: 5}, default: 12}, default: 15}, how: partly covered and stirring now and then,
     until: "{slow,lentil,veg:if}{done}", then: "[Remove {leaf:!saffron:ref}.]",
     say: "[{slow:if}[Add {add} and simmer|Simmer]|Stir in {add} and bring to a simmer. Cook gently], {how},[ until {until}, {time}| for {time}]."}
