"""The served transfer between cuisines, scored by a judge that the product doesn't use."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

from robochef.core.analysis import build_recipe
from robochef.core.errors import Refusal
from robochef.core.formats.writer import write_result
from robochef.core.lexicon import Food, lexicon
from robochef.core.recipe import Recipe
from robochef.core.requests import MakeitRequest
from robochef.core.terms import Cuisine
from robochef.models.bundle import Bundle
from robochef.models.evaluation.figure import Figure
from robochef.models.evaluation.judge import CUISINES, judge
from robochef.models.style.jobs import PROTEINS, SUBSTANCE, job
from robochef.models.style.sequence import PAIR
from robochef.models.training.records import Record, read_split
from robochef.models.transfer.edits import weights
from robochef.models.transfer.makeit import makeit

SAMPLES = 60


class Trial(NamedTuple):
    before: Recipe
    target: Cuisine
    # None for a refusal, which counts against the judge's figure.
    after: Recipe | None


def as_pasted(record: Record) -> Recipe:
    """The recipe without its publisher's tags."""
    return build_recipe(record.title, record.ingredients, record.steps)


def _trials(bundle: Bundle, pairs: Sequence[tuple[Recipe, Cuisine]], use_autoencoder: bool = True) -> list[Trial]:
    def attempt(seed: int, recipe: Recipe, target: Cuisine) -> Recipe | None:
        try:
            return makeit(bundle, MakeitRequest(recipe=recipe, style=target.value, seed=seed), use_autoencoder)
        except Refusal:
            return None

    return [Trial(recipe, target, attempt(seed, recipe, target)) for seed, (recipe, target) in enumerate(pairs)]


def run(bundle: Bundle, data: Path, out: Path, split: str) -> list[Figure]:
    tagged = [r for r in read_split(data / "recipes", split) if r.cuisine in CUISINES and r.steps]
    recipes = [(as_pasted(record), Cuisine(record.cuisine or "")) for record in tagged]
    random = np.random.default_rng(0)
    pair = [(recipe, PAIR[1 - PAIR.index(own)]) for recipe, own in recipes if own in PAIR]
    twelve = [
        (recipe, [c for c in CUISINES if c is not own][random.integers(len(CUISINES) - 1)]) for recipe, own in recipes
    ]
    trials = _trials(bundle, twelve)
    figures = []
    for name, found in (
        ("Indian to Italian and back", _trials(bundle, pair)),
        ("twelve cuisines", trials),
        ("twelve cuisines without the autoencoder", _trials(bundle, twelve, use_autoencoder=False)),
    ):
        done = [(trial.after, trial.target) for trial in found if trial.after]
        verdicts = judge(data).predict([after for after, _ in done])
        hits = sum(verdict is target for verdict, (_, target) in zip(verdicts, done, strict=True))
        figures.append(Figure(name, hits / len(found), f"{len(found)} recipes, {len(found) - len(done)} refused"))
    shown = [trials[index] for index in random.permutation(len(trials))[:SAMPLES]]
    (out / "transfers.txt").write_text("\n\n".join(map(_write, shown)), encoding="utf-8")
    return [*figures, *_faithfulness([(trial.before, trial.after) for trial in trials if trial.after])]


def _write(trial: Trial) -> str:
    after = write_result(trial.after) if trial.after else "Refused."
    return f"===== Make this {trial.target.label}\n{write_result(trial.before)}\n----- Result\n{after}"


def _main_ingredient(recipe: Recipe) -> Food | None:
    """The heaviest meat, fish or other protein, or else the heaviest vegetable or fruit. Under 50 g is a seasoning."""
    grams = weights(recipe)
    enough = [food for food in grams if not 0 < grams[food] < 50]
    foods = [food for food in enough if job(food) in PROTEINS] or [food for food in enough if job(food) in SUBSTANCE]
    return max(foods, key=lambda food: grams[food], default=None)


def _kin(food: Food) -> set[str]:
    """A chicken thigh is kept by a chicken breast, but not by any meat."""
    classes = {
        "meat",
        "red meat",
        "ground meat",
        "poultry",
        "seafood",
        "shellfish",
        "fish",
        "vegetable",
        "fruit",
        "legume",
    }
    return {name.removeprefix("dried ") for name in food.lineage if name not in classes} | {food.name}


def traces(after: Recipe) -> list[str]:
    """The removed foods whose names are still in the title or the steps, by a plain search."""
    listed = " ".join(f"{lexicon()[name].short} {name}" for name in after.foods) + " ".join(
        line.text for line in after.lines
    )
    text = " ".join([after.title, *after.steps])
    for new in (lexicon()[change.new] for change in after.changes if change.new):
        # "Vegan butter" for greasing has no line, and is no trace of butter.
        text = re.sub(f"(?i){re.escape(new.plural)}|{re.escape(new.name)}", " ", text)
    gone = (lexicon()[change.old] for change in after.changes if change.old and change.old not in after.foods)
    return [
        name
        for food in gone
        for name in dict.fromkeys((food.name, food.short))
        if name.lower().removesuffix("s") not in listed.lower()
        and re.search(rf"(?i)\b{re.escape(name)}s?\b(?!-free)", text)
    ]


def _faithfulness(pairs: Sequence[tuple[Recipe, Recipe]]) -> Iterator[Figure]:
    mains = [(main, after) for before, after in pairs if (main := _main_ingredient(before))]
    kept = [any(_kin(main) & _kin(food) for food in weights(after)) for main, after in mains]
    yield Figure("main ingredient kept", fmean(kept), f"{len(kept)} recipes that have one")
    yield Figure("no removed food in title or steps", fmean(not traces(after) for _, after in pairs))
    yield Figure(
        "cook's own method kept", fmean(after.form is None for _, after in pairs), "the rest are planned afresh"
    )
    yield Figure("passes the checker", fmean(after.checked for _, after in pairs), "a source's own faults count too")
