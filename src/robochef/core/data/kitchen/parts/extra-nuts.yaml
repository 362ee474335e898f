# Nuts or seeds, toasted in oil and salted.
served: "sprinkled with the toasted {add:bare}"
vessels: {nut_pan: [a small pan, the small pan]}
slots:
  extra_nuts:
    accept: [any nut, sesame seed, black sesame seed, pumpkin seed, sunflower seed, flaxseed, hemp seed, melon seed, roasted gram, desiccated coconut, coconut flake, fresh coconut]
    reject: [trail mix, chestnut, candied nut, sweetened coconut]
    room: 2
    amount: {sesame seed, black sesame seed, flaxseed, hemp seed: 2 tbsp, default: 1/3 cup}
    prep: {walnut, pecan, almond, hazelnut, cashew, pistachio, peanut, macadamia: roughly chopped}
  nut_oil: {as: cuisine_oil, room: 0, amount: 1 tsp}
steps:
  - {do: toast, in: nut_pan, add: extra_nuts, minutes: 2-3, meanwhile: true, say: "Stir {add} with {nut_oil} in {vessel} over medium heat until toasted and fragrant, {time}, then tip onto a saucer."}
