family: smoothie
aka: [vietnamese smoothie]
courses: [drink, breakfast]
cuisines: [vietnamese]
serves: 2
title: "{fruit} Sinh Tố"
slots:
  fruit: {pick: [avocado, mango], accept: [_soft_fruit, banana, any melon, apple, pear], reject: [pomegranate, passion fruit, guava, star fruit, acai], room: 3, star: true, amount: {avocado: 200 g, default: 320 g}, cut: {any berry, crushed pineapple: "", default: roughly chopped}}
  milk: {pick: [coconut milk], accept: [any milk, coconut water, orange juice, pineapple juice], amount: {by: fruit, avocado, banana: 1 cup, default: 1/2 cup}, prep: cold, quiet: true}
  yogurt: {accept: [any yogurt, ice cream], optional: 0, amount: 1/2 cup}
  sweet: {pick: [condensed milk], otherwise: [sugar], accept: [honey], amount: 3 tbsp, quiet: true}
  extra: {accept: [espresso, cocoa powder, peanut butter, any oats, mint, ginger, vanilla extract], optional: 0, amount: {ginger, vanilla extract: 1 tsp, default: 2 tbsp}}
  juice: {pick: [lime juice], accept: [lemon juice], optional: {by: fruit, avocado, banana: 0, default: 0.7}, amount: 2 tsp}
  ice: {pick: [ice], amount: 2 cup, prep: crushed}
  top: {pick: [coconut flake], accept: [any coconut, peanut], optional: 1, amount: 2 tbsp, prep: {any coconut: toasted}}
steps:
  - {do: blend, add: [fruit, milk, yogurt, sweet, extra, juice], then: "Add {ice} and blend until thick enough to eat with a spoon."}
  - {do: serve, say: "Pour into {2} tall glasses[, scatter with {top}] and serve at once."}
