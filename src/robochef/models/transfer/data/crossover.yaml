# How a dish's own foods are carried into the crossover forms.

# holds   the grams of meat, pulses and vegetables that the form's own amounts of sauce and starch suit
# names   a word of the form's title, and the names that the old dish keeps in its place
# otherwise  the form to try if the foods have no place in this one
# instead  the form to try first in a cuisine that has no dish like this one
# brings  the roles for which the form has its own food, such as its crumbs or its pastry
forms:
  world-stew: {holds: [750, 1300], names: {Stew: [chili, hotpot, fricassee, stroganoff, casserole, ragout]}}
  world-soup: {holds: [550, 1000], names: {Soup: [chowder]}}
  world-chowder: {holds: [650, 1100]}
  world-smooth-soup: {holds: [650, 1000], names: {Soup: [bisque]}}
  world-noodle-soup: {holds: [350, 750]}
  world-casserole: {holds: [750, 1100], names: {Casserole: [bake, hotdish, gratin]}}
  world-gratin: {holds: [900, 1200], names: {Gratin: [bake, casserole]}}
  world-baked-pasta: {holds: [0, 700], names: {Macaroni: [macaroni and cheese, mac and cheese]}}
  world-lasagna: {holds: [550, 850], names: {Lasagna: [lasagne]}}
  world-creamy-pasta: {holds: [0, 750], names: {Macaroni: [macaroni and cheese, mac and cheese]}}
  world-red-pasta: {holds: [0, 750]}
  world-light-pasta: {holds: [250, 750], instead: {british: world-creamy-pasta}}
  world-pesto-pasta: {holds: [0, 600]}
  world-saute: {holds: [650, 1000], otherwise: world-stew, names: {Sauté: [stir-fry, skillet]}}
  world-pilaf: {holds: [0, 800]}
  world-pot-pie: {holds: [750, 1100], brings: [dough], names: {Pie: [pot pie]}}
  world-mash-pie: {holds: [650, 950]}
  world-hot-dip: {holds: [0, 550]}
  world-pizza: {holds: [0, 500], brings: [dough]}
  world-stuffed-vegetables: {holds: [350, 600]}
  world-meatballs: {holds: [0, 400]}
  world-vegetable-balls: {holds: [0, 300], names: {Balls: [kofta]}}
  world-patties: {holds: [0, 300], names: {Patties: [cutlets, fritters]}}
  world-relish: {holds: [250, 450]}
  world-savory-sauce: {holds: [0, 500]}
  world-smothered: {holds: [0, 500], otherwise: world-stew}
  world-tortilla-bake: {holds: [600, 900], brings: [rice, cooked_grain], names: {Tortilla Bake: [enchiladas]}}
  world-spice-mix: {holds: [0, 160]}
  world-chutney: {holds: [500, 700], names: {Chutney: [relish, sauce]}}
  world-barbecue-sauce: {holds: [0, 250], names: {Barbecue Sauce: [glaze]}}
  world-pulled: {holds: [900, 1100]}
  world-fried-rice: {holds: [300, 750]}
  world-wraps: {holds: [550, 1300], brings: [flatbread, tortilla], names: {Wraps: [tacos, burritos, fajitas]}}
  world-crepes: {holds: [500, 750]}
  world-egg-bake: {holds: [250, 500], brings: [egg], names: {Frittata: [baked omelet, egg bake]}}
  world-stuffing: {holds: [0, 600], brings: [cornmeal]}
  world-hand-pies: {holds: [400, 500], brings: [pastry, dough, wrapper, cornmeal, egg]}
  world-dumplings: {holds: [350, 450], brings: [pastry, dough, wrapper], names: {Dumplings: [pierogi, potstickers]}}
  world-sear: {holds: [250, 1200], otherwise: world-saute}
  world-grill: {holds: [250, 1200], otherwise: world-roast}
  world-skewers: {holds: [250, 1200]}
  world-roast: &plated {holds: [250, 1200]}
  world-ribs: *plated
  world-stuffed-chicken: *plated
  world-meatloaf: {holds: [0, 1200], brings: [bread]}
  world-burger: &in_a_bun {holds: [0, 900], brings: [bun, bread], names: {Burgers: [sliders]}}
  world-fillet-burger: *in_a_bun
  world-cakes: {holds: [0, 900], brings: [bun, bread, cornmeal]}
  world-crumbed: &coated {holds: [0, 1100], brings: [bread, cornmeal, egg]}
  world-battered: *coated
  world-roasted-vegetables: {holds: [800, 1100]}
  world-fritters: {holds: [400, 500], brings: &a_batter [bread, cornmeal, egg, rice, grain, couscous, prepared], names: {Fritters: [latkes]}}
  world-pancakes: {holds: [0, 350], brings: *a_batter}
  world-eggs-in-sauce: {holds: [0, 600], brings: [egg], names: {Eggs in Tomato Sauce: [shakshuka]}}
  world-salad: {holds: [500, 1100], brings: [bread], names: {Salad: [coleslaw, slaw]}}
  world-salsa: {holds: [500, 700], names: {Relish: [salsa]}}
  world-toasts: {holds: [350, 500], brings: [bread, flatbread, tortilla, bun]}
  world-cold-dip: {holds: [500, 650], brings: [bread, flatbread, tortilla], names: {Dip: [spread]}}

# What a title calls the sauce that starts from each slot.
sauces:
  table_base:
    {american: Barbecue Sauce, british: Creamed Horseradish, cajun: Rémoulade, caribbean: Mango Salsa, chinese: Black Vinegar Sauce,
     french: Tarragon Sauce, greek: Tzatziki, indian: Mint Raita, italian: Salsa Verde, japanese: Daikon Ponzu, korean: Sesame Kimchi,
     mexican: Pico de Gallo, middle_eastern: Tahini Sauce, moroccan: Chermoula, spanish: Chopped Romesco, thai: Chile-Lime Sauce,
     vietnamese: Nuoc Cham}
  dip_base:
    {american: Barbecue Cream, british: Mustard Mayonnaise, cajun: Rémoulade, caribbean: Mango Mayonnaise, chinese: Spicy Plum Sauce,
     french: Tarragon Mayonnaise, greek: Tzatziki, indian: Mint Raita, italian: Basil Mayonnaise, japanese: Tonkatsu Mayonnaise,
     korean: Kimchi Mayonnaise, mexican: Chipotle Crema, middle_eastern: Tahini Sauce, moroccan: Harissa Yogurt, spanish: Alioli,
     thai: Sweet Chili Sauce, vietnamese: Sriracha Mayonnaise}

# These give way to the cuisine's own rice, and beside a dish to its own starch.
white_rice: [rice, cooked rice, basmati rice, jasmine rice, instant rice, short-grain rice, paella rice, flattened rice, puffed rice]
own_starch: {italian: polenta, moroccan: couscous, indian: basmati rice, middle_eastern: basmati rice, thai: jasmine rice,
             vietnamese: jasmine rice, chinese: jasmine rice, japanese: short-grain rice, korean: short-grain rice}

# Vegetables that are left behind anywhere else, unless the dish is named for them.
at_home:
  canned green chile: &southwest [mexican, american]
  tomatillo: *southwest
  nopal: *southwest
  bamboo shoot: &east_asia [chinese, japanese, korean, thai, vietnamese]
  bean sprout: *east_asia

# Elsewhere, a curry's yogurt or coconut milk gives way to the cuisine's own broth.
creamy_stews: [american, british, french, cajun, indian, thai, vietnamese, caribbean, japanese]

# What a food that has no slot may be cooked as, best first.
planned_as:
  beef: [beef chuck, sirloin steak]
  red meat: [beef chuck, sirloin steak]
  pork: [pork shoulder, pork tenderloin]
  lamb: [lamb shoulder, lamb steak]
  sirloin roast: [beef chuck]
  leg of lamb: [lamb shoulder]
  lamb chop: [lamb steak]
  chicken: [chicken thigh]
  whole chicken: [bone-in chicken thigh, chicken thigh]
  whole duck: [duck leg]
  lobster tail: [lobster]
  dried pea: [split pea]
  tortellini: [cheese tortellini]
  ravioli: [cheese ravioli]
  turkey: [turkey breast]
  ground meat: [ground beef]
  meatball: [ground beef]
  sausage: [pork sausage]
  fish: [cod]
  white fish: [cod]
  seafood: [shrimp]
  silken tofu: [tofu]
  egg: [hard-boiled egg]
  bean: [pinto bean]
  lentil: [green lentil]
  horse gram: [green lentil]
  whole urad dal: [black lentil]
  baby eggplant: [eggplant]
  ham hock: [ham]
  baked bean: [navy bean]
  chili bean: [pinto bean]
  cooked brown rice: [brown rice]
  cooked quinoa: [quinoa]
  refried bean: [pinto bean]
  vegetable: [mixed vegetable]
  greens: [kale]
  salad greens: [spinach]
  squash: [butternut squash]
  pumpkin puree: [pumpkin]
  creamed corn: [corn]
  corn on the cob: [corn]
  artichoke: [artichoke heart]
  hash brown: [potato]
  mashed potato: [potato]
  rice: [rice, cooked rice]
  pasta: [penne]
  noodle: [egg noodle]
  pastry: [puff pastry, pie crust]
  pizza crust: [pizza dough]
  live lobster: [lobster]
  mango chutney: [golden raisin]
  french fry: [potato]
  steak: [sirloin steak]
  veal: [veal cutlet]
  bone-in chicken breast: [chicken breast]
  bone-in chicken thigh: [chicken thigh]
  chicken piece: [bone-in chicken thigh]
  pork loin: [pork tenderloin, pork shoulder]
  beef patty: [ground beef]
  couscous: [pearl couscous]
  brown rice: [cooked brown rice]
  quinoa: [cooked quinoa]
  cooked beet: [beet]
  stuffing mix: [country bread]
  any bread: [hoagie roll]
  fresh coconut: [desiccated coconut]

# Sausages and cured meats that belong to one country, and what each cuisine has for them.
national: [italian sausage, mexican chorizo, merguez, bratwurst, chorizo, andouille, kielbasa, chinese sausage, pepperoni, salami, pancetta, prosciutto]
own_meats:
  mince: {moroccan: ground lamb, middle_eastern: ground lamb, mexican: mexican chorizo, default: ground pork}
  sausage: {italian: italian sausage, american: italian sausage, mexican: mexican chorizo, moroccan: merguez, middle_eastern: merguez, default: pork sausage}
  smoked_sausage:
    {spanish: chorizo, mexican: chorizo, cajun: andouille, chinese: chinese sausage, vietnamese: chinese sausage, thai: chinese sausage,
     moroccan: smoked turkey sausage, middle_eastern: smoked turkey sausage, default: smoked sausage}
  deli: {italian: salami, american: pepperoni, spanish: chorizo, mexican: chorizo, cajun: andouille, chinese: chinese sausage,
         moroccan: smoked turkey sausage, middle_eastern: smoked turkey sausage, default: ham}
  cured: {italian: pancetta, moroccan: beef bacon, middle_eastern: beef bacon, default: bacon}
