# Nuts, seeds, their butters, and coconut.

nut: {roles: [nut], generic: true, plural: nuts, aka: [mixed nut, nutmeat, nut meat, assorted nut, salted nut], might_be: [tree nut, peanut], usda: "12135"}
tree nut: {is: nut, generic: true, plural: tree nuts, allergens: [tree_nut]}
almond: {is: tree nut, plural: almonds, aka: [badam, whole almond, blanched almond, marcona almond, smoked almond], cup: 143, piece: 1.2, usda: "12061"}
sliced almond: {is: almond, plural: sliced almonds, short: almonds, aka: [flaked almond, almond flake], cook: {saute: 3, roast: 4}, cut: "", dose: 30, cup: 92}
slivered almond: {is: almond, plural: slivered almonds, short: almonds, aka: [almond sliver], cut: "", dose: 35, cup: 108, usda: "12062"}
walnut: {is: tree nut, plural: walnuts, aka: [walnut half, walnut piece, akhrot, english walnut, black walnut], cup: 117, piece: 4, usda: "12155"}
pecan: {is: tree nut, plural: pecans, aka: [pecan half, pecan nut, pecan piece, hickory nut], cup: 109, piece: 3, usda: "12142"}
cashew: {is: tree nut, plural: cashews, aka: [cashew nut, kaju, cashewnut], cup: 137, piece: 1.6, usda: "12087"}
pistachio: {is: tree nut, plural: pistachios, listed: shelled pistachios, aka: [pistachio nut, pista, pistachio kernel], dose: 30, cup: 123, piece: 0.7, usda: "12151"}
hazelnut: {is: tree nut, plural: hazelnuts, aka: [filbert, cobnut, hazel nut], cup: 135, piece: 1.4, usda: "12120"}
macadamia: {is: tree nut, plural: macadamias, listed: macadamia nuts, aka: [candlenut], cup: 134, piece: 2.5, usda: "12131"}
pine nut: {is: tree nut, plural: pine nuts, aka: [pinenut, pignoli, pine kernel, pinon nut, pignolia, chilgoza], cook: {saute: 3, roast: 4}, cut: "", dose: 30, cup: 135, usda: "12147"}
brazil nut: {is: tree nut, plural: brazil nuts, listed: Brazil nuts, cup: 133, piece: 5, usda: "12078"}
chestnut: {is: tree nut, plural: chestnuts, listed: cooked peeled chestnuts, aka: [roasted chestnut, 🌰], emoji: 🌰, dose: 100, cup: 143, piece: 8, usda: "12167"}
chestnut puree: {roles: [puree], aka: [chestnut cream, creme de marrons, chestnut paste], emoji: 🌰, contains: [chestnut], usda: "12101"}
chironji: {is: tree nut, aka: [charoli], cut: "", dose: 10, usda: "12147"}
candied nut: {roles: [nut], plural: candied nuts, aka: [candied pecan, candied walnut, glazed pecan, glazed walnut, spiced nut, honey roasted nut, candied almond], contains: [nut, egg white, butter], cook: {}, usda: "12156"}
peanut: {is: nut, plural: peanuts, listed: roasted peanuts, aka: [groundnut, raw peanut, salted peanut, dry-roasted peanut, moongphali, monkey nut, spanish peanut, ground nut kernel, 🥜], emoji: 🥜, contains: [legume], allergens: [peanut], cup: 146, piece: 1, usda: "16390"}
honey-roasted peanut: {is: peanut, plural: honey-roasted peanuts, short: peanuts, facts: [animal], usda: "16089", contains: [honey]}
trail mix: {roles: [nut], aka: [mixed dry fruit, dry fruit, fruit and nut, dry fruits and nuts], contains: [nut, raisin, milk], allergens: [soy, sulphite], cook: {}, cut: "", usda: "12135"}

# Butters
nut butter: {roles: [nut_butter], generic: true, aka: [mixed nut butter], contains: [nut], usda: "12195"}
peanut butter: {roles: [nut_butter], listed: creamy peanut butter, aka: [pb, skippy, jif, smooth peanut butter, crunchy peanut butter, chunky peanut butter, natural peanut butter, peanut paste, groundnut paste, powdered peanut butter], contains: [peanut], cup: 258, usda: "16098"}
almond butter: {roles: [nut_butter], like: [peanut butter], contains: [almond], usda: "12195"}
cashew butter: {roles: [nut_butter], aka: [cashew paste, cashew nut paste], like: [peanut butter], contains: [cashew], usda: "12088"}
hazelnut butter: {roles: [nut_butter], aka: [hazelnut paste], contains: [hazelnut], usda: "12120"}
pistachio butter: {roles: [nut_butter], aka: [pistachio paste], contains: [pistachio], usda: "12151"}
sunflower seed butter: {roles: [nut_butter], aka: [sunflower butter, sunbutter], emoji: 🌻, like: [peanut butter, almond butter, cashew butter, tahini], contains: [sunflower seed], usda: "12040"}
tahini: {roles: [nut_butter], aka: [tahini paste, sesame paste, tahina, sesame seed paste, sesame tahini, chinese sesame paste], emoji: 🫙, contains: [sesame seed], dose: 45, cup: 240, usda: "12166"}

# Seeds
seed: {roles: [seed], generic: true, plural: seeds, aka: [mixed seed, seed mix], might_be: [sesame seed, sunflower seed, pumpkin seed], usda: "12036"}
sesame seed: {is: seed, plural: sesame seeds, aka: [sesame, white sesame seed, toasted sesame seed, til, til seed, gingelly seed, benne seed, white sesame], allergens: [sesame], dose: 9, usda: "12023"}
black sesame seed: {is: sesame seed, plural: black sesame seeds, short: sesame seeds, aka: [black sesame]}
sunflower seed: {is: seed, roles: [seed, nut], plural: sunflower seeds, aka: [sunflower kernel, sunflower seed kernel, 🌻], emoji: 🌻, like: [pine nut, peanut, almond, cashew], cook: {saute: 3, roast: 5}, dose: 35, cup: 140, usda: "12036"}
pumpkin seed: {is: seed, roles: [seed, nut], plural: pumpkin seeds, aka: [pepita, green pumpkin seed, pumpkinseed], emoji: 🎃, like: [walnut, pecan, pistachio, hazelnut, almond], cook: {saute: 3, roast: 5}, dose: 32, cup: 129, usda: "12014"}
flaxseed: {is: seed, listed: ground flaxseed, aka: [flax seed, linseed, flax, flaxseed meal, flax meal, flax seed meal, ground flax seed, flax seed powder, alsi], cook: {}, dose: 14, cup: 112, usda: "12220"}
chia seed: {is: seed, plural: chia seeds, aka: [chia], cook: {}, dose: 24, cup: 190, usda: "12006"}
hemp seed: {is: seed, plural: hemp seeds, aka: [hemp heart], cook: {}, dose: 20, cup: 160, usda: "12036"}
melon seed: {is: seed, plural: melon seeds, aka: [magaz, watermelon seed, muskmelon seed, egusi], cup: 108, usda: "12174"}
basil seed: {is: seed, plural: basil seeds, aka: [sabja, sabja seed, tukmaria], cook: {}, dose: 10, usda: "12006"}
lotus seed: {is: seed, plural: lotus seeds, listed: puffed lotus seeds, aka: [makhana, phool makhana, fox nut], dose: 30, cup: 32, usda: "12013"}

# Coconut
coconut: {roles: [coconut], listed: unsweetened shredded coconut, aka: [shredded coconut, unsweetened coconut, dried coconut, dry coconut, copra, kopra, toasted coconut, 🥥], emoji: 🥥, usda: "12108"}
desiccated coconut: {is: coconut, short: coconut, aka: [dessicated coconut, coconut powder], allergens: [sulphite]}
sweetened coconut: {is: coconut, listed: sweetened shredded coconut, short: coconut, aka: [sweetened flaked coconut, flaked coconut, sweetened coconut flake, angel flake coconut], allergens: [sulphite], cup: 93, usda: "12179"}
coconut flake: {is: coconut, plural: coconut flakes, listed: unsweetened coconut flakes, short: coconut, aka: [coconut chip, coconut shaving, unsweetened flaked coconut], allergens: [sulphite], cup: 60}
fresh coconut: {is: coconut, short: coconut, aka: [grated coconut, coconut meat, tender coconut, nariyal, young coconut], cut: grated, dose: 40, cup: 80, piece: 400, aisle: produce, perishable: true, usda: "12104"}
coconut milk: {is: coconut, roles: [coconut_milk], listed: full-fat coconut milk, aka: [unsweetened coconut milk, canned coconut milk, thick coconut milk, coconutmilk], like: [cream, evaporated milk], usda: "12118"}
light coconut milk: {is: coconut milk, short: coconut milk, aka: [lite coconut milk, thin coconut milk, reduced-fat coconut milk, low-fat coconut milk], usda: "12176"}
coconut cream: {is: coconut, roles: [coconut_milk, cream], aka: [unsweetened coconut cream], like: [cream], dose: 120, measure: volume, cup: 240, usda: "12115"}
creamed coconut: {is: coconut, roles: [paste], aka: [solid creamed coconut, coconut butter, coconut manna, solid coconut cream], cook: {simmer: 2}, done: dissolved, dose: 50, measure: weight, aisle: canned, usda: "12177"}
cream of coconut: {roles: [syrup], aka: [coco lopez, sweetened cream of coconut], emoji: 🥥, contains: [coconut], dose: 75, cup: 296, weights: {can: 425}, aisle: canned, usda: "12116"}
coconut milk powder: {roles: [additive], emoji: 🥥, contains: [coconut, milk], dose: 30, cup: 110, usda: "12177"}
coconut water: {roles: [juice], aka: [coconut juice, tender coconut water], emoji: 🥥, contains: [coconut], cup: 240, usda: "12119"}
