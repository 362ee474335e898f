# What the words of a message do, apart from foods, dishes and allergens, which the core knows.
# Phrases are parted by commas, and the longest wins. {a|b} is either, and {a|} is a or nothing.
# A word that can turn a food down must never be a filler: left out of this file, it makes the bot ask.

cues:
  # Rule out the foods that follow.
  not: >-
    no, not, non, never, nobody, no one, noone, nowt, cut, none, nothing, neither, without, wo, sans, minus, bina, zero, dont, do not, doesnt, didnt,
    wont, wouldnt, cant, cannot, couldnt, shouldnt, mustnt, isnt, arent, aint, havent, hasnt, hadnt, wasnt,
    dont fancy, dont think {i|we} {have|want|like|can eat}, dont {give|make|show} {me|us}, {not|never} {give|make} me,
    {nor|neither|never} {can|do|will|should} {i|we|he|she},
    {avoid|avoids|avoiding|exclude|excluding|omit|omitting|skip|skipping|remove|removing|drop|ditch|lose|nix|scrap},
    {delete|eliminate|ban|veto|forget|hold|axe|bin|cancel|quit|stop|stopped|lack|lacking|missing|refuse|refuses},
    {hate|hates|hated|hating|dislike|dislikes|detest|detests|loathe|loathes|despise|despises|abhor},
    {leave|take|cut|cutting|keep|leaving|taking|pick} out, take {off|away}, {get|getting} rid of, lay off,
    {out|ran out|run out|all out|short|fresh out} of, outta, {low|short} on, used up, {finished|ate} {all|the last of},
    {sick|tired|bored|scared|afraid|sick and tired|had enough} of, {bored|fed up|done} with, {im|were|so} over, enough,
    {gave|given|giving} up, {away|apart|aside|abstain|abstaining} from, {steer|stay|steering|staying} clear of,
    free {from|of}, {anything|everything|whatever} but, other than, rather not, cant be doing with, pass on, {too|way too} {much|many},
    less, fewer, reduce, {easy|light} on, {cut|cutting} {down|back} on, tone down, barely any, hardly any,
    {problem|problems|issue|issues|trouble} with, {averse|aversion} to, anti, against, low, leave, leave off, discard, prevent,
    {forgot|forgotten|need|have|got} to {buy|get|pick up}, forgot, {stay|keep|staying|keeping} {far|well|} away from, 🚫, ❌, ⛔, 🙅,
    {throw|toss|chuck|kick|strip|fish} {out|away}, get shot of, minimal, doubt, forbid, forbids, forbade, shun,
    the last thing {i|we} {want|need}, {struggle|struggles|a thing|a problem} with, {devoid|clear|wary|terrified} of,
    {go|do|live} without, spare me, {gone|went|sworn|swore} off,
    no way {am i|will i|im|are we}, {cut|cuts|leaves|leaving|left} out, {steers|stays} {clear of|away from},
    keep off, {not|never} {a|one} {drop|trace|speck|hint|whiff} of, {cant|cannot} {face|abide|bear},
    rather {starve|die} than, {stopped|quit} eating, {bin|scratch|strike|kill|yeet|dump|banish} the,
    {put|grossed} {off|out} by, disgusted by, {dodge|dodging|eschew|boycott|boycotting},
    {haters|phobia|fear|hatred} of, {bereft|deprived} of, {took|taken} {me|him|her|us} off,
    {warned|advised} {me|him|her|us|} {off|against},
    {worry|worried|worries|nervous|funny|iffy|unsure|a thing|picky|fussy} about, {mind|watch} the,
    {watch|look} out for, beware {of|}, careful {with|of|about}, {a|} break from, past the point of, withhold, forgo,
    {used|drank|had} {up|} the last of, under no circumstances, {dont|do not} {even|} think about,
    not a lover of, without {ever|} {seeing|eating} {another|},
    dont {you|} dare, {dislikes|hates|avoid|exclude|exclusions|no gos} :, count me out on, wout, with out, withou, never ever {give|make|show} {me|us},
    {im|were|am|is|hes|shes} off, {none|neither|not one} of {us|them|my kids|the kids},
    {no one|nobody|noone} {here|in the house|in my house|in my family|at home|in this house}
  # The same, for a reason of health.
  cant: >-
    {allergic|allergy|allergies|intolerant|intolerance|sensitive|sensitivity|reaction|reactions|anaphylactic} to,
    {react|reacts} {badly|} to, {allergy|allergies|allergens|allergen|intolerances} {:|is|are|include},
    {allergic|allergy} {with|from|for}, {cant|cannot|can not|mustnt|must not} {eat|have|digest|tolerate|do|take|touch},
    {not|isnt|arent} {allowed|supposed|able} {to eat|to have|}, unable to {eat|have},
    {cant|cannot|mustnt} {go|be|come} {anywhere|} {near|around}, epipen for, {allergic|allergy} {as hell|af} to,
    {doesnt|dont|cant|cannot} {process|tolerate}, {diagnosed|tested positive} for,
    {allergy|allergen} {alert|warning|note} {:|},
    {wont|doesnt|will not} {set off|trigger|aggravate}, reacts badly with
  # Rule out the foods before them or, if there are none, those that follow.
  against: >-
    gross, disgusting, nasty, vile, awful, horrible, terrible, revolting, worst, evil, yuck, yucky, ew, eww, ewww, ick,
    suck, sucks, bad, banned, forbidden, prohibited, haram, no go, no no, off limits, off the {table|menu}, off, out, away,
    gone, expired, finished, removed, excluded, omitted, unavailable, nahi, nahin, mat, khatam, hater, haters, problem, issue,
    {is|are|got} over, {has|have|needs|need} {got|} to go, can go, ran out, run out, hard pass, least {favorite|favourite},
    skipped, avoided, dropped, left {out|off}, no good, overrated, worse, enemy, ruin, ruins, 🤢, 🤮, 👎,
    {taste|tastes} {like|of} {soap|dirt|feet}, nowhere,
    a miss, {not|isnt|arent} {really|} {my|his|her|our} {cup of tea|thing|friend|friends|jam|bag|favorite},
    {dont|do not|doesnt} {get along|get on|mix|belong}, out of {there|here|it|this|that|the question|bounds|stock},
    nemesis, kryptonite, {a|} {dealbreaker|deal breaker|nightmare|non starter}, verboten, taboo, outlawed, vetoed,
    blacklisted, phobia, aversion, repulsive, foul, grim, minging,
    {gross|grosses|freak|freaks|creep|creeps} {me|him|her|us} out, {disgust|disgusts|repulse|repulses} me, sold out,
    {can|should} {get lost|stay away|do one}, {not|isnt|arent} {an option|welcome|happening},
    {should|must|shall|can|will} not {be|} {there|present|added|used|included|put|come|appear},
    {shouldnt|mustnt|cant} be {there|present|added|used|included},
    {not|isnt|arent} {available|there|needed|required|wanted|permitted|liked}, {is|are} a {hard|big|definite|firm|} no,
    {gotta|must|should|have to|has to|ought to} go, {far|well} away, the devil, {can|should} go to hell,
    {far|well} away from {me|us|it|this}, {is|are} off {limits|the table|the menu},
    {not|isnt|arent} invited, be gone, begone, {wont|doesnt|dont} {fly|work for me|work for us}, not so much, left off
  harms: >-
    allergy, allergies, allergic, intolerant, intolerance, intolerances, sensitive, sensitivity, anaphylaxis, anaphylactic,
    epipen, hives, rash, ill, sick, kill, kills, die, deadly, fatal, dangerous, unsafe, hospital, migraine, migraines, bloated,
    bloat, bloats, heartburn, vomit, puke, throw up, swell, swells, itchy, itch, upset, upsets, hurt, hurts, trigger,
    triggers, {makes|gives} {me|him|her|us|them}, {disagree|disagrees} with, {doesnt|dont|does not|do not} {agree|sit well} with,
    {doesnt|dont|does not|do not} suit, reaction, {mess|messes} {me up|with},
    throat, lips, tongue, my {stomach|skin}, gag, retch, nauseous, nausea, queasy, reflux, indigestion, cramps,
    diarrhea, diarrhoea, gassy, eczema, asthma, wheeze, wheezy, welts, swelling, gout, headache, headaches, lethal,
    toxic, poisonous, epi pen, life threatening, {break|breaks} out {in|}, flare {up|ups},
    {sets|set} {me|him|her|} off, {wreck|wrecks|destroy|destroys} {me|him|her|my}, {play|plays} havoc,
    {to|in} the {er|emergency room}, {hate|hates|doesnt like|dont like|doesnt love|dont love} me,
    {an|} allergen, {repeat|repeats} on {me|him|her}, my mouth, tingle, tingles, a and e, blotches,
    {bring|brings} {me|him|her} out {in|}, food poisoning
  free: free
  # What was eaten lately may be a leftover, or the last thing that is wanted.
  had: "{i|we|ive|weve|just|already|have|} {had|ate|eaten|been eating|been having}"
  # Neither wish for what follows nor rule it out.
  neutral: >-
    {not|isnt|arent|no longer} allergic {to|}, {doesnt|dont|does not} {have|need} to be, no need {to be|for it to be}, neednt be,
    not necessarily, used to be, {no|dont have a} {problem|issue|problems|issues} with, {fine|ok|okay} with,
    {i|we|he|she} can {eat|have}, {dont|doesnt|do not|does not} mind {the|}, nothing against,
    {not|arent|isnt} {fussy|picky|bothered} about
  fine: >-
    {is|are|s} {totally|perfectly|} {fine|ok|okay|alright|allowed}, {is|are} {not a|no} {problem|issue}, {is|are} {welcome|safe|acceptable}, can stay
  # Start a wish, whatever went before.
  want: >-
    {i|we} {do|still|really|just|also|} {have|got|want|need|fancy|love|like|bought|found}, {ive|weve} {got|}, {id|wed} {like|love},
    {i|we} {would like|would love|wanna|feel like}, {im|were|i am} {craving|thinking|feeling|in the mood}, {give|make|show|get|find} {me|us},
    gimme, {id|i would|i could|would} kill for, how about, what about, {can|could|would|will} {you|u}, {can|could|should|do|shall} {i|we}, {lets|let us}, theres, there {is|are},
    why not, {cant|cannot} get enough {of|}, {cant|cannot} live without, {dont|do not} forget, wouldnt mind {the|},
    {they|he|she} {like|likes|love|loves|want|wants}, {use|using} up, {need|want|have|trying} to {get rid of|get through|use|eat up|finish|finish off},
    {i|we|ive|} {have|got|bought} {way|} too {much|many},
    {begging|asking|begged|asked|desperate|hankering|itching|longing} for, {obsessed|in love} with, {i|we} adore,
    {drowning|swimming} in,
    {cant|cannot} {resist|beat|go wrong with|stop eating|stop thinking about|say no to}, {clear|clearing} out,
    {dreaming|dream} {of|about}, {overrun|inundated|stuck|left} with, could {do with|go for},
    {never|havent} {cooked|tried|made}, never {used|cooked with|worked with|baked with},
    {lets|ill|well|we could} go with, get away with, {grateful|thankful} for, {in need|in search} of,
    {im|were} after, {im|i am} {dying|keen|itching} to {try|use|cook|make},
    how {to|do i|do you|do u|do we|would i|would you}, {i|we} {really|do|so|} miss,
    {nothing|nowt} {beats|like a|better than}, {you|} cant beat,
    {he|she|they|who} {really|absolutely|just|} {adore|adores|enjoy|enjoys|craves|fancies|requested|loves|likes},
    {likes|loves|wants|have} :, {yes|yeah} to, {mad|crazy|nuts|wild} for,
    {im|were|hes|shes|is} {really|} {mad about|partial to|addicted to|hooked on|a sucker for},
    {hungry|jonesing|fiending|yearning|pining|gagging} for, {hit|hook|sort|bless|set} me {up|out|} with,
    {teach|tell} me {how|} to, {never|not} say no to, wouldnt say no to, never {get|gets} {tired|sick|bored|enough} of,
    {i|we} {just|} {picked up|grabbed|picked|caught|harvested|received|inherited|defrosted|thawed|opened|roasted},
    {dropped|dropping} off, {came|come} home with, {cant|cannot} go without,
    {demanding|requesting|requested|clamoring for|clamouring for|screaming for},
    {im|were|am|is} {a|} {big|huge|massive} {fan|fans} of, could {really|totally} {do with|go for},
    {im|were} {down|up} for, {set|sold} on, {cook|bake|fix} {me|us}
  # Mark a wish, unless a negation governs them: "with leeks", "nothing with leeks".
  with: >-
    with, have, has, having, got, get, use, using, uses, used, want, wants, wanna, need, like, likes, love,
    loves, crave, craving, fancy, prefer, prefers, some, featuring, containing, contain, contains, involving, involves,
    from, based on, make, making, cook, cooking, bake, baking, do, try, suggest, recommend, maybe, keep, in the mood for,
    feel like, leftover, leftovers, bought, {make|made|cook} out of, prepare, {whip|rustle} {me|us|} up,
    involve, feature, features,
    scored, snagged, harvested, foraged, gifted, starring, showcasing, {built|centered|centred|based} {around|on},
    adore, adores, craves, fancies, utilise, utilize, utilising, utilizing, incorporating, showcase, highlighting,
    {box|store|shop|market|supermarket|butcher|fishmonger|costco|tesco|aldi|lidl} had,
    {a|my|your} take on, wit, wiv
  add: >-
    add, adding, include, including, put, plus, extra, more, {throw|toss|chuck|stick|mix|sneak|stir} in, throw, chuck us,
    {lots|loads|plenty|tons|heaps|a lot|a ton} of, heavy on, needs, top {it|} with,
    {threw|tossed|chucked|bung|pop|slip|work} in, {chuck|bung|pop|toss} {some|a|an}, added,
    {crying|calling} out for, incorporate, sneak,
    {sprinkle|scatter|grate|drizzle|squeeze|crumble|slip|stick} {some|a|an|in|on|over},
    {bulk|jazz|beef|liven} {it|this} {up|out} with, {finish|garnish|load} {it|this|} {up|} with,
    pile {on|in}, {nicer|better|tastier} with, could use, {fold|whack|slap|dump|load|drop} in
  also: also, too, as well, as well as, either, {same|ditto} {for|with|goes for}, ditto, along with, so {is|are|does|do}
  such_as: such as, especially, particularly, eg, ie, even, (, esp, namely, let alone
  only: >-
    only, nothing {but|except|other than}, all {i|we} {have|got|have got}, all {ive|weve} {got|}, {i|we} only {have|got},
    {dont|do not} have anything {but|except|other than}, {havent|have not} got anything {but|except}, solely, exclusively,
    no {food|ingredients} {in the house|at home|left|} {but|except|other than},
    all {thats|that is} left {is|are|}, {work|working} with {just|only}, limited to,
    {restrict|limit} {it|yourself} to, stick to
  thats_all: >-
    nothing {else|more}, {thats|that is|thats literally} {all|it|about it} {i have|ive got|i got|we have|},
    {is|are} all {i have|ive got|i got|we have}, no other ingredients, no shopping,
    {use|using|with} {only|just} {these|those|what i have}, {those|these|that} and only {those|these|that},
    {only|just} {those|these} {ingredients|things|},
    {cant|cannot|dont want to|not going to|wont} {buy|get|add|use} anything else,
    {no|without} {extra|additional|other|more} {ingredients|stuff|items|things},
    {without|no} {buying|adding} anything {else|}, {thats|that is} {the lot|everything|my lot|the whole fridge},
    not a thing {more|else}, nothing extra, nowt else, {dont|do not} {add|buy} anything {else|more|extra|},
    no {extras|additions}, {not|cant|cannot|wont} {go|going} {shopping|to the shop|to the shops|to the store}
  just: just, simply, merely
  # The foods that follow are to be replaced.
  swap: >-
    {swap|switch|change|trade|exchange|sub|swop} {out|}, replace, replacing, swapping, substitute, {instead|in place|in lieu} of,
    rather than, than
  becomes: >-
    becomes, {swapped|replaced|switched} {for|with|by},
    become
  instead: instead, in its place, in their place
  substitute: >-
    {substitute|sub|swap|stand in} for, substitutes, subs, substitution, substitutions, replacement, replacements,
    alternative, alternatives, what {else|} {can|could|should|do|to} {i|we|you|} {use|sub|substitute|swap},
    what {can|could|would|will} replace, what {replaces|works instead}, {something|anything} {else|} {i can|to} use,
    stand in, standin, {closest|nearest|next best} {thing|match|} {to|}, equivalent {of|to|for|},
    {something|anything|whats} similar to,
    {do|does} the same job {as|}, {fake|mimic}, workaround,
    what else {works|would work|will do|would do}, what {would|will} {work|do} instead,
    {whatll|what will|what would} {do|work} instead, what else {binds|thickens|can go in}, whats {like|close to}
  pairings: >-
    {go|goes|pair|pairs|paired|work|works|match|matches} {well|nicely|good|best|great|} with, pairing, pairings, pair, pairs,
    complement, complements, compliments, {serve|put|whats good|tastes good} with, {go|goes} {well|together},
    {partner|partners|match|matches|companion|companions|accompaniment|accompaniments} {for|to},
    {combine|combines|marry|marries|team|blends|partner|partners|plays|sits|taste|tastes} {well|nicely|good|great|} with,
    {flavors|flavours|spices|herbs|what} {that|would|} {suit|suits|match|matches|enhance|enhances},
    {flavor|flavour} {combos|combinations|matches|friends} {for|with|},
    {whats|what is} {nice|great|lovely|best} {with|alongside}, {nice|good|go|goes|serve} alongside,
    {bring|brings} out {the best in|the flavor of|},
    {what|whatd} {would|will|} be {good|nice|great} with, {good|nice|great|best} with what,
    what {do|does|would} {people|you|one} {usually|normally|} {eat|have} with,
    {flavor|flavour} {partners|buddies|pals}, plays {nice|well} with, {combos|combinations} {for|with}
  plan: >-
    {meal|menu|dinner|food|diet|day|days} {plan|planning|planner|prep}, mealplan, plan {my|our|me|the|some|out|a|meals|dinners},
    plan, menu,
    {map|mapping} out
  another: >-
    another, {something|anything|smth|what} else, again, next, reroll, re roll, redo, retry, one more, {different|new|other} {one|recipe|dish|idea|ideas|option|options},
    something different, more {ideas|options}, nah, nope, meh, not {this|that} {one|}, not feeling {it|this|that}, pass, boring,
    {a|} diff {one|recipe|},
    {an|} alternative {recipe|dish|meal|idea|one}, keep {trying|going|them coming|em coming|looking},
    not {for me|convinced|it}, mid, run it back, {one|1} more time, {skip|scrap|pass on} {it|this|that} {one|}, shuffle,
    {try|roll} {again|harder}, {other|more|different} {suggestions|recipes}, {doesnt|does not} {appeal|grab me},
    {a|} second {option|idea|choice|suggestion},
    {a|} fresh {idea|one|suggestion}, {dont|do not} {like|fancy|want} {the look of|the sound of|} {this|that} one,
    anything different, {got|have you got|do you have} {anything|something} {different|better|else},
    {something|anything} better, {not|dont} {keen on|into|loving|vibing with|sold on} {it|this|that} {one|},
    {spin|go} again, back to the drawing board, {show|give} me more, hit me again, {anything|something} but {that|this},
    {something|anything} {completely|totally|entirely} different
  # The card at hand.
  it: >-
    it, this, that, these, those, them, same, what if, {this|that} one, the {recipe|dish|whole thing}, version, convert, turn, scale, twist, spin,
    it up, do {it|this|that}
  # A new dish.
  something: >-
    something, summat, smth, sth, somethin, anything, whatever, recipe, recipes, dish, dishes, meal, meals, idea, ideas, food,
    suggestion, suggestions, hungry, starving, famished, peckish, feed {me|us}, what {can|should|do|shall|could|to} {i|we|} {make|cook|eat|bake|have}
  question: >-
    {does|will} {this|it|that} {recipe|dish|}, {do|will} these, {is|are} {this|it|that|these|there}, how {long|many|much|hot|spicy|healthy|hard|big|filling},
    can {i|you} {freeze|reheat|store}, why {is|does|did|the|so}, whats in
  # Said of a food that should be used soon.
  aging: "{going|getting|gone|turning|looking} {soft|brown|limp|wrinkly|stale|floppy|mushy|old|sad}, on the turn, about to {expire|turn|go off|go bad}"
  please: >-
    please, pls, plz, plis, pleease, kindly, {would be|sounds} {good|great|nice|lovely},
    {is|are} a {yes|go|must|winner|hit}, {would|will} {be|hit} {amazing|perfect|ideal|ace|the spot}
  thanks: >-
    thanks, thank {you|u}, thx, ty, tysm, thanx, cheers, ta, good bot, {much|} appreciated, {love|loved} {it|this|that},
    {looks|was|were|tasted|turned out} {so|really|} {good|great|lovely|amazing|delicious}, perfect, awesome, brilliant, yum, bye, goodbye, 👍, 🙏,
    {would|will|gonna} {cook|make|eat} {it|this|that|} again, lifesaver, legend, brill {cheers|thanks|ta}, fab, fantastic, wonderful, nailed it, spot on,
    {youre|you are} {a star|the best|a genius}, you rock, {nice|good} {one|job|work}, well done,
    {youre|you are} {amazing|great|awesome}, {that|this|it} {slapped|slaps|was a hit}
  hello: hi, hii, heyo, hiyo, ahoy, gm, hai there, henlo, ello, wassup, wsg, morning all, hello, hey, heya, hiya, yo, sup, howdy, namaste, hola, good {morning|afternoon|evening}, whats up, how are you, 👋
  help: >-
    help, commands, what {can|do} {you|u} do, how {do you|does this|does it} work, {who|what} are you, how do i use {you|this}, instructions
  quick: >-
    quick, quickly, quicker, fast, faster, speedy, asap, rapid, in a {rush|hurry}, short on time, pressed for time, jaldi, jhatpat,
    {no|not much|not a lot of|little|less|limited} time, {dont|do not} have {much|a lot of|the|} time, havent got {much time|long|time},
    dont have {long|all day|all night}, {takes|take} too long,
    {not|nothing that takes|doesnt take|wont take} {too|} long, running late, quick bite, no time to cook, snappy, speedier, swift,
    swiftly, pronto, stat, zippy, chop chop, in a {flash|jiffy|pinch of time}, in no time, quickie, express,
    last minute, hurry up, time {poor|crunch}, {tight|low|strapped|pushed|short} {on|for} time, time is {tight|short},
    against the clock, {not|no} {much|} time to spare,
    {doesnt|wont|shouldnt} take {forever|ages|all night|all day|hours}, {cant|cannot} wait long, rushed
  heat: spicy, spicier, fiery, hotter, spice {it|} up, {a|some} kick, {some|more} heat, teekha, spiciness, spicy food
  vegetable: veg, veggie
  non_veg: non {veg|vegetarian}, nonveg
  feeds: >-
    for, serves, serve, serving, feeds, feed, feeding, {family|party|group|table|household|crowd} of, {we are|were},
    {servings|portions} {:|to}, {make|scale} {it|this|that} {up|down|} {to|},
    {well|therell|there will|we will} be, hosting, entertaining, catering for, enough for,
    {theres|there are|there is} {gonna|going to} be, headcount {is|of|:}, expecting,
    {resize|rescale|adjust|bump|increase|decrease|reduce|cut|bring|take|knock|drop|shrink|stretch|size|up|change|double|halve} {it|this|that|the recipe|the servings|the portions|servings|portions} {up|down|back|} to,
    {resize|rescale|increase|decrease|bump|upsize|downsize|shrink|stretch} {it|this|that|} {up|down|} {to|},
    make {it|this|that} {stretch|go} to, {were|we are} {actually|now|going to be|gonna be},
    {scale|stretch} {up|down|} to
  people: >-
    people, ppl, persons, person, peeps, servings, portions, portion, of us, adults, adult, kids, kid, children, child, guests,
    friends, mates, members, pax, mouths, heads, folks, teenagers, teens, toddlers, plates, guys,
    players, gamers, roommates, housemates, flatmates, coworkers, colleagues, students, eaters, diners, humans, dudes
  days: days, day, nights, dinners, lunches, evenings, weeknights
  and: and, +
  or: or, nor, /
  comma: ), -, –, —
  stop: ., !, ?, ;
  # These end a clause, and with it a negation.
  but: but, though, tho, although, however, whereas
  except: except, excepting, besides, barring, unless
  so: so, because, cause, cuz, coz, cos {i|im|we}, bc, since, then, as long as, now, therefore, while
  any: any, all, every, everything
  article: >-
    a, an, the, my, our, of, other, {a|} {bit|few|little|couple|bunch|load|handful} of, a few, half, half a,
    {bowl|plate|pot|batch|pile|tray} of
  # May stand between a negation and its food.
  bridge: >-
    :, i, im, id, ill be, we, he, she, they, you, u, me, us, him, her, am, is, are, be, been, being, was, to, in, on, at, about,
    into, near, around, really, very, much, many, quite, ever, actually, usually, normally, currently, generally, absolutely,
    definitely, totally, literally, strictly, exactly, that much, big, huge, fan, fans, keen, fond, crazy about, stand, bear,
    eat, eats, eating, touch, enjoy, enjoys, take, handle, stomach, care for, buy, see, find, taste, texture, smell, sort, kind, type, kinds,
    types, which, should, must, can, able, allowed, left, anymore, longer, stuff, things, thing, products, product, based, foods, one bit,
    feeling, mood, interested, think, at all, form, trace, traces, consume, drink, drinks, made, related, source,
    whatsoever, ingredients, so much
  # Take a negation on themselves: "nothing fancy".
  mood: >-
    too fancy, complicated, complex, hard, difficult, fiddly, elaborate, heavy, rich, greasy, fussy, picky, bothered, fussed, fuss,
    effort, rush, hurry, worries, pressure, special, major, serious, bland, preference, preferences, restrictions, energy, motivation,
    messy, sure, clue, know, care, decide, matter, understand, wait, shop, shopping, store, shops, waste, wasted, good at, great at, chef
  # Wishes that no request can carry. They are named back.
  unheeded: >-
    healthy, healthier, light, lighter, cheap, cheaper, budget, expensive, {high|more|extra} {protein|fiber|fibre}, protein,
    low {calorie|cal|fat|effort}, calories, air fryer, airfryer, slow cooker, crockpot, crock pot, instant pot, pressure cooker,
    microwave, oven, stove, stovetop, hob, blender, one {pot|pan}, no {bake|cook|knead|churn}, kid friendly, asian, mediterranean, european
  # Diets and cuisines that we don't have. To cook on regardless would mislead.
  unsupported: >-
    keto, ketogenic, paleo, whole30, whole 30, atkins, carnivore, {low|no|less|zero} {carb|carbs|sodium|fodmap|gi|histamine}, low {salt|sugar},
    carb free, fodmap, diabetic, diabetes, pregnant, sattvic, satvik, vrat, ethiopian, russian, german, polish, filipino,
    indonesian, malaysian, brazilian, peruvian, african, nigerian, swedish, hungarian, portuguese, cuban, irish, hawaiian
  filler: >-
    {no|not a} {idea|clue}, {dont|do not} know, dunno, idk, {cant|cannot} {decide|think|wait|cook|be bothered|be arsed}, {no|not} {more|longer} than,
    less than, if not, or not, {dont|do not} want {to waste|it to go bad|them to go bad} {it|them|}, {go|goes|going|gone} to waste,
    {before|} {it|they|} {go|goes|going} {bad|off}, out of {the freezer|the fridge|ideas}, {help|helps} {me|us} {out|}, {going|go|eating|eat|work|working|figure|turn|cold|hot} out,
    day off, right away, free range, fat free, {stress|fuss|guilt|hassle} free, feel free, {im|i am|feeling|feel|home} {sick|ill}, no allergies, not bad, my bad,
    date night, {for|at} {a|the|our} {barbecue|bbq}, tummy, uk, {evening|} tea time, teatime, {i|we} plan {to|on}, planning {to|on}, this {time|evening|morning|afternoon|weekend}, is there {a|anything|something}, is it possible,
    {days|day|weeks|week|hours|minutes} {ago|old}, {year|years|month|months|yr} old, oclock, pm, forgot to {say|mention|add|tell you}, {almost|nearly|sorry i|oh i} forgot, reduced {fat|sodium|salt}, grass fed, stone ground, hold on, hang on, oh no, that is, sweet tooth,
    {in|at} the {house|moment}, ill {have|take|try|make|cook}, {make|makes} me happy, next {time|door}, once again, you know, pretty please, the rest, rest,
    lol, lmao, haha, hahaha, omg, bruh, bro, dude, man, mate, buddy, pal, fam, yaar, bhai, ji, na, sir, dear, bot, robochef, robo, um, uh, umm, hmm, hm, er, oh, ah, ooh, oops, ugh,
    wow, ok, okay, k, yes, yeah, yep, yup, ya, alright, right, well, anyway, anyways, btw, fyi, tbh, imo, ngl, rn, atm, tho, pretty, kinda, sorta, sorry, honestly, basically,
    seriously, perhaps, possibly, possible, ideally, preferably, probably, hopefully, apparently, mostly, mainly, still, already, always, often, sometimes, lately,
    recently, again and again, today, todays, tonight, tonite, tomorrow, yesterday, later, soon, morning, afternoon, evening, night, weekend, weeknight, weekday, time, times,
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, summer, winter, autumn, fall, spring, christmas, thanksgiving, easter, diwali, eid, holiday,
    birthday, anniversary, party, potluck, picnic, game, movie, celebration, occasion, work, office, school, college, at uni, class, gym, workout, shift, home, house, flat, apartment,
    dorm, kitchen, fridge, refrigerator, freezer, pantry, cupboard, cupboards, shelf, garden, allotment, market, supermarket, sale, farmers, hand, lunchbox, tiffin,
    wife, husband, hubby, partner, girlfriend, boyfriend, bf, fiance, fiancee, son, sons, daughter, daughters, toddler, baby, mum, mom, mother, dad, father, parents, sister, brother,
    grandma, granny, nan, grandpa, aunt, uncle, cousin, niece, nephew, law, laws, family, friend, roommate, roommates, flatmate, housemate, neighbor, neighbour, boss, colleague, guest,
    everyone, everybody, someone, somebody, anyone, doctor, student, beginner, boys, girls, youngest, eldest, his, their, your, ur, mine, its, thats, whats, hes, shes, theyre, youre, whos, heres,
    what, wat, wut, who, when, where, how, why, if, as, by, up, down, over, under, within, inside, max, maximum, tops, most, least, rather, cut of, cuts of, before, after, until, till, during, through, here, there,
    would, could, will, might, may, shall, does, did, done, doing, go, goes, going, gonna, gotta, went, come, comes, coming, came, gets, getting, give, gave, given, tell, told, say, says, said,
    share, send, show, provide, create, invent, generate, write, come up, hit, hook, let, look, looking, looks, sounds, seems, thinking, thought, wondering, wonder, hoping, hope, wanted,
    needed, needing, wanting, trying, tried, feel, feels, mind, mean, meant, guess, remember, realised, realized, picked, grabbed, caught, brought, sitting, lying, laying, staring,
    defrosted, defrosting, thawed, starting, takes, ready, visiting, impress, treat, celebrate, makes, cooked, finish, follow, follows, following, went, turned, learn, teach, pick, choose,
    good, great, nice, lovely, tasty, yummy, delicious, amazing, best, better, decent, proper, real, favorite, favourite, fav, happy, glad, cool, fine, super, easy, easier, simple, simpler, basic, lazy,
    cosy, cozy, comfort, comforting, hearty, filling, warm, warming, hot, cold, fresh, refreshing, creamy, crispy, crunchy, savory, tangy, zesty, smoky, juicy, flavorful, flavourful, indulgent,
    romantic, impressive, elegant, homemade, authentic, style, inspired, fusion, cuisine, vibes, vibe, flavor, flavors, flavours, friendly, suitable, safe, diet, strict, severe, severely, deathly, highly,
    extremely, mildly, slightly, completely, entirely, fully, purely, tired, exhausted, knackered, busy, broke, long, late, early, rainy, raining, freezing, outside, old, new, last, first, whole, small, large, little, bit, lot,
    few, several, both, each, way, ish, etc, kindof, spare, available, remaining, ripe, overripe, sad, main ingredient, ingredient, item, items, option, options, course, base, star, top, side of, together, back,
    measurements, measures, units, amounts, quantities, batch, size, total, approx, roughly, x, s, r, pic, ones, moment, week, weeks, month, year, years, lent, life, world, myself, own, sure thing,
    call, talk, believe, hear, heard, found, stay, ask, saw, name, guy, girl, boy, lady, woman, men, women, place, knew, such, bring, meet, meeting, live, lives, money, cash, open, once,
    happen, else, play, run, move, part, pay, paid, check, between, wish, almost, yourself, read, set, sit, sat, save, couple, listen, job, room, sent, met, walk, full, different, second,
    break, chance, case, reason, beautiful, point, deal, worry, excuse, sleep, answer, felt, catch, figure, sound, order, welcome, finally, story, clear, along, true, past, kept, piece, entire,
    alone, yet, bet, hang, promise, team, across, question, watch, expect, spend, spent, explain, town, city, country, wake, woke, poor, clean, ran, join, lucky, suppose, straight, fix, certainly,
    fact, book, single, appreciate, middle, company, sweet, ride, imagine, stick, grab, calm, bunch, round, grow, grew, grown, stuck, test, wedding, mention, build, visit, consider, beyond, deserve,
    local, group, situation, obviously, onto, list, suddenly, slow, cost, begin, truly, quiet, afford, bag, box, gift, trip, honest, choice, table, invite, experience, study, exam, exams, deadline,
    empty, spot, rain, snow, weather, sunny, regular, per, otherwise, excellent, excited, exact, silly, giant, massive, particular, practice, request, restaurant, takeaway, takeout, post, pre,
    advice, challenge, similar, recent, immediately, easily, incredible, modern, smart, perfectly, whole lot, whoever, whenever, whether, whichever, itll, itd, hed, shed, therell, thatll, theyll, theyve,
    youve, youd, youll, yall, whatcha, whatd, wheres, hows, whos, lemme, imma, ima, cmon, abt, tmrw, tmr, tomoz, wanna know, sumthin, nvm, jk, fr, lowkey, legit, af, tho, bout, innit, mann, madam, boss,
    fuck, fucking, freaking, damn, bloody, shit, hell, god, gosh, jeez, crap, ass, heck, blimey, hungover, stressed, bored, sleepy, bank, payday, rent, halls, camping, campsite, trip, vacation, holidays,
    football, match, practice, training, run, hike, thaw, defrost, harvest, glut, surplus, neighbors, costco, tesco, aldi, lidl, butcher, fishmonger, reduced section, offer, dying for, could murder, knock {up|together},
    put together, fix me, sort me out, reckon, wilting, wilted, drawer, crisper, counter, pot, pan, plate, jar, tub, packet, pack, {need|needs} {using|eating} {up|}, sitting around, hanging around, kicking around, lying around,
    missus, kiddo, kiddos, grandkids, grandson, granddaughter, nana, mummy, mommy, papa, amma, bestie, crush, coworker, coworkers, company, crowd, crew, gang, lads, visitors, teen, teenager, eater, eaters,
    kuch, banao, batao, hai, ke, ki, ka, liye, se, aaj, ghar, acha, accha, preparation, needful, tell me, simple enough, wholesome, satisfying, rustic, posh, gourmet, gooey, chewy, fudgy, moist, fluffy,
    sticky, saucy, herby, fruity, buttery, meaty, salty, sour, summery, wintery, autumnal, festive, seasonal, refreshing, colorful, vibrant, bold, killer, banging, epic, tonights, todays,
    {for|on} {a|my} date, {first|use by|sell by} date, {drive|drives|driving} me {nuts|bananas}, in a {pickle|jam},
    loads, anywhere,
    {impress|impressing} {a|my} date, {turns|turned} out, in season,
    {zero|no|out of|lacking} {inspiration|imagination|skills|patience|money|brainpower},
    {cant|cannot} stress {this|it|} enough, {calls|call|called} for, showstopper, showstopping, crowd pleaser,
    crowd pleasing,
    start, begin, natural, doorstep, {will|would|does} only eat, only eats,
    {a|this} chilly {night|day|evening|morning}, chilly weather, {to|for|at|from|after} work,
    just {realised|realized|noticed|remembered}, eh, erm, welp, aight, oi, oof, yikes, meanwhile, stumped, clueless,
    uninspired, foolproof, fancier, scrumptious, yummiest, tastiest, moreish, snazzy, nifty, hangry, ravenous,
    shattered, wiped, skint, frazzled, hangover, whim, overflowing, {going|gone} spare, use em,
    {got|have} a date, {fire|firing} up the {grill|barbecue}, {cant|cannot} keep up {with it|with them|},
    baking project, whatll, {if|} {its|thats|it is|that is|} {not too much|no} {bother|trouble|hassle|to ask},
    if {you|u} {dont|wouldnt} mind, sorry to {bother|trouble} you, {dont|do not} judge {me|}, ayo, ay, aye, yoo, bruv,
    sis, bestie, arre, anna, didi, gday, hullo, greetings, righto, okie, alrighty, pfft, hmmm, mmm, mm, sigh, lmk,
    plsss, tia, istg, deadass, no cap, {im|} not {kidding|joking|gonna lie}, no joke, {believe it|like it} or not,
    {no|without} {stress|faff|drama|frills|nonsense}, {cant|cannot} be {bothered|arsed|asked|fussed} {to|with|},
    {is|are} {bare|empty}, {wont|dont want to|doesnt|without} {break|breaking} the bank,
    {real|really} bad, like {crazy|mad}, {ive|i|weve} {got|have} a date, and a dream, csa, veg box, if poss, poss,
    prob, probs, prolly, defo, deffo, def, obvs, obv, pref, tonites, in my life,
    {no|dont want|dont want any} leftovers, soggy, adjust, tweak, modify, adapt, rework, redone,
    low key, high key, with a passion, it is, doc, makeover, ify, ize, ise, everything but the kitchen sink, clever,
    zingy, punchy, bright, lush, slap up, scrummy, delish, tempting, decadent, luscious, luxurious, nourishing,
    nutritious, substantial, sophisticated, classy, special occasion, toasty, summer time, straightforward,
    effortless, painless, minimal {effort|fuss|washing up}, no {washing up|mess}, sorted, inspo, inspiration, recs, rec,
    so {bad|badly}, before {it|they} {die|dies|rot|rots|wilt|wilts|expire|expires|spoil|spoils|turn|turns},
    {wont|doesnt|dont} stop {growing|producing|coming|}, in this heat, a bite {to eat|}, super bowl, square one,
    brain {dead|fried}, braindead, chief, king, queen, homie, chat, folks, gamer, frfr, ong, smh, fml, lmfao, rofl, xd,
    uwu, kek, yolo, afaik, iirc, idc, ikr, irl, afk, brb, tldr, wtf, {that|which} {doesnt|dont|wont|isnt|arent} {suck|gross|bad|boring|terrible|awful},
    household, tree, trees, bush, plant, plants, patch, farm, yard, backyard, balcony, greenhouse, haul,
    by {accident|mistake}, accidentally, too hot {to cook|outside|out|today}, ol, ole,
    {internet|wifi|phone|laptop|computer|pc|car|battery|dishwasher} {died|is dead|}, {isnt|not|} til {monday|tuesday|wednesday|thursday|friday|saturday|sunday|tomorrow|tonight|payday|later|next|then|i|the},
    {im|were} not {american|british|english|european}, recalculate, recalc, thesis, homework, essay, assignment, chores,
    shoot, dang, darn, drat, whoops, woops, yay, woo, woohoo, phew, gah, argh, bleh, huh, hehe, sheesh, geez, dammit, damnit,
    gotcha, oki, kk, ight, nice nice, {pack|packs} a punch, no fluff, bussin, goated, vibing, sesh, finals, midterms,
    stream, streaming, raid, gaming, dnd, lan, netflix, tiktok, youtube, insta, instagram, reddit, discord, online
  # Harmless in an ingredient line ("wrapped in plastic"), but not in a wish.
  unknown: plastic, paper, wood, rock, stone, stones, grass, gloves, knife, towel, towels, dust, string, strings, scissors, mold, guts

values:
  diet:
    vegan: vegan, vegans, veganuary, plant based, veganize, veganise, veganized, veganify
    vegetarian: vegetarian, vegetarians, meatless, meat free, meatfree, veggo, vego, shakahari, {im|were|is|am|are|it|this|strictly} {a|} {veg|veggie}
    pescatarian: pescatarian, pescetarian, pescatarians
    gluten: gf, glutenfree, glutenless
    coeliac: "{coeliac|celiac|coeliacs|celiacs} {disease|}"
    dairy: df, dairyfree, nondairy
    egg: eggless, egg less, eggfree
    nuts: nutfree, nutless
    flour: flourless
    sugar: sugarless, sugarfree
    alcohol: teetotal, sober, non alcoholic, nonalcoholic
    spicy: mild, milder, too {spicy|hot}, {not|nothing|less} {too|} hot, {no|less|zero} {heat|spice}
    halal: halal, halaal, muslim
    kosher: kosher
    jain: jain
    pure veg: pure {veg|vegetarian}
    lacto vegetarian: lacto vegetarian
    ovo vegetarian: ovo vegetarian
  cuisine:
    italian: italian, italy, italiano, tuscan, sicilian
    indian: indian, india, indo, desi, punjabi, {south|north} indian, bengali, gujarati, kerala
    mexican: mexican, mexico, mex, tex mex
    chinese: chinese, china, cantonese, sichuan, szechuan
    thai: thai, thailand
    japanese: japanese, japan
    korean: korean, korea
    vietnamese: vietnamese, vietnam, viet
    french: french, france, provencal
    greek: greek, greece
    spanish: spanish, spain
    moroccan: moroccan, morocco, north african
    middle_eastern: middle {eastern|east}, lebanese, levantine, turkish, persian, arabic, israeli
    cajun: cajun, creole, louisiana
    caribbean: caribbean, jamaican, west indian
    british: british, english
    american: american, southern
  course:
    main: dinner, supper, lunch, main, mains, main {course|dish}, entree, for tea, din dins
    dessert: dessert, desserts, {something|smth|anything} sweet, sweet {treat|dish}, afters, for pudding, pud, puds, mithai, desert, deserts
    appetizer: appetizer, appetiser, appetizers, starter, starters, snack, snacks, nibbles, finger food
    side: side, sides, side dish
    soup: soup, soups
    salad: salad, salads
    breakfast: breakfast, breakfasts, brekkie, brekky, brunch, nashta
    drink: a drink, beverage, {something|anything} to drink, drink {with|recipe}
    sauce: a sauce, sauce
  fun:
    classic: classic, traditional, normal, ordinary
    playful: >-
      surprise {me|us|}, surprising, playful, quirky, whimsical, funky, offbeat, inventive, unexpected, fun, creative, interesting, unusual, adventurous, exciting, unique, brave, daring, outside the box, random,
      {a bit|a little|slightly|totally} different, {dealers|chefs|your} choice, you {pick|choose|decide},
      {im|} feeling lucky, blow my mind, wow me, {be|get} {bold|original}, original, novel, out of the ordinary,
      off the beaten {path|track}, left field, mix it up, shake {it|things} up, unconventional
    wild: >-
      wild, outrageous, bonkers, outlandish, absurd, ridiculous, wildest, craziest, strangest, off the wall, wilder,
      weird, weirder, weirdest, crazy, crazier, bizarre, strange, insane, wacky, cursed, unhinged, chaotic,
      experimental, go {nuts|bananas|mad}, do your worst, mad scientist, out there, deranged, chaos, nutso, freaky,
      weirdly, wildly, ludicrous, unholy, abomination
  units:
    metric: >-
      metric, grams, celsius, {uk|british|european|metric} {units|measurements|measures}, in {ml|g|kg},
      english {units|measurements|measures}, gram, kilos, millilitres, milliliters, centigrade
    us: imperial, cups, ounces, fahrenheit, {us|american|freedom} {units|measurements|measures|customary|cups}, {in|to} {us|oz|pounds}
  servings:
    1: "{just|only} {for|} {me|myself}, for myself, by myself, on my own, solo, {eating|im|cooking|home} alone, single {serving|portion}"
    2: >-
      {just|only|} {me|myself} and {my|the|a} {wife|husband|hubby|partner|girlfriend|boyfriend|gf|bf|friend|roommate|mum|mom|dad|son|daughter|missus},
      my {wife|husband|partner|girlfriend|boyfriend|gf|bf|friend|roommate} and {i|me}, both of us, for a couple,
      my {nan|mum|mom|dad|son|daughter|sister|brother|grandma|hubby|flatmate|mate|mother|father|fiance|fiancee} and {i|me},
      {just|only|} {me|myself} and my {nan|sister|brother|grandma|flatmate|mate|mother|father|fiance|fiancee|kid}, the pair of us
  factor:
    0.5: halve, halved, half {it|this|that|the recipe|the amount|the amounts|the quantity|the quantities|recipe|portion|batch|as much}, {in|by} half, half a batch
    2: double, doubled, x 2, 2 x, twice {as much|the amount|}
    3: triple, tripled, treble, x 3, 3 x
    4: quadruple, x 4, 4 x
  # The time that one of these takes.
  minutes:
    1: minutes, minute, mins, min, m
    60: hours, hour, hrs, hr, h
  limit:
    15: quarter of an hour
    30: half {an|} hour, 1/2 {an|} hour
    60: an hour
    90: "{an|} hour and a half, 1.5 {hours|hrs|h}"
  period:
    5: work week, working week, weekdays, {monday|mon} {to|through|} {friday|fri}
    7: weekly, for {the|a|this|next|the whole|the next|one} week, {a|one|whole|} {week|weeks} {of|worth}, {this|next|the|my|our|one|1} week {of|}, {this|next} weeks
    14: fortnight, {two|2} {week|weeks}
  number:
    {1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven, 12: "twelve, a dozen, dozen",
     14: fourteen, 15: fifteen, 16: sixteen, 20: twenty, 25: twenty five, 30: thirty, 40: forty, 45: forty five, 50: fifty, 60: sixty}

# Chat spellings and words for a taste, by what they stand for.
shorthand:
  mushrooms: shrooms, mushies
  another: anotha, anutha, nother
  trying to: tryna, tryin
  going to: finna
  something: somethin, smth, sth, summat, sumthin, sumn, sumthing, smthn, smthng, smt
  anything: anyth, anythin
  chicken: chx, chkn, chimken
  sandwich: sammich, sammie, sarnie, sando
  tomatoes: toms
  with: wif, wiht
  chocolate: chocolatey, chocolaty, choccy, choc
  lemon: lemony
  garlic: garlicky
  ginger: gingery
  mint: minty
  fish: fishy
  nuts: nutty
  peanut: peanutty, peanuty
  cheese: cheesy
  egg: eggy
  milk: milky
  onion: oniony
  you: u
  people: ppl
  birthday: bday
  recipe: recipie, recipy, recip

# Dishes whose names are ordinary words or people's names. One counts only beside a food, or where a dish would stand.
# Any dish that is a single common word is held to that too, unless it is under `sure_dishes`.
homonyms: >-
  ada, ambrosia, banger, brittle, buckle, caesar, cha, che, clara, cobbler, coca, collins, colombo, cosmopolitan, coupe,
  crisp, crumble, danish, fizz, fluff, fudge, glaze, glazed, grill, grit, hash, hurricane, last word, mac, macedonia,
  magdalena, malt, manhattan, mash, mashed, mule, pinwheel, popper, raja, relish, rickey, rocky road, run down, rundown,
  sable, scramble, sidecar, skillet, slider, smothered, steamed, steamer, strata, tart, tendon, thumbprint, trifle,
  turnover, veracruz, waffle, yam
sure_dishes: burger, cocktail, juice, pie, sandwich, sandwiches, barbecue
# These would otherwise be read word by word, as "Korean beef" is.
whole_names: french toast, italian ice, spanish tortilla, thai {iced|} tea, vietnamese coffee, gin and tonic

# Common words are passed over in running talk. These may speak against a food, so near one they make the bot ask.
wary: >-
  abandon absence absent abuse accident ache acid admit affect afraid against agree alarm alert alter ambulance anger angry annoy anxiety anxious
  apart argue aside assault attack attention aware awful bad bail banish bathroom battle belly betray bitter blame bleed blew block blood blow body
  bomb bother breath breathe broken burden burn burst bury bypass cancel cancer cardiac careful cause cease chest choke clinic clinical close coffin
  collapse coma complain complaint concern condemn condition conflict consequence contempt cope cough crappy creep creepy crime crisis critical cruel
  cry cure curse cut damage danger dare dead death defeat deny depress destroy devil diagnose difficulty disagree disappear disappoint disaster
  discharge discomfort disease disgrace disgust dismiss dispose distance distress disturb dizzy doom dreadful drop drug dump dying emergency end
  endure episode erase escape exception explode expose exposure face fail failure faint faith far fate fault fear fever fierce fight filthy flee
  forget forgotten fragile freak frighten funeral funny garbage grave grief grudge guard guilt guilty gut hardly harm harsh health heart hesitate hide
  hideous history hopeless horror hostile hurt ignore illegal illness immune impossible inappropriate incident infection injure injury insult
  interfere issue junk kick kill lay lesser limit lip lose lost lousy lower lung medical medication medicine mess minimum miserable misery mistake
  monitor mouth murder nearly negative neglect nerve nervous nightmare noise nonsense nose note notice nurse objection offend offense offensive oppose
  opposite pain painful panic paranoid pass pathetic pause permission permit physician pill plague poison policy poop prescription protect protection
  protest provoke punish push quarantine quit rarely react recover reduce refuse regret reject relationship religion religious resent resist restrict
  retire revenge rid risk risky rot rotten rough rubbish rule safety scare scary scratch scream seize seldom separate shit shitty shock shut sickness
  sin skin skip slaughter sore spit spoil stiff sting stink stomach stop strain stress strike strip struck struggle suffer surgery survive suspect
  suspend suspicious swallow swear swell swore sworn symptom temper tense terrible terrify terror threat threaten threw throw toilet tolerate torment
  torture toss tough tragedy trash trauma treatment tricky trigger trouble trust ugly unable uncomfortable unconscious unfortunate unhappy unlike
  unnecessary unpleasant useless vanish vicious victim violent vow war ward warn weak weary wipe withdraw worry worthless wound wreck wretched wrong
  young
