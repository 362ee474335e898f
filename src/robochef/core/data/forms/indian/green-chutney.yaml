family: salsa
aka: [chutney, mint chutney, cilantro chutney, coconut chutney, hari chutney]
courses: [sauce]
cuisines: [indian]
title: "[{body:=any coconut, peanut, mango, green mango, avocado, tomatillo, green tomato} and {herbs:1}|{herbs}] Chutney"
serves: 6
salt: 1.1
slots:
  herbs: {pick: [cilantro, mint], count: 2, star: true, amount: {cilantro: 100 g, default: 60 g}, cut: roughly chopped}
  body: {pick: [fresh coconut, peanut, yogurt], accept: [desiccated coconut, green mango, mango, cashew, roasted gram, avocado, tomatillo, green tomato], reject: [flavored yogurt],
      optional: 0.7, room: 2, star: true, amount: {any coconut, mango, green mango: 1/2 cup, avocado, tomatillo, green tomato: 150 g, default: 1/4 cup}}
  chile: {as: green_chile, cut: roughly chopped}
  ginger: {as: ginger, cut: roughly chopped}
  garlic: {as: garlic, accept: [shallot, red onion], optional: 0.5, amount: {garlic: 1, default: 30 g}, cut: roughly chopped}
  spice: {pick: [cumin, chaat masala], accept: [cumin seed, black salt], optional: 1, count: 2, amount: 1 tsp}
  sour: {pick: [lemon juice, lime juice], accept: [tamarind paste, white vinegar, cider vinegar, white wine vinegar, red wine vinegar], amount: {tamarind paste: 2 tsp, any vinegar: 1 tbsp, default: 2 tbsp}}
  sweet: {as: cooks_sugar, amount: 1 tsp}
  water: [water, 1/4 cup]
steps:
  - {do: blend, add: [body, chile, ginger, garlic, spice, sour, sweet, salt, water], until: finely ground}
  - {do: do, add: herbs, work: 2,
     say: "Add {add} and blend in short bursts, scraping down the sides, until smooth and bright green. Add a spoonful more water only if the blades stick."}
  - {do: serve, say: "Taste: it should be sharp, hot and well salted. Serve at once[{body:=avocado:if}|, or refrigerate for up to 3 days]."}
