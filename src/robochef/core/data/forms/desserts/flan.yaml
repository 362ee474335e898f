family: custard
aka: [creme caramel, caramel custard, custard, purin, banh flan]
means: {creme caramel: [french], purin: [japanese], banh flan: [vietnamese]}
courses: [dessert]
cuisines: [spanish, mexican, french, vietnamese, japanese, caribbean, plain, thai, indian]
serves: 6
baking: true
title:
  by: cuisine
  french: "[{coffee} |{zest:1} |{vanilla} ]Crème Caramel"
  vietnamese: "[{coffee} |{milk:=coconut milk} ]Bánh Flan"
  japanese: "[{coffee} ]Purin"
  default: "[{coffee} |{milk:=coconut milk} |{zest:1} |{spice:1} |{vanilla} ][{tang} ]Flan"
vessels: {cups: [6-ounce ramekins, the ramekins]}
slots:
  eggs: {as: eggs, exact: true, star: true, amount: 4}
  yolks: {pick: {by: cuisine, french, spanish: [egg yolk]}, exact: true, optional: 1, amount: 2}
  caramel: {pick: [sugar], room: 0, amount: 2/3 cup}
  water: [water, 3 tbsp]
  tang: {accept: [yogurt, cream cheese, sour cream], reject: [flavored yogurt], optional: 0, amount: 1/2 cup, prep: {cream cheese: softened}}
  milk:
    pick: {by: cuisine, mexican: [evaporated milk], caribbean, vietnamese, thai: [coconut milk], default: [milk]}
    otherwise: [coconut milk]
    exact: true
    accept: [half-and-half, cream]
    amount: {by: sweet, condensed milk: {by: tang, none: 1 3/4 cup, default: 1 1/4 cup}, default: {by: tang, none: 2 1/4 cup, default: 1 3/4 cup}}
    quiet: true
  sweet: {pick: {by: cuisine, mexican, caribbean, vietnamese: [condensed milk], thai: [palm sugar], default: [sugar]}, otherwise: [sugar], accept: [honey, maple syrup], amount: {condensed milk: 1 can, any sugar: 1/2 cup, default: 1/3 cup}}
  coffee: {pick: {by: cuisine, vietnamese: [espresso powder]}, accept: [matcha, cocoa powder], optional: 0.7, amount: {cocoa powder: 3 tbsp, default: 2 tsp}}
  zest: {as: sweet_zest, pick: {by: cuisine, spanish: [orange zest]}}
  spice: {as: warm_spice, pick: {by: cuisine, spanish, mexican: [cinnamon], caribbean: [nutmeg], indian: [cardamom]}, reject: [ginger, thandai masala, rose petal], amount: 0.5 dose}
  vanilla: {as: plain_vanilla, optional: {by: cuisine, spanish: 0, default: 1}}
  essence: essence
  spirit: {as: seed_spirit, pick: {by: cuisine, caribbean: [dark rum], spanish: [sherry]}, optional: 1, amount: 3 tbsp}
  salt: pinch_of_salt
steps:
  - {do: melt, add: caramel, minutes: 7-9, to: cups,
     say: "Boil {add} with {water} in {vessel} over medium heat, swirling but not stirring, until deep amber, {time}. Pour it at once into {6} ramekins; take care, it is very hot."}
  - {do: melt, in: saucepan, add: [milk, sweet, coffee, zest, spice, salt], minutes: 4, say: "Warm {add} in {vessel} over medium heat, stirring, until steaming, {time}."}
  - {do: whisk, in: bowl, from: saucepan, say: "Beat {eggs,yolks,tang,vanilla,essence,spirit} until smooth in {vessel} and slowly stir in the hot mixture. Strain it into the ramekins."}
  - {do: bake, in: cups, from: bowl, oven: 325, minutes: 35-45, before: "Set them in {vessel:roasting_pan} and pour hot water halfway up their sides.", until: set with a slight wobble in the center}
  - {do: chill, minutes: 240, before: "Lift out and cool.", then: "Run a knife around each and turn out onto a plate."}
