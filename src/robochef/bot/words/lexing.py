"""Cutting a message into words and phrases, each with its kind."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from robochef.bot.words.spelling import respelled
from robochef.bot.words.vocabulary import dishes, listed, vocabulary
from robochef.core.lexicon import Food
from robochef.core.lines.compounds import plain_words
from robochef.core.naming.matcher import Lookalike, name_index
from robochef.core.naming.seeds import DISH_ROLES
from robochef.core.restrictions import is_rule_word

# What can be wished for or ruled out. A rule is a word such as "gluten", which is no food.
THINGS = frozenset({"food", "dish", "course", "rule", "heat", "non_veg"})
CLAUSE_ENDS = frozenset({"comma", "stop", "but", "so"})
VERBS = frozenset(
    {"is", "are", "was", "were", "would", "will", "could", "should", "must", "can", "might", "does", "means", "mean"}
)
_NEGATIONS = frozenset({"not", "cant", "harms"})
_LONGEST_PHRASE = 7
_SHORTEST_STEM = 3
# The kind of "taking" or "liked", by that of "take" or "like".
_INFLECTED = {kind: kind for kind in ("filler", "mood", "bridge", "harms", "quick")} | {
    "with": "bridge",
    "not": "against",
}
_SIGNS = (
    (re.compile(r"<(?:@[!&]?|#|a?:\w{1,32}:)\d{1,20}>"), " "),
    (re.compile(r"(?<!\S)[:;]['-]?[()/DP3|]+(?!\S)"), ", "),
    (re.compile(r"\bw\s?/\s?o(?:ut)?\b", re.IGNORECASE), "without"),
    (re.compile(r"(?<![\w'’])w(?:/|(?=\s))", re.IGNORECASE), "with "),
    (re.compile(r"[-=]>|→"), " becomes "),
    (re.compile(r"~~([^~]{1,60})~~"), r", no \1, but "),
    (re.compile(r"(?<=[^\s] )-(?=[a-z])", re.IGNORECASE), "minus "),
    (re.compile(r"(?<=\d)(?=[a-z])(?!up)|(?:(?<=x)|(?<=[a-z]{3}))(?=\d)", re.IGNORECASE), " "),
    (re.compile(r"(?<=[a-z]{2})([.!?])(?=[a-z])", re.IGNORECASE), r"\1 "),
)
# "Mexicanize it", "Thai-ish".
_TO_MAKE = re.compile(r"(?:i[sz]ed?|ify|ified|ish|esque)$")


class Stance(Enum):
    WANTED = auto()
    EXCLUDED = auto()
    REPLACED = auto()
    # "Eggs are fine."
    ALLOWED = auto()
    UNSURE = auto()


@dataclass(slots=True, eq=False)
class Word:
    kind: str
    text: str
    # The course, cuisine, number or diet that it stands for. For a food, any diet in its name.
    value: str = ""
    food: Food | None = None
    stance: Stance = Stance.WANTED
    # Whether a word such as "with" asks for it.
    cued: bool = False
    # Whether it is ruled out for a reason that outlasts this meal.
    lasting: bool = False

    @property
    def is_emoji(self) -> bool:
        return bool(self.food) and not any(map(str.isalpha, self.text))

    @property
    def is_dish(self) -> bool:
        """Some dishes can also be bought, and so are foods as well: "chocolate cake"."""
        return self.kind in ("dish", "course") or bool(
            self.food and self.text in dishes() and self.food.role in DISH_ROLES
        )


END = Word("stop", "")


def at(found: list[Word], index: int) -> Word:
    return found[index] if 0 <= index < len(found) else END


def lex(text: str) -> tuple[list[Word], list[str]]:
    """The words of a message, and a note for each corrected spelling."""
    for pattern, replacement in _SIGNS:
        text = pattern.sub(replacement, text)
    tokens, notes = respelled(text, _style)
    found: list[Word] = []
    start = 0
    while start < len(tokens):
        word, start = _longest(tokens, start)
        if word.kind != "mark":
            found.append(word)
    return found, notes


def _longest(tokens: list[str], start: int) -> tuple[Word, int]:
    for end in range(min(len(tokens), start + _LONGEST_PHRASE), start, -1):
        word = _known(tokens[start:end])
        if word and not (word.kind not in _NEGATIONS and _cuts_a_negation(tokens, start, end)):
            return word, end
    token = tokens[start]
    if token.isdecimal():
        return Word("number", token, token[:9]), start + 1
    if is_rule_word(token.removesuffix("s")):
        # "Dairy's out."
        return Word("rule", token.removesuffix("s")), start + 1
    if style := _style(token):
        return style, start + 1
    stems = (
        token.removesuffix(ending) + tail
        for ending in ("s", "ed", "ing", "est")
        for tail in ("", "e")
        if token.endswith(ending)
    )
    for kind, _ in filter(None, map(vocabulary().get, stems if len(token) > _SHORTEST_STEM else ())):
        if kind in _INFLECTED and token not in plain_words():
            return Word(_INFLECTED[kind], token), start + 1
    kind = "plain" if token in plain_words() or token.isnumeric() else "unknown" if token.isalnum() else "mark"
    return Word(kind, token), start + 1


def _style(token: str) -> Word | None:
    kind, value = vocabulary().get(_TO_MAKE.sub("", token), ("", ""))
    return Word(kind, token, value) if kind in ("cuisine", "diet") else None


def _cuts_a_negation(tokens: list[str], start: int, end: int) -> bool:
    """To say "I'm sick" is harmless, but not in "I'm sick of chicken"."""
    spans = (
        tokens[first:last] for first in range(start + 1, end) for last in range(end + 1, min(end + 2, len(tokens)) + 1)
    )
    return any(vocabulary().get(" ".join(span), ("",))[0] in _NEGATIONS for span in spans)


def _known(tokens: list[str]) -> Word | None:
    phrase = " ".join(tokens)
    if meaning := vocabulary().get(phrase):
        return Word(meaning[0], phrase, meaning[1])
    named = name_index().names.get(phrase)
    if not (named or phrase in dishes() or is_rule_word(phrase)):
        return None
    ends_in_a_cue = vocabulary().get(tokens[-1], ("",))[0] in ("substitute", "swap", "harms", "free")
    if (
        ends_in_a_cue
        or {"no", "without"} & set(tokens)
        or _says_no_more_than_its_parts(tokens, isinstance(named, Food))
    ):
        return None
    diets = _diets_in(tokens)
    if isinstance(named, Food):
        # "Vegan burgers" can be bought, but are more likely to be made.
        is_a_dish = named.role in DISH_ROLES or not name_index().food(tokens[-1])
        is_to_be_made = diets and is_a_dish and tokens[-1] in dishes() and tokens[-1] not in ("sauce", "dressing")
        return None if is_to_be_made else Word("food", phrase, " and ".join(diets), named)
    if named is Lookalike.UNKNOWN and phrase not in dishes():
        return Word("unknown", phrase)
    if diets or "free" in tokens or tokens[0] == "mild":
        return None
    if phrase in dishes():
        return Word("dish", dishes()[phrase])
    return Word("rule", phrase) if is_rule_word(phrase) else None


def _diets_in(name: list[str]) -> list[str]:
    """The diets that a name states: "gluten-free pasta", "vegan butter"."""
    pairs = list(pairwise(["", *name, ""]))
    lacking = [word for word, after in pairs if after == "free"] + [word for before, word in pairs if before == "non"]
    meanings = (vocabulary().get(word, ("", "")) for word in (*name, *map(" ".join, pairs)))
    lacking += ["vegetarian"] * (len(name) > 1 and name[0] in ("veg", "veggie") and name[-1] in dishes())
    return [*filter(is_rule_word, lacking), *(value for kind, value in meanings if kind == "diet" and value != "spicy")]


def _says_no_more_than_its_parts(tokens: list[str], is_food: bool) -> bool:
    """Phrases such as "chicken and rice" and "Korean beef" name dishes, but are as well read word by word."""
    if " ".join(tokens) in listed("whole_names"):
        return False
    is_styled = not is_food and len(tokens) > 1 and vocabulary().get(tokens[0], ("",))[0] == "cuisine"
    if (
        is_food
        and tokens[-1] == "salad"
        and name_index().food(" ".join(tokens[:-1])) is name_index().food(" ".join(tokens))
    ):
        # "Rocket salad" is a name for rocket.
        return True
    parts = " ".join(tokens[is_styled:]).split(" and ")
    return (is_styled or len(parts) > 1) and all(map(name_index().food, parts))
