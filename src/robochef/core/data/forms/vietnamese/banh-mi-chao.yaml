extends: khai-krata
aka: [op la, banh mi op la, vietnamese fried eggs]
cuisines: [vietnamese]
title: "{salty:if}Vietnamese Skillet Eggs with {meat,ready,hard,veg,leaves,beans,tomato:plural}"
slots:
  meat: {pick: [ground pork, ground beef, chinese sausage]}
  veg: {optional: 0}
  tomato: {pick: [tomato], optional: 1, amount: 250 g}
  chile: {pick: [red chile]}
  pepper: {pick: [black pepper], amount: 1/2 tsp}
  dip: {pick: [cucumber], amount: {cucumber: 1, default: 1 tbsp}}
