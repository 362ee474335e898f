family: cookies
aka: [macaroon, coconut macaroons, cocadas, cookie, cookies]
means: {macaroons: []}
courses: [dessert]
cuisines: [plain, american, french, mexican, caribbean]
serves: 6
makes: "{18} macaroons"
baking: true
title: "[{chocolate:if}Chocolate-Dipped |{zest:1} ]Coconut[ {extra:1}] Macaroons"
slots:
  coconut: {pick: [coconut], accept: [any coconut], reject: [fresh coconut], star: true, amount: 3 cup}
  whites: {pick: [egg white], exact: true, star: true, amount: {by: sweet, condensed milk: 2, default: 3}}
  sweet: {pick: [sugar], accept: [condensed milk, honey], reject: [rock sugar], amount: {condensed milk: 2/3 cup, honey: 1/3 cup, default: {by: coconut, sweetened coconut: 1/3 cup, default: 2/3 cup}}}
  tartar: {accept: [cream of tartar], optional: 0, amount: 1/4 tsp}
  salt: [salt, 1/4 tsp]
  vanilla: plain_vanilla
  essence: essence
  zest: {as: sweet_zest, pick: {by: cuisine, mexican, caribbean: [lime zest]}}
  spice: warm_spice
  extra: {accept: [any nut, any dried_fruit], optional: 0, amount: 1/2 cup}
  chocolate: {pick: [dark chocolate], accept: [any chocolate], optional: 0.5, amount: 113 g}
steps:
  - {do: whisk, in: bowl, add: [whites, tartar, salt], minutes: 1, until: frothy, then: "Whisk in {sweet,vanilla,essence,zest,spice}."}
  - {do: fold, add: [coconut, extra], work: 10, until: evenly moistened, then: "Let stand for 10 minutes.", join: true}
  - {do: do, in: sheet, from: bowl, work: 6, say: "Line {vessel} with parchment paper. With wet hands, press the mixture into {18} tight mounds, 1 inch apart."}
  - {do: bake, oven: 325, minutes: 20-25, until: golden on the tips and edges}
  - {do: cool, minutes: 20, where: on the sheet, join: true}
  - {do: melt, add: chocolate, work: 15, say: "Melt {add} in a bowl over barely simmering water. Dip the base of each macaroon, return it to the paper and chill for 15 minutes to set."}
