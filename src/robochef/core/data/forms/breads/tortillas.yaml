family: flatbread
aka: [flour tortillas, corn tortillas, roti, chapati, piadina]
means: {corn tortillas: [masa harina], chapati: [indian], roti: [indian], piadina: [italian]}
courses: [bread, side]
cuisines: [mexican, indian, caribbean, italian, plain]
serves: 5
makes: "{10} rounds"
baking: true
title: {by: cuisine, indian: "[{spice:1} ]Chapati", caribbean: Soft Roti, italian: Piadina, default: "Homemade Tortillas"}
slots:
  flour: {pick: {by: cuisine, indian: [whole wheat flour], mexican: [flour, masa harina], default: [flour]}, otherwise: [masa harina], reject: [cake flour], exact: true, star: true, quiet: true, amount: 2 cup}
  powder: {pick: [baking powder], when: not flour = masa harina, optional: {by: cuisine, indian: 0, default: 1}, amount: {by: cuisine, caribbean: 1 1/2 tsp, default: 1/2 tsp}}
  salt: [salt, 3/4 tsp]
  spice: {accept: [cumin seed, ajwain, dried fenugreek leaf], when: cuisine = indian, optional: 0, amount: 1 dose}
  oil:
    pick: {by: cuisine, indian: [ghee], italian: [olive oil], mexican: [lard, vegetable oil], default: [vegetable oil]}
    accept: [shortening, any butter]
    when: not flour = masa harina
    amount: {by: cuisine, indian: 1 tbsp, default: 3 tbsp}
  water: {as: warm_water, amount: {by: flour, masa harina: 1 1/2 cup, whole wheat flour: 3/4 cup, default: 2/3 cup}}
steps:
  - {do: mix, add: [flour, powder, spice, salt], work: 2, then: "[Rub in {oil}, then stir|Stir] in {water}."}
  - {do: knead, minutes: {by: flour, masa harina: 2, default: 4-5}, until: smooth and soft but not sticky, join: true}
  - {do: rest, minutes: 20, say: "Shape into {10} balls, cover with a damp towel and rest for {time:exact}."}
  - {do: do, work: 10, say: {by: flour, masa harina: "Press each between two sheets of plastic, under a heavy pan, into a 6-inch round.", default: "Roll each out thinly into a 7-inch round."}}
  - {do: fry, in: heavy_skillet, from: bowl, minutes: 2, work: 14, finish: false,
     say: "Heat {vessel} over medium-high heat. Cook one at a time, dry, until puffed in places and spotted brown, about 1 minute a side. Keep them soft in a folded towel."}
vessels: {heavy_skillet: [a heavy skillet, the skillet]}
