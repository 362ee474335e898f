"""A blind reading: our recipes shuffled among published ones, for a grader who isn't told which is which.

    python -m robochef.models.evaluation.blind draw CORPUS FOLDER --seed 1
    python -m robochef.models.evaluation.blind score FOLDER

`draw` writes packets to read and a key to hide. The grader writes `grades*.txt`, with "NUMBER GRADE comment" a line.
"""

import json
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import typer

from robochef.core.analysis import build_recipe
from robochef.core.errors import Refusal
from robochef.core.lexicon import Food
from robochef.core.recipe import Recipe
from robochef.core.requests import MakeitRequest, RecipeRequest
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Course, Cuisine, Method
from robochef.models.cook.affinity import stature
from robochef.models.evaluation.prompts import attempt, request_for, some_restrictions
from robochef.models.pipeline import Chef
from robochef.models.training.corpus import Example, load_split

COURSES = [*Course, *[Course.MAIN] * 7, Course.DESSERT, Course.DESSERT, Course.SIDE]
A_PACKET = 35
app = typer.Typer(add_completion=False)


class Entry(NamedTuple):
    writer: str
    asked: str
    # None for a refusal, which nobody needs to grade: it counts as 0.
    text: str | None
    detail: str = ""


def _render(recipe: Recipe) -> str:
    """Only what every recipe has, so that nothing but the cooking gives the writer away."""
    steps = (f"{number}. {step}" for number, step in enumerate(recipe.steps, 1))
    return "\n".join([recipe.title, *(f"- {line.text}" for line in recipe.lines), *steps])


def _published(example: Example) -> Recipe:
    return build_recipe(example.title, example.lines, example.steps)


def _main_foods(example: Example, rng: random.Random, rules: Restrictions) -> list[Food]:
    """One to three of a recipe's foods, leaning as people do to those that a dish is about."""
    foods = [food for food in example.foods if not food.staple and rules.allows(food)]
    weights = {food: 1 + 2 * stature(food) + 4 * (food.name in example.title.lower()) for food in foods}
    return sorted(foods, key=lambda food: rng.expovariate(weights[food]))[: rng.choice((1, 2, 2, 2, 3))]


def _describe(request: RecipeRequest) -> str:
    fields = request.model_dump(mode="json", exclude_defaults=True, exclude={"seed", "method"})
    return "; ".join(f"{name}: {', '.join(v) if isinstance(v, list) else v}" for name, v in fields.items())


def _prompts(examples: Sequence[Example], rng: random.Random) -> Iterator[tuple[Example, RecipeRequest]]:
    """Over all courses and cuisines. Half name a cuisine, and a third are restricted, `only` or wild."""
    cuisines = cycle(rng.sample(list(Cuisine), len(Cuisine)))
    for number, course in enumerate(cycle(rng.sample(COURSES, len(COURSES)))):
        fields: dict[str, Any] = {"course": course if rng.random() < 0.6 else None}
        if number % 3 == 0:
            fields |= rng.choice([{"avoid": some_restrictions(rng)}] * 3 + [{"only": True}, {"fun": "wild"}])
        if not fields.get("only") and rng.random() < 0.55:
            fields["cuisine"] = next(cuisines)
        fitting = [example for example in examples if example.course is course] or examples
        example = rng.choice(fitting)
        foods = _main_foods(example, rng, Restrictions.of(avoid=fields.get("avoid", ())))
        yield example, request_for(foods, rng, **fields)


def _invented(chef: Chef, request: RecipeRequest) -> Entry:
    made, detail = attempt(chef.bundle, request), request.model_dump_json(exclude_defaults=True)
    if isinstance(made, Refusal):
        return Entry(request.method, _describe(request), None, f"{detail} {made}")
    return Entry(request.method, _describe(request), _render(made), f"{made.form} {detail} {made.notes}")


def _transferred(chef: Chef, example: Example, style: Cuisine, seed: int) -> Entry:
    before = _published(example)
    asked = f"make this {style.label}:\n{_render(before)}\nTHE RESULT:"
    try:
        after = chef.run(MakeitRequest(recipe=before, style=style, seed=seed))
    except Refusal as refusal:
        return Entry("transfer", asked, None, f"{example.id} {style} {refusal}")
    assert isinstance(after, Recipe)
    return Entry("transfer", asked, _render(after), f"{example.id} {style} {seed} {after.form}")


@app.command()
def draw(
    corpus: Path,
    folder: Path,
    seed: int = 0,
    split: str = "test",
    invented: int = 100,
    published: int = 30,
    paper: int = 0,
    transfers: int = 0,
) -> None:
    chef, rng = Chef(), random.Random(seed)
    examples = [example for example in load_split(corpus, split) if example.steps and len(example.foods) > 3]
    prompts = _prompts(examples, rng)
    entries = [_invented(chef, next(prompts)[1]) for _ in range(invented)]
    entries += [_invented(chef, next(prompts)[1].model_copy(update={"method": Method.PAPER})) for _ in range(paper)]
    for _ in range(published):
        example, request = next(prompts)
        asked = RecipeRequest(ingredients=request.ingredients, course=request.course)
        entries.append(Entry("published", _describe(asked), _render(_published(example)), example.id))
    for example, style in zip(rng.sample(examples, transfers), cycle(Cuisine), strict=False):
        entries.append(_transferred(chef, example, style, rng.randrange(2**31)))
    rng.shuffle(entries)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "key.json").write_text(json.dumps([entry._asdict() for entry in entries], indent=1), encoding="utf-8")
    pages = [f"#### {n}\nREQUEST: {entry.asked}\n{entry.text}\n" for n, entry in enumerate(entries) if entry.text]
    for number, start in enumerate(range(0, len(pages), A_PACKET), 1):
        (folder / f"packet{number}.txt").write_text("\n".join(pages[start : start + A_PACKET]), encoding="utf-8")


@app.command()
def score(folder: Path, comments: bool = False) -> None:
    lines = (line for path in sorted(folder.glob("grades*.txt")) for line in path.read_text("utf-8").splitlines())
    marks = {int(words[0]): words[1:] for line in lines if (words := line.split(maxsplit=2))}
    grades = defaultdict(list)
    for number, fields in enumerate(json.loads((folder / "key.json").read_text(encoding="utf-8"))):
        entry = Entry(**fields)
        grade, *comment = marks[number] if entry.text else ("0", "refused")
        grades[entry.writer].append(int(grade))
        if comments and grade != "3" and entry.writer in {"best", "transfer"}:
            print(number, grade, *comment, "|", (entry.text or "").partition("\n")[0], "|", entry.detail)
    for writer, given in grades.items():
        shares = f"{fmean(g >= 2 for g in given):.0%} cookable, {fmean(g == 3 for g in given):.0%} at grade 3"
        print(f"{writer}: {len(given)} recipes, {shares}, {given.count(0)} at grade 0, mean {fmean(given):.2f}")


if __name__ == "__main__":
    app()
