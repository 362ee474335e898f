extends: tamarind-roast
aka: [lebanese wings, pomegranate chicken, harissa wings]
means: {harissa wings: [moroccan]}
cuisines: [middle_eastern, moroccan]
title: "{spice:if}[{paste:=harissa}-Glazed|{paste:=pomegranate molasses:if}Sticky Lebanese|Sticky Spiced] {protein:plural}[ with {roots,veg:plural}]"
slots:
  veg: {pick: [green bean, zucchini]}
  aromatics: {pick: [garlic], accept: [shallot, ginger, orange zest, lemon zest], count: 1}
  spice: {pick: {by: cuisine, moroccan: [ras el hanout, cumin], default: [baharat, cumin]}, accept: [_souk_spice, sumac, "za'atar", thyme, dried oregano], count: 2,
      amount: {ras el hanout, baharat: 2 tsp, cumin, paprika: 1 tsp, default: 0.7 dose}}
  marinade: {amount: 3/4 tsp}
  wine: {pick: [lemon juice], accept: [lime juice, yogurt]}
  oil: {pick: [olive oil]}
  roots_oil: {pick: [olive oil]}
  veg_oil: {pick: [olive oil]}
  paste: {pick: {by: cuisine, moroccan: [harissa], default: [pomegranate molasses]}, accept: [], amount: {harissa: 1 1/2 tbsp, default: 3 tbsp}}
  sweet: {pick: [honey], accept: [date syrup, maple syrup, apricot jam, marmalade], optional: 1, amount: {by: paste, harissa: 3 tbsp, default: 1 tbsp}}
  sour: {accept: [orange juice, pomegranate juice], amount: 1 tbsp}
  topping: {pick: [parsley, sesame seed], accept: [cilantro, mint, scallion, pistachio, sliced almond, pomegranate], count: 2}
  fresh: {pick: [yogurt], accept: [labneh, tahini sauce, tzatziki, cucumber, celery], reject: [flavored yogurt]}
