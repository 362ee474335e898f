# Bought mixes, doughs and sauces in the versions that shops make for a diet. Allergens err wide, since brands differ.
gluten-free cake mix: {roles: [mix], like: [cake mix], contains: [rice, potato, sugar], allergens: [soy], cup: 130, piece: 470, weights: {package: 470, box: 470}, usda: "18144"}
vegan cake mix: {roles: [mix], aka: [dairy-free cake mix], like: [cake mix], contains: [flour, sugar], allergens: [soy], cup: 130, piece: 470, weights: {package: 470, box: 470}, usda: "18144"}
gluten-free chocolate cake mix: {roles: [mix], like: [chocolate cake mix], contains: [rice, potato, cocoa powder, sugar], allergens: [soy], cup: 130, piece: 470, weights: {package: 470, box: 470}, usda: "18144"}
vegan chocolate cake mix: {roles: [mix], like: [chocolate cake mix], contains: [flour, cocoa powder, sugar], allergens: [soy], cup: 130, piece: 470, weights: {package: 470, box: 470}, usda: "18144"}
gluten-free brownie mix: {roles: [mix], like: [brownie mix], contains: [rice, chocolate, sugar], cup: 140, weights: {package: 520, box: 520}, usda: "18152"}
vegan brownie mix: {roles: [mix], like: [brownie mix], contains: [flour, cocoa powder, sugar], allergens: [soy], cup: 140, weights: {package: 520, box: 520}, usda: "18152"}
gluten-free baking mix: {roles: [mix], aka: [gluten-free pancake mix], like: [baking mix, pancake mix], contains: [rice, potato], allergens: [soy], cup: 120, usda: "18010"}
vegan baking mix: {roles: [mix], aka: [vegan pancake mix], like: [baking mix, pancake mix], contains: [flour], allergens: [soy], cup: 120, usda: "18010"}
gluten-free cornbread mix: {roles: [mix], like: [cornbread mix], contains: [cornmeal, rice, sugar], cup: 140, weights: {package: 240, box: 240}, usda: "18022"}
vegan cornbread mix: {roles: [mix], like: [cornbread mix], contains: [cornmeal, flour, sugar], allergens: [soy], cup: 140, weights: {package: 240, box: 240}, usda: "18022"}
gluten-free crumb crust: {roles: [prepared], plural: gluten-free crumb crusts, short: crust, like: [graham cracker crust, chocolate cookie crust], contains: [gluten-free cookie, butter], measure: count, piece: 170, usda: "18942"}
vegan crumb crust: {roles: [prepared], plural: vegan crumb crusts, short: crust, like: [graham cracker crust, chocolate cookie crust], contains: [speculoos cookie, vegan butter], measure: count, piece: 170, usda: "18942"}
vegan crescent dough: {roles: [dough], short: dough, like: [crescent roll dough], contains: [flour], allergens: [soy], piece: 28, weights: {can: 227, package: 227}, usda: "18014"}
vegan biscuit dough: {roles: [dough], short: dough, like: [biscuit dough], contains: [flour], allergens: [soy], piece: 58, weights: {can: 460, package: 340}, usda: "18014"}
gluten-free puff pastry: {roles: [pastry], short: pastry, like: [puff pastry], contains: [rice, corn, butter, egg], allergens: [soy], trim: thawed, measure: count, piece: 245, piece_unit: sheet, weights: {sheet: 245, package: 490}, usda: "18337"}
vegan frosting: {roles: [sweet_sauce], short: frosting, like: [frosting, chocolate frosting], contains: [powdered sugar, vegan butter], cup: 260, dose: 150, usda: "19230"}
vegan caramel sauce: {roles: [sweet_sauce], short: caramel, like: [caramel sauce, dulce de leche], contains: [coconut cream, sugar], cup: 328, dose: 80, usda: "19364"}
vegan white chocolate: {roles: [chocolate], like: [white chocolate, white chocolate chip], contains: [cocoa butter, rice, sugar], allergens: [soy], cup: 170, usda: "19087"}
vegan ranch dressing: {roles: [dressing], short: dressing, like: [ranch dressing, blue cheese dressing, caesar dressing], contains: [vegan mayonnaise, garlic, onion], cup: 240, usda: "04639"}
gluten-free cream of mushroom soup: {roles: [cooking_sauce], short: soup, like: [cream of mushroom soup, cream of chicken soup, cream of celery soup], contains: [mushroom, cream, rice, garlic], allergens: [soy], measure: can, cup: 250, weights: {can: 298}, dose: 298, usda: "06043"}
