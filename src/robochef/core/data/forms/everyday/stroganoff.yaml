extends: skillet-chicken
aka: [mushroom stroganoff]
means: {mushroom stroganoff: [portobello]}
cuisines: [plain, american, british]
title: "{veg,protein:=any mushroom:if}[{protein:=beef:if}Beef|{protein:=any mushroom:if}Mushroom|{protein}] Stroganoff"
slots:
  protein:
    pick: [sirloin steak]
    accept: [any steak, chicken breast, chicken thigh, pork tenderloin, portobello]
    amount: 500 g
    cut: cut into thin strips
    size: {any steak: 0.35, default: thin}
    quiet: true
  fruit: null
  tomato: null
  veg: {pick: [cremini mushroom], accept: [any mushroom], reject: [portobello], optional: 1, amount: 300 g, quiet: true}
  onion: {pick: [onion]}
  sauce: {pick: [dijon mustard], optional: 1}
  spice: {pick: [paprika], optional: 1}
  spice2: null
  paste: null
  herb: {pick: [thyme], optional: 0.4}
  stock: {pick: {by: protein, beef: [beef stock], chicken, pork: [chicken stock], default: [vegetable stock]}}
  jam: null
  butter: null
  cream: {pick: [sour cream, creme fraiche], optional: null, amount: 2/3 cup, quiet: true}
  brine: null
  cheese: null
  fresh: {pick: [parsley, dill], optional: 1}
  side_pasta: {pick: [egg noodle], optional: 1, quiet: true}
  side_bread: {optional: 0}
