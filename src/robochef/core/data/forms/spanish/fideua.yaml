extends: paella
family: pasta
aka: [fideos, noodle paella, spanish noodles]
title: "[{meat,seafood,chorizo} |{veg:seed} |Vegetable ]Fideuà"
slots:
  seafood: {optional: {by: course, main: {by: meat, none: 0.85, default: 0}}}
  meat: {optional: {by: seafood, none: 1, default: 0}}
  rice: {pick: [vermicelli], accept: [egg noodle, spaghetti, angel hair pasta, macaroni, orzo], amount: 340 g, prep: {any long_pasta: broken into 1-inch lengths, default: ""}}
  oil: {amount: 1/4 cup, divided: true}
  beans: {optional: {by: seafood, none: {by: meat, none: 1}}}
  stock: {amount: 3 1/2 cup}
  aioli: {pick: [aioli], accept: [mayonnaise], optional: 1, amount: 1/4 cup, quiet: true}
steps:
  - {do: toast, in: main_pan, fat: oil, add: rice, minutes: 4-5, until: golden brown, to: bowl}
  - {do: layer_meat, add: meat, when: "meat = any chop, any steak, chicken breast, turkey breast", fat: oil}
  - {do: layer_brown, add: {by: meat, any chop, any steak, chicken breast, turkey breast: [chorizo], default: [meat, chorizo]}, minutes: 6, how: turning now and then, before: "[Season {meat:!any sausage, any chop, any steak, chicken breast, turkey breast:ref} with {salt}.]", to: null}
  - {do: sweat, in: main_pan, fat: oil, add: [onion, peppers, veg], minutes: 8, before: "[{meat,chorizo:if}Turn the heat to medium.]"}
  - {do: layer_bloom, add: [garlic, paprika, herb]}
  - {do: layer, add: [tomato, wine], minutes: 5, finish: false, until: thick and dark, join: true}
  - {do: layer_simmer, add: [stock, saffron, beans, salt], minutes: {by: rice, vermicelli, angel hair pasta: 2, default: 5}, finish: false,
     say: "Add {add} and bring to a boil. Stir in {rice}, spread it level and simmer briskly for {time:exact}."}
  - {do: simmer, add: [seafood, spears, peas], minutes: {by: rice, vermicelli, angel hair pasta: {by: seafood, shrimp, squid, none: 5, default: 7}, default: 7}, finish: false, pace: 1,
     say: "[Arrange {add} on top. ]Cover with a lid or foil and cook over medium heat until {rice:ref} {rice:is} tender[ and {seafood:=any bivalve:ref} have opened| and {seafood:ref} {seafood:is} opaque], {time}.",
     then: "Uncover and turn the heat to high for 1 to 2 minutes, until the liquid has gone and the base crackles."}
  - {do: serve, before: "[Tuck in {meat:=any chop, any steak, chicken breast, turkey breast} and cover. ]Rest off the heat for 3 minutes.[ Discard any {seafood:=any bivalve:bare} that stay shut.]", add: fresh, with: [aioli, lemon], work: 4}
