family: savory_pie
aka: [sausage roll]
courses: [appetizer, snack]
cuisines: [british]
title: "[{meat:=any sausage:if}Sausage Rolls[ with {extra:plural}]|{meat:1}[ and {extra:1}] Pastry Rolls]"
makes: "{16} rolls"
serves: 6
salt: 1
slots:
  meat: {pick: [pork sausage], accept: [ground pork, sausage meat, ground chicken, ground turkey, ground lamb, ground beef], star: true, amount: 400 g, prep: {any sausage: casings removed}}
  oil: {as: butter, amount: 1 tbsp}
  onion: {as: med_onion, amount: 110 g}
  extra: {pick: [apple], accept: [pear, fennel, carrot, any mushroom, bacon], optional: 0.7, room: 2, amount: 100 g, cut: {apple, pear, carrot: grated, default: finely chopped}}
  herb: {as: med_herb, pick: {by: meat, lamb: [rosemary], default: [sage]}}
  spice: {pick: [nutmeg], accept: [mace, fennel seed, cumin, paprika, cayenne, curry powder, garlic], optional: 1, room: 2, each: true, amount: 0.7 dose, quiet: true}
  crumbs: {pick: [fresh breadcrumb], accept: [any crumb], optional: 1, amount: 1/2 cup}
  cheese: {accept: [cheddar, blue cheese, dried apricot, dried cranberry, chestnut], optional: 0, amount: 60 g, cut: {dried apricot, chestnut: finely chopped}}
  pastry: {pick: [puff pastry], star: true, quiet: true, amount: 1}
  mustard: {pick: [whole-grain mustard], accept: [english mustard, dijon mustard, onion marmalade, mango chutney], optional: 1, amount: 1 tbsp, quiet: true}
  egg: {pick: [egg], otherwise: [milk], optional: 1, amount: {egg: 1, default: 2 tbsp}, prep: {egg: beaten}, quiet: true}
  seeds: {accept: [sesame seed, poppy seed, nigella seed], optional: 0, amount: 2 tsp}
  salt: {as: salt, amount: {by: meat, any sausage, sausage meat: 1/8 tsp, default: 3/4 tsp}}
steps:
  - {do: layer_sweat, add: [onion, extra], until: soft and dry, then: Cool for 10 minutes., work: 10}
  - {do: mix, from: main_pan, work: 3, say: "Mix {meat} with {herb,spice,crumbs,cheese,salt,pepper} in {vessel}[{onion,extra:if}, then work in everything from the skillet]."}
  - {do: do, in: sheet, from: bowl, work: 12,
     say: "Roll {pastry} into a rectangle 1/8 inch thick and halve it lengthwise.[ Spread thinly with {mustard}.] Shape the filling in a log down each strip, dampen one edge, fold over and seal with a fork. Cut into {16} pieces and set on {vessel} lined with parchment paper.[ Brush with {egg}.][ Sprinkle with {seeds}.]"}
  - {do: bake, oven: 400, minutes: 25-30, until: "puffed, deep golden and 165°F inside", then: Cool on a rack for 10 minutes before serving.}
vessels: {main_pan: [a skillet, the skillet]}
