family: pilaf
aka: [rice and beans, coconut rice, arroz con gandules, moro]
courses: [side, main]
cuisines: [caribbean]
title: "Jamaican Coconut Rice and {beans:plural:1}"
sides: [side-salad]
slots:
  grain: {pick: [rice], accept: [basmati rice, jasmine rice, parboiled rice], reject: [arborio rice, sticky rice, instant rice, black rice, red rice, brown rice, short-grain rice], star: true, amount: {by: course, main: 1 1/2 cup, default: 1 cup}}
  beans: {pick: [kidney bean, pigeon pea], accept: [black bean, black-eyed pea, pinto bean, adzuki bean], star: true, amount: {by: course, main: 2 can, default: 1 can}}
  coconut: {as: island_coconut, accept: [light coconut milk, creamed coconut], star: true, amount: {creamed coconut: 50 g, default: 1.1 x grain}}
  water: {pick: [water], accept: [chicken stock, vegetable stock], amount: {by: coconut, creamed coconut: 2.2 x grain, default: 1.25 x grain}}
  oil: {as: neutral_oil, accept: [_cooking_fat], amount: 1 tbsp}
  bacon: {as: med_bacon, accept: [bacon, ham], amount: 85 g}
  onion: {as: med_onion, accept: [any onion, bell pepper], optional: 0.5, amount: 75 g}
  scallion: island_scallion
  garlic: {as: med_garlic, amount: {garlic: 2, default: 1 dose}}
  ginger: {as: ginger, optional: 0.4, amount: 2 tsp}
  thyme: island_thyme
  allspice: island_allspice
  chile: {as: island_chile, amount: 0.7 dose}
steps:
  - {do: layer_sweat, add: [bacon, onion, scallion], minutes: {bacon: 7, default: 4}}
  - {do: layer_bloom, add: [garlic, ginger, chile, thyme, allspice]}
  - {do: layer_simmer, add: [beans, coconut, water, salt], minutes: 5, until: null, finish: false}
  - {do: simmer, minutes: 18, say: "Stir in {grain}. Cover, turn the heat to low and cook until the liquid is absorbed, {time}."}
  - {do: rest, minutes: 10, verb: stand, what: it, why: off the heat with the lid on, then: "Fluff with a fork."}
vessels: {main_pan: [a heavy saucepan, the saucepan]}
