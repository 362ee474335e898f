extends: brioche-loaf
aka: [bread, milk bread, japanese milk bread]
cuisines: [japanese, korean, chinese]
title: {by: cuisine, japanese: "[{extra,cheese,puree} ]Shokupan", korean: "[{extra,cheese,puree} ]Sikppang (Korean Soft Loaf)", chinese: "[{extra,cheese,puree} ]Tangzhong Loaf"}
slots:
  flour: {pick: [bread flour], accept: [flour], amount: {by: grain, none: 2 3/4 cup, default: 2 1/4 cup}}
  sugar: {amount: 3 tbsp}
  dry: {pick: [milk powder], optional: 1}
  milk: {amount: {by: puree, none: 1/2 cup, default: 2 tbsp}}
  eggs: {optional: 1, amount: 1}
  butter: {amount: 3 tbsp}
  roux: {same: flour, amount: 3 tbsp}
  water: {pick: [water], room: 0, amount: {by: eggs, none: 2/3 cup, default: 1/2 cup}}
  wash: {same: milk, pick: [milk], amount: 1 tbsp, prep: lukewarm}
steps:
  - {do: melt, minutes: 3, work: 10, say: "Whisk {roux} with {water} in {vessel} over medium heat until it is a thick paste, {time}. Cool to lukewarm."}
  - {do: mix, from: small_saucepan, add: [flour, grain, dry, yeast, spice, salt], say: "Mix {add} in {vessel}. Add the paste with {milk,eggs,puree,sugar,zest,vanilla} and stir to a sticky dough."}
  - {do: knead, join: true, minutes: 12, say: "Knead for 5 minutes, then work in {butter} and knead until smooth and elastic, about 7 minutes more.[ Knead in {extra,cheese,herb:!apple, pear, blueberry}.]"}
  - {do: rise, join: true}
  - {do: rise, in: pan, from: bowl, minutes: 45-60, work: 8, until: it reaches the rim, before: "Grease {vessel}. Cut the dough in three, flatten each piece to a strip[, scatter with {extra:=apple, pear, blueberry}] and roll it up. Set the rolls side by side in the pan."}
  - {do: bake, minutes: 30-35, before: "[Brush with {wash}. ][Sprinkle with {seeds}.]", until: golden brown (190°F inside)}
  - {do: cool, minutes: 60, say: "Turn out onto {vessel:rack} and cool for {time:exact} before slicing."}
