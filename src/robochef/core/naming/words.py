"""Cutting text into plain words, and the lists of words that are not foods."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from robochef.core.datafiles import DATA, read_yaml

# A word, a mark that parts two phrases, or a picture. A hyphen inside a word only parts its words.
TOKEN = re.compile(
    r"[^\W_][^\W_]*(?:['’`\u0300-\u036f]+[^\W_]*)*|[,;:()\[\]{}/&+\n]|(?<=\s)[-–—]|[.!?](?=\s)"
    r"|[\u2600-\u27bf\U0001f300-\U0001faff]"
)
_DROPPED = re.compile(r"['’`\u0300-\u036f\u00ad\u200b-\u200d\ufe0f]")
_SIGNS = re.compile("[®™©℠]")


@dataclass(frozen=True)
class Wordlists:
    """The contents of data/words.yaml, which says what each list is for."""

    spellings: Mapping[str, str]
    harmless: frozenset[str]
    preparation: frozenset[str]
    parts: frozenset[str]
    dishes: frozenset[str]
    flesh: frozenset[str]
    class_words: Mapping[str, list[str]]
    not_foods: frozenset[str]
    unknown_foods: frozenset[str]
    equipment: frozenset[str]
    requests: frozenset[str]


@cache
def wordlists() -> Wordlists:
    lists = read_yaml(DATA / "words.yaml")

    def phrases(key: str) -> frozenset[str]:
        return frozenset(phrase.strip() for phrase in lists[key].split(","))

    return Wordlists(
        spellings={other: word for word, others in lists["spellings"].items() for other in others.split()},
        harmless=frozenset(" ".join(lists["harmless"].values()).split()),
        preparation=frozenset(lists["harmless"]["preparation"].split()),
        parts=frozenset(lists["parts"].split()),
        dishes=frozenset(lists["dishes"].split()),
        flesh=frozenset(lists["flesh"].split()),
        class_words=lists["class_words"],
        not_foods=phrases("not_foods"),
        unknown_foods=phrases("unknown_foods"),
        equipment=frozenset(lists["equipment"].split()),
        requests=frozenset(lists["requests"].split()),
    )


def fold(text: str) -> str:
    """Lower case, without accents or apostrophes."""
    if text.isascii():
        return text.lower().replace("'", "")
    return _DROPPED.sub("", unicodedata.normalize("NFKD", _SIGNS.sub(" ", text)).lower())


def words(text: str) -> list[str]:
    """The words and marks of a text, folded, and each in one spelling."""
    found = TOKEN.findall(fold(text))
    return list(map(wordlists().spellings.get, found, found))


def other_number(word: str) -> tuple[str, ...]:
    """What the word might be in the plural if it is singular, or in the singular if it is plural."""
    if word.endswith("ies"):
        return word[:-3] + "y", word[:-1]
    if word.endswith("ves"):
        return word[:-3] + "f", word[:-1]
    if word.endswith(("oes", "ches", "shes", "xes", "sses")):
        return (word[:-2],)
    if word.endswith(("ss", "us", "ch", "sh", "x")):
        return (word + "es",)
    if word.endswith("s"):
        return (word[:-1],)
    if word.endswith("y"):
        return word + "s", word[:-1] + "ies"
    if word.endswith("f"):
        return word + "s", word[:-1] + "ves"
    return (word + "s", word + "es") if word.endswith("o") else (word + "s",)
