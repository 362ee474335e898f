family: pilaf
aka: [arroz, seafood paella, spanish rice dish]
courses: [main]
cuisines: [spanish]
title: "{saffron,paprika,tomato,chorizo:if}[{meat,seafood,chorizo} |{veg,spears:seed} |Vegetable ]Paella"
slots:
  seafood: {as: med_seafood, pick: [shrimp, mussel, squid], count: 1-2, room: 3, size: {squid: 1.3},
            optional: {by: course, main: {by: meat, none: 0.55, default: 0.15}}, each: true,
            amount: {any bivalve: 450 g, default: {by: meat, none: 340 g, default: 225 g}}}
  meat: {pick: [chicken thigh], accept: [any poultry_cut, pork tenderloin, pork chop, any sausage], reject: [_not_bite_size, duck breast], exact: true,
         optional: {by: seafood, none: 1}, star: true, amount: 450 g,
         cut: {any sausage: cut into chunks}}
  chorizo: {pick: [chorizo], accept: [smoked sausage, ham], reject: [mexican chorizo], exact: true, optional: {by: meat, none, any sausage: 0, default: 0.6},
            star: true, amount: 115 g}
  rice: {pick: [paella rice], accept: [arborio rice, short-grain rice], star: true, amount: 1 1/2 cup, prep: "", quiet: true}
  oil: med_oil
  onion: med_onion
  peppers: {pick: [red bell pepper], accept: [bell pepper], optional: 1, amount: 1, quiet: true}
  veg: {pick: {by: meat, none: {by: seafood, none: [green bean, cremini mushroom, artichoke heart], default: [green bean]}, default: [green bean]},
        accept: [any mushroom, zucchini, eggplant, fennel, cauliflower, artichoke heart], reject: [_not_european_vegetable],
        optional: {by: seafood, none: {by: meat, none: 1, default: 0.6}}, count: 1-2, room: 2, star: true, amount: {by: meat, none: 340 g,
                   default: 200 g}, cut: {green bean: halved}}
  beans: {pick: [butter bean], accept: [white bean, chickpea], optional: {by: seafood, none: {by: meat, none: 1, default: 0.2}}, amount: 1 can}
  garlic: med_garlic
  paprika: {pick: [smoked paprika], accept: [paprika, turmeric, cayenne], optional: 1, room: 2, each: true,
            amount: {smoked paprika, paprika: 2 tsp, default: 0.6 dose}, quiet: true}
  tomato: {as: med_tomato, pick: [tomato], optional: 1, amount: 250 g, cut: {any tomato: grated or finely chopped}}
  wine: {as: med_wine, optional: 0.4, amount: 1/3 cup}
  stock: {pick: {by: meat, none: {by: seafood, none: [vegetable stock], default: [fish stock]}, default: [chicken stock]}, otherwise: [water],
          accept: [any stock], amount: 4 cup}
  saffron: {pick: [saffron], optional: 1, amount: 1 pinch, quiet: true}
  herb: {as: med_herb, pick: [rosemary], accept: [_cooking_herb, bay leaf], optional: {by: seafood, none: 0.4}, amount: 0.6 dose}
  spears: {accept: [asparagus, sugar snap pea, snow pea], optional: 0, star: true, amount: 250 g}
  peas: {pick: [pea], accept: [fava bean, lima bean, roasted red pepper, pimiento, olive], optional: {by: veg, none: {by: spears, none: 0.9}}, room: 2, amount: 100 g}
  lemon: {pick: [lemon], optional: 1, amount: 1, quiet: true}
  fresh: {as: med_fresh, accept: []}
  salt: {as: salt, amount: {by: chorizo, none: {by: seafood, none: 3/4 tsp, default: 1/2 tsp}, default: 1/2 tsp}}
steps:
  - {do: layer_brown, add: [meat, chorizo], minutes: 6, how: turning now and then, before: "[Season {meat:!any sausage:ref} with {salt}.]", to: null}
  - {do: layer_sweat, add: [onion, peppers, veg], minutes: 8, until: softened}
  - {do: layer_bloom, add: [garlic, paprika, herb]}
  - {do: layer, add: [tomato, wine], minutes: 5, finish: false, until: thick and dark, join: true}
  - {do: layer_simmer, add: [stock, saffron, beans, salt], minutes: 12, finish: false,
     say: "[{hot:if}|Heat {oil} in {vessel}. ]Add {add} and bring to a boil. Sprinkle in {rice}, shake the pan to level it and don't stir again. Simmer briskly, uncovered, until the rice shows above the liquid, {time}."}
  - {do: simmer, add: [seafood, spears, peas], minutes: 8, finish: false, pace: 1,
     say: "[Arrange {add} on top. ]Cover with a lid or foil and cook over medium-low heat until the rice is tender[ and {seafood:=any bivalve:ref} have opened| and {seafood:ref} {seafood:is} opaque], {time}.",
     then: "Uncover and turn the heat to high for 1 to 2 minutes, until the base crackles."}
  - {do: serve, before: "Rest off the heat under a clean towel for 5 minutes.[ Discard any {seafood:=any bivalve:bare} that stay shut.]", add: fresh,
     with: lemon, work: 6}
vessels: {main_pan: [a paella pan or your widest skillet, the pan]}
