family: hot_drink
aka: [irish coffee, carajillo, cafe de olla, hot coffee]
means: {irish coffee: [whiskey], carajillo: [spanish], cafe de olla: [mexican]}
courses: [drink]
cuisines: [plain, british, spanish, mexican, italian, french, cajun, moroccan, middle_eastern]
serves: 2
title:
  by: cuisine
  spanish: "[{spirit:1} Carajillo|[{spice:1} ]Coffee]"
  mexican: "Café de Olla[ with {spirit:1}]"
  cajun: "[{spirit:if}Café Brûlot|Café Créole]"
  default: "[{spirit:=coffee liqueur:if}Spiked [{spice:1} ]|{spirit:=bourbon:if}Kentucky |{spirit:=whiskey:if}Irish |{spirit:1} |{spice:1} |{cream:if}Viennese |{vanilla} |Sweet ]Coffee"
slots:
  coffee: {pick: [coffee], accept: [espresso], star: true, quiet: true, amount: {espresso: 2/3 cup, default: 1 1/2 cup}, prep: hot}
  spirit:
    pick: {by: cuisine, spanish, french, cajun: [brandy], italian: [amaretto], mexican: [coffee liqueur], plain, british: [whiskey]}
    accept: [rum, orange liqueur, anise liqueur, herbal liqueur, _cream_liqueur]
    optional: 1
    room: 2
    star: true
    amount: 3 fl oz
    quiet: true
  sugar: {pick: [brown sugar], otherwise: [sugar], accept: [sugar, honey, maple syrup, chocolate syrup, caramel sauce], reject: [rock sugar], amount: {by: spirit, any liqueur: 1 tsp, default: 4 tsp}, quiet: true}
  spice: {as: warm_spice, accept: [cinnamon, cardamom, nutmeg, allspice, ground clove, ground ginger], room: 2, amount: {cinnamon, cardamom: 1/4 tsp, default: 1 pinch}}
  stick: {pick: {by: cuisine, mexican, cajun: [cinnamon stick]}, optional: 1, amount: 1, quiet: true}
  zest: {pick: {by: cuisine, spanish, cajun, mexican: [orange zest]}, accept: [lemon zest], optional: 1, amount: 1/2 tsp, quiet: true}
  cream: {pick: [cream], exact: true, reject: [light cream, half-and-half], accept: [whipped cream], optional: {by: cuisine, moroccan, middle_eastern, mexican, cajun: 0, default: 1}, amount: 1/3 cup, prep: {cream: cold}, quiet: true}
  vanilla: {as: plain_vanilla, accept: [], optional: 0, amount: 1/2 tsp}
  top: {accept: [cocoa powder, dark chocolate], optional: 0, amount: 1 tsp, prep: {dark chocolate: grated}, quiet: true}
steps:
  - {do: do, work: 2, say: "Warm {2} heatproof glasses under the hot tap.[ Whisk {cream:!whipped cream:ref} until it is thick but still just pours.]"}
  - {do: melt, minutes: {by: stick, none: 2, default: 5}, say: "Stir {coffee,sugar,stick,spice,zest} in {vessel} over low heat for {time:exact}, without boiling.[ Off the heat, add {spirit,vanilla}.]"}
  - {do: serve, say: "Strain into the glasses[ and spoon {cream} gently on top, so that it floats].[ Sprinkle with {top}.]"}
