"""Comparing what was understood with what a phrase was written to mean."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from robochef.bot.conversation import Reply, Turn, Understood, understand
from robochef.core.analysis import build_recipe
from robochef.core.datafiles import read_yaml
from robochef.core.errors import Refusal
from robochef.core.kitchen.forms import dish_names
from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.matcher import key, mentions
from robochef.core.naming.seeds import read_seeds
from robochef.core.requests import RecipeRequest
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Course, Fun, term_key
from robochef.models.bundle import Bundle
from robochef.models.evaluation.figure import Figure
from robochef.models.transfer.goal import read_goal

HELD_OUT = Path(__file__).with_name("held_out.yaml")
_CARD_LINES = [
    "1 lb chicken breast",
    "8 oz mushrooms",
    "1 cup heavy cream",
    "12 oz pasta",
    "2 cloves garlic",
    "1 tsp salt",
]

Fields = dict[str, Any]
# A food, or the name of a dish.
Thing = Food | str


class Verdict(NamedTuple):
    say: str
    heard: str
    faults: list[str]
    # An excluded thing was wished for, or its exclusion was lost without a question.
    misread: bool
    asked: bool


def card() -> Turn:
    """What a phrase with `last: true` follows."""
    recipe = build_recipe(
        "Creamy Chicken and Mushroom Pasta", _CARD_LINES, ["Cook it all."], 4, minutes=35, form="pasta"
    )
    return Turn(RecipeRequest(ingredients=["chicken", "mushroom", "cream", "pasta"]), recipe)


def score(path: Path) -> list[Verdict]:
    last = card()
    return [judge(str(case["say"]), case["expect"], last if case.get("last") else None) for case in read_yaml(path)]


def figures(verdicts: list[Verdict]) -> list[Figure]:
    missed = [verdict for verdict in verdicts if verdict.faults]
    return [
        Figure("understood", 1 - len(missed) / len(verdicts), f"{len(verdicts) - len(missed)} of {len(verdicts)}"),
        Figure("misses that were questions", sum(verdict.asked for verdict in missed)),
        Figure("negations misread", sum(verdict.misread for verdict in verdicts)),
    ]


def run(bundle: Bundle, data: Path, out: Path, split: str) -> list[Figure]:
    if not HELD_OUT.exists():
        raise Refusal(f"There is no file of phrases at {HELD_OUT}.")
    return figures(score(HELD_OUT))


def judge(say: str, expect: Fields, last: Turn | None) -> Verdict:
    heard = understand(say, last)
    if isinstance(heard, Reply):
        return Verdict(say, heard.text, [] if expect["kind"] == "reply" else ["kind"], False, True)
    got = dict(heard.request)
    got["kind"] = "another" if heard.follows and got.get("unlike") else got["kind"]
    wished, cuisines = _wishes(heard, expect, last), _cuisines(got)
    rules = Restrictions.of(got.get("diet", ()), got.get("avoid", ())) | _style_rules(got)
    turned_down = [word for word in expect.get("exclude", ()) if word in dish_names() and not _rules([word])]
    barred = _rules(expect.get("exclude", ())) | _style_rules(expect)
    # To replace a food is to leave it out, whether or not that is said as well.
    replaced = _rules(fields["food"] for fields in (got, expect) if fields.get("food") and got.get("food"))
    lost = _banned(barred) - _banned(rules | replaced)
    unplaced = [word for word in expect.get("exclude", ()) if not _rules([word]) and word not in turned_down]
    lost_dish = any(not set(dish_names()[word]) <= set(got.get("unlike", ())) for word in turned_down)
    wanted = _things(expect.get("want", ()))
    allowed = [*wanted, *_parts(wanted), str(expect.get("course"))]
    wrong_wish = any(
        isinstance(thing, Food) and not barred.allows(thing) and not _among(thing, wanted) for thing in wished
    )
    checks = {
        "kind": got["kind"] == expect["kind"],
        "lost wish": all(_among(thing, [*wished, *_parts(wished), str(got.get("course"))]) for thing in wanted),
        "extra wish": all(_among(thing, allowed) or _is_made_of(thing, allowed) for thing in wished),
        "lost exclusion": not (lost or lost_dish or unplaced),
        "extra exclusion": _banned(rules) <= _banned(barred | replaced | _kin(expect, say)),
        "cuisine": cuisines == _cuisines(expect),
        "course": _same_course(got, expect, [*wanted, *wished]),
        "servings": got.get("servings") == expect.get("servings")
        or (heard.follows and "servings" not in expect and got["kind"] in ("another", "recipe")),
        "units": got.get("units") == (term_key(expect["units"]) if "units" in expect else None),
        "only": bool(got.get("only")) == bool(expect.get("only")),
        "quick": bool(got.get("max_minutes")) == bool(expect.get("quick")),
        "fun": (got.get("fun", Fun.CLASSIC) is not Fun.CLASSIC) == (expect.get("fun") not in (None, False, "classic")),
        "days": got.get("days") == expect.get("days", got.get("days") and 5),
        "food": _same_food(got.get("food"), expect.get("food")),
        "replacement": _same_food(got.get("replacement"), expect.get("replacement")),
    }
    misread = wrong_wish or not checks["lost exclusion"]
    return Verdict(say, heard.summary, [name for name, passed in checks.items() if not passed], misread, False)


def _things(names: Iterable[str]) -> list[Thing]:
    found: list[Thing] = []
    for name in names:
        try:
            seeds = read_seeds([name], dish_names())
            found += [*seeds.foods, *seeds.dishes]
        except Refusal:
            found.append(name)
    return found


def _parts(things: Iterable[Thing]) -> list[Thing]:
    """The foods and the last word in the name of each dish: "garlic shrimp" asks for garlic and for shrimp."""
    dishes = [thing for thing in things if isinstance(thing, str) and " " in thing]
    return [*(found.food for dish in dishes for found in mentions(dish)), *(dish.split()[-1] for dish in dishes)]


def _is_made_of(thing: Thing, others: list[Thing]) -> bool:
    foods = [part for part in _parts([thing]) if isinstance(part, Food)]
    return bool(foods) and all(_among(food, others) for food in foods)


def _wishes(heard: Understood, expect: Fields, last: Turn | None) -> list[Thing]:
    """The wishes that are the message's own, and weren't carried over from the card."""
    wished = _things(getattr(heard.request, "ingredients", ()))
    if not (heard.follows and last and isinstance(last.request, RecipeRequest)):
        return wished
    carried, wanted = (
        _things([*last.request.ingredients, *(last.recipe.foods if last.recipe else ())]),
        _things(expect.get("want", ())),
    )
    barred = _rules(expect.get("exclude", ()))
    return [
        thing
        for thing in wished
        if _among(thing, wanted) or not _among(thing, carried) or (isinstance(thing, Food) and not barred.allows(thing))
    ]


def _among(thing: Thing, others: Iterable[Thing]) -> bool:
    return any(_same(thing, other) for other in others)


def _same(one: Thing, other: Thing) -> bool:
    """A kind of a food, or its stand-in under a diet, is that food. Two names for the same forms are one dish."""
    if isinstance(one, Food) and isinstance(other, Food):
        return any(
            a.is_a(b.name) or (a.name.endswith(f" {b.name}") and bool(a.like)) for a, b in ((one, other), (other, one))
        )
    if isinstance(one, str) and isinstance(other, str):
        return key(one) == key(other) or bool(set(dish_names().get(one, ())) & set(dish_names().get(other, ())))
    return False


def _same_food(got: str | None, expected: str | None) -> bool:
    if got is None or expected is None:
        return got == expected
    return any(_among(thing, _things([got])) for thing in _things([expected]))


def _same_course(got: Fields, expect: Fields, things: list[Thing]) -> bool:
    """Soup is a course or a dish, and a smoothie is a drink. "Dinner" may or may not have been labelled as a main."""
    course, expected = got.get("course"), expect.get("course") and Course(expect["course"])
    dishes = [thing for thing in things if isinstance(thing, str) and thing in dish_names()]
    implied = any(set(dish_names()[dish]) <= set(dish_names().get(str(expected), ())) for dish in dishes)
    return (
        course == expected
        or (implied and not course)
        or (not expected and course is Course.MAIN)
        or (not (course and expected) and _among(str(course or expected), things))
    )


def _rules(words: Iterable[str]) -> Restrictions:
    found = Restrictions()
    for word in words:
        with suppress(Refusal):
            found |= Restrictions.of(avoid=[word])
    return found


def _kin(expect: Fields, say: str) -> Restrictions:
    """An allergy to walnuts rightly rules out all tree nuts."""
    return _rules(f"allergic to {word}" for word in expect.get("exclude", ()) if "lerg" in say.lower())


def _banned(rules: Restrictions) -> set[Food]:
    return {food for food in lexicon() if not rules.allows(food)}


def _style_rules(fields: Fields) -> Restrictions:
    with suppress(Refusal):
        return read_goal(fields.get("style") or "").rules
    return _rules([fields.get("style") or ""])


def _cuisines(fields: Fields) -> set[str]:
    found: set[str] = set()
    for name in filter(None, (fields.get("style"), fields.get("cuisine"))):
        with suppress(Refusal):
            found.update(read_goal(name).cuisines)
    return found
