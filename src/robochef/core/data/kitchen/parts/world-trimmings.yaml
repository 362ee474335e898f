# What world-sear and its kin cook beside the main food: potatoes in the oven, and bacon and vegetables in a skillet.
vessels: {veg_pan: [a large skillet, the skillet]}
slots:
  portion: {}
steps:
  - {do: roast, later: roots, when: roots, unattended: true, how: turning once, until: golden and tender,
     before: "Toss {roots:ref} with {roots_oil,salt}.", next: "Add {add} and roast[ until {until}, {time:exact} more| for {time}]."}
  - {do: render, in: veg_pan, add: cured, to: platter, until: {any cured: crisp, default: browned}, how: turning once or twice}
  - {do: saute_side, in: veg_pan, later: veg, fat: veg_oil, then: "Move to {vessel:platter} and keep warm."}
