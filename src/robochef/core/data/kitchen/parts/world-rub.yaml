# Each cuisine's seasoning for what is seared, grilled, roasted or fried: enough for four portions.
vessels: {rub_bowl: [a large bowl, the bowl]}
slots:
  rub_salt: {pick: [salt], room: 0,
             amount: {by: portion, any sausage, halloumi: 1 pinch,
                      default: {by: cuisine, chinese, japanese, korean, thai, vietnamese: 1 pinch, cajun, caribbean: 1/4 tsp, default: 3/4 tsp}}}
  rub_oil: {as: cuisine_oil, room: 0, optional: 1, amount: 1 1/2 tbsp}
  rub_yogurt: {pick: [greek yogurt], optional: {by: cuisine, indian: 1}, room: 0, amount: 1/4 cup}
  rub_garlic: {pick: [garlic], optional: {by: cuisine, british, japanese: 0, default: 1}, room: 0, amount: 2, cut: grated}
  rub_ginger:
    pick: {by: cuisine, indian, chinese, japanese, korean, caribbean: [ginger], thai, vietnamese: [lemongrass]}
    optional: 1
    room: 0
    amount: {ginger: 1 tbsp, lemongrass: {by: cuisine, thai: 1, default: 2}}
    cut: {ginger: grated, lemongrass: very finely chopped}
  rub_paste:
    pick: {by: cuisine, thai: [red curry paste], korean: [gochujang], japanese: [miso], chinese: [hoisin sauce], moroccan: [harissa],
           mexican: [chipotle in adobo], french: [dijon mustard], british: [english mustard]}
    optional: 1
    room: 0
    amount: {chipotle in adobo: 1, english mustard: 2 tsp, harissa, dijon mustard: 1 tbsp, miso, curry paste: 1 1/2 tbsp, default: 2 tbsp}
  rub_spice:
    pick:
      by: cuisine
      indian: [garam masala, cumin, turmeric, kashmiri chile powder]
      mexican: [cumin, ancho chile powder]
      moroccan: [ras el hanout, cumin]
      middle_eastern: [baharat, cumin, sumac]
      spanish: [smoked paprika]
      cajun: [cajun seasoning]
      caribbean: [jerk seasoning, allspice]
      plain, american: [smoked paprika, onion powder]
      chinese: [five-spice powder]
      vietnamese: [five-spice powder, black pepper]
      korean: [gochugaru]
      italian: [ground fennel, red pepper flake]
    optional: 1
    count: 4
    room: 0
    each: true
    amount: {cajun seasoning, jerk seasoning: 1 tbsp, garam masala, ras el hanout, baharat, ancho chile powder, smoked paprika: 2 tsp,
             turmeric, allspice, five-spice powder, black pepper: 1/2 tsp, red pepper flake: 1/4 tsp, default: 1 tsp}
  rub_herb:
    pick: {by: cuisine, italian: [rosemary], french: [herbes de provence], greek, mexican: [dried oregano], british: [sage], caribbean, cajun, spanish: [thyme]}
    optional: 1
    room: 0
    amount: {dried oregano: {by: cuisine, greek: 1 tbsp, default: 1 tsp}, sage: 1 tbsp, default: 2 tsp}
    cut: {any woody_herb: finely chopped}
  rub_sauce:
    pick: {by: cuisine, chinese, japanese, korean: [soy sauce], thai, vietnamese: [fish sauce], british, american: [worcestershire sauce]}
    optional: 1
    room: 0
    amount: {by: cuisine, thai, japanese, korean: 2 tsp, default: 1 tbsp}
  # A dish that is named for its honey or its marmalade keeps it.
  rub_sweet:
    pick: {by: cuisine, japanese: [mirin], american, caribbean, korean: [brown sugar], thai: [palm sugar], vietnamese: [sugar]}
    accept: [_table_syrup, hot honey, apricot jam, peach jam, plum jam, fig jam, marmalade, apple jelly]
    optional: 1
    amount: {any sugar: 2 tsp, default: 2 tbsp}
  rub_acid:
    pick: {by: cuisine, greek, italian, middle_eastern, moroccan, indian, cajun: [lemon juice], mexican, caribbean: [lime juice], spanish: [sherry], chinese: [shaoxing wine]}
    optional: 1
    room: 0
    amount: {by: cuisine, greek: 2 tbsp, default: 1 tbsp}
steps:
  - {do: mix, in: rub_bowl, say: "Stir {add} together in {vessel}.",
     add: [rub_oil, rub_yogurt, rub_garlic, rub_ginger, rub_paste, rub_spice, rub_herb, rub_sauce, rub_sweet, rub_acid, rub_salt]}
