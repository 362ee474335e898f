family: grill
aka: [seekh, kebab, indian kebabs]
courses: [appetizer, main]
cuisines: [indian]
title: "{spices,garam,red:if}{protein} Seekh Kebabs"
makes: "{8} kebabs"
salt: 0.8
slots:
  protein: {pick: [ground lamb, ground chicken], accept: [any mince], reject: [_not_bite_size], room: 2, star: true, amount: 560 g}
  onion: {as: onion, reject: [pearl onion, mirepoix, leek], amount: 110 g, cut: grated and squeezed dry}
  garlic: garlic
  ginger: indian_ginger
  chile: green_chile
  garam: {as: garam_masala, amount: 1 1/2 tsp}
  spices: {as: indian_spices, pick: [cumin, ground coriander], count: 2, amount: 0.8 dose}
  red: indian_chile_powder
  herb: {as: cilantro, pick: [cilantro, mint], accept: [parsley, dill], count: 2}
  binder: {pick: [chickpea flour], accept: [any crumb], optional: 1, amount: 2 tbsp}
  salt: {as: salt, amount: 1 tsp}
  oil: {as: indian_oil, pick: [ghee], otherwise: [vegetable oil], amount: 1 tbsp}
  chutney: {pick: [green chutney], accept: [raita, yogurt, mango chutney], reject: [flavored yogurt], optional: 1, amount: 1/2 cup}
  fresh: {pick: [lemon], accept: [cucumber, tomato, lime], optional: 1, room: 2, each: true, amount: 1, cut: {cucumber: sliced, default: cut into wedges}}
  bread: {as: roti, pick: [naan], optional: {by: course, main: 1}}
steps:
  - {do: mix, add: [protein, onion, garlic, ginger, chile, garam, spices, red, herb, binder, salt], work: 35,
     say: "Knead {add} in {vessel} until sticky, about 3 minutes. Cover and refrigerate for 30 minutes."}
  - {do: do, say: "With wet hands, press the mixture around {8} flat skewers in long, 1-inch-thick logs. Brush with {oil}.", work: 5}
  - {do: grill, from: bowl, minutes: 10,
     say: "Heat {vessel} to {level}. Grill the kebabs, turning every few minutes, until charred in spots and cooked through[{protein:!plant-based mince:if} (165°F)], {time}."}
  - {do: serve, how: hot, with: [chutney, fresh, bread]}
