family: steamed
aka: [boiled lobster, steamed lobster, boiled crab, steamed crabs, cracked crab]
means: {boiled lobster: [live lobster], steamed lobster: [live lobster], boiled crab: [whole crab], steamed crabs: [whole crab], cracked crab: [whole crab]}
courses: [appetizer, main]
cuisines: [plain, american, british, french, italian, spanish, greek, cajun, caribbean, mexican, moroccan]
title: "[{cuisine}-Style ]Boiled [{catch:=live lobster:if}Lobster|Crab] with [{garlic,fresh,spice:1} {butter:=any butter, ghee:1}|Melted {butter:=any butter, ghee:1}|Warm Dressing]"
salt: 0.3
sides: [side-potatoes, side-vegetable, side-salad, side-bread]
slots:
  catch: {pick: [live lobster], accept: [whole crab], exact: true, star: true, quiet: true, amount: {live lobster: 4, default: 1600 g}, prep: {whole crab: live, default: ""}}
  aromatics: {pick: [bay leaf], accept: [onion, celery, fennel, thyme, old bay seasoning], optional: 1, room: 4, each: true, quiet: true, amount: {onion, celery, fennel: 110 g, default: 1 dose}, cut: {onion, celery, fennel: roughly chopped}}
  butter: {as: butter, accept: [any butter, ghee, olive oil], amount: 1/2 cup}
  garlic: {as: garlic, accept: [shallot, ginger, any fresh_chile], room: 2, each: true, amount: {garlic: 3, default: 0.8 dose}, cut: minced}
  spice: {pick: {by: cuisine, spanish: [smoked paprika], cajun: [cajun seasoning], caribbean: [jerk seasoning], mexican: [chipotle in adobo], moroccan: [harissa], italian: [red pepper flake], greek: [dried oregano]},
          accept: [paprika, cayenne, saffron, curry powder, hot sauce], optional: 1, room: 2, each: true, amount: 0.6 dose}
  wine: {accept: [white wine, sherry, vermouth, brandy], optional: 0, amount: 2 tbsp}
  acid: {as: western_acid, amount: 2 tbsp}
  fresh: {as: western_fresh, amount: 0.6 dose}
steps:
  - {do: do, in: board, work: 15, say: "Put {catch} in the freezer for 15 minutes, to numb."}
  - {do: boil, in: pot, add: catch, minutes: 12-14, work: 10, until: the shells are bright red and the flesh is opaque (145°F),
     say: "Bring {vessel} of well-salted water to a rolling boil[ with {aromatics}]. Plunge in {add}, cover and cook until {until}, {time}[{catch:=live lobster:if} for small ones and 5 minutes more for large]. Drain and cool for 5 minutes."}
  - {do: bloom, in: small_saucepan, fat: butter, add: [garlic, spice], always: true, minutes: 3, meanwhile: true,
     say: "Meanwhile, warm {fat}[ with {add}] in {vessel} over low heat for {time:exact}.[ Add {wine} and simmer for 1 minute.][ Stir in {acid,fresh,salt}.]"}
  - {do: serve, in: platter, work: 5,
     say: "[Split {catch:=live lobster:ref} lengthwise, remove the sac behind the eyes and the dark vein,|Pull the top shells off {catch:ref}, discard the gills, quarter the bodies] and crack the claws. Serve with the warm sauce for dipping."}
