family: custard
aka: [pannacotta, almond jelly, coconut jelly]
courses: [dessert]
cuisines: [italian, plain, japanese, thai, vietnamese, chinese, greek, french, caribbean, middle_eastern, indian, moroccan, british]
serves: 6
title:
  by: cuisine
  chinese: "[{essence:1} |{cream} ]Jelly[ with {fruit:plural}]"
  british: "[{flavor} |{spirit:1} |{milk:=buttermilk} |{vanilla} ]Set Creams[ with {fruit:plural}]"
  thai, vietnamese: "[{flavor:=any chocolate:if}Chocolate |{flavor} ]Coconut Jelly[ with {fruit:plural}]"
  default: "[{flavor} |{milk:=buttermilk, yogurt} |{infusion:seed:1} |{spirit:1} |{cream:=coconut milk:if}Coconut |{essence:1} |{vanilla} ]Panna Cotta[ with {fruit:plural}]"
slots:
  setting: {pick: [gelatin], star: true, amount: {agar: 1 tsp, default: 2 1/4 tsp}}
  water: {pick: [water], amount: 3 tbsp, prep: cold}
  cream:
    pick: {by: cuisine, thai, vietnamese, caribbean: [coconut milk], chinese: [milk], default: [cream]}
    otherwise: [coconut milk]
    exact: true
    star: true
    quiet: true
    amount: {coconut milk: 1 can, default: 2 cup}
  milk: {pick: {by: cuisine, thai, vietnamese: [coconut water], chinese: [evaporated milk], greek, middle_eastern: [greek yogurt], british: [buttermilk], default: [milk]}, otherwise: [water], accept: [any milk, buttermilk, yogurt, sour cream, creme fraiche], quiet: true, amount: 1 cup}
  sugar: {as: dessert_sugar, pick: {by: cuisine, greek, moroccan: [honey], default: [sugar]}, accept: [honey, maple syrup], amount: {any syrup: 1/4 cup, default: 1/3 cup}}
  flavor:
    pick: {by: cuisine, japanese: [matcha]}
    accept: [espresso powder, any chocolate]
    optional: 1
    amount: {any chocolate: 100 g, default: 2 tsp}
    prep: {matcha: sifted}
  infusion: {pick: {by: cuisine, thai, vietnamese: [pandan leaf]}, accept: [cinnamon stick, cardamom pod, star anise, lavender, lemongrass, saffron, any zest, mint, basil, ginger, tea bag], optional: 0.7, amount: {lemongrass: 1, default: 1 dose}}
  spice: {as: warm_spice, pick: {by: cuisine, indian, middle_eastern: [cardamom], caribbean: [nutmeg]}, amount: 0.5 dose}
  vanilla: {as: plain_vanilla, optional: {by: cuisine, italian, plain, french, british, greek: 1, default: 0}}
  essence: {as: essence, pick: {by: cuisine, chinese: [almond extract], middle_eastern, indian: [rose water], moroccan: [orange blossom water]}}
  spirit: {as: seed_spirit, pick: {by: cuisine, british: [elderflower liqueur]}, optional: {by: flavor, none: 1, default: 0}, amount: 2 tbsp}
  salt: pinch_of_salt
  fruit:
    pick: {by: cuisine, greek, moroccan, middle_eastern: [fig, apricot], thai, vietnamese, caribbean, indian: [mango], chinese: [lychee, mango], japanese: [strawberry], default: [strawberry, raspberry, peach, blackberry]}
    accept: [any berry, any stone_fruit, mango, passion fruit, lychee, orange]
    reject: [acai]
    optional: {by: flavor, espresso powder, any chocolate: 0, default: 1}
    room: 2
    amount: {passion fruit: 4, default: 300 g}
  fruit_sugar: {pick: [sugar], when: "fruit = any berry, any stone_fruit", room: 0, amount: 1 tbsp}
  acid: {accept: [lemon juice, lime juice, balsamic vinegar], when: fruit, optional: 0, amount: 2 tsp}
  nuts: {as: dessert_nut, optional: {by: cuisine, greek, indian, middle_eastern, moroccan: 1, default: 0}}
steps:
  - {do: rest, in: small_bowl, minutes: 5, say: "Sprinkle {setting} over {water} in {vessel} and leave for {time:exact}."}
  - {do: melt, in: saucepan, from: small_bowl, when: not setting = agar, minutes: 5,
     say: "Heat {cream,sugar,flavor,infusion,spice,salt} in {vessel} over medium heat, whisking, until steaming but not boiling, {time}. Off the heat, stir in {setting:ref} until dissolved, then {milk,vanilla,essence,spirit}."}
  - {do: melt, in: saucepan, from: small_bowl, when: setting = agar, minutes: 7,
     say: "Scrape it into {vessel}, add {cream,sugar,flavor,infusion,spice,salt} and bring to a boil, whisking. Simmer for 2 minutes, take off the heat and whisk in {milk,vanilla,essence,spirit}."}
  - {do: chill, minutes: 240, until: set, before: "Strain into {6} glasses."}
  - {do: serve, in: medium_bowl, say: "[Toss {fruit} with {fruit_sugar,acid}, leave for 10 minutes and spoon on top. |Top with {fruit}. ]Serve cold[, scattered with {nuts}]."}
