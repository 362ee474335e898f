# How a dish's own foods are carried into the crossover forms.

# holds   the grams of meat, pulses and vegetables that the form's own amounts of sauce and starch suit
# names   a word of the form's title, and the names that the old dish keeps in its place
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
  world-light-pasta: {holds: [250, 750]}
  world-saute: {holds: [650, 1000], names: {Sauté: [stir-fry, skillet]}}
  world-pilaf: {holds: [0, 800]}
  world-pot-pie: {holds: [750, 1100], names: {Pie: [pot pie]}}
  world-mash-pie: {holds: [650, 950]}
  world-hot-dip: {holds: [0, 550]}
  world-pizza: {holds: [0, 500]}
  world-stuffed-vegetables: {holds: [350, 600]}
  world-meatballs: {holds: [0, 400]}
  world-vegetable-balls: {holds: [0, 300], names: {Balls: [kofta]}}
  world-patties: {holds: [0, 300], names: {Patties: [cutlets, fritters]}}
  world-relish: {holds: [250, 450]}
  world-savory-sauce: {holds: [0, 500]}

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
  baby eggplant: [eggplant]
  ham hock: [ham]
  chili bean: [pinto bean]
  cooked brown rice: [brown rice]
  cooked quinoa: [quinoa]
  refried bean: [pinto bean]
  vegetable: [mixed vegetable]
  greens: [kale]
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
  pastry: [puff pastry]
  pizza crust: [pizza dough]

# Sausages and cured meats that belong to one country, and what each cuisine has for them.
national: [italian sausage, mexican chorizo, merguez, bratwurst, chorizo, andouille, kielbasa, chinese sausage, pepperoni, salami, pancetta, prosciutto]
own_meats:
  sausage: {italian: italian sausage, american: italian sausage, mexican: mexican chorizo, moroccan: merguez, middle_eastern: merguez, default: pork sausage}
  smoked_sausage:
    {spanish: chorizo, mexican: chorizo, cajun: andouille, chinese: chinese sausage, vietnamese: chinese sausage, thai: chinese sausage,
     moroccan: smoked turkey sausage, middle_eastern: smoked turkey sausage, default: smoked sausage}
  deli: {italian: salami, american: pepperoni, spanish: chorizo, mexican: chorizo, cajun: andouille, chinese: chinese sausage,
         moroccan: smoked turkey sausage, middle_eastern: smoked turkey sausage, default: ham}
  cured: {italian: pancetta, moroccan: beef bacon, middle_eastern: beef bacon, default: bacon}
