"""The numbers of a message: servings, minutes and days. Any other number is an amount of something."""

from dataclasses import dataclass

from robochef.bot.words.lexing import CLAUSE_ENDS, Word, at
from robochef.core.units import find_unit

QUICK_MINUTES = 30


@dataclass
class Figures:
    servings: int | None = None
    minutes: int | None = None
    days: int | None = None
    # "Double it."
    factor: float | None = None


def take_figures(words: list[Word]) -> Figures:
    """Read the figures, and give their words the kind `figure`."""
    found = Figures()
    stated: int | None = None
    counted = minutes = 0
    for index, word in enumerate(words):
        before, after = at(words, index - 1), at(words, index + 1)
        if word.kind == "number" and before.kind != "not":
            number, used = int(word.value), [word, after]
            if after.kind in ("filler", "bridge", "diet", "cuisine", "quick", "unheeded") and not after.text.endswith(
                "old"
            ):
                after = at(words, index + 2) if at(words, index + 2).kind in ("people", "days") else after
            if after.kind == "minutes":
                minutes = number * int(after.value) + minutes * (before.kind == "figure")
            elif before.text in ("in", "under", "within") and number >= 10 and after.kind in CLAUSE_ENDS:
                # "Dinner in 15."
                minutes, used = number, [word]
            elif after.kind == "days" or after.text.startswith(("day ", "meals", "days of")):
                found.days, used = number, [word]
            elif after.text == "of us" and (number == 1 or _says_what_they_eat(words[index + 2 : index + 5])):
                # "Two of us are vegan" doesn't count the table.
                after.kind = "bridge"
                continue
            elif _counts_people(words, index) or (len(words) == 1 and word.text.isdecimal()):
                stated, used = number, [word]
                counted = number if after.kind == "people" else 0
            elif (after.kind == "people" and before.text != "of") or after.text == "serving":
                # "2 adults and 3 kids" add up, unless they only explain "a family of 5".
                is_a_total = after.text.startswith(("portion", "serving", "of us", "plates"))
                # "Me and 3 friends."
                counted = counted or (before.kind in ("and", "add") and at(words, index - 2).text in ("me", "myself"))
                counted = number + counted * (before.kind in ("and", "comma", "figure", "add") and not is_a_total)
                used = [word]
            else:
                continue
            for part in used:
                part.kind = "figure"
        elif word.kind in ("servings", "limit", "period", "factor"):
            if word.kind == "servings":
                stated = counted = int(word.value)
            elif word.kind == "limit":
                minutes = int(word.value)
            elif word.kind == "period":
                found.days = found.days or int(word.value)
            else:
                found.factor = float(word.value)
            word.kind = "figure"
    found.servings = max(stated or 0, counted) if counted or stated is not None else None
    found.minutes = minutes or None
    return found


def _says_what_they_eat(said: list[Word]) -> bool:
    first = at(said, 0)
    if first.kind in ("not", "cant"):
        return first.text not in ("no", "nothing", "without")
    return first.text.startswith(("are", "have")) and any(
        word.kind in ("diet", "cant", "harms", "free") for word in said
    )


def _counts_people(words: list[Word], index: int) -> bool:
    """Whether this is the 4 of "for 4", "for about 4" or "for 3 to 4", and not of "for 4 eggs"."""
    after = at(words, index + 1)
    if (
        find_unit(after.text)
        or (after.food and after.text.endswith("s"))
        or after.text.endswith(("old", "pm", "ago", "years", "months"))
    ):
        return False
    if after.kind == "number" or (after.text in ("to", "or", "-") and at(words, index + 2).kind == "number"):
        return False
    for back in range(1, 4):
        before = at(words, index - back)
        if before.kind == "feeds" or before.text == "servings" or (before.text == "so" and after.kind == "stop"):
            # "Make this one Thai."
            return words[index].text != "one" or not before.text.startswith(("make", "scale"))
        if before.kind not in ("number", "just", "only", "or") and before.text not in (
            "to",
            "-",
            "about",
            "like",
            "around",
        ):
            break
    return False
