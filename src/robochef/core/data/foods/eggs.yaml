# Eggs, and what stands in for them.

egg: {roles: [egg], plural: eggs, listed: large eggs, aka: [whole egg, free-range egg, hen egg, chicken egg, egg wash, beaten egg, anda, 🍳, 🥚], emoji: 🥚, allergens: [egg], usda: "01123"}
egg yolk: {is: egg, roles: [egg_part], plural: egg yolks, listed: large egg yolks, aka: [yolk], piece: 17, usda: "01125"}
egg white: {is: egg, roles: [egg_part], plural: egg whites, listed: large egg whites, aka: [white of egg, liquid egg white], piece: 33, usda: "01124"}
hard-boiled egg: {is: egg, roles: [prepared], plural: hard-boiled eggs, short: eggs, aka: [hard-cooked egg, boiled egg, soft-boiled egg, hardboiled egg], trim: peeled, cut: quartered, measure: count, cup: 136, piece: 50, aisle: dairy, perishable: true, usda: "01129"}
fried egg: {is: egg, roles: [prepared], plural: fried eggs, aka: [poached egg], measure: count, piece: 46, aisle: dairy, perishable: true, usda: "01128"}
scrambled egg: {is: egg, roles: [prepared], plural: scrambled eggs, contains: [milk], measure: count, piece: 60, aisle: dairy, perishable: true, usda: "01132"}
quail egg: {is: egg, plural: quail eggs, cook: {saute: 1, simmer: 3, roast: 4}, piece: 9, usda: "01140"}
duck egg: {is: egg, plural: duck eggs, aka: [salted duck egg, century egg], piece: 70, usda: "01138"}
liquid egg: {is: egg, roles: [egg_part], aka: [egg substitute, liquid egg substitute, egg beaters, egg product], measure: volume, piece: 50, liquid: true, usda: "01226"}
dried egg: {roles: [additive], aka: [egg white powder, powdered egg white, dried egg white, egg powder, powdered egg], emoji: 🥚, contains: [egg], dose: 14, cup: 107, usda: "01173"}
flax egg: {roles: [egg_part], plural: flax eggs, listed: flax eggs (each a tablespoon of ground flaxseed in three of water), short: flax eggs, aka: [flaxseed egg, flax egg replacer], like: [egg], contains: [flaxseed], raw: ok, cook: {}, piece: 50, aisle: dry goods, perishable: false, usda: "16130"}
chia egg: {roles: [egg_part], plural: chia eggs, contains: [chia seed], raw: ok, cook: {}, piece: 50, aisle: dry goods, perishable: false, usda: "16130"}
aquafaba: {roles: [egg_part], aka: [chickpea liquid, chickpea water], like: [egg white], contains: [chickpea], raw: ok, cook: {}, measure: volume, cup: 240, piece: 30, liquid: true, aisle: canned, usda: "43125"}
egg replacer: {roles: [egg_part], aka: [vegan egg, vegan egg replacer, egg replacement], contains: [potato], raw: poor, measure: volume, cup: 150, piece: 5, aisle: baking, perishable: false, usda: "11413"}
