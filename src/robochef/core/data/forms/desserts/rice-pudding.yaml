family: rice_pudding
aka: [kheer, arroz con leche, riz au lait, rizogalo, payasam]
means: {kheer: [indian], payasam: [indian], arroz con leche: [mexican], riz au lait: [french], rizogalo: [greek]}
courses: [dessert]
cuisines: [plain, british, indian, spanish, mexican, french, greek, middle_eastern, moroccan, caribbean, italian, thai, vietnamese]
title:
  by: cuisine
  indian: "[{rice:=any grain} |[{saffron} and ][{spice:1} ]]Kheer"
  spanish, mexican: Arroz con Leche
  french: "[{vanilla} ]Riz au Lait"
  greek: "Rizogalo[ with {spice:1}]"
  default: "[{cream:=coconut milk:if}Coconut |{essence:1} |{spice:seed:1} |{zest:1} |Creamy ][{rice:=any grain} |Rice ]Pudding"
slots:
  rice:
    pick: {by: cuisine, indian: [basmati rice], thai, vietnamese: [jasmine rice], mexican, caribbean: [rice], italian, french: [arborio rice], default: [short-grain rice]}
    accept: [jasmine rice, paella rice, cooked rice, quinoa, amaranth, millet]
    reject: [brown rice, black rice, red rice, parboiled rice, instant rice, cooked brown rice]
    star: true
    amount: {cooked rice: 2 cup, default: {by: cuisine, indian: 1/3 cup, default: 1/2 cup}}
    quiet: true
  grain: {accept: [quinoa, amaranth, millet], when: rice = any rice, optional: 0, amount: 3 tbsp, prep: rinsed}
  milk: {as: milk, star: true, amount: {by: rice, cooked rice: {by: cream, coconut milk: 1 1/2 cup, default: 2 1/2 cup}, default: {by: grain, none: {by: cream, none: 4 cup, coconut milk: 2 1/2 cup, default: 3 1/4 cup}, default: {by: cream, none: 5 cup, coconut milk: 3 1/2 cup, default: 4 1/4 cup}}}}
  cream: {pick: {by: cuisine, caribbean, thai, vietnamese: [coconut milk], british, french: [cream], mexican: [evaporated milk]}, accept: [any cream, coconut cream], optional: 1, amount: {coconut milk: 1 can, default: 3/4 cup}, quiet: true}
  stick: {pick: {by: cuisine, spanish, mexican, caribbean: [cinnamon stick], thai, vietnamese: [pandan leaf]}, accept: [cardamom pod, star anise, bay leaf], optional: 1, amount: {cardamom pod: 4, default: 1}}
  saffron: {pick: {by: cuisine, indian: [saffron]}, optional: 1, amount: 1 pinch}
  zest: {as: sweet_zest, pick: {by: cuisine, spanish, greek, italian: [lemon zest], moroccan: [orange zest]}, amount: 1 tsp}
  salt: pinch_of_salt
  sugar: {as: dessert_sugar, pick: {by: cuisine, mexican: [condensed milk], thai, vietnamese: [palm sugar], default: [sugar]}, otherwise: [sugar], accept: [honey, maple syrup], amount: {condensed milk: 1/2 cup, any syrup: 1/4 cup, default: 1/3 cup}}
  dried: {pick: {by: cuisine, indian: [golden raisin], mexican, caribbean, plain: [raisin]}, accept: [any dried_fruit], optional: 0.7, amount: 1/4 cup}
  spice: {as: warm_spice, pick: {by: cuisine, indian, middle_eastern: [cardamom], british, caribbean: [nutmeg], plain, greek, moroccan: [cinnamon]}, amount: 0.8-1 dose}
  yolks: {accept: [egg yolk], exact: true, optional: 0, amount: 2}
  butter: {pick: {by: cuisine, indian: [ghee], british: [butter]}, accept: [any butter, any chocolate], optional: 0.7, amount: {any chocolate: 85 g, default: 1 tbsp}}
  vanilla: {as: plain_vanilla, optional: {by: cuisine, indian, middle_eastern, moroccan, spanish, thai, vietnamese: 0, default: 1}}
  essence: essence
  spirit: {as: seed_spirit, amount: 1 tbsp}
  fruit: {pick: {by: cuisine, british: [strawberry jam], thai: [mango], vietnamese: [banana]}, accept: [any berry, mango, peach, banana, pineapple, jam, dulce de leche], reject: [acai], optional: {by: cuisine, thai, vietnamese: 1, default: {by: zest, lime zest: 0, default: 0.7}}, amount: {any jam, dulce de leche: 1/4 cup, default: 200 g}}
  nuts: {as: dessert_nut, room: 2, optional: {by: cuisine, indian, middle_eastern, moroccan, thai, vietnamese: 1, default: 0}}
steps:
  - {do: simmer, in: saucepan, add: [rice, grain, milk, cream, stick, saffron, zest, salt], minutes: {cooked rice: 15-20, default: 28-35},
     say: "Bring {add} to a simmer in a large, heavy saucepan. Turn the heat to low and cook uncovered, stirring and scraping the bottom every few minutes, until {rice:ref} is very soft, {time}."}
  - {do: reduce, add: [sugar, dried, spice], minutes: 5, until: creamy but still loose, then: "It thickens as it cools.[ Take out {stick:ref}.]"}
  - {do: reduce, add: yolks, always: false, minutes: 2, say: "Beat {add} with a ladleful of the hot pudding, stir back in and cook gently for {time:exact}."}
  - {do: stir, add: [butter, vanilla, essence, spirit], lead: "Off the heat, stir in", join: true}
  - {do: serve, say: "Serve warm, or refrigerate within the hour and serve cold[, topped with {fruit,nuts}]."}
