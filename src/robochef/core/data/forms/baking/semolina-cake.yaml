family: cake
aka: [cake, basbousa, revani, rava cake, namoura]
means: {basbousa: [middle_eastern], revani: [greek], rava cake: [indian]}
courses: [dessert]
cuisines: [middle_eastern, greek, moroccan, indian]
serves: 12
makes: "{16} pieces"
pan: [square, 8-inch square]
baking: true
title: {by: cuisine, greek: "[{zest:1} ]Revani", indian: "[{whole:1} ]Rava Cake", default: "[{zest:1} |{coconut:if}Coconut ]Basbousa"}
slots:
  semolina: {pick: [semolina], exact: true, star: true, quiet: true, amount: 1 1/2 cup}
  coconut: {pick: [desiccated coconut], accept: [any coconut], optional: 0.6, amount: 1/2 cup}
  sugar: {pick: [sugar], room: 0, amount: 1/3 cup}
  powder: [baking powder, 1 1/2 tsp]
  salt: [salt, 1/4 tsp]
  butter: {as: melted_butter, pick: {by: cuisine, indian, middle_eastern: [ghee], default: [butter]}}
  yogurt: {pick: [yogurt], accept: [any yogurt, buttermilk], quiet: true, amount: 1 cup}
  fruit: {accept: [pineapple, mango, apple, pear, peach, apricot, plum, cherry, blueberry, raspberry, date, raisin], optional: 0, star: true, amount: {date, raisin: 1/2 cup, default: 150 g}, cut: {blueberry, raspberry, raisin: "", default: finely diced}}
  zest: sweet_zest
  nuts: {as: dessert_nut, pick: {by: cuisine, indian, middle_eastern: [pistachio], default: [sliced almond]}, prep: null}
  syrup_sugar: {pick: [sugar], accept: [honey], reject: [rock sugar], amount: 3/4 cup}
  water: [water, 2/3 cup]
  juice: {pick: [lemon juice], accept: [orange juice, lime juice], optional: 1, amount: 1 tbsp, quiet: true}
  whole: {pick: {by: cuisine, indian: [cardamom pod], greek: [cinnamon stick]}, accept: [saffron, clove, bay leaf, cardamom, cinnamon], optional: 1, room: 3, each: true, amount: {saffron: 1 pinch, cardamom, cinnamon: 1/4 tsp, default: 1 dose}}
  essence: {as: essence, accept: [rose water, orange blossom water, vanilla extract], reject: [], quiet: true}
steps:
  - {do: reduce, in: small_saucepan, add: [syrup_sugar, water, juice, whole], minutes: 5, say: "Simmer {add} in {vessel} for {time:exact}.[ Stir in {essence}.] Leave this syrup to cool."}
  - {do: mix, add: [semolina, coconut, sugar, powder, zest, salt], then: "Work in {butter} until every grain is coated, then stir in {yogurt,fruit}."}
  - {do: rest, in: pan, from: bowl, minutes: 20, say: "Grease {vessel}, smooth the mixture into it and leave for {time:exact}. Score into {16} diamonds[ and scatter with {nuts}]."}
  - {do: bake, minutes: 35-40, until: deep golden at the edges and firm in the center}
  - {do: rest, from: small_saucepan, minutes: 60, say: "Cut along the lines and strain the cool syrup over the hot cake. Let it soak for at least {time:exact}."}
