"""Finding the names of foods in text. Nothing here is fuzzy."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from robochef.core.lexicon import Food, Lexicon, lexicon
from robochef.core.naming.prose import is_figurative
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
        # The names as the lexicon has them. Where two foods share one, the later of these passes wins.
        self.given = {key(food.listed): food for food in foods}
        self.given |= {key(name): food for food in foods for name in (food.plural, *food.aka)}
        self.given |= {key(food.name): food for food in foods}
        self.names: dict[str, Food | Lookalike] = {}
        for name, food in self.given.items():
            before, space, last = name.rpartition(" ")
            for form in other_number(last):
                if before or form not in lists.harmless:
                    self.names[before + space + form] = food
        self.names |= dict.fromkeys(lists.not_foods, Lookalike.NO_FOOD)
        self.names |= dict.fromkeys(lists.unknown_foods, Lookalike.UNKNOWN)
        self.names |= self.given
        self._beginnings: set[str] = set()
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
    index, spellings = name_index(), wordlists().spellings
    spans = list(TOKEN.finditer(text))
    written = [fold(span[0]) for span in spans]
    tokens = [spellings.get(word, word) for word in written]
    found: list[Mention] = []
    covered = 0
    for named, start, end in index.matches(tokens):
        food = index.food(" ".join(tokens[covered:end])) if start < covered else named
        if food is None:
            continue
        start, covered = max(start, covered), end
        follows_food = bool(found) and found[-1].end == spans[start - 1].end()
        if isinstance(food, Food) and not is_figurative(written, start, end, follows_food):
            found.append(Mention(food, spans[start].start(), spans[end - 1].end()))
    return found
