"""The Indian and Italian texts that the paper's models learn from."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from robochef.core.terms import Cuisine, term_key
from robochef.models.parts import Array
from robochef.models.style.sequence import PAIR
from robochef.models.training.records import Record

# Most tagged Indian recipes come from one publisher and most Italian ones from another. Titles label more of both.
_TITLES = {
    Cuisine.INDIAN: re.compile(
        r"\b(indian|masala|tandoori|tikka|dh?al|paneer|korma|biryani|vindaloo|saag|raita|naan|chana|aloo|samosas?)\b"
    ),
    Cuisine.ITALIAN: re.compile(
        r"\b(italian|risotto|lasagn[ae]|marinara|bolognese|gnocchi|tuscan|sicilian|linguine|penne|fettuccine|"
        r"rigatoni|piccata|marsala|cacciatore|minestrone|bruschetta|parmigiana|scampi|focaccia)\b"
    ),
}


class Text(NamedTuple):
    steps: Sequence[str]
    cuisine: Cuisine
    source: str


def _cuisine(tag: str | None, title: str) -> Cuisine | None:
    """Indian or Italian by the publisher's tag or, where there is none, by the title."""
    if tag:
        return Cuisine(tag) if term_key(tag) in PAIR else None
    return next((cuisine for cuisine, words in _TITLES.items() if words.search(title.lower())), None)


def pair_texts(records: Iterable[Record]) -> list[Text]:
    """One text from each group of near-copies."""
    labelled = ((record, _cuisine(record.cuisine, record.title)) for record in records if record.steps)
    return list({r.key: Text(r.steps, cuisine, r.source) for r, cuisine in labelled if cuisine}.values())


def even_weights(texts: Iterable[Text]) -> Array:
    """Weights under which each publisher has as much of one cuisine as of the other, so it tells nothing of style."""
    cells = [(text.source, text.cuisine) for text in texts]
    sizes = Counter(cells)
    mass = {source: max(1, min(sizes[source, cuisine] for cuisine in PAIR)) ** 0.5 for source, _ in sizes}
    weights = np.array([mass[source] / sizes[source, cuisine] for source, cuisine in cells])
    return np.asarray(weights / weights.sum())
