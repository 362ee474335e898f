"""The words of a request that aren't foods, and what each does."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from robochef.core.datafiles import read_yaml
from robochef.core.naming.matcher import key

_CHOICE = re.compile(r"\{(.*?)\}")


def _phrases(listed: str) -> Iterator[str]:
    for pattern in listed.split(","):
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
