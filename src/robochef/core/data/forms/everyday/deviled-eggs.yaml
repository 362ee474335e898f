family: eggs
aka: [devilled eggs, stuffed eggs, eggs mimosa, huevos rellenos]
courses: [appetizer, side, snack]
cuisines: [plain, american, british, french, italian, greek, spanish, moroccan, middle_eastern, mexican, cajun, caribbean, japanese, korean]
title: "[{cuisine}-Style |{chile,mustard,spice:seed:1} ]Deviled Eggs[ with {mash,top,bacon,crunch:plural}]"
makes: "{12} halves"
salt: 0.7
slots:
  egg: {pick: [egg], accept: [hard-boiled egg], exact: true, star: true, amount: 6, cut: ""}
  mayo:
    pick: {by: cuisine, greek, middle_eastern: [greek yogurt], japanese: [japanese mayonnaise], default: [mayonnaise]}
    accept: [any mayonnaise, _dollop, cream cheese, ranch dressing]
    reject: [flavored yogurt, clotted cream]
    room: 2
    quiet: true
    amount: 3 tbsp
    prep: {cream cheese: softened}
  mash:
    pick: {by: cuisine, spanish, italian: [tuna], mexican: [avocado], greek: [feta], middle_eastern: [tahini], korean: [kimchi], american: [pickle relish]}
    accept: [avocado, tuna, canned salmon, smoked trout, smoked mackerel, crab, ham, anchovy, feta, goat cheese, blue cheese, cheddar, parmesan, pesto, hummus, tahini, kimchi,
             pickle, pickle relish, cornichon, sun-dried tomato, roasted red pepper, pimiento, poblano, bell pepper, canned green chile, cooked beet, celery, shallot, red onion, mango chutney]
    optional: 1
    room: 3
    each: true
    prep: {poblano: "charred, peeled, seeded and minced"}
    amount: {poblano, avocado, any canned_fish, crab, any smoked_fish: 70 g, anchovy: 8 g, any onion, tahini, pesto: 1 tbsp, default: 2 tbsp}
    cut: {avocado: mashed, any canned_fish, crab, any smoked_fish: flaked, any crumbly_cheese: crumbled, any hard_cheese, cheddar: finely grated, any table_sauce, tahini, pickle relish: "", default: minced}
  mustard: {pick: {by: cuisine, plain, american, french: [dijon mustard], british: [english mustard], cajun: [creole mustard]}, accept: [any mustard, mustard powder, worcestershire sauce],
            optional: 1, room: 2, each: true, amount: {mustard powder, wasabi: 1/2 tsp, horseradish: 1 tbsp, default: 1 1/2 tsp}}
  chile: {pick: {by: cuisine, moroccan: [harissa], mexican: [chipotle in adobo], korean: [gochujang], japanese: [miso], cajun: [hot sauce], caribbean: [scotch bonnet sauce]},
         accept: [any hot_sauce, any fresh_chile, garlic], optional: 1, amount: {miso, gochujang, harissa: 2 tsp, default: 0.35 dose}}
  acid: {as: western_acid, accept: [_acid], amount: {by: mash, avocado: 2 tsp, default: 1 tsp}, quiet: true}
  spice:
    pick: {by: cuisine, moroccan: [cumin], middle_eastern: ["za'atar"], mexican: [chili powder], cajun: [cajun seasoning], caribbean: [jamaican curry powder], greek: [dried oregano],
           japanese: [shichimi togarashi], korean: [sesame seed], spanish: [smoked paprika], default: [paprika]}
    accept: [smoked paprika, cayenne, curry powder, old bay seasoning, sumac, everything bagel seasoning, furikake, dried dill, celery seed]
    optional: 1
    room: 2
    amount: {cayenne: 1/8 tsp, default: 1/2 tsp}
  bacon: {accept: [any cured, chorizo, prosciutto], reject: [mexican chorizo, soy chorizo], optional: 0, amount: 55 g, cut: finely chopped}
  top: {pick: {by: cuisine, italian: [caper], spanish, moroccan: [green olive], greek: [kalamata olive]}, accept: [smoked salmon, cooked shrimp, roe, caper, olive, cooked bacon, pickled jalapeno, radish],
        optional: 1, room: 2, each: true, amount: {smoked salmon, cooked shrimp: 55 g, caper: 1 tbsp, default: 2 tbsp}, cut: {roe, caper: "", default: chopped}}
  crunch: {as: cuisine_crunch, optional: 0, amount: {sesame seed: 2 tsp, default: 2 tbsp}}
  fresh: {as: western_fresh, amount: 0.4 dose}
  salt: {as: salt, amount: 1/8 tsp, optional: {by: chile, miso, gochujang: 0, default: {by: mash, anchovy, feta, kimchi, any smoked_fish: 0, default: 1}}}
  pepper: {as: pepper, amount: 1/8 tsp}
steps:
  - {do: boil, in: saucepan, add: egg, when: not egg = hard-boiled egg, minutes: 11, work: 12,
     say: "Lower {add} into {vessel} of boiling water and simmer for {time:exact}. Chill in cold water for 10 minutes, then peel."}
  - {do: render, in: small_skillet, add: bacon, to: plate, meanwhile: true}
  - {do: mash, in: medium_bowl, work: 5,
     say: "Halve {egg} lengthwise and tip the yellow centers into {vessel}. Mash them with {mayo,mustard,chile,acid,salt,pepper} until very smooth.[ Work in {spice:=curry powder, jamaican curry powder, cumin, dried oregano, dried dill, celery seed}.][ Stir in {mash}.]"}
  - {do: serve, work: 4, say: "Spoon or pipe the filling back into the hollows.[ Sprinkle with {spice:!curry powder, jamaican curry powder, cumin, dried oregano, dried dill, celery seed}.][ Top with {bacon,top,crunch,fresh}.] They keep for 4 hours, covered, in the refrigerator. Serve cold."}
