family: smoothie
aka: [shake, licuado, batido]
courses: [drink, breakfast]
cuisines: [plain, american, mexican, caribbean, thai, middle_eastern]
serves: 2
title: {by: cuisine, mexican: "{fruit,banana} Licuado", default: "[{greens:=spinach, kale:if}Green ]{spread,fruit,banana} Smoothie"}
slots:
  spread: {pick: {by: cuisine, middle_eastern: [tahini]}, accept: [any nut_butter, cocoa powder], optional: 1, room: 2, each: true, amount: 2 tbsp}
  fruit:
    pick:
      by: cuisine
      caribbean, thai: [mango, pineapple, papaya]
      middle_eastern: [date]
      korean, mexican: [strawberry]
      default: [strawberry, blueberry, mango, peach, raspberry]
    accept: [_soft_fruit, any melon, any orchard_fruit, orange, mandarin, pumpkin puree, mango puree]
    reject: [pomegranate, passion fruit, guava, star fruit]
    optional: {by: spread, none, tahini: 1}
    room: 3
    star: true
    amount: {avocado: 1, date: 60 g, pumpkin puree: 1/2 cup, default: 225-250 g}
    cut: {any berry: "", any puree: "", default: roughly chopped}
  banana: {pick: [banana], optional: {by: fruit, none, date: 1, avocado: 0, default: 0.7}, star: true, amount: {by: fruit, none: 2, default: 1}}
  greens: {accept: [spinach, kale, cucumber, celery, carrot, beet, cooked beet, parsley], reject: [frozen spinach], optional: 0, amount: {spinach, kale: 30 g, parsley: 8 g, default: 70 g}, cut: {carrot, beet: grated}}
  liquid:
    pick: {by: cuisine, caribbean, thai: [light coconut milk], default: {by: fruit, pineapple, kiwi, papaya, any melon, orange: [orange juice], default: [milk]}}
    accept: [any milk, any buttermilk, coconut milk, orange juice, apple juice, pineapple juice, cranberry juice, pomegranate juice, coconut water, _bar_juice, carrot juice, green tea, coffee]
    otherwise: [water]
    amount: {by: yogurt, none: 1 1/4 cup, default: 3/4 cup}
    quiet: true
  yogurt: {pick: [yogurt], accept: [any yogurt, silken tofu, buttermilk, coconut cream, sour cream], optional: {by: cuisine, plain, american, korean: 0.8, default: 0}, amount: {coconut cream, sour cream: 1/4 cup, default: 1/2 cup}, quiet: true}
  boost: {pick: {by: cuisine, mexican: [oat]}, accept: [any oats, flaxseed, chia seed, hemp seed, protein powder, milk powder, cashew, walnut, wheat germ, any coconut, any nut], optional: 1, room: 2, amount: 2 tbsp}
  sweet: {pick: [honey], otherwise: [sugar], accept: [_table_syrup, sugar, sweetener], optional: {by: fruit, date: 0, default: 1}, amount: {by: fruit, avocado: 3 tbsp, default: {sweetener: 1 tsp, default: 1 tbsp}}, quiet: true}
  spice: {as: warm_spice, accept: [any sweet_spice, ginger, turmeric, matcha, mint, basil, any zest], amount: {ginger, matcha, any zest: 1 tsp, mint, basil: 1 tbsp, default: 0.3 dose}}
  juice: {pick: {by: cuisine, caribbean, thai: [lime juice]}, accept: [lemon juice], optional: 1, amount: 2 tsp}
  vanilla: {as: plain_vanilla, accept: [], optional: 0, amount: 1/2 tsp}
  ice: {pick: [ice], optional: 1, amount: 1 cup}
steps:
  - {do: freeze, in: plate, when: not ice, minutes: 45, say: "Spread {fruit,banana:ref} on {vessel} and freeze for {time:exact}, so that the drink is thick and cold."}
  - {do: do, in: blender, work: 2, say: "Pour {liquid} into {vessel} and add {yogurt,greens,fruit,banana,spread,boost,sweet,spice,juice,vanilla}."}
  - {do: blend, minutes: 1, say: "Blend on high until completely smooth, {time}.[ Add {ice} and blend again until thick and frosty.]"}
  - {do: serve, say: "Pour into {2} glasses and drink at once."}
