# The dumpling soup when there is only something to season it with, so that the dumplings are the dish.
extends: toasted-flour-soup
family: dumplings
aka: []
title: "[{ribbons:if}Egg Drop Soup with Little Dumplings|Little Dumplings in [{milk,soft,dollop:if}Creamy ][{cheese,garlic,paste,table,woody,herb,spice,chile}|{stock:=chicken stock, beef stock:if}Rich|Toasted Pepper] Broth]"
slots:
  meat: null
  seafood: null
  shells: null
  ready: null
  veg: null
  boiled: null
  cob: null
  leaves: null
  flour: {amount: {by: meal, none: 1 1/4 cup, default: 1 cup}}
  liquid: {amount: {by: egg, none: 1/2 cup, egg: 1/4 cup, default: 6 tbsp}}
  dough_fat: {amount: 2 tbsp}
  stock: {amount: {by: milk, any milk, coconut milk, evaporated milk: 2 1/2 cup, default: 4 cup}}
