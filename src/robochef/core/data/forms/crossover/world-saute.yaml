extends: world-stew
family: vegetables
title:
  by: cuisine
  indian: "[{slow,mince,meat,seafood,ready,lentil,beans:1} and {veg,soft,greens:seed:1} |{slow,mince,meat,seafood,ready,lentil,beans} |{cured:=any smoked_sausage, ham:1} and {veg,soft,greens:1} |{veg,soft,greens} |{cured} ]Sabzi"
  chinese, japanese, korean, thai, vietnamese: "[{cuisine}-Style ][{paste:=green curry paste:if}Green Curry |{paste:=red curry paste:if}Red Curry |{paste,late,ginger:=miso, gochujang, harissa, chipotle in adobo, lemongrass:1} |{spice:=garam masala:if}Masala ][{slow,mince,meat,seafood,ready,lentil,beans:1} and {veg,soft,greens:seed:1} |{slow,mince,meat,seafood,ready,lentil,beans} |{cured:=any smoked_sausage, ham:1} and {veg,soft,greens:1} |{veg,soft,greens} |{cured} ]Stir-Fry"
  default: "[{cuisine}-Style ][{paste:=green curry paste:if}Green Curry |{paste:=red curry paste:if}Red Curry |{paste,late,ginger:=miso, gochujang, harissa, chipotle in adobo, lemongrass:1} |{spice:=garam masala:if}Masala ][{slow,mince,meat,seafood,ready,lentil,beans:1} and {veg,soft,greens:seed:1} |{slow,mince,meat,seafood,ready,lentil,beans} |{cured:=any smoked_sausage, ham:1} and {veg,soft,greens:1} |{veg,soft,greens} |{cured} ]Sauté"
vessels: {main_pan: [a large deep skillet with a lid, the skillet]}
courses: [side, main]
sides: [rice, side-bread]
slots:
  slow: null
  lentil: null
  stock: null
  tomato: {optional: 0, amount: 200 g}
  cream: {optional: 0, room: 0}
  oil: {amount: 3 tbsp}
  meat: {optional: 0}
  veg: {pick: [green bean, cauliflower, zucchini], optional: 1, star: true, amount: 600 g}
steps:
  - part: world-base
  - {do: layer, later: veg, minutes: 3, how: "covered, stirring often and adding a splash of water whenever the pan looks dry", until: "{done}", when: veg}
  - {do: layer_last, add: [tomato, beans, sauce, sweet, salt], minutes: {by: tomato, none: 1, default: 8}, finish: false, say: "Stir in {add}[{tomato,beans,sauce:if} and cook for {time:exact}]."}
  - part: world-last
  - part: world-finish
