family: fruit_salad
aka: [macedonia, fruit chaat, hwachae, fruit cup]
courses: [dessert, breakfast, salad]
cuisines: [plain, italian, mexican, moroccan, middle_eastern, thai, vietnamese, caribbean, indian, greek, spanish, french, british, american]
title: "{fruit,banana} Salad[ with {spice:=chile-lime seasoning, chaat masala, cinnamon:1}| with {juice:=any citrus_juice} and {herb}]"
slots:
  banana: {pick: [banana], optional: {by: cuisine, caribbean, indian: 0.6, default: 0}, star: true, amount: 2}
  fruit:
    pick:
      by: cuisine
      mexican: [mango, watermelon, pineapple]
      thai, vietnamese: [mango, pineapple, lychee, papaya]
      caribbean: [mango, pineapple, papaya]
      moroccan, middle_eastern: [orange, pomegranate, strawberry]
      indian: [mango, apple, pomegranate]
      greek, spanish: [peach, cantaloupe, fig, orange]
      default: [strawberry, blueberry, peach, kiwi, cantaloupe, raspberry]
    accept: [_fresh_fruit]
    reject: [banana, acai, custard apple, kumquat, crushed pineapple, passion fruit]
    count: 3
    room: 5
    star: true
    amount: {by: banana, none: 900-950 g, default: 680 g}
    cut: {any orchard_fruit, any melon, mango, papaya: cut into bite-size pieces, strawberry: quartered}
  juice: {pick: {by: cuisine, mexican, thai, vietnamese, caribbean, indian: [lime juice], moroccan, spanish: [orange juice], default: [lemon juice, lime juice]}, accept: [pineapple juice, passion fruit], optional: 1, amount: 2 tbsp}
  sweet: {pick: {by: cuisine, thai, vietnamese: [palm sugar], italian, indian, caribbean: [sugar], default: [honey]}, accept: [_table_syrup, sugar, powdered sugar], amount: 1 tbsp, quiet: true}
  zest: {as: sweet_zest, pick: {by: juice, lime juice: [lime zest], lemon juice: [lemon zest], orange juice: [orange zest]}, quiet: true, amount: 1 tsp}
  essence: {as: essence, pick: {by: cuisine, middle_eastern: [rose water], moroccan: [orange blossom water]}, reject: [peppermint extract, kewra water]}
  spirit: {as: seed_spirit, pick: {by: course, dessert: {by: cuisine, spanish: [sherry]}}, accept: [_dessert_spirit, limoncello, white wine, red wine, sparkling wine, _fruit_liqueur],
           optional: 1, amount: {sherry, red wine, white wine, sparkling wine: 3 tbsp, default: 1 tbsp}}
  spice: {pick: {by: cuisine, mexican: [chile-lime seasoning], indian: [chaat masala], moroccan, spanish: [cinnamon], caribbean, thai, vietnamese, plain: [ginger]}, accept: [cardamom, nutmeg, poppy seed, cayenne, black pepper], optional: 1, amount: {cayenne: 1 pinch, nutmeg, cardamom, cinnamon, black pepper: 1/4 tsp, default: 1 tsp}}
  dried: {pick: {by: cuisine, moroccan: [date]}, accept: [any dried_fruit], reject: [banana chip], optional: 1, amount: 1/4 cup}
  herb: {pick: [mint], accept: [basil, rosemary, thyme], optional: 1, amount: {any woody_herb: 1/2 tsp, default: 2 tbsp}, cut: {any woody_herb: very finely chopped, default: torn}}
  nuts: {as: dessert_nut, optional: {by: cuisine, moroccan, middle_eastern, thai, caribbean, spanish: 1, default: 0}}
  cream: {pick: {by: cuisine, greek: [greek yogurt]}, accept: [any yogurt, whipped cream, whipped topping, sour cream, cottage cheese, ice cream], when: "not spice = chaat masala, chile-lime seasoning", optional: 1, amount: {sour cream: 1/2 cup, default: 1 cup}}
  cream_sugar: {same: sweet, when: cream = any sour_cream, room: 0, amount: 1 tbsp}
  sweets: {accept: [marshmallow, maraschino cherry], optional: 0, amount: 1/2 cup}
  salt: pinch_of_salt
steps:
  # Cut apples and pears brown without something sharp, and are better cooked.
  - {do: do, when: fruit = any orchard_fruit, say: "{juice,spirit,cream:if}"}
  - {do: whisk, in: bowl, add: [juice, sweet, zest, essence, spirit, spice, salt], say: "Stir {add} together in {vessel}."}
  - {do: fold, add: [fruit, banana, dried, sweets], work: 5, say: "Add {add} and turn gently to coat."}
  - {do: chill, minutes: 15, say: "Refrigerate for {time:exact} for the flavors to mingle."}
  - {do: serve, before: "[Sweeten {cream:ref} with {cream_sugar}.]", add: [herb, nuts], with: cream}
