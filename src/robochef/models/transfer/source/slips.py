"""Slips of a source's pen that have only one reading: a food named twice, a topping mixed in, a wild measure."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from robochef.core.arithmetic.measures import write_amount, write_ingredient
from robochef.core.arithmetic.scaling import units_of
from robochef.core.called_for import ALWAYS_AT_HAND
from robochef.core.checker.reading import Reading
from robochef.core.checker.strength import LIFTED
from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.matcher import mentions
from robochef.core.prose import join_words
from robochef.core.recipe import Ingredient, Recipe
from robochef.models.style.jobs import PROTEINS, job
from robochef.models.transfer.edits import weights
from robochef.models.transfer.source.listing import written_lines
from robochef.models.transfer.text.references import Finder, Reference
from robochef.models.transfer.text.steps import step_name

# How the note of each opens.
SLIP = "The original seems to have a slip:"
_LISTED_WORD = re.compile(r"(?:(?<=, )|(?<= and )|(?<=ombine )|(?<=[Aa]dd ))[a-z]{5,}(?=,| and | with |\.|;)")
_ALIKE = 0.8
_EVERYTHING = re.compile(
    r"(?i)\b(?:all (?:of )?(?:the )?|(?<=combine )|(?<=mix ))ingredients\b(?=\.|;| (?:and|well|together|in|until)\b)"
)
_THE_TOPPING = re.compile(r"(?i)\b(?:top|sprinkle|cover|spread) with (?:the )?(?:topping|streusel)\b")
_OF_A_CRUMBLE = frozenset({"butter", "flour", "sugar", "nut", "oats", "coconut", "sweet_spice"})
# Where much salt or soda is meant: it is washed off, packed around the food, or spread over a season's jars.
_NOT_EATEN = re.compile(
    r"(?i)\bbrin(?:e|ing)|\bcur(?:e|ing)\b|\brins|\bsoak|\bdrain\b(?! (?:away|off|on|the excess))|\bboil|\bcrust"
    r"|\bjars?\b"
    r"|\bpickl|\brub\b|\bferment|\bstore\b|\brims?\b|\bice\b|\bwash (?:off|away)|\bwipe|\bbrush off|\bcolander"
    r"|\bsqueez|\bbed of"
    r"|\bsalt(?:ed)? water|\bwater\b[^.]{0,40}\b(?:salt|soda)\b|\b(?:salt|soda)\b[^.]{0,30}\bwater\b|\bsmok(?:e|er)\b"
)
_FLEXIBLE = re.compile(r"(?i)\b(?:coarse|kosher|rock|flak\w+|divided|plus|for|or|to taste|as needed)\b")
_A_SEASONING = re.compile(
    r"(?i)\b(?:brine[ds]?|cured?|pickle[ds]?|rub|seasoning|mix|salt|marinade|paste|blend|sauce|chutney|masala"
    r"|powder|podi|dressing|dough|clay)\b"
)
# Salt as a share of the dish and soda as a share of its flour: what can only be a slip, and what is usual.
_SALT, _SODA = (0.035, 0.012), (0.05, 0.018)
_LEAST_GRAMS = {"salt": 17, "baking soda": 12}
_LEAST_DISH, _LEAST_FLOUR, _FRYING_GRAMS = 400, 120, 200
_SERVED_FROZEN = re.compile(r"(?i)\b(?:freeze|sherbet|sorbet|semifreddo)$|^frozen .*\b(?:pie|dessert|salad|mousse)$")
_FREEZES = re.compile(r"(?i)fr(?:eez|ozen)|\bice\b|churn|maker|machine|manufacturer|sherbet|sorbet|\bmolds?\b")


def without_slips(recipe: Recipe) -> Recipe:
    for mend in (_respelled, _named_once, _topping_apart, _in_measure, _frozen):
        recipe = mend(recipe)
    return recipe


def _told(recipe: Recipe, what: str, **fields: object) -> Recipe:
    return recipe.model_copy(update={**fields, "notes": [*recipe.notes, f"{SLIP} {what}."]})


def _respelled(recipe: Recipe) -> Recipe:
    """A word among the foods of a step that is nearly the name of one that no step has."""
    wanted = {food.short: food for food in Reading(recipe).unused() if " " not in food.short}

    def meant(found: re.Match[str]) -> str:
        near = (
            name
            for name in wanted
            if name[0] == found[0][0] and SequenceMatcher(None, name, found[0]).ratio() >= _ALIKE
        )
        return found[0] if mentions(found[0]) or found[0] == "batter" else next(near, found[0])

    return (
        recipe.model_copy(update={"steps": [_LISTED_WORD.sub(meant, step) for step in recipe.steps]})
        if wanted
        else recipe
    )


def _repeats(recipe: Recipe) -> Iterator[tuple[int, list[Reference], int]]:
    """The step, the list of foods in it, and the place in that list of one that it has named already."""
    finder, foods = Finder(recipe), [entry.food for entry in recipe.ingredients]
    for number, step in enumerate(recipe.steps):
        for run in finder.runs(step) if step.count(",") > 1 else ():
            for at, one in enumerate(run):
                is_single = len(one.meant) == 1 and foods.count(one.meant[0].name) == 1 and not one.manner
                is_whole = re.match(r"[,.;]| (?:and|in|into|to|until|together)\b", step[one.end :])
                earlier = (other for other in run[: max(0, at - 1)] if other.meant == one.meant)
                if (
                    is_single
                    and is_whole
                    and one.lead in ("", "the ")
                    and any(other.name.lower().endswith(one.name.lower()) for other in earlier)
                ):
                    yield number, run, at


def _named_once(recipe: Recipe) -> Recipe:
    """The second of the two stands for the food that is never used, if there is just one."""
    if not (found := next(_repeats(recipe), None)):
        return recipe
    (number, run, at), steps = found, list(recipe.steps)
    twice, step = run[at], steps[number]
    unused = Reading(recipe).unused()
    if len(unused) == 1 and job(unused[0]) not in PROTEINS and twice.meant[0].role not in ALWAYS_AT_HAND:
        name = step_name(unused[0], list(weights(recipe)))
        steps[number] = step[: twice.start] + twice.lead + name + step[twice.end :]
        return _told(
            recipe, f"it adds the {twice.meant[0].short} twice and the {name} never, so I put that right", steps=steps
        )
    if at + 1 < len(run) and step.startswith(", ", run[at - 1].end):
        steps[number] = step[: run[at - 1].end] + step[twice.end :]
        return _told(recipe, f"it adds the {twice.meant[0].short} twice, so I add it once", steps=steps)
    return recipe


def _topping_lines(recipe: Recipe) -> list[Ingredient]:
    """Those under its heading, or else the butter, flour, sugar and nuts that end the list."""
    if headed := [line for line in recipe.lines if re.search(r"(?i)topping|streusel", line.heading or "")]:
        return headed if len(headed) < len(recipe.lines) else []
    tail: dict[str, Ingredient] = {}
    for line in reversed(recipe.lines):
        food = lexicon().get(line.food)
        if not food or food.role not in _OF_A_CRUMBLE or food.role in tail:
            break
        tail[food.role] = line
    is_a_crumble = {"butter", "flour", "sugar"} <= tail.keys() and len(tail) + 2 < len(recipe.lines)
    return list(reversed(tail.values())) if is_a_crumble else []


def _topping_apart(recipe: Recipe) -> Recipe:
    method = "\n".join(recipe.steps)
    everything = _EVERYTHING.search(method)
    topping = everything and _THE_TOPPING.search(method, everything.end())
    if not (everything and topping) or len(re.findall(r"(?i)topping|streusel|ingredients", method)) > 2:
        return recipe
    lines = _topping_lines(recipe)
    foods = [food for line in lines if (food := lexicon().get(line.food))]
    if not foods or len(foods) < len(lines) or set(foods) & set(Finder(recipe).foods(method)):
        return recipe
    names = join_words([step_name(food, list(weights(recipe))) for food in foods])
    start = max(
        method.rfind(". ", 0, topping.start()) + 2, method.rfind("\n", 0, topping.start()) + 1, everything.end()
    )
    if start == everything.end():
        return recipe
    method = (
        f"{method[: everything.end()]} except those for the topping{method[everything.end() : start]}"
        f"For the topping, mix the {names} in another bowl. {method[start:]}"
    )
    ingredients = [
        entry.model_copy(update={"heading": entry.heading or "Topping"})
        if any(line[0] is one for one in lines)
        else entry
        for line in written_lines(recipe)
        for entry in line
    ]
    what = "it mixes its topping in with the rest, so I keep that apart"
    return _told(recipe, what, steps=method.split("\n"), ingredients=ingredients)


def _in_measure(recipe: Recipe) -> Recipe:
    grams, method = weights(recipe), " ".join(recipe.steps)
    is_weighed = all(
        weight or job(food) not in (*PROTEINS, "vegetable", "fruit", "grain") for food, weight in grams.items()
    )
    if recipe.unknown or not is_weighed or _NOT_EATEN.search(method) or _A_SEASONING.search(recipe.title):
        return recipe
    dish = sum(weight for food, weight in grams.items() if food.role != "oil" or weight < _FRYING_GRAMS)
    flour = sum(weight for food, weight in grams.items() if food.role in LIFTED or food.role in ("cereal", "grain"))
    if dish >= _LEAST_DISH:
        recipe = _lessened(recipe, lexicon()["salt"], dish, *_SALT)
    if flour >= _LEAST_FLOUR and re.search(r"(?i)\bbake\b", method):
        recipe = _lessened(recipe, lexicon()["baking soda"], max(flour, dish / 4), *_SODA)
    return recipe


def _lessened(recipe: Recipe, food: Food, base: float, most: float, usual: float) -> Recipe:
    line = max(
        (line for line in recipe.lines if line.food == food.name), key=lambda line: line.grams or 0, default=None
    )
    if (
        not (line and line.grams)
        or line.grams < max(most * base, _LEAST_GRAMS[food.name])
        or _FLEXIBLE.search(line.text)
    ):
        return recipe
    finder, units = Finder(recipe), units_of(recipe)
    is_measured_again = any(
        food in one.meant and re.search(r"\d", one.lead) for step in recipe.steps for one in finder.references(step)
    )
    if is_measured_again or sum(entry.text == line.text for entry in recipe.ingredients) > 1:
        return recipe
    wanted = max(usual * base - (weights(recipe)[food] - line.grams), usual * base / 3)
    lines = [
        write_ingredient(food, wanted, units, heading=line.heading) if entry is line else entry
        for entry in recipe.ingredients
    ]
    was, now = (write_amount(food, weight, units) for weight in (line.grams, wanted))
    return _told(recipe, f"{was} of {food.name} would spoil it, so I use {now}", ingredients=lines)


def _frozen(recipe: Recipe) -> Recipe:
    said = " ".join([*recipe.steps, *(line.text for line in recipe.lines if "topping" not in line.text)])
    said = re.sub(r"(?i)ice cream topping", "", said)
    if (
        not _SERVED_FROZEN.search(recipe.title)
        or _FREEZES.search(said)
        or re.search(r"(?i)\b(?:serve|bake|chill|refrig)", said)
    ):
        return recipe
    step = "Spread in a lined pan, cover and freeze until firm, at least 6 hours."
    return _told(recipe, "it is never frozen, so I added that step", steps=[*recipe.steps, step])
