"""The words of a request that aren't foods, and what each does."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from robochef.core.datafiles import read_yaml
from robochef.core.kitchen.forms import dish_names
from robochef.core.naming.matcher import key
from robochef.core.naming.words import other_number

_CHOICE = re.compile(r"\{(.*?)\}")


def _phrases(text: str) -> Iterator[str]:
    for pattern in text.split(","):
        parts = (part.split("|") for part in _CHOICE.split(pattern))
        # A mark counts as one only with space around it.
        yield from (key(f" {''.join(choice)} ") for choice in product(*parts))


@cache
def _data() -> dict[str, Any]:
    data: dict[str, Any] = read_yaml(Path(__file__).with_name("vocabulary.yaml"))
    return data


@cache
def wary_words() -> frozenset[str]:
    return frozenset(_data()["wary"].split())


@cache
def dishes() -> dict[str, str]:
    """The name of each dish, by its folded words in either number."""
    folded = {key(name): str(name) for name in dish_names()}
    split = ((phrase.rpartition(" "), name) for phrase, name in folded.items())
    return {before + gap + form: name for (before, gap, last), name in split for form in other_number(last)} | folded


@cache
def listed(section: str) -> frozenset[str]:
    """The phrases under `homonyms`, `sure_dishes` or `whole_names`."""
    return frozenset(_phrases(_data()[section]))


@cache
def shorthand() -> dict[str, str]:
    return {short: meant for meant, text in _data()["shorthand"].items() for short in _phrases(text)}


@cache
def vocabulary() -> dict[str, tuple[str, str]]:
    """The kind and value of each phrase. One that is listed twice keeps its first meaning."""
    data = _data()
    lists = [((kind, str(value)), text) for kind, values in data["values"].items() for value, text in values.items()]
    lists += [((kind, ""), text) for kind, text in data["cues"].items()]
    found = {phrase: meaning for meaning, text in reversed(lists) for phrase in _phrases(text)}
    return found | {",": ("comma", ""), "\n": ("comma", "")}


@cache
def vocabulary_words() -> frozenset[str]:
    return frozenset(word for phrase in vocabulary() for word in phrase.split())
