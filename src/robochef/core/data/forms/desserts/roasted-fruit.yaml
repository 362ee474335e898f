family: compote
aka: [baked apples, baked fruit, baked peaches, roasted peaches]
courses: [dessert]
cuisines: [plain, italian, greek, french, british, american, caribbean, mexican, moroccan, middle_eastern, spanish, cajun]
pan: [dish, 7-by-11-inch]
title: "[{spirit:=rum, bourbon}-|{sweet:=honey, maple syrup}-|{sweet:=brown sugar}-]Roasted {fruit:plural}[ with {cream:!ice cream, cream}]"
slots:
  fruit:
    pick: {by: cuisine, cajun: [banana, peach], caribbean, mexican: [pineapple, banana], greek, moroccan, middle_eastern, spanish: [fig, apricot, peach], italian: [peach, pear], british: [apple, plum, rhubarb], default: [pear, peach, plum, apple]}
    accept: [any orchard_fruit, any stone_fruit, strawberry, grape]
    reject: [canned pear, canned peach, canned pineapple]
    room: 2
    star: true
    amount: {banana: 4, default: 650-700 g}
    prep: {any orchard_fruit: quartered and cored, banana: peeled and halved lengthwise, fig: halved, strawberry: hulled, grape: "", rhubarb: cut into 3-inch lengths, cherry: pitted, any stone_fruit: halved and pitted}
    size: {any orchard_fruit: 1.4, default: 1}
  butter: {as: melted_butter, accept: [any butter, coconut oil, olive oil], amount: 2 tbsp}
  sweet:
    pick: {by: cuisine, caribbean, mexican, british, cajun: [brown sugar], american: [maple syrup], default: [honey]}
    otherwise: [sugar]
    accept: [_table_syrup, sugar]
    amount: {by: fruit, rhubarb: 1/2 cup, grape, banana: 1 1/2 tbsp, default: 3 tbsp}
  juice: {pick: {by: cuisine, caribbean, mexican: [lime juice], default: [lemon juice, orange juice]}, accept: [apple juice, balsamic vinegar], otherwise: [water], amount: {water: 2 tbsp, any juice: 1/4 cup, default: 1 tbsp}, quiet: true}
  water: {pick: [water], room: 0, when: ["juice = any citrus_juice, balsamic vinegar", "not fruit = grape, strawberry, cherry, rhubarb"], amount: 3 tbsp}
  spirit: {as: seed_spirit, pick: {by: cuisine, caribbean: [dark rum], cajun: [bourbon], italian: [marsala], spanish: [sherry]}, accept: [_dessert_spirit, port, white wine], optional: 1}
  whole: {accept: [cinnamon stick, star anise, cardamom pod, bay leaf], optional: 0, room: 2, each: true, amount: 1 dose}
  spice: {as: warm_spice, pick: {by: cuisine, middle_eastern: [cardamom], caribbean: [allspice], french, italian: [], default: [cinnamon]}, optional: {by: whole, none: 1, default: 0}, amount: 0.6-1 dose}
  herb: {pick: {by: cuisine, french, greek: [thyme]}, accept: [rosemary, lavender], optional: 0.4, amount: 1 tsp}
  zest: {as: sweet_zest, optional: 0}
  vanilla: {as: plain_vanilla, optional: 0.5}
  essence: essence
  salt: pinch_of_salt
  citrus: {accept: [grapefruit, orange, blood orange, mandarin], optional: 0, room: 2, amount: 300 g, prep: peeled and cut into segments}
  dried: {accept: [any dried_fruit], optional: 0, amount: 1/4 cup}
  cream:
    pick: {by: cuisine, italian: [mascarpone], french: [creme fraiche], greek, moroccan, middle_eastern: [greek yogurt], mexican: [crema], default: [ice cream]}
    accept: [any yogurt, ricotta, goat cheese, whipped cream, cream, sour cream]
    optional: 1
    amount: {any ice_cream: 2 cup, goat cheese: 85 g, default: 3/4 cup}
  nuts: {as: dessert_nut, accept: [any nut, any coconut, granola, amaretti, gingersnap], optional: 1, prep: {amaretti, gingersnap: crumbled, granola: "", sliced almond, any coconut, pine nut: toasted, pistachio, peanut: chopped, default: toasted and chopped}}
steps:
  - {do: whisk, add: [butter, sweet, juice, water, spirit, spice, herb, zest, vanilla, essence, salt]}
  - {do: do, in: pan, from: small_bowl, work: 2, say: "Lay {fruit,dried,whole} in {vessel} in one layer, pour the mixture over and turn to coat."}
  - {do: roast, in: pan, oven: 400, minutes: 12-15, how: basting halfway, until: tender and browning at the edges}
  - {do: serve, say: "Cool for 5 minutes, [fold in {citrus}|baste once more] and serve[ with {cream,nuts}]."}
