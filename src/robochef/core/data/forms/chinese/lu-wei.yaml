family: braise
aka: [spiced cold beef, master stock, chashu, suyuk, soy-poached meat]
means: {chashu: [japanese, pork belly], suyuk: [korean]}
courses: [appetizer, salad]
cuisines: [chinese, japanese, korean, thai, vietnamese]
title: "[{cuisine} ]Slow-Simmered [{protein:=beef:if}Beef|{protein}] and {raw:1} Salad"
salt: 1.1
slots:
  protein: {pick: [pork shoulder, beef shank], accept: [beef chuck, brisket, beef round, short rib, pork belly, lamb shoulder, lamb shank, goat, bone-in chicken thigh, chicken leg, chicken drumstick, duck leg],
      exact: true, star: true, amount: {any poultry_bone_in, short rib, beef shank, lamb shank: 900 g, default: 600 g}, cut: {beef chuck, brisket, beef round, pork shoulder, pork belly, lamb shoulder, goat: cut into 2-inch chunks}}
  water: [water, 4 cup]
  ginger: {as: ginger, amount: 25 g, cut: sliced}
  whole: {pick: {by: cuisine, thai, vietnamese: [lemongrass], chinese: [star anise], default: [peppercorn]}, accept: [star anise, cinnamon stick, bay leaf], optional: 1, room: 2, amount: {lemongrass: 2, default: 1 dose},
      prep: {lemongrass: bruised}, quiet: true}
  broth: {as: soy_sauce, amount: 3 tbsp}
  salty: {pick: {by: cuisine, thai, vietnamese: [fish sauce], japanese: [ponzu], default: [soy sauce]}, otherwise: [soy sauce, coconut aminos], amount: 2 tbsp, quiet: true}
  sour: {pick: {by: cuisine, thai, vietnamese: [lime juice], chinese: [black vinegar], default: [rice vinegar]}, accept: [lime juice, lemon juice, rice vinegar, cider vinegar], amount: {any vinegar: 2 tbsp, default: 3 tbsp}, quiet: true}
  sweet: {as: cooks_sugar, pick: {by: cuisine, thai: [palm sugar], japanese: [mirin], default: [sugar]}, amount: 1 tbsp}
  garlic: {as: garlic, amount: {garlic: 1, default: 0.5 dose}}
  chile: {as: seed_heat, pick: {by: cuisine, chinese: [chili crisp], korean: [gochujang], japanese: [wasabi], default: [thai chile]}, optional: 1, amount: {wasabi: 1 tsp, thai chile: 2, chili crisp, gochujang: 1 tbsp, default: 0.7 dose}, quiet: true}
  sesame: {as: sesame_oil, optional: {by: cuisine, thai, vietnamese: 0, default: 1}}
  raw: {pick: [cucumber, napa cabbage], accept: [any cabbage, any salad_leaf, carrot, radish, daikon, celery, bell pepper, bean sprout, any tomato, red onion, asian pear, green mango], count: 2, room: 3, each: true, star: true,
      amount: {any salad_leaf, red onion: 85 g, default: 200 g}, cut: {carrot, daikon, asian pear, green mango: cut into matchsticks, any salad_leaf: torn, default: thinly sliced}}
  herbs: {pick: {by: cuisine, thai: [thai basil, cilantro], vietnamese: [mint, cilantro], chinese: [cilantro, scallion], default: [scallion]}, accept: [cilantro, mint, basil, chive, scallion, shiso], optional: 1, count: 2, each: true}
  nuts: {as: peanuts, pick: {by: cuisine, japanese, korean: [sesame seed], default: [peanut]}, accept: [peanut, cashew, sesame seed, crispy fried onion, roasted gram]}
steps:
  - {do: braise, in: pot, add: [protein, water, broth, ginger, whole], say: "Bring {add} to a boil in {vessel} and skim. Cover and simmer gently until {until}, {time}."}
  - {do: cool, minutes: 20, say: "Cool in the broth for {time:exact}. Lift out {protein:ref} and pull into shreds, discarding any skin, bone and fat. Keep the broth for soup."}
  - {do: whisk, in: bowl, add: [salty, sour, sweet, garlic, chile, sesame], meanwhile: true}
  - {do: toss, in: bowl, add: protein, say: "Turn {add} in this dressing, then toss with {raw,herbs}.", join: true}
  - {do: serve, add: nuts, how: at once}
