family: flatbread
aka: [harsha, semolina bread]
courses: [bread, breakfast]
cuisines: [moroccan]
serves: 8
makes: "{8} rounds"
baking: true
title: "[{savory,sweet} ]Harcha[ with {honey}]"
slots:
  savory: {accept: [any melting_cheese, feta, parmesan, olive, scallion, thyme, rosemary, oregano, parsley, sun-dried tomato, corn], optional: 0, room: 3, each: true, star: true, amount: {any woody_herb: 2 tsp, scallion: 3, parsley: 3 tbsp, default: 60 g}, cut: {olive: chopped}}
  sweet: {accept: [any nut, any dried_fruit, any coconut, apple, pear, banana, blueberry, chocolate chip], reject: [trail mix, banana chip], when: not savory, optional: 0, room: 2, star: true, amount: {apple, pear, banana, blueberry: 120 g, default: 1/2 cup}, cut: {apple, pear, banana, any nut: finely chopped},
          prep: {apple, pear: "peeled, cored and finely diced"}}
  grain: {accept: [cornmeal, any oats, whole wheat flour, _nutty_flour, chickpea flour, wheat germ], optional: 0, amount: 1/2 cup}
  semolina: {pick: [semolina], exact: true, star: true, quiet: true, amount: {by: grain, none: 2 cup, default: 1 1/2 cup}}
  sugar: {as: dessert_sugar, amount: {by: savory, none: 2 tbsp, default: 1 tsp}}
  powder: [baking powder, 2 tsp]
  soda: seed_soda
  salt: [salt, 1/2 tsp]
  spice: {as: warm_spice, pick: [anise seed], optional: {by: savory, none: 0.7, default: 0}}
  butter: {as: melted_butter, accept: [any butter, olive oil], amount: 6 tbsp}
  eggs: {as: eggs, optional: 0, amount: 1}
  milk: {as: milk, accept: [any milk, any buttermilk, yogurt], amount: {by: eggs, none: 3/4 cup, default: 1/2 cup}, quiet: true}
  coat: {same: semolina, amount: 3 tbsp}
  honey: {pick: [honey], accept: [_table_syrup, jam], when: not savory, optional: 1, amount: 1/4 cup}
steps:
  - {do: mix, add: [semolina, grain, sugar, powder, soda, spice, salt], work: 12, then: "Rub in {butter} until every grain is coated. Stir in {milk,eggs,savory,sweet} and leave for 10 minutes to firm up."}
  - {do: do, work: 5, say: "Shape into {8} balls, roll them in {coat} and pat into rounds 1/2 inch thick."}
  - {do: fry, in: nonstick, from: bowl, finish: false, minutes: 14, work: 14, say: "Heat {vessel}, dry, over medium-low heat. Cook in batches, turning only once, until golden and firm, about 7 minutes a side."}
  - {do: serve, say: "Split and eat warm[, with {honey}]."}
