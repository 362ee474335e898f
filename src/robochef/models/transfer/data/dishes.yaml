# What a transfer needs to know of each dish family.
#
#   mode     how it takes seasoning: wet (simmered), dry, cold, sweet, drink or bread
#   noun     what a title calls it, where that is not the family's name. Empty: the main food is enough
#   near     the families that it can become and still be the same kind of dish, nearest first
#   home     the cuisines that its method belongs to. Anywhere else it is planned afresh. None listed: all
#   savory   the family that it counts as when its foods are savory
#   closed   nothing can be scattered over it at the end
soup: {mode: wet, near: [chowder, noodle_soup, dal, stew]}
chowder: {mode: wet, noun: soup, near: [soup, stew]}
noodle_soup: {mode: wet, near: [soup, noodles]}
stew: {mode: wet, near: [braise, curry, tagine, gumbo, chili, soup]}
braise: {mode: wet, near: [stew, curry, tagine, gumbo, skillet]}
chili: {mode: wet, noun: stew, near: [stew, curry, braise, tagine, gumbo, beans], home: [american, mexican]}
gumbo: {mode: wet, noun: stew, near: [stew, curry, braise, tagine, soup], home: [cajun]}
tagine: {mode: wet, noun: stew, near: [stew, braise, curry, gumbo], home: [moroccan, middle_eastern]}
curry:
  {mode: wet, noun: stew, near: [stew, braise, tagine, gumbo, chili, skillet, stir_fry, beans, vegetables, soup],
   home: [indian, thai, japanese, vietnamese, caribbean]}
dal: {mode: wet, noun: stew, near: [stew, beans, soup, curry, tagine], home: [indian]}
stir_fry:
  {mode: dry, noun: skillet, near: [skillet, vegetables, curry, braise, stew],
   home: [chinese, thai, japanese, korean, vietnamese]}
fried_rice:
  {mode: dry, noun: rice, near: [pilaf, risotto, bowl], home: [chinese, thai, japanese, korean, vietnamese]}
noodles: {mode: dry, near: [pasta, noodle_soup, baked_pasta, stir_fry], home: [chinese, thai, japanese, korean, vietnamese]}
pasta: {mode: wet, near: [noodles, baked_pasta, noodle_soup, pilaf], home: &west [italian, american, greek, french, spanish, cajun, british, mexican]}
baked_pasta: {mode: wet, noun: pasta bake, near: [pasta, casserole, enchiladas, noodles, pilaf], home: *west, closed: true}
risotto: {mode: wet, noun: rice, near: [pilaf, fried_rice, bowl, porridge], home: [italian, french]}
pilaf: {mode: wet, near: [risotto, fried_rice, bowl, grain_salad]}
bowl: {mode: dry, near: [pilaf, fried_rice, grain_salad, stir_fry, skillet]}
skillet: {mode: dry, noun: "", near: [grill, stir_fry, roast, braise, vegetables]}
roast: {mode: dry, noun: "", near: [grill, skillet, braise, vegetables]}
grill: {mode: dry, noun: "", near: [roast, skillet, stir_fry]}
breaded: {mode: dry, noun: "", near: [fritters, skillet, roast]}
steamed: {mode: wet, noun: "", near: [skillet, stew, braise, vegetables]}
meatballs: {mode: dry, near: [burger, grill, fritters]}
burger: {mode: dry, noun: burgers, near: [sandwich, meatballs, fritters], closed: true}
fritters: {mode: dry, near: [burger, breaded, pancakes, meatballs]}
sandwich: {mode: cold, noun: sandwiches, near: [tacos, burger, quesadilla, toast], closed: true}
tacos: {mode: dry, noun: wraps, near: [sandwich, quesadilla, bowl, grill, skillet, stir_fry], home: [mexican, american, korean], closed: true}
quesadilla: {mode: dry, noun: melts, near: [sandwich, pizza, tacos, toast], home: [mexican, american], closed: true}
enchiladas: {mode: wet, noun: bake, near: [baked_pasta, casserole, savory_pie, stew, curry, braise], home: [mexican, american]}
pizza: {mode: dry, near: [flatbread, quesadilla, toast, savory_pie]}
casserole: {mode: wet, noun: bake, near: [baked_pasta, enchiladas, roast, savory_pie, stew, braise, curry]}
savory_pie: {mode: wet, noun: pie, near: [casserole, dumplings, quiche, stew], closed: true}
quiche: {mode: dry, near: [eggs, savory_pie]}
stuffed: {mode: dry, noun: "", near: [roast, casserole, vegetables]}
dumplings: {mode: dry, near: [savory_pie, meatballs, fritters], closed: true}
eggs: {mode: dry, near: [quiche, hash]}
hash: {mode: dry, near: [vegetables, skillet, stir_fry]}
vegetables: {mode: dry, noun: "", near: [stir_fry, roast, skillet, grill]}
mash: {mode: cold, near: [vegetables]}
beans: {mode: wet, noun: "", near: [dal, stew, chili, curry, vegetables]}
salad: {mode: cold, near: [slaw, grain_salad, creamy_salad]}
grain_salad: {mode: cold, noun: salad, near: [salad, bowl]}
creamy_salad: {mode: cold, noun: salad, near: [salad, slaw]}
slaw: {mode: cold, near: [salad]}
fruit_salad: {mode: drink, noun: salad}
toast: {mode: cold, noun: toasts, near: [sandwich]}
dip: {mode: cold, near: [salsa, pesto]}
salsa: {mode: cold, noun: relish, near: [dip, pesto, sauce]}
pesto: {mode: cold, noun: sauce, near: [salsa, dressing, dip]}
dressing: {mode: cold, closed: true}
sauce: {mode: wet, near: [salsa, dip], closed: true}
compote: {mode: sweet, closed: true}
pancakes: {mode: sweet, savory: fritters}
french_toast: {mode: sweet, noun: sweet toast}
porridge: {mode: sweet, savory: pilaf, near: [rice_pudding]}
granola: {mode: sweet, closed: true}
muffins: {mode: sweet, closed: true}
quick_bread: {mode: sweet, noun: loaf, closed: true}
cornbread: {mode: bread, closed: true}
scones: {mode: sweet, closed: true}
yeast_bread: {mode: bread, noun: bread, closed: true}
flatbread: {mode: bread, near: [pizza, yeast_bread], closed: true}
cake: {mode: sweet}
cheesecake: {mode: sweet}
cookies: {mode: sweet, closed: true}
brownies: {mode: sweet, closed: true}
bars: {mode: sweet, closed: true}
pie: {mode: sweet, savory: savory_pie, near: [crumble]}
crumble: {mode: sweet, near: [pie]}
custard: {mode: sweet, savory: eggs, noun: pudding, near: [mousse, rice_pudding]}
bread_pudding: {mode: sweet, savory: casserole}
rice_pudding: {mode: sweet, savory: pilaf, noun: pudding, near: [custard]}
mousse: {mode: sweet, noun: dessert, near: [custard]}
frozen: {mode: sweet, noun: ice}
candy: {mode: sweet, noun: sweets, savory: sauce, closed: true}
smoothie: {mode: drink, closed: true}
cooler: {mode: drink, closed: true}
cocktail: {mode: drink, closed: true}
hot_drink: {mode: drink, noun: drink, closed: true}
