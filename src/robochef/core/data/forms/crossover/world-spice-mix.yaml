family: dressing
makeshift: true
courses: [sauce]
cuisines: [plain, american, british, cajun, caribbean, chinese, french, greek, indian, italian, japanese, korean, mexican, middle_eastern, moroccan, spanish, thai, vietnamese]
title: "[{cuisine}-Style ][{toasted} Finishing Powder|All-Purpose Blend]"
serves: 16
slots:
  toasted: {accept: [any lentil, _crunch], reject: [fresh coconut, chestnut], optional: 0, room: 3, amount: 80 g, cut: "", prep: "", size: 0.05}
  leading:
    pick: {by: cuisine, italian: [dried oregano, dried basil], french: [herbes de provence, dried tarragon], greek: [dried oregano, dried mint], spanish: [smoked paprika, dried thyme],
           british: [dried sage, mustard powder], cajun: [paprika, dried thyme], caribbean: [allspice, dried thyme], mexican: [ancho chile powder, cumin],
           indian: [ground coriander, cumin], moroccan: [cumin, paprika], middle_eastern: [sumac, dried thyme], chinese: [five-spice powder, sichuan peppercorn],
           japanese: [sesame seed, bonito flake], korean: [gochugaru, sesame seed], thai: [ground coriander, palm sugar], vietnamese: [five-spice powder, sugar],
           default: [smoked paprika, brown sugar]}
    count: 2
    room: 0
    each: true
    star: true
    amount: 2 tbsp
  backing:
    pick: {by: cuisine, italian: [dried rosemary, fennel seed, garlic powder], french: [dried chervil, dried onion, dried parsley], greek: [dried dill, garlic powder, lemon pepper],
           spanish: [garlic powder, cumin, dried parsley], british: [dried thyme, onion powder, mace], cajun: [garlic powder, onion powder, cayenne],
           caribbean: [ground ginger, onion powder, cayenne], mexican: [dried oregano, garlic powder, chipotle powder], indian: [turmeric, garam masala, kashmiri chile powder],
           moroccan: [ground ginger, cinnamon, turmeric], middle_eastern: [sesame seed, dried mint, aleppo pepper], chinese: [white pepper, ground ginger, garlic powder],
           japanese: [shichimi togarashi, ground ginger, dashi powder], korean: [garlic powder, ground ginger, sugar], thai: [white pepper, garlic powder, red pepper flake],
           vietnamese: [garlic powder, black pepper, red pepper flake], default: [chili powder, garlic powder, onion powder]}
    count: 3
    room: 0
    each: true
    amount: {cayenne, mace: 1 tsp, default: 2 tsp}
  salt: {as: salt, amount: 2 tsp}
steps:
  - {do: toast, in: skillet, add: toasted, heat: simmer, minutes: 8, say: "Toast {add} in {vessel}, dry, over medium-low heat, stirring, until golden and crisp, {time}. Leave to cool."}
  - {do: blend, in: blender, from: skillet, add: [leading, backing, salt], say: "Grind [{toasted:ref} with ]{add} to a coarse powder in a spice grinder."}
  - {do: do, in: table, say: "Store in a tight jar for up to a month. Rub on before grilling or roasting, or sprinkle over finished dishes."}
