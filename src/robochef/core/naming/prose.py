"""Telling when a food's name in a step or a title doesn't mean the food."""

from robochef.core.naming.words import wordlists

_COMPARING = frozenset({"free", "size", "sized", "shaped", "like", "colored", "coloured"})
_VERBS = frozenset({"cream", "toast", "roast", "chop", "mince", "squash", "wrap", "roll", "crumble", "ice", "dip"})
_NEVER_THE_FOOD = frozenset({"sprinkle", "til"})
_BEFORE_A_VERB = frozenset({";", ",", "and", "or", "then", "to", "also", "lightly", "finely", "roughly", "coarsely"})
_AFTER_A_VERB = frozenset({"the", "together", "until", "them", "it", "for", "each", "well", "out", "up", "in", "into"})
_CREAMED = frozenset({"the", "together", "until", "well", "butter", "margarine", "shortening", "sugar", "sugars"})


def is_figurative(words: list[str], start: int, end: int, follows_food: bool) -> bool:
    """Whether words[start:end] is a verb, a comparison, a tool or a part: "cream the", "pea-sized", "rice cooker"."""
    lists = wordlists()
    word, after = words[start], words[end] if end < len(words) else ""
    if after in _COMPARING and words[end + 1 : end + 2] != ["range"]:
        return True
    # A "butter dish" is a tool, but a "buttered dish" holds butter.
    if after in lists.equipment and not words[end - 1].endswith("ed"):
        return True
    if end - start > 1:
        return " ".join(words[start:end]) in lists.not_foods
    if word in _VERBS:
        return _is_a_verb(word, words[start - 1] if start else ".", after) or (follows_food and word in lists.parts)
    return word in _NEVER_THE_FOOD or word in lists.harmless or (follows_food and word in lists.parts)


def _is_a_verb(word: str, before: str, after: str) -> bool:
    opens_a_sentence = before in (".", "!", "\n")
    if word == "cream":
        return after in _CREAMED and (opens_a_sentence or (before in _BEFORE_A_VERB and after not in ("until", "well")))
    return bool(after) and (opens_a_sentence or (before in _BEFORE_A_VERB and after in _AFTER_A_VERB))
