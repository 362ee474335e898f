# Fresh and dried herbs.

herb: {roles: [soft_herb], generic: true, plural: herbs, listed: fresh herbs, aka: [mixed fresh herb, fresh mixed herb, soft herb, herb sprig, fines herbes, fines herbs, 🌿], emoji: 🌿, usda: "11297"}

# Added at the end
parsley: {is: herb, listed: fresh parsley, aka: [flat-leaf parsley, italian parsley, curly parsley, parsley leaf, flat parsley, flatleaf parsley], dose: 12, cup: 60, weights: {bunch: 60, sprig: 1, leaf: 0.2, handful: 15}}
cilantro: {is: herb, listed: fresh cilantro, aka: [coriander, coriander leaf, fresh coriander, dhania, cilantro leaf, chinese parsley, hara dhania, coriander stem, cilantro stem, coriander root, cilantro root, green coriander], dose: 12, cup: 45, usda: "11165"}
culantro: {is: herb, listed: fresh culantro, aka: [recao, sawtooth herb, vietnamese coriander, rau ram], usda: "11165"}
basil: {is: herb, listed: fresh basil leaves, aka: [sweet basil, basil leaf, italian basil, purple basil, opal basil], cut: torn, dose: 14, cup: 28, weights: {bunch: 50, sprig: 2.5, leaf: 0.5, handful: 12}, usda: "02044"}
thai basil: {is: basil, listed: Thai basil leaves, short: Thai basil, aka: [holy basil, tulsi, asian basil, tulsi leaf]}
mint: {is: herb, listed: fresh mint leaves, aka: [pudina, spearmint, mint leaf, mint sprig, peppermint leaf, spearmint leaf], dose: 9, cup: 35, weights: {bunch: 40, sprig: 1.5, leaf: 0.2, handful: 10}, usda: "02065"}
dill: {is: herb, listed: fresh dill, aka: [dill leaf, dill sprig, fresh dill weed, suva, shepu, dill frond], dose: 6, cup: 48, weights: {bunch: 50, sprig: 1, leaf: 0.3, handful: 15, head: 3}, usda: "02045"}
chive: {is: herb, plural: chives, listed: fresh chives, aka: [chive blossom], contains: [onion], cut: thinly sliced, dose: 9, piece: 0.5, weights: {bunch: 25, sprig: 0.5, handful: 10}, usda: "11156"}
garlic chive: {is: chive, plural: garlic chives, aka: [chinese chive, nira], contains: [garlic], dose: 25}
tarragon: {is: herb, listed: fresh tarragon leaves, aka: [french tarragon], dose: 3, weights: {bunch: 20, sprig: 0.8, leaf: 0.1, handful: 8}, usda: "02045"}
chervil: {is: herb, listed: fresh chervil, dose: 5}
lovage: {is: herb, listed: fresh lovage leaves, allergens: [celery], dose: 3}
shiso: {is: herb, listed: shiso leaves, aka: [perilla, perilla leaf, sesame leaf], cut: thinly sliced, dose: 5, weights: {leaf: 0.7, bunch: 10, sprig: 2}, usda: "02044"}
betel leaf: {roles: [soft_herb], plural: betel leaves, aka: [paan leaf], dose: 9, piece: 3, weights: {leaf: 3}, usda: "11297"}
lemon balm: {is: herb, listed: lemon balm leaves, aka: [lemon verbena, verbena, lemon verbena leaf], dose: 4, usda: "02065"}
fennel frond: {is: herb, plural: fennel fronds, aka: [fennel leaf, fennel top], contains: [fennel], dose: 6, usda: "02045"}
celery leaf: {is: herb, plural: celery leaves, aka: [celery top], contains: [celery], dose: 8, usda: "11143"}
epazote: {is: herb, listed: fresh epazote, aka: [hoja santa], dose: 4, usda: "11984"}
edible flower: {roles: [soft_herb], plural: edible flowers, aka: [nasturtium, pansy, violet, borage, marigold petal], emoji: 🌸, cut: "", dose: 3, piece: 0.5, usda: "11416"}

# Cooked in
thyme: {is: herb, roles: [woody_herb], listed: fresh thyme leaves, aka: [lemon thyme, thyme leaf, thyme sprig], cut: "", usda: "02049"}
rosemary: {is: herb, roles: [woody_herb], listed: fresh rosemary, aka: [rosemary leaf, rosemary sprig, rosemary needle], cut: finely chopped, weights: {bunch: 20, sprig: 1.5, handful: 8}, usda: "02063"}
sage: {is: herb, roles: [woody_herb], listed: fresh sage leaves, aka: [sage leaf], dose: 4, weights: {bunch: 20, sprig: 2, leaf: 0.5, handful: 8}, usda: "02049"}
oregano: {is: herb, roles: [woody_herb], listed: fresh oregano leaves, aka: [oregano leaf, oregano sprig], usda: "02049"}
marjoram: {is: herb, roles: [woody_herb], listed: fresh marjoram leaves, aka: [sweet marjoram], usda: "02049"}
savory: {is: herb, roles: [woody_herb], listed: fresh savory leaves, aka: [summer savory, winter savory], usda: "02049"}

# Dried
dried herb: {is: herb, roles: [dried_herb], plural: dried herbs, listed: dried mixed herbs, short: herbs, aka: [mixed herb, mixed dried herb], contains: [oregano, thyme, basil], dose: 2, usda: "02027"}
dried oregano: {is: oregano, roles: [dried_herb], short: oregano, aka: [mexican oregano, ground oregano, greek oregano, dried oregano leaf, dry oregano, dried mexican oregano], dose: 1.5, usda: "02027"}
dried thyme: {is: thyme, roles: [dried_herb], short: thyme, aka: [ground thyme, dried thyme leaf, dry thyme, thyme powder], usda: "02042"}
dried basil: {is: basil, roles: [dried_herb], short: basil, aka: [dried basil leaf, dry basil], cup: 40, usda: "02003"}
dried parsley: {is: parsley, roles: [dried_herb], short: parsley, aka: [parsley flake, dried parsley flake], cup: 26, usda: "02029"}
dried rosemary: {is: rosemary, roles: [dried_herb], short: rosemary, aka: [ground rosemary, crushed rosemary], cup: 55, usda: "02036"}
dried sage: {is: sage, roles: [dried_herb], short: sage, aka: [rubbed sage, ground sage, dried rubbed sage], dose: 0.7, cup: 34, usda: "02038"}
dried dill: {is: dill, roles: [dried_herb], short: dill, aka: [dill weed, dried dill weed, dillweed], usda: "02017"}
dried mint: {is: mint, roles: [dried_herb], short: mint, aka: [mint powder, dried mint leaf, mint flake], cup: 26, usda: "02066"}
dried marjoram: {is: marjoram, roles: [dried_herb], short: marjoram, aka: [ground marjoram], dose: 0.6, cup: 29, usda: "02023"}
dried tarragon: {is: tarragon, roles: [dried_herb], short: tarragon, dose: 0.6, cup: 29, usda: "02041"}
dried savory: {is: savory, roles: [dried_herb], short: savory, aka: [ground savory], usda: "02039"}
dried chive: {is: chive, roles: [dried_herb], plural: dried chives, short: chives, aka: [freeze-dried chive], dose: 0.6, cup: 10, usda: "11615"}
dried cilantro: {is: cilantro, roles: [dried_herb], short: cilantro, aka: [dried coriander leaf], cup: 29, usda: "02012"}
dried chervil: {is: chervil, roles: [dried_herb], short: chervil, dose: 0.6, cup: 29, usda: "02008"}
dried celery: {is: celery, roles: [dried_herb], listed: dried celery flakes, short: celery flakes, aka: [celery flake], cup: 30, usda: "44055"}
dried fenugreek leaf: {roles: [dried_herb], plural: dried fenugreek leaves, short: fenugreek leaves, aka: [kasuri methi, kasoori methi, dried methi, dried methi leaf], contains: [fenugreek leaf], dose: 1.3, cup: 20, usda: "02012"}
lavender: {roles: [dried_herb], listed: dried culinary lavender, aka: [lavender flower, lavender bud, lavender blossom, dried lavender], emoji: 🪻, dose: 0.7, cup: 35, usda: "02036"}

# Taken out before serving
lime leaf: {roles: [infusion], plural: lime leaves, listed: makrut lime leaves, aka: [kaffir lime leaf, kaffir leaf], contains: [lime], dose: 2, piece: 0.5, aisle: produce, usda: "02004"}
pandan leaf: {roles: [infusion], plural: pandan leaves, aka: [pandan, screwpine leaf, pandanus leaf], dose: 8, piece: 4, aisle: produce, usda: "02004"}
