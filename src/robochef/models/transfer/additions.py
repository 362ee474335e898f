"""Giving each added food a line and a place in the cook's method."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from robochef.core.arithmetic.measures import write_ingredient
from robochef.core.arithmetic.number import inflect
from robochef.core.arithmetic.scaling import units_of
from robochef.core.lexicon import Food
from robochef.core.prose import join_words
from robochef.core.recipe import Ingredient, Recipe
from robochef.models.style.jobs import job
from robochef.models.transfer.dishes import Kind, Mode, main_foods
from robochef.models.transfer.edits import Addition, weights
from robochef.models.transfer.lines import usual_preparation
from robochef.models.transfer.references import Finder, sentences
from robochef.models.transfer.steps import PREPARING, SERVING, step_name

_PUTS_IN = re.compile(
    r"(?i)\b(?:add|stir|mix|combine|whisk|toss|season|rub|saut[eé]|fry|cook|pour|blend|beat|cream|sift|sprinkle|place|put)\b"
)
_HEATS = re.compile(r"(?i)\b(?:saut[eé]|fry|cook|heat|simmer|boil|bake|roast|grill|broil|steam|brown|microwave)\b")
_ELSEWHERE = re.compile(
    r"(?i)\bto taste\b|\bboiling\b|\bpot of\b|\bdust|\bgrease|\bknead|\bsurface\b|\bstiff\b|\byeast\b.*\bwarm\b"
)
_DONE_WHEN = re.compile(r"(?i)\b(?:until|once|when)\b[^,;]*$")
_LIST_ENDS = re.compile(r"[.,;]|$| (?:and|to|in|into|until|for|with (?:the|an?|your)|over|then|together)\b")
_AND_SERVE = re.compile(r"(?i)(?:,? and|,? then|;) serve\b(?=[^.]{0,14}\.$)")
_GARNISHING = re.compile(r"Scatter |(?:Garnish|Sprinkle|Top) with ")
_SEASONINGS = ("ground_spice", "spice_blend", "dried_herb", "chile_powder", "paste", "woody_herb", "sweet_spice")
_LIQUIDS = ("canned_tomato", "stock", "coconut_milk", "salty_sauce", "thick_sauce", "wine")
_DRESSINGS = ("vinegar", "citrus_juice", "mayonnaise", "mustard", "yogurt", "sour_cream")


class Spot(NamedTuple):
    """A list of foods in the method: the numbers of its step, of its sentence, and of itself in that sentence."""

    step: int
    sentence: int
    run: int


def _is_wet(food: Food) -> bool:
    return food.liquid or food.role in ("canned_tomato", "thick_sauce", "syrup", "yogurt", "table_sauce", "sour_cream")


def _companions(food: Food, mode: Mode) -> tuple[str, ...]:
    """The roles of the foods that this one can go in with, best first."""
    if mode is Mode.DRINK:
        return ("sugar", "syrup", "extract", "milk", "yogurt", "juice", "citrus_juice", "spirit", "liqueur", "water")
    if mode is Mode.SWEET:
        fats = ("butter",) if food.role == "paste" else ()
        return (
            *fats,
            "extract",
            "sugar",
            "syrup",
            "canned_milk",
            "milk",
            "cream",
            "flour",
            "mix",
            "chocolate",
            "butter",
        )
    if mode is Mode.BREAD:
        return ("flour", "other_flour", "cornmeal", "salt")
    if mode is Mode.COLD:
        return (*_DRESSINGS, "salty_sauce", "aromatic", *_SEASONINGS, "soft_cheese", "dressing", "oil", "salt")
    if mode is Mode.WET and (_is_wet(food) or job(food) == "garnish" or food.is_a("miso")):
        return (*_LIQUIDS, "cooking_sauce", "tomato", "cream", "milk", "water")
    if _is_wet(food):
        return (*_LIQUIDS, *_DRESSINGS, "syrup", "aromatic", *_SEASONINGS)
    onions = ("onion",) if food.cut and job(food) == "vegetable" else ()
    return (*onions, "aromatic", *_SEASONINGS, "onion", *_LIQUIDS, "pepper", "salt")


class _Method:
    def __init__(self, recipe: Recipe, kind: Kind, lines: dict[Food, Ingredient]) -> None:
        self.recipe, self.kind, self.lines, self.finder = recipe, kind, lines, Finder(recipe)
        self.steps = [sentences(step) for step in recipe.steps]

    def _name(self, food: Food) -> str:
        name, line = step_name(food, [*weights(self.recipe), *self.lines]), self.lines[food]
        return inflect(name, many=False, food=food) if line.unit is None and (line.quantity or 0) <= 1 else name

    def the(self, foods: Sequence[Food]) -> str:
        return "the " + join_words([self._name(food) for food in foods])

    def _spots(self) -> Iterator[tuple[Food, Spot]]:
        """Where each food first goes in. In a cooked dish, only while there is cooking still to come."""
        everything = [(number, at, said) for number, step in enumerate(self.steps) for at, said in enumerate(step)]
        heated = [index for index, (_, _, said) in enumerate(everything) if _HEATS.search(said)]
        last = heated[-1] if heated and self.kind.mode in (Mode.WET, Mode.DRY) else len(everything)
        simmered = [index for index, (_, _, said) in enumerate(everything) if "simmer" in said.lower()]
        last = simmered[-1] if simmered and self.kind.mode is Mode.WET else last
        seen: set[Food] = set()
        for number, at, sentence in everything[: last + 1]:
            if not _PUTS_IN.search(sentence) or PREPARING.match(sentence) or _ELSEWHERE.search(sentence):
                continue
            for index, run in enumerate(self.finder.runs(sentence)):
                foods = [food for reference in run for food in reference.meant if food not in seen]
                seen.update(foods)
                before = sentence[: run[0].start]
                if _LIST_ENDS.match(sentence, run[-1].end) and not (
                    _DONE_WHEN.search(before) or SERVING.search(before)
                ):
                    yield from ((food, Spot(number, at, index)) for food in foods)

    def join(self, foods: Sequence[Food]) -> list[Food]:
        """Put each food in a list beside one of its companions, and return those that found none."""
        spots = list(self._spots())
        chosen: dict[Spot, list[Food]] = {}
        left: list[Food] = []
        for food in foods:
            roles = _companions(food, self.kind.mode)
            spot = next((spot for role in roles for other, spot in spots if other.role == role), None)
            (chosen.setdefault(spot, []) if spot else left).append(food)
        for spot in sorted(chosen, reverse=True):
            sentence = self.steps[spot.step][spot.sentence]
            run = self.finder.runs(sentence)[spot.run]
            names = [reference.text for reference in run] + [self._name(food) for food in chosen[spot]]
            if run[-1].lead.lower() not in ("", "the ", "your "):
                names[len(run)] = f"the {names[len(run)]}"
            goes_on = re.match(r",? and (?!\w+ (?:for|until|the|in|to|well|it|them)\b)|, ", sentence[run[-1].end :])
            is_open = (
                goes_on and " and " not in sentence[run[0].start : run[-1].end] and goes_on[0] == ", " and len(run) > 1
            )
            said = ", ".join(names) if is_open else join_words(names)
            self.steps[spot.step][spot.sentence] = sentence[: run[0].start] + said + sentence[run[-1].end :]
        return left

    def season_first(self, foods: Sequence[Food], main: Food) -> None:
        if main.role == "mince":
            said = f"Work {self.the(foods)} into the {main.short}."
        elif job(main) in ("meat", "seafood"):
            said = f"Rub the {main.short} all over with {self.the(foods)}."
        else:
            said = f"Once cut, toss the {main.short} with {self.the(foods)}."
        self.steps.insert(0, [said])

    def _scatter_with_others(self, foods: list[Food]) -> list[Food]:
        """Join the garnish that the last step has, if it has one. Returns the foods that are still to place."""
        last = self.steps[-1]
        for at, said in reversed(list(enumerate(last))):
            runs = self.finder.runs(said)
            if foods and len(runs) == 1 and _GARNISHING.fullmatch(said[: runs[0][0].start]):
                names = [reference.text for reference in runs[0]] + [self._name(food) for food in foods]
                last[at] = said[: runs[0][0].start] + join_words(names) + said[runs[0][-1].end :]
                return []
        return foods

    def finish(self, stirred: Sequence[Food], topping: Sequence[Food]) -> None:
        """Add a sentence at the end, but before the dish is served."""
        mixes = self.kind.mode in (Mode.WET, Mode.COLD, Mode.DRINK) and self.kind.family not in (
            "casserole",
            "enchiladas",
        )
        poured = [food for food in topping if _is_wet(food)]
        scattered = [food for food in topping if not _is_wet(food)]
        stirred, poured = ([*stirred, *poured], []) if mixes else (stirred, poured)
        scattered = self._scatter_with_others(scattered)
        if not (stirred or poured or scattered):
            return
        parts = (("stir in {}", stirred), ("drizzle with {}", poured), ("scatter {} over the top", scattered))
        work = ", then ".join(pattern.format(self.the(foods)) for pattern, foods in parts if foods)
        for step in reversed(self.steps[-2:]):
            for at, said in reversed(list(enumerate(step))):
                if re.match(r"(?i)serve\b", said):
                    step.insert(at, f"To finish, {work}.")
                    return
                if served := _AND_SERVE.search(said):
                    step[at : at + 1] = [
                        f"{said[: served.start()]}.",
                        f"To finish, {work}.",
                        f"Serve{said[served.end() :]}",
                    ]
                    return
        self.steps.append([f"Just before serving, {work}."])


def add_foods(recipe: Recipe, additions: Sequence[Addition], kind: Kind) -> Recipe:
    """A food that the method has no place for is not added."""
    heading = "To add" if any(entry.heading for entry in recipe.ingredients) else None
    units = units_of(recipe)
    lines = {
        item.food: write_ingredient(item.food, item.grams, units, _preparation(item), heading) for item in additions
    }
    method = _Method(recipe, kind, lines)
    left = _place(method, additions) if recipe.steps else []
    placed = [item for item in additions if item.food not in left]
    return recipe.model_copy(
        update={
            "ingredients": [*recipe.ingredients, *(lines[item.food] for item in placed)],
            "steps": [" ".join(step) for step in method.steps],
            "changes": [*recipe.changes, *(item.change for item in placed)],
        }
    )


def _preparation(addition: Addition) -> str:
    food = addition.food
    if job(food) == "nut" and addition.finish:
        return "" if "roasted" in food.listed else "toasted and chopped" if food.cut else "toasted"
    return usual_preparation(food)


def _place(method: _Method, additions: Sequence[Addition]) -> list[Food]:
    kind = method.kind
    topping = [item.food for item in additions if item.finish and not kind.closed]
    left = method.join([item.food for item in additions if item.food not in topping])
    stirred: list[Food] = []
    if left and kind.mode is Mode.DRY and (mains := main_foods(method.recipe)):
        method.season_first(left, mains[0])
        left = []
    elif kind.mode is Mode.DRINK or (kind.mode is Mode.COLD and kind.family not in ("sandwich", "toast")):
        stirred, left = left, []
    elif kind.mode is Mode.SWEET:
        topping += [food for food in left if job(food) in ("nut", "zest") or food.role in ("sweet_spice", "cocoa")]
    if stirred or topping:
        method.finish(stirred, topping)
    return [food for food in left if food not in topping]
