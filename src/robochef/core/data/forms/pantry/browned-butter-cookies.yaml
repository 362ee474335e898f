extends: caramel-fruit-toasts
family: cookies
courses: [dessert]
cuisines: [plain, korean, japanese, chinese]
serves: 8
makes: "{24} cookies"
title: "[{juice:if}Glazed ][{spread,juice,zest,spice,nuts,chocolate,dried,extra,spirit:!cornstarch, rice flour} |{extra:if}Melt-in-the-Mouth |Salted ][{butter:=butter:!vegan butter, soy-free vegan butter:if}Browned Butter|Sand] Cookies"
slots:
  base: {pick: [flour], accept: [any flour], reject: [], amount: {by: extra, none: 1 3/4 cup, default: 1 1/2 cup}, cut: ""}
  extra: {accept: [milk powder, malted milk powder, cornstarch, rice flour, chickpea flour, semolina, cornmeal, almond flour, cocoa powder, parmesan], optional: 0, quiet: true, amount: {cocoa powder: 1/4 cup, default: 1/3 cup}}
  spread: {accept: [any nut_butter, tahini], optional: 0, star: true, amount: 1/3 cup}
  butter: {otherwise: [], amount: {ghee, coconut oil: 3/4 cup, default: 14 tbsp}, divided: false}
  sugar: {accept: [brown sugar, powdered sugar, coconut sugar], room: 1, amount: {powdered sugar: 3/4 cup, default: 1/2 cup}}
  lift: {accept: [any leavener], optional: 0, amount: {baking soda: 1/4 tsp, default: 1/2 tsp}, quiet: true}
  spice: {amount: 1.6 dose, optional: 0.4}
  juice: {accept: [any citrus_juice, orange juice, espresso, coffee, maple syrup], amount: {maple syrup: 1/4 cup, default: 2 tbsp}}
  icing: {pick: [powdered sugar], room: 0, when: juice, amount: 1 cup}
  coat: {pick: {by: cuisine, plain: [sugar], default: [sesame seed]}, otherwise: [sugar], room: 0, when: not juice, amount: {sugar: 2 tbsp, default: 1/4 cup}}
  nuts: {optional: {by: cuisine, plain: 0.5, korean: 1}, amount: {any seed: 3 tbsp, default: 2/3 cup}, prep: {any seed, any coconut: toasted, default: toasted and finely chopped}}
  chocolate: {accept: [_baking_chips], amount: 100 g, cut: finely chopped}
  water: {accept: [egg yolk, egg white, any milk, any cream], room: 1, amount: {egg yolk, egg white: 1, default: {by: spirit, none: 2 tbsp, default: 1 tsp}}}
  salt: {accept: [flaky salt], amount: {flaky salt: 1 tsp, default: 1/2 tsp}}
  fruit: null
  whole: null
  cream: null
steps:
  - {do: fry, in: saucepan, when: [butter = butter, "not butter = vegan butter, soy-free vegan butter"], finish: false, minutes: 6-8, say: "Cook {butter} in {vessel} over medium heat, stirring, until it is deep golden brown and smells nutty, {time}."}
  - {do: chill, when: [butter = butter, "not butter = vegan butter, soy-free vegan butter"], in: bowl, from: saucepan, minutes: 40, join: true, say: "Scrape into {vessel} and refrigerate until soft but no longer liquid, {time}."}
  - {do: cream, say: "Beat [{butter:=butter:!vegan butter, soy-free vegan butter:if}in {sugar,spread,zest,vanilla,spirit,water} and keep beating|{butter,sugar,spread,zest,vanilla,spirit,water} in {vessel}] until light, {time}. Stir in {base,extra,lift,spice,salt}[, then {nuts,chocolate,dried}]."}
  - {do: chill, minutes: 60, work: 4, say: "Squeeze into a log 1 3/4 inches thick[ and roll it in {coat}]. Wrap and refrigerate for {time:exact}."}
  - {do: bake, in: sheet, from: bowl, oven: 325, minutes: 18-22, work: 4, before: "Cut into {24} slices and set on {vessel} lined with parchment paper.", until: firm at the edges, then: Cool completely on the sheet.}
  - {do: do, when: juice, minutes: 20, say: "Stir {juice} into {icing}, spoon over the cookies and leave to set."}
