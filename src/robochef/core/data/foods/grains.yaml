# Rice
rice: {roles: [rice], emoji: 🍚, listed: long-grain white rice, aka: [🍚, white rice, long-grain rice, long-grain white rice, white long-grain rice, raw rice, chawal, sona masoori rice, carolina rice, regular rice], trim: rinsed, cook: {simmer: 18}, done: tender, cup: 185, usda: "20044"}
basmati rice: {is: rice, short: rice, aka: [basmati, white basmati rice, fragrant basmati rice], cook: {simmer: 15}}
jasmine rice: {is: rice, short: rice, aka: [thai jasmine rice, thai rice, fragrant rice], cook: {simmer: 15}}
parboiled rice: {is: rice, short: rice, aka: [converted rice, converted white rice, easy cook rice, idli rice, dosa rice, matta rice], cook: {simmer: 20}, usda: "20046"}
instant rice: {is: rice, short: rice, aka: [minute rice, quick-cooking rice, instant white rice, boil-in-bag rice], trim: "", cook: {simmer: 5}, cup: 95}
short-grain rice: {is: rice, listed: short-grain white rice, short: rice, aka: [sushi rice, japanese rice, short-grain white rice, medium-grain rice, medium-grain white rice, calrose rice, pudding rice, seeraga samba rice, gobindobhog rice, govind bhog rice], cook: {simmer: 15}, cup: 200, usda: "20052"}
arborio rice: {is: rice, plural: Arborio rice, short: rice, aka: [arborio, risotto rice, carnaroli rice, carnaroli, vialone nano rice], trim: "", cook: {simmer: 20}, done: creamy and just tender, cup: 200, usda: "20050"}
paella rice: {is: rice, short: rice, aka: [bomba rice, calasparra rice, valencia rice], trim: "", cup: 200, usda: "20050"}
sticky rice: {is: rice, aka: [glutinous rice, sweet rice, thai sticky rice, glutinous white rice], cook: {simmer: 20}, usda: "20054"}
brown rice: {is: rice, listed: long-grain brown rice, aka: [long-grain brown rice, brown long-grain rice, brown basmati rice, short-grain brown rice, wholegrain rice], cook: {simmer: 45}, usda: "20036"}
black rice: {is: rice, aka: [forbidden rice], cook: {simmer: 35}, usda: "20036"}
red rice: {is: rice, aka: [camargue rice], cook: {simmer: 40}, usda: "20036"}
wild rice: {roles: [grain], emoji: 🍚, aka: [wild rice blend], contains: [rice], trim: rinsed, cook: {simmer: 50}, done: tender and just split, cup: 160, usda: "20088"}
cooked rice: {is: rice, roles: [cooked_grain], short: rice, aka: [steamed rice, cooked white rice, leftover rice, steamed white rice, boiled rice, day-old rice, cooked long-grain rice, cooked white long-grain rice, cooked long-grain white rice, cooked basmati rice, cooked jasmine rice, steamed white basmati rice, steamed jasmine rice, steamed basmati rice, microwave rice, cooked short-grain rice, cooked sushi rice], cup: 158, usda: "20045"}
cooked brown rice: {is: cooked rice, contains: [brown rice], short: rice, aka: [cooked brown long-grain rice, steamed brown rice, cooked wild rice], cup: 195, usda: "20037"}
flattened rice: {roles: [couscous], listed: poha, short: poha, aka: [poha, aval, beaten rice, rice flake, avalakki], contains: [rice], cook: {simmer: 4}, done: soft, cup: 90, usda: "20044"}
puffed rice: {roles: [cereal], aka: [murmura, kurmura, puffed rice cereal], contains: [rice], cup: 15, usda: "08156"}
korean rice cake: {roles: [noodle], plural: Korean rice cakes, short: rice cakes, aka: [tteok, tteokbokki rice cake, garaetteok, nian gao, mochi], contains: [rice], cook: {simmer: 8}, done: soft and chewy, cup: 150, usda: "20058"}

# Other grains
quinoa: {roles: [grain], aka: [red quinoa, white quinoa, tricolor quinoa, black quinoa], like: [couscous, bulgur], trim: rinsed, cook: {simmer: 15}, done: tender, cup: 170, usda: "20035"}
cooked quinoa: {is: quinoa, roles: [cooked_grain], short: quinoa, cup: 185, usda: "20137"}
barley: {roles: [grain], emoji: 🌾, listed: pearl barley, aka: [pearl barley, pearled barley, pot barley, hulled barley, barley flake], allergens: [gluten], trim: rinsed, cook: {simmer: 35}, done: tender but still chewy, cup: 200, usda: "20005"}
farro: {roles: [grain], emoji: 🌾, listed: pearled farro, aka: [pearled farro, emmer, spelt, pearled spelt, spelt berry], allergens: [gluten], trim: rinsed, cook: {simmer: 25}, done: tender but still chewy, cup: 190, usda: "20140"}
wheat: {roles: [grain], generic: true, allergens: [gluten], cook: {simmer: 60}, usda: "20072"}
wheat berry: {is: wheat, plural: wheat berries, emoji: 🌾, aka: [whole wheat berry, wheat grain, kamut, rye berry], allergens: [gluten], trim: rinsed, cook: {simmer: 60}, done: tender but still chewy, cup: 190, usda: "20072"}
bulgur: {roles: [grain], emoji: 🌾, aka: [bulgur wheat, bulghur, bulgar wheat, bulgar, burghul, cracked wheat, broken wheat, dalia, bulghur wheat, godumai rava, pilavlik bulgur], allergens: [gluten], trim: "", cook: {simmer: 12}, done: tender, cup: 140, usda: "20012"}
freekeh: {roles: [grain], listed: cracked freekeh, aka: [cracked freekeh], allergens: [gluten], trim: rinsed, cook: {simmer: 20}, done: tender but still chewy, cup: 160, usda: "20012"}
mixed grain: {roles: [grain], plural: mixed grains, generic: true, aka: [glorious grain, grain blend], allergens: [gluten], cook: {simmer: 25}, done: tender, cup: 180, usda: "20005"}
millet: {roles: [grain], aka: [foxtail millet, barnyard millet, kodo millet, little millet, pearl millet, proso millet, finger millet, bajra, ragi, samai, nagli], trim: rinsed, cook: {simmer: 20}, done: tender, cup: 200, usda: "20031"}
buckwheat: {roles: [grain], listed: buckwheat groats, aka: [buckwheat groat, kasha], trim: rinsed, cook: {simmer: 12}, done: tender, cup: 165, usda: "20009"}
amaranth: {roles: [grain], aka: [amaranth seed, rajgira, teff], trim: "", cook: {simmer: 20}, done: tender, cup: 193, usda: "20001"}
sorghum: {roles: [grain], aka: [jowar, jowar seed], trim: rinsed, cook: {simmer: 55}, done: tender but still chewy, cup: 192, usda: "20067"}
couscous: {roles: [couscous], aka: [whole wheat couscous, instant couscous, golden couscous, cous cous], allergens: [gluten], cook: {simmer: 5}, done: tender, cup: 173, usda: "20028"}
pearl couscous: {is: couscous, roles: [small_pasta], short: couscous, aka: [israeli couscous, giant couscous, fregola, ptitim, moghrabieh], cook: {simmer: 9}, done: tender, cup: 150, usda: "20028"}
tapioca pearl: {roles: [starch], plural: tapioca pearls, short: tapioca, aka: [tapioca, sabudana, sago, quick-cooking tapioca, pearl tapioca, instant tapioca, minute tapioca, boba], cook: {simmer: 15}, done: translucent, cup: 152, usda: "20068"}

# Oats and brans
oat: {roles: [oats], plural: oats, listed: old-fashioned rolled oats, emoji: 🥣, aka: [rolled oat, oatmeal, old-fashioned oat, old-fashioned rolled oat, porridge oat, jumbo oat, oat flake], allergens: [gluten], cook: {simmer: 5}, done: thick and creamy, cup: 90, usda: "08120"}
quick oat: {is: oat, plural: quick oats, listed: quick-cooking oats, short: oats, aka: [quick-cooking oat, instant oat, instant oatmeal, quick-cooking oatmeal, quick-cooking rolled oat], cook: {simmer: 2}}
steel-cut oat: {is: oat, roles: [grain], plural: steel-cut oats, short: oats, aka: [irish oat, pinhead oatmeal, oat groat], trim: "", cook: {simmer: 25}, done: tender and creamy, cup: 170, usda: "08120"}
gluten-free oat: {roles: [oats], plural: gluten-free oats, listed: gluten-free rolled oats, short: oats, emoji: 🥣, aka: [gluten-free rolled oat, gluten-free oatmeal], like: [oat, quick oat], cook: {simmer: 5}, done: thick and creamy, cup: 90, usda: "08120"}
oat bran: {roles: [other_flour], contains: [oat], raw: ok, cup: 94, usda: "20033"}
wheat bran: {roles: [other_flour], aka: [bran, unprocessed bran], allergens: [gluten], raw: ok, cup: 58, usda: "20077"}
wheat germ: {roles: [other_flour], aka: [wheatgerm], allergens: [gluten], raw: ok, cup: 115, usda: "20078"}

# Flours
flour: {roles: [flour], staple: true, emoji: 🌾, listed: all-purpose flour, aka: [all-purpose flour, plain flour, white flour, maida, unbleached flour, unbleached all-purpose flour, ap flour, 00 flour, tipo 00 flour, wondra, wondra flour, refined flour, wheat flour, all-purpose unbleached flour, quick-mixing flour, seasoned flour, instant flour], allergens: [gluten], cup: 125, usda: "20081"}
bread flour: {is: flour, short: flour, aka: [strong flour, strong white flour, strong white bread flour, high-gluten flour, white bread flour, high-gluten bread flour], cup: 130, usda: "20083"}
cake flour: {is: flour, short: flour, aka: [pastry flour, soft flour], cup: 115, usda: "20084"}
self-rising flour: {roles: [other_flour], short: flour, aka: [self-raising flour, self-rising cake flour], contains: [flour, baking powder], cup: 125, usda: "20082"}
whole wheat flour: {is: flour, aka: [wholemeal flour, wholewheat flour, atta, whole wheat pastry flour, white whole wheat flour, graham flour, chapati flour, whole grain flour, multigrain flour, multigrain atta], cup: 120, usda: "20080"}
spelt flour: {is: flour, aka: [whole spelt flour, einkorn flour, kamut flour], cup: 115, usda: "20080"}
gluten-free flour blend: {roles: [flour], short: flour, aka: [gluten-free flour, gluten-free all-purpose flour, gluten-free plain flour, gluten-free baking flour, all-purpose gluten-free flour, gluten-free all-purpose baking flour, gluten-free flour mix], like: [flour, bread flour, cake flour, whole wheat flour], contains: [rice flour], cup: 140, usda: "20061"}
rye flour: {roles: [other_flour], aka: [dark rye flour, pumpernickel flour, light rye flour], allergens: [gluten], cup: 102, usda: "20064"}
barley flour: {roles: [other_flour], contains: [barley], cup: 120, usda: "20130"}
oat flour: {roles: [other_flour], aka: [oat powder, ground oat, oats flour], contains: [oat], cup: 104, usda: "20132"}
vital wheat gluten: {roles: [other_flour], aka: [wheat gluten, gluten flour, vital gluten], allergens: [gluten], cup: 130, usda: "48052"}
rice flour: {roles: [other_flour], aka: [white rice flour, brown rice flour, rice powder, toasted rice powder, ground rice, idli rava, rice rava], contains: [rice], cup: 158, usda: "20061"}
glutinous rice flour: {roles: [other_flour], aka: [sweet rice flour, mochiko, sticky rice flour], contains: [rice], cup: 130, usda: "20061"}
almond flour: {roles: [other_flour], aka: [ground almond, almond meal, almond powder, blanched almond flour, badam powder], contains: [almond], raw: ok, cup: 100, usda: "12062"}
hazelnut flour: {roles: [other_flour], aka: [hazelnut meal], contains: [hazelnut], raw: ok, cup: 100, usda: "12120"}
chestnut flour: {roles: [other_flour], contains: [chestnut], cup: 100, usda: "12099"}
coconut flour: {roles: [other_flour], contains: [coconut], raw: ok, cup: 112, usda: "12108"}
chickpea flour: {roles: [other_flour], aka: [besan, gram flour, garbanzo flour, garbanzo bean flour, sattu, roasted gram flour], contains: [chickpea], cup: 92, usda: "16157"}
lentil flour: {roles: [other_flour], aka: [urad dal flour, urad flour, moong dal flour, black gram flour], contains: [lentil], cup: 120, usda: "16157"}
buckwheat flour: {roles: [other_flour], aka: [kuttu ka atta, kuttu flour], contains: [buckwheat], cup: 120, usda: "20011"}
millet flour: {roles: [other_flour], aka: [ragi flour, bajra flour, finger millet flour, pearl millet flour, nachni flour], contains: [millet], cup: 119, usda: "20647"}
sorghum flour: {roles: [other_flour], aka: [jowar flour, sweet sorghum flour], contains: [sorghum], cup: 121, usda: "20648"}
amaranth flour: {roles: [other_flour], aka: [rajgira flour, teff flour], contains: [amaranth], cup: 120, usda: "20001"}
quinoa flour: {roles: [other_flour], aka: [quinoa flake], contains: [quinoa], cup: 112, usda: "20035"}
soy flour: {roles: [other_flour], aka: [soya flour, kinako], allergens: [soy], cup: 84, usda: "16115"}
lupin flour: {roles: [other_flour], aka: [lupine flour], allergens: [lupin], cup: 120, usda: "16076"}
cassava flour: {roles: [other_flour], aka: [manioc flour, water chestnut flour, singhara flour, singoda flour], cup: 130, usda: "20068", contains: [cassava]}
matzo meal: {roles: [crumb], aka: [matzo cake meal, matzah meal, matzoh meal, matzo farfel, cracker meal, cake meal, matzoh cake meal], allergens: [gluten], cup: 120, usda: "18217"}

# Meals and starches
cornmeal: {roles: [cornmeal], emoji: 🌽, listed: yellow cornmeal, aka: [yellow cornmeal, corn meal, white cornmeal, yellow corn meal, stone-ground cornmeal, maize flour, makki ka atta, maize meal, blue cornmeal, masarepa], contains: [corn], cook: {simmer: 20}, done: thick and smooth, cup: 150, usda: "20022"}
polenta: {is: cornmeal, aka: [instant polenta, quick-cooking polenta, coarse cornmeal], cook: {simmer: 30}, done: thick and creamy, cup: 160}
grits: {is: cornmeal, listed: stone-ground grits, aka: [corn grits, hominy grits, quick-cooking grits, quick grits, stone-ground grits, white grits, instant grits, quickcooking grits], cook: {simmer: 35}, done: thick and creamy, cup: 160, usda: "08090"}
self-rising cornmeal: {roles: [mix], aka: [cornmeal mix, self-rising cornmeal mix], contains: [cornmeal, flour], cup: 138, usda: "20024"}
masa harina: {roles: [other_flour], aka: [masa, corn masa, maseca, corn masa flour, instant masa, masa dough], contains: [corn], cup: 114, usda: "20017"}
semolina: {roles: [cornmeal], aka: [semolina flour, sooji, suji, rava, durum flour, farina, cream of wheat, durum wheat flour, ravva, durum semolina, chiroti rava], allergens: [gluten], cook: {simmer: 5}, done: thick, cup: 167, usda: "20066"}
cornstarch: {roles: [starch], aka: [cornflour, corn flour, corn starch, maize starch, cornstarch paste, cornstarch slurry, cornflour paste], contains: [corn], cup: 128, dose: 8, usda: "20027"}
potato starch: {roles: [starch], aka: [potato flour, katakuriko, sweet potato starch], like: [cornstarch], contains: [potato], cup: 160, dose: 10, usda: "11413"}
wheat starch: {roles: [starch], contains: [wheat], cup: 128, usda: "20027"}
tapioca starch: {roles: [starch], aka: [tapioca flour], like: [cornstarch], cup: 120, dose: 10, usda: "20068"}
arrowroot: {roles: [starch], listed: arrowroot powder, aka: [arrowroot powder, arrowroot starch, arrowroot flour, kuzu], like: [cornstarch], cup: 128, dose: 8, usda: "20003"}

# Breakfast cereals
cereal: {roles: [cereal], generic: true, emoji: 🥣, aka: [breakfast cereal], allergens: [gluten], might_be: [granola], cup: 30, usda: "08013"}
cornflake: {is: cereal, plural: cornflakes, aka: [corn flake, cornflakes cereal, corn flakes cereal, cornflake crumb, corn flake crumb, frosted flake, cornflakes cereal crumb], contains: [corn], cup: 28, usda: "08020"}
crispy rice cereal: {is: cereal, short: cereal, aka: [rice krispies, crisp rice cereal, rice cereal, rice krispies cereal, rice bubble], contains: [rice], cup: 28, usda: "08065"}
cereal square: {is: cereal, plural: cereal squares, aka: [chex, chex cereal, rice chex, corn chex, wheat chex, crispy rice cereal square, crispy corn cereal square, crispix, shredded wheat, shredded wheat cereal, weetabix], contains: [rice, corn], usda: "08019"}
toasted oat cereal: {is: cereal, short: cereal, aka: [cheerios, oat cereal], contains: [oat], cup: 28}
bran cereal: {is: cereal, aka: [all-bran, bran flake, bran flakes cereal, raisin bran, whole bran cereal, grape-nuts, wheat flake, wheat and barley nugget cereal, puffed wheat cereal, puffed wheat, crisp rice and wheat cereal], cup: 60, usda: "08001"}
granola: {is: cereal, aka: [muesli, granola cereal, granola bar], contains: [oat, almond, honey, raisin, coconut], allergens: [milk, peanut, sesame], cup: 115, usda: "08037"}
