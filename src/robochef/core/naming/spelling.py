"""Correcting a mistyped food, without ever turning a real word into one."""

from collections.abc import Iterable
from functools import cache

from robochef.core.lexicon import Food
from robochef.core.naming.matcher import name_index
from robochef.core.naming.words import wordlists

_SHORTEST = 4
# From this length a word may hold two slips.
_LONG = 8
_LONGEST_QUOTE = 60


def quoted(text: str) -> str:
    """A user's words as a message shows them."""
    text = " ".join(text.split())
    return f'"{text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"}"'


@cache
def _name_words() -> frozenset[str]:
    return frozenset(word for name in name_index().names for word in name.split())


@cache
def _english() -> frozenset[str]:
    from spellchecker import SpellChecker

    return frozenset(SpellChecker(distance=1).word_frequency.keys())


def _near(word: str, choices: Iterable[str]) -> list[str]:
    """The choices that are fewest slips from a word. The first letter is taken to be right."""
    from rapidfuzz.distance import OSA

    slips = 2 if len(word) >= _LONG else 1
    scored = [(OSA.distance(word, choice, score_cutoff=slips), choice) for choice in choices if choice[:1] == word[:1]]
    fewest = min([slips, *(distance for distance, _ in scored)])
    return sorted(choice for distance, choice in scored if distance == fewest)


def closest(word: str, choices: Iterable[str]) -> str | None:
    return next(iter(_near(word, choices)), None)


def corrected(tokens: list[str]) -> Food | None:
    """The one food that these words name once a mistyped word is put right. A real word is never changed."""
    odd = [at for at, word in enumerate(tokens) if word not in _name_words() and word not in wordlists().harmless]
    if not 1 <= len(odd) <= 2:
        return None
    readings = [tokens]
    for at in odd:
        word = tokens[at]
        options = _near(word, _name_words()) if len(word) >= _SHORTEST and word.isalpha() else []
        if not options or word in _english():
            return None
        # In a short word a changed letter is as likely to be another language's food as a slip.
        options = [
            other for other in options if len(word) > 5 or len(other) != len(word) or sorted(other) == sorted(word)
        ]
        readings = [[*reading[:at], option, *reading[at + 1 :]] for reading in readings for option in options]
    foods = {food for reading in readings if (food := name_index().food(" ".join(reading)))}
    return foods.pop() if len(foods) == 1 else None


def close_names(phrase: str, limit: int = 3) -> list[str]:
    """Foods that the user may have meant, to offer and never to assume."""
    from rapidfuzz import fuzz, process

    given = name_index().given
    found = process.extract(phrase, given.keys(), scorer=fuzz.ratio, limit=3 * limit, score_cutoff=75)
    return list(dict.fromkeys(given[name].name for name, _, _ in found))[:limit]
