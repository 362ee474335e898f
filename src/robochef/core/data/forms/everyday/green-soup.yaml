family: soup
aka: [watercress soup, spinach soup, cream of spinach soup]
means: {watercress soup: [watercress], spinach soup: [spinach], cream of spinach soup: [spinach]}
courses: [soup]
cuisines: [plain, british, french]
title: "[{cream:=any cream:if}Cream of |Bright Green ]{leaves} Soup"
sides: [side-bread]
salt: 0.55
slots:
  leaves:
    pick: [watercress, spinach]
    accept: [arugula, chard, kale, beet greens, romaine, butter lettuce, pea shoot]
    room: 2
    star: true
    amount: {arugula, watercress, pea shoot: 225 g, default: 340 g}
    cut: roughly chopped
  oil: {as: butter, accept: [any butter, olive oil], amount: 3 tbsp, quiet: true}
  onion: {as: onion, pick: [leek, onion]}
  garlic: {as: med_garlic, optional: 0.6, amount: {garlic: 2, default: 1 dose}}
  body: {pick: [potato], accept: [white bean, celery root, cauliflower], reject: [baby potato], optional: 1, amount: {any canned_bean: 1 can, default: 280 g}, prep: {potato, celery root: peeled and diced}}
  flour: {pick: [flour], room: 0, when: not body, amount: 3 tbsp}
  stock: {as: stock, pick: [vegetable stock, chicken stock], amount: {by: cream, any milk: 2 cup, default: {by: body, none: 3 cup, default: 4 cup}}}
  cream: {pick: [cream], accept: [any cream, any milk, creme fraiche, sour cream, cream cheese], optional: 1, amount: {any milk: 1 1/2 cup, cream cheese: 85 g, default: 2/3 cup}, quiet: true}
  spice: {pick: [nutmeg], optional: 0.7, amount: 1/8 tsp, quiet: true}
  acid: {as: med_lemon, optional: {by: cream, any milk: 0, default: 1}, amount: 2 tsp}
  fresh: {as: med_fresh, pick: [chive], amount: 0.7 dose}
  cheese: {accept: [any hard_cheese, any crumbly_cheese, crouton], optional: 0, amount: {crouton: 1 cup, default: 45 g}}
steps:
  - {do: sweat, in: pot, fat: oil, add: [onion, garlic], always: true, minutes: {by: onion, none: 1, default: 7-8},
     say: "{start}[Add {add} and cook, stirring now and then, until soft but not colored, {time}.]"}
  - {do: bloom, add: flour, minutes: 2, until: it smells like pastry, join: true}
  - {do: simmer, add: [stock, body, salt, pepper], minutes: 8, pace: 1.2, until: "[{body:if}completely soft|smooth and silky]",
     say: "[{flour:if}Whisk in {stock} a little at a time and add {salt,pepper}|Add {add}]. Simmer, partly covered, until {until}, {time}."}
  - {do: wilt, add: leaves, minutes: 2, until: {any hardy_leaf: tender, default: just wilted and still bright}}
  - {do: blend, in: pot, work: 4, join: true, say: "Off the heat, puree with an immersion blender until very smooth."}
  - {do: stir, add: [cream, spice, acid], then: "Warm through without boiling, which would dull the color, and taste for salt."}
  - {do: serve, say: "Ladle into bowls[, top with {cheese,fresh}] and serve at once.", join: true}
