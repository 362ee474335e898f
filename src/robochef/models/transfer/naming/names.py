"""Reading a title word by word, for what is known to name a dish, a food or a method."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

from robochef.core.datafiles import read_yaml
from robochef.core.kitchen.selectors import split_list
from robochef.core.lexicon import Food
from robochef.core.naming.matcher import find_food, mentions
from robochef.core.terms import Cuisine
from robochef.core.unlisted import MADE_ROLES
from robochef.models.families import family_words
from robochef.models.style.jobs import SUBSTANCE, job
from robochef.models.transfer.cuisine.palettes import cuisine_words
from robochef.models.transfer.dishes import DATA

_OWNER = re.compile(r"(?i)^(?:\S+ ){0,2}?(?!shepherd|frog|bee'|devil|millionaire|'n')\S+'s? (?!and )(?=\S)")
_ALIASES = re.compile(r"[()\[\]|:/]|<[^>]*>|\s[-–—]+\s?|\brecipe\b|\baka\b|\s(?:from|for|using|without)\s.*")
_UNSAID = re.compile(
    r"\s(?:[ivx]+|#?\d+)$|\S+[®™]|[\"“”!*~]|\b(?:no|low)[ -](?!bake|knead|churn)\w+"
    r"|\b(?!gluten|dairy|egg|nut|meat)\w+[ -]free\b(?! range)"
)
_RESPELLED = (
    ("’", "'"),
    (r"(?<!\w)'(\w{2,})'", r"\1"),
    (r"\b(?:bbq|barbeque|bar[ -]?b[ -]?q(?:ue)?)\b", "barbecue"),
    (r"\ball[ -]in[ -]one\b|\bthe one with\b", ""),
    (r"(?<=\w)~", ","),
    (r",? ?&|, and\b", " and "),
    (r"\bcauli\b", "cauliflower"),
    (r" w/", " with "),
)
_TAIL = re.compile(r" (?:with|w\.?|in(?! (?:the hole|a blanket|blankets))|over|on|topped with|served) ")
_TOKEN = re.compile(r"[\w']+|,")
_LONGEST = 4
_EVERYDAY = re.compile(
    r"(?i)\b(?:soup|stew|chowder|salad|slaw|coleslaw|burgers?|sliders|meatballs|meat ?loaf|skewers|kebabs|kabobs|wings"
    r"|chops|ribs|steaks?|sandwich(?:es)?|wraps?|pizzas?|casserole|bake|pot pie|pie|tarts?|quiche|omelett?e|frittata"
    r"|fritters|cakes?|patties|dip|spread|sauce|dressing|vinaigrette|pancakes?|waffles|crepes|muffins|cupcakes|scones"
    r"|biscuits|bread|rolls|cheesecake|cookies|shortbread|brownies?|bars|squares|crisp|crumble|cobbler|pudding|custard"
    r"|mousse|ice cream|sorbet|fudge|truffles|smoothie|shake|punch|lemonade|tea|granola|oatmeal|rice|noodles|pasta"
    r"|gratin|fries|skillet|sheet pan|roast|\w+ed"
    r"|stuffing|frosting|candy|jam|loaf|dumplings|doughnuts|toast|martini|cocktail|balls|bites|cups|torte|relish)\b"
)


class Part(Enum):
    """data/title_words.yaml explains most of these, under the same names."""

    DISHES = auto()
    CUTS = auto()
    METHODS = auto()
    KINDS = auto()
    DIETS = auto()
    MINOR = auto()
    IF_BORNE_OUT = auto()
    SWEET = auto()
    NOISE = auto()
    FOOD = auto()
    JOIN = auto()
    UNKNOWN = auto()


# A food's name is read without a first word of these parts.
_APART = (Part.NOISE, Part.CUTS, Part.METHODS, Part.IF_BORNE_OUT)


class Word(NamedTuple):
    """A word or a set phrase. One that names a dish may name a food too, as "chili" does."""

    text: str
    part: Part
    food: Food | None = None
    # A hyphen ties it to the word before.
    is_tied: bool = False
    start: int = 0


class Name(NamedTuple):
    """The tail is what follows "with" or "in"."""

    head: list[Word]
    tail: list[Word]


@cache
def _lists() -> dict[str, Any]:
    lists: dict[str, Any] = read_yaml(DATA / "title_words.yaml")
    return lists


def is_side(word: Word) -> bool:
    return word.text.split()[-1] in split_list(_lists()["sides"])


@cache
def _praise() -> re.Pattern[str]:
    words = sorted(split_list(_lists()["praise"]), key=len, reverse=True)
    return re.compile(rf"(?i)^(?:(?:{'|'.join(word.replace(' ', '[ -]') for word in words)})(?:,| and| &)? )+(?=\w)")


def without_preamble(title: str) -> str:
    """ "Mom's Easy Pea Salad" is "Pea Salad", which a diet's name can stand before."""
    return _praise().sub("", _OWNER.sub("", title))


def _key(text: str) -> str:
    return " ".join(_TOKEN.findall(text))


@cache
def _phrases(cuisine: Cuisine | None) -> dict[str, tuple[Part, str]]:
    """Each listed phrase's part, and what the cuisine calls it if that differs. Later entries overrule earlier ones."""
    lists = _lists()
    found = dict.fromkeys(
        map(_key, [*split_list(lists["praise"]), *split_list(lists["places"]), *cuisine_words()]), (Part.NOISE, "")
    )
    dishes = [word for words in family_words().values() for word in words if _is_made(word)]
    for part in (
        Part.SWEET,
        Part.IF_BORNE_OUT,
        Part.MINOR,
        Part.DISHES,
        Part.DIETS,
        Part.KINDS,
        Part.METHODS,
        Part.CUTS,
    ):
        words = [*split_list(lists[part.name.lower()]), *(dishes if part is Part.DISHES else ())]
        plurals = [word + "s" for word in words if part in (Part.DISHES, Part.CUTS)]
        found |= dict.fromkeys(map(_key, [*words, *plurals]), (part, ""))
    at_home: dict[str, tuple[Part, str]] = {}
    for homes, words in lists["styles"].items():
        if cuisine is None or cuisine in homes.split():
            at_home |= {word: found.get(word, (Part.KINDS, "")) for word in split_list(words)}
        found |= dict.fromkeys(split_list(words), (Part.NOISE, ""))
    for noun, words in lists["plainly"].items() if cuisine else ():
        found |= dict.fromkeys(split_list(words), (Part.DISHES if noun else Part.NOISE, noun))
    return found | at_home


def _is_made(word: str) -> bool:
    """Some families go by their food, as beans and rice do, or by a method and a food."""
    if word.startswith(("baked ", "fried ", "poached ", "glazed ")):
        return False
    food = find_food(word)
    return not food or job(food) not in (*SUBSTANCE, "grain", "noodles")


def is_everyday(word: str) -> bool:
    """Whether a family's word for a dish or a method is one that any cuisine would use."""
    return bool(_EVERYDAY.search(word))


def _foods(text: str, cuisine: Cuisine | None, at: int = 0) -> dict[int, tuple[Food, int]]:
    """By where each starts, with its end. "Hamburger soup" is a meat and a dish, and "Spanish rice" is only rice."""
    found: dict[int, tuple[Food, int]] = {}
    for food, start, end in mentions(text):
        first, *rest = text[start:end].split()
        is_made = food.generic or food.role in (*MADE_ROLES, "mayonnaise", "spice_blend", "mince")
        if rest and is_made and _phrases(cuisine).get(rest[-1]) == (Part.DISHES, ""):
            found |= _foods(text[start : end - len(rest[-1])], cuisine, at + start)
        elif rest and _phrases(cuisine).get(_key(first), (None,))[0] in _APART and find_food(rest[-1]):
            found |= _foods(" ".join(rest), cuisine, at + start + len(first) + 1)
        else:
            found[at + start] = food, at + end
    return found


def words_in(text: str, cuisine: Cuisine | None) -> Iterator[Word]:
    """The longest reading at each place."""
    phrases, tokens, foods = _phrases(cuisine), list(_TOKEN.finditer(text)), _foods(text, cuisine)
    while tokens:
        start = tokens[0].start()
        food, end = foods.get(start, (None, 0))
        length = sum(token.start() < end for token in tokens)
        keys = list(accumulate((token[0] for token in tokens[:_LONGEST]), "{} {}".format))
        listed = max((n for n, key in enumerate(keys, 1) if key in phrases), default=0)
        size = max(listed, length, 1)
        part, called = phrases[keys[size - 1]] if listed == size else (Part.UNKNOWN, "")
        if length == size and part in (Part.UNKNOWN, Part.KINDS, Part.MINOR, Part.SWEET):
            part = Part.FOOD
        elif keys[0].strip("'") in ("and", "n", ","):
            part = Part.JOIN
        said = called or text[start : tokens[size - 1].end()]
        yield Word(said, part, food if length == size and not called else None, text[start - 1 : start] == "-", start)
        tokens = tokens[size:]


def names_in(title: str, cuisine: Cuisine | None) -> list[Name]:
    """Each name that the title gives the dish, in lower case. With no cuisine, the old one's words stay."""
    text = title.lower()
    for pattern, plain in _RESPELLED:
        text = re.sub(pattern, plain, text)
    names = []
    for alias in _ALIASES.split(" ".join(text.split())):
        head, *tail = _TAIL.split(_OWNER.sub("", _UNSAID.sub("", alias.strip()).strip()))
        names.append(Name(list(words_in(head, cuisine)), list(words_in("".join(tail[:1]), cuisine))))
    return [name for name in names if name.head]
