"""Recipe steps as the tokens that the autoencoders read and write."""

import re
from collections.abc import Iterable, Mapping, Sequence

from robochef.core.naming.matcher import mentions

PAD, UNKNOWN, START, END, END_OF_STEP, HIDDEN = SPECIALS = ("<pad>", "<unk>", "<s>", "</s>", "<eoi>", "<word>")
PASSAGE_LENGTH = 40

_TOKEN = re.compile(r"[^\W\d_]+|\d+(?:[/.-]\d+)?|,")
_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+")
_ASIDE = re.compile(r"\([^()]*\)")


def words(text: str) -> list[str]:
    return _TOKEN.findall(text.lower())


def grouped_words(text: str) -> list[str]:
    """The words, with one token for a food whichever of its names is used."""
    tokens, at = [], 0
    for mention in mentions(text):
        tokens += [*words(text[at : mention.start]), mention.food.name]
        at = mention.end
    return tokens + words(text[at:])


def sentences(steps: Iterable[str]) -> list[str]:
    return [sentence for step in steps for sentence in _SENTENCE_END.split(_ASIDE.sub("", step))]


def passages(instructions: Iterable[Sequence[str]]) -> list[list[str]]:
    """Pack whole instructions into passages that are short enough for one latent vector."""
    packed: list[list[str]] = []
    for instruction in filter(None, instructions):
        tokens = [*instruction[: PASSAGE_LENGTH - 1], END_OF_STEP]
        if packed and len(packed[-1]) + len(tokens) <= PASSAGE_LENGTH:
            packed[-1] += tokens
        else:
            packed.append(tokens)
    return packed


def number(passage: Sequence[str], numbers: Mapping[str, int]) -> list[int]:
    return [numbers.get(token, numbers[UNKNOWN]) for token in (*passage, END)]
