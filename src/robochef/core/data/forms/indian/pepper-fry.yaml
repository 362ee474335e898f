family: skillet
aka: [sukka, chukka, varuval, beef fry, mutton fry]
courses: [appetizer, side, main]
cuisines: [indian]
title: "{spices,seeds:if}South Indian [{protein:=beef:if}Beef|{protein}][ and {veg:1}] Pepper Fry"
salt: 0.7
slots:
  protein:
    pick: {by: course, side: [mushroom], default: [chicken thigh, lamb shoulder, shrimp]}
    otherwise: [mushroom]
    accept: [_quick_meat, beef chuck, beef round, brisket, pork shoulder, pork belly, goat, mutton, chicken wing, chicken drumstick, any mince, any sausage, any smoked_sausage, corned beef,
        squid, scallop, any bivalve, paneer, tofu, any mushroom, any cooked_meat, liver]
    reject: [_imitation, _not_bite_size, enoki]
    star: true
    amount: {any poultry_bone_in, any bivalve: 900 g, paneer, tofu, any cooked_meat, any deli, any smoked_sausage: 400 g, default: {by: course, main: 680 g, default: 500 g}}
    cut: {any tough_cut, any steak: cut into 3/4-inch cubes, any sausage: thickly sliced, any mushroom: quartered}
    size: {any tough_cut: 0.6, any sausage: 0.55, chicken wing: 0.7}
  water: {pick: [water], room: 0, when: "protein = any tough_cut, any poultry_bone_in", amount: {by: protein, any tough_cut: 2 cup, default: 1 cup}}
  turmeric: turmeric
  oil: {as: indian_oil, pick: [coconut oil], otherwise: [vegetable oil], quiet: true}
  seeds: {as: indian_seeds, pick: [fennel seed, curry leaf], accept: [mustard seed, cumin seed, dried red chile], count: 2}
  onion: {as: wok_onion, optional: 1, amount: {onion: 2, default: 250 g}}
  veg: {accept: [bell pepper, poblano, any tomato, any mushroom, zucchini, okra], optional: 0, room: 2, star: true, amount: 200 g}
  garlic: garlic
  ginger: indian_ginger
  chile: {as: green_chile, amount: 0.5 dose}
  spices: {as: indian_spices, pick: [ground coriander, garam masala], count: 2}
  pepper: {as: pepper, optional: null, amount: 1 1/2 tsp, quiet: true}
  sour: {as: lemon_juice, pick: [lime juice], accept: [lemon juice, any vinegar], amount: 1 tbsp}
  herb: {as: cilantro, accept: [mint, scallion, cashew, fresh coconut, roasted gram]}
  bread: {as: roti, pick: [paratha], optional: {by: course, main: 1}}
  zest: {as: seed_zest, amount: 1 tsp}
steps:
  - {do: braise, in: saucepan, add: [protein, turmeric, salt, water], when: water,
     say: "Simmer {add} in {vessel}, covered, until {until}, {time}. Uncover and boil until almost dry.", work: 5}
  - {do: sweat, in: deep_skillet, fat: oil, always: true, minutes: 8-10,
     say: "{start}[Add {seeds} and let {seeds:it} sizzle for a few seconds. ][Add {onion} and cook, stirring often, until golden brown, {time}.]"}
  - {do: bloom, add: {by: water, none: [garlic, ginger, chile, turmeric, spices], default: [garlic, ginger, chile, spices]}, join: true}
  - {do: fry, from: saucepan, add: [protein, veg], when: water, minutes: 8-10, say: "Add {add} and fry over medium-high heat, turning often, until dark, dry and well coated, {time}."}
  - {do: fry, add: [protein, veg, salt], when: [not water, not protein = any bivalve], minutes: 3, until: {any steak, any sausage, any smoked_sausage, any deli, any cooked_meat, paneer, tofu, any mushroom: well browned, default: "{done}"},
     say: "Add {add} and fry over medium-high heat, [{protein:=any mince:if}breaking up any clumps|turning often], until {until}, {time}."}
  - {do: braise, add: [protein, veg], when: protein = any bivalve, minutes: 6, say: "Add {add} with a splash of water, cover and cook over high heat until {until}, {time}. Discard any that stay shut."}
  - {do: serve, before: "Toss with {pepper,sour,zest}.", add: herb, how: hot, with: bread}
