# What a transfer needs to know of each dish family.
#
#   mode     how it takes seasoning: wet (simmered), dry, cold, sweet, drink or bread
#   noun     what a title calls it, where that is not the family's name. Empty: the main food is enough
#   near     the families that it can become and still be the same kind of dish, nearest first
#   home     the cuisines that its method belongs to. Anywhere else a new plan comes first. None listed: all
#   savory   the family that it counts as when its foods are savory
#   also     words of a title that mean this family, whatever other words it has
#   closed   nothing can be scattered over it at the end
soup: {mode: wet, near: [chowder, noodle_soup], also: [congee, jook, pozole, posole]}
chowder: {mode: wet, noun: soup, near: [soup]}
noodle_soup: {mode: wet, near: [soup]}
stew: {mode: wet, near: [braise, curry, tagine, gumbo], also: [picadillo, chile verde, tinga]}
braise: {mode: wet, near: [stew, curry, tagine]}
chili: {mode: wet}
gumbo: {mode: wet, noun: stew, near: [stew, curry, tagine], home: [cajun]}
tagine: {mode: wet, noun: stew, near: [stew, braise, curry], home: [moroccan, middle_eastern]}
curry:
  {mode: wet, noun: stew, near: [stew, braise, tagine, gumbo],
   home: [indian, thai, japanese, vietnamese, caribbean]}
dal: {mode: wet, noun: stew, near: [stew, soup, curry], home: [indian]}
stir_fry:
  {mode: dry, noun: skillet, near: [skillet, vegetables],
   home: [chinese, thai, japanese, korean, vietnamese]}
fried_rice:
  {mode: dry, noun: rice, near: [pilaf], home: [chinese, thai, japanese, korean, vietnamese]}
noodles: {mode: dry, near: [pasta], home: [chinese, thai, japanese, korean, vietnamese]}
pasta: {mode: wet, near: [noodles], home: &west [italian, american, greek, french, spanish, cajun, british, mexican]}
baked_pasta: {mode: wet, noun: pasta bake, near: [pasta], home: *west, closed: true}
risotto: {mode: wet, noun: rice, near: [pilaf], home: [italian, french]}
pilaf: {mode: wet, near: [risotto, fried_rice], also: [khichdi, bhaat, sadam]}
bowl: {mode: dry, near: [fried_rice, stir_fry]}
skillet: {mode: dry, noun: "", near: [stir_fry]}
roast: {mode: dry, noun: "", near: [grill], also: [loaded fries, loaded sweet potato fries]}
grill: {mode: dry, noun: "", near: [roast]}
breaded: {mode: dry, noun: ""}
steamed: {mode: wet, noun: ""}
meatballs: {mode: dry}
burger: {mode: dry, noun: burgers, closed: true}
fritters: {mode: dry}
sandwich: {mode: cold, noun: sandwiches, closed: true}
tacos: {mode: dry, noun: wraps, near: [sandwich], home: [mexican, american, korean], closed: true}
quesadilla: {mode: dry, noun: melts, home: [mexican, american], closed: true}
enchiladas: {mode: wet, noun: bake, home: [mexican, american]}
pizza: {mode: dry}
casserole: {mode: wet, noun: bake, near: [baked_pasta], also: [kugel, hotdish]}
savory_pie: {mode: wet, noun: pie, closed: true}
quiche: {mode: dry, near: [eggs]}
stuffed: {mode: dry, noun: "", also: [rellenos, bharwa]}
dumplings: {mode: dry, closed: true, also: [tamales, pierogi, pierogies]}
eggs: {mode: dry, near: [quiche]}
hash: {mode: dry, near: [vegetables]}
vegetables: {mode: dry, noun: "", near: [stir_fry]}
mash: {mode: cold}
beans: {mode: wet, noun: "", near: [dal, stew, curry]}
salad: {mode: cold, near: [slaw, grain_salad]}
grain_salad: {mode: cold, noun: salad, near: [salad]}
creamy_salad: {mode: cold, noun: salad, near: [salad, slaw]}
slaw: {mode: cold, near: [salad]}
fruit_salad: {mode: drink, noun: salad}
toast: {mode: cold, noun: toasts}
dip: {mode: cold}
salsa: {mode: cold, noun: relish}
pesto: {mode: cold, noun: sauce}
dressing: {mode: cold, closed: true}
sauce: {mode: wet, closed: true}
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
flatbread: {mode: bread, closed: true}
cake: {mode: sweet}
cheesecake: {mode: sweet}
cookies: {mode: sweet, closed: true}
brownies: {mode: sweet, closed: true}
bars: {mode: sweet, savory: pizza, closed: true}
pie: {mode: sweet, savory: savory_pie, near: [crumble]}
crumble: {mode: sweet, near: [pie]}
custard: {mode: sweet, savory: eggs, noun: pudding, near: [mousse, rice_pudding]}
bread_pudding: {mode: sweet, savory: casserole}
rice_pudding: {mode: sweet, savory: pilaf, noun: pudding, near: [custard]}
mousse: {mode: sweet, noun: dessert, near: [custard]}
frozen: {mode: sweet, noun: ice}
candy: {mode: sweet, noun: sweets, savory: sauce, closed: true}
smoothie: {mode: drink, closed: true, also: [smoothie bowl, acai bowl]}
cooler: {mode: drink, closed: true}
cocktail: {mode: drink, closed: true}
hot_drink: {mode: drink, noun: drink, closed: true}
