family: casserole
aka: [strata, egg bake, egg casserole, hash brown casserole]
courses: [breakfast, main]
cuisines: [american, plain, mexican]
title: "[{meat,veg}|{cheese:1}] [{base:=any bread:if}Strata|{base:=hash brown:if}Hash Brown Bake|Breakfast Bake]"
serves: 6
pan: [dish, 7-by-11-inch]
slots:
  eggs: {pick: [egg], accept: [liquid egg], exact: true, star: true, amount: 400 g}
  whites: {accept: [egg white, egg yolk], optional: 0, room: 2, each: true, amount: 2}
  base: {pick: {by: cuisine, mexican: [corn tortilla], default: [country bread, hash brown]}, accept: [any bread, croissant, english muffin, bagel, biscuit dough, crouton], reject: [raisin bread], star: true, quiet: true,
         amount: {hash brown: 450 g, cornbread: 4 cup, corn tortilla: 6, crouton: 140 g, default: 225 g}, prep: {hash brown: thawed and squeezed dry, crouton: "", default: cut into 1-inch pieces}}
  meat: {pick: {by: cuisine, mexican: [mexican chorizo], default: [breakfast sausage, bacon, ham]}, accept: [any sausage, any cured, any smoked_sausage, sausage meat, ground pork, ground beef, ground turkey, cooked bacon, canadian bacon],
         exact: true, optional: 0.75, star: true, size: {any sausage: 0.55}, amount: {cooked bacon: 60 g, any cured, any deli: 140 g, default: 225 g}, cut: {any sausage: casings removed, any mince: "", default: chopped}}
  oil: {as: butter, accept: [any butter, any oil], amount: 1 tbsp}
  grease: {as: butter, accept: [cooking spray], amount: 1 tsp, quiet: true}
  onion: {as: med_onion, accept: [any onion, scallion, garlic, jalapeno], amount: {garlic: 2, jalapeno: 1, default: 110 g}}
  veg: {pick: {by: cuisine, mexican: [poblano], default: [spinach, red bell pepper, cremini mushroom]}, accept: [any mushroom, _greens, broccoli, asparagus, zucchini, bell pepper, any tomato, corn, canned mushroom, canned green chile, artichoke heart], reject: [_not_american_vegetable],
        optional: {by: meat, none: 1, default: 0.5}, room: 3, star: true, amount: 170 g, cut: {corn, spinach: "", default: chopped}}
  milk: {as: milk, accept: [any milk, half-and-half, evaporated milk], amount: {by: base, any bread, any bun, crouton: 2 cup, default: 1 cup}}
  rich: {accept: [sour cream, cottage cheese, ricotta, cream], optional: 0, amount: 1/2 cup}
  spice: {as: pantry_spice, pick: {by: cuisine, mexican: [cumin], default: [mustard powder]}, accept: [dijon mustard, hot sauce, worcestershire sauce, garlic powder, onion powder, paprika, cayenne, nutmeg, _cooking_herb], reject: [lavender], optional: 1, amount: 0.8 dose}
  cheese: {pick: {by: cuisine, mexican: [monterey jack], default: [cheddar, gruyere]}, accept: [_cheese], optional: 1, room: 2, divided: true, amount: 140 g}
  fresh: {as: med_fresh, pick: {by: cuisine, mexican: [cilantro], default: [chive]}, accept: [_european_herb, salsa]}
steps:
  - {do: layer_meat, add: meat, before: null, to: null, level: medium, until: {any mince, any sausage: browned and cooked through, default: browned}}
  - {do: layer_sweat, add: onion, minutes: {garlic: 1, default: 4}, until: {garlic: fragrant, default: softened}, start: "[{hot:if}|Melt {fat:=any butter} in {vessel} over medium heat. |Heat {fat} in {vessel} over medium heat. ]"}
  - {do: layer, later: veg, join: true, until: tender and any liquid has gone, how: "{veg:=any firm_veg, any hardy_leaf:if}with a splash of water"}
  - {do: whisk, in: bowl, from: main_pan, work: 4, say: "Whisk {eggs,whites,milk,rich,spice,salt,pepper} in {vessel}. Fold in {base,cheese}[{meat,onion,veg:if}, with everything from the skillet]."}
  - {do: rest, when: "base = any bread, any bun, crouton", minutes: 20, what: it, verb: soak, why: "or refrigerate overnight", join: true}
  - {do: bake, in: pan, from: bowl, minutes: 45-50, before: "Grease {vessel} with {grease} and pour in the mixture.[ Scatter with {cheese}.]", until: "puffed, golden and set in the center (160°F)"}
  - {do: serve, work: 10, say: "Let it stand for 10 minutes[, top with {fresh}] and cut into squares."}
