extends: world-stew
family: eggs
title: "[{cuisine}-Style ]Eggs in [{tomato:if}Tomato |{cream:=coconut milk:if}Coconut |{cream:if}Cream ]Sauce[ with {mince,beans,cured,veg,soft,greens}]"
courses: [breakfast, main]
vessels: {main_pan: [a large deep skillet with a lid, the skillet]}
sides: [side-bread]
slots:
  slow: null
  meat: null
  tomato: {optional: 1, amount: {by: cream, none: 700 g, default: 400 g}}
  cream: {optional: 0}
  stock: {amount: 1/3 cup}
  soft: {optional: 0}
  veg: {optional: 0}
  egg: {pick: [egg], exact: true, star: true, quiet: true, amount: 6, size: 0.7}
steps:
  - part: world-base
  - part: world-sauce
  - part: world-last
  - {do: simmer, in: main_pan, add: egg, minutes: 6-8, until: the whites are set,
     say: "Make hollows in the sauce and crack in {add}. Cover and cook over low heat until {until}, {time}."}
  - {part: world-finish, splash: Sprinkle with}
