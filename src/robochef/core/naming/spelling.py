"""Correcting a mistyped food, without ever turning a real word into one."""

import gzip
import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from robochef.core.lexicon import Food
from robochef.core.naming.matcher import name_index
from robochef.core.naming.words import wordlists

_SHORTEST = 4
_LONGEST_QUOTE = 60
_COMMON = 6000
_DOUBLED = re.compile(r"(.)\1+")
_ALIKE = tuple(map(set, ("aeiouy", "ck", "cs", "sz", "mn", "gj", "dt")))


def quoted(text: str) -> str:
    """A user's words as a message shows them."""
    text = " ".join(text.split())
    return f'"{text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"}"'


@cache
def _name_words() -> frozenset[str]:
    return frozenset(word for name in name_index().names for word in name.split())


@cache
def _english() -> bytes:
    """The spelling library's word counts, as JSON. Searched as it is, that takes 2 MB, where a set would take 23."""
    return gzip.decompress(files("spellchecker").joinpath("resources/en.json.gz").read_bytes())


def is_english(word: str) -> bool:
    return f'"{word}"'.encode() in _english()


def is_real_word(word: str) -> bool:
    return word in _name_words() or is_english(word)


def is_common_word(word: str) -> bool:
    """Whether it is among the 7,000 or so that people say most."""
    found = re.search(rb'"%b": (\d+)' % re.escape(word.encode()), _english())
    return bool(found and int(found[1]) >= _COMMON)


def _single(word: str) -> str:
    return _DOUBLED.sub(r"\1", word)


def _near(word: str, choices: Iterable[str]) -> list[str]:
    """The nearest choices within one slip of a word, or with only its doubled letters wrong. Its first is right."""
    from rapidfuzz.distance import OSA

    single = _single(word)
    alike = [choice for choice in choices if choice[:1] == word[:1]]
    scored = [(0 if _single(choice) == single else OSA.distance(word, choice), choice) for choice in alike]
    fewest = min([1, *(distance for distance, _ in scored)])
    return sorted(choice for distance, choice in scored if distance == fewest)


def _is_a_likely_slip(word: str, meant: str) -> bool:
    """A letter in place of another is a slip only if they sound alike. "Roselle" is another food, and not rotelle."""
    word, meant = _single(word), _single(meant)
    changed = [{typed, right} for typed, right in zip(word, meant, strict=False) if typed != right]
    if len(word) != len(meant) or len(changed) != 1:
        return True
    return len(word) > _SHORTEST and any(changed[0] <= letters for letters in _ALIKE)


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
        if not options or is_real_word(word):
            return None
        options = [other for other in options if _is_a_likely_slip(word, other)]
        readings = [[*reading[:at], option, *reading[at + 1 :]] for reading in readings for option in options]
    foods = {food for reading in readings if (food := name_index().food(" ".join(reading)))}
    return foods.pop() if len(foods) == 1 else None


def close_names(phrase: str, limit: int = 3) -> list[str]:
    """Foods that the user may have meant, to offer and never to assume."""
    from rapidfuzz import fuzz, process

    given = name_index().given
    found = process.extract(phrase, given.keys(), scorer=fuzz.ratio, limit=3 * limit, score_cutoff=80)
    return list(dict.fromkeys(given[name].name for name, _, _ in found))[:limit]
