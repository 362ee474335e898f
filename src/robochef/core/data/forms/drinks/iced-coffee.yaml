family: cooler
aka: [vietnamese coffee, iced latte, matcha latte, shakerato, ca phe sua da, coffee]
means: {iced coffee: [coffee], vietnamese coffee: [vietnamese], ca phe sua da: [vietnamese], matcha latte: [matcha]}
courses: [drink]
cuisines: [plain, vietnamese, thai, japanese, italian, greek, korean, american]
serves: 2
title: {by: cuisine, vietnamese: Vietnamese Iced Coffee, thai: Thai Iced Coffee, greek: Greek Freddo, default: "Iced [{base:=matcha} |{sweet:=caramel sauce, honey, maple syrup} |{sweet:=chocolate syrup:if}Mocha |{vanilla} ]Latte"}
slots:
  base: {pick: {by: cuisine, japanese: [matcha], italian, greek: [espresso], default: [coffee]}, accept: [espresso powder], star: true, amount: {matcha: 2 tsp, espresso powder: 4 tsp, espresso: 1/2 cup, default: 1 cup}, prep: {any brew: hot}}
  water: {pick: [water], room: 0, when: "base = matcha, espresso powder", amount: 1/3 cup, prep: hot}
  sweet: {pick: {by: cuisine, vietnamese, thai: [condensed milk], default: [sugar]}, accept: [honey, maple syrup, caramel sauce, chocolate syrup], amount: {condensed milk: 1/4 cup, any sweet_sauce: 2 tbsp, default: 1 tbsp}}
  spice: {pick: {by: cuisine, thai: [cardamom]}, accept: [cinnamon, nutmeg], optional: 1, amount: 1/8 tsp}
  vanilla: {as: plain_vanilla, accept: [], optional: {by: cuisine, plain, american, korean: 0.7, default: 0}, amount: 1/2 tsp}
  spirit: {accept: [coffee liqueur, irish cream, amaretto, rum], optional: 0, amount: 3 tbsp}
  milk: {as: milk, accept: [any milk, any cream, evaporated milk], optional: {by: sweet, condensed milk: 0, default: 1}, amount: {any milk: {by: base, coffee: 3/4 cup, default: 1 1/2 cup}, default: 1/3 cup}, prep: cold}
  ice: [ice, 3 cup]
steps:
  - {do: whisk, in: jug, add: [base, water, sweet, spice, vanilla], work: 5, until: dissolved, then: "Cool for 5 minutes.[ Add {spirit}.]"}
  - {do: serve, say: "Fill {2} tall glasses with {ice}[ and pour in {milk}]. Pour the mixture over and stir until very cold."}
