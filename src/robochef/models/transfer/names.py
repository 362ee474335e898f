"""A dish's own name, without the praise, the places and the seasonings that its title also holds."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from robochef.core.arithmetic.number import inflect
from robochef.core.datafiles import read_yaml
from robochef.core.kitchen.selectors import split_list
from robochef.core.naming.matcher import mentions
from robochef.core.naming.spelling import is_english
from robochef.core.terms import Cuisine
from robochef.models.families import family_words
from robochef.models.transfer.dishes import DATA
from robochef.models.transfer.palettes import cuisine_words

_OWNER = re.compile(r"^(?:\S+ ){0,2}?(?!shepherd|devil|millionaire|'n')\S+'s? (?=\S)")
_PARTS = re.compile(r"[()\[\]|:/]|<[^>]*>|\s[-–—]+\s?|\brecipe\b|\sfrom\s.*")
_NUMBERED = re.compile(r"\s(?:[iv]+|#?\d+)$|^\d{3,}$|\bmm+\W*|\S+[®™]|[\"“”!*~]")
_LOOSE = re.compile(r"^(?:(?:and|with|in|of|a)\b|[&,\s-])+|(?:\s(?:and|&|with|in|of|on|over|a)|[\s,-])+$")
_JOINED_TWICE = re.compile(r"(?:,| and| &)(?= (?:and|&|with) |,)|(?<=with )(?:and|&) | -(?=\w)|(?<=\w)-(?= )")
_JOINS = ("and", "&", "with", "in", "on", "of", "over", "a")


@cache
def _lists() -> dict[str, Any]:
    lists: dict[str, Any] = read_yaml(DATA / "title_words.yaml")
    return lists


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w'])(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})(?![\w'])")


@cache
def _unwanted(cuisine: Cuisine | None) -> re.Pattern[str]:
    lists = _lists()
    styles = [words for homes, words in lists["styles"].items() if cuisine and cuisine not in homes.split()]
    listed = (word for words in (lists["praise"], lists["places"], *styles) for word in split_list(words))
    return _any_of([*listed, *cuisine_words()])


@cache
def dish_words() -> re.Pattern[str]:
    return _any_of([*(word for words in family_words().values() for word in words), *split_list(_lists()["vessels"])])


def _tidy(text: str) -> str:
    text = " ".join(text.split()).replace(" ,", ",").replace("--", "-")
    return _LOOSE.sub("", _JOINED_TWICE.sub(lambda found: " " * found[0].startswith(" -"), text))


def _without_unwanted(text: str, cuisine: Cuisine | None) -> str:
    """Not where the word is part of a longer name, as in French toast."""
    names = [(start, end) for _, start, end in mentions(text)] + [found.span() for found in dish_words().finditer(text)]

    def kept(found: re.Match[str]) -> str:
        is_part = any(start == found.start() and text[found.end() : end].count(" ") == 1 for start, end in names)
        return (
            found[0]
            if is_part and not re.match(r" (?:sausage|seasoning|masala|beef|pork|spinach)", text[found.end() :])
            else ""
        )

    return _tidy(_unwanted(cuisine).sub(kept, text))


def _in_english(text: str) -> str:
    """ "Aloo gobi sabzi" is "potato cauliflower"."""
    for food, start, end in reversed(mentions(text)):
        words = text[start:end].split()
        is_foreign = not all(map(is_english, words)) or words[0] in _bound_names()
        if is_foreign and not words[0].startswith(food.short.lower()[:4]):
            name = inflect(food.short, many=False, food=food) if text[end:] else food.short
            text = text[:start] + ("" if food.name == "vegetable" else name.lower()) + text[end:]
    known = {word for _, start, end in mentions(text) for word in text[start:end].split()}
    known |= {word for name in dish_words().findall(text) for word in name.split() if word not in _bound_names()}

    def is_plain(word: str) -> bool:
        return word in known or (len(word) > 2 and is_english(word)) or word in _JOINS or not word.isalpha()

    return _tidy(" ".join(word for word in text.split() if is_plain(word.strip(","))))


def _bound_names() -> Sequence[str]:
    return split_list(_lists()["untranslated"])


def once_each(text: str) -> str:
    """No word twice. The later one stays, since a name ends in its noun."""
    words = text.split()
    stems = [word.strip(",").removesuffix("s").removesuffix("ed") for word in words]
    return _tidy(" ".join(w for at, w in enumerate(words) if w in _JOINS or stems[at] not in stems[at + 1 :]))


def plain_names(title: str, cuisine: Cuisine | None, translate: bool) -> list[str]:
    """Each name that the title gives the dish, in lower case. With no cuisine, the seasonings' words stay."""
    parts = (_NUMBERED.sub("", part.strip()) for part in _PARTS.split(title.lower().replace("’", "'")))
    names = (_without_unwanted(_OWNER.sub("", part), cuisine) for part in parts)
    return [name for name in (_in_english(name) if translate else name for name in names) if name]
