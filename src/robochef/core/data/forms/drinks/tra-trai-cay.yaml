extends: fruit-tea
aka: [tra dao, peach lemongrass tea]
means: {tra dao: [peach], peach lemongrass tea: [peach]}
cuisines: [vietnamese]
title: "Saigon [{mixer:1} and {fruit:1}|{fruit:1} and {herb:1}|{fruit}] Iced Tea[ with {spirit}]"
slots:
  fruit: {pick: [peach, lychee], count: 1}
  tea: {pick: [tea], prep: hot and strong}
  herb: {pick: [lemongrass], optional: 1, count: 2}
  sweet: {pick: [sugar]}
  juice: {pick: [lime juice]}
