"""What two foods' names mean when they stand together: "walnut bread" is bread, but "salmon steaks" are salmon."""

from functools import cache

from robochef.core.lexicon import Food
from robochef.core.lines.ellipsis import PAUSES, covers
from robochef.core.naming.words import wordlists
from robochef.core.terms import Allergen
from robochef.core.units import SPELLINGS

_CUTS_OF_MEAT = frozenset({"steak", "steaks", "meat", "rib", "ribs", "wing", "wings", "liquor"})
_REACH = 8


@cache
def plain_words() -> frozenset[str]:
    """The words that can stand beside a food's name without putting it in doubt."""
    lists = wordlists()
    return lists.harmless | lists.parts | SPELLINGS.keys() | {".", "fl"}


@cache
def weak_words() -> frozenset[str]:
    """The plain words that name a food only when no other name is near: "zest", "seeds", "cloves"."""
    return plain_words() - _CUTS_OF_MEAT


@cache
def tool_words() -> frozenset[str]:
    return wordlists().equipment - plain_words() | {"pan", "pans", "dish", "paper", "grinder", "blender", "mold"}


def is_part_of_the_next(tokens: list[str], start: int, end: int) -> bool:
    """As in "zest and juice of 2 lemons" or "seeds from 1 vanilla bean"."""
    if end - start > 1 or tokens[start] not in weak_words():
        return False
    for word in tokens[end : end + _REACH]:
        if word in ("of", "from"):
            return True
        if word in PAUSES or word in ("for", "to", "on", "such", "like") or word not in plain_words():
            break
    return False


def says_no_more(first: Food, second: Food, added: list[str], overlaps: bool) -> bool:
    """Whether the second name, which adds these words, only gives a part or the class of the first."""
    if first.is_a(second.name):
        return True
    if overlaps:
        lists = wordlists()
        is_plain = lists.harmless.issuperset(added) and lists.parts.isdisjoint(added)
        # "Skinless chicken" and "chicken legs" make chicken legs.
        return is_plain and covers(first, second) and not (first.generic and second.is_a(first.name))
    word = added[0] if len(added) == 1 else ""
    if word == "liquor":
        return is_flesh(first) or first.is_a("bean") or "alcohol" in first.facts
    if word in ("pepper", "peppers", "chile", "chiles"):
        return first.heat > 0 or "pepper" in first.name or "chile" in first.name
    return word in plain_words() or (second.generic and second.role == first.role and covers(first, second))


def only_describes(first: Food, second: Food, own: list[str], overlaps: bool) -> bool:
    """Whether the first name, with these words of its own, is there by chance: "pork loin" in "pork loin chops"."""
    is_plain = weak_words().issuperset(own)
    if overlaps:
        return (is_plain or not first.sources.isdisjoint(second.sources)) and covers(second, first)
    return is_plain and len(own) == 1


def is_flesh(food: Food) -> bool:
    return "meat" in food.facts or not food.allergens.isdisjoint({Allergen.FISH, Allergen.CRUSTACEAN, Allergen.MOLLUSC})


def is_class_word(word: str, food: Food | None) -> bool:
    return food is not None and food.role in wordlists().class_words.get(word, ())
