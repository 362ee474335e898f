"""Names of dishes that are ordinary words too: "a rum punch" is a drink, and "it packs a punch" is only talk."""

from itertools import dropwhile

from robochef.bot.words.lexing import CLAUSE_ENDS, END, THINGS, Word, at
from robochef.bot.words.vocabulary import listed
from robochef.core.naming.matcher import key
from robochef.core.naming.spelling import is_common_word

_DESCRIBES = frozenset({"cuisine", "diet", "free", "heat", "non_veg"})
_PASSED = frozenset({"filler", "quick", "fun", "unheeded", "just", "please", "hello", "number", "any", "plain"})
_LEADS = frozenset(
    {*CLAUSE_ENDS, "want", "with", "not", "cant", "except", "and", "or", "it", "another", "swap", "feeds"}
)
_FOLLOWS = frozenset({*_LEADS, *_DESCRIBES, "please", "something", "instead", "against", "thanks", "number", "add"})
_LINKS = frozenset({"that", "which", "to", "in", "under", "tonight", "today", "would", "made"})
_REFUSALS = frozenset({"not", "cant", "except"})
_SIGHT = 8
_OWNS = ("have", "got", "ive", "weve", "own", "bought")


def drop_homonyms(words: list[Word]) -> None:
    for index, word in enumerate(words):
        if word.kind == "dish" and _is_ordinary(word.text) and not _is_asked_for(words, index):
            word.kind = "filler"


def _is_ordinary(dish: str) -> bool:
    """A common word needs no listing, so that a new form can't take one over unnoticed."""
    name = key(dish)
    spellings = {name, name.removesuffix("s")}
    return spellings.isdisjoint(listed("sure_dishes")) and any(
        each in listed("homonyms") or is_common_word(each) for each in spellings
    )


def _is_asked_for(words: list[Word], index: int) -> bool:
    """Beside a food ("tuna melt"), or where a dish would stand: "I want a big roast for six"."""
    before, after = at(words, index - 1), at(words, index + 1)
    if words[index].text == "frozen":
        # Frozen shrimp are only from the freezer.
        return after.is_dish or before.kind == "something" or after.text == "yogurt"
    if before.kind in THINGS | _DESCRIBES or after.kind in THINGS:
        return True
    if after.kind not in _FOLLOWS and after.text not in _LINKS:
        return False
    # A name that goes on is a verb or a person: "Clara can't eat it".
    is_a_subject = before.kind in CLAUSE_ENDS and after.kind in _REFUSALS and after.text not in ("no", "without")
    return not is_a_subject and _leads_to_a_dish(words[max(0, index - _SIGHT) : index][::-1])


def _leads_to_a_dish(lead: list[Word]) -> bool:
    """`lead` runs backwards from the name."""
    if next((word for word in lead if word.kind not in (*_PASSED, "article", "bridge", "add")), END).kind in _REFUSALS:
        return True
    cues = list(dropwhile(lambda word: word.kind in _PASSED or word.text in ("a", "an", "of"), lead))
    cue, subject = at(cues, 0), at(cues, 1)
    if cue.text.endswith(_OWNS):
        # "I've got a skillet", but "do you have a crumble?"
        return subject.kind == "want" or subject.text in ("you", "u")
    if cue.text == "from":
        return False
    return cue.kind in _LEADS | _DESCRIBES or cue.text in ("into", "me", "us") or cue.text.endswith(" of")
