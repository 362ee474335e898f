"""Making a pasted recipe's list and steps agree."""

import re
from collections.abc import Iterator

from robochef.core.analysis import analyse
from robochef.core.arithmetic.measures import write_ingredient
from robochef.core.arithmetic.scaling import units_of
from robochef.core.called_for import Call, called_for
from robochef.core.checker.reading import Reading
from robochef.core.lexicon import Food, lexicon
from robochef.core.lines import parse_line
from robochef.core.lines.amounts import find_amounts
from robochef.core.prose import join_words
from robochef.core.recipe import Ingredient, Recipe
from robochef.models.style.jobs import BASE, PROTEINS, job
from robochef.models.transfer.source.listing import written_lines
from robochef.models.transfer.source.slips import SLIP, without_slips
from robochef.models.transfer.text.references import Finder, Reference, sentences
from robochef.models.transfer.text.steps import step_name

# How the note of a mend opens.
MENDS = ("The original uses", "No step of the original", SLIP)
# Past these numbers the method is another recipe's, or takes the whole list in words that we don't follow.
_MOST_MISSING, _MOST_UNUSED = 6, 3
_GOES_IN = re.compile(
    r"(?i)\b(?:add(?:ing)?|combine|mix|stir(?:ring)? in|(?:whisk|beat|fold|blend|sift|toss|saut[eé]|grind"
    r"|season|sprinkle"
    r"|garnish|top)|together|put|place)\b(?:(?! (?:to|into|over|until|on) )[^;])*$"
)
_ENDS_A_NAME = re.compile(r"[,.;]|$| (?:and|in|into|to|until|over|on|for|together|with)\b")
_COOKED_WITH = re.compile(r"(?i)\b(?:fry|melt|heat|brush|drizzle|dot|pour in|pur[eé]e)\b[^;]{0,40}$")
_A_VARIATION = re.compile(r"\b(?:Omit|Substitute)\b")
_SEASONED = re.compile(r"(?i)salt|season|ingredients|spices|everything|\ball\b(?! sides)|\brest\b|remaining|masala")
_SEASONS = re.compile(r"(?i)\bseason $")
_THE_POWDERS = re.compile(r"(?i)\b(?:powders|masalas)\b")
_REACH = 200
_KIN = (
    {"ground_spice", "sweet_spice", "spice_blend", "chile_powder", "dried_herb", "woody_herb", "salt", "pepper"},
    {"leavener", "flour", "other_flour", "cocoa"},
    {"onion", "aromatic", "fresh_chile", "stalk"},
    {"extract", "zest", "egg", "sugar"},
    {"salty_sauce", "thick_sauce", "hot_sauce", "mustard", "vinegar", "paste"},
)
_SEASONINGS = ("spice", "fresh herb", "heat", "zest")
_SLIGHT_GRAMS = 15
_MEASURED_BY_EYE = frozenset({"oil", "butter", "solid_fat", "sugar", "milk", "cream"})


def mended(recipe: Recipe) -> Recipe:
    """Each food that a step needs has a line, and each line a step. The notes tell of every mend."""
    if not recipe.steps:
        return recipe
    given, recipe = recipe, without_slips(recipe)
    unused, calls = Reading(recipe).unused(), list(called_for(recipe))
    # A step's "noodles" may be the list's macaroni, and an unknown line may be anything.
    missing = {
        call.mention.food: call
        for call in reversed(calls)
        if _can_be_listed(recipe, call) and not any(_are_alike(call.mention.food, food) for food in unused)
    }
    unused = [food for food in unused if not any(_are_alike(call.mention.food, food) for call in calls)]
    if any(map(_THE_POWDERS.search, recipe.steps)):
        unused = [food for food in unused if food.aisle != "spices"]
    # A second fat is for the pan, or is the first one under another name.
    unused = [food for food in unused if job(food) != "fat"]
    result = recipe
    if len(unused) <= min(_MOST_UNUSED, len(recipe.foods) / 3):
        for food in unused:
            result = _used(result, food)
    if 0 < len(missing) <= _MOST_MISSING and not recipe.unknown:
        result = _listed(result, list(reversed(missing.values())))
    result = _salted(result)
    return given if result is given else analyse(result)


def _salted(recipe: Recipe) -> Recipe:
    """The checker takes salt for granted, but a measured line of it must go in somewhere."""
    salt = lexicon()["salt"]
    is_measured = any(line.food == salt.name and line.grams for line in recipe.lines)
    return _used(recipe, salt) if is_measured and not any(map(_SEASONED.search, recipe.steps)) else recipe


def _can_be_listed(recipe: Recipe, call: Call) -> bool:
    """Only what a step measures or plainly puts in. The title's food is more often the dish itself."""
    (food, start, end), step = call.mention, recipe.steps[call.step]
    if (
        _A_VARIATION.search(step, 0, start)
        or job(food) in PROTEINS
        or (food.generic and food.role not in ("oil", "stock"))
    ):
        return False
    if job(food) == "noodles" and Finder(recipe).foods(step[start:end]):
        # A step's vermicelli is the list's bean threads.
        return False
    before = sentences(step[max(0, start - _REACH) : start] + "X")[-1]
    is_put_in = _GOES_IN.search(before) or _COOKED_WITH.search(before)
    is_the_dish = step[start:end].lower().split()[-1] in recipe.title.lower()
    is_named = _ENDS_A_NAME.match(step, end) or step.startswith(" or ", end)
    return bool(is_named and (_stated(recipe, call) or (is_put_in and not is_the_dish)))


def _are_alike(named: Food, listed: Food) -> bool:
    is_one_of_few = job(named) == job(listed) and job(named) in ("noodles", "cheese", "wine", "bread", "fat", "meat")
    return is_one_of_few or (named.role == listed.role and job(named) not in (*_SEASONINGS, "aromatic"))


def _noted(recipe: Recipe, note: str, **fields: object) -> Recipe:
    return recipe.model_copy(update={**fields, "notes": [*recipe.notes, note]})


def _listed(recipe: Recipe, calls: list[Call]) -> Recipe:
    lines = [entry for call in calls for entry in _line(recipe, call)]
    names = join_words([call.mention.food.plural for call in calls])
    note = f"The original uses {names} without listing {'them' if calls[1:] else 'it'}, so I added to its list."
    return _noted(recipe, note, ingredients=[*recipe.ingredients, *lines])


def _stated(recipe: Recipe, call: Call) -> str:
    """The step's own amount and name for a food, if it gives an amount."""
    (_, start, end), step = call.mention, recipe.steps[call.step]
    before = step[max(0, start - 40) : start]
    amount = next(reversed(find_amounts(before)), None)
    if (
        not (amount and re.fullmatch(r"\.? ?(?:of )?(?:\w+ed |fresh )?", before[amount.end :]))
        or "inch" in before[amount.start :]
    ):
        return ""
    return before[amount.start :] + step[start:end]


def _line(recipe: Recipe, call: Call) -> list[Ingredient]:
    """The amount that the step gives, or else the usual one."""
    food, heading = call.mention.food, "Also" if recipe.ingredients[-1].heading else None
    if stated := _stated(recipe, call):
        return parse_line(stated, heading)
    if food.dose and food.role not in _MEASURED_BY_EYE:
        return [write_ingredient(food, food.dose * min(recipe.servings, 8) / 4, units_of(recipe), heading=heading)]
    return [Ingredient(text=f"{food.listed}, as needed", food=food.name, heading=heading)]


def _used(recipe: Recipe, food: Food) -> Recipe:
    lines = written_lines(recipe)
    own = [at for at, line in enumerate(lines) if any(entry.food == food.name for entry in line)]
    name = step_name(food, [lexicon()[other] for other in recipe.foods])
    text, steps = lines[own[0]][0].text.lower(), list(recipe.steps)
    note = f"No step of the original uses its {food.plural}, so I "
    if re.search(r"garnish|(?:for|to) (?:serv|top)", text) or food.role == "avocado":
        steps[-1] += f" {'Serve' if 'serv' in text else 'Garnish'} with the {name}."
        return _noted(recipe, note + "finished the dish with that.", steps=steps)
    distance = {
        line[0].food: abs(at - own[0]) for at, line in enumerate(lines) if line[0].heading == lines[own[0]][0].heading
    }
    hosts = [
        (rank, number, reference, offset)
        for number, offset, reference in _places(recipe)
        if (rank := _rank(food, reference.meant[0], distance.get(reference.meant[0].name)))
    ]
    if hosts:
        _, number, host, offset = min(hosts, key=lambda found: found[0])
        step, start, end = steps[number], offset + host.start, offset + host.end
        if _SEASONS.search(step, 0, start) and not step.startswith(" with", end):
            basics = [other.split()[-1] for other in ("salt", "black pepper") if other in recipe.foods]
            steps[number] = f"{step[:end]} with the {join_words(list(dict.fromkeys([name, *basics])))}{step[end:]}"
        elif step.startswith((",", " and "), end) and Finder(recipe).foods(step[end : end + 30]):
            steps[number] = f"{step[:end]}, {name}{step[end:]}"
        elif step.endswith(" and ", 0, start):
            steps[number] = f"{step[: start - 5].rstrip(',')}, {name} and {step[start:]}"
        else:
            steps[number] = f"{step[:end]} and {name}{step[end:]}"
        return _noted(recipe, note + f"put that in with the {host.meant[0].short}.", steps=steps)
    is_slight = all(len(lines[at]) == 1 and (lines[at][0].grams or 0) <= _SLIGHT_GRAMS for at in own)
    if job(food) in _SEASONINGS and is_slight and not food.allergens and food.short.lower() not in recipe.title.lower():
        kept = [entry for at, line in enumerate(lines) if at not in own for entry in line]
        return _noted(recipe, note + "left that out.", ingredients=kept)
    return recipe


def _places(recipe: Recipe) -> Iterator[tuple[int, int, Reference]]:
    """Where a food goes into the dish: the step, where the sentence starts in it, and the food's phrase."""
    finder = Finder(recipe)
    for number, step in enumerate(recipe.steps):
        offset = 0
        for sentence in sentences(step):
            offset = step.find(sentence, offset)
            for reference in finder.references(sentence):
                goes_in = _GOES_IN.search(sentence, max(0, reference.start - _REACH), reference.start)
                if reference.meant and goes_in and _ENDS_A_NAME.match(sentence, reference.end):
                    yield number, offset, reference


def _rank(food: Food, host: Food, distance: int | None) -> tuple[int, int] | None:
    """Lower is likelier. Raw meat goes nowhere by guesswork."""
    if distance is None or job(food) in PROTEINS[:3] or host.role in ("water", "ice") or host.short == food.short:
        return None
    is_kin = (
        food.role == host.role or (job(food) == job(host) != BASE) or any({food.role, host.role} <= kin for kin in _KIN)
    )
    if is_kin:
        return (0 if distance <= 2 or food.role == host.role else 2), distance
    goes_anywhere = job(food) in (*_SEASONINGS, "sauce", "nut", "cheese") or food.role == "syrup"
    return (1, distance) if distance == 1 and goes_anywhere and job(host) != "fat" else None
