# Mayonnaise
mayonnaise: {roles: [mayonnaise], aka: [mayo, light mayonnaise, real mayonnaise, miracle whip, creamy salad dressing, salad cream, hellmann's mayonnaise, mayonaise, mayonnais, miracle whip dressing], contains: [egg, mustard], cup: 225, weights: {jar: 850}, dose: 56, usda: "04025"}
japanese mayonnaise: {is: mayonnaise, plural: Japanese mayonnaise, short: mayonnaise, aka: [kewpie mayonnaise, kewpie mayo, kewpie], allergens: [soy]}
vegan mayonnaise: {roles: [mayonnaise], short: mayonnaise, aka: [vegan mayo, eggless mayonnaise, egg-free mayonnaise, vegenaise, free from mayonnaise, veg mayonnaise], like: [mayonnaise, japanese mayonnaise, aioli], contains: [mustard], cup: 225, dose: 56, usda: "04025"}
aioli: {is: mayonnaise, aka: [garlic mayonnaise, garlic mayo, alioli, garlic aioli, rouille], contains: [garlic]}
spicy mayonnaise: {is: mayonnaise, aka: [spicy mayo, chipotle mayonnaise, chipotle mayo, sriracha mayo, sriracha mayonnaise, tandoori mayo, achari mayo], contains: [chile, garlic], heat: 0.004}
tartar sauce: {roles: [table_sauce], aka: [tartare sauce], contains: [mayonnaise, cucumber, onion], cup: 240, dose: 90, usda: "27049"}
remoulade: {roles: [table_sauce], plural: rémoulade, aka: [remoulade sauce], contains: [mayonnaise, celery, garlic, onion, worcestershire sauce], cup: 240, dose: 90, usda: "04017"}

# Dressings
salad dressing: {roles: [dressing], generic: true, short: dressing, might_be: [ranch dressing, caesar dressing, sesame dressing], cup: 240, weights: {bottle: 454}, dose: 80, usda: "04114"}
vinaigrette: {is: salad dressing, aka: [vinaigrette dressing, red wine vinaigrette, oil and vinegar dressing, lemon vinaigrette, raspberry vinaigrette, vinaigrette salad dressing], contains: [dijon mustard, wine vinegar, garlic], acid: 0.25}
balsamic vinaigrette: {is: vinaigrette, short: vinaigrette, aka: [balsamic dressing, balsamic vinaigrette salad dressing, balsamic vinaigrette dressing]}
italian dressing: {is: salad dressing, plural: Italian dressing, short: dressing, aka: [italian salad dressing, italian-style salad dressing, zesty italian dressing, greek dressing, greek salad dressing, italian vinaigrette, italian-style dressing, sun-dried tomato dressing], contains: [garlic, onion, bell pepper, wine vinegar], allergens: [milk, soy], acid: 0.25}
ranch dressing: {is: salad dressing, short: dressing, aka: [ranch, ranch salad dressing, ranch-style salad dressing, ranch dip, buttermilk dressing], contains: [mayonnaise, buttermilk, garlic, onion], allergens: [soy], usda: "04639"}
caesar dressing: {is: salad dressing, plural: Caesar dressing, short: dressing, aka: [caesar salad dressing, green goddess dressing], contains: [mayonnaise, parmesan, worcestershire sauce, garlic], usda: "43015"}
blue cheese dressing: {is: salad dressing, short: dressing, aka: [blue cheese salad dressing, bleu cheese dressing], contains: [mayonnaise, blue cheese], usda: "04539"}
thousand island dressing: {is: salad dressing, plural: Thousand Island dressing, short: dressing, aka: [russian dressing, thousand island salad dressing, burger sauce, marie rose sauce, russian salad dressing], contains: [mayonnaise, ketchup, cucumber], usda: "04017"}
french dressing: {is: salad dressing, plural: French dressing, short: dressing, aka: [catalina dressing, french salad dressing, catalina salad dressing], contains: [ketchup, mustard, garlic], usda: "04120"}
honey mustard dressing: {is: salad dressing, short: dressing, contains: [honey mustard], usda: "04703"}
coleslaw dressing: {is: salad dressing, short: dressing, aka: [poppy seed dressing, poppyseed dressing, cole slaw dressing], contains: [mayonnaise, milk, onion], usda: "43016"}
sesame dressing: {is: salad dressing, short: dressing, aka: [sesame ginger dressing, asian sesame dressing, goma dressing, ginger dressing, yuzu dressing, asian dressing], contains: [sesame seed, soy sauce, ginger, egg], usda: "04016"}
nuoc cham: {roles: [dressing, table_sauce], aka: [vietnamese dipping sauce, nam jim], contains: [fish sauce, lime, garlic, chile], cup: 250, dose: 100, heat: 0.002, acid: 0.25, usda: "06175"}
mojo: {roles: [dressing], listed: mojo marinade, aka: [mojo marinade, mojo criollo, mojo sauce], contains: [orange, garlic, onion], cup: 240, dose: 120, acid: 0.3, usda: "06164"}

# Spooned over, or dipped into
salsa: {roles: [table_sauce], aka: [tomato salsa, picante sauce, chunky salsa, mild salsa, hot salsa, salsa roja, taco sauce, red salsa, chipotle salsa, ranchero sauce], contains: [tomato, onion, chile, garlic, cilantro], cup: 260, weights: {jar: 454}, dose: 190, heat: 0.001, usda: "06164"}
salsa verde: {is: salsa, aka: [green salsa, tomatillo salsa, green taco sauce, green chile salsa, tomatillo sauce], usda: "27047"}
pico de gallo: {is: salsa, aka: [salsa fresca, fresh tomato salsa], cup: 240}
fruit salsa: {is: salsa, aka: [mango salsa, pineapple salsa, peach salsa], contains: [mango, pineapple]}
guacamole: {roles: [table_sauce], emoji: 🥑, aka: [guac], contains: [avocado, onion, lime, cilantro, chile, tomato], cup: 230, dose: 170, perishable: true, usda: "09037"}
queso dip: {roles: [table_sauce], aka: [salsa con queso, nacho cheese sauce, cheese dip, cheese sauce, nacho cheese, processed cheese sauce], contains: [cheddar, chile, onion, flour], cup: 250, weights: {jar: 425}, dose: 180, usda: "27052"}
onion dip: {roles: [table_sauce], aka: [french onion dip, spinach dip], contains: [sour cream, onion, mayonnaise], cup: 240, dose: 180, usda: "04028"}
pesto: {roles: [table_sauce, paste], emoji: 🌿, listed: basil pesto, aka: [basil pesto, pesto sauce, basil pesto sauce, green pesto, pesto genovese, traditional italian pesto, classic basil nut pesto, pistou], contains: [basil, pine nut, cashew, parmesan, garlic], cup: 250, weights: {jar: 190}, dose: 110, usda: "43015"}
red pesto: {is: pesto, listed: sun-dried tomato pesto, short: pesto, aka: [sun-dried tomato pesto, pesto rosso, tomato pesto], contains: [tomato]}
vegan pesto: {roles: [table_sauce, paste], short: pesto, aka: [dairy-free pesto], like: [pesto], contains: [basil, pine nut, cashew, garlic], cup: 250, dose: 110, usda: "43015"}
nut-free pesto: {roles: [table_sauce, paste], short: pesto, like: [pesto], contains: [basil, parmesan, garlic], cup: 250, dose: 110, usda: "43015"}
chimichurri: {roles: [table_sauce], aka: [chimichurri sauce, chermoula, zhoug, zhug], contains: [parsley, cilantro, garlic, chile, wine vinegar], cup: 230, dose: 80, heat: 0.003, acid: 0.2, usda: "04133"}
gremolata: {roles: [table_sauce], contains: [parsley, garlic, lemon], cup: 80, dose: 20, usda: "11297"}
romesco: {roles: [table_sauce], listed: romesco sauce, aka: [romesco sauce, muhammara], contains: [bell pepper, tomato, almond, hazelnut, walnut, garlic, bread, wine vinegar], cup: 240, dose: 120, usda: "27059"}
tapenade: {roles: [table_sauce], aka: [olive tapenade, olive paste, black olive tapenade, black olive paste, olivada], contains: [olive, caper, anchovy, garlic], cup: 240, dose: 45, usda: "09195"}
hummus: {roles: [table_sauce], aka: [houmous, hummous, humous], contains: [chickpea, tahini, garlic, lemon], cup: 246, weights: {container: 283}, dose: 180, perishable: true, usda: "16158"}
baba ghanoush: {roles: [table_sauce], aka: [baba ganoush, moutabal], contains: [eggplant, tahini, garlic, yogurt], cup: 240, dose: 180, perishable: true, usda: "16137"}
tahini sauce: {roles: [table_sauce, dressing], aka: [tahini dressing, tarator], contains: [tahini, garlic, lemon], cup: 240, dose: 100, usda: "27059"}
tzatziki: {roles: [table_sauce], aka: [tzatziki sauce, cacik, yogurt sauce, cucumber sauce], contains: [yogurt, cucumber, garlic], cup: 245, dose: 160, perishable: true, usda: "01116"}
raita: {roles: [table_sauce], aka: [cucumber raita], contains: [yogurt, cucumber, onion], cup: 245, dose: 200, perishable: true, usda: "01116"}
peanut sauce: {roles: [table_sauce, thick_sauce], aka: [satay sauce, thai peanut sauce], contains: [peanut, soy sauce, coconut, garlic, fish sauce, sesame seed], cup: 260, dose: 130, usda: "27059"}
cocktail sauce: {roles: [table_sauce], aka: [seafood cocktail sauce], contains: [ketchup, horseradish, worcestershire sauce], cup: 270, dose: 100, usda: "27051"}
mint sauce: {roles: [table_sauce], contains: [mint, malt vinegar], cup: 260, dose: 30, acid: 0.4, usda: "27050"}
chutney: {roles: [table_sauce], generic: true, aka: [fruit chutney], might_be: [ploughman's pickle, mango chutney], cup: 300, weights: {jar: 255}, dose: 60, acid: 0.15, usda: "06151"}
mango chutney: {is: chutney, short: chutney, aka: [major grey's chutney, major grey chutney, sweet mango chutney], contains: [mango, ginger, garlic]}
tamarind chutney: {is: chutney, aka: [sweet chutney, date and tamarind chutney, imli chutney, tamarind sauce, date tamarind chutney, sweet tamarind chutney], contains: [tamarind paste, date]}
green chutney: {is: chutney, aka: [mint chutney, cilantro chutney, coriander chutney, mint and coriander chutney, pudina chutney, hari chutney, dhaniya pudina chutney], contains: [cilantro, mint, chile, garlic], cup: 240, heat: 0.004, usda: "27047"}
coconut chutney: {is: chutney, contains: [coconut, chile, mustard seed, asafoetida], cup: 240, dose: 120, usda: "06618"}
tomato chutney: {is: chutney, aka: [tomato relish, green tomato chutney, tomato jam, red chilli relish, sweet pepper relish, chilli relish], contains: [tomato, onion, chile, garlic, bell pepper]}
onion marmalade: {is: chutney, aka: [onion chutney, caramelised onion chutney, onion jam, red onion chutney, onion relish], contains: [onion, wine vinegar]}
ploughman's pickle: {is: chutney, aka: [branston pickle, piccalilli, apple chutney, plum chutney, spiced plum chutney, fig relish, fig chutney, mostarda], contains: [onion, apple, malt vinegar, mustard], allergens: [sulphite]}
indian pickle: {roles: [table_sauce], plural: Indian pickle, aka: [lime pickle, mango pickle, achar, achaar, amba], contains: [mango, lime, chile, mustard seed, asafoetida, sesame seed], cup: 250, dose: 30, heat: 0.01, acid: 0.4, usda: "06176"}

# Cooking sauces
marinara sauce: {roles: [cooking_sauce], short: marinara, emoji: 🍅, aka: [marinara, pasta sauce, spaghetti sauce, tomato pasta sauce, tomato basil sauce, tomato and basil pasta sauce, arrabbiata sauce, pomodoro sauce, red sauce, homemade pizza and pasta sauce, ragu old world style pasta sauce, ragu old world style traditional sauce, ragu old world style traditional pasta sauce, ragu pasta sauce, ragu sauce, prego, tomato and basil sauce, traditional italian sauce, spaghetti sauce mix], contains: [tomato, onion, garlic, basil], cup: 257, weights: {jar: 680, can: 680}, dose: 680, usda: "06931"}
pizza sauce: {is: marinara sauce, short: sauce, weights: {jar: 397, can: 425}, dose: 190}
vodka sauce: {roles: [cooking_sauce], contains: [marinara sauce, cream, parmesan, vodka], cup: 250, weights: {jar: 680}, dose: 680, usda: "06931"}
meat sauce: {roles: [cooking_sauce], aka: [bolognese sauce, ragu, bolognese, sloppy joe sauce, spaghetti sauce with meat], contains: [marinara sauce, beef, pork, celery, milk, red wine], cup: 250, weights: {jar: 680}, dose: 680, usda: "06931"}
alfredo sauce: {roles: [cooking_sauce], plural: Alfredo sauce, aka: [alfredo pasta sauce, alfredo], contains: [cream, parmesan, egg, garlic, flour], cup: 250, weights: {jar: 425}, dose: 425, usda: "06930"}
white sauce: {roles: [cooking_sauce], aka: [bechamel, bechamel sauce, mornay sauce, cream sauce], contains: [milk, butter, flour], cup: 250, dose: 500, usda: "06166"}
hollandaise: {roles: [table_sauce], listed: hollandaise sauce, aka: [hollandaise sauce, bearnaise sauce, bearnaise, hollandaise sauce mix], contains: [egg, butter, lemon], cup: 240, dose: 160, usda: "04018"}
roux: {roles: [prepared], aka: [dark roux, beurre manie], contains: [flour, butter], measure: volume, cup: 220, usda: "18332"}
enchilada sauce: {roles: [cooking_sauce], listed: red enchilada sauce, aka: [red enchilada sauce], contains: [tomato, chile, garlic, onion, flour], measure: can, cup: 250, weights: {can: 283}, dose: 500, heat: 0.001, usda: "06599"}
green enchilada sauce: {is: enchilada sauce, short: enchilada sauce, aka: [green chile enchilada sauce]}
curry sauce: {roles: [cooking_sauce], emoji: 🍛, aka: [tikka masala sauce, korma sauce, butter chicken sauce, simmer sauce, katsu curry sauce, makhani gravy], contains: [curry powder, tomato, onion, cream, cashew, flour], cup: 250, weights: {jar: 425}, dose: 425, heat: 0.001, usda: "06166"}
gravy: {roles: [cooking_sauce], aka: [brown gravy, beef gravy, chicken gravy, turkey gravy, au jus, mushroom gravy], contains: [beef stock, chicken stock, flour, milk], allergens: [soy], cup: 235, weights: {can: 298, jar: 340}, dose: 300, usda: "06116"}
sausage gravy: {is: gravy, short: gravy, aka: [country gravy, pork gravy], contains: [pork]}
