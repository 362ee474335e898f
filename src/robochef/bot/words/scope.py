"""Deciding which things of a message are wanted and which are ruled out. What could be either is marked unsure."""

from dataclasses import dataclass, field

from robochef.bot.words.lexing import CLAUSE_ENDS, END, THINGS, VERBS, Stance, Word, at
from robochef.bot.words.lists import WITHIN_A_LIST, Listing, is_allergen
from robochef.bot.words.vocabulary import dishes

# Words that speak of the foods after them, and of the foods before them.
_OPENERS = {
    "not": Stance.EXCLUDED,
    "cant": Stance.EXCLUDED,
    "swap": Stance.REPLACED,
    "substitute": Stance.REPLACED,
    "neutral": Stance.ALLOWED,
    "had": Stance.UNSURE,
}
_CLOSERS = {
    "against": Stance.EXCLUDED,
    "harms": Stance.EXCLUDED,
    "free": Stance.EXCLUDED,
    "becomes": Stance.REPLACED,
    "fine": Stance.ALLOWED,
}
_CUES = frozenset({"with", "add", "only", "just", "pairings"})
_BRIDGES = WITHIN_A_LIST | _CUES | {"bridge", "also", "such_as", "it", "something", "please", "feeds", "thanks"}
_BRIDGES |= {"instead", "swap", "question", "had"}
# Not foods, but a negation may be about them: "nothing weird".
_SETTINGS = frozenset({"cuisine", "fun", "units", "quick", "unheeded", "unsupported", "mood", "figure"})
_STARTS_AFRESH = frozenset({"cuisine", "diet", "quick", "figure", "something"})
_AUXILIARIES = frozenset({"dont", "do not", "doesnt", "didnt", "wont", "cant", "cannot", "mustnt", "shouldnt"})
_BODY = frozenset({"throat", "lips", "tongue", "my stomach", "my skin"})
_HOLDS = frozenset({"need", "use", "have", "contain", "include", "involve"})
# "I love cheese, but it isn't kind to me."
_SUFFERERS = frozenset({"me", "him", "her", "us"})
_NO_QUALITIES = frozenset({"okay", "today", "really", "any", "my", "body", "belly", "tummy", "family", "friendly"})
_PRONOUNS = frozenset({"it", "them", "those", "these", "that"})


@dataclass
class _Opening:
    """A negation, or a word such as "swap", that is waiting for its foods."""

    word: Word
    stance: Stance
    lasting: bool = False
    doubled: bool = False
    # The words that have come since.
    passed: list[Word] = field(default_factory=list)
    # False once one of them makes it doubtful that the next food is meant.
    is_direct: bool = True

    @property
    def is_negation(self) -> bool:
        """As against an "or" that only carries one on."""
        return self.stance is Stance.EXCLUDED and self.word.kind not in ("or", "such_as", "with", "also")


class Scope:
    """One pass over the words, which sets the stance of each."""

    def __init__(self, words: list[Word]) -> None:
        self._words = words
        self._clause = 0
        self._open: _Opening | None = None
        self._previous: Listing | None = None
        # The kinds of word since the previous list, and its negation until something ends that.
        self._since: set[str] = set()
        self._lingering: _Opening | None = None
        # Whether this clause has had a word such as "with", one such as "any", and one such as "something".
        self._cued = self._any = self._asks = False
        self._wished = self._has_excluded = False
        # Whether a negation has found no food, and so may be about the next list.
        self._adrift = False
        # Whether one found no food at all: "I don't like it".
        self.refused = False
        index = 0
        while index <= len(words):
            if at(words, index).kind in THINGS:
                index = self._read_list(index)
            else:
                self._read_word(at(words, index), at(words, index + 1))
                index += 1

    @property
    def _in_clause(self) -> Listing | None:
        return self._previous if self._previous and self._previous.clause == self._clause else None

    @property
    def _is_in_a_wish(self) -> bool:
        """Whether it is still the clause of "something with beans"."""
        previous = self._in_clause
        return bool(previous and previous.items[0].cued and self._asks)

    def _read_word(self, word: Word, after: Word) -> None:
        kind, opening, lingering = word.kind, self._open, self._lingering
        is_negated = bool(opening and opening.stance is Stance.EXCLUDED and opening.is_direct)
        if kind in CLAUSE_ENDS and not (opening and word.text in ("\n", "-", "so") and after.kind != "want"):
            self._end_clause(word, after)
        elif kind == "except":
            self._open = _Opening(word, Stance.UNSURE if is_negated or lingering else Stance.EXCLUDED)
        elif kind in _CLOSERS:
            self._close(word, after)
        elif kind in _OPENERS and not (is_negated and kind in _BRIDGES and opening and not opening.passed):
            if not (is_negated and _OPENERS[kind] is Stance.EXCLUDED):
                self._abandon()
            self._open = _Opening(word, _OPENERS[kind], kind == "cant" or bool(opening and opening.lasting), is_negated)
        elif opening and self._swaps_the_previous(opening, word, after):
            self._open = None
        elif kind == "want":
            self._start_wish()
        elif opening:
            self._pass(opening, word, after)
        elif lingering and (kind in ("or", "such_as") or (word.text == "like" and not self._since)):
            self._open = _Opening(word, Stance.EXCLUDED, lingering.lasting)
        elif kind in _CUES:
            self._cue(word)
        self._since.add(kind)
        self._asks |= kind == "something"
        self._any |= kind == "any" or word.text in ("anything", "whatever")

    def _swaps_the_previous(self, opening: _Opening, word: Word, after: Word) -> bool:
        """In "I hate mushrooms, swap them for leeks", the leeks are what comes."""
        points_back = opening.word.kind == "swap" and word.text in _PRONOUNS and not opening.passed
        if not (points_back and self._previous and after.text in ("for", "with", "to", "out")):
            return False
        if not self._previous.is_excluded:
            self._previous.reach_back(opening.word, Stance.REPLACED)
        self._lingering = None
        return True

    def _start_wish(self) -> None:
        """In "no, I want olives" the wish is plain. In "no way do I want olives" it is not."""
        opening, subject = self._open, self._in_clause
        self._abandon()
        self._lingering, self._cued = None, True
        if opening and opening.is_negation and not (subject and not subject.items[0].cued):
            is_whole = any(word.kind == "it" for word in opening.passed) or (
                opening.word.text == "no" and not opening.passed
            )
            self._open = None if is_whole else _Opening(END, Stance.UNSURE)

    def _cue(self, word: Word) -> None:
        """After "no nuts", "with" starts a wish only if something parts the two. An allergy needs more than "and"."""
        self._cued = True
        if self._lingering and "also" not in self._since:
            is_parted = self._since & {*_STARTS_AFRESH, "comma", "so", "please"}
            if is_parted or (not self._lingering.lasting and ("and" in self._since or word.text != "with")):
                self._lingering = None

    def _pass(self, opening: _Opening, word: Word, after: Word) -> None:
        """A word between an opening and its foods, which may take the negation on itself."""
        if word.kind == "diet":
            denied = opening.word.text in ("not", "non") and all(passed.kind == "article" for passed in opening.passed)
            # "Not too spicy" and "too spicy" ask for the same.
            if word.value != "spicy" and (opening.stance is Stance.ALLOWED or (denied and not opening.doubled)):
                word.stance = opening.stance
            self._open = opening if after.kind in THINGS else None
        elif word.kind in _SETTINGS or word.text in ("fancy", "boring"):
            if opening.stance is Stance.EXCLUDED and opening.is_direct:
                word.stance = Stance.EXCLUDED
            goes_on = after.kind in (*THINGS, "or", "such_as", "article", "plain") or after.text == "like"
            self._open = opening if goes_on else None
            opening.is_direct &= not (word.kind in ("mood", "figure") and after.kind in THINGS and opening.passed)
        else:
            # What follows "doesn't" is a verb, and no food: "a curry that doesn't rely on cream".
            is_a_verb = opening.word.text in _AUXILIARIES and not opening.passed and word.kind in ("unknown", "filler")
            # Nor is the "sight" of "the sight of mushrooms".
            is_a_link = is_a_verb or (word.kind == "unknown" and after.text == "of")
            may_be_a_food = word.kind == "unknown" and not (is_a_link or opening.word.text in _BODY)
            if may_be_a_food and opening.stance is not Stance.ALLOWED and (opening.is_direct or opening.lasting):
                word.stance = Stance.UNSURE
            opening.passed.append(word)
            opening.is_direct &= is_a_link or word.kind in _BRIDGES
            # "I get a rash all over if I eat sesame."
            opening.is_direct |= opening.word.kind == "harms" and word.text in ("if", "when", "whenever", "from")

    def _end_clause(self, word: Word, after: Word) -> None:
        negated = bool(self._lingering or (self._open and self._open.is_negation))
        self._abandon()
        if word.kind in ("stop", "but"):
            self._lingering = None
        # "Any meat but pork."
        if word.text == "but" and self._any and after.kind in (*THINGS, "article", "cuisine"):
            self._open = _Opening(word, Stance.UNSURE if negated else Stance.EXCLUDED)
        self._clause += 1
        self._cued = self._any = self._asks = False

    def _abandon(self) -> None:
        """An opening that no food followed is about the previous list, if about any: "olives I can't stand"."""
        opening, self._open, previous = self._open, None, self._previous
        # "Egg substitutes?", but not "I have eggs, what can I use?".
        names_a_swap = opening and opening.stance is Stance.REPLACED and not opening.word.text.startswith("what")
        if opening and names_a_swap and previous and not previous.is_excluded:
            previous.reach_back(opening.word, Stance.REPLACED)
        if not (opening and opening.is_negation):
            return
        lacks = opening.word.text == "without" or (
            opening.word.text == "doesnt" and any(word.text in _HOLDS for word in opening.passed)
        )
        if lacks and self._has_excluded and previous and (previous.items[-1].text in dishes() or self._is_in_a_wish):
            # "Peppers repeat on me. Fajitas without them?"
            return
        if previous and self._describes_a_dish(previous, opening):
            return
        points_back = opening.lasting or any(word.text in _PRONOUNS | _SUFFERERS for word in opening.passed)
        if not previous or (previous.items[-1].is_dish and opening.lasting and not self._in_clause):
            self.refused |= opening.is_direct
            self._adrift = opening.is_direct or opening.lasting
        elif previous.is_excluded:
            for word in previous.items:
                word.lasting |= opening.lasting
            self._adrift = opening.lasting
        elif self._in_clause and not previous.items[0].cued:
            previous.reach_back(opening.word, Stance.EXCLUDED, opening.lasting)
        elif self._in_clause and self._is_a_subject(previous, opening):
            previous.items[-1].stance = Stance.UNSURE
        elif opening.is_direct or points_back:
            is_plain = opening.is_direct and len(previous.items) == 1 and (points_back or not previous.items[0].cued)
            previous.mark(Stance.EXCLUDED if is_plain else Stance.UNSURE, opening.lasting)

    def _describes_a_dish(self, previous: Listing, opening: _Opening) -> bool:
        """As in "a risotto that doesn't call for any", or "pasta that's not creamy"."""
        link, verb = at(self._words, previous.end), at(self._words, previous.end + 1)
        quality = opening.passed[-1].text if opening.passed else ""
        is_a_quality = quality.endswith("y") and quality not in _NO_QUALITIES
        if link.text in ("that", "thats", "which", "that is") and is_a_quality and not opening.lasting:
            return True
        is_a_dish = previous.items[-1].text in dishes() and not opening.lasting
        return is_a_dish and link.text in ("that", "which") and verb is opening.word and verb.text in _AUXILIARIES

    def _is_a_subject(self, previous: Listing, opening: _Opening) -> bool:
        """Whether a wish's last food may start a sentence of its own: "with okra, onion doesn't go down well"."""
        after = at(self._words, previous.end)
        if opening.is_direct or opening.word.text in ("no", "nothing", "without"):
            return False
        # "Olives we don't use at home."
        is_an_object = after.text not in ("that", "which") and any(word.kind == "with" for word in opening.passed)
        starts_one = after.text in VERBS or after.kind == "bridge" or after is opening.word
        return is_an_object or (starts_one and bool(previous.joints[-1]))

    def _close(self, word: Word, after: Word) -> None:
        """A word that speaks of the foods before it: "nut allergy", "leave the celery out"."""
        stance, lasting = _CLOSERS[word.kind], word.kind == "harms"
        if (previous := self._in_clause) and not (word.kind == "fine" and self._open):
            previous.reach_back(word, stance, lasting)
            # "No nut-free cookies" goes on past the "free", and "no eggs, nut-free cookies" doesn't.
            is_governed = previous.joints[-1] == "or" or len(previous.items) == 1
            goes_on = word.kind == "free" and after.kind in THINGS and is_governed
            self._open, self._lingering, self._cued = self._lingering if goes_on else None, None, False
            # In "chicken allergic nuts", it could as well be about what follows.
            either_way = word.kind in ("against", "harms") and not is_allergen(previous.items[-1])
            self._adrift = either_way and after.kind in THINGS
        elif stance is Stance.EXCLUDED:
            self._open = _Opening(word, stance, lasting or bool(self._open and self._open.lasting))

    def _read_list(self, start: int) -> int:
        opening = self._open
        self._has_excluded |= bool(self._previous and self._previous.is_excluded)
        found = Listing.gather(self._words, start, self._clause, governed=bool(opening))
        after = at(self._words, found.end)
        for word in found.items:
            word.cued = self._cued
        if opening and (opening.is_direct or opening.stance is not Stance.EXCLUDED):
            found.reach_forward(opening.word, opening.stance, opening.lasting, after, self._wished)
        elif (opening or self._may_be_reached(after)) and not found.is_dish_from(0):
            found.mark(Stance.UNSURE)
        self._lingering = opening if found.is_excluded else None
        self._wished |= any(word.stance is Stance.WANTED for word in found.items)
        self._open, self._previous, self._since, self._adrift = None, found, set(), False
        return found.end

    def _may_be_reached(self, after: Word) -> bool:
        """Whether an earlier negation may go for this list too: "I can't eat nuts. Also eggs"."""
        says_also = "also" in self._since or after.kind == "also" or self._since == {"stop", "and"}
        if (
            self._previous
            and self._previous.is_excluded
            and says_also
            and not self._since & {"want", "add", "something"}
        ):
            return True
        if (
            after.text in ("maybe", "perhaps")
            and self._lingering
            and not self._lingering.lasting
            and self._since - {"and", "or"}
        ):
            # "Not pasta again, potatoes maybe."
            return False
        return bool(self._lingering and not self._since & _STARTS_AFRESH) or (self._adrift and not self._cued)
