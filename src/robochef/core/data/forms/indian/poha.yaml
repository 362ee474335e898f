family: pilaf
aka: [kanda poha, aloo poha]
courses: [breakfast, snack]
cuisines: [indian]
title: "[{veg} ]{base:=flattened rice:if}Poha"
salt: 0.8
slots:
  base: {pick: [flattened rice], star: true, quiet: true, amount: 3 cup}
  oil: indian_oil
  nuts: {pick: [peanut], accept: [cashew], optional: 1, exact: true, amount: 1/4 cup, cut: ""}
  seeds: {as: indian_seeds, pick: [mustard seed, curry leaf], accept: [cumin seed, fennel seed, asafoetida], count: 2}
  onion: {as: onion, reject: [pearl onion]}
  chile: green_chile
  ginger: {as: indian_ginger, optional: 0.4, amount: 2 tsp}
  veg: {pick: [potato, pea], accept: [carrot, green bean, corn, bell pepper, cauliflower, tomato, cabbage, mixed vegetable, spinach], optional: 1, count: 1-2,
      room: 3, star: true, each: true, amount: {any small_veg, spinach: 100 g, default: 150 g},
        cut: {any potato, carrot, bell pepper, green bean, cauliflower: finely diced}, size: {any potato, carrot, cauliflower: 0.5}}
  turmeric: turmeric
  sweet: {as: cooks_sugar, amount: 1 tsp}
  water: null
  sour: {as: lemon_juice, accept: [lime juice], amount: 1 1/2 tbsp}
  herb: cilantro
  topping: {pick: [sev, fresh coconut], accept: [desiccated coconut, pomegranate], optional: 0.5, amount: 1/4 cup}
  tempering: {accept: [urad dal, chana dal, roasted gram], optional: 0, room: 3, each: true, amount: {roasted gram: 3 tbsp, default: 1 tbsp}, prep: "", size: 0.008, quiet: true}
  yogurt: {accept: [yogurt, coconut chutney, green chutney, mango chutney, indian pickle], reject: [flavored yogurt], optional: 0, amount: {any yogurt: 1 cup, default: 1/4 cup}, quiet: true}
steps:
  - {do: do, in: colander, add: base, when: base = flattened rice, work: 2,
     say: "Rinse {add} in {vessel} for a few seconds, just until damp, and leave to soften."}
  - {do: toast, in: deep_skillet, add: base, when: base = semolina, to: plate, minutes: 4-5,
     say: "Toast {add} in {vessel} over medium heat, stirring, until it smells nutty but has not browned, {time}. Tip onto {vessel:to}."}
  - {do: sweat, in: deep_skillet, fat: oil, add: [tempering, nuts, seeds, onion, chile, ginger], always: true, minutes: 5, heat: {by: tempering, none: saute, default: simmer},
     say: "{start}[Add {tempering,nuts,seeds} and fry until crackling and golden, 1 to 2 minutes. ][Add {onion,chile,ginger} and cook until softened, {time}.]"}
  - {do: bloom, add: turmeric, minutes: 0.5, join: true}
  - {do: fry, later: veg, how: covered, until: tender}
  - {do: steam, in: deep_skillet, add: [base, sweet, salt], when: base = flattened rice,
     say: "Fold in {add} until evenly mixed. Sprinkle with a little water, cover and steam on low until soft and hot, {time}."}
  - {do: simmer, add: [water, sweet, salt], when: base = semolina, finish: false, minutes: 4, work: 3,
     say: "Add {add} and bring to a boil. Turn the heat to low and pour in {base} in a thin stream, stirring hard. Cover and cook until the water is absorbed, {time}, then rest for 3 minutes."}
  - {do: serve, before: "Fluff with a fork[ and sprinkle with {sour}].", add: [herb, topping], with: yogurt}
