extends: world-stew
family: salsa
title:
  by: cuisine
  italian: "{soft,veg,greens,nuts} Pesto"
  indian: "{soft,veg,greens,nuts} Chutney"
  default: "[{cuisine}-Style ]{soft,veg,greens,nuts} Relish"
courses: [sauce]
salt: 1.0
sides: []
vessels: {main_pan: [a large deep skillet with a lid, the skillet]}
slots:
  slow: null
  lentil: null
  stock: null
  tomato: {optional: 0, amount: 200 g}
  cream: {optional: 0, room: 0}
  oil: {pick: {by: cuisine, chinese, japanese, korean, thai, vietnamese, indian, caribbean: [vegetable oil], default: [olive oil]}, amount: 1/4 cup}
  mince: null
  meat: null
  seafood: null
  ready: null
  cured: null
  soft: {optional: 0}
  veg: {optional: 0, reject: [any potato, any mushroom, any stalk, _odd_vegetable]}
  nuts: {pick: [almond], accept: [_crunch], optional: 1, room: 2, star: true, amount: {by: soft, none: {by: veg, none: 100 g, default: 40 g}, default: 40 g}, cut: ""}
  water: {pick: [water], room: 0, amount: {by: soft, none: 1/2 cup, default: 2 tbsp}}
  sprinkle: {pick: {by: cuisine, italian: [parmesan], greek: [feta], spanish: [manchego]}}
  fresh: {amount: {basil, cilantro, thai basil: 1 cup, parsley: 1/2 cup, scallion: 2, default: 2 tbsp}}
steps:
  - {do: toast, in: small_skillet, add: nuts, to: plate}
  - part: world-base
  - part: world-filling
  - part: world-last
  - {do: blend, in: processor, from: [main_pan, plate], add: [fresh, sprinkle, acid, water],
     say: "Cool for 10 minutes, then scrape into {vessel} with {nuts,add} and blend to a coarse paste."}
  - {part: world-finish, splash: Serve at room temperature., say: "{splash}"}
