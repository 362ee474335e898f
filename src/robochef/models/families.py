"""Reading a dish's family from its title."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from robochef.core.datafiles import DATA, read_yaml
from robochef.core.lexicon import Food
from robochef.core.naming.matcher import find_food

# What follows these is a side, a sauce or an aside: "salmon with pea soup" is no soup.
_TAIL = re.compile(r"\s(?:with|w/|in|on|over|for|from|recipe)\s")
# These part a title from another name for the same dish.
_ALIAS = re.compile(r"\s[-–—]\s|[()\[\]:|]")
# These families' words often only name the food, and give way to a word for the method: "grilled steak".
_FOODLIKE = frozenset({"skillet", "roast", "vegetables", "steamed", "beans"})
_METHODS = frozenset({"braise", "grill", "stir_fry", "roast", "breaded", "steamed", "stuffed", "curry"})
# A title that ends in one of these is for a part of a dish: "pie crust", "taco seasoning".
_COMPONENTS = re.compile(r"crust|dough|filling|frosting|glaze|icing|mix|paste|powder|rub|seasoning|syrup|topping")
_SAVORY_ROLES = frozenset({"onion", "scallion", "mince", "poultry_cut", "stock", "mushroom", "tomato"})
_LONGEST = 4


def family_words() -> dict[str, list[str]]:
    words: dict[str, list[str]] = read_yaml(DATA / "families.yaml")
    return words


def _words(text: str) -> tuple[str, ...]:
    plain = unicodedata.normalize("NFKD", text.lower().replace("&", " and ")).encode("ascii", "ignore").decode()
    return tuple(re.findall(r"[a-z]+", plain.replace("'", "")))


@cache
def _phrases() -> dict[tuple[str, ...], str]:
    listed = {_words(phrase): family for family, phrases in family_words().items() for phrase in phrases}
    return {(*phrase[:-1], phrase[-1] + "s"): family for phrase, family in listed.items()} | listed


def family_of(title: str, foods: Sequence[Food] = ()) -> str | None:
    """The family of the title's head noun: "taco soup" is a soup, and "soup dumplings" are dumplings.

    The foods settle what the word leaves open: a bread may be quick, and a pie savory.
    """
    names = _ALIAS.split(title.lower())
    family = next(filter(None, map(_head_family, names)), None)
    roles = {food.role for food in foods}
    if family == "yeast_bread" and "leavener" in roles and "yeast" not in roles:
        return "quick_bread"
    if family == "quick_bread" and "yeast" in roles:
        return "yeast_bread"
    if family == "pie" and roles & _SAVORY_ROLES:
        return "savory_pie"
    return family


def _head_family(name: str) -> str | None:
    words = _words(_TAIL.split(f"{name} ", maxsplit=1)[0])
    words = words[:-1] if words and words[-1] in ("i", "ii", "iii", "iv", "v") else words
    if not words or _COMPONENTS.fullmatch(words[-1]):
        return None
    found = _matches(words)
    if found and found[0] in _FOODLIKE:
        return next((family for family in found[1:] if family in _METHODS), found[0])
    return found[0] if found else None


def _matches(words: tuple[str, ...]) -> list[str]:
    """The families that the words name, last first. Before the end, a food is only a flavour: "chili lime shrimp"."""
    found = []
    end = len(words)
    while end:
        start = next((at for at in range(max(0, end - _LONGEST), end) if words[at:end] in _phrases()), None)
        if start is not None and (end == len(words) or not _is_flavour(words[start:end])):
            found.append(_phrases()[words[start:end]])
        end = end - 1 if start is None else start
    return found


@cache
def _is_flavour(phrase: tuple[str, ...]) -> bool:
    return _phrases()[phrase] not in ("pasta", "noodles") and find_food(" ".join(phrase)) is not None
