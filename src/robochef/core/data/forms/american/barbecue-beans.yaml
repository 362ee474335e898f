family: beans
aka: [cowboy beans, boston beans, calico beans]
courses: [side, main]
cuisines: [american, plain, caribbean]
title: "[{spice:=jerk seasoning:if}Jerk|Barbecue] {beans:plural:1}[ with {roast,meat}]"
serves: 6
pan: [dish, 9-by-13-inch]
sides: [side-bread]
slots:
  beans: {pick: [navy bean, pinto bean], accept: [baked bean, white bean, kidney bean, butter bean, black bean, black-eyed pea], room: 3, star: true, amount: 3 can}
  roast: {accept: [pork shoulder, pork belly, brisket, beef chuck], optional: 0, star: true, amount: 450 g, cut: cut into 1/2-inch cubes, size: 0.6}
  meat: {pick: [bacon], accept: [salt pork, ham, smoked sausage, kielbasa, hot dog, ground beef, pork sausage], exact: true, optional: 0.8, room: 2, star: true, amount: {any cured, ham: 115 g, default: 280 g}, cut: {any mince: "", default: chopped}}
  oil: {as: neutral_oil, amount: 2 tsp}
  onion: {as: med_onion, accept: [any onion, bell pepper, jalapeno, garlic], room: 3, amount: {garlic: 2, jalapeno: 1, default: 150 g}}
  spice: {as: pantry_spice, pick: {by: cuisine, caribbean: [jerk seasoning], default: [smoked paprika]}, accept: [allspice, cumin, ground coriander, chili powder, garlic powder, cayenne, ground ginger, liquid smoke], optional: 1, amount: {liquid smoke: 1/2 tsp, default: 1 dose}}
  island: {pick: {by: cuisine, caribbean: [thyme, ginger, scotch bonnet]}, optional: 1, count: 3, each: true, amount: {scotch bonnet: 1/2, default: 1 tbsp}, quiet: true}
  sauce: {pick: [ketchup, barbecue sauce], accept: [tomato sauce, chili sauce], amount: {by: beans, baked bean: 1/4 cup, default: 1/2 cup}, quiet: true}
  sweet: {pick: [molasses], accept: [brown sugar, maple syrup, honey], optional: 1, room: 2, amount: {by: beans, baked bean: 1 tbsp, default: 3 tbsp}}
  mustard: {pick: [yellow mustard], accept: [dijon mustard, mustard powder, worcestershire sauce], optional: 1, room: 2, amount: {mustard powder: 1 tsp, default: 1 tbsp}, quiet: true}
  vinegar: {pick: {by: cuisine, caribbean: [dark rum], default: [cider vinegar]}, accept: [white vinegar, bourbon], optional: 1, amount: 1 tbsp, quiet: true}
  water: {pick: [water], accept: [beer, apple cider, coffee], amount: {by: beans, baked bean: 1/4 cup, default: 1 1/4 cup}}
  broth: {pick: [water], when: roast, room: 0, amount: 1 cup}
steps:
  - {do: layer_brown, add: [roast, meat], level: medium, to: null, how: stirring now and then, until: browned}
  - {do: layer_sweat, add: onion, start: "[{hot:if}|Heat {fat} in {vessel} over medium heat. ]"}
  - {do: layer_bloom, add: [spice, island]}
  - {do: braise, in: main_pan, add: broth, when: roast, until: "{roast:ref} is tender"}
  - {do: layer_simmer, add: [beans, sauce, sweet, mustard, vinegar, water, pepper], finish: false, minutes: 3, until: null}
  - {do: bake, in: pan, from: main_pan, minutes: 40-45, before: "Tip into {vessel}.", how: uncovered, until: dark and syrupy, then: Let it stand for 10 minutes to thicken.}
