family: skillet
aka: [chicken piccata, scaloppine, lemon chicken]
means: {piccata: [caper]}
courses: [main]
cuisines: [italian]
title: "{protein} [{brine:=caper:if}Piccata|with Lemon][ with {veg:plural}]"
sides: [rice, side-potatoes, side-vegetable, side-salad, side-bread]
slots:
  protein:
    pick: [chicken breast, swordfish]
    otherwise: [tofu]
    accept: [any poultry_cut, veal cutlet, pork chop, pork tenderloin, _fish_fillet, scallop, tofu]
    reject: [pork loin, duck breast, eel, smoked haddock, herring, fresh sardine, mackerel]
    exact: true
    star: true
    amount: {tofu: 450 g, default: 600 g}
    cut: {chicken breast, turkey breast: sliced into thin cutlets, chicken thigh, pork chop: pounded thin, pork tenderloin: sliced and pounded thin,
          tofu: cut into 1/2-inch slabs, default: ""}
  flour: {pick: [flour], optional: 1, amount: 1/4 cup}
  oil: med_oil
  bacon: {as: med_bacon, accept: [pancetta, bacon, prosciutto]}
  veg: {as: med_veg, star: false, accept: [any mushroom, asparagus, zucchini, cherry tomato, artichoke heart, radish, fennel, leek], cut: {radish: quartered}, reject: [enoki], room: 2, amount: 250 g}
  onion: {as: med_onion, pick: [shallot], optional: 0.5, amount: {shallot: 1, default: 75 g}}
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  herb: {as: med_herb, optional: 0}
  chile: med_chile
  wine: med_wine
  stock: {as: med_stock, amount: {water: 1/4 cup, default: 3/4 cup}}
  brine: {as: med_brine, pick: [caper], accept: [olive, sun-dried tomato], optional: 1, amount: {caper: 3 tbsp, default: 1 dose}, quiet: true}
  cream: {accept: [cream, half-and-half, mascarpone], optional: 0, amount: 1/3 cup}
  greens: {as: med_greens, accept: [spinach, arugula], star: false}
  lemon: {as: med_lemon, optional: null, amount: 3 tbsp, star: true, quiet: true}
  zest: {as: seed_zest, accept: [lemon zest], quiet: true}
  butter: {as: butter, amount: 3 tbsp}
  cheese: {as: grating_cheese, optional: 0, amount: 30 g}
  fresh: med_fresh
  pasta: {pick: [spaghetti, linguine], accept: [_pasta, orzo], optional: {by: course, main: {by: grain, none: {by: side_root, none: 1}}}, amount: 225 g, quiet: true}
  salt: {as: salt, amount: {by: brine, none: 1 tsp, default: 3/4 tsp}}
steps:
  - {do: season, add: protein, then: "[Dredge in {flour} and shake off the excess.]"}
  - {do: sear, in: skillet, from: board, fat: oil, add: protein, to: plate,
     say: "{start}Cook {add}, in batches if need be, for {time:half} a side, until {until}. Transfer to {vessel:to}."}
  - {do: boil, add: pasta, unattended: true, until: al dente, then: "Drain and toss with a little of the cooking water.",
     say: "Cook {add} in {vessel} of boiling salted water until {until}, {time}, while you make the sauce."}
  - {do: fry, in: skillet, add: [bacon, onion], later: veg, start: "Set the skillet over medium heat. ", until: softened and golden}
  - {do: bloom, in: skillet, add: [garlic, herb, chile], join: {by: onion, none: false, default: true}, start: "[{bacon,onion,veg:if}|Set the skillet over medium heat. ]"}
  - {do: deglaze, in: skillet, add: wine}
  - {do: reduce, in: skillet, add: [stock, brine, cream], finish: false, minutes: 4, until: lightly syrupy, join: true}
  - {do: wilt, add: greens, join: true}
  - {do: stir, add: protein, work: 2,
     say: "Turn the heat to low and swirl in {butter,lemon,zest}. Return {add} with any juices and spoon the sauce over for 1 minute."}
  - {do: serve, add: [cheese, fresh], with: pasta, join: true}
