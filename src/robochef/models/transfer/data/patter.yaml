# What a published recipe holds besides its cooking. Each entry is a list of regular expressions that ignore case.

# A sentence with one of these verbs is an instruction, and stays whatever else it says.
verbs:
  - add|adjust|allow|arrange|bake|baste|beat|blanch|blend|boil|braise|break|bring|broil|brown|brush|check|chill|chop
  - coat|combine|cook|cool|cover|crack|crumble|crush|cut|dice|dip|discard|dissolve|divide|drain|dredge|drizzle|drop|dry
  - dust|fill|flip|fold|freeze|frost|fry|garnish|grate|grease|grill|grind|heat|keep|knead|ladle|layer|leave|let|line
  - marinate|mash|melt|microwave|mince|mix|peel|place|poach|pour|preheat|prep|prepare|press|pressure|process|pulse
  - pur[eé]e|put|reduce|refrigerate|reheat|remove|repeat|rinse|roast|roll|rub|saut[eé]|scatter|scoop|season|serve|set
  - shake|shape|sift|simmer|slice|soak|spoon|spread|sprinkle|squeeze|steam|stir|store|strain|stuff|take|thaw|toast|top
  - toss|transfer|trim|turn|warm|wash|whip|whisk|wrap|(?<!the )rest|carve|sear|shred

# Cut from wherever it stands.
asides:
  - '^(?:step ?)?\d{1,2}(?:[.):] ?(?=[a-z]{2})|\. )'
  - '^(?:directions|instructions|method|preparation|procedure|steps?)(?: ?[:-]+ ?|$)'
  - '~?[-=_*]{4,}|=[0-9][0-9A-F]\b|<[a-z/][^<>]{0,200}>|\[(?:mc|mm)[^\[\]]{0,60}\]'
  - " ?\\((?:tip: )?(?:can.?t handle|not a (?:big )?(?:\\w+ )?fan|don.?t like|doubled? |cooking for|using chicken breast)[^()]{0,200}\\)"
  - " ?\\( ?(?:or two|just a little|if required|clean hands|don.?t worry|no need to knead|be (?:very )?careful!|to avoid mess|it doesn.?t need to be perfect|as (?:finely|much) as you can|this (?:will )?(?:stop|help|soften)|deseed if you can.?t)[^()]{0,120}(?<=!)\\)"
  - ' ?\((?:see|recipe follows|recipes follow|pictured|click)\b[^()]{0,60}\)|(?<=[a-z]), recipe follows'
  - '(?:tip: )?(?:cooking for [\w ]{1,20}|doubled your \w+|taking this on a picnic|any excess pastry|can.?t handle the heat)\? [^.!?]{0,160}[.!]'
  - 'before you begin(?:\.{3}|…|:)? ?(?=[^,]|$)'
  - " [–-] this (?:technique )?is known as [^.]{1,30}(?=\\.)"
  - '(?:^|(?<=[.!] ))\d{1,2}(?:\) (?=\w)|\.(?=[a-z]{3}))'
  - "note: make sure your \\w+ is oven.proof[^.]{0,50}\\. don.t have one\\? [^.]{0,140}\\."
  - '(?:, (?:then |and )?| and | then |meanwhile, )?(?:before you start cooking, )?take your [\w -]{1,40} out (?:of )?the fridge(?:,| and) open the packets? (?:and|to) let (?:it|them) air(?:(?=\.)|,? (?:then |and )?)'
  - ' ?\[see [^\[\]]{1,40}\]'
  - '\((?:r|tm)\)|[®™]'
  - '\bwatch how to make this recipe\.?'

# Whole sentences that go although they have a verb.
patter:
  - '(?:and )?(?:enjoy|dig in|tuck in|let everyone dig in|bon app[eé]tit|voil[aà]|happy \w+ing|that.s it|serve up|(?:now,? )?let.?s get (?:started|cooking)|yum+y?)\W*$'
  - 'use this time to (?:clear|tidy|set|wash)|note: equipment and pan sizes|this recipe takes (?:around|about) .{0,30}\bprep'
  - '.{0,110}\b(?:read|skim)(?:ing)? through these steps|make sure you cook food thoroughly \(even|get (?:all )?your .{0,60}\b(?:equipment|ingredients) ready\W*$'
  - '(?:note: )?(?:make sure|check) (?:that )?your .{0,30}oven.?(?:proof|safe)\b.{0,10}\bif not'
  - "tip: (?:if you.re cooking (?:two|for|more)|for fancy presentation|watch (?:them|it) like a hawk|don.t worry|this (?:helps|will))"
  - '(?:first,? )?(?:get|keep|prep|prepare|have) (?:prep with )?all (?:of )?(?:the |your )?(?:required )?ingredients(?: and keep(?: them| it)?)?(?: ready| handy| prepped| aside)+\W*$'
  - '(?:get|prep|do) all (?:the )?(?:prep done|ingredients(?:,| prepped| ready)?(?: and)?(?: keep| kept)?(?: them)?(?: ready| aside| handy)?)\W*$'
  - '(?:the first step is to prep|keep|get prep with|prepare) all the ingredients(?: and keep them)?(?: ready)?(?: for \w+ing the \w+)?\W*$'
  - '(?:prep(?:aration)?|cook(?:ing)?|total|inactive|active|approx\. cook)(?: prep)? time ?:|ease of preparation|difficulty ?:'
  - 'you can also (?:add|serve|try|pair) .{0,120}\b(?:to|for) (?:your|a) \w* ?(?:meal|breakfast|lunch|dinner)'
  - '\*.{0,200}\b(?:avai?lable|sold|found) (?:at|from|in|online)\b'
  - '.{0,80}\b(?:i|we) (?:got|found|learned|copied|first had) th(?:is|e) (?:recipe|dish)|it turned out (?:to be )?so\b'
  - '[^\d]*\bthe result is (?:also |so |\w+ly )?(?:good|delicious|memorable|wonderful)\b[^\d]*$|\W*time ?: ?\d+ min\w* prep'
  - '(?:click|tap) here|(?:visit|follow|subscribe|sign up)\b.{0,40}(?:\.com|\bus\b|newsletter|channel)|advertisement'
  - '(?:this|the) recipe was provided by|(?:the )?food network kitchens? (?:chefs )?ha(?:ve|s) not tested|a viewer\b'

yields:
  - '\W*(?:(?:this|the) recipe |this |recipe )?(?:makes|serves|servings?(?: size)?(?= ?:)|y[ie]{2}lds?)\b[ :=]*(?:about |approx\w*\.? |enough for |up to )?(?:\d|(?:one|two|three|four|five|six|eight|ten|twelve)\b)'
  - '(?:about )?\d+(?:(?:-| to )\d+)? (?:servings|portions)\W*$'

# From one of these on, sentences are about the source until one gives an instruction.
credits:
  - '(?:(?:this )?recipes? (?:is |was )?)?(?:adapted|reprinted|excerpted|taken|copied|downloaded) (?:from|with|by)'
  - 'photo(?:graph)?s?(?: by|:)|copyright|courtesy of|recipe courtesy|williams.sonoma|from the (?:collection|kitchen|files)'
  - '(?:this )?(?:recipes?|posted|submitted|shared|typed|typos|(?:re)?formatted|contributed|upl\w*|converted|translated)(?:(?: in)? for you| is| came| comes)? (?:by|fro[mn])\b'
  - '(?:sour[cs]e|from|author|credit|origin|date)s? ?:|(?:it|this) comes from\b|(?-i:From (?:the )?["“A-Z])'
  - '(?:approximate )?nutrition(?:al)?\b(?! yeast)|(?:each|one|1) serving(?: contains| has| provides| ?[=:])|per [\w/ ]{1,20}:|per serving'
  - '(?-i:By [A-Z]\w+ [A-Z])|(?:dinner )?menu ?:|precision ?:|estimated cost'
  - '(?:food |diabetic )?exchanges?\b|calories\b'

# Anywhere in a sentence that gives no instruction.
source:
  - '\d ?(?:k?cals?|calories)\b|\b(?:calories|sodium|cholesterol|carbohydrates?|protein)\b\W{0,3}\d|\bexchanges?\b'
  - '\d ?(?:mg|milligrams) (?:sod|chol)|©|\bcopyright\b|\bcook ?books?\b|\bisbn\b|\bcourtesy of\b|\bposted (?:by|to)\b'
  - '\bpublished (?:by|in)\b|\ball rights reserved|\bis the (?:author|chef|owner|founder)\b|\bmeal-master\b|\bmastercook\b'
  - '\b(?:avai?lable|sold|found|find (?:it|them)) (?:at|from|in|online)\b.{0,90}\b(?:\w*markets?|stores|shops|grocers)\b'
  - '^\W*available (?:at|from|in)\b|\b\d{3}-\d{3}-\d{4}\b|\$\d'
  - 'https?://|\bwww\.|\w\.(?:com|org|net)\b|\bthis episode\b|\bbbs\b|\b[a-z]{4}\d\d[a-z]\b|\b\d\d[-/]\d\d[-/]\d\d\b'

# In a sentence with no instruction, figure or food.
chat:
  - "\\b(?:i|i'm|i've|my|our|delicious|excellent|yummy|tasty|wonderful|favou?rite|great|enjoy|loves?|hit|guests|company|kids)\\b"

# Ingredient lines.
not_ingredients:
  - '\W*(?:(?:special )?equipment|ingredient info|test.kitchen tip|even easier)\b|n/a$|none$|["“][^"“”]+["”]$'
  - '(?:\*.{0,120}|\W*)available (?:at|in|from)\b|\([^()]*\btraditional\b[^()]*\)$'
tools:
  - 'toothpicks?|skewers?|foil|parchment(?: paper)?|waxed paper|twine|string|cheesecloth|thermometer|charcoal(?: briquettes)?'
  - '(?:wood|hickory|mesquite) (?:chips|chunks)(?: or chunks)?|plank|cutter|pans?|(?:popsicle|lollipop|craft|wooden) sticks?'
  - '(?:canning|mason) jars?|(?:paper|cupcake|muffin) (?:liners|cups)|plastic (?:wrap|bags?)|baking (?:dish|sheet)'
# Given names that are no food or brand of food.
given_names:
  - alan|alice|ann|anne|barbara|barry|bill|bob|brenda|brian|carol|carolyn|cathy|chris|cindy|dan|dave|david|debbie|deborah
  - diane|donna|dorothy|elaine|elizabeth|fred|gail|gary|george|helen|jane|janet|jean|jeff|jim|joan|joe|john|joyce|judi|judy
  - karen|kathy|ken|larry|linda|lisa|marge|mark|martha|michael|michelle|mike|nancy|pam|pat|patricia|peter|randy|richard
  - robert|ron|ruth|sam|sandra|sharon|shirley|stephen|steve|sue|susan|sylvia|terry|tom|walt|wendy|william
