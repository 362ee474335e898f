extends: basil-stir-fry
aka: [lemongrass chicken, xao sa ot, stir fry]
cuisines: [vietnamese]
title: "Vietnamese Lemongrass [{protein:=beef:if}Beef|{protein:plural}|{veg:1:plural}][{protein:if} with {veg:plural}]"
slots:
  protein: {pick: [chicken thigh, flank steak, pork tenderloin, shrimp, tofu]}
  veg: {pick: [green bean, bok choy, sugar snap pea]}
  onion: {pick: [shallot], optional: 1, amount: {shallot: 3, default: 110 g}}
  garlic: {amount: {garlic: 3, default: 1 dose}}
  chile: {pick: [red chile, jalapeno], amount: 1 dose}
  aromatics: {pick: [lemongrass], accept: [], optional: null, room: 1, amount: 3, star: true}
  fish: {amount: 2 tbsp}
  oyster: {optional: 0, amount: 1 tbsp}
  soy: {pick: [black pepper], accept: [soy sauce, curry powder, turmeric, ginger], amount: {soy sauce, ginger: 2 tsp, default: 1/2 tsp}}
  sweet: {pick: [sugar], amount: 1 tbsp}
  basil: {pick: [scallion], accept: [thai basil, basil], optional: 1, amount: {scallion: 3, default: 15 g}, prep: {scallion: cut into short lengths},
      star: false}
  pickled: {optional: {by: veg, carrot: 0, default: 1}}
  eggs: null
  nuts: {optional: 0}
  lime: {optional: 0}
  fresh: {pick: [mint, cilantro], accept: [], optional: 1}
