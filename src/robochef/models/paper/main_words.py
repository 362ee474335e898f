"""Finding the main word of an ingredient line without a lexicon, in the paper's two passes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from robochef.core.units import find_unit
from robochef.models.classifier import words

# Steps use these more than any food, so the paper's count would always choose them.
_FILLER = frozenset(
    words(
        "about all an and any as at bite cut each for from if in inch into it large medium more not of off on one or "
        "other over plus small such that the then to until up use with you your"
    )
)


@lru_cache(maxsize=4096)
def _candidates(line: str) -> list[str]:
    """The line's words, less numbers and units, up to the comma or bracket where its preparation begins."""
    for piece in line.replace("(", ",").replace(")", ",").replace(" - ", ",").split(","):
        found = [word for word in words(piece) if word not in _FILLER and not find_unit(word)]
        if nouns := [word for word in found if not (word.endswith(("ed", "ly")) and not word.endswith("eed"))]:
            return nouns
    return []


def _commonest(line: str, counts: Counter[str]) -> str | None:
    """A tie goes to the later word, as English puts the head of a phrase last."""
    best = max(reversed(_candidates(line)), key=counts.__getitem__, default=None)
    return best if best and counts[best] else None


def main_words(recipes: Iterable[tuple[Sequence[str], Sequence[str]]]) -> list[list[str | None]]:
    """For recipes given as lines and steps, the main word of every line.

    It is the one that the recipe's own steps mention most or, where they mention none, the one that is most often
    the main word elsewhere.
    """
    first_pass = []
    for lines, steps in recipes:
        mentions = Counter(words(" ".join(steps)))
        first_pass.append([(line, _commonest(line, mentions)) for line in lines])
    elsewhere = Counter(word for found in first_pass for _, word in found if word)
    return [[word or _commonest(line, elsewhere) for line, word in found] for found in first_pass]
