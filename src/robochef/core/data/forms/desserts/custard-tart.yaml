family: pie
aka: [tart, pie, egg tart, buttermilk pie, lemon tart, chess pie]
means: {lemon tart: [lemon juice], buttermilk pie: [buttermilk], egg tart: [chinese]}
courses: [dessert]
cuisines: [plain, british, french, american, chinese, spanish, italian, caribbean, cajun, greek]
serves: 8
pan: [pie, 9-inch]
baking: true
title:
  by: cuisine
  greek: "[{sugar:=honey}, {dairy:=yogurt} and {juice,fruit:1} Tart|{juice} Tart|[{fruit:1} |{flavor} ][{sugar:=honey} ]Custard Tart]"
  chinese: "Hong Kong-Style [{juice,fruit:1} ]Egg Custard Tart"
  default: "[[{dairy:=coconut milk:if}Coconut ]{juice} Tart|{dairy:=buttermilk} Pie|[{fruit:1} |{flavor} |{dairy:=coconut milk:if}Coconut |{dairy:=sour cream, yogurt, creme fraiche} |{zest:1} |{essence:1} |{spirit:1} |{spice:1} |{vanilla} ]Custard Tart]"
slots:
  bought: {accept: [pie crust], optional: 0, star: true, amount: 1, quiet: true}
  eggs: {as: eggs, exact: true, star: true, amount: 3}
  yolks: {pick: [egg yolk], exact: true, optional: 1, amount: 2}
  fruit: {accept: [raspberry, blueberry, blackberry, cherry, apricot, plum, pear, prune, rhubarb], optional: 0, amount: {prune: 120 g, default: 200 g}, cut: {pear, plum, rhubarb: thinly sliced}}
  flavor: {accept: [dark chocolate, espresso powder, matcha], optional: 0, amount: {dark chocolate: 113 g, default: 2 tsp}}
  juice: {pick: {by: cuisine, caribbean: [lime juice], default: [lemon juice]}, accept: [lime juice, passion fruit juice], when: not flavor, optional: {by: fruit, none: {by: cuisine, french, italian: 0.7, plain: 0.3, default: 0}, default: 0}, star: true, amount: 1/2 cup}
  dairy:
    pick: {by: juice, none: {by: cuisine, caribbean: [coconut milk], american, cajun: [buttermilk], chinese: [evaporated milk], default: [half-and-half]}, default: {by: cuisine, caribbean: [coconut milk], greek: [greek yogurt], default: [cream]}}
    otherwise: [coconut milk]
    accept: [milk, any cream, yogurt, sour cream, creme fraiche]
    reject: [flavored yogurt]
    exact: true
    amount: {by: juice, none: {by: evaporated, none: {by: fruit, none: 1 3/4 cup, default: 1 1/4 cup}, default: 1/2 cup}, default: 3/4 cup}
    quiet: true
  evaporated: {pick: [evaporated milk], exact: true, room: 0, optional: 1, when: [cuisine = chinese, not juice, "dairy = milk, any cream"], amount: {by: fruit, none: 1 1/4 cup, default: 3/4 cup}}
  sugar: {as: dessert_sugar, pick: {by: cuisine, greek: [honey], default: [sugar]}, accept: [honey, maple syrup, golden syrup], amount: {by: juice, none: {by: dairy, buttermilk, yogurt, sour cream: 3/4 cup, default: 1/2 cup}, default: 3/4 cup}}
  thickener: {pick: [flour], room: 0, when: "dairy = buttermilk, yogurt, sour cream", amount: 2 tbsp, quiet: true}
  butter: {as: melted_butter, room: 0, when: dairy = buttermilk, amount: 1/4 cup}
  zest: {as: sweet_zest, pick: {by: juice, lemon juice: [lemon zest], lime juice: [lime zest], none: {by: cuisine, spanish, greek, italian: [orange zest], american, cajun: [lemon zest]}}}
  vanilla: {as: plain_vanilla, optional: {by: juice, none: 1, default: 0}}
  essence: essence
  spirit: {as: seed_spirit, pick: {by: cuisine, caribbean: [dark rum], cajun: [bourbon], italian: [limoncello], spanish: [sherry]}, optional: 1, accept: [_dessert_spirit, _fruit_liqueur], amount: 2 tbsp}
  salt: pinch_of_salt
  spice: {as: warm_spice, pick: {by: cuisine, spanish, greek: [cinnamon], chinese: [], default: [nutmeg]}, accept: [cinnamon, cardamom, mace, allspice], optional: {by: juice, none: 1, default: 0}, room: 1, amount: 1/4 tsp}
  top: {pick: {by: cuisine, caribbean: [coconut flake], cajun: [pecan], greek: [pistachio]}, prep: {any coconut, sliced almond: toasted, any nut: toasted and chopped}, otherwise: [], reject: [pumpkin seed, sunflower seed], accept: [strawberry, mango, passion fruit, kiwi, whipped cream, any nut, any coconut], optional: 1, room: 2, amount: {any nut, any coconut: 1/4 cup, passion fruit: 3, default: 1 cup}}
steps:
  - {part: sweet-pastry, when: not bought}
  - {do: blind_bake, from: pastry_bowl, crust: "{bought}"}
  - {do: melt, when: flavor, meanwhile: true, minutes: 3, say: "Warm {dairy} in {vessel} and whisk in {flavor} until smooth. Cool to lukewarm."}
  - {do: whisk, in: second_bowl, from: small_saucepan, say: "Whisk {eggs,yolks,sugar,thickener,salt} in a bowl, without making foam. Stir in {dairy,evaporated,butter,juice,zest,vanilla,essence,spirit}."}
  - {do: bake, in: pan, from: second_bowl, oven: 325, minutes: {by: juice, none: 35-45, default: {by: fruit, none: 28-33, default: 33-40}}, until: set at the edge with a slight wobble in the center,
     before: "[Scatter {fruit} in the warm crust and pour in the filling|Pour the filling into the warm crust].[ Dust with {spice}.]"}
  - {do: cool, minutes: 120, then: "[Top with {top}. ]Refrigerate what you don't serve."}
