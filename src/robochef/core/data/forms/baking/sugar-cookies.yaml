family: cookies
aka: [cookie, cookies, snickerdoodles, molasses cookies, gingersnaps, ginger cookies]
means: {snickerdoodles: [cream of tartar], molasses cookies: [molasses], gingersnaps: [molasses], ginger cookies: [molasses]}
courses: [dessert]
cuisines: [plain, american]
serves: 12
makes: "{24} cookies"
baking: true
title: "[{molasses:if}Crackly {molasses}[ {ginger}] Cookies|{tartar:if}{coat_spice:=cinnamon:if}Snickerdoodles|Soft [{cheese} |{zest:1} |{spice:if}Spiced |{essence:1} ]Sugar Cookies]"
vessels: {sheets: [parchment-lined baking sheets, the sheets]}
slots:
  molasses: {pick: [molasses], optional: 0.35, star: true, amount: 1/4 cup}
  tartar: {pick: [cream of tartar], when: not molasses, optional: 0.5, star: true, amount: 1 1/2 tsp}
  cheese: {accept: [cream cheese, sour cream], when: not molasses, optional: 0, amount: 57 g}
  butter: {as: soft_butter, amount: 3/4 cup}
  sugar: {as: dessert_sugar, pick: {by: molasses, none: [sugar], default: [brown sugar]}, otherwise: [sugar], amount: 1 cup}
  syrup: {accept: [corn syrup, honey, maple syrup, milk], when: not molasses, optional: 0, amount: 1 tbsp}
  eggs: {as: eggs, amount: 1}
  vanilla: {as: plain_vanilla, optional: {by: molasses, none: 1, default: 0}, amount: {vanilla bean: 1, default: 2 tsp}}
  essence: essence
  color: {as: seed_coloring, when: not molasses}
  zest: {as: sweet_zest, pick: {by: molasses, none: {by: tartar, none: [lemon zest, orange zest, lime zest]}}, optional: 0.7, amount: 1 tbsp}
  flour: {as: flour, amount: {by: molasses, none: 2 cup, default: 2 1/4 cup}}
  soda: {pick: [baking soda], amount: {by: molasses, none: {by: tartar, none: 1/2 tsp, default: 3/4 tsp}, default: 1 1/2 tsp}}
  powder: {pick: {by: molasses, none: {by: tartar, none: [baking powder]}}, optional: 1, amount: 1/2 tsp}
  salt: [salt, 1/2 tsp]
  ginger: {pick: [ground ginger], when: molasses, optional: 1, amount: 2 tsp}
  spice: {as: warm_spice, pick: {by: molasses, molasses: [cinnamon, ground clove]}, count: 2}
  extra: {accept: [candied ginger, poppy seed, sprinkle, any nut, raisin], optional: 0, amount: {poppy seed: 1 tbsp, any nut, raisin: 3/4 cup, default: 1/4 cup}}
  coat: {pick: [sugar], reject: [brown sugar, rock sugar], accept: [cinnamon sugar], amount: 1/4 cup}
  coat_spice: {pick: [cinnamon], when: tartar, optional: 1, amount: 2 tsp, quiet: true}
steps:
  - {do: cream, add: [butter, cheese, sugar, zest], then: "Beat in {eggs,molasses,syrup,vanilla,essence,color}."}
  - {do: fold, add: [flour, tartar, soda, powder, ginger, spice, salt], say: "Stir {add} together and mix them in on low speed, just until a soft dough forms.[ Stir in {extra}.]"}
  - {do: chill, minutes: 30, join: true}
  - {do: do, in: sheets, from: bowl, work: 8,
     say: "[Mix {coat} with {coat_spice}|Put {coat}] in a saucer. Shape the dough into {24} balls, roll each in the saucer and set them 2 inches apart on {vessel}."}
  - {do: bake, minutes: 10-12, work: 10, how: a sheet at a time, until: "puffed, cracked and just set at the edges"}
  - {do: cool, minutes: 5, where: on the sheets, afterward: "move to {vessel:rack}"}
