"""Finding the names of foods in text. Nothing here is fuzzy."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from robochef.core.lexicon import Food, Lexicon, lexicon
from robochef.core.naming.words import TOKEN, fold, other_number, wordlists, words


class Lookalike(Enum):
    """A phrase that holds a food's name but is not that food."""

    # "cookie sheet"
    NO_FOOD = auto()
    # "rhubarb leaves"
    UNKNOWN = auto()


class Mention(NamedTuple):
    food: Food
    start: int
    end: int


# What a run of words names, with the index of its first word and the one after its last.
Match = tuple[Food | Lookalike, int, int]


class NameIndex:
    """Every name of every food, as folded words joined by spaces."""

    def __init__(self, foods: Lexicon) -> None:
        lists = wordlists()
        written: dict[str, Food] = {}
        for names_of in (lambda f: (f.name,), lambda f: (*f.aka, f.plural), lambda f: (f.listed,)):
            for food in foods:
                for name in names_of(food):
                    written.setdefault(name, food)
        # The names as the lexicon has them, without the forms that are derived below.
        self.given = {key(name): food for name, food in reversed(written.items())}
        self.names: dict[str, Food | Lookalike] = {}
        for name, food in self.given.items():
            before, space, last = name.rpartition(" ")
            for form in other_number(last):
                if before or form not in lists.harmless:
                    self.names[before + space + form] = food
        self.names |= dict.fromkeys(lists.not_foods, Lookalike.NO_FOOD)
        self.names |= dict.fromkeys(lists.unknown_foods, Lookalike.UNKNOWN)
        self.names |= self.given
        self._beginnings = set()
        for name in self.names:
            while (name := name.rpartition(" ")[0]) and name not in self._beginnings:
                self._beginnings.add(name)
        # Kinds share their parent's picture, so the most general food keeps it.
        for food in sorted(foods, key=lambda food: len(food.lineage)):
            if picture := key(food.emoji):
                self.names.setdefault(picture, food)

    def food(self, name: str) -> Food | None:
        found = self.names.get(name)
        return found if isinstance(found, Food) else None

    def matches(self, tokens: Sequence[str]) -> list[Match]:
        """Each name that isn't inside a longer one, in order. Two may overlap, as in "white chocolate chips"."""
        names, beginnings, count = self.names, self._beginnings, len(tokens)
        found: list[Match] = []
        covered = 0
        for start, phrase in enumerate(tokens):
            best = names.get(phrase)
            end = stop = start + 1
            while phrase in beginnings and stop < count:
                phrase = f"{phrase} {tokens[stop]}"
                stop += 1
                if phrase in names:
                    best, end = names[phrase], stop
            if best and end > covered:
                found.append((best, start, end))
                covered = end
        return found


def key(name: str) -> str:
    return " ".join(words(name))


@cache
def name_index() -> NameIndex:
    return NameIndex(lexicon())


def find_food(text: str) -> Food | None:
    """The food whose name, alias, plural or emoji is the whole text."""
    return name_index().food(key(text))


def mentions(text: str) -> list[Mention]:
    """The foods that running prose names, each by its longest name. They never overlap."""
    lists = wordlists()
    spans = list(TOKEN.finditer(text))
    tokens = [lists.spellings.get(word, word) for word in (fold(span[0]) for span in spans)]
    found: list[Mention] = []
    covered = 0
    for food, start, end in name_index().matches(tokens):
        follows_food = bool(found) and start == covered and found[-1].end == spans[start - 1].end()
        if start < covered and not (food := name_index().food(" ".join(tokens[(start := covered) : end]))):
            continue
        covered = end
        if isinstance(food, Food) and not _is_figurative(spans[end - 1][0], tokens, start, end, follows_food):
            found.append(Mention(food, spans[start].start(), spans[end - 1].end()))
    return found


_COMPARING = frozenset({"free", "size", "sized", "shaped", "like", "colored"})
_VERBS = frozenset(
    {"cream", "toast", "roast", "chop", "mince", "squash", "wrap", "roll", "crumble", "ice", "mash", "dip"}
)
_BEFORE_A_VERB = frozenset({".", "!", ";", ",", "\n", "and", "then", "to", "lightly", "finely", "roughly", "coarsely"})
_AFTER_A_VERB = frozenset({"the", "together", "until", "them", "it", "for", "each", "well", "out", "up", "butter"})


def _is_figurative(said: str, tokens: list[str], start: int, end: int, follows_food: bool) -> bool:
    """Whether a food's name is here a verb, a comparison, a tool or a part: "cream the", "pea-sized", "rice cooker"."""
    lists = wordlists()
    word, after = tokens[start], tokens[end] if end < len(tokens) else ""
    is_coated = said.endswith("ed")
    if (after in _COMPARING and tokens[end + 1 : end + 2] != ["range"]) or (after in lists.equipment and not is_coated):
        return True
    if end - start > 1:
        return False
    if word in _VERBS and (start == 0 or tokens[start - 1] in (".", "\n")) and after:
        return word != "cream" or after in _AFTER_A_VERB or name_index().food(after) is not None
    if word in _VERBS and start and tokens[start - 1] in _BEFORE_A_VERB and after in _AFTER_A_VERB:
        return word != "cream" or after in ("the", "together", "butter")
    return (follows_food and word in lists.parts) or (word in lists.harmless and word not in _VERBS)
