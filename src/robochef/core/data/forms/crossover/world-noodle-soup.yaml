extends: world-soup
family: noodle_soup
title: "[{cuisine}-Style ][{slow,mince,meat,seafood,ready,lentil,beans,veg,soft,greens,cured} ]Noodle Soup"
slots:
  tomato: {optional: 0}
  starch: {pick: {by: cuisine, chinese: [lo mein noodle], japanese: [udon noodle], korean: [wheat noodle], thai, vietnamese: [rice noodle], default: [egg noodle]}, accept: [any noodle, any long_pasta], optional: null, quiet: true, amount: 170 g}
