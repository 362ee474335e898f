# Fish and seafood.

seafood: {roles: [shellfish], generic: true, aka: [mixed seafood, seafood mix, frutti di mare, seafood medley], might_be: [fish, shrimp, squid], usda: "15149"}
fish: {is: seafood, roles: [white_fish], generic: true, aka: [fish fillet, fish steak, whole fish, boneless fish, machli, 🐟], emoji: 🐟, allergens: [fish], usda: "15015"}

# White fish
white fish: {is: fish, generic: true, listed: white fish fillets, short: fish, aka: [whitefish, firm white fish, whitefish fillet]}
cod: {is: white fish, listed: cod fillets, aka: [scrod, cod loin, codfish, lingcod, cod steak], usda: "15015"}
haddock: {is: white fish, listed: haddock fillets, aka: [haddock bite], usda: "15033"}
halibut: {is: white fish, listed: halibut fillets, aka: [halibut steak], cook: {saute: 6, simmer: 6, roast: 12}, usda: "15036"}
hake: {is: white fish, listed: hake fillets, aka: [whiting], usda: "15132"}
pollock: {is: white fish, listed: pollock fillets, aka: [coley, pollack], usda: "15065"}
tilapia: {is: white fish, listed: tilapia fillets, piece: 115, usda: "15261"}
catfish: {is: white fish, listed: catfish fillets, usda: "15234"}
basa: {is: white fish, listed: basa fillets, aka: [swai, pangasius, river cobbler], piece: 115, usda: "15234"}
sole: {is: white fish, listed: sole fillets, aka: [dover sole, lemon sole, fillet of sole, plaice], cook: {saute: 4, simmer: 3, roast: 7}, piece: 115, usda: "15028"}
flounder: {is: white fish, listed: flounder fillets, aka: [fluke], cook: {saute: 4, simmer: 3, roast: 7}, piece: 115, usda: "15028"}
sea bass: {is: white fish, listed: sea bass fillets, aka: [seabass, bass, striped bass, branzino, chilean sea bass, barramundi, black bass, bhetki], usda: "15091"}
sea bream: {is: white fish, listed: sea bream fillets, aka: [bream, dorade, porgy, seabream], usda: "15090"}
snapper: {is: white fish, listed: red snapper fillets, aka: [red snapper, redfish, rockfish, red mullet, mullet], usda: "15101"}
grouper: {is: white fish, listed: grouper fillets, usda: "15031"}
monkfish: {is: white fish, listed: monkfish fillets, aka: [monkfish tail], cook: {saute: 7, simmer: 8, roast: 14}, done: opaque and firm (145°F), usda: "15054"}
mahi mahi: {short: mahi-mahi, is: white fish, listed: mahi mahi fillets, aka: [mahimahi, mahi, dolphinfish], usda: "15023"}
turbot: {is: white fish, listed: turbot fillets, aka: [brill, john dory], usda: "15129"}
orange roughy: {is: white fish, listed: orange roughy fillets, aka: [roughy], usda: "15073"}
perch: {is: white fish, listed: perch fillets, aka: [walleye, pike, ocean perch, pickerel], usda: "15060"}
pomfret: {is: white fish, listed: pomfret fillets, aka: [pompano], usda: "15068"}
carp: {is: white fish, listed: carp steaks, aka: [rohu, rohu fish, katla, catla], usda: "15008"}
skate: {is: white fish, listed: skate wings, usda: "15095"}
salt cod: {roles: [smoked_fish], aka: [bacalao, saltfish, salt fish, baccala, salted cod, dried cod, dried salted codfish, salted codfish, salt codfish], contains: [cod], raw: poor, cook: {simmer: 15}, done: tender, trim: soaked for 24 hours in several changes of water, dose: 225, usda: "15018"}

# Oily fish
oily fish: {is: fish, roles: [oily_fish], generic: true, aka: [fatty fish], usda: "15236"}
salmon: {is: oily fish, listed: salmon fillets, aka: [salmon steak, skin-on salmon fillet, wild salmon, sockeye salmon, king salmon, side of salmon, salmon filet], usda: "15236"}
trout: {is: oily fish, listed: trout fillets, aka: [rainbow trout, sea trout, steelhead, brook trout], cook: {saute: 5, simmer: 5, roast: 9}, piece: 140, usda: "15240"}
arctic char: {is: oily fish, listed: Arctic char fillets, short: Arctic char, usda: "15114"}
mackerel: {is: oily fish, listed: mackerel fillets, aka: [bangda, spanish mackerel], cook: {saute: 5, simmer: 5, roast: 9}, piece: 115, usda: "15046"}
kingfish: {is: fish, roles: [oily_fish], listed: kingfish steaks, aka: [king fish, seer fish, surmai, king mackerel, yellowtail, hamachi, wahoo], usda: "15049"}
swordfish: {is: fish, roles: [oily_fish], listed: swordfish steaks, aka: [shark, shark steak, marlin], done: opaque and firm (145°F), usda: "15110"}
black cod: {is: fish, roles: [oily_fish], listed: black cod fillets, aka: [sablefish], usda: "15074"}
bluefish: {is: fish, roles: [oily_fish], listed: bluefish fillets, usda: "15005"}
herring: {is: oily fish, listed: herring fillets, aka: [hilsa, shad, ilish], piece: 100, usda: "15039"}
fresh sardine: {is: oily fish, plural: fresh sardines, short: sardines, aka: [smelt, whitebait, sprat, fresh anchovy], trim: cleaned, cut: "", piece: 60, contains: [sardine], usda: "15039"}
eel: {is: fish, roles: [oily_fish], usda: "15025"}
tuna: {is: fish, roles: [canned_fish], aka: [canned tuna, tuna fish, albacore, albacore tuna, white tuna, light tuna, chunk light tuna, tuna in oil, tuna in olive oil, tuna in water, tuna chunk, tinned tuna, solid white tuna], usda: "15121"}
tuna steak: {is: tuna, roles: [oily_fish], plural: tuna steaks, short: tuna, aka: [fresh tuna, ahi, ahi tuna, ahi tuna steak, yellowfin tuna, tuna fillet, sushi-grade tuna, tuna loin], cook: {saute: 3, simmer: 3, roast: 7}, done: only just opaque (145°F), usda: "15127"}

# Canned and smoked
canned salmon: {is: salmon, roles: [canned_fish], short: salmon, aka: [pink salmon, tinned salmon, red salmon], weights: {can: 142}, usda: "15260"}
cooked salmon: {is: salmon, roles: [smoked_fish], short: salmon, aka: [poached salmon, leftover salmon], cut: flaked, dose: 225, usda: "15273"}
sardine: {is: fish, roles: [canned_fish], plural: sardines, aka: [canned sardine, pilchard, sardine in oil, tinned sardine], piece: 12, weights: {can: 113}, usda: "15088"}
canned mackerel: {is: mackerel, roles: [canned_fish], short: mackerel, aka: [tinned mackerel], weights: {can: 113}, usda: "15048"}
anchovy: {roles: [pickle], plural: anchovies, listed: oil-packed anchovies, aka: [anchovy filet, flat anchovy, white anchovy, boquerones, anchovy fillet], emoji: 🐟, contains: [fish], cook: {saute: 1}, done: dissolved, cut: minced, dose: 16, measure: count, cup: 135, piece: 4, weights: {can: 56, fillet: 4}, aisle: canned, usda: "15002"}
dried fish: {roles: [soaked], aka: [dried anchovy, dry fish, ikan bilis, niboshi], emoji: 🐟, contains: [fish], usda: "15018"}
smoked salmon: {is: salmon, roles: [smoked_fish], aka: [lox, gravlax, nova, hot-smoked salmon, cold-smoked salmon], weights: {slice: 20}, usda: "15077"}
smoked trout: {is: trout, roles: [smoked_fish], cut: flaked, piece: 65, usda: "15131"}
smoked mackerel: {is: mackerel, roles: [smoked_fish], cut: flaked, piece: 80, usda: "15042"}
smoked haddock: {is: haddock, listed: smoked haddock fillets, short: haddock, aka: [finnan haddie, smoked cod, smoked basa], usda: "15035"}
kipper: {is: fish, roles: [smoked_fish], plural: kippers, aka: [smoked herring, smoked fish, smoked whitefish, smoked white fish, smoked sturgeon], cut: flaked, piece: 65, usda: "15042"}
pickled herring: {roles: [smoked_fish], aka: [rollmop], contains: [herring, onion], allergens: [mustard], cut: sliced, usda: "15041"}
roe: {roles: [smoked_fish], listed: salmon roe, aka: [caviar, fish roe, tobiko, masago, ikura, trout roe, bottarga, salmon caviar, fish egg, tarama], contains: [fish], cut: "", dose: 30, measure: volume, cup: 256, usda: "15012"}
fish stick: {roles: [prepared], plural: fish sticks, aka: [fish finger, breaded fish, battered fish, breaded fish fillet], emoji: 🐟, contains: [fish, egg, milk], allergens: [gluten, soy, mustard], raw: unsafe, cook: {roast: 18}, done: crisp and hot through, piece: 28, aisle: frozen, usda: "15027"}
fish cake: {roles: [prepared], plural: fish cakes, aka: [fishcake, fish ball, kamaboko, 🍥], emoji: 🍥, contains: [fish, egg, milk, shrimp], allergens: [gluten, soy], piece: 60, aisle: fish, perishable: true, usda: "15109"}
fish bone: {roles: [offal], plural: fish bones, aka: [fish head, fish trimming, fish frame], emoji: 🐟, contains: [fish], cook: {simmer: 25}, piece: 300, aisle: fish, usda: "15015"}

# Shellfish
shellfish: {is: seafood, generic: true, aka: [mixed shellfish], might_be: [shrimp, mussel], usda: "15149"}
shrimp: {is: shellfish, listed: large shrimp, aka: [prawn, king prawn, tiger prawn, jumbo shrimp, raw shrimp, raw king prawn, jumbo king prawn, tiger shrimp, rock shrimp, jhinga, 🍤, 🦐], emoji: 🦐, allergens: [crustacean], done: pink and opaque, trim: peeled and deveined, piece: 15, usda: "15270"}
cooked shrimp: {is: shrimp, roles: [cooked_shellfish], listed: cooked peeled shrimp, short: shrimp, aka: [cooked prawn, bay shrimp, salad shrimp, baby shrimp, cocktail shrimp, tiny shrimp, cooked king prawn, canned shrimp], piece: 10, weights: {can: 113}, usda: "15151"}
dried shrimp: {roles: [soaked], aka: [dried prawn], emoji: 🦐, contains: [shrimp], cup: 100, usda: "15152"}
shrimp shell: {roles: [offal], plural: shrimp shells, aka: [prawn shell, shrimp head], emoji: 🦐, contains: [shrimp], cook: {simmer: 20}, aisle: fish, usda: "15270"}
langoustine: {is: shellfish, plural: langoustines, aka: [scampi, langostino], allergens: [crustacean], piece: 40, usda: "15145"}
crab: {is: shellfish, roles: [cooked_shellfish], listed: lump crabmeat, aka: [crabmeat, crab meat, lump crab meat, lump crab, jumbo lump crabmeat, white crab meat, crab claw, crab leg, king crab, king crab leg, snow crab, dungeness crab, dungeness crabmeat, 🦀], emoji: 🦀, allergens: [crustacean], trim: picked over for shell, cup: 135, piece: 150, weights: {can: 120}, usda: "15140"}
whole crab: {is: crab, roles: [shellfish], plural: whole crabs, short: crabs, aka: [blue crab, soft-shell crab, live crab], cook: {saute: 8, simmer: 12}, done: red and opaque inside, trim: cleaned, piece: 170, usda: "15139"}
imitation crab: {roles: [cooked_shellfish], aka: [imitation crabmeat, imitation crab meat, surimi, crab stick, seafood stick, kani], contains: [fish, crab, egg white], allergens: [gluten, soy], cut: shredded, piece: 17, usda: "15138"}
lobster: {is: shellfish, roles: [cooked_shellfish], listed: cooked lobster meat, aka: [lobster meat, 🦞], emoji: 🦞, allergens: [crustacean], cut: cut into bite-size pieces, piece: 150, usda: "15148"}
lobster tail: {is: lobster, roles: [shellfish], plural: lobster tails, short: lobster, aka: [rock lobster tail], cook: {saute: 4, simmer: 5, roast: 10}, piece: 140, usda: "15147"}
live lobster: {is: lobster, roles: [shellfish], plural: live lobsters, short: lobsters, aka: [whole lobster, maine lobster], cook: {simmer: 12}, done: bright red and opaque inside, measure: count, piece: 170, usda: "15147"}
crawfish: {is: shellfish, roles: [cooked_shellfish], listed: cooked crawfish tails, aka: [crayfish, crawfish tail, crawfish tail meat, crayfish tail, crawdad], emoji: 🦞, allergens: [crustacean], usda: "15243"}
scallop: {is: shellfish, plural: scallops, listed: sea scallops, aka: [king scallop, diver scallop], emoji: 🐚, allergens: [mollusc], cook: {saute: 4, simmer: 3, roast: 8}, done: just opaque, trim: patted dry, piece: 30, usda: "15172"}
bay scallop: {is: scallop, plural: bay scallops, short: scallops, aka: [queen scallop], cook: {saute: 3, simmer: 2, roast: 6}, piece: 6}
squid: {is: shellfish, listed: cleaned squid, aka: [calamari, squid tube, squid ring, baby squid, cuttlefish, calamari ring, 🦑], emoji: 🦑, allergens: [mollusc], cook: {saute: 2, simmer: 2}, done: just opaque, cut: cut into 1/2-inch rings, piece: 85, usda: "15175"}
squid ink: {roles: [additive], aka: [cuttlefish ink], emoji: 🦑, contains: [squid], dose: 8, aisle: fish, usda: "15175"}
octopus: {is: shellfish, roles: [tough_cut], listed: cleaned octopus, aka: [baby octopus, 🐙], emoji: 🐙, allergens: [mollusc], cook: {simmer: 60}, trim: "", piece: 900, aisle: fish, usda: "15166"}
mussel: {is: shellfish, roles: [bivalve], plural: mussels, allergens: [mollusc], cook: {simmer: 5}, trim: scrubbed and debearded, piece: 18, usda: "15164"}
cooked mussel: {is: mussel, roles: [cooked_shellfish], plural: cooked mussels, short: mussels, aka: [mussel meat, smoked mussel], cup: 150, usda: "15165"}
clam: {is: shellfish, roles: [bivalve], plural: clams, listed: littleneck clams, aka: [littleneck, manila clam, cherrystone clam, cockle, quahog, steamer clam, razor clam, vongole, little neck clam, varnish clam], allergens: [mollusc], cook: {simmer: 8}, piece: 40, usda: "15157"}
canned clam: {is: clam, roles: [canned_fish], plural: canned clams, short: clams, aka: [minced clam, baby clam, clam meat], emoji: 🦪, weights: {can: 184}, usda: "15160"}
oyster: {is: shellfish, plural: oysters, listed: shucked oysters, aka: [🦪], emoji: 🦪, allergens: [mollusc], cook: {saute: 3, simmer: 3, roast: 6}, done: plump and curled at the edges, cup: 248, piece: 15, usda: "15167"}
smoked oyster: {is: oyster, roles: [canned_fish], plural: smoked oysters, short: oysters, aka: [canned oyster], weights: {can: 85}, usda: "15170"}
conch: {is: shellfish, roles: [tough_cut], aka: [conch meat, whelk, abalone], emoji: 🐚, allergens: [mollusc], cook: {simmer: 60}, aisle: fish, usda: "15177"}
snail: {is: shellfish, roles: [cooked_shellfish], plural: snails, aka: [escargot, 🐌], emoji: 🐌, allergens: [mollusc], piece: 5, aisle: canned, usda: "90560"}
sea urchin: {roles: [smoked_fish], aka: [uni], contains: [seafood], cut: "", dose: 60, usda: "15072"}
