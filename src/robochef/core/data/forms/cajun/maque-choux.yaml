family: vegetables
aka: [smothered okra, smothered cabbage, succotash, cajun corn]
courses: [side]
cuisines: [cajun, american]
title: "{cajun,bell,celery:if}[{veg:=corn:1} Maque Choux|Smothered {veg:plural}]"
slots:
  veg: {pick: [corn, okra, cabbage, green bean], accept: [_quick_vegetable, any hardy_leaf, potato], reject: [_not_american_vegetable, bell pepper, celery], room: 3, star: true, amount: 570 g}
  bacon: {as: cajun_sausage, pick: [bacon], exact: true, optional: 0.6, star: false, amount: 85 g, cut: diced}
  oil: {as: butter, accept: [_cooking_fat], amount: {by: bacon, bacon: 2 tsp, default: 2 tbsp}}
  onion: med_onion
  bell: trinity_pepper
  celery: {as: trinity_celery, optional: 0.5, amount: 1}
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  cajun: {as: cajun_spice, amount: 1 1/2 tsp}
  herb: {as: cajun_herb, amount: 0.5 dose}
  spice: pantry_spice
  tomato: {as: med_tomato, pick: [tomato], reject: [], optional: {by: veg, okra, corn, eggplant: 1}, amount: 200 g}
  liquid: {pick: {by: veg, corn: [cream], default: [water]}, otherwise: [water], accept: [half-and-half, milk, chicken stock, vegetable stock], quiet: true,
           amount: {by: veg, any hardy_leaf, green bean, lima bean: 1 cup, default: 1/2 cup}}
  kick: {as: cajun_heat, amount: {hot sauce: 1 tsp, default: 1 dose}}
  tops: {as: green_tops, amount: {scallion: 2, default: 1 dose}}
  salt: {as: salt, amount: {by: bacon, none: 1/2 tsp, default: 1/4 tsp}}
steps:
  - {do: layer, add: bacon, minutes: 5, until: crisp at the edges}
  - {do: layer_sweat, add: [onion, bell, celery]}
  - {do: layer_bloom, add: [garlic, cajun, herb, spice]}
  - {do: layer_simmer, add: [veg, tomato, liquid, salt], minutes: {by: veg, any hardy_leaf: 30, green bean, lima bean, cabbage, okra: 22, default: 12}, how: covered and stirring now and then, until: "{veg:ref} {veg:is} tender", then: Uncover and let any thin liquid bubble away.}
  - {do: serve, before: "[Stir in {kick}.]", add: tops}
