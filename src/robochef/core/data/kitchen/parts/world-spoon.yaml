# Each cuisine's uncooked sauce for meat, fish and roasted vegetables. world-dip has the thick ones.
vessels: {sauce_bowl: [a small bowl, the small bowl]}
slots:
  table_base:
    pick: {by: cuisine, french: [creme fraiche], british: [sour cream], american: [barbecue sauce], cajun: [mayonnaise], caribbean: [mango], chinese: [soy sauce],
           japanese: [ponzu], korean: [kimchi], thai, vietnamese: [fish sauce], indian, greek: [greek yogurt], middle_eastern: [tahini], mexican: [tomato],
           default: [olive oil]}
    otherwise: [olive oil]
    room: 0
    amount: {any yogurt, kimchi: 3/4 cup, any sour_cream, barbecue sauce: 1/2 cup, any mayonnaise: 1/3 cup, tahini: 1/4 cup, ponzu, olive oil: 3 tbsp, mango: 1, tomato: 280 g,
             default: 1 1/2 tbsp}
    cut: {mango, tomato: finely diced, kimchi: chopped}
  table_bits:
    pick: {by: cuisine, italian: [caper], french, thai: [shallot], indian, greek: [cucumber], japanese: [daikon], vietnamese: [carrot], moroccan: [preserved lemon],
           spanish: [roasted red pepper, almond], mexican, caribbean: [red onion], cajun: [pickle relish], korean: [sesame seed]}
    optional: 1
    count: 2
    room: 0
    each: true
    amount: {cucumber, daikon, roasted red pepper: 115 g, shallot: 1, red onion, carrot: 40 g, preserved lemon: 20 g, almond: 1/4 cup, sesame seed: 2 tsp, default: 1 tbsp}
    cut: {cucumber, daikon: grated and squeezed, carrot: finely grated, sesame seed: toasted, almond: toasted and finely chopped, pickle relish: "", default: finely chopped}
  table_kick:
    pick: {by: cuisine, british: [horseradish], american: [yellow mustard], cajun: [creole mustard], caribbean: [scotch bonnet sauce], chinese: [chili crisp],
           thai: [thai chile], vietnamese: [red chile], mexican: [jalapeno], indian: [chaat masala], moroccan: [paprika], greek, middle_eastern, spanish: [garlic], korean: [sesame oil]}
    optional: 1
    room: 0
    amount: {any fresh_chile, garlic: 1, scotch bonnet sauce, chaat masala, paprika: 1/2 tsp, sesame oil: 2 tsp, default: 1 tbsp}
    cut: {garlic: grated, any fresh_chile: finely chopped}
  table_herb:
    pick: {by: cuisine, italian: [basil, parsley], french: [tarragon], british: [chive], greek: [dill], indian, vietnamese: [mint], mexican, moroccan, thai, caribbean: [cilantro],
           chinese, japanese, korean, cajun: [scallion], american: [], default: [parsley]}
    optional: 1
    count: 2
    room: 0
    each: true
    amount: {scallion: 2, tarragon: 1 tbsp, chive, dill: 2 tbsp, default: {by: cuisine, moroccan: 1/2 cup, default: 1/4 cup}}
    cut: finely chopped
  table_acid:
    pick: {by: cuisine, american: [cider vinegar], chinese: [black vinegar], spanish: [sherry vinegar], mexican, caribbean, thai, vietnamese: [lime juice],
           japanese, korean, indian, british: [], default: [lemon juice]}
    optional: 1
    room: 0
    amount: {by: cuisine, thai, vietnamese, middle_eastern: 2 tbsp, french, cajun, greek: 2 tsp, default: 1 tbsp}
  table_sugar: {pick: {by: cuisine, thai: [palm sugar], chinese, vietnamese: [sugar]}, optional: 1, room: 0,
                amount: {by: cuisine, chinese: 1 tsp, default: 1 tbsp}}
  table_water: {pick: [water], optional: {by: table_base, tahini, fish sauce, soy sauce: 1}, room: 0, amount: {by: table_base, tahini: 1/4 cup, default: 2 tbsp}}
  table_salt: {pick: [salt], optional: {by: table_base, any yogurt, any sour_cream, tahini, tomato, mango: 1}, room: 0, amount: 1/4 tsp}
steps:
  - {do: mix, in: sauce_bowl, meanwhile: true, work: 5, say: "For the sauce, stir {add} together in {vessel}.",
     add: [table_base, table_bits, table_kick, table_herb, table_acid, table_sugar, table_water, table_salt]}
