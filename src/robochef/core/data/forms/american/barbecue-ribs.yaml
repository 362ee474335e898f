family: roast
aka: [ribs, bbq ribs, spare ribs, barbecue, bbq]
means: {ribs: [baby back rib]}
courses: [main]
cuisines: [american, plain, cajun, caribbean, mexican]
title: "[{paprika:=jerk seasoning:if}Jerk|{paprika:=cajun seasoning:if}Cajun|{paprika:=ancho chile powder:if}Ancho|Barbecue] [{sweet:seed:1}-Glazed ]{protein:plural:1}"
sides: [side-vegetable, side-bread]
slots:
  protein: {pick: [baby back rib], accept: [pork rib], exact: true, star: true, amount: 1800 g, prep: membrane pulled off}
  sugar: {pick: [brown sugar], optional: 1, amount: 2 tbsp}
  paprika: {pick: {by: cuisine, cajun: [cajun seasoning], caribbean: [jerk seasoning], mexican: [ancho chile powder], default: [smoked paprika]},
            accept: [paprika, barbecue rub, chili powder], optional: 1, amount: 1 tbsp, quiet: true}
  spice: {as: pantry_spice, pick: {by: cuisine, caribbean: [ground ginger, dried thyme], mexican: [cumin, dried oregano], default: [garlic powder, mustard powder, cumin]}, accept: [onion powder, cayenne, chipotle powder, dried oregano, dried thyme, allspice, celery seed, ground ginger], optional: 1, count: 2, room: 4}
  sauce: {pick: [barbecue sauce], otherwise: [ketchup], accept: [ketchup, chili sauce], amount: 1 cup, quiet: true}
  sweet: {pick: [honey], accept: [maple syrup, molasses, apricot jam, peach jam, bourbon, cola, apple juice concentrate, apple cider, coffee], optional: {by: sauce, ketchup: 1}, amount: 3 tbsp}
  tang: {pick: {by: cuisine, cajun: [hot sauce], caribbean: [dark rum], mexican: [chipotle in adobo], default: [cider vinegar]}, accept: [any mustard, worcestershire sauce, hot sauce, liquid smoke, soy sauce, white vinegar, chipotle in adobo], reject: [wasabi], optional: 1, room: 3, each: true, amount: {liquid smoke: 1/2 tsp, default: 1 tbsp}, quiet: true}
  salt: {as: salt, amount: 1 tsp}
  side_root: {optional: 0}
steps:
  - {do: season, in: sheet, add: protein, work: 6, say: "Pat {add} dry and rub all over with {sugar,paprika,spice,salt,pepper}. Wrap tightly in two layers of foil and set on {vessel}."}
  - {do: bake, oven: 300, heat: simmer, minutes: 150-180, until: a knife slides easily between the bones}
  - {part: coleslaw}
  - {part: side-potatoes, meanwhile: true, opening: "Toward the end of that time,"}
  - {do: broil, in: sheet, minutes: 4-6, work: 4, how: 6 inches from the heat, until: sticky and charred in spots,
     before: "Unwrap {protein:ref} and pour off the juices. [Mix {sauce} with {sweet,tang} and brush it on thickly|Brush thickly with {sauce}]."}
  - {do: rest, then: "Cut between the bones and serve[{slaw:if} with the slaw]."}
