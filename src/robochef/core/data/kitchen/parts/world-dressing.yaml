# Each cuisine's dressing. With `dress_cream` it is a creamy one.
vessels: {salad_bowl: [a large salad bowl, the salad bowl]}
slots:
  dress_acid:
    pick: {by: cuisine, italian: [balsamic vinegar], greek: [red wine vinegar], french: [white wine vinegar], spanish: [sherry vinegar], british, american, cajun: [cider vinegar],
           chinese: [black vinegar], japanese, korean: [rice vinegar], mexican, caribbean, thai, vietnamese, indian: [lime juice], default: [lemon juice]}
    otherwise: [lemon juice, cider vinegar]
    room: 0
    amount: {any citrus_juice: 2 1/2 tbsp, default: 1 1/2 tbsp}
  dress_cream:
    pick: {by: cuisine, indian, greek, moroccan, middle_eastern: [greek yogurt], mexican: [crema], thai: [coconut cream], japanese: [japanese mayonnaise], default: [mayonnaise]}
    optional: 0
    room: 0
    amount: {any yogurt: 2/3 cup, default: 1/2 cup}
  dress_oil:
    pick: {by: cuisine, chinese, japanese, korean: [sesame oil], thai, vietnamese, indian, caribbean, cajun: [vegetable oil], british: [canola oil], default: [olive oil]}
    otherwise: [vegetable oil]
    optional: {by: dress_cream, none: 1, default: {by: cuisine, chinese, korean: 1}}
    room: 0
    amount: {by: dress_cream, default: 2 tsp, none: {by: cuisine, chinese, japanese, korean, thai, vietnamese, indian: 1 1/2 tbsp, default: 1/4 cup}}
  dress_paste:
    pick: {by: cuisine, french: [dijon mustard], british: [english mustard], american: [yellow mustard], cajun: [creole mustard], japanese: [miso], korean: [gochujang],
           chinese: [chili crisp], moroccan: [harissa], middle_eastern: {by: dress_cream, none: [pomegranate molasses], default: [tahini]}}
    optional: 1
    room: 0
    amount: {english mustard: 1 1/2 tsp, harissa, dijon mustard, yellow mustard: 2 tsp, default: 1 tbsp}
  dress_sauce:
    pick: {by: cuisine, chinese, japanese, korean: [soy sauce], thai, vietnamese: [fish sauce], british: [worcestershire sauce], cajun: [hot sauce]}
    optional: 1
    room: 0
    amount: {by: cuisine, chinese, thai, vietnamese: 1 1/2 tbsp, british, cajun: 1 tsp, default: 2 tsp}
  dress_fresh:
    pick: {by: cuisine, french, thai: [shallot], indian, japanese, caribbean: [ginger], british, american: [], default: [garlic]}
    optional: 1
    room: 0
    amount: {ginger: 2 tsp, default: 1}
    cut: {shallot: minced, default: grated}
  dress_chile:
    pick: {by: cuisine, indian: [green chile], mexican: [jalapeno], thai: [thai chile], vietnamese: [red chile], caribbean: [scotch bonnet sauce]}
    optional: 1
    room: 0
    amount: {scotch bonnet sauce: 1/2 tsp, default: 1}
    cut: {any fresh_chile: finely chopped}
  dress_spice:
    pick: {by: cuisine, indian: [chaat masala, cumin], mexican: [cumin, chili powder], moroccan: [cumin, cinnamon], middle_eastern: [sumac, za'atar], spanish: [smoked paprika],
           greek, italian: [dried oregano], cajun: [cajun seasoning], caribbean: [jerk seasoning], korean: [gochugaru], american: [onion powder, dried dill]}
    optional: 1
    count: 2
    room: 0
    each: true
    amount: {cinnamon: 1/4 tsp, cumin, chili powder, onion powder, dried dill: 1/2 tsp, default: 1 tsp}
  dress_sweet:
    pick: {by: cuisine, thai: [palm sugar], vietnamese, chinese, korean, japanese: [sugar], american, british, caribbean, moroccan: {by: dress_cream, none: [honey]}}
    optional: 1
    room: 0
    amount: {by: cuisine, thai, vietnamese: 1 tbsp, default: 2 tsp}
steps:
  - {do: whisk, in: salad_bowl, work: 4, say: "Whisk {add} together in {vessel}.",
     add: [dress_cream, dress_oil, dress_acid, dress_paste, dress_sauce, dress_fresh, dress_chile, dress_spice, dress_sweet, salt]}
