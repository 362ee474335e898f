family: cookies
aka: [cookie, cookies, ghoriba, ghriyba]
courses: [dessert]
cuisines: [moroccan]
serves: 10
makes: "{20} cookies"
baking: true
title: "Chewy [{cocoa:if}Chocolate ][{extra:1} and ]{base} Ghriba"
vessels: {sheets: [parchment-lined baking sheets, the sheets]}
slots:
  base: {pick: [almond], accept: [walnut, hazelnut, pecan, pistachio, peanut, cashew, macadamia, almond flour, desiccated coconut], exact: true, room: 2, star: true, amount: {desiccated coconut: 200 g, default: 250 g}, prep: {almond flour, desiccated coconut: "", default: finely ground}}
  extra: {accept: [any dried_fruit, any chocolate, sesame seed], reject: [banana chip], optional: 0, room: 2, star: true, amount: 70 g, cut: {chocolate chip, sesame seed, currant: "", default: finely chopped}}
  cocoa: {accept: [cocoa powder], optional: 0, amount: 2 tbsp, quiet: true}
  sugar: {as: dessert_sugar, amount: 1/2 cup}
  powder: [baking powder, 1 tsp]
  salt: pinch_of_salt
  spice: {as: warm_spice, amount: 0.5 dose}
  zest: {as: sweet_zest, pick: [lemon zest]}
  eggs: {as: eggs, exact: true, accept: [egg white], amount: {by: base, desiccated coconut: {egg white: 3, default: 2}, default: {egg white: 2, default: 1}}}
  butter: {as: melted_butter, amount: 2 tbsp}
  jam: {pick: [apricot jam], accept: [jam, honey, maple syrup], optional: 1, amount: 1 tbsp, quiet: true}
  essence: {as: essence, reject: [peppermint extract]}
  dust: {pick: [powdered sugar], amount: 1/2 cup}
steps:
  - {do: mix, add: [base, sugar, cocoa, powder, spice, zest, salt], then: "Work in {eggs,butter,jam,essence,extra} to make a soft, sticky paste."}
  - {do: do, in: sheets, from: bowl, work: 10, say: "With damp hands, roll into {20} balls. Coat them thickly in {dust}, set 2 inches apart on {vessel} and flatten slightly."}
  - {do: bake, minutes: 12-15, until: cracked on top but still soft inside}
  - {do: cool, minutes: 15, where: on the sheets}
