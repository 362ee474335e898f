family: cookies
aka: [palmier, elephant ears]
courses: [dessert]
serves: 6
makes: "{24} palmiers"
baking: true
title: "[{spice,zest,nuts}|Caramelized] Palmiers"
slots:
  pastry: {pick: [puff pastry], star: true, quiet: true, amount: 250 g}
  sugar: {pick: [sugar], accept: [turbinado sugar, brown sugar, powdered sugar, cinnamon sugar, vanilla sugar], amount: 1/2 cup, quiet: true}
  spice: {pick: [cinnamon, cardamom], accept: [any sweet_spice, espresso powder], optional: 0.6, amount: 1 dose}
  zest: {as: sweet_zest, optional: 0}
  nuts: {accept: [any nut, sesame seed], reject: [trail mix], optional: 0, amount: 1/4 cup, prep: {any seed: "", default: very finely chopped}}
  salt: pinch_of_salt
steps:
  - {do: mix, in: small_bowl, say: "Mix {sugar,spice,zest,salt} in {vessel}. Spread half on the counter, lay {pastry} on it and cover with the rest[, then with {nuts}]. Roll out to a 12-inch square, pressing it all in.", work: 5}
  - {do: chill, minutes: 30, work: 3, say: "Fold two opposite sides in twice, so that they meet in the middle, and close it like a book. Refrigerate for {time:exact}."}
  - {do: bake, in: sheet, from: small_bowl, oven: 400, minutes: 16-20, pace: 0.7, work: 4, before: "Cut into {24} slices and lay them 2 inches apart on two baking sheets lined with parchment paper.",
     say: "Bake, flipping after 10 minutes, until caramelized on both sides, {time}.", then: Cool on a rack until crisp.}
