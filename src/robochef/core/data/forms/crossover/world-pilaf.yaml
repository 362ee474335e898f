extends: world-stew
family: pilaf
title:
  by: cuisine
  indian: "[{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ][{grain:!any rice} ][{lentil:if}Khichdi|Pulao]"
  british: "[{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ][{grain:!any rice} ]Kedgeree"
  cajun: "[{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ][{grain:!any rice} ]Jambalaya"
  french, greek, middle_eastern, moroccan, american: "[{cuisine}-Style ][{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ]{grain} Pilaf"
  default: "[{cuisine}-Style ]{grain}[ with {slow,mince,meat,seafood,ready,lentil,beans,cured,veg,soft,greens}]"
sides: []
courses: [main, side]
salt: 0.7
slots:
  slow: null
  lentil: {amount: 100 g}
  lentil_water: {pick: [water], room: 0, when: lentil, amount: 2 x lentil}
  tomato: {optional: {by: cuisine, spanish, mexican, cajun: 1}, amount: 200 g}
  cream: {optional: 0, room: 0}
  grain: {pick: {by: cuisine, indian, british, middle_eastern: [basmati rice], japanese, korean: [short-grain rice], spanish: [paella rice], thai, vietnamese, chinese: [jasmine rice], default: [rice]},
          accept: [any rice, quinoa, bulgur, millet, freekeh, orzo, pearl couscous], reject: [instant rice, sticky rice], star: true, quiet: true, amount: 1 1/2 cup}
  stock: {pick: {by: cuisine, indian: [water], japanese: [dashi], default: [chicken stock]}, otherwise: [water],
          amount: {by: grain, brown rice, red rice, black rice, paella rice, arborio rice: 3 1/4 cup, short-grain rice, jasmine rice: 2 cup, default: {by: tomato, none: 2 1/2 cup, default: 2 1/4 cup}}}
  rice_spice: {pick: {by: cuisine, british: [curry powder], spanish, moroccan: [saffron], indian: [cardamom], middle_eastern: [cinnamon]}, optional: 1, quiet: true,
               amount: {curry powder: 1 tbsp, saffron: 1 dose, default: 1/2 tsp}}
  pepper: {}
  late: {pick: {by: cuisine, moroccan: [preserved lemon], cajun: [hot sauce], greek: [kalamata olive], french: [dijon mustard]}}
  veg: {pick: [pea]}
steps:
  - part: world-base
  - {do: layer_bloom, add: [grain, lentil, rice_spice], until: coated, join: false}
  - {do: layer_simmer, add: [stock, lentil_water, tomato, sauce, sweet, beans, salt], later: veg, minutes: 15, join: true, until: "{grain:ref} {grain:is} tender and the liquid is absorbed",
     say: "Stir in {add} and bring to a boil. Cover and cook on the lowest heat[ until {until}, {time}| for {time}].",
     next: "Scatter in {add}, cover again and cook[ until {until}, {time:exact} more| for {time}]."}
  - part: world-last
  - {part: world-finish, splash: Fluff with a fork and sprinkle with}
