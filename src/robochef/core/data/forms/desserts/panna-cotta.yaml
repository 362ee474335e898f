family: custard
aka: [pannacotta, almond jelly, coconut jelly]
courses: [dessert]
cuisines: [italian, plain, japanese, greek, french, british]
serves: 6
title:
  by: cuisine
  british: "[{flavor} |{spirit:1} |{milk:=buttermilk} |{vanilla} ]Set Creams[ with {fruit:plural}]"
  default: "[{flavor} |{milk:=buttermilk, yogurt} |{infusion:seed:1} |{spirit:1} |{cream:=coconut milk:if}Coconut |{essence:1} |{vanilla} ]Panna Cotta[ with {fruit:plural}]"
slots:
  setting: {pick: [gelatin], star: true, amount: {agar: 1 tsp, default: 2 1/4 tsp}}
  water: {pick: [water], amount: 3 tbsp, prep: cold}
  cream:
    pick: [cream]
    otherwise: [coconut milk]
    exact: true
    star: true
    quiet: true
    amount: {coconut milk: 1 can, default: 2 cup}
  milk: {pick: {by: cuisine, greek: [greek yogurt], british: [buttermilk], default: [milk]}, otherwise: [water], accept: [any milk, buttermilk, yogurt, sour cream, creme fraiche], quiet: true, amount: 1 cup}
  sugar: {as: dessert_sugar, pick: {by: cuisine, greek: [honey], default: [sugar]}, accept: [honey, maple syrup], amount: {any syrup: 1/4 cup, default: 1/3 cup}}
  flavor:
    pick: {by: cuisine, japanese: [matcha]}
    accept: [espresso powder, any chocolate]
    optional: 1
    amount: {any chocolate: 100 g, default: 2 tsp}
    prep: {matcha: sifted}
  infusion: {accept: [cinnamon stick, cardamom pod, star anise, lavender, lemongrass, saffron, any zest, mint, basil, ginger, tea bag], optional: 0, amount: {lemongrass: 1, default: 1 dose}}
  spice: {as: warm_spice, optional: 0, amount: 0.5 dose}
  vanilla: {as: plain_vanilla, optional: {by: cuisine, italian, plain, french, british, greek: 1, default: 0}}
  essence: {as: essence, optional: 0}
  spirit: {as: seed_spirit, pick: {by: cuisine, british: [elderflower liqueur]}, optional: {by: flavor, none: 1, default: 0}, amount: 2 tbsp}
  salt: pinch_of_salt
  fruit:
    pick: {by: cuisine, greek: [fig, apricot], japanese: [strawberry], default: [strawberry, raspberry, peach, blackberry]}
    accept: [any berry, any stone_fruit, mango, passion fruit, lychee, orange, banana]
    reject: [acai]
    optional: {by: flavor, espresso powder, any chocolate: 0, default: 1}
    room: 2
    amount: {passion fruit: 4, banana: 2, default: 300 g}
  fruit_sugar: {pick: [sugar], when: "fruit = any berry, any stone_fruit", room: 0, amount: 1 tbsp}
  acid: {accept: [lemon juice, lime juice, balsamic vinegar], when: fruit, optional: 0, amount: 2 tsp}
  nuts: {as: dessert_nut, optional: {by: cuisine, greek: 1, default: 0}}
steps:
  - {do: rest, in: small_bowl, minutes: 5, say: "Sprinkle {setting} over {water} in {vessel} and leave for {time:exact}."}
  - {do: melt, in: saucepan, from: small_bowl, when: not setting = agar, minutes: 5,
     say: "Heat {cream,sugar,flavor,infusion,spice,salt} in {vessel} over medium heat, whisking, until steaming but not boiling, {time}. Off the heat, stir in {setting:ref} until dissolved, then {milk,vanilla,essence,spirit}."}
  - {do: melt, in: saucepan, from: small_bowl, when: setting = agar, minutes: 7,
     say: "Scrape it into {vessel}, add {cream,sugar,flavor,infusion,spice,salt} and bring to a boil, whisking. Simmer for 2 minutes, take off the heat and whisk in {milk,vanilla,essence,spirit}."}
  - {do: chill, minutes: 240, until: set, before: "Strain into {6} glasses."}
  - {do: serve, in: medium_bowl, say: "[Toss {fruit} with {fruit_sugar,acid}, leave for 10 minutes and spoon on top. |Top with {fruit}. ]Serve cold[, scattered with {nuts}]."}
