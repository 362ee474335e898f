family: pasta
aka: [pasta, spaghetti, ragout]
courses: [main]
cuisines: [italian, plain]
title: {by: protein, ground beef: "{pasta} Bolognese", any tough_cut, any poultry_bone_in: "{pasta} with Slow-Cooked {protein} Ragù",
        default: "{pasta} with {protein}[ and {veg:1}] Ragù"}
sides: [side-salad, side-bread]
slots:
  protein:
    pick: [ground beef, italian sausage, ground pork, beef chuck, ground lamb]
    otherwise: [green lentil]
    accept: [any mince, any sausage, beef chuck, short rib, pork shoulder, lamb shoulder, wild boar, oxtail, duck leg, rabbit, lentil]
    reject: [beef patty, mexican chorizo, soy chorizo]
    exact: true
    star: true
    quiet: true
    amount: {any lentil: 1 cup, short rib, oxtail, any poultry_bone_in: 1000 g, any tough_cut: 680 g, default: 450 g}
    prep: {any sausage: casings removed}
  pasta: {pick: {by: protein, any tough_cut, any poultry_bone_in: [pappardelle, rigatoni], default: [tagliatelle, rigatoni, spaghetti]}, accept: [_pasta, gnocchi], reject: [angel hair pasta, vermicelli], star: true, amount: {gnocchi: 560 g, default: 340 g}}
  oil: {as: med_oil, accept: [any oil, any butter], amount: 2 tbsp}
  bacon: {as: med_bacon, pick: [pancetta], exact: true, optional: {by: cuisine, italian, plain: {by: protein, ground beef: 0.4}}, amount: 85 g}
  onion: med_onion
  carrot: {pick: [carrot], optional: 1, amount: 1, cut: finely chopped, quiet: true}
  celery: {pick: [celery], accept: [fennel], optional: 1, amount: {celery: 1, default: 120 g}, cut: finely chopped, quiet: true}
  veg: {as: med_veg, star: false, pick: [cremini mushroom], optional: {by: protein, any lentil: 1}, room: 2, amount: 225 g, cut: {any mushroom: torn or thickly sliced, default: finely chopped}}
  garlic: med_garlic
  chile: med_chile
  paste: {as: med_paste, pick: [tomato paste], optional: 1}
  herb: {as: med_herb, pick: {by: protein, any tough_cut, lamb, pork: [rosemary], default: [dried oregano, rosemary]}}
  spice: {as: med_spice, pick: {by: protein, pork, any sausage: [fennel seed], default: [nutmeg]}, optional: 0.4}
  wine: {as: med_wine, pick: [red wine], accept: [white wine], amount: 3/4 cup}
  tomato: {as: med_tomato, pick: [crushed tomato], amount: {any tomato: 680 g, marinara sauce: 3 cup, default: 794 g}}
  liquid: {pick: [water], accept: [any stock], amount: {by: protein, any lentil: 2 1/2 cup, any tough_cut, any poultry_bone_in: 1 1/2 cup, default: 1/2 cup}}
  savory: {accept: [worcestershire sauce, balsamic vinegar, dried porcini, sugar], optional: 0, amount: {sugar: 1 tsp, dried porcini: 15 g, default: 1 tbsp},
           quiet: true}
  bay: bay_leaf
  milk: {pick: [milk], exact: true, optional: {by: protein, ground beef, ground pork, ground veal: 0.6}, amount: 1/2 cup}
  cream: {accept: [cream, mascarpone, creme fraiche], optional: 0, amount: 1/3 cup}
  brine: med_brine
  greens: {as: med_greens, star: false}
  cheese: grating_cheese
  fresh: {as: med_fresh, pick: [basil, parsley], optional: 0.5}
  salt: {as: salt, amount: {by: protein, any sausage: 1/4 tsp, any tough_cut: 1 1/4 tsp, default: 3/4 tsp}}
steps:
  - {do: layer_brown, add: protein, when: "protein = any tough_cut, any poultry_bone_in", before: "Pat {add:ref} dry and season with {salt}."}
  - {do: layer_sweat, add: [bacon, onion, carrot, celery], minutes: 8-10, until: soft and sweet}
  - {do: layer, add: veg, minutes: 8, finish: false, until: well browned, join: true}
  - {do: layer, add: protein, when: "protein = any mince, any sausage", finish: false, minutes: 8, how: "breaking {add:it} up", until: well browned,
     start: "[{hot:if}Turn the heat up. |Heat {fat} in {vessel} over medium-high heat. ]"}
  - {do: layer_bloom, add: [garlic, chile, paste, herb, spice]}
  - {do: layer_wine, add: wine, minutes: 3}
  - {do: layer_simmer, add: {by: protein, any mince, any sausage: [tomato, liquid, milk, savory, bay, salt, pepper], default: [tomato, liquid, milk, savory, bay, protein, salt, pepper]},
     minutes: {by: protein, any poultry_bone_in: 75, default: 40}, how: partly covered and stirring now and then,
     until: {by: protein, any mince, any sausage: thick and rich, any lentil: "{protein:ref} are tender", default: "{protein:ref} can be pulled apart with a fork"},
     then: "[Discard {bay:ref}. ][Shred {protein:=any tough_cut, any poultry_bone_in:ref} into the sauce, leaving out any bones, and skim off the fat.]"}
  - {do: layer_last, add: [greens, brine]}
  - {do: boil_pasta, add: pasta, until: al dente, say: "Near the end, bring {vessel} of salted water to a boil. Add {add} and cook until {until}, {time}."}
  - {do: toss, in: main_pan, add: pasta, say: "[Stir in {cream}. ]Toss {add} with the sauce over the heat for 1 minute, loosening it with a splash of the cooking water."}
  - {do: serve, add: [cheese, fresh], join: true}
vessels: {main_pan: [a Dutch oven or heavy pot, the pot], pasta_pot: [another large pot, the pot]}
