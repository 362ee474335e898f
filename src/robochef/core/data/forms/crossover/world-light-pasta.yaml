extends: world-stew
family: pasta
title: "[{cuisine}-Style ]{pasta}[ with {slow,mince,meat,seafood,ready,lentil,beans,cured,veg,soft,greens}]"
vessels: {main_pan: [a large deep skillet with a lid, the skillet]}
sides: []
salt: 0.5
slots:
  slow: null
  lentil: null
  stock: null
  tomato: {optional: 0, amount: 200 g}
  cream: {optional: 0, room: 0}
  oil: {amount: 1/4 cup}
  pasta: {pick: {by: cuisine, chinese: [lo mein noodle], japanese: [udon noodle], korean: [wheat noodle], thai, vietnamese: [rice noodle], default: [spaghetti]}, accept: [_pasta, any filled_pasta, any small_pasta, any noodle], star: true, amount: {any filled_pasta, fresh udon noodle, korean rice cake: 500 g, default: 340 g}}
steps:
  - part: world-base
  - part: world-filling
  - part: world-last
  - {do: boil_pasta, add: pasta, until: just tender}
  - {do: toss, in: main_pan, from: pasta_pot, add: pasta, say: "Toss {add:ref} in {vessel} over low heat, with enough of the cooking water to make a glossy sauce."}
  - part: world-finish
