extends: classic-hummus
aka: [baba ghanoush, baba ganoush, eggplant dip, moutabal]
means: {baba ghanoush: [eggplant], baba ganoush: [eggplant]}
title: {by: beans, eggplant: Baba Ghanoush, default: "Roasted {beans} and {tahini} Dip"}
salt: 0.4
slots:
  beans: {pick: [eggplant], accept: [zucchini], amount: 900 g, cut: halved lengthwise, size: 1.5}
  flavor: {accept: [yogurt, labneh, pomegranate molasses], reject: [flavored yogurt], amount: {pomegranate molasses: 1 tbsp, default: 1/4 cup}}
  tahini: {amount: 1/4 cup}
  lemon: {amount: 2 tbsp}
  water: null
  roast_oil: {as: med_oil, room: 0, amount: 1 tbsp}
steps:
  - {do: roast, add: beans, oven: 450,
     say: "Brush the cut sides of {add} with {roast_oil} and lay them face down on {vessel}. Roast until collapsed, {time}, then broil until the skins char, about 5 minutes.",
     work: 5}
  - {do: rest, in: colander, from: sheet, minutes: 15, say: "Scoop the flesh into {vessel} and let it drain for {time:exact}."}
  - {do: mash, in: medium_bowl, from: colander, add: [tahini, lemon, garlic, spice, flavor, salt],
     say: "Mash it with {add} in {vessel} until creamy but not quite smooth."}
  - {do: serve, say: "Swirl onto a plate and drizzle with {oil}.[ Scatter with {sprinkle,top}.][ Serve with {pita}.]"}
