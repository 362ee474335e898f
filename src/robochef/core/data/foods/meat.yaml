# Meat, poultry and charcuterie.

meat: {roles: [steak], generic: true, aka: [stew meat, stewing meat, mixed meat, meat of your choice, boneless meat, 🍖], emoji: 🍖, might_be: [beef, pork, lamb, chicken], facts: [meat], usda: "13795"}
red meat: {is: meat, generic: true, might_be: [beef, pork, lamb]}
ground meat: {is: meat, roles: [mince], generic: true, aka: [mince, minced meat, keema, kheema, qeema, meatloaf mix, meat loaf mix, meatloaf mixture], might_be: [ground beef, ground pork, ground lamb], usda: "23572"}

# Poultry
poultry: {is: meat, roles: [poultry_cut], generic: true, aka: [fowl, white meat], might_be: [chicken, turkey, duck], usda: "05011"}
chicken: {is: poultry, generic: true, aka: [boneless chicken, chicken meat, chicken fillet, skinless chicken, boneless skinless chicken, chicken cube, murgh, pollo, 🍗], emoji: 🍗, usda: "05011"}
chicken breast: {is: chicken, plural: chicken breasts, listed: "boneless, skinless chicken breasts", short: chicken, aka: [chicken breast half, chicken breast fillet, chicken breast portion, chicken breast strip, chicken breast meat, boneless chicken breast, skinless chicken breast, breast of chicken, chicken supreme], piece: 175, weights: {half: 170}, usda: "05062"}
chicken thigh: {is: chicken, plural: chicken thighs, listed: "boneless, skinless chicken thighs", short: chicken, aka: [thigh fillet, chicken thigh fillet, boneless chicken thigh, skinless chicken thigh, chicken thigh meat, boneless chicken skinless thigh, dark meat chicken], cook: {saute: 8, simmer: 15, roast: 22}, piece: 115, usda: "05096"}
chicken cutlet: {is: chicken breast, plural: chicken cutlets, short: chicken, aka: [chicken escalope, chicken breast cutlet, chicken paillard], cook: {saute: 6, simmer: 10, roast: 14}, piece: 115}
chicken tender: {is: chicken breast, plural: chicken tenders, short: chicken, aka: [chicken tenderloin, chicken breast tender, chicken breast tenderloin, chicken strip, mini chicken fillet], cook: {saute: 6, simmer: 10, roast: 14}, piece: 50}
bone-in chicken thigh: {is: chicken thigh, roles: [poultry_bone_in], plural: bone-in chicken thighs, listed: "bone-in, skin-on chicken thighs", short: chicken, aka: [skin-on chicken thigh, chicken thigh with skin], cook: {simmer: 30, roast: 35}, piece: 170, usda: "05091"}
bone-in chicken breast: {is: chicken breast, roles: [poultry_bone_in], plural: bone-in chicken breasts, listed: "bone-in, skin-on chicken breasts", short: chicken, aka: [split chicken breast, bone-in chicken breast half, skin-on chicken breast, whole chicken breast], piece: 340, usda: "05057"}
chicken drumstick: {is: chicken, roles: [poultry_bone_in], plural: chicken drumsticks, short: drumsticks, aka: [chicken drum, drumstick], cook: {simmer: 30, roast: 35}, piece: 115, usda: "05066"}
chicken leg: {is: chicken, roles: [poultry_bone_in], plural: chicken legs, short: chicken, aka: [chicken leg quarter, chicken quarter, leg quarter, whole chicken leg, chicken leg piece], cook: {simmer: 40, roast: 45}, piece: 280, usda: "05075"}
chicken wing: {is: chicken, roles: [poultry_bone_in], plural: chicken wings, short: wings, aka: [wing, drumette, chicken drumette, chicken drummette, wingette, chicken wingette, chicken lollipop, chicken wing drummette, drummette], cook: {simmer: 25, roast: 40}, piece: 85, usda: "05100"}
chicken piece: {is: chicken, roles: [poultry_bone_in], plural: chicken pieces, listed: bone-in chicken pieces, short: chicken, aka: [chicken part, cut-up chicken, bone-in chicken, chicken with bone, chicken joint, curry cut chicken], piece: 170, usda: "05006"}
whole chicken: {is: chicken, roles: [whole_bird], plural: whole chickens, short: chicken, aka: [roasting chicken, fryer chicken, broiler chicken, frying chicken, broiler-fryer, broiler-fryer chicken, roaster chicken, hen, stewing hen, stewing chicken, capon, spatchcock chicken], piece: 1800, usda: "05006"}
cornish hen: {is: chicken, roles: [whole_bird], plural: cornish hens, listed: Cornish hens, short: hens, aka: [cornish game hen, game hen, rock cornish hen, poussin], cook: {simmer: 40, roast: 45}, piece: 680, usda: "05307"}
ground chicken: {is: chicken, roles: [mince], short: chicken, aka: [chicken mince, minced chicken, chicken keema, ground chicken breast], emoji: 🍗, done: cooked through (165°F), usda: "05332"}
cooked chicken: {is: chicken, roles: [cooked_meat], short: chicken, aka: [rotisserie chicken, roast chicken, roasted chicken, leftover chicken, cooked chicken breast, cooked chicken meat, grilled chicken, grilled chicken breast, canned chicken, chunk chicken, pulled chicken, smoked chicken, boiled chicken], emoji: 🍗, weights: {can: 285}, usda: "05013"}
breaded chicken: {roles: [prepared], aka: [chicken nugget, fried chicken, chicken finger, chicken goujon, chicken patty, popcorn chicken, breaded chicken breast, chicken kiev, chicken schnitzel, crispy chicken tender], emoji: 🍗, contains: [chicken, egg, milk], allergens: [gluten, soy, celery, mustard], raw: unsafe, cook: {roast: 25}, done: cooked through (165°F), piece: 100, aisle: frozen, usda: "05013"}
chicken liver: {roles: [offal], plural: chicken livers, contains: [chicken], cook: {saute: 6, simmer: 10}, done: cooked through (165°F), trim: trimmed, piece: 44, usda: "05027"}
giblet: {roles: [offal], plural: giblets, aka: [chicken giblet, turkey giblet, gizzard, chicken gizzard, chicken heart, turkey neck, turkey liver], contains: [chicken, turkey], cook: {simmer: 60}, usda: "05020"}
chicken bone: {roles: [offal], plural: chicken bones, aka: [chicken carcass, chicken back, chicken neck, chicken feet, chicken skin], contains: [chicken], piece: 450, usda: "05048"}
turkey: {is: poultry, generic: true, aka: [turkey meat, 🦃], emoji: 🦃, usda: "05167"}
turkey breast: {is: turkey, listed: boneless turkey breast, short: turkey, aka: [turkey tenderloin, turkey breast half, turkey breast tenderloin, turkey breast fillet, turkey roast, turkey crown], piece: 900, usda: "05710"}
turkey cutlet: {is: turkey breast, plural: turkey cutlets, short: turkey, aka: [turkey steak, turkey breast cutlet, turkey escalope, turkey breast steak], cook: {saute: 6, simmer: 10, roast: 14}, piece: 115}
turkey leg: {is: turkey, roles: [poultry_bone_in], plural: turkey legs, aka: [turkey drumstick, turkey thigh, turkey wing], cook: {simmer: 90, roast: 70}, piece: 550, usda: "05193"}
whole turkey: {is: turkey, roles: [whole_bird], plural: whole turkeys, short: turkey, emoji: 🦃, cook: {roast: 150}, piece: 5400, usda: "05165"}
ground turkey: {is: turkey, roles: [mince], short: turkey, aka: [turkey mince, minced turkey, ground turkey breast, turkey thigh mince, turkey breast mince, turkey burger], emoji: 🦃, done: cooked through (165°F), usda: "05665"}
cooked turkey: {is: turkey, roles: [cooked_meat], short: turkey, aka: [leftover turkey, roast turkey, roasted turkey, cooked turkey breast, cooked turkey meat], emoji: 🦃, usda: "05284"}
turkey bone: {roles: [offal], plural: turkey bones, aka: [turkey carcass], contains: [turkey], piece: 900, usda: "05179"}
deli turkey: {roles: [deli], short: turkey, aka: [smoked turkey, smoked turkey breast, turkey ham, deli turkey breast, turkey lunch meat, deli sliced turkey, deli turkey meat], emoji: 🦃, like: [ham, prosciutto, salami], contains: [turkey], usda: "07081"}
duck: {is: poultry, generic: true, aka: [duck meat, 🦆], emoji: 🦆, usda: "05139"}
duck breast: {is: duck, plural: duck breasts, short: duck, aka: [duck breast half, magret, duck breast fillet], cook: {saute: 7, roast: 15}, piece: 225, usda: "05144"}
duck leg: {is: duck, roles: [poultry_bone_in], plural: duck legs, short: duck, emoji: 🦆, cook: {simmer: 90, roast: 60}, piece: 225, usda: "05139"}
whole duck: {is: duck, roles: [whole_bird], plural: whole ducks, short: duck, aka: [duckling], emoji: 🦆, cook: {roast: 100}, piece: 2300, usda: "05139"}
duck confit: {is: duck, roles: [cooked_meat], aka: [confit duck, confit duck leg, cooked duck], emoji: 🦆, piece: 150, usda: "05139"}
goose: {is: poultry, roles: [whole_bird], plural: geese, cook: {roast: 150}, piece: 4500, usda: "05146"}
quail: {is: poultry, roles: [whole_bird], cook: {simmer: 20, roast: 20}, piece: 140, usda: "05157"}
pheasant: {is: poultry, roles: [whole_bird], plural: pheasants, aka: [partridge, grouse, guinea fowl, guinea hen, pheasant breast], cook: {simmer: 45, roast: 45}, piece: 1000, usda: "05153"}
squab: {is: poultry, roles: [whole_bird], plural: squabs, aka: [pigeon, dove breast], cook: {simmer: 30, roast: 25}, piece: 400, usda: "05160"}

# Beef and veal
beef: {is: red meat, generic: true, aka: [boneless beef, beef meat, lean beef, 🥩], emoji: 🥩, facts: [beef], usda: "23093"}
steak: {is: beef, plural: steaks, listed: beef steak, short: steak, aka: [beefsteak, beef strip, stir-fry beef, beef stir-fry strip, steak strip, minute steak, frying steak, sandwich steak, shaved steak, shaved beef, thin cut steak], piece: 225, usda: "13929"}
sirloin steak: {is: steak, plural: sirloin steaks, listed: sirloin steak, short: steak, aka: [sirloin, top sirloin, beef sirloin, top sirloin steak, beef sirloin steak, rump steak, rump pave steak, pave steak, sirloin tip, picanha]}
flank steak: {is: steak, plural: flank steaks, listed: flank steak, short: steak, aka: [flank, beef flank, beef flank steak, bavette, bavette steak, london broil, flap steak, flap meat], piece: 680, usda: "13970"}
skirt steak: {is: steak, plural: skirt steaks, listed: skirt steak, short: steak, aka: [hanger steak, beef skirt steak, onglet, arrachera], piece: 450, usda: "23217"}
rib eye steak: {is: steak, plural: rib eye steaks, short: steak, aka: [rib eye, ribeye, ribeye steak, beef rib eye, rib steak, entrecote, scotch fillet, delmonico steak], piece: 340, usda: "23201"}
strip steak: {is: steak, plural: strip steaks, short: steak, aka: [new york strip, new york strip steak, new york steak, top loin steak, shell steak, strip loin, striploin], piece: 285, usda: "13909"}
t-bone steak: {is: steak, plural: t-bone steaks, short: steak, aka: [porterhouse, porterhouse steak, t-bone], piece: 500, usda: "23005"}
flat iron steak: {is: steak, plural: flat iron steaks, listed: flat iron steak, short: steak, aka: [top blade steak, blade steak], usda: "23059"}
beef tenderloin: {is: steak, roles: [steak, joint], short: beef, aka: [filet mignon, filet mignon steak, fillet steak, beef fillet, fillet of beef, filet of beef, tenderloin steak, beef tenderloin steak, beef tenderloin roast, beef medallion, filets mignons], cook: {saute: 3.2, roast: 25}, piece: 170, usda: "13917"}
cube steak: {is: steak, plural: cube steaks, short: steak, aka: [beef cube steak], piece: 115, usda: "13891"}
beef chuck: {is: beef, roles: [tough_cut], listed: boneless beef chuck, short: beef, aka: [chuck, chuck roast, beef chuck roast, chuck steak, stewing beef, beef stew meat, stew beef, beef for stew, braising steak, stewing steak, pot roast, beef pot roast, beef roast, beef shoulder, beef cube, blade roast, beef cheek, ox cheek], piece: 1400, usda: "23093"}
beef round: {is: beef, roles: [tough_cut], short: beef, aka: [round steak, top round, bottom round, top round steak, beef round steak, eye of round, round roast, rump roast, topside, silverside, beef rump], piece: 900, usda: "13868"}
brisket: {is: beef, roles: [tough_cut], listed: beef brisket, cook: {simmer: 150}, piece: 1800, usda: "13805"}
beef shank: {is: beef, roles: [tough_cut], plural: beef shanks, short: beef, aka: [beef shin, shin of beef], cook: {simmer: 150}, piece: 400, usda: "23093"}
short rib: {is: beef, roles: [tough_cut, ribs], plural: short ribs, listed: beef short ribs, aka: [flanken, beef rib, beef back rib, beef chuck short rib], cook: {simmer: 150}, cut: "", piece: 225, usda: "23128"}
oxtail: {is: beef, roles: [tough_cut], plural: oxtails, short: oxtail, aka: [beef oxtail], cook: {simmer: 180}, cut: "", piece: 150, usda: "23128"}
rib roast: {is: beef, roles: [joint], plural: rib roasts, listed: beef rib roast, short: beef, aka: [prime rib, prime rib roast, standing rib roast, rib of beef, rib eye roast, standing beef rib roast], cook: {roast: 80}, piece: 2300, usda: "13824"}
sirloin roast: {listed: beef sirloin roast, is: beef, roles: [joint], plural: sirloin roasts, short: beef, aka: [tri-tip, tri-tip roast, sirloin tip roast, beef roasting joint, beef joint], cook: {roast: 40}, piece: 1100, usda: "13954"}
ground beef: {is: beef, roles: [mince], short: beef, aka: [beef mince, minced beef, ground chuck, ground sirloin, ground round, hamburger meat, hamburger, steak mince, ground beef chuck, ground beef sirloin, ground steak], usda: "23567"}
lean ground beef: {is: ground beef, short: beef, aka: [lean beef mince, lean minced beef, extra-lean ground beef, lean steak mince], usda: "23562"}
beef patty: {is: ground beef, plural: beef patties, aka: [hamburger patty, beef burger, burger patty, beef burger patty, 🍔], emoji: 🍔, allergens: [gluten, sulphite], piece: 115, usda: "23572"}
roast beef: {is: beef, roles: [cooked_meat, deli], aka: [cooked beef, deli roast beef, leftover beef, pulled beef, cooked steak, leftover steak], cut: thinly sliced, measure: weight, weights: {slice: 25}, usda: "07043"}
corned beef: {roles: [deli], aka: [corned beef brisket, salt beef, canned corned beef], contains: [beef], weights: {can: 340}, usda: "13347"}
pastrami: {roles: [deli], like: [ham, salami], contains: [beef], allergens: [mustard], usda: "13355"}
dried beef: {roles: [deli], aka: [bresaola, chipped beef, dried chipped beef, carne seca], like: [prosciutto], contains: [beef], dose: 60, piece: 6, usda: "13350"}
beef jerky: {roles: [prepared], aka: [jerky], contains: [beef], allergens: [soy, gluten, fish], usda: "13350"}
beef bone: {roles: [offal], plural: beef bones, aka: [marrow bone, bone marrow, soup bone, beef soup bone, veal bone, beef marrow bone, beef marrow, veal knuckle, meat bone, marrow], contains: [beef], cook: {simmer: 240}, piece: 200, usda: "35021"}
liver: {roles: [offal], aka: [beef liver, calf liver, calves liver, pork liver, lamb liver, calf's liver], contains: [beef, pork, lamb], cook: {saute: 6, simmer: 10}, done: cooked through (160°F), cut: thinly sliced, piece: 115, usda: "13325"}
tripe: {roles: [offal], aka: [beef tripe, honeycomb tripe], contains: [beef], usda: "13341"}
beef heart: {roles: [offal], aka: [ox heart], contains: [beef], usda: "13341"}
beef kidney: {roles: [offal], aka: [ox kidney, veal kidney], contains: [beef], usda: "13341"}
offal: {roles: [offal], aka: [beef tongue, ox tongue, sweetbread, lamb kidney, beef tendon, chitterling], contains: [beef, pork, lamb], usda: "13341"}
veal: {is: red meat, roles: [chop], generic: true, contains: [beef], usda: "17088"}
veal cutlet: {is: veal, plural: veal cutlets, short: veal, aka: [veal scallop, veal scaloppine, veal scallopini, veal escalope], cook: {saute: 4, simmer: 8, roast: 10}, piece: 85, usda: "17094"}
veal chop: {is: veal, plural: veal chops, aka: [veal rib chop, veal loin chop, veal loin], piece: 280, usda: "17104"}
veal shank: {is: veal, roles: [tough_cut], plural: veal shanks, short: veal, aka: [osso buco], cook: {simmer: 100}, cut: "", piece: 340, usda: "17276"}
veal shoulder: {is: veal, roles: [tough_cut], short: veal, aka: [veal stew meat, veal breast, stewing veal, veal roast], cook: {simmer: 90}, usda: "17116"}
ground veal: {is: veal, roles: [mince], short: veal, aka: [veal mince, minced veal], usda: "17142"}

# Pork
pork: {is: red meat, roles: [chop], generic: true, aka: [pork meat, boneless pork, lean pork, 🐖], emoji: 🐖, facts: [pork], usda: "10062"}
pork chop: {is: pork, plural: pork chops, listed: boneless pork chops, short: pork, aka: [pork loin chop, pork steak, pork loin steak, pork cutlet, pork rib chop, bone-in pork chop, center cut pork chop, pork escalope, pork strip, pork neck steak, pork shoulder steak], piece: 170, usda: "10062"}
pork tenderloin: {is: pork, roles: [chop, joint], plural: pork tenderloins, listed: pork tenderloin, short: pork, aka: [pork fillet, pork medallion, fillet of pork], cook: {saute: 5, simmer: 9, roast: 20}, trim: trimmed, piece: 500, usda: "10218"}
pork loin: {is: pork, roles: [joint, chop], listed: boneless pork loin, short: pork, aka: [pork loin roast, pork roast, loin of pork, rack of pork, crown roast of pork, pork joint, pork rib roast, pork leg, leg of pork, fresh ham], cook: {saute: 5, simmer: 9, roast: 40}, piece: 1100, usda: "10224"}
pork shoulder: {is: pork, roles: [tough_cut], listed: boneless pork shoulder, short: pork, aka: [pork butt, boston butt, pork shoulder roast, pork butt roast, pork stew meat, picnic shoulder, pork neck, pork cheek, shoulder of pork, pork shank, pork shoulder butt, pork picnic roast, picnic roast, pork shoulder boston butt], cook: {simmer: 90}, piece: 1800, usda: "10080"}
pork belly: {is: pork, roles: [tough_cut], short: pork, aka: [belly pork, pork belly slice, side pork], cook: {simmer: 90}, trim: "", usda: "10005"}
pork rib: {is: pork, roles: [ribs], plural: pork ribs, short: ribs, aka: [sparerib, spare rib, pork sparerib, pork spare rib, country-style rib, country-style pork rib, st louis rib, rack of ribs, rib], piece: 110, weights: {rack: 1200, slab: 1200}, usda: "10088"}
baby back rib: {is: pork rib, plural: baby back ribs, short: ribs, aka: [back rib, pork back rib, baby back pork rib, pork baby back rib], cook: {simmer: 60}, weights: {rack: 900, slab: 900}, usda: "10192"}
ground pork: {is: pork, roles: [mince], short: pork, aka: [pork mince, minced pork], usda: "10219"}
lean ground pork: {is: ground pork, short: pork, aka: [lean pork mince], usda: "10973"}
cooked pork: {is: pork, roles: [cooked_meat], short: pork, aka: [roast pork, leftover pork, carnitas], usda: "10187"}
barbecued pork: {is: cooked pork, aka: [pulled pork, char siu, bbq pork, chinese barbecued pork, bbq pulled pork], allergens: [soy, gluten, sesame, mustard]}
ham hock: {roles: [offal], plural: ham hocks, aka: [smoked ham hock, pork hock, ham bone, ham shank, smoked pork hock, pork knuckle], contains: [pork], piece: 340, usda: "10898"}
pork bone: {roles: [offal], plural: pork bones, aka: [pig feet, pig foot, pork feet, trotter, pig trotter, pork neck bone, pig ear, pork blood, pork skin, pig's feet, pig's foot, pig's ear], contains: [pork], piece: 225, usda: "10102"}
sausage casing: {roles: [offal], plural: sausage casings, aka: [hog casing, caul fat], contains: [pork], cook: {simmer: 15}, piece: 10, usda: "10098"}

# Lamb and game
lamb: {is: red meat, generic: true, aka: [boneless lamb, lamb meat, 🐑], emoji: 🐑, usda: "17226"}
lamb chop: {is: lamb, roles: [chop], plural: lamb chops, short: lamb, aka: [lamb loin chop, lamb rib chop, lamb cutlet, lamb shoulder chop, mutton chop, lamb shoulder blade chop], cook: {saute: 6, roast: 12}, cut: "", piece: 115, usda: "17236"}
lamb steak: {is: lamb, plural: lamb steaks, short: lamb, aka: [lamb leg steak, lamb loin, lamb fillet, lamb rump, lamb sirloin, lamb neck fillet, lamb tenderloin], piece: 150, usda: "17230"}
lamb shoulder: {is: lamb, roles: [tough_cut], listed: boneless lamb shoulder, short: lamb, aka: [shoulder of lamb, lamb stew meat, stewing lamb, lamb neck, lamb breast, lamb cube], cook: {simmer: 90}, piece: 1400, usda: "17242"}
lamb shank: {is: lamb, roles: [tough_cut], plural: lamb shanks, cook: {simmer: 135}, cut: "", piece: 400, usda: "17228"}
leg of lamb: {is: lamb, roles: [joint], plural: legs of lamb, listed: boneless leg of lamb, short: lamb, aka: [lamb leg, lamb roast], cook: {roast: 50}, piece: 1800, usda: "17230"}
rack of lamb: {is: lamb, roles: [joint], plural: racks of lamb, short: lamb, aka: [lamb rack, lamb rib], cook: {roast: 25}, piece: 680, usda: "17239"}
ground lamb: {is: lamb, roles: [mince], short: lamb, aka: [lamb mince, minced lamb, mutton mince, minced mutton, mutton keema, mutton kheema], usda: "17224"}
cooked lamb: {is: lamb, roles: [cooked_meat], short: lamb, aka: [roast lamb, leftover lamb], usda: "17238"}
mutton: {is: lamb, roles: [tough_cut], aka: [gosht], usda: "17226"}
goat: {is: red meat, roles: [tough_cut], listed: goat meat, aka: [chevon, 🐐], emoji: 🐐, usda: "17168"}
venison: {is: red meat, aka: [deer, deer meat, venison steak, venison loin, venison tenderloin, venison roast, backstrap, elk, moose, game meat, 🦌], emoji: 🦌, usda: "17164"}
ground venison: {is: venison, roles: [mince], short: venison, aka: [venison mince, ground elk], usda: "17343"}
bison: {is: red meat, aka: [buffalo meat, bison steak, buffalo steak], contains: [beef], usda: "17267"}
ground bison: {is: bison, roles: [mince], short: bison, aka: [ground buffalo], usda: "17330"}
rabbit: {is: meat, roles: [poultry_bone_in], plural: rabbits, listed: rabbit pieces, short: rabbit, aka: [hare, rabbit leg], emoji: 🐇, cook: {simmer: 60, roast: 40}, piece: 1200, usda: "17177"}
wild boar: {is: red meat, roles: [tough_cut], aka: [boar], contains: [pork], usda: "17158"}
alligator: {is: meat, roles: [poultry_cut], aka: [alligator meat, gator meat], emoji: 🐊, usda: "80200"}
frog leg: {is: meat, roles: [poultry_bone_in], plural: frog legs, emoji: 🐸, cook: {saute: 8, simmer: 10, roast: 15}, piece: 45, usda: "80200"}

# Sausages
sausage: {is: meat, roles: [sausage], generic: true, plural: sausages, aka: [sausage link, link sausage, raw sausage], might_be: [pork sausage, beef sausage], usda: "07063"}
pork sausage: {is: sausage, plural: pork sausages, short: sausages, aka: [banger, chipolata, cumberland sausage, lincolnshire sausage, porker sausage, toulouse sausage, pork link, garlic sausage, proper porker sausage], contains: [pork], allergens: [gluten, sulphite], piece: 67}
italian sausage: {is: sausage, plural: italian sausages, listed: Italian sausages, short: sausages, aka: [sweet italian sausage, hot italian sausage, mild italian sausage, spicy italian sausage, italian pork sausage, italian sausage link, fennel sausage, salsiccia, spicy sausage, hot sausage], contains: [pork, garlic], piece: 100, usda: "07036"}
sausage meat: {is: sausage, roles: [mince], listed: bulk pork sausage, short: sausage, aka: [bulk sausage, sausagemeat, ground sausage, ground pork sausage, pork sausage meat, country sausage, bulk breakfast sausage, sausage crumble], contains: [pork], allergens: [gluten, sulphite], usda: "07063"}
breakfast sausage: {is: sausage, plural: breakfast sausages, short: sausages, aka: [sausage patty, breakfast sausage link, breakfast link, maple sausage], contains: [pork], allergens: [gluten], cook: {saute: 10, roast: 15}, piece: 28, weights: {link: 28}}
bratwurst: {is: sausage, plural: bratwursts, aka: [brat, weisswurst, bockwurst], contains: [pork, beef, milk], allergens: [mustard], usda: "07013"}
chicken sausage: {is: sausage, plural: chicken sausages, aka: [chicken apple sausage, italian chicken sausage], like: [pork sausage, italian sausage, bratwurst, breakfast sausage], contains: [chicken], done: cooked through (165°F), usda: "07923"}
turkey sausage: {is: sausage, plural: turkey sausages, aka: [italian turkey sausage, turkey italian sausage, turkey breakfast sausage, ground turkey sausage], like: [pork sausage, italian sausage, breakfast sausage], contains: [turkey], done: cooked through (165°F), usda: "07955"}
beef sausage: {is: sausage, plural: beef sausages, contains: [beef], allergens: [gluten, sulphite], usda: "07956"}
merguez: {is: sausage, listed: merguez sausages, aka: [lamb sausage], contains: [lamb, beef, garlic, chile], heat: 0.003, piece: 60, usda: "07956"}
mexican chorizo: {is: sausage, roles: [mince], listed: Mexican chorizo, short: chorizo, aka: [fresh chorizo, cooking chorizo, raw chorizo, longaniza, bulk chorizo], emoji: 🌭, contains: [pork, beef, garlic, chile], heat: 0.004, piece: 85, usda: "07019"}
chorizo: {is: sausage, roles: [smoked_sausage], listed: Spanish chorizo, aka: [chorizo sausage, cured chorizo, dried chorizo, linguica, linguica sausage, chourico, spanish-style chorizo], contains: [pork, garlic, chile, milk], heat: 0.002, usda: "07019"}
smoked sausage: {is: sausage, roles: [smoked_sausage], plural: smoked sausages, listed: smoked sausage, short: sausage, aka: [smoked pork sausage, cooked sausage, cocktail sausage, little smokies, knockwurst], contains: [pork, beef, garlic], allergens: [mustard], usda: "07075"}
kielbasa: {is: smoked sausage, aka: [kielbasa sausage, polish sausage, polska kielbasa], piece: 400, weights: {link: 85, slice: 10, ring: 400}, usda: "07970"}
andouille: {is: smoked sausage, listed: andouille sausage, aka: [cajun sausage], contains: [chile], heat: 0.002}
smoked turkey sausage: {is: sausage, roles: [smoked_sausage], plural: smoked turkey sausages, listed: smoked turkey sausage, short: turkey sausage, aka: [turkey kielbasa, smoked chicken sausage], like: [smoked sausage, chorizo, kielbasa, andouille], contains: [turkey sausage, turkey, garlic], usda: "07929"}
chinese sausage: {is: sausage, roles: [smoked_sausage], plural: chinese sausages, listed: Chinese sausages, short: sausage, aka: [lap cheong, lap chong], contains: [pork], allergens: [soy, gluten], facts: [alcohol], piece: 40, usda: "07074"}
hot dog: {is: sausage, roles: [smoked_sausage], plural: hot dogs, aka: [frankfurter, frank, wiener, hotdog, beef frankfurter, vienna sausage, cocktail wiener, weiner, 🌭], emoji: 🌭, contains: [pork, beef, chicken, milk], allergens: [mustard, celery, soy, gluten], measure: count, piece: 50, usda: "07950"}
pig in a blanket: {roles: [prepared], plural: pigs in a blanket, aka: [pigs in blankets], emoji: 🌭, contains: [pork sausage, bacon, milk, egg], raw: unsafe, cook: {roast: 25}, done: cooked through (160°F), measure: count, piece: 25, aisle: meat, perishable: true, usda: "07065"}
black pudding: {roles: [smoked_sausage], aka: [blood sausage, morcilla, boudin, boudin noir, white pudding], contains: [pork, beef, milk, onion], allergens: [gluten], usda: "07005"}
haggis: {roles: [prepared], contains: [lamb, beef, pork, onion], allergens: [gluten], aisle: meat, perishable: true, usda: "07005"}
meatball: {roles: [prepared], plural: meatballs, aka: [beef meatball, pork meatball, italian meatball], emoji: 🍖, contains: [beef, pork, egg, milk, onion, garlic], allergens: [gluten, soy], raw: unsafe, cook: {saute: 12, simmer: 15, roast: 20}, done: cooked through (165°F), piece: 28, aisle: frozen, usda: "07065"}

# Cured and cooked meats
bacon: {roles: [cured], aka: [streaky bacon, smoked bacon, smoked streaky bacon, thick-cut bacon, slab bacon, bacon rasher, rasher, bacon strip, bacon slice, lardon, bacon lardon, applewood smoked bacon, peppered bacon, 🥓], emoji: 🥓, contains: [pork], measure: count, piece: 25, piece_unit: slice, weights: {strip: 25, rasher: 25}, usda: "10123"}
cooked bacon: {is: bacon, roles: [deli], short: bacon, aka: [crumbled bacon, crisp bacon, real bacon bit], cut: crumbled, dose: 35, cup: 110, piece: 8, usda: "10862"}
bacon bit: {roles: [deli], plural: bacon bits, emoji: 🥓, contains: [bacon], allergens: [soy, gluten], cut: "", dose: 25, measure: volume, cup: 110, piece: null, piece_unit: null, usda: "10862"}
pancetta: {roles: [cured], aka: [guanciale, pancetta lardon], contains: [pork], cut: diced, piece: 15, piece_unit: slice, usda: "10123"}
salt pork: {roles: [cured], aka: [fatback, fat back, pork jowl, hog jowl, lardo], contains: [pork], cut: diced, dose: 60, usda: "10165"}
turkey bacon: {roles: [cured], like: [bacon, pancetta], contains: [turkey], dose: 90, measure: count, piece: 15, piece_unit: slice, usda: "42130"}
beef bacon: {roles: [cured], like: [bacon, pancetta], contains: [beef], measure: count, piece: 23, piece_unit: slice, usda: "13344"}
ham: {roles: [deli], aka: [cooked ham, smoked ham, deli ham, black forest ham, honey ham, baked ham, boiled ham, virginia ham, country ham, ham steak, spiral ham, tasso, tasso ham], contains: [pork], cut: diced, dose: 140, piece: 28, usda: "07029"}
gammon: {roles: [joint], aka: [gammon joint, uncooked ham], contains: [ham], cook: {simmer: 60, roast: 60}, piece: 1200, usda: "10150"}
gammon steak: {is: gammon, roles: [chop], plural: gammon steaks, short: gammon, piece: 200, usda: "10149"}
canadian bacon: {roles: [deli], listed: Canadian bacon, aka: [back bacon], contains: [bacon, ham], piece: 23, usda: "10130"}
prosciutto: {is: ham, aka: [parma ham, prosciutto di parma, serrano ham, jamon, jamon serrano, speck, cured ham, prosciutto ham, iberico ham], cut: torn into pieces, dose: 85, piece: 14, usda: "10142"}
salami: {roles: [deli], aka: [genoa salami, hard salami, soppressata, sopressata, salame, saucisson, summer sausage], contains: [pork, beef, garlic, milk], cut: sliced, piece: 10, usda: "07072"}
pepperoni: {roles: [deli], aka: [pepperoni sausage], contains: [pork, beef, garlic, chile], allergens: [mustard], cut: sliced, dose: 60, piece: 2, usda: "07057"}
capicola: {roles: [deli], aka: [coppa, capocollo, capicola ham], contains: [pork, chile], piece: 12, usda: "07071"}
nduja: {roles: [paste], listed: "'nduja", emoji: 🌶️, contains: [pork, chile], dose: 40, heat: 0.02, aisle: meat, perishable: true, usda: "07071"}
mortadella: {roles: [deli], aka: [bologna, baloney], contains: [pork, beef, pistachio, milk], piece: 15, usda: "07050"}
luncheon meat: {roles: [deli], aka: [spam, lunch meat, deli meat, cold cut, charcuterie, cured meat, deviled ham, deviled ham spread, head cheese], contains: [pork, beef, chicken], weights: {can: 340}, usda: "07045"}
cooked meat: {is: meat, roles: [cooked_meat], generic: true, short: meat, aka: [leftover meat], might_be: [cooked chicken, roast beef, cooked pork], usda: "10187"}
pate: {roles: [prepared], listed: pâté, aka: [liver pate, liverwurst, braunschweiger, chicken liver pate, rillettes], contains: [pork, chicken, duck, milk, egg, onion], allergens: [gluten, sulphite], facts: [alcohol], aisle: meat, perishable: true, usda: "07055"}
foie gras: {roles: [offal], aka: [duck liver, goose liver], contains: [duck, goose], cook: {saute: 3}, done: browned, usda: "05282"}
