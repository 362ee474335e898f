family: pilaf
aka: [spiced rice, lebanese rice]
courses: [main]
cuisines: [middle_eastern]
title: "Spiced {protein} and {rice}[ with {veg,nuts:plural}]"
sides: [side-salad]
slots:
  protein: {pick: [ground lamb, ground beef, chicken thigh], otherwise: [chickpea], accept: [any mince, any poultry_cut, chickpea],
            reject: [_not_bite_size, duck breast], exact: true, star: true, amount: {chickpea: 1 can, default: 450 g}}
  rice: {pick: [basmati rice], accept: [jasmine rice, bulgur, freekeh], star: true, amount: 1 1/2 cup}
  oil: {as: med_oil, accept: [any oil, ghee, any butter]}
  nuts: {pick: [pine nut, sliced almond], accept: [pistachio, almond, cashew, walnut], exact: true, optional: 1, room: 2, amount: 1/3 cup}
  onion: med_onion
  veg: {pick: [carrot, cauliflower, eggplant], accept: [bell pepper, zucchini, any mushroom, green bean, any winter_squash, sweet potato, tomato],
        reject: [_not_european_vegetable], optional: {by: protein, chickpea: 1, default: 0.3},
        room: 2, star: true, amount: 280 g, cut: {cauliflower: cut into small florets, green bean: halved, default: diced}}
  garlic: med_garlic
  blend: {pick: [baharat], optional: 1, amount: 2 tsp, quiet: true}
  spices: {as: souk_spices, pick: [allspice, cinnamon]}
  stock: {as: med_stock, amount: 2 1/2 cup}
  fruit: {pick: [golden raisin], accept: [raisin, currant, dried apricot, date, barberry], optional: 0.6, amount: 1/3 cup}
  peas: {accept: [pea, fava bean, spinach, chickpea], optional: 0, amount: {chickpea: 1 can, default: 140 g}}
  fresh: {pick: [parsley], accept: [mint, cilantro, dill, pomegranate, sumac], optional: 1, room: 2, each: true, amount: {pomegranate: 1/2 cup, default: 1 dose}}
  yogurt: {pick: [yogurt], accept: [labneh], reject: [flavored yogurt], optional: 1, amount: 1 cup, quiet: true}
  salt: {as: salt, amount: 1 1/4 tsp}
steps:
  - {do: layer, add: nuts, minutes: 2, finish: false, until: golden, how: stirring, to: small_bowl}
  - {do: layer_meat, add: protein, when: "protein = chicken breast, chicken tender, turkey breast", before: null}
  - {do: layer, add: [onion, veg], minutes: 8, finish: false, until: softened and golden}
  - {do: layer, add: protein, when: "not protein = chickpea, chicken breast, chicken tender, turkey breast", minutes: 6-8, finish: false,
     how: {any mince: "breaking {add:it} up", default: turning now and then}, until: browned, join: true,
     start: "[{hot:if}Turn the heat up. |Heat {fat} in {vessel} over medium-high heat. ]"}
  - {do: layer_bloom, add: [garlic, blend, spices, rice], join: false}
  - {do: layer_simmer, add: {by: protein, chickpea: [protein, stock, fruit, salt, pepper], default: [stock, fruit, salt, pepper]}, later: peas, minutes: 16,
     join: true,
     say: "Add {add} and bring to a boil. Cover and cook over low heat[ until {until}, {time}| for {time}].", next: "Scatter {add} on top, cover and cook until {until}, {time:exact} more.", until: "{rice:ref} is tender and the liquid is absorbed"}
  - {do: rest, minutes: 10, say: "[Lay {protein:=chicken breast, chicken tender, turkey breast} on top to warm through. ]Leave covered, off the heat, for {time:exact}, then fluff with a fork."}
  - {do: serve, add: [nuts, fresh], with: yogurt, join: true}
vessels: {main_pan: [a wide pot with a lid, the pot]}
