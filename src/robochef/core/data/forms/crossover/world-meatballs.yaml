extends: world-stew
family: meatballs
title: "[{cuisine}-Style ]{ball} Meatballs in [{cream:=coconut milk:if}Coconut Sauce|{tomato:if}Tomato Sauce|{cream:=evaporated milk:if}Creamy Sauce|{cream:if}Cream Sauce|Gravy]"
slots:
  slow: null
  mince: null
  meat: null
  ball: {pick: [ground beef, ground pork], accept: [any mince], reject: [beef patty], exact: true, room: 2, star: true, amount: 500 g}
  binder: {pick: [breadcrumb], accept: [any crumb], amount: 1/2 cup, quiet: true}
  egg: {pick: [egg], optional: 1, room: 0, amount: 1}
  ball_flavor:
    pick: {by: cuisine, chinese, japanese, korean, indian, caribbean: [ginger], thai, vietnamese: [fish sauce], moroccan, middle_eastern, mexican: [cumin],
           italian: [parmesan], greek: [dried mint], british: [dried sage], default: [parsley]}
    optional: 1
    room: 0
    amount: {cumin, dried mint, dried sage: 1 tsp, ginger, fish sauce: 2 tsp, default: 3 tbsp}
  ball_salt: {pick: [salt], room: 0, amount: 1/2 tsp}
  soft: {optional: 0}
  veg: {optional: 0}
steps:
  - {do: roast, add: [ball, binder, egg, ball_flavor, ball_salt], minutes: 15, work: 10, unattended: true, until: browned and cooked through (165°F),
     say: "Mix {add}, shape into about {16} balls and bake on {vessel} lined with parchment paper until {until}, {time}."}
  - part: world-base
  - part: world-sauce
  - part: world-last
  - {do: do, in: main_pan, from: sheet, minutes: 3, say: "Turn the meatballs in the sauce over low heat for {time:exact}."}
  - part: world-finish
