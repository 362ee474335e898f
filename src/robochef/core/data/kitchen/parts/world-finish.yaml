# What each cuisine puts on a dish at the table, and the cheese and crumbs that a baked form turns on.
slots:
  fresh:
    pick: {by: cuisine, italian: [basil], greek: [dill], french: [tarragon], thai: [thai basil], mexican, indian, moroccan, vietnamese: [cilantro],
           chinese, japanese, korean, cajun, caribbean, american: [scallion], default: [parsley]}
    otherwise: [parsley, chive, cilantro]
    accept: [any soft_herb]
    amount: {scallion: 2, tarragon: 1 tbsp, dill, parsley: 2 tbsp, default: 1/4 cup}
    cut: {scallion: thinly sliced}
    quiet: true
  cheese:
    pick: &cheeses {by: cuisine, french: [gruyere], spanish: [manchego], greek: [kefalotyri], mexican: [monterey jack], cajun: [pepper jack],
                    moroccan: [gouda], plain, american, british, caribbean: [cheddar], default: [mozzarella]}
    optional: 0
    room: 0
    amount: 140 g
    cut: grated
  melting: {pick: *cheeses, optional: 0, room: 0, amount: 115 g, cut: grated, quiet: true}
  crumb: {pick: {by: cuisine, american: [butter cracker], mexican: [tortilla chip], chinese, japanese, korean, thai, vietnamese: [panko], default: [breadcrumb]},
          optional: 0, room: 0, amount: 1/2 cup, cut: {any cracker: crushed}}
  crumb_oil: {same: oil, optional: 1, room: 0, when: crumb = any crumb, amount: 1 tbsp}
  acid:
    pick: {by: cuisine, italian, french: {by: seafood, none: [], default: [lemon juice]},
           thai, vietnamese, mexican, caribbean: [lime juice], greek, middle_eastern, indian: [lemon juice], spanish: [sherry vinegar], chinese, korean: [sesame oil]}
    optional: 1
    amount: {sherry vinegar, sesame oil: 2 tsp, default: 1 tbsp}
    quiet: true
  sprinkle:
    pick: {by: cuisine, italian: {by: seafood, none: [parmesan], default: [caper]}, greek: [feta], mexican: [queso fresco], japanese: [nori], korean: [sesame seed], vietnamese: [crispy fried onion],
           moroccan: {by: crunch, none: [sliced almond]}, middle_eastern: [sumac],
           spanish: {by: melting, none: {by: cheese, none: {by: seafood, none: {by: cream, none: {by: crunch, none: [sliced almond]}, default: [manchego]}}}},
           american: {by: melting, none: {by: cheese, none: {by: seafood, none: [cheddar]}}},
           british: {by: melting, none: {by: cheese, none: {by: seafood, none: {by: cream, none: [], default: {by: curry, none: [cheddar]}}}}}}
    optional: 1
    amount: {parmesan, manchego: 40 g, feta, queso fresco, cheddar: 70 g, caper: 2 tbsp, nori: 1, sesame seed, sumac: 1 tsp, default: 1/4 cup}
    cut: {nori: cut into thin strips, sliced almond, sesame seed: toasted}
    quiet: true
  crunch: {accept: [any nut], reject: [trail mix, candied nut, honey-roasted peanut], optional: 0, amount: 1/3 cup, cut: {sliced almond, pine nut: toasted, default: toasted and chopped}}
steps:
  - {do: serve, in: table, add: [sprinkle, crunch, fresh], say: "[{acid:if}{splash} {acid}. ]Scatter {add} over the top and serve[ {how}].", splash: Stir in}
