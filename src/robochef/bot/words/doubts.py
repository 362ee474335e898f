"""What must be asked before anything is cooked, and what is passed over with a word."""

from robochef.bot.words.lexing import CLAUSE_ENDS, THINGS, Stance, Word, at
from robochef.bot.words.wish import Wish
from robochef.core.kitchen.wording import join_words
from robochef.core.naming.spelling import close_names, quoted
from robochef.core.requests import MAX_SERVINGS
from robochef.core.terms import Cuisine

# An unknown word this near to a food may be what turns it down.
NEAR = 3
MOST_NAMED = 5
_UNCOUNTED = frozenset({"article", "plain", "number", "and", "or", "unknown", "something"})
_ASKS_FOR = frozenset({"with", "want", "add", "only", "pairings", "instead"})
_IF = frozenset({"if", "when", "whenever", "after", "time"})
AGAIN = "Send the whole request again"


def question(wish: Wish) -> str | None:
    if unknown := _runs(wish.words, _suspects(wish)):
        near = close_names(unknown[0]) if len(unknown) == 1 else []
        hint = f" Did you mean {join_words(near, 'or')}?" if near else ""
        return f"I don't know {_listed(unknown, 'or')}, so I haven't cooked anything.{hint} {AGAIN} in other words."
    unsure = wish.things(Stance.UNSURE) + [word for word in wish.things(Stance.WANTED) if word.kind == "rule"]
    if names := list(dict.fromkeys(word.text for word in unsure))[:MOST_NAMED]:
        return f'Do you want {join_words(names)} in, or left out? {AGAIN}, saying "with {names[0]}" or "no {names[0]}".'
    if wish.figures.servings is not None and not 1 <= wish.figures.servings <= MAX_SERVINGS:
        return f"I cook for 1 to {MAX_SERVINGS} people. How many should it serve?"
    if unsupported := wish.values("unsupported"):
        return f"I can't promise {_listed(unsupported, 'or')}. Name the foods to use or to leave out instead."
    if any(word.kind in ("cant", "harms") for word in wish.words) and not wish.rules:
        return f'What must I leave out? {AGAIN} with the foods, such as "allergic to peanuts and eggs".'
    if wish.values("cuisine", Stance.EXCLUDED) and not wish.has("cuisine"):
        return f"Which cuisine would you like instead? I cook {join_words([cuisine.label for cuisine in Cuisine])}."
    return None


def passed_over(wish: Wish) -> list[str]:
    """A sentence for the words that had no effect."""
    skipped = _runs(wish.words, {word for word in wish.words if word.kind in ("unknown", "unheeded")})
    return [f"I passed over {_listed(skipped, 'and')}."] if skipped else []


def _listed(texts: list[str], joint: str) -> str:
    more = [f"{len(texts) - MOST_NAMED} more"] if len(texts) > MOST_NAMED else []
    return join_words([*map(quoted, texts[:MOST_NAMED]), *more], joint)


def _runs(words: list[Word], chosen: set[Word]) -> list[str]:
    runs: list[list[str]] = []
    for index, word in enumerate(words):
        if word in chosen:
            if at(words, index - 1) not in chosen:
                runs.append([])
            runs[-1].append(word.text)
    return list(dict.fromkeys(map(" ".join, runs)))


def _suspects(wish: Wish) -> set[Word]:
    """The unknown words that may be a food, or may say something of one."""
    clauses: list[list[Word]] = [[]]
    for word in wish.words:
        clauses.append([]) if word.kind in CLAUSE_ENDS else clauses[-1].append(word)
    found: set[Word] = set()
    follows_food = follows_bare_food = False
    for clause in filter(None, clauses):
        counted = [word for word in clause if word.kind not in _UNCOUNTED]
        wanted = [word for word in clause if word.food and word.stance is Stance.WANTED]
        # "When I have shrimp, my throat closes."
        bare = any(not word.cued for word in wanted) or bool(wanted and any(word.text in _IF for word in clause))
        about_the_last = follows_food and any(
            word.text in ("they", "them", "theyre", "it", "its", "those") for word in clause
        )
        if (
            bare
            or follows_bare_food
            or about_the_last
            or all(word.kind in ("please", "also", "comma") for word in counted)
        ):
            found.update(clause)
        for run in (clause, clause[::-1]):
            reach = 0
            for word in run:
                if reach > 0 or word.stance is Stance.UNSURE:
                    found.add(word)
                if word.kind in ("food", "rule", "free", "harms", "against"):
                    reach = NEAR
                elif word.kind in THINGS or (run is clause and (word.kind in _ASKS_FOR or word.text == "for")):
                    reach = max(reach - 1, 1)
                elif word.kind in ("want", "only"):
                    reach = 0
                elif word.kind not in _UNCOUNTED:
                    reach -= 1
        follows_food, follows_bare_food = bool(wanted), bare
    return {word for word in found if word.kind == "unknown"}
