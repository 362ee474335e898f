"""Tidying the cook's words before and after foods are swapped."""

import re
from collections.abc import Collection

from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.matcher import mentions
from robochef.core.prose import capitalise
from robochef.core.recipe import Recipe
from robochef.core.restrictions import Restrictions
from robochef.core.unlisted import CREAMING

# Where a food is replaced or ruled out: phrases that use its name for something else, and a plainer way to say them.
_FIGURES = [
    (name, re.compile(pattern, re.IGNORECASE), plain)
    for name, pattern, plain in (
        (
            "flour",
            r"\b(?:\w+ly |well[ -])?floured ((?:work )?(?:surface|board|counter(?:top)?|hands|rolling pin))",
            r"\1 dusted with flour",
        ),
        ("breadcrumb", r"((?:resembles?|like|texture of) (?:fine |coarse )?)bread ?crumbs", r"\1crumbs"),
        ("butter", r" to (?:form|make) a spreadable paste", ""),
        (
            "flour tortilla",
            r"(?:^|(?<=[.;,] )|(?<=and )|(?<=then ))wrap(?= (?:with|in|each|tightly|well|it|them)\b)",
            "cover",
        ),
        ("butter", r"\bbutter[ -]flavou?red (?=shortening|(?:cooking )?spray)", ""),
        ("chicken", r"\bbreaded (?=chicken)", "coated "),
        ("cream cheese", r"\b(?:philadelphia )?cooking cr[eè]me\b", "cream cheese"),
        ("cheese", r"\bcheese[ -]cloth", "cheesecloth"),
        (
            "butter",
            r"(?:^|(?<=[.;] )|(?<=and )|(?<=ly ))butter(?= (?:pan|paper|parchment|dish|foil|bottom|sides)\b)",
            "grease",
        ),
        (
            "butter",
            r"(?:^|(?<=[.;] )|(?<=ly ))butter (?=(?:the |each |both |one |\d+ )?(?:\w+ ){0,3}?"
            r"(?:bread|slices?|toast|buns?|rolls)\b)",
            "spread butter on ",
        ),
        ("cream", CREAMING.pattern, "beat"),
        ("cream", r"(\badd\b[^.]{0,40}\bsugars?(?: \w+ly)?,? and )cream(?= (?:well|together|until))", r"\1beat"),
        ("custard powder", r"\bcustard\b(?! powder)", "sauce"),
        ("egg", r"(\blet (?:the )?egg(?:s| whites| yolks)) stand", r"\1 sit"),
        ("nut", r"(?<=watch )the nuts", "them"),
        ("cream", r"\bcreamed (?=mixture|butter|sugar|ingredients)", "beaten "),
        ("cream", r"\b(?:(?:single|double|heavy|light|thick) )?cream(?:-like)? (?=consistency)", "pouring "),
        ("milk", r"\b(?:the )?milk solids", "the solids"),
        ("milk", r"\bbreast milk or | or breast milk| \(or milk alternative\)", ""),
        ("ham", r"\bham (?=stock|broth)", ""),
        ("walnut", r"\bwalnut[ -]sized?\b", "1-inch"),
        ("frosting", r"\b(?:frosting|icing) (?=spatula|knife|bag)", ""),
        ("rye bread", r"\b(cocktail|party) rye\b(?! bread)", "bread"),
    )
]
_FRUIT_BUTTER = re.compile(r"(?i)\bbutter(?=(?: recipe| [IV]+)?$)")
_STUTTER = re.compile(r"(?<=,),+|(?<=\band) and\b")
_SAID_TWICE = re.compile(r"\b((?:vegan|gluten-free|soy|oat|coconut)(?: [a-z]+){1,3}) or \1\b")
_COMBINED_WITH_NOTHING = re.compile(
    r"^(?:Combine|(?:Mix|Stir|Whisk) together)(?!.*(?: and | with |,|ingredients))(?=.* in an? [\w ]*bowl\.$)"
)
_HEAT_TWICE = re.compile(r"\bheat heat\b")
_DOUBLED = re.compile(r"\b([a-z]{3,}(?: [a-z]{3,})?) \1\b")
_ONE_AND_MANY = re.compile(r"\b(?:(gluten-free \w+|vegan \w+) )(?=\1s\b)")
_IN_BRACKETS_TOO = re.compile(r"\b(\w+) \(\1\)")
_ONE_OF = re.compile(r"(?i)(?:\b(?:each|one|second|another)|(?<![\d/])\b1) $")
_ARTICLE = re.compile(r"\b([Aa])n? (?=(oat|olive|almond|agave|alcohol-free|egg-free)|vegan|gluten-free|soy|dairy-free)")
_IN_OIL = (
    (
        re.compile(r"(\boil\b[^.]{0,50}\buntil )(?:melted(?: and \w+ing)?|foam(?:y|ing| subsides))"),
        r"\1hot",
    ),
    (re.compile(r"(\boil\b),? (?:piece by piece|(?:a|one|1) (?:piece|cube) at a time),?"), r"\1 in a thin stream"),
    (re.compile(r"(?i)(\bheat (?:the )?oil) in (?=(?:the )?water)"), r"\1 with "),
    (re.compile(r"\b(?:melted|softened) (?=(?:\w+ )?oil\b)(?!coconut)"), ""),
)
_CRACKLE = re.compile(
    r"(?i)(?:allow|let|wait for) (?:it|them|the seeds) (?:to )?(?:crackle|splutter|sputter|pop)"
    r"(?: for (?:about |a )?(?:few|\d+) seconds)?"
)


def plainly(recipe: Recipe, swapped: Collection[Food], rules: Restrictions) -> Recipe:
    """The recipe without the turns of phrase that a change of food would make nonsense of."""
    title, steps = recipe.title, recipe.steps
    for name, pattern, plain in _FIGURES:
        if not rules.allows(lexicon()[name]) or any(food.is_a(name) for food in swapped):
            steps = [_reworded(step, pattern, plain) for step in steps]
    for food in swapped:
        if food.role != "mayonnaise":
            steps = [re.sub(rf"(?i)\b{re.escape(food.short)} (?=mayo)", "", step) for step in steps]
    has_butter = any("butter" in line.text.lower() for line in recipe.lines)
    if not (has_butter or rules.allows(lexicon()["butter"])) and _FRUIT_BUTTER.search(title):
        title = _FRUIT_BUTTER.sub("Spread", title)
        steps = [re.sub(r"(?i)\bbutter\b", "spread", step) for step in steps]
    return recipe.model_copy(update={"title": title, "steps": [_STUTTER.sub("", step) for step in steps]})


def _reworded(step: str, pattern: re.Pattern[str], plain: str) -> str:
    return pattern.sub(lambda found: (capitalise if found[0][0].isupper() else str)(found.expand(plain)), step)


def _singular(sentence: str) -> str:
    """ "Each breast" becomes each flatbread, or each piece of tofu."""
    for food, start, end in reversed(mentions(sentence)):
        if (food.like or food.role in ("tofu", "flatbread")) and _ONE_OF.search(sentence, max(0, start - 9), start):
            name = sentence[start:end]
            is_bare = food.role == "tofu" and not re.match(r" (?:slab|slice|piece|steak|cube|mixture)", sentence[end:])
            sentence = sentence[:start] + (f"piece of {name}" if is_bare else name.removesuffix("s")) + sentence[end:]
    return sentence


def smoothed(sentence: str) -> str:
    """A sentence whose foods have changed, without what was true only of the old ones."""
    sentence = _HEAT_TWICE.sub("heat, heat", sentence).replace("gluten-free flour blend", "gluten-free flour")
    sentence = _DOUBLED.sub(r"\1", _SAID_TWICE.sub(r"\1", sentence))
    sentence = _ARTICLE.sub(lambda found: f"{found[1]}{'n' if found[2] else ''} ", sentence)
    sentence = _singular(_IN_BRACKETS_TOO.sub(r"\1", _ONE_AND_MANY.sub("", sentence)))
    roles = {found.food.role for found in mentions(sentence)}
    if roles.isdisjoint(("butter", "solid_fat")):
        for pattern, instead in _IN_OIL:
            sentence = pattern.sub(instead, sentence)
    if len(list(mentions(sentence))) == 1:
        sentence = _COMBINED_WITH_NOTHING.sub("Put", sentence)
    if "seed" not in _CRACKLE.sub("", sentence):
        sentence = _CRACKLE.sub("stir for 20 seconds", sentence)
    return capitalise(sentence)
