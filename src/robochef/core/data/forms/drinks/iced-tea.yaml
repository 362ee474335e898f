family: cooler
aka: [sweet tea, ice tea, thai tea, thai iced tea, milk tea, agua de jamaica, sorrel drink]
means:
  iced tea: [american]
  sweet tea: [cajun]
  thai tea: [thai]
  thai iced tea: [thai]
  milk tea: [chinese]
  agua de jamaica: [mexican]
  sorrel drink: [caribbean]
courses: [drink]
cuisines: [plain, american, cajun, thai, chinese, mexican, caribbean]
title: {by: milk, none: "[{tea:=hibiscus} |{fruit,herb} |Sweet ]Iced Tea", default: {by: cuisine, thai: Thai Iced Tea, default: Iced Milk Tea}}
slots:
  tea: {pick: {by: cuisine, mexican, caribbean: [hibiscus], default: [tea bag]}, star: true, amount: {hibiscus: 2/3 cup, default: {by: cuisine, thai, chinese: 8, default: 5}}}
  water: {pick: [water], amount: 4 cup}
  spice:
    pick: {by: cuisine, thai: [star anise, cardamom pod], mexican: [cinnamon stick], caribbean: [ginger, allspice berry]}
    accept: [clove, lemongrass]
    count: 2
    optional: 1
    each: true
    amount: {ginger: 25 g, default: 1 dose}
    cut: {ginger, lemongrass: sliced}
  sugar: {as: dessert_sugar, accept: [honey, agave syrup], amount: {by: cuisine, thai, chinese: 3 tbsp, default: 1/3 cup}}
  milk: {pick: {by: cuisine, thai: [condensed milk], chinese: [evaporated milk]}, accept: [half-and-half, coconut milk], when: "cuisine = thai, chinese", amount: {condensed milk: 1/3 cup, default: 1 cup}}
  spirit: {accept: [bourbon, whiskey, rum, vodka, gin, peach schnapps, limoncello], optional: 0, amount: 3/4 cup}
  fruit: {pick: [peach, raspberry], accept: [strawberry, blackberry, mango, orange], when: not milk, optional: {by: spirit, none: {by: cuisine, plain, american: 0.6, default: 0}, default: 0}, amount: 200 g}
  herb: {pick: [mint], accept: [basil, lemon balm, thyme, rosemary, any zest], when: not milk, optional: {by: tea, hibiscus: 0, default: 0.5}, amount: {any woody_herb, any zest: 2 tsp, default: 1/4 cup}, cut: ""}
  juice: {pick: {by: tea, hibiscus: [lime juice], default: [lemon juice]}, accept: [orange juice, _bar_juice], when: not milk, optional: 1, amount: {any juice: 1 cup, default: 2 tbsp}}
  ice: {pick: [ice], optional: 1, amount: 4 cup}
steps:
  - {do: melt, in: saucepan, add: [water, spice], minutes: 6, work: 5, say: "Bring {add} to a boil in {vessel}. Off the heat, add {tea,herb} and steep for [{tea:=hibiscus:if}20|5] minutes."}
  - {do: stir, in: pitcher, from: saucepan, say: "Strain into a heatproof pitcher and stir in {sugar} until dissolved.[ Add {fruit}, crushing lightly with a spoon.]"}
  - {do: chill, minutes: 120, say: "Let it cool, then refrigerate until cold, {time}."}
  - {do: serve, say: "[Stir in {juice,milk,spirit} and serve|Serve][ over {ice}]."}
