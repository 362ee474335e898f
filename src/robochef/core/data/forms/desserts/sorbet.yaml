family: frozen
aka: [granita, italian ice, water ice]
courses: [dessert]
cuisines: [plain, italian, french, mexican, thai, vietnamese, caribbean]
serves: 6
title: "{fruit}[ and {herb}| and {essence}] Granita"
slots:
  fruit:
    pick: {by: cuisine, mexican, caribbean: [mango, watermelon, pineapple], thai, vietnamese: [lychee, mango, pineapple], default: [strawberry, peach, raspberry, cantaloupe]}
    accept: [_soft_fruit, any melon, pear, orange juice, grapefruit juice, coffee, cucumber]
    reject: [acai, pomegranate, passion fruit, star fruit, fig]
    room: 2
    star: true
    amount: {any juice, coffee: 3 cup, default: 650-700 g}
    cut: {any berry, any juice, coffee, crushed pineapple: "", default: roughly chopped}
    prep: {crushed pineapple: undrained}
  sugar: {as: dessert_sugar, accept: [honey, agave syrup], amount: {by: fruit, any melon, any juice, mango: 1/3 cup, default: 1/2 cup}}
  syrup: {accept: [corn syrup], optional: 0, amount: 1 tbsp, quiet: true}
  water: {pick: [water], accept: [white wine, rose wine, sparkling wine, coconut water], amount: {by: fruit, any melon, any juice, coffee, crushed pineapple: 1/3 cup, default: 1 cup}}
  herb: {pick: {by: cuisine, thai, vietnamese: [lemongrass], caribbean: [ginger], italian, plain: [basil, mint]}, accept: [rosemary, thyme, lavender], when: not fruit = coffee, optional: 0.5, amount: 1 dose}
  juice: {pick: {by: cuisine, mexican, thai, vietnamese, caribbean: [lime juice], default: [lemon juice]}, when: not fruit = coffee, optional: 1, amount: 2 tbsp}
  zest: {as: sweet_zest, optional: 0, amount: 1 tsp}
  spice: {as: warm_spice, optional: 0, amount: 0.4 dose}
  essence: essence
  spirit: {as: seed_spirit, room: 2, accept: [any spirit, any liqueur], reject: [irish cream, bitters, chocolate liqueur]}
  salt: pinch_of_salt
  dried: {accept: [raisin, dried cherry, dried cranberry, dried apricot], optional: 0, amount: 1/4 cup}
  top: {accept: [whipped cream, condensed milk, any nut, any coconut, candied ginger], optional: 0, amount: {whipped cream: 1 cup, default: 1/4 cup}}
steps:
  - {do: melt, add: [sugar, syrup, water, herb, zest, spice], minutes: 3, work: 15, say: "Bring {add} to a simmer in {vessel}, stirring to dissolve. Cool for 15 minutes[{herb:if} and strain]."}
  - {do: blend, from: small_saucepan, say: "Blend it with {fruit,juice,essence,spirit,salt} until smooth[{fruit:=any berry, guava, pineapple:if}, and press through a sieve]."}
  - {do: freeze, minutes: 180-240, say: "Pour into a shallow metal pan and freeze, raking with a fork every 45 minutes, until it is all fluffy crystals, {time}."}
  - {do: soak, add: dried, water_is: hot, meanwhile: true, then: Refrigerate until you serve.}
  - {do: serve, say: "Rake once more and spoon into chilled glasses.[ Finish with {dried,top}.]"}
