"""Mending slips of the finger and chat spellings before a message is read."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice

from robochef.bot.words.vocabulary import dishes, shorthand, vocabulary, vocabulary_words
from robochef.core.lines.compounds import plain_words
from robochef.core.naming.matcher import name_index
from robochef.core.naming.spelling import closest, corrected, is_real_word, quoted
from robochef.core.naming.words import words
from robochef.core.restrictions import is_rule_word

_SHORTEST_CORRECTION = 5
# A shorter word is a slip away from too many others, and may stand only for one of these.
_OFTEN_CLIPPED = ("have", "quick", "with", "want", "make", "what", "some", "need", "give", "free", "vegan", "dairy")
_OFTEN_MISSPELT = ("gluten", "dairy", "lactose", "shellfish", "seafood", "alcohol", "nightshades")
# Correcting is slow. Further odd words stay as they were typed.
_MOST_LOOKED_UP = 30
_LONGEST_WORD = 24
_LACKING = re.compile(r"(\w{3,})(?:less|free)")


@cache
def _spellable() -> frozenset[str]:
    return vocabulary_words().union(*map(str.split, dishes()), _OFTEN_MISSPELT)


def _names_food(token: str) -> bool:
    return bool(is_rule_word(token) or name_index().food(token))


def _is_listed(token: str) -> bool:
    return token in _spellable() or token in plain_words()


def _is_known(token: str) -> bool:
    return _is_listed(token) or _names_food(token)


def _spelled_out(token: str) -> list[str]:
    """ "Shrooms" are mushrooms, "porkchops" are pork chops, and "beanless" is bean-free."""
    if (lacking := _LACKING.fullmatch(token)) and not _is_known(token) and _names_food(lacking[1]):
        return [lacking[1], "free"]
    if token not in name_index().names and len(token) <= _LONGEST_WORD and not _is_listed(token):
        halves = ([token[:cut], token[cut:]] for cut in range(3, len(token) - 2))
        joined = next((pair for pair in halves if " ".join(pair) in name_index().names), None)
        if joined and not is_real_word(token):
            return joined
    return shorthand().get(token, token).split()


def _respellings(token: str) -> Iterator[str]:
    """With a held key let go ("heyyy"), or a letter doubled ("egs"). These are safe even in short words."""
    if token.isalpha() and len(token) <= _LONGEST_WORD:
        yield re.sub(r"(.)\1{2,}", r"\1\1", token)
        yield re.sub(r"(.)\1{2,}|(.)\2$", r"\1\2", token)
        yield from (token[: index + 1] + token[index:] for index in range(1, len(token)) if len(token) > 2)
        if token.endswith("in"):
            yield token + "g"


def respelled(text: str, is_styled: Callable[[str], object]) -> tuple[list[str], list[str]]:
    """The words of a text, and a note for each correction. `is_styled` knows such words as "Mexicanize"."""
    tokens = [part for token in words(f"{text} ") for part in _spelled_out(token)]
    notes = []
    odd = ((index, token) for index, token in enumerate(tokens) if not (_is_known(token) or is_styled(token)))
    for index, token in islice(odd, _MOST_LOOKED_UP):
        if is_real_word(token):
            continue
        food = corrected([token]) or corrected(tokens[index : index + 2]) or corrected(tokens[index - 1 : index + 1])
        meant = closest(token, words(" ".join((food.name, food.plural, *food.aka)))) if food else None
        meant = meant or next(filter(_is_known, _respellings(token)), None)
        if not meant and token.isalpha():
            meant = closest(token, _spellable() if len(token) >= _SHORTEST_CORRECTION else _OFTEN_CLIPPED)
        # A word that may be a dish of which we know nothing must not become an order: "souffle" is no "shuffle".
        if meant and not (vocabulary().get(meant, ("",))[0] == "another" and meant != "another"):
            tokens[index] = meant
            notes.append(f"I read {quoted(token)} as {meant}.")
    return tokens, notes
