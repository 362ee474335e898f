# Each cuisine's thick cold sauce, for what is fried or goes in bread.
vessels: {sauce_bowl: [a small bowl, the small bowl]}
slots:
  dip_base:
    pick: {by: cuisine, indian, greek, moroccan: [greek yogurt], middle_eastern: [tahini], mexican: [crema], american: [sour cream], thai: [sweet chili sauce],
           chinese: [plum sauce], japanese: [japanese mayonnaise], default: [mayonnaise]}
    otherwise: [hummus, olive oil]
    room: 0
    amount: {any yogurt: 3/4 cup, any sour_cream: 1/2 cup, tahini, any thick_sauce, olive oil: 1/4 cup, default: 1/3 cup}
  dip_bits:
    pick: {by: cuisine, italian: [sun-dried tomato], french: [cornichon], british: [pickled onion], indian, greek, thai: [cucumber], moroccan: [preserved lemon],
           korean: [kimchi], japanese: [pickled ginger], caribbean: [mango], cajun, american: [pickle relish]}
    optional: 1
    room: 0
    amount: {cucumber, mango: 100 g, kimchi: 1/2 cup, pickle relish, pickled ginger: 1 tbsp, default: 25 g}
    cut: {cucumber: {by: cuisine, thai: finely diced, default: grated and squeezed}, pickle relish: "", default: finely chopped}
  dip_kick:
    pick: {by: cuisine, french: [dijon mustard], british: [english mustard], american: [barbecue sauce], cajun: [creole mustard], caribbean: [scotch bonnet sauce],
           chinese: [chili crisp], japanese: [tonkatsu sauce], vietnamese: [sriracha], mexican: [chipotle in adobo], indian: [chaat masala], moroccan: [harissa],
           greek, middle_eastern, spanish, italian: [garlic]}
    optional: 1
    room: 0
    amount: {garlic, chipotle in adobo: 1, scotch bonnet sauce, chaat masala: 1/2 tsp, english mustard: 1 tsp, barbecue sauce, tonkatsu sauce: 2 tbsp, default: 2 tsp}
    cut: {garlic: grated}
  dip_herb:
    pick: {by: cuisine, italian: [basil], french: [tarragon], british, american: [chive], greek: [dill], indian: [mint], mexican, moroccan, thai, caribbean, vietnamese: [cilantro],
           chinese, japanese, korean, cajun: [scallion], default: [parsley]}
    optional: 1
    room: 0
    amount: {scallion: 1, tarragon: 1 tbsp, basil, mint: 1/4 cup, default: 2 tbsp}
    cut: finely chopped
  dip_acid:
    pick: {by: cuisine, chinese: [black vinegar], spanish: [sherry vinegar], mexican, caribbean, thai, vietnamese: [lime juice], greek, middle_eastern, italian, cajun: [lemon juice]}
    optional: 1
    room: 0
    amount: {by: cuisine, middle_eastern: 2 tbsp, default: 2 tsp}
  dip_water: {pick: [water], optional: {by: dip_base, tahini: 1}, room: 0, amount: 3 tbsp}
  dip_salt: {pick: [salt], optional: {by: dip_base, any yogurt, tahini: 1}, room: 0, amount: 1/8 tsp}
steps:
  - {do: mix, in: sauce_bowl, meanwhile: true, work: 4, say: "For the sauce, stir {add} together in {vessel}.",
     add: [dip_base, dip_bits, dip_kick, dip_herb, dip_acid, dip_water, dip_salt]}
