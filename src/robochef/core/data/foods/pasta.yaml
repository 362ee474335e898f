# Dried pasta
pasta: {roles: [short_pasta, long_pasta], generic: true, emoji: 🍝, aka: [🍝, dried pasta, short pasta, pasta shape, tube pasta, tubular pasta, pasta noodle], allergens: [gluten], cook: {simmer: 10}, done: al dente, cup: 100, weights: {package: 454, box: 454}, usda: "20120"}
spaghetti: {is: pasta, roles: [long_pasta], aka: [spaghetti pasta, spaghetti noodle, thin spaghetti, spaghettini, quick cook spaghetti, long pasta], cook: {simmer: 10}, done: al dente, cup: 100, weights: {package: 454, box: 454}, usda: "20120"}
whole wheat spaghetti: {is: spaghetti, short: spaghetti, aka: [wholewheat spaghetti, wholemeal spaghetti, whole wheat linguine], usda: "20124"}
linguine: {is: pasta, roles: [long_pasta], aka: [linguini, linguine pasta, linguini pasta], cook: {simmer: 10}, done: al dente, cup: 100, weights: {package: 454}, usda: "20120"}
fettuccine: {is: pasta, roles: [long_pasta], aka: [fettuccini, fettucine, fettuccine pasta, fettuccini pasta, spinach fettuccine, fettuccine noodle, mafaldine, fettuccini noodle], cook: {simmer: 10}, done: al dente, cup: 100, weights: {package: 454}, usda: "20120"}
bucatini: {is: pasta, roles: [long_pasta], aka: [perciatelli, bucatini pasta], cook: {simmer: 9}, done: al dente, cup: 100, usda: "20120"}
angel hair pasta: {is: pasta, roles: [long_pasta], short: pasta, aka: [angel hair, capellini, capellini pasta], cook: {simmer: 3}, done: al dente, cup: 100, weights: {package: 454}, usda: "20120"}
vermicelli: {is: pasta, roles: [long_pasta], aka: [vermicelli pasta, semiya, seviyan, fideo, fideos, roasted vermicelli], cook: {simmer: 6}, done: al dente, cup: 100, usda: "20120"}
tagliatelle: {is: pasta, roles: [long_pasta], aka: [tagliolini, taglierini, tagliatelle pasta, egg tagliatelle], contains: [egg], cook: {simmer: 7}, done: al dente, cup: 60, usda: "20109"}
pappardelle: {is: pasta, roles: [long_pasta], aka: [pappardelle pasta], contains: [egg], cook: {simmer: 8}, done: al dente, cup: 60, usda: "20109"}
fresh pasta: {is: pasta, roles: [long_pasta], short: pasta, aka: [egg pasta, fresh egg pasta, pasta dough, fresh fettuccine, fresh linguine, fresh spaghetti], contains: [egg], cook: {simmer: 3}, done: just tender, cup: 100, perishable: true, usda: "20093"}
penne: {is: pasta, roles: [short_pasta], aka: [penne pasta, penne rigate, mostaccioli, mostaccioli pasta, garganelli], cook: {simmer: 10}}
rigatoni: {is: pasta, roles: [short_pasta], aka: [rigatoni pasta, tortiglioni, paccheri, mezzi rigatoni], cook: {simmer: 12}, cup: 80}
ziti: {is: pasta, roles: [short_pasta], aka: [ziti pasta], cook: {simmer: 10}}
fusilli: {is: pasta, roles: [short_pasta], aka: [rotini, fusilli pasta, rotini pasta, spiral pasta, corkscrew pasta, pasta spiral, tricolor pasta, tri-color pasta, rotelle, radiatore, spirali], cook: {simmer: 8.5}, cup: 85}
farfalle: {is: pasta, roles: [short_pasta], aka: [bow tie pasta, bowtie pasta, farfalle pasta, bow tie], cook: {simmer: 10}, cup: 75}
macaroni: {is: pasta, roles: [short_pasta], listed: elbow macaroni, aka: [elbow macaroni, elbow pasta, macaroni pasta, macaroni noodle, amorini], cook: {simmer: 8}, cup: 105, usda: "20099"}
pasta shell: {is: pasta, roles: [short_pasta], plural: pasta shells, short: pasta, aka: [conchiglie, shell pasta, seashell pasta, shell macaroni, conchiglie pasta, lumache], cup: 85}
orecchiette: {is: pasta, roles: [short_pasta], aka: [orecchiette pasta], cook: {simmer: 10}}
cavatappi: {is: pasta, roles: [short_pasta], aka: [cellentani, cavatappi pasta], cook: {simmer: 9}, cup: 85}
gemelli: {is: pasta, roles: [short_pasta], aka: [gemelli pasta, casarecce, campanelle, cavatelli, trofie, strozzapreti], cook: {simmer: 10}}
whole wheat pasta: {is: pasta, roles: [short_pasta], short: pasta, aka: [wholewheat pasta, wholemeal pasta, whole wheat penne, wholewheat tortiglioni, whole grain pasta, whole wheat rotini, whole wheat penne pasta, whole wheat rotini pasta], cook: {simmer: 10}, usda: "20124"}
orzo: {is: pasta, roles: [small_pasta], aka: [orzo pasta, risoni, kritharaki], cook: {simmer: 8}, done: al dente, cup: 180, usda: "20120"}
ditalini: {is: pasta, roles: [small_pasta], aka: [ditalini pasta, tubetti, tubettini, ditali, soup pasta], cook: {simmer: 9}, done: al dente, cup: 130, usda: "20120"}
pastina: {is: pasta, roles: [small_pasta], aka: [acini di pepe, stelline, alphabet pasta, acini di pepe pasta], cook: {simmer: 6}, done: tender, cup: 180, usda: "20120"}
lasagna noodle: {is: pasta, roles: [sheet_pasta], plural: lasagna noodles, short: noodles, aka: [lasagne sheet, lasagna sheet, lasagne noodle, no-boil lasagna noodle, oven-ready lasagna noodle, pasta sheet, lasagna pasta, lasagne, lasagna, lasagne verdi sheet, lasagne pasta], cook: {simmer: 8}, done: pliable, measure: count, piece: 25, weights: {package: 454, sheet: 20}, usda: "20120", contains: [egg]}
egg-free lasagna noodle: {is: pasta, roles: [sheet_pasta], plural: egg-free lasagna noodles, short: noodles, aka: [vegan lasagna noodle], like: [lasagna noodle], cook: {simmer: 8}, done: pliable, measure: count, piece: 25, weights: {package: 454, sheet: 20}, usda: "20120"}
jumbo shell: {is: pasta, roles: [sheet_pasta], plural: jumbo shells, listed: jumbo pasta shells, short: shells, aka: [jumbo pasta shell, conchiglioni], cook: {simmer: 9}, done: pliable, measure: count, piece: 9, weights: {package: 340}, usda: "20120"}
manicotti: {is: pasta, roles: [sheet_pasta], listed: manicotti shells, aka: [manicotti shell, cannelloni, cannelloni tube, manicotti pasta], cook: {simmer: 7}, done: pliable, measure: count, piece: 16, weights: {package: 227}, usda: "20120"}

# Filled pasta and dumplings
tortellini: {is: pasta, roles: [filled_pasta], generic: true, might_be: [meat tortellini], aka: [tortelloni, cappelletti], contains: [egg, ricotta, parmesan], cook: {simmer: 4}, done: tender, cup: 108, weights: {package: 255}, usda: "22901"}
cheese tortellini: {is: tortellini, short: tortellini, aka: [cheese-filled tortellini, cheese tortelloni, tomato and mozzarella tortelloni]}
meat tortellini: {is: tortellini, short: tortellini, aka: [beef tortellini, prosciutto tortellini], contains: [pork, beef]}
ravioli: {is: pasta, roles: [filled_pasta], generic: true, might_be: [meat ravioli], aka: [agnolotti], contains: [egg, ricotta, parmesan], cook: {simmer: 4}, done: tender, cup: 108, piece: 15, weights: {package: 255}, usda: "22901"}
cheese ravioli: {is: ravioli, short: ravioli, aka: [cheese-filled ravioli, spinach and ricotta ravioli]}
meat ravioli: {is: ravioli, short: ravioli, aka: [beef ravioli], contains: [pork, beef]}
gnocchi: {roles: [filled_pasta], emoji: 🍝, listed: potato gnocchi, aka: [potato gnocchi], contains: [potato, flour, egg], cook: {simmer: 3, saute: 8, roast: 20}, done: tender, cup: 150, weights: {package: 454}, usda: "20121"}
egg-free gnocchi: {roles: [filled_pasta], short: gnocchi, aka: [vegan gnocchi], like: [gnocchi], contains: [potato, flour], cook: {simmer: 3, saute: 8, roast: 20}, done: tender, cup: 150, usda: "20121"}
spaetzle: {is: pasta, roles: [small_pasta], aka: [spatzle], contains: [egg], cook: {simmer: 12}, done: tender, cup: 80, usda: "20109"}

# Gluten-free pasta
gluten-free pasta: {roles: [short_pasta], short: pasta, emoji: 🍝, listed: gluten-free penne, aka: [gluten-free penne, gluten-free fusilli, gluten-free macaroni, gluten-free rotini, brown rice pasta, rice pasta, corn pasta, quinoa pasta, gluten-free elbow macaroni, gluten-free elbow], like: [pasta, penne, rigatoni, ziti, fusilli, farfalle, macaroni, pasta shell, orecchiette, cavatappi, gemelli, whole wheat pasta], contains: [rice, corn], cook: {simmer: 9}, done: al dente, cup: 100, usda: "20091"}
gluten-free spaghetti: {roles: [long_pasta], short: spaghetti, emoji: 🍝, aka: [gluten-free linguine, gluten-free fettuccine, brown rice spaghetti], like: [spaghetti, linguine, fettuccine, bucatini, angel hair pasta, vermicelli, tagliatelle, pappardelle, fresh pasta], contains: [rice, corn], cook: {simmer: 9}, done: al dente, cup: 100, usda: "20091"}
gluten-free orzo: {roles: [small_pasta], short: orzo, like: [orzo, ditalini, pastina, pearl couscous], contains: [rice, corn], cook: {simmer: 8}, done: al dente, cup: 180, usda: "20091"}
gluten-free lasagna noodle: {roles: [sheet_pasta], plural: gluten-free lasagna noodles, short: noodles, aka: [gluten-free lasagne sheet], like: [lasagna noodle], contains: [rice, corn], cook: {simmer: 6}, done: pliable, measure: count, piece: 20, usda: "20091"}
gluten-free gnocchi: {roles: [filled_pasta], short: gnocchi, like: [gnocchi], contains: [potato, rice, corn], cook: {simmer: 3, saute: 8, roast: 20}, done: tender, cup: 150, usda: "20121"}
chickpea pasta: {roles: [short_pasta], short: pasta, aka: [lentil pasta, red lentil pasta], contains: [chickpea, lentil], cook: {simmer: 8}, done: al dente, cup: 100, usda: "16157"}

# Noodles
noodle: {roles: [noodle], generic: true, plural: noodles, emoji: 🍜, aka: [🍜, asian noodle, stir-fry noodle], might_be: [egg noodle], cook: {simmer: 5}, done: just tender, cup: 60, weights: {package: 227}, usda: "20109"}
egg noodle: {is: noodle, plural: egg noodles, short: noodles, aka: [wide egg noodle, broad egg noodle, extra wide egg noodle, wide noodle, kluski noodle], contains: [egg, flour], cook: {simmer: 7}, cup: 40, weights: {package: 340}}
lo mein noodle: {is: egg noodle, plural: lo mein noodles, listed: dried lo mein noodles, short: noodles, aka: [chinese egg noodle, chinese noodle, egg noodle nest, fine egg noodle nest, fine egg noodle, thin egg noodle, hakka noodle, hokkien noodle, wonton noodle, yakisoba noodle, lo mein, pancit canton], cook: {simmer: 4}, cup: 60, piece: 62}
wheat noodle: {is: noodle, plural: wheat noodles, listed: dried wheat noodles, short: noodles, aka: [wheat noodle nest, wholewheat noodle nest, whole wheat noodle, wholewheat noodle, chinese wheat noodle, shanghai noodle], like: [egg noodle, lo mein noodle], contains: [flour], piece: 62, usda: "20120"}
ramen noodle: {is: noodle, plural: ramen noodles, listed: dried ramen noodles, short: noodles, aka: [ramen, fresh ramen noodle, chuka soba], contains: [flour, egg], cook: {simmer: 3}, piece: 85, weights: {package: 85}}
instant ramen: {is: ramen noodle, short: noodles, aka: [instant noodle, instant ramen noodle, maggi noodle, chicken flavored ramen noodle, oriental flavored ramen noodle, ramen noodle soup, beef flavored ramen noodle, top ramen], contains: [chicken bouillon, beef, pork, soy sauce], usda: "06583"}
udon noodle: {is: noodle, plural: udon noodles, listed: dried udon noodles, short: udon, aka: [udon], contains: [flour], cook: {simmer: 9}, usda: "20120"}
fresh udon noodle: {is: udon noodle, plural: fresh udon noodles, short: udon, aka: [fresh udon, frozen udon, frozen udon noodle, cooked udon noodle], cook: {simmer: 2}, done: loosened and hot, cup: 150, weights: {package: 200}, usda: "20121"}
soba noodle: {is: noodle, plural: soba noodles, short: soba, aka: [soba, buckwheat noodle, buckwheat soba noodle], contains: [buckwheat, flour], usda: "20120"}
somen noodle: {is: noodle, plural: somen noodles, short: noodles, aka: [somen, somyeon], contains: [flour], cook: {simmer: 2}, usda: "20120"}
rice noodle: {is: noodle, plural: rice noodles, listed: dried flat rice noodles, short: noodles, aka: [flat rice noodle, rice stick noodle, rice stick, pad thai noodle, wide rice noodle, thai rice noodle, banh pho, pho noodle, ho fun, chow fun noodle, pad thai rice noodle], like: [egg noodle, lo mein noodle, wheat noodle, ramen noodle, udon noodle, soba noodle], contains: [rice], cook: {simmer: 5}, usda: "20133"}
rice vermicelli: {is: rice noodle, short: noodles, aka: [rice vermicelli noodle, vermicelli rice noodle, thin rice noodle, vermicelli noodle, mai fun, bee hoon, idiyappam, rice sevai], like: [somen noodle], cook: {simmer: 3}}
glass noodle: {is: noodle, plural: glass noodles, short: noodles, aka: [cellophane noodle, bean thread noodle, bean thread, mung bean noodle, bean thread vermicelli, harusame], cook: {simmer: 3}, done: clear and tender, usda: "16082"}
sweet potato noodle: {is: glass noodle, plural: sweet potato noodles, listed: Korean sweet potato noodles, short: noodles, aka: [dangmyeon, korean sweet potato noodle, japchae noodle, sweet potato starch noodle, korean glass noodle], contains: [sweet potato], cook: {simmer: 7}}
shirataki noodle: {is: noodle, plural: shirataki noodles, short: noodles, aka: [shirataki, konjac noodle, konnyaku, kelp noodle], trim: drained and rinsed, cook: {simmer: 2}, done: hot, cup: 200, usda: "11442"}
chow mein noodle: {roles: [cracker], plural: chow mein noodles, listed: crunchy chow mein noodles, aka: [crispy noodle, fried noodle, crunchy chow mein noodle, wonton strip], contains: [flour, egg], allergens: [soy], measure: volume, cup: 56, usda: "20113"}
