"""Giving each added food a line and a place in the cook's method."""

import re
from collections.abc import Iterator, Sequence

from robochef.core.arithmetic.measures import write_ingredient
from robochef.core.kitchen.wording import join_words
from robochef.core.lexicon import Food
from robochef.core.recipe import Recipe
from robochef.core.terms import Units
from robochef.models.style.jobs import job
from robochef.models.transfer.clauses import capitalise
from robochef.models.transfer.dishes import Kind, Mode, main_foods
from robochef.models.transfer.edits import Addition, Unfit
from robochef.models.transfer.lines import usual_preparation
from robochef.models.transfer.references import Finder, sentences
from robochef.models.transfer.steps import PREPARING, SERVING

_PUTS_IN = re.compile(
    r"\b(?:add|stir|mix|combine|whisk|toss|season|rub|saut[eé]|fry|cook|pour|blend|beat|cream|sift|sprinkle|place|put)\b",
    re.IGNORECASE,
)
_FRYING = re.compile(r"\b(?:saut[eé]|fry|cook|heat|skillet|pan)\b", re.IGNORECASE)
_ELSEWHERE = re.compile(
    r"\bto taste\b|\bboiling\b|\bpot of\b|\bdust|\bgrease|\bknead|\bsurface\b|\bstiff\b", re.IGNORECASE
)
_LIST_ENDS = re.compile(r"[.,;]|$| (?:and|to|in|into|until|for|with|over|then|together)\b")
_SEASONINGS = ("ground_spice", "spice_blend", "dried_herb", "chile_powder", "paste", "woody_herb", "sweet_spice")
_LIQUIDS = ("canned_tomato", "stock", "coconut_milk", "salty_sauce", "thick_sauce", "wine")
_DRESSINGS = ("vinegar", "citrus_juice", "mayonnaise", "mustard", "yogurt", "sour_cream")


def _is_wet(food: Food) -> bool:
    return food.liquid or food.role in ("canned_tomato", "thick_sauce", "syrup", "yogurt", "nut_butter")


def _companions(food: Food, mode: Mode) -> tuple[str, ...]:
    """The roles of the foods that this one can go in with, best first."""
    if mode is Mode.DRINK:
        return ("sugar", "syrup", "extract", "milk", "yogurt", "juice", "citrus_juice", "water")
    if mode is Mode.SWEET:
        return ("extract", "sugar", "syrup", "canned_milk", "milk", "cream", "flour", "mix", "chocolate")
    if mode is Mode.BREAD:
        return ("salt", "flour", "other_flour", "cornmeal")
    if mode is Mode.COLD:
        return (*_DRESSINGS, "salty_sauce", "aromatic", *_SEASONINGS, "soft_cheese", "oil", "salt")
    if _is_wet(food):
        return (*_LIQUIDS, "tomato", "water") if mode is Mode.WET else (*_LIQUIDS, *_DRESSINGS, "syrup", "aromatic")
    return ("aromatic", *_SEASONINGS, "onion", *_LIQUIDS, "pepper", "salt")


class _Method:
    def __init__(self, recipe: Recipe, kind: Kind) -> None:
        self.kind, self.finder = kind, Finder(recipe)
        self.steps = [sentences(step) for step in recipe.steps]

    def places(self) -> Iterator[tuple[Food, int, int, int]]:
        """Each food where it first goes in: its step, its sentence, and the number of its list in that sentence."""
        seen: set[Food] = set()
        for number, step in enumerate(self.steps):
            for at, sentence in enumerate(step):
                if not _PUTS_IN.search(sentence) or PREPARING.match(sentence) or SERVING.search(sentence):
                    continue
                for index, run in enumerate(self.finder.runs(sentence)):
                    foods = [food for reference in run for food in reference.meant if food not in seen]
                    seen.update(foods)
                    done_when = re.search(r"(?i)\b(?:until|once|when)\b[^,;]*$", sentence[: run[0].start])
                    if _LIST_ENDS.match(sentence, run[-1].end) and not (done_when or _ELSEWHERE.search(sentence)):
                        yield from ((food, number, at, index) for food in foods)

    def join(self, foods: Sequence[Food]) -> list[Food]:
        """Put each food in a list beside one of its companions, and return those that found none."""
        places = list(self.places())
        chosen: dict[tuple[int, int, int], list[Food]] = {}
        left = []
        for food in foods:
            spots = (
                (number, at, index)
                for role in _companions(food, self.kind.mode)
                for other, number, at, index in places
                if other.role == role
                and not (role == "aromatic" and _is_wet(food) and _FRYING.search(self.steps[number][at]))
            )
            spot = next(spots, None)
            (chosen.setdefault(spot, []) if spot else left).append(food)
        for (number, at, index), joining in sorted(chosen.items(), key=lambda item: item[0], reverse=True):
            sentence = self.steps[number][at]
            run = self.finder.runs(sentence)[index]
            names = [_name(food) for food in joining]
            if run[-1].lead.lower() not in ("", "the ", "your "):
                names[0] = f"the {names[0]}"
            said = join_words([*(reference.text for reference in run), *names])
            self.steps[number][at] = sentence[: run[0].start] + said + sentence[run[-1].end :]
        return left

    def finish(self, foods: Sequence[Food]) -> None:
        """Add a sentence at the end, but before the dish is served."""
        wet = [food for food in foods if _is_wet(food)]
        dry = [food for food in foods if not _is_wet(food)]
        clauses = []
        if wet:
            stirred = self.kind.mode in (Mode.WET, Mode.COLD, Mode.DRINK)
            clauses.append(f"{'stir in' if stirred else 'drizzle with'} {_the(wet)}")
        if dry:
            clauses.append(f"scatter {_the(dry)} over the top")
        sentence = capitalise(", then ".join(clauses)) + "."
        last = self.steps[-1]
        at = next((at for at, said in enumerate(last) if re.match(r"(?i)serve|enjoy|makes|yield", said)), len(last))
        last.insert(at, sentence)


def _name(food: Food) -> str:
    return (
        food.short
        if food.short.split()[-1] == food.plural.split()[-1] != food.short or " " not in food.plural
        else food.plural
    )


def _the(foods: Sequence[Food]) -> str:
    return "the " + join_words([_name(food) for food in foods])


def add_foods(recipe: Recipe, additions: Sequence[Addition], kind: Kind, units: Units) -> Recipe:
    if not additions:
        return recipe
    lines = [write_ingredient(item.food, item.grams, units, _preparation(item)) for item in additions]
    heading = "To add" if any(entry.heading for entry in recipe.ingredients) else None
    lines = [line.model_copy(update={"heading": heading}) for line in lines]
    steps = _with_foods(recipe, additions, kind) if recipe.steps else []
    return recipe.model_copy(update={"ingredients": [*recipe.ingredients, *lines], "steps": steps})


def _preparation(addition: Addition) -> str:
    food = addition.food
    if job(food) == "nut" and addition.finish:
        return "toasted and chopped" if food.role == "nut" and food.cut else "toasted"
    return usual_preparation(food)


def _with_foods(recipe: Recipe, additions: Sequence[Addition], kind: Kind) -> list[str]:
    method = _Method(recipe, kind)
    last = [item.food for item in additions if item.finish and not kind.closed]
    left = method.join([item.food for item in additions if item.food not in last])
    if left and kind.mode is Mode.DRY and (mains := main_foods(recipe)):
        verb = "rub it over" if job(mains[0]) in ("meat", "seafood") else "toss it with"
        mixed = f"Mix {_the(left)} in a bowl and {verb}" if len(left) > 1 else f"Put {_the(left)} in a bowl and {verb}"
        if mains[0].role == "mince":
            mixed = f"Work {_the(left)} into"
        method.steps.insert(0, [f"{mixed} the {mains[0].short}."])
    elif left and kind.mode in (Mode.COLD, Mode.DRINK) and not kind.closed:
        method.steps[-1].insert(
            len(method.steps[-1]) - bool(SERVING.search(method.steps[-1][-1])), f"Stir in {_the(left)}."
        )
    elif left:
        raise Unfit(f"no step has a place for the {left[0].plural}")
    if last:
        method.finish(last)
    if whole := [item.food for item in additions if item.food.role == "infusion"]:
        method.steps[-1].append(f"Pick out {_the(whole)} as you serve.")
    return [" ".join(step) for step in method.steps]
