extends: char-siu
aka: [imli chicken, tamarind wings, indian ribs, masala wings]
courses: [appetizer, main]
cuisines: [indian]
title: "{spice:if}Masala {protein:plural} with [{paste:=tamarind paste} |Sticky ]Glaze"
slots:
  protein: {pick: {by: course, appetizer: [chicken wing], default: [bone-in chicken thigh, chicken drumstick]}, otherwise: [cauliflower]}
  veg: {pick: [green bean, okra, cabbage]}
  spice: {pick: [garam masala, ground coriander, kashmiri chile powder], accept: [_souk_spice, tandoori masala, curry powder, cayenne], count: 3, room: 4, each: true, quiet: true,
      amount: {garam masala, ground coriander, cumin, kashmiri chile powder: 1 1/2 tsp, default: 0.7 dose}}
  marinade: {pick: [salt], reject: [], room: 0, amount: 1 tsp}
  wine: {pick: [lime juice], accept: [lemon juice, yogurt], reject: [flavored yogurt], amount: {any yogurt: 1/4 cup, default: 1 tbsp}, quiet: true}
  paste: {pick: [tamarind paste], accept: [mango chutney, tamarind chutney], amount: {tamarind paste: 1 1/2 tbsp, default: 1/4 cup}}
  sweet: {pick: [jaggery], optional: {by: paste, tamarind paste: 1}, amount: 3 tbsp, quiet: true}
  sour: {pick: [water], accept: [orange juice, pineapple juice, apple juice], amount: 2 tbsp}
  sesame: null
  topping: {pick: [cilantro], accept: [mint, scallion, sesame seed]}
  fresh: {pick: [raita], accept: [cucumber, celery, green chutney], optional: 0.7, amount: {cucumber: 1, celery: 3, default: 1/2 cup}, cut: {cucumber, celery: cut into sticks}}
  seed_spice: null
