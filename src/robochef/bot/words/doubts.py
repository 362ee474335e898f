"""What must be asked before anything is cooked, and what is passed over with a word."""

from robochef.bot.words.lexing import Stance, Word, at
from robochef.bot.words.strangers import suspects, talked_about
from robochef.bot.words.wish import Wish
from robochef.core.naming.spelling import close_names, quoted
from robochef.core.prose import join_words
from robochef.core.requests import MAX_SERVINGS
from robochef.core.terms import Cuisine

MOST_NAMED = 5
AGAIN = "Send the whole request again"


def question(wish: Wish) -> str | None:
    if unknown := _runs(wish.words, suspects(wish.words)):
        near = close_names(unknown[0]) if len(unknown) == 1 else []
        hint = f" Did you mean {join_words(near, 'or')}?" if near else ""
        return f"I don't know {_listed(unknown, 'or')}, so I haven't cooked anything.{hint} {AGAIN} in other words."
    unsure = wish.things(Stance.UNSURE) + [word for word in wish.things(Stance.WANTED) if word.kind == "rule"]
    unsure += talked_about(wish.words)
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
