# What gives a dish the taste of a cuisine that its form has no version of. Two are taken, the earliest that fit.
italian:
  - {seeds: [lemon zest], with: [sweet_flour, sugar, drink, garlic], amount: 2 tsp, not_with: [_dark]}
  - {seeds: [espresso powder], with: [sweet_flour, sugar], amount: 2 tsp, likes: [_dark, banana]}
  - {seeds: [amaretto, almond extract], with: [vanilla, sweet_milk, fruit_sugar, butter, drink], amount: {amaretto: 2 tbsp, default: 1/2 tsp}}
  - {seeds: [rosemary], with: [cooked_garlic, flour], amount: 2 tsp}
french:
  - {seeds: [brandy], not_in: [_morning], with: [vanilla, sweet_milk, fruit_sugar], amount: 2 tbsp}
  - {seeds: [orange zest], with: [sweet_flour, sugar], amount: 2 tsp}
  - {seeds: [herbes de provence], with: [cooked_garlic, flour], amount: 2 tsp, not_with: [vanilla extract, _fresh_fruit]}
  - {seeds: [dijon mustard], with: [dressing, cream, broth], amount: 1 tbsp}
spanish:
  - {seeds: [orange zest], with: [sweet_flour, sugar, drink], amount: 1 tbsp}
  - {seeds: [anise seed], with: [sweet_flour], amount: 1 1/2 tsp, prep: crushed}
  - {seeds: [sherry], not_in: [_morning], with: [vanilla, fruit_sugar, drink, broth], amount: 3 tbsp}
  - {seeds: [cinnamon], with: [sugar], amount: 1 tsp}
  - {seeds: [smoked paprika], with: [garlic, onion], amount: 2 tsp}
  - {seeds: [sherry vinegar], with: [acid], share: 0.6}
greek:
  - {seeds: [orange zest], with: [sweet_flour, sugar], amount: 2 tsp}
  - {seeds: [honey], with: [sugar], share: 0.3}
  - {seeds: [cinnamon], with: [sweet_flour, sugar], amount: 1 tsp}
  - {seeds: [dried oregano], with: [garlic, onion], amount: 2 tsp}
  - {seeds: [lemon zest], with: [garlic], amount: 2 tsp}
moroccan:
  - {seeds: [orange blossom water], with: [vanilla, sweet_milk, fruit_sugar, drink, butter], amount: 2 tsp}
  - {seeds: [cinnamon], with: [sweet_flour, sugar], amount: 1 tsp}
  - {seeds: [anise seed], with: [sweet_flour], amount: 1 tsp, prep: crushed}
  - {seeds: [ras el hanout], with: [cooked_garlic, onion], amount: 1 tbsp}
  - {seeds: [harissa], with: [garlic, dressing], amount: 1 tbsp}
middle_eastern:
  - {seeds: [cardamom], with: [sweet_flour, sugar], amount: 1 tsp}
  - {seeds: [rose water], not_in: [quick_bread, cornbread, flatbread], with: [vanilla, sweet_milk, fruit_sugar, drink, sugar], amount: 1 tsp}
  - {seeds: [baharat], with: [cooked_garlic, onion], amount: 2 tsp}
  - {seeds: [pomegranate molasses], with: [acid, sauce_tomato, drink], amount: 1 tbsp}
  - {seeds: [sumac], with: [dressing], amount: 2 tsp}
indian:
  - {seeds: [cardamom], with: [sweet_flour, sugar], amount: 1 tsp}
  - {seeds: [ground ginger], with: [sweet_flour], amount: 1 tsp, likes: [_dark, banana, apple]}
  - {seeds: [rose water], not_in: [quick_bread, cornbread, flatbread], with: [vanilla, sweet_milk, fruit_sugar, drink, sugar], amount: 1 tsp}
  - {seeds: [garam masala], with: [cooked_garlic, onion], amount: 2 tsp}
  - {seeds: [ginger], with: [garlic, onion], amount: 1 tbsp}
  - {seeds: [cumin seed], with: [flour], amount: 2 tsp}
mexican:
  - {seeds: [cinnamon], with: [sweet_flour, sugar], amount: 2 tsp}
  - {seeds: [ancho chile powder], with: [sweet_flour, sugar], amount: 1 tsp, likes: [_dark, mango, pineapple]}
  - {seeds: [anise seed], with: [sweet_flour], amount: 1 tsp, prep: crushed}
  - {seeds: [orange zest], with: [sweet_flour, sugar], amount: 2 tsp}
  - {seeds: [chipotle in adobo], with: [cooked_garlic, dressing, fried_onion], amount: 2}
  - {seeds: [cumin], with: [garlic, onion], amount: 1 1/2 tsp}
caribbean:
  - {seeds: [dark rum], not_in: [_morning], with: [vanilla, sweet_milk, fruit_sugar], amount: 2 tbsp}
  - {seeds: [allspice], with: [sweet_flour, sugar, cooked_garlic, onion], amount: 1 tsp}
  - {seeds: [scotch bonnet], with: [cooked_garlic, onion], amount: 1/2}
  - {seeds: [lime zest], with: [sweet_flour, sugar, drink], amount: 2 tsp}
cajun:
  - {seeds: [bourbon], not_in: [_morning], with: [vanilla, sweet_milk, fruit_sugar], amount: 2 tbsp}
  - {seeds: [cane syrup], not_in: [yeast_bread], with: [sugar], share: 0.25}
  - {seeds: [cajun seasoning], with: [cooked_garlic, onion], amount: 1 tbsp}
  - {seeds: [hot sauce], with: [acid, broth, cream, sauce_tomato], amount: 2 tsp}
british:
  - {seeds: [golden syrup], with: [sugar], share: 0.25}
  - {seeds: [ground ginger], with: [sweet_flour, sugar], amount: 1 tsp}
  - {seeds: [english mustard], with: [dressing, cream, broth], amount: 2 tsp}
  - {seeds: [worcestershire sauce], with: [broth, sauce_tomato], amount: 1 tbsp}
chinese:
  - {seeds: [five-spice powder], with: [sweet_flour, sugar, cooked_garlic], amount: 1 tsp}
  - {seeds: [ginger], with: [garlic, onion, sweet_milk, fruit_sugar, butter], amount: 1 tbsp}
japanese:
  - {seeds: [matcha], with: [sweet_flour, sugar], amount: 1 tbsp, not_with: [cocoa powder, cinnamon]}
  - {seeds: [miso], not_in: [yeast_bread], with: [butter, cream, broth, dressing, garlic], amount: 1 1/2 tbsp}
  - {seeds: [mirin], with: [broth, dressing, sauce_tomato], amount: 2 tbsp}
  - {seeds: [yuzu juice], with: [fruit_sugar, drink], amount: 2 tbsp}
korean:
  - {seeds: [gochujang], with: [cooked_garlic, dressing, fried_onion], amount: 2 tbsp}
  - {seeds: [sesame oil], with: [acid, cream], amount: 2 tsp}
  - {seeds: [yuja marmalade], with: [vanilla, sweet_milk, fruit_sugar, drink], amount: 3 tbsp}
  - {seeds: [ginger], with: [sweet_milk, fruit_sugar, butter, onion], amount: 2 tsp}
thai:
  - {seeds: [red curry paste], with: [cooked_garlic, fried_onion], amount: 2 tbsp}
  - {seeds: [coconut milk], with: [sweet_milk, cream, broth], share: 0.45}
  - {seeds: [pandan extract], not_in: [quick_bread, cornbread, flatbread], with: [vanilla, sweet_milk], amount: 1/2 tsp, not_with: [_dark, whole wheat flour, sourdough starter]}
  - {seeds: [lime zest], with: [sweet_flour, sugar, garlic], amount: 2 tsp}
vietnamese:
  - {seeds: [lemongrass], with: [cooked_garlic, fried_onion], amount: 2, prep: tender cores minced}
  - {seeds: [fish sauce], with: [broth, sauce_tomato, acid], amount: 1 tbsp}
  - {seeds: [coconut milk], with: [sweet_milk], share: 0.45}
  - {seeds: [pandan extract], not_in: [quick_bread, cornbread, flatbread], with: [vanilla, sweet_milk], amount: 1/2 tsp, not_with: [_dark, whole wheat flour, sourdough starter]}
  - {seeds: [ginger], with: [fruit_sugar], amount: 2 tsp}
