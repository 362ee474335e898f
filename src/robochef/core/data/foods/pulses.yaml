# Pulses, tofu and meat substitutes. A plain bean is the canned one.

legume: {roles: [canned_bean], generic: true, plural: legumes, aka: [pulses], usda: "16051"}
bean: {is: legume, roles: [canned_bean], generic: true, plural: beans, aka: [canned bean, mixed bean, cooked bean, three bean mix, bean medley, 🫘], emoji: 🫘, usda: "16146"}
chickpea: {is: legume, roles: [canned_bean], plural: chickpeas, aka: [garbanzo, garbanzo bean, chick pea, canned chickpea, cooked chickpea, ceci bean, chole], contains: [bean], cook: {saute: 5, simmer: 10, roast: 25}, cup: 164, usda: "16358"}
black bean: {is: bean, plural: black beans, aka: [turtle bean, black turtle bean, frijoles negros], usda: "16018"}
kidney bean: {is: bean, plural: kidney beans, aka: [red kidney bean, red bean, dark red kidney bean, light red kidney bean, small red bean], usda: "16145"}
white bean: {is: bean, plural: white beans}
cannellini bean: {is: white bean, plural: cannellini beans, aka: [cannellini, white kidney bean, cannelloni bean]}
great northern bean: {is: white bean, plural: great northern beans, listed: great northern beans, aka: [northern bean], usda: "16026"}
navy bean: {is: white bean, plural: navy beans, aka: [haricot bean, pea bean, small white bean, flageolet, flageolet bean], usda: "16039"}
butter bean: {is: white bean, plural: butter beans, aka: [butterbean, gigante bean], usda: "16073"}
pinto bean: {is: bean, plural: pinto beans, aka: [pink bean, frijoles], usda: "16146"}
borlotti bean: {is: bean, plural: borlotti beans, aka: [cranberry bean, roman bean, borlotti], usda: "16021"}
black-eyed pea: {is: bean, plural: black-eyed peas, aka: [black-eyed bean, blackeyed pea, blackeye pea, field pea, crowder pea], usda: "16064"}
pigeon pea: {is: bean, plural: pigeon peas, aka: [gandules, gungo pea, green pigeon pea], usda: "16102"}
adzuki bean: {is: bean, plural: adzuki beans, aka: [azuki bean, aduki bean], usda: "16002"}
lupini bean: {roles: [pickle], plural: lupini beans, aka: [lupin, lupini, lupin bean], emoji: 🫘, contains: [legume], allergens: [lupin], dose: 100, usda: "16077"}
baked bean: {roles: [prepared], plural: baked beans, aka: [pork and beans], emoji: 🫘, contains: [navy bean, tomato, pork, onion], allergens: [mustard], measure: can, cup: 254, weights: {can: 425}, aisle: canned, usda: "16009"}
vegetarian baked bean: {roles: [prepared], plural: vegetarian baked beans, emoji: 🫘, like: [baked bean], contains: [navy bean, tomato, onion], allergens: [mustard], measure: can, cup: 254, weights: {can: 425}, aisle: canned, usda: "16006"}
chili bean: {roles: [prepared], plural: chili beans, aka: [ranch style bean, chili bean in sauce, chilli bean], emoji: 🫘, contains: [pinto bean, tomato, chile, onion, garlic, beef], allergens: [gluten, soy], measure: can, cup: 253, weights: {can: 425}, aisle: canned, usda: "43112"}
refried bean: {roles: [puree], plural: refried beans, aka: [refried black bean, frijoles refritos], emoji: 🫘, contains: [pinto bean, pork, onion, garlic], measure: can, cup: 238, weights: {can: 454}, usda: "16103"}
vegetarian refried bean: {roles: [puree], plural: vegetarian refried beans, short: beans, emoji: 🫘, like: [refried bean], contains: [pinto bean, onion, garlic], measure: can, cup: 242, weights: {can: 454}, usda: "16171"}

# Dried beans
dried bean: {is: bean, roles: [dried_bean], generic: true, plural: dried beans, aka: [dry bean, bean soup mix, dried mixed bean], usda: "16049"}
dried chickpea: {is: chickpea, roles: [dried_bean], plural: dried chickpeas, short: chickpeas, aka: [kabuli chana, dried garbanzo bean, dry chickpea, chana, white chickpea, dry garbanzo bean], cook: {simmer: 90}, cup: 200, usda: "16056"}
black chickpea: {is: dried chickpea, plural: black chickpeas, listed: dried black chickpeas, short: chickpeas, aka: [kala chana, brown chickpea, desi chana, green chickpea, hara chana]}
dried black bean: {is: black bean, roles: [dried_bean], plural: dried black beans, short: black beans, aka: [dry black bean], usda: "16014"}
dried kidney bean: {is: kidney bean, roles: [dried_bean], plural: dried kidney beans, short: kidney beans, aka: [rajma, dried red bean, dried red kidney bean, dry kidney bean, dry red bean], cook: {simmer: 90}, cup: 184, usda: "16027"}
dried white bean: {is: white bean, roles: [dried_bean], plural: dried white beans, short: white beans, aka: [dried cannellini bean, dried navy bean, dried great northern bean, dry navy bean, dry white bean, dried haricot bean, dry great northern bean], cup: 202, usda: "16049"}
dried pinto bean: {is: pinto bean, roles: [dried_bean], plural: dried pinto beans, short: pinto beans, aka: [dry pinto bean], cook: {simmer: 90}, usda: "16042"}
dried black-eyed pea: {is: black-eyed pea, roles: [dried_bean], plural: dried black-eyed peas, short: black-eyed peas, aka: [lobia, cowpea, chawli, karamani, dry black-eyed pea], cook: {simmer: 45}, cup: 167, usda: "16062"}
dried lima bean: {is: bean, roles: [dried_bean], plural: dried lima beans, short: lima beans, aka: [dried butter bean, dried fava bean, dry lima bean, vaal, field bean, hyacinth bean], cook: {simmer: 60}, usda: "16071"}
dried pea: {roles: [dried_bean], plural: dried peas, aka: [white pea, vatana, safed vatana, marrowfat pea, dried green pea, dried white pea], contains: [pea], cook: {simmer: 60}, usda: "16085"}
whole urad dal: {roles: [dried_bean], aka: [black urad dal, black gram, sabut urad, whole black gram, whole black lentil, kali dal], contains: [lentil, bean], cook: {simmer: 60}, usda: "16083"}
horse gram: {roles: [dried_bean], aka: [horse gram dal, kulith, kollu, moth bean, matki, moth dal], contains: [bean], cook: {simmer: 60}, usda: "16078"}
soybean: {roles: [dried_bean], plural: soybeans, listed: dried soybeans, aka: [soy bean, soya bean, soy, soya], contains: [legume], allergens: [soy], cook: {simmer: 180}, usda: "16108"}

# Lentils
lentil: {is: legume, roles: [lentil], plural: lentils, listed: dried lentils, aka: [brown lentil, dal, daal, dhal, whole masoor dal, dry lentil, mixed dal], usda: "16069"}
green lentil: {is: lentil, plural: green lentils, short: lentils, aka: [french lentil, puy lentil, french green lentil, lentilles du puy, du puy lentil, puy-style lentil]}
black lentil: {is: lentil, plural: black lentils, short: lentils, aka: [beluga lentil]}
red lentil: {is: lentil, plural: red lentils, short: lentils, aka: [masoor dal, split red lentil, pink lentil, pink masoor dal, orange lentil, red split lentil], cook: {simmer: 18}, done: soft and falling apart, usda: "16144"}
canned lentil: {is: lentil, roles: [canned_bean], plural: canned lentils, listed: cooked lentils, short: lentils, aka: [tinned lentil, steamed lentil, precooked lentil], cook: {saute: 3, simmer: 5}, cup: 198, usda: "16070"}
split pea: {roles: [lentil], plural: split peas, aka: [green split pea, yellow split pea, dried split pea, split yellow pea, matar dal], contains: [pea], cook: {simmer: 50}, done: soft and falling apart, usda: "16085"}
chana dal: {is: lentil, aka: [bengal gram dal, channa dal, bengal gram, split chickpea, split bengal gram, gram dal], contains: [chickpea], cook: {simmer: 50}, dose: 12, usda: "16056"}
roasted gram: {roles: [seed], aka: [roasted gram dal, roasted chana dal, pottukadalai, fried gram, roasted chana, dalia dal, roasted chickpea], emoji: 🫘, contains: [chickpea], dose: 25, cup: 150, usda: "16157"}
toor dal: {is: lentil, aka: [arhar dal, tuvar dal, toovar dal, tur dal, split pigeon pea, split toor dal, yellow lentil, toor], cook: {simmer: 40}, done: soft and falling apart, usda: "16101"}
moong dal: {is: lentil, aka: [yellow moong dal, mung dal, split mung bean, split moong dal, split yellow mung bean], cook: {simmer: 22}, done: soft and falling apart, usda: "16080"}
mung bean: {is: bean, roles: [lentil], plural: mung beans, listed: dried mung beans, aka: [green moong dal, green gram, whole moong, moong, moong bean, whole green gram, green moong], cook: {simmer: 40}, usda: "16080"}
urad dal: {is: lentil, aka: [white urad dal, split urad dal, urad, split black gram, urid dal, split black lentil, skinned split black lentil], cook: {simmer: 35}, dose: 6, usda: "16083"}

# Tofu and meat substitutes
tofu: {roles: [tofu], listed: extra-firm tofu, aka: [firm tofu, bean curd, plain tofu, beancurd, soya paneer, pressed tofu], like: [paneer], contains: [soybean], trim: drained and patted dry, piece: 400, weights: {block: 400, package: 400}, usda: "16426"}
silken tofu: {is: tofu, roles: [puree], short: tofu, aka: [soft tofu, soft silken tofu, firm silken tofu], cook: {simmer: 4}, done: heated through, trim: drained, measure: weight, piece: 340, weights: {block: 340, package: 340}, aisle: produce, perishable: true, usda: "16127"}
smoked tofu: {is: tofu, short: tofu, aka: [baked tofu, marinated tofu], like: [ham], allergens: [gluten], raw: ok, piece: 225, weights: {block: 225, package: 225}}
fried tofu: {is: tofu, short: tofu, aka: [tofu puff, aburaage, deep-fried tofu, tofu skin, yuba, bean curd sheet], raw: ok, trim: "", cup: 100, piece: 13, usda: "16129"}
fermented tofu: {roles: [paste], aka: [fermented bean curd, preserved bean curd, red fermented bean curd], emoji: 🫘, contains: [tofu, soybean], allergens: [gluten, sesame], facts: [alcohol], dose: 22, piece: 11, usda: "16132"}
tempeh: {roles: [tofu], contains: [soybean], cup: 166, piece: 227, weights: {block: 227, package: 227}, usda: "16114"}
seitan: {roles: [tofu], aka: [mock duck, wheat meat], allergens: [gluten, soy], cook: {saute: 6, simmer: 8, roast: 18}, done: browned, cut: sliced, cup: 150, usda: "43128"}
plant-based chicken: {roles: [tofu], listed: plant-based chicken pieces, aka: [vegan chicken, meat-free chicken, meat-free chick'n, meatless chicken, vegetarian chicken, chick'n, meat-free chicken bite, meat-free chick n], like: [chicken], contains: [soybean], allergens: [gluten], cook: {saute: 6, simmer: 8, roast: 15}, cut: "", cup: 140, aisle: frozen, usda: "43128"}
quorn: {roles: [tofu], listed: Quorn pieces, short: Quorn, aka: [quorn mince, mycoprotein], contains: [egg white, milk, mushroom], allergens: [gluten], cut: "", cup: 110, aisle: frozen, usda: "43128"}
plant-based mince: {roles: [mince], aka: [plant-based ground meat, vegan mince, meat-free mince, meatless farm mince, veggie mince, soy mince, soya mince, veggie crumble, soy crumble, vegetarian ground beef, meatless ground beef, vegetarian burger crumble, vegan ground beef, plant-based ground beef, vegetarian mince, meatless mince, veggie ground round, vegetarian ground beef crumble, burger-style crumble], emoji: 🌱, like: [ground beef, ground pork, ground lamb, ground turkey, ground chicken, sausage meat], contains: [soybean, pea], allergens: [gluten], raw: poor, cook: {saute: 6, simmer: 10, roast: 15}, done: browned, aisle: frozen, usda: "43137"}
soy chunk: {roles: [soaked], plural: soy chunks, aka: [soya chunk, textured vegetable protein, tvp, soy granule, soya granule, soya nugget, textured soy protein, soy curl, meal maker, texturized vegetable protein], emoji: 🫘, contains: [soybean], dose: 90, measure: volume, cup: 90, usda: "16106"}
vegan sausage: {roles: [sausage, smoked_sausage], plural: vegan sausages, aka: [plant-based sausage, meat-free sausage, vegan hot dog, meatless sausage, meatless farm sausage, meat-free hot dog sausage, meat-free hot dog], like: [sausage, pork sausage, italian sausage, smoked sausage, hot dog], contains: [soybean, pea, onion, garlic], allergens: [gluten], raw: poor, cook: {saute: 8, simmer: 8, roast: 18}, done: browned and hot through, piece: 70, aisle: frozen, usda: "16107"}
vegetarian sausage: {roles: [sausage], plural: vegetarian sausages, aka: [veggie sausage, veggie dog], contains: [vegan sausage, egg, milk], raw: poor, cook: {saute: 8, simmer: 8, roast: 18}, done: browned and hot through, piece: 50, aisle: frozen, usda: "16107"}
soy chorizo: {roles: [mince, smoked_sausage], aka: [soyrizo, vegan chorizo, vegetarian chorizo], emoji: 🌭, like: [chorizo, mexican chorizo], contains: [soybean, chile, garlic], raw: poor, cook: {saute: 5, simmer: 8}, done: browned, dose: 115, heat: 0.004, aisle: produce, usda: "16107"}
vegan bacon: {roles: [cured], aka: [tempeh bacon, plant-based bacon, meat-free bacon, meatless bacon, meat-free bacon lardon], like: [bacon, pancetta], contains: [soybean], allergens: [gluten], raw: poor, cook: {saute: 5, roast: 10}, dose: 85, measure: count, piece: 12, piece_unit: slice, aisle: produce, usda: "16104"}
vegan burger: {roles: [prepared], plural: vegan burgers, aka: [vegan burger patty, plant-based burger, meat-free burger, vegan meatball, plant-based patty, ultimate vegan burger patty], emoji: 🍔, contains: [soybean, pea, onion], allergens: [gluten], raw: poor, cook: {saute: 8, roast: 18}, done: browned and hot through, measure: count, piece: 113, aisle: frozen, usda: "16147"}
veggie burger: {roles: [prepared], plural: veggie burgers, aka: [vegetarian burger, veggie patty, bean burger, vegetarian meatball], emoji: 🍔, contains: [vegan burger, egg, milk, mushroom], raw: poor, cook: {saute: 8, roast: 18}, done: browned and hot through, measure: count, piece: 75, aisle: frozen, usda: "16147"}
natto: {roles: [pickle], emoji: 🫘, contains: [soybean], allergens: [gluten, fish, mustard], cup: 175, perishable: true, usda: "16113"}
