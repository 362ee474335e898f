family: porridge
aka: [oatmeal, hot cereal, avena]
means: {oatmeal: [oat, american], porridge: []}
courses: [breakfast]
cuisines: [plain, british, american, caribbean, mexican, indian, middle_eastern, thai]
serves: 2
title: {by: cuisine, american: "[{grain:!any oats, steel-cut oat} Porridge|{spice:1} Oatmeal|Oatmeal][ with {fruit,cooked,dried,nuts:plural}]", default: "[{grain:!any oats, steel-cut oat} |{milk:=coconut milk:if}Coconut |{spice:1} ]Porridge[ with {fruit,cooked,dried,nuts:plural}]"}
slots:
  grain:
    pick: {by: cuisine, caribbean: [cornmeal], default: [oat]}
    accept: [any oats, steel-cut oat, quinoa, millet, semolina, oat bran, barley, buckwheat, amaranth]
    star: true
    quiet: true
    amount: {any oats: 1 cup, semolina: 1/3 cup, oat bran: 2/3 cup, default: 1/2 cup}
  milk: {pick: {by: cuisine, caribbean, thai: [coconut milk], default: [milk]}, otherwise: [rice milk], accept: [any milk], amount: 1 cup, quiet: true}
  water: {pick: [water], amount: {by: grain, barley: 2 cup, steel-cut oat, cornmeal: 1 1/2 cup, quinoa: 3/4 cup, default: 1 cup}}
  salt: {pick: [salt], amount: 1/4 tsp}
  cooked: {pick: [apple, pear], accept: [pumpkin puree, applesauce, carrot], optional: {by: cuisine, plain, british, american: 0.3, default: 0}, amount: {any puree: 1/3 cup, default: 1}, cut: {any puree: "", default: coarsely grated}, size: 0.4}
  dried: {pick: {by: cuisine, middle_eastern, indian: [date], mexican: [raisin]}, accept: [any dried_fruit], optional: 1, room: 2, amount: 3 tbsp}
  spice: {as: warm_spice, pick: {by: cuisine, indian, middle_eastern: [cardamom], caribbean: [nutmeg], thai: [], default: [cinnamon]}, amount: 0.4-0.6 dose}
  cocoa: {accept: [cocoa powder, chia seed, flaxseed, hemp seed, wheat germ, millet flour, almond flour], optional: 0, room: 2, each: true, amount: 1 tbsp, quiet: true}
  vanilla: {as: plain_vanilla, optional: 0.3, amount: {vanilla bean: 1, default: 1/2 tsp}}
  spread: {pick: {by: cuisine, middle_eastern: [tahini]}, accept: [any nut_butter, any butter, any chocolate, cream, any yogurt, jam], optional: 1, amount: {any butter: 1 tbsp, default: 2 tbsp}}
  fruit:
    pick: {by: cuisine, caribbean, mexican, indian, middle_eastern: [banana], thai: [mango], default: [banana, blueberry, raspberry, strawberry]}
    accept: [_soft_fruit]
    reject: [acai]
    optional: {by: cooked, none: 1, default: 0}
    room: 2
    star: true
    amount: 120-140 g
  nuts: {as: dessert_nut, optional: 0.9, room: 2, amount: {sesame seed: 2 tsp, default: 3 tbsp}}
  sweet: {pick: {by: cuisine, caribbean: [condensed milk], british: [golden syrup, honey], indian: [jaggery], thai: [palm sugar], mexican: [brown sugar], default: [maple syrup, honey]}, otherwise: [sugar], accept: [_table_syrup, sugar], amount: 2 tbsp, quiet: true}
steps:
  - {do: mix, in: saucepan, add: [grain, milk, water, cooked, dried, spice, cocoa, salt]}
  - {do: simmer, minutes: {by: grain, quick oat, oat bran: 2-3, default: 5-6}, how: stirring often, until: thick and creamy, join: true}
  - {do: rest, minutes: 2, say: "Off the heat, [stir in {vanilla}, ]cover and leave for {time:exact}."}
  - {do: serve, say: "Spoon into bowls and top with {fruit,spread,nuts,sweet}."}
