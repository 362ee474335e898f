extends: world-soup
family: noodle_soup
title: "[{cuisine}-Style ][{paste:=green curry paste:if}Green Curry |{paste:=red curry paste:if}Red Curry |{paste,late,ginger:=miso, gochujang, harissa, chipotle in adobo, lemongrass:1} |{spice:=garam masala:if}Masala ][{slow,mince,meat,seafood,ready,lentil,beans:1} and {veg,soft,greens:seed:1} |{slow,mince,meat,seafood,ready,lentil,beans} |{cured:=any smoked_sausage, ham:1} and {veg,soft,greens:1} |{veg,soft,greens} |{cured} ]Noodle Soup"
slots:
  tomato: {optional: 0}
  starch: {pick: {by: cuisine, chinese: [lo mein noodle], japanese: [udon noodle], korean: [wheat noodle], thai, vietnamese: [rice noodle], default: [egg noodle]}, accept: [any noodle, any long_pasta], optional: null, quiet: true, amount: 170 g}
