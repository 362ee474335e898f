family: skillet
aka: [sole meuniere, amandine, trout amandine, brown butter fish]
courses: [main]
cuisines: [french]
title: "{protein} [{nuts:=almond:if}Amandine|Meunière] with {veg:plural}"
slots:
  protein: {pick: [sole, trout, flounder, sea bass], accept: [_fish_fillet, scallop, shrimp], reject: [eel, smoked haddock, tuna steak], exact: true,
            star: true, amount: 600 g, cut: "",
            size: {sole, flounder, trout, tilapia, any shellfish: 1, default: large}}
  potato: {pick: [baby potato], accept: [potato], optional: 1, amount: 600 g, quiet: true}
  veg: {pick: [green bean, asparagus], accept: [any firm_veg, pea, sugar snap pea, carrot, leek, spinach, zucchini], reject: [_not_european_vegetable],
        amount: 340 g}
  flour: {pick: [flour], amount: 1/4 cup}
  oil: {as: neutral_oil, amount: 2 tbsp}
  butter: {pick: [butter], exact: true, amount: 5 tbsp}
  shallot: {pick: [shallot], accept: [garlic], optional: 0.7, amount: {shallot: 1, garlic: 2}, cut: minced, quiet: true}
  nuts: {pick: [sliced almond], accept: [almond, hazelnut, pecan], exact: true, optional: {by: protein, trout: 1, default: 0.3}, amount: 1/3 cup, quiet: true}
  brine: {pick: [caper], optional: {by: nuts, none: 0.6}, amount: 2 tbsp}
  lemon: {as: med_lemon, optional: null, quiet: true}
  fresh: {as: med_fresh, pick: [parsley, chive, chervil], count: 1-2}
  veg_butter: {pick: [butter], room: 0, amount: 1 tbsp}
steps:
  - {do: boil, later: [potato, veg], then: "Drain, toss with {veg_butter,salt} and keep covered."}
  - {do: season, add: protein, then: "Dredge in {flour} and shake off the excess."}
  - {do: sear, in: nonstick, from: board, fat: oil, add: protein, to: platter,
     say: "{start}Cook {add}, in batches if need be, for {time:half} a side, until {until}. Transfer to {vessel:to}."}
  - {do: toast, add: butter, minutes: 2-3,
     say: "Wipe out {vessel} and melt {add} over medium heat. [Add {nuts,shallot} and swirl|Swirl] until the foam turns golden brown, {time}.",
     then: "Off the heat, stir in {lemon,brine,fresh}; it will sputter."}
  - {do: serve, say: "Spoon the sauce over {protein:ref} and serve at once with {potato,veg}."}
