"""The small pieces of English that every kind of message needs."""

from collections.abc import Sequence

_SPELLED = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
COUNTING_WORDS = {word: value for value, word in enumerate(_SPELLED.split(), 1)}


def join_words(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def capitalise(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"
