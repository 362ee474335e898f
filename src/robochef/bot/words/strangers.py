"""Which unknown words matter: those that may be a food, and those that may turn one down. The rest are only talk."""

from collections.abc import Container
from itertools import takewhile

from robochef.bot.words.lexing import CLAUSE_ENDS, END, THINGS, VERBS, Stance, Word, at
from robochef.bot.words.lists import is_allergen
from robochef.bot.words.vocabulary import wary_words
from robochef.core.naming.spelling import is_common_word, is_real_word

# A word is judged by this many on each side of it.
_SIGHT = 12
# With more unknown words than this, too little of a message is understood. Looking each up is slow, too.
_MOST_PASSED_OVER = 15
_QUALIFIERS = frozenset({"article", "plain", "number", "any", "unknown"})
_ASKS_FOR = frozenset({"with", "want", "add", "only", "pairings", "instead", "swap", "substitute"})
_LISTED = frozenset({*_QUALIFIERS, *THINGS, "and", "or"})
_IF = frozenset({"if", "when", "whenever", "after", "time"})
_POINTERS = frozenset({"they", "them", "theyre", "it", "its", "those"})
_LEADS_AWAY = frozenset({"for", "from", "in", "before", "at", "where", "on", "im", "tonight", "today"})
_EVENTS = frozenset({"out", "down", "at", "tonight", "today", "tomorrow", "later", "soon", "until", "till"})
_STORES = frozenset(
    {"fridge", "freezer", "pantry", "cupboard", "garden", "allotment", "market", "drawer", "counter", "tree", "farm"}
)
_PEOPLE = frozenset({"me", "him", "her", "us", "my", "his", "our", "i", "im"})
_PRAISE = frozenset(
    {"good", "great", "nice", "lovely", "best", "favorite", "fine", "delicious", "tasty", "amazing", "happy", "left"}
    | {"ripe", "ready", "defrosted", "thawed", "offer", "sale", "in season", "cheap", "main ingredient", "craving"}
)
_GRAVE = frozenset({"peanut", "tree_nut", "sesame", "crustacean", "mollusc"})
_A_REQUEST = frozenset(
    {"want", "something", "please", "thanks", "pairings", "substitute", "thats_all", "course", "aging"}
)


def _clauses(words: list[Word]) -> list[list[Word]]:
    clauses: list[list[Word]] = [[]]
    for word in words:
        clauses.append([]) if word.kind in CLAUSE_ENDS else clauses[-1].append(word)
    return list(filter(None, clauses))


def _is_wanted(word: Word) -> bool:
    return bool(word.food) and word.stance is Stance.WANTED


def _says(words: list[Word], texts: Container[str]) -> bool:
    return any(word.text in texts for word in words)


def _is_risky(word: Word) -> bool:
    """Whether people are often allergic to it, so that less is taken on trust."""
    return is_allergen(word) or bool(word.food and word.food.allergens & _GRAVE)


def talked_about(words: list[Word]) -> list[Word]:
    """The foods that are spoken of, not asked for. "Eggs make my life hell" has no telltale word."""
    return [
        word
        for clause in _clauses(words)
        for index, word in enumerate(clause)
        if _is_wanted(word)
        and _is_a_topic(clause[max(0, index - _SIGHT) : index], word, clause[index + 1 : index + _SIGHT])
    ]


def _is_a_topic(before: list[Word], word: Word, after: list[Word]) -> bool:
    said = list(takewhile(lambda later: later.kind not in ("feeds", "not", "cant"), after))
    if _says(said, _PRAISE | _STORES) or any(later.kind in _A_REQUEST for later in said):
        return False
    if _is_risky(word) and _says(said[:1], ("thing", "kid", "situation")):
        return True
    # "I need a holiday from chicken", but not "a soup from leeks".
    if _says(before[-1:], ("from",)) and not any(other.kind in (*THINGS, "something") for other in before):
        return not _says(before, ("make", "made", "cook", "bake"))
    if word.cued or (_is_a_helping(before) and not _is_risky(word)):
        return _says(said[:1], ("is", "are", "being"))
    return _says(said, VERBS | _PEOPLE)


def suspects(words: list[Word]) -> set[Word]:
    unknown = {word for word in words if word.kind == "unknown"}
    if len(unknown) > _MOST_PASSED_OVER:
        return unknown
    found: set[Word] = set()
    previous: list[Word] = []
    for clause in _clauses(words):
        # "Shrimp? Instant welts", "I have shrimp. It wrecks me", "I love shrimp, but I wheeze".
        is_a_remark = any(map(_is_wanted, previous)) and (
            all(word.kind in _LISTED for word in previous)
            or _says(clause, _POINTERS)
            or _says(previous, _IF)
            or any(word.text.endswith(("love", "loves", "like", "likes")) for word in previous)
        )
        for index, word in enumerate(clause):
            if word.kind != "unknown":
                continue
            before, after = clause[max(0, index - _SIGHT) : index], clause[index + 1 : index + _SIGHT]
            if (
                word.stance is Stance.UNSURE
                or (is_a_remark and not any(other.kind in _A_REQUEST for other in before))
                or _stands_for_a_food(before, word, after)
                or _may_govern(before, word, after)
                or _may_follow_up(before, word, after)
            ):
                found.add(word)
        previous = clause
    return found


def _is_wary(word: Word) -> bool:
    stems = (word.text.removesuffix(ending) for ending in ("s", "es", "ed", "ing", "ly"))
    return word.text in wary_words() or any(
        {stem, stem + "e", stem[:-1], stem[:-1] + "y"} & wary_words() for stem in stems if stem != word.text
    )


def _is_harmless(word: Word) -> bool:
    """A rare word may mean anything. The common ones that can speak against a food are listed."""
    return not _is_wary(word) and is_common_word(word.text)


def _describes(word: Word) -> bool:
    """Whether it is an adjective, an adverb or a participle. There is a "plumpness", but no "bleachness"."""
    text = word.text
    if not is_real_word(text):
        return False
    stem = text.removesuffix("y") + "i" * text.endswith("y")
    return text.endswith(("ed", "ing", "ly", "est")) or any(is_real_word(stem + ending) for ending in ("ly", "ness"))


def _nearest(words: list[Word]) -> Word:
    return next((word for word in words if word.kind not in _QUALIFIERS and word.text != "dish"), END)


def _stands_for_a_food(before: list[Word], word: Word, after: list[Word]) -> bool:
    """Alone, in a list, after "with", or before "allergy"."""
    left, right = _nearest(before[::-1]), _nearest(after)
    verdict = next((other for other in after if other.text not in VERBS), END)
    if _is_harmless(word) and not any(other.kind in THINGS for other in before + after) and _says(after[:2], _EVENTS):
        # "The power is out", "she has soccer at six".
        return False
    if verdict.kind in ("free", "harms", "against") and not any(other.kind in THINGS for other in before):
        return True
    if _says(after[:1], ("of",)) and _nearest(after).kind in THINGS and is_real_word(word.text):
        # "A sack of plums."
        return False
    if _describes(word):
        return left.kind in ("with", "add", "and") and right.kind == "stop" and word.text.endswith("ing")
    if at(after, 0).value in ("main", "breakfast") and is_real_word(word.text) and left.kind not in (*THINGS, "and"):
        # "A hangover breakfast."
        return False
    if left.kind == "want" and left.text.startswith(("can", "could", "would", "will", "should", "let", "how")):
        # A verb comes next: "can you conjure a curry".
        return not after
    is_joined = {left.kind, right.kind} & {"and", "or"} and any(other.kind in THINGS for other in before + after)
    is_alone = all(other.kind in (*_QUALIFIERS, "and", "or", "please", "also", "something") for other in before + after)
    # "Ceviche for 4."
    is_alone |= not before and at(after, 0).kind == "feeds" and not is_common_word(word.text)
    is_asked_for = left.kind in _ASKS_FOR or (_says(before[-1:], ("in",)) and any(map(_is_wanted, before)))
    return bool(is_joined or is_alone or is_asked_for or left.kind in THINGS or at(after, 0).kind in THINGS)


def _starts_a_wish(words: list[Word], index: int) -> bool:
    """As "I want", "something" and "a starter" do. "With" doesn't: "I struggle with onions"."""
    word = words[index]
    is_a_meal = word.kind in ("something", "course", "dish") and _says(words[:index], ("a", "an"))
    is_a_question = word.kind in ("something", "pairings", "substitute") and word.text.startswith(("what", "some"))
    return (word.kind == "want" or is_a_meal or is_a_question) and not _says(words[:index], _IF)


def _is_a_helping(lead: list[Word]) -> bool:
    """Whether these words lead to "some plums" or "a sack of plums". What is refused is "plums" or "the plums"."""
    starts = (index for index, word in enumerate(lead) if word.kind not in ("unknown", "plain") and word.text != "of")
    start = max(starts, default=-1)
    first = at(lead, start)
    is_counted = first.kind == "number" or first.text.partition(" ")[0] in ("some", "a", "an", "lots", "loads", "tons")
    return is_counted and at(lead, start - 1).text not in ("to", "from", "with", "by", "at", "even")


def _may_govern(before: list[Word], word: Word, after: list[Word]) -> bool:
    """Whether it may speak against a food that comes later: "I shun eggs"."""
    end = next((index for index, other in enumerate(after) if _is_wanted(other)), None)
    if end is None or any(_starts_a_wish(after, index) for index in range(end)):
        return False
    between = after[:end]
    if _says(between, _IF):
        return True
    if _is_a_helping([*before, word, *between]) and not (_is_risky(after[end]) and _is_wary(word)):
        return False
    if _says(before + after, _STORES) and _says(between, ("with", "of", "in", ":")) and not _is_wary(word):
        return False
    # "Something foolproof with leeks", "a scrumptious dinner with leeks", "I bought plump mussels".
    lead, following = next((other for other in before[::-1] if other.kind != "filler"), END), at(after, 0)
    if (lead.text == "something" and following.kind in ("with", "and")) or following.kind in ("something", "course"):
        return not is_real_word(word.text)
    if all(other.kind in (*_QUALIFIERS, "filler") for other in between):
        # Right before the food it is an adjective, or else a verb that could do anything to it.
        is_adjective = _describes(word) and not word.text.endswith("ing") and not _says(between, ("the",))
        return not (is_adjective and lead.kind in ("article", "with", "want") and after[end].cued)
    return _is_risky(after[end]) or not _is_harmless(word)


def _may_follow_up(before: list[Word], word: Word, after: list[Word]) -> bool:
    """Whether it may speak against a food that came earlier: "peanuts floor me", "I have a peanut thingy"."""
    start = max((index for index, other in enumerate(before) if _is_wanted(other)), default=None)
    if start is None:
        return False
    lead, since = before[:start], before[start + 1 :]
    if any(other.kind in _A_REQUEST for other in since) or at(since, 0).kind == "feeds":
        return False
    if word.text.endswith("ing") and _says(since, _STORES) and not (_is_wary(word) or _is_risky(before[start])):
        # "An eggplant in my fridge judging me."
        return False
    is_a_verdict = _is_wary(word) or word.text.endswith("list") or _says(after[:1], _PEOPLE)
    if is_a_verdict or _says(lead, _IF | {"anything", "dishes", "food"}):
        return True
    if not before[start].cued and not _is_a_helping(lead):
        return not _says(since + after, _STORES)
    # "Leeks wilting", "tempeh on a whim", "kohlrabi and I'm stumped".
    is_an_aside = word.text.endswith(("ing", "ly")) or _says(since, _LEADS_AWAY) or _says(since + after, _STORES)
    return not (is_an_aside or (since and _is_harmless(word) and not _is_risky(before[start])))
