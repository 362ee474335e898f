family: roast
aka: [thanksgiving turkey, christmas turkey]
courses: [main]
cuisines: [american, plain, british, spanish, french, cajun, italian, greek, mexican, caribbean]
title: "[{spice:=jerk seasoning:if}Jerk|{spice:=ancho chile powder:if}Ancho|{spice:=cajun seasoning:if}Cajun|{spice:=smoked paprika:1}|{herb:1}] Roast Turkey[ with {sausage:1} Stuffing Balls| with {dried:1} Gravy]"
serves: 10
slots:
  protein: {pick: [whole turkey], exact: true, star: true, amount: 5400 g, prep: "about 12 pounds, thawed and cavity emptied"}
  butter: {as: butter, accept: [any butter, olive oil], amount: 6 tbsp, prep: {any butter: softened}}
  herb: {as: med_herb, pick: {by: cuisine, greek, mexican: [dried oregano], caribbean: [thyme], italian: [rosemary, sage], french: [thyme, tarragon], default: [sage, thyme, rosemary]},
         accept: [_cooking_herb, parsley], count: 2, room: 4, each: true, amount: 2 dose}
  garlic: {as: med_garlic, optional: {by: cuisine, american, british, plain: 0.5, default: 1}}
  spice: {as: pantry_spice, pick: {by: cuisine, spanish: [smoked paprika], cajun: [cajun seasoning], mexican: [ancho chile powder], caribbean: [jerk seasoning], italian, greek: [lemon zest]}, optional: 1,
          accept: [garlic powder, onion powder, paprika, smoked paprika, cajun seasoning, lemon zest, orange zest], amount: 2 dose}
  cavity: {pick: {by: cuisine, spanish, mexican, caribbean: [orange], default: [lemon]}, accept: [lemon, orange, apple], optional: 1, room: 2, each: true, amount: 1, prep: quartered}
  bed: {pick: [onion, carrot, celery], accept: [leek, fennel, parsnip, bay leaf], optional: 1, count: 3, room: 4, each: true, amount: {bay leaf: 2, default: 225 g}, cut: {bay leaf: "", default: cut into large chunks}, quiet: true}
  stock: {as: stock, accept: [any stock, white wine, apple cider], room: 2, amount: 3 cup}
  spirit: {pick: {by: cuisine, spanish: [sherry], french: [brandy], italian: [marsala], caribbean: [dark rum]}, accept: [brandy, apple brandy, bourbon, sherry, madeira, marsala, port], optional: 1, amount: 1/4 cup}
  flour: {pick: [flour], accept: [cornstarch], optional: 1, amount: {cornstarch: 2 tbsp, default: 1/4 cup}}
  water: {pick: [water], room: 0, when: flour, amount: 1/2 cup, prep: cold}
  dried: {as: seed_dried_fruit, when: flour, amount: 1 cup}
  sausage: {accept: [any sausage, sausage meat], optional: 0, star: true, amount: 900 g, prep: {any sausage: casings removed}}
  sausage_crumbs: {pick: [fresh breadcrumb], room: 0, when: sausage, optional: 1, amount: 2 cup}
  sausage_herb: {pick: [dried sage], when: sausage, optional: 1, room: 0, amount: 2 tsp}
  eggs: {accept: [egg], exact: true, when: flour, optional: 0, amount: 2}
  salt: {as: salt, amount: 1 tbsp}
steps:
  - {do: mix, in: small_bowl, add: [butter, herb, garlic, spice, salt, pepper]}
  - {do: season, in: roasting_pan, from: small_bowl, add: protein, work: 12,
     say: "Pat {add} dry, loosen the breast skin and rub the mixture under and over it.[ Put {cavity} inside.] Tie the legs and set it on a rack in {vessel}[, over {bed}]. Pour in {stock}."}
  - {do: bake, oven: 325, finish: false, minutes: 165-180, pace: 0.5, until: "the thickest parts of the thigh and breast reach 165°F",
     say: "Roast until {until}: {time} for a 12-pound bird, or 13 to 15 minutes a pound. Cover the breast with foil once it is brown, and add water if the pan dries."}
  - {do: boil, in: small_saucepan, add: eggs, minutes: 10, to: board, meanwhile: true, when: not sausage, say: "Meanwhile, boil {add} in {vessel} of water for {time:exact}, cool in cold water, peel and chop."}
  - {do: rest, minutes: 30, what: the bird, why: on a board}
  - {do: roast, in: sheet, add: sausage, when: sausage, oven: 400, minutes: 25, meanwhile: true, work: 5,
     say: "Squeeze {add} together[ with {sausage_crumbs,sausage_herb,eggs}], roll into {20} balls and roast on {vessel} until browned and 165°F inside, {time}."}
  - {do: reduce, in: saucepan, add: flour, minutes: 5, meanwhile: true, say: "Meanwhile, strain the pan juices into {vessel} and skim off the fat.[ Add {spirit,dried} and bring to a boil.] Blend {add} with {water}, whisk it in and simmer until thick, {time}.[{sausage:if}| Stir in {eggs}, as Southern cooks do.]"}
  - {do: serve, say: "Carve, and serve with [{sausage:if}the stuffing balls and ]the [{flour:if}thickened ]juices."}
