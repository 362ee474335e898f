# The end of the cooking: cream, the foods that need only minutes, and the seasonings that must not boil.
slots:
  pepper: {as: pepper, amount: 1/4 tsp, room: 0}
  late:
    pick:
      by: cuisine
      japanese: [miso]
      british: [english mustard]
      french: {by: tomato, none: [dijon mustard]}
      indian: {by: cream, none: [], default: [dried fenugreek leaf]}
      middle_eastern: {by: cream, none: [], default: [tahini]}
      moroccan: [preserved lemon]
      cajun: [hot sauce]
      greek: {by: tomato, none: [], default: [kalamata olive]}
    optional: 1
    amount: {miso: 1 1/2 tbsp, tahini: 2 tbsp, english mustard, hot sauce, dried fenugreek leaf: 2 tsp, preserved lemon: 25 g, kalamata olive: 1/3 cup, default: 1 tbsp}
    quiet: true
  kimchi: {pick: [kimchi], accept: [sauerkraut], optional: {by: cuisine, korean: 1}, amount: 3/4 cup, cut: chopped}
steps:
  - {do: layer_last, add: {by: cream, coconut milk: [jarred, kimchi], default: [cream, jarred, kimchi]}, minutes: 3, finish: false, join: false, say: "Stir in {add} and cook gently for {time:exact}."}
  - {do: layer_last, add: seafood, when: [not melting, not crumb], join: true, until: "{done}"}
  - {do: layer_last, add: [greens, ready, meat], minutes: 2-3, finish: false, join: true, until: "[{greens:ref} {greens:is} wilted|heated through]",
     say: "[Return {meat} to {vessel}[ with {greens,ready}]|Add {greens,ready}] and cook until {until}, {time}."}
  - {do: stir, in: main_pan, add: [late, pepper, cheese], join: true, say: "Off the heat, stir in {add}."}
  - {do: fold, in: main_pan, add: {by: melting, none: {by: crumb, none: [], default: [seafood]}, default: [seafood]}, join: true,
     say: "Fold in {add}, which will cook in the oven."}
