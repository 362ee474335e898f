family: dip
aka: [hummus with lamb, hummus kawarma, loaded hummus]
courses: [appetizer]
cuisines: [middle_eastern]
title: "{spices:if}Hummus with Spiced [{protein:=beef:if}Beef|{protein:plural}][ and {nuts:plural}]"
serves: 6
slots:
  protein: {pick: [ground lamb, ground beef], otherwise: [mushroom], accept: [any mince, _quick_meat, any sausage, any cooked_meat, shrimp, any mushroom, eggplant, cauliflower],
      reject: [_not_bite_size, _imitation, enoki], exact: true, star: true, amount: 340 g, cut: {any mince, shrimp: "", any sausage: casings removed, default: cut into 1/2-inch pieces}, size: {any sausage: 0.55}}
  beans: {pick: [chickpea], accept: [white bean], amount: 2 can, quiet: true}
  tahini: {pick: [tahini], amount: 1/2 cup, quiet: true}
  lemon: {as: med_lemon, optional: null, amount: 1/4 cup, quiet: true}
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  water: {pick: [water], room: 0, amount: 1/3 cup, prep: ice-cold}
  oil: {as: med_oil, accept: [any oil, ghee, any butter]}
  nuts: {pick: [pine nut], accept: [sliced almond, pistachio, walnut, roasted gram], exact: true, optional: 1, amount: 1/4 cup}
  onion: {as: med_onion, amount: 110 g}
  spices: {as: souk_spices, pick: [baharat, cinnamon], accept: [_souk_spice, "za'atar", aleppo pepper, thyme, dried oregano], amount: {baharat: 2 tsp, cinnamon: 1/4 tsp, default: 0.7 dose}}
  meat_salt: {pick: [salt], room: 0, when: not protein = any sausage, amount: 1/2 tsp}
  salt: {as: salt, amount: 1/2 tsp}
  fresh: {pick: [parsley, sumac], accept: [mint, cilantro, pomegranate, pomegranate molasses], optional: 1, count: 2, each: true, amount: 0.6 dose}
  pita: warm_pita
steps:
  - {do: blend, in: processor, add: [beans, tahini, lemon, garlic, salt], minutes: 4,
     say: "Blend {add} in {vessel}, trickling in {water}, until perfectly smooth, {time}. Spread on a plate and make a wide hollow in the middle."}
  - {do: layer, add: nuts, minutes: 2, finish: false, until: golden, how: stirring, to: small_bowl}
  - {do: layer, add: onion, minutes: 5, finish: false, until: softened, join: true}
  - {do: layer_meat, add: protein, to: null, before: null, start: "[{hot:if}Turn the heat up. |Heat {fat} in {vessel} over medium-high heat. ]", how: {any mince, any sausage: "breaking {add:it} up", default: stirring},
     until: {any mince, any sausage: browned and cooked through, any steak: browned, any mushroom, eggplant, cauliflower: browned and tender, default: "{done}"}}
  - {do: layer_bloom, add: [spices, meat_salt]}
  - {do: serve, in: table, before: "Spoon it into the hollow with the pan juices.", add: [nuts, fresh], with: pita}
