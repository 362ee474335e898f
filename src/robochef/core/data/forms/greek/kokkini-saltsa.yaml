extends: marinara
aka: [greek tomato sauce]
means: {}
cuisines: [greek]
title: "{spice:if}Greek Cinnamon-Scented {tomato:1} Sauce[ with {veg,brine:plural}]"
slots:
  onion: {optional: 1}
  chile: {optional: 0}
  paste: {pick: [tomato paste], optional: 1}
  herb: {optional: 1}
  spice: {pick: [cinnamon], accept: [], optional: 1, amount: 1/2 tsp}
  wine: {pick: [red wine], optional: 1}
  bay: {optional: 1}
  cheese: {accept: [feta, kefalotyri, parmesan]}
  fresh: {pick: [parsley]}
