# What takes the place of a food that a diet rules out, where the lexicon's own stand-ins are not the best or the only
# choice. A key is a food or "any ROLE". The first allowed food wins. A number is grams of it for each gram of the old
# food, and "none" takes the food out. A mode of cooking, such as `wet`, replaces the usual list in such a dish.
any poultry_cut:
  usual: turkey cutlet, pork tenderloin, salmon, tofu 0.9, plant-based chicken 0.8, portobello
  wet: turkey cutlet, pork tenderloin, chickpea 1.3, tofu 0.9, cremini mushroom
  cold: turkey cutlet, chickpea 1.3, smoked tofu 0.7
any poultry_bone_in:
  usual: pork chop 0.8, salmon 0.6, tofu 0.55, cauliflower 0.7
  wet: pork chop 0.8, chickpea 0.6, tofu 0.55, cauliflower 0.7
any chop: chicken thigh, salmon, tofu 0.85, portobello
any steak: lamb steak, chicken thigh, tuna steak, portobello, tofu 0.9
any tough_cut: beef chuck, lamb shoulder, chicken thigh, cremini mushroom 0.8, young jackfruit 0.8
any joint: sirloin roast, leg of lamb, pork loin
any ribs: short rib, tempeh 0.35
any whole_bird: whole chicken
any mince: ground turkey, ground beef, plant-based mince, canned lentil, mushroom
any sausage: chicken sausage, vegan sausage, mushroom
any smoked_sausage: smoked turkey sausage, vegan sausage, smoked tofu, mushroom
any cured: turkey bacon, vegan bacon, shiitake
any deli: deli turkey, smoked tofu, roasted red pepper
bacon bit: crispy fried onion, none
cooked bacon: smoked tofu, none
any cooked_meat: cooked chicken, chickpea 1.2, young jackfruit
any white_fish: chicken cutlet, tofu 0.9, cauliflower
any oily_fish: cod, chicken thigh, tofu 0.9, cauliflower
any shellfish:
  usual: scallop, chicken breast, cod, tofu 0.9, oyster mushroom
  cold: scallop, cooked chicken, heart of palm, artichoke heart
any bivalve: shrimp 0.4, cod 0.4, oyster mushroom 0.35
any cooked_shellfish: cooked chicken, heart of palm, artichoke heart
any canned_fish: cooked chicken, chickpea 1.6, white bean 1.6
any smoked_fish: smoked tofu, roasted red pepper
any frying_cheese: tofu, chickpea, cauliflower
any tofu: chickpea, paneer, cremini mushroom
any mushroom: zucchini, eggplant, bell pepper
anchovy: caper, none
anchovy paste: miso, none
shrimp paste: miso 2, none
bonito flake: nori 0.5, none
meatball: falafel
tortellini: cheese tortellini
ravioli: cheese ravioli
ketchup: tomato puree
ranch seasoning: dried dill 0.2
fruit cocktail: pineapple
soy flour: chickpea flour
trail mix: raisin
ham hock: smoked paprika 0.01

any butter: vegan butter, soy-free vegan butter, coconut oil 0.8, olive oil 0.8
any solid_fat:
  usual: coconut oil, vegetable oil, olive oil
  sweet: coconut oil, shortening, vegan butter 1.2
bacon fat: olive oil, vegetable oil
any milk: oat milk, soy milk, almond milk, rice milk, milk
any buttermilk: vegan buttermilk, soured rice milk
any cream:
  usual: oat cream, soy cream, coconut milk, cashew cream
  sweet: coconut cream, soy cream, oat cream
evaporated milk: coconut milk, oat cream
any coconut_milk: cream 0.8, oat cream, soy cream
any yogurt: soy yogurt, coconut yogurt, oat yogurt
any sour_cream: vegan sour cream, coconut yogurt, soy yogurt
any hard_cheese: vegetarian hard cheese, vegan parmesan, nutritional yeast 0.3
any melting_cheese: cheddar, vegan cheese, coconut-based vegan cheese
any crumbly_cheese: feta, vegan feta, coconut-based vegan cheese
any soft_cheese: cream cheese, vegan cream cheese, coconut-based cream cheese
whipped topping: whipped coconut cream
any ice_cream: ice cream, vegan ice cream, coconut milk ice cream, sorbet
milk powder: coconut milk powder, none
any mayonnaise: vegan mayonnaise, greek yogurt
any chocolate: dairy-free dark chocolate, soy-free dark chocolate
chocolate sauce: chocolate syrup, none
butterscotch chip, peanut butter chip, chocolate candy, toffee: dairy-free chocolate chip, none
honey, hot honey: maple syrup, agave syrup
gelatin: agar 0.35
any dressing: vinaigrette, lemon juice 0.3
tartar sauce, remoulade: vegan mayonnaise
tzatziki, raita: soy yogurt, coconut yogurt
cream of chicken soup, cream of mushroom soup, cream of celery soup, cream of potato soup, cheddar cheese soup, alfredo sauce, white sauce:
  cream of mushroom soup, gluten-free cream of mushroom soup, creme fraiche, cashew cream, oat cream, coconut cream

any flour: gluten-free flour blend
any crumb: panko, gluten-free breadcrumb, almond flour, cornmeal
any cracker: cracker, gluten-free cracker, tortilla chip, none
crouton: pumpkin seed 0.7, none
any cookie: speculoos cookie, gluten-free cookie
any bread: country bread, gluten-free bread, vegan gluten-free bread
any bun: vegan bun, gluten-free bun, vegan gluten-free bread
tortilla: corn tortilla
any flatbread: pita, gluten-free flatbread, corn tortilla
any short_pasta: penne, gluten-free pasta, chickpea pasta
any long_pasta: spaghetti, gluten-free spaghetti, rice noodle
any small_pasta: orzo, gluten-free orzo
any noodle: wheat noodle, rice noodle, glass noodle
any filled_pasta: egg-free gnocchi, gluten-free gnocchi
any grain: quinoa, brown rice
any cereal: puffed rice 0.5, gluten-free oat 2
semolina: cornmeal, rice flour
wheat germ, wheat bran, oat bran: flaxseed
rye flour, barley flour, oat flour: gluten-free flour blend
almond flour, hazelnut flour: flour, gluten-free flour blend

any stock: vegetable stock, chicken stock, kombu dashi, water
any stock_cube: vegetable bouillon, gluten-free vegetable bouillon, salt 0.3
any salty_sauce: tamari, coconut aminos, salt 0.15
teriyaki sauce, stir-fry sauce, bulgogi sauce, black bean sauce, char siu sauce, tonkatsu sauce, sweet soy sauce:
  gluten-free hoisin sauce, tamari 0.5, coconut aminos
any wine:
  usual: vegetable stock, water
  sweet: apple juice, orange juice, water
  drink: grape juice, apple juice
mirin: alcohol-free mirin
any beer: gluten-free beer, alcohol-free beer, vegetable stock, water
any spirit, any liqueur: apple juice, orange juice, water
any extract: alcohol-free vanilla, none
any nut: pumpkin seed, sunflower seed, none
any seed, any coconut: sunflower seed, none
any nut_butter: sunflower seed butter, tahini
any finishing_oil, any oil: vegetable oil, olive oil, sunflower oil
any onion: fennel, celery, none
any stalk: fennel, carrot, none
any aromatic, any scallion, any fresh_chile, any chile_powder, any hot_sauce, any mustard, any pickle: none
any candy, any sweet_sauce, any additive, any zest: none
