extends: ladolemono
aka: [canarian green sauce]
cuisines: [spanish]
title: "{garlic:if}{spice:if}{herbs} Mojo Verde"
slots:
  sour: {pick: [sherry vinegar], amount: 2 tbsp}
  herbs: {pick: [cilantro, parsley], accept: [mint, basil, chive, dill, watercress, arugula], count: 1-2, optional: null, amount: 60 g, cut: roughly chopped}
  dried: {optional: 0}
  garlic: {amount: {garlic: 2, default: 1 dose}, cut: {garlic: peeled}}
  chile: {pick: [green chile], optional: 1}
  spice: {optional: 1, quiet: true}
  mustard: {optional: 0}
  sweet: {optional: 0}
  chopped: {accept: [green olive, almond, hazelnut, pistachio, walnut], cut: ""}
  raw: {pick: [green bell pepper], accept: [avocado, poblano], optional: 0.5, amount: 75 g, cut: chopped}
steps:
  - {do: blend, in: processor, add: [herbs, raw, garlic, onion, chile, chopped, dried, spice, salt, pepper], until: finely chopped, say: "Blitz {add} in {vessel} until {until}."}
  - {do: beat, in: processor, add: [sour, mustard, sweet, water], say: "Add {add}, then pour in {oil} with the motor running, to make a loose, slightly coarse sauce."}
  - {do: serve, say: "Taste for salt, and serve the same day, [{side_cutlet:if}in a bowl|with anything boiled, roasted or grilled]."}
