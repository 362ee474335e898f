family: steamed
aka: [mussels, clams, steamed clams, moules]
courses: [main, appetizer]
cuisines: [plain, french, italian, spanish, british, greek, thai, vietnamese, chinese, japanese, middle_eastern, moroccan, indian, cajun, caribbean, mexican, american]
title: "[{cuisine}-Style ]Steamed {protein:plural} with [{bacon,tomato,veg:1:plural}[{wine:=white wine:if} and White Wine| and {wine:!water}]|{cream:=any coconut_milk} and {ginger}|{wine:=white wine:if}White Wine[ and {cream,ginger,garlic:1}]|{wine:!water} and {cream}|{wine:!water}[ and {ginger,garlic:1}]|{ginger,garlic}|{butter:if}Peppery Butter|Their Own Broth]"
sides: [rice, side-pasta, side-salad]
slots:
  protein: {pick: [mussel, clam], room: 2, star: true, amount: {by: course, appetizer: 900 g, default: {clam: 1300 g, default: 1800 g}}}
  bacon: {as: seed_bacon, pick: {by: cuisine, spanish: [chorizo], british, american: [bacon], cajun: [andouille]}, optional: 0.7, amount: 85 g}
  oil:
    as: cuisine_oil
    pick: {by: cuisine, plain, american, french, british, cajun: [butter], chinese, japanese, korean, thai, vietnamese, indian, caribbean, mexican: [vegetable oil], default: [olive oil]}
    accept: [any oil, any butter]
    amount: {by: bacon, any cured, chorizo: 1 tsp, default: 2 tbsp}
  onion: {as: onion, pick: {by: cuisine, british: [leek], indian, mexican, moroccan, middle_eastern, cajun, caribbean: [onion], default: [shallot]}, accept: [any onion, any stalk], amount: 120 g}
  veg: {accept: [bell pepper, poblano, corn, zucchini, any mushroom], optional: 0, star: true, amount: 170 g, cut: {corn: "", default: finely diced}}
  garlic: garlic
  ginger: cuisine_ginger
  sauce: {as: cuisine_sauce, amount: 0.5 dose}
  paste: {as: cuisine_paste, optional: {by: cuisine, thai: 1}}
  spice: {as: cuisine_spice, amount: 0.6 dose}
  spice2: {as: simmered_spice2, amount: 1/2 tsp}
  chile: second_chile
  herb: {as: cuisine_herb, optional: {by: cuisine, french, greek: 1}}
  sweet: cuisine_sweet
  tomato:
    pick: [tomato]
    accept: [any tomato, canned tomato]
    optional: {by: cuisine, italian, greek, spanish: 0.8, moroccan, middle_eastern, indian, mexican, cajun: 1}
    amount: {tomato puree, tomato sauce: 1/2 cup, any canned_tomato: {by: cuisine, chinese, japanese, thai, vietnamese: 3/4 cup, default: 1 can}, default: 300 g}
  wine:
    as: cuisine_wine
    pick: {by: cuisine, british: [hard cider], chinese: [shaoxing wine], japanese: [sake], thai, vietnamese, indian, caribbean, moroccan, middle_eastern: [water], mexican, cajun, american: [beer], default: [white wine]}
    reject: [red wine]
    accept: [any wine, any beer, any stock]
    otherwise: [water]
    optional: 1
    amount: {shaoxing wine: 1/4 cup, sake: 3/4 cup, sherry, water: 1/2 cup, default: 1 cup}
  cream:
    pick: {by: cuisine, thai, indian, caribbean: [coconut milk], french, british, plain: [cream]}
    accept: [any cream, creme fraiche, coconut milk]
    optional: {by: cuisine, thai, indian, caribbean: 1, default: 0.5}
    amount: 1/2 cup
  butter: {pick: [butter], exact: true, room: 0, optional: 1, when: [wine = water, not cream, not sauce, not tomato], amount: 2 tbsp}
  acid: {as: cuisine_acid, amount: 1 tbsp}
  fresh: cuisine_fresh
  bread:
    pick: {by: cuisine, indian: [naan], moroccan, middle_eastern: [pita], default: [baguette]}
    accept: [any bread]
    optional: {by: cuisine, chinese, japanese, korean, thai, vietnamese: 0, default: 1}
    amount: 225 g
    quiet: true
steps:
  - {do: do, work: 5, say: "Pick over {protein:ref} and throw away any that are cracked or stay open when tapped."}
  - {do: render, in: pot, fat: oil, add: bacon, until: {any cured: crisp, default: browned}, then: "[{bacon:=any cured:if}Spoon off all but a little of the fat.]"}
  - {do: sweat, in: pot, fat: oil, add: [onion, veg], minutes: 6-7, always: true,
     say: "[{hot:if}|{start}][Add {add} and cook, stirring now and then, until softened, {time}.]"}
  - {do: bloom, add: [garlic, ginger, chile, paste, spice, spice2, herb, pepper], join: true}
  - {do: reduce, add: [tomato, wine, sauce, sweet], finish: false, minutes: 3, until: null, join: true}
  - {do: simmer, add: protein, minutes: 5-7,
     say: "Turn the heat to high, add {add} and cover. Steam, shaking {vessel} once or twice, until the shells open, {time}. Discard any that stay shut."}
  - {do: serve, say: "Lift {protein:ref} into bowls. [Add {cream} to the broth and simmer for 2 minutes. ][Off the heat, stir in {butter,acid,fresh}. ]Ladle the broth over, leaving any sand behind[, and serve with {bread} for dipping]."}
