family: french_toast
aka: [pain perdu, eggy bread, torrijas]
means: {pain perdu: [french], torrijas: [spanish]}
courses: [breakfast, dessert]
cuisines: [plain, american, french, spanish, cajun, caribbean, greek]
title:
  by: cuisine
  french, cajun: "Pain Perdu[ with {fruit:plural}]"
  greek: "Avgofetes (Greek French Toast) with {fruit,syrup:plural}"
  spanish: "Torrijas[ with {syrup}]"
  default: "[{milk:=coconut milk:if}Coconut |{zest:1} |{spice:1} ]French Toast[ with {fruit:plural}]"
slots:
  bread:
    pick: {by: cuisine, spanish, cajun, greek: [country bread], default: [brioche, challah]}
    otherwise: [white bread]
    accept: [bread]
    reject: [rye bread, garlic bread, focaccia, cornbread, soda bread]
    star: true
    quiet: true
    amount: 8 slice
    prep: day-old and 3/4 inch thick
  eggs: {as: eggs, exact: true, star: true, amount: 4}
  milk: {pick: {by: cuisine, caribbean: [coconut milk], default: [milk]}, accept: [any milk, any cream, eggnog, buttermilk], amount: 1 cup, quiet: true}
  sugar: {as: dessert_sugar, amount: 2 tbsp}
  spice: {as: warm_spice, pick: {by: cuisine, caribbean: [nutmeg, allspice], french: [], default: [cinnamon]}}
  zest: {as: sweet_zest, pick: {by: cuisine, spanish: [lemon zest], default: [orange zest]}, optional: {by: cuisine, spanish, greek: 1, default: 0.25}, amount: 1 tsp}
  vanilla: plain_vanilla
  essence: essence
  spirit: {as: seed_spirit, pick: {by: cuisine, cajun: [bourbon], caribbean: [dark rum]}, accept: [_dessert_spirit, orange juice], optional: 1, amount: 1 tbsp}
  salt: pinch_of_salt
  butter: {as: butter, pick: {by: cuisine, spanish: [olive oil], default: [butter]}, otherwise: [vegetable oil], amount: 3 tbsp}
  fruit:
    pick: {by: cuisine, caribbean, cajun: [banana], spanish: [], greek: [fig, peach], default: [strawberry, blueberry, banana, raspberry, peach]}
    accept: [_soft_fruit, pear, orange]
    reject: [_unbakeable_fruit]
    optional: 0.8
    room: 2
    amount: 250 g
  cream: {pick: {by: cuisine, greek: [greek yogurt]}, accept: [any yogurt, mascarpone, ricotta, creme fraiche, whipped cream, jam, marmalade, chocolate-hazelnut spread, peanut butter], optional: 1, amount: 1/2 cup}
  nuts: {as: dessert_nut, optional: {by: cuisine, cajun, caribbean, greek: 1, default: 0}}
  syrup: {pick: {by: cuisine, spanish, caribbean, greek: [honey], cajun: [golden syrup], french: [], default: [maple syrup]}, accept: [_table_syrup, pancake syrup], optional: 1, amount: 1/4 cup, quiet: true}
  dusting: {as: seed_dusting, pick: [powdered sugar], optional: {by: syrup, none: 1, default: 0}}
steps:
  - {do: whisk, in: shallow_dish, add: [eggs, milk, sugar, spice, zest, vanilla, essence, spirit, salt], until: no streaks remain}
  - {do: do, work: 4, say: "Soak {bread}, a few slices at a time, for [{bread:=country bread, baguette, sourdough bread:if}2 minutes|30 seconds] a side, and let the excess drip off."}
  - {do: fry, in: nonstick, from: shallow_dish, minutes: 6, work: 8,
     say: "[{butter:=any oil:if}Heat|Melt] half of {butter} in {vessel} over medium heat. Fry the slices in batches, adding the rest as you need it, until deep golden and set inside, about 3 minutes a side."}
  - {do: serve, say: "[Dust with {dusting} and serve|Serve] hot[ with {fruit,cream,nuts,syrup}]."}
